//! The prompt. It runs on its own thread, so that the screen can move while it waits.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rustyline::config::{BellStyle, Config};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{
    Cmd, ColorMode, ConditionalEventHandler, Editor, Event, EventContext, EventHandler, KeyCode,
    KeyEvent, Modifiers, Movement, RepeatCount,
};

use super::completion::Assistant;
use super::pad::{Outcome, Pad};
use super::{Input, screen};
use crate::notebook::command::Scope;
use crate::notebook::text::Syntax;
use crate::terminal::text::{Line, width};

const PROMPT: &str = "> ";
/// Keys closer than this are pasted, on a terminal that does not say so itself.
const BURST: Duration = Duration::from_millis(20);

/// What is being asked for, which decides completion and what some keys do.
#[derive(Clone, Debug, Default)]
pub enum Expect {
    /// A command, whose arguments may use these names.
    Command(Scope, Vec<String>),
    /// An answer, a name or a value: nothing is suggested but these words, on Tab.
    Words(Vec<String>),
    /// Several lines of code, in the pad.
    Code,
    /// One line of code, with the words to complete.
    CodeLine(Syntax, Vec<String>),
    /// One of these words, or a move in their list.
    Choice(Vec<String>),
    #[default]
    AnyKey,
}

/// What the prompt's thread and the screen's both see.
#[derive(Default)]
pub struct Typing {
    pub expect: Expect,
    pub line: String,
    pub cursor: usize,
    arrow: Option<Input>,
    last_key: Option<Instant>,
    /// Between the two marks of a terminal that says what is pasted.
    is_pasting: bool,
    pub pad: Pad,
    /// Tells the screen's thread that the pad has changed.
    changes: Option<Sender<Option<Input>>>,
}

#[derive(Clone, Default)]
pub struct Shared(Arc<Mutex<Typing>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, Typing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// How a prompt starts.
pub enum Opening {
    Blank,
    /// With this text to change, and no sign before it.
    Text(String),
    /// On the row of the pad's cursor, which the line editor paints again.
    Over(Line),
}

pub struct Keyboard {
    requests: Sender<Opening>,
    /// None for a change to the pad.
    inputs: Receiver<Option<Input>>,
    listening: bool,
    shared: Shared,
}

impl Keyboard {
    pub fn open() -> Option<Self> {
        let shared = Shared::default();
        let mut editor = editor(&shared).ok()?;
        let (requests, requested) = channel();
        let (typed, inputs) = channel();
        let typing = shared.clone();
        shared.lock().changes = Some(typed.clone());
        let serve = move || {
            for opening in requested {
                let _ = typed.send(Some(read(&mut editor, &opening, &typing)));
            }
        };
        std::thread::Builder::new().spawn(serve).ok()?;
        Some(Self {
            requests,
            inputs,
            listening: false,
            shared,
        })
    }

    pub fn typing(&self) -> MutexGuard<'_, Typing> {
        self.shared.lock()
    }

    /// Opens the prompt, unless it is still open.
    pub fn listen(&mut self, expect: Expect, opening: Opening) {
        self.typing().expect = expect;
        if !std::mem::replace(&mut self.listening, true) {
            let _ = self.requests.send(opening);
        }
    }

    /// None if the prompt is still open after the delay; [`Input::Edited`] leaves it open too.
    pub fn wait(&mut self, delay: Duration) -> Option<Input> {
        let input = match self.inputs.recv_timeout(delay) {
            Ok(input) => input.or_else(|| self.inputs.try_iter().flatten().next()),
            Err(RecvTimeoutError::Timeout) => return None,
            Err(RecvTimeoutError::Disconnected) => Some(Input::End),
        };
        self.listening = input.is_none();
        input.or(Some(Input::Edited))
    }

    /// Whether the keys to come are the rest of a paste.
    pub fn is_pasting(&self) -> bool {
        self.typing().is_pasting
    }

    /// The open prompt as it stands, and the column of its cursor.
    pub fn unfinished(&self) -> Option<(Line, usize)> {
        let typing = self.shared.lock();
        let column = width(PROMPT) + width(typing.line.get(..typing.cursor).unwrap_or_default());
        self.listening
            .then(|| (Line::plain(format!("{PROMPT}{}", typing.line)), column))
    }
}

type Prompt = Editor<Assistant, DefaultHistory>;

fn editor(shared: &Shared) -> rustyline::Result<Prompt> {
    const ESCAPE_DELAY_MS: u16 = 100;
    let colours = if screen::has_colour() {
        ColorMode::Enabled
    } else {
        ColorMode::Disabled
    };
    let config = Config::builder()
        .bell_style(BellStyle::None)
        .color_mode(colours)
        .keyseq_timeout(Some(ESCAPE_DELAY_MS))
        .build();
    let mut editor = Prompt::with_config(config)?;
    editor.set_helper(Some(Assistant(shared.clone())));
    editor.bind_sequence(
        Event::Any,
        EventHandler::Conditional(Box::new(shared.clone())),
    );
    Ok(editor)
}

