//! Finding what to draw again, by comparing the room that is shown with the next.

use flagstone_rules::{CellSet, Dir, Fixture, MAX_SIDE, Pos, Room, Turns};
use flagstone_scene::Lighting;

use crate::motion::Act;
use crate::window::{Layer, differences};
use crate::{Point, Stage};

impl Stage {
    /// Makes `room` the one shown, and has whatever differs drawn again.
    pub(crate) fn catch_up(&mut self, room: &Room) {
        if self.has_seams {
            let pushed_to = match self.motion.act {
                Act::Walk(_, Some((_, push))) => Some(push.to),
                _ => None,
            };
            self.seams
                .follow(self.room.board(), room, pushed_to, &mut self.window);
        }
        let mut changed = differences(self.room.power().live(), room.power().live());
        self.compare_cells(room, &mut changed);
        self.window
            .mark(Layer::Fixtures, &changed, Point::default());
        self.seams
            .mark_views(Layer::Fixtures, &changed, &mut self.window);
        self.crowd
            .compare(self.room.board(), room.board(), &mut self.window);
        self.compare_stairs(room.board());
        self.beyond.follow(self.room.board(), room.board());
        self.compare_beams(room);
        self.compare_light(room);
        self.room.clone_from(room);
        self.turns = Turns::NONE;
        self.prompts.is_stuck = false;
    }

    /// Adds to `changed` the cells in view whose fixture may look different.
    fn compare_cells(&mut self, room: &Room, changed: &mut CellSet) {
        let (old, new) = (self.room.board(), room.board());
        let [columns, rows] = if self.seams.views.is_empty() {
            self.window.surroundings()
        } else {
            // A view can show any part of the room.
            [0..MAX_SIDE, 0..MAX_SIDE]
        };
        let columns = columns.start..columns.end.min(new.width()).max(columns.start);
        let (mut rebuilt, mut regrounded) = (CellSet::EMPTY, CellSet::EMPTY);
        for y in rows.start..rows.end.min(new.height()) {
            let flipped = changed.rows[y];
            let cells = y * MAX_SIDE + columns.start..y * MAX_SIDE + columns.end;
            let pairs = old.cells()[cells.clone()].iter().zip(&new.cells()[cells]);
            for (x, (&was, &is)) in (columns.start..).zip(pairs) {
                if was == is && (flipped >> x & 1 == 0 || !is.has(Fixture::Door)) {
                    continue;
                }
                let pos = Pos::new(x, y);
                if was.has(Fixture::Door) && is.has(Fixture::Door) {
                    changed.insert(pos);
                    if self.room.is_open_door(pos) != room.is_open_door(pos) {
                        self.doors.slide(pos, room.is_open_door(pos));
                    }
                } else if was.with_body(None) != is.with_body(None) {
                    rebuilt.insert(pos);
                    if was.ground() != is.ground() {
                        // A ground's picture joins up with those of its eight neighbours.
                        let around = &mut regrounded.rows[y.saturating_sub(1)..MAX_SIDE.min(y + 2)];
                        around
                            .iter_mut()
                            .for_each(|row| *row |= (0b111_u64 << x >> 1) as u32);
                    }
                }
            }
        }
        *changed |= &rebuilt;
        self.window.mark(Layer::Marks, &rebuilt, Point::default());
        self.window
            .mark(Layer::Ground, &regrounded, Point::default());
        self.seams
            .mark_views(Layer::Ground, &regrounded, &mut self.window);
    }

    fn compare_beams(&mut self, room: &Room) {
        let (old, new) = (self.room.power(), room.power());
        if old.has_beams() || new.has_beams() {
            let mut changed = differences(old.beams(), new.beams());
            for heading in Dir::ALL {
                changed |= &differences(old.entered(heading), new.entered(heading));
            }
            self.window.mark(Layer::Marks, &changed, Point::default());
            self.seams
                .mark_views(Layer::Fixtures, &changed, &mut self.window);
        }
    }

    fn compare_light(&mut self, room: &Room) {
        let lighting = Lighting::new(room.board(), room.power());
        let mut changed = lighting.differences(&self.lighting);
        if self.look.dark {
            self.window
                .mark(Layer::Fixtures, &changed, Point::default());
        } else {
            for (row, patterns) in changed.rows.iter_mut().zip(&self.look.patterns.rows) {
                *row &= patterns;
            }
        }
        self.window.mark(Layer::Ground, &changed, Point::default());
        self.lighting = lighting;
    }
}
