//! Stretches of play that have a budget. The tests hold them to it, and the bench prints them.

use fastrand::Rng;
use flagstone_headless::Keys;
use flagstone_rules::{Action, Dir, Pos, Room, SeamEnd};
use flagstone_samples::{crowded_level, lively_action, sketch};

use crate::{Cartridge, Game, campaign, draft, solution};

/// A stretch of play: a game that is ready, and what is then done with it.
pub struct Scene {
    /// What happens in it.
    pub name: &'static str,
    /// The game just before.
    pub game: Game,
    /// The part that is measured.
    pub play: Box<dyn FnOnce(&mut Game)>,
}

impl Scene {
    fn new(name: &'static str, mut game: Game, play: impl FnOnce(&mut Game) + 'static) -> Self {
        game.wait(30);
        let play = Box::new(play);
        Self { name, game, play }
    }
}

/// A room of one screen with something to push, lift and flip, and space to walk.
pub fn small_room() -> Cartridge {
    Cartridge::sketched(&[
        "###########|#---$--__.#|#-s@---__-#|#-s-t+++D-#|#------__-#|###########",
    ])
}

/// The campaign level with the longest solution, at a brisk player's pace.
pub fn ordinary_play() -> Scene {
    let campaign = campaign();
    let level = campaign.levels().max_by_key(|level| solution(level).len());
    let level = level.expect("the campaign has levels");
    let game = Cartridge::starting_in(level.draft()).start();
    let moves = solution(level);
    Scene::new("The campaign's longest solution", game, move |game| {
        game.play_briskly(&moves)
    })
}

/// B is held until 1,000 steps are undone.
pub fn rewinding() -> Scene {
    let mut game = small_room().start();
    assert_eq!(game.moves("100(w 3r cce e 3l ccw)").len(), 0);
    Scene::new("Rewinding 1,000 steps", game, |game| {
        game.hold(Keys::B);
        game.expect("undo 0");
    })
}

/// 32×32, with 64 bodies, a slab of 48 tiles, 220 cables and 16 beams that one switch turns on and
/// off. The player flips that, lifts and lays the slab, sets off 32 kegs, and undoes it all.
pub fn worst_case() -> Scene {
    let beams = vec![format!("+>{}R", "-_".repeat(14) + "-"); 16];
    let room = [
        "+----------$$$$----------------E",
        "+T@ssssssss$$$$",
        "+--ssssssss$$$$",
        "+--ssssssss$$$$",
        "+--ssssssss$$$$",
        "+--ssssssss$$$$",
        "+--ssssssss$$$$",
        "+----------$$$$",
        "+-kkkkkkkkkkkkkkkk",
        "+-kkkkkkkkkkkkkkkk",
        "+-gggggggggggggggg",
    ];
    let cables = vec!["+".repeat(32); 5];
    let rows = [beams.join("|"), room.join("|"), cables.join("|")].join("|");
    let on_slab = "|".repeat(17) + &["---++++++++"; 6].join("|");
    let game = Cartridge::sketched(&[&rows, &on_slab]).start();
    Scene::new("The worst case", game, |game| {
        let moves = flagstone_levels::parse_moves("4(w w e e) 6d s 8r r 9l 7u 8r 8l");
        game.play_briskly(&moves.expect("the moves can be read"));
        game.hold(Keys::B);
        game.expect("undo 0");
    })
}

/// The player sets off a chain of 255 kegs that fills the screen, and undoes it, four times over.
pub fn kegs() -> Scene {
    let mut rows = vec!["k".repeat(16); 16];
    rows[8].replace_range(8..9, "@");
    let game = Cartridge::sketched(&[&(rows.join("|") + "|E")]).start();
    Scene::new("A chain of 255 kegs, and its undo", game, |game| {
        for pause in [60, 20, 5, 0] {
            assert_eq!(game.moves("e").len(), 0);
            game.wait(pause);
            game.tap_for(Keys::B, "undo 0");
            game.wait(pause);
        }
    })
}

/// Random play, as fast as it is taken, on a random level at every limit.
pub fn crowded() -> Scene {
    let mut rng = Rng::with_seed(1);
    let mut room = Room::new(crowded_level(&mut rng));
    let game = Cartridge::starting_in([draft("crowded", room.board().clone())]).start();
    let moves = random_actions(&mut rng, &mut room, 300);
    Scene::new("A random level at every limit", game, move |game| {
        drop(game.play(&moves))
    })
}

/// A torus on one screen, whose 16 seams show beams, crates and the player on every side.
pub fn folded() -> Scene {
    let rows = "@$-$-$-$-$-|$-$-$-$-$-$|B>---------|$-$-$-$-$-$|--$-$-ss-$.";
    let mut board = sketch(&[rows]);
    let end = |x, y, side| SeamEnd::new(Pos::new(x, y), side, false);
    let across = (0..5).map(|y| [end(0, y, Dir::West), end(10, y, Dir::East)]);
    let down = (0..11).map(|x| [end(x, 0, Dir::North), end(x, 4, Dir::South)]);
    for (pair, ends) in across.chain(down).enumerate() {
        board.set_seam(pair, Some(ends));
    }
    let game = Cartridge::starting_in([draft("folded", board)]).start();
    Scene::new("A torus of 16 seams", game, |game| {
        let moves =
            flagstone_levels::parse_moves("4(l r u d) 2l u l 3(w w) r d 2r u 2r d r 3(u d)");
        game.play_briskly(&moves.expect("the moves can be read"));
        game.hold(Keys::B);
        game.expect("undo 0");
    })
}

/// Actions that suit the room as it changes, refused ones among them.
pub fn random_actions(rng: &mut Rng, room: &mut Room, count: usize) -> Vec<Action> {
    let next = |_| {
        let action = lively_action(rng, room);
        let _ = room.act(action);
        action
    };
    (0..count).map(next).collect()
}

/// For each thing that a button does in a level, the frames until the picture shows it.
pub fn responses() -> Vec<(&'static str, usize)> {
    let cases = [
        ("Walk", "", Keys::empty(), Keys::RIGHT),
        ("Push", "u", Keys::empty(), Keys::RIGHT),
        ("Walk into a wall", "u", Keys::empty(), Keys::UP),
        ("Raise the wand", "", Keys::empty(), Keys::A),
        ("Lift a slab", "r l", Keys::A, Keys::empty()),
        ("Turn it", "w", Keys::empty(), Keys::R),
        ("Undo", "r", Keys::empty(), Keys::B),
    ];
    let cartridge = small_room();
    let measure = |(name, moves, before, after)| {
        // Twins, so that a picture that was going to change anyway does not count.
        let [mut idle, mut pressed] = [(); 2].map(|()| {
            let mut game = cartridge.start();
            game.moves(moves);
            game.hold(before);
            game.wait(60);
            game
        });
        pressed.hold(after);
        // The step count changes a frame before the room does, so the status bar is left out.
        let room = |game: &mut Game| game.picture().crop(0, 0, 240, 144);
        let frames = (1..60).find(|_| room(&mut idle) != room(&mut pressed));
        (name, frames.expect("the press shows"))
    };
    cases.map(measure).into()
}
