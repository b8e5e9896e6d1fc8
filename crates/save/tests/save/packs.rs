//! Progress follows the puzzle, however a collection is rearranged.

use std::collections::BTreeMap;

use fastrand::Rng;
use flagstone_pack::Pack;
use flagstone_pack::write::{LevelDraft, PackDraft, WorldDraft};
use flagstone_rules::{Action, Board, Dir, Room};
use flagstone_samples::sketch;
use flagstone_save::{Level, MAX_RECORDS, Save};

use crate::games::{begin, level, solve, suspend};
use crate::reloaded;

/// The puzzles are numbered. Each has a pattern of its own, and a way to win that few share.
fn board(puzzle: u32) -> Board {
    let corridor = format!("@{}$.", "-".repeat(steps(puzzle) as usize - 1));
    let pattern = (0..20).map(|bit| if puzzle >> bit & 1 == 1 { '-' } else { '#' });
    sketch(&[&format!("{corridor}|#|{}", String::from_iter(pattern))])
}

fn steps(puzzle: u32) -> u32 {
    2 + puzzle % 23
}

/// A pack of one collection.
struct Set(Vec<u8>);

impl Set {
    fn named(name: &str, puzzles: impl IntoIterator<Item = u32>) -> Self {
        let levels = (1..).zip(puzzles).map(|(number, puzzle)| LevelDraft {
            id: format!("{name}:{number}"),
            board: board(puzzle),
            ..LevelDraft::default()
        });
        let draft = PackDraft {
            id: name.into(),
            worlds: vec![WorldDraft {
                title: name.into(),
                levels: levels.collect(),
            }],
            ..PackDraft::default()
        };
        Self(draft.to_bytes().unwrap())
    }

    fn of(puzzles: impl IntoIterator<Item = u32>) -> Self {
        Self::named("set", puzzles)
    }

    fn pack(&self) -> Pack<'_> {
        Pack::parse(&self.0).unwrap()
    }

    fn level(&self, index: usize, keys: Keys) -> Level {
        let pack = self.pack();
        Level {
            key: match keys {
                Keys::ByNumber => pack.level_key(index),
                Keys::ByBoard => pack.save_key(index),
            },
            fingerprint: pack.level(index).fingerprint(),
            campaign: false,
        }
    }

    /// Each level's best count, as the game would show it.
    fn bests(&self, save: &mut Save) -> Vec<Option<u32>> {
        save.match_packs(&[self.pack()], &mut Room::default());
        *save = reloaded(save);
        let best = |index| {
            let level = self.level(index, Keys::ByBoard);
            let best = save.record(level.key)?.best_steps(level.fingerprint);
            assert_eq!(best.is_some(), save.is_solved(level.key));
            best
        };
        (0..self.pack().len()).map(best).collect()
    }
}

/// How a save was made: version 1 went by number.
#[derive(Clone, Copy, Debug)]
enum Keys {
    ByNumber,
    ByBoard,
}

const BOTH: [Keys; 2] = [Keys::ByNumber, Keys::ByBoard];

fn win(save: &mut Save, level: Level, puzzle: u32) {
    let moves = (0..steps(puzzle)).map(|_| Action::Walk(Dir::East));
    save.note_solution(level, steps(puzzle), moves);
}

/// A save in which the `solved` puzzles have their numbers for counts, and no solutions.
fn counts_only(puzzles: &[u32], solved: impl Fn(u32) -> bool, keys: Keys) -> Save {
    let (set, mut save) = (Set::of(puzzles.iter().copied()), Save::new());
    for (index, &puzzle) in puzzles.iter().enumerate() {
        if solved(puzzle) {
            save.note_solution(set.level(index, keys), puzzle, std::iter::empty());
        }
    }
    save
}

/// Two puzzles with one fingerprint.
fn twins() -> [u32; 2] {
    let (set, mut seen) = (Set::of(1000..1900), BTreeMap::new());
    let twins = (1000..1900).find_map(|puzzle| {
        let level = set.level(puzzle as usize - 1000, Keys::ByNumber);
        let other = seen.insert(level.fingerprint, puzzle)?;
        (steps(other) != steps(puzzle)).then_some([other, puzzle])
    });
    twins.unwrap()
}

#[test]
fn a_record_a_solution_and_a_room_in_progress_follow_their_boards() {
    for keys in BOTH {
        let (before, mut save) = (Set::of([1, 2, 3]), Save::new());
        win(&mut save, before.level(0, keys), 1);
        let mut play = begin(&board(2));
        play.act(Action::Walk(Dir::East)).unwrap();
        suspend(&mut save, before.level(1, keys), 4, &play);
        save.settings.last_level = Some(before.level(1, keys).key);

        let after = Set::of([9, 3, 2, 1]);
        assert_eq!(after.bests(&mut save), [None, None, None, Some(steps(1))]);
        let [second, first] = [2, 3].map(|index| after.level(index, Keys::ByBoard));
        assert_eq!(save.solution(first).unwrap().count() as u32, steps(1));
        assert_eq!(save.saved_play(second).unwrap().hints, 4);
        assert_eq!(save.settings.last_level, Some(second.key));
    }
}

