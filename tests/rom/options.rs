//! What the options do to the picture. The volumes are in `sound`.

use flagstone_save::{Options, Save, Speed};
use flagstone_tests::{Cartridge, Game, Keys};

const HALL: &str = "@-------------|-------------E";

fn start(room: &str, choose: impl FnOnce(&mut Options)) -> Game {
    let mut save = Save::new();
    choose(&mut save.settings.options);
    let mut game = Cartridge::sketched(&[room]).with_save(&save).start();
    game.wait(30);
    game
}

#[test]
fn a_step_is_shown_sooner_at_each_animation_speed() {
    let frames = Speed::ALL.map(|speed| {
        let mut game = start(HALL, |options| options.animation_speed = speed);
        game.hold(Keys::RIGHT);
        game.wait(1);
        game.hold(Keys::empty());
        let pictures: Vec<_> = (0..30).map(|_| game.picture()).collect();
        pictures.windows(2).rposition(|pair| pair[0] != pair[1])
    });
    assert!(frames.is_sorted_by(|a, b| a > b), "{frames:?}");
}

#[test]
fn a_blast_shakes_the_room_unless_that_is_turned_off() {
    let shakes = [false, true].map(|calm| {
        let mut game = start("@k-----------|------------E", |options| options.calm = calm);
        let far_side = |game: &mut Game| game.picture().crop(160, 0, 80, 144);
        let before = far_side(&mut game);
        game.moves("e");
        (0..16).any(|_| far_side(&mut game) != before)
    });
    assert_eq!(shakes, [true, false]);
}

#[test]
fn the_colours_for_an_unlit_screen_reach_the_room() {
    let [lit, unlit] = [false, true].map(|is_unlit| {
        let mut game = start(HALL, |options| options.unlit_colours = is_unlit);
        game.picture().crop(0, 0, 240, 144)
    });
    assert!(lit.differences(&unlit).count() > 240 * 144 / 2);
}
