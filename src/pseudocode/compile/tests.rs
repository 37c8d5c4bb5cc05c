use std::rc::Rc;

use super::{Context, FirstIndex, Program, compile};
use crate::source::Source;

fn program(text: &str) -> Rc<Program> {
    let source = Rc::new(Source::new("essai.algo", text.replace(" | ", "\n")));
    compile(&source, &Context::new(None)).unwrap()
}

#[test]
fn counts_from_zero_only_on_the_signs() {
    let zero = [
        "T ← [1] | x ← T[0]",
        "lire mot | i ← 0 | x ← mot[i]",
        "T ← [1] | d ← longueur(T) - 1",
        "fonction f(L) | pour i de 0 à 1 | x ← L[i] | fin pour | fin fonction | T ← [1, 2] | f(T)",
        "procédure p(L, g, d) | fin procédure | T ← [1] | p(T, 0, longueur(T) - 1)",
    ];
    let one = [
        "T[0] ← 1 | U ← T | x ← U[0]",
        "T ← [1] | i ← 0 | i ← i + 1 | x ← T[i]",
        "T ← [1, 2] | pour i de 0 à 1 | x ← T[i + 1] | fin pour",
        "T ← [1, 2] | pour i de 1 à longueur(T) - 1 | x ← T[i] | fin pour",
        "T : tableau[0..3] d'entiers | T[0] ← 1",
        "premier indice : 1 | T ← [1] | d ← longueur(T) - 1",
    ];
    for text in zero {
        assert_eq!(
            program(text).first_index(),
            FirstIndex::GuessedZero,
            "{text}"
        );
    }
    for text in one {
        assert_eq!(program(text).first_index(), FirstIndex::One, "{text}");
    }
}

#[test]
fn warns_of_a_local_that_was_meant_to_be_global() {
    let hints = |body: &str| {
        let program = program(&format!(
            "procédure p() | {body} | fin procédure | total ← 1 | p()"
        ));
        program
            .warnings()
            .iter()
            .flat_map(|warning| warning.hints.clone())
            .collect::<String>()
    };
    assert!(hints("total ← 0").contains("globales total"));
    assert_eq!(hints("total ← 0 | écrire total"), "");
    assert_eq!(hints("globales total | total ← 0"), "");
}

#[test]
fn warns_of_an_array_replaced_for_nobody() {
    let warnings = |header: &str, last: &str| {
        let text = format!(
            "procédure {header} | T ← [T[2], T[1]] | {last} | fin procédure | U ← [1, 2] | p(U)"
        );
        program(&text).warnings().len()
    };
    assert_eq!(warnings("p(T)", "écrire 1"), 1);
    assert_eq!(warnings("p(T)", "écrire T"), 0);
    assert_eq!(warnings("p(var T)", "écrire 1"), 0);
}

#[test]
fn doubts_every_name_that_nothing_defines() {
    let program = program(
        "procédure p(var r) | r ← limite | fin procédure | p(compteur) | écrire conpteur, g(1)",
    );
    let doubts = program.doubts(program.context());
    let marked: Vec<_> = doubts
        .iter()
        .map(|doubt| doubt.excerpts[0].marked.as_str())
        .collect();
    assert_eq!(marked, ["conpteur", "g", "limite"]);
    assert_eq!(doubts[0].hints, ["voulais-tu écrire compteur ?"]);
}

#[test]
fn reports_each_call_with_the_wrong_number_of_values() {
    let text = "fonction f(a)\n renvoyer a\nfin fonction\nx ← f(1, 2)\ntant que abs() > 0\n x ← 1\nfin tant que";
    let errors = compile(
        &Rc::new(Source::new("essai.algo", text)),
        &Context::new(None),
    )
    .unwrap_err();
    assert_eq!(
        errors
            .iter()
            .map(|error| error.excerpts[0].line)
            .collect::<Vec<_>>(),
        [4, 5]
    );
}
