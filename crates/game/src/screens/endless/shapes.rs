//! Choosing the shape of a run's rooms.

use flagstone_controls::{Button, MenuControls};
use flagstone_endless::{SHAPES, Shape};
use flagstone_lettering::{Canvas, Icon, Ink, Rect};
use flagstone_stage::{Cue, Point};

use crate::game::Game;
use crate::text;
use crate::ui::thumbnail::CellLayout;
use crate::ui::{self, HEADER};

const ACROSS: usize = 6;
const ON_A_PAGE: usize = 5 * ACROSS;
const PITCH: Point = Point::new(39, 25);
const AREA: Rect = Rect::new(0, HEADER.height, 240, 128);
/// Chance comes first.
const CHOICES: usize = SHAPES.len() + 1;

fn shape(choice: usize) -> Option<&'static Shape> {
    SHAPES.get(choice.checked_sub(1)?)
}

/// The shape chosen, which is `None` for chance, unless the player backs out.
pub fn pick(game: &mut Game) -> Option<Option<&'static Shape>> {
    let mut choice = 0;
    ui::show_backdrop(&mut game.console);
    game.console.paint(|canvas| {
        draw(canvas, None, choice);
        ui::footer(
            canvas,
            &[
                (Icon::Pad, ""),
                (Icon::A, text::endless::START),
                (Icon::B, text::BACK),
            ],
        );
    });
    game.console.light_up();
    log!(game.console, "screen shapes");
    let mut controls = MenuControls::default();
    loop {
        let next = match game.wait_for_press(&mut controls) {
            Button::A | Button::Start => {
                game.sound(Cue::MenuChoose);
                return Some(shape(choice));
            }
            Button::B => {
                game.sound(Cue::MenuBack);
                return None;
            }
            Button::Right => (choice + 1) % CHOICES,
            Button::Left => (choice + CHOICES - 1) % CHOICES,
            Button::Down => (choice + ACROSS).min(CHOICES - 1),
            Button::Up => choice.checked_sub(ACROSS).unwrap_or(choice),
            _ => continue,
        };
        game.sound(Cue::MenuMove);
        game.console
            .paint(|canvas| draw(canvas, Some(choice), next));
        choice = next;
    }
}

fn tile(choice: usize) -> Rect {
    let (column, row) = (choice % ACROSS, choice % ON_A_PAGE / ACROSS);
    let (x, y) = (
        5 + column as i32 * PITCH.x,
        AREA.y + 4 + row as i32 * PITCH.y,
    );
    Rect::new(x, y, PITCH.x - 4, PITCH.y - 4)
}

fn draw(canvas: &mut Canvas, before: Option<usize>, choice: usize) {
    let first = choice - choice % ON_A_PAGE;
    let page = first..CHOICES.min(first + ON_A_PAGE);
    if let Some(before) = before.filter(|before| page.contains(before)) {
        canvas.frame(tile(before).inset(-1), Ink::Edge);
    } else {
        canvas.fill(AREA, Ink::Clear);
        page.for_each(|choice| draw_shape(canvas, choice));
    }
    canvas.frame(tile(choice).inset(-1), Ink::Highlight);
    ui::header(
        canvas,
        text::endless::SHAPE,
        shape(choice).map_or(text::endless::BY_CHANCE, Shape::name),
    );
}

fn draw_shape(canvas: &mut Canvas, choice: usize) {
    let tile = tile(choice);
    canvas.fill(tile, Ink::Panel);
    canvas.frame(tile.inset(-1), Ink::Edge);
    let Some(shape) = shape(choice) else {
        return canvas.centred(
            tile.centre(),
            tile.y + 6,
            text::endless::ANY_SHAPE,
            Ink::Highlight,
        );
    };
    let size = Point::new(shape.width() as i32, shape.height() as i32);
    let grid = CellLayout::fitting(tile, size, 2);
    for pos in shape.tiles() {
        canvas.fill(grid.cell(pos.into()), Ink::Floor);
    }
    canvas.fill(grid.cell(shape.entrance().into()), Ink::Text);
    canvas.fill(grid.cell(shape.exit().into()), Ink::Good);
}
