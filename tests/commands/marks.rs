//! From what students type to the marks that their teacher reads.

use crate::desk::Desk;

/// Its first key is wrong, and its one trial lets `n + 2` pass.
const LESSON: &str = "titre: Calcul
graine: 1
cellules:
  - question: Un et deux ?
    reponse: 4
  - question: Le carré de trois ?
    reponse: 9
  - exercice: Écrire `double`.
    solution: |
      fonction double(n)
        renvoyer 2 * n
      fin fonction
    essais:
      - double(2)
";

fn corrected() -> String {
    LESSON.replace("reponse: 4", "reponse: 3") + "      - double(5)\n"
}

fn code(result: &str) -> String {
    format!("cellule 3\ntaper\nfonction double(n)\n  renvoyer {result}\nfin fonction\n.\n")
}

fn work(desk: &Desk, student: &str, folder: &str, lines: &str) -> String {
    desk.feed(
        &format!("l.yaml --eleve {student} --resultats {folder}"),
        lines,
    )
    .ok()
}

/// The students' rows, with single spaces.
fn rows(report: &str) -> Vec<String> {
    let is_row = |line: &&str| {
        line.rsplit_once('/')
            .is_some_and(|(_, total)| total.parse::<u8>().is_ok())
    };
    let squeezed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    report.lines().filter(is_row).map(squeezed).collect()
}

#[track_caller]
fn assert_has(text: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(text.contains(piece), "no « {piece} » in:\n{text}");
    }
}

#[test]
fn files_are_of_one_lesson_if_they_share_its_title_and_half_its_items() {
    let lesson = |numbers: &[u32]| {
        let cell =
            |number| format!("  - question: Combien font {number} ?\n    reponse: {number}\n");
        format!(
            "titre: Calcul\ncellules:\n{}",
            numbers.iter().map(cell).collect::<String>()
        )
    };
    let desk = Desk::with(&[]);
    for (student, numbers) in [("Ada", &[1, 2][..]), ("Bob", &[1, 7, 8]), ("Cléo", &[9])] {
        desk.write("l.yaml", lesson(numbers));
        work(&desk, student, student, &format!("{}\n", numbers[0]));
    }
    assert_has(&desk.run("bilan Ada Bob").ok(), &["Calcul : 2 élèves"]);
    let report = desk.run("bilan Ada Cléo").ok();
    assert_has(
        &report,
        &["Calcul (leçon 1 sur 2)", "Calcul (leçon 2 sur 2)"],
    );
    assert_eq!(rows(&report), ["Ada ✓ · 1/2", "Cléo ✓ 1/1"]);
}

#[test]
fn a_corrected_key_regrades_when_the_lesson_is_reopened() {
    let desk = Desk::with(&[("l.yaml", LESSON)]);
    work(&desk, "Ada", "r", "3\n");
    work(&desk, "Bob", "r", "4\n");
    desk.write("l.yaml", corrected());
    assert_has(
        &work(&desk, "Ada", "r", ""),
        &["1 réponse recorrigée", "Tu avais répondu : 3"],
    );
    work(&desk, "Bob", "r", "");
    assert_eq!(
        rows(&desk.run("bilan r").ok()),
        ["Ada ✓ · · 1/3", "Bob ✗ · · 0/3"]
    );
}

#[test]
fn the_lesson_regrades_the_report_and_runs_the_code_again() {
    let desk = Desk::with(&[("l.yaml", LESSON)]);
    work(&desk, "Ada", "r", &format!("3\n{}", code("n + n")));
    work(&desk, "Bob", "r", &format!("4\n{}", code("n + 2")));
    let before = desk.read("r/l--bob.json");
    desk.write("l.yaml", corrected());
    assert_eq!(
        rows(&desk.run("bilan r").ok()),
        ["Ada ✗ · ✓ 1/3", "Bob ✓ · ✓ 2/3"]
    );
    let report = desk.run("report r --lesson l.yaml").ok();
    assert_eq!(rows(&report), ["Ada ✓ · ✓ 2/3", "Bob ✗ · ✗ 0/3"]);
    assert_has(&report, &["3 résultats changés"]);
    assert_eq!(desk.read("r/l--bob.json"), before);
    desk.run("bilan r --lecon hanoi")
        .says(2, &["aucun de ces résultats", "Calcul"]);
}

