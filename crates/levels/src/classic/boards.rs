//! Finds the lines of each board.
//!
//! A block is a run of rows with no other line among them. Most blocks are one board each, but
//! files also stack boards with nothing between them, and put blank lines inside them. The walls
//! decide: a board is a player, and the rows that it takes to shut that player in.

use std::ops::Range;

use flagstone_rules::MAX_SIDE;

use super::board::MOST_LETTERS;
use super::doubt::Doubt;
use super::lines::{self, Shape, has_player, without_comment};
use super::{rows, too_many_levels};
use crate::{Fault, limits};

/// Each with the line that it is about, counted from 1.
type Doubts = Vec<(usize, Doubt)>;

struct Block {
    lines: Range<usize>,
    has_player: bool,
    /// Whether any of it is surely a row, and not just an ornament.
    has_row: bool,
}

/// The blocks that make up one board.
struct Claim {
    blocks: Range<usize>,
    /// Whether its walls were followed, and found not to close.
    is_open: bool,
}

struct Finder<'a> {
    lines: &'a [&'a str],
    shapes: Vec<Shape>,
    doubts: Doubts,
}

/// The lines of each board, in order, and what was doubtful or left out.
pub(super) fn find(lines: &[&str]) -> Result<(Vec<Range<usize>>, Doubts), Fault> {
    let mut shapes: Vec<Shape> = lines.iter().map(|line| lines::shape(line)).collect();
    for comment in lines::comment_blocks(lines) {
        shapes[comment].fill(Shape::Text);
    }
    let mut finder = Finder {
        lines,
        shapes,
        doubts: Vec::new(),
    };
    // Following walls takes time, so a file far over the limit is refused before that.
    if finder.player_lines(0..lines.len()).count() > 2 * limits::COLLECTION_LEVELS {
        return Err(too_many_levels());
    }
    let blocks = finder.blocks();
    let boards = finder.boards(&blocks);
    if boards.len() > limits::COLLECTION_LEVELS {
        return Err(too_many_levels());
    }
    finder.note_skipped(&boards);
    Ok((boards, finder.doubts))
}

