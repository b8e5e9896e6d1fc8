//! Each map in `tests/rule-cases` shows one rule, and `cases.jsonl` says how its moves must end.

use serde_json::Value;

use crate::tool::{flagstone, in_repository};

#[test]
fn every_rule_case_ends_as_recorded() {
    let folder = in_repository("tests/rule-cases");
    let cases = std::fs::read_to_string(folder.join("cases.jsonl")).unwrap();
    assert_eq!(cases.lines().count(), 47);
    let mut wrong = Vec::new();
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [level, moves] = ["level", "moves"].map(|key| case[key].as_str().unwrap());
        let result = flagstone(&folder, &["replay", level, moves, "--json"])
            .exits(0)
            .json()
            .remove(0);
        for (key, expected) in case["result"].as_object().unwrap() {
            if result[key] != *expected {
                wrong.push(format!("{level}: {key} is {}, not {expected}", result[key]));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
