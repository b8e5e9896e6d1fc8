//! What the stage puts up to explain a position: the held stone, the stairs, and the ghost.

use std::collections::{HashMap, HashSet};

use flagstone_art::Quad;
use flagstone_pack::Look;
use flagstone_rules::{Action, Dir, Fixture, Pos, Room, Turns};
use flagstone_samples::sketch;
use flagstone_scene::{self as scene, Fit, Light};
use flagstone_stage::{
    Layer, Mood, Picture, Point, Sprite, Sprites, Stage, Surface, VIEW_WIDTH, pose,
};

const EAST: Action = Action::Walk(Dir::East);
const WEST: Action = Action::Walk(Dir::West);

#[derive(Default)]
struct Cells(HashMap<(u8, i32, i32), Quad>);

impl Surface for Cells {
    fn put(&mut self, layer: Layer, cell: Point, picture: Quad) {
        self.0.insert((layer as u8, cell.x, cell.y), picture);
    }

    fn has_time(&self) -> bool {
        true
    }
}

struct Game {
    room: Room,
    stage: Box<Stage>,
    cells: Cells,
    sprites: Sprites,
}

impl Game {
    fn new(layers: &[&str]) -> Self {
        let mut game = Self {
            room: Room::new(sketch(layers)),
            stage: Box::default(),
            cells: Cells::default(),
            sprites: Sprites::default(),
        };
        game.stage.begin(&game.room, Look::default(), false);
        game.frame();
        game
    }

    fn frame(&mut self) {
        self.sprites.clear();
        self.stage.advance(true);
        self.stage.draw_sprites(&mut self.sprites);
        self.stage.draw_urgent_cells(&mut self.cells);
        self.stage.draw_cells(&mut self.cells);
    }

    fn start(&mut self, action: Action) {
        match self.room.act(action) {
            Ok(step) => _ = self.stage.show_step(&self.room, &step, 8),
            Err(refusal) => _ = self.stage.show_refusal(action, refusal),
        }
    }

    fn play(&mut self, actions: &[Action]) {
        for &action in actions {
            self.start(action);
            (0..40).for_each(|_| self.frame());
        }
    }

    fn cell(&self, layer: Layer, x: i32, y: i32) -> Quad {
        self.cells.0[&(layer as u8, x, y)]
    }

    /// Each sign, the topmost first, with its place in the room's pixels.
    fn signs(&self) -> Vec<(Picture, Point)> {
        let sprites = self.sprites.list().iter();
        let signs = sprites.filter(|sprite| matches!(sprite.picture, Picture::Effect(..)));
        signs
            .map(|sprite| (sprite.picture, corner(sprite) + self.stage.scroll()))
            .collect()
    }

    fn signed_cells(&self) -> Vec<Point> {
        self.signs().into_iter().map(|(_, at)| at).collect()
    }
}

fn corner(sprite: &Sprite) -> Point {
    Point::new(sprite.x.into(), sprite.y.into())
}

fn cell(x: usize, y: usize) -> Point {
    Point::corner(Pos::new(x, y))
}

fn wand(dir: Dir) -> Action {
    Action::Wand(dir, Turns::NONE)
}

#[test]
fn the_held_stone_floats_over_the_player_whatever_they_do() {
    let mut pictures = HashSet::new();
    for stone in ["s", "j", "i"] {
        let mut game = Game::new(&[&format!("{stone}@-$-|-----|----E")]);
        assert_eq!(game.signs(), []);
        game.play(&[wand(Dir::West)]);
        let held = pose::held(game.room.board()).unwrap();
        pictures.insert(held.quads().0);
        let watch = |game: &mut Game| {
            for _ in 0..20 {
                game.frame();
                let list = game.sprites.list();
                let stone = list.iter().position(|it| it.picture == held).unwrap();
                let player = list.iter().position(|it| it.picture.is_player()).unwrap();
                assert!(stone < player, "the hat hides it");
                let offset = corner(&list[stone]) - corner(&list[player]);
                assert_eq!(offset, pose::HELD_OFFSET);
            }
        };
        let walks = Dir::ALL.map(Action::Walk);
        for action in [EAST, EAST, EAST, wand(Dir::South)]
            .into_iter()
            .chain(walks)
        {
            game.start(action);
            watch(&mut game);
        }
        for mood in [Mood::Aiming, Mood::Cheering, Mood::Asleep] {
            game.stage.set_mood(mood);
            watch(&mut game);
        }
    }
    assert_eq!(pictures.len(), 3);
}

