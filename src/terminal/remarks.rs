//! The notebook's remarks, as paragraphs that are wrapped when they are drawn.

use super::chrome::plain;
use super::text::{Line, Style, grouped};
use super::{help, markdown};
use crate::notebook::screen::{Change, Detail, Operand, Remark, Screen};
use crate::source::Diagnostic;

/// A value takes at most `longest` letters. On a tight screen, a reply takes one paragraph.
pub fn lines(message: &[Remark], width: usize, longest: usize, is_tight: bool) -> Vec<Line> {
    let (mut lines, mut follows_fault) = (Vec::new(), false);
    for remark in message {
        let is_fault = matches!(
            remark,
            Remark::Fault {
                detail: Detail::Full,
                ..
            }
        );
        if std::mem::replace(&mut follows_fault, is_fault) && is_fault {
            lines.push(Line::new());
        }
        lines.extend(match remark {
            Remark::Phrase { phrase } => vec![phrase.into()],
            Remark::Prose { prose } => markdown::render(&prose.0, width),
            Remark::Fault { fault, detail } => match detail {
                Detail::Brief => briefly(fault),
                Detail::Line => with_line(fault),
                Detail::Full => in_full(fault, width),
            },
            Remark::Reply {
                phrase,
                explanation,
                ..
            } => {
                let explanation = explanation.as_ref().map_or("", |prose| &prose.0);
                reply(phrase.into(), explanation, width, is_tight)
            }
            Remark::Value { expression, value } => vec![
                Line::styled(Style::Code, expression)
                    .with(Style::Plain, " = ")
                    .with(Style::Strong, value.within(longest)),
            ],
            Remark::Operands { operands } => vec![trail(operands)],
            Remark::History { changes } => history(changes, width),
            Remark::Usage { usage } => help::rows(usage, width),
        });
    }
    lines
}

/// Where the answers are.
pub fn place(screen: &Screen) -> Option<Line> {
    let place = screen.lesson.as_ref()?.saved.as_ref()?;
    Some(Line::styled(
        Style::Dim,
        format!("Réponses enregistrées dans {place}"),
    ))
}

fn reply(opening: Line, explanation: &str, width: usize, is_tight: bool) -> Vec<Line> {
    let rows = markdown::render(explanation, width);
    match markdown::render(explanation, usize::MAX).as_slice() {
        [whole] if is_tight && rows.len() > 1 => vec![opening.with(Style::Dim, " — ").then(whole)],
        _ => [vec![opening], rows].concat(),
    }
}

fn trail(operands: &[Operand]) -> Line {
    let mut line = Line::plain("Pour remonter : ");
    for (Operand { label, value }, number) in operands.iter().zip(1..) {
        line.push(Style::Plain, if number == 1 { "" } else { ", " });
        line.push(Style::Code, format!("pourquoi\u{a0}{number}"));
        line.push(Style::Plain, format!(" ({label} = {value})"));
    }
    line
}

fn history(changes: &[Change], width: usize) -> Vec<Line> {
    let digits = changes.last().map_or(0, |last| grouped(last.step).len());
    let widest = changes.iter().map(|it| it.value.chars().count()).max();
    let widest = widest.unwrap_or(0);
    let row = |Change {
                   step,
                   value,
                   origin,
               }: &Change| {
        Line::plain(format!("  pas {:>digits$}   ", grouped(*step)))
            .with(Style::Strong, format!("{value:widest$}"))
            .with(Style::Dim, format!("   {origin}"))
            .cut(width)
    };
    changes.iter().map(row).collect()
}

/// A fault without its place, for when the screen already shows it.
pub fn briefly(fault: &Diagnostic) -> Vec<Line> {
    let (style, kind) = severity(fault);
    let mut title = Line::styled(style, format!("{kind} : {}", fault.title));
    if let Some(excerpt) = fault
        .excerpts
        .first()
        .filter(|excerpt| !excerpt.label.is_empty())
    {
        title.push(Style::Plain, format!(" ({})", excerpt.label));
    }
    [title].into_iter().chain(advice(fault)).collect()
}

/// A warning, with the line of its file.
fn with_line(fault: &Diagnostic) -> Vec<Line> {
    let mut message = briefly(fault);
    if let (Some(title), Some(excerpt)) = (message.first_mut(), fault.excerpts.first()) {
        let file = excerpt.file.rsplit(['/', '\\']).next().unwrap_or_default();
        title.push(Style::Dim, format!(" [{file}:{}]", excerpt.line));
    }
    message
}

/// A fault with its lines of code, whose carets stay in place within `width`.
pub fn in_full(fault: &Diagnostic, width: usize) -> Vec<Line> {
    let (style, kind) = severity(fault);
    let mut lines = vec![Line::styled(style, format!("{kind} : {}", fault.title))];
    for excerpt in &fault.excerpts {
        lines.push(Line::styled(
            Style::Dim,
            format!(" --> {}:{}:{}", excerpt.file, excerpt.line, excerpt.column),
        ));
        let mut before = Line::plain(&excerpt.before);
        if before.width() + Line::plain(&excerpt.marked).width() + 8 > width
            && before.width() > width / 3
        {
            let hidden = before.letters().count().saturating_sub(width / 3);
            before = Line::styled(Style::Dim, "…").then(&before.letters().skip(hidden).collect());
        }
        let start = Line::styled(Style::Dim, format!("{:>3} │ ", excerpt.line)).then(&before);
        let marked = Line::styled(style, &excerpt.marked);
        let carets = Line::styled(style, "^".repeat(marked.width().max(1)))
            .indented(start.width())
            .cut(width);
        lines.push(
            start
                .then(&marked)
                .with(Style::Plain, &excerpt.after)
                .cut(width),
        );
        lines.push(
            carets
                .with(Style::Plain, format!(" {}", excerpt.label))
                .trimmed(),
        );
    }
    lines.extend(advice(fault));
    lines
}

fn severity(fault: &Diagnostic) -> (Style, &'static str) {
    if fault.is_error() {
        (Style::Wrong, "Erreur")
    } else {
        (Style::Warning, "Attention")
    }
}

fn advice(fault: &Diagnostic) -> Vec<Line> {
    let hints = fault.hints.iter().map(|hint| format!("Aide : {hint}"));
    let fix = fault
        .fix
        .iter()
        .map(|fix| format!("Correction : {}", fix.label));
    fault
        .notes
        .iter()
        .cloned()
        .chain(hints)
        .chain(fix)
        .flat_map(plain)
        .collect()
}
