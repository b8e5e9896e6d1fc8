//! `flagstone replay`

use flagstone_rules::{Body, Fixture, Pos, Room};
use serde_json::{Value, json};

use crate::input::{Moves, OneLevel};
use crate::report::{Outcome, Report, cell, counted};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: OneLevel,
    /// u r d l walk, n e s w use the wand, and each c before one turns the slab; `3r` repeats
    moves: Moves,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let level = args.input.level()?;
    let mut room = Room::new(level.board);
    let mut refused = Vec::new();
    for (index, &action) in args.moves.0.iter().enumerate() {
        if let Err(refusal) = room.act(action) {
            report.summary(format!("action {index}, `{action}`, is refused: {refusal}"));
            refused.push(index);
        }
    }
    let steps = args.moves.0.len() - refused.len();
    let mut object = position(&room);
    object["level"] = json!(level.id);
    object["steps"] = json!(steps);
    object["refused"] = json!(refused);
    let state = if room.board().is_solved() {
        "solved"
    } else {
        "not solved"
    };
    let (steps, player) = (counted(steps, "step"), room.board().player());
    report.result(
        &object,
        format!(
            "{}: {state} after {steps}, with the player at {player}",
            level.id
        ),
    );
    Ok(())
}

fn position(room: &Room) -> Value {
    let board = room.board();
    let cells = |is_listed: &dyn Fn(Pos) -> bool| -> Value {
        board
            .positions()
            .filter(|&pos| is_listed(pos))
            .map(cell)
            .collect()
    };
    json!({
        "solved": board.is_solved(),
        "player": cell(board.player()),
        "holding": board.hand().map_or(0, |slab| slab.tiles().len()),
        "crates": cells(&|pos| board.cell(pos).body() == Some(Body::Crate)),
        "kegs": cells(&|pos| board.cell(pos).body() == Some(Body::Keg)),
        "loose": cells(&|pos| board.loose().contains(pos)),
        "breakable": cells(&|pos| matches!(board.cell(pos).fixture(), Some(Fixture::Glass | Fixture::Pillar))),
        "open_doors": cells(&|pos| room.is_open_door(pos)),
        "beams": cells(&|pos| room.power().beams().contains(pos)),
    })
}
