//! Levels as Tiled maps, painted with the project's tileset.

use std::path::Path;
use std::sync::LazyLock;

use flagstone_rules::{Dir, Pos, Turns};

use super::piece::{Piece, Pose};
use crate::text::write_atomically;
use crate::xml::Element;
use crate::{Fault, Faulty, Level, limits};

const TILESET_FILE: &str = "tileset.tsx";
const TILESET_SOURCE: &str = include_str!("../../../../levels/tileset.tsx");
const PICTURE_FILE: &str = "flagstone-tileset.png";
const PICTURE: &[u8] = include_bytes!("../../../../levels/tileset.png");
/// The flags in a tile number for each clockwise quarter turn.
const TURN_FLAGS: [u32; 4] = [0, 0xa000_0000, 0xc000_0000, 0x6000_0000];

static TILESET: LazyLock<Element> = LazyLock::new(|| {
    Element::parse(TILESET_SOURCE, limits::MAP_ELEMENTS).expect("the project's tileset is XML")
});

/// Each piece that the tileset can paint and its tile number, unturned tiles first.
static TILES: LazyLock<Vec<(Piece, u32)>> = LazyLock::new(|| {
    let turned = |turns: Turns| {
        TILESET.named("tile").filter_map(move |tile| {
            let properties = || tile.named("properties").flat_map(|list| &list.children);
            let property = |name: &str| {
                properties()
                    .find(|one| one.get("name") == Some(name))?
                    .get("value")
            };
            let piece = Piece::parse(tile.get("type")?, property).ok()?;
            let number = tile.get("id")?.parse::<u32>().ok()? + 1;
            Some((
                piece.posed(Pose {
                    turns,
                    ..Pose::default()
                }),
                number | TURN_FLAGS[usize::from(turns.quarters())],
            ))
        })
    };
    Turns::ALL.into_iter().flat_map(turned).collect()
});

/// How a written map finds its tileset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TilesetLink {
    /// The project's, at this path from the map.
    External(String),
    /// A copy inside the map, which then means the same wherever it is moved.
    Embedded,
}

/// Writes a level as a map, replacing any file there. Within a Tiled project the map uses that
/// project's tileset; elsewhere it carries its own, and the picture is put beside it.
pub fn write_map(level: &Level, path: &Path) -> Result<(), Faulty> {
    let write = |path: &Path, bytes| {
        write_atomically(path, bytes).map_err(|error| Faulty::file(path, Fault::unwritable(&error)))
    };
    let link = project_tileset(path).map_or(TilesetLink::Embedded, TilesetLink::External);
    let map = to_tmx(level, &link);
    write(path, map.as_bytes())?;
    let picture = path.with_file_name(PICTURE_FILE);
    if link == TilesetLink::Embedded && path.is_file() && !picture.exists() {
        write(&picture, PICTURE)?;
    }
    Ok(())
}

fn project_tileset(map: &Path) -> Option<String> {
    let folder = std::path::absolute(map)
        .ok()?
        .parent()?
        .canonicalize()
        .ok()?;
    let is_ours = |folder: &Path| {
        let path = folder.join(TILESET_FILE);
        path.is_file()
            && std::fs::read_to_string(path)
                .is_ok_and(|text| text.lines().eq(TILESET_SOURCE.lines()))
    };
    let depth = folder.ancestors().position(is_ours)?;
    Some("../".repeat(depth) + TILESET_FILE)
}

/// The text of a .tmx file that reads back as this level.
pub fn to_tmx(level: &Level, link: &TilesetLink) -> String {
    let layers = layers(level);
    let tile_size = TILESET.get("tilewidth").unwrap_or_default();
    Element::new("map")
        .with("version", "1.8")
        .with("orientation", "orthogonal")
        .with("renderorder", "right-down")
        .with("width", level.board.width())
        .with("height", level.board.height())
        .with("tilewidth", tile_size)
        .with("tileheight", tile_size)
        .with("infinite", 0)
        .with("nextlayerid", layers.len() + 1)
        .with("nextobjectid", 1)
        .holding([properties(level), tileset(link)])
        .holding(layers)
        .to_string()
}

