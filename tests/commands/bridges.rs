//! AlgoBox's files, and the `python` command. `.ci/compare_python.py` runs the translations.

use std::fs;
use std::path::Path;

use crate::desk::Desk;

/// Each program of a folder prints its `.out`, and has a translation.
fn check_folder(folder: &str, least: usize) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(folder);
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let programs: Vec<_> = paths
        .filter(|path| {
            path.extension()
                .is_some_and(|end| end == "algo" || end == "alg")
        })
        .collect();
    assert!(programs.len() >= least);
    for program in programs {
        let beside = |end| fs::read_to_string(program.with_extension(end)).unwrap_or_default();
        let name = program.file_name().unwrap().to_str().unwrap();
        let desk = Desk::with(&[(name, &fs::read_to_string(&program).unwrap())]);
        assert_eq!(
            desk.feed(&format!("run {name}"), beside("in")).ok(),
            beside("out"),
            "{name}"
        );
        assert!(
            desk.run(&format!("python {name}")).ok().contains("print("),
            "{name}"
        );
    }
}

#[test]
fn algobox_files_run() {
    check_folder("algobox", 12);
}

#[test]
fn a_trace_from_before_the_rounding_opens_and_names_it() {
    let old = include_str!("../formats/trace-1-algobox.jsonl");
    let edited = old.replace("0.30000000000000004", "0.4");
    let desk = Desk::with(&[("old.jsonl", old), ("edited.jsonl", &edited)]);
    desk.run("replay old.jsonl --check")
        .says(1, &["au pas 2", "12 chiffres, comme AlgoBox"]);
    desk.feed("replay old.jsonl", "fin\n")
        .says(0, &["12 chiffres, comme AlgoBox"]);
    let other = desk
        .run("replay edited.jsonl --check")
        .says(1, &["au pas 2"]);
    assert!(!other.err.contains("AlgoBox"));
}

#[test]
fn the_pseudocode_prints_what_its_translation_is_held_to() {
    check_folder("python", 20);
}

#[test]
fn a_translation_depends_neither_on_pythons_version_nor_on_its_encoding() {
    let translated = |text| Desk::with(&[("a.algo", text)]).run("python a.algo").ok();
    assert!(translated("écrire somme([0.1, 0.2])").contains("somme([0.1, 0.2])"));
    assert!(translated("écrire somme([1, 2])").contains("sum([1, 2])"));
    assert!(translated("écrire \"a → b\"").contains("reconfigure(encoding=\"utf-8\")"));
    assert!(!translated("// a → b\nécrire \"œuf à 2 €\"").contains("reconfigure"));
}

#[test]
fn xml_without_any_flag_never_ends_a_line() {
    let xml = "<Algo><item code='101#'><item code='4#a#0'/><item code='4#b#0'/></item></Algo>";
    assert_eq!(
        Desk::with(&[("a.alg", xml)])
            .run("run a.alg")
            .ok()
            .trim_end(),
        "ab"
    );
}

#[test]
fn algobox_functions_explain_their_faults() {
    for (call, cause) in [
        ("ALGOBOX_SOMME(L,1,9000000000000)", "le terme de rang 3"),
        ("ALGOBOX_QUARTILE1(L,1,2)", "quatre termes"),
        ("ALGOBOX_MOYENNE(L,2,1)", "un terme"),
        ("ALGOBOX_FACTORIELLE(-1)", "positif"),
        ("ALGOBOX_FACTORIELLE(9000000000000)", "100 000 chiffres"),
        (
            "ALGOBOX_INVERSE_LOI_NORMALE_CR(1)",
            "strictement entre 0 et 1",
        ),
        ("\"ab\".charCodeAt(2)", "position 2"),
        ("parseInt(\"x\")", "commence par un entier"),
    ] {
        let text = format!(
            "VARIABLES\nL EST_DU_TYPE LISTE\nDEBUT_ALGORITHME\nL[1] PREND_LA_VALEUR 1:2\nAFFICHER {call}\n"
        );
        Desk::with(&[("a.algo", &text)])
            .run("run a.algo")
            .says(1, &["a.algo:5:", cause]);
    }
}

#[test]
fn a_refusal_names_its_line_and_writes_nothing() {
    let desk = Desk::with(&[("a.algo", "x ← 1\np.a.b ← x\n")]);
    desk.run("python a.algo -o a.py")
        .says(1, &["a.algo:2:1", "ne se traduit pas"]);
    assert_eq!(desk.names(), ["a.algo"]);
}

#[test]
fn only_a_file_that_python_cannot_read_is_carried() {
    let program = "ouvrir \"n.txt\" comme f\nlire a, b sur f\nécrire a\n";
    let translated = |data| {
        Desk::with(&[("a.algo", program), ("n.txt", data)])
            .run("python a.algo")
            .ok()
    };
    assert!(!translated("1 2\n3 4\n").contains("DONNEES"));
    let carried = translated("de,vers\n1,2\n3,4\n5,6\n");
    assert!(
        carried.contains("\"n.txt\": [\n        \"1\\t2\",\n"),
        "{carried}"
    );
}

#[test]
fn a_lesson_is_translated_whole_or_up_to_a_cell() {
    let lesson = "titre: T\ncellules:\n  - code: |\n      x ← 1\n      écrire x\n  - texte: Puis\n  - titre: Fin\n    algo: écrire x + 1\n";
    let desk = Desk::with(&[("l.yaml", lesson)]);
    let whole = "# Cellule 1\nx = 1\nprint(x)\n\n\n# Cellule 3 : Fin\nprint(x + 1)\n";
    assert_eq!(desk.run("python l.yaml").ok(), whole);
    let last = desk.run("python l.yaml --cell 3").ok();
    assert!(
        last.ends_with("sys.stdout = sys.__stdout__\nprint(x + 1)\n"),
        "{last}"
    );
}

#[test]
fn a_python_lesson_carries_the_files_that_it_opens() {
    let lesson = "titre: T\nlangage: python\ncellules:\n  - code: |\n      print(open('n.txt').readlines(), 'autre')\n";
    let desk = Desk::with(&[("l.yaml", lesson), ("n.txt", "l'un\r\n\\ é\n")]);
    let program = desk.run("python l.yaml").ok();
    let elsewhere = Desk::with(&[("p.py", &program)]);
    assert_eq!(
        elsewhere.run("run p.py").ok(),
        "[\"l'un\\n\", '\\\\ é\\n'] autre\n"
    );
}
