//! What a copy holds, in each version of the format.

use core::ops::Range;

use crate::copy::{self, Found};
use crate::fields::{Fields, count_bytes, join};
use crate::memory::{Memory, read_array};
use crate::sections::Section;
use crate::{Milestones, Preferences, Save, Settings, saved_play};

/// What a save holds once: the sections' lengths, the settings, and the packs last matched.
const FIXED_BYTES: usize =
    2 * Section::ALL.len() + Settings::BYTES + Preferences::BYTES + Milestones::BYTES + 4;
/// The room for all the sections together.
pub(crate) const SECTION_BYTES: usize = copy::BODY_CAPACITY - FIXED_BYTES;

/// Gives the body of a copy to `put`, in parts.
pub(crate) fn write<T>(save: &Save, put: impl FnOnce(&[&[u8]]) -> T) -> T {
    let lengths = Section::ALL.map(|section| count_bytes(save.sections[section].len()));
    let fixed: [u8; FIXED_BYTES] = join(&[
        lengths.as_flattened(),
        &save.settings.to_bytes(),
        &save.preferences.to_bytes(),
        &save.milestones.to_bytes(),
        &save.matched_packs.to_le_bytes(),
    ]);
    put(&[&fixed, save.sections.bytes()])
}

/// Replaces `save` with what a whole copy holds, unless that makes no sense.
pub(crate) fn read(memory: &mut impl Memory, copy: &Found, save: &mut Save) -> Option<()> {
    save.clear();
    match copy.version() {
        1 => read_version_1(memory, copy.front(), save),
        copy::VERSION => read_body(memory, copy, save),
        _ => None,
    }?;
    save.accept_loaded_bytes()
}

fn read_body(memory: &mut impl Memory, copy: &Found, save: &mut Save) -> Option<()> {
    let mut fixed = [0; FIXED_BYTES];
    copy.read_body(memory, 0, &mut fixed);
    let fields = &mut Fields(&fixed);
    for section in Section::ALL {
        let length = fields.count()?;
        (length <= save.sections.free_bytes()).then(|| save.sections.append(section, length))?;
    }
    save.settings = Settings::from_bytes(fields.array()?)?;
    save.preferences = Preferences::read(fields)?;
    save.milestones = Milestones::read(fields)?;
    save.matched_packs = fields.u32()?;
    let sections = save.sections.bytes_mut();
    (FIXED_BYTES + sections.len() == copy.body_length)
        .then(|| copy.read_body(memory, FIXED_BYTES, sections))
}

// So no save of version 1 loses anything on its way in.
const _: () = assert!(copy::FRONT_CAPACITY + saved_play::ADDED_HEAD_BYTES <= SECTION_BYTES);

/// Its parts are each a tag, a length and that many bytes. What they leave out takes its default.
fn read_version_1(memory: &mut impl Memory, mut rest: Range<usize>, save: &mut Save) -> Option<()> {
    let mut settings = save.settings.to_bytes();
    while !rest.is_empty() {
        let [tag, low, high] = read_array(memory, rest.start);
        let length = usize::from(u16::from_le_bytes([low, high]));
        let start = rest.start + 3;
        rest.start = Some(start + length).filter(|&end| end <= rest.end)?;
        let room = match tag {
            1 => settings.get_mut(..length)?,
            2 => save.sections.append(Section::Records, length),
            3 => save.sections.append(Section::Solutions, length),
            4 => save.sections.append(Section::Plays, length),
            _ => return None,
        };
        memory.read(start, room);
    }
    save.settings = Settings::from_bytes(settings)?;
    save.milestones.from_version_1 = true;
    saved_play::upgrade_from_version_1(&mut save.sections);
    Some(())
}
