//! Levels, plays and saves to test with.

use flagstone_rules::{Action, Board, Dir, HISTORY_BYTES, Play};
use flagstone_samples::sketch;
use flagstone_save::{Level, MAX_RECORDS, Save};

pub const CAMPAIGN_LEVELS: u32 = 200;

/// The first keys are the campaign's, and the rest a pack's.
pub fn level(number: u32) -> Level {
    Level {
        key: number.wrapping_mul(0x9E37_79B9),
        fingerprint: number as u16 ^ 0x5555,
        campaign: number < CAMPAIGN_LEVELS,
    }
}

pub fn moves(steps: u32) -> impl Iterator<Item = Action> + Clone {
    (0..steps).filter_map(|step| Action::from_byte((step * 7 % 20) as u8))
}

pub fn solve(save: &mut Save, level: Level, steps: u32) -> bool {
    save.note_solution(level, steps, moves(steps))
}

pub fn begin(board: &Board) -> Play<Vec<u8>> {
    let mut play = Play::new(vec![0; HISTORY_BYTES]);
    play.begin(|start| start.clone_from(board));
    play
}

/// A play that has pushed a crate, and then walked up and down for the rest of `steps`.
pub fn pacing(steps: usize) -> Play<Vec<u8>> {
    let mut play = begin(&sketch(&["@$-.|----"]));
    let dirs = [Dir::South, Dir::North].into_iter().cycle();
    for dir in [Dir::East].into_iter().chain(dirs).take(steps) {
        play.act(Action::Walk(dir)).unwrap();
    }
    play
}

/// A game with this many levels solved, and the next in progress.
pub fn game(solved: u32) -> Save {
    let mut save = Save::new();
    for number in 0..solved {
        solve(&mut save, level(number), 20 + number % 100);
    }
    save.settings.last_level = Some(level(solved).key);
    save.suspend(
        level(solved),
        1,
        &pacing(solved as usize * 3),
        &mut Board::default(),
    );
    save
}

/// A game that fills its copy.
pub fn full_game() -> Save {
    game(MAX_RECORDS as u32)
}

/// Takes all the Workshop's space, with rooms that differ.
pub fn fill_workshop(save: &mut Save) {
    for number in 0.. {
        let room = vec![number; save.workshop_bytes_left().min(168)];
        if save.add_workshop_room(&room).is_err() {
            break;
        }
    }
}

pub fn suspend(save: &mut Save, level: Level, hints: u8, play: &Play<Vec<u8>>) {
    save.suspend(level, hints, play, &mut Board::default());
}
