//! An algorithm or a lesson, turned into Python 3 that prints the same.
//!
//! `analysis` finds what Python's own lists, `print` and `range` can do unaided, `emit` writes the
//! program, and `helpers` puts before it the few functions that it still needs.

mod analysis;
mod code;
mod data;
mod emit;
mod helpers;
mod lesson;
mod names;

#[cfg(test)]
mod tests;

use std::fmt;
use std::rc::Rc;

use crate::pseudocode::compile::Program;
use crate::pseudocode::machine::Files;
use crate::pseudocode::syntax::tree::Statement;
use crate::source::{Diagnostic, Source};
use analysis::Analysis;
use code::Py;
pub use lesson::{of_lesson, of_scenario};

#[derive(Clone, Debug)]
pub struct Translation {
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub text: String,
    /// The pseudocode that it translates: a source, and a line of it from 1.
    pub origin: Option<(Rc<Source>, usize)>,
    /// It belongs to the imports and helpers that come before the algorithm.
    pub is_helper: bool,
}

impl fmt::Display for Translation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines
            .iter()
            .try_for_each(|line| writeln!(out, "{}", line.text))
    }
}

/// An algorithm, or one cell of a lesson.
struct Part {
    program: Rc<Program>,
    heading: Option<String>,
    /// What its `lire` get, in place of the keyboard.
    inputs: Option<Vec<String>>,
    routines_only: bool,
    /// It only prepares a later part: what it prints is not shown.
    is_silent: bool,
}

impl Part {
    fn new(program: Rc<Program>) -> Self {
        Self {
            program,
            heading: None,
            inputs: None,
            routines_only: false,
            is_silent: false,
        }
    }

    fn main(&self) -> &[Statement] {
        if self.routines_only {
            &[]
        } else {
            &self.program.tree().body
        }
    }
}

/// Translates an algorithm. Nothing is run; `files` only shows how its data files are laid out.
pub fn of_program(
    program: &Rc<Program>,
    files: &dyn Files,
) -> Result<Translation, Vec<Diagnostic>> {
    of_file(program, files, &|_| true)
}

/// Likewise, but the data files that Python will not find beside it are carried in the translation.
pub fn of_file(
    program: &Rc<Program>,
    files: &dyn Files,
    is_beside: &dyn Fn(&str) -> bool,
) -> Result<Translation, Vec<Diagnostic>> {
    translate(&[Part::new(program.clone())], files, is_beside)
}

fn translate(
    parts: &[Part],
    files: &dyn Files,
    is_beside: &dyn Fn(&str) -> bool,
) -> Result<Translation, Vec<Diagnostic>> {
    let analysis = Analysis::of(parts).map_err(|error| vec![error])?;
    let data = data::carried(parts, files, is_beside).map_err(|error| vec![error])?;
    // The program's names must avoid those of the helpers, which are known once it is written.
    let (_, mut wanted) = emit::program(parts, &analysis, &[])?;
    wanted.extend((!data.is_empty()).then_some("DONNEES"));
    wanted.extend((!settings(&analysis).is_empty()).then_some("sys"));
    wanted.extend(analysis.storage.has_blanks.then_some("VIDE"));
    let preamble = helpers::preamble(wanted);
    let (program, _) = emit::program(parts, &analysis, &preamble.names)?;
    let mut text = preamble.imports.join("\n");
    let settings = settings(&analysis);
    if !settings.is_empty() {
        text += &format!("\n\n{}", settings.join("\n"));
    }
    for definition in preamble.definitions {
        text += "\n\n\n";
        text += &if definition.starts_with("DONNEES") {
            data_table(&data)
        } else {
            definition
        };
    }
    let gap = if text.contains("\n\n\n") {
        "\n\n\n# L'algorithme\n\n"
    } else if text.is_empty() {
        ""
    } else {
        "\n\n"
    };
    let helper = |text: &str| Line {
        text: text.to_owned(),
        origin: None,
        is_helper: true,
    };
    let lines = format!("{}{gap}", text.trim_start())
        .lines()
        .map(helper)
        .chain(program)
        .collect();
    Ok(Translation { lines })
}

/// Lifts the limits that Python has and the pseudocode has not.
fn settings(analysis: &Analysis) -> Vec<&'static str> {
    let mut lines = Vec::new();
    if analysis.model.has_deep_calls() {
        lines.push("sys.setrecursionlimit(11000)  # le pseudocode permet 10 000 appels imbriqués");
    }
    if analysis.types.has_huge_integers {
        lines.push("if hasattr(sys, \"set_int_max_str_digits\"):");
        lines.push("    sys.set_int_max_str_digits(0)  # pour écrire de très grands entiers");
    }
    lines
}

fn data_table(data: &data::Carried) -> String {
    let mut table = "DONNEES = {\n".to_owned();
    for (name, rows) in data {
        table += &format!("    {}: [\n", Py::string(name));
        table.extend(
            rows.iter()
                .map(|row| format!("        {},\n", Py::string(row))),
        );
        table += "    ],\n";
    }
    table + "}"
}
