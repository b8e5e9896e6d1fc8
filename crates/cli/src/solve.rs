//! `flagstone solve`

use flagstone_levels::{Fault, Faulty, Level, format_moves, record_solution};
use flagstone_solver::{Search, Verdict, solve};
use serde_json::json;

use crate::input::ManyLevels;
use crate::report::{Outcome, Report, counted};
use crate::search::{Jobs, Patience};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: ManyLevels,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    jobs: Jobs,
    /// Give up on a level after searching this many positions
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Record the solution in the map, and change nothing else
    #[arg(long)]
    write: bool,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let work = |level: Result<Level, Faulty>| {
        let level = level?;
        let watch = args.patience.begin(&level.id);
        let search = watch.search(args.limit.unwrap_or(usize::MAX), |limits| {
            solve(&level.board, limits)
        });
        if let (Verdict::Solved(actions), true) = (&search.outcome, args.write) {
            write(&level, &format_moves(&level.board, actions))?;
        }
        Ok((level, search))
    };
    let (mut all, mut solved) = (0, 0);
    args.jobs.run(args.input.levels()?, work, |result| {
        all += 1;
        if let Some((level, search)) = report.accept(result) {
            solved += usize::from(matches!(search.outcome, Verdict::Solved(_)));
            tell(&level, &search, report);
        }
    });
    if all > 1 {
        report.summary(format!("{}, {solved} solved", counted(all, "level")));
    }
    Ok(())
}

fn write(level: &Level, moves: &str) -> Result<(), Faulty> {
    if level.number.is_some() {
        let cause = "--write records solutions only in Tiled maps";
        return Err(level.faulty(Fault::new(
            cause,
            "make maps with `flagstone convert` first",
        )));
    }
    record_solution(&level.file, moves)
}

/// The name of an outcome in JSON.
pub const fn status(outcome: &Verdict) -> &'static str {
    match outcome {
        Verdict::Solved(_) => "solved",
        Verdict::Unsolvable => "unsolvable",
        Verdict::Unknown(_) => "unknown",
    }
}

fn tell(level: &Level, search: &Search, report: &Report) {
    let status = status(&search.outcome);
    let mut object = json!({"level": level.id, "status": status, "steps": null, "moves": null, "searched": search.positions});
    let words = match &search.outcome {
        Verdict::Solved(actions) => {
            let moves = format_moves(&level.board, actions);
            (object["steps"], object["moves"]) = (json!(actions.len()), json!(moves));
            format!(" in {}: {moves}", counted(actions.len(), "step"))
        }
        Verdict::Unsolvable => String::new(),
        Verdict::Unknown(stopped) => {
            object["why"] = json!(stopped.to_string());
            format!(": {stopped}")
        }
    };
    report.result(&object, format!("{}: {status}{words}", level.id));
}