#[test]
fn a_room_in_progress_parts_from_a_neighbours_record_that_had_its_number() {
    let (first, second, mut save) = (Set::of([1]), Set::of([9, 1]), Save::new());
    win(&mut save, first.level(0, Keys::ByNumber), 1);
    let play = begin(&board(9));
    suspend(&mut save, second.level(0, Keys::ByNumber), 0, &play);
    assert_eq!(second.bests(&mut save), [None, Some(steps(1))]);
    assert!(save.saved_play(second.level(0, Keys::ByBoard)).is_some());
}

#[test]
fn a_board_that_was_taken_out_has_its_record_when_it_comes_back() {
    for keys in BOTH {
        let mut save = counts_only(&[1, 2, 3], |_| true, keys);
        assert_eq!(Set::of([9, 2]).bests(&mut save), [None, Some(2)]);
        assert_eq!(Set::named("other", [1, 2]).bests(&mut save), [None, None]);
        assert_eq!(Set::of([3, 1]).bests(&mut save), [Some(3), Some(1)]);
    }
}

#[test]
fn each_copy_of_a_board_has_a_record_of_its_own() {
    for keys in BOTH {
        let (before, mut save) = (Set::of([5, 1, 5, 5]), Save::new());
        for (index, count) in [(0, 10), (2, 20)] {
            save.note_solution(before.level(index, keys), count, std::iter::empty());
        }
        let bests = Set::of([9, 5, 1, 5, 5]).bests(&mut save);
        assert_eq!(bests, [None, Some(10), None, Some(20), None], "{keys:?}");
    }
}

#[test]
fn a_board_with_the_same_fingerprint_does_not_get_the_record() {
    let [solved, twin] = twins();
    for keys in BOTH {
        // The twin takes its number. Its solution tells them apart.
        let mut save = Save::new();
        win(&mut save, Set::of([solved]).level(0, keys), solved);
        let bests = Set::of([twin, solved]).bests(&mut save);
        assert_eq!(bests, [None, Some(steps(solved))], "{keys:?}");

        // With no solution, its neighbours do.
        let mut save = counts_only(&[1, twin, solved, 2], |puzzle| puzzle != twin, keys);
        let bests = Set::of([9, 1, twin, solved, 2]).bests(&mut save);
        assert_eq!(bests, [None, Some(1), None, Some(solved), Some(2)]);
    }
}

#[test]
fn nine_hundred_levels_keep_their_records_through_inserts_and_removals() {
    let before: Vec<u32> = (1000..1900).collect();
    let is_solved = |puzzle: u32| !puzzle.is_multiple_of(3) && puzzle < 1900;
    for (seed, keys) in (0..6).zip(BOTH.into_iter().cycle()) {
        let (mut rng, mut after) = (Rng::with_seed(seed), before.clone());
        for new in 5000..5010 {
            after.remove(rng.usize(..after.len()));
            after.insert(rng.usize(..after.len()), new);
        }
        let mut save = counts_only(&before, is_solved, keys);
        let expected = after
            .iter()
            .map(|&puzzle| is_solved(puzzle).then_some(puzzle));
        let bests = Set::of(after.iter().copied()).bests(&mut save);
        assert!(bests.into_iter().eq(expected), "seed {seed}");
    }
}

#[test]
fn nine_hundred_shuffled_levels_never_get_a_record_that_is_not_theirs() {
    let before: Vec<u32> = (1000..1900).collect();
    let mut after = before.clone();
    Rng::with_seed(1).shuffle(&mut after);
    // By number, and with no solution, a record of one of two twins cannot be placed.
    for (keys, most_lost) in [(Keys::ByBoard, 0), (Keys::ByNumber, 10)] {
        let mut save = counts_only(&before, |puzzle| puzzle < 1450, keys);
        let bests = Set::of(after.iter().copied()).bests(&mut save);
        let solved = after.iter().zip(bests).filter(|(_, best)| best.is_some());
        assert!(solved.clone().all(|(&puzzle, _)| puzzle < 1450));
        assert!(solved.count() >= 450 - most_lost, "{keys:?}");
    }
}

#[test]
fn another_collection_under_the_same_name_starts_unsolved() {
    for keys in BOTH {
        let mut save = counts_only(&Vec::from_iter(1000..1900), |_| true, keys);
        assert_eq!(Set::of(3000..3900).bests(&mut save), [None; 900]);
    }
}

#[test]
fn the_records_of_an_absent_pack_are_the_first_to_give_way() {
    let (set, mut save) = (Set::of([1, 2]), Save::new());
    win(&mut save, set.level(0, Keys::ByBoard), 1);
    for number in 1..MAX_RECORDS as u32 {
        solve(&mut save, level(1000 + number), 5);
    }
    set.bests(&mut save);
    win(&mut save, set.level(1, Keys::ByBoard), 2);
    assert_eq!(set.bests(&mut save), [Some(steps(1)), Some(steps(2))]);
    assert!(!save.is_solved(level(1001).key));
}

/// Saves hold them.
#[test]
fn the_keys_of_boards_never_change() {
    let set = Set::of([1, 1]);
    assert_eq!(
        [0, 1].map(|index| set.pack().save_key(index)),
        [0x19ea_467c, 0x3fec_c0e5]
    );
}
