//! The three backgrounds below the canvas. Every screen draws on the same three.

use alloc::boxed::Box;
use alloc::vec;

use agb::display::tiled::{
    RegularBackground, RegularBackgroundId, RegularBackgroundSize, TileEffect, TileFormat, TileSet,
    TileSetting,
};
use agb::display::{GraphicsFrame, Priority};
use flagstone_art::{POOL, Quad, Rows, Tile};
use flagstone_stage::{Layer, Point, Surface};

use crate::clock::Deadline;

/// A background's side, in tiles.
const SIDE: usize = 32;

pub struct Backgrounds {
    /// When drawing must stop for this frame.
    pub deadline: Deadline,
    layers: [RegularBackground; 3],
    // agb takes hundreds of cycles to find that a tile is unchanged, so these spare it the asking.
    /// What the ground shows.
    ground: Box<[[Tile; SIDE]]>,
    /// For each row of each layer, a bit for each tile that is not blank.
    used: [[u32; SIDE]; 3],
    pool: TileSet,
}

pub fn new_background(priority: Priority) -> RegularBackground {
    let size = RegularBackgroundSize::Background32x32;
    RegularBackground::new(priority, size, TileFormat::FourBpp)
}

impl Backgrounds {
    pub fn new() -> Self {
        const BLANK_TILE: *mut Rows = 0x0600_0000 as _;
        #[expect(unsafe_code, reason = "agb trusts the BIOS to have cleared it")]
        // SAFETY: agb keeps this tile for empty cells. A reset or a flash cart can leave junk there.
        unsafe {
            BLANK_TILE.write_volatile([0; 8]);
        }
        #[expect(unsafe_code, reason = "agb cannot check the alignment")]
        // SAFETY: the pool is made of words, so it is aligned.
        let pool = unsafe { TileSet::new(bytemuck::cast_slice(POOL), TileFormat::FourBpp) };
        Self {
            deadline: Deadline::EARLY,
            layers: [Priority::P1, Priority::P2, Priority::P3].map(new_background),
            ground: vec![[Tile::BLANK; SIDE]; SIDE].into(),
            used: [[0; SIDE]; 3],
            pool,
        }
    }

    pub fn scroll_to(&mut self, at: Point) {
        for layer in &mut self.layers {
            layer.set_scroll_pos((at.x, at.y));
        }
    }

    #[inline]
    fn put_tile(&mut self, layer: Layer, x: usize, y: usize, tile: Tile) {
        let (x, y) = (x % SIDE, y % SIDE);
        let is_unchanged = match layer {
            Layer::Ground => core::mem::replace(&mut self.ground[y][x], tile) == tile,
            _ => tile.is_blank() && self.used[layer as usize][y] >> x & 1 == 0,
        };
        if !is_unchanged {
            self.replace_tile(layer, x, y, tile);
        }
    }

    #[inline(never)]
    fn replace_tile(&mut self, layer: Layer, x: usize, y: usize, tile: Tile) {
        let used = &mut self.used[layer as usize][y];
        *used = *used & !(1 << x) | u32::from(!tile.is_blank()) << x;
        let effect = TileEffect::new(tile.is_flipped_h(), tile.is_flipped_v(), tile.palette());
        let setting = if tile.is_blank() {
            TileSetting::BLANK
        } else {
            TileSetting::new(tile.id(), effect)
        };
        self.layers[layer as usize].set_tile((x as i32, y as i32), &self.pool, setting);
    }

    pub fn show(&self, frame: &mut GraphicsFrame) -> [RegularBackgroundId; 3] {
        self.layers.each_ref().map(|layer| layer.show(frame))
    }
}

impl Surface for Backgrounds {
    fn put(&mut self, layer: Layer, cell: Point, picture: Quad) {
        let (x, y) = ((2 * cell.x) as usize % SIDE, (2 * cell.y) as usize % SIDE);
        for (index, tile) in picture.into_iter().enumerate() {
            self.put_tile(layer, x + index % 2, y + index / 2, tile);
        }
    }

    fn has_time(&self) -> bool {
        self.deadline.is_ahead()
    }
}
