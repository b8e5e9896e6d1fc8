//! Run lengths, as in `3r` and `2(ul)`, which moves and classic boards share.

use crate::limits;

/// Why runs cannot be expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    /// A number with nothing after it to repeat.
    #[error("a number has nothing after it to repeat")]
    DanglingCount,
    /// A run of length 0.
    #[error("a run has length 0")]
    ZeroCount,
    /// A bracket without its partner.
    #[error("a bracket has no partner")]
    Unbalanced,
    /// Brackets nested past the limit.
    #[error("brackets are nested over {} deep", limits::NESTING)]
    TooDeep,
    /// More letters than the limit, which this holds.
    #[error("the runs expand to over {0} letters")]
    TooLong(usize),
}

/// How many letters reading these moves would write out, even if they then prove faulty.
pub(crate) fn cost(moves: &str) -> usize {
    let mut out = Vec::new();
    let letters = moves.chars().filter(|letter| !letter.is_whitespace());
    expand_into(&mut out, letters, limits::MOVES).ok();
    out.len()
}

/// Writes out every run, in time and memory bounded by `limit`.
pub(crate) fn expand(
    letters: impl Iterator<Item = char>,
    limit: usize,
) -> Result<Vec<char>, RunError> {
    let mut out = Vec::new();
    expand_into(&mut out, letters, limit).map(|()| out)
}

fn expand_into(
    out: &mut Vec<char>,
    letters: impl Iterator<Item = char>,
    limit: usize,
) -> Result<(), RunError> {
    let mut groups = Vec::new();
    let mut count: Option<usize> = None;
    for letter in letters {
        if let Some(digit) = letter.to_digit(10) {
            count = Some(
                count
                    .unwrap_or(0)
                    .saturating_mul(10)
                    .saturating_add(digit as usize),
            );
            continue;
        }
        let (start, times) = match (letter, count.take()) {
            (_, Some(0)) => return Err(RunError::ZeroCount),
            ('(', _) if groups.len() == limits::NESTING => return Err(RunError::TooDeep),
            ('(', times) => {
                groups.push((out.len(), times.unwrap_or(1)));
                continue;
            }
            (')', Some(_)) => return Err(RunError::DanglingCount),
            (')', None) => groups.pop().ok_or(RunError::Unbalanced)?,
            (_, times) => {
                out.push(letter);
                (out.len() - 1, times.unwrap_or(1))
            }
        };
        let end = (out.len() - start)
            .saturating_mul(times)
            .saturating_add(start);
        if end > limit {
            return Err(RunError::TooLong(limit));
        }
        while out.len() < end {
            // Doubling keeps a long run of one letter quick.
            out.extend_from_within(start..out.len().min(start + end - out.len()));
        }
    }
    match (count, groups.is_empty()) {
        (Some(_), _) => Err(RunError::DanglingCount),
        (None, false) => Err(RunError::Unbalanced),
        (None, true) => Ok(()),
    }
}
