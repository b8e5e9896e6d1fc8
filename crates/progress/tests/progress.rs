//! Two worlds of nine, each beginning with two teaching levels.

use flagstone_progress::{Standing, is_open};

fn open_after(solved: &[usize]) -> Vec<usize> {
    let standing = |level| Standing {
        solved: solved.contains(&level),
        teaches: level % 9 < 2,
    };
    let levels: Vec<_> = (0..18).map(standing).collect();
    (0..18)
        .filter(|&level| !levels[level].solved && is_open(&levels, [0..9, 9..18], level))
        .collect()
}

#[test]
fn teaching_levels_open_one_at_a_time() {
    assert_eq!(open_after(&[]), [0]);
    assert_eq!(open_after(&[0]), [1]);
}

#[test]
fn three_unsolved_levels_are_open_past_the_teaching() {
    assert_eq!(open_after(&[0, 1]), [2, 3, 4]);
    assert_eq!(open_after(&[0, 1, 3, 4, 5]), [2, 6, 7]);
}

#[test]
fn six_of_nine_open_the_next_world() {
    assert_eq!(open_after(&[0, 1, 3, 4, 5, 6]), [2, 7, 8, 9]);
}

#[test]
fn a_world_that_was_begun_stays_open() {
    assert_eq!(open_after(&[9]), [0, 10]);
}
