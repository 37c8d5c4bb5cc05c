//! Whether the console obeys escape codes, or would print them.

use std::io::Write;

use anstream::{AutoStream, ColorChoice};

/// `TERM` may say that it does not, and on Windows the console itself is tried.
pub fn obeys_escapes(
    stream: impl anstream::stream::RawStream + anstream::stream::AsLockedWrite,
) -> bool {
    let is_terminal = stream.is_terminal();
    // This asks a Windows console to obey them.
    let mut stream = AutoStream::always(stream);
    stream.current_choice() == ColorChoice::AlwaysAnsi
        && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
        && !(is_terminal && prints_escapes(&mut stream, cursor))
}

/// Wine's console agrees to obey them, then prints them: a code that shows nothing moves its cursor.
fn prints_escapes(console: &mut impl Write, cursor: impl Fn() -> Option<(i16, i16)>) -> bool {
    const UNSEEN: &str = "\u{1b}[m";
    let Some(before) = cursor() else { return false };
    let mut send = |text: &str| {
        drop(
            console
                .write_all(text.as_bytes())
                .and_then(|()| console.flush()),
        )
    };
    send(UNSEEN);
    let has_moved = cursor() != Some(before);
    if has_moved {
        send(&"\u{8} \u{8}".repeat(UNSEEN.len()));
    }
    has_moved
}

#[cfg(windows)]
fn cursor() -> Option<(i16, i16)> {
    use winapi_util::{HandleRef, console::screen_buffer_info};
    let console = screen_buffer_info(HandleRef::stdout())
        .or_else(|_| screen_buffer_info(HandleRef::stderr()));
    console.ok().map(|it| it.cursor_position())
}

/// Only a Windows console tells where it is without an escape code.
#[cfg(not(windows))]
fn cursor() -> Option<(i16, i16)> {
    None
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    struct Console {
        screen: RefCell<vt100::Parser>,
        /// What it makes of the escape character.
        escape: u8,
    }

    impl Write for &Console {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            let seen = bytes
                .iter()
                .map(|it| if *it == 0x1b { self.escape } else { *it });
            self.screen.borrow_mut().write(&seen.collect::<Vec<_>>())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn a_console_that_prints_escape_codes_is_found_out_and_left_clean() {
        for (escape, prints) in [(0x1b, false), (b'?', true)] {
            let screen = RefCell::default();
            let console = Console { screen, escape };
            let cursor = || {
                let (row, column) = console.screen.borrow().screen().cursor_position();
                Some((column as i16, row as i16))
            };
            write!(&console, "n =").unwrap();
            assert_eq!(prints_escapes(&mut &console, cursor), prints);
            assert_eq!(cursor(), Some((3, 0)));
            assert_eq!(
                console.screen.borrow().screen().contents().trim_end(),
                "n ="
            );
        }
    }
}
