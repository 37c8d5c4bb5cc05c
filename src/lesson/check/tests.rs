use crate::lesson::fixture::{SAMPLE, assert_says, with_cells, workbook};
use crate::lesson::{CHECK_SEED, TEMPLATE};
use crate::timeline::Wait;

fn report(text: &str) -> String {
    let found = workbook(text, CHECK_SEED).check().wait();
    found.iter().map(|it| format!("{it}\n")).collect()
}

#[track_caller]
fn finds(cells: &str, pieces: &[&str]) {
    let report = report(&with_cells(cells));
    assert_says(&report, pieces);
    assert_eq!(report.matches("essai.yaml:").count().min(2), 1, "{report}");
}

#[track_caller]
fn passes(cells: &str) {
    assert_eq!(report(&with_cells(cells)), "");
}

const LOOP: &str = "  - algo: |\n      total ← 0\n      pour i de 1 à 3\n        total ← total + i\n      fin pour\n";
const GUIDE: &str = include_str!("../../../docs/guide.md");
const DOUBLE: &str = "  - exercice: E\n    solution: {fichier: double.algo}\n";

#[test]
fn our_own_lessons_pass_without_a_warning() {
    assert_eq!(report(TEMPLATE), "");
    assert_eq!(report(SAMPLE), "");
}

fn yaml_blocks(page: &str) -> Vec<&str> {
    let blocks = page.split("```yaml\n").skip(1);
    blocks
        .map(|rest| rest.split("```").next().unwrap())
        .collect()
}

#[test]
fn the_guide_quotes_the_real_message() {
    let lesson = yaml_blocks(GUIDE)
        .concat()
        .replace("passage: 4", "passage: 6");
    let message = report(&lesson).replace("essai.yaml", "compter.yaml");
    assert!(
        message.starts_with("erreur") && GUIDE.contains(&message),
        "{message}"
    );
}

#[test]
fn the_lessons_of_the_docs_pass() {
    for page in [include_str!("../../../docs/lecons.md"), GUIDE] {
        let blocks = yaml_blocks(page);
        assert!(blocks.len() >= 3);
        let mut lesson = String::new();
        for block in blocks {
            // A block with no title goes on with the lesson before it.
            if block.starts_with("titre:") {
                lesson.clear();
            }
            lesson += block;
            assert_eq!(report(&lesson), "", "{lesson}");
        }
    }
}

#[test]
fn expected_values_are_read_as_typed() {
    let cell =
        |code: &str, value: &str| format!("  - code: x ← {code}\n    attendu:\n      x: {value}");
    for (code, value) in [
        ("\"0123\"", "0123"),
        ("\"non\"", "non"),
        ("1 > 2", "non"),
        ("0.1 + 0.2", "0,3"),
        ("7", "2^3 - 1"),
        ("[[\"A\", \"B\"], [vrai]]", "[[A, \"B\"], [oui]]"),
        ("[[1], [2]]", "\n        - [1]\n        - - 2"),
        ("\"a : b\"", "a : b"),
    ] {
        passes(&cell(code, value));
    }
    finds(&cell("6 * 7", "41"), &["erreur", ":5:7", "42", "41"]);
    finds(&cell("\"123\"", "0123"), &["0123"]);
    finds(&cell("\"1.1\"", "1.10"), &["1.10"]);
    finds(&cell("[1, 2]", "[1, 2, 3]"), &["[1, 2, 3]"]);
    finds(
        "  - code: écrire 1\n    attendu:\n      sortie: 2",
        &[":5:", "sortie"],
    );
}

#[test]
fn questions_that_cannot_be_asked_are_found() {
    let question = |keys: &str| format!("{LOOP}    questions:\n      - demande: Q\n        {keys}");
    passes(&question("avant: 3\n        passage: 3"));
    finds(
        &question("avant: 3\n        passage: 4"),
        &["erreur", ":10:", "jamais atteinte", "3 fois"],
    );
    finds(
        &question("avant: 3\n        si: i > 3"),
        &["jamais atteinte", "i > 3"],
    );
    finds(&question("avant: 3\n        si: i"), &["condition"]);
    finds(&question("avant: fin pour"), &["jamais", "fin pour"]);
    finds(
        &question("avant: 3\n        jusqua: 1"),
        &[":11:", "jusqua: fin"],
    );
    finds(
        &question("avant: 3\n        reponse: totl"),
        &[":11:18", "« total »"],
    );
    finds(&question("avant: 1\n        reponse: i"), &[":11:18"]);
}

