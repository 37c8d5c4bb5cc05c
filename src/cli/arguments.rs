//! The command line, read into a request; every complaint is in French.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::grammar::{self, Command, Flag, Verb};
use crate::engine::Language;
use crate::export::table::Format;
use crate::languages;
use crate::source::{Diagnostic, fold, nearest, unaccent};
use crate::store::{Overrides, OwnFile};

const OPERANDS: &str = "operands";

pub enum Request {
    Help(&'static Command),
    Version,
    Job(Box<Job>),
}

/// A command with its operands and flags, all of which suit it.
pub struct Job {
    pub command: &'static Command,
    pub operands: Vec<PathBuf>,
    pub language: Option<&'static dyn Language>,
    pub seed: Option<u64>,
    pub max_steps: Option<u64>,
    /// From 1.
    pub cell: Option<usize>,
    pub inputs: Option<PathBuf>,
    pub overrides: Overrides,
    pub student: Option<String>,
    pub results: Option<PathBuf>,
    pub no_questions: bool,
    pub answer: Option<PathBuf>,
    pub output: Option<PathBuf>,
    pub check: bool,
    pub source: Option<PathBuf>,
    pub vars: Option<String>,
    pub line: Option<usize>,
    pub format: Option<Format>,
    pub blanks: bool,
    pub from: Option<String>,
    pub lesson: Option<PathBuf>,
}

impl Job {
    pub fn required_output(&self, example: &str) -> Result<&Path, Diagnostic> {
        self.output.as_deref().ok_or_else(|| {
            let (command, target) = (self.command.french, self.operand().display());
            Diagnostic::error("il manque le fichier à écrire, après -o").hint(format!(
                "par exemple : pasapas {command} {target} -o {example}"
            ))
        })
    }

