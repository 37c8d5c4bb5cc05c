//! Writes a `.alg` file out in AlgoBox's text form, with the line numbers that AlgoBox shows.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::MAX_NESTING;
use super::rounding::UNROUNDED_NOTE;
use crate::source::{Diagnostic, Source, Span};

/// Stands for the flag in a program that never ends a line: a text without any flag ends them all.
pub const FLAG_NOTE: &str = "// Seul AFFICHER* passe à la ligne.";

/// A `SINON` is one element deeper than its `SI`, and the program's parts add a few.
const MAX_DEPTH: usize = 2 * MAX_NESTING + 4;
/// Indentation stops growing here, so that the text stays in proportion to the file.
const MAX_INDENT: usize = 20;

pub fn is_xml(text: &str) -> bool {
    let start = text.trim_start_matches('\u{feff}').trim_start();
    ["<?xml", "<Algo", "<!--"]
        .iter()
        .any(|opening| start.starts_with(opening))
}

pub fn to_text(source: &Source) -> Result<String, Diagnostic> {
    let mut reader = Reader::from_str(source.text());
    let mut writer = Writer::default();
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let span = Span::new(start, reader.buffer_position() as usize);
        let outcome = match event {
            Ok(Event::Start(element)) => writer.open(&element),
            Ok(Event::Empty(element)) => writer.open(&element).map(|()| writer.close()),
            Ok(Event::End(_)) => {
                writer.close();
                Ok(())
            }
            Ok(Event::Eof) if !writer.open.is_empty() => Err("il s'arrête avant la fin".to_owned()),
            Ok(Event::Eof) if !writer.has_body => Err("il ne contient pas d'algorithme".to_owned()),
            Ok(Event::Eof) => return Ok(writer.finish()),
            Ok(_) => Ok(()),
            Err(_) => Err("une balise est mal écrite ou mal fermée".to_owned()),
        };
        if let Err(cause) = outcome {
            let error = source.error(span, format!("ce fichier AlgoBox est illisible : {cause}"));
            return Err(error.hint("l'ouvrir dans AlgoBox et l'enregistrer de nouveau"));
        }
    }
}

/// An element whose end has not been met.
#[derive(Default)]
struct Open {
    /// The markers are written from the nesting, since a file may lack them.
    opener: Option<&'static str>,
    closer: Option<&'static str>,
    indents: bool,
}

#[derive(Default)]
struct Writer {
    text: String,
    /// F1 and F2.
    functions: String,
    description: String,
    open: Vec<Open>,
    indent: usize,
    has_body: bool,
    has_flagged: bool,
    has_unflagged: bool,
    is_unrounded: bool,
}

fn attribute(element: &BytesStart, name: &str) -> Result<String, String> {
    let damaged = || format!("l'attribut {name} est mal écrit");
    match element.try_get_attribute(name).map_err(|_| damaged())? {
        Some(found) => Ok(found
            .normalized_value(XmlVersion::Implicit1_0)
            .map_err(|_| damaged())?
            .into_owned()),
        None => Ok(String::new()),
    }
}

fn one_line(text: &str) -> String {
    text.replace(['\n', '\r'], " ")
}

fn cell(name: &str, index: &str) -> String {
    match index {
        "pasliste" | "" => name.to_owned(),
        _ => format!("{name}[{index}]"),
    }
}

impl Writer {
    fn line(&mut self, line: &str) {
        self.text += &"  ".repeat(self.indent.min(MAX_INDENT));
        self.text += &one_line(line);
        self.text.push('\n');
    }

    fn open(&mut self, element: &BytesStart) -> Result<(), String> {
        if self.open.len() > MAX_DEPTH {
            return Err(format!("il a plus de {MAX_NESTING} niveaux d'imbrication"));
        }
        let value = |name| attribute(element, name);
        let mut opened = Open::default();
        match element.name().into_inner() {
            "Algo" => {}
            _ if self.open.is_empty() => return Err("il ne commence pas par <Algo>".to_owned()),
            "item" => opened = self.item(&value("code")?)?,
            "param" => self.is_unrounded = value("arrondiAuto")? == "faux",
            "description" => self.description = value("texte")?,
            "fonction" if value("fctetat")? == "actif" && !value("fctcode")?.trim().is_empty() => {
                let formula = one_line(&value("fctcode")?);
                self.functions += &format!("\nFonction numérique utilisée :\nF1(x)={formula}\n");
            }
            "F2" if value("F2etat")? == "actif" => {
                self.f2(&value("F2para")?, &value("F2lignes")?, &value("F2defaut")?);
            }
            _ => {}
        }
        self.indent += usize::from(opened.indents);
        self.open.push(opened);
        Ok(())
    }

    fn close(&mut self) {
        self.write_opener();
        self.write_closer();
        self.indent -= usize::from(self.open.pop().is_some_and(|open| open.indents));
    }

    fn write_opener(&mut self) {
        if let Some(opener) = self.open.last_mut().and_then(|open| open.opener.take()) {
            self.line(opener);
        }
    }

    fn write_closer(&mut self) {
        if let Some(closer) = self.open.last_mut().and_then(|open| open.closer.take()) {
            self.line(closer);
        }
    }

    fn f2(&mut self, parameters: &str, rules: &str, otherwise: &str) {
        let mut text = String::new();
        for (condition, value) in rules.split('#').filter_map(|rule| rule.split_once('@')) {
            text += &one_line(&format!("SI ({condition}) RENVOYER {value}"));
            text.push('\n');
        }
        if !otherwise.trim().is_empty() {
            text += &format!("Dans les autres cas, RENVOYER {}\n", one_line(otherwise));
        }
        if !text.is_empty() {
            self.functions += &format!("\nfonction F2({}):\n{text}", one_line(parameters));
        }
    }

