//! Chooses a table's columns, and makes it from a run.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::givens::{Givens, givens};
use super::watch::{Row, Watch, cell, follow, too_detailed, too_large};
use super::{Cell, Column, Refusal, Role, Table, one_line};
use crate::engine::{Language, Literal};
use crate::source::{Diagnostic, Key, Source, grouped};
use crate::timeline::Run;

pub const MAX_STEPS: u64 = 1_000_000;
const MAX_COLUMNS: usize = 40;

pub struct Layout {
    pub title: String,
    /// Variables or expressions. When empty, every variable that the run writes.
    pub columns: Vec<Rc<Source>>,
    /// Narrows those down, to what a lesson shows.
    pub of_interest: Vec<Key>,
    pub line: Option<usize>,
}

/// `run` has been to its end, or to its error.
pub async fn collect(run: &mut Run, layout: Layout) -> Result<Table, Refusal> {
    let Layout {
        title,
        columns,
        of_interest,
        line,
    } = layout;
    if run.total().is_none_or(|total| total > MAX_STEPS) {
        let mut error = too_large(&format!("{} pas", grouped(MAX_STEPS)));
        error.excerpts = run.running_loop();
        return Err(Refusal::Run(error));
    }
    let source = run.program().source().clone();
    if let Some(line) = line {
        check_line(run, &source, line)?;
    }
    let are_chosen = !columns.is_empty();
    let mut columns = if are_chosen {
        columns
    } else {
        written_names(run).await?
    };
    let is_of_interest =
        |column: &Rc<Source>| of_interest.contains(&run.language().key(column.text()));
    if !are_chosen && columns.iter().any(is_of_interest) {
        columns.retain(is_of_interest);
    }
    if columns.len() > MAX_COLUMNS {
        return Err(Refusal::Run(too_detailed(&format!(
            "{MAX_COLUMNS} colonnes"
        ))));
    }
    let mut watch = Watch::new(columns);
    match line {
        Some(line) => watch.passes(run, &source, line).await?,
        None => watch.changes(run).await?,
    }
    if are_chosen && run.error().is_none() {
        check_columns(&watch, run).await?;
    }
    let mut table = into_table(watch, run.language(), title, line.is_some(), are_chosen);
    table.listing = source
        .text()
        .trim_end()
        .lines()
        .map(|line| one_line(&line.replace('\t', "    ")))
        .collect();
    table.givens = givens(run, line).await?;
    Ok(table)
}

fn check_line(run: &Run, source: &Source, line: usize) -> Result<(), Refusal> {
    let lines = run.program().step_lines(source);
    if lines.contains(&line) {
        return Ok(());
    }
    let error = Diagnostic::error(format!("il n'y a aucune instruction à la ligne {line}"));
    Err(Refusal::Layout(
        match lines.iter().min_by_key(|other| other.abs_diff(line)) {
            Some(other) => error.hint(format!(
                "la plus proche est la ligne {other} : {}",
                source.line(*other).trim()
            )),
            None => error,
        },
    ))
}

/// In the order of their first write.
async fn written_names(run: &mut Run) -> Result<Vec<Rc<Source>>, Refusal> {
    let (mut names, mut keys) = (Vec::new(), BTreeSet::new());
    follow(run, |run, step| {
        // A file's name is no value to follow.
        if step.account.as_ref().is_some_and(|it| it.opens_file()) {
            return Ok(());
        }
        for write in step
            .writes
            .iter()
            .filter(|write| run.language().shown_name(&write.name).is_some())
            .filter(|write| keys.insert(run.language().key(&write.name)))
        {
            names.push(Rc::new(Source::new("--variables", &*write.name)));
        }
        Ok(())
    })
    .await?;
    if names.is_empty() {
        let nothing = || {
            Diagnostic::error("cet algorithme ne modifie aucune variable : le tableau serait vide")
        };
        return Err(Refusal::Run(run.error().cloned().unwrap_or_else(nothing)));
    }
    Ok(names)
}

/// A column that never has a value is most likely mistyped.
async fn check_columns(watch: &Watch, run: &mut Run) -> Result<(), Refusal> {
    let mut columns = watch.columns.iter().zip(&watch.had_value);
    let empty = columns.find_map(|(column, had_value)| {
        let cause = run.evaluate(column).err().filter(|_| !had_value)?;
        Some((column.text(), cause))
    });
    let Some((column, cause)) = empty else {
        return Ok(());
    };
    let names = written_names(run).await?;
    let names: Vec<&str> = names
        .iter()
        .map(|name| name.text())
        .take(MAX_COLUMNS)
        .collect();
    let error = Diagnostic::error(format!(
        "la colonne « {column} » resterait vide : {}",
        cause.title
    ));
    Err(Refusal::Layout(error.hint(format!(
        "les variables de cet algorithme : {}",
        names.join(", ")
    ))))
}

fn into_table(
    watch: Watch,
    language: &dyn Language,
    title: String,
    by_pass: bool,
    are_chosen: bool,
) -> Table {
    let column = |name: &str, role| Column {
        name: one_line(name),
        role,
    };
    let places: &[&str] = if by_pass {
        &["Passage"]
    } else {
        &["Pas", "Ligne"]
    };
    let has_test = !are_chosen && watch.rows.iter().any(|row| row.test.is_some());
    let is_kept = |index: usize| are_chosen || watch.had_value[index];
    let mut columns: Vec<Column> = places
        .iter()
        .map(|name| column(name, Role::Place))
        .collect();
    let kept = watch
        .columns
        .iter()
        .enumerate()
        .filter(|(index, _)| is_kept(*index));
    columns.extend(kept.map(|(_, source)| {
        column(
            language.shown_name(source.text()).unwrap_or(source.text()),
            Role::Value,
        )
    }));
    columns.extend(has_test.then(|| column("Test", Role::Value)));
    let number = |number: u64| Cell {
        shown: number.to_string(),
        ..Cell::default()
    };
    let row = |(row, pass): (Row, u64)| {
        let line = Some(row.line as u64).filter(|line| *line > 0).map(number);
        let mut cells = if by_pass {
            vec![number(pass)]
        } else {
            vec![number(row.step), line.unwrap_or_default()]
        };
        cells.extend(
            row.cells
                .into_iter()
                .enumerate()
                .filter(|(index, _)| is_kept(*index))
                .map(|(_, cell)| cell),
        );
        cells.extend(has_test.then(|| {
            row.test
                .map(|holds| cell(&language.value(Literal::Boolean(holds))))
                .unwrap_or_default()
        }));
        cells
    };
    let rows = watch.rows.into_iter().zip(1..).map(row).collect();
    Table {
        title: one_line(&title),
        listing: Vec::new(),
        givens: Givens::default(),
        columns,
        rows,
    }
}
