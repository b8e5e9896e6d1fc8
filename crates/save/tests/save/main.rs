//! The save format, on memory that can fail.

mod faults;
mod games;
mod packs;
mod position;
mod progress;
mod rooms;
mod sample;
mod settings;
mod statuses;
mod workshop;

use flagstone_save::{MEMORY_BYTES, Save, Status, Store};

/// What a cartridge would find on being switched on.
fn load(memory: &[u8]) -> (Status, Save) {
    let mut save = Save::new();
    let status = Store::new(&mut memory.to_vec()[..]).load(&mut save);
    (status, save)
}

/// Switches on, saves, and switches off.
fn store(memory: &mut [u8], save: &Save) {
    let mut store = Store::new(memory);
    store.load(&mut Save::new());
    store.store(save).unwrap();
}

/// Blank memory after these saves.
fn memory_after(saves: &[&Save]) -> Vec<u8> {
    let mut memory = vec![0xFF; MEMORY_BYTES];
    saves.iter().for_each(|save| store(&mut memory, save));
    memory
}

/// The save as the next boot finds it.
fn reloaded(save: &Save) -> Save {
    let (status, loaded) = load(&memory_after(&[save]));
    assert_eq!(status, Status::Fine);
    assert!(loaded == *save, "the save changed on its way");
    loaded
}