fn tileset(link: &TilesetLink) -> Element {
    let mut tileset = Element::new("tileset").with("firstgid", 1);
    if let TilesetLink::External(source) = link {
        return tileset.with("source", source);
    }
    tileset.attributes.extend(
        TILESET
            .attributes
            .iter()
            .filter(|(name, _)| !name.ends_with("version"))
            .cloned(),
    );
    tileset.children = TILESET.children.clone();
    let attributes = tileset
        .children
        .iter_mut()
        .flat_map(|child| &mut child.attributes);
    attributes
        .filter(|(name, _)| &**name == "source")
        .for_each(|(_, source)| *source = PICTURE_FILE.into());
    tileset
}

fn properties(level: &Level) -> Element {
    let named = |name: &str| Element::new("property").with("name", name);
    let mut all = Vec::new();
    for (name, text) in level.properties.clone().texts() {
        // These three are there even when empty, to be filled in.
        if !text.is_empty() || ["title", "author", "hint"].contains(&name) {
            all.push(named(name).with("value", text));
        }
    }
    for (name, is_set) in [
        ("dark", level.look.dark),
        ("teaches", level.properties.teaches),
    ] {
        all.extend(is_set.then(|| named(name).with("type", "bool").with("value", true)));
    }
    if level.properties.has_theme || level.look.theme != Default::default() {
        all.push(named("theme").with("value", level.look.theme.name()));
    }
    all.sort_by(|a, b| a.get("name").cmp(&b.get("name")));
    Element::new("properties").holding(all)
}

fn layers(level: &Level) -> Vec<Element> {
    let Level { board, look, .. } = level;
    let mut layers = Vec::new();
    let mut paint = |name: &str, is_kept_empty: bool, piece_at: &dyn Fn(Pos) -> Option<Piece>| {
        let numbers: Vec<u32> = board
            .positions()
            .map(|pos| piece_at(pos).map_or(0, tile_number))
            .collect();
        if is_kept_empty || numbers.iter().any(|&number| number != 0) {
            let layer = Element::new("layer")
                .with("id", layers.len() + 1)
                .with("name", name);
            let layer = layer
                .with("width", board.width())
                .with("height", board.height());
            layers.push(layer.holding([csv(&numbers, board.width())]));
        }
    };
    paint("ground", true, &|pos| {
        Some(Piece::Ground(board.cell(pos).ground()))
    });
    paint("patterns", false, &|pos| {
        look.patterns.contains(pos).then_some(Piece::Pattern)
    });
    paint("decor", true, &|pos| {
        look.decor.contains(pos).then_some(Piece::Decor)
    });
    paint("fixtures", true, &|pos| {
        board.cell(pos).fixture().map(Piece::Fixture)
    });
    for nth in 0..Dir::ALL.len() {
        let name = if nth == 0 {
            "seams".to_owned()
        } else {
            format!("seams {}", nth + 1)
        };
        paint(&name, nth == 0, &|pos| seam_ends(level, pos).nth(nth));
    }
    paint("bodies", true, &|pos| {
        board.cell(pos).body().map(Piece::Body)
    });
    layers
}

fn seam_ends(level: &Level, pos: Pos) -> impl Iterator<Item = Piece> {
    level
        .board
        .seams()
        .iter()
        .enumerate()
        .flat_map(move |(pair, ends)| {
            let here = ends
                .iter()
                .flatten()
                .filter(move |end| end.pos() == Some(pos));
            here.map(move |end| Piece::Seam {
                pair,
                side: end.side,
                arrival: end.arrival,
            })
        })
}

/// 0, which is no tile, only for a cable without arms.
fn tile_number(piece: Piece) -> u32 {
    TILES
        .iter()
        .find(|(painted, _)| *painted == piece)
        .map_or(0, |&(_, number)| number)
}

fn csv(numbers: &[u32], width: usize) -> Element {
    let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let rows: Vec<String> = numbers.chunks(width.max(1)).map(row).collect();
    let mut data = Element::new("data").with("encoding", "csv");
    data.text = format!("\n{}\n", rows.join(",\n"));
    data
}
