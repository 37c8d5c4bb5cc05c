//! What whole programs cannot show: spans, limits, lone expressions, colours and fuzzing.
//! The language itself is tested by the programs in `tests/language`.

mod fixes;
mod renaming;

use std::collections::HashSet;
use std::rc::Rc;

use include_dir::{Dir, include_dir};

use super::tree::{ExprKind, StatementKind};
use super::*;
use crate::engine::Class;
use crate::pseudocode::compile::{Context, compile};

static PROGRAMS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/tests/language");

fn source(text: &str) -> Source {
    Source::new("essai.algo", text)
}

/// The name, the text and the input of each program of some folders of `tests/language`.
fn programs(folders: &[&str]) -> Vec<(String, &'static str, &'static str)> {
    let files = folders
        .iter()
        .flat_map(|name| PROGRAMS.get_dir(name).unwrap().files());
    let programs = files.filter(|file| file.path().extension().is_some_and(|end| end == "algo"));
    let input = |file: &include_dir::File| {
        PROGRAMS
            .get_file(file.path().with_extension("in"))
            .map_or("", |input| input.contents_utf8().unwrap())
    };
    programs
        .filter_map(|file| {
            Some((
                file.path().display().to_string(),
                file.contents_utf8()?,
                input(file),
            ))
        })
        .collect()
}

fn errors(text: &str) -> Vec<String> {
    let parsed = parse(&source(text), &Known::default());
    let errors = parsed.diagnostics.iter().filter(|one| one.is_error());
    errors.map(|error| error.title.clone()).collect()
}

fn keys(names: &[&str]) -> HashSet<Key> {
    names.iter().map(|name| Key::new(name)).collect()
}

fn on_large_stack(test: impl FnOnce() + Send + 'static) {
    let thread = std::thread::Builder::new().stack_size(64 << 20);
    thread.spawn(test).unwrap().join().unwrap();
}

#[test]
fn spans_point_into_the_text_as_pasted() {
    let source = source(
        "1. e\u{301}te\u{301}\u{a0}¬ (1 + 2) × 3.\n2. Si été > 0 Alors\n3.   Écrire « a » \n4. FinSi",
    );
    let tree = parse(&source, &Known::default()).tree;
    let mut written = Vec::new();
    each_statement(&tree.body, &mut |statement| {
        written.push(source.slice(statement.span))
    });
    assert_eq!(
        written,
        [
            "e\u{301}te\u{301}\u{a0}¬ (1 + 2) × 3",
            "Si été > 0 Alors",
            "Écrire « a »"
        ]
    );
    written.clear();
    each_expr(&tree.body[..1], &mut |expr| {
        written.push(source.slice(expr.span))
    });
    assert_eq!(written[1..], ["(1 + 2) × 3", "(1 + 2)", "1", "2", "3"]);
}

#[test]
fn earlier_cells_tell_what_a_name_is() {
    let known = Known {
        variables: keys(&["T", "pi"]),
        routines: keys(&["max", "afficher"]),
        ..Known::default()
    };
    let kind = |text| parse_expression(&source(text), &known).unwrap().kind;
    assert!(matches!(kind("T(1)"), ExprKind::Index(..)));
    assert!(matches!(kind("pi"), ExprKind::Variable(_)));
    assert!(matches!(kind("max(1, 2)"), ExprKind::Call(..)));
    assert!(matches!(
        kind("min(1, 2)"),
        ExprKind::Builtin(Builtin::Min, ..)
    ));
    let body = parse(&source("afficher(T)"), &known).tree.body;
    assert!(matches!(body[0].kind, StatementKind::Call(_)));
}

#[test]
fn a_lone_expression_is_read_whole() {
    let read = |text| parse_expression(&source(text), &Known::default());
    assert!(matches!(read("{1, 2}").unwrap().kind, ExprKind::Array(_)));
    assert!(matches!(
        read("7 // 2\n").unwrap().kind,
        ExprKind::Binary(..)
    ));
    for text in ["", " ", "1 2", "1 +", "x ← 1", "(1", "1 /* 2", "1\n2"] {
        assert!(read(text).is_err(), "{text}");
    }
}

#[test]
fn colours_a_word_only_where_it_is_a_keyword() {
    let source = source("pour de de 1 à abs(fin) // fin\n  écrire \"si\"\nfin pour");
    let pieces: Vec<_> = highlight(&source)
        .into_iter()
        .map(|(span, class)| (source.slice(span), class))
        .collect();
    let expected = [
        ("pour", Class::Keyword),
        ("de", Class::Keyword),
        ("1", Class::Number),
        ("à", Class::Keyword),
        ("abs", Class::Builtin),
        ("// fin", Class::Comment),
        ("écrire", Class::Keyword),
        ("\"si\"", Class::Text),
        ("fin pour", Class::Keyword),
    ];
    assert_eq!(pieces, expected);
}

