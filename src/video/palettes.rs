//! The sixteen palettes, the same for backgrounds and sprites.
#![expect(unsafe_code, reason = "agb cannot change a sprite's palette in place")]

use alloc::boxed::Box;

use flagstone_art::Palette;
use flagstone_game::Colours;
use flagstone_pack::Look;
use flagstone_scene as scene;

const BACKGROUND_COLOURS: *mut u16 = 0x0500_0000 as _;
const SPRITE_COLOURS: *mut u16 = 0x0500_0200 as _;
const FRAMES_A_PHASE: u8 = 8;

pub struct Palettes {
    loaded: Box<[Palette; 16]>,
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

    pub fn set_style(&mut self, is_unlit: bool, is_calm: bool) {
        self.is_calm = is_calm;
        if core::mem::replace(&mut self.is_unlit, is_unlit) != is_unlit {
            self.write_all();
        }
    }

    /// Moves the colours on a frame. It is called in the vertical blank.
    pub fn advance(&mut self) {
        self.clock = self.clock.wrapping_add(1);
        if let Some(look) = &self.room
            && self.clock.is_multiple_of(FRAMES_A_PHASE)
            && !self.is_calm
        {
            let phase = self.clock / FRAMES_A_PHASE % scene::PHASES;
            scene::cycle(look, phase, |palette, index, colour| {
                self.write(16 * palette + index, colour);
            });
        }
    }

    fn write_all(&self) {
        for (index, &colour) in self.loaded.as_flattened().iter().enumerate() {
            self.write(index, colour);
        }
    }

    fn write(&self, index: usize, colour: u16) {
        let colour = if self.is_unlit {
            scene::for_unlit_screen(colour)
        } else {
            colour
        };
        for table in [BACKGROUND_COLOURS, SPRITE_COLOURS] {
            // SAFETY: each table has 256 colours, and nothing else writes them after boot.
            unsafe { table.add(index % 256).write_volatile(colour) };
        }
    }
}
