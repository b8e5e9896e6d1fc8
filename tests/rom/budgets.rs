//! The game keeps up. These count the console's cycles, so they do not depend on the host.

use flagstone_tests::scenes::{self, Scene, small_room};
use flagstone_tests::{Cartridge, Keys, full_save};

fn assert_no_frame_dropped(Scene { mut game, play, .. }: Scene) {
    play(&mut game);
    assert_eq!(game.dropped_frames(), [0; 0]);
}

#[test]
fn no_frame_is_dropped_in_ordinary_play() {
    assert_no_frame_dropped(scenes::ordinary_play());
}

#[test]
fn no_frame_is_dropped_while_rewinding() {
    assert_no_frame_dropped(scenes::rewinding());
}

#[test]
fn no_frame_is_dropped_on_a_level_at_every_limit() {
    assert_no_frame_dropped(scenes::crowded());
}

#[test]
fn no_frame_is_dropped_in_the_worst_case() {
    assert_no_frame_dropped(scenes::worst_case());
}

#[test]
fn no_frame_is_dropped_when_255_kegs_go_off_and_come_back() {
    assert_no_frame_dropped(scenes::kegs());
}

#[test]
fn no_frame_is_dropped_with_views_through_every_seam() {
    assert_no_frame_dropped(scenes::folded());
}

#[test]
fn a_press_shows_within_two_frames() {
    let responses = scenes::responses();
    assert!(
        responses.iter().all(|&(_, frames)| frames <= 2),
        "{responses:?}"
    );
}

#[test]
fn a_thousand_steps_at_one_in_four_frames_all_arrive_in_order() {
    let round = [
        (Keys::RIGHT, 'r'),
        (Keys::RIGHT, 'r'),
        (Keys::UP, 'u'),
        (Keys::RIGHT, 'r'),
        (Keys::DOWN, 'd'),
        (Keys::LEFT, 'l'),
        (Keys::LEFT, 'l'),
        (Keys::LEFT, 'l'),
    ];
    let mut game = small_room().start();
    let mut expected = Vec::new();
    for (count, (key, letter)) in (1..=1000).zip(round.into_iter().cycle()) {
        game.tap(key);
        expected.push(format!("step {count} {letter}"));
    }
    game.wait(8);
    assert_eq!(game.lines("step"), expected);
}

#[test]
fn the_title_takes_input_within_a_second_of_boot() {
    let blank = Cartridge::built();
    let full = blank.clone().with_save(&full_save(&blank.levels()));
    let frames = [blank, full].map(|cartridge| cartridge.title().console.frame());
    assert!(frames.iter().all(|&frames| frames < 60), "{frames:?}");
}
