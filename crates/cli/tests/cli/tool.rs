//! Running the program.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// What one run did.
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Each line of its output.
    pub fn json(&self) -> Vec<Value> {
        let parse =
            |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}"));
        self.out.lines().map(parse).collect()
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }
}

/// Runs `flagstone` in a folder.
pub fn flagstone(folder: impl AsRef<Path>, args: &[&str]) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_flagstone"))
        .current_dir(folder)
        .args(args)
        .output()
        .unwrap();
    Run {
        status: output.status.code().expect("it was not killed"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A path from the root of the repository.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

/// A temporary folder with these files in it.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// A file that release 0.1.0 made.
pub fn from_first_release(name: &str) -> PathBuf {
    in_repository("crates/cli/tests/from-0.1.0").join(name)
}
