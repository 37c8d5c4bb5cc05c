use std::io::Write;

use serde_json::{Value, json};

use crate::desk::Desk;

/// A student's file, with an answer to each of two questions whose right answer is 4.
fn results(student: &str, fingerprint: &str, given: [Option<&str>; 2]) -> String {
    let item = |(given, cell): (Option<&str>, usize)| {
        let answer = given.map(
            |given| json!({"visit": 1, "given": given, "expected": "4", "right": given == "4"}),
        );
        let label = ["Deux et deux ?", "Le carré de -2 ?"][cell - 1];
        json!({"id": format!("q{cell}"), "kind": "question", "cell": cell, "label": label, "answers": Vec::from_iter(answer)})
    };
    let items: Vec<Value> = given.into_iter().zip(1..).map(item).collect();
    json!({"format": "pasapas-results", "version": 1, "student": student, "lesson": "Calcul",
        "fingerprint": fingerprint, "seed": 7, "cell": 1, "items": items})
    .to_string()
}

fn class() -> Desk {
    Desk::with(&[
        ("r/1.json", &results("Zoé", "a", [Some("4"), Some("-4")])),
        ("r/2.json", &results("Émile", "a", [Some("4"), None])),
        (
            "r/usb/3.json",
            &results("=1+1;\u{1b}", "a", [Some("5"), Some("-4")]),
        ),
    ])
}

#[test]
fn the_screen_shows_students_by_questions_and_the_most_missed() {
    let expected = "\
Calcul : 3 élèves

Élève   Q1  Q2  Justes
=1+1;\u{fffd}   ✗   ✗  0/2
Émile    ✓   ·  1/2
Zoé      ✓   ✗  1/2

✓ juste   ✗ faux   ? réponse montrée   · pas fait

Les plus manquées
  Q2  (cellule 2) Le carré de -2 ?
      manquée par 2 élèves sur 2 ; « -4 » revient 2 fois
  Q1  (cellule 1) Deux et deux ?
      manquée par 1 élève sur 3

Les questions
  Q1  (cellule 1) Deux et deux ?
  Q2  (cellule 2) Le carré de -2 ?
";
    let outcome = class().run("bilan r");
    assert_eq!((&*outcome.out, &*outcome.err), (expected, ""));
}

#[test]
fn the_spreadsheet_has_a_row_for_each_student_and_no_formula() {
    let desk = class();
    desk.run("report r -o b.csv").ok();
    let expected = "\u{feff}Élève;Q1 Deux et deux ?;Q2 Le carré de -2 ?;Justes;Sur;Essais;Aides;Graine;Remarques\n\
        \"'=1+1;\u{fffd}\";0;0;0;2;0;0;7;\nÉmile;1;;1;2;0;0;7;\nZoé;1;0;1;2;0;0;7;\n";
    assert_eq!(desk.read("b.csv"), expected);
    desk.run("report r -o r/1.json").says(2, &[".csv"]);
}

#[test]
fn damaged_files_merged_ones_and_changed_lessons_are_flagged() {
    let desk = class();
    desk.write("r/4.json", results("ZOE", "b", [None, None]));
    desk.write("r/5.json", "{\"format\":");
    desk.write("r/6.json", include_str!("../formats/results-1.json"));
    let outcome = desk
        .run("report r")
        .says(0, &["5.json", "abîmé", "a changé"]);
    assert!(
        outcome.out.contains("Calcul : 3 élèves") && outcome.out.contains("format 1 : 1 élève")
    );
    let csv = desk.run("report r -o -").ok();
    assert_eq!(csv.lines().count(), 4);
    assert!(csv.contains("2 fichiers réunis") && csv.contains("leçon modifiée"));
    desk.run("report absent").says(2, &["introuvable"]);
}

