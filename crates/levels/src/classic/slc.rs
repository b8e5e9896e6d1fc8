//! The XML form of a collection.

use super::words::{add_line, shortened};
use super::{Puzzle, too_many_levels};
use crate::xml::Element;
use crate::{Collection, Fault, limits};

/// An .slc collection.
pub(crate) fn from_xml(mut root: Element) -> Result<(Collection, Vec<Puzzle>), Fault> {
    let mut collection = Collection {
        name: root.named("Title").next().map_or("", text).to_owned(),
        ..Collection::default()
    };
    for name in ["Description", "Email", "Url"] {
        for element in root.named(name) {
            add_line(&mut collection.comment, text(element));
        }
    }
    let mut puzzles = Vec::new();
    add_levels(&mut root, "", &mut puzzles)?;
    Ok((collection, puzzles))
}

fn text(element: &Element) -> &str {
    element.text.trim()
}

fn attribute<'a>(element: &'a Element, name: &str) -> Option<&'a str> {
    element.get(name).map(str::trim).filter(|it| !it.is_empty())
}

/// Takes every level at any depth, so that none is skipped for being out of place.
fn add_levels(element: &mut Element, author: &str, puzzles: &mut Vec<Puzzle>) -> Result<(), Fault> {
    let author = attribute(element, "Copyright").map_or_else(|| author.to_owned(), shortened);
    for mut child in std::mem::take(&mut element.children) {
        if !child.name.eq_ignore_ascii_case("Level") {
            add_levels(&mut child, &author, puzzles)?;
        } else if puzzles.len() < limits::COLLECTION_LEVELS {
            puzzles.push(puzzle(&child, &author));
        } else {
            return Err(too_many_levels());
        }
    }
    Ok(())
}

fn puzzle(level: &Element, collections_author: &str) -> Puzzle {
    let mut puzzle = Puzzle {
        line: level.line,
        title: attribute(level, "Id").unwrap_or("").to_owned(),
        author: attribute(level, "Copyright")
            .unwrap_or(collections_author)
            .to_owned(),
        ..Puzzle::default()
    };
    for child in &level.children {
        match &*child.name {
            "L" | "l" => puzzle.rows.push((child.line, child.text.trim_end().into())),
            "Comment" | "Description" => add_line(&mut puzzle.comment, text(child)),
            "Hint" => add_line(&mut puzzle.hint, text(child)),
            _ => {}
        }
    }
    puzzle
}
