//! A panel across the bottom of the screen: a heading beside the buttons, and some lines.

use flagstone_lettering::{Canvas, Icon, Rect, prompts_width};

use super::BAR_TEXT;

const HEADING: i32 = 15;
/// Closer than other text, so that three lines leave room for seven rows of cells.
pub const LINE: i32 = 11;
const MARGIN: i32 = 4;
pub const TEXT_WIDTH: i32 = Rect::SCREEN.width - 2 * MARGIN;

#[derive(Clone, Copy)]
pub struct Drawer {
    pub rect: Rect,
}

impl Drawer {
    pub const fn of(lines: usize) -> Self {
        let height = HEADING + lines as i32 * LINE;
        let rect = Rect::new(0, Rect::SCREEN.height - height, Rect::SCREEN.width, height);
        Self { rect }
    }

    /// The place of a line, from 0. Its text starts a pixel down.
    pub const fn line(self, index: usize) -> Rect {
        let y = self.rect.y + HEADING + index as i32 * LINE;
        Rect::new(MARGIN, y, TEXT_WIDTH, LINE)
    }

    /// Draws it empty but for what the buttons do, and gives the place of the heading's text.
    pub fn draw(self, canvas: &mut Canvas, buttons: &[(Icon, &str)]) -> Rect {
        let (width, y) = (prompts_width(buttons), self.rect.y + BAR_TEXT);
        super::bar(canvas, self.rect);
        canvas.prompts(MARGIN + TEXT_WIDTH - width / 2, y, buttons);
        Rect::new(MARGIN, y, TEXT_WIDTH - (width + MARGIN).max(0), LINE)
    }
}
