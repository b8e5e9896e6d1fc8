//! Classic levels as a `.sok` file.

use flagstone_rules::{Board, Cell, CellSet, Dir, MAX_SIDE, Pos};

use super::board::{cell_for, too_large};
use super::lines::{self, Shape};
use super::too_many_levels;
use crate::{Fault, Faulty, Level, Place, format_moves, limits};

/// Moves are wrapped for the sake of mail and editors.
const MOVES_IN_A_LINE: usize = 70;

/// A collection in the `.sok` format, built a level at a time.
///
/// It reads back with the same boards, titles, authors, hints, comments and solutions. A board
/// with no wall around it gets one, and floor that the player cannot reach reads back as wall.
#[derive(Clone, Debug)]
pub struct SokFile {
    header: String,
    /// The text of its levels.
    body: String,
    levels: usize,
    lines_in_body: usize,
    lines_in_header: usize,
    moves: usize,
}

impl SokFile {
    /// The first line of every such file, which Sokoban programs pass over.
    pub const FIRST_LINE: &str = ":: Written by Flagstone";

    /// A collection with no levels yet. Its name and comment may be empty.
    pub fn new(name: &str, comment: &str) -> Self {
        let header = header(name, comment);
        Self {
            lines_in_header: header.lines().count(),
            header,
            body: String::new(),
            levels: 0,
            lines_in_body: 0,
            moves: 0,
        }
    }

    /// Gives it another name and comment, unless those take it over a collection's limits.
    pub fn describe(&mut self, name: &str, comment: &str) -> Result<(), Fault> {
        let header = header(name, comment);
        let lines = header.lines().count();
        let bytes = header.len() + self.body.len();
        check_size(bytes, lines + self.lines_in_body, self.moves)?;
        (self.header, self.lines_in_header) = (header, lines);
        Ok(())
    }

    /// Adds a level, unless it is not classic, its solution does not win, or the file would go over
    /// a collection's [limits](crate::limits).
    pub fn push(&mut self, level: &Level) -> Result<(), Faulty> {
        let rows = rows(level).map_err(|fault| level.faulty(fault))?;
        let solution = level.solution()?.unwrap_or_default();
        let about = &level.properties;
        let mut text = String::from("\n");
        // `Title:` can hold any title. The title line keeps other programs from taking the last
        // note of the level before for one.
        if !about.title.trim().is_empty() {
            text += &format!("{}\n", self.levels + 1);
        }
        text += &rows;
        add_field(&mut text, "Title", &about.title);
        add_field(&mut text, "Author", &about.author);
        for line in about.hint.lines() {
            add_field(&mut text, "Hint", line);
        }
        add_comment(&mut text, &about.idea);
        if !solution.is_empty() {
            text += "\nSolution\n";
            let moves: Vec<char> = format_moves(&level.board, &solution).chars().collect();
            for line in moves.chunks(MOVES_IN_A_LINE) {
                text.extend(line.iter().chain(&['\n']));
            }
        }
        self.append(&text, solution.len())
            .map_err(|fault| level.faulty(fault))
    }

    fn append(&mut self, level: &str, moves: usize) -> Result<(), Fault> {
        if self.levels == limits::COLLECTION_LEVELS {
            return Err(too_many_levels());
        }
        let (lines, moves) = (
            self.lines_in_body + level.lines().count(),
            self.moves + moves,
        );
        let bytes = self.header.len() + self.body.len() + level.len();
        check_size(bytes, self.lines_in_header + lines, moves)?;
        self.body += level;
        (self.levels, self.lines_in_body, self.moves) = (self.levels + 1, lines, moves);
        Ok(())
    }

    /// Whether it has no level.
    pub fn is_empty(&self) -> bool {
        self.levels == 0
    }

    /// The file's text.
    pub fn into_text(self) -> String {
        self.header + &self.body
    }
}

/// A file over the limits could not be read again.
fn check_size(bytes: usize, lines: usize, moves: usize) -> Result<(), Fault> {
    for (count, what, limit) in [
        (bytes, "bytes in a collection", limits::COLLECTION_BYTES),
        (lines, "lines in a collection", limits::COLLECTION_LINES),
        (moves, "moves in a collection", limits::COLLECTION_MOVES),
    ] {
        if count > limit {
            return Err(Fault::over_limit(what, limit));
        }
    }
    Ok(())
}

fn header(name: &str, comment: &str) -> String {
    let mut text = format!("{}\n\n", SokFile::FIRST_LINE);
    add_field(&mut text, "Collection", name);
    add_comment(&mut text, comment);
    text
}

