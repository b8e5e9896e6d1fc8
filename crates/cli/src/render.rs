//! `flagstone render`

use std::path::PathBuf;

use flagstone_levels::{Campaign, Fault, Faulty, Level, plain_ascii, write_atomically};
use flagstone_picture::{Film, View, contact_sheet, write_gif, write_png};
use flagstone_rules::{Action, Room};
use serde_json::json;

use crate::input::{ManyLevels, Moves};
use crate::report::{Failure, Outcome, Report, counted};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: ManyLevels,
    /// A .png of one level or a contact sheet of many, or a .gif of moves
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// A PNG shows where these moves end. A GIF plays them, or else the recorded solution
    #[arg(long)]
    moves: Option<Moves>,
    /// Draw each pixel this many times as wide and high, up to 16
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16))]
    scale: u8,
    /// Number the columns and rows
    #[arg(long)]
    grid: bool,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let is_gif = args.is_gif()?;
    let read: Vec<_> = args.input.levels()?.collect();
    let is_sheet = read.len() > 1;
    if is_sheet && (is_gif || args.moves.is_some()) {
        return Err(Failure::WrongCall(
            "a GIF or --moves needs one level; name one map, or pick one with --level N".into(),
        ));
    }
    let accepted = read.into_iter().filter_map(|level| report.accept(level));
    let levels: Vec<Level> = accepted.map(in_its_world).collect();
    let first = levels.first().ok_or(Failure::AlreadyTold)?;

    let mut bytes = Vec::new();
    let drawn = if is_sheet {
        let entries: Vec<_> = levels.iter().map(|level| args.entry(level)).collect();
        contact_sheet(&entries).and_then(|sheet| write_png(&sheet, args.scale, &mut bytes))
    } else if is_gif {
        write_gif(&args.film(first, report)?, args.scale, &mut bytes)
    } else {
        let room = played(first, args.moves().unwrap_or_default(), report);
        write_png(
            &args.view(first, &room).still(&room),
            args.scale,
            &mut bytes,
        )
    };
    drawn.map_err(|error| Faulty::file(&args.output, Fault::from_sentence(&error)))?;
    write_atomically(&args.output, &bytes)
        .map_err(|error| Failure::unwritable(&args.output, &error))?;

    let file = args.output.to_string_lossy();
    for level in &levels {
        let object = json!({"level": level.id, "file": file});
        report.result(&object, format!("{}: drawn in {file}", level.id));
    }
    if is_sheet {
        report.summary(format!("{} on the sheet", counted(levels.len(), "level")));
    }
    Ok(())
}

impl Args {
    fn is_gif(&self) -> Result<bool, Failure> {
        let extension = self.output.extension().unwrap_or_default();
        match extension.to_ascii_lowercase().to_str() {
            Some("png") => Ok(false),
            Some("gif") => Ok(true),
            _ => Err(Failure::WrongCall(format!(
                "{} must end in .png or .gif",
                self.output.display()
            ))),
        }
    }

    fn moves(&self) -> Option<&[Action]> {
        self.moves.as_ref().map(|moves| &moves.0[..])
    }

    fn view(&self, level: &Level, room: &Room) -> View {
        let view = View::new(room.board(), &level.look);
        if self.grid {
            view.with_grid(level.origin)
        } else {
            view
        }
    }

    fn entry(&self, level: &Level) -> (String, View, Room) {
        let room = Room::new(level.board.clone());
        (label(level), self.view(level, &room), room)
    }

    fn film(&self, level: &Level, report: &Report) -> Result<Film, Failure> {
        let moves = match self.moves() {
            Some(moves) => moves.to_vec(),
            None => level.solution()?.ok_or_else(|| {
                Failure::WrongCall(format!(
                    "{} has no recorded solution to play; give --moves, or draw a .png",
                    level.id
                ))
            })?,
        };
        played(level, &moves, report);
        let start = Room::new(level.board.clone());
        Ok(Film::new(self.view(level, &start), start, &moves))
    }
}

/// Where the moves end, with a warning for each that is refused.
fn played(level: &Level, moves: &[Action], report: &Report) -> Room {
    let mut room = Room::new(level.board.clone());
    for (index, &action) in moves.iter().enumerate() {
        if let Err(refusal) = room.act(action) {
            report.warn(format!("action {index}, `{action}`, is refused: {refusal}"));
        }
    }
    room
}

/// A campaign map that names no theme has its world's on the cartridge.
fn in_its_world(mut level: Level) -> Level {
    if level.number.is_none() && !level.properties.has_theme {
        level.look.theme = Campaign::theme_of(&level.file).unwrap_or(level.look.theme);
    }
    level
}

/// The id, and the title too if it says something more.
fn label(level: &Level) -> String {
    let (id, title) = (plain_ascii(&level.id), level.shown_title());
    let words = |text: &str| text.to_lowercase().replace('-', " ");
    if words(&id) == words(&title) {
        id
    } else {
        format!("{id}  {title}")
    }
}
