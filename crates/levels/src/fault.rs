//! What is wrong with a level, where, and how to put it right.

use std::path::PathBuf;
use std::{fmt, io};

use flagstone_output::{is_unprintable, printable};
use flagstone_rules::Pos;

use crate::limits;

/// Where in its file a fault lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The file or level as a whole.
    Whole,
    /// A cell, as Tiled's status bar shows it.
    Cell(i32, i32),
    /// A line of the file, counted from 1.
    Line(usize),
}

impl Place {
    /// A cell of a board whose top left is the map's cell `origin`.
    pub fn of(pos: Pos, origin: (i32, i32)) -> Self {
        Self::Cell(origin.0 + pos.x() as i32, origin.1 + pos.y() as i32)
    }
}

/// One thing that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where it is.
    pub place: Place,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub fix: String,
}

impl Fault {
    /// A fault of the whole file or level.
    pub fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self {
            place: Place::Whole,
            cause: cause.into(),
            fix: fix.into(),
        }
    }

    /// The same fault, pinned to a place.
    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    /// A fault that the rules found, on a board whose top left is the map's cell `origin`.
    pub(crate) fn from_rules(fault: flagstone_rules::Fault, origin: (i32, i32)) -> Self {
        Self::from_sentence(&fault).at(fault
            .cell()
            .map_or(Place::Whole, |pos| Place::of(pos, origin)))
    }

    /// From an error that prints as its cause, a semicolon and its fix.
    pub fn from_sentence(error: &impl fmt::Display) -> Self {
        let text = error.to_string();
        let (cause, fix) = text.rsplit_once("; ").unwrap_or((&text, "mend it"));
        Self::new(cause, fix)
    }

    /// For a file that cannot be written.
    pub fn unwritable(error: &io::Error) -> Self {
        Self::new(
            format!("cannot write it: {error}"),
            "check its folder, its permissions and the free space",
        )
    }

    /// For a file that cannot be read.
    pub fn unreadable(error: &io::Error) -> Self {
        Self::new(
            format!("cannot read it: {error}"),
            "check the name and its permissions",
        )
    }

    pub(crate) fn over_limit(what: &str, limit: usize) -> Self {
        Self::new(
            format!("over the limit of {limit} {what}"),
            "remove what the level does not use, or split the file",
        )
    }

    /// For a file that no editor would have written.
    pub(crate) fn damaged(cause: impl Into<String>) -> Self {
        Self::new(cause, "mend the file, or save it again from its editor")
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Whole => {}
            Place::Cell(x, y) => write!(f, "cell [{x}, {y}]: ")?,
            Place::Line(line) => write!(f, "line {line}: ")?,
        }
        write!(f, "{}; {}", printable(&self.cause), printable(&self.fix))
    }
}

/// Gathers a level's faults, so that its maker hears of them all at once.
#[derive(Clone, Debug, Default)]
pub(crate) struct Faults(Vec<Fault>);

impl Faults {
    pub fn push(&mut self, fault: Fault) {
        if self.0.len() == limits::FAULTS {
            self.0.push(Fault::new(
                "there are more faults",
                "mend these and check again",
            ));
        } else if !self.is_full() && !self.0.contains(&fault) {
            self.0.push(fault);
        }
    }

    /// The value, or nothing with the fault noted.
    pub fn note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.push(fault)).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.0.len() > limits::FAULTS
    }
}

impl IntoIterator for Faults {
    type Item = Fault;
    type IntoIter = std::vec::IntoIter<Fault>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

/// A level or file that cannot be used. It displays as one line a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faulty {
    /// The id that the level would have had.
    pub id: String,
    /// The file it is in.
    pub file: PathBuf,
    /// Its number in a collection, counted from 1.
    pub number: Option<usize>,
    /// Everything found wrong with it.
    pub faults: Vec<Fault>,
}

impl Faulty {
    /// A file with one fault.
    pub fn file(file: impl Into<PathBuf>, fault: Fault) -> Self {
        Self::new(file.into(), None, fault.into())
    }

    pub(crate) fn new(file: PathBuf, number: Option<usize>, faults: Faults) -> Self {
        Self {
            id: crate::level::id_of(&file, number),
            file,
            number,
            faults: faults.0,
        }
    }
}

impl fmt::Display for Faulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fault) in self.faults.iter().enumerate() {
            let separator = if index == 0 { "" } else { "\n" };
            write!(f, "{separator}{}: ", printable(self.file.display()))?;
            if let Some(number) = self.number {
                write!(f, "level {number}: ")?;
            }
            write!(f, "{fault}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Faulty {}

/// Text from a file, quoted and cut short for a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text
        .chars()
        .take(LONGEST)
        .map(|c| if is_unprintable(c) { ' ' } else { c })
        .collect();
    let more = if text.chars().nth(LONGEST).is_some() {
        "..."
    } else {
        ""
    };
    format!("`{shown}{more}`")
}
