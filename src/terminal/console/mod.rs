//! Where frames go and input comes from: a full screen, and its prompt.

mod completion;
mod escapes;
mod keyboard;
mod pad;
mod ruled;
mod screen;

use std::collections::VecDeque;
use std::io::IsTerminal;
use std::time::Duration;

pub use escapes::obeys_escapes;
pub use keyboard::Expect;
use keyboard::{Keyboard, Opening};
use pad::Pad;
use screen::Screen;

use super::text::Line;
use super::{Size, progress};
use crate::notebook::text::Syntax;

/// The rows that the prompt and the footer take under a frame's body.
const PROMPT_ROWS: usize = 2;

/// All that is on the screen but the prompt.
#[derive(Debug, Default)]
pub struct Frame {
    pub body: Vec<Line>,
    /// Under the prompt: what can be typed now.
    pub footer: Line,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Line(String),
    /// The first line of code that is being pasted at an exercise's prompt.
    Pasted(String),
    /// The pad has changed.
    Edited,
    /// → on an empty line.
    Forward,
    /// ← on an empty line.
    Back,
    /// ↑ and ↓, in a list.
    Up,
    Down,
    /// Ctrl-C.
    Cancel,
    /// Nothing was typed, but the frame must be drawn again.
    Redraw,
    End,
}

impl Input {
    /// Entrée alone, or →.
    pub fn is_onward(&self) -> bool {
        matches!(self, Self::Line(line) if line.trim().is_empty()) || *self == Self::Forward
    }
}

/// Whether someone reads the output and types the input.
pub fn is_attended() -> bool {
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal()
}

pub struct Console {
    keyboard: Keyboard,
    screen: Screen,
    /// Inputs that are waiting for their turn.
    queue: VecDeque<Input>,
    /// The paste that they, and the last one read, are the lines of.
    block: Option<String>,
}

impl Console {
    /// None without a terminal on which a screen can be drawn.
    pub fn open() -> Option<Self> {
        let capable = is_attended() && obeys_escapes(std::io::stdout());
        Some(Self {
            keyboard: capable.then(Keyboard::open)??,
            screen: Screen::open(),
            queue: VecDeque::new(),
            block: None,
        })
    }

    /// The room for a frame's body.
    pub fn room(&self) -> Size {
        room_under(PROMPT_ROWS)
    }

    pub fn show(&mut self, frame: &Frame) {
        progress::settle();
        let (prompt, column) = self.keyboard.unfinished().unwrap_or_default();
        let (mut rows, height) = (frame.body.clone(), self.room().height);
        rows.resize(height, Line::new());
        // The prompt is on the last row but one, so that Entrée does not scroll.
        rows.extend([prompt, frame.footer.clone()]);
        self.screen.draw(&rows, (height, column));
    }

    /// Makes this the next input, for a screen that it was meant for.
    pub fn put_back(&mut self, input: Input) {
        self.queue.push_front(input);
    }

    pub fn read(&mut self, expect: Expect) -> Input {
        if let Some(input) = self.queue.pop_front() {
            return input;
        }
        self.keyboard.listen(expect, Opening::Blank);
        let input = self.next_input(&mut |_| {});
        progress::settle();
        self.block = None;
        match input {
            // Pasted lines count one by one.
            Input::Line(text) if text.trim().contains('\n') => {
                self.queue
                    .extend(text.lines().map(|line| Input::Line(line.to_owned())));
                self.block = Some(text);
                self.queue.pop_front().unwrap_or(Input::Redraw)
            }
            Input::Line(text) if text.contains('\n') => Input::Line(text.trim().to_owned()),
            single => single,
        }
    }

    /// The whole paste that the last input is a line of, whose other lines are then forgotten.
    pub fn take_block(&mut self) -> Option<String> {
        self.block.take().inspect(|_| self.queue.clear())
    }

    /// `on_pause` gets the pad's text each time that no key has come for a moment.
    fn next_input(&mut self, on_pause: &mut dyn FnMut(&str)) -> Input {
        const PAUSE: Duration = Duration::from_millis(150);
        loop {
            match self.keyboard.wait(PAUSE) {
                Some(input) => return input,
                None if self.screen.is_resized() => return Input::Redraw,
                None => {
                    let text = self.keyboard.typing().pad.text.clone();
                    on_pause(&text);
                }
            }
        }
    }

    /// Waits, and says whether a key cut the wait short.
    pub fn key_within(&mut self, delay: Duration) -> bool {
        self.keyboard.listen(Expect::AnyKey, Opening::Blank);
        self.keyboard.wait(delay).is_some()
    }

    /// Lets the student write several lines, starting from `draft`, under a heading for each room.
    /// `keep` gets the text at each pause, and if the input ends.
    pub fn read_code(
        &mut self,
        heading: &dyn Fn(Size) -> Vec<Line>,
        draft: &str,
        syntax: Syntax,
        words: Vec<String>,
        keep: &mut dyn FnMut(&str),
    ) -> Input {
        let mut pad = Pad::new(draft, syntax.indentation(), words);
        pad.is_pasted_whole = self.keyboard.is_pasting();
        self.keyboard.typing().pad = pad;
        let mut top = 0;
        loop {
            let mut rows = heading(self.room());
            // The last row stays free, for the line end that closes the editor.
            let room = room_under(rows.len() + 1);
            let (code, (row, column)) =
                ruled::window(&self.keyboard.typing().pad, syntax, &mut top, room);
            let (opening, row) = (Opening::Over(code[row].clone()), rows.len() + row);
            rows.extend(code);
            self.screen.draw(&rows, (row, column));
            self.keyboard.listen(Expect::Code, opening);
            match self.next_input(keep) {
                Input::Edited | Input::Redraw => {}
                Input::Line(_) => {
                    return Input::Line(std::mem::take(&mut self.keyboard.typing().pad.text));
                }
                Input::End => {
                    keep(&std::mem::take(&mut self.keyboard.typing().pad.text));
                    return Input::End;
                }
                other => return other,
            }
        }
    }

    /// Lets the student change one line of code, under `heading`.
    pub fn read_line(&mut self, heading: &[Line], old: &str, expect: Expect) -> Input {
        self.screen.draw(heading, (heading.len(), 0));
        let old = Line::plain(old.replace('\t', "  ")).to_string();
        self.keyboard.listen(expect, Opening::Text(old));
        self.keyboard.wait(Duration::MAX).unwrap_or(Input::End)
    }

    /// Hands the terminal, as it was found, to another program.
    pub fn lend<T>(&mut self, borrower: impl FnOnce() -> T) -> T {
        self.screen.leave();
        let outcome = borrower();
        self.screen.enter();
        outcome
    }
}

/// The screen, less some rows.
fn room_under(rows: usize) -> Size {
    let Size { width, height } = screen::size();
    Size {
        width,
        height: height.saturating_sub(rows),
    }
}
