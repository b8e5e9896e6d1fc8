//! A classic board's letters as cells.

use flagstone_rules::{Board, Body, Cell, CellSet, Fixture, MAX_SIDE, Pos};

use super::rows::{self, Row};
use crate::fault::Faults;
use crate::runs::RunError;
use crate::{Fault, Place};

/// Letters in a board once its runs are expanded: four times what 32×32 cells take.
pub(super) const MOST_LETTERS: usize = 1 << 12;

/// The valid board that some lines draw. With no lines, the fault is at `start`.
pub(super) fn build(lines: &[(usize, Box<str>)], start: usize) -> Result<Board, Faults> {
    let rows = rows::expand(lines, MOST_LETTERS).map_err(|(line, error)| {
        let fault = match error {
            RunError::TooLong(_) => too_large("far larger than that"),
            _ => Fault::new(error.to_string(), "mend the run lengths"),
        };
        fault.at(Place::Line(line))
    })?;
    let mut faults = Faults::default();
    let first_line = Place::Line(lines.first().map_or(start, |(line, _)| *line));
    let board = lay_out(&rows, &mut faults).map_err(|fault| fault.at(first_line))?;
    board.faults(|fault| {
        let line = fault
            .cell()
            .map_or(first_line, |pos| Place::Line(rows[pos.y()].line));
        faults.push(Fault::from_rules(fault, (0, 0)).at(line));
    });
    if faults.is_empty() {
        Ok(board)
    } else {
        Err(faults)
    }
}

pub(super) fn too_large(size: &str) -> Fault {
    Fault::new(
        format!("the limit is {MAX_SIDE} by {MAX_SIDE} cells, and the board is {size}"),
        "leave this level out, or make it smaller",
    )
}

/// The notation has one letter for floor and for the blank around the walls. Floor that the
/// player can never reach is taken for that blank, and becomes wall.
fn lay_out(rows: &[Row], faults: &mut Faults) -> Result<Board, Fault> {
    let width = rows::width(rows);
    if width > MAX_SIDE || rows.len() > MAX_SIDE {
        return Err(too_large(&format!("{width} by {}", rows.len())));
    }
    let reached = rows::reach(rows, |_| true);
    let inside: CellSet = reached.iter().map(|&(x, y)| Pos::new(x, y)).collect();
    let mut board = Board::new(width, rows.len());
    for pos in board.positions() {
        let cell = match rows::letter_at(rows, pos.x(), pos.y()) {
            ' ' if !inside.contains(pos) => Cell::WALL,
            letter => cell_for(letter).unwrap_or_else(|| {
                faults.push(stray(letter).at(Place::Line(rows[pos.y()].line)));
                Cell::WALL
            }),
        };
        board.set(pos, cell);
    }
    let gap = match rows {
        // A corridor may be written as one row, with a wall at each end.
        [_] => reached.into_iter().find(|&(x, _)| x == 0 || x + 1 == width),
        _ => rows::first_on_rim(rows, &reached),
    };
    if let Some((x, y)) = gap {
        let cause = format!(
            "the player can walk out at {}, as the walls do not close",
            Pos::new(x, y)
        );
        faults.push(Fault::new(cause, "close the gap with #").at(Place::Line(rows[y].line)));
    }
    Ok(board)
}

fn stray(letter: char) -> Fault {
    let fix = match letter {
        '\t' => "use spaces, as a tab could be any number of cells",
        _ => "use only # @ + $ * . and spaces",
    };
    Fault::new(format!("{letter:?} is not a Sokoban letter"), fix)
}

pub(super) fn cell_for(letter: char) -> Option<Cell> {
    let goal = Cell::FLOOR.with_fixture(Some(Fixture::Goal));
    Some(match letter {
        '#' => Cell::WALL,
        ' ' => Cell::FLOOR,
        '.' => goal,
        '@' | 'p' => Cell::FLOOR.with_body(Some(Body::Player)),
        '+' | 'P' => goal.with_body(Some(Body::Player)),
        '$' | 'b' => Cell::FLOOR.with_body(Some(Body::Crate)),
        '*' | 'B' => goal.with_body(Some(Body::Crate)),
        _ => return None,
    })
}
