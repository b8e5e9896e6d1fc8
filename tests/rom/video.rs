//! What the video hardware is given, and when, in rooms that ask the most of it.

use flagstone_headless::Region;
use flagstone_tests::crowds::{Opening, Tour, visit_menu};
use flagstone_tests::{Cartridge, Game};

/// A fifth of a second.
const PROMPTLY: u32 = 12;

/// Every limit but that on crates, on one screen. The player has lifted the slab of 48 tiles.
fn crowded_map() -> Game {
    let mut game = Cartridge::map("tests/maps/crowded.tmx").start();
    game.console.watch_video();
    assert_eq!(game.moves("w"), [0; 0]);
    game
}

#[track_caller]
fn assert_kept_up(game: &Game, openings: &[Opening]) {
    assert_eq!(game.dropped_frames(), [0; 0]);
    let video = game.console.video_use().expect("it was watched");
    assert_eq!(video.frames_with_late_colours, 0);
    assert_eq!(video.frames_with_late_drawing, 0);
    assert!(!openings.is_empty());
    for opening in openings {
        assert!(opening.is_whole, "{opening:?}");
        assert!(opening.frames <= PROMPTLY, "{opening:?}");
    }
}

#[test]
fn menus_open_whole_and_no_frame_is_dropped_on_the_crowded_map() {
    let mut game = crowded_map();
    let openings: Vec<_> = (0..3)
        .flat_map(|menu| visit_menu(&mut game, menu))
        .collect();
    assert_kept_up(&game, &openings);
}

#[test]
fn random_play_in_a_dense_room_is_drawn_within_the_blank() {
    let mut tour = Tour::new(29, 900);
    tour.openings.extend(visit_menu(&mut tour.game, 0));
    assert_kept_up(&tour.game, &tour.openings);
}

#[test]
fn sprites_reach_the_hardware_in_order_of_priority() {
    let mut game = crowded_map();
    for _ in 0..40 {
        game.wait(1);
        let sprites = game.console.memory(Region::Oam).chunks(8);
        let shown = sprites.filter(|sprite| sprite[1] & 3 != 2);
        let priorities: Vec<u8> = shown.map(|sprite| sprite[5] >> 2 & 3).collect();
        assert!(priorities.is_sorted(), "{priorities:?}");
    }
    // The case that matters: the ghost's translucent riders, and seam ends that lie under them.
    let sprites = || game.console.memory(Region::Oam).chunks(8);
    assert!(sprites().any(|sprite| sprite[1] & 15 == 4));
    assert!(sprites().any(|sprite| sprite[1] & 3 != 2 && sprite[5] >> 2 & 3 > 1));
}
