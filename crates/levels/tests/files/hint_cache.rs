//! Hint tables kept from one build to the next.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use flagstone_levels::HintCache;
use flagstone_samples::sketch;
use flagstone_solver::Limits;

/// Large enough that a search looks at the clock.
const ROOM: &str = "@-----|-$-$--|--$---|---...";

fn files(folder: &tempfile::TempDir) -> Vec<PathBuf> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect()
}

#[test]
fn a_table_is_built_again_only_if_its_board_changed_or_its_file_is_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let cache = HintCache::new(Some(folder.path().into()));
    let no_time = Limits {
        time: Some(Duration::ZERO),
        ..Limits::default()
    };
    let (board, edited) = (sketch(&[ROOM]), sketch(&[ROOM, "-----#"]));
    assert!(cache.table(&board, &no_time).is_err());
    let table = cache.table(&board, &Limits::default()).unwrap();
    assert_eq!(cache.table(&board, &no_time).as_ref(), Ok(&table));
    assert!(cache.table(&edited, &no_time).is_err());

    let [file] = &files(&folder)[..] else {
        panic!("one table is stored")
    };
    let mut bytes = fs::read(file).unwrap();
    bytes[100] ^= 1;
    fs::write(file, bytes).unwrap();
    assert!(cache.table(&board, &no_time).is_err());
    assert_eq!(cache.table(&board, &Limits::default()), Ok(table));
}

#[test]
fn tidying_removes_only_the_tables_of_other_boards() {
    let folder = tempfile::tempdir().unwrap();
    let cache = HintCache::new(Some(folder.path().into()));
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    let boards = ["@$.", "@$-."].map(|layout| sketch(&[layout]));
    cache.table(&boards[0], &Limits::default()).unwrap();
    let kept = files(&folder).len();
    cache.table(&boards[1], &Limits::default()).unwrap();
    assert_eq!((kept, files(&folder).len()), (2, 3));
    cache.keep_only(boards.iter().take(1));
    assert_eq!(files(&folder).len(), 2);
}