fn read(editor: &mut Prompt, opening: &Opening, shared: &Shared) -> Input {
    // A key that is already waiting belongs to the same burst as the one before.
    shared.lock().last_key = Some(Instant::now());
    let outcome = match opening {
        Opening::Blank => editor.readline(PROMPT),
        Opening::Text(text) => editor.readline_with_initial("", (text, "")),
        Opening::Over(row) => editor.readline(&(row.to_string(), row.coloured())),
    };
    let mut typing = shared.lock();
    (typing.line, typing.cursor) = Default::default();
    match outcome {
        Ok(line) => {
            if matches!(opening, Opening::Blank) {
                let _ = editor.add_history_entry(line.as_str());
            }
            typing.arrow.take().unwrap_or(Input::Line(line))
        }
        Err(error) => after(&error),
    }
}

/// Only a keyboard that is gone ends the input: a clipboard that holds no text does not.
fn after(error: &ReadlineError) -> Input {
    match error {
        ReadlineError::Interrupted => Input::Cancel,
        // A terminal that is not in UTF-8 sends such bytes for an accent.
        ReadlineError::Io(fault) if fault.kind() == std::io::ErrorKind::InvalidData => {
            Input::Redraw
        }
        ReadlineError::Eof | ReadlineError::Io(_) => Input::End,
        #[cfg(unix)]
        ReadlineError::Errno(_) => Input::End,
        _ => Input::Redraw,
    }
}

impl ConditionalEventHandler for Shared {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, at: &EventContext) -> Option<Cmd> {
        let key = *event.get(0)?;
        let mut typing = self.lock();
        (typing.line, typing.cursor) = (at.line().to_owned(), at.pos());
        let last_key = typing.last_key.replace(Instant::now());
        let is_pasted = typing.is_pasting || last_key.is_some_and(|it| it.elapsed() < BURST);
        let takes_code = matches!(
            typing.expect,
            Expect::Code | Expect::Command(Scope::Exercise, _)
        );
        let is_line_end = matches!(key, KeyEvent(KeyCode::Enter, _)) || key == KeyEvent::ctrl('J');
        match typing.expect {
            Expect::AnyKey => Some(Cmd::AcceptLine),
            // Left to itself, the line editor would print all the lines over the screen.
            _ if takes_code && key.0 == KeyCode::BracketedPasteStart => {
                typing.is_pasting = true;
                Some(Cmd::Noop)
            }
            _ if key.0 == KeyCode::BracketedPasteEnd => {
                (typing.is_pasting, typing.last_key) = (false, None);
                Some(Cmd::Noop)
            }
            Expect::Code => match typing.pad.strike(key, is_pasted) {
                Outcome::Editing => {
                    let _ = typing.changes.as_ref()?.send(None);
                    Some(Cmd::Noop)
                }
                Outcome::Test => Some(Cmd::AcceptLine),
                Outcome::Abandon => Some(Cmd::Interrupt),
            },
            _ if typing.is_pasting && key.0 == KeyCode::Tab => Some(Cmd::SelfInsert(1, '\t')),
            _ if typing.is_pasting && is_line_end => {
                typing.arrow = Some(Input::Pasted(at.line().to_owned()));
                Some(Cmd::AcceptLine)
            }
            _ if key == KeyEvent::ctrl('Z') => Some(Cmd::Undo(1)),
            Expect::CodeLine(..) => {
                matches!(key.0, KeyCode::Up | KeyCode::Down).then_some(Cmd::Noop)
            }
            _ if at.line().is_empty() => {
                let is_list = matches!(typing.expect, Expect::Choice(_));
                // A presenter's remote control sends the page keys.
                typing.arrow = Some(match key.0 {
                    KeyCode::Right | KeyCode::PageDown => Input::Forward,
                    KeyCode::Left | KeyCode::PageUp => Input::Back,
                    KeyCode::Up if is_list => Input::Up,
                    KeyCode::Down if is_list => Input::Down,
                    KeyCode::Char('L') if key.1 == Modifiers::CTRL => Input::Redraw,
                    _ => return None,
                });
                Some(Cmd::AcceptLine)
            }
            _ if key == KeyEvent::ctrl('C') || key.0 == KeyCode::Esc => {
                Some(Cmd::Kill(Movement::WholeBuffer))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_that_leaves_the_keyboard_there_does_not_end_the_input() {
        // The clipboard's error exists only on Windows, and takes the same arm as this one.
        let passing = ReadlineError::Signal(rustyline::error::Signal::Resize);
        assert_eq!(after(&passing), Input::Redraw);
        assert_eq!(after(&ReadlineError::Eof), Input::End);
    }
}
