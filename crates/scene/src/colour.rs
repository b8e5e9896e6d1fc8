//! The sixteen palettes, which backgrounds and sprites share.

use flagstone_art::{self as art, Palette, Quad};
use flagstone_pack::Look;

use crate::theme;

/// Walls, floors and pits: three palettes, in the order of [`Light`](crate::Light).
pub const TERRAIN: u8 = 0;
/// Slabs: three palettes likewise.
pub const STONES: u8 = 3;
/// Fixtures at rest.
pub const MACHINES: u8 = 6;
/// Fixtures at rest, unlit.
pub const DIM_MACHINES: u8 = 7;
const POWER: u8 = 8;
const MARKS: u8 = 9;
const DECOR: u8 = 10;
/// Thresholds and veils.
pub const SEAMS: u8 = 11;

// Some of the terrain's colours.
const MASS: usize = 2;
const WALL_TOP: usize = 8;
const FLOOR: usize = 12;
const INLAY: usize = 15;
// Two colours of the seams' palette, which the veil takes from the theme.
const MIST: usize = 12;
const STRIP_OF_WALL: usize = 13;

/// How much of its red, green and blue a colour keeps, in 16ths. Shade is cold.
type Shade = [u16; 3];
const DUSK: Shade = [13, 14, 16];
const NIGHT: Shade = [10, 12, 16];
/// What the puzzle needs is dimmed less than the room around it.
const PIECES_AT_DUSK: Shade = [15, 15, 16];
const PIECES_AT_NIGHT: Shade = [14, 14, 16];
/// How much of a colour shows through the mist of a view, in 16ths, and how its grey is tinted.
const IN_VIEW: u16 = 6;
const PIECES_IN_VIEW: u16 = 10;
const VIEW_TINT: Shade = [13, 16, 20];

/// The cycles repeat after this many phases.
pub const PHASES: u8 = 8;

/// Neighbouring palette entries that step through one ramp of `gfx/cycles.png`.
struct Cycle {
    palette: u8,
    first: usize,
    count: usize,
    /// How many phases each entry runs behind the one before, which makes the colours travel.
    lag: usize,
}

/// In the order of their ramps.
static CYCLES: [Cycle; 9] = {
    const fn of(palette: u8, first: usize, count: usize, lag: usize) -> Cycle {
        Cycle {
            palette,
            first,
            count,
            lag,
        }
    }
    [
        of(POWER, 12, 4, 1), // current in a cable
        of(POWER, 11, 1, 0), // a rune's halo
        of(MARKS, 3, 2, 4),  // a beam's edge
        of(MARKS, 5, 1, 0),  // a beam's core
        of(MARKS, 6, 4, 1),  // the aim outline
        of(DECOR, 13, 1, 0), // a flame, from its heart outward
        of(DECOR, 14, 1, 0),
        of(DECOR, 15, 1, 0),
        of(SEAMS, 14, 2, 4), // a lit seam end
    ]
};

/// All sixteen palettes, at phase 0. The very first colour is the backdrop, which shows in pits.
pub fn palettes(look: &Look) -> [Palette; 16] {
    let theme = theme::sheet(look.theme);
    let sheets = [
        (theme, TERRAIN..=TERRAIN + 2),
        (&art::SLABS, STONES..=STONES + 2),
        (&art::FIXTURES, MACHINES..=DIM_MACHINES),
        (&art::FIXTURES, POWER..=POWER),
        (&art::MARKS, MARKS..=MARKS),
        (theme, DECOR..=DECOR),
        (&art::SEAMS, SEAMS..=SEAMS),
        (&art::PLAYER, 12..=12),
        (&art::BODIES, 13..=13),
        (&art::EFFECTS, 14..=14),
        (&art::UI, 15..=15),
    ];
    let mut all = [[0; 16]; 16];
    for (sheet, places) in sheets {
        let drawn_in = sheet.palettes[usize::from(*places.start())];
        places.for_each(|place| all[usize::from(place)] = drawn_in);
    }
    let edge = &mut all[usize::from(TERRAIN + 1)];
    edge[INLAY] = halfway(edge[INLAY], edge[FLOOR]);
    if look.dark {
        darken(&mut all);
    } else {
        tint_for_views(&mut all);
    }
    let walls = usize::from(TERRAIN) + if look.dark { 2 } else { 0 };
    all[usize::from(SEAMS)][MIST] = all[walls][MASS];
    all[usize::from(SEAMS)][STRIP_OF_WALL] = all[walls][WALL_TOP];
    cycle(look, 0, |palette, index, colour| {
        all[palette][index] = colour;
    });
    all
}

