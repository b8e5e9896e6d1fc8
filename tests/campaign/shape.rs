//! The campaign as a whole. What a level `needs` is taken at its word here, and proved beside this.

use std::collections::BTreeSet;

use flagstone_lettering::font;
use flagstone_levels::Level;
use flagstone_solver::Mechanic;
use flagstone_tests::design::{
    decisions, fits_one_screen, hint_table_sizes, is_puzzle, median, needed, needs_seams,
    needs_wand, rooms,
};
use flagstone_tests::{campaign, solution};

use crate::{assert_none, unless};

fn count(has: impl Fn(&Level) -> bool) -> usize {
    campaign().levels().filter(|level| has(level)).count()
}

#[test]
fn no_world_is_passed_by_its_lessons_alone() {
    for world in campaign().worlds {
        let lessons = world.levels.iter().filter(|level| !is_puzzle(level));
        assert!(
            3 * lessons.count() < 2 * world.levels.len(),
            "{}",
            world.title
        );
    }
}

#[test]
fn every_level_has_its_own_title_idea_and_hint_and_is_dressed() {
    let (campaign, mut seen) = (campaign(), BTreeSet::new());
    assert_none(campaign.levels().filter_map(|level| {
        let about = &level.properties;
        let texts = [&about.title, &about.idea, &about.hint];
        let is_own = texts
            .iter()
            .all(|text| !text.is_empty() && seen.insert(text.to_lowercase()));
        let is_whole = is_own && !about.needs.is_empty() && !level.look.patterns.is_empty();
        unless(
            is_whole,
            level,
            "it lacks a title, idea, hint, need or pattern of its own",
        )
    }));
}

#[test]
fn a_level_needs_its_own_world_and_none_later() {
    for (number, world) in (1..).zip(campaign().worlds) {
        assert_none(world.levels.iter().filter_map(|level| {
            let latest = needed(level).into_iter().map(Mechanic::world).max();
            unless(
                latest == Some(number),
                level,
                format_args!("its needs reach world {latest:?}"),
            )
        }));
    }
}

#[test]
fn from_the_third_world_five_levels_cross_it_with_an_earlier_one() {
    for (number, world) in (1..).zip(campaign().worlds).skip(2) {
        let is_earlier = |mechanic: Mechanic| {
            mechanic != Mechanic::Pushing && (1..number).contains(&mechanic.world())
        };
        let crossings = world
            .levels
            .iter()
            .filter(|level| needed(level).into_iter().any(is_earlier));
        assert!(crossings.count() >= 5, "world {number}");
    }
}

#[test]
fn it_is_a_game_of_wands_seams_and_rooms() {
    let counts = [
        count(needs_wand),
        count(needs_seams),
        count(|level| rooms(level) > 1),
    ];
    assert!(
        counts[0] >= 60 && counts[1] >= 22 && counts[2] >= 8,
        "{counts:?}"
    );
    for world in campaign().worlds.iter().skip(2) {
        assert!(world.levels.iter().any(needs_seams), "{}", world.title);
        let seamed = world.levels.iter().filter(|level| needs_seams(level));
        assert_none(seamed.filter_map(|level| {
            unless(fits_one_screen(level), level, "it has seams, and scrolls")
        }));
    }
}

#[test]
fn up_to_four_brief_levels_teach_before_a_world_begins() {
    assert!(count(is_puzzle) >= 54);
    for world in campaign().worlds {
        let teaching = world.levels.iter().take_while(|level| !is_puzzle(level));
        assert!(teaching.clone().count() <= 4, "{}", world.title);
        assert_none(
            teaching
                .clone()
                .filter_map(|level| unless(solution(level).len() <= 40, level, "it is not brief")),
        );
        let rest = world.levels.iter().skip(teaching.count());
        assert_none(
            rest.filter_map(|level| unless(is_puzzle(level), level, "it teaches too late")),
        );
    }
}

#[test]
fn puzzles_take_many_decisions_and_more_as_a_world_goes_on() {
    let mut all = Vec::new();
    for (number, world) in (1..).zip(campaign().worlds) {
        let puzzles = world.levels.iter().filter(|level| is_puzzle(level));
        let counts: Vec<usize> = puzzles.map(decisions).collect();
        let is_hard = counts.first() >= Some(&6) && counts.last() >= Some(&14);
        assert!(
            counts.is_sorted() && (number == 1 || is_hard),
            "world {number}: {counts:?}"
        );
        all.extend(counts);
    }
    assert!(median(all) >= 10);
}

#[test]
fn nothing_is_padded() {
    let steps: Vec<usize> = campaign()
        .levels()
        .map(|level| solution(level).len())
        .collect();
    assert!(steps.iter().all(|&steps| steps <= 200), "{steps:?}");
    assert!(median(steps) <= 70);
}

#[test]
fn the_rom_has_an_exact_hint_table_for_every_level_within_12_mib() {
    let sizes = hint_table_sizes();
    assert_eq!(sizes.len(), count(|_| true));
    assert_none(
        campaign()
            .levels()
            .zip(&sizes)
            .filter_map(|(level, &size)| unless(size > 0, level, "no table")),
    );
    assert!(sizes.iter().sum::<usize>() <= 12 << 20);
}

#[test]
fn titles_and_hints_are_shown_whole() {
    const TITLE_ROOM: i32 = 112;
    const HINT_ROOM: i32 = 206;
    assert_none(campaign().levels().filter_map(|level| {
        let (title, hint) = (&level.properties.title, &level.properties.hint);
        let fits = font::width(title) <= TITLE_ROOM && font::wrap(hint, HINT_ROOM).count() <= 5;
        unless(fits, level, "its title or its hint would be cut short")
    }));
}
