use std::rc::Rc;

use super::{Cause, Verdict};
use crate::lesson::fixture::{assert_says, with_cells, workbook};
use crate::source::Source;
use crate::timeline::Wait;

/// The verdict on an answer to the last of the cells.
fn verdict(cells: &str, answer: &str) -> Verdict {
    let mut workbook = workbook(&with_cells(cells), 1);
    let last = workbook.lesson().cells.len() - 1;
    workbook
        .judge(last, &Rc::new(Source::new("eleve.algo", answer)))
        .wait()
        .unwrap()
}

#[track_caller]
fn right(cells: &str, answer: &str) {
    let verdict = verdict(cells, answer);
    assert!(verdict.passed(), "{verdict}");
}

#[track_caller]
fn wrong(cells: &str, answer: &str, pieces: &[&str]) {
    let verdict = verdict(cells, answer);
    assert!(!verdict.passed());
    assert_says(&verdict.to_string(), pieces);
}

fn function(header: &str, body: &str) -> String {
    format!("fonction {header}\n{body}\nfin fonction\n")
}

fn exercise(solution: &str, keys: &str) -> String {
    let indented = |text: &str, margin| {
        text.lines()
            .map(|it| format!("{:margin$}{it}\n", ""))
            .collect::<String>()
    };
    format!(
        "  - exercice: E\n    solution: |\n{}{}",
        indented(solution, 6),
        indented(keys, 4)
    )
}

fn greatest(keys: &str) -> String {
    exercise(&function("grand(L)", "renvoyer max(L)"), keys)
}

#[test]
fn the_first_trial_that_differs_is_shown_and_can_be_stepped() {
    let cells = greatest("essais:\n- grand([3, 1])\n- grand([2, 9])\n- grand([4, 7])");
    right(
        &cells,
        "Fonction GRAND(t : tableau)\nDébut\n  retourner max(t[1], t[2])\nFin",
    );
    let verdict = verdict(&cells, &function("grand(L)", "renvoyer L[1]"));
    let expected =
        "Essai manqué : grand([2, 9])\nLe résultat diffère.\n  obtenu  : 2\n  attendu : 9";
    assert_eq!(verdict.to_string(), expected);
    let Verdict::Failed(failure) = verdict else {
        panic!()
    };
    let mut run = failure.run.unwrap();
    assert_eq!(run.position(), 0);
    run.advance();
    assert_eq!(run.next_location().unwrap().source.name(), "eleve.algo");
}

#[test]
fn random_trials_name_their_values() {
    let cells = greatest("hasard:\n  preparer: L ← [0, alea(1, 9)]\n  essai: grand(L)");
    wrong(
        &cells,
        &function("grand(L)", "renvoyer min(L[2], 8)"),
        &["grand(L), avec L = [0, 9]"],
    );
    let own_tests = function("grand(T)", "renvoyer T[2]") + "L ← [5, 5]\nécrire grand(L)";
    right(&cells, &own_tests);
}

#[test]
fn what_a_call_leaves_and_prints_is_compared() {
    let swap =
        "procédure p(T, var n)\néchanger(T[1], T[2])\nn ← n + 1\nécrire \"fait\"\nfin procédure";
    let cells = exercise(swap, "essais:\n- preparer: k ← 1\n  essai: p([1, 2], k)");
    right(&cells, swap);
    wrong(
        &cells,
        &swap.replace("T[2]", "T[1]"),
        &["argument 1", "obtenu  : [1, 2]", "attendu : [2, 1]"],
    );
    wrong(
        &cells,
        &swap.replace("var n", "n"),
        &["de k", "obtenu  : 1", "attendu : 2"],
    );
    wrong(
        &cells,
        &swap.replace("fait", "fini"),
        &["affichage", "fini", "fait"],
    );
}

#[test]
fn a_trial_may_build_several_arrays() {
    let solution = function("f(A, n, B)", "renvoyer A[1] + n * B[1]");
    let cells = exercise(&solution, "essais:\n- f([1], 2, tableau(1, 3))");
    right(&cells, &function("f(A, n, B)", "renvoyer 7"));
    wrong(
        &cells,
        &function("f(A, n, B)", "B[1] ← 0\nrenvoyer 7"),
        &["argument 3", "[0]"],
    );
}

#[test]
fn a_program_is_tried_on_its_entries_and_its_prepared_arrays() {
    let cells = exercise(
        "lire n\nT[1] ← n\nécrire n + k",
        "essais:\n- preparer: |\n    T ← [0]\n    k ← 1\n  entrees: [4]",
    );
    right(&cells, "saisir x\nT[1] ← x\nk ← k + x\nafficher k");
    wrong(
        &cells,
        "lire n\nécrire n + k",
        &["le programme, avec T = [0], k = 1, l'entrée 4", "de T"],
    );
    wrong(&cells, "lire n\nlire m", &["eleve.algo:2"]);
}