fn darken(all: &mut [Palette; 16]) {
    let shades = [
        (TERRAIN + 1, DUSK),
        (TERRAIN + 2, NIGHT),
        (STONES + 1, PIECES_AT_DUSK),
        (STONES + 2, PIECES_AT_NIGHT),
        (DIM_MACHINES, PIECES_AT_NIGHT),
        (DECOR, DUSK),
    ];
    for (palette, shade) in shades {
        for colour in &mut all[usize::from(palette)] {
            *colour = each_channel(*colour, |channel, level| (level * shade[channel] + 8) / 16);
        }
    }
}

/// A lit room has no other use for the unlit palettes, so they go grey and sink towards the mist.
fn tint_for_views(all: &mut [Palette; 16]) {
    let mist = all[usize::from(TERRAIN)][MASS];
    let shares = [
        (TERRAIN + 2, IN_VIEW),
        (STONES + 2, IN_VIEW),
        (DIM_MACHINES, PIECES_IN_VIEW),
    ];
    for (palette, share) in shares {
        for colour in &mut all[usize::from(palette)] {
            let grey = (5 * (*colour & 31) + 9 * (*colour >> 5 & 31) + 2 * (*colour >> 10)) / 16;
            *colour = each_channel(*colour, |channel, level| {
                let paled = level.midpoint(grey * VIEW_TINT[channel] / 16).min(31);
                (paled * share + (mist >> (5 * channel) & 31) * (16 - share) + 8) / 16
            });
        }
    }
}

/// A ground's picture in the palette that views through seams use.
pub fn as_in_view(ground: Quad) -> Quad {
    ground.map(|tile| match tile.palette() {
        ..STONES => tile.with_palette(TERRAIN + 2),
        _ => tile.with_palette(STONES + 2),
    })
}

/// Calls `set(palette, index, colour)` for each animated entry. A phase lasts eight frames.
pub fn cycle(_look: &Look, phase: u8, mut set: impl FnMut(usize, usize, u16)) {
    for (cycle, ramp) in CYCLES.iter().zip(art::CYCLES.palettes) {
        for entry in 0..cycle.count {
            let step = usize::from(phase).wrapping_sub(entry * cycle.lag) % usize::from(PHASES);
            set(cycle.palette.into(), cycle.first + entry, ramp[1 + step]);
        }
    }
}

/// The colour to use on a screen with no light of its own, which swallows the darker half of each
/// channel. Black stays black, so that outlines and pits gain contrast.
pub fn for_unlit_screen(colour: u16) -> u16 {
    static CURVE: [u8; 32] = [
        0, 1, 3, 5, 8, 10, 12, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 25, 26, 27, 27, 28,
        28, 29, 29, 30, 30, 31, 31, 31,
    ];
    each_channel(colour, |_, level| CURVE[usize::from(level)].into())
}

/// The picture in another palette.
#[inline]
pub fn recoloured([a, b, c, d]: Quad, palette: u8) -> Quad {
    [
        a.with_palette(palette),
        b.with_palette(palette),
        c.with_palette(palette),
        d.with_palette(palette),
    ]
}

fn halfway(a: u16, b: u16) -> u16 {
    each_channel(a, |channel, level| level.midpoint(b >> (5 * channel) & 31))
}

#[inline]
fn each_channel(colour: u16, change: impl Fn(usize, u16) -> u16) -> u16 {
    let changed = |channel| change(channel, colour >> (5 * channel) & 31) << (5 * channel);
    changed(0) | changed(1) | changed(2)
}
