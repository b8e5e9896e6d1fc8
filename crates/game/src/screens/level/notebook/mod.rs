//! The notebook: the buttons, and a page for each thing met so far, with a little room that shows it.

mod things;

use arrayvec::ArrayVec;
use flagstone_controls::{Button, Control, Layout, MenuControls};
use flagstone_lettering::{Canvas, Icon, Ink, Rect, font};
use flagstone_pack::{Look, Theme};
use flagstone_rules::Dir;
use flagstone_stage::{Cover, Cue, Picture, Point};

use self::things::Thing;
pub use self::things::meet;
use crate::game::Game;
use crate::text::{self, notebook::buttons as words};
use crate::ui::{self, FOOTER, buttons, miniature};

const LIST: Rect = Rect::new(0, 0, 72, FOOTER.y);
const PAGE: Rect = Rect::new(LIST.right(), 0, FOOTER.width - LIST.right(), FOOTER.y);
/// The part of a thing's page that is below its room.
const CAPTION: Rect = Rect::new(PAGE.x, 82, PAGE.width, PAGE.height - 82);
const MARGIN: i32 = 5;
const FIRST_NAME: i32 = 19;
const NAMES_SHOWN: usize = 10;

#[derive(Clone, Copy)]
enum Page {
    Buttons,
    Of(Thing),
}

impl Page {
    const fn name(self) -> &'static str {
        match self {
            Self::Buttons => words::NAME,
            Self::Of(thing) => thing.words().0,
        }
    }
}

struct Notebook {
    pages: ArrayVec<Page, { 1 + Thing::ALL.len() }>,
    open: usize,
    look: Look,
}

/// Takes over the screen, and draws its rooms in this theme.
// Inlined, its large temporaries would stay on the stack through the whole level.
#[inline(never)]
pub fn run(game: &mut Game, theme: Theme) {
    game.console.go_dark();
    things::meet_old_ones(game);
    let met = game.save.milestones.things_met;
    let things = Thing::ALL.into_iter();
    let pages = things
        .filter(|&thing| met.contains(thing as usize))
        .map(Page::Of);
    let mut notebook = Notebook {
        pages: [Page::Buttons].into_iter().chain(pages).collect(),
        open: 0,
        look: Look {
            theme,
            ..Look::default()
        },
    };
    game.console
        .work(|| game.spare.edit(|board| Thing::Stairs.build_room(board)));
    game.console.show_room(&game.spare, &notebook.look, false);
    let buttons = [
        (Icon::Pad, text::notebook::TURN_PAGE),
        (Icon::B, text::BACK),
    ];
    game.console.paint(|canvas| ui::footer(canvas, &buttons));
    notebook.show(game);
    game.console.light_up();
    log!(game.console, "screen notebook");

    let mut controls = MenuControls::default();
    loop {
        let count = notebook.pages.len();
        notebook.open = match game.wait_for_press(&mut controls) {
            Button::Down | Button::Right | Button::R | Button::A => (notebook.open + 1) % count,
            Button::Up | Button::Left | Button::L => (notebook.open + count - 1) % count,
            Button::B | Button::Start => return game.sound(Cue::MenuBack),
            Button::Select => continue,
        };
        game.sound(Cue::MenuMove);
        notebook.show(game);
        log!(
            game.console,
            "item {}",
            notebook.pages[notebook.open].name()
        );
    }
}

impl Notebook {
    fn show(&self, game: &mut Game) {
        let (page, layout) = (self.pages[self.open], game.save.preferences.layout);
        game.console.display.signs.clear();
        if let Page::Of(thing) = page {
            self.show_room(game, thing);
        }
        game.console.paint(|canvas| {
            self.draw_list(canvas);
            match page {
                Page::Buttons => draw_buttons(canvas, layout),
                Page::Of(thing) => draw_caption(canvas, thing),
            }
        });
    }

