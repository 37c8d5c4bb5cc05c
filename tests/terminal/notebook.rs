//! Lessons and the menu, on a terminal.

use std::os::unix::fs::PermissionsExt;

use crate::pty::{CTRL_C, CTRL_D, CTRL_S, DOWN, ENTER, LEFT, RIGHT, Terminal, UP};
use crate::{ANSWER, LESSON, RIGHT_MEX, assert_hides, assert_shows, folder};

const EXERCISE: &[&str] = &[
    "pas",
    "l.yaml",
    "--cellule",
    "6",
    "--eleve",
    "Zoé",
    "--resultats",
    "copies",
];

#[test]
fn the_name_is_asked_when_it_matters_and_work_is_resumed() {
    let home = folder(&[("l.yaml", LESSON)]);
    let arguments = ["l.yaml", "--resultats", "copies"];
    let mut terminal = Terminal::open(home.path(), &arguments);
    assert_shows(&terminal.text(), &["1/7", "meilleur"]);
    terminal.burst("\r\rfin\r", 3);
    assert_shows(&terminal.line(ANSWER), &["appelles-tu"]);
    assert_shows(
        &terminal.line("Zoé Roy"),
        &["Juste !", "copies/l--zoe-roy.json"],
    );
    assert_shows(&terminal.line("cellule 5"), &["Quelle commande"]);
    assert_shows(&terminal.line("fin"), &["Juste !"]);
    drop(terminal);

    let mut terminal = Terminal::open(home.path(), &arguments);
    assert_shows(
        &terminal.line("\t"),
        &[
            "5/7",
            "Reprise du travail de Zoé Roy : 2 sur 3",
            "Tu avais répondu : fin",
        ],
    );
    terminal.close(CTRL_D);
    let mut menu = Terminal::open(home.path(), &["--resultats", "copies"]);
    assert_shows(
        &menu.text(),
        &["Le plus grand", "  2/3", "progression de Zoé Roy"],
    );
    assert_hides(&menu.line("élève Max"), "  2/3");
}

