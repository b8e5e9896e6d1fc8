//! The same words, whatever bytes a file keeps them in.

use encoding_rs::{
    Encoding, GBK, ISO_8859_2, KOI8_R, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252,
};
use flagstone_levels::{read_one, record_solution};

use crate::classic::ROOM;
use crate::{Folder, assert_refused, level_of, room_where};

fn slc(declared: &str, title: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="{declared}"?>
<SokobanLevels><LevelCollection><Level Id="{title}"><L>#@$.#</L></Level></LevelCollection></SokobanLevels>"#
    )
}

fn title_of(name: &str, text: &str, encoding: &'static Encoding) -> String {
    level_of(name, encoding.encode(text).0).properties.title
}

#[test]
fn short_western_titles_are_not_taken_for_another_alphabet() {
    for title in [
        "Café",
        "è",
        "Crème",
        "Søren",
        "Niño",
        "Größe",
        "À l’école",
        "© Åsa",
        "½ way",
        "£5",
        "São João",
        "Þór",
        "Più",
        "ÉÈÊ",
        "Œuf",
        "5 × 5",
        "«Où»",
        "Šárka",
        "naïve",
        "Nº 1",
    ] {
        let text = format!("{ROOM}\nTitle: {title}");
        assert_eq!(title_of("a.sok", &text, WINDOWS_1252), title);
    }
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    for (encoding, title) in [
        (WINDOWS_1251, "Склад"),
        (KOI8_R, "Склад"),
        (ISO_8859_2, "Łódź"),
        (SHIFT_JIS, "倉庫の鍵"),
        (GBK, "仓库"),
    ] {
        assert_eq!(
            title_of("a.slc", &slc(encoding.name(), title), encoding),
            title
        );
    }
}

#[test]
fn xml_that_an_editor_has_saved_to_or_from_utf_8_is_read() {
    for (declared, encoding) in [
        ("ISO-8859-1", UTF_8),
        ("UTF-16", UTF_8),
        ("UTF-8", WINDOWS_1252),
    ] {
        assert_eq!(title_of("a.slc", &slc(declared, "Café"), encoding), "Café");
    }
}

#[test]
fn a_solution_is_recorded_in_the_maps_own_encoding_or_not_at_all() {
    let map = room_where(r#"<property name="title" value="Склад"/>"#);
    let folder = Folder::new();
    let declared = map.replace("UTF-8", "windows-1251");
    let path = folder.save("a.tmx", WINDOWS_1251.encode(&declared).0);
    record_solution(&path, "r").unwrap();
    assert_eq!(read_one(&path).unwrap().properties.title, "Склад");
    let damaged = [b"\xef\xbb\xbf", map.as_bytes(), b"<!-- \xff -->"].concat();
    let path = folder.save("b.tmx", &damaged);
    assert!(record_solution(&path, "r").is_err());
    assert_eq!(std::fs::read(path).unwrap(), damaged);
}

#[test]
fn an_archive_is_not_text() {
    assert_refused("a.sok", b"PK\x03\x04\x14\0\0\0\x08\0#@$.#", &["not text"]);
}
