//! The ways to write an exercise's code: at the prompt, one line of it, or in an editor.

use super::editor::Draft;
use super::exercise::Bench;
use super::{Departure, Go, Reaction, Session, verdict};
use crate::pseudocode::syntax::Builtin;
use crate::terminal::chrome::{self, footer, rule, say, warn, wrapped};
use crate::terminal::code::{Listing, Marks};
use crate::terminal::command::first_word;
use crate::terminal::console::{Expect, Input, Size};
use crate::terminal::markdown;
use crate::terminal::text::{Line, Style};

const KEYWORDS: [&str; 10] = [
    "fonction",
    "procédure",
    "renvoyer",
    "écrire",
    "répéter",
    "jusqu'à",
    "chaque",
    "alors",
    "sinon",
    "échanger",
];
/// Left free under the code, for the lines to come.
const SPARE_ROWS: usize = 6;

impl Session<'_> {
    pub(super) fn retype(&mut self, bench: &mut Bench) -> Reaction {
        let draft = if self.console.is_scripted() {
            String::new()
        } else {
            bench.code.clone()
        };
        self.type_code(bench, &draft)
    }

    /// A text pasted whole is tested at once; a first line is there to be continued.
    pub(super) fn type_from(&mut self, bench: &mut Bench, start: &str) -> Reaction {
        if start.trim().contains('\n') {
            return self.submit(bench, start);
        }
        self.type_code(bench, &format!("{start}\n"))
    }

    fn type_code(&mut self, bench: &mut Bench, draft: &str) -> Reaction {
        let heading = if self.console.is_scripted() {
            say("Écrire le code, puis un point seul sur une ligne.")
        } else {
            self.heading(bench, draft)
        };
        let input = self
            .console
            .read_code(&heading, draft, Expect::Code(words(bench)));
        self.handed_in(input, |session, code| session.submit(bench, &code))
    }

    fn handed_in(
        &mut self,
        input: Input,
        accept: impl FnOnce(&mut Self, String) -> Reaction,
    ) -> Reaction {
        match input {
            Input::Line(code) => accept(self, code),
            Input::End => Ok(Some(Go::Away(Departure::Closed))),
            _ => Err(say("Modification abandonnée : le code n'a pas changé.")),
        }
    }

    fn heading(&self, bench: &Bench, draft: &str) -> Vec<Line> {
        let Size { width, height } = self.console.room();
        let mut reminder = markdown::render(&self.statement(bench.exercise), width);
        reminder.extend(
            bench
                .verdict
                .iter()
                .flat_map(|verdict| wrapped(&verdict::summary(verdict, width), width)),
        );
        let room = height.saturating_sub(draft.lines().count() + SPARE_ROWS);
        let room = room.max(height / 5);
        if reminder.len() > room {
            reminder.truncate(room.saturating_sub(1));
            reminder.push(Line::styled(Style::Dim, "…"));
        }
        let keys = [
            ("Ctrl-D", "tester"),
            ("Ctrl-X", "tout effacer"),
            ("Ctrl-C", "abandonner"),
            ("<-", "pour ←"),
        ];
        let mut rows = vec![rule(
            &self.title(),
            &Line::styled(Style::Strong, "exercice"),
            width,
        )];
        rows.extend(reminder);
        if draft.lines().count() + SPARE_ROWS <= height {
            rows.push(
                Line::styled(
                    Style::Dim,
                    "Entrée sur une dernière ligne vide teste aussi le code.",
                )
                .cut(width),
            );
        }
        rows.push(rule(
            &footer(&keys, width.saturating_sub(6)),
            &Line::new(),
            width,
        ));
        rows
    }

    pub(super) fn retype_line(&mut self, bench: &mut Bench, argument: &str) -> Reaction {
        let mut lines: Vec<String> = bench.code.lines().map(str::to_owned).collect();
        let (number, given) = first_word(argument);
        let number = number
            .parse::<usize>()
            .ok()
            .filter(|number| (1..=lines.len()).contains(number));
        let number = number
            .ok_or_else(|| warn(format!("Taper « ligne N », avec N de 1 à {}.", lines.len())))?;
        let old = &lines[number - 1];
        let input = if given.is_empty() {
            let heading = self.around(bench, number);
            self.console
                .read_code(&heading, old, Expect::CodeLine(words(bench)))
        } else {
            Input::Line(format!(
                "{}{given}",
                &old[..old.len() - old.trim_start().len()]
            ))
        };
        self.handed_in(input, |session, line| {
            lines.splice(
                number - 1..number,
                (!line.trim().is_empty()).then_some(line),
            );
            session.submit(bench, &lines.join("\n"))
        })
    }

    fn around(&self, bench: &Bench, number: usize) -> Vec<Line> {
        let Size { width, height } = self.console.room();
        let marks = Marks {
            next: Some(number),
            ..Marks::default()
        };
        let mut top = number.saturating_sub(height / 2);
        let mut rows = vec![rule(
            &self.title(),
            &Line::styled(Style::Strong, format!("ligne {number}")),
            width,
        )];
        rows.extend(
            Listing::new(bench.source())
                .window(&mut top, &marks, width, height - 3)
                .0,
        );
        let keys = [
            ("Entrée", "tester"),
            (";", "sépare deux instructions"),
            ("Ctrl-C", "abandonner"),
            ("<-", "pour ←"),
        ];
        rows.push(rule(
            &footer(&keys, width.saturating_sub(6)),
            &Line::new(),
            width,
        ));
        rows
    }

    pub(super) fn edit(&mut self, bench: &mut Bench) -> Reaction {
        let draft = Draft::new(&bench.code).map_err(warn)?;
        self.console.lend(|| draft.edit()).map_err(warn)?;
        let path = draft.path();
        bench.draft = Some((draft, bench.code.clone()));
        match edited(bench)? {
            Some(code) => self.submit(bench, &code),
            None => Err(say(format!(
                "Le code n'a pas changé. Si l'éditeur est encore ouvert : enregistrer, puis « tester ».\nLe fichier : {}",
                path.display()
            ))),
        }
    }

    pub(super) fn test_again(&mut self, bench: &mut Bench) -> Reaction {
        let code = edited(bench)?.unwrap_or_else(|| bench.code.clone());
        self.submit(bench, &code)
    }
}

/// The draft's code, if it has changed since it was last read.
fn edited(bench: &mut Bench) -> Result<Option<String>, chrome::Message> {
    let Some((draft, known)) = &mut bench.draft else {
        return Ok(None);
    };
    let code = draft.read().map_err(|fault| {
        fault
            .diagnostics()
            .iter()
            .flat_map(chrome::briefly)
            .collect::<Vec<_>>()
    })?;
    Ok((code != std::mem::replace(known, code.clone())).then_some(code))
}

/// For completion: the names in the code, the longer keywords and the built-ins.
fn words(bench: &Bench) -> Vec<String> {
    let own = bench
        .code
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| word.len() > 3);
    let mut words: Vec<String> = own.chain(KEYWORDS).map(str::to_owned).collect();
    words.extend(Builtin::names().map(str::to_owned));
    words.sort();
    words.dedup();
    words
}
