//! Lessons in a page: addresses, payloads, pointing, and work that is never lost.

use serde_json::json;

use super::tab::{Storage, Tab, lesson};
use super::{LESSON, assert_has};
use crate::lesson::Results;
use crate::notebook::page::{Payload, Subject};

fn named(cell: usize) -> Tab {
    Tab::on_cell(cell, &Storage::new(), Some("Léa"))
}

#[test]
fn an_address_opens_its_place_from_any_other() {
    let mut tab = Tab::at("");
    assert_eq!(tab.stage()["kind"], "menu");
    tab.tell("name", "name", "");
    for (address, kind) in [
        ("hanoi/1", "text"),
        ("essai", "sandbox"),
        ("hanoi/fin", "end"),
        ("atelier", "workshop"),
        ("apercu/1", "text"),
        ("", "menu"),
    ] {
        assert_eq!(tab.go(address).stage()["kind"], kind, "{address}");
        assert_eq!(tab.screen["address"], address);
    }
    assert_has(&tab.go("nulle-part/3").said(), "pas de leçon");
    let mut tab = named(6);
    assert_eq!(tab.command("trial").stage()["kind"], "stepper");
    assert_eq!(tab.go("le-max/5").stage()["kind"], "question");
    assert_eq!(tab.go("le-max/99").stage()["kind"], "end");
}

#[test]
fn a_reload_does_not_get_round_the_warning_about_a_prediction() {
    let text = LESSON.replace("  - question:", "  - code: écrire s\n  - question:");
    let tab = Tab::boot(
        Some(&Payload { text, ..lesson() }),
        &Storage::new(),
        "le-max/5",
        None,
    );
    assert_eq!(tab.stage()["kind"], "spoiler");
}

#[test]
fn a_payload_s_flags_keep_their_meaning() {
    let payload = Payload {
        name: "essai.yaml".into(),
        student: Some("Zoé".into()),
        no_questions: true,
        cell: Some(3),
        ..lesson()
    };
    let mut tab = Tab::boot(Some(&payload), &Storage::new(), "", Some("Léa"));
    assert_eq!(tab.screen["address"], "lecon-essai/4");
    assert_eq!(tab.screen["student"], "Zoé");
    assert_eq!(
        tab.command("end").stage()["state"]["output"]["text"],
        "résultat : 1221\n"
    );
    assert_eq!(tab.command("next").stage()["kind"], "end");

    let payload = Payload {
        subject: Subject::Algorithm,
        name: "a.algo".into(),
        text: "T ← [5, 6]\nlire a\nlire b\nécrire T[1] + a * b".into(),
        first_index: Some(0),
        inputs: [(0, vec!["3".into()])].into(),
        ..Payload::default()
    };
    let mut tab = Tab::boot(Some(&payload), &Storage::new(), "", None);
    tab.command("end").tell("input", "text", "10");
    assert_eq!(tab.stage()["state"]["output"]["text"], "36\n");
}

#[test]
fn a_slider_knows_the_end_and_stops_at_a_prediction() {
    let mut tab = named(4);
    let total = tab.stage()["total"].as_u64().unwrap();
    tab.send(json!({"kind": "command", "verb": "goto", "argument": total.to_string()}));
    assert_eq!(tab.stage()["step"], total - 2);
    tab.command("skip").command("end");
    assert_eq!(tab.stage()["step"], total);
}

const POINTED: &str = "titre: T\ncellules:
  - algo: |
      M ← [[0, 1, 0], [0, 0, 1], [0, 0, 0]]
      T ← [7, 3, 9]
      s ← 2
      L ← [3, 1]
      i ← 3
      n ← T[2]
    vues:
      - graphe: M
        noms: lettres
      - tableau: T
        reperes: [i]
      - matrice: M
    questions:
      - {avant: 3, demande: Quel sommet, noms: lettres}
      - {avant: 4, demande: Quels sommets, noms: lettres}
      - {avant: 5, demande: Quelle case}
      - {avant: 6, demande: Combien}
";

