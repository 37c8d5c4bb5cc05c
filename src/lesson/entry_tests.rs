//! Games played by pointing, and the other keys of `tests/formats/lesson-1b.yaml`.

use serde_json::{Value, json};

use super::fixture::{assert_says, bundled, loaded, try_load, with_cells, workbook};
use super::{CellKind, Results, Workbook};
use crate::course;
use crate::timeline::{Halt, Wait};

/// Never edit that file.
const SAMPLE: &str = include_str!("../../tests/formats/lesson-1b.yaml");

/// What is awaited at each input, while `choose` gives a line; and what the game has printed.
fn play(
    workbook: &mut Workbook,
    cell: usize,
    mut choose: impl FnMut(&Value) -> Option<String>,
) -> (Vec<Value>, String) {
    let script = workbook.script(cell).unwrap().clone();
    let mut run = workbook.game(cell, 0).wait().unwrap();
    let mut all = Vec::new();
    while run.finish().wait() == Halt::NeedsInput {
        let awaited = json!(script.awaited(&run).unwrap().unwrap());
        let line = choose(&awaited);
        all.push(awaited);
        let Some(line) = line else { break };
        run.supply(line);
    }
    (all, run.output().to_owned())
}

#[test]
fn each_input_says_what_it_expects() {
    let mut workbook = workbook(SAMPLE, 1);
    assert_eq!(workbook.check().wait(), []);
    let mut lines = "4 F 2 1123 GD 3 P".split(' ').map(String::from);
    let (awaited, _) = play(&mut workbook, 3, |_| lines.next());
    let button = |label, text| json!({"label": label, "text": text});
    let letter = |text, is_used| json!({"text": text, "is_used": is_used});
    assert_eq!(awaited[0]["prompt"], "Combien, jusqu'à 5 ?");
    assert_eq!(awaited[0]["buttons"], json!([button("abandon", "abandon")]));
    let controls: Value = awaited.iter().map(|it| it["control"].clone()).collect();
    let expected = json!([
        {"kind": "number", "least": 1, "most": 5, "usual": 2},
        {"kind": "menu", "options": [button("pile", "P"), button("face", "F")]},
        {"kind": "menu", "options": [button("Agen", "1"), button("Brest", "2")]},
        {"kind": "pegs", "count": 4, "colours": 6},
        {"kind": "towers", "names": ["G", "D"]},
        {"kind": "matches", "most": 3},
        {"kind": "letters", "letters": [letter("P", false), letter("F", true)]},
    ]);
    assert_eq!(controls, expected);
}

#[test]
fn check_finds_an_entry_that_cannot_be_offered() {
    for (right, wrong, message) in [
        (
            "couleurs: 6",
            "couleurs: 16",
            "un entier de 1 à 9, et non 16",
        ),
        ("menu: Choix", "menu: Choi", "la variable Choi n'existe pas"),
        ("menu: Choix", "menu: n", "un tableau"),
        ("dans: demander", "dans: demande", "écrire « demander » ?"),
        ("[P, F]", "[P]", "autant d'éléments"),
    ] {
        let found = workbook(&SAMPLE.replace(right, wrong), 1).check().wait();
        assert_says(&found[0].to_string(), &[message]);
    }
    for (right, wrong, message) in [
        ("[1, 2 + 3]", "5", "ses deux bornes"),
        ("id: premier", "id: produit", "rien d'autre ne porte"),
    ] {
        let faults = try_load(&SAMPLE.replace(right, wrong)).unwrap_err();
        assert_says(&faults[0].to_string(), &[message]);
    }
}

