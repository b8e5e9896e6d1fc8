//! `flagstone pack`

use std::cmp::Reverse;
use std::path::PathBuf;

use flagstone_levels::Level;
use flagstone_pack::Shelf;
use flagstone_pack::write::LevelDraft;
use flagstone_solver::{Outcome as Found, TABLE_POSITIONS, hint_table, solve};
use serde_json::json;

use crate::input::ManyLevels;
use crate::output::{Force, check_folder, replace, start_of};
use crate::report::{Outcome, Report, counted};
use crate::rom::{NewPack, RomFile, gather};
use crate::search::{Jobs, Patience};

#[derive(clap::Args)]
#[command(mut_arg("timeout", |timeout| timeout.default_value("5").help("Give up on a solution, and on a hint table, after this long")))]
pub struct Args {
    #[command(flatten)]
    input: ManyLevels,
    /// A built Flagstone ROM, which may already have added levels
    #[arg(long)]
    rom: PathBuf,
    /// The ROM to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Boot straight into the first level
    #[arg(long)]
    start: bool,
    /// Make no hint tables and look for no solutions, which is quicker and smaller
    #[arg(long)]
    no_hints: bool,
    #[command(flatten)]
    patience: Patience,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    force: Force,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    check_folder(&args.output)?;
    let mut guard = args.force.guard();
    let rom = RomFile::read(&args.rom, report)?;
    let mut packs = gather(&args.input, report, &mut guard, Level::draft)?;
    // Whatever will be refused is refused before the long search.
    let mut bytes = rom.with(&packs, args.start)?;
    guard.check(&args.output, "a Flagstone ROM", |file| {
        Shelf::find(&start_of(file, Shelf::MAX_ROM_BYTES)).is_ok()
    })?;
    if !args.no_hints {
        let tables = search_all(&mut packs, args, report);
        let room = Shelf::MAX_ROM_BYTES - rom.with(&packs, args.start)?.len();
        add_tables(&mut packs, tables, room, report);
        bytes = rom.with(&packs, args.start)?;
    }
    replace(&args.output, &bytes[..])?;
    let count = levels(&mut packs).map(|level| tell(level, report)).count();
    report.summary(format!(
        "wrote {} with {} added",
        args.output.display(),
        counted(count, "level")
    ));
    Ok(())
}

fn levels(packs: &mut [NewPack]) -> impl Iterator<Item = &mut LevelDraft> + Send {
    packs.iter_mut().flat_map(|pack| &mut pack.levels)
}

/// Gives each level a shortest solution where one is found, and returns each one's hint table.
fn search_all(packs: &mut [NewPack], args: &Args, report: &Report) -> Vec<Option<Vec<u8>>> {
    let mut tables = Vec::new();
    args.jobs.run(
        levels(packs),
        |level| search(level, args.patience),
        |(table, warnings)| {
            warnings.iter().for_each(|warning| report.warn(warning));
            tables.push(table);
        },
    );
    tables
}

fn search(level: &mut LevelDraft, patience: Patience) -> (Option<Vec<u8>>, Vec<String>) {
    let (id, board) = (&level.id, &level.board);
    let mut warnings = Vec::new();
    match patience
        .begin(id)
        .search(usize::MAX, |limits| solve(board, limits))
        .outcome
    {
        Found::Solved(actions) => (level.solution, level.is_shortest) = (actions, true),
        Found::Unsolvable => return (None, vec![format!("{id}: it cannot be solved")]),
        Found::Unknown(why) if level.solution.is_empty() => {
            warnings.push(format!("{id}: no solution, because {why}"))
        }
        Found::Unknown(why) => warnings.push(format!(
            "{id}: its recorded solution may not be the shortest, because {why}"
        )),
    }
    let table = patience
        .begin(id)
        .search(TABLE_POSITIONS, |limits| hint_table(board, limits));
    let table = table.map_err(|why| warnings.push(format!("{id}: no hint table, because {why}")));
    (table.ok().map(|table| table.bytes), warnings)
}

/// Gives the levels their tables, less the largest for as long as they need more than `room`.
fn add_tables(packs: &mut [NewPack], tables: Vec<Option<Vec<u8>>>, room: usize, report: &Report) {
    let size = |table: &[u8]| table.len().next_multiple_of(4);
    let mut pairs: Vec<_> = levels(packs)
        .zip(tables)
        .filter_map(|(level, table)| Some((level, table?)))
        .collect();
    pairs.sort_by_key(|(_, table)| Reverse(table.len()));
    let mut needed: usize = pairs.iter().map(|(_, table)| size(table)).sum();
    for (level, table) in pairs {
        if needed > room {
            needed -= size(&table);
            report.warn(format!(
                "{}: no hint table, because the ROM is full",
                level.id
            ));
        } else {
            level.hint_table = Some(table);
        }
    }
}

fn tell(level: &LevelDraft, report: &Report) {
    let steps = Some(level.solution.len()).filter(|&steps| steps > 0);
    let hint_bytes = level.hint_table.as_ref().map(Vec::len);
    let solution = steps.map_or("no solution".into(), |steps| counted(steps, "step"));
    let hints = hint_bytes.map_or("no hint table".into(), |bytes| {
        format!("{} of hints", counted(bytes, "byte"))
    });
    let object = json!({"level": level.id, "steps": steps, "hint_bytes": hint_bytes});
    report.result(&object, format!("{}: {solution}, {hints}", level.id));
}
