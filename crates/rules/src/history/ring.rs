//! A fixed-size ring of records that can be read from either end.
//!
//! Nearly every record is one byte under 128, and is stored as just that. Any other has its length
//! on both sides, with the top bit of the outer bytes set: undo reads from the newer side, while
//! redo and making room read from the older.

const LONG: u8 = 0x80;
const FRAME: usize = 4;

/// Where a record's own bytes lie, counted from the oldest byte kept.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    start: usize,
    length: usize,
}

impl Span {
    #[inline]
    fn margin(self) -> usize {
        if self.length == 1 { 0 } else { FRAME / 2 }
    }

    #[inline]
    pub(crate) fn before(self) -> usize {
        self.start - self.margin()
    }

    #[inline]
    pub(crate) fn after(self) -> usize {
        self.start + self.length + self.margin()
    }
}

/// So many records from the oldest kept, and the bytes that they take.
#[derive(Clone, Copy, Default)]
pub(crate) struct Boundary {
    pub(crate) records: usize,
    pub(crate) bytes: usize,
}

#[derive(Clone)]
pub(crate) struct Ring<Bytes> {
    bytes: Bytes,
    /// The index of the oldest byte kept. The next two count from there.
    oldest: usize,
    /// The end of the records that can be undone, and the start of those that can be redone.
    pub(crate) cursor: usize,
    pub(crate) end: usize,
    pub(crate) past: usize,
    pub(crate) future: usize,
}

impl<Bytes: AsRef<[u8]> + AsMut<[u8]>> Ring<Bytes> {
    pub(crate) const fn new(bytes: Bytes) -> Self {
        Self {
            bytes,
            oldest: 0,
            cursor: 0,
            end: 0,
            past: 0,
            future: 0,
        }
    }

    pub(crate) fn clear(&mut self) {
        (self.cursor, self.end, self.past, self.future) = (0, 0, 0, 0);
    }

    /// Adds the record that `write` gives, in place of all that could be redone. `write` is
    /// called twice, first to measure, which spares a buffer as large as the largest record.
    /// Gives how much was forgotten to make room.
    pub(crate) fn push(&mut self, write: impl Fn(&mut dyn FnMut(u8))) -> Boundary {
        let mut length = 0;
        write(&mut |_| length += 1);
        let is_long = length != 1;
        let size = if is_long { length + FRAME } else { 1 };
        let capacity = self.bytes.as_ref().len();
        if size > capacity {
            // Nothing before a step that cannot be undone can be reached again.
            let forgotten = Boundary {
                records: self.past + 1,
                bytes: self.cursor + size,
            };
            self.clear();
            return forgotten;
        }
        (self.end, self.future) = (self.cursor, 0);
        let mut forgotten = Boundary::default();
        while self.end + size > capacity {
            let oldest_size = self.span_from(0).after();
            self.oldest = self.index(oldest_size);
            self.end -= oldest_size;
            self.past -= 1;
            forgotten.records += 1;
            forgotten.bytes += oldest_size;
        }
        let [high, low] = (length as u16).to_be_bytes();
        if is_long {
            self.put(LONG | high);
            self.put(low);
        }
        write(&mut |byte| self.put(byte));
        if is_long {
            self.put(low);
            self.put(LONG | high);
        }
        self.cursor = self.end;
        self.past += 1;
        forgotten
    }

    /// Where the cursor is.
    pub(crate) const fn present(&self) -> Boundary {
        Boundary {
            records: self.past,
            bytes: self.cursor,
        }
    }

    /// Moves the cursor to a boundary between the records kept.
    pub(crate) fn move_to(&mut self, boundary: Boundary) {
        self.future = self.past + self.future - boundary.records;
        (self.past, self.cursor) = (boundary.records, boundary.bytes);
    }

    /// Moves the cursor back over one record.
    pub(crate) fn step_back(&mut self) -> Option<Span> {
        self.past = self.past.checked_sub(1)?;
        self.future += 1;
        let span = self.span_up_to(self.cursor);
        self.cursor = span.before();
        Some(span)
    }

    /// Moves the cursor on over one record.
    pub(crate) fn step_on(&mut self) -> Option<Span> {
        self.future = self.future.checked_sub(1)?;
        self.past += 1;
        let span = self.span_from(self.cursor);
        self.cursor = span.after();
        Some(span)
    }

    #[inline(always)]
    pub(crate) fn span_from(&self, start: usize) -> Span {
        match self.get(start) {
            0..LONG => Span { start, length: 1 },
            high => Span {
                start: start + 2,
                length: length(high, self.get(start + 1)),
            },
        }
    }

    #[inline(always)]
    pub(crate) fn span_up_to(&self, end: usize) -> Span {
        match self.get(end - 1) {
            0..LONG => Span {
                start: end - 1,
                length: 1,
            },
            high => {
                let length = length(high, self.get(end - 2));
                Span {
                    start: end - 2 - length,
                    length,
                }
            }
        }
    }

    pub(crate) fn read(&self, span: Span) -> impl Iterator<Item = u8> {
        (span.start..span.start + span.length).map(|offset| self.get(offset))
    }

    /// A record's first byte.
    #[inline(always)]
    pub(crate) fn head(&self, span: Span) -> u8 {
        self.get(span.start)
    }

    /// The first byte of each record from this offset on.
    #[inline]
    pub(crate) fn heads_from(&self, mut offset: usize) -> impl Iterator<Item = u8> {
        core::iter::from_fn(move || {
            let span = (offset < self.end).then(|| self.span_from(offset))?;
            offset = span.after();
            Some(self.head(span))
        })
    }

    /// The first byte of each record before this offset, newest first.
    #[inline]
    pub(crate) fn heads_before(&self, mut offset: usize) -> impl Iterator<Item = u8> {
        core::iter::from_fn(move || {
            let span = (offset > 0).then(|| self.span_up_to(offset))?;
            offset = span.before();
            Some(self.head(span))
        })
    }

    #[inline(always)]
    fn get(&self, offset: usize) -> u8 {
        self.bytes.as_ref()[self.index(offset)]
    }

    fn put(&mut self, byte: u8) {
        let index = self.index(self.end);
        self.bytes.as_mut()[index] = byte;
        self.end += 1;
    }

    /// Wraps by subtracting, because the console has no divide instruction.
    #[inline(always)]
    fn index(&self, offset: usize) -> usize {
        let index = self.oldest + offset;
        index
            .checked_sub(self.bytes.as_ref().len())
            .unwrap_or(index)
    }
}

fn length(high: u8, low: u8) -> usize {
    u16::from_be_bytes([high & !LONG, low]).into()
}
