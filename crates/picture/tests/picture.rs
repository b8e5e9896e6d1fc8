//! Stills, films and contact sheets, judged by their pixels.

use std::io::Cursor;

use flagstone_pack::{Look, Theme};
use flagstone_picture::*;
use flagstone_rules::{Action, Board, Dir, Pos, Room, SeamEnd, Turns};
use flagstone_samples::sketch;

const RIGHT: Action = Action::Walk(Dir::East);
const WAND: Action = Action::Wand(Dir::East, Turns::NONE);

fn room(rows: &[&str]) -> Room {
    Room::new(sketch(&[&rows.join("|").replace(' ', "-")]))
}

fn corridor() -> Room {
    room(&["########", "#@$   .#", "########"])
}

fn with_seam(mut room: Room, ends: [(usize, usize, Dir); 2]) -> Room {
    let ends = ends.map(|(x, y, side)| SeamEnd::new(Pos::new(x, y), side, false));
    room.edit(|board| board.set_seam(0, Some(ends)));
    room
}

fn view(room: &Room) -> View {
    View::new(room.board(), &Look::default())
}

fn still(room: &Room) -> Canvas {
    view(room).still(room)
}

fn film(room: &Room, moves: &[Action]) -> Film {
    Film::new(view(room), room.clone(), moves)
}

fn part(canvas: &Canvas, (left, top): (i32, i32), (width, height): (i32, i32)) -> Canvas {
    let mut part = Canvas::new(width, height, Canvas::CLEAR);
    part.paste(canvas, -left, -top);
    part
}

fn cell(canvas: &Canvas, x: i32, y: i32) -> Canvas {
    part(canvas, (16 * x, 16 * y), (16, 16))
}

