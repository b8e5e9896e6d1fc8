//! `flagstone hint`

use flagstone_hints::{Scratch, Table};
use flagstone_levels::format_moves;
use flagstone_rules::Play;
use flagstone_solver::{TABLE_POSITIONS, hint_table};
use serde_json::json;

use crate::input::{Moves, OneLevel};
use crate::report::{Outcome, Report, counted};
use crate::search::Patience;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: OneLevel,
    /// The moves made so far; refused ones are passed over
    #[arg(default_value = "", hide_default_value = true)]
    moves: Moves,
    #[command(flatten)]
    patience: Patience,
}

/// More than one step's history ever takes, over a whole play, so that none is forgotten.
const HISTORY_A_STEP: usize = 16;

pub fn run(args: &Args, report: &Report) -> Outcome {
    let level = args.input.level()?;
    let built = args
        .patience
        .begin(&level.id)
        .search(TABLE_POSITIONS, |limits| hint_table(&level.board, limits));
    let bytes = match built {
        Ok(table) => table.bytes,
        Err(why) => {
            let object = json!({"level": level.id, "winnable": null, "next": null, "undo": null});
            report.result(
                &object,
                format!("{}: unknown, as there is no hint table: {why}", level.id),
            );
            return Ok(());
        }
    };
    let table = Table::parse(&bytes).expect("the table was just built");
    let history = flagstone_rules::HISTORY_BYTES + HISTORY_A_STEP * args.moves.0.len();
    let mut play = Play::new(vec![0; history]);
    play.begin(|board| board.clone_from(&level.board));
    args.moves
        .0
        .iter()
        .for_each(|&action| drop(play.act(action)));

    let (board, mut scratch) = (play.room().board(), Scratch::new());
    let undo = table.undo(&play, &mut scratch);
    let next = table
        .next(board, &mut scratch)
        .map(|actions| format_moves(board, actions));
    let words = match (undo, &next) {
        (_, Some(next)) => format!("winnable; next: {next}"),
        (Some(0), None) => "solved".to_owned(),
        (Some(steps), None) => format!("cannot be won from here; undo {}", counted(steps, "step")),
        (None, None) => "cannot be won, even from the start".to_owned(),
    };
    let object =
        json!({"level": level.id, "winnable": undo == Some(0), "next": next, "undo": undo});
    report.result(&object, format!("{}: {words}", level.id));
    Ok(())
}
