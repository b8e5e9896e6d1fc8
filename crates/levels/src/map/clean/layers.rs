//! Cleaning groups, tile layers and objects.

use std::path::Path;

use super::Cleaner;
use super::elements::{classed, copy_numbers, required};
use crate::fault::quoted;
use crate::map::tile_data;
use crate::xml::Element;
use crate::{Fault, limits};

/// The `tiled` crate keeps an infinite map in squares of this many cells a side.
const CHUNK: usize = 16;

impl Cleaner<'_> {
    pub(super) fn layers(
        &mut self,
        parent: &Element,
        folder: &Path,
        infinite: bool,
    ) -> Result<Vec<Element>, Fault> {
        let mut layers = Vec::new();
        for layer in &parent.children {
            let name = quoted(layer.get("name").unwrap_or(""));
            let clean = Element::new(&layer.name).with("name", &name);
            let clean = match &*layer.name {
                "group" => clean.holding(self.layers(layer, folder, infinite)?),
                "objectgroup" => {
                    let objects = layer
                        .named("object")
                        .map(|object| self.object(object, folder));
                    clean.holding(objects.collect::<Result<Vec<_>, _>>()?)
                }
                "layer" => match self.tile_layer(layer, clean, infinite) {
                    Ok(clean) => clean,
                    Err(fault) => {
                        let cause = format!("layer {name}: {}", fault.cause);
                        let fault = Fault::new(cause, fault.fix).at(layer.place());
                        if self.cells > limits::MAP_CELLS {
                            return Err(fault);
                        }
                        self.faults.push(fault);
                        continue;
                    }
                },
                _ => continue,
            };
            layers.push(copy_numbers(layer, clean, &["offsetx", "offsety"])?);
        }
        Ok(layers)
    }

    fn tile_layer(
        &mut self,
        layer: &Element,
        clean: Element,
        infinite: bool,
    ) -> Result<Element, Fault> {
        let data = layer
            .named("data")
            .next()
            .ok_or_else(|| Fault::damaged("it has no data"))?;
        let mut csv = Element::new("data").with("encoding", "csv");
        if !infinite {
            let (width, height) = (required(layer, "width")?, required(layer, "height")?);
            csv.text = self.csv(data, data, width, height)?;
            return Ok(clean
                .with("width", width)
                .with("height", height)
                .holding([csv]));
        }
        if !data.text.trim().is_empty() || data.named("tile").next().is_some() {
            return Err(Fault::damaged(
                "the map is infinite, but this data is not in chunks",
            ));
        }
        for chunk in data.named("chunk") {
            let (width, height) = (required(chunk, "width")?, required(chunk, "height")?);
            let mut clean = Element::new("chunk")
                .with("width", width)
                .with("height", height);
            clean.text = self.csv(data, chunk, width, height)?;
            csv.children.push(copy_numbers(chunk, clean, &["x", "y"])?);
        }
        Ok(clean.with("width", 0).with("height", 0).holding([csv]))
    }

    fn csv(
        &mut self,
        data: &Element,
        holder: &Element,
        width: u32,
        height: u32,
    ) -> Result<String, Fault> {
        let (width, height) = (width as usize, height as usize);
        if width == 0 || height == 0 {
            return Err(Fault::damaged("it has no cells"));
        }
        let padded = width
            .next_multiple_of(CHUNK)
            .saturating_mul(height.next_multiple_of(CHUNK));
        self.cells = self.cells.saturating_add(padded);
        if self.cells > limits::MAP_CELLS {
            let cause = Fault::over_limit("cells in all layers", limits::MAP_CELLS).cause;
            return Err(Fault::new(
                cause,
                "a level is at most 32 by 32: use Map > Resize Map",
            ));
        }
        let numbers = tile_data::decode(data, holder, width * height)?;
        Ok(numbers.iter().fold(String::new(), |csv, number| {
            let comma = if csv.is_empty() { "" } else { "," };
            csv + comma + &number.to_string()
        }))
    }

    pub(super) fn object(&mut self, object: &Element, folder: &Path) -> Result<Element, Fault> {
        let mut clean = classed(object);
        if object.get("gid").is_some() {
            clean = clean.with(
                "gid",
                required::<u32>(object, "gid")? & !tile_data::HEXAGONAL_TURN,
            );
        }
        if let Some(template) = object.get("template") {
            clean = clean.with("template", self.link("template", folder, template)?);
        }
        copy_numbers(object, clean, &["x", "y", "width", "height", "rotation"])
    }
}
