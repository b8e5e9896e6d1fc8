//! Moves as button presses. The game's log says when each has been taken.

use flagstone_rules::{Action, Dir};

use crate::{Keys, LogLine, Player, Result};

impl From<Dir> for Keys {
    fn from(dir: Dir) -> Self {
        [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT][dir as usize]
    }
}

/// See [`Player::act`].
pub fn act(player: &mut impl Player, action: Action) -> Result<bool> {
    if player.latest(&["level"]).is_none() {
        player.wait_for_line(0, &["level"])?;
    }
    let state = player.latest(&["level", "solved", "undo", "restart"]);
    if state.is_some_and(|line| line.matches("solved")) {
        return Ok(false);
    }
    match action {
        Action::Walk(dir) => {
            let reply = answer(
                player,
                |player| player.tap(dir.into()),
                &["step", "refused"],
            )?;
            Ok(reply.matches("step"))
        }
        Action::Wand(..) => use_wand(player, action),
    }
}

fn use_wand(player: &mut impl Player, action: Action) -> Result<bool> {
    let quarters = action.turns().quarters();
    if !turn(player, quarters)? {
        return Ok(false);
    }
    let reply = answer(
        player,
        |player| cast(player, action.dir()),
        &["step", "refused"],
    )?;
    if reply.matches("refused") {
        // Written turns are for one action, but the game keeps them for the next try.
        return turn(player, (4 - quarters) % 4).map(|_| false);
    }
    // Away from a pit the game ignores turns, where the rules refuse the written action.
    let is_as_written = reply.body().ends_with(&format!(" {action}"));
    if !is_as_written {
        answer(player, |player| player.tap(Keys::B), &["undo"])?;
    }
    Ok(is_as_written)
}

/// Turns the carried slab clockwise, or says that it cannot be turned.
fn turn(player: &mut impl Player, quarters: u8) -> Result<bool> {
    let (key, times) = if quarters == 3 {
        (Keys::L, 1)
    } else {
        (Keys::R, quarters)
    };
    for _ in 0..times {
        let reply = answer(player, |player| player.tap(key), &["turn", "refused turn"])?;
        if reply.matches("refused") {
            return Ok(false);
        }
    }
    Ok(true)
}

fn cast(player: &mut impl Player, dir: Dir) -> Result<()> {
    player.set_keys(player.keys() | Keys::A);
    player.wait(1)?;
    player.press(dir.into(), 1)?;
    player.press(Keys::A, 0)
}

/// Presses something, and waits for the game's answer to that.
fn answer<P: Player>(
    player: &mut P,
    press: impl FnOnce(&mut P) -> Result<()>,
    answers: &[&str],
) -> Result<LogLine> {
    let from = player.log().len();
    press(player)?;
    player.wait_for_line(from, answers).map(|(line, _)| line)
}
