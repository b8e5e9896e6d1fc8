//! `campaign.toml`

use flagstone_levels::Campaign;
use flagstone_pack::{Pack, Theme};

use crate::{Folder, room_where};

const TITLE: &str = r#"<property name="title" value="Été"/>"#;

fn solved_by(moves: &str, more: &str) -> String {
    room_where(&format!(
        r#"<property name="solution" value="{moves}"/>{more}"#
    ))
}

fn listing(worlds: &[&str]) -> String {
    let world = |levels| format!("[[world]]\ntitle = 'W'\ntheme = 'vault'\nlevels = [{levels}]\n");
    "title = 'Game'\n".to_owned() + &worlds.iter().map(world).collect::<String>()
}

fn faults(folder: &Folder, listing: &str) -> Vec<String> {
    Campaign::read(&folder.save("campaign.toml", listing))
        .unwrap_err()
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn the_campaign_becomes_a_pack_in_the_listed_order() {
    let folder = Folder::new();
    folder.save("w/a.tmx", solved_by("r", TITLE));
    folder.save(
        "w/b.tmx",
        solved_by(
            "dru",
            &format!(r#"{TITLE}<property name="theme" value="cellar"/>"#),
        ),
    );
    let campaign =
        Campaign::read(&folder.save("campaign.toml", listing(&["'w/b.tmx'", "", "'w/a.tmx'"])))
            .unwrap();
    let bytes = campaign.draft().unwrap().to_bytes().unwrap();
    let pack = Pack::parse(&bytes).unwrap();
    assert_eq!(
        pack.worlds().map(|world| world.levels).collect::<Vec<_>>(),
        [0..1, 1..2]
    );
    let found = [0, 1].map(|index| pack.level(index)).map(|level| {
        (
            level.id(),
            level.title(),
            level.look().theme,
            level.fewest_steps(),
        )
    });
    assert_eq!(
        found,
        [
            ("b", "Été", Theme::Cellar, Some(3)),
            ("a", "Été", Theme::Vault, Some(1))
        ]
    );
}

#[test]
fn every_faulty_or_unsolved_level_is_named() {
    let folder = Folder::new();
    folder.save("a.tmx", solved_by("l", TITLE));
    folder.save("b.tmx", room_where(TITLE));
    folder.save("c.tmx", solved_by("r", ""));
    let found = faults(&folder, &listing(&["'a.tmx', 'b.tmx'", "'c.tmx', 'd.tmx'"]));
    let expected = [
        "a.tmx: cell [0, 0]: step 1",
        "b.tmx: a level of the campaign needs a `solution`",
        "c.tmx: a level of the campaign needs a `title`",
        "d.tmx: cannot read it",
    ];
    assert_eq!(found.len(), expected.len());
    assert!(
        found
            .iter()
            .zip(expected)
            .all(|(found, expected)| found.contains(expected)),
        "{found:#?}"
    );
}

#[test]
fn a_slip_in_the_listing_has_its_line() {
    let found = faults(&Folder::new(), &listing(&[""]).replace("theme", "thme"));
    assert!(
        found[0].contains("campaign.toml: line 4: unknown field `thme`"),
        "{found:?}"
    );
}
