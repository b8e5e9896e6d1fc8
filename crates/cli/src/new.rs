//! `flagstone new`

use std::path::{Path, PathBuf};

use flagstone_levels::{Level, write_map};
use flagstone_rules::{Board, Body, Cell, Fixture, Pos};
use serde_json::json;

use crate::report::{Failure, Outcome, Report};

/// One screen of the console, less a row for the status.
const SIZE: (usize, usize) = (15, 9);

#[derive(clap::Args)]
pub struct Args {
    /// The map to make, ending in .tmx
    file: PathBuf,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let file = match args.file.extension() {
        None => args.file.with_extension("tmx"),
        Some(extension) if extension.eq_ignore_ascii_case("tmx") => args.file.clone(),
        Some(_) => {
            return Err(Failure::WrongCall(format!(
                "the name of a map ends in .tmx, and {} does not",
                args.file.display()
            )));
        }
    };
    if file.symlink_metadata().is_ok() {
        return Err(Failure::file(
            &file,
            "it already exists",
            "choose another name",
        ));
    }
    let folder = file.parent().unwrap_or(Path::new(""));
    std::fs::create_dir_all(folder).map_err(|error| Failure::unwritable(folder, &error))?;
    let id = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut level = Level {
        board: starting_room(),
        ..Level::default()
    };
    level.properties.title = id.replace(['-', '_'], " ");
    write_map(&level, &file)?;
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
