//! Recording a solution in a map, leaving every other byte as its maker saved it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use serde_json::value::RawValue;

use crate::text::{Text, write_atomically};
use crate::xml::Element;
use crate::{Fault, Faulty, limits, parse_moves};

/// Some bytes of the source, and what to put in their place.
type Edit = (Range<usize>, String);
type JsonObject<'a> = BTreeMap<String, &'a RawValue>;

/// Sets the `solution` property of the Tiled map at `path`, XML or JSON, to `moves`.
pub fn record_solution(path: &Path, moves: &str) -> Result<(), Faulty> {
    record(path, moves).map_err(|fault| Faulty::file(path, fault))
}

fn record(path: &Path, moves: &str) -> Result<(), Fault> {
    parse_moves(moves).map_err(|error| Fault::new(error.to_string(), "record only moves"))?;
    let moves: String = moves.split_whitespace().collect();
    let mut file = Text::read(path, limits::MAP_BYTES)?;
    let edit = match file.text.trim_start().chars().next() {
        Some('{') => in_json(&file.text, &moves),
        Some('<') => in_xml(
            &file.text,
            &Element::parse(&file.text, limits::MAP_ELEMENTS)?,
            &moves,
        ),
        _ => None,
    };
    let (range, text) = edit.ok_or_else(|| {
        Fault::new(
            "a solution can be recorded only in a Tiled map",
            "make one with `flagstone convert`",
        )
    })?;
    if file.text[range.clone()] == text {
        return Ok(());
    }
    file.text.replace_range(range, &text);
    write_atomically(path, &file.encode()?).map_err(|error| Fault::unwritable(&error))
}

fn is_solution(name: &str) -> bool {
    name.trim().eq_ignore_ascii_case("solution")
}

/// The line break and indent before an offset, or nothing if the file is all on one line there.
fn indent_before(source: &str, offset: usize) -> &str {
    let space = &source[source[..offset].trim_end().len()..offset];
    space
        .rfind("\r\n")
        .or(space.rfind('\n'))
        .map_or("", |start| &space[start..])
}

fn in_xml(source: &str, map: &Element, moves: &str) -> Option<Edit> {
    let first = map.children.first().filter(|_| &*map.name == "map")?;
    let property = format!(r#"<property name="solution" value="{moves}"/>"#);
    let list_at = |offset| {
        let indent = indent_before(source, offset);
        let deeper = if indent.is_empty() { "" } else { " " };
        format!("<properties>{indent}{deeper}{property}{indent}</properties>")
    };
    let properties: Vec<_> = map
        .named("properties")
        .flat_map(|list| list.named("property"))
        .collect();
    let name = |property: &Element| property.get("name").unwrap_or("").to_owned();
    if let Some(old) = properties.iter().rfind(|old| is_solution(&name(old))) {
        return Some((old.span.clone(), property));
    }
    // Tiled keeps properties in order of name.
    if let Some(next) = properties
        .iter()
        .find(|next| name(next).as_str() > "solution")
    {
        let start = next.span.start;
        return Some((
            start..start,
            format!("{property}{}", indent_before(source, start)),
        ));
    }
    let start = first.span.start;
    Some(match (properties.last(), map.named("properties").next()) {
        (Some(last), _) => (
            last.span.end..last.span.end,
            format!("{}{property}", indent_before(source, last.span.start)),
        ),
        (None, Some(empty)) => (empty.span.clone(), list_at(empty.span.start)),
        (None, None) => (start..start, list_at(start) + indent_before(source, start)),
    })
}

fn in_json(source: &str, moves: &str) -> Option<Edit> {
    let span = |value: &RawValue| {
        let start = value.get().as_ptr().addr() - source.as_ptr().addr();
        start..start + value.get().len()
    };
    let prepend = |bracket: usize, item: String| {
        let rest = source[bracket + 1..].trim_start();
        let comma = if rest.starts_with([']', '}']) {
            ""
        } else {
            ","
        };
        let indent = indent_before(source, source.len() - rest.len());
        (bracket + 1..bracket + 1, format!("{indent}{item}{comma}"))
    };
    let value = format!("\"{moves}\"");
    let property = format!(r#"{{"name":"solution", "type":"string", "value":{value}}}"#);
    let map: JsonObject = serde_json::from_str(source).ok()?;
    map.get("layers")?;
    let Some(properties) = map.get("properties") else {
        return Some(prepend(
            source.find('{')?,
            format!(r#""properties":[{property}]"#),
        ));
    };
    if let Ok(keyed) = serde_json::from_str::<JsonObject>(properties.get()) {
        return Some(match keyed.iter().rfind(|(name, _)| is_solution(name)) {
            Some((_, old)) => (span(old), value),
            None => prepend(span(properties).start, format!(r#""solution":{value}"#)),
        });
    }
    let listed: Vec<JsonObject> = serde_json::from_str(properties.get()).ok()?;
    let named = |item: &&JsonObject| {
        item.get("name")
            .is_some_and(|name| is_solution(name.get().trim_matches('"')))
    };
    Some(match listed.iter().rfind(named) {
        Some(old) => (span(old.get("value")?), value),
        None => prepend(span(properties).start, property),
    })
}
