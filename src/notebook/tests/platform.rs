//! A lesson in a learning platform.

use serde_json::Value;

use super::assert_has;
use super::tab::{Storage, Tab, lesson};
use crate::notebook::page::Payload;
use crate::source::Fnv;

fn open(storage: &Storage, cell: usize, suspended: &str) -> Tab {
    Tab::enrolled(&lesson(), storage, &format!("le-max/{cell}"), suspended)
}

fn standing(tab: &Tab) -> &Value {
    tab.effects
        .iter()
        .rfind(|it| it["kind"] == "standing")
        .unwrap()
}

fn suspended(tab: &Tab) -> String {
    let text = standing(tab)["suspended"].as_str().unwrap();
    assert!(text.len() <= 4096 && text.is_ascii());
    text.to_owned()
}

/// Text that does not compress.
fn noise(number: usize) -> String {
    format!("{:x}", Fnv::EMPTY.then(&format!("{number} bruit")).0)
}

#[test]
fn answers_come_before_code_and_the_student_is_told() {
    let mut tab = open(&Storage::new(), 5, "");
    assert_eq!(tab.screen["student"], "Léa Roy");
    tab.tell("answer", "text", "fin")
        .command("next")
        .draft("court");
    let mut elsewhere = open(&Storage::new(), 6, &suspended(&tab));
    assert_eq!(elsewhere.stage()["code"]["text"], "court");

    let long: String = (0..600).map(noise).collect();
    assert_has(
        standing(tab.draft(&long))["notice"].as_str().unwrap(),
        "cellule 6",
    );
    elsewhere = open(&Storage::new(), 6, &suspended(&tab));
    assert_eq!(elsewhere.done(), 1);
    assert_eq!(
        open(&tab.storage, 6, &suspended(&tab)).stage()["code"]["text"],
        long
    );
}

#[test]
fn a_hundred_answers_fit() {
    let cell = |number| format!("  - question: {} ?\n    reponse: {number}\n", noise(number));
    let text = format!(
        "titre: T\ncellules:\n{}",
        (0..100).map(cell).collect::<String>()
    );
    let payload = Payload { text, ..lesson() };
    let mut tab = Tab::enrolled(&payload, &Storage::new(), "", "");
    for number in 0..100 {
        tab.tell("answer", "text", &(number * (number % 2)).to_string())
            .command("next");
    }
    tab.go("le-max/1");
    assert_eq!(standing(&tab)["score"], 51.0);
    assert_eq!(standing(&tab)["is_complete"], true);
    assert_eq!(
        Tab::enrolled(&payload, &Storage::new(), "", &suspended(&tab)).done(),
        100
    );
}

#[test]
fn work_that_never_reached_the_platform_joins_what_another_device_sent() {
    let mut cut_off = open(&Storage::new(), 5, "");
    cut_off.tell("answer", "text", "fin").command("next");
    for code in ["a", "ab", "abc"] {
        cut_off.draft(code);
    }
    let mut other = open(&Storage::new(), 4, "");
    other.command("end").tell("answer", "text", "1221");
    let back = open(&cut_off.storage, 6, &suspended(&other));
    assert_eq!(
        (back.done(), &back.stage()["code"]["text"]),
        (&2.into(), &"abc".into())
    );
}

#[test]
fn what_the_platform_has_damaged_is_said() {
    let tab = open(&Storage::new(), 5, "pasapas1.3.AAAA");
    assert_has(standing(&tab)["notice"].as_str().unwrap(), "illisible");
}