fn add_field(text: &mut String, key: &str, value: &str) {
    let value = value.replace(char::is_control, " ");
    if !value.trim().is_empty() {
        *text += &format!("{key}: {}\n", value.trim());
    }
}

fn add_comment(text: &mut String, comment: &str) {
    if comment.trim().is_empty() {
        return;
    }
    *text += "Comment:\n";
    for line in comment.lines() {
        let line = line.replace(|letter: char| letter.is_control() && letter != '\t', " ");
        // The reader takes `; ` off again.
        let could_mislead = line.starts_with(';')
            || lines::starts_comment(&line)
            || lines::ends_comment(&line)
            || lines::shape(&line) != Shape::Text;
        let mark = if could_mislead { "; " } else { "" };
        *text += &format!("{mark}{}\n", line.trim_end());
    }
    *text += "Comment-End:\n";
}

/// The lines of a level's board, each with its end.
fn rows(level: &Level) -> Result<String, Fault> {
    let board = &level.board;
    let letter = |pos: Pos| {
        let is_it = |&letter: &char| cell_for(letter) == Some(board.cell(pos));
        let found = "# .@+$*".chars().find(is_it);
        found.filter(|_| !board.has_seam_end(pos)).ok_or_else(|| {
            let cause = "this is not a classic level, as .sok has no letter for what is here";
            let fix = "keep it as a map, or use only walls, floor, crates, goals and the player";
            Fault::new(cause, fix).at(Place::of(pos, level.origin))
        })
    };
    let [left, top, right, bottom] = missing_walls(board).map(usize::from);
    let (width, height) = (left + board.width() + right, top + board.height() + bottom);
    let mut grid = vec![vec!['#'; width]; height];
    for pos in board.positions() {
        grid[top + pos.y()][left + pos.x()] = letter(pos)?;
    }
    if width > MAX_SIDE || height > MAX_SIDE {
        return Err(too_large(&format!("{width} by {height} with its walls")));
    }
    clear_outside(&mut grid);
    let line = |row: &Vec<char>| String::from_iter(row).trim_end().to_owned() + "\n";
    Ok(grid.iter().map(line).collect())
}

/// Whether floor reaches the left, top, right and bottom edges. In a map, the edge is a wall.
/// A crate on a goal there, with no floor beside it, is an ornament outside the walls.
fn missing_walls(board: &Board) -> [bool; 4] {
    let mut sides = [false; 4];
    let mut reached = vec![board.player()];
    let mut seen = CellSet::from_iter([board.player()]);
    while let Some(pos) = reached.pop() {
        let (x, y) = (pos.x(), pos.y());
        let edges = [
            x == 0,
            y == 0,
            x + 1 == board.width(),
            y + 1 == board.height(),
        ];
        sides = std::array::from_fn(|side| sides[side] || edges[side]);
        let around = Dir::ALL.into_iter().filter_map(|dir| pos.neighbour(dir));
        reached.extend(around.filter(|&to| board.cell(to) != Cell::WALL && seen.insert(to)));
    }
    sides
}

/// Blanks the walls that only fill the board's corners, as people draw them. Every row and column
/// keeps a letter, so the board keeps its size.
fn clear_outside(grid: &mut [Vec<char>]) {
    let (width, height) = (grid[0].len(), grid.len());
    let around = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    let is_filler = |x, y| around(y, height).all(|y| around(x, width).all(|x| grid[y][x] == '#'));
    let kept_columns: Vec<bool> = (0..width)
        .map(|x| (0..height).all(|y| is_filler(x, y)))
        .collect();
    let cells = |y| (0..width).map(move |x| (x, y));
    let mut is_outside = vec![vec![false; width]; height];
    let mut to_visit: Vec<(usize, usize)> = (0..height)
        .flat_map(cells)
        .filter(|&(x, y)| x == 0 || y == 0 || x + 1 == width || y + 1 == height)
        .collect();
    while let Some((x, y)) = to_visit.pop() {
        if is_filler(x, y) && !std::mem::replace(&mut is_outside[y][x], true) {
            to_visit.extend(around(x, width).map(|x| (x, y)));
            to_visit.extend(around(y, height).map(|y| (x, y)));
        }
    }
    for (row, is_outside) in grid.iter_mut().zip(is_outside) {
        if is_outside.contains(&false) {
            for x in (0..width).filter(|&x| is_outside[x] && !kept_columns[x]) {
                row[x] = ' ';
            }
        }
    }
}
