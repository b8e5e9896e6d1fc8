//! How much video memory is in use and when it is written, as the hardware sees it.

use std::collections::BTreeSet;

use crate::emulator::VideoMemory;
use crate::{Console, Region};

/// Tiles by the sprite's shape and then its size.
const SPRITE_TILES: [[usize; 4]; 3] = [[1, 4, 16, 64], [2, 4, 8, 32], [2, 4, 8, 32]];

/// The most that any frame has used.
#[derive(Default)]
pub struct VideoUse {
    /// Of the first 1,024, which the room's backgrounds share. Two frames count together, as one
    /// is made while the other is shown.
    pub background_tiles: usize,
    /// Of 128.
    pub sprites: usize,
    /// Of 1,024, counted as background tiles are.
    pub sprite_tiles: usize,
    /// The frames in which a colour changed after the blank had ended.
    pub frames_with_late_colours: usize,
    /// The frames in which a sprite, a map or a tile of background 0 did.
    pub frames_with_late_drawing: usize,
    last: [BTreeSet<usize>; 2],
}

impl VideoUse {
    /// Takes account of the frame just run.
    pub(crate) fn watch(&mut self, console: &Console, at_first_line: &VideoMemory) {
        let is_late = at_first_line.palette != console.memory(Region::Palette);
        self.frames_with_late_colours += usize::from(is_late);
        self.frames_with_late_drawing += usize::from(was_drawn_late(console, at_first_line));

        let sprites = console.memory(Region::Oam).as_chunks::<8>().0.iter();
        let shown: Vec<_> = sprites.filter(|sprite| sprite[1] & 3 != 2).collect();
        let tiles_of = |sprite: &&[u8; 8]| {
            let first = half(&sprite[4..]) & 0x3FF;
            first..first + SPRITE_TILES[usize::from(sprite[1] >> 6)][usize::from(sprite[3] >> 6)]
        };
        let now = [
            background_tiles(console),
            shown.iter().flat_map(tiles_of).collect(),
        ];
        let [background, sprite] = [0, 1].map(|kind| now[kind].union(&self.last[kind]).count());
        self.background_tiles = self.background_tiles.max(background);
        self.sprite_tiles = self.sprite_tiles.max(sprite);
        self.sprites = self.sprites.max(shown.len());
        self.last = now;
    }
}

impl Console {
    /// The pixels of background 0, which has the game's menus: 32 bytes for each tile on the
    /// screen, in reading order.
    pub fn top_background(&self) -> Vec<u8> {
        top_background(self, self.memory(Region::Vram))
    }
}

fn top_background(console: &Console, vram: &[u8]) -> Vec<u8> {
    let [top, ..] = backgrounds(console);
    let mut pixels = Vec::new();
    for row in top.map(vram).chunks(64).take(20) {
        for entry in row.chunks(2).take(30) {
            pixels.extend(&vram[top.first_tile + 32 * (half(entry) & 0x3FF)..][..32]);
        }
    }
    pixels
}

fn was_drawn_late(console: &Console, early: &VideoMemory) -> bool {
    let vram = console.memory(Region::Vram);
    let is_moved = |layer: &Background| layer.map(vram) != layer.map(&early.vram);
    early.oam != console.memory(Region::Oam)
        || backgrounds(console).iter().any(is_moved)
        || early.vram != vram && top_background(console, &early.vram) != console.top_background()
}

/// Where a background lies in video memory. The game's are all 32×32.
struct Background {
    first_tile: usize,
    first_entry: usize,
}

impl Background {
    fn map<'a>(&self, vram: &'a [u8]) -> &'a [u8] {
        &vram[self.first_entry..][..2048]
    }
}

fn backgrounds(console: &Console) -> [Background; 4] {
    [8, 10, 12, 14].map(|register| {
        let control = half(&console.memory(Region::Registers)[register..]);
        Background {
            first_tile: (control >> 2 & 3) * 16384,
            first_entry: (control >> 8 & 31) * 2048,
        }
    })
}

fn background_tiles(console: &Console) -> BTreeSet<usize> {
    let mut is_used = [false; 1024];
    for layer in backgrounds(console)
        .iter()
        .filter(|layer| layer.first_tile == 0)
    {
        let entries = layer.map(console.memory(Region::Vram)).chunks(2);
        entries.for_each(|entry| is_used[half(entry) & 0x3FF] = true);
    }
    (0..is_used.len()).filter(|&tile| is_used[tile]).collect()
}

fn half(bytes: &[u8]) -> usize {
    u16::from_le_bytes([bytes[0], bytes[1]]).into()
}
