//! Moves as text: Sokoban's LURD, with `nesw` for the wand and `c` for a turn.

use flagstone_rules::{Action, Board, Deed, Dir, Room, Turns};

use crate::limits;
use crate::runs::{self, RunError};

/// Why text is not a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    /// This letter means nothing.
    #[error("{0:?} is not a move (u, r, d and l walk; n, e, s and w use the wand; c turns)")]
    Stray(char),
    /// Four turns in a row.
    #[error("there is a fourth `c` in a row")]
    FourthTurn,
    /// A turn that no wand letter follows.
    #[error("a `c` is not followed by n, e, s or w")]
    TurnWithoutWand,
    /// Faulty run lengths.
    #[error(transparent)]
    Runs(RunError),
}

/// Reads moves in any letter case, with white space and run lengths.
pub fn parse_moves(text: &str) -> Result<Vec<Action>, MovesError> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    let mut actions = Vec::new();
    let mut turns = 0;
    for letter in runs::expand(letters, limits::MOVES).map_err(MovesError::Runs)? {
        let lower = letter.to_ascii_lowercase();
        let dir_among = |letters: &str| letters.find(lower).map(|index| Dir::ALL[index]);
        match (dir_among("urdl"), dir_among("nesw")) {
            (Some(_), _) if turns > 0 => return Err(MovesError::TurnWithoutWand),
            (Some(dir), _) => actions.push(Action::Walk(dir)),
            (_, Some(dir)) => {
                actions.push(Action::Wand(dir, Turns::new(std::mem::take(&mut turns))))
            }
            _ if lower != 'c' => return Err(MovesError::Stray(letter)),
            _ if turns == 3 => return Err(MovesError::FourthTurn),
            _ => turns += 1,
        }
    }
    if turns > 0 {
        return Err(MovesError::TurnWithoutWand);
    }
    Ok(actions)
}

/// Writes moves played from `start`, with pushes in capitals.
pub fn format_moves(start: &Board, actions: &[Action]) -> String {
    let mut room = Room::new(start.clone());
    let written = actions.iter().map(|&action| match room.act(action) {
        Ok(step) if matches!(step.deed, Deed::Push(..)) => action.to_string().to_uppercase(),
        _ => action.to_string(),
    });
    written.collect()
}
