//! One cell in a few pixels, for the map's previews, the overview and the carried slab. The
//! pictures are those of `gfx/miniatures.png`, and the rest is drawn to fit.

use flagstone_art::{MINIATURES, Palette, UI};
use flagstone_lettering::{Canvas, Ink, Rect};
use flagstone_pack::{Look, Theme};
use flagstone_rules::{Body, Dir, Fixture, Stone};
use flagstone_scene::{SeamKind, Threshold};

/// The interface's place among the sixteen palettes.
pub const PALETTE: usize = 15;
/// The widths of the sheet's pictures. Each has two rows: at rest, and active.
const WIDTHS: [i32; 3] = [7, 5, 3];

// Some of a theme's colours.
const DEEP_SHADE: usize = 3;
const WALL_TOP: usize = 8;
const FLOOR_JOINT: usize = 11;

/// The interface's colours, with a theme's floor for [`Ink::Floor`] and its wall for [`Ink::Edge`].
pub fn inks(theme_colours: &Palette) -> Palette {
    let mut inks = UI.palettes[PALETTE];
    inks[Ink::Floor as usize] = theme_colours[FLOOR_JOINT];
    inks[Ink::Edge as usize] = theme_colours[WALL_TOP];
    inks
}

/// The same where no room is shown, so that panels can be as dark as the rock round one.
pub fn inks_with_panels(theme: Theme) -> Palette {
    let look = Look {
        theme,
        ..Look::default()
    };
    let theme_colours = flagstone_scene::palettes(&look)[0];
    let mut inks = inks(&theme_colours);
    inks[Ink::Panel as usize] = theme_colours[DEEP_SHADE];
    inks
}

/// A loose tile. `joins` says whether its slab goes on that way.
pub fn tile(canvas: &mut Canvas, square: Rect, stone: Stone, joins: impl Fn(Dir) -> bool) {
    let (face, rim) = match stone {
        Stone::Sand => (Ink::Sand, Ink::WOOD),
        Stone::Jade => (Ink::Jade, Ink::Outline),
        Stone::Iron => (Ink::Iron, Ink::Outline),
    };
    canvas.fill(square, face);
    if square.width > 2 {
        canvas.fill(last_pixel(square), rim);
        for side in [Dir::East, Dir::South] {
            if !joins(side) {
                canvas.fill(along(square, side, 1), rim);
            }
        }
    }
}

/// A fixture, which is `active` as in [`flagstone_scene::fixture`].
pub fn fixture(canvas: &mut Canvas, square: Rect, fixture: Fixture, active: bool) {
    let column = match fixture {
        Fixture::Goal => 0,
        Fixture::Exit => 1,
        Fixture::Button => 2,
        Fixture::Battery => 3,
        Fixture::Switch(is_on) => return picture(canvas, square, 4, is_on),
        Fixture::Emitter(dir) => 5 + dir as usize,
        Fixture::Receiver => 9,
        Fixture::Mirror(slant) => 10 + slant as usize,
        Fixture::Glass => 12,
        Fixture::Pillar => 13,
        Fixture::Railing => 14,
        Fixture::Lamp => 15,
        Fixture::Rune(glyph) => 16 + usize::from(glyph),
        Fixture::Door => 20,
        Fixture::Cable(arms) => return cable(canvas, square, |side| arms.has(side), active),
    };
    picture(canvas, square, column, active);
}

/// A body, which for a crate shows whether it is on a goal.
pub fn body(canvas: &mut Canvas, square: Rect, body: Body, is_on_goal: bool) {
    let column = match body {
        Body::Crate => 21,
        Body::Keg => 22,
        Body::Player => 23,
    };
    picture(canvas, square, column, is_on_goal);
}

