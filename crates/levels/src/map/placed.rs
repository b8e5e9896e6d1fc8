//! Every piece of a map with its cell, from the bottom layer up, as Tiled shows them.

use flagstone_rules::Turns;
use tiled::{
    ChunkData, Layer, LayerTile, LayerType, Object, ObjectAlignment, ObjectShape, ObjectTile,
    TileLayer, Tileset,
};

use super::piece::{Piece, Pose};
use super::properties::text;
use crate::fault::Faults;
use crate::{Fault, Place};

/// How far off the grid an object may be, in cells.
const OBJECT_SLACK: f64 = 0.05;
/// Layers are often nudged on purpose, to make what is on them look raised.
const LAYER_SLACK: f64 = 0.25;

pub(super) struct Placed {
    pub x: i32,
    pub y: i32,
    pub piece: Piece,
}

/// A distance in cells.
type Shift = [f64; 2];

pub(super) fn pieces(map: &tiled::Map, faults: &mut Faults) -> Vec<Placed> {
    let cell = [map.tile_width, map.tile_height].map(|pixels| f64::from(pixels.max(1)));
    let mut gatherer = Gatherer {
        cell,
        pieces: Vec::new(),
        faults,
    };
    map.layers()
        .for_each(|layer| gatherer.layer(layer, [0.0; 2]));
    gatherer.pieces
}

struct Gatherer<'a> {
    /// In pixels.
    cell: [f64; 2],
    pieces: Vec<Placed>,
    faults: &'a mut Faults,
}

impl Gatherer<'_> {
    fn in_cells(&self, x: f32, y: f32) -> Shift {
        [f64::from(x) / self.cell[0], f64::from(y) / self.cell[1]]
    }

    fn put(&mut self, [x, y]: [i32; 2], piece: Result<Piece, Fault>) {
        let piece = self
            .faults
            .note(piece.map_err(|fault| fault.at(Place::Cell(x, y))));
        self.pieces
            .extend(piece.map(|piece| Placed { x, y, piece }));
    }

    fn layer(&mut self, layer: Layer, outer: Shift) {
        let shift = sum(outer, self.in_cells(layer.offset_x, layer.offset_y));
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|layer| self.layer(layer, shift)),
            LayerType::Objects(objects) => objects
                .objects()
                .for_each(|object| self.object(object, shift)),
            LayerType::Tiles(tiles) => {
                if !is_on_grid(shift, LAYER_SLACK) {
                    let cause = format!("layer {} is offset to between two cells", layer.name);
                    self.faults
                        .push(Fault::new(cause, "set its offset to 0 in its properties"));
                }
                self.tiles(tiles, nearest(shift));
            }
            LayerType::Image(_) => {}
        }
    }

    fn tiles(&mut self, layer: TileLayer, [right, down]: [i32; 2]) {
        for [left, top, width, height] in areas(&layer) {
            for (x, y) in
                (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)))
            {
                if let Some(tile) = layer.get_tile(x, y).filter(|_| !self.faults.is_full()) {
                    self.put([x + right, y + down], tile_piece(tile));
                }
            }
        }
    }

    fn object(&mut self, object: Object, shift: Shift) {
        let anchor = sum(shift, self.in_cells(object.x, object.y));
        let Some(tile) = object.get_tile() else {
            // Other shapes are the maker's notes, unless they claim to be a piece.
            if Piece::is_class(&object.user_type) {
                let cause = format!("this {} is a shape, not a tile", object.user_type);
                let fault = Fault::new(
                    cause,
                    "place it with Insert Tile, or paint it on a tile layer",
                );
                self.put(anchor.map(|cells| cells.floor() as i32), Err(fault));
            }
            return;
        };
        let tileset = tile.get_tileset();
        let natural = self.in_cells(tileset.tile_width as f32, tileset.tile_height as f32);
        let size = match object.shape {
            ObjectShape::Rect { width, height } if width > 0.0 && height > 0.0 => {
                self.in_cells(width, height)
            }
            _ => natural.map(|cells| if cells > 0.0 { cells } else { 1.0 }),
        };
        let corner = sum(anchor, corner_from_anchor(tileset, size, object.rotation));
        let quarters = f64::from(object.rotation) / 90.0;
        let is_stretched = (0..2).any(|axis| size[axis] > natural[axis].max(1.0) + LAYER_SLACK);
        let piece = if !is_on_grid([quarters, 0.0], 0.01) {
            Err(Fault::new(
                "this object is turned by part of a quarter",
                "set its Rotation to 0, 90, 180 or 270",
            ))
        } else if is_stretched {
            Err(Fault::new(
                "this object is stretched over several cells",
                "use Reset Tile Size, and one object a cell",
            ))
        } else if !is_on_grid(corner, OBJECT_SLACK) {
            Err(Fault::new(
                "this object is off the grid",
                "move it with View > Snapping > Snap to Grid on",
            ))
        } else {
            object_piece(
                &object,
                tile,
                Turns::new(quarters.round().rem_euclid(4.0) as u8),
            )
        };
        self.put(nearest(corner), piece);
    }
}

