//! The whole game, from first boot to the credits, by button presses.

use std::collections::BTreeMap;

use flagstone_headless::Keys;

use crate::{Device, Game, campaign, solution};

/// From the title of a new game, solves every level with `play` and reads the credits.
pub fn play_through<D: Device>(
    game: &mut Game<D>,
    mut play: impl FnMut(&mut Game<D>, &[flagstone_rules::Action]),
) {
    let campaign = campaign();
    let mut unsolved: BTreeMap<_, _> = campaign
        .levels()
        .map(|level| (&*level.id, solution(level)))
        .collect();
    game.tap(Keys::A);
    loop {
        let line =
            game.run(|console| console.expect_any(&["level", "screen map", "screen ending"]));
        if let Some(id) = line.body().strip_prefix("level ") {
            let moves = unsolved
                .remove(id)
                .expect("the game leads to a level that is not solved");
            play(game, &moves);
            game.expect(&format!("solved {id} {}", moves.len()));
            game.expect("saved");
            game.expect("screen solved");
        } else if line.matches("screen ending") {
            while game.screen() != "credits" {
                game.wait(60);
                game.tap(Keys::A);
                game.wait(20);
            }
            if unsolved.is_empty() {
                return;
            }
        }
        game.wait(20);
        game.tap(Keys::A);
    }
}
