//! What comes out of the speaker.

use flagstone_game::text;
use flagstone_save::MAX_VOLUME;
use flagstone_tests::sound::{PIECES, Recording, begin, decibels, din, record};
use flagstone_tests::{Game, Keys};

const NEVER: [f64; 0] = [];

fn listen(mut game: Game, frames: u32) -> Recording {
    Recording::of(&mut game, |game| game.wait(frames))
}

/// Checks that a piece goes on during an activity just as it does when left alone.
#[track_caller]
fn assert_unbroken(piece: &str, activity: impl FnOnce(&mut Game)) {
    let mut game = begin(piece, MAX_VOLUME, 0);
    let heard = Recording::of(&mut game, activity);
    assert_eq!(game.lines("music").len(), 1);
    assert!(game.lines("saved").len() >= 2);
    let alone = record(piece, heard.0.len() as f64 / 32_000.0);
    assert_eq!(heard.buzzes(), NEVER);
    assert_eq!(heard.gaps(&alone), NEVER);
    // A tune that had lost time would have its notes in other places.
    let levels = heard.levels(8192).into_iter().zip(alone.levels(8192));
    for (quarter, (heard, alone)) in levels.enumerate() {
        let apart = decibels(heard / alone).abs();
        assert!(
            apart < 1.5,
            "{apart} dB apart after {quarter} quarter seconds"
        );
    }
}

#[test]
fn every_piece_plays_where_it_belongs_and_is_heard() {
    for (piece, _) in PIECES {
        let heard = record(piece, 6.0);
        assert!(heard.level() > 0.04, "{piece}: {}", heard.level());
        assert_eq!(heard.buzzes(), NEVER, "{piece}");
    }
}

#[test]
fn each_music_volume_is_louder_than_the_last_and_loses_no_notes() {
    let at = |volume| listen(begin("world-1", volume, 0), 300);
    let heard: Vec<_> = (0..=MAX_VOLUME).map(at).collect();
    assert_eq!(heard[0].peak(), 0.0);
    for (volume, pair) in (1..).zip(heard.windows(2)) {
        assert!(pair[1].level() > 1.05 * pair[0].level(), "{volume}");
        assert_eq!(pair[1].gaps(&heard[heard.len() - 1]), NEVER, "{volume}");
    }
}

#[test]
fn each_effects_volume_is_its_share_of_the_loudest() {
    let at = |volume| Recording::of(&mut begin("world-1", 0, volume), |game| din(game, 1));
    assert_eq!(at(0).peak(), 0.0);
    let full = at(MAX_VOLUME).level();
    for volume in 1..MAX_VOLUME {
        let share = at(volume).level() / full * f32::from(MAX_VOLUME);
        assert!((share - f32::from(volume)).abs() < 0.4, "{volume}: {share}");
    }
}

#[test]
fn the_options_change_the_volume_at_once() {
    let mut game = begin("title", MAX_VOLUME, 0);
    game.expect("screen title");
    game.tap(Keys::UP);
    game.tap_for(Keys::A, "screen options");
    (0..MAX_VOLUME).for_each(|_| game.tap(Keys::LEFT));
    game.wait(30);
    assert!(Recording::of(&mut game, |game| game.wait(60)).peak() < 0.001);
    game.tap(Keys::RIGHT);
    assert!(listen(game, 60).peak() > 0.02);
}

#[test]
fn the_loudest_effects_over_the_music_neither_clip_nor_starve_it() {
    let heard =
        |music, effects| Recording::of(&mut begin("world-5", music, effects), |game| din(game, 12));
    let (both, effects) = (heard(MAX_VOLUME, MAX_VOLUME), heard(0, MAX_VOLUME));
    assert!(both.peak() < 0.97, "{}", both.peak());
    assert!(both.peak() > effects.peak());
    // The powers of unrelated sounds add up.
    let music = (both.level().powi(2) - effects.level().powi(2)).sqrt();
    let lost = decibels(heard(MAX_VOLUME, 0).level() / music);
    assert!(lost.abs() < 1.0, "{lost} dB");
}

#[test]
fn the_music_makes_way_for_the_jingle_and_swells_back() {
    let mut game = begin("world-1", MAX_VOLUME, 1);
    game.expect("level");
    game.moves("r u r r r d");
    game.expect("solved");
    game.wait(30);
    let heard = listen(game, 180).levels(16_384);
    let (jingle, after) = (heard[1], heard[4]);
    assert!(after > 0.04 && jingle < after / 3.0, "{heard:?}");
}

#[test]
fn a_levels_music_is_unbroken_by_saves_and_menus() {
    assert_unbroken("world-5", |game| {
        game.expect("level");
        for moves in ["r", "n", "u r"] {
            game.moves(moves);
            game.tap_for(Keys::START, "screen pause");
            game.wait(30);
            game.tap_for(Keys::B, "screen play");
            game.tap_for(Keys::SELECT, "screen timeline");
            game.tap_for(Keys::B, "screen play");
        }
        game.moves("r r d");
        game.expect("screen solved");
    });
}

#[test]
fn the_titles_music_is_unbroken_by_saves_and_changes_of_screen() {
    assert_unbroken("title", |game| {
        game.expect("screen title");
        for _ in 0..2 {
            game.tap_for(Keys::A, "screen map");
            game.tap_for(Keys::B, "screen title");
            game.open_endless();
            game.tap_for(Keys::B, "screen title");
            game.choose(text::OPTIONS, "screen options");
            game.point_at(text::options::REPEAT);
            game.tap(Keys::A);
            game.tap_for(Keys::B, "screen title");
        }
    });
}

#[test]
fn a_repeated_or_missing_buffer_is_noticed() {
    let whole = record("title", 3.0);
    let (mut stuck, mut cut) = (whole.0.clone(), whole.0.clone());
    stuck.copy_within(40_000..40_560, 41_680);
    assert_ne!(Recording(stuck).buzzes(), NEVER);
    cut[40_000..41_120].fill(0.0);
    assert_ne!(Recording(cut).gaps(&whole), NEVER);
}