#[test]
fn an_answer_about_other_data_keeps_its_mark() {
    let lesson = "titre: T\ncellules:\n  - code: a ← 3\n  - algo: x ← 2 + a\n    questions: [{avant: 1, demande: Combien}]\n";
    let desk = Desk::with(&[("l.yaml", lesson)]);
    work(&desk, "Ada", "r", "\nfin\n5\n");
    work(&desk, "Bob", "r", "\nfin\n6\n");
    desk.write("l.yaml", lesson.replace("a ← 3", "a ← 4"));
    let outcome = desk
        .run("bilan r --lecon l.yaml")
        .says(0, &["restent ceux du jour", "Ada, Bob"]);
    assert_eq!(rows(&outcome.out), ["Ada ✓ 1/1", "Bob ✗ 0/1"]);
}

#[test]
fn one_students_files_are_merged_and_conflicting_first_answers_count_as_wrong() {
    let desk = Desk::with(&[("l.yaml", &corrected())]);
    work(&desk, "Zoé", "r", "5\n\n9\n");
    work(&desk, "ZOE", "maison", &format!("3\n{}", code("2 * n")));
    let outcome = desk
        .run("bilan r maison")
        .says(0, &["même première réponse : Q1", "l--zoe.json"]);
    assert_eq!(
        rows(&outcome.out.to_lowercase().replace('é', "e")),
        ["zoe ≠ ✓ ✓ 2/3"]
    );

    desk.write("r/l--zoe (1).json", desk.read("maison/l--zoe.json"));
    assert_has(
        &work(&desk, "Zoé", "r", ""),
        &["3 sur 3", "(cellule 1)", "fausse"],
    );
}

#[test]
fn a_name_in_another_order_is_pointed_out_to_the_student_and_the_teacher() {
    let desk = Desk::with(&[("l.yaml", LESSON)]);
    work(&desk, "Hugo-Petit", "r", "4\n");
    assert_has(
        &work(&desk, "Petit-Hugo", "r", "4\n"),
        &["déjà enregistré", "Hugo-Petit"],
    );
    desk.run("bilan r").says(0, &["peut-être le même élève"]);
}

#[test]
fn a_text_is_not_a_number_and_a_doubtful_form_is_asked_again() {
    let keys = ["\"1E3\"", "1e3", "1", "\"[1, 1]\"", "E H"];
    let cells = keys
        .iter()
        .zip('a'..)
        .map(|(key, name)| format!("  - question: {name} ?\n    reponse: {key}\n"));
    let desk = Desk::with(&[(
        "l.yaml",
        &format!("titre: T\ncellules:\n{}", cells.collect::<String>()),
    )]);
    work(
        &desk,
        "Ada",
        "r",
        "1000\n\n1000\n\nun\n1\n\n1/1\n1 1\n\nE/H\nE H\n",
    );
    assert_eq!(rows(&desk.run("bilan r").ok()), ["Ada ✗ ✓ ✓ ✓ ✓ 4/5"]);
}

#[test]
fn a_question_is_shown_with_the_values_that_it_was_put_with() {
    let lesson = "titre: T\ncellules:\n  - code: x ← alea(1, 1000000)\n  - code: y ← 3\n  - question: Le signe de {x} ?\n    reponse: plus\n  - question: Le double de {y + 4} ?\n    reponse: 14\n  - exercice: Écrire {x}.\n    solution: écrire 1\n";
    let desk = Desk::with(&[(
        "l.yaml",
        &lesson.replace("cellules", "graine: eleve\ncellules"),
    )]);
    for student in ["Ada", "Bob"] {
        work(&desk, student, "r", "\n\nplus\n\n14\n");
    }
    assert_has(
        &desk.run("bilan r").ok(),
        &["Le signe de … ?", "Le double de 7 ?", "Écrire {x}."],
    );
    assert!(!desk.run("bilan r --eleve Ada").ok().contains('…'));
}

#[test]
fn one_students_copy_shows_their_answers_and_their_code() {
    let desk = Desk::with(&[("l.yaml", &corrected())]);
    work(
        &desk,
        "Ada-Roy",
        "r",
        &format!("5\n\npasser\n{}", code("n + 2")),
    );
    work(&desk, "Bob-Roy", "r", "3\n");
    let copy = desk.run("bilan r --eleve ada").ok();
    assert_has(
        &copy,
        &[
            "Ada-Roy, 0/3",
            "« 5 » au lieu de « 3 »",
            "a demandé la réponse",
            "2 │   renvoyer n + 2",
        ],
    );
    assert!(!copy.contains("Bob"));
    assert_has(
        &desk.run("bilan r --eleve ada --lecon l.yaml").ok(),
        &["double(5)", "7", "10"],
    );
    desk.run("bilan r --eleve Roy")
        .says(2, &["Ada-Roy, Bob-Roy"]);
    desk.run("bilan r --eleve Max")
        .says(2, &["pas de résultats"]);
}
