//! Sprites. Their pictures are put together when first shown, clipped copies included, and stay
//! in video memory until their slot is wanted for another.

use alloc::boxed::Box;

use bytemuck::Zeroable;
use flagstone_stage::{Depth, MAX_SPRITES, Sprite};

use super::memory::{Attributes, SPRITE_PICTURES, SPRITES};
use crate::clock::Deadline;

/// Enough for the fullest frame and for the one before, which is still on the screen.
const SLOTS: usize = SPRITE_PICTURES.len;
/// A picture is looked for in so many slots, from the one that its key suggests.
const SEARCHED: usize = 12;
/// A picture that has not been shown for so many frames is the first choice to be replaced.
const LONG_AGO: u16 = 64;

const HIDDEN: Attributes = [1 << 9, 0];
const TRANSLUCENT: u32 = 1 << 10;
const SIXTEEN_SQUARE: u32 = 1 << 30;

#[derive(Clone, Copy, Zeroable)]
struct Slot {
    /// The [`Sprite::key`] of its picture, or 0.
    key: u32,
    /// The attribute that names its tiles and their palette.
    picture: u16,
    last_used: u16,
}

#[derive(Clone, Copy, Zeroable)]
struct Tables {
    placed: [Attributes; MAX_SPRITES],
    slots: [Slot; SLOTS],
}

pub struct Objects {
    tables: Box<Tables>,
    /// The number of the frame being made. The one before it is on the screen.
    frame: u16,
    placed: usize,
    /// How many of the hardware's sprites may be visible.
    shown: usize,
    is_new: bool,
}

impl Objects {
    pub fn new() -> Self {
        let mut objects = Self {
            tables: bytemuck::zeroed_box(),
            frame: LONG_AGO,
            placed: 0,
            shown: MAX_SPRITES,
            is_new: false,
        };
        objects.place(&[]);
        objects
    }

    /// Chooses the next frame's sprites. A new picture that there is no time to make is a frame late.
    pub fn place(&mut self, sprites: &[Sprite]) {
        let mut count = 0;
        for sprite in sprites {
            let Some(slot) = self.slot_for(sprite) else {
                continue;
            };
            let slot = &mut self.tables.slots[slot];
            slot.last_used = self.frame;
            let place = sprite.y as u32 & 0xff | (sprite.x as u32 & 0x1ff) << 16;
            let mode = u32::from(sprite.depth == Depth::Ghost) * TRANSLUCENT;
            let picture = u32::from(slot.picture) | u32::from(sprite.priority()) << 10;
            self.tables.placed[count] = [place | mode | SIXTEEN_SQUARE, picture];
            count += 1;
        }
        self.tables.placed[count..self.shown.max(count)].fill(HIDDEN);
        (self.placed, self.is_new) = (count, true);
    }

    #[inline]
    fn slot_for(&mut self, sprite: &Sprite) -> Option<usize> {
        let key = sprite.key();
        let home = (key.wrapping_mul(0x9e37_79b1) >> 24) as usize % SLOTS;
        if self.tables.slots[home].key == key {
            return Some(home);
        }
        self.find_or_make(sprite, key, home)
    }

    #[inline(never)]
    fn find_or_make(&mut self, sprite: &Sprite, key: u32, home: usize) -> Option<usize> {
        let slots = &mut self.tables.slots;
        let within = |count| (home..home + count).map(|slot| slot % SLOTS);
        if let Some(slot) = within(SEARCHED).find(|&slot| slots[slot].key == key) {
            return Some(slot);
        }
        // The player's own picture is worth the time that is kept in hand.
        if !Deadline::FOR_DRAWING.is_ahead() && !sprite.picture.is_player() {
            return None;
        }
        let unused_for = |frames, count| {
            within(count).find(|&slot| self.frame.wrapping_sub(slots[slot].last_used) >= frames)
        };
        let slot = unused_for(LONG_AGO, SEARCHED).or_else(|| unused_for(2, SLOTS))?;
        let (tiles, palette) = sprite.pixels();
        SPRITE_PICTURES.write(slot, &[tiles]);
        slots[slot].key = key;
        slots[slot].picture = (4 * slot) as u16 | u16::from(palette) << 12;
        Some(slot)
    }

    /// The hardware cannot fade a sprite that is translucent, so ghosts are solid in a fade.
    pub fn make_solid(&mut self) {
        for [shape, _] in &mut self.tables.placed[..self.placed] {
            *shape &= !TRANSLUCENT;
        }
    }

    /// Shows those placed. It is called in the blank.
    pub fn show(&mut self) {
        if core::mem::take(&mut self.is_new) {
            SPRITES.write(0, &self.tables.placed[..self.placed.max(self.shown)]);
            self.shown = self.placed;
            self.frame = self.frame.wrapping_add(1);
        }
    }
}
