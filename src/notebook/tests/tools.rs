//! The sandbox and the teacher's tools.

use serde_json::json;

use super::assert_has;
use super::tab::{Storage, Tab};
use crate::notebook::page::Payload;

fn sandbox(code: &str) -> Tab {
    let mut tab = Tab::at("essai");
    tab.draft(code);
    tab
}

fn output(tab: &Tab) -> &str {
    tab.stage()["output"]["text"].as_str().unwrap()
}

#[test]
fn code_runs_with_its_entries_echoed_and_its_table_reuses_them() {
    let mut tab = sandbox("écrire \"n ?\"\nlire n\ns ← n * 2\nécrire s");
    assert_has(&tab.press("table").said(), "l'exécuter d'abord");
    assert_eq!(tab.press("run").stage()["status"], "reading");
    assert_eq!(output(tab.tell("input", "text", "21")), "n ?\n> 21\n42\n");
    assert_has(
        tab.press("table").screen["sheet"]["content"]["body"]
            .as_str()
            .unwrap(),
        "<td>42</td>",
    );
    assert_eq!(tab.command("review").command("end").stage()["step"], 4);
    assert_eq!(tab.command("quit").stage()["status"], "ended");
}

#[test]
fn an_endless_loop_shows_its_output_and_stops_in_its_place() {
    let mut tab = sandbox("écrire 1\nn ← 0\ntant que vrai\n n ← n + 1\nfin tant que");
    let mut request = json!({"kind": "run"});
    while tab.call(&request) {
        request = json!({"kind": "tick"});
    }
    assert_eq!(
        (output(&tab), &tab.stage()["status"]),
        ("1\n", &json!("running"))
    );
    assert!(tab.call(&json!({"kind": "tick"})));
    let steps = tab.press("stop").stage()["steps"].clone();
    assert_eq!(tab.stage()["status"], "stopped");
    assert_eq!(tab.command("review").stage()["step"], steps);
    assert_eq!(
        output(tab.command("quit").draft("écrire 2").press("run")),
        "2\n"
    );
}

#[test]
fn faults_are_found_as_one_types_and_a_failed_run_opens_at_its_error() {
    let mut tab = sandbox("x ← 1\nsi x > alors");
    assert_eq!(tab.stage()["faults"][0]["fault"]["excerpts"][0]["line"], 2);
    assert_eq!(
        tab.draft("x ← 0\nécrire 1 div x").stage()["faults"],
        json!([])
    );
    assert_eq!(tab.press("run").stage()["status"], "failed");
    assert_eq!(tab.command("review").stage()["marks"]["next"], 2);
}

#[test]
fn the_language_is_chosen_or_comes_with_a_file() {
    let mut tab = sandbox("print(7 // 2, [0] * 2)");
    assert_eq!(
        output(tab.tell("language", "language", "Python").press("run")),
        "3 [0, 0]\n"
    );
    assert_eq!(
        tab.drop_file("a.algo", "écrire 1").stage()["language"],
        "Pseudo-code"
    );
    assert_eq!(tab.drop_file("a.py", "x = 1").stage()["language"], "Python");
}

#[test]
fn a_link_holds_the_code_and_spares_the_reader_s_own_draft() {
    let link = sandbox("écrire \"é/#?\"").stage()["link"]
        .as_str()
        .unwrap()
        .to_owned();
    let own = sandbox("écrire 0").storage;
    let mut tab = Tab::boot(None, &own, &link, None);
    assert_eq!(output(tab.press("run")), "é/#?\n");
    assert_eq!((&tab.storage, &tab.screen["address"]), (&own, &json!(link)));
    assert_has(&tab.go("essai/pseudo-code/%%%").said(), "abîmé");
    assert_eq!(
        Tab::boot(None, &own, "essai", None).stage()["code"]["text"],
        "écrire 0"
    );
}

