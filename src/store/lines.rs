//! A stream read a line at a time, in any encoding and with any line ends.

use std::io::{self, BufRead};

use super::read::cause;
use crate::source::{Diagnostic, MAX_FILE_BYTES, decode, decode_narrow, is_wide};

const NAME: &str = "l'entrée standard";

/// Never reads past the line it gives, so it can follow a keyboard.
pub struct Lines<R> {
    reader: R,
    started: bool,
    after_return: bool,
    /// UTF-16 never comes from a keyboard, so it is decoded whole.
    decoded: Option<std::vec::IntoIter<String>>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader,
            started: false,
            after_return: false,
            decoded: None,
        }
    }

    fn read(&mut self) -> Result<Option<String>, Diagnostic> {
        let failed = |error: io::Error| {
            Diagnostic::error(format!("impossible de lire {NAME} : {}", cause(&error)))
        };
        let is_first = !std::mem::replace(&mut self.started, true);
        let start = if is_first {
            Some(self.reader.fill_buf().map_err(failed)?)
        } else {
            None
        };
        // A keyboard signals its end only once.
        if start.is_some_and(<[u8]>::is_empty) {
            return Ok(None);
        }
        if start.is_some_and(is_wide) {
            let mut bytes = Vec::new();
            let mut limited = io::Read::take(&mut self.reader, MAX_FILE_BYTES as u64 + 1);
            io::Read::read_to_end(&mut limited, &mut bytes).map_err(failed)?;
            let lines: Vec<String> = decode(NAME, &bytes)?.lines().map(str::to_owned).collect();
            self.decoded = Some(lines.into_iter());
        }
        if let Some(lines) = &mut self.decoded {
            return Ok(lines.next());
        }
        let mut line = Vec::new();
        while line.len() <= MAX_FILE_BYTES {
            let buffer = self.reader.fill_buf().map_err(failed)?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then(|| decode_narrow(&line)));
            }
            let skipped = usize::from(std::mem::take(&mut self.after_return) && buffer[0] == b'\n');
            let buffer = &buffer[skipped..];
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            line.extend(&buffer[..length]);
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.reader
                .consume(skipped + length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(decode_narrow(&line)));
            }
        }
        self.decoded = Some(Vec::new().into_iter());
        let limit = MAX_FILE_BYTES >> 20;
        Err(Diagnostic::error(format!(
            "une ligne de {NAME} dépasse la limite de {limit} Mio"
        )))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, Diagnostic>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let utf16: Vec<u8> = "été\r\n\r\n12\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let streams: [&[u8]; 4] = [
            "été\n\n12".as_bytes(),
            "\u{feff}été\r\r12\r".as_bytes(),
            b"\xe9t\xe9\r\n\r\n12\r\n",
            &utf16,
        ];
        for stream in streams {
            // A small buffer cuts `\r\n` in two.
            let lines = Lines::new(io::BufReader::with_capacity(4, stream));
            assert_eq!(
                lines.map(Result::unwrap).collect::<Vec<_>>(),
                ["été", "", "12"]
            );
        }
    }

    #[test]
    fn an_endless_line_is_refused() {
        let mut lines = Lines::new(io::BufReader::new(io::repeat(b'a')));
        assert!(lines.next().unwrap().unwrap_err().title.contains("8 Mio"));
        assert!(lines.next().is_none());
    }
}