#[test]
fn a_wording_is_plain_text_without_one_students_values() {
    let label = "La **note** {T[i]} vaut-elle `2*3*4` dans {0, 1} ?";
    let file = results("Zoé", "a", [Some("4"), None]).replace("Deux et deux ?", label);
    let desk = Desk::with(&[("r/1.json", &file)]);
    for line in ["bilan r", "bilan r -o -"] {
        let report = desk.run(line).ok();
        assert!(
            report.contains("La note … vaut-elle 2*3*4 dans {0, 1} ?"),
            "{report}"
        );
    }
}

#[test]
fn a_wording_that_was_cut_shows_no_markup() {
    let file = results("Zoé", "a", [None, None])
        .replace("Deux et deux ?", "Que vaut `T[…")
        .replace("-2 ?", "{Noms[…");
    let report = Desk::with(&[("r/1.json", &file)]).run("bilan r").ok();
    assert!(
        report.ends_with("Que vaut T[…\n  Q2  (cellule 2) Le carré de …\n"),
        "{report}"
    );
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in members {
        let file = archive
            .new_file(*name)
            .compression_method(rawzip::CompressionMethod::DEFLATE);
        let (mut entry, _) = file.start().unwrap();
        entry
            .write_all(&miniz_oxide::deflate::compress_to_vec(bytes, 1))
            .unwrap();
        let summary = rawzip::DataDescriptorOutput::new(rawzip::crc32(bytes), bytes.len() as u64);
        entry.finish(summary).unwrap();
    }
    archive.finish().unwrap()
}

#[test]
fn a_portals_archive_is_read_and_each_file_left_aside_is_named() {
    let file = |student| results(student, "a", [Some("4"), None]).into_bytes();
    let own = zip(&[("travail.json", &file("Léo"))]);
    let archive = zip(&[
        (
            "Zoé_12_assignsubmission_file/calcul--zoe.json",
            &file("Zoé"),
        ),
        (
            "Émile_13_assignsubmission_file/calcul.json.txt",
            &file("Émile"),
        ),
        ("Léo_14_assignsubmission_file/devoir.zip", &own),
        (
            "Max_15_assignsubmission_file/calcul--max.json",
            &file("Max")[..90],
        ),
        ("Max_15_assignsubmission_file/photo.jpg", b"\xff\xd8"),
        ("__MACOSX/._calcul--zoe.json", b"\0\x05"),
    ]);
    let desk = Desk::with(&[]);
    desk.write("devoirs.zip", &archive);
    let outcome = desk
        .run("bilan devoirs.zip")
        .says(0, &["calcul--max.json", "incomplet", "photo.jpg"]);
    assert!(
        outcome.out.starts_with("Calcul : 3 élèves") && !outcome.err.contains("MACOSX"),
        "{outcome:?}"
    );

    desk.write("coupée.zip", &archive[..archive.len() / 2]);
    desk.run("bilan coupée.zip")
        .says(1, &["coupée.zip", "abîmée"]);
    desk.run("bilan coupée.zip devoirs.zip")
        .says(0, &["coupée.zip"]);
}

#[test]
fn an_archive_past_its_limit_is_refused_whole() {
    let names: Vec<_> = (0..5001).map(|number| format!("{number}/")).collect();
    let file = results("Max", "a", [None, None]);
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    names
        .iter()
        .for_each(|name| _ = archive.new_dir(name.as_str()).create().unwrap());
    let desk = class();
    desk.write("r/foule.zip", archive.finish().unwrap());
    // Only the central directory says that the inner archive takes 65 Mio.
    let mut heavy = zip(&[("1.json", file.as_bytes()), ("lourd.zip", b"PK")]);
    let header = heavy
        .windows(4)
        .rposition(|it| it == b"PK\x01\x02")
        .unwrap();
    heavy[header + 24..header + 28].copy_from_slice(&(65_u32 << 20).to_le_bytes());
    desk.write("r/lourde.zip", heavy);
    let outcome = desk
        .run("bilan r")
        .says(0, &["foule.zip", "lourde.zip", "64 Mio", "5000 fichiers"]);
    assert!(outcome.out.starts_with("Calcul : 3 élèves"), "{outcome:?}");
}
