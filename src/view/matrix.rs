//! The view of an array of arrays: a window around the active cell.

use super::naming::Naming;
use super::scene::{Outcome, Scene, Subject, fault, title};
use super::sequence::{Indices, is_filler};
use super::{Band, Cell, Expression, Matrix, MatrixSpec, Window};
use crate::engine::{Kind, Value};
use crate::source::Diagnostic;

const LARGEST: usize = 30;
const MOST_CHOSEN: usize = 500;

/// What a lesson may add to a plain grid.
#[derive(Default)]
pub struct Options {
    naming: Option<Naming>,
    totals: Vec<(String, Option<Subject>)>,
    row: Option<Value>,
    column: Option<Value>,
    above: Vec<(String, Option<Subject>)>,
    only: Option<Vec<Value>>,
    sign: String,
}

pub fn build(scene: &Scene, spec: &MatrixSpec, focus: &mut [usize; 2]) -> Outcome<Matrix> {
    let Some(subject) = rows_of(scene, &spec.matrix)? else {
        return Ok(None);
    };
    let index =
        |option: &Option<Expression>| option.as_ref().map_or(Ok(None), |index| scene.index(index));
    let total = |total: &Expression| Ok((scene.title(total), scene.subject(total)?));
    let bands = |list: &[Expression]| list.iter().map(total).collect::<Result<_, Diagnostic>>();
    let only = |rows: &Expression| -> Result<Vec<Value>, Diagnostic> {
        let list = scene.subject(rows)?;
        Ok(list.map_or_else(Vec::new, |list| list.cells.items(MOST_CHOSEN).collect()))
    };
    let options = Options {
        naming: Some(scene.naming(&spec.names)?),
        totals: bands(&spec.totals)?,
        above: bands(&spec.above)?,
        only: spec.rows.as_ref().map(only).transpose()?,
        sign: spec.sign.clone(),
        row: index(&spec.row)?,
        column: index(&spec.column)?,
    };
    Ok(Some(grid(&subject, &options, focus)))
}

/// An array whose cells are rows, judging by the first.
pub fn rows_of(scene: &Scene, expression: &Expression) -> Outcome<Subject> {
    let subject = scene.subject(expression)?;
    let first = subject
        .as_ref()
        .and_then(|subject| subject.cells.items(LARGEST).next());
    match first
        .filter(|first| scene.sequence(first).is_none() || matches!(first.kind(), Kind::Text([_])))
    {
        None => Ok(subject),
        Some(first) => {
            let (name, first) = (title(expression), first.shown(24));
            let reason = format!(
                "cette vue attend une matrice, mais {name} contient {first} au lieu d'une ligne"
            );
            Err(fault(expression, reason))
        }
    }
}

/// The indices used by the rows at these positions.
pub fn columns_of(matrix: &Subject, rows: impl Iterator<Item = usize>) -> Indices {
    let rows = rows.filter_map(|at| matrix.cells.inner(&matrix.cells.indices.key(at)));
    rows.fold(Indices::Listed(Vec::new()), |all, row| {
        all.union(&row.indices)
    })
}

pub fn grid(matrix: &Subject, options: &Options, focus: &mut [usize; 2]) -> Matrix {
    let naming = options.naming.as_ref().unwrap_or(&Naming::Numbers);
    let [rows, columns] = sides(matrix, naming, options, focus[0]);
    let [row_naming, column_naming] = namings(naming, &rows, &columns);
    let rows = match &options.only {
        Some(only) => {
            let known = only.iter().filter(|key| rows.position(key).is_some());
            Indices::Listed(known.cloned().collect())
        }
        None => rows,
    };
    let touched = |depth: usize| matrix.touches.last().and_then(|path| path.get(depth));
    let totalled = options
        .totals
        .iter()
        .find_map(|(_, total)| total.as_ref()?.touches.last()?.first());
    let mut follow = |axis: usize, indices: &Indices, keys: &[Option<&Value>]| {
        let found = keys.iter().flatten().find_map(|key| indices.position(key));
        focus[axis] = found.unwrap_or(focus[axis]);
        Window::around(focus[axis], indices.len(), LARGEST)
    };
    let down = follow(0, &rows, &[touched(0), options.row.as_ref()]);
    let across = follow(
        1,
        &columns,
        &[touched(1), totalled, options.column.as_ref()],
    );
    let keys: Vec<_> = across
        .range(columns.len())
        .map(|at| columns.key(at))
        .collect();
    let band = |name: String, row: Option<&Subject>| Band {
        name,
        cells: keys
            .iter()
            .map(|key| row.map_or_else(Cell::default, |row| row.cell(key)))
            .collect(),
    };
    let bands = |list: &[(String, Option<Subject>)]| {
        let each = |(name, total): &(String, Option<Subject>)| band(name.clone(), total.as_ref());
        list.iter().map(each).collect()
    };
    let row = |at: usize| {
        band(
            row_naming.name(&rows.key(at)),
            matrix.inner(&rows.key(at)).as_ref(),
        )
    };
    let highlighted = |key: &Option<Value>, indices: &Indices, window: Window| {
        let at = indices.position(key.as_ref()?)?;
        window
            .range(indices.len())
            .contains(&at)
            .then(|| at - window.before)
    };
    Matrix {
        columns: keys.iter().map(|key| column_naming.name(key)).collect(),
        rows: down.range(rows.len()).map(row).collect(),
        totals: bands(&options.totals),
        above: bands(&options.above),
        sign: options.sign.clone(),
        row: highlighted(&options.row, &rows, down),
        column: highlighted(&options.column, &columns, across),
        down,
        across,
    }
}

/// The indices of the rows and of the columns.
fn sides(matrix: &Subject, naming: &Naming, options: &Options, focus: usize) -> [Indices; 2] {
    let rows = matrix.cells.indices.clone();
    let near = Window::around(matrix.active().unwrap_or(focus), rows.len(), LARGEST);
    let columns = columns_of(matrix, near.range(rows.len()));
    if matrix.cells.may_grow() && !matches!(naming, Naming::Numbers) {
        // Both sides are the same named things, even if some have no cell yet.
        let totals = options
            .totals
            .iter()
            .filter_map(|(_, total)| total.as_ref());
        let all = totals.fold(rows.union(&columns), |all, total| {
            all.union(&total.cells.indices)
        });
        return [all.clone(), all];
    }
    match naming
        .reach(&rows)
        .filter(|named| rows.len() == columns.len() && is_unused_past(matrix, &columns, *named))
    {
        Some(named) => [rows.truncated(named), columns.truncated(named)],
        None => [rows, columns],
    }
}

/// Whether a square matrix is merely larger than it needs to be.
fn is_unused_past(matrix: &Subject, columns: &Indices, used: usize) -> bool {
    matrix.cells.indices.keys().enumerate().all(|(at, key)| {
        let mut spare = columns.keys().skip(if at < used { used } else { 0 });
        matrix
            .inner(&key)
            .is_none_or(|row| spare.all(|key| is_filler(&row.cell(&key).text)))
    })
}

/// In a matrix that is not square, names go to the side that has as many places, or to the columns.
fn namings<'a>(naming: &'a Naming, rows: &Indices, columns: &Indices) -> [&'a Naming; 2] {
    match naming {
        _ if rows.len() == columns.len() => [naming, naming],
        _ if naming.count() == Some(rows.len()) => [naming, &Naming::Numbers],
        _ => [&Naming::Numbers, naming],
    }
}
