//! The rooms made on the cartridge. To a save each is just some bytes.

use core::ops::Range;

use crate::Save;
use crate::fields::count_bytes;
use crate::sections::{Section, is_all_items, items};
use crate::space::Expendable;

/// The room for all the Workshop's rooms, whatever else the save holds. Each takes two bytes more
/// than it has, so 24 rooms can have 168 bytes each.
pub const WORKSHOP_BYTES: usize = 4096;

const HEAD_BYTES: usize = 2;

/// A room does not fit in the Workshop's space. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the Workshop is {bytes_short} bytes short of space; delete a room, or make one smaller")]
pub struct WorkshopFull {
    /// How many more bytes it would take.
    pub bytes_short: usize,
}

/// The Workshop. Its rooms never give way, and erasing progress keeps them.
impl Save {
    /// Its rooms, in the order in which they were added.
    pub fn workshop_rooms(&self) -> impl Iterator<Item = &[u8]> + Clone {
        self.rooms_and_spans().map(|(room, _)| room)
    }

    /// The most bytes that one more room could have. A room that is there can grow by as many.
    pub fn workshop_bytes_left(&self) -> usize {
        WORKSHOP_BYTES.saturating_sub(self.sections[Section::Workshop].len() + HEAD_BYTES)
    }

    /// Adds a room after the others, and gives its index.
    ///
    /// # Errors
    /// If it does not fit.
    pub fn add_workshop_room(&mut self, room: &[u8]) -> Result<usize, WorkshopFull> {
        let (index, end) = (
            self.workshop_rooms().count(),
            self.sections[Section::Workshop].len(),
        );
        self.put_room(end..end, room).map(|()| index)
    }

    /// Puts a room in the place of the one at `index`.
    ///
    /// # Errors
    /// If it does not fit.
    ///
    /// # Panics
    /// If there is no room at `index`.
    pub fn replace_workshop_room(&mut self, index: usize, room: &[u8]) -> Result<(), WorkshopFull> {
        self.put_room(self.span_of_room(index), room)
    }

    /// Removes the room at `index`. Those after it move up.
    ///
    /// # Panics
    /// If there is no room at `index`.
    pub fn remove_workshop_room(&mut self, index: usize) {
        let span = self.span_of_room(index);
        self.sections.remove(Section::Workshop, span);
    }

    pub(crate) fn is_workshop_well_formed(&self) -> bool {
        let section = &self.sections[Section::Workshop];
        section.len() <= WORKSHOP_BYTES && is_all_items(section, self.rooms_and_spans())
    }

    fn put_room(&mut self, span: Range<usize>, room: &[u8]) -> Result<(), WorkshopFull> {
        let length = HEAD_BYTES + room.len();
        let total = self.sections[Section::Workshop].len() - span.len() + length;
        if total > WORKSHOP_BYTES {
            let bytes_short = total - WORKSHOP_BYTES;
            return Err(WorkshopFull { bytes_short });
        }
        self.make_room(length.saturating_sub(span.len()), Expendable::Play);
        let stored = self.sections.splice(Section::Workshop, span, length);
        stored[..HEAD_BYTES].copy_from_slice(&count_bytes(room.len()));
        stored[HEAD_BYTES..].copy_from_slice(room);
        Ok(())
    }

    fn span_of_room(&self, index: usize) -> Range<usize> {
        let Some((_, span)) = self.rooms_and_spans().nth(index) else {
            panic!("the Workshop has no room {index}");
        };
        span
    }

    fn rooms_and_spans(&self) -> impl Iterator<Item = (&[u8], Range<usize>)> + Clone {
        items(&self.sections[Section::Workshop], |fields| {
            let length = fields.count()?;
            fields.bytes(length)
        })
    }
}
