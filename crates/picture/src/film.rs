//! Moves, as the frames of an animation.

use std::collections::HashSet;
use std::iter;

use flagstone_rules::{Action, Deed, Dir, Room, Step};
use flagstone_scene::PHASES;

use crate::bodies::{BEATS, Motion};
use crate::text::{self, Ink};
use crate::{Canvas, View};

// In hundredths of a second.
const BEAT_TIME: u16 = 5;
const WAND_BEAT_TIME: u16 = 12;
pub(crate) const OPENING_TIME: u16 = 100;
const CLOSING_TIME: u16 = 200;

const CAPTION_HEIGHT: i32 = text::HEIGHT + 4;

/// One picture of a [`Film`].
#[derive(Clone, Debug)]
pub struct Frame {
    /// What it shows.
    pub picture: Canvas,
    /// For how long, in hundredths of a second.
    pub time: u16,
}

/// A level being played, with the step count beneath it.
#[derive(Clone, Debug)]
pub struct Film {
    view: View,
    start: Room,
    steps: Vec<Action>,
}

impl Film {
    /// These moves from `start`, passing over refused ones.
    pub fn new(view: View, start: Room, moves: &[Action]) -> Self {
        let mut room = start.clone();
        let (mut steps, mut slabs) = (Vec::new(), HashSet::new());
        for &action in moves {
            if room.act(action).is_ok() {
                steps.push(action);
                slabs.extend(room.board().hand().cloned());
            }
        }
        Self {
            view: view.with_room_for(slabs.iter().chain(start.board().hand())),
            start,
            steps,
        }
    }

    /// The width and height of every frame.
    pub fn size(&self) -> (i32, i32) {
        let (width, height) = self.view.size();
        (width, height + CAPTION_HEIGHT)
    }

    /// How many [frames](Self::frames) it has.
    pub fn frame_count(&self) -> usize {
        1 + self.steps.len() * BEATS + usize::from(!self.steps.is_empty())
    }

    /// The start, then a few frames for each step, and the end. Each is drawn when asked for.
    pub fn frames(&self) -> impl Iterator<Item = Frame> {
        let opening = self.frame(&self.start, Motion::Rest(Dir::South), 0, OPENING_TIME);
        let mut room = self.start.clone();
        let steps = (1..).zip(&self.steps).flat_map(move |(count, &action)| {
            let step = room.act(action).expect("it was accepted in `new`");
            self.frames_of(&room, &step, count)
        });
        iter::once(opening).chain(steps)
    }

    fn frames_of(&self, room: &Room, step: &Step, count: usize) -> Vec<Frame> {
        let (time, facing) = match step.deed {
            Deed::Walk(walk) | Deed::Push(walk, ..) => (BEAT_TIME, walk.heading),
            wand => (WAND_BEAT_TIME, wand.stride().dir),
        };
        let beats = (0..BEATS).map(|beat| (Motion::During(step, beat), time));
        let closing = (count == self.steps.len()).then_some((Motion::Rest(facing), CLOSING_TIME));
        let frame = |(motion, time)| self.frame(room, motion, count, time);
        beats.chain(closing).map(frame).collect()
    }

    fn frame(&self, room: &Room, motion: Motion, count: usize, time: u16) -> Frame {
        let (width, height) = self.size();
        let phase = (count % usize::from(PHASES)) as u8;
        let ink = if room.board().is_solved() {
            Ink::Good
        } else {
            Ink::Normal
        };
        let caption = text::line(&format!("{count} / {}", self.steps.len()), ink);
        let mut picture = Canvas::new(width, height, Ink::Paper.colour());
        picture.paste(&self.view.draw(room, motion, phase), 0, 0);
        picture.paste(&caption, 4, height - text::HEIGHT - 1);
        Frame { picture, time }
    }
}