impl Finder<'_> {
    fn player_lines(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = usize> {
        range.filter(|&at| self.shapes[at] != Shape::Text && has_player(self.lines[at]))
    }

    fn blocks(&mut self) -> Vec<Block> {
        let mut runs = Vec::new();
        let mut start = 0;
        let is_text = |shape: &Shape| *shape == Shape::Text;
        for run in self.shapes.chunk_by(|a, b| is_text(a) == is_text(b)) {
            if !is_text(&run[0]) {
                runs.extend(self.split_at_rules(start..start + run.len()));
            }
            start += run.len();
        }
        let mut blocks = Vec::new();
        for run in runs {
            for lines in self.unstack(run) {
                let has_row = self.shapes[lines.clone()].contains(&Shape::Row);
                let holds = |letters: &[char]| {
                    lines::rows(self.lines, lines.clone()).any(|(_, row)| row.contains(letters))
                };
                let has_player = if has_row {
                    self.player_lines(lines.clone()).next().is_some()
                } else {
                    holds(&['@']) && holds(&['#', '$', '*', '.'])
                };
                blocks.push(Block {
                    lines,
                    has_player,
                    has_row,
                });
            }
        }
        blocks
    }

    /// Dashes part two boards if there is a player on each side of them.
    fn split_at_rules(&self, run: Range<usize>) -> Vec<Range<usize>> {
        let last_player = self.player_lines(run.clone()).next_back().unwrap_or(0);
        let mut parts: Vec<Range<usize>> = Vec::new();
        let (mut goes_on, mut player_seen) = (false, false);
        for index in run {
            if self.shapes[index] == Shape::Dashes {
                if player_seen && index < last_player {
                    (goes_on, player_seen) = (false, false);
                }
                continue;
            }
            player_seen |= has_player(self.lines[index]);
            match parts.last_mut() {
                Some(part) if goes_on => part.end = index + 1,
                _ => parts.push(index..index + 1),
            }
            goes_on = true;
        }
        parts
    }

    /// Cuts a run of rows between each two players that have walls of their own.
    fn unstack(&mut self, run: Range<usize>) -> Vec<Range<usize>> {
        let players: Vec<usize> = self.player_lines(run.clone()).collect();
        if players.len() < 2 {
            return vec![run];
        }
        let walled_in = |(nth, &player): (usize, &usize)| {
            let start = nth.checked_sub(1).map_or(run.start, |nth| players[nth] + 1);
            let end = players.get(nth + 1).copied().unwrap_or(run.end);
            self.walls_around(player..player + 1, start..end)
        };
        let rooms: Vec<_> = players.iter().enumerate().map(walled_in).collect();
        let mut parts = Vec::new();
        let mut start = run.start;
        for pair in rooms.windows(2) {
            if let [Some(upper), Some(lower)] = pair
                && upper.end <= lower.start
            {
                if upper.end < lower.start {
                    self.doubts.push((upper.end + 1, Doubt::RowBetweenBoards));
                }
                parts.push(start..lower.start);
                start = lower.start;
            }
        }
        parts.push(start..run.end);
        parts
    }

    /// The lines, of those `within`, that shut in the player who is on one of `own`.
    fn walls_around(&self, own: Range<usize>, within: Range<usize>) -> Option<Range<usize>> {
        let above = lines::rows(self.lines, within.start..own.start).rev();
        let mut near: Vec<_> = above.take(MAX_SIDE).collect();
        near.reverse();
        near.extend(lines::rows(self.lines, own.start..within.end).take(2 * MAX_SIDE));
        let rows = rows::expand(&near, 2 * MOST_LETTERS).ok()?;
        if rows::width(&rows) * rows.len() > 4 * MOST_LETTERS {
            return None;
        }
        let cells = rows::reach(&rows, |row| own.contains(&(row.line - 1)));
        if rows::first_on_rim(&rows, &cells).is_some() {
            return None;
        }
        let heights = || cells.iter().map(|&(_, y)| y);
        Some(rows[heights().min()? - 1].line - 1..rows[heights().max()? + 1].line)
    }

    fn boards(&mut self, blocks: &[Block]) -> Vec<Range<usize>> {
        let players = (0..blocks.len()).filter(|&at| blocks[at].has_player);
        let mut claims: Vec<Claim> = players.map(|at| self.claim(blocks, at)).collect();
        // One wall cannot close two boards. The one further from it is left open.
        for nth in 1..claims.len() {
            let (start, end) = (claims[nth].blocks.start, claims[nth - 1].blocks.end);
            if start >= end {
                continue;
            }
            let space_above = |at: usize| blocks[at].lines.start - blocks[at - 1].lines.end;
            if space_above(start) < space_above(end) {
                (claims[nth].blocks.start, claims[nth].is_open) = (end, true);
            } else {
                (claims[nth - 1].blocks.end, claims[nth - 1].is_open) = (start, true);
            }
        }
        // Open boards go first, so that their rows do not pass as a sound neighbour's.
        for is_open in [true, false] {
            for nth in 0..claims.len() {
                if claims[nth].is_open == is_open {
                    let start = nth.checked_sub(1).map_or(0, |nth| claims[nth].blocks.end);
                    let end = claims
                        .get(nth + 1)
                        .map_or(blocks.len(), |it| it.blocks.start);
                    self.widen(&mut claims[nth], blocks, start..end);
                }
            }
        }
        let mut boards = Vec::new();
        let mut done = 0;
        for claim in claims {
            self.add_unclaimed(&blocks[done..claim.blocks.start], &mut boards);
            done = claim.blocks.end;
            let board = span(&blocks[claim.blocks]);
            if !claim.is_open {
                self.note_break(board.clone());
            }
            boards.push(board);
        }
        self.add_unclaimed(&blocks[done..], &mut boards);
        boards
    }

    /// The blocks that the player of one needs for its walls to close.
    fn claim(&self, blocks: &[Block], at: usize) -> Claim {
        let could_join = |other: usize, upper: usize| {
            let mut between = blocks[upper].lines.end..blocks[upper + 1].lines.start;
            !blocks[other].has_player
                && between.all(|at| {
                    self.shapes[at] == Shape::Dashes || without_comment(self.lines[at]).is_empty()
                })
        };
        let above = (0..at).rev().take_while(|&other| could_join(other, other));
        let below = (at + 1..blocks.len()).take_while(|&other| could_join(other, other - 1));
        let near = at - above.count()..at + 1 + below.count();
        let own = blocks[at].lines.clone();
        let mut claim = Claim {
            blocks: at..at + 1,
            is_open: false,
        };
        if near.len() == 1 {
            // One row between two bits of board has lost its walls to the text around it.
            let around = at
                .checked_sub(1)
                .and_then(|start| blocks.get(start..at + 2));
            let is_stray = |block: &Block| block.has_row && !block.has_player;
            if self.is_one_row(&blocks[at])
                && around.is_some_and(|around| is_stray(&around[0]) && is_stray(&around[2]))
            {
                (claim.blocks, claim.is_open) = (at - 1..at + 2, true);
            }
            return claim;
        }
        match self.walls_around(own.clone(), span(&blocks[near])) {
            Some(walls) => {
                claim.blocks = blocks.partition_point(|block| block.lines.end <= walls.start)
                    ..blocks.partition_point(|block| block.lines.start < walls.end);
            }
            // With its runs expanded, it may have been too much to follow.
            None => claim.is_open = self.walls_around(own.clone(), own).is_none(),
        }
        claim
    }

    fn is_one_row(&self, block: &Block) -> bool {
        block.lines.len() == 1 && !self.lines[block.lines.start].contains('|')
    }

    /// Adds the `free` blocks that lie outside a board's walls and yet are part of it: the rest of
    /// one that is open, or more rows at the same spacing.
    fn widen(&mut self, claim: &mut Claim, blocks: &[Block], free: Range<usize>) {
        let blanks_under = |upper: usize| {
            let between = &self.lines[blocks[upper].lines.end..blocks[upper + 1].lines.start];
            let is_blank = between.iter().all(|line| line.is_empty());
            is_blank.then_some(between.len())
        };
        let own = &blocks[claim.blocks.clone()];
        let is_in_rows = own.iter().all(|block| self.is_one_row(block));
        if !claim.is_open && (!is_in_rows || own.len() == 1) {
            return;
        }
        let spacing = (!claim.is_open).then(|| blanks_under(claim.blocks.start));
        let joins = |other: usize, upper: usize| {
            let (blanks, is_one_row) = (blanks_under(upper), self.is_one_row(&blocks[other]));
            blanks.is_some()
                && match spacing {
                    Some(spacing) => is_one_row && blanks == spacing,
                    None => is_one_row || is_in_rows,
                }
        };
        let Range { start, end } = claim.blocks;
        let above = (free.start..start).rev().take_while(|&at| joins(at, at));
        let below = (end..free.end).take_while(|&at| joins(at, at - 1));
        claim.blocks = start - above.count()..end + below.count();
        let next = claim.blocks.end;
        if !claim.is_open && end < next && next < blocks.len() && joins(next, next - 1) {
            let line = blocks[end].lines.start + 1;
            self.doubts.push((line, Doubt::RowBetweenBoards));
        }
    }

    /// Evenly spaced rows are how some programs save a file. Any other break may hide a lost row.
    fn note_break(&mut self, board: Range<usize>) {
        let rows: Vec<usize> = lines::rows(self.lines, board).map(|row| row.0).collect();
        let spacings = || rows.windows(2).map(|pair| (pair[0], pair[1] - pair[0]));
        let least = spacings().map(|(_, spacing)| spacing).min();
        if let Some((line, _)) = spacings().find(|&(_, spacing)| Some(spacing) != least) {
            self.doubts.push((line + 1, Doubt::BrokenBoard));
        }
    }

    /// Several rows with no player are a faulty board. One line of walls is a banner.
    fn add_unclaimed(&mut self, blocks: &[Block], boards: &mut Vec<Range<usize>>) {
        for block in blocks.iter().filter(|block| block.has_row) {
            let row = without_comment(self.lines[block.lines.start]);
            let has_pieces = row.contains(['$', '.']) && row.ends_with(['#', '|']);
            if block.lines.len() > 1 || has_pieces && row.contains('|') {
                boards.push(block.lines.clone());
            } else if has_pieces {
                self.doubts.push((block.lines.start + 1, Doubt::StrayRow));
            }
        }
    }

    fn note_skipped(&mut self, boards: &[Range<usize>]) {
        for gap in between(boards, self.lines.len()) {
            let hidden = gap.filter(|&at| lines::hides_player(self.lines[at]));
            self.doubts
                .extend(hidden.map(|at| (at + 1, Doubt::SkippedBoard)));
        }
    }
}

fn span(blocks: &[Block]) -> Range<usize> {
    blocks[0].lines.start..blocks[blocks.len() - 1].lines.end
}

/// The lines before the first board, between each two, and after the last.
pub(super) fn between(boards: &[Range<usize>], lines: usize) -> impl Iterator<Item = Range<usize>> {
    let starts = [0].into_iter().chain(boards.iter().map(|board| board.end));
    let ends = boards.iter().map(|board| board.start).chain([lines]);
    starts.zip(ends).map(|(start, end)| start..end)
}
