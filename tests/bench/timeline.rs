//! How long the timeline keeps the player waiting when the history is full.

use fastrand::Rng;
use flagstone_headless::Keys;
use flagstone_levels::parse_moves;
use flagstone_rules::{Action, Board, Deed, HISTORY_BYTES, Play, Room};
use flagstone_samples::{crowded_level, lively_action, sketch};
use flagstone_tests::{Cartridge, Game, draft};

/// A jump takes longer the further it ends from a checkpoint, so each is timed this many times.
const ROUNDS: usize = 8;
const STEPS_A_ROUND: usize = 170;

pub fn print() {
    println!(
        "| History | Changes | Opening | To the oldest | To the newest | To a change | Cancel | Dropped |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    let room = sketch(&["T>-----R+L|@$-------E|s---------|ss########"]);
    row("Plain walks", &room, repeating("d u"));
    let chores = repeating("n s s n s s R d r r u L d l l u");
    row("Pushes, lifts, lays and a beam", &room, chores);

    let mut rng = Rng::with_seed(1);
    let crowded = crowded_level(&mut rng);
    row("Random play at every limit", &crowded, |room| {
        let actions = std::iter::repeat_with(|| lively_action(&mut rng, room));
        let goes_on = |&action: &Action| {
            let mut after = room.clone();
            after.act(action).is_ok() && !after.board().is_solved()
        };
        let mut tries = actions.take(1000);
        tries.find(goes_on).expect("the player is not shut in")
    });
}

fn repeating(moves: &str) -> impl FnMut(&Room) -> Action {
    let moves = parse_moves(moves).expect("the moves can be read");
    let mut moves = moves.into_iter().cycle();
    move |_| moves.next().expect("there are moves")
}

fn row(name: &str, level: &Board, mut choose: impl FnMut(&Room) -> Action) {
    let mut game = Cartridge::starting_in([draft("timeline", level.clone())]).start();
    let mut twin = Play::new(vec![0; HISTORY_BYTES]);
    twin.begin(|board| board.clone_from(level));
    let mut step = |game: &mut Game, twin: &mut Play<Vec<u8>>| {
        let action = choose(twin.room());
        match twin.act(action).expect("the action is allowed").deed {
            Deed::Walk(_) | Deed::Push(..) => drop(game.tap_for(action.dir().into(), "step")),
            _ => assert_eq!(game.play(&[action]), [0; 0]),
        }
    };
    while twin.past() == twin.steps() as usize {
        step(&mut game, &mut twin);
    }
    let (mut longest, mut dropped) = ([0; 5], 0);
    for _ in 0..ROUNDS {
        (0..STEPS_A_ROUND).for_each(|_| step(&mut game, &mut twin));
        let frames = game.measure(|game| {
            for (longest, wait) in longest.iter_mut().zip(waits(game, &twin)) {
                *longest = wait.max(*longest);
            }
        });
        dropped += frames.iter().filter(|frame| frame.dropped).count();
    }
    let changes = 100 * twin.records().filter(|it| it.is_change).count() / twin.past();
    let longest = longest.map(|frames| frames.to_string()).join(" | ");
    println!("| {name} | {changes}% | {longest} | {dropped} |");
}

/// The frames from a press to its log line, for each column of the table.
fn waits(game: &mut Game, twin: &Play<Vec<u8>>) -> [u32; 5] {
    let mut wait = |keys, words: &str| {
        game.wait(20);
        let pressed = game.console.frames().len() as u32;
        game.tap_for(keys, words).frame - pressed
    };
    let oldest = format!("undo {}", twin.steps() as usize - twin.past());
    let newest = format!("redo {}", twin.steps());
    let opening = wait(Keys::SELECT, "screen timeline");
    let (back, on) = (wait(Keys::UP, &oldest), wait(Keys::DOWN, &newest));
    let change = wait(Keys::L, "undo");
    if twin.change_before().is_some() {
        wait(Keys::UP, &oldest);
    }
    let cancel = wait(Keys::B, &newest);
    game.expect("screen play");
    [opening, back, on, change, cancel]
}