#[test]
fn errors_and_endless_loops_are_verdicts() {
    let cells = greatest("essais: [grand([1])]");
    wrong(
        &cells,
        &function("grand(L)", "renvoyer L[2]"),
        &["grand([1])", "eleve.algo:2"],
    );
    wrong(
        &cells,
        &function("grand(L)", "renvoyer grand(L)"),
        &["10 000"],
    );
    wrong(&cells, "fonction grand(L\n", &["eleve.algo:1"]);
    wrong(
        &cells,
        &function("grand(L)", "renvoyer \"1\""),
        &["obtenu  : \"1\""],
    );
    let endless = verdict(
        &cells,
        &function("grand(L)", "tant que vrai\nx ← 1\nfin tant que"),
    );
    assert!(matches!(endless, Verdict::Failed(it) if matches!(it.cause, Cause::Endless(_))));
}

#[test]
fn the_solution_cannot_be_borrowed() {
    let shown = "  - code: |\n      fonction aide(n)\n        renvoyer n\n      fin fonction\n";
    let solution = function("aide(n)", "renvoyer n") + &function("somme(L)", "renvoyer aide(L[1])");
    let cells = format!("{shown}{}", exercise(&solution, "essais: [somme([1])]"));
    wrong(&cells, "", &["somme", "fonction somme(L)"]);
    wrong(
        &cells,
        &function("somme(L)", "renvoyer aide(1)"),
        &["aide n'existe pas"],
    );
}

#[test]
fn a_ban_holds_under_every_spelling() {
    let cells = exercise(
        &function("f(L)", "renvoyer 1"),
        "essais: [f([1])]\ninterdit: [longueur, partie_entiere, dans, échanger]",
    );
    for body in [
        "renvoyer LEN(L)",
        "renvoyer taille(L)",
        "renvoyer E(1.5)",
        "si 1 dans L alors renvoyer 1",
        "échanger L[1] et L[1]\nrenvoyer 1",
    ] {
        wrong(
            &cells,
            &function("f(L)", body),
            &["interdit", "eleve.algo:2"],
        );
    }
    right(
        &cells,
        &function(
            "f(L)",
            "longueur ← 0\npour chaque x dans L\nlongueur ← longueur + 1\nfin pour\nrenvoyer longueur",
        ),
    );
    let algobox = "VARIABLES\nx EST_DU_TYPE NOMBRE\nDEBUT_ALGORITHME\nx PREND_LA_VALEUR round(1.2)\nAFFICHER x\nFIN_ALGORITHME";
    right(
        &exercise("écrire 1", ""),
        &algobox.replace("round(1.2)", "1"),
    );
    wrong(
        &exercise("écrire 1", "interdit: arrondi"),
        algobox,
        &["interdit"],
    );
}

#[test]
fn a_condition_accepts_any_right_answer_and_cannot_be_redefined() {
    let judge =
        "  - code: |\n      fonction pair(n)\n        renvoyer n mod 2 = 0\n      fin fonction\n";
    let keys = "essais:\n- preparer: L ← [2, 3, 4]\n  essai: rang(L)\nverifie: pair(L[resultat])";
    let cells = format!(
        "{judge}{}",
        exercise(&function("rang(L)", "renvoyer 1"), keys)
    );
    right(&cells, &function("rang(L)", "renvoyer 3"));
    wrong(
        &cells,
        &function("rang(L)", "renvoyer 9"),
        &["obtenu  : 9", "exemple : 1"],
    );
    wrong(
        &cells,
        &(function("rang(L)", "renvoyer 2") + &function("pair(n)", "renvoyer vrai")),
        &["pair(L[resultat])"],
    );
}

#[test]
fn frequencies_tell_a_bias_from_another_method() {
    let cells = exercise(
        &function("de()", "renvoyer alea(1, 4)"),
        "hasard: {essai: de(), comparer: frequences, fois: 3000}",
    );
    right(
        &cells,
        &function("de()", "renvoyer 2 * alea(0, 1) + alea(1, 2)"),
    );
    wrong(
        &cells,
        &function("de()", "renvoyer alea(0, 3)"),
        &["Le résultat 0", "jamais"],
    );
    let Verdict::Failed(failure) = verdict(
        &cells,
        &function("de()", "renvoyer arrondi(alea() * 3 + 1)"),
    ) else {
        panic!()
    };
    let Cause::Frequencies(histograms) = failure.cause else {
        panic!()
    };
    assert_eq!(histograms.labels, ["1", "2", "3", "4"]);
    let near =
        |counts: &[u64], odds: [u64; 4]| counts.iter().zip(odds).all(|(a, b)| a.abs_diff(b) < 110);
    assert!(near(&histograms.got, [500, 1000, 1000, 500]) && near(&histograms.expected, [750; 4]));
}

