//! Seam ends, and the cursor that shows where one leads.

use flagstone_rules::{Board, Dir, Place, SeamEnd};
use flagstone_scene::{self as scene, SeamKind};

use crate::effects::Effect;
use crate::point::CELL;
use crate::{Depth, Picture, Point, Sprites, VIEW_HEIGHT, VIEW_WIDTH};

/// One end, with all that its picture depends on.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub place: Place,
    pub side: Dir,
    pair: u8,
    kind: SeamKind,
    asleep: bool,
}

impl End {
    /// Its picture if it were on that side, and where that lies from the cell's corner.
    pub fn picture(self, side: Dir) -> (Picture, Point) {
        let (x, y) = scene::seam_end(self.pair, side, self.kind, self.asleep).offset;
        let picture = Picture::Seam(self.pair, side, self.kind, self.asleep);
        (picture, Point::new(x, y))
    }
}

/// Every end, carried ones included.
pub fn all(board: &Board) -> impl Iterator<Item = End> {
    let seams = (0..).zip(board.seams());
    let seams = seams.filter_map(|(pair, ends)| Some((pair, (*ends)?)));
    seams.flat_map(|(pair, [a, b])| {
        let end = |end: SeamEnd, other| End {
            place: end.place,
            side: end.side,
            pair,
            kind: SeamKind::of(end, other),
            asleep: a.pos().is_none() || b.pos().is_none(),
        };
        [end(a, b), end(b, a)]
    })
}

/// Marks the cell that each seam at the player's feet leads to, or points to it off the screen.
pub fn draw_far_ends(board: &Board, clock: u32, sprites: &mut Sprites) {
    if !board.has_seam_end(board.player()) {
        return;
    }
    let ways = Dir::ALL.map(|dir| board.next(board.player(), dir));
    for stride in ways.iter().flatten().filter(|stride| stride.through_seam) {
        let at = Point::corner(stride.to) - sprites.origin;
        let shown = Point::new(
            at.x.clamp(0, VIEW_WIDTH - CELL),
            at.y.clamp(0, VIEW_HEIGHT - CELL),
        );
        let picture = match at - shown {
            Point { x: 0, y: 0 } => Effect::Cursor.looped(clock),
            Point { x, y } if x.abs() > y.abs() => arrow(x, Dir::East),
            Point { y, .. } => arrow(y, Dir::South),
        };
        sprites.add(picture, shown + sprites.origin, Depth::Room);
    }
}

fn arrow(distance: i32, positive: Dir) -> Picture {
    let dir = if distance > 0 {
        positive
    } else {
        positive.opposite()
    };
    Effect::Arrows.picture(dir as u8)
}
