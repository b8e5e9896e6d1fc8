//! A classic board's letters as cells.

use flagstone_rules::{Board, Body, Cell, CellSet, Dir, Fixture, MAX_SIDE, Pos};

use super::{Line, Puzzle};
use crate::fault::Faults;
use crate::{Fault, Level, Place, Properties, runs};

/// Letters in a board once its runs are expanded: four times what 32×32 cells take.
const MOST_LETTERS: usize = 1 << 12;

/// Letters with floor as a space, and the line of the file that they are on.
type Row = (usize, Vec<char>);

impl Puzzle {
    pub(crate) fn build(self) -> Result<Level, Faults> {
        let mut faults = Faults::default();
        let rows = expand(&self.rows)?;
        let first_line = Place::Line(self.rows.first().map_or(self.line, |(line, _)| *line));
        let mut board = lay_out(&rows, &mut faults).map_err(|fault| fault.at(first_line))?;
        wall_off_outside(&mut board, &rows, &mut faults);
        board.faults(|fault| {
            let line = fault
                .cell()
                .map_or(first_line, |pos| Place::Line(rows[pos.y()].0));
            faults.push(Fault::from_rules(fault, (0, 0)).at(line));
        });
        if !faults.is_empty() {
            return Err(faults);
        }
        let is_marked = self.solution.is_some();
        let solution = self.solution.or(self.snapshot).unwrap_or_default();
        let properties = Properties {
            title: self.title,
            author: self.author,
            solution,
            ..Properties::default()
        };
        let mut level = Level {
            board,
            properties,
            ..Level::default()
        };
        if !is_marked && level.solution().is_err() {
            level.properties.solution.clear();
        }
        Ok(level)
    }
}

/// The rows with runs written out, and the margin around the board cut off.
fn expand(lines: &[Line]) -> Result<Vec<Row>, Fault> {
    let tabs = lines
        .iter()
        .map(|(_, text)| text.len() - text.trim_start_matches('\t').len())
        .min();
    let mut rows: Vec<Row> = Vec::new();
    let mut room = MOST_LETTERS;
    for (line, text) in lines {
        let letters = runs::expand(text[tabs.unwrap_or(0)..].chars(), room).map_err(|error| {
            let fault = match error {
                runs::RunError::TooLong(_) => too_large("far larger than that"),
                _ => Fault::new(error.to_string(), "mend the run lengths"),
            };
            fault.at(Place::Line(*line))
        })?;
        room -= letters.len();
        for row in letters
            .strip_suffix(&['|'])
            .unwrap_or(&letters)
            .split(|&letter| letter == '|')
        {
            let mut row: Vec<char> = row
                .iter()
                .map(|&letter| {
                    if "-_\u{a0}".contains(letter) {
                        ' '
                    } else {
                        letter
                    }
                })
                .collect();
            row.truncate(
                row.iter()
                    .rposition(|&letter| letter != ' ')
                    .map_or(0, |last| last + 1),
            );
            rows.push((*line, row));
        }
    }
    rows.truncate(
        rows.iter()
            .rposition(|(_, row)| !row.is_empty())
            .map_or(0, |last| last + 1),
    );
    rows.drain(..rows.iter().take_while(|(_, row)| row.is_empty()).count());
    let margin = rows
        .iter()
        .filter_map(|(_, row)| row.iter().position(|&letter| letter != ' '))
        .min();
    for (_, row) in &mut rows {
        row.drain(..margin.unwrap_or(0).min(row.len()));
    }
    Ok(rows)
}

fn too_large(size: &str) -> Fault {
    Fault::new(
        format!("the limit is {MAX_SIDE} by {MAX_SIDE} cells, and the board is {size}"),
        "leave this level out, or make it smaller",
    )
}

fn lay_out(rows: &[Row], faults: &mut Faults) -> Result<Board, Fault> {
    let width = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    if width > MAX_SIDE || rows.len() > MAX_SIDE {
        return Err(too_large(&format!("{width} by {}", rows.len())));
    }
    let mut board = Board::new(width, rows.len());
    for pos in board.positions() {
        let (line, row) = &rows[pos.y()];
        let letter = row.get(pos.x()).copied().unwrap_or(' ');
        let stray = || {
            Fault::new(
                format!("{letter:?} is not a Sokoban letter"),
                "use only # @ + $ * . and spaces",
            )
        };
        let cell = faults.note(cell_for(letter).ok_or_else(|| stray().at(Place::Line(*line))));
        board.set(pos, cell.unwrap_or(Cell::WALL));
    }
    Ok(board)
}

fn cell_for(letter: char) -> Option<Cell> {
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

/// The notation has one letter for floor and for the blank around the walls. Floor that the
/// player can never reach is taken for that blank.
fn wall_off_outside(board: &mut Board, rows: &[Row], faults: &mut Faults) {
    let is_player = |&pos: &Pos| board.cell(pos).body() == Some(Body::Player);
    let mut open: Vec<Pos> = board.positions().filter(is_player).collect();
    let mut inside: CellSet = open.iter().copied().collect();
    let mut gap = None;
    let mut next = 0;
    while let Some(&pos) = open.get(next) {
        next += 1;
        let is_on_rim =
            [0, board.width() - 1].contains(&pos.x()) || [0, board.height() - 1].contains(&pos.y());
        gap = gap.or(is_on_rim.then_some(pos));
        let neighbours = Dir::ALL.into_iter().filter_map(|dir| pos.neighbour(dir));
        open.extend(neighbours.filter(|&to| board.cell(to).is_tile() && inside.insert(to)));
    }
    // A gap most often means a row lost or shifted. A single row cannot have lost its shape.
    if let Some(pos) = gap.filter(|_| rows.len() > 1) {
        let fault = Fault::new(
            format!("the player can walk out of the walls at {pos}"),
            "close the gap with #",
        );
        faults.push(fault.at(Place::Line(rows[pos.y()].0)));
    }
    for pos in board.positions().filter(|&pos| !inside.contains(pos)) {
        if board.cell(pos) == Cell::FLOOR {
            board.set(pos, Cell::WALL);
        }
    }
}
