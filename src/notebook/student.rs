//! Who is working. The name is asked once, and only when it matters.

use super::Event;
use super::command::{Command, Scope};
use super::desk::{Desk, Visit};
use super::lesson::Entrance;
use super::modes::{Showing, Turn};
use super::screen::{Doubt, Prompt, Stage};
use crate::lesson::boolean;

const LONGEST_NAME: usize = 60;

pub struct Student {
    /// None for a teacher who projects, or before the name is asked.
    pub name: Option<String>,
    pub was_asked: bool,
    /// They have said that they are not the one who has their name in another order.
    pub is_someone_else: bool,
}

impl Student {
    pub fn rename(&mut self, typed: &str) {
        let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        self.name = (!name.is_empty()).then(|| name.chars().take(LONGEST_NAME).collect());
        (self.was_asked, self.is_someone_else) = (true, false);
    }
}

pub struct Naming {
    pub visit: Visit,
    purpose: &'static str,
    last: Option<String>,
    /// The lesson that opens afterwards.
    pub entrance: Option<Entrance>,
    /// What is done afterwards; only handing in cannot do without a name.
    pub afterwards: Option<Event>,
    students: Vec<String>,
    doubt: Option<Doubt>,
}

impl Naming {
    pub fn new(desk: &mut Desk, purpose: &'static str, entrance: Option<Entrance>) -> Self {
        Self {
            visit: desk.visit(),
            purpose,
            last: desk.library.last_student(),
            entrance,
            afterwards: None,
            students: desk.library.students(),
            doubt: None,
        }
    }

    /// Whether a typed line is for this question: `n` is also a command.
    pub fn is_reply(&self, line: &str) -> bool {
        Command::exact(line).is_none() || self.doubt.is_some() && boolean(line.trim()).is_some()
    }

    /// Anything but a name declines to give one, and goes on to what was being done.
    pub fn react(&mut self, desk: &mut Desk, event: Event) -> Turn {
        if let (Event::Name { name }, None) = (&event, &self.doubt)
            && let Some(known) = desk.library.reordered_name(name)
        {
            let typed = name.trim().to_owned();
            (self.doubt, self.visit) = (Some(Doubt { typed, known }), desk.visit());
            return Turn::Stay;
        }
        desk.student.was_asked = true;
        match (event, &self.doubt) {
            (Event::Name { name }, Some(Doubt { typed, known })) => {
                desk.student.rename(match boolean(name.trim()) {
                    _ if name.trim().is_empty() => return Turn::Stay,
                    Some(true) => known,
                    Some(false) => typed,
                    None => &name,
                });
                desk.student.is_someone_else = true;
            }
            (Event::Name { name }, None) => desk.student.rename(&name),
            (Event::Stop, _) => {}
            (other, _) => return Turn::Close(Some(other)),
        }
        let can_go_on = |event: &Event| desk.student.name.is_some() || *event != Event::HandIn;
        Turn::Close(self.afterwards.clone().filter(can_go_on))
    }

    pub fn showing(&self) -> Showing {
        Showing {
            visit: self.visit,
            title: "pasapas".into(),
            stage: Stage::Name {
                purpose: self.purpose,
                last: self.last.clone(),
                students: self.students.clone(),
                doubt: self.doubt.clone(),
            },
            prompt: Prompt::Name,
            scope: Scope::Page,
            actions: Vec::new(),
        }
    }
}