    /// For the commands that need exactly one.
    pub fn operand(&self) -> &Path {
        self.operands
            .first()
            .map_or(Path::new(""), PathBuf::as_path)
    }
}

pub fn parse(words: impl Iterator<Item = OsString>) -> Result<Request, Diagnostic> {
    let matches = parser().try_get_matches_from(words.map(plain_flag));
    let given = Given(matches.map_err(|error| translate(&error))?);
    let mut operands: Vec<PathBuf> = given.values(OPERANDS).map(PathBuf::from).collect();
    let named = |operands: &[PathBuf]| grammar::command(operands.first()?.to_str()?);
    let command = named(&operands).unwrap_or(&grammar::OPEN);
    if command.verb != Verb::Open {
        operands.remove(0);
    }
    if given.has(&grammar::VERSION) {
        return Ok(Request::Version);
    }
    if command.verb == Verb::Help {
        return match (named(&operands), operands.first()) {
            (None, Some(word)) => Err(unknown_command(word)),
            (command, _) => Ok(Request::Help(command.unwrap_or(&grammar::OPEN))),
        };
    }
    if given.has(&grammar::HELP) {
        return Ok(Request::Help(command));
    }
    check_operands(command, &operands)?;
    given.check_flags(command)?;
    Ok(Request::Job(Box::new(given.job(command, operands)?)))
}

fn parser() -> clap::Command {
    let any = |id| {
        Arg::new(id)
            .action(ArgAction::Append)
            .value_parser(value_parser!(OsString))
    };
    let flags = grammar::all_flags().into_iter().map(|flag| {
        let arg = any(flag.french).long(flag.french).short(flag.short);
        let arg = arg.aliases(Some(flag.english).filter(|english| *english != flag.french));
        match flag.value {
            "" => arg.num_args(0).default_missing_value("oui"),
            _ => arg.allow_negative_numbers(true),
        }
    });
    let bare = clap::Command::new("pasapas")
        .no_binary_name(true)
        .disable_help_flag(true);
    bare.args(flags).arg(any(OPERANDS))
}

/// Accepts `--élève`, and the dash that a word processor makes of `--`.
fn plain_flag(word: OsString) -> OsString {
    let flag = word
        .to_str()
        .and_then(|word| word.strip_prefix("--").or(word.strip_prefix(['–', '—'])));
    let Some(flag) = flag else {
        return word;
    };
    let (name, value) = flag.split_at(flag.find('=').unwrap_or(flag.len()));
    let dashes = if name.len() == 1 { "-" } else { "--" };
    format!("{dashes}{}{value}", unaccent(name)).into()
}

fn translate(error: &clap::Error) -> Diagnostic {
    let culprit = error
        .get(ContextKind::InvalidArg)
        .map(ToString::to_string)
        .unwrap_or_default();
    let written = culprit.split(' ').next().unwrap_or_default();
    let flags = grammar::all_flags();
    let flag = flags
        .iter()
        .find(|flag| written.strip_prefix("--") == Some(flag.french));
    match (error.kind(), flag) {
        (ErrorKind::UnknownArgument, _) | (_, None) => {
            let names = flags.iter().flat_map(|flag| [flag.french, flag.english]);
            let hint = match nearest(written.trim_start_matches('-'), names) {
                Some(name) => format!("essayer --{name}"),
                None => "« pasapas aide » donne les commandes et leurs options".to_owned(),
            };
            Diagnostic::error(format!("l'option « {written} » n'existe pas")).hint(hint)
        }
        (_, Some(flag)) if flag.value.is_empty() => {
            Diagnostic::error(format!("l'option {} ne prend pas de valeur", named(flag)))
        }
        (_, Some(flag)) => missing_value(flag),
    }
}

fn missing_value(flag: &Flag) -> Diagnostic {
    Diagnostic::error(format!(
        "il manque une valeur après l'option {}",
        named(flag)
    ))
    .hint(format!("--{} {} : {}", flag.french, flag.value, flag.about))
}

/// Both names, since either may have been typed.
pub fn named(flag: &Flag) -> String {
    match flag.short {
        Some(letter) => format!("-{letter} (--{})", flag.french),
        None if flag.french == flag.english => format!("--{}", flag.french),
        None => format!("--{} (--{})", flag.french, flag.english),
    }
}

fn unknown_command(word: &Path) -> Diagnostic {
    let word = word.to_string_lossy();
    let hint = match nearest(&word, grammar::command_names()) {
        Some(name) => format!("essayer « pasapas {name} »"),
        None => "« pasapas aide » donne la liste des commandes".to_owned(),
    };
    Diagnostic::error(format!("la commande « {word} » n'existe pas")).hint(hint)
}

fn check_operands(command: &Command, operands: &[PathBuf]) -> Result<(), Diagnostic> {
    let Command {
        french,
        operand,
        example,
        ..
    } = command;
    match operands {
        [] if !operand.starts_with('[') => {
            let title = format!("il manque le nom d'un fichier après « {french} »");
            Err(Diagnostic::error(title).hint(format!("par exemple : pasapas {french} {example}")))
        }
        [word, _, ..] if command.verb == Verb::Open && !word.exists() => Err(unknown_command(word)),
        [_, extra, ..] if !operand.contains('…') => {
            let title = format!(
                "« {} » est de trop : il faut un seul fichier",
                extra.display()
            );
            Err(Diagnostic::error(title)
                .hint("un nom qui contient des espaces se met entre guillemets"))
        }
        _ => Ok(()),
    }
}

struct Given(ArgMatches);

impl Given {
    fn values(&self, id: &str) -> impl Iterator<Item = &OsStr> {
        self.0.get_raw(id).into_iter().flatten()
    }

    fn has(&self, flag: &Flag) -> bool {
        self.0.contains_id(flag.french)
    }

