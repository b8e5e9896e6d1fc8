//! Properties, which reach us as strings whatever type Tiled gave them.

use flagstone_pack::Theme;
use tiled::PropertyValue;

use crate::fault::{Faults, quoted};
use crate::{Fault, Level};

/// Takes the map's own properties into the level.
pub(super) fn read(properties: &tiled::Properties, level: &mut Level, faults: &mut Faults) {
    for (name, value) in level.properties.texts() {
        *value = text(properties, name).unwrap_or("").to_owned();
    }
    let mut is_set = |name| {
        faults
            .note(flag(name, text(properties, name)))
            .unwrap_or(false)
    };
    level.look.dark = is_set("dark");
    level.properties.teaches = is_set("teaches");
    let named = text(properties, "theme").and_then(|name| faults.note(theme(name)));
    level.properties.has_theme = named.is_some();
    level.look.theme = named.unwrap_or_default();
}

/// An empty property counts as none.
pub(super) fn text<'a>(properties: &'a tiled::Properties, name: &str) -> Option<&'a str> {
    match properties.get(name)? {
        PropertyValue::StringValue(text) if !text.is_empty() => Some(text),
        _ => None,
    }
}

pub(super) fn flag(name: &str, text: Option<&str>) -> Result<bool, Fault> {
    match text.unwrap_or("false").to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        other => Err(Fault::new(
            format!("`{name}` cannot be {}", quoted(other)),
            "make it true or false",
        )),
    }
}

pub(crate) fn theme(name: &str) -> Result<Theme, Fault> {
    Theme::ALL
        .into_iter()
        .find(|theme| theme.name().eq_ignore_ascii_case(name))
        .ok_or_else(|| {
            let names = Theme::ALL.map(Theme::name).join(", ");
            Fault::new(
                format!("there is no theme {}", quoted(name)),
                format!("use one of {names}"),
            )
        })
}
