use super::*;

fn parsed(line: &str) -> (Verb, String) {
    let command = Command::parse(line, Scope::Cell).unwrap();
    (command.verb, command.argument)
}

fn refusal(line: &str) -> String {
    Command::parse(line, Scope::Cell).unwrap_err()
}

#[test]
fn reads_both_languages_with_or_without_accents() {
    for line in [
        "arrêt 3 si n >= 3",
        "ARRET  3 si n >= 3",
        " break 3 si n >= 3 ",
    ] {
        assert_eq!(parsed(line), (Verb::Break, "3 si n >= 3".into()));
    }
    for line in ["et si x ← 3", "Et  Si x ← 3", "whatif x ← 3"] {
        assert_eq!(parsed(line), (Verb::WhatIf, "x ← 3".into()));
    }
    assert_eq!(parsed("de\u{301}but").0, Verb::Start);
    assert_eq!(parsed("").0, Verb::Next);
}

#[test]
fn no_name_means_two_commands() {
    for entry in COMMANDS {
        for name in [entry.french, entry.english] {
            assert_eq!(named(name).unwrap().0.verb, entry.verb, "{name}");
        }
    }
}

#[test]
fn the_manual_has_a_row_for_each_command() {
    let manual = include_str!("../../../docs/invite.md");
    for Usage {
        french, english, ..
    } in COMMANDS
    {
        let is_its_row = |row: &str| {
            row.starts_with(&format!("| `{french}")) && row.contains(&format!("`{english}`"))
        };
        assert!(manual.lines().any(is_its_row), "{french}");
    }
}

#[test]
fn takes_the_start_of_a_name_only_when_it_is_clear() {
    assert_eq!(parsed("cont").0, Verb::Continue);
    assert_eq!(
        refusal("sort"),
        "« sort » : voulais-tu dire « sortir » ou « sortie » ?"
    );
    assert_eq!(Command::exact("cont"), None);
}

#[test]
fn says_what_was_probably_meant() {
    assert!(refusal("contnuer").ends_with("Voulais-tu dire « continuer » ?"));
    assert!(refusal("x <- 3").ends_with("« et si x <- 3 »."));
    assert!(refusal("T[2]").contains("« voir T[2] »"));
    assert!(refusal("aller").contains("« aller N »"));
    assert_eq!(refusal("fin 3"), "« fin » se tape sans rien après.");
}

#[test]
fn numbers_may_be_grouped_or_huge_but_not_negative() {
    let number = |line| Command::exact(line).unwrap().number();
    assert_eq!(number("aller 10 000"), Ok(Some(10_000)));
    assert_eq!(number("aller 99999999999999999999999"), Ok(Some(u64::MAX)));
    assert_eq!(number("suivant"), Ok(None));
    assert!(number("retour -1").is_err());
}

#[test]
fn hints_at_the_rest_of_a_command() {
    assert_eq!(
        hint("all", Scope::Stepper).unwrap(),
        "er N   (aller au pas N)"
    );
    assert_eq!(
        hint("aller ", Scope::Stepper).unwrap(),
        "N   (aller au pas N)"
    );
    assert_eq!(hint("aller 3", Scope::Stepper), None);
}
