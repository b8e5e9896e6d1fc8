//! A level, whatever kind of file it came from.

use std::path::{Path, PathBuf};

use flagstone_pack::Look;
use flagstone_pack::write::LevelDraft;
use flagstone_rules::{Action, Board, Room};

use crate::{Fault, Faulty, Place, font_text, parse_moves};

/// A valid board, with its look and its words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// Its file's stem, with `:N` in a collection.
    pub id: String,
    /// The file it is in.
    pub file: PathBuf,
    /// Its number in a collection, counted from 1.
    pub number: Option<usize>,
    /// The tilesets and templates that it was also read from.
    pub linked_files: Vec<PathBuf>,
    /// The map's cell at the board's top left. Only on an infinite map is it ever not 0, 0.
    pub origin: (i32, i32),
    /// The start.
    pub board: Board,
    /// How it is dressed.
    pub look: Look,
    /// What its maker wrote about it.
    pub properties: Properties,
}

/// A map's properties as they were typed. One that is missing is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Properties {
    /// The name that players see.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// The nudge that players can ask for.
    pub hint: String,
    /// Moves that should win; [`Level::solution`] finds out whether they do.
    pub solution: String,
    /// What the level is about, for its maker. A classic level's comments are kept here.
    pub idea: String,
    /// The events that no solution should be able to skip.
    pub needs: String,
    /// The obvious plan, as moves.
    pub trap: String,
    /// The cells of pieces that are idle on purpose.
    pub decoys: String,
    /// Whether it introduces something that later levels rely on.
    pub teaches: bool,
    /// Whether the map names its theme, which then wins over its world's.
    pub has_theme: bool,
}

impl Properties {
    /// The texts, by their names in a map.
    pub(crate) fn texts(&mut self) -> [(&'static str, &mut String); 8] {
        [
            ("author", &mut self.author),
            ("decoys", &mut self.decoys),
            ("hint", &mut self.hint),
            ("idea", &mut self.idea),
            ("needs", &mut self.needs),
            ("solution", &mut self.solution),
            ("title", &mut self.title),
            ("trap", &mut self.trap),
        ]
    }
}

impl Level {
    /// The recorded solution, if there is one, once it has been replayed and has won.
    ///
    /// Reading a level does not ask this, so that a map whose solution is out of date can still
    /// be solved again.
    pub fn solution(&self) -> Result<Option<Vec<Action>>, Faulty> {
        if self.properties.solution.is_empty() {
            return Ok(None);
        }
        let fix = match self.number {
            None => "record a new one with `flagstone solve --write`",
            Some(_) => "correct it or remove it",
        };
        self.replay(&self.properties.solution, fix)
            .map(Some)
            .map_err(|fault| self.faulty(fault))
    }

    /// Forgets the recorded solution if it does not win, and says what was wrong with it.
    pub fn drop_bad_solution(&mut self) -> Option<Faulty> {
        let mut faulty = self.solution().err()?;
        self.properties.solution.clear();
        for fault in &mut faulty.faults {
            fault.fix += " (the level is kept without that solution)";
        }
        Some(faulty)
    }

    /// The moves, if they win. `fix` is what to do if they do not.
    pub(crate) fn replay(&self, moves: &str, fix: &str) -> Result<Vec<Action>, Fault> {
        let actions = parse_moves(moves)
            .map_err(|error| Fault::new(format!("the solution cannot be read: {error}"), fix))?;
        let mut room = Room::new(self.board.clone());
        let fault_at_player = |room: &Room, cause| {
            Fault::new(cause, fix).at(Place::of(room.board().player(), self.origin))
        };
        for (step, &action) in (1..).zip(&actions) {
            if let Err(refusal) = room.act(action) {
                let cause =
                    format!("step {step} of the solution, `{action}`, is refused: {refusal}");
                return Err(fault_at_player(&room, cause));
            }
        }
        if !room.board().is_solved() {
            return Err(fault_at_player(
                &room,
                "the solution ends here, with the level not solved".into(),
            ));
        }
        Ok(actions)
    }

    /// This level, blamed for a fault.
    pub fn faulty(&self, fault: Fault) -> Faulty {
        Faulty::new(self.file.clone(), self.number, fault.into())
    }

    /// Its title in the font's letters, or its id if it has none.
    pub fn shown_title(&self) -> String {
        let shown = [&self.properties.title, &self.id].map(|text| font_text(text));
        shown
            .into_iter()
            .find(|text| !text.is_empty())
            .unwrap_or_else(|| "Untitled".into())
    }

    /// As a pack stores it, with its recorded solution and as yet no hint table.
    pub fn draft(&self) -> Result<LevelDraft, Faulty> {
        Ok(LevelDraft {
            id: self.id.clone(),
            title: self.shown_title(),
            author: font_text(&self.properties.author),
            hint: font_text(&self.properties.hint),
            teaches: self.properties.teaches,
            look: self.look.clone(),
            board: self.board.clone(),
            solution: self.solution()?.unwrap_or_default(),
            is_shortest: false,
            hint_table: None,
        })
    }
}

pub(crate) fn id_of(file: &Path, number: Option<usize>) -> String {
    let stem = file
        .file_stem()
        .unwrap_or(file.as_os_str())
        .to_string_lossy();
    number.map_or_else(|| stem.to_string(), |number| format!("{stem}:{number}"))
}
