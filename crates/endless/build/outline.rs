//! A shape's map is a level with only floor, a player for the entrance, and an exit.

use std::collections::BTreeSet;
use std::path::Path;

use flagstone_levels::{Fault, Faulty, Level, Place, plain_ascii};
use flagstone_rules::{Body, Cell, Fixture, Pos};

/// The most tiles across and down: with its walls, a room fits the screen above the status row.
const MAX_SIZE: (u8, u8) = (13, 7);
/// Three letters of a code, less the 0 that stands for chance.
const IDS: u32 = 32 * 32 * 32 - 1;

type Xy = (u8, u8);

/// A shape, moved so that it has one cell of wall above it and one to its left.
#[derive(Debug)]
pub struct Outline {
    pub name: String,
    pub tiles: Vec<Xy>,
    pub entrance: Xy,
    pub exit: Xy,
}

impl Outline {
    /// A hash (FNV-1a) of the drawing. A redrawn shape is then unknown to an old code, which is
    /// better than giving it other rooms.
    pub fn id(&self) -> u16 {
        let cells = self.tiles.iter().chain([&self.entrance, &self.exit]);
        let hash = cells
            .flat_map(|&(x, y)| [x, y])
            .fold(0x811c_9dc5_u32, |hash, byte| {
                (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
            });
        (hash % IDS + 1) as u16
    }
}

/// The shapes of a folder by name, or all their faults, one a line.
pub fn read_all(folder: &Path) -> Result<Vec<Outline>, String> {
    let mut outlines = Vec::new();
    let mut faults = Vec::new();
    for level in flagstone_levels::read(folder) {
        match level.and_then(|level| read(&level, &outlines)) {
            Ok(outline) => outlines.push(outline),
            Err(faulty) => faults.push(faulty.to_string()),
        }
    }
    outlines.sort_by(|a, b| a.name.cmp(&b.name));
    if faults.is_empty() {
        Ok(outlines)
    } else {
        Err(faults.join("\n"))
    }
}

fn read(level: &Level, others: &[Outline]) -> Result<Outline, Faulty> {
    let outline = trace(level).map_err(|fault| level.faulty(fault))?;
    let clash = others.iter().find_map(|other| {
        if other.name.eq_ignore_ascii_case(&outline.name) {
            Some(Fault::new("another shape has this name", "rename the file"))
        } else {
            let cause = format!("codes could not tell it from the shape `{}`", other.name);
            (other.id() == outline.id())
                .then(|| Fault::new(cause, "change a tile of the newer one"))
        }
    });
    clash.map_or(Ok(outline), |fault| Err(level.faulty(fault)))
}

fn trace(level: &Level) -> Result<Outline, Fault> {
    let board = &level.board;
    let place = |pos| Place::of(pos, level.origin);
    let tiles: BTreeSet<Pos> = board
        .positions()
        .filter(|&pos| board.cell(pos) != Cell::WALL)
        .collect();
    let exit = *tiles
        .iter()
        .find(|&&pos| board.cell(pos).has(Fixture::Exit))
        .ok_or_else(|| Fault::new("a shape needs an exit", "place one"))?;
    let plain = |pos| {
        Cell::FLOOR
            .with_fixture((pos == exit).then_some(Fixture::Exit))
            .with_body((pos == board.player()).then_some(Body::Player))
    };
    if let Some(&pos) = tiles
        .iter()
        .find(|&&pos| board.cell(pos) != plain(pos) || board.has_seam_end(pos))
    {
        let cause = "a shape has only floor, one player for the entrance and one exit";
        return Err(Fault::new(cause, "clear this cell").at(place(pos)));
    }
    if let Some(pos) = cut_off(tiles.clone(), board.player()) {
        let cause = "this tile cannot be walked to from the entrance";
        return Err(Fault::new(cause, "join it to the rest, or remove it").at(place(pos)));
    }

    let least = |of: fn(Pos) -> usize| tiles.iter().copied().map(of).min().unwrap_or(0);
    let (left, top) = (least(Pos::x), least(Pos::y));
    let moved = |pos: Pos| ((pos.x() + 1 - left) as u8, (pos.y() + 1 - top) as u8);
    let (across, down) = MAX_SIZE;
    if let Some(&pos) = tiles
        .iter()
        .find(|&&pos| moved(pos).0 > across || moved(pos).1 > down)
    {
        let cause = format!("a shape is at most {across} tiles across and {down} down");
        return Err(Fault::new(cause, "make it smaller").at(place(pos)));
    }
    Ok(Outline {
        name: plain_ascii(&level.id),
        tiles: tiles.iter().copied().map(moved).collect(),
        entrance: moved(board.player()),
        exit: moved(exit),
    })
}

/// The first of these tiles that is not joined to `start`.
fn cut_off(mut tiles: BTreeSet<Pos>, start: Pos) -> Option<Pos> {
    let mut to_visit = vec![start];
    while let Some(pos) = to_visit.pop() {
        if tiles.remove(&pos) {
            to_visit.extend(
                flagstone_rules::Dir::ALL
                    .into_iter()
                    .filter_map(|dir| pos.neighbour(dir)),
            );
        }
    }
    tiles.first().copied()
}
