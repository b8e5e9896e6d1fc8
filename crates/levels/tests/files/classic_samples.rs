//! The files in `tests/classic-faults`, each a kind that is easy to misread.

use flagstone_levels::{Entry, Level, read_entries};

use crate::in_repository;

fn entries(name: &str) -> Vec<Entry> {
    let path = in_repository("crates/levels/tests/classic-faults").join(name);
    let entries: Vec<Entry> = read_entries(&path).map(Result::unwrap).collect();
    for entry in &entries {
        assert_eq!(entry.warnings, [], "{name}");
    }
    entries
}

fn each<T>(name: &str, of: fn(Level) -> T) -> Vec<T> {
    entries(name).into_iter().map(|it| of(it.level)).collect()
}

#[test]
fn titles_are_their_own_levels() {
    let long = "The room at the far end of the corridor behind the old boiler house";
    for (name, titles) in [
        ("closing-line.sok", &["1", "2", "3"][..]),
        ("mixed-titles.sok", &["First", "Two", "Three"]),
        ("solution-first.sok", &["Alpha", "Beta", "Gamma"]),
        ("colon.sok", &["Act III: The Gate"]),
        ("long-title.sok", &[long]),
        ("declared-1251.slc", &["Старый склад"]),
        ("bare-ampersand.slc", &[r#"Salt & Pepper & Café "x""#]),
        ("collection.sok", &["", ""]),
    ] {
        assert_eq!(each(name, |level| level.properties.title), titles, "{name}");
    }
}

#[test]
fn authors_are_their_own_levels() {
    let authors = |name| each(name, |level| level.properties.author);
    assert_eq!(authors("authors.sok"), ["Ann", "Bob", "Cy"]);
    assert_eq!(authors("collection.sok"), ["Ann", "Ann"]);
}

#[test]
fn solutions_are_their_own_levels_and_the_shortest_is_kept() {
    let steps = |name| each(name, |level| level.solution().unwrap().unwrap().len());
    assert_eq!(steps("solution-first.sok"), [1, 2, 3]);
    assert_eq!(steps("two-solutions.sok"), [3]);
}

#[test]
fn a_bad_solution_stays_with_its_level_even_if_it_would_win_the_next() {
    let [mut first, second] = each("bad-solution.sok", |level| level).try_into().unwrap();
    assert_eq!(second.solution(), Ok(None));
    assert!(first.solution().is_err());
    let dropped = first.drop_bad_solution().unwrap().to_string();
    assert!(dropped.contains("level 1") && dropped.contains("not solved"));
    assert_eq!(first.draft().unwrap().solution, []);
}

#[test]
fn a_double_spaced_board_is_read_whole() {
    let [mut level] = each("double-spaced.sok", |level| level).try_into().unwrap();
    assert_eq!((level.board.width(), level.board.height()), (7, 5));
    level.properties.solution = "urrrrdL".into();
    assert_eq!(level.solution().unwrap().unwrap().len(), 7);
}

#[test]
fn open_walls_are_a_fault() {
    let path = in_repository("crates/levels/tests/classic-faults/open-walls.sok");
    let faulty = flagstone_levels::read_one(&path).unwrap_err();
    assert!(faulty.to_string().contains("the walls do not close"));
}

#[test]
fn a_collection_has_its_own_name_and_its_levels_keep_the_stem() {
    let entry = entries("collection.sok").remove(1);
    assert_eq!(entry.collection.unwrap().name, "Garden Rooms");
    assert_eq!(entry.level.id, "collection:2");
}
