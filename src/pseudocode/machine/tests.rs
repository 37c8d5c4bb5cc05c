//! The meaning of values and calls. Expected outputs are worked out from the language's rules.

use super::operations::random::Random;
use crate::engine::Cause;
use crate::timeline::testing::{finished, start};
use crate::timeline::{Halt, Wait};

/// Statements are separated by ` | `, and so are the lines printed.
fn assert_prints(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let run = finished(&text.replace(" | ", "\n"));
        assert_eq!(
            run.output().trim_end().replace('\n', " | "),
            *expected,
            "{text}"
        );
    }
}

fn assert_fails(cases: &[(&str, &str)]) {
    for (text, piece) in cases {
        let mut run = start(&text.replace(" | ", "\n"));
        assert_eq!(run.finish().wait(), Halt::Failed, "{text}");
        let message = run.error().unwrap().to_string();
        assert!(message.contains(piece), "{text}\n{message}");
    }
}

#[test]
fn numbers() {
    assert_prints(&[
        (
            "écrire 7 div -2, 7 mod -2, 7.5 div 2, -7.5 mod 2",
            "-4 -1 3 0.5",
        ),
        (
            "x ← -9223372036854775807 - 1 | écrire x div -1, -x, abs(x)",
            "9223372036854775808 9223372036854775808 9223372036854775808",
        ),
        (
            "écrire 10 ^ 400 / 10 ^ 398, 10 ^ 400 / (3 * 10 ^ 399), 2 ^ -2, (-1) ^ (10 ^ 30)",
            "100 3.33333333333 0.25 1",
        ),
        (
            "écrire 9007199254740993 > 9007199254740992.0, 10 ^ 400 + infini, 1 / infini",
            "vrai infini 0",
        ),
        (
            "écrire arrondi(-2.5), arrondi(2.675, 2), arrondi(1250, -2), 1 / 10000000",
            "-3 2.68 1300 0.0000001",
        ),
        ("écrire longueur(texte(10 ^ 99999))", "100000"),
        (
            "pour x de 0 à 0.3 pas 0.1 | mécrire x, \";\" | fin pour",
            "0;0.1;0.2;0.3;",
        ),
        ("pour i de 1 à 5 / 2 | fin pour | écrire i", "2"),
        (
            "pour i de 9223372036854775806 à 9223372036854775807 | écrire i mod 10 | fin pour",
            "6 | 7",
        ),
    ]);
    assert_fails(&[
        ("écrire 10 ^ 100000", "100 000 chiffres"),
        ("écrire infini - infini", "pas de résultat"),
        ("écrire racine(-1)", "positif"),
        ("écrire 1 < \"2\"", "impossible de comparer"),
        ("si 1 alors écrire 2", "vrai ou faux"),
        ("b ← \"Faux\" | écrire b = faux", "b : booléen"),
        ("p ← 0 | pour i de 1 à 3 pas p | fin pour", "vaut 0"),
    ]);
}

#[test]
fn arrays() {
    assert_prints(&[
        (
            "M ← matrice(2, 2, 0) | M[1, 2] ← 5 | N ← M | N[2][1] ← 7 | écrire M, N",
            "[[0, 5], [0, 0]] [[0, 5], [7, 0]]",
        ),
        (
            "T[\"b\"] ← 1 | T[500] ← 2 | T[-3] ← 3 | T[2] ← 4 | T[10 ^ 30] ← 5 | écrire T",
            "[3, 4, 2, 5, 1]",
        ),
        (
            "T[1] ← 1 | écrire T[2] + \"a\", non T[3], T[4, 5] * 2, longueur(T[6]), longueur(T)",
            "a vrai 0 0 1",
        ),
        (
            "ajouter(voisins[3], 7) | ajouter(voisins[3], 8) | écrire voisins[3], est_vide(voisins[4])",
            "[7, 8] vrai",
        ),
        (
            "F[1] ← 5 | F[2] ← 6 | enfiler(F, 7) | écrire defiler(F), F[1], depiler(F), F",
            "5 6 7 [6]",
        ),
        (
            "F ← [] | pour i de 1 à 100 | enfiler(F, i) | fin pour | pour i de 1 à 98 | x ← defiler(F) | fin pour | écrire F[1], F",
            "99 [99, 100]",
        ),
        (
            "L ← [1, 2] | pour chaque x dans L | ajouter(L, x) | fin pour | écrire L, L + [9] = [1, 2, 1, 2, 9]",
            "[1, 2, 1, 2] vrai",
        ),
        (
            "T ← [2, 3, 1] | i ← 1 | échanger(i, T[i]) | écrire i, T",
            "2 [1, 3, 1]",
        ),
        (
            "m ← \"abc\" | n ← m | n[2] ← \"é\" | n ← n + n | écrire m, n, \"é\" dans n",
            "abc aécaéc vrai",
        ),
    ]);
    assert_fails(&[
        ("T ← [4, 5, 6] | i ← 4 | écrire T[i]", "ici, i vaut 4"),
        ("T ← [4, 5, 6] | T[3 / 2] ← 1", "div"),
        ("F ← [] | x ← defiler(F)", "la file F est vide"),
        ("ajouter(L, 1)", "L ← []"),
    ]);
}