#[test]
fn a_shuffle_in_place_is_counted_by_what_it_leaves() {
    let shuffle = |draw: &str| {
        format!(
            "procédure battre(T)\npour i de 1 à 2\néchanger(T[i], T[{draw}])\nfin pour\nfin procédure"
        )
    };
    let cells = exercise(
        &shuffle("alea(i, 3)"),
        "hasard: {essai: battre([1, 2, 3]), comparer: frequences, fois: 600}",
    );
    right(&cells, &shuffle("3 - alea(0, 3 - i)"));
    wrong(&cells, &shuffle("alea(i + 1, 3)"), &["[1, 2, 3]"]);
}

#[test]
fn a_condition_is_tested_on_the_data_as_it_was_given() {
    let keys = "essais:\n- preparer: L ← [1, 5]\n  essai: rang(L)\nverifie: L[resultat] = max(L)";
    let cells = exercise(&function("rang(L)", "renvoyer 2"), keys);
    wrong(
        &cells,
        &function("rang(L)", "L[1] ← 9\nrenvoyer 1"),
        &["ne vérifie pas"],
    );
    let cells = exercise(
        "écrire 3",
        "essais:\n- preparer: n ← 15\nverifie: n mod resultat = 0",
    );
    wrong(&cells, "n ← 4\nécrire 2", &["ne vérifie pas"]);
    right(&cells, "n ← n div 3\nécrire n\nn ← 1");
}

#[test]
fn a_drawn_argument_is_shown_by_its_value() {
    let keys = "hasard:\n  essai: f(alea(7, 7), 1, [alea(2, 2)])";
    let cells = exercise(&function("f(a, b, T)", "renvoyer a + T[1]"), keys);
    right(&cells, &function("f(a, b, T)", "renvoyer 9"));
    wrong(
        &cells,
        &function("f(a, b, T)", "renvoyer 0"),
        &["Essai manqué : f(7, 1, [2])\n"],
    );
}

#[test]
fn an_argument_drawn_by_the_answer_may_differ_from_the_solutions() {
    let code =
        |draw: &str| function("tirer()", draw) + &function("taille(T)", "renvoyer longueur(T)");
    let cells = exercise(
        &code("renvoyer [alea(1, 6)]"),
        "hasard:\n  essai: taille(tirer())",
    );
    right(&cells, &code("renvoyer [7 - alea(1, 6)]"));
}

#[test]
fn own_tests_may_wait_for_the_keyboard() {
    let cells = greatest("essais:\n- grand([3, 8])");
    let answer = |body| function("grand(L)", body) + "k ← 2\nlire x\nécrire grand([x, 1])";
    right(&cells, &answer("renvoyer L[k]"));
    wrong(&cells, &answer("renvoyer L[1]"), &["obtenu  : 3"]);
}

#[test]
fn a_one_letter_routine_in_the_other_case_is_named_as_the_cause() {
    let cells = exercise(&function("f(n)", "renvoyer n"), "essais:\n- f(1)");
    wrong(&cells, &function("F(n)", "renvoyer n"), &["F n'est pas f"]);
}

const MEX: &str = "m ← 0\ntant que m dans L\nm ← m + 1\nfin tant que\nrenvoyer m";

#[test]
fn an_argument_must_not_change_unless_the_lesson_says_so() {
    let mex = |keys| exercise(&function("mex(L)", MEX), keys);
    let greedy = function("mex(L)", &format!("ajouter(L, 9)\n{MEX}"));
    let plain = ["ne doit pas changer", "avant : [1, 0]", "après : [1, 0, 9]"];
    let named = "essais:\n- preparer: T ← [1, 0]\n  essai: mex(T)";
    let verified = format!("{named}\nverifie: resultat = longueur(T)");
    wrong(&mex(named), &greedy, &["Le contenu de T"]);
    for keys in ["essais:\n- mex([1, 0])", named, &verified] {
        wrong(&mex(keys), &greedy, &plain);
        let free = exercise(
            &function("mex(L)", MEX),
            &format!("{keys}\narguments: modifiables"),
        );
        right(&free, &greedy);
        let cheat = function("mex(L)", "ajouter(L, 2)\nrenvoyer 3");
        wrong(&free, &cheat, &["obtenu  : 3"]);
    }
}

#[test]
fn the_steps_are_bounded_against_the_solutions() {
    let sum = |keys: &str| exercise(&function("somme(n)", "renvoyer n * (n + 1) div 2"), keys);
    let slow = function(
        "somme(n)",
        "s ← 0\npour i de 1 à n\ns ← s + i\nfin pour\nrenvoyer s",
    );
    right(&sum("essais: [somme(1000)]"), &slow);
    right(&sum("essais: [somme(50)]\ncout_max: 2"), &slow);
    // The call, s ← 0, 1001 tests, 1000 sums and the return.
    let bounded = sum("essais: [somme(1000)]\ncout_max: 2");
    wrong(&bounded, &slow, &["trop lente", "004 pas", ": 2 pas"]);
    wrong(&bounded, &slow.replace("s ← 0", "s ← 1"), &["diffère"]);
    let own_tests = "pour i de 1 à 500\nécrire somme(i)\nfin pour";
    right(
        &bounded,
        &(function("somme(n)", "renvoyer (n * n + n) div 2") + own_tests),
    );
}
