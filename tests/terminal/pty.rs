//! The real binary behind a pseudo-terminal, and the screen that a user would see.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub const ENTER: &str = "\r";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const CTRL_C: &str = "\x03";
pub const CTRL_S: &str = "\x13";
pub const CTRL_D: &str = "\x04";

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
/// A prompt opens by asking the terminal to mark pasted text.
const PROMPT_OPENS: &[u8] = b"\x1b[?2004h";

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    printed: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    pub bytes: Vec<u8>,
    prompts: usize,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

impl Terminal {
    /// At 80×24, in `folder`, which is also the user's home.
    pub fn open(folder: &Path, arguments: &[&str]) -> Self {
        Self::with(folder, arguments, &[], (80, 24))
    }

    pub fn with(
        folder: &Path,
        arguments: &[&str],
        environment: &[(&str, &str)],
        size: (u16, u16),
    ) -> Self {
        let mut terminal = Self::start(folder, arguments, environment, size);
        terminal.until("the first prompt", |terminal| {
            terminal.prompts > 0 && terminal.is_at_prompt()
        });
        terminal
    }

    /// Without waiting for a prompt.
    pub fn start(
        folder: &Path,
        arguments: &[&str],
        environment: &[(&str, &str)],
        (cols, rows): (u16, u16),
    ) -> Self {
        let pair = native_pty_system().openpty(size(cols, rows)).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_pasapas"));
        command.args(arguments);
        command.cwd(folder);
        command.env_clear();
        command.env("HOME", folder);
        command.env("PATH", "/usr/bin:/bin");
        command.env("TERM", "xterm-256color");
        environment
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, printed) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        Self {
            master: pair.master,
            child,
            keys,
            printed,
            parser,
            bytes: Vec::new(),
            prompts: 0,
        }
    }

    fn until(&mut self, what: &str, is_there: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_there(self) {
            let Ok(bytes) = self
                .printed
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                panic!("waited in vain for {what}:\n{}", self.text());
            };
            self.take_in(&bytes);
        }
    }

    fn take_in(&mut self, bytes: &[u8]) {
        let unseen = self.bytes.len().saturating_sub(PROMPT_OPENS.len() - 1);
        self.bytes.extend(bytes);
        self.prompts += self.bytes[unseen..]
            .windows(PROMPT_OPENS.len())
            .filter(|it| *it == PROMPT_OPENS)
            .count();
        self.parser.process(bytes);
    }

    fn is_at_prompt(&self) -> bool {
        let (row, _) = self.screen().cursor_position();
        self.rows()[usize::from(row)].starts_with('>')
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Sends keys that end `count` prompts, and waits for the next one.
    pub fn burst(&mut self, keys: &str, count: usize) -> String {
        let wanted = self.prompts + count;
        self.press(keys);
        self.until("a prompt", |terminal| {
            terminal.prompts >= wanted && terminal.is_at_prompt()
        });
        self.assert_tidy();
        self.text()
    }

    pub fn key(&mut self, key: &str) -> String {
        self.burst(key, 1)
    }

    pub fn line(&mut self, line: &str) -> String {
        self.burst(&format!("{line}\r"), 1)
    }

    /// Sends a line that opens the code editor.
    pub fn start_writing(&mut self, line: &str) {
        let wanted = self.prompts + 1;
        self.press(&format!("{line}\r"));
        self.until("the editor", |terminal| terminal.prompts >= wanted);
    }

    pub fn wait_for(&mut self, piece: &str) -> String {
        self.until(piece, |terminal| terminal.text().contains(piece));
        self.text()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn rows(&self) -> Vec<String> {
        self.screen()
            .rows(0, self.screen().size().1.get())
            .map(|row| row.trim_end().to_owned())
            .collect()
    }

    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    /// The title is still on the first row, the prompt on its own, and no row ran into the next.
    pub fn assert_tidy(&self) {
        let (screen, rows) = (self.screen(), self.rows());
        let height = screen.size().0.get();
        assert!(
            rows[0].starts_with('─') && rows[0].ends_with('─'),
            "the title has gone:\n{}",
            self.text()
        );
        assert_eq!(
            screen.cursor_position().0,
            height - 2,
            "the prompt has moved:\n{}",
            self.text()
        );
        assert!(
            !(0..height).any(|row| screen.row_wrapped(row)),
            "a row overflows:\n{}",
            self.text()
        );
        assert!(
            !rows[rows.len() - 1].is_empty(),
            "no footer:\n{}",
            self.text()
        );
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(size(cols, rows)).unwrap();
    }

    pub fn modes(&self) -> String {
        format!("{:?}", self.master.get_termios().unwrap().local_flags)
    }

    /// Sends the keys that end the program, and gives its status.
    pub fn close(&mut self, keys: &str) -> u32 {
        self.press(keys);
        while let Ok(bytes) = self.printed.recv_timeout(PATIENCE) {
            self.take_in(&bytes);
        }
        self.child
            .try_wait()
            .unwrap()
            .unwrap_or_else(|| self.child.wait().unwrap())
            .exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
