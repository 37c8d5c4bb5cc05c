//! The variables and the calls in progress, in whatever room is left.

use std::rc::Rc;

use super::code_pane::CodePane;
use crate::pseudocode::machine::{Place, Step, Value};
use crate::source::{Key, Source};
use crate::terminal::text::{Line, Style, counted};
use crate::timeline::Run;
use crate::view::Picture;

/// No screen has room for more, and `variables` lists the others.
const MOST_VARIABLES: usize = 60;
const MOST_CALLS: usize = 8;

pub struct Variable {
    name: String,
    value: Value,
    has_changed: bool,
}

impl Variable {
    fn line(&self, width: usize) -> Line {
        let (mark, style) = if self.has_changed {
            ("•", Style::Written)
        } else {
            (" ", Style::Plain)
        };
        let room = width.saturating_sub(self.name.chars().count() + 4).max(4);
        let text = format!("{} = {}", self.name, self.value.shown(room));
        Line::styled(Style::Right, mark)
            .with(style, text)
            .cut(width)
    }
}

/// Those that the lesson lists; or else those that the code on show names, unless they are drawn.
pub fn variables(
    run: &Run,
    last: Option<&Step>,
    listed: Option<&[Rc<Source>]>,
    code: &CodePane,
    pictures: &[Picture],
) -> Vec<Variable> {
    let was_written = |place: &Place| {
        last.is_some_and(|step| step.writes.iter().any(|write| write.place.overlaps(place)))
    };
    if let Some(listed) = listed {
        let evaluated = listed.iter().take(MOST_VARIABLES).filter_map(|source| {
            Some(Variable {
                name: source.text().trim().to_owned(),
                value: run.evaluate(source).ok()?,
                has_changed: run.place_of(source).is_ok_and(|place| was_written(&place)),
            })
        });
        return evaluated.collect();
    }
    let is_drawn = |name: &str| {
        pictures
            .iter()
            .any(|picture| Key::new(&picture.title) == Key::new(name))
    };
    let is_unseen = code.unseen_call(run).is_some();
    let mut shown = Vec::new();
    for binding in run.variables() {
        let has_changed = was_written(&binding.place);
        let matters = if binding.is_local {
            !is_unseen
        } else {
            code.mentions(&Key::new(&binding.name))
        };
        let is_repeated = binding.value.as_array().is_some() && is_drawn(&binding.name);
        if matters && !is_repeated && (has_changed || shown.len() < MOST_VARIABLES) {
            shown.push(Variable {
                name: binding.name.to_string(),
                value: binding.value,
                has_changed,
            });
        }
    }
    shown
}

/// The rows that show everything at ease.
pub fn height(variables: &[Variable], run: &Run) -> usize {
    variables.len()
        + if run.depth() > 0 {
            1 + run.depth().min(MOST_CALLS)
        } else {
            0
        }
}

pub fn draw(variables: &[Variable], run: &Run, width: usize, height: usize) -> Vec<Line> {
    let for_calls = match run.depth() {
        _ if height < 2 => 0,
        0 => 0,
        depth => height
            .saturating_sub(variables.len())
            .clamp(1, 1 + depth.min(MOST_CALLS)),
    };
    let mut rows = packed(variables, width, height - for_calls);
    rows.extend(calls(run, width, for_calls));
    rows
}

/// One on each row if they fit, else in columns; what changed is never the one left out.
fn packed(variables: &[Variable], width: usize, height: usize) -> Vec<Line> {
    const NARROWEST: usize = 9;
    if variables.len() <= height {
        return variables
            .iter()
            .map(|variable| variable.line(width))
            .collect();
    }
    let mut kept: Vec<_> = variables.iter().collect();
    loop {
        let left_out = variables.len() - kept.len();
        let more = (left_out > 0).then(|| Line::styled(Style::Dim, format!(" (+{left_out})")));
        let mut rows: Vec<Line> = Vec::new();
        for item in kept.iter().map(|variable| variable.line(width)).chain(more) {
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
        let dropped = spare(|variable| variable.value.as_array().is_some()).or(spare(|_| true));
        match dropped {
            Some(index) if rows.len() > height && kept.len() > 1 => drop(kept.remove(index)),
            _ => return rows.into_iter().take(height).collect(),
        }
    }
}

/// From the innermost: a call on each row, or all on one.
fn calls(run: &Run, width: usize, height: usize) -> Vec<Line> {
    let title = Line::styled(Style::Dim, format!(" {} : ", counted(run.depth(), "appel")));
    let innermost = run.calls().take(MOST_CALLS).map(|call| call.to_string());
    match height {
        0 => Vec::new(),
        1 | 2 if run.depth() >= height => vec![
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

pub fn in_full(run: &Run, width: usize) -> Vec<Line> {
    const MOST_LISTED_CALLS: usize = 200;
    let mut rows = Vec::new();
    let all = run.variables();
    for (is_local, title) in [
        (true, "Variables de l'appel en cours"),
        (false, "Variables"),
    ] {
        let group: Vec<_> = all
            .iter()
            .filter(|binding| binding.is_local == is_local)
            .collect();
        rows.extend(group.first().map(|_| Line::styled(Style::Title, title)));
        for binding in group {
            let line = Line::plain(format!(
                "  {} = {}",
                binding.name,
                binding.value.shown(3 * width)
            ));
            rows.extend(line.hanging(width, 6));
        }
    }
    if run.depth() > 0 {
        rows.push(Line::styled(
            Style::Title,
            format!(
                "{} en cours, du plus récent au plus ancien",
                counted(run.depth(), "appel")
            ),
        ));
        for call in run.calls().take(MOST_LISTED_CALLS) {
            rows.push(
                Line::plain(format!("  {call}"))
                    .with(Style::Dim, format!("   depuis la ligne {}", call.from.line))
                    .cut(width),
            );
        }
    }
    if rows.is_empty() {
        rows.push(Line::plain("Aucune variable n'a encore de valeur."));
    }
    rows
}
