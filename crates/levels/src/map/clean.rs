//! Rewrites a map, its tilesets and its templates as the plain XML that the `tiled` crate reads
//! rightly.
//!
//! Given files as they are, that crate rejects JSON, old tile data and empty colours, drops the
//! layers after `<tileset></tileset>`, panics on short layers and trusts every size. So only what
//! a level depends on is passed on to it, checked and within the limits, and it never touches the
//! disk.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::{json, piece, tile_data};
use crate::fault::{Faults, quoted};
use crate::text::Text;
use crate::xml::Element;
use crate::{Fault, limits};

/// The `tiled` crate keeps an infinite map in squares of this many cells a side.
const CHUNK: usize = 16;
/// Keeps all sums of coordinates far from overflow.
const FARTHEST: f64 = 1e7;

/// Reads one of a map's files, XML or JSON.
pub(crate) fn parse(source: &str) -> Result<Element, Fault> {
    if source.len() > limits::MAP_BYTES {
        Err(Fault::over_limit("bytes in a map", limits::MAP_BYTES))
    } else if source.trim().is_empty() {
        Err(Fault::damaged("the file is empty"))
    } else if !source.trim_start().starts_with('<') && source.contains('{') {
        json::parse(source)
    } else {
        Element::parse(source, limits::MAP_ELEMENTS)
    }
}

/// The map, and the other files that it was read from. A layer that cannot be read is left out,
/// with its fault noted.
pub(super) fn load(
    root: &Element,
    folder: &Path,
    faults: &mut Faults,
) -> Result<(tiled::Map, Vec<PathBuf>), Fault> {
    let mut cleaner = Cleaner {
        faults,
        files: Vec::new(),
        clean: HashMap::new(),
        bytes: 0,
        cells: 0,
    };
    let map = cleaner.map(root, folder)?;
    let Cleaner {
        files, mut clean, ..
    } = cleaner;
    let files = files.into_iter().map(|(_, path)| path).collect();
    clean.insert("map".into(), map.to_string());
    let read = |path: &Path| {
        clean
            .get(path)
            .cloned()
            .map(Cursor::new)
            .ok_or(std::fmt::Error)
    };
    let map = tiled::Loader::with_reader(read).load_tmx_map("map");
    Ok((
        map.map_err(|error| Fault::damaged(error.to_string()))?,
        files,
    ))
}

struct Cleaner<'a> {
    faults: &'a mut Faults,
    /// Every file named so far, and as what. Its index here is its name in `clean`.
    files: Vec<(&'static str, PathBuf)>,
    clean: HashMap<PathBuf, String>,
    bytes: usize,
    cells: usize,
}

