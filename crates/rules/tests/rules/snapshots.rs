//! Random play on random boards, beside a history that plainly keeps every position.

use std::collections::BTreeSet;

use fastrand::Rng;
use flagstone_rules::{
    Board, Change, Deed, Entry, HISTORY_BYTES, Play, Record, Refusal, Room, Step, Stone, Turns,
};
use flagstone_samples::{crowded_level, lively_action, random_level};

use crate::begin;

/// More bytes than any restart takes.
const LARGEST_ENTRY: usize = 3072;

struct Snapshot {
    board: Board,
    steps: u32,
    /// What led here. Nothing led to the first.
    change: Option<Change>,
}

/// A play, and the snapshots that it must agree with.
struct Twins {
    play: Play<Vec<u8>>,
    ring_bytes: usize,
    snapshots: Vec<Snapshot>,
    now: usize,
    /// The oldest snapshot that the ring still reaches.
    oldest: usize,
    /// The kinds of thing that have been undone, to show that the test meets them all.
    undone: BTreeSet<String>,
}

impl Twins {
    fn new(board: Board, ring_bytes: usize) -> Self {
        Self {
            play: begin(&board, ring_bytes),
            ring_bytes,
            snapshots: vec![Snapshot {
                board,
                steps: 0,
                change: None,
            }],
            now: 0,
            oldest: 0,
            undone: BTreeSet::new(),
        }
    }

    fn do_something(&mut self, rng: &mut Rng) {
        match rng.u8(..40) {
            0 => self.restart(),
            1 => self.seek(rng.usize(..=self.play.past() + self.play.future() + 2)),
            2..=3 => self.look_back(rng.usize(..=self.play.past() + 2)),
            4..=11 => self.undo(),
            12..=15 => self.redo(),
            _ => self.act(rng),
        }
        self.compare();
    }

    fn act(&mut self, rng: &mut Rng) {
        let action = lively_action(rng, self.play.room());
        let before = &self.snapshots[self.now];
        let mut fresh = Room::new(before.board.clone());
        let outcome = fresh.act(action);
        assert_eq!(self.play.act(action), outcome);
        match outcome {
            Ok(step) => self.add(fresh.board().clone(), before.steps + 1, Change::Step(step)),
            Err(Refusal::Beam(_)) => drop(self.undone.insert("a walk into a beam".into())),
            Err(_) => {}
        }
    }

    fn restart(&mut self) {
        let has_moved = self.snapshots[self.now].steps > 0;
        assert_eq!(self.play.restart(), has_moved);
        if has_moved {
            self.add(self.snapshots[0].board.clone(), 0, Change::Restart);
        }
    }

    fn add(&mut self, board: Board, steps: u32, change: Change) {
        self.now += 1;
        self.snapshots.truncate(self.now);
        self.snapshots.push(Snapshot {
            board,
            steps,
            change: Some(change),
        });
        let oldest = self.now - self.play.past();
        assert!(oldest >= self.oldest, "a forgotten step came back");
        assert!(
            oldest == self.oldest
                || self.ring_bytes < HISTORY_BYTES
                || self.play.history_bytes() > HISTORY_BYTES - LARGEST_ENTRY,
            "forgot with room to spare"
        );
        self.oldest = oldest;
    }

    fn undo(&mut self) {
        let Snapshot { board, change, .. } = &self.snapshots[self.now];
        let expected = change.clone().filter(|_| self.now > self.oldest);
        assert_eq!(self.play.undo(), expected);
        match &expected {
            Some(Change::Step(step)) => self.undone.extend(kinds(step, board)),
            Some(Change::Restart) => drop(self.undone.insert("a restart".into())),
            None => return,
        }
        self.now -= 1;
    }

    fn redo(&mut self) {
        let next = self.snapshots.get(self.now + 1);
        assert_eq!(self.play.redo(), next.and_then(|next| next.change.clone()));
        self.now += usize::from(next.is_some());
    }

    fn seek(&mut self, past: usize) {
        self.play.seek(past);
        self.now = (self.oldest + past).min(self.snapshots.len() - 1);
    }

    fn look_back(&self, entries: usize) {
        let expected = &self.snapshots[self.now.saturating_sub(entries).max(self.oldest)];
        let mut board = Board::default();
        assert_eq!(self.play.look_back(entries, &mut board), expected.steps);
        assert_eq!(board, expected.board);
    }

    fn compare(&self) {
        let Snapshot { board, steps, .. } = &self.snapshots[self.now];
        assert_eq!(self.play.room(), &Room::new(board.clone()));
        assert_eq!(self.play.steps(), *steps);
        assert_eq!(self.play.past(), self.now - self.oldest);
        assert_eq!(self.play.future(), self.snapshots.len() - 1 - self.now);
        assert!(self.play.history_bytes() <= self.ring_bytes);
        let kept = self.snapshots[self.oldest + 1..].iter();
        let expected = kept.filter_map(|snapshot| snapshot.change.as_ref().map(record));
        assert!(self.play.records().eq(expected));
        let past = self.play.past();
        let records = (1..).zip(self.play.records());
        let changes: Vec<usize> = records.filter(|it| it.1.is_change).map(|it| it.0).collect();
        let mut changes = changes.into_iter();
        assert_eq!(
            self.play.change_before(),
            changes.clone().rfind(|&at| at < past)
        );
        assert_eq!(self.play.change_after(), changes.find(|&at| at > past));
    }
}

