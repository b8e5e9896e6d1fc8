//! The parts of a save that vary in size, in their stored form.
//!
//! They share one buffer, because RAM is short and they can never all be at their largest.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut, Range};

use crate::contents::SECTION_BYTES;
use crate::fields::Fields;

/// In the order that they are stored. Those that change most often come last, since a change of
/// size moves all that follows, and each byte that moves must be written again.
#[derive(Clone, Copy)]
pub(crate) enum Section {
    Records,
    Solutions,
    Workshop,
    Plays,
}

impl Section {
    pub const ALL: [Self; 4] = [Self::Records, Self::Solutions, Self::Workshop, Self::Plays];
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Sections {
    bytes: Vec<u8>,
    /// Where each section starts, and where the last ends.
    bounds: [usize; Section::ALL.len() + 1],
}

impl Sections {
    pub fn new() -> Self {
        Self {
            bytes: Vec::with_capacity(SECTION_BYTES),
            bounds: Default::default(),
        }
    }

    /// Every section, end to end.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    pub fn free_bytes(&self) -> usize {
        SECTION_BYTES - self.bytes.len()
    }

    /// Puts `length` bytes in the place of a span of the section, and gives them to be filled.
    pub fn splice(&mut self, section: Section, span: Range<usize>, length: usize) -> &mut [u8] {
        let old_total = self.bytes.len();
        let total = old_total - self[section][span.clone()].len() + length;
        assert!(total <= SECTION_BYTES, "a save of {total} bytes");
        let start = self.bounds[section as usize] + span.start;
        self.bytes.resize(total.max(old_total), 0);
        self.bytes
            .copy_within(start + span.len()..old_total, start + length);
        self.bytes.truncate(total);
        for bound in &mut self.bounds[section as usize + 1..] {
            *bound = *bound + length - span.len();
        }
        &mut self.bytes[start..start + length]
    }

    /// Adds `length` bytes to the end of the section, and gives them to be filled.
    pub fn append(&mut self, section: Section, length: usize) -> &mut [u8] {
        let end = self[section].len();
        self.splice(section, end..end, length)
    }

    pub fn remove(&mut self, section: Section, span: Range<usize>) {
        self.splice(section, span, 0);
    }

    pub fn clear(&mut self, section: Section) {
        self.remove(section, 0..self[section].len());
    }

    /// Changes the keys with which the section's items start. `read` passes one, and gives its key.
    pub fn rekey(
        &mut self,
        section: Section,
        new_key: impl Fn(u32) -> u32,
        read: impl Fn(&mut Fields) -> Option<u32> + Copy,
    ) {
        let mut rest = &mut self[section];
        while let Some((key, span)) = { items(rest, read).next() } {
            rest[..4].copy_from_slice(&new_key(key).to_le_bytes());
            rest = &mut rest[span.end..];
        }
    }

    fn span(&self, section: Section) -> Range<usize> {
        self.bounds[section as usize]..self.bounds[section as usize + 1]
    }
}

impl Index<Section> for Sections {
    type Output = [u8];

    fn index(&self, section: Section) -> &[u8] {
        &self.bytes[self.span(section)]
    }
}

impl IndexMut<Section> for Sections {
    fn index_mut(&mut self, section: Section) -> &mut [u8] {
        let span = self.span(section);
        &mut self.bytes[span]
    }
}

/// Each item of a section with its span, up to the first that `read` refuses.
pub(crate) fn items<'a, T>(
    section: &'a [u8],
    read: impl Fn(&mut Fields<'a>) -> Option<T> + Clone,
) -> impl Iterator<Item = (T, Range<usize>)> + Clone {
    let mut start = 0;
    core::iter::from_fn(move || {
        let mut fields = Fields(&section[start..]);
        let item = read(&mut fields)?;
        let span = start..section.len() - fields.0.len();
        start = span.end;
        Some((item, span))
    })
}

/// Whether the section holds nothing but these items.
pub(crate) fn is_all_items<T>(
    section: &[u8],
    items: impl Iterator<Item = (T, Range<usize>)>,
) -> bool {
    items.last().map_or(0, |(_, span)| span.end) == section.len()
}
