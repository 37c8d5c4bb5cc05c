//! How the translation reads. That it prints the same is checked under CPython, by `.ci/compare_python.py`.

use super::*;
use crate::fuzz;

use crate::timeline::testing::{host, piece};

fn translated(text: &str) -> Result<Translation, Vec<Diagnostic>> {
    translate(
        &[engine::Part::new(piece(text))],
        None,
        &*host().files,
        &|_| true,
    )
}

/// Lines are separated by ` | `; blank lines and the helpers are left out.
fn assert_reads(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let lines = translated(&text.replace(" | ", "\n")).unwrap().lines;
        let own = lines
            .iter()
            .filter(|line| !line.is_helper && !line.text.is_empty());
        let own: Vec<&str> = own.map(|line| line.text.trim_start()).collect();
        assert_eq!(own.join(" | "), *expected, "{text}");
    }
}

#[test]
fn a_plain_algorithm_needs_no_helper() {
    let text = "\
// Le plus grand élément

// Compare deux à deux.
fonction plus_grand(T)
  m ← T[1]
  pour i de 2 à longueur(T)  // le premier est déjà vu
    si T[i] > m alors
      m ← T[i]
    fin si
  fin pour

  renvoyer m
fin fonction

écrire \"maximum : \", plus_grand([4, 9, 2])
";
    let expected = "\
# Le plus grand élément


# Compare deux à deux.
def plus_grand(T):
    m = T[0]
    for i in range(2, len(T) + 1):  # le premier est déjà vu
        if T[i - 1] > m:
            m = T[i - 1]

    return m


print(f\"maximum : {plus_grand([4, 9, 2])}\")
";
    let translation = translated(text).unwrap();
    assert_eq!(translation.to_string(), expected);
    let origins = translation
        .lines
        .iter()
        .filter_map(|line| Some(line.origin.as_ref()?.1));
    assert_eq!(origins.collect::<Vec<_>>(), [1, 3, 4, 5, 6, 7, 8, 12, 15]);
}

#[test]
fn loops_and_choices_are_pythons_own() {
    assert_reads(&[
        (
            "n ← 3 | pour i de 0 à n - 1 | fin pour",
            "n = 3 | for i in range(n): | pass",
        ),
        (
            "pour i de 9 à 1 pas -2 | fin pour",
            "for i in range(9, 0, -2): | pass",
        ),
        (
            "pour x de 0 à 1 pas 0.5 | fin pour",
            "for x in intervalle(0, 1, 0.5): | pass",
        ),
        (
            "x ← 1 | selon x | cas 1, 2 : | x ← 0 | cas 3..5 : | x ← 1 | autre : | x ← 2 | fin selon",
            "x = 1 | if x in (1, 2): | x = 0 | elif 3 <= x <= 5: | x = 1 | else: | x = 2",
        ),
    ]);
}

#[test]
fn arrays_get_the_simplest_container() {
    assert_reads(&[
        ("A ← [1] | B ← A", "A = [1] | B = A"),
        (
            "A ← [1] | B ← A | B[1] ← 2",
            "A = [1] | B = A.copy() | B[0] = 2",
        ),
        (
            "M ← matrice(2, 3, 0) | M[1, 2] ← 1",
            "M = [[0] * 3 for _ in range(2)] | M[0][1] = 1",
        ),
        ("C[5] ← C[5] + 1", "C = defaultdict(int) | C[5] = C[5] + 1"),
        ("ajouter(V[1], 2)", "V = defaultdict(list) | V[1].append(2)"),
        (
            "C[5] ← 1 | écrire longueur(C)",
            "C = Tableau() | C[5] = 1 | print(len(C))",
        ),
        (
            "T : tableau[1..3] d'entiers | T[3] ← 1",
            "T = [None] * 3 | T[2] = 1",
        ),
    ]);
}

#[test]
fn a_reference_is_returned_unless_that_could_be_told() {
    let procedure = "procédure p(var a) | a ← a + 1 | fin procédure | x ← 1 | p(x)";
    let sharing = "procédure p(var a) | a ← a + 1 | écrire x | fin procédure | x ← 1 | p(x)";
    assert_reads(&[
        (
            procedure,
            "def p(a): | a = a + 1 | return a | x = 1 | x = p(x)",
        ),
        (
            sharing,
            "def p(a): | a.valeur = a.valeur + 1 | print(x) | x = 1 | p(Reference(globals(), \"x\"))",
        ),
    ]);
}

#[test]
fn names_change_only_when_python_has_them() {
    assert_reads(&[
        (
            "élève ← 1 | ELEVE ← 2 | lambda ← 3 | eval ← 4",
            "élève = 1 | élève = 2 | lambda_ = 3 | eval_ = 4",
        ),
        ("diviser ← 1", "diviser = 1"),
        (
            "diviser ← 1 | x ← diviser / 2",
            "diviser_ = 1 | x = diviser(diviser_, 2)",
        ),
    ]);
}

#[test]
fn text_stays_text() {
    assert_reads(&[
        (
            "écrire \"{exit()}\\\"\", 1",
            "print(f\"{{exit()}}\\\"{1}\")",
        ),
        (
            "// coding: utf-7 | x ← \"\u{202e}\"",
            "# coding : utf-7 | x = \"\\u202e\"",
        ),
        ("/* a\nexit() */ | x ← 1", "# a | # exit() | x = 1"),
    ]);
    assert_eq!(code::comment("a\rexit()\0"), "# a\u{fffd}exit()\u{fffd}");
}

#[test]
fn what_python_cannot_do_is_refused_by_line() {
    let loops = "répéter 2 fois\n".repeat(21) + "x ← 1\n" + &"fin répéter\n".repeat(21);
    for (text, line, cause) in [
        (loops.as_str(), 21, "20 boucles"),
        ("x ← 1\nexec(x)", 2, "n'existe pas"),
        ("écrire [1, vrai] = [1, 1]", 1, "booléens et nombres"),
        (
            "procédure p(L)\nglobales T\nT ← [9]\nécrire L\nfin procédure\nT ← [1]\np(T)",
            7,
            "remplacé pendant l'appel",
        ),
    ] {
        let refusal = &translated(text).unwrap_err()[0];
        assert!(refusal.title.contains(cause), "{refusal}");
        assert_eq!(refusal.excerpts[0].line, line, "{refusal}");
    }
}

#[test]
fn a_helper_brings_only_what_it_uses() {
    let integers = translated("écrire 1 < 2").unwrap().to_string();
    assert!(
        integers.contains("\"vrai\"") && !integers.contains("mantisse"),
        "{integers}"
    );
    let reals = translated("écrire 0.5").unwrap().to_string();
    assert!(
        reals.contains("mantisse") && !reals.contains("si:"),
        "{reals}"
    );
}

#[test]
fn survives_mutations() {
    let samples = [
        include_str!("../../../tests/python/references-croisees.algo"),
        include_str!("../../../tests/python/lignes-jamais-ecrites.algo"),
        include_str!("../../../tests/python/structure.algo"),
        include_str!("../../../tests/python/redim.algo"),
        include_str!("../../../tests/algobox/export.algo"),
    ];
    let thread = std::thread::Builder::new().stack_size(64 << 20);
    let translate_all = move || {
        fuzz::mutations(&samples.map(str::as_bytes), |bytes| {
            if let Ok(translation) = translated(&String::from_utf8_lossy(bytes)) {
                assert!(
                    translation
                        .lines
                        .iter()
                        .all(|line| !line.text.contains(char::is_control))
                );
            }
        });
    };
    thread.spawn(translate_all).unwrap().join().unwrap();
}
