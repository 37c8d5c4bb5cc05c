//! The main part of the screen, for each kind of cell.

use std::rc::Rc;

use serde::Serialize;

use super::{
    Finding, Output, Overview, Progress, Remark, Sandbox, Stepping, StudentCopy, Workshop,
};
use crate::course::Heading;
use crate::engine::Indentation;
use crate::lesson::Awaited;
use crate::notebook::text::{Listing, Phrase, Prose};
use crate::source::Diagnostic;
use crate::view::Picture;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Stage {
    Menu(Catalogue),
    Name {
        /// Ends the sentence « Ton nom sert à … ».
        purpose: &'static str,
        /// Who saved last on this computer.
        last: Option<String>,
        students: Vec<String>,
        /// Then « oui » or « non » is awaited.
        doubt: Option<Doubt>,
    },
    Text {
        /// The lesson's, on its first cell.
        aim: Option<Prose>,
        text: Prose,
    },
    /// A `code` cell, run at once.
    Code(Execution),
    /// An earlier cell reads a value that this one needs.
    Needs {
        code: Option<Rc<Listing>>,
    },
    Question(Question),
    Stepper(Box<Stepping>),
    Exercise(Exercise),
    Game(Game),
    /// The cell cannot open.
    Blocked {
        faults: Vec<Diagnostic>,
    },
    /// Opening the cell may give away a prediction of this earlier one: `next` goes there, and
    /// `skip` opens it all the same.
    Spoiler {
        cell: usize,
    },
    End(Score),
    Sandbox(Box<Sandbox>),
    Workshop(Box<Workshop>),
    Report(Overview),
    Copy(StudentCopy),
}

/// A new name that is a known one in another order.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Doubt {
    pub typed: String,
    pub known: String,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Catalogue {
    /// Theme by theme.
    pub lessons: Vec<Offer>,
    /// Whose progress is shown.
    pub owner: Option<String>,
    /// Those who have work in this browser.
    pub students: Vec<String>,
    /// The lesson last opened, from 0.
    pub last_opened: Option<usize>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    /// Typed as a line, it opens the lesson.
    pub label: String,
    pub theme: String,
    pub heading: Heading,
    pub progress: Option<Progress>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Execution {
    pub code: Rc<Listing>,
    pub output: Output,
    pub error: Option<Diagnostic>,
    pub is_interrupted: bool,
}

/// A prediction, or a `question` cell. It holds no answer while it is open.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    pub prompt: Prose,
    /// Empty when the answer is typed.
    pub choices: Vec<Choice>,
    pub pointing: Option<Pointing>,
}

/// How a click in a picture answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Pointing {
    One,
    /// Each click adds a name to what is typed.
    Several,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub label: String,
    pub text: Phrase,
    pub is_chosen: bool,
    /// Once the question is answered.
    pub is_right: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exercise {
    pub statement: Prose,
    /// Those given so far.
    pub hints: Vec<Prose>,
    pub hints_left: usize,
    pub code: Rc<Listing>,
    /// About the code as it stands; none until it is tested.
    pub verdict: Option<Vec<Remark>>,
    /// Whether that verdict is a success.
    pub is_passed: bool,
    /// Found without running the code, on a page.
    pub faults: Vec<Finding>,
    pub indentation: Indentation,
    pub is_solved: bool,
    /// For completion: the names in the code, the longer keywords and the built-ins.
    pub words: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Game {
    pub pictures: Vec<Picture>,
    /// What was printed and what was typed, in turn; the latter in the style of code.
    pub log: Vec<Phrase>,
    /// How many of these lines the last turn printed.
    pub fresh: usize,
    /// How the next line can be made by pointing; none when it can only be typed.
    pub awaited: Option<Awaited>,
    pub is_over: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    /// Those right at the first try.
    pub questions: Progress,
    pub exercises: Progress,
    /// The cells with something untouched, from 1.
    pub left: Vec<usize>,
    /// There are answers, but no name to save them under.
    pub is_unsigned: bool,
    /// Whether `next` leads to the menu.
    pub has_menu: bool,
}
