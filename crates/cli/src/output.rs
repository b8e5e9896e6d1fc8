//! The maps that commands write.

use std::path::{Path, PathBuf};

use flagstone_levels::{Fault, Faulty, Level, write_map};

use crate::report::Failure;

/// The name of a map, which may be given without its ending.
pub fn map_file(name: &Path) -> Result<PathBuf, Failure> {
    match name.extension() {
        None => Ok(name.with_extension("tmx")),
        Some(ending) if ending.eq_ignore_ascii_case("tmx") => Ok(name.to_owned()),
        Some(_) => Err(Failure::WrongCall(format!(
            "the name of a map ends in .tmx, and {} does not; `flagstone render` draws a map",
            name.display()
        ))),
    }
}

/// Writes a map, and makes its folder if need be.
pub fn write(level: &Level, file: &Path) -> Result<(), Faulty> {
    let folder = file.parent().unwrap_or(Path::new(""));
    std::fs::create_dir_all(folder)
        .map_err(|error| Faulty::file(folder, Fault::unwritable(&error)))?;
    write_map(level, file)
}
