//! Every fix that is offered makes its message go.

use super::*;

/// The messages that reading and compiling give, and those that the first run would.
fn messages(text: &str) -> Vec<Diagnostic> {
    match compile(&Rc::new(source(text)), &Context::new(None)) {
        Ok(program) => [program.warnings(), &program.doubts(&Context::new(None))].concat(),
        Err(errors) => errors,
    }
}

/// Applies each fix of a text in turn; gives their number.
fn check(text: &str) -> usize {
    let before = messages(text);
    let fixed = before
        .iter()
        .filter_map(|message| Some((message, message.fix.as_ref()?)));
    let count = |messages: &[Diagnostic], like: &Diagnostic| {
        messages
            .iter()
            .filter(|one| one.title == like.title)
            .count()
    };
    let checked = fixed.inspect(|(message, fix)| {
        let mended = fix.apply(text).unwrap();
        let after = messages(&mended);
        // A line shows its first `//` alone, so the next one may take the place of that warning.
        let place = |it: &Diagnostic| it.excerpts.first().map(|at| (at.line, at.column));
        let uncovers_another =
            fix.label.contains("« // »") && after.iter().all(|one| place(one) != place(message));
        assert!(
            count(&after, message) < count(&before, message) || uncovers_another,
            "{text}\n{message}"
        );
        let is_refused = |messages: &[Diagnostic]| messages.iter().any(Diagnostic::is_error);
        assert!(
            is_refused(&before) || !is_refused(&after),
            "{text}\n{message}"
        );
    });
    checked.count()
}

#[test]
fn the_fixes_of_the_test_programs_work() {
    let programs = programs(&["errors", "warnings"]);
    let offered: usize = programs.iter().map(|(_, text, _)| check(text)).sum();
    assert!(offered > 40, "{offered}");
}

#[test]
fn a_closer_that_is_taken_out_is_offered_back() {
    let mut offered = 0;
    for (_, text, _) in programs(&["meaning", "spellings"]) {
        let lines: Vec<_> = text.lines().collect();
        for at in (0..lines.len()).filter(|at| lines[*at].trim().to_lowercase().starts_with("fin"))
        {
            offered += check(&[&lines[..at], &lines[at + 1..]].concat().join("\n"));
        }
    }
    assert!(offered > 80, "{offered}");
}

#[test]
fn a_fix_gives_what_was_meant() {
    for (text, meant) in [
        (
            "x ← 4\nsi x => 3 alors écrire x",
            "x ← 4\nsi x >= 3 alors écrire x",
        ),
        ("x == 4", "x ← 4"),
        (
            "x ← 4\nsi x ← 4 alors écrire x",
            "x ← 4\nsi x = 4 alors écrire x",
        ),
        ("ecirre 4", "écrire 4"),
        ("x prand la valeur 4", "x prend la valeur 4"),
        ("écrire(\"oui)", "écrire(\"oui\")"),
        ("écrire (1 + 2", "écrire (1 + 2)"),
        ("x ← 1 + 2)", "x ← 1 + 2"),
        ("x ← 4 /* quatre\nécrire x", "x ← 4 /* quatre */\nécrire x"),
        ("n ← 9\nécrire n//2", "n ← 9\nécrire n div 2"),
        ("a ← 1\nb ← 2\nécrire a # b", "a ← 1\nb ← 2\nécrire a ≠ b"),
        ("écrire 3 * 1,2", "écrire 3 * 1.2"),
        ("écrire COMPTER([1])", "écrire longueur([1])"),
        ("total ← 1\nécrire totl", "total ← 1\nécrire total"),
        (
            "pour i de 5 à 1 faire écrire i",
            "pour i de 5 à 1 pas -1 faire écrire i",
        ),
        (
            "T ← [1]\nécrire T[0]",
            "premier indice : 0\nT ← [1]\nécrire T[0]",
        ),
        (
            "f(a, b) = a - b\nécrire f(b = 1, a = 5)",
            "f(a, b) = a - b\nécrire f(5, 1)",
        ),
        (
            "si vrai alors\n  écrire 1\nsi non\n  écrire 2\nfin si",
            "si vrai alors\n  écrire 1\nsinon\n  écrire 2\nfin si",
        ),
        (
            "fonction f(n)\n  si n > 0 alors\n    renvoyer 1 // un\n  renvoyer 0\nfin\nécrire f(0)",
            "fonction f(n)\n  si n > 0 alors\n    renvoyer 1 // un\n  fin si\n  renvoyer 0\nfin\nécrire f(0)",
        ),
    ] {
        let fix = messages(text)
            .into_iter()
            .find_map(|message| message.fix.clone());
        assert_eq!(fix.and_then(|fix| fix.apply(text)).as_deref(), Some(meant));
        assert_eq!(messages(meant), [], "{meant}");
    }
}
