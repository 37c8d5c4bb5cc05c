use std::rc::Rc;

use crate::lesson::fixture::{SAMPLE, assert_says, loaded, try_load, with_cells};
use crate::lesson::*;
use crate::view::{Form, Names};

fn script(cells: &str) -> Script {
    loaded(&with_cells(cells)).cells[0]
        .script()
        .unwrap()
        .clone()
}

fn exercise(keys: &str) -> Exercise {
    let text = with_cells(&format!("  - exercice: E\n    solution: x ← 1\n{keys}"));
    match &loaded(&text).cells[0].kind {
        CellKind::Exercise(exercise) => exercise.clone(),
        other => panic!("{other:?}"),
    }
}

fn texts(sources: &[Rc<crate::source::Source>]) -> Vec<&str> {
    sources.iter().map(|source| source.text()).collect()
}

fn faults(text: &str) -> String {
    let faults = try_load(text)
        .err()
        .unwrap_or_else(|| panic!("loads:\n{text}"));
    faults.iter().map(|fault| format!("{fault}\n")).collect()
}

#[track_caller]
fn refused(text: &str, pieces: &[&str]) {
    assert_says(&faults(text), pieces);
}

#[test]
fn a_sentence_is_taken_as_typed() {
    for title in [
        "Étape 1 : le tirage",
        "Étape 1: le tirage :",
        "Le tirage #1",
        "{m} est-il le plus grand ?",
        "[Rappel] les tris",
        "[1, 2]",
        "**Gras** et `code`",
        "\"mex\" veut dire : minimum exclu",
        "\"jamais refermé",
        "- 3 degrés",
        "> 10 ou @ ou % ou !",
        "0123",
        "1.10",
        "non",
        "null",
        "~",
    ] {
        let lesson = loaded(&format!("titre: {title}\ncellules:\n  - texte: {title}\n"));
        assert_eq!(lesson.title, title);
        assert!(matches!(&lesson.cells[0].kind, CellKind::Text(text) if text == title));
    }
}

#[test]
fn a_key_takes_any_case_accents_and_spacing() {
    for line in [
        "Titre : Le tri",
        "TITRE\u{a0}:\u{a0}Le tri\u{a0}",
        "titre:Le tri",
        "titre:\tLe tri",
        "titre: Le tri  # commentaire",
        "titre: 'Le tri' # commentaire",
        "\"titre\": \"Le tri\"",
        "titre:\n  Le\n  tri",
        "---\ntitre: >\n  Le\n  tri",
    ] {
        let lesson = loaded(&format!(
            "{line}\nPremier indice: 0\nDurée: 1 h\ncellules:\n- code: x ← 1\n"
        ));
        let read = (
            &*lesson.title,
            lesson.first_index,
            lesson.duration.as_deref(),
        );
        assert_eq!(read, ("Le tri", 0, Some("1 h")), "{line}");
    }
    assert_eq!(
        loaded("titre: 'L'algo d''Euclide'\ncellules:\n- texte: a").title,
        "L'algo d'Euclide"
    );
}

#[test]
fn code_keeps_its_lines_and_its_place() {
    for opening in ["|", ">", ">-", "", "# commentaire", "|  # commentaire"] {
        let cell = format!(
            "  - algo: {opening}\n\n      x ← 1\n   \t\n      \tsi x: # y\n    arrets: [2]"
        );
        let source = script(&cell).source;
        assert_eq!(
            source.text().trim_end(),
            "\nx ← 1\n\n\tsi x: # y",
            "{opening}"
        );
        assert_eq!(source.origin(), (4, 7), "{opening}");
    }
    let source = script("  - code: écrire \"a # b : c\" # d").source;
    assert_eq!(
        (source.text(), source.origin()),
        ("écrire \"a # b : c\"", (3, 11))
    );
    refused(
        &with_cells("  - code: x ← 1\n      y ← 2"),
        &[":3:", "code: |"],
    );
    refused(
        &with_cells("  - code: \"x ← 1\n      y ← 2\""),
        &[":3:", "code: |"],
    );
    refused(&with_cells("  - code: | x ← 1"), &[":3:", "à la ligne"]);
    refused(
        &with_cells("  - code: |\n    x ← 1"),
        &[":4:", "plus à droite"],
    );
    refused(
        &with_cells("  - code: |\n        x ← 1\n      y ← 1"),
        &[":5:", "plus à gauche"],
    );
}

