//! `flagstone stats`

use std::fmt::Display;

use flagstone_levels::{Faulty, Level, format_moves};
use flagstone_rules::{Action, Pos};
use flagstone_solver::{self as solver, Event, Limits, Mechanic, Verdict};
use serde_json::{Value, json};

use crate::input::ManyLevels;
use crate::report::{Outcome, Report, counted};
use crate::search::{Jobs, Patience, Watch};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: ManyLevels,
    /// Take only these measures, besides steps and decisions [default: needs,trap,hints,idle,odds,lure]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    only: Option<Vec<Measure>>,
    /// The same as --only needs,trap
    #[arg(long, conflicts_with = "only")]
    quick: bool,
    /// Also list the events that the level needs
    #[arg(long)]
    events: bool,
    /// The same, and at which cells
    #[arg(long)]
    cells: bool,
    /// Give up on a measure after searching this many positions
    #[arg(long, value_name = "N", default_value_t = solver::TABLE_POSITIONS)]
    limit: usize,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Measure {
    /// Nothing more
    Steps,
    /// Whether each of the map's needs holds
    Needs,
    /// Whether the map's trap holds
    Trap,
    /// The size of the hint table
    Hints,
    /// The idle pieces
    Idle,
    /// The positions and the blind odds
    Odds,
    /// The pushes away from the goals that a win takes, and how often one towards them loses
    Lure,
}

impl Args {
    fn wants(&self, measure: Measure) -> bool {
        match &self.only {
            Some(only) => only.contains(&measure),
            None => !self.quick || matches!(measure, Measure::Needs | Measure::Trap),
        }
    }
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let work = |level: Result<Level, Faulty>| measure(&level?, args);
    args.jobs.run(args.input.levels()?, work, |result| {
        if let Some((object, lines)) = report.accept(result) {
            report.result_with_details(&object, &lines[0], &lines[1..]);
        }
    });
    Ok(())
}

fn measure(level: &Level, args: &Args) -> Result<(Value, Vec<String>), Faulty> {
    let (needs, trap, decoys) = (level.needs()?, level.trap()?, level.decoys()?);
    let mut sheet = Sheet {
        level,
        watch: args.patience.begin(&level.id),
        limit: args.limit,
        object: json!({
            "level": level.id, "steps": null, "decisions": null, "positions": null, "hint_bytes": null,
            "blind_odds": null, "idle_pieces": null, "needs": {}, "trap_holds": null, "too_big": [],
            "uphill": null, "lure": null,
        }),
        lines: Vec::new(),
    };
    let found = sheet.steps();
    // Every other search is at least as large, so none is begun on a level that is too big.
    let wants = |measure| args.wants(measure) && !matches!(found, Verdict::Unknown(_));
    for (name, event) in needs {
        sheet.object["needs"][&name] = Value::Null;
        if wants(Measure::Needs) {
            sheet.need(&name, event);
        }
    }
    if let Some(trap) = trap.filter(|_| wants(Measure::Trap)) {
        sheet.trap(&trap);
    }
    if let Verdict::Solved(solution) = &found {
        if args.events || args.cells {
            sheet.events(solution, args.cells);
        }
        if wants(Measure::Idle) {
            sheet.idle(solution.len(), &decoys);
        }
    }
    let has_table = !wants(Measure::Hints) || sheet.hints();
    if wants(Measure::Odds) && has_table {
        sheet.odds();
    }
    if wants(Measure::Lure) && has_table {
        sheet.temptation();
    }
    Ok((sheet.object, sheet.lines))
}

/// One level's measures so far, as JSON and as words.
struct Sheet<'a> {
    level: &'a Level,
    watch: Watch,
    limit: usize,
    object: Value,
    lines: Vec<String>,
}

