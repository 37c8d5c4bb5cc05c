//! The ways to write an exercise's code: on the screen, one line of it, or in an editor.

use super::chrome::{self, footer, rule, wrapped};
use super::code::Listing;
use super::console::{Console, Expect, Input};
use super::driver::Driver;
use super::text::{Line, Style};
use super::{Size, exercise, remarks};
use crate::notebook::screen::{Exercise, Marks, Screen, Stage, say};
use crate::notebook::{Event, Writing, with_line};

/// Left free under the code, for the lines to come.
const SPARE_ROWS: usize = 6;

/// None when there is no more input.
pub fn write(
    console: &mut Console,
    driver: &mut Driver,
    screen: &Screen,
    how: Writing,
) -> Option<()> {
    let Stage::Exercise(exercise) = &screen.stage else {
        return Some(());
    };
    let (known, words, room) = (
        exercise.code.source().text(),
        exercise.words.clone(),
        console.room(),
    );
    let mut kept = known.to_owned();
    let mut keep = |code: &str| {
        if code.trim() != kept.trim() {
            code.clone_into(&mut kept);
            driver.send(Event::Typing { code: kept.clone() });
        }
    };
    let mut type_from = |draft: &str| {
        let heading = |room| heading(screen, exercise, draft, room);
        let syntax = exercise.code.syntax();
        let input = console.read_code(&heading, draft, syntax, words.clone(), &mut keep);
        if input == Input::Cancel {
            keep(known);
        }
        input
    };
    let input = match how {
        Writing::Whole => type_from(known.strip_suffix('\n').unwrap_or(known)),
        Writing::After { start } => type_from(&(start + "\n")),
        Writing::Line { number } => {
            let old = known.lines().nth(number - 1).unwrap_or_default();
            let heading = around(screen, exercise, number, room);
            match console.read_line(
                &heading,
                old,
                Expect::CodeLine(exercise.code.syntax(), words),
            ) {
                Input::Line(line) => Input::Line(with_line(known, number, &line)),
                other => other,
            }
        }
        Writing::Elsewhere => {
            driver.edit(screen.visit, &exercise.code, |draft| {
                console.lend(|| draft.edit())
            });
            return Some(());
        }
    };
    match input {
        Input::Line(code) => driver.send(Event::Submit { code }),
        Input::End => return None,
        _ => driver.tell(say("Modification abandonnée : le code n'a pas changé.")),
    }
    Some(())
}

fn heading(
    screen: &Screen,
    exercise: &Exercise,
    draft: &str,
    Size { width, height }: Size,
) -> Vec<Line> {
    let mut reminder = exercise::statement(exercise, width);
    let verdict = exercise.verdict.as_deref().unwrap_or_default();
    reminder.extend(wrapped(
        &remarks::lines(verdict, width, width, false),
        width,
    ));
    let needed = draft.lines().count() + SPARE_ROWS;
    let room = height.saturating_sub(needed).max(height / 5);
    if reminder.len() > room {
        reminder.truncate(room.saturating_sub(1));
        reminder.push(Line::styled(Style::Dim, "…"));
    }
    if needed <= height {
        let advice = "Entrée sur une dernière ligne vide teste aussi le code.";
        reminder.push(Line::styled(Style::Dim, advice).cut(width));
    }
    let keys = [("Ctrl-S", "tester"), ("Ctrl-X", "tout effacer")];
    framed(screen, "exercice", reminder, keys, width)
}

pub fn around(
    screen: &Screen,
    exercise: &Exercise,
    number: usize,
    Size { width, height }: Size,
) -> Vec<Line> {
    let marks = Marks {
        next: Some(number),
        ..Marks::default()
    };
    let mut top = number.saturating_sub(height / 2);
    let (rows, _) = Listing::new(&exercise.code).window(&mut top, &marks, width, height - 3);
    let keys = [("Entrée", "tester"), (";", "sépare deux instructions")];
    framed(screen, &format!("ligne {number}"), rows, keys, width)
}

fn framed(
    screen: &Screen,
    label: &str,
    rows: Vec<Line>,
    keys: [(&str, &str); 2],
    width: usize,
) -> Vec<Line> {
    let title = rule(
        &chrome::title(screen),
        &Line::styled(Style::Strong, label),
        width,
    );
    let keys = [keys, [("Ctrl-C", "abandonner"), ("<-", "pour ←")]].concat();
    let keys = rule(&footer(&keys, width.saturating_sub(6)), &Line::new(), width);
    [vec![title], rows, vec![keys]].concat()
}
