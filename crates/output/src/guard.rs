//! Whether a command may write over a file.

use std::collections::HashSet;
use std::path::Path;

use file_id::{FileId, get_file_id};

/// Why a file may not be replaced. It prints as the cause and then the fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The command reads it.
    #[error("it is one of this command's inputs; choose another name, or pass --force")]
    Input,
    /// It is not what the command makes, which these words name.
    #[error("it already exists, and is not {0}; choose another name, or pass --force")]
    OtherKind(&'static str),
}

/// The files that a command reads, known by what they are and not by how they were named.
#[derive(Debug)]
pub struct Guard {
    inputs: HashSet<FileId>,
    is_forced: bool,
}

impl Guard {
    /// A guard that knows of no input yet. A forced one allows everything.
    pub fn new(is_forced: bool) -> Self {
        Self {
            inputs: HashSet::new(),
            is_forced,
        }
    }

    /// Takes note of an input.
    pub fn protect(&mut self, input: &Path) {
        self.inputs.extend(get_file_id(input));
    }

    /// Allows `output` if writing there loses nothing, or only the command's own earlier work,
    /// which `is_own` judges and `kind` names.
    ///
    /// # Errors
    /// If it is an input, or some other file.
    pub fn check(
        &self,
        output: &Path,
        kind: &'static str,
        is_own: impl FnOnce(&Path) -> bool,
    ) -> Result<(), Refusal> {
        // An empty file, as `mktemp` makes, has nothing to lose. Nor has a pipe or a device.
        let has_contents = output
            .metadata()
            .is_ok_and(|old| old.is_file() && old.len() > 0);
        if self.is_forced || !has_contents {
            Ok(())
        } else if get_file_id(output).is_ok_and(|id| self.inputs.contains(&id)) {
            Err(Refusal::Input)
        } else if is_own(output) {
            Ok(())
        } else {
            Err(Refusal::OtherKind(kind))
        }
    }
}
