//! `flagstone new`

use std::path::PathBuf;

use flagstone_levels::Level;
use flagstone_rules::{Board, Body, Cell, Fixture, Pos};
use serde_json::json;

use crate::output::{Force, map_file, write};
use crate::report::{Outcome, Report};

/// One screen of the console, less a row for the status.
const SIZE: (usize, usize) = (15, 9);

#[derive(clap::Args)]
pub struct Args {
    /// The map to make, ending in .tmx
    file: PathBuf,
    #[command(flatten)]
    force: Force,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let file = map_file(&args.file)?;
    // A map is there to be worked on, so not even an earlier new one is taken for spare.
    args.force.guard().check(&file, "empty", |_| false)?;
    let id = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut level = Level {
        board: starting_room(),
        ..Level::default()
    };
    level.properties.title = id.replace(['-', '_'], " ");
    write(&level, &file)?;
    let object = json!({"level": id, "file": file.to_string_lossy()});
    report.result(
        &object,
        format!("made {}; open it in Tiled", file.display()),
    );
    Ok(())
}

/// A walled room that is already a level.
fn starting_room() -> Board {
    let (width, height) = SIZE;
    let mut board = Board::new(width, height);
    for pos in board.positions() {
        if (1..width - 1).contains(&pos.x()) && (1..height - 1).contains(&pos.y()) {
            board.set(pos, Cell::FLOOR);
        }
    }
    board.set_body(Pos::new(4, height / 2), Some(Body::Player));
    board.set_body(Pos::new(6, height / 2), Some(Body::Crate));
    board.set_fixture(Pos::new(10, height / 2), Some(Fixture::Goal));
    board
}
