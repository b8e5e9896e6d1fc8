//! Where everything lies in the video hardware, and the only code that writes there in play.
//!
//! | Address | Holds |
//! | --- | --- |
//! | `0x0600_0000` | 1,024 tiles for the room's three backgrounds |
//! | `0x0600_8000` | The canvas: a tile for each of its 600 places |
//! | `0x0600_e000` | The four maps |
//! | `0x0601_0000` | 256 sprite pictures |
#![expect(unsafe_code, reason = "this is the hardware")]

use core::marker::PhantomData;
use core::sync::atomic::{Ordering, compiler_fence};

use flagstone_art::Rows;
use flagstone_lettering::{COLUMNS, ROWS};
use flagstone_stage::MAX_SPRITES;

/// A map's side, in tiles.
pub const MAP_SIDE: usize = 32;
/// One row of a map, at two entries a word.
pub type MapRow = [u32; MAP_SIDE / 2];
/// A sprite's three attributes.
pub type Attributes = [u32; 2];
/// All sixteen palettes, at two colours a word.
pub type ColourTable = [u32; 128];

/// Where [`CANVAS_TILES`] and [`CANVAS_MAP`] start, as a background's register counts: in 16 KiB
/// and in 2 KiB.
pub const CANVAS_TILE_BLOCK: u16 = ((CANVAS_TILES.address & 0xffff) >> 14) as u16;
pub const FIRST_MAP_BLOCK: u16 = ((CANVAS_MAP.address & 0xffff) >> 11) as u16;

pub const ROOM_TILES: Block<Rows> = Block::at(0x0600_0000, 1024);
pub const CANVAS_TILES: Block<Rows> = Block::at(0x0600_8000, COLUMNS * ROWS);
pub const CANVAS_MAP: Block<MapRow> = Block::at(0x0600_e000, MAP_SIDE);
/// One after another, from the front.
pub const ROOM_MAPS: Block<MapRow> = Block::at(0x0600_e800, 3 * MAP_SIDE);
pub const SPRITE_PICTURES: Block<[Rows; 4]> = Block::at(0x0601_0000, 256);
pub const SPRITES: Block<Attributes> = Block::at(0x0700_0000, MAX_SPRITES);
/// The backgrounds', then the sprites'.
pub const COLOURS: Block<ColourTable> = Block::at(0x0500_0000, 2);

pub const DISPLAY: Register = Register(0x0400_0000);
/// Each background's priority, tiles and map.
pub const BACKGROUNDS: [Register; 4] = [
    Register(0x0400_0008),
    Register(0x0400_000a),
    Register(0x0400_000c),
    Register(0x0400_000e),
];
/// Each is across, then down.
pub const CANVAS_SCROLL: [Register; 2] = [Register(0x0400_0010), Register(0x0400_0012)];
pub const ROOM_SCROLLS: [[Register; 2]; 3] = [
    [Register(0x0400_0014), Register(0x0400_0016)],
    [Register(0x0400_0018), Register(0x0400_001a)],
    [Register(0x0400_001c), Register(0x0400_001e)],
];
pub const BLEND: Register = Register(0x0400_0050);
/// The shares of a translucent sprite and of what lies under it.
pub const OPACITY: Register = Register(0x0400_0052);
pub const FADE: Register = Register(0x0400_0054);

/// One of the display's registers.
pub struct Register(usize);

impl Register {
    #[inline]
    pub fn write(&self, value: u16) {
        // SAFETY: each is one of the constants above, and changes nothing but the picture.
        unsafe { (self.0 as *mut u16).write_volatile(value) };
    }
}

/// An array in video memory.
pub struct Block<T> {
    address: usize,
    pub len: usize,
    kind: PhantomData<T>,
}

impl<T: Copy> Block<T> {
    const fn at(address: usize, len: usize) -> Self {
        assert!(align_of::<T>() == 4, "video memory cannot take lone bytes");
        let kind = PhantomData;
        Self { address, len, kind }
    }

    /// Replaces the items from `first` on.
    #[inline]
    pub fn write(&self, first: usize, items: &[T]) {
        assert!(first <= self.len && items.len() <= self.len - first);
        // SAFETY: they fit in the block, to which nothing holds a reference. A plain copy moves
        // eight words at a time, and unlike DMA it lets the sound's interrupt through.
        unsafe {
            let to = (self.address as *mut T).add(first);
            to.copy_from_nonoverlapping(items.as_ptr(), items.len());
        }
        compiler_fence(Ordering::SeqCst);
    }
}
