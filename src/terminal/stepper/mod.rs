//! The stepper's frame: the title, the scene, and under them the sentence and the dialogue.

mod code_pane;
mod layout;
mod scene;
mod state;

use std::time::{Duration, Instant};

use code_pane::CodePane;
use scene::{Needs, Painters, Scene};

use super::chrome::{self, footer, plain, rule, wrapped};
use super::code::Listing;
use super::console::Frame;
use super::driver::Kept;
use super::text::{Line, Style, grouped};
use super::{Size, output, page, remarks};
use crate::notebook::Notebook;
use crate::notebook::screen::{Message, Prompt, Purpose, Screen, State, Stepping, warn};
use crate::notebook::text::inline;

/// The title and the rule above the sentence.
const RULES: usize = 2;

/// A cell's stepper may be come back to after another one has been open.
#[derive(Default)]
pub struct Panes {
    cell: Kept<Pane>,
    other: Kept<Pane>,
}

impl Panes {
    pub fn of(&mut self, screen: &Screen, stepping: &Stepping) -> &mut Pane {
        let pane = match stepping.purpose {
            Purpose::Cell => self.cell.of(screen),
            _ => self.other.of(screen),
        };
        pane.code.note(&stepping.own_code);
        pane
    }
}

/// Where everything stands, from one step to the next.
#[derive(Default)]
pub struct Pane {
    code: CodePane,
    scene: Scene,
    /// The bytes of output that a script has had.
    output_shown: usize,
}

impl Pane {
    /// Whether a long message would leave too little of the code.
    pub fn is_tight(&self) -> bool {
        self.scene.is_tight
    }

    /// Gives what will appear its room from the start. False if that is done for this size.
    pub fn rehearse(&mut self, notebook: &mut Notebook, room: Size) -> bool {
        let room = scene_room(room);
        if self.scene.room == room {
            return false;
        }
        // Steps on large data may be slow, and nobody is waiting for these.
        let deadline = Instant::now() + Duration::from_millis(100);
        let glances = notebook.foresee(&|| Instant::now() < deadline);
        self.scene = Scene::new(room);
        if let Some(longest) = self.code.longest(&glances) {
            let needs = glances.iter().map(|state| needs(state, &longest, room));
            self.scene.foresee(&needs.collect::<Vec<_>>());
        }
        true
    }

    pub fn frame(
        &mut self,
        screen: &Screen,
        stepping: &Stepping,
        message: &[Line],
        room: Size,
    ) -> Frame {
        let (Size { width, height }, scene) = (room, scene_room(room));
        let mut dialogue = dialogue(screen, stepping, message, width, height / 3);
        // The question and the answer to a command are at the end.
        dialogue.drain(..dialogue.len().saturating_sub(height - RULES));
        let borrowed = dialogue.len().saturating_sub(height - RULES - scene.height);
        let mut body = vec![rule(&chrome::title(screen), &step_label(stepping), width)];
        body.extend(self.scene_rows(stepping, borrowed));
        body.resize(1 + scene.height - borrowed, Line::new());
        body.push(rule(&conditions(stepping), &self.view_label(), width));
        body.extend(dialogue);
        Frame {
            body,
            footer: footer(&self.keys(screen, stepping), width),
        }
    }

    /// A script gets the state after each move, and the new output as it was printed.
    pub fn transcript(
        &mut self,
        screen: &Screen,
        stepping: &Stepping,
        message: Vec<Line>,
    ) -> Vec<Line> {
        const WIDTH: usize = super::script::ROOM.width;
        let (mut body, state) = (Vec::new(), &stepping.state);
        if screen.is_new {
            body.push(rule(&chrome::title(screen), &step_label(stepping), WIDTH));
            body.extend(self.code.draw(stepping, WIDTH, 7));
            let rows = state::draw(state, WIDTH - 2, 12).into_iter();
            body.extend(rows.map(|row| Line::plain("│").then(&row)));
            body.extend(self.scene.wall.hang(&state.pictures, WIDTH).draw(0, 600));
            if state.output.len() > self.output_shown {
                body.push(rule(&Line::plain("sortie"), &Line::new(), WIDTH));
                body.extend(output::after(&state.output, self.output_shown));
            }
            self.output_shown = state.output.len();
            body.push(rule(&conditions(stepping), &Line::new(), WIDTH));
            body.extend(narration(stepping, usize::MAX));
            body.extend(stepping.error.iter().flat_map(|it| plain(it.to_string())));
        }
        [body, message, request(screen, stepping, usize::MAX)].concat()
    }

