//! `flagstone tweak`

use flagstone_levels::{Level, format_moves};
use flagstone_rules::{Board, Body, Ground, Pos, Stone};
use flagstone_solver::{self as solver, Edit, Event, PieceKind, Stopped, Verdict};
use serde_json::{Value, json};

use crate::input::OneLevel;
use crate::report::{Outcome, Report, counted};
use crate::search::{Jobs, Patience};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: OneLevel,
    /// Give up on an edit after searching this many positions
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    limit: usize,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    jobs: Jobs,
}

/// Why an edit is not listed.
enum Rejected {
    Unsolvable,
    SkipsNeed(String),
    TooBig(Stopped),
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let level = args.input.level()?;
    let needs = level.needs()?;
    let edits = solver::small_edits(&level.board);
    let work = |edit: Option<Edit>| {
        let board = edit.map_or_else(|| level.board.clone(), |it| it.applied_to(&level.board));
        (edit, measure(args, &level.id, &board, &needs))
    };
    let (mut kept, mut too_big) = (0, 0);
    let all = [None].into_iter().chain(edits.iter().copied().map(Some));
    args.jobs
        .run(all, work, |(edit, measures)| match (edit, measures) {
            (edit, Ok((mut object, words))) => {
                kept += usize::from(edit.is_some());
                let name = edit.map(|edit| describe(&level, edit));
                (object["level"], object["edit"]) = (json!(level.id), json!(name));
                let name = name.as_deref().unwrap_or("as it is");
                report.result(&object, format!("{name}: {words}"));
            }
            (Some(_), Err(why)) => too_big += usize::from(matches!(why, Rejected::TooBig(_))),
            (None, Err(why)) => {
                let why = match why {
                    Rejected::Unsolvable => "it cannot be won".into(),
                    Rejected::SkipsNeed(name) => format!("it can be won without {name}"),
                    Rejected::TooBig(stopped) => stopped.to_string(),
                };
                let object = json!({"level": level.id, "edit": null, "why": why});
                report.result(&object, format!("as it is: {why}"));
            }
        });
    let tried = counted(edits.len(), "edit");
    report.summary(format_args!(
        "{tried} tried: {kept} can be won and keep the needs, and {too_big} met a limit"
    ));
    Ok(())
}

fn measure(
    args: &Args,
    id: &str,
    board: &Board,
    needs: &[(String, Event)],
) -> Result<(Value, String), Rejected> {
    let watch = args.patience.begin(id);
    let search = watch.search(args.limit, |limits| solver::solve(board, limits));
    let solution = match search.outcome {
        Verdict::Solved(solution) => solution,
        Verdict::Unsolvable => return Err(Rejected::Unsolvable),
        Verdict::Unknown(stopped) => return Err(Rejected::TooBig(stopped)),
    };
    for (name, event) in needs {
        let bypass = watch.search(args.limit, |limits| solver::bypass(board, *event, limits));
        if bypass.map_err(Rejected::TooBig)?.is_some() {
            return Err(Rejected::SkipsNeed(name.clone()));
        }
    }
    let temptation = watch.search(args.limit, |limits| solver::temptation(board, limits));
    let temptation = temptation.ok().flatten();
    let (decisions, moves) = (
        solver::decisions(board, &solution),
        format_moves(board, &solution),
    );
    let object = json!({
        "steps": solution.len(), "decisions": decisions, "moves": moves,
        "uphill": temptation.map(|it| it.uphill), "lure": temptation.map(|it| it.lure),
    });
    let (steps, decisions) = (
        counted(solution.len(), "step"),
        counted(decisions, "decision"),
    );
    let rest = temptation.map(|it| format!(", uphill {}, lure {:.2}", it.uphill, it.lure));
    let words = format!("{steps}, {decisions}{}: {moves}", rest.unwrap_or_default());
    Ok((object, words))
}

fn describe(level: &Level, edit: Edit) -> String {
    let at = |pos: Pos| {
        let (x, y) = level.map_cell(pos);
        format!("[{x}, {y}]")
    };
    let cell = |pos| level.board.cell(pos);
    let (piece, from, to) = match edit {
        Edit::Ground(pos, ground) => return format!("{} at {}", ground_name(ground), at(pos)),
        Edit::MoveBody(from, to) => (cell(from).body().map(PieceKind::Body), from, to),
        Edit::MoveFixture(from, to) => (cell(from).fixture().map(PieceKind::Fixture), from, to),
    };
    let name = match piece.expect("an edit moves something that is there") {
        PieceKind::Body(Body::Player) => "player",
        piece => piece.name(),
    };
    format!("{name} from {} to {}", at(from), at(to))
}

const fn ground_name(ground: Ground) -> &'static str {
    match ground {
        Ground::Wall => "wall",
        Ground::Pit => "pit",
        Ground::Floor => "floor",
        Ground::Loose(Stone::Sand) => "sand",
        Ground::Loose(Stone::Jade) => "jade",
        Ground::Loose(Stone::Iron) => "iron",
    }
}