fn picture(canvas: &mut Canvas, square: Rect, column: usize, active: bool) {
    let size = WIDTHS.iter().position(|&width| width <= square.width);
    let row = 2 * size.unwrap_or(WIDTHS.len() - 1) + usize::from(active);
    let mut rows = MINIATURES.tile(column, row).rows();
    let Some(size) = size else {
        // There is room for no more than its colour.
        let ink = (rows[1] >> 4 & 15).max(rows[2] >> 4 & 15);
        rows = [0; 8];
        rows[..square.width as usize].fill(ink * (0x11 >> (8 - 4 * square.width)));
        return canvas.stamp(square.x, square.y, &rows);
    };
    // The shadow under a picture is left off where it would fall on the next cell.
    if let Some(shadow) = rows.get_mut(square.width as usize) {
        *shadow = 0;
    }
    let margin = (square.width - WIDTHS[size]) / 2;
    canvas.stamp(square.x + margin, square.y + margin, &rows);
}

/// Yellow does not show on sand, so a live cable has a dark sheath wherever there is room for one.
fn cable(canvas: &mut Canvas, square: Rect, has_arm: impl Fn(Dir) -> bool + Copy, is_live: bool) {
    let arms = || Dir::ALL.into_iter().filter(|&side| has_arm(side));
    if is_live && square.width > 3 || square.width > 8 {
        for side in arms() {
            canvas.fill(arm(square, side).inset(-1).within(square), Ink::Outline);
        }
    }
    let ink = match square.width {
        _ if is_live => Ink::Highlight,
        ..=8 => Ink::Outline,
        _ => Ink::WOOD,
    };
    arms().for_each(|side| canvas.fill(arm(square, side), ink));
}

/// A line from the middle of a square to one side.
pub const fn arm(square: Rect, side: Dir) -> Rect {
    let near = (square.width - 1) / 2;
    let (x, y, far) = (square.x + near, square.y + near, square.width - near);
    match side {
        Dir::North => Rect::new(x, square.y, 1, near + 1),
        Dir::East => Rect::new(x, y, far, 1),
        Dir::South => Rect::new(x, y, 1, far),
        Dir::West => Rect::new(square.x, y, near + 1, 1),
    }
}

/// A seam's end, as a band along its side. Where one only arrives, the band is broken.
pub fn seam_end(canvas: &mut Canvas, square: Rect, end: Threshold) {
    let depth = 1 + i32::from(square.width > 8);
    if square.width > 5 {
        canvas.fill(along(square, end.side, depth + 1), Ink::Outline);
    }
    let band = along(square, end.side, depth);
    canvas.fill(band, nearest_ink(end.colour()));
    if end.kind == SeamKind::Arrival && square.width > 3 {
        canvas.fill(arm(square, end.side).within(band), Ink::Outline);
    }
}

/// Of the bright inks, the one most like this colour.
fn nearest_ink(colour: u16) -> Ink {
    use Ink::{Bad, Crate, Good, Highlight, Iron, Jade, Magic, Text};
    let distance = |ink: &Ink| -> u16 {
        let own = UI.palettes[PALETTE][*ink as usize];
        let gap = |shift: u16| (own >> shift & 31).abs_diff(colour >> shift & 31).pow(2);
        gap(0) + gap(5) + gap(10)
    };
    let bright = [Text, Highlight, Good, Bad, Jade, Iron, Crate, Magic];
    bright.into_iter().min_by_key(distance).unwrap_or(Text)
}

/// A strip just inside one side.
pub const fn along(rect: Rect, side: Dir, depth: i32) -> Rect {
    match side {
        Dir::North => Rect::new(rect.x, rect.y, rect.width, depth),
        Dir::East => Rect::new(rect.right() - depth, rect.y, depth, rect.height),
        Dir::South => Rect::new(rect.x, rect.bottom() - depth, rect.width, depth),
        Dir::West => Rect::new(rect.x, rect.y, depth, rect.height),
    }
}

/// The bottom right one, where a dot lets cells be counted.
pub const fn last_pixel(square: Rect) -> Rect {
    Rect::new(square.right() - 1, square.bottom() - 1, 1, 1)
}
