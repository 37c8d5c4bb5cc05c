//! A lesson's cells as one program, which CPython runs with nothing beside it.

use std::collections::BTreeMap;

use ruff_python_ast::AnyNodeRef;

use super::program::is_definition;
use crate::engine::{Files, Part, TranslatedLine, Translation};
use crate::python::library::str_repr;
use crate::python::syntax::{self, Tree};
use crate::source::{Diagnostic, Span};

const OPEN: &str = "}
_open = open

def open(file, mode='r', *reste, **options):
    if file in _fichiers and mode in ('r', 'rt'):
        return _io.StringIO(_fichiers[file])
    _fichiers.pop(file, None)
    return _open(file, mode, *reste, **options)";

pub fn program(
    parts: &[Part],
    files: &dyn Files,
    is_beside: &dyn Fn(&str) -> bool,
) -> Result<Translation, Vec<Diagnostic>> {
    let trees = parts.iter().map(|part| Tree::parse(&part.source));
    let trees: Vec<_> = trees
        .collect::<Result<_, _>>()
        .map_err(|fault| vec![fault])?;
    let mut lines: Vec<_> = carried(&trees, files, is_beside)
        .into_iter()
        .map(own)
        .collect();
    for (part, tree) in parts.iter().zip(&trees) {
        let (before, after) = surroundings(part);
        lines.extend((!lines.is_empty()).then(TranslatedLine::default));
        lines.extend(
            part.heading
                .iter()
                .map(|heading| own(format!("# {}", heading.replace(['\n', '\r'], " ")))),
        );
        lines.extend(before.into_iter().map(own));
        let source = &part.source;
        let definitions = tree
            .body
            .iter()
            .filter(|statement| is_definition(statement))
            .map(syntax::span);
        let numbers: Vec<usize> = match part.routines_only {
            true => definitions
                .flat_map(|span| {
                    source.line_of(span)..=source.line_of(Span {
                        start: span.end - 1,
                        ..span
                    })
                })
                .collect(),
            false => (1..=source.line_count()).collect(),
        };
        lines.extend(numbers.into_iter().map(|line| TranslatedLine {
            origin: Some((source.clone(), line)),
            ..own(source.slice(source.line_span(line)).to_owned())
        }));
        lines.extend(after.into_iter().map(own));
    }
    Ok(Translation { lines })
}

fn own(text: String) -> TranslatedLine {
    TranslatedLine {
        text,
        ..TranslatedLine::default()
    }
}

/// The lines that hold the files which the program names, and make `open` find them.
fn carried(trees: &[Tree], files: &dyn Files, is_beside: &dyn Fn(&str) -> bool) -> Vec<String> {
    let (mut opens, mut texts) = (false, Vec::new());
    for tree in trees {
        tree.walk(|node| match node {
            AnyNodeRef::ExprName(name) => opens |= name.id == "open",
            AnyNodeRef::ExprStringLiteral(text) => texts.push(text.value.to_string()),
            _ => {}
        });
    }
    let names = texts.iter().filter(|name| opens && !is_beside(name));
    let found: BTreeMap<_, _> = names
        .filter_map(|name| Some((name, files.read(name).ok()?)))
        .collect();
    if found.is_empty() {
        return Vec::new();
    }
    let start = [
        "# Les fichiers de la leçon",
        "import io as _io",
        "_fichiers = {",
    ];
    let entries = found.iter().map(|(name, text)| {
        format!(
            "    {}: {},",
            str_repr(name),
            str_repr(&text.replace("\r\n", "\n"))
        )
    });
    start
        .into_iter()
        .map(String::from)
        .chain(entries)
        .chain(OPEN.lines().map(String::from))
        .collect()
}

/// The lines before and after a part that give it its entries, or hide what it prints.
fn surroundings(part: &Part) -> (Vec<String>, Vec<String>) {
    let (mut before, mut after) = (Vec::new(), Vec::new());
    if let Some(inputs) = part.inputs.as_ref().filter(|inputs| !inputs.is_empty()) {
        let entries: Vec<_> = inputs.iter().map(|entry| str_repr(entry)).collect();
        before.push(format!("_entrees = [{}]", entries.join(", ")));
        before.push(
            "input = lambda question=\"\": print(question, end=\"\") or _entrees.pop(0)".to_owned(),
        );
        after.push("del input".to_owned());
    }
    if part.is_silent {
        before.push("print = lambda *valeurs, **options: None".to_owned());
        after.push("del print".to_owned());
    }
    (before, after)
}
