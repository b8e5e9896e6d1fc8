//! Drawing the map: a page of previews, and the details of the level under the cursor.

use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_rules::Room;
use flagstone_save::Save;
use flagstone_stage::{Picture, Point};

use super::ACROSS;
use crate::game::Game;
use crate::library::{Library, Page, Place};
use crate::ui::{self, BAR_TEXT, thumbnail};

const HEADER: Rect = Rect::new(48, 0, 192, 16);
const GRID: Rect = Rect::new(48, 16, 192, 102);
/// From one level's picture to the next.
const PITCH: Point = Point::new(63, 33);
const DETAILS: Rect = Rect::new(48, 118, 192, 42);
/// The top of the ground floor on the tower's picture, and the height of each floor.
const GROUND_FLOOR: i32 = 136;
const STOREY: i32 = 16;
const STOREYS: usize = 9;

/// Draws what differs from when the cursor was `before`.
pub fn show(game: &mut Game, before: Option<Place>, cursor: Place) {
    let Game {
        console,
        library,
        save,
        spare,
        ..
    } = game;
    let number = library.page_of(cursor);
    let view = View {
        library,
        save,
        page: &library.pages[number],
    };
    console.paint(|canvas| {
        match before.filter(|&before| library.page_of(before) == number) {
            Some(before) => view.draw_frame(canvas, before, false),
            None => view.draw_page(canvas, spare),
        }
        view.draw_frame(canvas, cursor, true);
        view.draw_details(canvas, cursor);
    });
    console.signs.clear();
    if cursor.is_in_campaign() && view.page.world < STOREYS {
        let at = Point::new(16, GROUND_FLOOR - STOREY * view.page.world as i32 - 1);
        console.signs.push((Picture::APPRENTICE, at));
    }
}

struct View<'a> {
    library: &'a Library,
    save: &'a Save,
    page: &'a Page,
}

impl View<'_> {
    /// A level's picture, without its frame.
    fn tile(&self, place: Place) -> Rect {
        let slot = place.level - self.page.levels.start;
        let (column, row) = ((slot % ACROSS) as i32, (slot / ACROSS) as i32);
        let (x, y) = (GRID.x + 4 + column * PITCH.x, GRID.y + 4 + row * PITCH.y);
        Rect::new(x, y, PITCH.x - 5, PITCH.y - 5)
    }

    fn draw_frame(&self, canvas: &mut Canvas, place: Place, is_chosen: bool) {
        let (inner, outer) = if is_chosen {
            (Ink::Highlight, Ink::Highlight)
        } else {
            (Ink::Edge, Ink::Clear)
        };
        canvas.frame(self.tile(place).inset(-1), inner);
        canvas.frame(self.tile(place).inset(-2), outer);
    }

    fn draw_page(&self, canvas: &mut Canvas, room: &mut Room) {
        let Self {
            library,
            save,
            page,
        } = self;
        let places = page.places();
        let solved = places
            .clone()
            .filter(|&place| save.is_solved(library.key(place)));
        ui::bar(canvas, HEADER);
        let count = words!("{}/{}", solved.count(), page.levels.len());
        let (y, end) = (BAR_TEXT - 1, HEADER.right() - Icon::R.width());
        canvas.icon(end, y, Icon::R);
        let end = canvas.right_aligned(end - 5, y, &count, Ink::Text);
        let name = match page.pack {
            0 => words!("Floor {}", page.world + 1),
            _ => words!("Pack"),
        };
        let x = canvas.icon(HEADER.x + 2, y, Icon::L) + 2;
        let x = canvas.text(x, y, &name, Ink::Dim) + 4;
        canvas.shortened(x, y, end - 4 - x, page.title, Ink::Highlight);
        canvas.fill(GRID, Ink::Clear);
        for place in places {
            self.draw_level(canvas, place, room);
            self.draw_frame(canvas, place, false);
        }
    }

    fn draw_level(&self, canvas: &mut Canvas, place: Place, room: &mut Room) {
        let (level, tile) = (self.library.level(place), self.tile(place));
        let is_open = self.library.is_open(place, self.save);
        if room.edit(|board| level.load_into(board)).is_ok() {
            thumbnail::draw(canvas, tile, room.board(), is_open);
        } else {
            canvas.fill(tile, Ink::Panel);
            canvas.centred(tile.centre(), tile.y + 9, "Damaged", Ink::Bad);
        }
        let record = self.save.record(self.library.key(place));
        let best = record.and_then(|record| record.best_steps(level.fingerprint()));
        let icon = match (best, level.fewest_steps()) {
            _ if !is_open => Icon::Lock,
            (Some(best), Some(fewest)) if best <= fewest => Icon::Star,
            _ if record.is_some_and(|record| record.solved) => Icon::Tick,
            _ => return,
        };
        canvas.icon(tile.right() + 2 - icon.width(), tile.bottom() - 10, icon);
    }

    fn draw_details(&self, canvas: &mut Canvas, place: Place) {
        let Self { library, save, .. } = self;
        let (level, identity) = (library.level(place), library.identity(place));
        let (left, right) = (DETAILS.x + 4, DETAILS.right() - 4);
        let [first, second, third] = [3, 15, 30].map(|down| DETAILS.y + down);
        ui::bar(canvas, DETAILS);
        let x = canvas.text(left, first, &library.label(place), Ink::Highlight) + 4;
        canvas.shortened(x, first, right - x, level.title(), Ink::Text);

        let record = save.record(identity.key);
        let best = record.and_then(|record| record.best_steps(identity.fingerprint));
        let is_in_progress = save.position().is_some_and(|saved| saved.fits(identity));
        let is_open = library.is_open(place, save);
        let standing = match best {
            _ if !is_open => self.why_locked(),
            Some(best) => words!("Best {best}"),
            None if is_in_progress => words!("In progress"),
            None if record.is_some_and(|record| record.solved) => words!("Solved"),
            None => words!("Not solved"),
        };
        let ink = if best.is_some() { Ink::Good } else { Ink::Dim };
        let x = canvas.text(left, second, &standing, ink);
        if let Some(fewest) = level.fewest_steps().filter(|_| is_open) {
            canvas.text(x + 8, second, &words!("Fewest {fewest}"), Ink::Dim);
        }
        if record.is_some_and(|record| record.hints > 0) {
            let x = canvas.right_aligned(right, second, "Hints", Ink::Dim);
            canvas.icon(x - Icon::Bulb.width(), second, Icon::Bulb);
        }

        let buttons = [
            (Icon::A, "Play"),
            (Icon::B, "Title"),
            (Icon::Select, "Watch"),
        ];
        let offered = 2 + usize::from(save.solution(identity).is_some());
        canvas.prompts(DETAILS.centre(), third, &buttons[..offered]);
    }

    fn why_locked(&self) -> ui::Words {
        let mut places = self.page.places();
        let is_reached = places.any(|place| self.library.is_open(place, self.save));
        match self.page.world {
            floor @ 1.. if !is_reached => {
                let needed = self.library.still_needed(floor - 1);
                words!("Solve {needed} more on floor {floor}")
            }
            _ => words!("Solve an earlier room first"),
        }
    }
}
