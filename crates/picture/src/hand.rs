//! The carried slab, shown beside the room.

use std::ops::Range;

use flagstone_rules::{EndPlace, Offset, Room, Slab};
use flagstone_scene::{self as scene, Edges, Light};
use flagstone_stage::Effect;

use crate::room::{Extent, Painter};

/// The cells that these slabs cover with their handles together, and a margin.
/// `None` without any slab.
pub fn extent<'a>(slabs: impl IntoIterator<Item = &'a Slab>) -> Option<Extent> {
    let tiles = slabs.into_iter().flat_map(Slab::tiles);
    let (xs, ys): (Vec<_>, Vec<_>) = tiles.map(|tile| cell_of(tile.offset)).unzip();
    let span =
        |at: Vec<i32>| -> Option<Range<i32>> { Some(at.iter().min()? - 1..at.iter().max()? + 2) };
    Some(Extent {
        columns: span(xs)?,
        rows: span(ys)?,
    })
}

fn cell_of(offset: Offset) -> (i32, i32) {
    (offset.x.into(), offset.y.into())
}

impl Painter {
    /// The slab in hand, if any, with its handle marked on cell 0,0.
    pub fn hand(&mut self, room: &Room, edges: &Edges) {
        let Some(slab) = room.board().hand() else {
            return;
        };
        let has_tile = |cell| slab.tiles().iter().any(|tile| cell_of(tile.offset) == cell);
        for tile in slab.tiles() {
            let (x, y) = cell_of(tile.offset);
            let stone = scene::slab_tile(slab.stone(), |dx, dy| has_tile((x + dx, y + dy)));
            self.cell(stone, x, y);
        }
        self.seam_ends(room.board(), edges, |place| match place {
            EndPlace::Hand(offset) => Some(cell_of(offset)),
            EndPlace::Board(_) => None,
        });
        for (index, tile) in slab.tiles().iter().enumerate() {
            let (x, y) = cell_of(tile.offset);
            if let Some(fixture) = tile.fixture {
                let is_active = scene::is_active_in_hand(room.board(), room.power(), index);
                self.cell(scene::fixture(fixture, is_active, Light::Lit), x, y);
            }
        }
        self.cell(Effect::Cursor.picture(0).quads().0, 0, 0);
    }
}
