//! The terminal's second screen, painted in place so that nothing flickers or scrolls.

use std::io::Write;

use anstream::{AutoStream, ColorChoice};

use super::Size;
use crate::terminal::progress;
use crate::terminal::text::Line;

const ENTER: &str = "\u{1b}[?1049h";
const LEAVE: &str = "\u{1b}[?1049l";
const HIDE_CURSOR: &str = "\u{1b}[?25l";
const SHOW_CURSOR: &str = "\u{1b}[?25h";
const ERASE_RIGHT: &str = "\u{1b}[K";

pub fn size() -> Size {
    let (width, height) = terminal_size::terminal_size().map_or((80, 24), |(w, h)| (w.0, h.0));
    Size {
        width: usize::from(width).clamp(20, 400),
        height: usize::from(height).clamp(8, 200),
    }
}

/// False under `NO_COLOR`.
pub fn has_colour() -> bool {
    AutoStream::choice(&std::io::stdout()) != ColorChoice::Never
}

pub struct Screen {
    drawn_for: Size,
    colour: bool,
    quiet: Option<echo::Muted>,
}

impl Screen {
    pub fn open() -> Self {
        let mut screen = Self {
            drawn_for: size(),
            colour: has_colour(),
            quiet: None,
        };
        progress::set_screen_open(true);
        screen.enter();
        screen
    }

    pub fn enter(&mut self) {
        self.quiet = echo::Muted::new();
        send(ENTER);
    }

    pub fn leave(&mut self) {
        send(LEAVE);
        self.quiet = None;
    }

    pub fn is_resized(&self) -> bool {
        size() != self.drawn_for
    }

    /// The rows that are not given are blank. The cursor's row and column are from 0.
    pub fn draw(&mut self, rows: &[Line], (row, column): (usize, usize)) {
        self.drawn_for = size();
        let Size { width, height } = self.drawn_for;
        let blank = Line::new();
        let rows = rows.iter().chain(std::iter::repeat(&blank)).take(height);
        let mut text = HIDE_CURSOR.to_owned();
        for (index, row) in rows.enumerate() {
            let row = row.clone().trimmed().cut(width);
            // Erasing from the last column would take its character too.
            let erase = if row.width() < width { ERASE_RIGHT } else { "" };
            text += &format!("\u{1b}[{};1H{}{erase}", index + 1, self.painted(&row));
        }
        send(&format!(
            "{text}\u{1b}[{};{}H{SHOW_CURSOR}",
            row + 1,
            column + 1
        ));
    }

    fn painted(&self, row: &Line) -> String {
        if self.colour {
            row.coloured()
        } else {
            row.to_string()
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.leave();
        progress::set_screen_open(false);
    }
}

/// A terminal that has gone is noticed at the next read.
fn send(text: &str) {
    let mut out = AutoStream::always(std::io::stdout().lock());
    let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
}

/// Between two prompts, a terminal would echo the keys held down all over the frame.
#[cfg(unix)]
mod echo {
    use rustix::termios::{InputModes, LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

    pub struct Muted(Termios);

    impl Muted {
        pub fn new() -> Option<Self> {
            let found = tcgetattr(std::io::stdin()).ok()?;
            let mut muted = found.clone();
            muted.local_modes -= LocalModes::ECHO | LocalModes::ICANON;
            // Ctrl-S tests code, and a second one must not freeze the screen.
            muted.input_modes -= InputModes::ICRNL | InputModes::IXON;
            tcsetattr(std::io::stdin(), OptionalActions::Drain, &muted).ok()?;
            Some(Self(found))
        }
    }

    impl Drop for Muted {
        fn drop(&mut self) {
            let _ = tcsetattr(std::io::stdin(), OptionalActions::Drain, &self.0);
        }
    }
}

/// The Windows console echoes only while a line is being read.
#[cfg(not(unix))]
mod echo {
    pub enum Muted {}

    impl Muted {
        pub fn new() -> Option<Self> {
            None
        }
    }
}
