//! The data files that a translation carries with it.
//!
//! The helper `Fichier` reads only plain files. So a file that needs more (a title, commas,
//! quotes) is carried already cut, and so is a lesson's, which may exist nowhere on disk.

use std::collections::BTreeSet;

use super::Part;
use crate::engine::Files;
use crate::pseudocode::syntax::tree::{ExprKind, Literal, StatementKind};
use crate::pseudocode::syntax::{each_expr, each_statement};
use crate::source::{DataFile, Diagnostic, Source, Span};

/// Only so many texts of a program are tried as file names.
const MOST_NAMES: usize = 200;

pub type Carried = Vec<(String, Vec<String>)>;

pub fn carried(
    parts: &[Part],
    files: &dyn Files,
    is_beside: &dyn Fn(&str) -> bool,
) -> Result<Carried, Diagnostic> {
    let Some(uses) = Uses::of(parts) else {
        return Ok(Vec::new());
    };
    let mut carried = Vec::new();
    for name in uses.names.iter().take(MOST_NAMES) {
        let Ok(text) = files.read(name) else { continue };
        let file = DataFile::new(&files.label(name), &text);
        let lines: Vec<String> = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect();
        if !is_plain(&file, &lines, &uses.counts) {
            carried.push((name.clone(), uses.cut(&file, name)?));
        } else if !is_beside(name) || !text.is_ascii() {
            carried.push((name.clone(), lines));
        }
    }
    Ok(carried)
}

struct Uses<'a> {
    first_opening: (&'a Source, Span),
    /// What might be the name of a file.
    names: Vec<String>,
    /// How many values each `lire … sur` takes.
    counts: BTreeSet<usize>,
}

impl<'a> Uses<'a> {
    fn of(parts: &'a [Part]) -> Option<Self> {
        let (mut first_opening, mut counts) = (None, BTreeSet::new());
        let (mut sure, mut possible, mut printed) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for part in parts {
            let routines = part
                .program
                .tree()
                .routines
                .iter()
                .map(|routine| routine.body.as_slice());
            for block in routines.chain([part.main()]) {
                each_statement(block, &mut |statement| match &statement.kind {
                    StatementKind::Open { path, file } => {
                        first_opening.get_or_insert((&**part.program.source(), statement.span));
                        match path.as_ref().map(|path| &path.kind) {
                            Some(ExprKind::Literal(Literal::Text(name))) => {
                                sure.extend([name.to_string()])
                            }
                            Some(_) => {}
                            None => sure.extend([file.written.to_string()]),
                        }
                    }
                    StatementKind::Read {
                        targets,
                        file: Some(_),
                    } => counts.extend([targets.len()]),
                    StatementKind::Write { values, .. } => {
                        printed.extend(values.iter().map(|value| value.span.start))
                    }
                    _ => {}
                });
                each_expr(block, &mut |expr| {
                    if let ExprKind::Literal(Literal::Text(text)) = &expr.kind
                        && !printed.contains(&expr.span.start)
                    {
                        possible.insert(text.to_string());
                    }
                });
                printed.clear();
            }
        }
        let names = sure
            .iter()
            .chain(possible.difference(&sure))
            .cloned()
            .collect();
        Some(Self {
            first_opening: first_opening?,
            names,
            counts,
        })
    }

    /// The rows as the pseudocode reads them, with tabs between their values.
    fn cut(&self, file: &DataFile, name: &str) -> Result<Vec<String>, Diagnostic> {
        if self.counts.contains(&1) && self.counts.len() > 1 {
            let (source, span) = self.first_opening;
            let title =
                format!("le fichier « {name} » est trop irrégulier pour être lu de même en Python");
            return Err(source
                .error(span, title)
                .hint("n'y laisser que des valeurs séparées par des espaces ou par « ; »"));
        }
        let (mut rows, mut position) = (Vec::new(), 0);
        while let Some(row) = self
            .counts
            .iter()
            .rev()
            .find_map(|count| file.row(position, *count).ok())
        {
            rows.push(row.words.join("\t"));
            position = row.next;
        }
        // The pseudocode fails on that row; Python must not stop quietly before it.
        rows.extend((!file.at_end(position)).then(String::new));
        Ok(rows)
    }
}

/// Whether `Fichier` finds the same values as the pseudocode, however the lines are read.
fn is_plain(file: &DataFile, lines: &[String], counts: &BTreeSet<usize>) -> bool {
    let agrees = |position: usize, line: &str, count: usize| {
        let words: Vec<&str> = match ['\t', ';'].into_iter().find(|sign| line.contains(*sign)) {
            _ if count == 1 => vec![line],
            Some(sign) => line.split(sign).map(str::trim).take(count).collect(),
            None => line.split_whitespace().take(count).collect(),
        };
        match file.row(position, count) {
            // A title that the program may also read on purpose, as a whole line.
            Ok(row) if row.next > position + 1 && counts.contains(&1) => words.len() < count,
            Ok(row) => row.next == position + 1 && row.words == words,
            Err(_) => true,
        }
    };
    let mut numbered = lines.iter().enumerate();
    file.at_end(lines.len())
        && lines
            .len()
            .checked_sub(1)
            .is_none_or(|last| !file.at_end(last))
        && numbered
            .all(|(position, line)| counts.iter().all(|count| agrees(position, line, *count)))
}
