//! Picks from `helpers.py` what a translation needs.

use std::collections::BTreeSet;

const TEXT: &str = include_str!("helpers.py");
const GUARD: &str = "  # si: ";

/// Where each imported name comes from; a module comes from nowhere.
const IMPORTS: [(&str, &str); 9] = [
    ("", "io math re sys unicodedata"),
    ("collections", "defaultdict"),
    ("copy", "deepcopy"),
    ("decimal", "ROUND_HALF_UP Context Decimal"),
    (
        "math",
        "acos asin atan ceil comb cos exp factorial floor fmod inf isinf log log10 pi sin sqrt tan",
    ),
    ("random", "randint random randrange"),
    ("statistics", "NormalDist mean median pstdev pvariance"),
    ("types", "SimpleNamespace"),
    ("typing", "Any"),
];

/// What stands in the helpers for one that the program itself does not call for.
const STAND_INS: [(&str, &str, &str); 6] = [
    ("VIDE", "return VIDE", "return 0"),
    ("VIDE", "chaine(", "en_texte("),
    ("VIDE", "(int, Vide)", "int"),
    ("VIDE", "int, Vide)", "int)"),
    ("nom de fichier", "class Fichier(str):", "class Fichier:"),
    ("Saisie", "return Saisie(texte)", "return texte"),
];

/// Names of helpers and of imports, and the features that guard some lines of the helpers.
pub type Wanted = BTreeSet<&'static str>;

pub struct Preamble {
    pub imports: Vec<String>,
    pub definitions: Vec<String>,
    /// Every name that the two define.
    pub names: Vec<&'static str>,
}

fn helpers() -> impl Iterator<Item = (&'static str, &'static str)> {
    TEXT.split("\n\n\n").skip(1).filter_map(|code| {
        let name = words(code).find(|word| !matches!(*word, "def" | "class"))?;
        Some((name, code))
    })
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// Whether code uses a global name. One in lower case counts only where it is called or looked into.
fn mentions(code: &str, name: &str) -> bool {
    let is_part = |letter: char| letter.is_alphanumeric() || letter == '_';
    let is_capital = name.starts_with(char::is_uppercase);
    let mut lines = code.lines().filter(|line| {
        !line.contains("\"\"\"") && (is_capital || !line.trim_start().starts_with("def "))
    });
    lines.any(|line| {
        line.match_indices(name).any(|(at, _)| {
            let (before, after) = (&line[..at], &line[at + name.len()..]);
            !before.ends_with(|letter| is_part(letter) || letter == '.')
                && if is_capital {
                    !after.starts_with(is_part)
                } else {
                    after.starts_with(['(', '.'])
                }
        })
    })
}

/// A helper without the lines that nothing calls for.
fn trimmed(code: &str, wanted: &Wanted) -> String {
    let (mut kept, mut skipped_indent) = (String::new(), None);
    for line in code.lines() {
        let indent = line.len() - line.trim_start().len();
        if line.is_empty() {
            kept.extend((!kept.ends_with("\n\n")).then_some('\n'));
            continue;
        } else if skipped_indent.is_some_and(|skipped| indent > skipped) {
            continue;
        }
        let (line, feature) = line
            .split_once(GUARD)
            .map_or((line, None), |(line, feature)| (line, Some(feature)));
        skipped_indent = feature
            .filter(|feature| !wanted.contains(feature))
            .map(|_| indent);
        if skipped_indent.is_none() {
            kept += line;
            kept.push('\n');
        }
    }
    let absent = STAND_INS.iter().filter(|(name, ..)| !wanted.contains(name));
    absent.fold(kept.trim_end().to_owned(), |code, (_, from, to)| {
        code.replace(from, to)
    })
}

pub fn preamble(mut wanted: Wanted) -> Preamble {
    let imported = || IMPORTS.iter().flat_map(|(_, names)| names.split(' '));
    let known = || helpers().map(|(name, _)| name).chain(imported());
    let definitions = loop {
        let chosen = helpers().filter(|(name, _)| wanted.contains(name));
        let definitions: Vec<String> = chosen.map(|(_, code)| trimmed(code, &wanted)).collect();
        let count = wanted.len();
        wanted.extend(known().filter(|name| definitions.iter().any(|code| mentions(code, name))));
        if wanted.len() == count {
            break definitions;
        }
    };
    let mut imports = Vec::new();
    for (module, names) in IMPORTS {
        let names: Vec<&str> = names
            .split(' ')
            .filter(|name| wanted.contains(name))
            .collect();
        if module.is_empty() {
            imports.extend(names.iter().map(|name| format!("import {name}")));
        } else if !names.is_empty() {
            imports.push(format!("from {module} import {}", names.join(", ")));
        }
    }
    Preamble {
        imports,
        definitions,
        names: known().filter(|name| wanted.contains(name)).collect(),
    }
}
