//! The stepper's frame: the title, the scene, and under them the sentence and the dialogue.

use std::time::{Duration, Instant};

use super::scene::{Needs, Painters, Scene};
use super::{Desk, Stepper, state};
use crate::pseudocode::compile::FirstIndex;
use crate::pseudocode::machine::{Location, Step, StepKind};
use crate::pseudocode::narrate::{Tone, sentence};
use crate::pseudocode::syntax::tree::Dialect;
use crate::terminal::chrome::{self, Message, footer, rule, say, warn, wrapped};
use crate::terminal::code::{Marks, is_same};
use crate::terminal::command::Scope;
use crate::terminal::console::{Frame, Size};
use crate::terminal::text::{Line, Style, grouped};
use crate::terminal::{markdown, output, quiz};
use crate::timeline::Halt;

/// The title and the rule above the sentence.
const RULES: usize = 2;

fn told(step: &Step) -> Line {
    let mut line = Line::new();
    for (tone, words) in sentence(step).pieces {
        let style = match tone {
            Tone::Plain => Style::Plain,
            Tone::Code => Style::Code,
            Tone::Value => Style::Strong,
            Tone::True => Style::Right,
            Tone::False => Style::Wrong,
        };
        line.push(style, words);
    }
    line
}

impl Stepper {
    pub(super) fn show(&mut self, desk: &mut Desk, is_playing: bool) {
        let frame = if desk.console.is_scripted() {
            self.transcript(desk)
        } else {
            self.frame(desk, is_playing)
        };
        self.has_moved = false;
        desk.console.show(&frame);
    }

    fn frame(&mut self, desk: &mut Desk, is_playing: bool) -> Frame {
        let Size { width, height } = desk.console.room();
        let kept_for_dialogue = if height > 30 { 4 } else { 2 };
        let mut dialogue = self.dialogue(desk, width, height / 3);
        // The question and the answer to a command are at the end.
        dialogue.drain(..dialogue.len().saturating_sub(height - RULES));
        let room = Size {
            width,
            height: height - RULES - kept_for_dialogue,
        };
        let borrowed = dialogue.len().saturating_sub(kept_for_dialogue);
        let mut body = vec![rule(&self.title, &self.step_label(), width)];
        body.extend(self.scene_rows(room, borrowed));
        body.resize(1 + room.height - borrowed, Line::new());
        body.push(rule(&self.conditions(), &self.view_label(), width));
        body.extend(dialogue);
        let keys = if is_playing {
            vec![("une touche", "pour arrêter")]
        } else {
            self.keys(desk.scope)
        };
        Frame {
            body,
            footer: footer(&keys, width),
        }
    }

    /// A script gets the state after each move, and the new output as it was printed.
    fn transcript(&mut self, desk: &mut Desk) -> Frame {
        const ROOM: Size = Size {
            width: 80,
            height: 60,
        };
        let mut body = Vec::new();
        if self.has_moved {
            body.push(rule(&self.title, &self.step_label(), ROOM.width));
            let (last, done, marks) = (self.run.last_step(), self.line_done(), self.marks());
            body.extend(
                self.code
                    .draw(&self.run, done.as_ref(), &marks, ROOM.width, 7),
            );
            let pictures = self.gallery.pictures(&mut self.run);
            let variables = state::variables(
                &self.run,
                last.as_deref(),
                self.variables.as_deref(),
                &self.code,
                &pictures,
            );
            let rows = state::draw(&variables, &self.run, ROOM.width - 2, 12).into_iter();
            body.extend(rows.map(|row| Line::plain("│").then(&row)));
            body.extend(
                self.scene
                    .wall
                    .hang(&pictures, ROOM.width)
                    .draw(0, 10 * ROOM.height),
            );
            let printed = self.run.output();
            let fresh = printed.get(self.output_shown..).unwrap_or_default();
            body.extend(
                (!fresh.is_empty()).then(|| rule(&Line::plain("sortie"), &Line::new(), ROOM.width)),
            );
            body.extend(output::unwrapped(fresh));
            self.output_shown = printed.len();
            body.push(rule(&self.conditions(), &Line::new(), ROOM.width));
            body.extend(self.narration(desk, usize::MAX));
            body.extend(
                self.run
                    .error()
                    .map(|fault| say(fault.to_string()))
                    .unwrap_or_default(),
            );
        }
        body.extend(self.message.iter().cloned());
        body.extend(self.request(usize::MAX));
        Frame {
            body,
            ..Frame::default()
        }
    }