fn pixels(canvas: &Canvas) -> impl Iterator<Item = (i32, i32)> + use<> {
    let (width, height) = canvas.size();
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

fn changed_cells(a: &Canvas, b: &Canvas) -> Vec<(i32, i32)> {
    let changed = pixels(a).filter(|&(x, y)| a.pixel(x, y) != b.pixel(x, y));
    let mut cells: Vec<_> = changed.map(|(x, y)| (x / 16, y / 16)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn colour(rgba: &[u8]) -> u16 {
    let level = |channel: usize| u16::from(rgba[channel] >> 3) << (5 * channel);
    level(0) | level(1) | level(2)
}

#[test]
fn a_cell_shows_the_tiles_and_colours_that_the_scene_picks() {
    let room = corridor();
    for theme in Theme::ALL {
        let look = Look {
            theme,
            ..Look::default()
        };
        let picture = cell(&View::new(room.board(), &look).still(&room), 4, 0);
        let quad = flagstone_scene::ground(room.board(), &look, flagstone_scene::Light::Lit, 4, 0);
        let palettes = flagstone_scene::palettes(&look);
        for (x, y) in pixels(&picture) {
            let tile = quad[(y / 8 * 2 + x / 8) as usize];
            let index = tile.rows()[y as usize % 8] >> (x % 8 * 4) & 15;
            let expected = palettes[usize::from(tile.palette())][index as usize];
            assert_eq!(picture.pixel(x, y), expected, "{theme:?} at {x},{y}");
        }
    }
}

#[test]
fn a_room_that_reaches_the_edge_gets_the_wall_beyond_it() {
    assert_eq!(still(&corridor()).size(), (8 * 16, 3 * 16));
    assert_eq!(still(&room(&["@$   ."])).size(), (8 * 16, 3 * 16));
}

#[test]
fn a_body_is_drawn_on_its_own_cell() {
    let without = room(&["########", "#@    .#", "########"]);
    let changed = changed_cells(&still(&corridor()), &still(&without));
    assert_eq!(changed, [(2, 1)]);
}

#[test]
fn a_seam_end_is_drawn_on_its_own_cell_and_no_other() {
    let plain = room(&["#######", "#@$  .#", "# _   #", "#     #", "#######"]);
    for side in Dir::ALL {
        let seamed = with_seam(plain.clone(), [(3, 2, side), (4, 2, side)]);
        let changed = changed_cells(&still(&plain), &still(&seamed));
        assert_eq!(changed, [(3, 2), (4, 2)], "{side:?}");
    }
}

#[test]
fn a_picture_grows_to_hold_its_views_and_they_show_the_bodies() {
    let ends = [(1, 1, Dir::West), (6, 1, Dir::East)];
    let wrapped = with_seam(corridor(), ends);
    assert_eq!(view(&wrapped).first_cell(), (-2, 0));
    assert_eq!(view(&wrapped).size(), (12 * 16, 3 * 16));
    let without = with_seam(room(&["########", "#@    .#", "########"]), ends);
    let changed = changed_cells(&still(&wrapped), &still(&without));
    assert_eq!(changed, [(4, 1), (10, 1)]);
}

#[test]
fn the_grid_adds_a_margin_with_a_different_number_for_each_column_and_row() {
    let room = corridor();
    let ruled = view(&room).with_grid((0, 0)).still(&room);
    assert_eq!(ruled.size(), (9 * 16, 4 * 16));
    assert!((2..9).all(|x| cell(&ruled, x, 0) != cell(&ruled, x - 1, 0)));
    assert!((1..4).all(|at| cell(&ruled, at, 0) == cell(&ruled, 0, at)));

    // Here the picture starts at the wall before column 0.
    let bare = self::room(&["@$   ."]);
    let shifted = view(&bare).with_grid((0, 0)).still(&bare);
    assert_eq!(cell(&shifted, 2, 0), cell(&ruled, 1, 0));

    let moved = view(&room).with_grid((5, 2)).still(&room);
    assert_eq!(cell(&moved, 1, 0), cell(&ruled, 6, 0));
    assert_eq!(cell(&moved, 0, 1), cell(&ruled, 0, 3));
}

#[test]
fn a_carried_slab_is_shown_beside_the_room() {
    let mut room = room(&["######", "#@ss.#", "######"]);
    let (before, film) = (still(&room), film(&room, &[WAND]));
    room.act(WAND).unwrap();
    let after = still(&room);
    assert_eq!(after.size(), ((6 + 4) * 16, 3 * 16));
    assert_eq!(cell(&after, 8, 1), cell(&before, 3, 1));
    assert_eq!(film.size().0, after.size().0);
    let end = film.frames().last().unwrap().picture;
    assert_eq!(cell(&end, 8, 1), cell(&before, 3, 1));
}

#[test]
fn a_film_runs_from_the_start_to_the_end_and_passes_over_refused_moves() {
    let mut room = corridor();
    let frames: Vec<_> = film(&room, &[RIGHT, WAND, RIGHT]).frames().collect();
    assert_eq!(frames.len(), 1 + 2 * 4 + 1);
    let shown = |frame: &Frame| part(&frame.picture, (0, 0), (8 * 16, 3 * 16));
    assert_eq!(shown(&frames[0]), still(&room));
    room.act(RIGHT).unwrap();
    room.act(RIGHT).unwrap();
    // Only the way that the player faces differs.
    assert_eq!(changed_cells(&shown(&frames[9]), &still(&room)), [(3, 1)]);
}

#[test]
fn a_crate_halfway_through_a_seam_shows_in_both_cells_and_no_other() {
    let halfway = |row| {
        let room = room(&["########", row, "#      #", "#     .#", "########"]);
        let room = with_seam(room, [(2, 1, Dir::East), (5, 2, Dir::North)]);
        film(&room, &[RIGHT]).frames().nth(2).unwrap().picture
    };
    let mut changed = changed_cells(&halfway("#@$    #"), &halfway("#@     #"));
    changed.retain(|&players| players != (1, 1));
    assert_eq!(changed, [(2, 1), (5, 2)]);
}

#[test]
fn a_png_holds_the_picture_at_its_scale() {
    let (picture, mut file) = (still(&corridor()), Vec::new());
    write_png(&picture, 3, &mut file).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    assert_eq!((info.width, info.height), (8 * 48, 3 * 48));
    for (index, rgba) in (0..).zip(bytes.chunks(4)) {
        let expected = picture.pixel(index % 384 / 3, index / 384 / 3);
        assert_eq!((colour(rgba), rgba[3]), (expected, 255));
    }
}

#[test]
fn a_gif_plays_back_every_frame_exactly() {
    let (film, mut file) = (film(&corridor(), &[RIGHT; 4]), Vec::new());
    write_gif(&film, 2, &mut file).unwrap();
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&file[..]).unwrap();
    let mut screen = Canvas::new(decoder.width().into(), decoder.height().into(), 0);
    for expected in film.frames() {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        let [left, top, width] = [frame.left, frame.top, frame.width].map(i32::from);
        for (index, rgba) in (0..).zip(frame.buffer.chunks(4)) {
            if rgba[3] != 0 {
                let dot = Canvas::new(1, 1, colour(rgba));
                screen.paste(&dot, left + index % width, top + index / width);
            }
        }
        assert_eq!(frame.delay, expected.time);
        assert!(screen == expected.picture.enlarged(2));
    }
    assert!(decoder.read_next_frame().unwrap().is_none());
}

#[test]
fn a_contact_sheet_has_each_room_whole_under_its_label() {
    let rooms = [corridor(), room(&["@", "$", "."]), room(&["@$."])];
    let sheet = |labels: [&str; 3]| {
        let entry = |(label, room): (&str, &Room)| (label.into(), view(room), room.clone());
        let levels: Vec<_> = labels.into_iter().zip(&rooms).map(entry).collect();
        contact_sheet(&levels).unwrap()
    };
    let page = sheet(["one", "two", "three"]);
    for (room, corner) in rooms.iter().zip([(8, 20), (144, 20), (8, 120)]) {
        assert_eq!(part(&page, corner, still(room).size()), still(room));
    }
    let relabelled = sheet(["one", "é", "three"]);
    let changed = changed_cells(&page, &relabelled);
    assert_eq!(changed, [(9, 0)]);
}

#[test]
fn a_picture_over_the_limit_is_refused_with_its_size() {
    let mut file = Vec::new();
    let error = write_png(&still(&corridor()), 200, &mut file).unwrap_err();
    assert!(error.to_string().contains("25600×9600"), "{error}");
    assert!(file.is_empty());

    let large = Room::new(Board::new(32, 32));
    let levels = vec![(String::new(), view(&large), large); 300];
    assert!(matches!(contact_sheet(&levels), Err(Error::TooLarge(..))));
}

#[test]
fn a_beam_runs_over_a_seam_end() {
    let plain = room(&["########", "#B>   .#", "#@$    #", "########"]);
    let seamed = with_seam(plain.clone(), [(4, 1, Dir::South), (5, 2, Dir::North)]);
    let [plain, seamed] = [plain, seamed].map(|room| cell(&still(&room), 4, 1));
    assert_ne!(plain, seamed);
    let core = |cell: &Canvas| part(cell, (0, 7), (16, 2));
    assert_eq!(core(&plain), core(&seamed));
}

#[test]
fn a_sheet_written_by_rows_is_the_contact_sheet_with_long_labels_shortened() {
    let rooms = [corridor(), room(&["@", "$", "."]), room(&["@$."])];
    let (mut sheet, mut levels) = (Sheet::default(), Vec::new());
    let long = "W".repeat(99);
    for room in rooms {
        sheet.add(long.clone(), view(&room), room.board());
        levels.push((long.clone(), view(&room), room));
    }
    let (mut by_rows, mut at_once) = (Vec::new(), Vec::new());
    sheet.write_png(2, &mut by_rows, |_| ()).unwrap();
    let page = contact_sheet(&levels).unwrap();
    write_png(&page, 2, &mut at_once).unwrap();
    assert!(by_rows == at_once && is_drawn_png(&by_rows));
    levels[0].0 = "W".repeat(29) + "...";
    let label = |page| part(page, (8, 8), (240, 10));
    assert_eq!(label(&page), label(&contact_sheet(&levels).unwrap()));
}

#[test]
fn a_gif_frame_of_too_many_colours_comes_out_near() {
    let picture: Vec<_> = (0..4096)
        .map(|at| [(at % 64) as u8, (at / 64) as u8, 9])
        .collect();
    let mut gif = GifWriter::new(Vec::new(), (64, 64), 1).unwrap();
    gif.add(picture.clone(), 2).unwrap();
    let (file, mut options) = (gif.finish().unwrap(), gif::DecodeOptions::new());
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&file[..]).unwrap();
    let frame = decoder.read_next_frame().unwrap().unwrap();
    for (found, wanted) in frame.buffer.chunks(4).zip(picture) {
        assert!((0..3).all(|at| found[at].abs_diff(wanted[at]) < 32) && found[3] == 255);
    }
    assert!(!is_drawn_gif(&file[..]));
}
