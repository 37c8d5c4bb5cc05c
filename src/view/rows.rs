//! The views of one array: boxes, bars, a queue, a stack.

use super::naming::Naming;
use super::scene::{Outcome, Scene, Subject, fault, title};
use super::sequence::is_filler;
use super::{Expression, Figure, Form, Pointer, Row, Window};
use crate::source::Diagnostic;

pub fn build(scene: &Scene, spec: &Form, focus: &mut usize) -> Outcome<Figure> {
    let (Form::Array { array, names, .. }
    | Form::Queue { array, names }
    | Form::Stack { array, names }
    | Form::Histogram {
        counts: array,
        names,
    }) = spec
    else {
        return Ok(None);
    };
    let Some(subject) = scene.subject(array)? else {
        return Ok(None);
    };
    let naming = scene.naming(names)?;
    Ok(Some(match spec {
        Form::Array { pointers, bars, .. } => {
            let pointer = |pointer| scene.pointer(pointer, &subject.cells.indices);
            let pointers = pointers.iter().map(pointer).collect::<Result<_, _>>()?;
            let row = in_use(indexed(&subject, &naming, pointers, focus));
            match bars {
                true => Figure::Bars(measured(row, &subject, array)?),
                false => Figure::Array(row),
            }
        }
        Form::Queue { .. } => Figure::Queue(waiting(&subject, &naming, false)),
        Form::Stack { .. } => Figure::Stack(waiting(&subject, &naming, true)),
        _ => Figure::Histogram(measured(
            indexed(&subject, &naming, Vec::new(), focus),
            &subject,
            array,
        )?),
    }))
}

/// Cells under their names. `focus` follows the cell last used, and stays when a step uses none.
pub fn indexed(
    subject: &Subject,
    naming: &Naming,
    mut pointers: Vec<Pointer>,
    focus: &mut usize,
) -> Row {
    let pointed = pointers.iter().find_map(|pointer| pointer.at);
    *focus = subject.active().or(pointed).unwrap_or(*focus);
    let (indices, length) = (&subject.cells.indices, subject.cells.len());
    let mut window = Window::around(*focus, length, Row::LONGEST);
    let shown = window.range(length);
    for pointer in &mut pointers {
        pointer.at = pointer
            .at
            .filter(|at| shown.contains(at))
            .map(|at| at - shown.start);
    }
    window.after += subject.cells.unlisted();
    Row {
        names: shown
            .clone()
            .map(|at| naming.name(&indices.key(at)))
            .collect(),
        cells: shown.map(|at| subject.cell(&indices.key(at))).collect(),
        window,
        pointers,
    }
}

/// Leaves out the end of a long array while it holds only what it was filled with.
pub fn in_use(mut row: Row) -> Row {
    const LONG: usize = 30;
    const FEWEST: usize = 10;
    if row.cells.len() > LONG {
        let used = row.cells.iter().rposition(|cell| !is_filler(&cell.text));
        let pointed = row.pointers.iter().filter_map(|pointer| pointer.at);
        let last = pointed.chain(used).fold(row.window.focus, usize::max);
        let kept = (last + 2).max(FEWEST).min(row.cells.len());
        row.window.after += row.cells.len() - kept;
        row.cells.truncate(kept);
        row.names.truncate(kept);
    }
    row
}

/// Gives each cell the height of its bar.
fn measured(mut row: Row, subject: &Subject, expression: &Expression) -> Result<Row, Diagnostic> {
    for (at, cell) in (row.window.before..).zip(&mut row.cells) {
        let Some(value) = subject.cells.at(at) else {
            continue;
        };
        let amount = value.as_real().ok_or_else(|| {
            let reason = format!(
                "cette vue attend des nombres, mais {} contient {}",
                title(expression),
                value.shown(24)
            );
            fault(expression, reason)
        })?;
        cell.amount = Some(amount).filter(|amount| amount.is_finite());
    }
    Ok(row)
}

/// Values under their names, from the first cell or up to the last.
fn waiting(subject: &Subject, naming: &Naming, from_the_end: bool) -> Row {
    let (indices, length) = (&subject.cells.indices, subject.cells.len());
    let window = Window::around(if from_the_end { length } else { 0 }, length, Row::LONGEST);
    let cell = |at: usize| {
        let mut cell = subject.cell(&indices.key(at));
        cell.text = subject
            .cells
            .at(at)
            .map(|value| naming.name(&value))
            .unwrap_or_default();
        cell
    };
    Row {
        cells: window.range(length).map(cell).collect(),
        window,
        ..Row::default()
    }
}