#[test]
fn a_click_answers_only_a_prediction_about_a_vertex_or_a_cell() {
    let payload = Payload {
        text: POINTED.into(),
        ..lesson()
    };
    let mut tab = Tab::boot(Some(&payload), &Storage::new(), "", Some("Léa"));
    let point = |picture, item, row: Option<usize>| json!({"kind": "point", "picture": picture, "item": item, "row": row});
    assert_eq!(tab.command("end").stage()["question"]["pointing"], "one");
    assert_has(&tab.send(point(0, 1, None)).said(), "Juste !");
    assert_eq!(
        tab.command("end").stage()["question"]["pointing"],
        "several"
    );
    assert_eq!(
        tab.send(point(0, 2, None)).effects,
        [json!({"kind": "append", "text": "C"})]
    );
    tab.command("skip").command("end");
    assert_has(&tab.send(point(1, 0, None)).said(), "Non.");
    assert_eq!(
        tab.command("end").stage()["question"]["pointing"],
        json!(null)
    );
    for (spot, expression, value) in [
        (point(1, 2, None), "T[3]", "9"),
        (point(2, 2, Some(1)), "M[2][3]", "1"),
    ] {
        let content = json!({"kind": "inspect", "expression": expression, "value": value});
        assert_eq!(tab.send(spot).screen["sheet"]["content"], content);
    }
    assert_eq!(tab.done(), 3);
}

#[test]
fn an_answered_question_shows_what_was_chosen_and_what_is_right() {
    let mut tab = named(5);
    assert!(tab.stage()["choices"][1]["is_right"].is_null());
    let choices = tab.tell("answer", "text", "1").stage()["choices"].clone();
    assert_eq!(
        [
            &choices[0]["is_chosen"],
            &choices[0]["is_right"],
            &choices[1]["is_right"]
        ],
        [true, false, true]
    );
}

#[test]
fn drafts_and_answers_resume_for_their_own_student() {
    let mut tab = named(5);
    tab.tell("answer", "text", "fin")
        .command("next")
        .draft("x ← (");
    assert_eq!(tab.stage()["faults"][0]["fault"]["excerpts"][0]["line"], 1);
    let mut again = Tab::boot(Some(&lesson()), &tab.storage, "", None);
    assert_eq!(again.stage()["students"], json!(["Léa"]));
    assert_eq!(
        again.tell("name", "name", "lea").stage()["code"]["text"],
        "x ← ("
    );
    assert_eq!(again.done(), 1);
    assert_eq!(again.tell("name", "name", "Zoé").done(), 0);
    assert_has(
        again.go("le-max/6").stage()["code"]["text"]
            .as_str()
            .unwrap(),
        "renvoyer 0",
    );
}

#[test]
fn a_draft_begun_without_a_name_is_kept_then_goes_to_its_author() {
    let mut tab = Tab::on_cell(6, &Storage::new(), None);
    tab.draft("à moi");
    let mut tab = Tab::on_cell(6, &tab.storage, None);
    assert_eq!(tab.stage()["code"]["text"], "à moi");
    assert_eq!(
        tab.tell("name", "name", "Léa").stage()["code"]["text"],
        "à moi"
    );
    assert_ne!(
        Tab::on_cell(6, &tab.storage, Some("")).stage()["code"]["text"],
        "à moi"
    );
}

#[test]
fn two_tabs_keep_each_other_s_work_even_when_they_save_at_once() {
    let (mut one, mut other) = (named(5), named(4));
    one.tell("answer", "text", "fin");
    other.command("end").tell("answer", "text", "1221");
    assert_eq!(one.hear(&other).done(), 2);
    assert_eq!(other.hear(&one).done(), 2);
    assert!(other.saved.is_empty(), "they would go on for ever");
    assert_eq!(Tab::on_cell(1, &one.storage, Some("Léa")).done(), 2);
}

#[test]
fn another_lesson_of_the_same_name_and_a_damaged_entry_are_left_alone() {
    let mut tab = named(5);
    let mut storage = tab.tell("answer", "text", "fin").storage.clone();
    storage.insert("pasapas:resultats:le-max--lea.2".into(), "{".into());
    let text = "titre: Autre\ncellules:\n  - question: Un ?\n    reponse: 1\n".into();
    let mut other = Tab::boot(
        Some(&Payload { text, ..lesson() }),
        &storage,
        "",
        Some("Léa"),
    );
    assert_has(&other.said(), "illisible");
    other.tell("answer", "text", "1");
    assert_eq!(other.saved, ["pasapas:resultats:le-max--lea.3"]);
}

