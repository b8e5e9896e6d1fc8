//! Classic Sokoban collections: the text forms (.xsb, .sok, .txt) and the XML one (.slc).

mod board;
mod lines;
mod notes;

use crate::xml::Element;
use crate::{Fault, limits, runs};

/// Text, and the line of the file that it starts on.
pub(crate) type Line = (usize, String);

/// A level as its file has it, not yet checked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Puzzle {
    /// Where it starts, if it has no rows to say so.
    line: usize,
    rows: Vec<Line>,
    title: String,
    author: String,
    /// Moves that are marked as a solution, and so must win.
    solution: Option<String>,
    /// Unmarked moves, which may be a solution or only a saved game.
    snapshot: Option<String>,
}

/// The puzzles of a text collection.
pub(crate) fn from_text(text: &str) -> Result<Vec<Puzzle>, Fault> {
    let text = text.replace("\r\n", "\n");
    // DOS ends a file with a control code.
    let lines = text.trim_end_matches(['\u{1a}', '\0']).split(['\n', '\r']);
    let lines: Vec<&str> = lines
        .take(limits::COLLECTION_LINES + 1)
        .map(str::trim_end)
        .collect();
    if lines.len() > limits::COLLECTION_LINES {
        return Err(Fault::over_limit("lines", limits::COLLECTION_LINES));
    }
    let boards = lines::find_boards(&lines);
    let mut puzzles = notes::read(&lines, &boards);
    for (puzzle, board) in puzzles.iter_mut().zip(boards) {
        puzzle.rows = board
            .map(|index| (index + 1, lines::without_comment(lines[index]).to_owned()))
            .collect();
    }
    let mut moves = 0;
    for text in puzzles
        .iter()
        .filter_map(|puzzle| puzzle.solution.as_ref().or(puzzle.snapshot.as_ref()))
    {
        moves += runs::cost(text);
        if moves > limits::COLLECTION_MOVES {
            return Err(Fault::over_limit(
                "moves in all its solutions",
                limits::COLLECTION_MOVES,
            ));
        }
    }
    Ok(puzzles)
}

/// The puzzles of an .slc collection.
pub(crate) fn from_xml(root: &Element) -> Vec<Puzzle> {
    let attribute = |element: &Element, name| {
        element
            .get(name)
            .map(str::trim)
            .filter(|text| !text.is_empty())
            .map(str::to_owned)
    };
    let mut puzzles = Vec::new();
    for collection in root.named("LevelCollection") {
        let author = attribute(collection, "Copyright").map(|author| notes::shortened(&author));
        puzzles.extend(collection.named("Level").map(|level| {
            Puzzle {
                line: level.line,
                rows: level
                    .named("L")
                    .map(|row| (row.line, row.text.trim_end().to_owned()))
                    .collect(),
                title: attribute(level, "Id").unwrap_or_default(),
                author: attribute(level, "Copyright")
                    .or_else(|| author.clone())
                    .unwrap_or_default(),
                ..Puzzle::default()
            }
        }));
    }
    puzzles
}