    fn item(&mut self, code: &str) -> Result<Open, String> {
        let (number, fields) = code.split_once('#').unwrap_or((code, ""));
        let unknown = || {
            let start: String = code.chars().take(40).collect();
            format!("l'instruction « {start} » est inconnue ou incomplète")
        };
        let number = number.trim().parse().map_err(|_| unknown())?;
        let block = |opener, closer| Open {
            opener: Some(opener),
            closer: Some(closer),
            indents: true,
        };
        let section = Open {
            indents: true,
            ..Open::default()
        };
        let (line, opened) = match number {
            7 | 8 | 10 | 11 | 13 | 14 | 16 | 17 | 102 | 203 | 204 => return Ok(Open::default()),
            100 => ("VARIABLES".to_owned(), section),
            101 => ("DEBUT_ALGORITHME".to_owned(), section),
            200 => ("FONCTIONS_UTILISEES".to_owned(), section),
            202 => ("VARIABLES_FONCTION".to_owned(), section),
            6 => (format!("SI ({fields}) ALORS"), block("DEBUT_SI", "FIN_SI")),
            9 => ("SINON".to_owned(), block("DEBUT_SINON", "FIN_SINON")),
            15 => (
                format!("TANT_QUE ({fields}) FAIRE"),
                block("DEBUT_TANT_QUE", "FIN_TANT_QUE"),
            ),
            12 => {
                let [counter, from, to] = split(fields).ok_or_else(unknown)?;
                (
                    format!("POUR {counter} ALLANT_DE {from} A {to}"),
                    block("DEBUT_POUR", "FIN_POUR"),
                )
            }
            201 => {
                let (name, parameters) = fields.split_once('#').unwrap_or((fields, ""));
                (
                    format!("FONCTION {name}({parameters})"),
                    block("DEBUT_FONCTION", "FIN_FONCTION"),
                )
            }
            _ => (
                self.instruction(number, fields).ok_or_else(unknown)?,
                Open::default(),
            ),
        };
        self.has_body |= number == 101;
        if !matches!(number, 1 | 202) {
            self.write_opener();
        }
        if number == 9
            && self
                .open
                .last()
                .is_some_and(|open| open.closer == Some("FIN_SI"))
        {
            self.write_closer();
        }
        self.line(&line);
        Ok(opened)
    }

    fn instruction(&mut self, number: u16, fields: &str) -> Option<String> {
        Some(match number {
            1 => {
                let (kind, name) = fields.split_once('#')?;
                format!("{name} EST_DU_TYPE {kind}")
            }
            2 => {
                let (name, index) = fields.split_once('#').unwrap_or((fields, ""));
                format!("LIRE {}", cell(name, index))
            }
            3 => {
                let [name, flag, index] = split(fields)?;
                format!("AFFICHER{} {}", self.star(flag), cell(name, index))
            }
            4 => {
                let (message, flag) = fields.rsplit_once('#')?;
                format!("AFFICHER{} \"{}\"", self.star(flag), escaped(message))
            }
            5 => {
                let [name, value, index] = split(fields)?;
                format!("{} PREND_LA_VALEUR {value}", cell(name, index))
            }
            18 => "PAUSE".to_owned(),
            19 => format!("//{fields}"),
            20 => {
                let (value, flag) = fields.rsplit_once('#')?;
                format!("AFFICHERCALCUL{} {value}", self.star(flag))
            }
            50..=52 => drawing(number, fields),
            103 => String::new(),
            205 => format!("RENVOYER {fields}"),
            206 => format!("APPELER_FONCTION {fields}"),
            _ => return None,
        })
    }

    fn star(&mut self, flag: &str) -> &'static str {
        let flagged = flag.trim() == "1";
        self.has_flagged |= flagged;
        self.has_unflagged |= !flagged;
        if flagged { "*" } else { "" }
    }

    fn finish(mut self) -> String {
        self.line("FIN_ALGORITHME");
        self.text += &self.functions;
        let mut remarks: Vec<String> = (self.description.lines())
            .flat_map(|paragraph| textwrap::wrap(paragraph, 70))
            .map(|line| format!("// {}", one_line(&line)).trim_end().to_owned())
            .collect();
        if self.has_unflagged && !self.has_flagged {
            remarks.push(FLAG_NOTE.to_owned());
        }
        remarks.extend(self.is_unrounded.then(|| UNROUNDED_NOTE.to_owned()));
        if !remarks.is_empty() {
            self.text += &format!("\n{}\n", remarks.join("\n"));
        }
        self.text
    }
}

/// AlgoBox puts a message between quotes as it is, so that `\n` in it ends a line.
fn escaped(message: &str) -> String {
    let (mut text, mut letters) = (String::new(), message.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => text.extend(['\\', letters.next().unwrap_or('\\')]),
            '"' => text += "\\\"",
            '\n' => text += "\\n",
            _ => text.push(letter),
        }
    }
    text
}

/// Three fields, of which only the middle one may hold a `#`.
fn split(fields: &str) -> Option<[&str; 3]> {
    let (first, rest) = fields.split_once('#')?;
    let (middle, last) = rest.rsplit_once('#')?;
    Some([first, middle, last])
}

fn drawing(number: u16, fields: &str) -> String {
    let mut fields = fields.split('#');
    let mut point = || {
        format!(
            "({},{})",
            fields.next().unwrap_or(""),
            fields.next().unwrap_or("")
        )
    };
    match number {
        50 => format!("TRACER_POINT {}", point()),
        51 => format!("TRACER_SEGMENT {}->{}", point(), point()),
        _ => "EFFACER_GRAPHIQUE".to_owned(),
    }
}
