//! What is typed at the prompt, in French or in English, with or without accents.

mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use table::{COMMANDS, SYNONYMS};
pub use table::{Topic, Usage, Verb};

use crate::source::{fold, nearest};

/// Where the user is, which decides the commands that are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Stepper,
    /// The stepper on a lesson's cell.
    Cell,
    /// A cell that is only read or answered.
    Page,
    Exercise,
    Game,
}

impl Scope {
    fn offers(self, entry: &Usage) -> bool {
        let stepping = matches!(self, Self::Stepper | Self::Cell);
        match entry.topic {
            Topic::Turning | Topic::Anywhere => true,
            Topic::Moving | Topic::Stops | Topic::Asking => stepping,
            Topic::Showing => {
                stepping
                    || matches!(
                        (self, entry.verb),
                        (Self::Game, Verb::View | Verb::Output)
                            | (Self::Exercise, Verb::Code | Verb::Python | Verb::Error)
                    )
            }
            Topic::Exercise => self == Self::Exercise,
            Topic::Game => self == Self::Game,
            Topic::Lesson => self != Self::Stepper,
        }
    }

    pub fn usages(self) -> impl Iterator<Item = &'static Usage> {
        COMMANDS.iter().filter(move |entry| self.offers(entry))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Command {
    pub verb: Verb,
    #[serde(default)]
    pub argument: String,
}

impl Command {
    pub fn bare(verb: Verb) -> Self {
        Self {
            verb,
            argument: String::new(),
        }
    }

    /// The line as a command, if it starts with the whole name of one.
    pub fn exact(line: &str) -> Option<Self> {
        let (entry, argument) = named(line)?;
        checked(entry, argument).ok()
    }

    /// An empty line goes forward, and the start of a name is enough when it fits only one.
    pub fn parse(line: &str, scope: Scope) -> Result<Self, String> {
        let (word, rest) = first_word(line);
        if word.is_empty() {
            return Ok(Self::bare(Verb::Next));
        }
        if let Some((entry, argument)) = named(line) {
            return checked(entry, argument);
        }
        match starting_with(word, scope).as_slice() {
            _ if word.chars().count() < 2 && word != "q" => Err(unknown(line, scope)),
            [] => Err(unknown(line, scope)),
            [(entry, name)] if !name.contains(' ') => checked(entry, rest),
            several => {
                let names: Vec<_> = several
                    .iter()
                    .map(|(_, name)| format!("« {name} »"))
                    .collect();
                Err(format!(
                    "« {word} » : voulais-tu dire {} ?",
                    names.join(" ou ")
                ))
            }
        }
    }

    /// The argument as a whole number, if there is one.
    pub fn number(&self) -> Result<Option<u64>, String> {
        let digits: String = self.argument.split_whitespace().collect();
        if digits.is_empty() {
            Ok(None)
        } else if digits.bytes().all(|digit| digit.is_ascii_digit()) {
            Ok(Some(digits.parse().unwrap_or(u64::MAX)))
        } else {
            Err(format!(
                "« {} » attend un nombre entier positif, pas « {} ».",
                self.name(),
                self.argument
            ))
        }
    }

    pub fn name(&self) -> &'static str {
        entry_of(self.verb).map_or("", |entry| entry.french)
    }

    /// What to say when the command means nothing where it was typed.
    pub fn out_of_place(&self) -> String {
        let place = match entry_of(self.verb).map(|entry| entry.topic) {
            Some(Topic::Exercise) => "dans un exercice",
            Some(Topic::Game) => "dans un jeu",
            Some(Topic::Lesson) => "dans une leçon",
            _ => "quand on suit un algorithme pas à pas",
        };
        format!(
            "« {} » sert {place}. « aide » liste ce qu'on peut faire ici.",
            self.name()
        )
    }
}

/// Of the command that `about` names.
pub(super) fn usage(about: &str, scope: Scope) -> Result<&'static Usage, String> {
    let (usage, _) = named(about).ok_or_else(|| unknown(about, scope))?;
    Ok(usage)
}

fn entry_of(verb: Verb) -> Option<&'static Usage> {
    COMMANDS.iter().find(|entry| entry.verb == verb)
}