impl Sheet<'_> {
    /// Runs a measure's search, and says so if it gives up.
    fn attempt<T, E: Display>(
        &mut self,
        measure: &str,
        search: impl FnOnce(&Limits<'_>) -> Result<T, E>,
    ) -> Option<T> {
        let result = self.watch.search(self.limit, search);
        result.map_err(|why| self.give_up(measure, why)).ok()
    }

    fn give_up(&mut self, measure: &str, why: impl Display) {
        self.lines
            .push(format!("{measure}: too big to measure: {why}"));
        if let Value::Array(measures) = &mut self.object["too_big"] {
            measures.push(json!(measure));
        }
    }

    /// Gives the recorded solution if that is a shortest one, as decisions are counted in it.
    fn steps(&mut self) -> Verdict {
        let Level { id, board, .. } = self.level;
        let mut found = self
            .watch
            .search(self.limit, |limits| solver::solve(board, limits))
            .outcome;
        let status = crate::solve::status(&found);
        self.object["status"] = json!(status);
        self.lines.push(format!("{id}: {status}"));
        if let Verdict::Unknown(why) = found {
            self.give_up("steps", why);
        } else if let Verdict::Solved(solution) = &mut found {
            let recorded = self.level.solution().ok().flatten();
            let recorded = recorded.filter(|recorded| recorded.len() == solution.len());
            self.object["recorded_is_shortest"] = json!(recorded.is_some());
            if let Some(recorded) = recorded {
                *solution = recorded;
            } else if !self.level.properties.solution.is_empty() {
                self.lines.push(
                    "the recorded solution is not a shortest one; run `flagstone solve --write`"
                        .into(),
                );
            }
            let (decisions, moves) = (
                solver::decisions(board, solution),
                format_moves(board, solution),
            );
            self.lines[0] = format!(
                "{id}: {}, {}: {moves}",
                counted(solution.len(), "step"),
                counted(decisions, "decision")
            );
            self.object["steps"] = json!(solution.len());
            self.object["decisions"] = json!(decisions);
            self.object["moves"] = json!(moves);
        }
        found
    }

    fn need(&mut self, name: &str, event: Event) {
        let board = &self.level.board;
        let Some(bypass) = self.attempt(name, |limits| solver::bypass(board, event, limits)) else {
            return;
        };
        self.object["needs"][name] = json!(bypass.is_none());
        if let Some(moves) = bypass.map(|actions| format_moves(board, &actions)) {
            self.lines.push(format!(
                "need {name} FAILS, as this wins without it: {moves}"
            ));
            self.object["bypasses"][name] = json!(moves);
        } else {
            self.lines.push(format!("need {name} holds"));
        }
    }

    fn trap(&mut self, plan: &[Action]) {
        let board = &self.level.board;
        if let Some(trap) = self.attempt("trap", |limits| solver::try_trap(board, plan, limits)) {
            let verdict = if trap.holds() { "holds" } else { "FAILS" };
            self.lines.push(format!("trap {verdict}: {trap}"));
            self.object["trap_holds"] = json!(trap.holds());
            self.object["trap"] = json!(trap.to_string());
        }
    }

    fn events(&mut self, solution: &[Action], with_cells: bool) {
        let level = self.level;
        let is_wanted = |event: Event| {
            event.kind.mechanic() != Mechanic::Walking && (with_cells || event.at.is_none())
        };
        let search =
            |limits: &Limits<'_>| solver::needed_events(&level.board, solution, is_wanted, limits);
        if let Some(events) = self.attempt("events", search) {
            let names: Vec<String> = events.iter().map(|&event| level.name_of(event)).collect();
            let worlds = events.iter().map(|event| event.kind.mechanic().world());
            self.lines
                .push(format!("cannot be solved without: {}", names.join(" ")));
            self.object["events"] = json!(names);
            self.object["worlds"] = json!(worlds.collect::<std::collections::BTreeSet<_>>());
        }
    }

    fn idle(&mut self, steps: usize, decoys: &[Pos]) {
        let level = self.level;
        if let Some(pieces) = self.attempt("idle", |limits| {
            solver::idle_pieces(&level.board, steps, decoys, limits)
        }) {
            let name = |piece: &solver::Piece| {
                let (x, y) = level.map_cell(piece.cells.iter().next().unwrap_or_default());
                format!("{}@{x},{y}", piece.kind.name())
            };
            let names: Vec<String> = pieces.iter().map(name).collect();
            let words = format!("{} {}", counted(names.len(), "idle piece"), names.join(" "));
            self.lines.push(words.trim_end().to_owned());
            self.object["idle_pieces"] = json!(names.len());
            self.object["idle"] = json!(names);
        }
    }

    fn hints(&mut self) -> bool {
        let board = &self.level.board;
        let Some(table) = self.attempt("hints", |limits| solver::hint_table(board, limits)) else {
            return false;
        };
        let (bytes, areas, winnable) = (table.bytes.len(), table.areas, table.winnable_areas);
        self.lines.push(format!(
            "hint table of {bytes} bytes, for {winnable} winnable areas of {areas}"
        ));
        self.object["hint_bytes"] = json!(bytes);
        self.object["areas"] = json!(areas);
        self.object["winnable_areas"] = json!(winnable);
        true
    }

    fn temptation(&mut self) {
        let board = &self.level.board;
        let found = self.attempt("lure", |limits| solver::temptation(board, limits));
        let Some(found @ solver::Temptation { uphill, lure }) = found.flatten() else {
            return;
        };
        self.lines.push(format!("uphill {uphill}, lure {lure:.2}"));
        if found.is_plain() && !self.level.properties.teaches {
            let warning = "warning: pushing towards the goals is enough, and seldom loses";
            self.lines.push(warning.into());
        }
        self.object["uphill"] = json!(uphill);
        self.object["lure"] = json!(lure);
    }

    fn odds(&mut self) {
        let board = &self.level.board;
        let Some(census) = self.attempt("odds", |limits| solver::census(board, limits)) else {
            return;
        };
        let odds = census
            .blind_odds
            .map_or("none".into(), |odds| format!("1 in {odds:.0}"));
        let positions = counted(census.positions, "position");
        self.lines.push(format!(
            "{positions}, {} winnable; blind odds {odds}",
            census.winnable_positions
        ));
        self.object["positions"] = json!(census.positions);
        self.object["winnable_positions"] = json!(census.winnable_positions);
        self.object["fewest_changes"] = json!(census.fewest_changes);
        self.object["blind_odds"] = json!(census.blind_odds);
    }
}
