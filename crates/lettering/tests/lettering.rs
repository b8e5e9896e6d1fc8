//! Drawing and laying out text.

use flagstone_lettering::{COLUMNS, Canvas, Icon, Ink, ROWS, Rect, font};

fn pixel(canvas: &Canvas, x: usize, y: usize) -> u32 {
    canvas.tile(x / 8, y / 8)[y % 8] >> (4 * (x % 8)) & 15
}

fn inked(canvas: &Canvas) -> Vec<(usize, usize)> {
    let all = (0..8 * ROWS).flat_map(|y| (0..8 * COLUMNS).map(move |x| (x, y)));
    all.filter(|&(x, y)| pixel(canvas, x, y) != 0).collect()
}

fn changes(canvas: &mut Canvas) -> Vec<(usize, usize)> {
    let mut tiles = Vec::new();
    canvas.take_changes(|column, row, _| {
        tiles.push((column, row));
        true
    });
    tiles
}

#[test]
fn a_fill_covers_exactly_its_rectangle() {
    let mut canvas = Canvas::CLEAR;
    canvas.fill(Rect::new(6, 7, 12, 2), Ink::Jade);
    let expected: Vec<_> = (7..9).flat_map(|y| (6..18).map(move |x| (x, y))).collect();
    assert_eq!(inked(&canvas), expected);
    assert_eq!(pixel(&canvas, 17, 8), Ink::Jade as u32);
}

#[test]
fn text_has_the_same_shape_at_every_offset() {
    let shape = |x: usize| {
        let mut canvas = Canvas::CLEAR;
        canvas.text(x as i32, 5, "Wig 7", Ink::Text);
        let ink = inked(&canvas);
        ink.iter().map(|&(at, y)| (at - x, y)).collect::<Vec<_>>()
    };
    let rightmost = shape(0).iter().map(|&(x, _)| x as i32).max();
    assert_eq!(rightmost, Some(font::width("Wig 7") - 2));
    (1..9).for_each(|x| assert_eq!(shape(x), shape(0), "at {x}"));
}

#[test]
fn every_tile_drawn_on_is_handed_over_once_even_across_the_edges() {
    for (x, y) in [(-5, -3), (3, 3), (101, 77), (232, 155), (-50, 300)] {
        let mut canvas = Canvas::CLEAR;
        canvas.text(x, y, "MW", Ink::Text);
        canvas.icon(x, y + 20, Icon::Select);
        canvas.fill(Rect::new(x, y - 20, 30, 9), Ink::Bad);
        let changed = changes(&mut canvas);
        for (x, y) in inked(&canvas) {
            assert!(changed.contains(&(x / 8, y / 8)), "{x}, {y}");
        }
        assert!(!canvas.has_changes());
    }
}

#[test]
fn changes_that_are_not_asked_for_wait() {
    let mut canvas = Canvas::CLEAR;
    canvas.fill(Rect::new(0, 0, 24, 1), Ink::Text);
    canvas.take_changes(|_, _, _| false);
    assert_eq!(changes(&mut canvas), [(1, 0), (2, 0)]);
}

#[test]
fn the_changed_columns_bring_a_copy_up_to_date() {
    let mut canvas = Canvas::CLEAR;
    let mut copy = [[[0; 8]; ROWS]; COLUMNS];
    for (x, y) in [(-5, -3), (3, 3), (101, 77), (232, 155), (100, 70)] {
        canvas.text(x, y, "MW", Ink::Text);
        canvas.fill(Rect::new(x, y - 40, 30, 9), Ink::Bad);
        canvas.take_changed_columns(|column, row, tiles| {
            copy[column][row..][..tiles.len()].copy_from_slice(tiles);
        });
        assert!(!canvas.has_changes());
        for (column, tiles) in copy.iter().enumerate() {
            assert!((0..ROWS).all(|row| tiles[row] == canvas.tile(column, row)));
        }
    }
}

#[test]
fn wrapping_keeps_every_letter_within_the_width() {
    let text = "The floor you need is the one you stand on.\nSupercalifragilistic  words split.";
    for room in 8..240 {
        let lines: Vec<_> = font::wrap(text, room).collect();
        assert!(lines.iter().all(|line| font::width(line) <= room + 1));
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(letters(&lines.concat()), letters(text));
    }
    let lines: Vec<_> = font::wrap("one two three", font::width("one two th")).collect();
    assert_eq!(lines, ["one two", "three"]);
}

#[test]
fn a_long_line_is_shortened_to_its_room() {
    let mut canvas = Canvas::CLEAR;
    canvas.shortened(0, 0, 50, "A title that goes on and on", Ink::Text);
    let rightmost = inked(&canvas).iter().map(|&(x, _)| x).max().unwrap();
    assert!((40..50).contains(&rightmost), "{rightmost}");
}

#[test]
fn accented_letters_differ_from_each_other_and_from_plain_ones() {
    let mut seen = std::collections::HashMap::new();
    for letter in ('A'..='\u{17f}')
        .chain(['?'])
        .filter(|&letter| font::has(letter))
    {
        let twin = seen.insert(font::glyph(letter).rows, letter);
        // These two look alike in print too.
        assert!(
            twin.is_none() || (twin, letter) == (Some('Ð'), 'Đ'),
            "{letter} is {twin:?}"
        );
        assert!(font::width(&letter.to_string()) <= 8, "{letter}");
    }
    assert!(font::has('ž') && !font::has('倉'));
    assert_eq!(font::glyph('倉').rows, font::glyph('?').rows);
}

#[test]
fn text_ends_in_an_ellipsis_just_when_it_is_cut() {
    let text = "Le château a trois portes, mais une seule clé.";
    for room in 20..240 {
        let line = font::shorten(text, room);
        assert!(line.width() <= room + 1 && line.is_cut() == (line.text != text));
        for most in 1..4 {
            let lines: Vec<_> = font::wrap_within(text, room, most).collect();
            let needed = font::wrap(text, room).count();
            let cut = lines.iter().position(|line| line.is_cut());
            assert_eq!(lines.len(), needed.min(most));
            assert_eq!(cut, (needed > most).then_some(most - 1));
            assert!(lines.iter().all(|line| line.width() <= room + 1));
        }
    }
    assert_eq!(font::shorten("one, two three", 27).to_string(), "one...");
}