pub fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// The command whose name, of one word or two, starts the line; and the rest.
fn named(line: &str) -> Option<(&'static Usage, &str)> {
    let lookup = |name: String| {
        let synonym = SYNONYMS
            .iter()
            .find(|(word, _)| *word == name)
            .map(|(_, verb)| *verb);
        let is_it = |entry: &&Usage| {
            synonym == Some(entry.verb) || fold(entry.french) == name || entry.english == name
        };
        COMMANDS.iter().find(is_it)
    };
    let (first, rest) = first_word(line);
    let (second, after) = first_word(rest);
    let two_words = lookup(fold(&format!("{first} {second}"))).map(|entry| (entry, after));
    two_words.or_else(|| Some((lookup(fold(first))?, rest)))
}

fn checked(entry: &Usage, argument: &str) -> Result<Command, String> {
    let Usage {
        french,
        effect,
        argument: usage,
        ..
    } = entry;
    if argument.is_empty() && !usage.is_empty() && !usage.starts_with('[') {
        Err(format!(
            "Il manque la suite : « {french} {usage} », pour {effect}."
        ))
    } else if !argument.is_empty() && usage.is_empty() {
        Err(format!("« {french} » se tape sans rien après."))
    } else {
        Ok(Command {
            verb: entry.verb,
            argument: argument.to_owned(),
        })
    }
}

/// English names are offered only when no French one fits.
fn starting_with(begun: &str, scope: Scope) -> Vec<(&'static Usage, &'static str)> {
    let begun = fold(begun);
    let matching = |name: fn(&Usage) -> &'static str| -> Vec<_> {
        let names = scope.usages().map(|entry| (entry, name(entry)));
        names
            .filter(|(_, name)| fold(name).starts_with(&begun))
            .collect()
    };
    let french = matching(|entry| entry.french);
    if french.is_empty() {
        matching(|entry| entry.english)
    } else {
        french
    }
}

/// The command that the line's first word most likely misspells.
pub fn misspelt(line: &str, scope: Scope) -> Option<&'static str> {
    nearest(
        first_word(line).0,
        scope
            .usages()
            .flat_map(|entry| [entry.french, entry.english]),
    )
}

fn unknown(line: &str, scope: Scope) -> String {
    let (word, _) = first_word(line);
    let word: String = word.chars().take(30).collect();
    let stepping = matches!(scope, Scope::Stepper | Scope::Cell) && line.len() < 40;
    let line = line.trim();
    let advice = match misspelt(line, scope) {
        _ if stepping && (line.contains('←') || line.contains("<-")) => {
            format!("Pour changer une valeur : « et si {line} ».")
        }
        Some(name) => format!("Voulais-tu dire « {name} » ?"),
        None if stepping && line.parse::<u64>().is_ok() => {
            format!("Pour aller à ce pas : « aller {line} ».")
        }
        None if stepping => format!("Pour une valeur : « voir {line} » ; sinon, « aide »."),
        None => "« aide » en donne la liste.".to_owned(),
    };
    format!("« {word} » n'est pas une commande. {advice}")
}

/// The commands that what is typed may become.
pub fn completions(typed: &str, scope: Scope) -> Vec<String> {
    let with_space = |(entry, name): (&Usage, &str)| {
        format!("{name}{}", if entry.argument.is_empty() { "" } else { " " })
    };
    starting_with(typed, scope)
        .into_iter()
        .map(with_space)
        .collect()
}

/// What to show after the cursor: the end of the command's name, its argument and its effect.
pub fn hint(typed: &str, scope: Scope) -> Option<String> {
    let (entry, rest_of_name) = match (named(typed), starting_with(typed, scope).as_slice()) {
        (Some((entry, "")), _) => (entry, String::new()),
        (None, [(entry, name)]) if typed.len() > 1 => {
            (*entry, name.chars().skip(typed.chars().count()).collect())
        }
        _ => return None,
    };
    let gap = if typed.ends_with(' ') && rest_of_name.is_empty() {
        ""
    } else {
        " "
    };
    let usage = format!("{rest_of_name}{gap}{}", entry.argument);
    Some(format!("{}   ({})", usage.trim_end(), entry.effect))
}
