//! `flagstone-headless`, the tester's tool.

mod outputs;
mod report;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use clap::Parser;
use flagstone_headless::{Boot, Console, Error, Film, Result, Script, Sram, Symbols, wav};
use flagstone_output::{finish_writes_on_interrupt, printable, write_atomically};

/// How long a run lasts when nothing says what to do.
const IDLE_FRAMES: u32 = 300;

/// Runs a ROM with no window, prints its log, and reports CPU load and dropped frames.
///
/// The script runs first, then the moves. Exit status: 0 done; 1 a panic, a hang, a missed
/// expectation, the frame limit or a faulty file; 2 a wrong call.
#[derive(Parser)]
#[command(version)]
struct Options {
    /// The ROM to run
    rom: PathBuf,
    /// A file of commands: wait N, press KEYS [N], hold KEYS, release [KEYS], moves MOVES,
    /// expect WORDS, screenshot FILE
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Commands given in place, with `;` between them: "wait 60; press start"
    #[arg(long, value_name = "COMMANDS", conflicts_with = "script")]
    run: Option<String>,
    /// Moves to play by button presses once a level takes input, such as "3r cn u"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Fail unless a log line starts with these words; several must come in order
    #[arg(long, value_name = "WORDS")]
    expect: Vec<String>,
    /// The most frames to run; with nothing to press or expect, run exactly this many [300]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: Option<u32>,
    /// Frames to run at the end, so that animations and saving finish
    #[arg(long, value_name = "N", default_value_t = 60)]
    settle: u32,
    /// Save memory: read if the file exists, and written at the end if it has changed. A file of
    /// 64 or 128 KiB keeps its size
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Run as a cartridge with no save memory
    #[arg(long, conflicts_with = "save")]
    no_sram: bool,
    /// Fill RAM with junk before booting, and report the peak use of memory
    #[arg(long, value_name = "SEED")]
    junk: Option<u64>,
    /// Write the last frame as a PNG, even if the run fails
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
    /// Record the run as a GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Record the run's sound as a WAV
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Enlarge screenshots and the GIF
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
    scale: u8,
    /// Say which functions take the time, by the names in the ROM's ELF file
    #[arg(long, value_name = "ELF")]
    profile: Option<PathBuf>,
    /// Put the frame's number before each log line
    #[arg(long)]
    timestamps: bool,
    /// Write over a file even if it is an input, or not this tool's own earlier output
    #[arg(long)]
    force: bool,
}

fn main() -> ExitCode {
    finish_writes_on_interrupt();
    match run(&parse_arguments()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", printable(&error));
            ExitCode::from(if matches!(error, Error::Script(_)) {
                2
            } else {
                1
            })
        }
    }
}

/// clap quotes a wrong argument as it came, so it is asked again about a printable copy.
fn parse_arguments() -> Options {
    Options::try_parse().unwrap_or_else(|error| {
        let printable = std::env::args_os().map(|it| printable(it.display()));
        Options::try_parse_from(printable)
            .err()
            .unwrap_or(error)
            .exit()
    })
}

fn run(options: &Options) -> Result<()> {
    let script = read_script(options)?;
    let symbols = options.profile.as_deref().map(read_symbols).transpose()?;
    let boot = Boot {
        sram: read_sram(options)?,
        junk: options.junk,
    };
    let mut console = boot_console(options, &boot)?;
    outputs::check(options, script.as_ref())?;
    let sram_at_boot = console.sram().to_vec();

    let outcome = play(options, script, &mut console);
    // A reader that has closed the pipe is no reason to lose the files.
    let _ = report::print_log(&console, options.timestamps);
    report::print_load(&console);
    if let Some(symbols) = &symbols {
        report::print_profile(&console, symbols);
    }
    let saved = match &options.save {
        Some(path) if console.sram() != sram_at_boot || !path.exists() => {
            write_save(path, &boot.sram, console.sram())
        }
        _ => Ok(()),
    };
    let recorded = write_recordings(options, &mut console);
    outcome.and(saved).and(recorded)
}

fn read_script(options: &Options) -> Result<Option<Script>> {
    let text = match &options.script {
        Some(path) => Some(fs::read_to_string(path).map_err(Error::file(path))?),
        None => options.run.clone(),
    };
    let script: Option<Script> = text.map(|text| text.parse()).transpose()?;
    match &options.moves {
        Some(moves) => script.unwrap_or_default().then_moves(moves).map(Some),
        None => Ok(script),
    }
}

fn read_symbols(path: &Path) -> Result<Symbols> {
    let symbols =
        |elf: Vec<u8>| Symbols::read(&elf).ok_or(io::Error::other("this is not an ELF file"));
    fs::read(path).and_then(symbols).map_err(Error::file(path))
}

fn read_sram(options: &Options) -> Result<Sram> {
    Ok(match &options.save {
        Some(path) if path.exists() => Sram::Holding(fs::read(path).map_err(Error::file(path))?),
        _ if options.no_sram => Sram::Absent,
        _ => Sram::Blank,
    })
}

fn boot_console(options: &Options, boot: &Boot) -> Result<Console> {
    let rom = fs::read(&options.rom).map_err(Error::file(&options.rom))?;
    let mut console = Console::boot(&rom, boot).map_err(|error| {
        let path = match (&error, &options.save) {
            (Error::SaveSize(_), Some(save)) => save,
            _ => &options.rom,
        };
        Error::file(path)(io::Error::other(error))
    })?;
    console.set_frame_limit(options.frames.unwrap_or(u32::MAX));
    console.set_drawing(options.screenshot.is_some());
    if options.gif.is_some() {
        console.start_film(Film::new(options.scale));
    }
    if options.profile.is_some() {
        console.start_sampling();
    }
    if options.wav.is_some() {
        console.start_sound();
    }
    Ok(console)
}

fn play(options: &Options, script: Option<Script>, console: &mut Console) -> Result<()> {
    if script.is_none() && options.expect.is_empty() {
        return console.wait(options.frames.unwrap_or(IDLE_FRAMES));
    }
    script.unwrap_or_default().run(console, options.scale)?;
    let mut from = 0;
    for words in &options.expect {
        from = console.wait_for_line(from, &[words])?.1 + 1;
    }
    let left = options.frames.unwrap_or(u32::MAX) - console.frame();
    console.wait(options.settle.min(left))
}

fn write_recordings(options: &Options, console: &mut Console) -> Result<()> {
    if let (Some(path), Some(film)) = (&options.gif, console.take_film()) {
        write(path, &film.finish())?;
    }
    if let Some(path) = &options.wav {
        write(path, &wav(&console.take_sound()))?;
    }
    if let Some(path) = &options.screenshot {
        let picture = if console.frame() == 0 {
            console.next_picture()?
        } else {
            console.picture()
        };
        picture.scaled(options.scale.into()).save(path)?;
    }
    Ok(())
}

/// Whatever the file had beyond the cartridge's memory stays as it was.
fn write_save(path: &Path, at_boot: &Sram, sram: &[u8]) -> Result<()> {
    let beyond = match at_boot {
        Sram::Holding(file) => &file[sram.len()..],
        Sram::Blank | Sram::Absent => &[],
    };
    write(path, &[sram, beyond].concat())
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_atomically(path, bytes).map_err(Error::file(path))
}