/// A player who only points, and varies with `turn`.
fn point(control: &Value, turn: usize) -> String {
    let number = |key: &str| control[key].as_u64().unwrap() as usize;
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    match control["kind"].as_str().unwrap() {
        "number" if control["usual"].is_null() => turn.to_string(),
        "number" => number("usual").to_string(),
        "menu" => text(&control["options"][0]["text"]),
        "pegs" => (0..number("count"))
            .map(|it| (turn >> (2 * it) & 3) + 1)
            .map(|it| it.to_string())
            .collect(),
        // The shortest game turns the pair of towers; one of its two moves is allowed.
        "towers" => [[0, 2], [2, 0], [0, 1], [1, 0], [1, 2], [2, 1]][turn % 6]
            .map(|it| text(&control["names"][it]))
            .concat(),
        "matches" => number("most").to_string(),
        _ => {
            let mut letters = control["letters"].as_array().unwrap().iter();
            text(&letters.find(|it| it["is_used"] == false).unwrap()["text"])
        }
    }
}

#[test]
fn every_input_of_every_bundled_game_can_be_pointed_at() {
    const REFUSALS: [&str; 5] = [
        "n'est pas",
        "Il faut",
        "déjà proposé",
        "Tape ",
        "Aucune flèche",
    ];
    let mut games = 0;
    for (name, _) in course::lessons() {
        let mut workbook = bundled(name, 1);
        let cells = workbook.lesson().cells.clone();
        // Mastermind's second game computes for too long; `check` plays its `entrees`.
        let Some(cell) = cells
            .iter()
            .position(|it| matches!(it.kind, CellKind::Game(_)))
        else {
            continue;
        };
        let mut turns = 1..40;
        let (awaited, log) = play(&mut workbook, cell, |it| {
            Some(point(&it["control"], turns.next()?))
        });
        assert!(!REFUSALS.iter().any(|it| log.contains(it)), "{name}: {log}");
        assert!(awaited.iter().all(|it| it["prompt"].is_string()), "{name}");
        // Each of its buttons ends the game, at whichever input it is offered.
        for last in (0..awaited.len().min(6)).filter(|it| awaited[*it]["buttons"][0].is_object()) {
            let mut turn = 0;
            let (seen, _) = play(&mut workbook, cell, |it| {
                turn += 1;
                Some(if turn > last {
                    "abandon".into()
                } else {
                    point(&it["control"], turn)
                })
                .filter(|_| turn < 10)
            });
            assert_eq!(seen.len(), last + 1, "{name}");
        }
        games += 1;
    }
    assert!(games >= 6);
}

#[test]
fn hanoi_counts_moves_and_not_its_setting() {
    let mut lines = ["2", "AB", "AB", "AC"].into_iter().map(String::from);
    let (awaited, _) = play(&mut bundled("hanoi", 1), 3, |_| lines.next());
    let start = |it: &Value| it["prompt"].as_str().unwrap()[..6].to_owned();
    let prompts: Vec<_> = awaited.iter().map(start).collect();
    assert_eq!(prompts, ["Combie", "Coup 1", "Coup 2", "Coup 2", "Coup 3"]);
}

#[test]
fn a_stated_id_names_the_item() {
    let items = Results::new("Ada", &loaded(SAMPLE), 1).items;
    assert_eq!([&items[0].id, &items[1].id], ["produit", "premier"]);
}

#[test]
fn an_image_is_read_with_its_lesson_or_else_warned_of() {
    let images = loaded(SAMPLE).images;
    assert_eq!(images[0].path, "un%20point.svg");
    // `printf '<svg/>' | base64`
    assert_eq!(&*images[0].uri, "data:image/svg+xml;base64,PHN2Zy8+");
    for (path, message) in [
        ("absente.png", "absente.png"),
        ("https://exemple.fr/a.png", "sur Internet"),
        ("notes.txt", "pas une image"),
        ("photo.JPG", "8 Mio"),
    ] {
        let lesson = loaded(&with_cells(&format!("  - texte: Voir ![ceci]({path}).")));
        assert_eq!(lesson.images, []);
        assert_says(&lesson.warnings[0].to_string(), &[message, "essai.yaml:3"]);
    }
}