#[test]
fn stairs_open_by_degrees_on_the_last_goal_and_shut_when_it_is_emptied() {
    let [open, shut] = [false, true].map(|it| scene::fixture(Fixture::Exit, it, Light::Lit));
    let mut game = Game::new(&["E@$.-"]);
    let mut seen = vec![game.cell(Layer::Fixtures, 0, 0)];
    let mut has_sparkled = false;
    game.start(EAST);
    for _ in 0..40 {
        game.frame();
        seen.push(game.cell(Layer::Fixtures, 0, 0));
        has_sparkled |= game.signed_cells().contains(&cell(0, 0));
    }
    seen.dedup();
    assert_eq!((seen.len(), seen[0], seen[3]), (4, shut, open));
    assert!(has_sparkled);
    game.play(&[EAST]);
    assert_eq!(game.cell(Layer::Fixtures, 0, 0), shut);
}

#[test]
fn shut_stairs_ring_the_empty_goals_only_under_the_player() {
    let mut game = Game::new(&["E@-...$$", "----k$"]);
    assert_eq!(game.signs(), []);
    game.play(&[WEST]);
    assert_eq!(game.signed_cells(), [cell(3, 0), cell(4, 0)]);
    game.play(&[EAST]);
    assert_eq!(game.signs(), []);
}

#[test]
fn shut_stairs_point_from_the_screens_edge_to_a_goal_out_of_view() {
    let mut game = Game::new(&["E@-$----------------------."]);
    game.play(&[WEST]);
    let [at] = game.signed_cells()[..] else {
        panic!("{:?}", game.signs());
    };
    assert!((VIEW_WIDTH - 17..=VIEW_WIDTH - 16).contains(&(at - game.stage.scroll()).x));
    assert_eq!(at.y, 0);
}

#[test]
fn a_goal_in_the_hand_keeps_the_stairs_shut_and_is_pointed_to() {
    let mut game = Game::new(&["E@s$", "--."]);
    game.play(&[wand(Dir::East), WEST]);
    let shut = scene::fixture(Fixture::Exit, true, Light::Lit);
    assert_eq!(game.cell(Layer::Fixtures, 0, 0), shut);
    let [pointer, stone] = game.signed_cells()[..] else {
        panic!("{:?}", game.signs());
    };
    assert!((pointer - stone).x.abs() <= 16 && (pointer - stone).y.abs() <= 8);
}

#[test]
fn a_ghost_that_falls_on_the_player_is_crossed_over_them_and_refused_throughout() {
    let mut game = Game::new(&["-----|ss@_E|-----"]);
    game.play(&[wand(Dir::West), EAST]);
    let list = game.sprites.list();
    let player = list.iter().position(|it| it.picture.is_player()).unwrap();
    let covers = |sprite: &&Sprite| corner(sprite) == corner(&list[player]);
    let cross = list[..player].iter().find(covers).unwrap();
    let (tiles, _) = cross.pixels();
    let inked = tiles.as_flattened().iter();
    let inked = inked.map(|&row| flagstone_art::inked(row).count_ones());
    assert!(inked.sum::<u32>() >= 80);
    let to_the_west = |dx, dy| (dx, dy) == (-1, 0);
    let handle = game.cell(Layer::Marks, 3, 1);
    assert_eq!(handle, scene::refused_ghost(to_the_west));

    game.play(&[WEST]);
    assert_eq!(game.signs().len(), 1, "only the held stone");
    assert_eq!(
        game.cell(Layer::Marks, 1, 1),
        scene::ghost(Fit::Fits, to_the_west)
    );
}
