//! The places where a file can be read in two ways, or where something in it is left out.

/// It prints as the cause and then the fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Doubt {
    #[error(
        "this line could belong to the level before or the level after, and is read as this \
         level's; put a title above its board with a blank line before it, and other notes \
         directly under their board"
    )]
    Owner,
    #[error(
        "titles are read as coming after their boards, from this one on, but could come before \
         them; write each as `Title: ...` directly under its board"
    )]
    TitlesAfter,
    #[error(
        "this line under the board is read as its title, as it has no other; write a title as \
         `Title: ...`, or a comment as `Comment: ...`"
    )]
    TitleUnder,
    #[error(
        "several lines could be the title, and this one is taken; write the title as `Title: ...`"
    )]
    WhichTitle,
    #[error("the level already has a `Title:`, so this one is left out; remove one")]
    SecondTitle,
    #[error("no moves can be read after this; use only the letters u, r, d and l, or remove it")]
    NoMoves,
    #[error(
        "this line is inside a board, whose walls close only across it; remove it, or write an \
         empty row as `-`"
    )]
    BrokenBoard,
    #[error(
        "this row could belong to the board above or the one below, and is read as the upper \
         one's; put a title between the two"
    )]
    RowBetweenBoards,
    #[error("this row is part of no board, so it is left out; join it to its board, or remove it")]
    StrayRow,
    #[error(
        "a board here is skipped, as it is in a comment or is not in Sokoban's letters; to play \
         it, write it on lines of its own in # @ + $ * . and spaces"
    )]
    SkippedBoard,
}
