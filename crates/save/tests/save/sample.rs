//! A save file of each version, which every later release must open. Never make one again.

use flagstone_controls::{Button, Control};
use flagstone_save::{BitSet, EndlessRun, Level, Options, Preferences, Settings, Speed, Status};

use crate::games::{begin, moves, pacing};
use crate::{load, store};

pub const VERSION_1: &[u8] = include_bytes!("version-1.sram");
/// It has 1,000 records, and 2,000 steps to undo. Solutions fill the rest.
pub const FULL_VERSION_1: &[u8] = include_bytes!("version-1-full.sram");

/// The campaign of version 1 had 81 levels.
fn level(number: u32) -> Level {
    Level {
        campaign: number < 81,
        ..crate::games::level(number)
    }
}

const SETTINGS: Settings = Settings {
    options: Options {
        music_volume: 3,
        effects_volume: 5,
        repeat_speed: Speed::Fast,
        animation_speed: Speed::Slow,
        unlit_colours: true,
        calm: false,
        open_all: true,
    },
    last_level: Some(0x1234_5678),
    ending_seen: true,
    endless: Some(EndlessRun {
        version: 1,
        seed: 0x00C0_FFEE,
        shape: 300,
        depth: 12,
    }),
    best_depth: 17,
};

#[test]
fn a_save_of_version_1_opens() {
    let (status, save) = load(VERSION_1);
    assert_eq!((status, save.settings), (Status::Fine, SETTINGS));
    assert_eq!(save.preferences, Preferences::default());

    let records = save.records().map(|record| {
        let best = record.best_steps(record.level.fingerprint);
        (record.level, best, record.hints)
    });
    let expected = [
        (level(1), Some(45), 0),
        (level(2), None, 2),
        (level(500), Some(7), 1),
    ];
    assert!(records.eq(expected));
    assert!(save.solution(level(1)).unwrap().eq(moves(45)));

    let mut play = begin(pacing(0).start());
    assert!(save.position().unwrap().restore(level(2), &mut play));
    assert_eq!((play.room(), play.steps()), (pacing(2100).room(), 2100));
    assert_eq!((play.past(), play.future()), (2000, 1));
    assert_eq!(save.position().unwrap().pushes, 0);
    assert_eq!(play.redo(), Some(flagstone_rules::Change::Restart));
}

#[test]
fn a_full_save_of_version_1_opens_whole_and_is_as_whole_in_version_2() {
    let mut memory = FULL_VERSION_1.to_vec();
    for _ in 0..3 {
        let (status, save) = load(&memory);
        assert_eq!((status, save.settings), (Status::Fine, SETTINGS));
        assert!(save.milestones.from_version_1);
        let records = save.records().map(|record| {
            let best = record.best_steps(record.level.fingerprint);
            (record.level, best)
        });
        assert!(records.eq((0..1000).map(|number| (level(number), Some(20 + number % 100)))));
        for number in (0..81).chain(995..1000) {
            let solution = save.solution(level(number)).unwrap();
            assert!(solution.eq(moves(20 + number % 100)), "{number}");
        }
        let mut play = begin(pacing(0).start());
        assert!(save.position().unwrap().restore(level(1000), &mut play));
        assert_eq!((play.room(), play.past()), (pacing(3000).room(), 2000));
        store(&mut memory, &save);
    }
}

#[test]
fn a_save_of_version_2_opens() {
    let (status, save) = load(include_bytes!("version-2.sram"));
    assert_eq!((status, save.settings), (Status::Fine, SETTINGS));
    let Preferences {
        autosave, layout, ..
    } = save.preferences;
    assert_eq!(
        (autosave, layout.button(Control::Wand)),
        (false, Some(Button::B))
    );
    let milestones = save.milestones;
    assert_eq!(
        [milestones.things_met, milestones.floors_open],
        [BitSet(1 << 63 | 1), BitSet(1 << 60 | 4)]
    );
    assert!(milestones.opening_seen && !milestones.finale_seen);
    assert_eq!(save.records().len(), 1100);
    assert!(save.solution(level(199)).unwrap().eq(moves(119)));
    assert!(save.workshop_rooms().eq([&b"a room"[..], b"another"]));
    assert_eq!(layout.button(Control::Restart), Some(Button::R));
    assert_eq!(save.position().unwrap().pushes, 77);
    for (number, steps, past) in [(1100, 3300, 128), (5, 2500, 2000)] {
        let mut play = begin(pacing(0).start());
        let saved = save.saved_play(level(number)).unwrap();
        assert!(saved.restore(level(number), &mut play));
        assert_eq!((play.room(), play.past()), (pacing(steps).room(), past));
    }
}
