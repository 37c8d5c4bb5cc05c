//! The stepper and its prompt, on a terminal.

use tempfile::TempDir;

use crate::pty::{CTRL_C, CTRL_D, ENTER, LEFT, RIGHT, Terminal, UP};
use crate::{assert_hides, assert_shows, folder};

const SUM: &str = "somme_totale ← 0\npour i de 1 à 50\n  somme_totale ← somme_totale + i\nfin pour\nécrire somme_totale\n";
const ENDLESS: &str = "n ← 0\ntant que vrai\n  n ← n + 1\nfin tant que\n";

fn open(algorithm: &str) -> (Terminal, TempDir) {
    let home = folder(&[("a.algo", algorithm)]);
    (
        Terminal::open(home.path(), &["a.algo", "--max-pas", "1000000000000"]),
        home,
    )
}

#[test]
fn one_key_goes_forward_and_one_back() {
    let (mut terminal, _home) = open(SUM);
    terminal.key(ENTER);
    terminal.key(RIGHT);
    assert_shows(
        &terminal.key(RIGHT),
        &[
            "pas 3",
            "•somme_totale = 1",
            "2 ► pour",
            "3 •   somme_totale",
            "premier indice : 1",
            "reçoit 1",
        ],
    );
    assert_shows(
        &terminal.key(LEFT),
        &["pas 2", " somme_totale = 0", "•i = 1"],
    );
}

#[test]
fn keys_typed_in_a_burst_are_all_kept() {
    let (mut terminal, _home) = open(SUM);
    let keys = [
        ENTER.repeat(30),
        RIGHT.repeat(12),
        LEFT.into(),
        "voir somme_totale\r".into(),
    ]
    .concat();
    assert_shows(
        &terminal.burst(&keys, 44),
        &["pas 41", "\nsomme_totale = 210"],
    );
    assert_hides(&String::from_utf8_lossy(&terminal.bytes), "^[");
}

#[test]
fn pasted_commands_count_one_by_one() {
    let (mut terminal, _home) = open(SUM);
    terminal.press("\x1b[200~aller 5\rvoir i + 100\x1b[201~\r");
    assert_shows(&terminal.wait_for("i + 100 = 102"), &["pas 5"]);
}

#[test]
fn the_prompt_hints_completes_and_remembers() {
    let (mut terminal, _home) = open(SUM);
    terminal.press("all");
    terminal.wait_for("> aller N   (aller au pas N)");
    terminal.line("\t5");
    assert_shows(
        &terminal.line("voir som\t"),
        &["pas 5", "\nsomme_totale = 3"],
    );
    terminal.line("fin");
    assert_shows(&terminal.line(&UP.repeat(2)), &["\nsomme_totale = 1275"]);
    assert_shows(&terminal.line(&format!("voir 12{LEFT}+")), &["1+2 = 3"]);
}

#[test]
fn ctrl_c_stops_a_long_run_and_keeps_its_place() {
    let (mut terminal, _home) = open(ENDLESS);
    terminal.press("fin\r");
    terminal.wait_for("calcul en cours");
    assert_shows(&terminal.key(CTRL_C), &["Interrompu au pas"]);
    assert_shows(&terminal.line("voir n > 1000"), &["n > 1000 = vrai"]);
    assert_shows(&terminal.key(CTRL_C), &["Pour s'en aller"]);
}

#[test]
fn auto_plays_until_a_key_or_the_end() {
    let (mut terminal, _home) = open(ENDLESS);
    terminal.press("auto 20\r");
    terminal.wait_for("n = 2");
    terminal.press("x");
    terminal.wait_for("Entrée avancer");

    let (mut terminal, _home) = open(SUM);
    terminal.press("auto 500\r");
    terminal.wait_for("← revenir · début");
    assert_shows(&terminal.line("voir i"), &["\ni = 50"]);
}

#[test]
fn the_terminal_is_left_as_it_was_found() {
    for keys in [CTRL_D, "quitter\r"] {
        let (mut terminal, _home) = open(SUM);
        assert!(terminal.screen().alternate_screen());
        assert_eq!(terminal.close(keys), 0);
        assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
        assert_shows(&terminal.modes(), &["ECHO |", "ICANON"]);
    }
}

#[test]
fn a_resized_window_is_drawn_again_with_what_was_typed() {
    let (mut terminal, _home) = open(&"x ← 1\n".repeat(60));
    terminal.press("voir 6 *");
    terminal.wait_for("> voir 6 *");
    terminal.resize(120, 50);
    terminal.wait_for(" 40   x ← 1");
    assert_shows(&terminal.line(" 7"), &["6 * 7 = 42"]);
}

#[test]
fn no_colour_is_honoured() {
    let home = folder(&[("a.algo", SUM)]);
    let is_coloured = |environment| {
        let mut terminal = Terminal::with(home.path(), &["a.algo"], environment, (80, 24));
        terminal.line("suiv");
        let text = String::from_utf8_lossy(&terminal.bytes).into_owned();
        text.split("\x1b[").skip(1).any(|code| {
            code.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';')
                .starts_with('m')
        })
    };
    assert!(is_coloured(&[]));
    assert!(!is_coloured(&[("NO_COLOR", "1")]));
}

#[test]
fn an_entry_is_typed_at_the_prompt() {
    let (mut terminal, _home) = open("écrire \"Ton âge ?\"\nlire âge\nécrire âge + 1\n");
    assert_shows(&terminal.line("fin"), &["Ton âge ?", "lit âge"]);
    assert_shows(&terminal.key(ENTER), &["Taper une valeur"]);
    terminal.line("16");
    terminal.line("début");
    assert_shows(&terminal.line("fin"), &["│ 17"]);
}

#[test]
fn anything_fits_any_size() {
    let mut program = format!(
        "texte_{} ← \"{}\x1b[2J\"\n",
        "long".repeat(30),
        "漢字 ".repeat(200)
    );
    program += "M ← matrice(40, 40, 123456)\nT ← tableau(5000, 7)\n";
    program.extend((0..80).map(|index| format!("v{index} ← {index}\n")));
    program += "procédure p(n)\n  écrire T\n  si n > 0 alors p(n - 1) sinon écrire 1 / n\nfin procédure\np(30)\n";
    let home = folder(&[("a.algo", &program)]);
    for size in [(80, 24), (20, 8), (41, 13), (200, 60)] {
        let mut terminal = Terminal::with(home.path(), &["a.algo"], &[], size);
        for line in [
            "",
            "",
            "",
            "vue",
            "aller 90",
            "voir T",
            "fin",
            "erreur",
            "code",
            "",
            "variables",
            "sortie",
            "aide",
            "pourquoi n",
            "historique T",
            "zz",
        ] {
            terminal.line(line);
        }
    }
}

#[test]
fn the_progress_line_spares_output_that_has_no_line_end_yet() {
    let program = "print('Patience :', end='')\nwhile True:\n    pass\n";
    let home = folder(&[("long.py", program)]);
    let arguments = ["run", "long.py", "--max-pas", "100000000000"];
    let mut terminal = Terminal::start(home.path(), &arguments, &[], (80, 24));
    assert_shows(
        &terminal.wait_for("calcul en cours"),
        &["Patience : calcul en cours"],
    );
    terminal.close(CTRL_C);
    assert_shows(&terminal.text(), &["Patience :"]);
    assert_hides(&terminal.text(), "pour arrêter)");
}