/// The left, top, width and height of each part of a layer that may hold tiles.
fn areas(layer: &TileLayer) -> Vec<[i32; 4]> {
    match layer {
        TileLayer::Finite(layer) => vec![[0, 0, layer.width() as i32, layer.height() as i32]],
        TileLayer::Infinite(layer) => {
            let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
            let mut chunks: Vec<_> = layer
                .chunks()
                .map(|((x, y), _)| [x * width, y * height, width, height])
                .collect();
            chunks.sort_unstable_by_key(|&[x, y, ..]| (y, x));
            chunks
        }
    }
}

/// From an object's anchor to the top left of its cell, which is the cell under the bottom left
/// of its picture. Tiled turns an object around its anchor.
fn corner_from_anchor(tileset: &Tileset, [width, height]: Shift, degrees: f32) -> Shift {
    let (across, down) = match tileset.object_alignment {
        ObjectAlignment::TopLeft => (0.0, 0.0),
        ObjectAlignment::Top => (0.5, 0.0),
        ObjectAlignment::TopRight => (1.0, 0.0),
        ObjectAlignment::Left => (0.0, 0.5),
        ObjectAlignment::Center => (0.5, 0.5),
        ObjectAlignment::Right => (1.0, 0.5),
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => (0.0, 1.0),
        ObjectAlignment::Bottom => (0.5, 1.0),
        ObjectAlignment::BottomRight => (1.0, 1.0),
    };
    let (x, y) = (0.5 - across * width, (1.0 - down) * height - 0.5);
    let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
    [x * cos - y * sin - 0.5, x * sin + y * cos - 0.5]
}

fn tile_piece(placed: LayerTile) -> Result<Piece, Fault> {
    let tile = placed.get_tile().filter(|tile| !tile.user_type.is_empty());
    let tile = tile.ok_or_else(|| no_class(placed.get_tileset(), placed.id()))?;
    let pose = Pose {
        flip_diagonal: placed.flip_d,
        flip_horizontal: placed.flip_h,
        flip_vertical: placed.flip_v,
        turns: Turns::NONE,
    };
    Ok(Piece::parse(&tile.user_type, |name| text(&tile.properties, name))?.posed(pose))
}

fn object_piece(object: &Object, placed: ObjectTile, turns: Turns) -> Result<Piece, Fault> {
    let tile = placed.get_tile();
    let mut classes = [
        Some(&object.user_type),
        tile.as_ref().map(|tile| &tile.user_type),
    ]
    .into_iter()
    .flatten();
    let class = classes
        .find(|class| !class.is_empty())
        .ok_or_else(|| no_class(placed.get_tileset(), placed.id()))?;
    let property = |name: &str| {
        text(&object.properties, name).or_else(|| text(&tile.as_ref()?.properties, name))
    };
    let pose = Pose {
        flip_diagonal: placed.flip_d,
        flip_horizontal: placed.flip_h,
        flip_vertical: placed.flip_v,
        turns,
    };
    Ok(Piece::parse(class, property)?.posed(pose))
}

fn no_class(tileset: &Tileset, id: u32) -> Fault {
    let cause = match tileset.name.as_str() {
        "" => "this tile has no class".to_owned(),
        name => format!("tile {id} of the tileset {name} has no class"),
    };
    Fault::new(cause, "give it one in the tileset, or paint over it")
}

fn sum(a: Shift, b: Shift) -> Shift {
    [a[0] + b[0], a[1] + b[1]]
}

fn nearest(shift: Shift) -> [i32; 2] {
    shift.map(|cells| cells.round() as i32)
}

fn is_on_grid(shift: Shift, slack: f64) -> bool {
    shift
        .iter()
        .all(|cells| (cells - cells.round()).abs() <= slack)
}