    fn show_room(&self, game: &mut Game, thing: Thing) {
        let Game { console, spare, .. } = game;
        let pos = console.work(|| spare.edit(|board| thing.build_room(board)));
        let cover = Cover {
            strip: CAPTION.height,
            corner: Point::new(LIST.width, CAPTION.y),
        };
        console.restage(|stage| {
            stage.begin(spare, self.look.clone(), false);
            stage.begin_beside(cover);
            stage.face(Dir::East);
        });
        let (column, row) = Icon::Down.cell();
        let above = Point::corner(pos) - console.stage.scroll() - Point::new(0, 13);
        let pointer = Picture::Ui(column as u8, row as u8);
        console.display.signs.push((pointer, above));
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        canvas.fill(LIST, Ink::Panel);
        canvas.fill(miniature::along(LIST, Dir::East, 1), Ink::Edge);
        canvas.fill(Rect::new(0, 15, LIST.width, 1), Ink::Edge);
        canvas.centred(LIST.centre(), 3, text::notebook::NAME, Ink::Dim);
        let last_start = self.pages.len().saturating_sub(NAMES_SHOWN);
        let first = self.open.saturating_sub(NAMES_SHOWN / 2).min(last_start);
        let shown = self.pages.iter().enumerate().skip(first).take(NAMES_SHOWN);
        for (y, (index, page)) in (FIRST_NAME..).step_by(font::LINE as usize).zip(shown) {
            let is_open = index == self.open;
            if is_open {
                canvas.icon(2, y, Icon::Pointer);
            }
            let ink = if is_open { Ink::Highlight } else { Ink::Text };
            canvas.text(11, y, page.name(), ink);
        }
        if first < last_start {
            canvas.icon(LIST.right() - 13, LIST.bottom() - 9, Icon::Down);
        }
        if first > 0 {
            canvas.icon(LIST.right() - 13, FIRST_NAME - 2, Icon::Up);
        }
    }
}

fn draw_caption(canvas: &mut Canvas, thing: Thing) {
    let (name, sentence) = thing.words();
    let (x, y) = (CAPTION.x + MARGIN, CAPTION.y + 3);
    canvas.fill(PAGE, Ink::Clear);
    ui::bar(canvas, CAPTION);
    canvas.text(x, y, name, Ink::Highlight);
    let lines = font::wrap(sentence, text::notebook::WIDTH);
    for (y, line) in (y + font::LINE..).step_by(11).zip(lines) {
        canvas.text(x, y, line, Ink::Text);
    }
}

fn draw_buttons(canvas: &mut Canvas, layout: Layout) {
    let icons = |control| buttons::icons(layout, control);
    let alone = |icon| [icon].into_iter().collect();
    let held = |control| usize::from(layout.button(control).is_none());
    let turning = layout.turning_buttons().map(buttons::icon).into();
    let rows: [(ArrayVec<Icon, 2>, &str); 8] = [
        (alone(Icon::Pad), words::WALK),
        (icons(Control::Wand), words::WAND),
        (turning, words::TURN),
        (icons(Control::Undo), words::UNDO),
        (
            icons(Control::Timeline),
            words::TIMELINE[held(Control::Timeline)],
        ),
        (
            icons(Control::Restart),
            words::RESTART[held(Control::Restart)],
        ),
        (icons(Control::TurnLeft), words::LOOK),
        (alone(Icon::Start), words::PAUSE),
    ];
    let width = |icons: &[Icon]| icons.iter().map(|icon| icon.width()).sum::<i32>();
    let widest = rows.iter().map(|(icons, _)| width(icons)).max();
    let column = PAGE.x + 3 + widest.unwrap_or(0);
    canvas.fill(PAGE, Ink::Panel);
    for (y, (icons, words)) in (8..).step_by(17).zip(rows) {
        let start = column - width(&icons);
        icons.iter().fold(start, |x, &icon| canvas.icon(x, y, icon));
        canvas.text(column + 1, y, words, Ink::Text);
    }
}
