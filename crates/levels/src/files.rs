//! From a path to its levels. What a file holds, not its name, says how it is read.

use std::path::{Path, PathBuf};

use crate::classic::{self, Puzzle};
use crate::fault::Faults;
use crate::level::id_of;
use crate::text::Text;
use crate::xml::Element;
use crate::{Fault, Faulty, Level, limits, map};

/// The files of a folder that must hold levels.
const LEVEL_EXTENSIONS: [&str; 5] = ["tmx", "tmj", "xsb", "sok", "slc"];
/// The files of a folder that may be something else, such as a tileset or a note.
const OTHER_EXTENSIONS: [&str; 3] = ["txt", "json", "xml"];

/// Levels in order, each built only when it is reached.
pub type Levels = Box<dyn Iterator<Item = Result<Level, Faulty>> + Send>;

/// The levels of a Tiled map, a classic collection, or a folder and the folders in it.
/// There is always at least one item, and a faulty one does not stop the rest.
pub fn read(path: &Path) -> Levels {
    if !path.is_dir() {
        return read_file(path).unwrap_or_else(|fault| only(Err(Faulty::file(path, fault))));
    }
    let read_listed = |listed: Result<PathBuf, Faulty>| match listed {
        Ok(path) => match read_file(&path) {
            Ok(levels) => levels,
            Err(fault) if fault == no_levels() && has_extension(&path, &OTHER_EXTENSIONS) => {
                Box::new(std::iter::empty())
            }
            Err(fault) => only(Err(Faulty::file(path, fault))),
        },
        Err(faulty) => only(Err(faulty)),
    };
    let mut levels = level_files(path)
        .into_iter()
        .flat_map(read_listed)
        .peekable();
    if levels.peek().is_none() {
        let fault = Fault::new(
            "there is no level in this folder",
            "put Tiled maps or Sokoban collections in it",
        );
        return only(Err(Faulty::file(path, fault)));
    }
    Box::new(levels)
}

/// The level of a file that has just one.
pub fn read_one(path: &Path) -> Result<Level, Faulty> {
    let mut levels = read(path);
    match (levels.next(), levels.next()) {
        (Some(level), None) => level,
        _ => Err(Faulty::file(
            path,
            Fault::new("it holds several levels", "name a single map"),
        )),
    }
}

fn only(level: Result<Level, Faulty>) -> Levels {
    Box::new(std::iter::once(level))
}

fn no_levels() -> Fault {
    Fault::new(
        "there is no level in it",
        "give a Tiled map or a Sokoban collection",
    )
}

fn read_file(path: &Path) -> Result<Levels, Fault> {
    let text = Text::read(path, limits::COLLECTION_BYTES)?.text;
    let start = text.trim_start();
    let is_xml = start.starts_with('<');
    let is_structured =
        is_xml || start.starts_with('{') && start[1..].trim_start().starts_with('"');
    let is_meant_as_map = has_extension(path, &["tmx", "tmj"])
        || has_extension(path, &["json", "xml"]) && text.contains("tilewidth");
    let puzzles = if is_xml && text.contains("<LevelCollection") {
        classic::from_xml(&Element::parse(&text, limits::COLLECTION_LINES)?)
    } else if is_meant_as_map || is_structured && !is_text_collection(path, start) {
        let root = map::parse(&text)?;
        if &*root.name != "map" {
            return Err(no_levels());
        }
        let folder = path.parent().unwrap_or(Path::new(""));
        return Ok(only(placed(map::build(&root, folder), path, None)));
    } else {
        classic::from_text(&text)?
    };
    collection(puzzles, path.to_owned())
}

/// A collection's heading may well start with a bracket.
fn is_text_collection(path: &Path, start: &str) -> bool {
    has_extension(path, &["xsb", "sok", "txt"])
        && !["<?xml", "<map", "{"]
            .iter()
            .any(|mark| start.starts_with(mark))
}

fn collection(puzzles: Vec<Puzzle>, path: PathBuf) -> Result<Levels, Fault> {
    if puzzles.is_empty() {
        return Err(no_levels());
    }
    if puzzles.len() > limits::COLLECTION_LEVELS {
        return Err(Fault::over_limit(
            "levels in a collection",
            limits::COLLECTION_LEVELS,
        ));
    }
    let numbered = puzzles.into_iter().zip(1..);
    Ok(Box::new(numbered.map(move |(puzzle, number)| {
        placed(puzzle.build(), &path, Some(number))
    })))
}

fn placed(
    level: Result<Level, Faults>,
    file: &Path,
    number: Option<usize>,
) -> Result<Level, Faulty> {
    match level {
        Ok(level) => Ok(Level {
            id: id_of(file, number),
            file: file.to_owned(),
            number,
            ..level
        }),
        Err(faults) => Err(Faulty::new(file.to_owned(), number, faults)),
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

/// The files under a folder that may hold levels, in the order of their names. Hidden files are
/// passed over, and so are links to folders, which can loop.
pub(crate) fn level_files(folder: &Path) -> Vec<Result<PathBuf, Faulty>> {
    let listed = folder
        .read_dir()
        .and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = match listed {
        Ok(entries) => entries,
        Err(error) => return vec![Err(Faulty::file(folder, Fault::unreadable(&error)))],
    };
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_cached_key(|entry| {
        (
            natural_order(&entry.file_name().to_string_lossy()),
            entry.file_name(),
        )
    });
    let mut files = Vec::new();
    for entry in entries {
        let path = entry.path();
        let is_special = path.exists() && !path.is_file();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            files.extend(level_files(&path));
        } else if !is_special
            && (has_extension(&path, &LEVEL_EXTENSIONS) || has_extension(&path, &OTHER_EXTENSIONS))
        {
            files.push(Ok(path));
        }
    }
    files
}

/// A key that puts `room 2` before `room 10`.
fn natural_order(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| {
        let width = if run[0].is_ascii_digit() { 20 } else { 0 };
        format!("{:0>width$}", String::from_iter(run))
    })
    .collect()
}
