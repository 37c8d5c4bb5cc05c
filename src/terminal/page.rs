//! The frame of a cell that is not stepped through: a title, some content, and the dialogue.

use super::chrome::{self, footer, plain, rule, wrapped};
use super::code::Listing;
use super::console::Frame;
use super::text::{Line, Style, counted};
use super::{Size, markdown, output, pager, remarks};
use crate::notebook::command::{Command, Verb};
use crate::notebook::screen::{Doubt, Execution, Marks, Prompt, Question, Score, Screen, Stage};

const BACK: (&str, &str) = ("←", "revenir");
const PLAN: (&str, &str) = ("plan", "");
const QUIT: (&str, &str) = ("quitter", "");
const HELP: (&str, &str) = ("aide", "");
const ONWARD: (&str, &str) = ("Entrée", "continuer");

/// Where the reader is in a cell.
#[derive(Default)]
pub struct Leaf {
    page: usize,
    pages: usize,
}

impl Leaf {
    fn has_more(&self) -> bool {
        self.page + 1 < self.pages
    }

    /// Whether the command was a move among the pages.
    pub fn turn(&mut self, command: &Command) -> bool {
        self.page = match command.verb {
            _ if !command.argument.is_empty() => return false,
            Verb::Next if self.has_more() => self.page + 1,
            Verb::Back if self.page > 0 => self.page - 1,
            Verb::Start => 0,
            Verb::End => self.pages.saturating_sub(1),
            _ => return false,
        };
        true
    }

    /// The label, the content and the footer. Where a value is awaited, only the end is shown.
    pub fn draw(
        &mut self,
        screen: &Screen,
        Size { width, height }: Size,
    ) -> (Line, Vec<Line>, Line) {
        let mut rows = rows(screen, width, true);
        if matches!(screen.prompt, Prompt::Input { .. }) {
            rows.drain(..rows.len().saturating_sub(height));
            return (
                Line::new(),
                rows,
                footer(&[("Entrée", "valider"), BACK, QUIT], width),
            );
        }
        let pages = pager::pages(&rows, height);
        (self.page, self.pages) = (self.page.min(pages.len() - 1), pages.len());
        let keys = match self.has_more() {
            true => footer(
                &[("Entrée", "lire la suite"), BACK, PLAN, QUIT, HELP],
                width,
            ),
            false => keys(screen, width),
        };
        let label = pager::page_label(self.page, self.pages);
        (label, pages[self.page].to_vec(), keys)
    }
}

fn keys(screen: &Screen, width: usize) -> Line {
    let footer = |keys: &[(&str, &str)]| footer(keys, width);
    match &screen.stage {
        Stage::Question(question) if screen.prompt == Prompt::Answer => {
            let what = if question.choices.is_empty() {
                "ta réponse"
            } else {
                "ton choix"
            };
            footer(&[
                (what, "puis Entrée"),
                ("passer", "pour voir la réponse"),
                BACK,
                HELP,
            ])
        }
        Stage::Blocked { .. } => {
            footer(&[("recharger", "pour réessayer"), ONWARD, BACK, QUIT, HELP])
        }
        Stage::Spoiler { cell } => {
            let back = format!("aller à la cellule {cell}");
            footer(&[
                ("Entrée", &back),
                ("passer", "pour ouvrir quand même"),
                PLAN,
                HELP,
            ])
        }
        Stage::End(score) if score.has_menu => {
            footer(&[("Entrée", "revenir au menu"), BACK, PLAN, HELP])
        }
        Stage::End(_) => footer(&[QUIT, BACK, PLAN, HELP]),
        _ => footer(&[ONWARD, BACK, PLAN, QUIT, HELP]),
    }
}

/// The room that a message leaves for a cell's content.
pub fn content_room(Size { width, height }: Size, message: &[Line]) -> Size {
    let dialogue = wrapped(message, width).len().max(1);
    Size {
        width,
        height: height.saturating_sub(2 + dialogue).max(1),
    }
}

pub fn frame(
    screen: &Screen,
    label: &Line,
    content: Vec<Line>,
    message: &[Line],
    footer: Line,
    Size { width, height }: Size,
) -> Frame {
    let dialogue = wrapped(message, width);
    let mut body = vec![rule(&chrome::title(screen), label, width)];
    body.extend(content);
    body.resize(
        height.saturating_sub(1 + dialogue.len().max(1)),
        Line::new(),
    );
    body.push(rule(&Line::new(), &Line::new(), width));
    body.extend(dialogue);
    Frame { body, footer }
}

/// What a program is waiting for.
pub fn request(screen: &Screen) -> Option<Line> {
    match &screen.prompt {
        Prompt::Input { request } => Some(Line::styled(Style::Question, request.as_ref()?)),
        _ => None,
    }
}