#[test]
fn a_teacher_skips_the_name_once_and_nothing_is_saved() {
    let home = folder(&[("l.yaml", LESSON)]);
    let mut terminal = Terminal::open(home.path(), &["pas", "l.yaml", "--cellule", "5"]);
    terminal.line("2");
    assert_shows(&terminal.key(ENTER), &["Juste !"]);
    terminal.burst("cellule 4\rfin\r", 2);
    assert_shows(&terminal.line("0"), &["Non."]);
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn going_one_cell_too_far_loses_nothing() {
    let home = folder(&[("l.yaml", LESSON)]);
    let mut terminal = Terminal::open(
        home.path(),
        &["pas", "l.yaml", "--cellule", "4", "--sans-questions"],
    );
    terminal.line("fin");
    assert_shows(&terminal.key(RIGHT), &["5/7"]);
    assert_shows(&terminal.key(LEFT), &["4/7", "· fin"]);
    assert_shows(
        &terminal.line("plan"),
        &["texte", "►  4  pas à pas", "exercice", "jeu"],
    );
    assert_shows(&terminal.line("6"), &["6/7", "Écrire la fonction mex"]);
}

#[test]
fn a_long_text_is_read_page_by_page() {
    let text: String = (1..=30)
        .map(|number| format!("      Paragraphe {number}.\n\n"))
        .collect();
    let home = folder(&[(
        "l.yaml",
        &format!("titre: Long\ncellules:\n  - texte: |\n{text}  - texte: Après.\n"),
    )]);
    let mut terminal = Terminal::open(home.path(), &["l.yaml"]);
    let mut read = terminal.text();
    while !read.contains("Après.") {
        read += &terminal.key(ENTER);
    }
    (1..=30)
        .for_each(|number| assert_eq!(read.matches(&format!("Paragraphe {number}.")).count(), 1));
}

#[test]
fn reloading_picks_up_edits_and_survives_a_mistake() {
    let home = folder(&[("l.yaml", LESSON)]);
    let edit =
        |old, new| std::fs::write(home.path().join("l.yaml"), LESSON.replace(old, new)).unwrap();
    let mut terminal = Terminal::open(home.path(), &["pas", "l.yaml", "--cellule", "4"]);
    edit("vues:", "vuse:");
    assert_shows(&terminal.line("recharger"), &["vuse", "l.yaml:"]);
    assert_shows(&terminal.key(ENTER), &["4/7", "n'est pas rechargée"]);
    edit("[4, 9,", "[77, 9,");
    assert_shows(&terminal.line("reload"), &["4/7", "77", "Leçon rechargée"]);
}

#[test]
fn code_is_mended_in_place() {
    let home = folder(&[("l.yaml", LESSON)]);
    let mut terminal = Terminal::open(home.path(), EXERCISE);
    terminal.start_writing("");
    assert_shows(
        &terminal.key(&format!("{UP}\x05 + 5{DOWN}{CTRL_D}")),
        &["renvoyer 0 + 5", "obtenu  : 5", "attendu : 2"],
    );
    terminal.start_writing("ligne 2");
    assert_shows(&terminal.line("0"), &["obtenu  : 50"]);
    terminal.start_writing("");
    assert_shows(
        &terminal.key(&format!("oups{CTRL_C}")),
        &["renvoyer 0 + 50", "abandonnée"],
    );
}

#[test]
fn code_is_pasted_with_its_blank_lines() {
    let home = folder(&[("l.yaml", LESSON)]);
    let mut terminal = Terminal::open(home.path(), EXERCISE);
    let paste = |code: &str| format!("\x1b[200~{}\x1b[201~", code.replace('\n', "\r"));
    assert_shows(
        &terminal.line(&paste(&RIGHT_MEX.replace("k + 1", "k + 3"))),
        &["Essai manqué"],
    );
    terminal.start_writing("");
    assert_shows(
        &terminal.key(&format!("\x18{}{CTRL_D}", paste(RIGHT_MEX))),
        &["exercice réussi", "Réussi"],
    );
    assert_shows(&terminal.key(ENTER), &["7/7", "Ton nombre ?"]);
}

#[test]
fn code_pasted_at_the_prompt_opens_in_the_editor_whether_or_not_the_terminal_marks_it() {
    let keys = format!("{}\r", RIGHT_MEX.trim_end().replace('\n', "\r"));
    for paste in [keys.clone(), format!("\x1b[200~{keys}\x1b[201~")] {
        let home = folder(&[("l.yaml", LESSON)]);
        let mut terminal = Terminal::open(home.path(), EXERCISE);
        terminal.press(&paste);
        let screen = terminal.wait_for(&format!("{:2} │", RIGHT_MEX.lines().count() + 1));
        for (line, number) in RIGHT_MEX.lines().zip(1..) {
            assert_shows(&screen, &[format!("{number:2} │ {line}").trim_end()]);
        }
        assert!(screen.starts_with("─ 6/7"), "{screen}");
        assert_shows(&terminal.key(CTRL_S), &["exercice réussi"]);
    }
}

#[test]
fn a_console_without_escape_codes_gets_a_plain_dialogue() {
    let home = folder(&[("l.yaml", LESSON)]);
    let arguments = ["l.yaml", "--cellule", "5", "--resultats", "copies"];
    let mut terminal = Terminal::start(home.path(), &arguments, &[("TERM", "dumb")], (80, 24));
    terminal.wait_for("3) sortir\n\n>");
    terminal.press("fin\r");
    terminal.wait_for("sans rien enregistrer.\n\n>");
    terminal.press("Zoé\r");
    assert_eq!(terminal.wait_for("l--zoe.json").matches("> Zoé").count(), 1);
    assert!(!terminal.bytes.contains(&0x1b));
}

#[test]
fn code_is_written_in_the_students_editor() {
    let home = folder(&[
        ("l.yaml", LESSON),
        ("bon.algo", RIGHT_MEX),
        (
            "mon editeur",
            "#!/bin/sh\ngrep -q 'renvoyer 0' \"$1\" && cp bon.algo \"$1\"\n",
        ),
    ]);
    let editor = home.path().join("mon editeur");
    std::fs::set_permissions(&editor, std::fs::Permissions::from_mode(0o755)).unwrap();
    let open = |editor| Terminal::with(home.path(), EXERCISE, &[("EDITOR", editor)], (80, 24));
    assert_shows(
        &open("introuvable").line("modifier"),
        &["Impossible de lancer l'éditeur « introuvable »"],
    );
    assert_shows(
        &open(editor.to_str().unwrap()).line("modifier"),
        &["tant que k dans L", "Réussi"],
    );
}

#[test]
fn a_biased_draw_shows_both_histograms() {
    let lesson = "titre: Dé\ncellules:\n  - exercice: Un dé.\n    depart: |\n      fonction dé()\n        renvoyer arrondi(alea() * 5 + 1)\n      fin fonction\n    solution: |\n      fonction dé()\n        renvoyer alea(1, 6)\n      fin fonction\n    hasard:\n      essai: dé()\n      comparer: frequences\n";
    let home = folder(&[("l.yaml", lesson)]);
    let mut terminal = Terminal::open(home.path(), &["l.yaml"]);
    assert_shows(
        &terminal.line("tester"),
        &["arrondi", "obtenu", "attendu", "1  █", " █", "6  █", " █"],
    );
}

#[test]
fn a_jump_past_an_unanswered_prediction_warns_before_it_shows_values() {
    let lesson = format!("{LESSON}  - code: écrire s\n  - texte: Fin.\n");
    let home = folder(&[("l.yaml", &lesson)]);
    let mut terminal = Terminal::open(home.path(), &["l.yaml", "--eleve", "Zoé"]);
    terminal.line("cellule 9");
    assert_shows(
        &terminal.line("voir s"),
        &["sans réponse dans la cellule 4"],
    );
    assert_shows(
        &terminal.line("cellule 8"),
        &["attend ta réponse dans la cellule 4"],
    );
    assert_hides(&terminal.text(), ANSWER);
    assert_shows(&terminal.key(ENTER), &["4/9"]);
    terminal.line("fin");
    terminal.line("0");
    assert_shows(&terminal.line("cellule 8"), &["8/9", ANSWER]);

    let mut hurried = Terminal::open(home.path(), &["l.yaml", "--eleve", "Max"]);
    hurried.line("cellule 8");
    assert_shows(&hurried.line("passer"), &["8/9", ANSWER]);
}

#[test]
fn the_editor_scrolls_through_code_taller_than_the_screen() {
    let lines = |count| {
        (1..=count)
            .map(|n| format!("      x ← x + {n}\n"))
            .collect::<String>()
    };
    let lesson = format!(
        "titre: Long\ncellules:\n  - exercice: Partir de 10.\n    depart: |\n      x ← 1\n{0}      écrire x\n    solution: |\n      x ← 10\n{0}      écrire x\n",
        lines(40)
    );
    let home = folder(&[("l.yaml", &lesson)]);
    let mut terminal = Terminal::open(home.path(), &["l.yaml", "--eleve", "Zoé"]);
    terminal.start_writing("");
    assert_shows(
        &terminal.wait_for("écrire x"),
        &["Partir de 10.", "lignes plus haut"],
    );
    terminal.press(&UP.repeat(45));
    assert_shows(
        &terminal.wait_for("x ← 1\n"),
        &["Partir de 10.", "lignes plus bas"],
    );
    terminal.press(&format!("\x050{CTRL_D}"));
    terminal.wait_for("exercice réussi");
}

#[test]
fn feedback_leaves_five_lines_of_code_over_a_large_view() {
    let home = folder(&[]);
    let arguments = ["representations", "--cellule", "9", "--eleve", "Zoé"];
    let mut terminal = Terminal::open(home.path(), &arguments);
    terminal.line("fin");
    let feedback = terminal.line("99");
    assert_shows(&feedback, &["  4 •", "  8  ", "Non.", "chercher."]);
    assert_shows(&terminal.key(ENTER), &["Réponses enregistrées"]);
}

#[test]
fn every_page_of_views_can_be_enlarged() {
    let home = folder(&[]);
    let arguments = ["demoucron", "--cellule", "5", "--sans-questions"];
    let mut terminal = Terminal::open(home.path(), &arguments);
    // How many rows are cut depends on how far the screen had the time to look ahead.
    assert_shows(&terminal.line("aller 20"), &["─ ↓ ", "vue 1/2"]);
    assert_shows(&terminal.line("vue 2"), &[" A   0", " N   0", "LigneT"]);
}

#[test]
fn the_core_lessons_show_what_a_step_does_at_80_by_24() {
    let at = |lesson, cell, step: &str| {
        let home = folder(&[]);
        let arguments = [lesson, "--cellule", cell, "--sans-questions"];
        Terminal::open(home.path(), &arguments).line(step)
    };
    let fan = ["►[M:1]", "►[D:1]", "niveau 3    «F:?»", "►[K:1]", "►[L:0]"];
    assert_shows(&at("grundy", "8", "aller 64"), &fan);
    let zeros = ["positions perdantes", "[B:0]", "(F:2)", "(D:1)"];
    assert_shows(&at("grundy", "8", "fin"), &zeros);
    let subtraction = [
        "avant  2  5  3  1  2  0  1  1  2  2  2  2  0  1",
        "− E   0  1  0  0  0  0  1  1  0  0  0  0  0  0",
        "− H   0  0  0  1  1  0  0  0  1  0  0  1  0  0",
        "LigneT  2  4  3  0  1 -1  0  0  1  2  2  1 -1  1",
    ];
    assert_shows(&at("demoucron", "7", "aller 160"), &subtraction);
    let names = ["x = C", "visiter(C)", "sommet visité", "avec y = F"];
    assert_shows(&at("parcours", "4", "aller 62"), &names);
}
