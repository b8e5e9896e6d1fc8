//! Replacing files, and refusing to.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use flagstone_output::{Guard, Refusal, finish_writes_on_interrupt, replace, write_atomically};
use signal_hook::consts::SIGINT;

fn count(folder: impl AsRef<Path>) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn links_permissions_and_the_longest_name_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (name, link) = ("n".repeat(255), folder.path().join("link"));
    let file = folder.path().join(&name);
    symlink(name, &link).unwrap();
    write_atomically(&link, b"first").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    write_atomically(&link, b"second").unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"second");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(link.is_symlink() && count(&folder) == 2);
}

/// Gives its bytes only after doing something else.
struct After<F>(F, &'static [u8]);

impl<F: Fn() -> io::Result<()>> Read for After<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0()?;
        self.1.read(buffer)
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, "old").unwrap();
    let full = After(|| Err(io::ErrorKind::StorageFull.into()), b"");
    assert!(replace(&file, b"new".chain(full)).is_err());
    assert_eq!(
        (fs::read(&file).unwrap(), count(&folder)),
        (b"old".into(), 1)
    );
}

/// Runs itself again, as the program that is interrupted.
#[test]
fn ctrl_c_during_a_write_ends_the_program_and_leaves_no_draft() {
    const FILE: &str = "INTERRUPTED_FILE";
    if let Some(file) = std::env::var_os(FILE) {
        finish_writes_on_interrupt();
        let interrupted = After(|| signal_hook::low_level::raise(SIGINT), b"whole");
        return replace(Path::new(&file), interrupted).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    let mut again = Command::new(std::env::current_exe().unwrap());
    let ended = again.arg("ctrl_c").env(FILE, &file).output().unwrap();
    assert_eq!(ended.status.signal(), Some(SIGINT));
    assert_eq!(
        (fs::read(&file).unwrap(), count(&folder)),
        (b"whole".into(), 1)
    );
}

#[test]
fn an_input_is_known_by_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::write(at("input"), "mine").unwrap();
    fs::copy(at("input"), at("copy")).unwrap();
    fs::write(at("empty"), "").unwrap();
    fs::create_dir(at("inner")).unwrap();
    fs::hard_link(at("input"), at("hard")).unwrap();
    symlink("input", at("soft")).unwrap();
    let [mut guard, mut forced] = [false, true].map(Guard::new);
    guard.protect(&at("soft"));
    forced.protect(&at("soft"));
    for name in ["input", "hard", "soft", "inner/../input"] {
        assert_eq!(
            guard.check(&at(name), "ours", |_| true),
            Err(Refusal::Input)
        );
        assert_eq!(forced.check(&at(name), "ours", |_| false), Ok(()));
    }
    let check = |name, is_own| guard.check(&at(name), "ours", |_| is_own);
    assert_eq!(check("copy", false), Err(Refusal::OtherKind("ours")));
    assert!(
        check("copy", true)
            .and(check("empty", false))
            .and(check("new", false))
            .is_ok()
    );
}
