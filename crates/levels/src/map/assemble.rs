//! Placed pieces as a board and its look.

use flagstone_rules::{Board, MAX_SEAMS, MAX_SIDE, Pos, SeamEnd};

use super::piece::Piece;
use super::placed::Placed;
use crate::fault::Faults;
use crate::{Fault, Level, Place};

/// Fills in the level's origin, board and look. An infinite map has no `size`.
pub(super) fn assemble(
    pieces: &[Placed],
    size: Option<(u32, u32)>,
    level: &mut Level,
    faults: &mut Faults,
) {
    let Some((origin, board)) = faults.note(frame(pieces, size)) else {
        return;
    };
    (level.origin, level.board) = (origin, board);
    let mut ends: [Vec<SeamEnd>; MAX_SEAMS] = Default::default();
    for &Placed { x, y, piece } in pieces {
        let is_inside = |pos: &Pos| pos.x() < level.board.width() && pos.y() < level.board.height();
        let outside = || {
            Fault::new(
                "this is outside the map",
                "move it in, or use Map > Resize Map",
            )
        };
        let pos = Pos::at(x - origin.0, y - origin.1)
            .filter(is_inside)
            .ok_or_else(outside);
        let result = pos.and_then(|pos| put(level, &mut ends, pos, piece));
        faults.note(result.map_err(|fault| fault.at(Place::Cell(x, y))));
        if faults.is_full() {
            return;
        }
    }
    for (pair, ends) in ends.iter().enumerate() {
        join_seam(level, pair, ends, faults);
    }
    level
        .board
        .faults(|fault| faults.push(Fault::from_rules(fault, origin)));
}

/// The map's cell at the board's top left, and a board of walls. An infinite map keeps Tiled's
/// coordinates if its pieces allow that.
fn frame(pieces: &[Placed], size: Option<(u32, u32)>) -> Result<((i32, i32), Board), Fault> {
    let span = |along: fn(&Placed) -> i32| {
        let all = || pieces.iter().map(along);
        all().min().unwrap_or(0)..all().max().map_or(0, |last| last + 1)
    };
    let (columns, rows) = (span(|piece| piece.x), span(|piece| piece.y));
    let fits = columns.start.min(rows.start) >= 0 && columns.end.max(rows.end) <= MAX_SIDE as i32;
    let origin = if fits || size.is_some() {
        (0, 0)
    } else {
        (columns.start, rows.start)
    };
    let (width, height) =
        size.unwrap_or((columns.end.abs_diff(origin.0), rows.end.abs_diff(origin.1)));
    if width.max(height) as usize > MAX_SIDE {
        let fix = if size.is_some() {
            "use Map > Resize Map"
        } else {
            "erase the tiles that lie far out"
        };
        let cause = format!(
            "the map is {width} by {height} cells, over the limit of {MAX_SIDE} by {MAX_SIDE}"
        );
        return Err(Fault::new(cause, fix));
    }
    Ok((origin, Board::new(width as usize, height as usize)))
}

fn put(level: &mut Level, ends: &mut [Vec<SeamEnd>], pos: Pos, piece: Piece) -> Result<(), Fault> {
    let cell = level.board.cell(pos);
    let two = |what| {
        Fault::new(
            format!("there are two {what} here"),
            "erase one; it may be on a hidden layer",
        )
    };
    match piece {
        Piece::Ground(ground) => level.board.set(pos, cell.with_ground(ground)),
        Piece::Fixture(_) if cell.fixture().is_some() => return Err(two("fixtures")),
        Piece::Fixture(fixture) => level.board.set_fixture(pos, Some(fixture)),
        Piece::Body(_) if cell.body().is_some() => return Err(two("bodies")),
        Piece::Body(body) => level.board.set_body(pos, Some(body)),
        Piece::Seam {
            pair,
            side,
            arrival,
        } => ends[pair].push(SeamEnd::new(pos, side, arrival)),
        Piece::Pattern => level.look.patterns.set(pos, true),
        Piece::Decor => level.look.decor.set(pos, true),
    }
    Ok(())
}

fn join_seam(level: &mut Level, pair: usize, ends: &[SeamEnd], faults: &mut Faults) {
    let number = pair + 1;
    let fault = match *ends {
        [] => return,
        [a, b] => return level.board.set_seam(pair, Some([a.min(b), a.max(b)])),
        [_] => Fault::new(
            format!("seam {number} has only this one end"),
            "place its other end, or erase this one",
        ),
        _ => Fault::new(
            format!("seam {number} has {} ends", ends.len()),
            "keep two, and give the others another `pair`",
        ),
    };
    for pos in ends.iter().filter_map(|end| end.pos()) {
        faults.push(fault.clone().at(Place::of(pos, level.origin)));
    }
}
