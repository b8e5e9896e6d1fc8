//! Lower bounds on the steps left, and with them the layouts that are plainly dead.

pub(crate) mod assignment;
pub(crate) mod relaxation;

use flagstone_rules::{Board, Body};

use self::assignment::Assignment;
use self::relaxation::{FAR, Relaxation};
use crate::events::Event;
use crate::limits::{Meter, Stopped};
use crate::space::grid::Spot;
use crate::space::{Change, Effect, Options, Space, State};

const UNKNOWN: u16 = FAR - 1;
/// Matching crates to goals takes time as the cube of their number. With more crates than this,
/// the clock is looked at before each matching.
const MANY_CRATES: usize = 16;

pub(crate) struct Bound {
    relaxation: Relaxation,
    /// The fewest pushes that each layout can need.
    pushes: Vec<u16>,
    assignment: Assignment,
    crates: Vec<Spot>,
    stuck: Vec<Spot>,
    is_stuck: Vec<bool>,
}

impl Bound {
    /// A bound, with a space that leaves out the layouts in which too few crates can reach a goal.
    pub(crate) fn with_space(board: &Board, ban: Option<Event>) -> (Self, Space) {
        let relaxation = Relaxation::of(board);
        let reaches_goal = Some(relaxation.reaches_goal.clone());
        let space = Space::new(
            board,
            Options {
                ban,
                reaches_goal,
                keeps_turn: false,
            },
        );
        let bound = Self {
            pushes: Vec::new(),
            assignment: Assignment::default(),
            crates: Vec::new(),
            stuck: Vec::new(),
            is_stuck: vec![false; relaxation.grid.len()],
            relaxation,
        };
        (bound, space)
    }

    /// No way to win takes fewer steps than this; `None` if there is none.
    #[inline]
    pub(crate) fn steps_from(&mut self, space: &Space, position: State) -> Option<u16> {
        self.pushes.resize(space.layouts(), UNKNOWN);
        let layout = position.layout as usize;
        if self.pushes[layout] == UNKNOWN {
            self.pushes[layout] = self.fewest_pushes(space, position.layout);
        }
        let to_exit = self.relaxation.to_exit[usize::from(position.player)];
        Some(self.pushes[layout].max(to_exit)).filter(|&steps| steps != FAR)
    }

    /// The same after a change from a layout that has been asked about.
    #[inline]
    pub(crate) fn steps_after(
        &mut self,
        space: &Space,
        from: u32,
        change: Change,
        meter: &Meter<'_>,
    ) -> Result<Option<u16>, Stopped> {
        match change.effect {
            Effect::Wins => return Ok(Some(0)),
            Effect::MovesBodies if self.crates.len() > MANY_CRATES => meter.check_time()?,
            Effect::MovesBodies => {}
            Effect::KeepsBodies | Effect::OnlyTurnsHand => {
                self.pushes.resize(space.layouts(), UNKNOWN);
                self.pushes[change.to.layout as usize] = self.pushes[from as usize];
            }
        }
        Ok(self.steps_from(space, change.to))
    }

    fn fewest_pushes(&mut self, space: &Space, layout: u32) -> u16 {
        let bodies = space.bodies_of(layout);
        self.crates.clear();
        self.crates.extend(
            bodies
                .filter(|&(_, body)| body == Body::Crate)
                .map(|(spot, _)| spot),
        );
        let to_goals = &self.relaxation.to_goals;
        if self.crates.len() < to_goals.len() {
            return FAR;
        }
        if self.relaxation.crates_can_jam && self.crates.len() == to_goals.len() && self.is_jammed()
        {
            return FAR;
        }
        let (crates, to_goals) = (&self.crates, &self.relaxation.to_goals);
        let cost = |goal: usize, index: usize| match to_goals[goal][usize::from(crates[index])] {
            FAR => Assignment::FORBIDDEN,
            pushes => pushes.into(),
        };
        match self.assignment.cheapest(to_goals.len(), crates.len(), cost) {
            Assignment::FORBIDDEN.. => FAR,
            pushes => pushes.min(i32::from(UNKNOWN - 1)) as u16,
        }
    }

    /// Whether crates hold each other still for good, with one of them on no goal.
    fn is_jammed(&mut self) -> bool {
        let Self {
            relaxation,
            stuck,
            is_stuck,
            ..
        } = self;
        stuck.clone_from(&self.crates);
        stuck
            .iter()
            .for_each(|&spot| is_stuck[usize::from(spot)] = true);
        loop {
            let before = stuck.len();
            stuck.retain(|&spot| {
                let sides =
                    relaxation.grid.neighbours[usize::from(spot)].map(|it| usize::from(it.to));
                let can_slide = |ends: [usize; 2]| {
                    ends.iter()
                        .all(|&end| relaxation.can_stand[end] && !is_stuck[end])
                        && ends.iter().any(|&end| relaxation.reaches_goal[end])
                };
                let stays = !can_slide([sides[0], sides[2]]) && !can_slide([sides[1], sides[3]]);
                is_stuck[usize::from(spot)] = stays;
                stays
            });
            if stuck.len() == before {
                break;
            }
        }
        stuck
            .iter()
            .for_each(|&spot| is_stuck[usize::from(spot)] = false);
        let is_on_goal = |spot: Spot| {
            relaxation
                .to_goals
                .iter()
                .any(|to| to[usize::from(spot)] == 0)
        };
        !stuck.iter().all(|&spot| is_on_goal(spot))
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.pushes)
    }
}
