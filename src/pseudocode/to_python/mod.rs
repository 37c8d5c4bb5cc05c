//! An algorithm or a lesson, turned into Python 3 that prints the same.
//!
//! `analysis` finds what Python's own lists, `print` and `range` can do unaided, `emit` writes the
//! program, and `helpers` puts before it the few functions that it still needs.

mod analysis;
mod code;
mod data;
mod emit;
mod helpers;

mod names;

#[cfg(test)]
mod tests;

use std::rc::Rc;

use crate::engine::{self, Files, TranslatedLine as Line, Translation};
use crate::pseudocode::compile::{Context, Program, compile};
use crate::pseudocode::syntax::tree::Statement;
use crate::source::Diagnostic;
use analysis::Analysis;
use code::Py;

struct Part {
    program: Rc<Program>,
    given: engine::Part,
}

impl Part {
    fn main(&self) -> &[Statement] {
        if self.given.routines_only {
            &[]
        } else {
            &self.program.tree().body
        }
    }
}

/// Nothing is run.
pub fn translate(
    given: &[engine::Part],
    first_index: Option<i64>,
    files: &dyn Files,
    is_beside: &dyn Fn(&str) -> bool,
) -> Result<Translation, Vec<Diagnostic>> {
    let (mut context, mut parts) = (Context::new(first_index), Vec::new());
    for given in given.iter().cloned() {
        let program = compile(&given.source, &context)?;
        context = match given.routines_only {
            true => context.with_routines_of(&program),
            false => Context::clone(program.context()),
        };
        parts.push(Part { program, given });
    }
    let parts = &parts[..];
    let analysis = Analysis::of(parts).map_err(|error| vec![error])?;
    let data = data::carried(parts, files, is_beside).map_err(|error| vec![error])?;
    // The program's names must avoid those of the helpers, which are known once it is written.
    let (draft, mut wanted) = emit::program(parts, &analysis, &[])?;
    wanted.extend((!data.is_empty()).then_some("DONNEES"));
    let settings = settings(&analysis, &draft, &data);
    wanted.extend((!settings.is_empty()).then_some("sys"));
    wanted.extend(analysis.storage.has_blanks.then_some("VIDE"));
    let preamble = helpers::preamble(wanted);
    let (program, _) = emit::program(parts, &analysis, &preamble.names)?;
    let mut text = preamble.imports.join("\n");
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
fn settings(analysis: &Analysis, program: &[Line], data: &data::Carried) -> Vec<&'static str> {
    let mut lines = Vec::new();
    if analysis.model.has_deep_calls() {
        lines.push("sys.setrecursionlimit(11000)  # le pseudocode permet 10 000 appels imbriqués");
    }
    if analysis.types.has_huge_integers {
        lines.push("if hasattr(sys, \"set_int_max_str_digits\"):");
        lines.push("    sys.set_int_max_str_digits(0)  # pour écrire de très grands entiers");
    }
    // On Windows, a redirected output is in Windows-1252, and Python stops at a letter that it lacks.
    let code = program
        .iter()
        .map(|line| &line.text)
        .filter(|text| !text.trim_start().starts_with('#'));
    let mut texts = code.chain(data.iter().flat_map(|(_, rows)| rows));
    if texts.any(|text| matches!(encoding_rs::WINDOWS_1252.encode(text), (.., true))) {
        lines.push("if hasattr(sys.stdout, \"reconfigure\"):");
        lines.push("    sys.stdout.reconfigure(encoding=\"utf-8\")  # sous Windows, pour tous les caractères");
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
