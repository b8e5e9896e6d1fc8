//! A save file of each version, which every later release must open. Never make one again.

use flagstone_save::{EndlessRun, Options, Settings, Speed, Status};

use crate::games::{begin, level, moves, pacing};
use crate::load;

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
    let (status, save) = load(include_bytes!("version-1.sram"));
    assert_eq!((status, save.settings), (Status::Fine, SETTINGS));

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
    assert_eq!(play.redo(), Some(flagstone_rules::Change::Restart));
}