/// Of a stage that is only read.
pub fn rows(screen: &Screen, width: usize, wraps_output: bool) -> Vec<Line> {
    let inset = |rows: Vec<Line>| {
        let rows = rows.into_iter().map(|row| row.indented(1));
        [Line::new()].into_iter().chain(rows).collect()
    };
    let text = match &screen.stage {
        Stage::Text { aim, text } => {
            let aim = aim.iter().flat_map(|aim| {
                let rows = markdown::render(&format!("**Objectif :** {}", aim.0), width - 2);
                rows.into_iter().chain([Line::new()])
            });
            return inset(aim.chain(markdown::render(&text.0, width - 2)).collect());
        }
        Stage::Question(it) => return inset(question(it, width - 2)),
        Stage::Code(execution) => return executed(execution, width, wraps_output),
        Stage::Needs { code: Some(code) } => {
            return Listing::new(code).all_rows(&Marks::default(), width);
        }
        Stage::Blocked { faults } => {
            let faults: Vec<_> = faults
                .iter()
                .map(|it| remarks::in_full(it, width))
                .collect();
            [
                plain("Cette cellule ne peut pas s'ouvrir.\n\n"),
                faults.join(&Line::new()),
            ]
            .concat()
        }
        Stage::Spoiler { cell } => plain(format!(
            "\nUne prédiction attend ta réponse dans la cellule {cell}.\n\n\
             Cette cellule-ci part de ses résultats : l'ouvrir peut te dévoiler la réponse."
        )),
        Stage::End(score) => closing(screen, score),
        _ => Vec::new(),
    };
    wrapped(&text, width)
}

fn question(question: &Question, width: usize) -> Vec<Line> {
    let mut rows = markdown::render(&question.prompt.0, width);
    rows.extend(question.choices.first().map(|_| Line::new()));
    for choice in &question.choices {
        let label = Line::styled(Style::Code, format!("  {}) ", choice.label));
        let indent = label.width();
        rows.extend(label.then(&Line::from(&choice.text)).hanging(width, indent));
    }
    rows
}

/// A cell's code, then what it printed and how it failed.
fn executed(execution: &Execution, width: usize, wraps_output: bool) -> Vec<Line> {
    let mut rows = Listing::new(&execution.code).all_rows(&Marks::default(), width);
    if execution.output.len() > 0 {
        rows.extend([
            Line::new(),
            rule(&Line::styled(Style::Dim, "sortie"), &Line::new(), width),
        ]);
        let printed = output::after(&execution.output, 0);
        rows.extend(wrapped(
            &printed,
            if wraps_output { width } else { usize::MAX },
        ));
    }
    let ending = match &execution.error {
        Some(fault) => [
            remarks::in_full(fault, width),
            plain("« revoir » ouvre cette cellule pas à pas."),
        ]
        .concat(),
        None if execution.is_interrupted => {
            vec![Line::styled(Style::Warning, "Exécution interrompue.")]
        }
        None => return rows,
    };
    [rows, vec![Line::new()], wrapped(&ending, width)].concat()
}

fn closing(screen: &Screen, score: &Score) -> Vec<Line> {
    let title = Line::styled(Style::Title, "Fin de la leçon.");
    let mut text = vec![Line::new(), title, Line::new()];
    for (label, tally) in [
        ("Questions justes du premier coup", score.questions),
        ("Exercices réussis", score.exercises),
    ] {
        let line = || Line::plain(format!("{label} : {} sur {}.", tally.done, tally.total));
        text.extend((tally.total > 0).then(line));
    }
    if !score.left.is_empty() {
        let numbers: Vec<_> = score.left.iter().map(usize::to_string).collect();
        text.push(Line::plain(format!(
            "Il reste à faire dans {} : {}.",
            counted(numbers.len(), "cellule"),
            numbers.join(", ")
        )));
    }
    text.extend(
        remarks::place(screen)
            .into_iter()
            .flat_map(|it| [Line::new(), it]),
    );
    if score.is_unsigned {
        text.extend(plain(
            "\nRien n'est enregistré. Pour garder ces réponses : « élève Prénom Nom ».",
        ));
    }
    text
}

pub fn name_request(purpose: &str, doubt: Option<&Doubt>) -> Vec<Line> {
    if let Some(Doubt { known, .. }) = doubt {
        return vec![
            Line::styled(Style::Question, format!("Es-tu {known} ? (oui ou non)")),
            Line::plain("Du travail est déjà enregistré sous ce nom."),
        ];
    }
    vec![
        Line::styled(Style::Question, "Comment t'appelles-tu ? (prénom et nom)"),
        Line::plain(format!("Ton nom sert à {purpose}.")),
    ]
}

pub fn name(
    purpose: &str,
    last: Option<&str>,
    doubt: Option<&Doubt>,
    Size { width, height }: Size,
) -> Frame {
    let mut text = name_request(purpose, doubt);
    let last = last.filter(|_| doubt.is_none());
    let tab = |name| format!("Si tu es {name}, la touche Tab écrit ton nom.");
    text.extend(last.map(|name| Line::styled(Style::Dim, tab(name))));
    let text = wrapped(&text, width);
    let mut body = vec![pager::heading("pasapas", &Line::new(), width)];
    body.resize(height.saturating_sub(text.len()), Line::new());
    body.extend(text);
    let without = "sans nom : continuer sans rien enregistrer (pour projeter)";
    Frame {
        body,
        footer: match doubt {
            Some(_) => footer(
                &[
                    ("oui", "reprendre ce travail"),
                    ("non", "c'est un autre élève"),
                ],
                width,
            ),
            None => footer(&[("Entrée", without)], width),
        },
    }
}
