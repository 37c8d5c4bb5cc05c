//! The cells that are read or answered: `texte`, `code` and `question`; and one that cannot open.

use super::page::{Leaf, Typed};
use super::{Go, Reaction, Session};
use crate::lesson::{Ask, Blocked, CellKind, Script};
use crate::pseudocode::to_python::of_lesson;
use crate::terminal::chrome::{self, rule, say, warn, wrapped};
use crate::terminal::code::{Listing, Marks};
use crate::terminal::command::{Command, Scope, Verb};
use crate::terminal::console::Expect;
use crate::terminal::text::{Line, Style};
use crate::terminal::{markdown, output, python, quiz};
use crate::timeline::{Halt, Run};

const READING_KEYS: &[(&str, &str)] = &[
    ("Entrée", "continuer"),
    ("←", "revenir"),
    ("plan", ""),
    ("quitter", ""),
    ("aide", ""),
];

fn commands() -> Expect {
    Expect::Command(Scope::Page, Vec::new())
}

impl Session<'_> {
    /// A page with nothing to do but read it.
    pub(super) fn read(
        &mut self,
        content: &dyn Fn(usize) -> Vec<Line>,
        keys: &[(&str, &str)],
        obey: &mut dyn FnMut(&mut Self, &Command) -> Reaction,
    ) -> Go {
        let mut leaf = Leaf::default();
        self.converse(|session| {
            let typed = session.leaf_through(&mut leaf, content, keys, commands());
            typed.react(Scope::Page, |command| {
                if leaf.turn(&command) {
                    Ok(None)
                } else {
                    obey(session, &command)
                }
            })
        })
    }

    pub(super) fn text(&mut self, text: &str) -> Go {
        let lesson = self.lesson();
        let aim = lesson
            .aim
            .as_ref()
            .filter(|_| self.at == self.shown_from(0));
        let content = |width: usize| {
            let mut rows = vec![Line::new()];
            if let Some(aim) = aim {
                rows.extend(markdown::render(
                    &format!("**Objectif :** {aim}"),
                    width - 2,
                ));
                rows.push(Line::new());
            }
            rows.extend(markdown::render(text, width - 2));
            rows.into_iter().map(|row| row.indented(1)).collect()
        };
        self.read(&content, READING_KEYS, &mut Self::obey_between_cells)
    }

    /// `voir` sees what the earlier cells left.
    fn obey_between_cells(&mut self, command: &Command) -> Reaction {
        if command.verb != Verb::Print {
            return self.obey(command, Scope::Page);
        }
        let lesson = self.lesson();
        let has_run = |index: &usize| {
            matches!(
                lesson.cells[*index].kind,
                CellKind::Code(_) | CellKind::Algo(_)
            )
        };
        let cell = (0..self.at)
            .rfind(has_run)
            .ok_or_else(|| say("Il n'y a pas encore de variable."))?;
        self.keep_predictions_secret()?;
        let mut run = self.start(cell).map_err(|blocked| {
            blocked
                .diagnostics()
                .iter()
                .flat_map(chrome::briefly)
                .collect::<Vec<_>>()
        })?;
        if run.finish() != Halt::Ended {
            return Err(warn(format!(
                "Pour voir une valeur, revenir à la cellule {}.",
                cell + 1
            )));
        }
        self.print(&command.argument, &run)?;
        Ok(None)
    }

    pub(super) fn code(&mut self, script: &Script) -> Result<Go, Blocked> {
        let mut run = self.start(self.at)?;
        let listing = Listing::new(script.source.clone());
        if let Some(go) = self.run_at_once(&mut run, &listing) {
            return Ok(go);
        }
        self.keep(&run);
        self.message.extend(
            run.program()
                .warnings()
                .iter()
                .chain(run.warnings())
                .flat_map(chrome::with_line),
        );
        self.message.extend(self.seed_notice(&run));
        let is_scripted = self.console.is_scripted();
        let content = |width| executed(&listing, &run, width, is_scripted);
        Ok(self.read(&content, READING_KEYS, &mut |session, command| {
            match command.verb {
                Verb::Print => session.print(&command.argument, &run)?,
                Verb::Python => {
                    let translated = of_lesson(&session.notebook, Some(session.at));
                    python::browse(
                        session.console,
                        Scope::Page,
                        &listing,
                        &Marks::default(),
                        translated,
                    )?;
                }
                Verb::Review => return Ok(session.review(&run).or(Some(Go::Cell(session.at)))),
                _ => return session.obey(command, Scope::Page),
            }
            Ok(None)
        }))
    }

    fn seed_notice(&self, run: &Run) -> Option<Line> {
        run.has_drawn()
            .then(|| Line::styled(Style::Dim, format!("graine : {}", self.notebook.seed())))
    }

    /// Runs to the end, asking for what `lire` needs, unless the student goes elsewhere.
    fn run_at_once(&mut self, run: &mut Run, listing: &Listing) -> Option<Go> {
        loop {
            let halt = run.finish();
            match run.retract_entry() {
                Some(refusal) => self.message = chrome::briefly(&refusal),
                None if halt == Halt::NeedsInput => {}
                None => return None,
            }
            let request = format!(
                "L'algorithme lit {} : taper sa valeur.",
                run.wanted_input().join(", ")
            );
            let is_scripted = self.console.is_scripted();
            match self.entry(&request, &|width| {
                executed(listing, run, width, is_scripted)
            }) {
                Ok(line) => run.supply(line),
                Err(go) => return Some(go),
            }
        }
    }

    fn entry(&mut self, request: &str, content: &dyn Fn(usize) -> Vec<Line>) -> Result<String, Go> {
        loop {
            self.message.push(Line::styled(Style::Question, request));
            let room = self.content_room(Scope::Page);
            let mut rows = content(room.width);
            rows.drain(..rows.len().saturating_sub(room.height));
            self.present(
                &Line::new(),
                rows,
                true,
                &[("Entrée", "valider"), ("←", "revenir"), ("quitter", "")],
            );
            self.message.pop();
            let typed = match self.listen(Expect::Words(Vec::new())) {
                Typed::Line(line) if line.trim().is_empty() && !self.console.is_scripted() => {
                    continue;
                }
                Typed::Line(line)
                    if !Command::exact(&line)
                        .is_some_and(|it| matches!(it.verb, Verb::Quit | Verb::Cell)) =>
                {
                    return Ok(line);
                }
                other => other,
            };
            match typed.react(Scope::Page, |command| self.obey(&command, Scope::Page)) {
                Ok(Some(go)) => return Err(go),
                Ok(None) => {}
                Err(refusal) => self.message = refusal,
            }
        }
    }

    /// Deals with what keeps the cell from opening.
    pub(super) fn unblock(&mut self, blocked: &Blocked) -> Go {
        if let Blocked::NeedsInput { cell } = blocked {
            let request = format!(
                "La cellule {} lit une valeur dont celle-ci a besoin : la taper.",
                cell + 1
            );
            let lesson = self.lesson();
            let visible = lesson.cells[*cell].script().filter(|script| !script.hidden);
            let listing = visible.map(|script| Listing::new(script.source.clone()));
            let content = |width| {
                listing
                    .iter()
                    .flat_map(|code| code.all_rows(&Marks::default(), width))
                    .collect()
            };
            return self.entry(&request, &content).map_or_else(
                |go| go,
                |line| {
                    self.notebook.supply(line);
                    Go::Cell(self.at)
                },
            );
        }
        let faults = blocked.diagnostics();
        let content = |width| {
            wrapped(
                &[
                    say("Cette cellule ne peut pas s'ouvrir.\n\n"),
                    chrome::all_in_full(&faults, width),
                ]
                .concat(),
                width,
            )
        };
        let keys = [
            ("recharger", "pour réessayer"),
            ("Entrée", "continuer"),
            ("←", "revenir"),
            ("quitter", ""),
            ("aide", ""),
        ];
        self.read(&content, &keys, &mut |session, command| {
            session.obey(command, Scope::Page)
        })
    }

    pub(super) fn question(&mut self) -> Result<Go, Blocked> {
        let ask = self.notebook.question(self.at)?;
        let content = |width: usize| {
            let rows = quiz::question(&ask, width - 2).into_iter();
            [Line::new()]
                .into_iter()
                .chain(rows.map(|row| row.indented(1)))
                .collect()
        };
        if let Some(first) = self.logbook.results.first_answer(&ask) {
            let earlier = first
                .given
                .as_ref()
                .map_or("Tu avais passé cette question.".into(), |given| {
                    format!("Tu avais répondu : {given}")
                });
            self.message.extend(say(earlier));
            self.message
                .extend(quiz::verdict(&ask, None, self.console.room().width).unwrap_or_default());
        }
        let mut leaf = Leaf::default();
        Ok(self.converse(|session| {
            let is_open = !session.logbook.is_answered(&ask);
            let asking = [
                (
                    if ask.choices.is_empty() {
                        "ta réponse"
                    } else {
                        "ton choix"
                    },
                    "puis Entrée",
                ),
                ("passer", "pour voir la réponse"),
                ("←", "revenir"),
                ("aide", ""),
            ];
            let (keys, expect) = if is_open {
                (&asking[..], Expect::Words(Vec::new()))
            } else {
                (READING_KEYS, commands())
            };
            match session.leaf_through(&mut leaf, &content, keys, expect) {
                Typed::Line(line) if is_open && quiz::is_answer(&ask, &line) => {
                    session.answer(&ask, Some(&line))
                }
                typed => typed.react(Scope::Page, |command| match command.verb {
                    _ if leaf.turn(&command) => Ok(None),
                    Verb::Skip if is_open => session.answer(&ask, None),
                    Verb::Next | Verb::Continue if is_open && !session.options.no_questions => {
                        Err(warn("Pour avancer : répondre, ou taper « passer »."))
                    }
                    Verb::Print if is_open => Err(warn("Pas de « voir » avant d'avoir répondu.")),
                    _ => session.obey_between_cells(&command),
                }),
            }
        }))
    }

    fn answer(&mut self, ask: &Ask, typed: Option<&str>) -> Reaction {
        self.message = quiz::verdict(ask, typed, self.console.room().width)?;
        let saved = self.logbook.record(self.console, ask, typed);
        self.message.extend(saved);
        Ok(None)
    }
}

/// A cell's code, then what it printed and how it failed.
fn executed(listing: &Listing, run: &Run, width: usize, is_scripted: bool) -> Vec<Line> {
    let mut rows = listing.all_rows(&Marks::default(), width);
    if !run.output().is_empty() {
        let printed = output::unwrapped(run.output());
        rows.extend([
            Line::new(),
            rule(&Line::styled(Style::Dim, "sortie"), &Line::new(), width),
        ]);
        rows.extend(if is_scripted {
            printed
        } else {
            wrapped(&printed, width)
        });
    }
    let ending = match run.error() {
        Some(fault) => [
            chrome::in_full(fault, width),
            say("« revoir » ouvre cette cellule pas à pas."),
        ]
        .concat(),
        None if run.total().is_none() && run.wanted_input().is_empty() => {
            warn("Exécution interrompue.")
        }
        None => return rows,
    };
    [rows, vec![Line::new()], wrapped(&ending, width)].concat()
}
