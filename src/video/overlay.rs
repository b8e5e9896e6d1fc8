//! The top background, which shows the canvas. Only tiles with something on them take video memory.

use alloc::boxed::Box;

use agb::display::tiled::{
    DynamicTile16, RegularBackground, RegularBackgroundId, TileEffect, TileFormat, TileSet,
    TileSetting,
};
use agb::display::{GraphicsFrame, Priority};
use flagstone_art::Rows;
use flagstone_lettering::{COLUMNS, Canvas, Ink, ROWS};

use super::backgrounds::new_background;
use crate::clock::Deadline;

const INTERFACE_COLOURS: TileEffect = TileEffect::new(false, false, 15);
const BARE_PANEL: u32 = 0x1111_1111 * Ink::Panel as u32;
/// A tile's pixels change at once, but its place in the map only at the next blank. So the status
/// bar shares no tile, or a count that grew a digit would show half of it for a frame.
const FIRST_STATUS_ROW: usize = ROWS - 2;

pub struct Overlay {
    background: RegularBackground,
    /// For each place, its tile if it has one to itself.
    own: Box<[Option<DynamicTile16>]>,
    /// For each row, a bit for each place that shows `bare_panel`.
    bare: [u32; ROWS],
    bare_panel: DynamicTile16,
}

impl Overlay {
    pub fn new() -> Self {
        Self {
            background: new_background(Priority::P0),
            own: (0..COLUMNS * ROWS).map(|_| None).collect(),
            bare: [0; ROWS],
            bare_panel: DynamicTile16::new().fill_with(Ink::Panel as u8),
        }
    }

    /// Shows as many of the canvas's changes as there is time for.
    pub fn show_changes(&mut self, canvas: &mut Canvas, deadline: Deadline) {
        if canvas.has_changes() && deadline.is_ahead() {
            canvas.take_changes(|column, row, pixels| {
                self.put(column, row, pixels);
                deadline.is_ahead()
            });
        }
    }

    fn put(&mut self, column: usize, row: usize, pixels: &Rows) {
        let place = (column as i32, row as i32);
        let own = &mut self.own[row * COLUMNS + column];
        let is_plain = pixels.iter().all(|&word| word == pixels[0]);
        let may_share = row < FIRST_STATUS_ROW || pixels[0] == 0;
        let plain = (is_plain && may_share).then_some(pixels[0]);
        let was_bare = self.bare[row] >> column & 1 != 0;
        self.bare[row] =
            self.bare[row] & !(1 << column) | u32::from(plain == Some(BARE_PANEL)) << column;
        match (plain, &mut *own) {
            (Some(0), None) if !was_bare => {}
            (Some(BARE_PANEL), _) if was_bare => {}
            (Some(0), _) => {
                #[expect(unsafe_code, reason = "agb wants a tile set even for no tile")]
                // SAFETY: it has no tiles, so none is ever read.
                let none = unsafe { TileSet::new(&[], TileFormat::FourBpp) };
                self.background.set_tile(place, &none, TileSetting::BLANK);
                *own = None;
            }
            (Some(BARE_PANEL), _) => {
                self.background
                    .set_tile_dynamic16(place, &self.bare_panel, INTERFACE_COLOURS);
                *own = None;
            }
            (_, Some(tile)) => tile.data_mut().copy_from_slice(pixels),
            (_, None) => {
                let tile = own.insert(DynamicTile16::new());
                tile.data_mut().copy_from_slice(pixels);
                self.background
                    .set_tile_dynamic16(place, tile, INTERFACE_COLOURS);
            }
        }
    }

    pub fn show(&self, frame: &mut GraphicsFrame) -> RegularBackgroundId {
        self.background.show(frame)
    }
}
