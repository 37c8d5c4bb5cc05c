//! `lire`, from the keyboard or from a data file.

use std::rc::Rc;

use super::Value;
use super::declared::{admit, kind_name};
use super::execute::Execution;
use super::operations::algobox::kept;
use super::operations::arithmetic::number;
use super::operations::texts::new_text;
use super::operations::trap::{Trap, fault};
use super::state::Cursor;
use crate::engine::Cause;
use crate::pseudocode::compile::code::{Kind, Reading, Register, Rule};
use crate::pseudocode::compile::{Goal, Probe};
use crate::source::{Diagnostic, Source, fold, parse_number, quoted};

/// The ways in which several values may share a line, the least ambiguous first.
fn splits(line: &str) -> [Vec<&str>; 3] {
    let by = |separator: fn(char) -> bool| {
        let pieces = line
            .split(separator)
            .map(|piece| piece.trim().trim_end_matches(','));
        pieces.filter(|piece| !piece.is_empty()).collect()
    };
    [
        by(|letter| letter == ';'),
        by(char::is_whitespace),
        by(|letter| letter == ','),
    ]
}

impl Execution<'_> {
    pub fn read(&mut self, reading: &Reading) -> Result<(), Trap> {
        let values = self.with_room(&mut [], |it, _| match reading.file {
            Some(file) => it.read_row(file, &reading.targets),
            None => it.read_entries(&reading.targets),
        })?;
        for ((register, _), value) in reading.targets.iter().zip(values) {
            self.machine.registers[*register as usize] = value;
        }
        Ok(())
    }

    /// Moves on in the input only once every value is there.
    fn read_entries(&mut self, targets: &[(Register, Rule)]) -> Result<Vec<Value>, Trap> {
        let mut line = self.machine.inputs_used;
        let mut values = Vec::new();
        while let Some(wanted @ [(_, first), ..]) = targets.get(values.len()..) {
            let entry = self.world.inputs.get(line).ok_or(Trap::NeedsInput)?.clone();
            line += 1;
            match self.several(&entry, wanted)? {
                Some(several) => values.extend(several),
                None => match self.convert(&entry, &first.kind)? {
                    Some(value) => values.push(value),
                    None => return Err(Trap::Failed(Cause::Entry, refusal(&entry, first))),
                },
            }
        }
        self.machine.inputs_used = line;
        Ok(values)
    }

    /// The values of a line that holds more than one, when they suit the variables.
    fn several(
        &mut self,
        entry: &str,
        wanted: &[(Register, Rule)],
    ) -> Result<Option<Vec<Value>>, Trap> {
        for (way, pieces) in splits(entry).into_iter().enumerate() {
            if pieces.len() < 2 || pieces.len() > wanted.len() {
                continue;
            }
            // `3,5` is one number, unless only an integer will do.
            let by_commas = way == 2;
            if by_commas
                && self
                    .convert(entry, &wanted[0].1.kind)?
                    .is_some_and(|value| value.is_number())
            {
                continue;
            }
            let converted = pieces
                .iter()
                .zip(wanted)
                .map(|(piece, (_, rule))| self.convert(piece, &rule.kind));
            if let Some(values) = converted.collect::<Result<Option<Vec<_>>, _>>()? {
                return Ok(Some(values));
            }
        }
        Ok(None)
    }

    fn convert(&mut self, entry: &str, kind: &Kind) -> Result<Option<Value>, Trap> {
        let text = new_text(entry, &mut self.machine.budget)?;
        if matches!(kind, Kind::Text) {
            return Ok(Some(text));
        }
        let number = number(&text, &mut self.machine.budget)?;
        Ok(match kind {
            Kind::Any => {
                if is_fraction(entry) {
                    self.world.warn(fraction_as_text(entry));
                }
                Some(number.unwrap_or(text))
            }
            Kind::Boolean => match fold(entry.trim()).as_str() {
                "vrai" | "true" | "oui" | "v" | "o" | "1" => Some(Value::Boolean(true)),
                "faux" | "false" | "non" | "f" | "n" | "0" => Some(Value::Boolean(false)),
                _ => None,
            },
            Kind::Formula => {
                let number = number.or_else(|| self.formula(entry));
                number.map(|number| {
                    if self.code.rounds {
                        kept(&number)
                    } else {
                        number
                    }
                })
            }
            Kind::Terms => {
                let terms = entry.split(':');
                let terms = terms.map(|term| self.convert(term, &Kind::Formula));
                let terms = terms.collect::<Result<Option<Vec<_>>, _>>()?;
                terms.map(|terms| Value::list(terms, 0))
            }
            Kind::Array { items, .. } if !matches!(**items, Kind::Text) => {
                self.row_of_cells(entry, items)?
            }
            Kind::Array { .. } => Some(text),
            _ => number.and_then(|number| admit(number, kind).ok()),
        })
    }

    /// A whole array typed on one line: `3 1 2` or `[3, 1, 2]`.
    fn row_of_cells(&mut self, entry: &str, items: &Kind) -> Result<Option<Value>, Trap> {
        let inner = entry
            .trim()
            .trim_start_matches(['[', '{'])
            .trim_end_matches([']', '}']);
        let [by_semicolons, by_spaces, by_commas] = splits(inner);
        let pieces = [by_semicolons, by_spaces]
            .into_iter()
            .find(|pieces| pieces.len() > 1);
        let cells = pieces
            .unwrap_or(by_commas)
            .into_iter()
            .map(|piece| self.convert(piece, items));
        let cells = cells.collect::<Result<Option<Vec<_>>, _>>()?;
        Ok(cells.map(|cells| Value::list(cells, self.code.first_index.value())))
    }

    fn formula(&mut self, entry: &str) -> Option<Value> {
        let source = Rc::new(Source::new("entrée", entry));
        let probe = Probe::new(&self.machine.program, &source, Goal::Formula).ok()?;
        self.machine
            .ask(&probe, self.world)
            .ok()
            .flatten()
            .filter(Value::is_number)
    }

    fn read_row(
        &mut self,
        file: Register,
        targets: &[(Register, Rule)],
    ) -> Result<Vec<Value>, Trap> {
        let found = self.cursor(file)?;
        let Cursor {
            name,
            data,
            position,
            ..
        } = self.machine.cursors[found].clone();
        if position > 0 && data.at_end(position) {
            let handle = self.machine.name_of(file as usize);
            let error = fault(format!("il n'y a plus rien à lire dans le fichier {name}"));
            return Err(error
                .hint(format!(
                    "lire dans une boucle : tant que non fin de fichier({handle})"
                ))
                .into());
        }
        let row = data.row(position, targets.len())?;
        if let Some(warning) = row.warning {
            self.world.warn(warning);
        }
        let values = row.words.iter().zip(targets).map(|(word, (_, rule))| {
            let refused = || refusal(word, rule).at(data.excerpt(row.span)).into();
            self.convert(word, &rule.kind)?.ok_or_else(refused)
        });
        let values = values.collect::<Result<_, Trap>>()?;
        self.machine.cursors[found].position = row.next;
        Ok(values)
    }

    pub fn open(&mut self, file: Register, path: Option<Register>) -> Result<(), Trap> {
        let Some(handle) = self.code.variable(file).map(|variable| &variable.name) else {
            return Ok(());
        };
        let given = match path {
            Some(path) => Some(self.value(path)?),
            None => self.machine.peek(file as usize),
        };
        let name = match &given {
            Some(value) => value.as_text().ok_or_else(|| {
                fault(format!(
                    "le nom d'un fichier est un texte, pas {}",
                    value.described()
                ))
            })?,
            None => handle.written.to_string(),
        };
        let data = self.world.open(&name)?;
        let cursors = &mut self.machine.cursors;
        cursors.retain(|cursor| cursor.handle != handle.key);
        cursors.push(Cursor {
            handle: handle.key.clone(),
            name: name.as_str().into(),
            data,
            position: 0,
        });
        // The variable holds the file's name, so that it can be handed to a routine.
        if path.is_some() || given.is_none() {
            self.assign(file, Value::text(&name))
        } else {
            Ok(())
        }
    }

    pub fn close(&mut self, file: Register) -> Result<(), Trap> {
        let found = self.cursor(file)?;
        self.machine.cursors.remove(found);
        Ok(())
    }

    pub fn is_at_end(&self, file: Register) -> Result<bool, Trap> {
        let cursor = &self.machine.cursors[self.cursor(file)?];
        Ok(cursor.data.at_end(cursor.position))
    }

    /// The file opened with this variable, or else the one whose name it holds.
    fn cursor(&self, file: Register) -> Result<usize, Trap> {
        let handle = self.code.variable(file).map(|variable| &variable.name.key);
        let held = self
            .machine
            .peek(file as usize)
            .and_then(|value| value.as_text());
        let cursors = &self.machine.cursors;
        let by_handle = |cursor: &Cursor| Some(&cursor.handle) == handle;
        let by_name = |cursor: &Cursor| held.as_deref() == Some(&cursor.name);
        (cursors
            .iter()
            .rposition(|cursor| by_handle(cursor) && by_name(cursor)))
        .or_else(|| cursors.iter().rposition(by_name))
        .or_else(|| cursors.iter().rposition(by_handle))
        .ok_or_else(|| {
            let name = self.machine.name_of(file as usize);
            fault(format!("le fichier {name} n'est pas ouvert"))
                .hint(format!("écrire d'abord : ouvrir {name}"))
                .into()
        })
    }
}

fn is_fraction(entry: &str) -> bool {
    entry
        .split_once('/')
        .is_some_and(|(above, below)| parse_number(above).and(parse_number(below)).is_some())
}

fn fraction_as_text(entry: &str) -> Diagnostic {
    Diagnostic::warning(format!(
        "l'entrée {} est lue comme un texte, et non comme une division",
        quoted(entry.trim())
    ))
    .hint(
        "taper un nombre décimal, comme 0,5 ; pour un texte, déclarer la variable comme une chaîne",
    )
}

fn refusal(entry: &str, rule: &Rule) -> Diagnostic {
    let (name, wanted) = (&rule.name, kind_name(&rule.kind));
    let entry: String = entry.chars().take(40).collect();
    fault(format!(
        "l'entrée « {entry} » ne convient pas : {name} doit être {wanted}"
    ))
    .hint(format!(
        "donner {wanted}, ou changer le type déclaré de {name}"
    ))
}
