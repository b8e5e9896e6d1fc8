//! From a search's changes to a player's actions, checked by the rules.

use flagstone_hints::key::Grip;
use flagstone_rules::{Action, Board, Room, Turns};

use super::grid::Spot;
use super::{Space, SpotAction, UNREACHED, Walks};

impl Space {
    /// The actions that make these changes from the start, with the shortest walks between them.
    ///
    /// # Panics
    /// If the rules refuse one, or they do not win: that is a fault in the space.
    pub(crate) fn replay(&mut self, start: &Board, way: &[SpotAction]) -> Vec<Action> {
        let mut room = Room::new(start.clone());
        let mut steps = Vec::new();
        for made in way {
            let route = self.route(room.board(), made.from());
            for action in route.into_iter().chain([made.action()]) {
                let step = room.act(self.as_held(room.board(), action));
                steps.push(step.expect("the rules allow what the solver does").action);
            }
        }
        assert!(
            room.board().is_solved(),
            "the solver's steps win by the rules"
        );
        steps
    }

    fn route(&mut self, board: &Board, mut goal: Spot) -> Vec<Action> {
        let from = self.position_of(board);
        let (mut costs, mut walks) = (vec![UNREACHED; self.grid().len()], Walks::default());
        costs[usize::from(from.player)] = 0;
        self.walk(from, &mut costs, &mut walks);
        let mut route = Vec::new();
        while goal != from.player {
            let way_in = walks.visits.iter().find_map(|&visit| {
                let (dir, _) = self.plain_walks(visit).find(|&(_, to)| to == goal)?;
                Some((visit.spot, dir))
            });
            let (before, dir) = way_in.expect("a change is made from a spot within reach");
            route.push(Action::Walk(dir));
            goal = before;
        }
        route.reverse();
        route
    }

    /// A space counts turns from the standard way of holding a slab; a player, from how it is held.
    pub(super) fn as_held(&self, board: &Board, action: Action) -> Action {
        let reach = board.next(board.player(), action.dir());
        let lays = reach.is_some_and(|reach| !board.cell(reach.to).is_tile());
        match action {
            Action::Wand(dir, turns) if lays && !self.terrains.hands.keeps_turn => {
                Action::Wand(dir, Grip::of(board).as_held(turns, Turns::NONE))
            }
            _ => action,
        }
    }
}