#[test]
fn markdown_without_a_bar_keeps_its_headings_and_lists() {
    let lesson = loaded(&with_cells(
        "  - texte:\n      # Titre\n\n      - a : b\n      - c",
    ));
    assert!(
        matches!(&lesson.cells[0].kind, CellKind::Text(text) if text == "# Titre\n\n- a : b\n- c")
    );
}

#[test]
fn indentation_is_mended_or_refused() {
    let pasted = script("\u{a0}\u{a0}–\u{a0}code: |\n\u{a0}\u{a0}\u{a0}\u{a0}\u{a0}\u{a0}x ← 1");
    assert_eq!(pasted.source.text(), "x ← 1\n");
    refused(
        &with_cells("\t- code: x ← 1"),
        &[":3:1", "tabulation", "espaces"],
    );
    refused(
        &with_cells("  - code: |\n\t\tx ← 1"),
        &[":4:1", "tabulation"],
    );
    refused(
        &with_cells("  - question: Q ?\n      reponse: 1"),
        &[":4:", "trop à droite"],
    );
    refused(&with_cells("  - texte: a\n - texte: b"), &[":4:", "align"]);
    refused(
        &with_cells("  - texte: a\n    - texte: b"),
        &[":4:", "align"],
    );
}

#[test]
fn a_key_swallowed_by_a_block_is_pointed_out() {
    let lesson = loaded(&with_cells(
        "  - code:\n      variables: x\n      cache: entier\n      cache: oui",
    ));
    assert_eq!(lesson.warnings.len(), 1);
    assert_says(&lesson.warnings[0].to_string(), &[":6:7", "à gauche"]);
    refused(
        &with_cells("  - question: |\n      Combien ?\n      reponse: 1"),
        &[":5:7", "à gauche"],
    );
}

#[test]
fn a_lone_hash_in_a_sentence_is_refused() {
    refused(
        "titre: Le signe # en Python\ncellules:\n- texte: a",
        &[":1:17", "guillemets"],
    );
    assert_eq!(
        loaded("titre: a\ngraine: 7 # fixe\ncellules:\n- texte: a").seed,
        Seed::Fixed(7)
    );
}

#[test]
fn brackets_keep_calls_and_indices_whole() {
    let trials =
        exercise("    essais: [f(4, 6), g([1, 2], \"a, ]\"),\n      {preparer: a, essai: h(1,2)}]")
            .trials;
    let calls: Vec<_> = trials.into_iter().filter_map(|trial| trial.call).collect();
    assert_eq!(texts(&calls), ["f(4, 6)", "g([1, 2], \"a, ]\")", "h(1,2)"]);
    let views = script("  - algo: x ← 1\n    vues:\n    - pions: [A, M[i, 1]]\n      reperes: i, T[j]\n      scores: [[a, b]]").views;
    let Form::Pegs {
        rows,
        pointers,
        scores,
    } = &views[0].form
    else {
        panic!()
    };
    assert_eq!(
        [texts(rows), texts(pointers), texts(scores)].concat(),
        ["A", "M[i, 1]", "i", "T[j]", "[a, b]"]
    );
    let notes =
        script("  - algo: m ← T[1]\n    notes: [{ligne: m ← T[1], texte: Ici, m vaut : {m}}]")
            .notes;
    assert_eq!(notes[0].text.written(), "Ici, m vaut : {m}");
    refused(
        &with_cells("  - code: lire x\n    entrees: [1, 2"),
        &[":4:", "mal fermée"],
    );
}