    fn scene_rows(&mut self, stepping: &Stepping, borrowed: usize) -> Vec<Line> {
        let state = &stepping.state;
        let Some(longest) = self.code.longest(std::slice::from_ref(state)) else {
            return Vec::new();
        };
        let painters = Painters {
            code: &mut |width, height| self.code.draw(stepping, width, height),
            state: &mut |width, height| state::draw(state, width, height),
            output: &mut |width, height| output::band(&state.output, width, height),
        };
        let needs = needs(state, &longest, self.scene.room);
        self.scene
            .draw(&needs, painters, borrowed, stepping.is_over())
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

    /// None when there is only one page.
    pub fn turn_views(&mut self, number: Option<u64>) -> Option<Message> {
        let (count, page) = (self.scene.view_pages, &mut self.scene.wall.page);
        *page = match number.map(usize::try_from) {
            _ if count < 2 => return None,
            None => (*page + 1) % count,
            Some(Ok(number)) if (1..=count).contains(&number) => number - 1,
            Some(_) => return Some(warn(format!("Les vues vont de 1 à {count}."))),
        };
        Some(Message::new())
    }

    fn keys(&self, screen: &Screen, stepping: &Stepping) -> Vec<(&'static str, &'static str)> {
        const BACK: (&str, &str) = ("←", "revenir");
        let (is_over, is_asking) = (stepping.is_over(), stepping.question.is_some());
        let onward = match stepping.purpose {
            Purpose::Alone => None,
            Purpose::Cell => Some("cellule suivante"),
            Purpose::Review => Some("revenir à la cellule"),
            Purpose::Trial { .. } => Some("revenir à l'exercice"),
        };
        let mut keys = match onward {
            _ if stepping.is_playing => return vec![("une touche", "pour arrêter")],
            _ if matches!(screen.prompt, Prompt::Input { .. }) => {
                return vec![
                    ("Entrée", "valider"),
                    BACK,
                    ("Ctrl-C", "taper une commande"),
                ];
            }
            _ if is_asking => vec![
                ("ta réponse", "puis Entrée"),
                ("passer", "pour la voir"),
                BACK,
            ],
            _ if stepping.error.is_some() => vec![
                ("←", "chercher la cause"),
                ("pourquoi x", ""),
                ("erreur", "en entier"),
            ],
            Some(onward) if is_over => vec![("Entrée", onward), BACK, ("début", "")],
            None if is_over => vec![BACK, ("début", "")],
            _ => vec![("Entrée", "avancer"), BACK],
        };
        let offers = [
            (stepping.what_if.is_some(), "annuler"),
            (self.scene.view_pages > 1, "vue"),
            (!is_over && !is_asking && stepping.has_stops, "continuer"),
            (!is_over && !is_asking, "fin"),
            (is_over && stepping.state.output.len() > 0, "sortie"),
            (true, "voir x"),
            (stepping.purpose == Purpose::Cell, "plan"),
            (true, "quitter"),
            (true, "aide"),
        ];
        let useful = offers.into_iter().filter(|(is_useful, _)| *is_useful);
        keys.extend(useful.map(|(_, name)| (name, "")));
        keys
    }
}

fn scene_room(Size { width, height }: Size) -> Size {
    let kept_for_dialogue = if height > 30 { 4 } else { 2 };
    Size {
        width,
        height: height - RULES - kept_for_dialogue,
    }
}

fn needs<'a>(state: &'a State, code: &'a Listing, room: Size) -> Needs<'a> {
    Needs {
        code,
        pictures: &state.pictures,
        state_rows: state::height(state),
        output_rows: output::height(&state.output, room.width, room.height),
    }
}

fn step_label(stepping: &Stepping) -> Line {
    let mut label = Line::new();
    if let Some(change) = &stepping.what_if {
        label = Line::styled(Style::Warning, format!("et si {change}"))
            .cut(30)
            .with(Style::Dim, " · ");
    }
    label.push(Style::Strong, format!("pas {}", grouped(stepping.step)));
    match stepping.total {
        Some(_) if stepping.error.is_some() => label.with(Style::Wrong, " · erreur"),
        Some(_) if stepping.is_over() => label.with(Style::Right, " · fin"),
        Some(total) => label.with(Style::Dim, format!(" sur {}", grouped(total))),
        None => label,
    }
}

fn conditions(stepping: &Stepping) -> Line {
    Line::styled(Style::Dim, stepping.conditions.join(" · "))
}

/// The sentence gives way to a reply that needs the room.
fn dialogue(
    screen: &Screen,
    stepping: &Stepping,
    message: &[Line],
    width: usize,
    most: usize,
) -> Vec<Line> {
    let mut rows = wrapped(message, width);
    rows.extend(request(screen, stepping, width));
    let mut before = match &stepping.error {
        Some(fault) => wrapped(&remarks::briefly(fault), width),
        None if rows.len() > 1 => Vec::new(),
        None => narration(stepping, width),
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

fn narration(stepping: &Stepping, width: usize) -> Vec<Line> {
    let start = match &stepping.sentence {
        Some(sentence) => {
            let line = Line::styled(Style::Right, "• ").then(&sentence.into());
            return line.hanging(width, 2);
        }
        None if stepping.is_over() && stepping.error.is_none() => "Il n'y a rien à exécuter ici.",
        None => "Rien n'est encore exécuté : ► marque la prochaine ligne.",
    };
    Line::styled(Style::Dim, start).wrapped(width)
}

/// What the prompt is waiting for, when it is not a command.
fn request(screen: &Screen, stepping: &Stepping, width: usize) -> Vec<Line> {
    match (page::request(screen), &stepping.question) {
        (Some(request), _) => request.wrapped(width),
        (None, Some(question)) => Line::styled(Style::Question, "? ")
            .then(&Line::from(&inline(Style::Question, &question.prompt.0)))
            .hanging(width, 2),
        (None, None) => Vec::new(),
    }
}
