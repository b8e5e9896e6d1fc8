//! Whether a level can be solved with an event forbidden.

use std::collections::BTreeSet;

use flagstone_rules::{Action, Board};

use crate::bound::Bound;
use crate::events::{Event, events_in};
use crate::graph::Graph;
use crate::limits::{Limits, Stopped};

/// A way to win in which the event never happens, with few changes though perhaps not the fewest
/// steps. If there is none, the level *needs* the event.
pub fn bypass(
    board: &Board,
    event: Event,
    limits: &Limits<'_>,
) -> Result<Option<Vec<Action>>, Stopped> {
    let (bound, space) = Bound::with_space(board, Some(event));
    let (mut space, way) = Graph::way_to_win(bound, space, limits)?;
    let actions = way.map(|way| space.replay(board, &way));
    if let Some(actions) = &actions {
        let events = events_in(board, actions.iter().copied());
        assert!(
            !events.contains(&event),
            "the solver keeps clear of {event:?}"
        );
    }
    Ok(actions)
}

/// Those that a level needs, of the events that `is_wanted` allows. Only what happens in the
/// given solution can be needed, and each bypass found rules out more.
pub fn needed_events(
    board: &Board,
    solution: &[Action],
    is_wanted: impl Fn(Event) -> bool,
    limits: &Limits<'_>,
) -> Result<BTreeSet<Event>, Stopped> {
    let mut open = events_in(board, solution.iter().copied());
    open.retain(|&event| is_wanted(event));
    let mut needed = BTreeSet::new();
    while let Some(event) = open.pop_first() {
        if let Some(actions) = bypass(board, event, limits)? {
            open = &open & &events_in(board, actions);
        } else {
            needed.insert(event);
        }
    }
    Ok(needed)
}
