//! The sixteen palettes, the same for backgrounds and sprites. Colours are worked out a frame ahead,
//! and only copied in the blank.

use alloc::boxed::Box;
use core::slice;

use flagstone_art::Palette;
use flagstone_game::Colours;
use flagstone_pack::Look;
use flagstone_scene as scene;

use super::memory::{COLOURS, ColourTable};

const FRAMES_A_PHASE: u8 = 8;

pub struct Palettes {
    loaded: Box<[Palette; 16]>,
    /// What the screen is to show next.
    next: Box<ColourTable>,
    is_changed: bool,
    /// The room whose cables, beams and flames move by changing colour.
    room: Option<Box<Look>>,
    clock: u8,
    is_unlit: bool,
    is_calm: bool,
}

impl Palettes {
    pub fn new() -> Self {
        Self {
            loaded: Box::default(),
            next: bytemuck::zeroed_box(),
            is_changed: true,
            room: None,
            clock: 0,
            is_unlit: false,
            is_calm: false,
        }
    }

    pub fn load(&mut self, colours: Colours) {
        *self.loaded = colours.palettes();
        self.room = match colours {
            Colours::Room(look) => Some(Box::new(look.clone())),
            Colours::Picture(_) => None,
        };
        self.clock = 0;
        self.write_all();
    }

    /// Replaces the interface's palette, which is the last.
    pub fn set_inks(&mut self, inks: &Palette) {
        let [.., last] = &mut *self.loaded;
        if last != inks {
            *last = *inks;
            self.write_all();
        }
    }

    pub fn set_style(&mut self, is_unlit: bool, is_calm: bool) {
        self.is_calm = is_calm;
        if core::mem::replace(&mut self.is_unlit, is_unlit) != is_unlit {
            self.write_all();
        }
    }

    /// Shows any new colours. It is called in the blank.
    pub fn show(&mut self) {
        if core::mem::take(&mut self.is_changed) {
            (0..COLOURS.len).for_each(|table| COLOURS.write(table, slice::from_ref(&self.next)));
        }
    }

    /// Counts a frame as shown, and works out the colours of the next.
    pub fn advance(&mut self) {
        self.clock = self.clock.wrapping_add(1);
        let next = self.clock.wrapping_add(1);
        if let Some(look) = &self.room
            && next.is_multiple_of(FRAMES_A_PHASE)
            && !self.is_calm
        {
            let colours: &mut [u16] = bytemuck::cast_slice_mut(&mut self.next[..]);
            let phase = next / FRAMES_A_PHASE % scene::PHASES;
            scene::cycle(look, phase, |palette, index, colour| {
                colours[16 * palette + index] = styled(colour, self.is_unlit);
            });
            self.is_changed = true;
        }
    }

    fn write_all(&mut self) {
        let colours: &mut [u16] = bytemuck::cast_slice_mut(&mut self.next[..]);
        for (shown, &colour) in colours.iter_mut().zip(self.loaded.as_flattened()) {
            *shown = styled(colour, self.is_unlit);
        }
        self.is_changed = true;
    }
}

fn styled(colour: u16, is_unlit: bool) -> u16 {
    if is_unlit {
        scene::for_unlit_screen(colour)
    } else {
        colour
    }
}