impl Cleaner<'_> {
    fn map(&mut self, map: &Element, folder: &Path) -> Result<Element, Fault> {
        let orientation = map.get("orientation").unwrap_or("orthogonal");
        if orientation != "orthogonal" {
            let fix = "set Orientation to Orthogonal in Map > Map Properties";
            self.faults.push(Fault::new(
                format!("the map is {}, not orthogonal", quoted(orientation)),
                fix,
            ));
        }
        let infinite = matches!(map.get("infinite"), Some("1" | "true"));
        let mut clean = Element::new("map")
            .with("version", "1.10")
            .with("orientation", "orthogonal")
            .with("infinite", u8::from(infinite));
        for name in ["width", "height", "tilewidth", "tileheight"] {
            clean = clean.with(name, required::<u32>(map, name)?);
        }
        Ok(clean
            .holding([properties(map, |_| true, usize::MAX)])
            .holding(self.tilesets(map, folder)?)
            .holding(self.layers(map, folder, infinite)?))
    }

    /// In rising order after an empty one, which catches the tile numbers that no other has.
    fn tilesets(&mut self, owner: &Element, folder: &Path) -> Result<Vec<Element>, Fault> {
        let mut tilesets = vec![(1, tileset(&Element::new("tileset"))?)];
        for (index, element) in owner.named("tileset").enumerate() {
            if index == limits::MAP_FILES {
                return Err(Fault::over_limit("tilesets", limits::MAP_FILES));
            }
            let clean = match element.get("source") {
                Some(source) => {
                    Element::new("tileset").with("source", self.link("tileset", folder, source)?)
                }
                None => tileset(element)?,
            };
            tilesets.push((required::<u32>(element, "firstgid")?, clean));
        }
        tilesets.sort_by_key(|(first, _)| *first);
        Ok(tilesets
            .into_iter()
            .map(|(first, tileset)| tileset.with("firstgid", first))
            .collect())
    }

    /// Cleans a tileset's or template's file, once, and gives its name among the clean files.
    fn link(&mut self, kind: &'static str, folder: &Path, source: &str) -> Result<usize, Fault> {
        let path = folder.join(source.replace('\\', "/"));
        let file = (kind, path.clone());
        if let Some(known) = self.files.iter().position(|known| *known == file) {
            return Ok(known);
        }
        let name = self.files.len();
        if name == limits::MAP_FILES {
            return Err(Fault::over_limit(
                "tilesets and templates",
                limits::MAP_FILES,
            ));
        }
        self.files.push(file);
        let clean = self.linked_file(kind, &path).map_err(|fault| {
            let line = if let crate::Place::Line(line) = fault.place {
                format!(", line {line}")
            } else {
                String::new()
            };
            Fault::new(
                format!("{kind} {}{line}: {}", path.display(), fault.cause),
                fault.fix,
            )
        })?;
        self.clean
            .insert(name.to_string().into(), clean.to_string());
        Ok(name)
    }

    fn linked_file(&mut self, kind: &str, path: &Path) -> Result<Element, Fault> {
        let fix = "put it there, or open the map in Tiled and locate it";
        let metadata = path
            .metadata()
            .map_err(|error| Fault::new(Fault::unreadable(&error).cause, fix))?;
        if !metadata.is_file() {
            return Err(Fault::new("it is not a file", fix));
        }
        let text = Text::read(path, limits::MAP_BYTES)?.text;
        self.bytes += text.len();
        if self.bytes > limits::MAP_BYTES {
            return Err(Fault::over_limit(
                "bytes in tilesets and templates",
                limits::MAP_BYTES,
            ));
        }
        let root = parse(&text)?;
        match kind {
            _ if &*root.name != kind => Err(Fault::new(format!("it is not a {kind}"), fix)),
            "tileset" => tileset(&root),
            _ => self.template(&root, path.parent().unwrap_or(Path::new(""))),
        }
    }

    fn template(&mut self, template: &Element, folder: &Path) -> Result<Element, Fault> {
        let object = template
            .named("object")
            .next()
            .ok_or_else(|| Fault::damaged("it has no object"))?;
        if object.get("template").is_some() {
            return Err(Fault::new(
                "its object names a template in turn",
                "detach that object in Tiled",
            ));
        }
        if template
            .named("tileset")
            .any(|tileset| tileset.get("firstgid") != Some("1"))
        {
            return Err(Fault::damaged("its tileset does not start at tile 1"));
        }
        Ok(Element::new("template")
            .holding(self.tilesets(template, folder)?)
            .holding([self.object(object, folder)?]))
    }

    fn layers(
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

    fn object(&mut self, object: &Element, folder: &Path) -> Result<Element, Fault> {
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

/// With no picture, a tileset is just the tiles that it lists, whatever count it claims.
fn tileset(tileset: &Element) -> Result<Element, Fault> {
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
fn classed(element: &Element) -> Element {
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
fn properties(owner: &Element, wanted: fn(&str) -> bool, longest: usize) -> Element {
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

fn required<T: FromStr>(element: &Element, name: &str) -> Result<T, Fault> {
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

fn copy_numbers(from: &Element, mut to: Element, names: &[&str]) -> Result<Element, Fault> {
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
