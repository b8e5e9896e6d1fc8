//! Whatever the bytes, a reader gives a valid level or a fault with its fix.

use fastrand::Rng;
use flagstone_levels::read;

use crate::map_forms::infinite;
use crate::{Folder, layer, room_with};

const SPLINTERS: [&str; 16] = [
    "-",
    "0",
    "4294967295",
    "2147483647",
    "1e9",
    "\"",
    "<",
    "/>",
    "\n",
    "é",
    "#",
    "|",
    "(",
    "&",
    ":",
    "\t",
];

fn damaged(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=bytes.len());
        let gone = at..bytes.len().min(at + rng.usize(..3));
        let from = rng.usize(..text.len());
        let new = match rng.u8(..4) {
            0 => vec![rng.u8(..)],
            1 => text.bytes().skip(from).take(rng.usize(..80)).collect(),
            _ => SPLINTERS[rng.usize(..SPLINTERS.len())].into(),
        };
        bytes.splice(gone, new);
    }
    bytes
}

#[test]
fn damaged_files_never_panic() {
    let object = r#"<group offsetx="16"><objectgroup><object gid="4" x="32" y="16" width="16" height="16" rotation="90"/></objectgroup></group>"#;
    let samples = [
        ("a.tmx", room_with(&(layer("0,0,0,0,7,7,6,0") + object))),
        ("b.tmx", infinite(-2, -1, "2,3,0,0,0,0,0,0")),
        ("c.tmj", r#"{"width":2,"height":1,"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"floor"},{"id":1,"type":"player"},{"id":2,"type":"exit"}]}],"layers":[{"width":2,"height":1,"data":[1,1]},{"width":2,"height":1,"data":[2,3]}]}"#.into()),
        ("d.sok", "Author: A\n\n; 1\n#####\n#@$.#\n#####\nSolution: R\n\n5#|#pb.#|5#\nTitle: Two\nComment:\nHi\nComment-End:\n".into()),
        ("f.sok", "Set: S\n\nOne\n\n#####\n\n#@$.#\n\n#####\n\n5#|#@$.#|5#\n#####\n#.$@#\n#####\nHint: a\nBest\nl*r\n\nSolution\nL\n; end\n".into()),
        ("e.slc", r#"<SokobanLevels><LevelCollection><Level Id="1"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>"#.into()),
    ];
    let (folder, mut rng) = (Folder::new(), Rng::with_seed(7));
    for (name, text) in samples {
        assert!(
            read(&folder.save(name, &text)).all(|level| level.is_ok()),
            "{name}"
        );
        for _ in 0..2000 {
            for level in read(&folder.save(name, damaged(&text, &mut rng))) {
                match level.and_then(|level| level.draft()) {
                    Ok(draft) => assert!(draft.board.is_valid()),
                    Err(faulty) => assert!(
                        faulty
                            .faults
                            .first()
                            .is_some_and(|fault| !fault.fix.is_empty())
                    ),
                }
            }
        }
    }
}