/// Past 4,096 cells they are kept apart, which must not show.
#[test]
fn long_arrays_of_booleans() {
    let open = "pour i de 3 à 10000 pas 2 | T[i] ← i mod 3 = 0 | fin pour | ";
    assert_prints(&[
        (
            &format!("{open}écrire longueur(T), T[9999], T[9997], T[4] + 1, vrai dans T"),
            "4999 vrai faux 1 vrai",
        ),
        (
            &format!("{open}T[1] ← vrai | T[4] ← vrai | écrire longueur(T), defiler(T), T[2]"),
            "5001 vrai vrai",
        ),
        (
            &format!(
                "{open}U ← T | U[5] ← 7 | U[10 ^ 9] ← vrai | écrire T[5], U[5], U[9], longueur(U)"
            ),
            "faux 7 vrai 5000",
        ),
        (
            &format!(
                "{open}T[10 ^ 9] ← vrai | ajouter(T, faux) | écrire T[10 ^ 9 + 1] = faux, T[3]"
            ),
            "vrai vrai",
        ),
        (
            "T ← tableau(5000, faux) | T[2] ← vrai | échanger(T[1], T[2]) | écrire T[1..3], T = T[1..5000]",
            "[vrai, faux, faux] vrai",
        ),
        (
            "T ← [vrai] * 5000 | ajouter(T, 1) | écrire depiler(T), depiler(T), longueur(T + T)",
            "1 vrai 9998",
        ),
        (
            "M ← matrice(2, 5000, vrai) | M[2, 7] ← faux | n ← 0 | pour chaque b dans M[2] + M[1] | si b alors n ← n + 1 | fin pour | écrire n",
            "9999",
        ),
    ]);
    assert_fails(&[
        (
            "T ← tableau(5000, faux) | T[5001] ← vrai",
            "aux indices 1 à 5000",
        ),
        (
            "T : tableau[1..9000] de booléens | pour i de 1 à 9000 pas 2 | T[i] ← vrai | fin pour | écrire T[2]",
            "T[2] n'a pas de valeur",
        ),
        (
            "T : tableau de 9000 booléens | pour i de 0 à 9000 | T[i] ← vrai | fin pour",
            "pas 0 à 9000",
        ),
    ]);
}

#[test]
fn declared_types() {
    assert_prints(&[
        (
            "T : tableau[3..9] d'entiers | T[5] ← 1 | T[4] ← 7 / 2 | écrire T, longueur(T)",
            "[3, 1] 7",
        ),
        (
            "T : tableau de 2 entiers | T[0] ← 1 | T[1] ← 2 | écrire T, longueur(T)",
            "[1, 2] 2",
        ),
        (
            "T : tableau[0..2] d'entiers | T ← [7, 8, 9] | écrire T[2]",
            "9",
        ),
        (
            "n : entier | T : tableau[1..n] d'entiers | n ← 2 | T[n] ← 4 | écrire T",
            "[4]",
        ),
        (
            "Tableau T(1) en Entier | T(1) ← 3 | Redim T(4) | T(4) ← 5 | écrire T, longueur(T)",
            "[3, 5] 5",
        ),
        (
            "Structure P | x : entier | FinStructure | L : tableau[1..2] de P | L[1].x ← 1 | L[2] ← L[1] | L[2].x ← 2 | écrire L",
            "[{x: 1}, {x: 2}]",
        ),
    ]);
    assert_fails(&[
        (
            "T : tableau de 2 entiers | T[0] ← 1 | T[2] ← 2",
            "pas 0 à 2",
        ),
        (
            "T : tableau[1..3] d'entiers | écrire T[2]",
            "la case T[2] n'a pas de valeur",
        ),
        ("n : entier | n ← 2.5", "doit être un entier"),
        (
            "T : tableau d'entiers | T ← [1, \"a\"]",
            "un entier par case",
        ),
    ]);
}