fn record(change: &Change) -> Record {
    let (entry, is_change) = match change {
        Change::Step(step) => (Entry::Act(step.action), step.is_change),
        Change::Restart => (Entry::Restart, true),
    };
    Record { entry, is_change }
}

fn kinds(step: &Step, after: &Board) -> Vec<String> {
    let stride = step.deed.stride();
    let is_turned = step.action.turns() != Turns::NONE;
    let holds_iron = after.hand().is_some_and(|slab| slab.stone() == Stone::Iron);
    let mut ends = after.seams().iter().flatten().flatten();
    let deed = match step.deed {
        Deed::Walk(_) if holds_iron && stride.bend() != Turns::NONE => "a walk that turns iron",
        Deed::Walk(_) if after.is_one_way(stride) => "a one-way walk",
        Deed::Walk(_) if !step.broken.is_empty() => "a walk that breaks something",
        Deed::Walk(_) => "a walk",
        Deed::Push(.., push) if push.through_seam => "a push through a seam",
        Deed::Push(..) => "a push",
        Deed::Lift(_) if stride.through_seam => "a lift through a seam",
        Deed::Lift(_) if ends.any(|end| end.pos().is_none()) => "a lift of a seam end",
        Deed::Lift(_) => "a lift",
        Deed::Lay(_, Some(_)) if is_turned => "a turned lay that fuses",
        Deed::Lay(_, Some(_)) => "a lay that fuses",
        Deed::Lay(..) => "a lay",
        Deed::Toggle(_) if !step.broken.is_empty() => "a toggle that breaks something",
        Deed::Toggle(_) => "a toggle",
        Deed::Blast(_) => "a blast",
    };
    let broken = step
        .broken
        .iter()
        .map(|broken| format!("{:?}", broken.debris));
    let win = after.is_solved().then(|| "a win".into());
    broken.chain(win).chain([deed.into()]).collect()
}

/// Fifteen deeds, four kinds of debris, a win, a restart and a walk into a beam.
const KINDS: usize = 22;

fn play_at_random(
    seed: u64,
    make: fn(&mut Rng) -> Board,
    ring_bytes: usize,
    turns: usize,
) -> Twins {
    // The test harness shows this only when the test fails.
    println!("seed {seed}, a ring of {ring_bytes} bytes");
    let mut rng = Rng::with_seed(seed);
    let mut twins = Twins::new(make(&mut rng), ring_bytes);
    (0..turns).for_each(|_| twins.do_something(&mut rng));
    twins
}

#[test]
fn a_ring_that_wraps_often_agrees_with_snapshots() {
    let (mut undone, mut wrapped) = (BTreeSet::new(), 0);
    for seed in 0..2000 {
        let mut twins = play_at_random(seed, random_level, seed as usize % 80, 200);
        wrapped += usize::from(twins.oldest > 0);
        undone.append(&mut twins.undone);
    }
    assert!(wrapped > 1500, "only {wrapped} rings wrapped");
    assert_eq!(undone.len(), KINDS, "{undone:#?}");
}

#[test]
fn the_cartridges_ring_agrees_with_snapshots_and_forgets_nothing() {
    let mut undone = BTreeSet::new();
    for seed in 2000..2800 {
        undone.append(&mut play_at_random(seed, random_level, HISTORY_BYTES, 250).undone);
    }
    assert_eq!(undone.len(), KINDS, "{undone:#?}");
}

#[test]
fn levels_at_every_limit_agree_with_snapshots() {
    let wrapped = (0..20).filter(|&seed| play_at_random(seed, crowded_level, 400, 1000).oldest > 0);
    assert!(wrapped.count() > 10);
}

/// Checkpoints are made, thinned out, forgotten with their entries, and lost with what was undone.
#[test]
fn jumps_across_long_histories_agree_with_snapshots() {
    let mut wrapped = 0;
    for seed in 0..12 {
        println!("seed {seed}");
        let mut rng = Rng::with_seed(seed);
        let make = [random_level, crowded_level][seed as usize % 2];
        let mut twins = Twins::new(
            make(&mut rng),
            [700, 3000, HISTORY_BYTES][seed as usize % 3],
        );
        for _ in 0..12 {
            for _ in 0..1200 {
                match twins.play.room().board().is_solved() || rng.u16(..600) == 0 {
                    true => twins.restart(),
                    false => twins.act(&mut rng),
                }
            }
            let end = twins.play.past();
            let anywhere = [(); 4].map(|()| rng.usize(..=end));
            let nearly_the_end = end.saturating_sub(rng.usize(..300));
            for goal in [0, end].into_iter().chain(anywhere).chain([nearly_the_end]) {
                twins.seek(goal);
                twins.compare();
            }
        }
        wrapped += usize::from(twins.oldest > 0);
    }
    assert!(wrapped >= 8, "only {wrapped} rings wrapped");
}