#[test]
fn a_comma_that_may_be_decimal_is_refused() {
    let inputs = |list: &str| with_cells(&format!("  - code: lire x\n    entrees: {list}"));
    for list in ["[0,5, 1,5]", "[0,5]", "[0,5; 2]"] {
        refused(&inputs(list), &[":4:15", "0.5", "0, 5"]);
    }
    refused(
        &with_cells("  - code: x ← 1\n    attendu:\n      T: [0,5, 1,5]"),
        &[":5:", "0.5"],
    );
    refused(
        &with_cells("  - {code: lire x, entrees: [0,5, 1]}"),
        &[":3:", "0.5"],
    );
    for (list, meant) in [
        ("[1,2,3]", &["1", "2", "3"][..]),
        (
            "[0123, 1.10, non, \"0,5\"]",
            &["0123", "1.10", "non", "0,5"],
        ),
        ("\n    - 0,5\n    - a : b", &["0,5", "a : b"]),
        ("|\n      1 2\n      3", &["1 2", "3"]),
    ] {
        assert_eq!(
            loaded(&inputs(list)).cells[0]
                .script()
                .unwrap()
                .inputs
                .clone()
                .unwrap(),
            meant
        );
    }
}

#[test]
fn hints_and_choices_are_sentences() {
    let hints =
        exercise("    aides:\n      - Attention : 0, puis 1\n      - question: laquelle ?").hints;
    assert_eq!(hints, ["Attention : 0, puis 1", "question: laquelle ?"]);
}

#[test]
fn keys_are_checked_all_at_once() {
    let text = "titre: a\nTitre: b\ngrain: 1\ncellules:\n  - algo: x ← 1\n    questoins: []\n    cache: oui\n  - txte: a\n  - code: x\n    cache: bof\n";
    refused(
        text,
        &[
            ":2:1",
            "deux fois",
            "« graine »",
            ":6:5",
            "« questions »",
            ":7:5",
            "« texte »",
            ":10:12",
        ],
    );
    refused("titre: a\n", &["« cellules »"]);
    refused("", &["vide"]);
    refused(
        &with_cells("  - texte: a\n    code: x ← 1"),
        &[":4:", "tiret"],
    );
    refused(&with_cells("  - texte: a\n---\ntitre: b"), &["---"]);
    refused(
        &with_cells("  - code: x\n    attendu:\n      x: 1\n      x: 2"),
        &[":6:", "deux fois"],
    );
    refused(
        &with_cells("  - question: Q\n    choix: [a, b]\n    reponse: 2"),
        &[":5:", "choix"],
    );
}

#[test]
fn a_newer_format_is_refused_by_name_alone() {
    let message = faults("format: 2\nnouveaute: oui\n");
    assert!(
        message.contains("format 2") && !message.contains("nouveaute »"),
        "{message}"
    );
}

#[test]
fn a_line_is_named_by_its_number_or_its_text() {
    let code = "  - algo: |\n      m ← 1\n      m ← 12\n      Écrire m\n    arrets: ";
    let stops = script(&format!("{code}[m ← 1, m<-12, ecrire, 2]")).stops;
    assert_eq!(
        stops.iter().map(|line| line.number).collect::<Vec<_>>(),
        [1, 2, 3, 2]
    );
    refused(
        &with_cells(&format!("{code}[m ←]")),
        &[":7:", "lignes 1, 2"],
    );
    refused(&with_cells(&format!("{code}[4]")), &["de 1 à 3"]);
    refused(&with_cells(&format!("{code}[n ← 12]")), &["« m ← 12 »"]);
}

#[test]
fn pseudocode_may_come_from_a_file() {
    for value in [
        "{fichier: double.algo}",
        "{Fichier :double.algo}",
        "\n      fichier: double.algo",
    ] {
        let source = script(&format!("  - algo: {value}")).source;
        assert_eq!(
            (source.name(), source.line(1)),
            ("double.algo", "fonction double(n)")
        );
    }
    refused(
        &with_cells("  - algo: {fichier: absent.algo}"),
        &[":3:21", "absent.algo"],
    );
}

