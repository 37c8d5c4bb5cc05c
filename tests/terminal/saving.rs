//! Nothing is lost: not to a failed save, a closed terminal or a stray paste.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::pty::{CTRL_C, CTRL_D, Terminal};
use crate::{ANSWER, LESSON, assert_hides, assert_shows, folder};

fn open(home: &Path, cell: &str, environment: &[(&str, &str)]) -> Terminal {
    let arguments = [
        "l.yaml",
        "--cellule",
        cell,
        "--eleve",
        "Zoé",
        "--resultats",
        "copies",
    ];
    Terminal::with(home, &arguments, environment, (80, 24))
}

/// After an answer whose save fails, since a file has taken the folder's place.
fn thwarted(home: &Path, environment: &[(&str, &str)]) -> Terminal {
    let mut terminal = open(home, "5", environment);
    fs::write(home.join("copies"), "").unwrap();
    assert_shows(&terminal.line("fin"), &["Juste !", "impossible d'écrire"]);
    terminal
}

fn has_answer(file: &Path) -> bool {
    fs::read_to_string(file).is_ok_and(|it| it.contains(r#""given": "fin""#))
}

#[test]
fn a_failed_save_is_tried_again_at_exit() {
    let home = folder(&[("l.yaml", LESSON)]);
    let mut terminal = thwarted(home.path(), &[]);
    fs::remove_file(home.path().join("copies")).unwrap();
    assert_eq!(terminal.close(CTRL_D), 0);
    assert_shows(
        &terminal.text(),
        &["Réponses enregistrées dans copies/l--zoe.json"],
    );
    assert!(has_answer(&home.path().join("copies/l--zoe.json")));
}

#[test]
fn a_save_that_still_fails_goes_elsewhere_or_is_not_claimed() {
    let home = folder(&[("l.yaml", LESSON), ("pasapas", "")]);
    let refuge = home.path().join("secours");
    let environment = [("TMPDIR", refuge.to_str().unwrap())];
    let mut terminal = thwarted(home.path(), &environment);
    assert_eq!(terminal.close(CTRL_D), 0);
    assert_shows(
        &terminal.text(),
        &["secours/l--zoe.json", "un autre dossier"],
    );
    assert!(has_answer(&refuge.join("l--zoe.json")));

    fs::remove_file(home.path().join("copies")).unwrap();
    fs::remove_dir_all(&refuge).unwrap();
    fs::write(&refuge, "").unwrap();
    let mut terminal = thwarted(home.path(), &environment);
    assert_eq!(terminal.close(CTRL_D), 2);
    assert_shows(&terminal.text(), &["ne sont pas enregistrées"]);
    assert_hides(&terminal.text(), "Réponses enregistrées");
}

#[test]
fn code_that_was_typed_and_not_tested_outlives_the_terminal() {
    let home = folder(&[("l.yaml", LESSON)]);
    let mut terminal = open(home.path(), "6", &[]);
    terminal.start_writing("");
    terminal.press(" // à finir");
    let (file, deadline) = (
        home.path().join("copies/l--zoe.json"),
        Instant::now() + Duration::from_secs(120),
    );
    while !fs::read_to_string(&file).is_ok_and(|it| it.contains("à finir")) {
        assert!(Instant::now() < deadline, "the draft is never saved");
        std::thread::sleep(Duration::from_millis(20));
    }
    drop(terminal);
    assert_shows(&fs::read_to_string(&file).unwrap(), &[r#""attempts": 0"#]);

    let mut terminal = open(home.path(), "6", &[]);
    assert_shows(&terminal.text(), &["renvoyer 0", "// à finir"]);
    terminal.start_writing("");
    terminal.key(&format!(" oups{CTRL_C}"));
    assert_hides(&fs::read_to_string(&file).unwrap(), "oups");
}

#[test]
fn a_pasted_block_uses_up_no_first_answer() {
    let home = folder(&[("l.yaml", LESSON)]);
    let mut terminal = open(home.path(), "4", &[]);
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~\r");
    // Its first line is a command that reaches the question.
    for block in ["fin\r7\r\rfin\r8", "7\r8"] {
        terminal.press(&paste(block));
        terminal.wait_for("Un texte collé de plusieurs lignes");
    }
    terminal.press(&paste(&format!("{ANSWER}\r")));
    terminal.wait_for("Juste !");
}

#[test]
fn a_name_in_another_order_is_offered_as_the_same_student() {
    let home = folder(&[("l.yaml", LESSON)]);
    let open = || {
        Terminal::open(
            home.path(),
            &["l.yaml", "--cellule", "5", "--resultats", "copies"],
        )
    };
    open().burst("fin\rHugo Petit\r", 2);
    let mut terminal = open();
    assert_shows(&terminal.line("Petit Hugo"), &["Es-tu Hugo Petit ?"]);
    assert_shows(&terminal.line("oui"), &["Reprise du travail de Hugo Petit"]);
    let mut terminal = open();
    terminal.burst("Petit Hugo\rn\r", 2);
    assert_shows(&terminal.line("fin"), &["Juste !", "l--petit-hugo.json"]);
}
