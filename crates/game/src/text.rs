//! Every word that the game shows, but for those of the levels themselves. One module a screen.
#![expect(missing_docs, reason = "each text speaks for itself")]

use alloc::format;
use alloc::string::String;

pub const BACK: &str = "Back";
pub const CHOOSE: &str = "Choose";
pub const GO_ON: &str = "Go on";
pub const LEAVE: &str = "Leave";
pub const MAP: &str = "Map";
pub const OPTIONS: &str = "Options";
pub const PACKS: &str = "Packs";
pub const PLAY: &str = "Play";
pub const RESTART: &str = "Restart";
pub const TITLE: &str = "Title";
pub const WATCH: &str = "Watch";

pub fn steps(count: usize) -> String {
    format!("{count} step{}", if count == 1 { "" } else { "s" })
}

pub fn best(steps: u32) -> String {
    format!("Best {steps}")
}

pub fn fewest(steps: u32) -> String {
    format!("Fewest {steps}")
}

pub mod title {
    pub const CONTINUE: &str = "Continue";
}

pub mod save {
    use super::{String, format};

    pub const CANNOT_SAVE: &str = "Cannot save";
    pub const NO_MEMORY: &str = "This cartridge's save memory does not work. You can play, but \
        your progress will be gone when you switch off.";
    pub const RESTORED: &str = "Save restored";
    pub const FELL_BACK: &str = "The latest save is damaged, so the one before it has been loaded.";
    pub const CANNOT_LOAD: &str = "Cannot load";
    pub const DAMAGED: &str = "The saved game is damaged.";
    pub const FOREIGN: &str = "The save memory holds something that is not Flagstone's.";
    pub const NEWER: &str = "The saved game is from a newer Flagstone.";
    pub const KEEP_IT: &str = "Keep it";
    pub const ERASE_IT: &str = "Erase it";

    pub fn keep_or_erase(problem: &str) -> String {
        format!("{problem} You can keep it and play without saving, or erase it and begin anew.")
    }
}

pub mod damage {
    use flagstone_pack::Damage;

    use super::{String, format};

    pub const PACK: &str = "Damaged pack";
    pub const LEVEL: &str = "Damaged level";

    pub fn pack_is_left_out(number: usize, cause: Damage) -> String {
        format!(
            "Added pack {number} is left out, because {cause}. Pack its levels again to play them."
        )
    }

    pub fn level_cannot_be_played(cause: Damage) -> String {
        format!("This level cannot be played, because {cause}.")
    }
}

pub mod map {
    use super::{String, format};

    pub const PACK: &str = "Pack";
    pub const DAMAGED: &str = "Damaged";
    pub const IN_PROGRESS: &str = "In progress";
    pub const SOLVED: &str = "Solved";
    pub const NOT_SOLVED: &str = "Not solved";
    pub const HINTS: &str = "Hints";
    pub const SOLVE_EARLIER: &str = "Solve an earlier room first";

    pub fn floor(number: usize) -> String {
        format!("Floor {number}")
    }

    pub fn solve_more(needed: usize, floor: usize) -> String {
        format!("Solve {needed} more on floor {floor}")
    }
}

pub mod pause {
    use super::{String, format};

    pub const RESUME: &str = "Resume";
    pub const HINT: &str = "Hint";
    pub const LOOK_AROUND: &str = "Look around";
    pub const WATCH_MY_BEST: &str = "Watch my best";
    pub const SLEEP: &str = "Sleep";

    pub fn by(author: &str) -> String {
        format!("by {author}")
    }
}

pub mod timeline {
    pub const STEP: &str = "Step";
    pub const CHANGE: &str = "Change";
    pub const CANCEL: &str = "Cancel";
}

pub mod hint {
    use super::{String, format, steps};

    pub const NUDGE: &str = "A nudge";
    pub const CAN_I_WIN: &str = "Can I still win?";
    pub const WINNABLE: &str = "Still winnable";
    pub const CAN_BE_WON: &str = "This level can be won from here.";
    pub const SHOW_ME: &str = "Show me how";
    pub const LOST: &str = "No longer winnable";
    pub const GO_BACK: &str = "Go back there";
    pub const LOST_BEYOND_UNDO: &str =
        "This level cannot be won from here, nor from as far back as undo reaches.";
    pub const NOT_KNOWN: &str = "Not known";
    pub const NO_SOLUTION: &str =
        "There is no telling if this level can be won from here, and no solution is recorded.";
    pub const KNOWN_WAY: &str = "On a known way";
    pub const ON_THE_SOLUTION: &str =
        "This level has no exact hints, but you are on the way of one known solution.";
    pub const OFF_THE_SOLUTION: &str =
        "There is no telling if you can win from here. One solution is known, from the start.";
    pub const RESTART_AND_SHOW: &str = "Restart and show it";
    pub const DO_IT: &str = "Do it, show the next";
    pub const I_WILL: &str = "I'll do it";

    pub fn lost_since(count: usize) -> String {
        let steps = steps(count);
        format!("This level cannot be won from here. It last could {steps} ago.")
    }
}

pub mod solved {
    use super::{String, format};

    pub const HEADING: &str = "Solved!";
    pub const NOT_COUNTED: &str = "Solved, but not counted";
    pub const NEW_BEST: &str = "A new best!";
    pub const FEWEST_POSSIBLE: &str = ", the fewest possible";
    pub const NEXT: &str = "Next";
    pub const UNDO: &str = "Undo";

    pub fn depth(depth: u16) -> String {
        format!("Depth {depth} solved!")
    }

