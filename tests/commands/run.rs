use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::desk::Desk;

const SUM: &str = "ouvrir \"G.TXT\" comme f\ns ← 0\ntant que non fin de fichier(f)\n  lire a, b sur f\n  s ← s + a * b\nfin tant que\nécrire s\n";

const LESSON: &str = "\
titre: Saisies
cellules:
  - texte: Bonjour
  - code: |
      lire a
      écrire a
    entrees: [1]
  - algo: |
      lire b
      écrire a + b
  - jeu: |
      lire c
      écrire a + b + c
    entrees: [100]
";

#[test]
fn output_is_kept_before_an_error_and_cannot_drive_the_terminal() {
    let desk = Desk::with(&[("a.algo", "écrire caractere(27), \"[2J\"\nécrire 1 / 0\n")]);
    assert_eq!(
        desk.run("run a.algo").says(1, &["a.algo:2:"]).out,
        "\u{fffd}[2J\n"
    );
}

#[test]
fn lire_takes_standard_input_in_any_encoding_unless_a_file_is_given() {
    let desk = Desk::with(&[
        ("a.algo", "lire m\nlire x\nécrire m, x * 2"),
        ("e", "hiver\r\n4"),
        ("court", "un"),
    ]);
    let utf16: Vec<u8> = "\u{feff}été\r\n1,5\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in ["été\n1.5".as_bytes(), b"\xe9t\xe9\r\n1,5\r\n", &utf16] {
        assert_eq!(desk.feed("run a.algo", input).ok(), "été 3\n");
    }
    assert_eq!(
        desk.feed("run a.algo --inputs e", "x\n1\n").ok(),
        "hiver 8\n"
    );
    desk.feed("run a.algo --inputs court", "1\n")
        .says(1, &["a.algo:2:"]);
}

#[test]
fn a_drawn_seed_is_shown_only_when_it_was_used() {
    let desk = Desk::with(&[("a.algo", "écrire alea()"), ("b.algo", "écrire 1")]);
    let first = desk.run("run a.algo").says(0, &["Graine"]);
    let seed = first
        .err
        .split(' ')
        .find(|word| word.parse::<u64>().is_ok())
        .unwrap();
    let again = desk.run(&format!("run a.algo --graine {seed}"));
    assert_eq!((again.out, again.err), (first.out, String::new()));
    assert_eq!(desk.run("run b.algo").err, "");
}