    fn check_flags(&self, command: &Command) -> Result<(), Diagnostic> {
        for flag in grammar::all_flags()
            .into_iter()
            .filter(|flag| self.has(flag))
        {
            if !command.flags().any(|allowed| allowed == flag) {
                let users = grammar::COMMANDS
                    .iter()
                    .filter(|other| other.flags().any(|it| it == flag));
                let users: Vec<&str> = users.map(|other| other.french).collect();
                let title = format!("l'option {} ne sert pas ici", named(flag));
                return Err(
                    Diagnostic::error(title).note(format!("elle sert avec : {}", users.join(", ")))
                );
            }
            if self
                .values(flag.french)
                .any(|value| value.to_string_lossy().trim().is_empty())
            {
                return Err(missing_value(flag));
            }
            if self.values(flag.french).count() > 1 && *flag != grammar::FILE {
                return Err(Diagnostic::error(format!(
                    "l'option {} est donnée deux fois",
                    named(flag)
                )));
            }
        }
        Ok(())
    }

    fn path(&self, flag: &Flag) -> Option<PathBuf> {
        self.values(flag.french).next().map(PathBuf::from)
    }

    fn text(&self, flag: &Flag) -> Option<String> {
        self.values(flag.french)
            .next()
            .map(|value| value.to_string_lossy().trim().to_owned())
    }

    fn read<T>(
        &self,
        flag: &Flag,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Diagnostic> {
        let refusal = |text: &str| {
            Diagnostic::error(format!(
                "l'option {} attend {wanted}, pas « {text} »",
                named(flag)
            ))
        };
        self.text(flag)
            .map(|text| read(&text).ok_or_else(|| refusal(&text)))
            .transpose()
    }

    fn count<T: TryFrom<u64>>(&self, flag: &Flag) -> Result<Option<T>, Diagnostic> {
        self.read(flag, "un nombre entier à partir de 1", |text| {
            whole(text).filter(|count| *count > 0)?.try_into().ok()
        })
    }

    fn job(&self, command: &'static Command, operands: Vec<PathBuf>) -> Result<Job, Diagnostic> {
        let index = |text: &str| text.parse().ok().filter(|index| matches!(index, 0 | 1));
        Ok(Job {
            command,
            operands,
            language: self.read(&grammar::LANGUAGE, languages::NAMES, languages::named)?,
            seed: self.read(
                &grammar::SEED,
                "un entier positif d'au plus 19 chiffres",
                whole,
            )?,
            max_steps: self.count(&grammar::MAX_STEPS)?,
            cell: self.count(&grammar::CELL)?,
            inputs: self.path(&grammar::INPUTS),
            overrides: Overrides {
                first_index: self.read(&grammar::FIRST_INDEX, "0 ou 1", index)?,
                files: self.values(grammar::FILE.french).map(own_file).collect(),
            },
            student: self.text(&grammar::STUDENT),
            results: self.path(&grammar::RESULTS),
            no_questions: self.has(&grammar::NO_QUESTIONS),
            answer: self.path(&grammar::ANSWER),
            output: self.path(&grammar::OUTPUT),
            check: self.has(&grammar::CHECK),
            source: self.path(&grammar::SOURCE),
            vars: self.text(&grammar::VARS),
            line: self.count(&grammar::LINE)?,
            format: self.read(&grammar::FORMAT, grammar::FORMAT.about, |text| {
                Format::named(&fold(text))
            })?,
            blanks: self.has(&grammar::BLANKS),
            from: self.text(&grammar::FROM),
            lesson: self.path(&grammar::LESSON),
        })
    }
}

/// Reads `1000000`, `1_000_000`, `1 000 000` or `1e6`.
fn whole(text: &str) -> Option<u64> {
    let digits = text.replace(|letter: char| letter == '_' || letter.is_whitespace(), "");
    let (digits, zeros) = digits.split_once(['e', 'E']).unwrap_or((&digits, "0"));
    digits
        .parse::<u64>()
        .ok()?
        .checked_mul(10_u64.checked_pow(zeros.parse().ok()?)?)
}

fn own_file(value: &OsStr) -> OwnFile {
    let parts = value.to_str().and_then(|value| value.split_once('='));
    match parts.filter(|_| !Path::new(value).exists()) {
        Some((name, path)) => OwnFile {
            name: Some(name.to_owned()),
            path: path.into(),
        },
        None => OwnFile {
            name: None,
            path: value.into(),
        },
    }
}
