//! The short sounds, and which of them a step calls for.

use flagstone_rules::{Body, Debris, Deed, Fixture, Pos, Room, Step};

/// One file of `sfx/effects`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Cue {
    // What can follow from a step, from the least worth hearing to the most.
    PowerOff,
    PowerOn,
    ButtonUp,
    ButtonDown,
    Rune,
    Beam,
    DoorClose,
    DoorOpen,
    Goal,
    Shatter,
    Blast,

    Step,
    StepLoose,
    Push,
    Seam,
    Lift,
    Lay,
    Fuse,
    Turn,
    Switch,
    Mirror,

    Bump,
    Pinned,
    Clank,
    Flare,
    NoFit,
    Fizzle,

    Undo,
    Redo,
    Restart,
    Solved,
    MenuMove,
    MenuChoose,
    MenuBack,
    Hint,
    Locked,
    Unlock,
    Sleep,
    Wake,
}

/// The sounds of a step. More than two at once would be a din.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cues {
    /// What the player did.
    pub deed: Cue,
    /// The most striking thing that came of it.
    pub outcome: Option<Cue>,
}

impl Cues {
    pub(crate) fn of(step: &Step, before: &Room, after: &Room) -> Self {
        let broken = step.broken.iter().map(|broken| match broken.debris {
            Debris::Glass => Cue::Shatter,
            _ => Cue::Blast,
        });
        let fills_goal = matches!(step.deed, Deed::Push(_, Body::Crate, push)
            if after.board().cell(push.to).has(Fixture::Goal));
        let outcome = broken.max().or(fills_goal.then_some(Cue::Goal));
        Self {
            deed: of_deed(step.deed, after),
            outcome: outcome.or_else(|| of_power(step.deed, before, after)),
        }
    }
}

fn of_deed(deed: Deed, after: &Room) -> Cue {
    let reached = after.board().cell(deed.stride().to);
    match deed {
        Deed::Walk(walk) if walk.through_seam => Cue::Seam,
        Deed::Walk(_) if reached.stone().is_some() => Cue::StepLoose,
        Deed::Walk(_) => Cue::Step,
        Deed::Push(walk, _, push) if walk.through_seam || push.through_seam => Cue::Seam,
        Deed::Push(..) => Cue::Push,
        Deed::Lift(_) => Cue::Lift,
        Deed::Lay(_, None) => Cue::Lay,
        Deed::Lay(_, Some(_)) => Cue::Fuse,
        Deed::Toggle(_) if matches!(reached.fixture(), Some(Fixture::Mirror(_))) => Cue::Mirror,
        Deed::Toggle(_) => Cue::Switch,
        Deed::Blast(_) => Cue::Blast,
    }
}

fn of_power(deed: Deed, before: &Room, after: &Room) -> Option<Cue> {
    /// A long circuit is not listened to cell by cell to its end.
    const ENOUGH: usize = 48;
    let (old, new) = (before.power().live(), after.power().live());
    let flipped = crate::window::differences(old, new);
    let heard = flipped.iter().take(ENOUGH);
    let door = |pos: Pos| {
        let stays = |room: &Room| room.board().cell(pos).has(Fixture::Door);
        let is_open = after.is_open_door(pos);
        (stays(before) && stays(after) && before.is_open_door(pos) != is_open).then_some(
            if is_open {
                Cue::DoorOpen
            } else {
                Cue::DoorClose
            },
        )
    };
    let cues = heard.filter_map(|pos| {
        Some(
            match (after.board().cell(pos).fixture()?, new.contains(pos)) {
                (Fixture::Door, _) => door(pos)?,
                (Fixture::Button, true) => Cue::ButtonDown,
                (Fixture::Button, false) => Cue::ButtonUp,
                (Fixture::Rune(_), true) => Cue::Rune,
                (Fixture::Emitter(_), true) => Cue::Beam,
                (_, true) => Cue::PowerOn,
                (_, false) => Cue::PowerOff,
            },
        )
    });
    cues.max().max(door(deed.stride().from))
}
