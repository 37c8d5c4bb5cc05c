//! The words of a question, and of the reply to an answer.

use super::Event;
use super::command::{Command, Scope, first_word, misspelt};
use super::screen::{Choice, Message, Question, Remark, warn};
use super::text::{Phrase, Prose, Style, inline};
use crate::lesson::{Ask, FirstAnswer, Reply};

pub fn question(ask: &Ask, first: Option<&FirstAnswer>) -> Question {
    let given = first.and_then(|first| first.given.as_deref());
    let choice = |choice: &crate::lesson::Choice| Choice {
        label: choice.label.clone(),
        text: inline(Style::Plain, &choice.text),
        is_chosen: given
            .is_some_and(|it| it == choice.text || it.split(" ; ").any(|it| it == choice.text)),
        is_right: first.map(|_| choice.right),
    };
    Question {
        prompt: Prose(ask.prompt.clone()),
        choices: ask.choices.iter().map(choice).collect(),
        pointing: None,
    }
}

/// `typed` is none for `passer`. What is not an answer at all is refused, and does not count.
pub fn reply(ask: &Ask, typed: Option<&str>) -> Result<Message, Message> {
    let is_right = match typed.map(|typed| ask.judge(typed)) {
        Some(Reply::Unclear(advice)) => return Err(warn(advice)),
        reply => reply.map(|reply| reply == Reply::Right),
    };
    let opening = match is_right {
        Some(true) => {
            Phrase::styled(Style::Right, "Juste !").with(Style::Plain, " La réponse est bien : ")
        }
        Some(false) => {
            Phrase::styled(Style::Wrong, "Non.").with(Style::Plain, " La réponse est : ")
        }
        None => Phrase::plain("La réponse est : "),
    };
    let answer = if ask.choices.is_empty() {
        Phrase::styled(Style::Strong, &ask.answer.shown)
    } else {
        inline(Style::Strong, &ask.answer.shown)
    };
    Ok(vec![Remark::Reply {
        is_right,
        phrase: opening.then(answer),
        explanation: ask.explanation.clone().map(Prose),
    }])
}

/// A typed line as an answer, unless it may be a command that is mistyped or cut short.
pub fn answer(ask: &Ask, text: String) -> Result<Event, Message> {
    match meant_command(ask, &text) {
        None => Ok(Event::Answer { text }),
        Some(name) if ask.answer.is_in_words() => Err(warn(format!(
            "Voulais-tu dire « {name} » ? Si c'est ta réponse, mets-la entre guillemets."
        ))),
        Some(name) => Err(warn(format!(
            "Ce n'est pas une réponse. Voulais-tu dire « {name} » ?"
        ))),
    }
}

/// Only a first answer counts, so a command that is mistyped or cut short must not be one.
fn meant_command(ask: &Ask, typed: &str) -> Option<&'static str> {
    if !ask.choices.is_empty() || !ask.answer.is_stray_word(typed) {
        return None;
    }
    // Names of vertices, such as `DE` or `F I J`, are too easily close to a command.
    let (word, _) = first_word(typed);
    if ask.answer.is_in_words() && (word.chars().count() < 3 || !word.contains(char::is_lowercase))
    {
        return None;
    }
    let shortened = Command::parse(typed, Scope::Cell).ok();
    (shortened.map(|command| command.name())).or_else(|| misspelt(typed, Scope::Cell))
}

/// A question may well be about a command, such as `fin`: then that word is an answer.
pub fn is_answer(ask: &Ask, line: &str) -> bool {
    let is_expected = match ask.judge(line) {
        Reply::Right => true,
        Reply::Wrong => !ask.choices.is_empty(),
        Reply::Unclear(_) => false,
    };
    !line.trim().is_empty() && (is_expected || Command::exact(line).is_none())
}
