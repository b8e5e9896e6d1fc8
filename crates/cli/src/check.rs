//! `flagstone check`

use flagstone_levels::{Faulty, Level};
use serde_json::json;

use crate::input::ManyLevels;
use crate::report::{Outcome, Report, counted};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: ManyLevels,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let (mut all, mut faulty) = (0, 0);
    for level in args.input.levels()? {
        all += 1;
        faulty += usize::from(
            report
                .accept(level.and_then(|level| check(&level, report)))
                .is_none(),
        );
    }
    if all > 1 {
        report.summary(format!("{}, {faulty} faulty", counted(all, "level")));
    }
    Ok(())
}

fn check(level: &Level, report: &Report) -> Result<(), Faulty> {
    let steps = level.solution()?.map(|solution| solution.len());
    let object = json!({
        "level": level.id,
        "title": level.properties.title,
        "author": level.properties.author,
        "width": level.board.width(),
        "height": level.board.height(),
        "steps": steps,
    });
    let solution = match steps {
        Some(steps) => format!("its solution wins in {}", counted(steps, "step")),
        None => "no solution is recorded".to_owned(),
    };
    report.result(&object, format!("{}: ok, {solution}", level.id));
    Ok(())
}