#[test]
fn aliases_repeat_values_within_a_limit() {
    let text = with_cells(
        "  - algo: x ← 1\n    vues: &v\n      - file: F\n        noms: lettres\n  - algo: y ← 1\n    vues: *v",
    );
    assert!(matches!(
        loaded(&text).cells[1].views()[0].form,
        Form::Queue {
            names: Names::Letters,
            ..
        }
    ));
    let mut bomb = String::from("a0: &a0 [x, x]\n");
    for level in 1..40 {
        bomb += &format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
    }
    refused(&bomb, &["alias", "1 Mio"]);
}

#[test]
fn nesting_is_limited() {
    let brackets = "[".repeat(5000) + &"]".repeat(5000);
    refused(&format!("titre: a\ncellules: {brackets}"), &["128"]);
    refused(&format!("titre: {brackets}"), &["128"]);
    refused(&format!("cellules:\n{}a", "- ".repeat(5000)), &["128"]);
}

#[test]
fn searching_for_closing_quotes_is_limited() {
    for item in ["'a b,", "\"\\"] {
        let cell = format!("  - algo: x ← 1\n    variables: [{}]", item.repeat(5000));
        refused(&with_cells(&cell), &[":4:", "restent ouverts"]);
    }
}

#[test]
fn a_markdown_fence_around_a_lesson_is_ignored() {
    let lesson = loaded("```yaml\ntitre: a\ncellules:\n- code: |\n    x ← 1\n```\n");
    let source = &lesson.cells[0].script().unwrap().source;
    assert_eq!((source.text(), source.origin()), ("x ← 1\n", (5, 5)));
}

#[test]
fn escape_sequences_never_get_through() {
    refused("titre: a\u{1b}[2J\n", &[":1:9", "U+001B"]);
    assert_eq!(
        loaded("titre: \"a\\e[2J\"\ncellules:\n- texte: a").title,
        "a\u{fffd}[2J"
    );
    refused("titre: \"C:\\dossier\"\n", &[":1:", "deux fois"]);
}

#[test]
fn json_is_yaml_too() {
    let lesson =
        loaded("{\"titre\":\"a\",\n\"cellules\": [\n{\"code\": \"x ← 1\", \"cache\": true}\n]}");
    assert!(lesson.cells[0].script().unwrap().hidden);
    let inputs = script("  - code: lire x\n    entrees: [\n      1,  # un\n      2,\n    ]").inputs;
    assert_eq!(inputs.unwrap(), ["1", "2"]);
}

#[test]
fn yaml_that_a_program_wrote_keeps_its_meaning() {
    for code in [
        "\"x ← 1\\ny\\\n      \\ ← 2\"",
        "'x ← 1\n\n      y ← 2'",
        "!!str |-\n      x ← 1\n      y ← 2",
    ] {
        assert_eq!(
            script(&format!("  - \"code\": {code}")).source.text(),
            "x ← 1\ny ← 2"
        );
    }
}

#[test]
fn no_text_makes_the_loader_panic_or_speak_english() {
    let flows =
        "titre: 'a'\ncellules: &c [{algo: {fichier: double.algo}, attendu: {x: [1, 2]}}]\nx: *c\n";
    let samples = [TEMPLATE, SAMPLE, flows].map(str::as_bytes);
    crate::fuzz::mutations(&samples, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        if let Err(faults) = try_load(&text) {
            assert!(faults.iter().any(|fault| fault.is_error()));
            for fault in faults {
                assert!(!fault.excerpts.is_empty(), "{fault}");
                assert!(!fault.title.contains("expected"), "{fault}");
            }
        }
    });
}

#[test]
fn a_key_between_two_levels_is_the_one_pointed_at() {
    let cell = |key: &str| {
        let rest = "\n    notes:\n      - ligne: 1\n        texte: a";
        with_cells(&format!("  - algo: |\n      x ← 1\n{key}{rest}"))
    };
    refused(
        &cell("   arrets: [1]"),
        &[":5:4", "sous « algo »", "1 espace "],
    );
    refused(&cell("  arrets: [1]"), &[":5:3", "2 espaces"]);
    refused(&cell("  algo: y ← 1"), &[":5:3", "tiret"]);
    refused(&cell("  -algo: y ← 1"), &[":5:3", "espace après ce tiret"]);
}
