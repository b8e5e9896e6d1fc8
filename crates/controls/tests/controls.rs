//! Frames of buttons in, commands out.

use flagstone_controls::Button::{self, A, B, Down, Left, R, Right, Start, Up};
use flagstone_controls::{Command, LevelControls, MenuControls, Pace, Pad};
use flagstone_rules::{Dir, Turns};

const PACE: Pace = Pace {
    delay: 12,
    interval: 8,
};

struct Hands {
    pad: Pad,
    controls: LevelControls,
    is_showing: bool,
    commands: Vec<Command>,
}

impl Hands {
    fn new() -> Self {
        Self {
            pad: Pad::new(0),
            controls: LevelControls::new(PACE),
            is_showing: false,
            commands: Vec::new(),
        }
    }

    fn hold(&mut self, buttons: &[Button], frames: usize) -> &mut Self {
        for _ in 0..frames {
            self.pad.sample(bits(buttons));
            let command = self.controls.next(&mut self.pad, self.is_showing);
            self.commands
                .extend(command.filter(|&command| command != Command::Hurry));
        }
        self
    }

    fn tap(&mut self, button: Button) -> &mut Self {
        self.hold(&[button], 1).hold(&[], 1)
    }
}

fn bits(buttons: &[Button]) -> u16 {
    buttons.iter().map(|button| button.bit()).sum()
}

#[test]
fn holding_a_direction_repeats_after_a_delay() {
    let mut hands = Hands::new();
    assert_eq!(hands.hold(&[Up], 12).commands, [Command::Walk(Dir::North)]);
    assert_eq!(
        hands.hold(&[Up], 9).hold(&[], 30).commands[1..],
        [Command::WalkOn(Dir::North); 2]
    );
}

#[test]
fn a_rolled_thumb_makes_one_step() {
    for lead in 0..=3 {
        let mut hands = Hands::new();
        hands.hold(&[Right], lead).hold(&[Right, Up], 3);
        hands.hold(&[Up], 3).hold(&[], 20);
        assert_eq!(hands.commands, [Command::Walk(Dir::East)], "{lead} ahead");
    }
}

#[test]
fn a_corner_taken_without_letting_go_is_two_steps() {
    let mut hands = Hands::new();
    hands.hold(&[Right], 6).hold(&[Right, Up], 2).hold(&[Up], 2);
    assert_eq!(hands.commands, [Dir::East, Dir::North].map(Command::Walk));
}

#[test]
fn the_wand_is_aimed_while_held_and_used_on_release() {
    let mut hands = Hands::new();
    hands.hold(&[A, Left], 40).hold(&[Left], 40);
    let aim = [Command::Aim(None), Command::Aim(Some(Dir::West))];
    assert_eq!(hands.commands, [&aim[..], &[Command::Cast]].concat());
}

#[test]
fn cancelling_the_wand_does_not_also_undo() {
    let mut hands = Hands::new();
    hands.hold(&[A], 2).hold(&[A, B], 2).hold(&[B], 60);
    assert_eq!(hands.commands, [Command::Aim(None), Command::Cancel]);
}

#[test]
fn presses_during_an_animation_wait_and_keep_their_order() {
    let mut hands = Hands::new();
    hands.is_showing = true;
    hands.tap(Up).tap(R).tap(Down).tap(Start);
    assert_eq!(hands.commands, []);
    assert_eq!(
        hands.controls.next(&mut hands.pad, true),
        Some(Command::Hurry)
    );
    hands.is_showing = false;
    let expected = [
        Command::Walk(Dir::North),
        Command::Turn(Turns::new(1)),
        Command::Walk(Dir::South),
        Command::Pause,
    ];
    assert_eq!(hands.hold(&[], 9).commands, expected);
}

#[test]
fn undo_does_not_wait_for_an_animation() {
    let mut hands = Hands::new();
    hands.is_showing = true;
    hands.tap(Up).tap(B);
    assert_eq!(hands.commands, [Command::Walk(Dir::North), Command::Undo]);
}

#[test]
fn rewinding_gets_faster_and_faster() {
    let mut hands = Hands::new();
    let mut steps_in_a_second = || {
        hands.commands.clear();
        let commands = hands.hold(&[B], 60).commands.iter();
        let steps = commands.map(|command| match command {
            Command::Rewind(count) => *count,
            _ => 1,
        });
        steps.sum::<u32>()
    };
    let speeds = [(); 4].map(|()| steps_in_a_second());
    assert!(speeds.is_sorted_by(|a, b| a < b), "{speeds:?}");
}

#[test]
fn a_button_held_across_a_change_of_screen_does_not_act_twice() {
    let mut hands = Hands::new();
    let mut menu = MenuControls::default();
    for button in [A, Down] {
        hands.pad.sample(button.bit());
        assert_eq!(menu.next(&mut hands.pad), Some(button));
        assert_eq!(hands.hold(&[button], 60).hold(&[], 5).commands, []);
    }
}

#[test]
fn an_overflowing_queue_leaves_nothing_held() {
    let mut hands = Hands::new();
    for frame in 0..1000 {
        hands.pad.sample(bits(&[A, Up]) * (frame % 2));
    }
    hands.hold(&[], 600).commands.clear();
    assert_eq!(hands.tap(Left).commands, [Command::Walk(Dir::West)]);
}

#[test]
fn menus_repeat_directions_but_not_choices() {
    let presses = |button: Button| {
        let (mut pad, mut menu) = (Pad::new(0), MenuControls::default());
        let frames = (0..60).filter_map(|_| {
            pad.sample(button.bit());
            menu.next(&mut pad)
        });
        frames.count()
    };
    assert_eq!((presses(Down), presses(A)), (7, 1));
}
