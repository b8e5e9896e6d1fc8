//! Seams that lie side by side at both of their ends join two whole edges, and are drawn as one:
//! one colour, one mark, and a white tip at the same end of each edge.
//!
//! Two ends count as side by side only if nothing can part them, so both are on fixed floor or on
//! one slab. Lifting and laying then changes nobody's colour.

use flagstone_rules::{Board, Dir, EndPlace, MAX_SEAMS, SeamEnd, Turns};

use crate::seams::{Emblem, SeamKind, Threshold};

const CLOCKWISE: Turns = Turns::new(1);
const ANTICLOCKWISE: Turns = Turns::new(3);
/// A longer edge may not be all in view, so its mark and tip come every [`REPEAT`] cells.
const LONGEST_WITH_ONE_MARK: usize = 7;
const REPEAT: usize = 4;

/// One seam's part in its edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Member {
    style: u8,
    emblems: [Emblem; 2],
    /// The next pair towards the tip.
    next: Option<u8>,
}

/// A seam's pair number, and which of its two ends is meant.
type EndId = (usize, usize);

/// A board's seams, grouped into the edges that they join.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edges {
    members: [Member; MAX_SEAMS],
}

impl Edges {
    /// The edges of this board. They take the styles in turn, in the order of their lowest pairs.
    pub fn new(board: &Board) -> Self {
        let mut edges = Self::default();
        let (mut taken, mut style) = (0, 0);
        for pair in (0..MAX_SEAMS).filter(|&pair| board.seams()[pair].is_some()) {
            if taken >> pair & 1 == 0 {
                edges.gather(board, pair, style, &mut taken);
                style += 1;
            }
        }
        edges
    }

    /// Keeps up with another position of the same level. Slabs that fuse leave their edges as they
    /// were. Only undoing a fusing from before [`new`](Self::new) parts an edge.
    pub fn follow(&mut self, board: &Board) {
        let holds = |(pair, member): (usize, &Member)| {
            member.next.is_none_or(|next| {
                let is_beside = |way| continues(board, (pair, 0), way, next.into()).is_some();
                is_beside(CLOCKWISE) || is_beside(ANTICLOCKWISE)
            })
        };
        if !self.members.iter().enumerate().all(holds) {
            *self = Self::new(board);
        }
    }

    /// Every end, carried ones included, and how it looks. Where the player stands at an end that
    /// leads somewhere, both it and its partner are lit.
    #[inline]
    pub fn ends<'a>(
        &'a self,
        board: &'a Board,
    ) -> impl Iterator<Item = (EndPlace, Threshold)> + 'a {
        (0..2 * MAX_SEAMS).filter_map(move |index| {
            let (pair, which) = (index / 2, index % 2);
            let (ends, member) = (board.seams()[pair].as_ref()?, &self.members[pair]);
            let (end, other) = (&ends[which], &ends[1 - which]);
            let is_asleep = end.pos().is_none() || other.pos().is_none();
            let is_stood_at = |end: &SeamEnd| !end.arrival && end.pos() == Some(board.player());
            let threshold = Threshold {
                style: member.style,
                emblem: member.emblems[which],
                side: end.side,
                kind: SeamKind::of(*end, *other),
                is_asleep,
                is_lit: !is_asleep && (is_stood_at(end) || is_stood_at(other)),
            };
            Some((end.place, threshold))
        })
    }

    /// Links and dresses the edge that `first` is part of, and sets the bits of its pairs in `taken`.
    fn gather(&mut self, board: &Board, first: usize, style: u8, taken: &mut u16) {
        let (mut chain, mut length) = ([(first, 0); MAX_SEAMS], 1);
        *taken |= 1 << first;
        // The chain runs from the tail to the tip, clockwise round the cells of one edge.
        for way in [ANTICLOCKWISE, CLOCKWISE] {
            chain[..length].reverse();
            while let Some((next, _)) = (0..MAX_SEAMS)
                .filter(|other| *taken >> other & 1 == 0)
                .find_map(|other| continues(board, chain[length - 1], way, other))
            {
                chain[length] = next;
                length += 1;
                *taken |= 1 << next.0;
            }
        }
        let far_way = continues(board, chain[0], CLOCKWISE, chain[1].0).map(|(_, way)| way);
        for (place, &(pair, end)) in chain[..length].iter().enumerate() {
            let member = &mut self.members[pair];
            member.style = style;
            member.next = chain[..length].get(place + 1).map(|next| next.0 as u8);
            member.emblems = [emblem(length - 1 - place, length); 2];
            if member.emblems[0] == Emblem::Clockwise && far_way == Some(ANTICLOCKWISE) {
                member.emblems[1 - end] = Emblem::Anticlockwise;
            }
        }
    }
}

/// What the cell this far behind the tip shows, on an edge of this length.
fn emblem(behind: usize, length: usize) -> Emblem {
    let period = match length {
        ..=LONGEST_WITH_ONE_MARK => length,
        _ => REPEAT,
    };
    match behind % period {
        place if place == period / 2 => Emblem::Mark,
        0 => Emblem::Clockwise,
        _ => Emblem::Plain,
    }
}

/// If the seam `other` has an end just `way` of this one, and its far end beside this one's far
/// end: that near end, and the way that the far edge runs.
fn continues(board: &Board, from: EndId, way: Turns, other: usize) -> Option<(EndId, Turns)> {
    let (ends, others) = (board.seams()[from.0]?, board.seams()[other]?);
    let (near, far) = (ends[from.1], ends[1 - from.1]);
    let end = (0..2).find(|&end| is_beside(board, near, way, others[end]))?;
    let mut far_ways = [CLOCKWISE, ANTICLOCKWISE].into_iter();
    let far_way = far_ways.find(|&way| is_beside(board, far, way, others[1 - end]))?;
    Some(((other, end), far_way))
}

/// Whether `other` carries on the line of `end`, that way round its cell, and always will.
fn is_beside(board: &Board, end: SeamEnd, way: Turns, other: SeamEnd) -> bool {
    let along: Dir = end.side.turned(way);
    (end.side, end.arrival) == (other.side, other.arrival)
        && match (end.place, other.place) {
            (EndPlace::Board(pos), EndPlace::Board(next)) => {
                pos.neighbour(along) == Some(next)
                    && board.cell(pos).ground() == board.cell(next).ground()
            }
            (EndPlace::Hand(offset), EndPlace::Hand(next)) => offset.step(along) == next,
            _ => false,
        }
}