#[test]
fn names_that_do_not_exist_are_found() {
    for keys in [
        "vues: [{tableau: totl}]",
        "vues: [{allumettes: total}, {appels: f}]",
        "variables: [i, totl]",
        "notes: [{ligne: 3, texte: Vaut {totl}}]",
    ] {
        finds(
            &format!("{LOOP}    {keys}"),
            &["erreur", ":8:", "n'existe pas"],
        );
    }
    finds(
        &format!("{LOOP}    vues: [{{graphe: total}}]"),
        &["erreur", ":8:"],
    );
    finds(
        &format!("{LOOP}    notes: [{{ligne: 1, texte: Vaut {{i}}}}]"),
        &["note"],
    );
    finds("  - code: si 1 > 2 alors écrire y", &["erreur", "y"]);
    finds("  - question: Que vaut {z} ?\n    reponse: 1", &["z", "{{"]);
    passes("  - algo: {fichier: double.algo}\n    variables: [n]");
}

#[test]
fn faults_of_several_cells_come_at_once() {
    let report = report(&with_cells(
        "  - code: x ← (1\n  - code: écrire x\n  - algo: y ← 2 +",
    ));
    assert_says(&report, &[":3:", ":5:"]);
    assert!(!report.contains(":4:"), "{report}");
    assert_says(
        &self::report("titre: T\nfichiers:\n  f: absent.txt\ncellules:\n- texte: a"),
        &[":3:3", "absent.txt"],
    );
}

#[test]
fn missing_entries_are_an_error_only_when_something_counts_on_them() {
    finds(
        "  - algo: lire x\n  - code: écrire x",
        &["attention", "entrees"],
    );
    finds(
        "  - algo: lire x\n    attendu: {x: 1}",
        &["erreur", "entrees"],
    );
    finds(
        "  - algo: lire x, y\n    entrees: [1]",
        &["erreur", "entrees"],
    );
    passes("  - jeu: lire x");
}

#[test]
fn an_exercise_must_tell_its_starter_from_its_solution() {
    let starter =
        "    depart: |\n      fonction double(n)\n        renvoyer n * n\n      fin fonction\n";
    passes(&format!("{DOUBLE}{starter}    essais: [double(3)]"));
    finds(
        &format!("{DOUBLE}{starter}    essais: [double(2)]"),
        &["erreur", ":5:5", "depart"],
    );
    finds(DOUBLE, &["erreur", "vide"]);
    finds(
        &format!("{DOUBLE}    essais: [double(2)]\n    verifie: resultat = 5"),
        &["erreur", ":4:5", "solution"],
    );
    finds(&format!("{DOUBLE}    essais: [duoble(2)]"), &["« double »"]);
    finds(
        &format!("{DOUBLE}    essais: [double(2)]\n    interdit: [mni]"),
        &["« min »"],
    );
    finds(
        "  - exercice: E\n    solution: écrire 1 / 0",
        &["erreur", "« solution »"],
    );
    finds(
        "  - exercice: E\n    solution: écrire min(1, 2)\n    interdit: min",
        &["erreur", "« solution »"],
    );
    let rare = "  - exercice: E\n    solution: écrire alea(1, 1000)\n    hasard: {fois: 50, comparer: frequences}";
    finds(rare, &["attention", "fois"]);
}

#[test]
fn what_depends_on_an_open_seed_is_a_warning() {
    let cell = "  - code: x ← alea(1, 1000000)\n    attendu:\n      x: ";
    let mut run = workbook(&with_cells(&format!("{cell}0")), CHECK_SEED)
        .start(0)
        .wait()
        .unwrap();
    run.finish().wait();
    let drawn = run.variables()[0].value.printed();
    let cells = format!(
        "{cell}x\n  - algo: |\n      si x = {drawn} alors\n        y ← 1\n      fin si\n    questions: [{{avant: 2, demande: Q}}]"
    );
    finds(&cells, &["attention", "jamais atteinte", "--graine 2"]);
    assert_eq!(report(&format!("graine: 1\n{}", with_cells(&cells))), "");
}

#[test]
fn a_trial_that_states_a_wrong_result_is_pointed_out() {
    passes(&format!("{DOUBLE}    essais:\n      - double(2) = 4"));
    finds(
        &format!("{DOUBLE}    essais:\n      - double(2) = 5"),
        &[":6:9", "égalité est fausse"],
    );
}

#[test]
fn a_fault_in_a_value_shows_its_whole_line() {
    finds(
        &format!("{LOOP}    notes:\n      - ligne: 1\n        texte: Déjà {{totl}} ici"),
        &["10 |         texte: Déjà {totl} ici\n   |                      ^^^^\n"],
    );
    finds(
        &format!("{LOOP}    variables: [i, zz]"),
        &[":8:20", "8 |     variables: [i, zz]\n"],
    );
}