    fn scene_rows(&mut self, room: Size, borrowed: usize) -> Vec<Line> {
        if self.scene.room != room {
            self.rehearse(room);
        }
        let (last, done, marks) = (self.run.last_step(), self.line_done(), self.marks());
        let pictures = self.gallery.pictures(&mut self.run);
        let (run, code) = (&self.run, &mut self.code);
        let shown = code.longest();
        let variables = state::variables(
            run,
            last.as_deref(),
            self.variables.as_deref(),
            code,
            &pictures,
        );
        let needs = Needs {
            code: &shown,
            pictures: &pictures,
            state_rows: state::height(&variables, run),
            output_rows: output::height(run.output(), room.width, room.height),
        };
        let painters = Painters {
            code: &mut |width, height| code.draw(run, done.as_ref(), &marks, width, height),
            state: &mut |width, height| state::draw(&variables, run, width, height),
            output: &mut |width, height| output::band(run.output(), width, height),
        };
        self.scene.draw(
            &needs,
            painters,
            borrowed,
            run.total() == Some(run.position()),
        )
    }

    /// Looks a little way ahead on a copy, so that what will appear has its room from the start.
    fn rehearse(&mut self, room: Size) {
        const GLANCES: [u64; 6] = [0, 2, 8, 40, 200, 2_000];
        const MOST_OUTPUT_COPIED: usize = 100_000;
        self.scene = Scene::new(room);
        if self.run.output().len() > MOST_OUTPUT_COPIED {
            return;
        }
        // Steps on large data may be slow, and nobody is waiting for these.
        let deadline = Instant::now() + Duration::from_millis(100);
        let mut copy = self.run.clone();
        let glances = GLANCES.map(|ahead| {
            let target = self.run.position() + ahead;
            while copy.position() < target
                && Instant::now() < deadline
                && copy.advance() == Halt::Arrived
            {}
            self.code.listing(&copy);
            let pictures = self.gallery.pictures(&mut copy);
            let variables = state::variables(
                &copy,
                None,
                self.variables.as_deref(),
                &self.code,
                &pictures,
            );
            let output_rows = output::height(copy.output(), room.width, room.height);
            (pictures, state::height(&variables, &copy), output_rows)
        });
        let listing = self.code.longest();
        let needs = glances
            .each_ref()
            .map(|(pictures, state_rows, output_rows)| Needs {
                code: &listing,
                pictures,
                state_rows: *state_rows,
                output_rows: *output_rows,
            });
        self.scene.foresee(&needs);
    }

    fn line_done(&mut self) -> Option<Location> {
        match &self.skipped {
            Some((call, step)) if *step == self.run.position() => Some(call.clone()),
            _ => self.run.last_step().map(|step| step.location.clone()),
        }
    }

    pub(super) fn marks(&mut self) -> Marks {
        let Some(listing) = self.code.listing(&self.run) else {
            return Marks::default();
        };
        let done = self
            .line_done()
            .filter(|done| is_same(&done.source, listing.source()));
        Marks {
            done: done.map(|done| done.line),
            next: self.code.next(&self.run).map(|next| next.line),
            failed: self.run.error().is_some(),
            stops: self.stops.lines_of(listing.source()),
        }
    }

    fn step_label(&self) -> Line {
        let mut label = Line::new();
        if let Some(branch) = &self.branch {
            label = Line::styled(Style::Warning, format!("et si {}", branch.change))
                .cut(30)
                .with(Style::Dim, " · ");
        }
        label.push(
            Style::Strong,
            format!("pas {}", grouped(self.run.position())),
        );
        match self.run.total() {
            Some(_) if self.run.error().is_some() => label.with(Style::Wrong, " · erreur"),
            Some(total) if total == self.run.position() => label.with(Style::Right, " · fin"),
            Some(total) => label.with(Style::Dim, format!(" sur {}", grouped(total))),
            None => label,
        }
    }

    /// What decides the run besides its code.
    fn conditions(&self) -> Line {
        let program = self.run.program();
        let mut text = match program.first_index() {
            _ if program.tree().dialect == Dialect::AlgoBox => "premier indice : 0",
            FirstIndex::One => "premier indice : 1",
            FirstIndex::Zero => "premier indice : 0",
            FirstIndex::GuessedZero => "premier indice : 0 (deviné)",
        }
        .to_owned();
        if self.run.has_drawn() {
            text += &format!(" · graine : {}", self.seed);
        }
        Line::styled(Style::Dim, text)
    }

    fn view_label(&self) -> Line {
        match self.scene.view_pages {
            0 | 1 => Line::new(),
            count => Line::styled(Style::Code, "vue").with(
                Style::Plain,
                format!(" {}/{count}", self.scene.wall.page % count + 1),
            ),
        }
    }

