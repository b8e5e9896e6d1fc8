//! `flagstone convert`

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use flagstone_levels::{Collection, Entry, Fault, Faulty, Level, Properties, SokFile, read_one};
use serde_json::json;

use crate::input::ManyLevels;
use crate::output::{self, Force, Guard};
use crate::report::{Failure, Outcome, Report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: ManyLevels,
    /// The folder for the maps, or a .sok file for all the levels
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

pub fn run(args: &Args, report: &Report) -> Outcome {
    let ending = args.output.extension().unwrap_or_default();
    let is_collection = ["sok", "xsb", "txt"]
        .iter()
        .any(|known| ending.eq_ignore_ascii_case(known));
    if is_collection && !args.output.is_dir() {
        write_collection(args, report)
    } else {
        write_maps(args, report)
    }
}

/// The entry if it is sound, less any solution that does not win. Either way its file is an input.
fn accept(entry: Result<Entry, Faulty>, guard: &mut Guard, report: &Report) -> Option<Entry> {
    guard.protect_level(entry.as_ref().map(|entry| &entry.level));
    let mut entry = report.accept(entry)?;
    entry.warnings.extend(entry.level.drop_bad_solution());
    entry.warnings.iter().for_each(|it| report.warn(it));
    Some(entry)
}

fn tell(id: &str, file: &Path, report: &Report) {
    let object = json!({"level": id, "file": file.to_string_lossy()});
    report.result(&object, format!("{id}: {}", file.display()));
}

fn write_maps(args: &Args, report: &Report) -> Outcome {
    let mut guard = args.force.guard();
    let mut written = HashSet::new();
    for entry in args.input.entries()? {
        let Some(Entry { level, .. }) = accept(entry, &mut guard, report) else {
            continue;
        };
        let file = args.output.join(map_name(&level));
        let result = if written.insert(file.clone()) {
            write_map(&level, &file, &guard)
        } else {
            let cause = format!("another level has just been written to {}", file.display());
            Err(level.faulty(Fault::new(
                cause,
                "rename one file, or convert it into another folder",
            )))
        };
        if report.accept(result).is_some() {
            tell(&level.id, &file, report);
        }
    }
    Ok(())
}

fn map_name(level: &Level) -> String {
    let stem = level.file.file_stem().unwrap_or_default().to_string_lossy();
    level.number.map_or_else(
        || format!("{stem}.tmx"),
        |number| format!("{stem}-{number:03}.tmx"),
    )
}

/// A map is made to be edited, so one that is there is replaced only to gain a comment or a hint.
fn write_map(level: &Level, file: &Path, guard: &Guard) -> Result<(), Faulty> {
    let old = file.is_file().then(|| read_one(file).ok()).flatten();
    let old = old.filter(|old| (&old.board, &old.look) == (&level.board, &level.look));
    let without_notes = Properties {
        idea: String::new(),
        hint: String::new(),
        ..level.properties.clone()
    };
    let is_same = old
        .as_ref()
        .is_some_and(|old| old.properties == level.properties);
    let lacks_only_notes = |file: &Path| {
        !is_same
            && old.is_some_and(|old| {
                old.properties == without_notes && output::is_as_written(&old, file)
            })
    };
    match guard.check(file, "this level's map", lacks_only_notes) {
        Ok(()) => output::write(level, file),
        Err(_) if is_same => Ok(()),
        Err(_) => Err(level.faulty(Fault::new(
            format!("{} is already there, and differs", file.display()),
            "choose another folder, or pass --force",
        ))),
    }
}

fn write_collection(args: &Args, report: &Report) -> Outcome {
    let (file, mut guard) = (&args.output, args.force.guard());
    let (mut sok, mut ids) = (SokFile::new("", ""), Vec::new());
    let mut sources: Vec<Option<Arc<Collection>>> = Vec::new();
    for entry in args.input.entries()? {
        if let Some(entry) = accept(entry, &mut guard, report)
            && report.accept(sok.push(&entry.level)).is_some()
        {
            ids.push(entry.level.id);
            let address = |source: &Option<Arc<_>>| source.as_ref().map(Arc::as_ptr);
            if sources.last().map(address) != Some(address(&entry.collection)) {
                sources.push(entry.collection);
            }
        }
    }
    if sok.is_empty() {
        return Err(Failure::AlreadyTold);
    }
    describe(&mut sok, &sources).map_err(|fault| Faulty::file(file, fault))?;
    guard.check(file, "a collection that `convert` wrote", |file| {
        let mark = SokFile::FIRST_LINE.as_bytes();
        output::start_of(file, mark.len()) == mark
    })?;
    output::make_folder_for(file)?;
    output::replace(file, sok.into_text().as_bytes())?;
    ids.iter().for_each(|id| tell(id, file, report));
    Ok(())
}

/// One collection keeps its name. Of several, each one's name and notes go into the comment.
fn describe(sok: &mut SokFile, sources: &[Option<Arc<Collection>>]) -> Result<(), Fault> {
    if let [Some(only)] = sources {
        return sok.describe(&only.name, &only.comment);
    }
    let notes = sources
        .iter()
        .flatten()
        .flat_map(|it| [&*it.name, &it.comment]);
    let notes: Vec<&str> = notes.filter(|text| !text.is_empty()).collect();
    sok.describe("", &notes.join("\n\n"))
}
