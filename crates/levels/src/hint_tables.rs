//! Hint tables for a ROM, kept on disk from one build to the next.

use std::collections::HashSet;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::{env, fs};

use flagstone_rules::Board;
use flagstone_solver::{Limits, NoTable, Stopped, TABLE_BUILDER, TABLE_POSITIONS, hint_table};

use crate::write_atomically;

/// A folder of tables. Each file is named for its board and for the code that built it, and holds
/// a checksum and then the table; or no table, for a level with too many positions.
pub struct HintCache {
    folder: Option<PathBuf>,
}

const EXTENSION: &str = "hints";

impl HintCache {
    /// The environment variable that names a folder to share between builds.
    pub const VARIABLE: &str = "FLAGSTONE_HINT_CACHE";

    /// In this folder, or nowhere.
    pub const fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    /// The folder that [`HintCache::VARIABLE`] names, if any.
    pub fn shared_folder() -> Option<PathBuf> {
        env::var_os(Self::VARIABLE)
            .filter(|it| !it.is_empty())
            .map(PathBuf::from)
    }

    /// A level's table, built if need be. The limit on positions is always [`TABLE_POSITIONS`].
    pub fn table(&self, board: &Board, limits: &Limits<'_>) -> Result<Vec<u8>, NoTable> {
        const TOO_MANY: NoTable = NoTable::Stopped(Stopped::Positions);
        if let Some(table) = self.load(board) {
            return Some(table).filter(|it| !it.is_empty()).ok_or(TOO_MANY);
        }
        let limits = Limits {
            positions: TABLE_POSITIONS,
            ..*limits
        };
        let table = hint_table(board, &limits).map(|table| table.bytes);
        match &table {
            Ok(table) => self.store(board, table),
            Err(TOO_MANY) => self.store(board, &[]),
            Err(_) => {}
        }
        table
    }

    fn load(&self, board: &Board) -> Option<Vec<u8>> {
        let bytes = fs::read(self.folder.as_ref()?.join(file_name(board))).ok()?;
        let (&sum, table) = bytes.split_first_chunk()?;
        (sum == checksum(board, table)).then(|| table.to_vec())
    }

    /// A table that cannot be stored is only built again.
    fn store(&self, board: &Board, table: &[u8]) {
        if let Some(folder) = &self.folder {
            let bytes = [&checksum(board, table), table].concat();
            drop(
                fs::create_dir_all(folder)
                    .and_then(|()| write_atomically(&folder.join(file_name(board)), &bytes)),
            );
        }
    }

    /// Removes the tables of all other boards, and of older code.
    pub fn keep_only<'a>(&self, boards: impl Iterator<Item = &'a Board>) {
        let kept: HashSet<OsString> = boards.map(file_name).collect();
        let entries = self
            .folder
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        for entry in entries.filter(|entry| !kept.contains(&entry.file_name())) {
            if entry.path().extension().is_some_and(|it| it == EXTENSION) {
                drop(fs::remove_file(entry.path()));
            }
        }
    }
}

fn file_name(board: &Board) -> OsString {
    format!("{TABLE_BUILDER}-{:016x}.{EXTENSION}", hash(board)).into()
}

fn checksum(board: &Board, table: &[u8]) -> [u8; 8] {
    hash((table, board)).to_le_bytes()
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
