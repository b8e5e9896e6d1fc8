//! How much video memory is in use, as the hardware sees it.

use std::collections::BTreeSet;

use crate::{Console, Region};

/// Tiles by the sprite's shape and then its size.
const SPRITE_TILES: [[usize; 4]; 3] = [[1, 4, 16, 64], [2, 4, 8, 32], [2, 4, 8, 32]];

/// The most that any frame has used.
#[derive(Default)]
pub struct VideoUse {
    /// Of 1,022. A tile is freed only when the next frame is shown, so two frames count together.
    pub background_tiles: usize,
    /// Of 128.
    pub sprites: usize,
    /// Of 1,024, counted as background tiles are.
    pub sprite_tiles: usize,
    last: [BTreeSet<usize>; 2],
}

impl VideoUse {
    /// Takes account of the frame just run.
    pub(crate) fn watch(&mut self, console: &Console) {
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

/// The game's four backgrounds are all 32×32, and share one set of tiles.
fn background_tiles(console: &Console) -> BTreeSet<usize> {
    let mut is_used = [false; 1024];
    for control in console.memory(Region::Registers)[8..16].chunks(2) {
        let map = &console.memory(Region::Vram)[(half(control) >> 8 & 31) * 2048..][..2048];
        map.chunks(2)
            .for_each(|entry| is_used[half(entry) & 0x3FF] = true);
    }
    (0..is_used.len()).filter(|&tile| is_used[tile]).collect()
}

fn half(bytes: &[u8]) -> usize {
    u16::from_le_bytes([bytes[0], bytes[1]]).into()
}