#[test]
fn a_browser_that_keeps_nothing_says_so_and_the_work_goes_on() {
    let mut tab = named(5);
    tab.is_full = true;
    assert_has(
        &tab.tell("answer", "text", "fin").said(),
        "refuse d'enregistrer",
    );
    assert!(tab.screen["lesson"]["saved"].is_null());
    assert_eq!(tab.go("essai").go("le-max").done(), 1);
}

#[test]
fn work_that_is_handed_in_resumes_elsewhere_and_joins_what_is_there() {
    let mut tab = Tab::on_cell(5, &Storage::new(), Some(""));
    tab.tell("answer", "text", "fin")
        .press("hand_in")
        .tell("name", "name", "Léa");
    let download = &tab.effects[0];
    assert_eq!(download["name"], "le-max--lea.json");
    let text = download["text"].as_str().unwrap();
    assert_eq!(Results::from_json(text).unwrap().progress(), (1, 3));
    let mut elsewhere = named(4);
    elsewhere
        .command("end")
        .command("skip")
        .tell("name", "name", "Zoé");
    assert_eq!(elsewhere.drop_file("reçu.txt", text).done(), 2);
    assert_eq!(
        [&elsewhere.screen["student"], &elsewhere.screen["address"]],
        ["Léa", "le-max/5"]
    );
    assert_has(
        &Tab::at("").drop_file("a.json", text).said(),
        "une autre leçon",
    );
    assert_has(
        &elsewhere.drop_file("le-max--lea.json", &text[..90]).said(),
        "incomplet",
    );
}

#[test]
fn code_goes_with_the_work_and_comes_back_as_it_was_left_elsewhere() {
    let hand_in = |tab: &mut Tab| {
        tab.press("hand_in").effects[0]["text"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let (mut school, mut home) = (named(6), named(6));
    let first = hand_in(school.draft("au lycée"));
    assert_eq!(
        home.drop_file("a.json", &first).stage()["code"]["text"],
        "au lycée"
    );
    let second = hand_in(home.draft("à la maison"));
    assert_eq!(
        school.drop_file("b.json", &second).stage()["code"]["text"],
        "à la maison"
    );
    // What has been written since is in no file, so no file replaces it.
    school.draft("inédit");
    assert_eq!(
        school.drop_file("a.json", &first).stage()["code"]["text"],
        "inédit"
    );
}

#[test]
fn a_damaged_payload_or_request_is_refused() {
    let mut tab = Tab::default();
    tab.send(json!({"kind": "boot", "seed": 1, "memory": 1, "stored": {}, "address": "", "payload": "{"}));
    assert_has(&tab.said(), "abîmé");
    for request in ["", r#"{"kind":"tick"}"#, r#"{"kind":"zzz"}"#] {
        assert!(
            !crate::Page::default()
                .call(request)
                .contains(r#""error":null"#)
        );
    }
}

#[test]
fn a_vertex_that_waits_for_its_level_covers_no_other() {
    fn points(value: &serde_json::Value) -> Option<Vec<[f64; 2]>> {
        match value {
            serde_json::Value::Array(items) => items.iter().find_map(points),
            serde_json::Value::Object(fields) => match fields.get("layout") {
                Some(layout) => serde_json::from_value(layout["points"].clone()).ok(),
                None => fields.values().find_map(points),
            },
            _ => None,
        }
    }
    let mut tab = Tab::at("");
    tab.tell("name", "name", "").go("demoucron/7");
    let mut layouts = Vec::new();
    for _ in 0..400 {
        layouts.extend(points(tab.command("skip").command("next").stage()));
    }
    layouts.dedup();
    assert!(layouts.len() > 4, "{}", layouts.len());
    for points in layouts {
        for (at, [x, y]) in points.iter().enumerate() {
            let is_clear = |[u, v]: &[f64; 2]| (x - u).hypot(y - v) >= 38.0;
            assert!(points[..at].iter().all(is_clear), "{points:?}");
        }
    }
}
