//! Classic Sokoban collections: the text forms (.xsb, .sok, .txt) and the XML one (.slc).
//!
//! A text file is read in four steps. [`boards`] finds the lines of each board. The text between
//! two boards is a gap, which [`notes`] cuts into notes. [`owners`] gives each note to the board
//! above or below it, and [`words`] makes a level's title, author and the rest from its notes.

mod board;
mod boards;
mod caption;
mod doubt;
mod habits;
mod lines;
mod notes;
mod owners;
mod rows;
mod slc;
mod words;
mod write;

use self::doubt::Doubt;
use crate::fault::Faults;
use crate::{Collection, Fault, Level, Place, Properties, limits, runs};

pub(crate) use slc::from_xml;
pub use write::SokFile;

/// A level as its file has it, not yet checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Puzzle {
    /// Where it starts, if it has no rows to say so.
    line: usize,
    /// Each with its line in the file.
    rows: Vec<(usize, Box<str>)>,
    title: String,
    author: String,
    hint: String,
    comment: String,
    games: Vec<SavedGame>,
    /// Each with the line that it is about.
    doubts: Vec<(usize, Doubt)>,
}

/// Moves that a file keeps with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
struct SavedGame {
    line: usize,
    moves: String,
    /// Whether the file calls them a solution, so that they must win.
    is_solution: bool,
}

impl Puzzle {
    /// The level, and the warnings about how it was read.
    pub(crate) fn build(mut self) -> (Result<Level, Faults>, Faults) {
        let mut warnings = Faults::default();
        self.doubts.sort_by_key(|(line, _)| *line);
        for &(line, doubt) in &self.doubts {
            warnings.push(Fault::from_sentence(&doubt).at(Place::Line(line)));
        }
        let level = board::build(&self.rows, self.line).map(|board| {
            let mut level = Level {
                board,
                properties: Properties {
                    title: self.title,
                    author: self.author,
                    hint: self.hint,
                    idea: self.comment,
                    ..Properties::default()
                },
                ..Level::default()
            };
            level.properties.solution = best_solution(&level, self.games, &mut warnings);
            level
        });
        (level, warnings)
    }
}

/// The shortest of the games that win. If none does, the first that claims to, so that
/// [`Level::solution`] reports it.
fn best_solution(level: &Level, mut games: Vec<SavedGame>, warnings: &mut Faults) -> String {
    if let [only] = &mut games[..]
        && only.is_solution
    {
        return std::mem::take(&mut only.moves);
    }
    let mut best: Option<(usize, String)> = None;
    let mut false_claim = None;
    let mut losers = Faults::default();
    for game in games {
        match level.replay(&game.moves, "correct it or remove it") {
            Ok(actions) if best.as_ref().is_none_or(|best| actions.len() < best.0) => {
                best = Some((actions.len(), game.moves));
            }
            Err(fault) if game.is_solution => {
                losers.push(fault.at(Place::Line(game.line)));
                false_claim.get_or_insert(game.moves);
            }
            _ => {}
        }
    }
    let told_by_level = usize::from(best.is_none());
    for fault in losers.into_iter().skip(told_by_level) {
        warnings.push(fault);
    }
    let best = best.map(|(_, moves)| moves);
    best.or(false_claim).unwrap_or_default()
}

/// A text collection. One with no board has no puzzles.
pub(crate) fn from_text(text: &str) -> Result<(Collection, Vec<Puzzle>), Fault> {
    let lines = lines::split(text)?;
    let (boards, doubts) = boards::find(&lines)?;
    if boards.is_empty() {
        return match doubts.first() {
            Some((line, doubt)) => Err(Fault::from_sentence(doubt).at(Place::Line(*line))),
            None => Ok(Default::default()),
        };
    }
    let gaps = notes::read(&lines, &boards);
    let (collection, mut puzzles) = words::read(&owners::share_out(&gaps));
    drop(gaps);
    for (puzzle, board) in puzzles.iter_mut().zip(&boards) {
        let rows = lines::rows(&lines, board.clone());
        puzzle.rows = rows.map(|(line, row)| (line, row.into())).collect();
        for (_, remark) in board.clone().filter_map(|at| lines[at].split_once(';')) {
            words::add_line(&mut puzzle.comment, remark.trim());
        }
    }
    for (line, doubt) in doubts {
        let boards_so_far = boards.partition_point(|board| board.start < line);
        puzzles[boards_so_far.saturating_sub(1)]
            .doubts
            .push((line, doubt));
    }
    let mut moves = 0;
    for game in puzzles.iter().flat_map(|puzzle| &puzzle.games) {
        moves += runs::cost(&game.moves);
        if moves > limits::COLLECTION_MOVES {
            return Err(Fault::over_limit(
                "moves in all its solutions",
                limits::COLLECTION_MOVES,
            ));
        }
    }
    Ok((collection, puzzles))
}

fn too_many_levels() -> Fault {
    Fault::over_limit("levels in a collection", limits::COLLECTION_LEVELS)
}
