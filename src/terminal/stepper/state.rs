//! The variables and the calls in progress, in whatever room is left.

use crate::notebook::screen::{State, Variable};
use crate::terminal::text::{Line, Style, counted};

fn line(variable: &Variable, width: usize) -> Line {
    let Variable {
        name,
        value,
        has_changed,
    } = variable;
    let (mark, style) = if *has_changed {
        ("•", Style::Written)
    } else {
        (" ", Style::Plain)
    };
    let room = width.saturating_sub(name.chars().count() + 4).max(4);
    Line::styled(Style::Right, mark)
        .with(style, format!("{name} = {}", value.within(room)))
        .cut(width)
}

/// The rows that show everything at ease.
pub fn height(state: &State) -> usize {
    state.variables.len() + state.calls.len() + usize::from(state.depth > 0)
}

pub fn draw(state: &State, width: usize, height: usize) -> Vec<Line> {
    let for_calls = match state.calls.len() {
        _ if height < 2 => 0,
        0 => 0,
        calls => (height.saturating_sub(state.variables.len())).clamp(1, 1 + calls),
    };
    let mut rows = packed(&state.variables, width, height - for_calls);
    rows.extend(calls(state, width, for_calls));
    rows
}

/// One on each row if they fit, else in columns; what changed is never the one left out.
fn packed(variables: &[Variable], width: usize, height: usize) -> Vec<Line> {
    const NARROWEST: usize = 9;
    if variables.len() <= height {
        return variables
            .iter()
            .map(|variable| line(variable, width))
            .collect();
    }
    let mut kept: Vec<_> = variables.iter().collect();
    loop {
        let left_out = variables.len() - kept.len();
        let more = (left_out > 0).then(|| Line::styled(Style::Dim, format!(" (+{left_out})")));
        let mut rows: Vec<Line> = Vec::new();
        for item in kept
            .iter()
            .map(|variable| line(variable, width))
            .chain(more)
        {
            match rows.last_mut() {
                Some(row)
                    if (row.width() + 1).next_multiple_of(NARROWEST) + item.width() <= width =>
                {
                    *row = row
                        .clone()
                        .padded((row.width() + 1).next_multiple_of(NARROWEST))
                        .then(&item);
                }
                _ => rows.push(item),
            }
        }
        let spare = |wanted: fn(&Variable) -> bool| {
            kept.iter()
                .rposition(|variable| !variable.has_changed && wanted(variable))
        };
        let dropped = spare(|variable| variable.value.is_compound()).or(spare(|_| true));
        match dropped {
            Some(index) if rows.len() > height && kept.len() > 1 => drop(kept.remove(index)),
            _ => return rows.into_iter().take(height).collect(),
        }
    }
}

/// From the innermost: a call on each row, or all on one.
fn calls(state: &State, width: usize, height: usize) -> Vec<Line> {
    let title = Line::styled(Style::Dim, format!(" {} : ", counted(state.depth, "appel")));
    let innermost = state.calls.iter().map(|call| call.text.as_str());
    match height {
        0 => Vec::new(),
        1 | 2 if state.depth >= height => vec![
            title
                .with(Style::Code, innermost.collect::<Vec<_>>().join(" ‹ "))
                .cut(width),
        ],
        _ => {
            let rows = innermost.map(|call| Line::styled(Style::Code, call).indented(3).cut(width));
            [title].into_iter().chain(rows).take(height).collect()
        }
    }
}