#[test]
fn a_dropped_file_is_code_a_trace_or_data() {
    let mut tab = Tab::at("");
    let code = "ouvrir \"données/Notes.txt\" comme f\nlire n sur f\nécrire n + 1";
    let latin: Vec<u8> = code.replace('←', "<-").chars().map(|it| it as u8).collect();
    tab.drop_file("moyenne.algo", latin)
        .drop_file("notes.txt", "41");
    assert_eq!(output(tab.press("run")), "42\n");
    let mut tab = Tab::boot(None, &tab.storage, "essai", None);
    assert_eq!(tab.stage()["files"], json!(["notes.txt"]));
    assert_has(
        &tab.tell("forget", "name", "notes.txt").press("run").stage()["error"].to_string(),
        "introuvable",
    );
    let trace = "{\"format\":\"pasapas-trace\",\"version\":1,\"source\":\"lire x\\nécrire x + y\",\"inputs\":[\"4\"],\"before\":[{\"source\":\"y ← 3\"}]}\n{\"end\":\"limit\",\"steps\":0}\n";
    assert_eq!(output(tab.drop_file("t.jsonl", trace).press("run")), "7\n");
    assert_eq!(tab.stage()["faults"], json!([]));
    assert_eq!(output(sandbox(trace).press("run")), "7\n");
    assert_has(
        &tab.drop_file("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01")
            .said(),
        "photo.png",
    );
    assert_eq!(output(tab.press("run")), "7\n");
}

const LESSON: &str = "titre: Double\ncellules:\n  - code: {fichier: double.algo}\n  - algo: x ← double(4)\n    attendu:\n      x: 9\n  - question: Et {x} ?\n    reponse: oui\n";

#[test]
fn a_lesson_is_checked_tried_and_made_into_a_page() {
    let mut tab = Tab::at("");
    assert_has(
        &tab.drop_file("double.yaml", LESSON).stage()["faults"].to_string(),
        "introuvable",
    );
    assert_has(&tab.press("run").said(), "ne s'ouvre pas");
    tab.drop_file(
        "double.algo",
        "fonction double(n)\n renvoyer 2 * n\nfin fonction",
    );
    assert_eq!(tab.stage()["faults"], json!([]));
    assert_eq!(
        tab.command("test").stage()["faults"][0]["fault"]["excerpts"][0]["line"],
        6
    );
    assert_eq!(
        tab.draft(&LESSON.replace('9', "8")).stage()["is_checked"],
        false
    );

    let mut tab = Tab::boot(None, &tab.storage, "apercu/3", Some("Prof"));
    assert_has(&tab.tell("answer", "text", "oui").said(), "Juste !");
    assert!(tab.saved.is_empty());
    tab.command("quit").press("export");
    assert_eq!(
        [&tab.effects[0]["name"], &tab.effects[0]["title"]],
        ["double.html", "Double"]
    );
    assert_eq!(tab.stage()["faults"], json!([]));
    let payload: Payload =
        serde_json::from_str(tab.effects[0]["payload"].as_str().unwrap()).unwrap();
    let class = Tab::boot(Some(&payload), &Storage::new(), "double/3", None);
    assert_has(class.stage()["prompt"].as_str().unwrap(), "Et 8");
}

#[test]
fn a_copy_of_a_bundled_lesson_finds_its_data() {
    let mut tab = Tab::at("atelier");
    tab.tell("new", "from", "grundy").go("apercu/4");
    assert_ne!(tab.stage()["kind"], "blocked");
    assert_eq!(tab.screen["lesson"]["name"], "grundy-copie");
}

#[test]
fn a_fault_comes_with_the_text_that_mends_it() {
    let mut tab = sandbox("n ← 9\nécrire n // 2");
    let fix = tab.stage()["faults"][0]["fix"].clone();
    assert_eq!(fix["label"], "remplacer « // » par « div » (ligne 2)");
    assert_eq!(fix["text"], "n ← 9\nécrire n div 2");
    assert_eq!(
        tab.draft("n ← 9\nécrire n div 2").stage()["faults"],
        json!([])
    );
}
