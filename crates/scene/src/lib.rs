//! Which picture each cell of a room shows. The cartridge and `flagstone render` both draw from
//! these answers, so they cannot disagree. `docs/art.md` maps the sheets and the palettes.
//!
//! | Layer | Pictures |
//! | --- | --- |
//! | Background 3 | [`ground`] |
//! | Background 2 | [`fixture_at`], [`opening`] |
//! | Background 1 | [`beam`], [`outline`], [`ghost`], [`refused_ghost`] |
//! | Sprites | [`Edges::ends`], [`slab_tile`] |
//! | All three, in a view through a seam | [`SeamViews`] |
//!
//! The console asks for every cell that changes, so each answer is a few table look-ups. Nothing
//! here knows of time: cables, beams, runes, lit seams and flames move by [`cycle`] alone.
#![no_std]

mod colour;
mod doors;
mod edges;
mod fixtures;
mod joining;
mod light;
mod marks;
mod seams;
mod terrain;
mod theme;
mod views;

pub use colour::{PHASES, cycle, for_unlit_screen, palettes};
pub use doors::{DOOR_FRAMES, are_stairs_shut, door, opening};
pub use edges::Edges;
pub use fixtures::{fixture, fixture_at, is_active, is_active_in_hand};
pub use flagstone_rules::Fit;
pub use light::{Light, Lighting};
pub use marks::{beam, ghost, outline, refused_ghost};
pub use seams::{Emblem, SeamKind, SeamPicture, Threshold, seam_end};
pub use terrain::{ground, slab_tile};
pub use views::{SeamViews, VIEW_DEPTH, ViewCell, view_reach};