    pub(super) fn turn_views(&mut self, number: Option<u64>) -> Result<(), Message> {
        let (count, page) = (self.scene.view_pages, &mut self.scene.wall.page);
        *page = match number.map(usize::try_from) {
            _ if count < 2 => return Err(say("Tous les dessins sont déjà à l'écran.")),
            None => (*page + 1) % count,
            Some(Ok(number)) if (1..=count).contains(&number) => number - 1,
            Some(_) => return Err(warn(format!("Les vues vont de 1 à {count}."))),
        };
        Ok(())
    }

    /// The sentence gives way to a reply that needs the room.
    fn dialogue(&mut self, desk: &mut Desk, width: usize, most: usize) -> Vec<Line> {
        let mut rows = wrapped(&self.message, width);
        rows.extend(self.request(width));
        let mut before = match self.run.error() {
            Some(fault) => wrapped(&chrome::briefly(fault), width),
            None if rows.len() > 1 => Vec::new(),
            None => self.narration(desk, width),
        };
        let room = most.saturating_sub(rows.len()).max(1);
        if before.len() > room {
            before.truncate(room);
            before[room - 1] = before[room - 1]
                .clone()
                .cut(width - 2)
                .with(Style::Dim, " …");
        }
        [before, rows].concat()
    }

    fn narration(&mut self, desk: &mut Desk, width: usize) -> Vec<Line> {
        let Some(step) = self.run.last_step() else {
            let is_empty = self.run.total() == Some(0) && self.run.error().is_none();
            let start = if is_empty {
                "Il n'y a rien à exécuter ici."
            } else {
                "Rien n'est encore exécuté : ► marque la prochaine ligne."
            };
            return Line::styled(Style::Dim, start).wrapped(width);
        };
        let words = match desk.tutor.note(&mut self.run) {
            Some(note) => markdown::inline(Style::Plain, &note),
            None if self.code.unseen_call(&self.run).is_some() => Line::plain(
                "On est dans un appel dont le code est caché : Entrée le termine, « entrer » le montre.",
            ),
            None => self.sentence_for(&step),
        };
        Line::styled(Style::Right, "• ")
            .then(&words)
            .hanging(width, 2)
    }

    /// Of hidden code, only what it gives back is told.
    pub(super) fn sentence_for(&self, step: &Step) -> Line {
        match &step.kind {
            _ if !self.code.conceals(&step.location) => told(step),
            StepKind::Return { .. } => {
                let mut bare = step.clone();
                bare.returned = None;
                told(&bare)
            }
            _ => Line::plain("Ce pas est dans un code caché."),
        }
    }

    /// What the prompt is waiting for, when it is not a command.
    fn request(&self, width: usize) -> Vec<Line> {
        if self.reading.is_some() {
            let names = self.run.wanted_input().join(", ");
            return Line::styled(
                Style::Question,
                format!("L'algorithme lit {names} : taper sa valeur."),
            )
            .wrapped(width);
        }
        self.asking()
            .map(|ask| quiz::prediction(ask, width))
            .unwrap_or_default()
    }

    fn keys(&self, scope: Scope) -> Vec<(&'static str, &'static str)> {
        if self.reading.is_some() {
            return vec![
                ("Entrée", "valider"),
                ("←", "revenir"),
                ("Ctrl-C", "taper une commande"),
            ];
        }
        let is_over = self.run.total() == Some(self.run.position());
        let mut keys = match self.onward {
            _ if self.asking().is_some() => vec![
                ("ta réponse", "puis Entrée"),
                ("passer", "pour la voir"),
                ("←", "revenir"),
            ],
            _ if self.run.error().is_some() => vec![
                ("←", "chercher la cause"),
                ("pourquoi x", ""),
                ("erreur", "en entier"),
            ],
            Some(onward) if is_over => vec![("Entrée", onward), ("←", "revenir"), ("début", "")],
            None if is_over => vec![("←", "revenir"), ("début", "")],
            _ => vec![("Entrée", "avancer"), ("←", "revenir")],
        };
        let stepping = !is_over && self.asking().is_none();
        let offers = [
            (self.branch.is_some(), "annuler"),
            (self.scene.view_pages > 1, "vue"),
            (stepping && !self.stops.all().is_empty(), "continuer"),
            (stepping, "fin"),
            (is_over && !self.run.output().is_empty(), "sortie"),
            (true, "voir x"),
            (scope == Scope::Cell, "plan"),
            (true, "quitter"),
            (true, "aide"),
        ];
        keys.extend(
            offers
                .into_iter()
                .filter(|(is_useful, _)| *is_useful)
                .map(|(_, name)| (name, "")),
        );
        keys
    }
}
