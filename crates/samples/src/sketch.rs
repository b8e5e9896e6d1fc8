//! A board from a few characters.

use flagstone_rules::{Arms, Board, Body, Cell, Dir, Fixture, Ground, Pos, Slant, Stone};

/// Draws layers of rows over bare floor, with `|` between the rows. The first layer gives the size.
///
/// | Part | Characters |
/// | --- | --- |
/// | Nothing new | `-` |
/// | Ground | `#` wall, `_` pit, `s` sand, `j` jade, `i` iron |
/// | Body | `@` player, `$` crate, `k` keg |
/// | Flat | `.` goal, `E` exit, `b` button, `+` cable, `1` to `4` rune |
/// | Power | `B` battery, `t` switch, `T` switch that is on, `D` door, `L` lamp |
/// | Beams | `^` `>` `v` `<` emitter, `R` receiver, `/` `\` mirror, `g` glass, `r` railing |
/// | Other | `P` pillar |
///
/// # Panics
/// On any other character.
pub fn sketch(layers: &[&str]) -> Board {
    let rows = || layers[0].split('|');
    let mut board = Board::new(rows().map(str::len).max().unwrap_or(0), rows().count());
    board
        .positions()
        .for_each(|pos| board.set(pos, Cell::FLOOR));
    for layer in layers {
        for (y, row) in layer.split('|').enumerate() {
            for (x, character) in row.chars().enumerate() {
                let pos = Pos::new(x, y);
                board.set(pos, drawn(board.cell(pos), character));
            }
        }
    }
    board
}

fn drawn(cell: Cell, character: char) -> Cell {
    match character {
        '-' => cell,
        '#' => Cell::WALL,
        '_' => Cell::PIT,
        's' => cell.with_ground(Ground::Loose(Stone::Sand)),
        'j' => cell.with_ground(Ground::Loose(Stone::Jade)),
        'i' => cell.with_ground(Ground::Loose(Stone::Iron)),
        '@' => cell.with_body(Some(Body::Player)),
        '$' => cell.with_body(Some(Body::Crate)),
        'k' => cell.with_body(Some(Body::Keg)),
        _ => cell.with_fixture(Some(fixture(character))),
    }
}

fn fixture(character: char) -> Fixture {
    match character {
        '.' => Fixture::Goal,
        'E' => Fixture::Exit,
        'b' => Fixture::Button,
        '+' => Fixture::Cable(Arms::from_iter(Dir::ALL)),
        '1'..='4' => Fixture::Rune(character as u8 - b'1'),
        'B' => Fixture::Battery,
        't' => Fixture::Switch(false),
        'T' => Fixture::Switch(true),
        'D' => Fixture::Door,
        'L' => Fixture::Lamp,
        '^' => Fixture::Emitter(Dir::North),
        '>' => Fixture::Emitter(Dir::East),
        'v' => Fixture::Emitter(Dir::South),
        '<' => Fixture::Emitter(Dir::West),
        'R' => Fixture::Receiver,
        '/' => Fixture::Mirror(Slant::Rising),
        '\\' => Fixture::Mirror(Slant::Falling),
        'g' => Fixture::Glass,
        'r' => Fixture::Railing,
        'P' => Fixture::Pillar,
        _ => panic!("`{character}` means nothing in a sketch"),
    }
}
