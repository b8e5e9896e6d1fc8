//! Loading and saving.

use alloc::boxed::Box;

use flagstone_save::{Memory, Status, StoreError};

use super::{Game, Visit};

/// Whatever memory the machine has.
pub struct SaveMemory(pub Box<dyn Memory>);

impl Memory for SaveMemory {
    fn read(&mut self, offset: usize, bytes: &mut [u8]) {
        self.0.read(offset, bytes);
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) {
        self.0.write(offset, bytes);
    }
}

impl Game {
    pub fn load(&mut self) -> Status {
        let (status, solved) = self.console.work(|| {
            let status = self.store.load(&mut self.save);
            self.library.review(&self.save);
            let keys = self.library.levels().map(|index| self.library.key(index));
            (status, keys.filter(|&key| self.save.is_solved(key)).count())
        });
        self.is_unsaved = status == Status::NoMemory;
        self.console.set_options(self.save.settings.options);
        log!(self.console, "loaded {solved}");
        status
    }

    /// Saves, with the level in progress. Some flash carts copy every write to their card, so this
    /// is done only when the player pauses, solves, leaves or sleeps.
    pub fn save_now(&mut self) {
        let result = self.console.work(|| {
            if let Some(Visit { level, hints }) = self.visit {
                let (play, save) = (&self.play, &mut self.save);
                if play.past() + play.future() > 0 && !play.room().board().is_solved() {
                    self.spare
                        .edit(|board| save.suspend(level, hints, play, board));
                } else if save.position().is_some_and(|saved| saved.key == level.key) {
                    save.drop_position();
                }
            }
            self.store.store(&self.save)
        });
        self.report(result);
    }

    /// Saves over whatever the memory holds.
    pub fn overwrite(&mut self) {
        let result = self.console.work(|| self.store.overwrite(&self.save));
        self.report(result);
    }

    fn report(&mut self, result: Result<(), StoreError>) {
        match result {
            Ok(()) => log!(self.console, "saved"),
            Err(StoreError::NoMemory) if !self.is_unsaved => {
                self.is_unsaved = true;
                self.tell_cannot_save();
            }
            // The player knows, having been told or asked.
            Err(_) => {}
        }
    }
}
