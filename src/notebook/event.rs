//! What a front end tells the notebook, and what the notebook asks of it in return.

use serde::{Deserialize, Serialize};

use super::command::{Command, Scope, Verb};
use super::screen::{Message, warn};
use crate::lesson::Image;
use crate::source::Diagnostic;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    /// Typed at a prompt: the notebook works out whether it is a command, an answer or code.
    Line {
        text: String,
    },
    /// A button or a key. A slider sends `goto`, and a click in the margin `break` or `delete`.
    Command(Command),
    /// For the open question, even if it reads like a command. A choice is given by its label.
    Answer {
        text: String,
    },
    /// For the program that is reading, even if it reads like a command.
    Input {
        text: String,
    },
    /// An exercise's code, to be marked.
    Submit {
        code: String,
    },
    /// The code in a terminal's editor, to be saved; it is not yet the exercise's.
    Typing {
        code: String,
    },
    /// Who is working; empty for nobody.
    Name {
        name: String,
    },
    /// A lesson of the menu, by its number, its name or a word of its title; on a page, an address.
    Open {
        address: String,
    },
    /// Clears the message and the sheet.
    Dismiss,
    /// Goes on with long work, or answers [`Effect::Wake`].
    Tick,
    /// Stops long work where it stands, or `auto`, or the wait for a value.
    Stop,
    /// Answers [`Effect::Save`], with words for where the text now is.
    Saved {
        key: String,
        place: String,
    },
    /// Answers [`Effect::Save`] too.
    NotSaved {
        /// A browser gives no reason.
        #[serde(skip)]
        fault: Option<Diagnostic>,
    },

    // Only a page sends those that follow.
    /// The text of the editor on the screen, at each change.
    Draft {
        code: String,
    },
    Point(Spot),
    /// Dropped or chosen together, oldest first: each name, with its bytes in base 64.
    Files {
        files: Vec<(String, String)>,
    },
    /// Takes a file out of the sandbox or the workshop.
    Forget {
        name: String,
    },
    /// Runs the sandbox's code, or tries the workshop's lesson.
    Run,
    /// The sandbox's, by its label.
    Language {
        language: String,
    },
    /// Asks for the trace table of the sandbox's code.
    Table,
    /// Starts a lesson in the workshop, from a bundled one or else from the template.
    New {
        from: String,
    },
    /// The workshop's lesson as a page, or the report for a spreadsheet.
    Export,
    /// The workshop's lesson, for a learning platform.
    Package,
    /// In the report, the students with these names are one, who keeps the first.
    Unite {
        names: Vec<String>,
    },
    HandIn,
    /// Asks for the lesson as it goes on paper.
    Print,
    /// Another tab has saved this; an empty text for a key that is gone.
    Stored {
        key: String,
        text: String,
    },
}

/// A part of a picture, as it is shown. All are from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Spot {
    pub picture: usize,
    pub item: usize,
    /// In a matrix, where the totals follow the rows; or on a board.
    pub row: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Effect {
    /// Nothing counts as saved before [`Event::Saved`]. An empty text removes the key.
    Save {
        key: String,
        text: String,
    },
    /// Show the screen, then send [`Event::Tick`] after this delay, unless another event comes first.
    Wake {
        milliseconds: u32,
    },
    /// Let the student write the exercise's code, then submit it.
    Write {
        how: Writing,
    },
    /// More words for the answer that is being typed.
    Append {
        text: String,
    },
    Download {
        name: String,
        text: String,
    },
    /// Hand the reader a copy of the page that holds this payload.
    Export {
        name: String,
        title: String,
        payload: String,
        /// To put it in an archive: its name there, and the other file's name and text.
        package: Option<(&'static str, &'static str, String)>,
    },
    /// For the learning platform that the page is in.
    Standing {
        /// None leaves what it has.
        suspended: Option<String>,
        /// Out of 100.
        score: Option<f64>,
        is_complete: bool,
        /// For the student, for as long as it holds.
        notice: Option<String>,
    },
    /// What the lesson's Markdown shows. They are sent once, since they may be large.
    Images {
        images: Vec<Image>,
    },
    Print {
        /// Already written out, since it holds values that cannot be compared.
        #[cfg_attr(test, ts(as = "super::lesson::Handout"))]
        handout: serde_json::Value,
    },
    /// Nothing is left open; with the reason, if the lesson could not start.
    Quit {
        fault: Option<Diagnostic>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Writing {
    Whole,
    /// Afresh, after a first line that was typed at the prompt.
    After {
        start: String,
    },
    /// From 1.
    Line {
        number: usize,
    },
    /// In the student's own text editor.
    Elsewhere,
}

impl Event {
    /// A line that can only be a command.
    pub(super) fn command(line: &str, scope: Scope) -> Result<Self, Message> {
        Command::parse(line, scope).map(Self::Command).map_err(warn)
    }
}

impl From<Verb> for Event {
    fn from(verb: Verb) -> Self {
        Self::Command(Command::bare(verb))
    }
}