#[test]
fn calls() {
    let bump = "fonction f() | globales x | x ← x + 1 | renvoyer 0 | fin fonction | x ← 1 | ";
    let first = "fonction g(a, b) | renvoyer a | fin fonction | ";
    assert_prints(&[
        (&format!("{bump}écrire x + f(), x"), "1 2"),
        (&format!("{first}{bump}écrire g(x, f())"), "1"),
        (
            "procédure p(L) | L[1] ← 9 | L ← [0] | L[1] ← 8 | fin procédure | M ← [[1], [2]] | p(M[2]) | écrire M",
            "[[1], [9]]",
        ),
        (
            "procédure p(L) | L[1] ← 9 | fin procédure | p(T) | écrire T",
            "[9]",
        ),
        (
            "procédure p(var t, n) | si n > 0 alors | u ← n | p(u, n - 1) | t ← t + u | fin si | fin procédure | t ← 0 | p(t, 3) | écrire t",
            "6",
        ),
        (
            "procédure p(var s) | s ← s + \"b\" + s | fin procédure | t ← \"aa\" | p(t) | écrire t",
            "aabaa",
        ),
        (
            "fonction f(n) | si n = 0 alors renvoyer 0 | renvoyer 1 + f(n - 1) | fin fonction | écrire f(9999)",
            "9999",
        ),
    ]);
    assert_fails(&[
        (
            "fonction f(n) | renvoyer f(n + 1) | fin fonction | écrire f(0)",
            "dans f(9999), appelée à essai.algo:2",
        ),
        (
            "procédure p() | n ← n + 1 | fin procédure | n ← 0 | p()",
            "globales n",
        ),
        (
            "fonction f(n) | si n > 0 alors renvoyer 1 | fin fonction | écrire f(0)",
            "sans renvoyer",
        ),
        ("écrire longeur([1])", "longueur"),
    ]);
}

#[test]
fn several_values_come_on_one_line_or_on_several() {
    for lines in [&["3 4,5"][..], &["3", "4,5"], &["3; 4.5"], &["3, 4,5"]] {
        let mut run = start("lire a, b\nécrire a + b");
        lines.iter().for_each(|line| run.supply(line.to_string()));
        assert_eq!(
            (run.finish().wait(), run.output()),
            (Halt::Ended, "7.5\n"),
            "{lines:?}"
        );
    }
}

#[test]
fn deep_arrays_are_compared_printed_and_freed_without_recursion() {
    let text = "A ← []\nB ← []\nrépéter 100000 fois\n A ← [A]\n B ← [B]\nfin répéter\nécrire A = B, longueur(texte(A))";
    assert_eq!(finished(text).output(), "vrai 200002\n");
}

#[test]
fn memory_is_refused_before_it_is_taken() {
    for text in [
        "T ← tableau(10 ^ 12, 0)",
        "M ← matrice(100000, 100000, 0)",
        "t ← \"ab\" * 10 ^ 10",
    ] {
        let mut run = start(text);
        run.finish().wait();
        assert_eq!(run.failure().unwrap().cause, Cause::Limit, "{text}");
    }
}

/// The values come from a separate implementation of PCG64 and of its seeding, in Python.
#[test]
fn the_random_stream_never_changes() {
    let mut random = Random::new(7);
    assert_eq!(
        [(); 5].map(|()| random.between(1, 1000)),
        [216, 334, 221, 962, 779]
    );
    assert_eq!(random.real(), 0.5918660750243737);
}

#[test]
fn an_unknown_routine_is_placed_however_many_there_are() {
    let text = "si faux alors f(1) | ".repeat(30) + "x ← g(1)";
    assert_fails(&[(&text, "la fonction g n'existe pas"), (&text, ":31:5")]);
}
