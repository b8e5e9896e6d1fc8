//! Cleaning the parts of a map that name no other file: tiles, properties and numbers.

use std::str::FromStr;

use crate::Fault;
use crate::fault::quoted;
use crate::map::piece;
use crate::xml::Element;

/// Keeps all sums of coordinates far from overflow.
const FARTHEST: f64 = 1e7;

/// With no picture, a tileset is just the tiles that it lists, whatever count it claims.
pub(super) fn tileset(tileset: &Element) -> Result<Element, Fault> {
    let mut clean = Element::new("tileset")
        .with("name", tileset.get("name").map(quoted).unwrap_or_default())
        .with(
            "objectalignment",
            tileset.get("objectalignment").unwrap_or("unspecified"),
        )
        .with("tilecount", 0)
        .with("columns", 0);
    for name in ["tilewidth", "tileheight"] {
        clean = clean.with(name, required::<u32>(tileset, name).unwrap_or(0));
    }
    for tile in tileset.named("tile") {
        clean
            .children
            .push(classed(tile).with("id", required::<u32>(tile, "id")?));
    }
    Ok(clean)
}

/// A tile or object with only its class and the properties that a piece can have. They are cut
/// short because a template's are copied into each of its objects.
pub(super) fn classed(element: &Element) -> Element {
    const LONGEST: usize = 64;
    let mut clean = Element::new(&element.name);
    let mut classes = ["type", "class"]
        .into_iter()
        .filter_map(|name| element.get(name));
    if let Some(class) = classes.find(|class| !class.trim().is_empty()) {
        clean = clean.with(
            "type",
            class.trim().chars().take(LONGEST).collect::<String>(),
        );
    }
    clean.holding([properties(
        element,
        |name| piece::PROPERTIES.contains(&name),
        LONGEST,
    )])
}

/// Every property as a string with a lower-case name, whatever type Tiled gave it.
pub(super) fn properties(owner: &Element, wanted: fn(&str) -> bool, longest: usize) -> Element {
    let all = owner
        .named("properties")
        .flat_map(|list| list.named("property"));
    Element::new("properties").holding(all.filter_map(|property| {
        let name = property.get("name")?.trim().to_lowercase();
        let value: String = property
            .get("value")
            .unwrap_or(&property.text)
            .trim()
            .chars()
            .take(longest)
            .collect();
        wanted(&name).then(|| {
            Element::new("property")
                .with("name", name)
                .with("value", value)
        })
    }))
}

pub(super) fn required<T: FromStr>(element: &Element, name: &str) -> Result<T, Fault> {
    let cause = match element.get(name).map(|text| (text, text.trim().parse())) {
        Some((_, Ok(number))) => return Ok(number),
        Some((text, Err(_))) => format!(
            "the `{name}` of a {} cannot be {}",
            element.name,
            quoted(text)
        ),
        None => format!("a {} has no `{name}`", element.name),
    };
    Err(Fault::damaged(cause).at(element.place()))
}

pub(super) fn copy_numbers(
    from: &Element,
    mut to: Element,
    names: &[&str],
) -> Result<Element, Fault> {
    for name in names.iter().filter(|name| from.get(name).is_some()) {
        let number: f64 = required(from, name)?;
        if !(-FARTHEST..=FARTHEST).contains(&number) {
            return Err(
                Fault::damaged(format!("the `{name}` of a {} is out of range", from.name))
                    .at(from.place()),
            );
        }
        to = to.with(name, number);
    }
    Ok(to)
}
