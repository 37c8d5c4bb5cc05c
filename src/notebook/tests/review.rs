//! The teacher's report in a page.

use serde_json::{Value, json};

use super::tab::{Storage, Tab};
use super::{LESSON, assert_has};

fn handed_in(student: &str, answer: &str) -> String {
    let mut tab = Tab::on_cell(5, &Storage::new(), Some(student));
    tab.tell("answer", "text", answer).command("next");
    tab.tell(
        "submit",
        "code",
        "fonction mex(L)\n  renvoyer longueur(L)\nfin fonction",
    );
    tab.press("hand_in").effects[0]["text"]
        .as_str()
        .unwrap()
        .to_owned()
}

fn scores(tab: &Tab) -> Value {
    let students = tab.stage()["grids"][0]["students"].as_array().unwrap();
    students
        .iter()
        .map(|it| json!([it["name"], it["score"]]))
        .collect()
}

#[test]
fn a_class_dropped_with_its_lesson_is_regraded_and_nothing_is_stored() {
    let (lea, max) = (handed_in("Léa", "fin"), handed_in("Max", "début"));
    let corrected = LESSON.replace("reponse: fin", "reponse: début");
    let mut tab = Tab::at("");
    tab.drop_files(&[
        ("l.yaml", &*corrected),
        ("1.json", &lea),
        ("2.json", &max),
        ("photo.png", ""),
    ]);
    assert_eq!(scores(&tab), json!([["Léa", 0], ["Max", 1]]));
    assert_has(&tab.stage()["warnings"].to_string(), "photo.png");
    assert_eq!(tab.storage, Storage::new());

    tab.go("bilan/1/2")
        .send(json!({"kind": "command", "verb": "trial", "argument": "1"}));
    assert_eq!(tab.stage()["purpose"]["trial"], "mex([0, 1, 3])");
    assert_eq!(tab.command("quit").stage()["name"], "Max");
}

#[test]
fn two_orders_of_a_name_are_one_student_once_the_teacher_says_so() {
    let files = [
        ("1.json", handed_in("Hugo Petit", "fin")),
        ("2.json", handed_in("Petit Hugo", "début")),
    ];
    let mut tab = Tab::at("");
    let names = tab.drop_files(&files).stage()["grids"][0]["namesakes"][0].clone();
    assert_eq!(scores(&tab), json!([["Hugo Petit", 1], ["Petit Hugo", 0]]));
    tab.send(json!({"kind": "unite", "names": names}));
    assert_eq!(scores(&tab), json!([["Hugo Petit", 0]]));
    assert_eq!(
        tab.stage()["grids"][0]["students"][0]["grades"][1],
        "contested"
    );
}
