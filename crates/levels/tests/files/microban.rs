//! David W. Skinner's Microban in four forms. It is not ours to ship, so this runs only where a
//! copy lies beside the checkout.

use flagstone_levels::{Level, read};

use crate::in_repository;

#[test]
fn four_forms_give_the_same_boards_and_known_solutions_win() {
    let folder = in_repository("../shared/sokoban");
    let Ok(table) = std::fs::read_to_string(folder.join("microban-fewest-moves.tsv")) else {
        return eprintln!("skipped: there is no {}", folder.display());
    };
    let solutions: Vec<&str> = table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').nth(2).unwrap())
        .collect();
    let names = [
        "Microban.txt",
        "microban.sok",
        "microban.slc",
        "Microban_155.xsb",
    ];
    let files = names.map(|name| {
        read(&folder.join(name))
            .map(Result::unwrap)
            .collect::<Vec<Level>>()
    });
    for levels in &files {
        assert_eq!(levels.len(), 155);
        for ((level, first), solution) in levels.iter().zip(&files[0]).zip(&solutions) {
            assert_eq!(level.board, first.board, "{}", level.id);
            let mut level = level.clone();
            level.properties.solution = (*solution).to_owned();
            assert!(level.solution().unwrap().is_some());
        }
    }
    assert!(
        files[..3]
            .iter()
            .flatten()
            .all(|level| level.properties.author.ends_with("Skinner"))
    );
    assert_eq!(
        files.map(|levels| levels[43].shown_title()),
        ["44 'Duh!'", "Microban 44", "44", "Duh!"]
    );
}
