//! Reading a trace a line at a time, and refusing one that is not whole.

use std::io::{BufRead, Read};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::header::{FORMAT, Header, MAX_HEADER_BYTES, VERSION};
use super::record::{End, Record};
use crate::source::{Diagnostic, Source, Span};

/// Twice what the recorder can write, for a trace that another tool has respaced.
const MAX_RECORD_BYTES: usize = 8 << 20;

pub struct Reader<R> {
    name: String,
    input: R,
    line: Vec<u8>,
    line_number: usize,
    steps: u64,
}

#[derive(Deserialize)]
struct Signature {
    format: String,
    version: u64,
}

/// What tells a step from the end.
#[derive(Deserialize)]
struct Shape {
    step: Option<u64>,
    end: Option<End>,
    steps: Option<u64>,
}

impl<R: BufRead> Reader<R> {
    pub fn open(name: &str, input: R) -> Result<(Header, Self), Diagnostic> {
        let mut reader = Self {
            name: name.to_owned(),
            input,
            line: Vec::new(),
            line_number: 0,
            steps: 0,
        };
        if !reader.next_line(MAX_HEADER_BYTES)? {
            return Err(reader.cut_short("elle est vide"));
        }
        let opening = format!("{{\"format\":\"{FORMAT}\"");
        let begins_well = opening.bytes().zip(&reader.line).all(|(a, b)| a == *b);
        let signature = match reader.parse::<Signature>() {
            Ok(signature) if signature.format == FORMAT => signature,
            Err(error) if begins_well => return Err(error),
            _ => {
                let title = format!("« {name} » n'est pas une trace de pasapas");
                return Err(
                    Diagnostic::error(title).hint("une trace s'enregistre avec « pasapas tracer »")
                );
            }
        };
        match signature.version {
            0 => return Err(reader.damaged("la version 0 n'existe pas")),
            1..=VERSION => {}
            version => {
                let title = format!(
                    "la trace « {name} » est en version {version}, trop récente pour ce pasapas"
                );
                return Err(Diagnostic::error(title)
                    .note(format!("il lit jusqu'à la version {VERSION}"))
                    .hint("mettre pasapas à jour"));
            }
        }
        let header: Header = reader.parse()?;
        match header.flaw() {
            Some(flaw) => Err(reader.damaged(flaw)),
            None => Ok((header, reader)),
        }
    }

    /// Not to be called after the end.
    pub(super) fn next_record(&mut self) -> Result<Record, Diagnostic> {
        if !self.next_line(MAX_RECORD_BYTES)? {
            return Err(self.cut_short("sa dernière ligne manque"));
        }
        let shape: Shape = self.parse()?;
        match (shape.step, shape.end) {
            (Some(step), None) if step == self.steps + 1 => {
                self.steps = step;
                Ok(Record::Step(
                    String::from_utf8_lossy(&self.line).into_owned(),
                ))
            }
            (Some(step), None) => Err(self.damaged(&format!(
                "le pas {step} est à la place du pas {}",
                self.steps + 1
            ))),
            (None, Some(_)) if shape.steps != Some(self.steps) => Err(self.damaged(&format!(
                "elle contient {} pas, et sa fin dit autre chose",
                self.steps
            ))),
            (None, Some(end)) => match self.next_line(MAX_RECORD_BYTES)? {
                true => Err(self.damaged("elle continue après sa fin")),
                false => Ok(Record::End(end)),
            },
            _ => Err(self.damaged("cette ligne n'est ni un pas ni la fin")),
        }
    }

    /// Reads the remaining steps, to be sure that the trace is whole.
    pub fn finish(mut self) -> Result<(), Diagnostic> {
        while let Record::Step(_) = self.next_record()? {}
        Ok(())
    }

    /// The steps read so far.
    pub(super) fn steps(&self) -> u64 {
        self.steps
    }

    /// Skips blank lines; false at the end of the file.
    fn next_line(&mut self, limit: usize) -> Result<bool, Diagnostic> {
        loop {
            self.line.clear();
            let read = self
                .input
                .by_ref()
                .take(limit as u64 + 1)
                .read_until(b'\n', &mut self.line);
            if read
                .map_err(|_| Diagnostic::error(format!("impossible de lire « {} »", self.name)))?
                == 0
            {
                return Ok(false);
            }
            self.line_number += 1;
            if self.line.len() > limit {
                return Err(self.damaged(&format!(
                    "cette ligne dépasse la limite de {} Mio",
                    limit >> 20
                )));
            }
            if self.line_number == 1 && self.line.starts_with(b"\xef\xbb\xbf") {
                self.line.drain(..3);
            }
            self.line.truncate(self.line.trim_ascii_end().len());
            if !self.line.is_empty() {
                return Ok(true);
            }
        }
    }

    fn parse<T: DeserializeOwned>(&mut self) -> Result<T, Diagnostic> {
        serde_json::from_slice(&self.line).map_err(|error| {
            let is_last = self
                .input
                .fill_buf()
                .is_ok_and(|rest| rest.trim_ascii().is_empty());
            if is_last && (error.is_eof() || (error.is_syntax() && !self.line.ends_with(b"}"))) {
                self.cut_short("sa dernière ligne est coupée")
            } else if error.is_data() {
                self.damaged("un champ manque, ou n'a pas le bon type")
            } else {
                self.damaged("cette ligne n'est pas du JSON en UTF-8")
            }
        })
    }

    fn cut_short(&self, why: &str) -> Diagnostic {
        let title = format!(
            "la trace « {} » est incomplète (tronquée) : {why}",
            self.name
        );
        let error = Diagnostic::error(title).hint("la copier ou l'enregistrer de nouveau");
        match self.steps {
            0 => error,
            steps => error.note(format!("elle s'arrête après le pas {steps}")),
        }
    }

    fn damaged(&self, why: &str) -> Diagnostic {
        let start = String::from_utf8_lossy(&self.line[..self.line.len().min(256)]);
        let line = Source::new(&self.name, start).placed_at(self.line_number, 1);
        line.error(
            Span::new(0, line.text().len()),
            format!("cette trace est abîmée : {why}"),
        )
    }
}
