//! A level won: keeping the result, and what next.

use arrayvec::ArrayVec;
use flagstone_controls::{Button, MenuControls};
use flagstone_lettering::{Canvas, Icon, Ink, Rect, font};
use flagstone_rules::Action;
use flagstone_stage::{Cue, Mood};

use super::session::Session;
use super::{Outcome, Stakes};
use crate::game::Game;
use crate::screens::replay;
use crate::ui::{self, Words};

const PANEL: Rect = Rect::new(24, 0, 192, 40);

/// What the panel says.
struct Tally {
    heading: Words,
    figures: Words,
    icon: Icon,
    opens_floor: bool,
}

pub fn run(session: &mut Session) -> Option<Outcome> {
    let tally = record(session);
    session.game.rest();
    while session.game.console.stage.is_showing_step() {
        session.game.frame();
    }
    session.game.sound(Cue::Solved);
    if tally.opens_floor {
        session.game.sound(Cue::Unlock);
    }
    show(session, &tally);
    let mut controls = MenuControls::default();
    let outcome = loop {
        match session.game.wait_for_press(&mut controls) {
            Button::A => break Outcome::GoOn,
            Button::Start => break Outcome::Left,
            Button::B => {
                session.game.console.stage.set_mood(Mood::Ready);
                session.undo();
                return None;
            }
            Button::Select if has_replay(session) => {
                replay(session);
                show(session, &tally);
            }
            button => {
                if let Some(dir) = button.dir() {
                    log!("refused {}", Action::Walk(dir));
                }
            }
        }
    };
    session.game.sound(Cue::MenuChoose);
    Some(outcome)
}

/// Puts the win in the save.
fn record(session: &mut Session) -> Tally {
    let Game {
        console,
        library,
        save,
        play,
        ..
    } = session.game;
    let (level, steps) = (session.puzzle.identity, play.steps());
    let mut tally = Tally {
        heading: words!("Solved!"),
        figures: words!("{steps} step{}", ui::plural(steps as usize)),
        icon: Icon::Tick,
        opens_floor: false,
    };
    console.work(|| match session.puzzle.stakes {
        Stakes::Run(mut run) => {
            tally.heading = words!("Depth {} solved!", run.depth);
            save.settings.best_depth = save.settings.best_depth.max(run.depth);
            run.depth = run.depth.saturating_add(1);
            save.settings.endless = Some(run);
        }
        Stakes::Record(place, packed) => {
            let world = library.pages[library.page_of(place)].world;
            let has_stairs = place.is_in_campaign() && world + 1 < library.world_count();
            let was_barred = has_stairs && library.still_needed(world) > 0;
            let old = save
                .record(level.key)
                .and_then(|record| record.best_steps(level.fingerprint));
            save.note_win(level, play);
            library.review(save);
            tally.opens_floor = was_barred && library.still_needed(world) == 0;
            tally.compare(steps, old, packed.fewest_steps());
            if tally.opens_floor {
                tally.heading = words!("Solved! Floor {} is open.", world + 2);
            }
        }
    });
    tally
}

impl Tally {
    fn compare(&mut self, steps: u32, old_best: Option<u32>, fewest: Option<u32>) {
        match old_best {
            Some(best) if steps < best => self.heading = words!("A new best!"),
            Some(best) if steps > best => self.figures = words!("{}   Best {best}", self.figures),
            _ => {}
        }
        match fewest {
            Some(fewest) if steps <= fewest => {
                self.figures = words!("{}, the fewest possible", self.figures);
                self.icon = Icon::Star;
            }
            Some(fewest) => self.figures = words!("{}   Fewest {fewest}", self.figures),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, panel: Rect) {
        canvas.panel(panel);
        let width = self.icon.width() + 2 + font::width(&self.heading);
        let x = canvas.icon(panel.centre() - width / 2, panel.y + 9, self.icon);
        canvas.text(x + 2, panel.y + 9, &self.heading, Ink::Highlight);
        canvas.centred(panel.centre(), panel.y + 23, &self.figures, Ink::Text);
    }
}

fn show(session: &mut Session, tally: &Tally) {
    let panel = Rect {
        y: session.top_for_panel(PANEL.height),
        ..PANEL
    };
    let is_endless = matches!(session.puzzle.stakes, Stakes::Run(_));
    let mut buttons = ArrayVec::<_, 4>::new();
    buttons.extend([(Icon::A, "Next"), (Icon::B, "Undo")]);
    buttons.extend(has_replay(session).then_some((Icon::Select, "Watch")));
    buttons.push((Icon::Start, if is_endless { "Leave" } else { "Map" }));
    session.cover();
    session.hide_status();
    session.game.console.stage.set_mood(Mood::Cheering);
    session.game.console.paint(|canvas| {
        tally.draw(canvas, panel);
        ui::footer(canvas, &buttons);
    });
    log!("screen solved");
}

pub fn has_replay(session: &Session) -> bool {
    session
        .game
        .save
        .solution(session.puzzle.identity)
        .is_some()
}

/// Shows the player's best solution, and comes back to the level as it was.
pub fn replay(session: &mut Session) {
    let (game, puzzle) = (&mut *session.game, session.puzzle);
    if let Some(moves) = replay::best_moves(game, puzzle.identity) {
        game.console
            .work(|| game.spare.edit(|board| board.clone_from(game.play.start())));
        replay::watch(game, replay::Show::Best, &puzzle.look, &moves);
        game.console.go_dark();
        session.show_room();
    }
}
