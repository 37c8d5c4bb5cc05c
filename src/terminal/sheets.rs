//! What a sheet holds, at the width at hand.

use super::chrome::wrapped;
use super::code::Listing;
use super::text::{Line, Style, beside, counted};
use super::{exercise, help, output, remarks};
use crate::notebook::screen::{
    Bearings, Call, Chapter, Content, Marks, Pair, Screen, Stage, Standing, Variable,
};

pub fn rows(content: &Content, screen: &Screen, width: usize) -> Vec<Line> {
    match content {
        Content::Remarks { remarks } => {
            wrapped(&remarks::lines(remarks, width, width, false), width)
        }
        Content::Statement => match &screen.stage {
            Stage::Exercise(exercise) => exercise::statement(exercise, width),
            _ => Vec::new(),
        },
        Content::Outline => screen
            .lesson
            .iter()
            .flat_map(|it| outline(it, width.min(100)))
            .collect(),
        Content::Inspect { .. } | Content::Table { .. } => Vec::new(),
        Content::Help { commands } => help::list(commands, screen.scope, width),
        Content::Code { code, marks } => Listing::new(code).all_rows(marks, width),
        Content::Output { output } => wrapped(&output::after(output, 0), width),
        Content::Variables {
            locals,
            globals,
            calls,
            depth,
        } => {
            let mut rows = variables("Variables de l'appel en cours", locals, width);
            rows.extend(variables("Variables", globals, width));
            rows.extend(all_calls(calls, *depth, width));
            if rows.is_empty() {
                rows.push(Line::plain("Aucune variable n'a encore de valeur."));
            }
            rows
        }
        Content::Python {
            code,
            marks,
            pairs,
            is_partial,
        } => {
            let listing = Listing::new(code);
            let pairs = pairs.iter().flat_map(|it| pair(&listing, marks, it, width));
            let mut rows: Vec<_> = pairs.collect();
            if *is_partial {
                let notice =
                    "La commande « pasapas python » donne le programme complet, prêt à lancer.";
                rows.push(Line::new());
                rows.extend(Line::styled(Style::Dim, notice).wrapped(width));
            }
            rows
        }
    }
}

fn outline(lesson: &Bearings, width: usize) -> Vec<Line> {
    let row = |chapter: &Chapter| {
        let (style, mark) = match lesson.cell == Some(chapter.cell) {
            true => (Style::Current, '►'),
            false => (Style::Plain, ' '),
        };
        let standing = match chapter.standing {
            None => Line::new(),
            Some(Standing::ToDo) => Line::styled(Style::Dim, "à faire"),
            Some(Standing::Right) => Line::styled(Style::Right, "réussi"),
            Some(Standing::ToReview) => Line::styled(Style::Warning, "à revoir"),
        };
        Line::styled(style, format!("{mark}{:>3} ", chapter.cell))
            .with(Style::Dim, format!(" {:<10}", chapter.kind))
            .with(Style::Plain, &chapter.title)
            .padded(width.saturating_sub(10))
            .then(&standing.right_aligned(10))
            .cut(width)
    };
    lesson.outline.iter().map(row).collect()
}

fn variables(title: &str, group: &[Variable], width: usize) -> Vec<Line> {
    let rows = group.iter().flat_map(|Variable { name, value, .. }| {
        Line::plain(format!("  {name} = {}", value.within(3 * width))).hanging(width, 6)
    });
    let title = group.first().map(|_| Line::styled(Style::Title, title));
    title.into_iter().chain(rows).collect()
}

fn all_calls(calls: &[Call], depth: usize, width: usize) -> Vec<Line> {
    let rows = calls.iter().map(|Call { text, line }| {
        Line::plain(format!("  {text}"))
            .with(Style::Dim, format!("   depuis la ligne {line}"))
            .cut(width)
    });
    let title = format!(
        "{} en cours, du plus récent au plus ancien",
        counted(depth, "appel")
    );
    let title = calls.first().map(|_| Line::styled(Style::Title, title));
    title.into_iter().chain(rows).collect()
}

fn pair(listing: &Listing, marks: &Marks, pair: &Pair, width: usize) -> Vec<Line> {
    let column = listing.width().min(width / 2);
    let left = (pair.line)
        .map(|number| listing.rows(number, marks, column, false))
        .unwrap_or_default();
    let wrap = |python: &String| {
        let indent = python.len() - python.trim_start().len();
        Line::plain(python).hanging(width - column - 3, indent + 4)
    };
    let mut right: Vec<_> = pair.python.iter().flat_map(wrap).collect();
    right.resize(right.len().max(left.len()), Line::new());
    let right: Vec<_> = right
        .iter()
        .map(|row| Line::styled(Style::Dim, " │ ").then(row))
        .collect();
    beside(&left, column, &right)
}
