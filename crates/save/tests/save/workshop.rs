//! The rooms made on the cartridge.

use flagstone_save::{Save, WorkshopFull};

use crate::games::{fill_workshop, full_game, level, pacing, solve, suspend};
use crate::reloaded;

fn rooms(save: &Save) -> Vec<Vec<u8>> {
    save.workshop_rooms().map(Vec::from).collect()
}

#[test]
fn rooms_are_added_replaced_and_removed_in_place() {
    let mut save = full_game();
    for (index, room) in ["one", "", "three"].into_iter().enumerate() {
        assert_eq!(save.add_workshop_room(room.as_bytes()), Ok(index));
    }
    save.replace_workshop_room(1, b"the second").unwrap();
    save.remove_workshop_room(0);
    save.replace_workshop_room(1, b"3").unwrap();
    assert_eq!(rooms(&reloaded(&save)), [&b"the second"[..], b"3"]);
}

#[test]
fn twenty_four_rooms_fit_in_a_full_save_and_never_give_way() {
    let mut save = full_game();
    let made: Vec<_> = (0..24).map(|number| vec![number; 168]).collect();
    for room in &made {
        save.add_workshop_room(room).unwrap();
    }
    for number in 2000..2100 {
        solve(&mut save, level(number), 500);
        suspend(&mut save, level(number + 100), 0, &pacing(2500));
    }
    assert_eq!(rooms(&reloaded(&save)), made);
}

#[test]
fn the_space_left_is_exact_and_owes_nothing_to_progress() {
    for mut save in [Save::new(), full_game()] {
        save.add_workshop_room(&[1; 1000]).unwrap();
        let left = save.workshop_bytes_left();
        assert_eq!(left, 3092);
        let refusal = save.add_workshop_room(&vec![2; left + 1]);
        assert_eq!(refusal, Err(WorkshopFull { bytes_short: 1 }));
        assert_eq!(save.add_workshop_room(&vec![2; left]), Ok(1));
        assert_eq!(save.workshop_bytes_left(), 0);
    }
}

#[test]
fn a_room_that_does_not_fit_changes_nothing() {
    let [mut save, mut same] = [full_game(), full_game()];
    fill_workshop(&mut save);
    fill_workshop(&mut same);
    assert!(save.replace_workshop_room(0, &[0; 169]).is_err());
    assert!(save.add_workshop_room(&[0; 100_000]).is_err());
    assert!(save == same);
    assert_eq!(save.replace_workshop_room(0, &[9; 168]), Ok(()));
}
