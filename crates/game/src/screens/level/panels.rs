//! What a session has on the canvas. Every panel lies along the bottom of the screen, and the room
//! moves up out of its way.

use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_rules::Room;
use flagstone_stage::{Cover, extent};

use super::session::Session;
use crate::game::{Game, Play};
use crate::ui::hud::Hud;
use crate::ui::thumbnail::Thumbnail;
use crate::ui::tray::Tray;
use crate::ui::{self, FOOTER, VIEW};

/// What is shown above a panel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Above {
    /// As much of the room as fits.
    Room,
    /// That, and the carried slab.
    RoomAndSlab,
    /// The room if all of it fits, and otherwise all of it in miniature.
    WholeRoom,
    /// The same, unless the miniature would keep the player waiting.
    WholeRoomIfQuick,
}

/// The state of the canvas.
pub struct Panels {
    /// `None` while a panel has the bottom of the screen.
    hud: Option<Hud>,
    tray: Option<Tray>,
    /// The top of the panel or of the status bar.
    top: i32,
    has_overview: bool,
}

impl Panels {
    /// For a clear canvas.
    pub const NONE: Self = Self {
        hud: None,
        tray: None,
        top: FOOTER.y,
        has_overview: false,
    };

    pub fn tray_width(&self) -> i32 {
        self.tray.as_ref().map_or(0, |tray| tray.rect().width)
    }

    /// Forgets what is shown, for a panel with this top, and gives the area to clear.
    fn start_over(&mut self, top: i32) -> Rect {
        let tray_top = self.tray.as_ref().map_or(self.top, |tray| tray.rect().y);
        let highest = if self.has_overview {
            0
        } else {
            self.top.min(tray_top)
        };
        *self = Self { top, ..Self::NONE };
        Rect::new(0, highest, VIEW.width, VIEW.height - highest)
    }
}

impl Session<'_> {
    /// Leaves nothing on the canvas but the status bar and the carried slab.
    pub fn show_status(&mut self) {
        if self.panels.hud.is_none() {
            let used = self.panels.start_over(FOOTER.y);
            let console = &mut self.game.console;
            console.display.signs.clear();
            console.stage.make_way(Cover::default());
            console.paint(|canvas| {
                canvas.fill(used, Ink::Clear);
                ui::bar(canvas, FOOTER);
            });
            self.panels.hud = Some(Hud::new(self.pushes.is_some()));
            self.panels.tray = Some(Tray::standing_on(FOOTER.bottom()));
        }
        self.update_status();
    }

    /// Brings the status bar and the carried slab up to date, if they are shown.
    pub fn update_status(&mut self) {
        let Game { console, play, .. } = self.game;
        let panels = &mut self.panels;
        if let Some(tray) = &mut panels.tray {
            tray.update(console);
        }
        let left = panels.tray_width();
        if let Some(hud) = &mut panels.hud {
            let name = (self.puzzle.label.as_str(), self.puzzle.title);
            hud.show_caption(console, left, name, self.prompter.phrase());
            hud.update(console, play.steps());
            if let Some(pushes) = self.pushes {
                hud.update_pushes(console, pushes.count);
            }
        }
    }

    /// Replaces all that is on the canvas with a panel, which `draw` paints from `top` down.
    pub fn show_panel(&mut self, top: i32, above: Above, draw: impl FnOnce(&mut Canvas, &Play)) {
        let Game { console, play, .. } = self.game;
        let used = self.panels.start_over(top);
        console.stage.make_way(Cover {
            strip: FOOTER.y - top,
            ..Cover::default()
        });
        let has_overview = !console.stage.shows_whole_room()
            && match above {
                Above::WholeRoom => true,
                Above::WholeRoomIfQuick => console.work(|| is_quick_to_draw(play.room())),
                Above::Room | Above::RoomAndSlab => false,
            };
        console.paint(|canvas| {
            canvas.fill(used, Ink::Clear);
            if has_overview {
                draw_overview(
                    canvas,
                    Rect {
                        height: top,
                        ..VIEW
                    },
                    play.room(),
                );
            }
            draw(canvas, play);
        });
        console.display.signs.clear();
        self.panels.has_overview = has_overview;
        if above == Above::RoomAndSlab {
            self.panels.tray = Some(Tray::standing_on(top));
            self.update_status();
        }
    }

    /// The same, for a panel that only says what the buttons do.
    pub fn show_footer(&mut self, above: Above, buttons: &[(Icon, &str)]) {
        self.show_panel(FOOTER.y, above, |canvas, _| ui::footer(canvas, buttons));
    }
}

/// A miniature of this many cells takes some five frames, if every cell has something on it.
fn is_quick_to_draw(room: &Room) -> bool {
    const MOST_CELLS: usize = 300;
    let (columns, rows) = extent(room.board());
    columns.len() * rows.len() <= MOST_CELLS
}

fn draw_overview(canvas: &mut Canvas, rect: Rect, room: &Room) {
    let thumbnail = Thumbnail::new(room, rect);
    thumbnail.draw(canvas);
    let player = thumbnail.square(room.board().player());
    canvas.frame(player.inset(-1).within(rect), Ink::Highlight);
}