#[test]
fn house_names_are_built_ins() {
    assert!(Builtin::names().all(|name| Builtin::named(name).is_some()));
    assert_eq!(Builtin::named("E"), Some(Builtin::Floor));
    assert_eq!(Builtin::named("e"), None);
}

#[test]
fn nesting_stops_at_two_hundred() {
    on_large_stack(|| {
        let shapes = [
            ("x ← ", "(", "1", ")"),
            ("x ← ", "[", "1", "]"),
            ("x ← ", "f(", "1", ")"),
            ("x ← ", "- ", "1", ""),
            ("x ← ", "non ", "vrai", ""),
            ("x ← ", "2 ^ ", "1", ""),
            ("x : ", "tableau de ", "réels", ""),
            ("", "si vrai alors\n", "x ← 1\n", "fin si\n"),
            ("", "si vrai alors ", "x ← 1", ""),
        ];
        for (start, opening, middle, closing) in shapes {
            let nested = |depth| {
                format!(
                    "{start}{}{middle}{}",
                    opening.repeat(depth),
                    closing.repeat(depth)
                )
            };
            assert_eq!(errors(&nested(200)), [""; 0], "{opening}");
            for depth in [201, 20_000] {
                let errors = errors(&nested(depth));
                assert!(
                    errors.iter().any(|title| title.contains("200")),
                    "{opening}: {errors:?}"
                );
            }
        }
    });
}

#[test]
fn chains_stop_at_a_thousand() {
    on_large_stack(|| {
        for link in [" + 1", " et x", "[1]", ".a"] {
            assert_eq!(errors(&format!("x ← x{}", link.repeat(900))), [""; 0]);
            let errors = errors(&format!("x ← x{}", link.repeat(50_000)));
            assert!(errors[0].contains("1000"), "{link}: {errors:?}");
        }
    });
}

#[test]
fn long_texts_stop_at_a_stated_size() {
    assert_eq!(errors(&"x=1\n".repeat(200_000)), [""; 0]);
    let algobox = |body: String| format!("VARIABLES\nDEBUT_ALGORITHME\n{body}\nFIN_ALGORITHME");
    for (text, limit) in [
        ("x=1\n".repeat(200_001), "200 000"),
        ("1,".repeat(1_000_001), "2 millions"),
        (algobox("PAUSE\n".repeat(200_001)), "200 000"),
        (algobox("1,".repeat(1_000_001)), "2 millions"),
    ] {
        let errors = errors(&text);
        assert!(errors.len() == 1 && errors[0].contains(limit), "{errors:?}");
    }
}

#[test]
fn a_line_that_no_reading_takes_gets_words_and_a_place() {
    let text = "Variables\n  a}n : entier\n  sortie : booléen\n  suivant : entier\n  nombre : entier/n ← 8\n";
    let found = parse(&source(text), &Known::default()).diagnostics;
    let shown: Vec<_> = found.iter().map(ToString::to_string).collect();
    assert!(
        found.iter().all(|error| !error.title.is_empty()),
        "{shown:?}"
    );
    assert!(
        shown.iter().any(|error| error.contains("essai.algo:5:")),
        "{shown:?}"
    );
}

#[test]
fn reports_twenty_errors_at_most() {
    assert_eq!(errors(&"x ← )\n".repeat(100)).len(), 20);
}

#[test]
fn fuzzing_finds_no_panic() {
    on_large_stack(|| {
        let files = PROGRAMS.dirs().flat_map(Dir::files);
        let programs =
            files.filter(|file| file.path().extension().is_some_and(|end| end == "algo"));
        let samples: Vec<&[u8]> = programs.map(|file| file.contents()).collect();
        assert!(samples.len() > 50);
        crate::fuzz::mutations(&samples, |bytes| {
            let source = Rc::new(source(&String::from_utf8_lossy(bytes)));
            let pieces = highlight(&source);
            assert!(
                pieces
                    .windows(2)
                    .all(|pair| pair[0].0.end <= pair[1].0.start)
            );
            let middle = source.line(source.line_count() / 2 + 1);
            drop(parse_expression(
                &Source::new("essai", middle),
                &Known::default(),
            ));
            for error in compile(&source, &Context::new(None))
                .err()
                .unwrap_or_default()
            {
                assert!(
                    !error.title.is_empty() && !error.excerpts.is_empty(),
                    "{error}"
                );
            }
        });
    });
}
