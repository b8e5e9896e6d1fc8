//! The things that a save holds once, and erasing.

use flagstone_controls::{Button, Control};
use flagstone_save::{BitSet, EndlessRun, Save};

use crate::games::{fill_workshop, game};
use crate::reloaded;

fn choose(save: &mut Save) {
    save.settings.options.calm = true;
    save.preferences.autosave = false;
    let layout = &mut save.preferences.layout;
    layout.assign(Control::Wand, Button::B);
    layout.assign(Control::Restart, Button::R);
}

fn reach(save: &mut Save) {
    let milestones = &mut save.milestones;
    milestones.things_met = BitSet(1 << 63 | 1);
    milestones.prompts_shown = BitSet(1 << 62 | 2);
    milestones.floors_seen = BitSet(1 << 61 | 3);
    milestones.floors_open = BitSet(1 << 60 | 4);
    milestones.rewards_seen = BitSet(1 << 59 | 5);
    milestones.opening_seen = true;
    milestones.from_version_1 = true;
    save.settings.best_depth = 40;
    save.set_endless_run(EndlessRun {
        version: 2,
        seed: u32::MAX,
        shape: 0x7FFF,
        depth: 41,
    });
}

#[test]
fn a_new_game_autosaves_and_is_not_from_version_1() {
    let save = reloaded(&Save::new());
    assert!(save.preferences.autosave && !save.milestones.from_version_1);
}

#[test]
fn choices_and_milestones_are_kept() {
    let mut save = game(3);
    choose(&mut save);
    reach(&mut save);
    let kept = reloaded(&save);
    assert_eq!(
        (kept.settings, kept.preferences, kept.milestones),
        (save.settings, save.preferences, save.milestones)
    );
}

#[test]
fn a_set_says_which_numbers_are_new() {
    let mut set = BitSet::default();
    assert_eq!([63, 0, 63].map(|n| set.insert(n)), [true, true, false]);
    assert!(set.iter().eq([0, 63]));
    assert!(!set.contains(64));
}

#[test]
fn erasing_progress_leaves_only_choices_and_the_workshop() {
    let [mut played, mut fresh] = [game(300), Save::new()];
    for save in [&mut played, &mut fresh] {
        choose(save);
        fill_workshop(save);
    }
    reach(&mut played);
    played.erase_progress();
    assert_eq!(played, fresh);
    played.clear();
    assert_eq!(played, Save::new());
}
