//! Changing screens: fade out, set up a picture or a room in the dark, and fade in.

use flagstone_art::Tile;
use flagstone_lettering::{COLUMNS, Canvas};
use flagstone_pack::Look;
use flagstone_rules::Room;
use flagstone_stage::{Layer, Point};

use super::{Colours, Console};

impl Console<'_> {
    /// Fades to black and empties the screen. Tiles are freed before new ones are taken, because
    /// video memory cannot hold two screens.
    pub fn go_dark(&mut self) {
        self.video.is_dark = true;
        while !self.video.is_black() {
            self.frame();
        }
        (self.shows_stage, self.spinner) = (false, None);
        self.signs.clear();
        self.paint(Canvas::clear);
        self.video.backgrounds.scroll_to(Point::default());
        for layer in Layer::ALL {
            for y in 0..32 {
                if !self.video.backgrounds.is_row_blank(layer, y) {
                    (0..32).for_each(|x| self.put_tile(layer, x, y, Tile::BLANK));
                }
            }
        }
        self.finish_drawing();
    }

    /// Fades in, once all is drawn. Presses that were meant for the last screen are dropped.
    pub fn light_up(&mut self) {
        self.finish_drawing();
        self.video.is_dark = false;
        self.pad.forget();
    }

    fn finish_drawing(&mut self) {
        loop {
            self.frame();
            let is_painted = self
                .canvas
                .as_ref()
                .is_none_or(|canvas| !canvas.has_changes());
            if is_painted && (!self.shows_stage || self.stage.is_drawn()) {
                return;
            }
        }
    }

    /// Shows a still picture behind the canvas, given tile by tile.
    pub fn show_picture(&mut self, colours: Colours, tile: impl Fn(usize, usize) -> Tile) {
        self.frame();
        self.video.palettes.load(colours);
        for y in 0..flagstone_lettering::ROWS {
            (0..COLUMNS).for_each(|x| self.put_tile(Layer::Ground, x, y, tile(x, y)));
        }
    }

    /// Shows a room behind the canvas.
    pub fn show_room(&mut self, room: &Room, look: &Look, is_teaching: bool) {
        self.frame();
        self.video.palettes.load(Colours::Room(look));
        self.restage(|stage| stage.begin(room, look.clone(), is_teaching));
        self.frame();
        self.shows_stage = true;
    }

    fn put_tile(&mut self, layer: Layer, x: usize, y: usize, tile: Tile) {
        if !self.video.backgrounds.deadline.is_ahead() {
            self.frame();
        }
        self.video.backgrounds.put_tile(layer, x, y, tile);
    }
}
