//! What a level's maker claims for it: its `needs`, `trap` and `decoys`, read from their text.

use flagstone_rules::{Action, Pos};
use flagstone_solver::{Event, Kind};

use crate::fault::quoted;
use crate::{Fault, Faulty, Level, parse_moves};

impl Level {
    /// The events in its `needs`, each with its name as written there.
    pub fn needs(&self) -> Result<Vec<(String, Event)>, Faulty> {
        let read = |name: String| Ok((name.clone(), self.event(&name)?));
        let needs: Result<_, Fault> = need_names(&self.properties.needs)
            .into_iter()
            .map(read)
            .collect();
        needs.map_err(|fault| self.faulty(fault))
    }

    fn event(&self, text: &str) -> Result<Event, Fault> {
        let (name, cell) = text
            .split_once('@')
            .map_or((text, None), |(name, cell)| (name, Some(cell)));
        let spelling = name.replace('_', "-");
        let is_named = |kind: &&Kind| kind.name().eq_ignore_ascii_case(&spelling);
        let &kind = Kind::ALL.iter().find(is_named).ok_or_else(|| {
            let names: Vec<&str> = Kind::ALL.iter().map(|kind| kind.name()).collect();
            Fault::new(
                format!("the need {} is no event", quoted(name)),
                format!("use one of {}", names.join(", ")),
            )
        })?;
        let read_cell = |cell: &str| {
            let pos = cell.split_once(',').and_then(|(x, y)| self.cell(x, y));
            pos.ok_or_else(|| {
                Fault::new(
                    format!("the need {} names no cell of the level", quoted(text)),
                    "write it like `lift@3,4`",
                )
            })
        };
        Ok(Event {
            kind,
            at: cell.map(read_cell).transpose()?,
        })
    }

    /// An event as `needs` would name it.
    pub fn name_of(&self, event: Event) -> String {
        let cell = event.at.map(|pos| self.map_cell(pos));
        let at = cell.map(|(x, y)| format!("@{x},{y}"));
        event.kind.name().to_owned() + &at.unwrap_or_default()
    }

    /// A cell of the board as Tiled's status bar shows it.
    pub const fn map_cell(&self, pos: Pos) -> (i32, i32) {
        (
            self.origin.0 + pos.x() as i32,
            self.origin.1 + pos.y() as i32,
        )
    }

    /// The moves of its `trap`, if it has one.
    pub fn trap(&self) -> Result<Option<Vec<Action>>, Faulty> {
        let moves = parse_moves(&self.properties.trap).map_err(|error| {
            self.faulty(Fault::new(
                format!("the trap cannot be read: {error}"),
                "correct it or remove it",
            ))
        })?;
        Ok(Some(moves).filter(|moves| !moves.is_empty()))
    }

    /// The cells in its `decoys`: pairs of numbers, as in `3,4 5,1` or `[3, 4], [5, 1]`.
    pub fn decoys(&self) -> Result<Vec<Pos>, Faulty> {
        let text = &self.properties.decoys;
        let parts = text.split(|c: char| c.is_whitespace() || ",;[]()".contains(c));
        let numbers: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        let cells = numbers
            .chunks(2)
            .map(|pair| self.cell(pair[0], pair.get(1)?));
        cells.collect::<Option<_>>().ok_or_else(|| {
            let cause = format!("the decoys {} are not cells of the level", quoted(text));
            self.faulty(Fault::new(cause, "write them like `3,4 5,1`"))
        })
    }

    fn cell(&self, x: &str, y: &str) -> Option<Pos> {
        let from = |text: &str, origin| text.parse::<i32>().ok()?.checked_sub(origin);
        let pos = Pos::at(from(x, self.origin.0)?, from(y, self.origin.1)?)?;
        (pos.x() < self.board.width() && pos.y() < self.board.height()).then_some(pos)
    }
}

/// Names are parted by white space, commas or semicolons, but a number belongs to the name before.
fn need_names(text: &str) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for part in text.split(|c: char| c.is_whitespace() || c == ',' || c == ';') {
        match names.last_mut() {
            Some(name) if part.parse::<i32>().is_ok() => *name = format!("{name},{part}"),
            _ if part.is_empty() => {}
            _ => names.push(part.to_owned()),
        }
    }
    names
}