#[test]
fn a_closed_pipe_ends_an_endless_printer_quietly() {
    let desk = Desk::with(&[("a.algo", "tant que vrai\n  écrire \"encore\"\nfin tant que")]);
    let mut child = desk
        .command("run a.algo")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    let output = child.wait_with_output().unwrap();
    assert_eq!(first.unwrap().unwrap(), "encore");
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn data_files_are_read_beside_the_algorithm_or_replaced() {
    let desk = Desk::with(&[
        ("tp/s.algo", SUM),
        ("tp/g.txt", "1 2\n3 4\n"),
        ("mien.csv", "prix;nombre\n1,5;2\n10;3\n"),
    ]);
    assert_eq!(desk.run("run tp/s.algo").ok(), "14\n");
    for flag in ["mien.csv", "g.txt=mien.csv"] {
        let outcome = desk.run(&format!("run tp/s.algo --file {flag}"));
        assert_eq!(outcome.says(0, &["en-tête"]).out, "33\n");
    }
    desk.run("run tp/s.algo --file autre=mien.csv")
        .says(0, &["n'a pas servi"]);
}

#[test]
fn a_fault_in_data_names_the_file_on_the_disk() {
    let lesson =
        "titre: T\nfichiers:\n  G.TXT: paires.txt\ncellules:\n  - code: {fichier: s.algo}\n";
    let desk = Desk::with(&[
        ("s.algo", SUM),
        ("l.yaml", lesson),
        ("paires.txt", "1 2\n3\n"),
        ("mien.txt", "1 2\n3 4\n5\n"),
    ]);
    desk.run("run l.yaml").says(1, &["paires.txt:2:1"]);
    for target in ["l.yaml", "s.algo"] {
        desk.run(&format!("run {target} --file mien.txt"))
            .says(1, &["mien.txt:3:1"]);
    }
}

#[test]
fn a_lesson_runs_whole_or_one_cell() {
    let desk = Desk::with(&[
        ("l.yaml", LESSON),
        ("l.yaml.txt", LESSON),
        ("e", "5\n6\n7\n"),
    ]);
    assert_eq!(desk.feed("run l.yaml", "10\n").ok(), "1\n11\n111\n");
    assert_eq!(desk.feed("run l.yaml.txt --cell 3", "20\n").ok(), "21\n");
    assert_eq!(desk.feed("run l.yaml --cell 4", "20\n300\n").ok(), "321\n");
    assert_eq!(desk.run("run l.yaml --inputs e").ok(), "5\n11\n18\n");
    assert_eq!(desk.run("run l.yaml --inputs e --cell 3").ok(), "6\n");
    desk.run("run l.yaml --cell 1").says(2, &["2, 3, 4"]);
    desk.run("run l.yaml --cell 5")
        .says(2, &["pas de cellule 5"]);
}

#[test]
fn export_takes_its_inputs_as_run_does() {
    let desk = Desk::with(&[
        ("l.yaml", LESSON),
        ("a.algo", "lire x\nécrire x + 1"),
        ("e", "5000\n678\n1\n"),
    ]);
    let pages = [
        ("l.yaml", r#"["43210"]"#),
        ("l.yaml --cell 3", r#"["43210"]"#),
        ("a.algo", r#"["43210"]"#),
        (
            "l.yaml --inputs e",
            r#"{"1":["5000"],"2":["678"],"3":["1"]}"#,
        ),
    ];
    for (target, carried) in pages {
        desk.feed(&format!("export {target} -o p.html"), "43210\n")
            .ok();
        assert!(desk.read("p.html").contains(carried), "{target}");
    }
    // The page asks for what it is not given.
    desk.run("export a.algo -o p.html").ok();
    desk.feed("export l.yaml -o l.yaml", "1\n")
        .says(2, &["source"]);
}

#[test]
fn export_writes_the_whole_page_without_a_target() {
    let desk = Desk::with(&[("a.algo", "écrire \"</script>\"")]);
    desk.run("export -o p.html").ok();
    let page = desk.read("p.html");
    assert!(page == include_str!("../../web/pasapas.html"));
    desk.run("export --cell 2 -o q.html")
        .says(2, &["--cellule"]);
    desk.run("export a.algo -o a.pdf")
        .says(0, &["a.pdf", ".html"]);
    let scripts = |page: &str| page.matches("</script").count();
    assert_eq!(scripts(&desk.read("a.pdf")), scripts(&page));
}

#[test]
fn limits_are_refused_by_name() {
    let desk = Desk::with(&[("a.algo", "i ← 0\ntant que vrai\n  i ← i + 1\nfin tant que")]);
    desk.write("gros.algo", "\n".repeat((8 << 20) + 1));
    desk.run("run a.algo --max-pas 500")
        .says(1, &["500", "a.algo:2:"]);
    desk.run("run gros.algo").says(2, &["8 Mio"]);
}

#[test]
fn an_index_error_in_a_lesson_advises_its_key() {
    let lesson = |first, code: &str| {
        format!(
            "titre: T\npremier_indice: {first}\ncellules:\n  - code: |\n      T ← [5, 6]\n      {code}\n"
        )
    };
    for (first, code, advice) in [
        (0, "écrire T[2]", "la clé « premier_indice: 1 »"),
        (1, "écrire T[0]", "la clé « premier_indice: 0 »"),
        (1, "écrire T[3]", "la clé « premier_indice: 0 »"),
        (
            1,
            "écrire sous_chaine(\"ab\", 0, 1)",
            "la clé « premier_indice: 0 »",
        ),
        (
            1,
            "premier indice : 0\n      écrire T[7]",
            "« premier indice : 1 »",
        ),
    ] {
        let desk = Desk::with(&[("l.yaml", &lesson(first, code))]);
        desk.run("executer l.yaml").says(1, &[advice]);
    }
    let desk = Desk::with(&[("a.algo", "T ← [5, 6]\nécrire T[3]\n")]);
    desk.run("executer a.algo")
        .says(1, &["la ligne « premier indice : 0 »"]);
}

#[test]
fn a_file_of_routines_says_that_nothing_calls_them() {
    let routines = "fonction aire(l, h)\n  renvoyer l * h\nfin fonction\n";
    let desk = Desk::with(&[
        ("seule.algo", routines),
        (
            "salut.algo",
            "procédure saluer()\n  écrire 1\nfin procédure\n",
        ),
        ("appel.algo", &format!("{routines}x ← aire(2, 3)\n")),
    ]);
    let alone = desk
        .run("executer seule.algo")
        .says(0, &["rien n'appelle", "écrire aire(l, h)"]);
    assert_eq!(alone.out, "");
    desk.run("executer salut.algo")
        .says(0, &["par exemple : saluer()"]);
    assert_eq!(desk.run("executer appel.algo").err, "");
}
