//! The map and the way up the tower, in campaigns of any shape.

use flagstone_game::text;
use flagstone_lettering::Ink;
use flagstone_pack::write::{PackDraft, WorldDraft};
use flagstone_samples::sketch;
use flagstone_save::Save;
use flagstone_stage::Picture;
use flagstone_tests::host::{Cartridge, Game};
use flagstone_tests::{Keys, campaign, draft, play_through, solution};

use crate::pixels::{PLAYER, find_miniature};

/// A campaign of one-step rooms with so many on each floor, whose ids are `floor-room`.
fn tower(floors: &[usize]) -> Cartridge {
    let world = |(floor, &rooms): (usize, &usize)| WorldDraft {
        title: format!("World {floor}"),
        levels: (1..=rooms)
            .map(|room| draft(&format!("{floor}-{room}"), sketch(&["@E"])))
            .collect(),
    };
    Cartridge::with_campaign(&PackDraft {
        id: "tower".into(),
        title: "Tower".into(),
        worlds: (1..).zip(floors).map(world).collect(),
    })
}

fn at_the_map(cartridge: &Cartridge) -> Game {
    let mut game = cartridge.title();
    game.choose(text::PLAY, "screen map");
    game
}

fn win(game: &mut Game, id: &str) {
    game.tap_for(Keys::A, &format!("level {id}"));
    game.moves("r");
    game.expect("screen solved");
}

#[test]
fn the_map_opens_levels_as_they_are_solved() {
    let campaign = campaign();
    let levels = &campaign.worlds[0].levels;
    let mut game = at_the_map(&Cartridge::built());
    game.tap_for(Keys::RIGHT, &format!("cursor {}", levels[1].id));
    game.tap_for(Keys::A, "locked");
    game.tap(Keys::LEFT);
    game.tap_for(Keys::A, &format!("level {}", levels[0].id));
    game.play(&solution(&levels[0]));
    game.expect("screen solved");
    game.tap_for(Keys::START, "screen map");
    game.tap(Keys::RIGHT);
    game.tap_for(Keys::A, &format!("level {}", levels[1].id));
}

#[test]
fn the_campaign_leads_through_every_level_to_the_credits() {
    let mut game = Cartridge::built().title();
    play_through(&mut game, |game, moves| {
        assert!(game.play(moves).is_empty());
    });
    game.tap_for(Keys::A, "screen map");
    assert!(game.saved().1.settings.ending_seen);
}

#[test]
fn a_floor_of_more_than_a_page_is_one_floor() {
    let mut game = at_the_map(&tower(&[14, 2]));
    (0..10).for_each(|_| game.tap(Keys::RIGHT));
    game.assert_shows(text::map::SOLVE_EARLIER);
    (0..10).for_each(|_| game.tap(Keys::LEFT));
    for room in 1..=14 {
        win(&mut game, &format!("1-{room}"));
        assert_eq!(
            game.find(&text::solved::floor_is_open(2)).is_some(),
            room == 10
        );
    }
    assert_eq!(game.lines("screen map").len(), 1);
    game.tap_for(Keys::A, "cursor 2-1");
    game.tap_for(Keys::LEFT, "cursor 1-14");
    game.assert_shows("14/14");
    game.assert_shows("1-14");
}

#[test]
fn the_apprentice_climbs_from_the_foot_of_the_tower_to_its_top_however_many_floors_it_has() {
    let heights = [2, 9, 15].map(|floors| {
        let mut game = at_the_map(&tower(&vec![3; floors]));
        let height = |_| {
            game.wait(2);
            let sprites = game.console.hardware().sprites.clone();
            game.tap(Keys::R);
            let apprentice = sprites.iter().find(|it| it.picture == Picture::APPRENTICE);
            apprentice.expect("the apprentice is on the tower").y
        };
        let heights: Vec<_> = (0..floors).map(height).collect();
        assert!(heights.is_sorted_by(|a, b| a >= b), "{heights:?}");
        (heights[0], heights[floors - 1])
    });
    assert!(heights[0].0 > heights[0].1);
    assert_eq!(heights, [heights[0]; 3]);
}

#[test]
fn a_page_shows_its_open_rooms_in_the_colours_of_its_floor() {
    let mut game = at_the_map(&Cartridge::built());
    for world in campaign().draft().unwrap().worlds {
        let theme = flagstone_scene::palettes(&world.levels[0].look)[0];
        let inks = game.console.hardware().inks.unwrap();
        for ink in [Ink::Floor, Ink::Edge, Ink::Panel] {
            assert!(theme.contains(&inks[ink as usize]), "{}", world.title);
        }
        game.tap(Keys::R);
    }
    let mut game = at_the_map(&tower(&[1, 1]));
    game.wait(1);
    assert!(find_miniature(&game, PLAYER, false).is_some());
    game.tap_for(Keys::R, "cursor 2-1");
    assert_eq!(find_miniature(&game, PLAYER, false), None);
}

#[test]
fn the_ending_waits_for_the_finale_and_is_shown_once() {
    let mut game = at_the_map(&tower(&[6]));
    (1..=6).for_each(|room| win(&mut game, &format!("1-{room}")));
    assert!(game.lines("screen ending").is_empty());
    game.tap_for(Keys::A, "screen ending");
    while game.screen() != "map" {
        game.press(Keys::A, 20);
    }
    win(&mut game, "1-6");
    game.tap_for(Keys::A, "screen map");
    assert_eq!(game.lines("screen ending").len(), 1);
}

#[test]
fn an_ending_seen_early_in_an_old_save_is_shown_again_after_the_finale() {
    let mut save = Save::new();
    save.settings.ending_seen = true;
    let mut game = at_the_map(&tower(&[1]).with_save(&save));
    win(&mut game, "1-1");
    game.tap_for(Keys::A, "screen ending");
}