    pub fn floor_is_open(number: usize) -> String {
        format!("Solved! Floor {number} is open.")
    }
}

pub mod replay {
    use super::{String, format};

    pub const DEMO: &str = "Demo";
    pub const PRESS_ANY: &str = "Press any button";
    pub const PAUSE: &str = "Pause";
    pub const STEP: &str = "Step";

    pub fn speed(times: u32) -> String {
        format!("{times}x")
    }
}

pub mod packs {
    use super::{String, format};

    /// Nothing, if there is only one.
    pub fn page(number: usize, pages: usize) -> String {
        match pages {
            1 => String::new(),
            _ => format!("Page {number} of {pages}"),
        }
    }
}

pub mod buttons {
    pub const HEADING: &str = "Buttons";
    pub const IN_A_ROOM: &str = "in a room";
    pub const WAND: &str = "Wand";
    pub const UNDO: &str = "Undo";
    pub const TURN_LEFT: &str = "Turn left";
    pub const TURN_RIGHT: &str = "Turn right";
    pub const TIMELINE: &str = "Timeline";
    pub const DEFAULTS: &str = "Reset all";
    pub const CHANGE: &str = "Change";
    pub const PRESS_ONE: &str = "Press a button";
    pub const HOLD_BOTH: &str = "Hold both";
}

pub mod options {
    pub const MUSIC: &str = "Music";
    pub const EFFECTS: &str = "Effects";
    pub const REPEAT: &str = "Held buttons repeat";
    pub const ANIMATION: &str = "Animation";
    pub const SCREEN: &str = "Colours for screen";
    pub const FLASHING: &str = "Flashing and shaking";
    pub const OPEN_ALL: &str = "Open all levels";
    pub const AUTOSAVE: &str = "Autosave";
    pub const ERASE_PROGRESS: &str = "Erase progress";
    pub const CHOOSE_AND_CHANGE: &str = "Choose and change";
    pub const SPEEDS: [&str; 3] = ["Slow", "Normal", "Fast"];
    pub const LIT_UNLIT: [&str; 2] = ["Lit", "Unlit"];
    pub const ON_OFF: [&str; 2] = ["On", "Off"];
    pub const NO_YES: [&str; 2] = ["No", "Yes"];
}

pub mod erase {
    pub const QUESTION: &str = "Erase progress?";
    pub const WHAT: &str = "Every solved level, best count and Endless run will be forgotten.";
    pub const AGAIN: &str = "Are you sure?";
    pub const FOR_GOOD: &str = "This cannot be undone.";
    pub const ERASE: &str = "Erase";
    pub const KEEP: &str = "Keep";
}

pub mod sleep {
    pub const HEADING: &str = "Sleeping";
    pub const HOW_TO_WAKE: &str =
        "The screen goes dark to save the batteries. To wake, hold all three:";
    pub const WAKE: &str = "Wake";
}

pub mod endless {
    use flagstone_endless::{Code, CodeError};

    use super::{String, format};

    pub const NAME: &str = "Endless";
    pub const ABOUT: [&str; 2] = ["Rooms without end,", "each harder than the last."];
    pub const ABOUT_A_RUN: &str = "Rooms without end.";
    pub const NEW_RUN: &str = "New run";
    pub const TYPE_A_CODE: &str = "Type a code";
    pub const TYPE: &str = "Type";
    pub const START: &str = "Start";
    pub const NOT_A_CODE: &str = "Not a code";
    pub const UNKNOWN_RUN: &str = "Unknown run";
    pub const REPLACE_RUN: &str = "Replace your run?";
    pub const REPLACE_IT: &str = "Replace it";
    pub const SHAPE: &str = "Shape of the rooms";
    pub const BY_CHANCE: &str = "by chance";
    pub const ANY_SHAPE: &str = "? ? ?";

    pub fn depth(depth: u16) -> String {
        format!("Depth {depth}")
    }

    pub fn best_depth(depth: u16) -> String {
        format!("Best depth {depth}")
    }

    pub fn continue_at(depth: u16) -> String {
        format!("Continue at depth {depth}")
    }

    pub fn code_is(code: Code) -> String {
        format!("This run's code is {code}")
    }

    pub fn run_will_be_lost(depth: u16) -> String {
        format!("You have a run at depth {depth}. Starting another ends it. Your best depth stays.")
    }

    pub fn check_again(error: CodeError) -> String {
        format!("Check it again: {error}.")
    }

    pub fn cannot_go_on(error: CodeError) -> String {
        format!("The saved run cannot go on: {error}.")
    }
}

pub mod ending {
    use super::{String, format};

    /// Each a heading and its text.
    pub const PAGES: [(&str, &str); 4] = [
        (
            "The summit",
            "The last flagstone settles, and the apprentice steps out into the morning.",
        ),
        (
            "Flagstone",
            "Rules, rooms, pictures, music and code\nby the Flagstone maintainers",
        ),
        ("Built with", "Rust, agb and agb_tracker\nTiled and mGBA"),
        (
            "With thanks to",
            "Hiroyuki Imabayashi,\nwho invented Sokoban",
        ),
    ];
    pub const THANK_YOU: &str = "Thank you for playing";

    pub fn tally(solved: usize, left: usize) -> String {
        match left {
            0 => format!("All {solved} rooms are solved.\nEndless has more."),
            _ => format!("{solved} rooms solved.\n{left} still waiting below."),
        }
    }
}

pub mod panic {
    pub const APOLOGY: &str =
        "Sorry, Flagstone has stopped. The fault is ours. Your last save is safe.
Hold A, B, Start and Select to start again.";
}
