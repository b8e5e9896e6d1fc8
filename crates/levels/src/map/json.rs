//! Tiled's JSON maps, tilesets and templates, as the XML that means the same.

use serde_json::{Map, Value};

use crate::xml::Element;
use crate::{Fault, Place, limits};

type Object = Map<String, Value>;

/// Reads a JSON file into the tree that its XML form would give.
pub(crate) fn parse(source: &str) -> Result<Element, Fault> {
    if source.bytes().filter(|byte| b"{[:".contains(byte)).count() > limits::MAP_ELEMENTS {
        return Err(Fault::over_limit("elements", limits::MAP_ELEMENTS));
    }
    let root: Object = serde_json::from_str(source).map_err(|error| {
        Fault::damaged(format!("this is not well-formed JSON: {error}"))
            .at(Place::Line(error.line()))
    })?;
    let name = match root.get("type").and_then(Value::as_str) {
        _ if root.contains_key("layers") => "map",
        Some(name) => name,
        None if root.contains_key("tilewidth") => "tileset",
        None => "object",
    };
    Ok(convert(name, &root))
}

fn convert(name: &str, object: &Object) -> Element {
    let mut element = Element::new(name);
    for (key, value) in object {
        match (key.as_str(), value) {
            ("data" | "chunks", _) if name == "layer" => {}
            ("data", _) => element.text = tile_data(value),
            ("properties", _) => element.children.push(properties(value)),
            ("infinite", Value::Bool(on)) => element = element.with(key, u8::from(*on)),
            ("tileset" | "object", Value::Object(child)) => {
                element.children.push(convert(key, child))
            }
            (_, Value::Array(items)) => {
                let objects = items.iter().filter_map(Value::as_object);
                element
                    .children
                    .extend(objects.map(|item| convert(child_name(key, item), item)));
            }
            _ => element
                .attributes
                .extend(scalar(value).map(|text| (key.as_str().into(), text.into()))),
        }
    }
    if name == "layer" {
        element.children.push(data(object));
    }
    element
}

/// A layer goes by what it holds, so that a slip in its `type` cannot hide it.
fn child_name<'a>(list: &'a str, item: &Object) -> &'a str {
    match list {
        "layers" if item.contains_key("layers") => "group",
        "layers" if item.contains_key("objects") => "objectgroup",
        "layers" if item.contains_key("image") => "imagelayer",
        _ => list.strip_suffix('s').unwrap_or(list),
    }
}

fn data(layer: &Object) -> Element {
    let text = |key| layer.get(key).and_then(Value::as_str);
    let chunks = layer
        .get("chunks")
        .and_then(Value::as_array)
        .into_iter()
        .flatten();
    let mut data = Element::new("data")
        .with("encoding", text("encoding").unwrap_or("csv"))
        .with("compression", text("compression").unwrap_or(""))
        .holding(
            chunks
                .filter_map(Value::as_object)
                .map(|chunk| convert("chunk", chunk)),
        );
    data.text = layer.get("data").map(tile_data).unwrap_or_default();
    data
}

fn tile_data(value: &Value) -> String {
    match value {
        Value::String(base64) => base64.clone(),
        Value::Array(numbers) => numbers
            .iter()
            .map(|number| scalar(number).unwrap_or_else(|| "null".into()) + ",")
            .collect(),
        other => other.to_string(),
    }
}

/// Tiled 1.2 and later write a list of properties; earlier ones wrote an object.
fn properties(value: &Value) -> Element {
    let property = |name: &str, value: &Value| {
        Element::new("property")
            .with("name", name)
            .with("value", scalar(value).unwrap_or_default())
    };
    let listed = value.as_array().into_iter().flatten();
    let keyed = value.as_object().into_iter().flatten();
    Element::new("properties")
        .holding(listed.filter_map(|item| Some(property(item["name"].as_str()?, &item["value"]))))
        .holding(keyed.map(|(name, value)| property(name, value)))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        // Scripts write whole numbers as `5.0`, which this prints as `5`.
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}
