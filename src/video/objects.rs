//! Sprites. Their pictures are put together when first shown, clipped copies included, and stay
//! in video memory until their slot is wanted for another.

use alloc::boxed::Box;
use alloc::vec::Vec;

use agb::display::object::{DynamicSprite16, GraphicsMode, Object, PaletteVramSingle, Size};
use agb::display::{GraphicsFrame, Palette16, Priority, Rgb15};
use flagstone_stage::{Depth, MAX_SPRITES, Sprite};

use crate::clock::Deadline;

/// One for each sprite of the fullest frame. That is half of video memory; the other half holds
/// pictures that have been replaced but are still on the screen.
const SLOTS: usize = MAX_SPRITES;

#[derive(Default)]
struct Slot {
    /// The [`Sprite::key`] of its picture, or 0.
    key: u32,
    last_used: u32,
    object: Option<Object>,
}

struct Placed {
    slot: u8,
    depth: Depth,
    x: i16,
    y: i16,
}

pub struct Objects {
    slots: Box<[Slot]>,
    /// By a hash of its key, the slot in which a picture was last found.
    guesses: Box<[u8; 256]>,
    next_to_replace: usize,
    frame: u32,
    placed: Vec<Placed>,
    /// All sixteen, in order, so that sprites can use the backgrounds' palette numbers.
    palettes: [PaletteVramSingle; 16],
    easel: DynamicSprite16,
}

impl Objects {
    pub fn new() -> Self {
        let black = Palette16::new([Rgb15::BLACK; 16]);
        let claim = |_| PaletteVramSingle::try_allocate_new(&black).expect("none is taken yet");
        Self {
            slots: (0..SLOTS).map(|_| Slot::default()).collect(),
            guesses: Box::new([0; 256]),
            next_to_replace: 0,
            frame: 0,
            placed: Vec::with_capacity(MAX_SPRITES),
            palettes: core::array::from_fn(claim),
            easel: DynamicSprite16::new(Size::S16x16),
        }
    }

    /// Chooses the next frame's sprites. A new picture that there is no time to make is a frame late.
    pub fn place(&mut self, sprites: &[Sprite], deadline: Deadline) {
        self.frame = self.frame.wrapping_add(1);
        self.placed.clear();
        for sprite in sprites {
            if let Some(slot) = self.slot_for(sprite, deadline) {
                self.slots[slot].last_used = self.frame;
                self.placed.push(Placed {
                    slot: slot as u8,
                    depth: sprite.depth,
                    x: sprite.x,
                    y: sprite.y,
                });
            }
        }
    }

    #[inline]
    fn slot_for(&mut self, sprite: &Sprite, deadline: Deadline) -> Option<usize> {
        let key = sprite.key();
        let hash = (key.wrapping_mul(0x9e37_79b1) >> 24) as usize;
        let guess = usize::from(self.guesses[hash]);
        if self.slots[guess].key == key {
            return Some(guess);
        }
        let found = self.slots.iter().position(|slot| slot.key == key);
        // The player's own picture is worth the time that is kept in hand.
        let is_wanted = || deadline.is_ahead() || sprite.picture.is_player();
        let slot = found.or_else(|| is_wanted().then(|| self.make(sprite)))?;
        self.guesses[hash] = slot as u8;
        Some(slot)
    }

    #[inline(never)]
    fn make(&mut self, sprite: &Sprite) -> usize {
        // A picture of the last frame is likely to be wanted later in this one, but may have to go.
        let in_turn = (1..=SLOTS).map(|ahead| (self.next_to_replace + ahead) % SLOTS);
        let unused_for = |frames| {
            let mut slots = in_turn.clone();
            slots.find(|&slot| self.frame.wrapping_sub(self.slots[slot].last_used) >= frames)
        };
        let slot = unused_for(2).or_else(|| unused_for(1)).unwrap_or(0);
        self.next_to_replace = slot;

        let (tiles, palette) = sprite.pixels();
        self.easel
            .data_mut()
            .copy_from_slice(bytemuck::cast_slice(&tiles));
        let picture = self
            .easel
            .to_vram(self.palettes[usize::from(palette)].clone());
        self.slots[slot].key = sprite.key();
        self.slots[slot].object = Some(Object::new(picture));
        slot
    }

    /// The hardware cannot fade a sprite that is translucent, so ghosts wait until they `may_blend`.
    pub fn show(&mut self, frame: &mut GraphicsFrame, may_blend: bool) {
        for placed in &self.placed {
            let (priority, mode) = match placed.depth {
                Depth::Interface => (Priority::P0, GraphicsMode::Normal),
                Depth::Ghost if may_blend => (Priority::P1, GraphicsMode::AlphaBlending),
                Depth::Ghost | Depth::Room => (Priority::P1, GraphicsMode::Normal),
                Depth::Floor => (Priority::P2, GraphicsMode::Normal),
            };
            if let Some(object) = &mut self.slots[usize::from(placed.slot)].object {
                object.set_pos((i32::from(placed.x), i32::from(placed.y)));
                object.set_priority(priority).set_graphics_mode(mode);
                object.show(frame);
            }
        }
    }
}
