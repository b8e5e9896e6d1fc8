//! The arguments that commands share: which levels, and which moves.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use flagstone_levels::{Faulty, Level, Levels, parse_moves};
use flagstone_rules::Action;

use crate::report::{Failure, counted};

/// `--level N`
#[derive(clap::Args, Clone, Copy)]
pub struct Pick {
    /// Take only this level of a collection or folder, counting from 1
    #[arg(long, value_name = "N")]
    level: Option<NonZeroUsize>,
}

impl Pick {
    /// The levels at a path, or just the one that was picked.
    pub fn levels(self, path: &Path) -> Result<Levels, Failure> {
        let levels = flagstone_levels::read(path);
        let Some(wanted) = self.level else {
            return Ok(levels);
        };
        let mut count = 0;
        for level in levels {
            count += 1;
            let is_whole_file = level
                .as_ref()
                .is_err_and(|faulty| faulty.number.is_none() && faulty.file == path);
            if count == wanted.get() || is_whole_file {
                return Ok(Box::new(std::iter::once(level)));
            }
        }
        let has = counted(count, "level");
        Err(Failure::WrongCall(format!(
            "there is no level {wanted}: {} has {has}",
            path.display()
        )))
    }
}

/// `PATH… [--level N]`
#[derive(clap::Args)]
pub struct ManyLevels {
    /// Tiled maps, Sokoban collections, or folders of them
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub pick: Pick,
}

impl ManyLevels {
    /// Every level in order, faulty ones included. Pass each through `Report::accept`.
    pub fn levels(&self) -> Result<impl Iterator<Item = Result<Level, Faulty>> + Send, Failure> {
        let each = self.paths.iter().map(|path| self.pick.levels(path));
        Ok(each.collect::<Result<Vec<_>, _>>()?.into_iter().flatten())
    }
}

/// `PATH [--level N]`, for a command that needs exactly one level.
#[derive(clap::Args)]
pub struct OneLevel {
    /// A Tiled map, or a Sokoban collection with --level
    pub path: PathBuf,
    #[command(flatten)]
    pub pick: Pick,
}

impl OneLevel {
    pub fn level(&self) -> Result<Level, Failure> {
        let mut levels = self.pick.levels(&self.path)?;
        match (levels.next(), levels.next()) {
            (Some(level), None) => Ok(level?),
            _ => Err(Failure::WrongCall(format!(
                "{} holds several levels; pick one with --level N",
                self.path.display()
            ))),
        }
    }
}

/// An argument in move notation.
#[derive(Clone)]
pub struct Moves(pub Vec<Action>);

impl std::str::FromStr for Moves {
    type Err = flagstone_levels::MovesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_moves(text).map(Self)
    }
}
