//! A question ready to be put to a student: a prediction at its step, or a `question` cell.

use super::answer::{Answer, comparable};
use super::numeral::number;

#[derive(Clone, Debug, PartialEq)]
pub struct Ask {
    pub id: String,
    /// Which visit of its line, from 1, when a prediction is asked at each; otherwise 1.
    pub visit: u64,
    /// The position at which the run halts to ask; 0 for a `question` cell.
    pub step: u64,
    /// The position at which the answer shows.
    pub answer_step: u64,
    /// The variable or expression whose value a prediction asks for.
    pub subject: Option<String>,
    /// A hash of all that decides the right answer, but for the key and the seed.
    pub setting: u32,
    pub prompt: String,
    /// Empty when the answer is typed.
    pub choices: Vec<Choice>,
    pub answer: Answer,
    pub explanation: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What to type to pick it: a number, or a letter when the choices are numbers.
    pub label: String,
    pub text: String,
    pub right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Right,
    Wrong,
    /// Not an answer, so it does not count; holds the advice to show.
    Unclear(String),
}

impl Ask {
    pub fn judge(&self, typed: &str) -> Reply {
        let verdict = |right| if right { Reply::Right } else { Reply::Wrong };
        if typed.trim().is_empty() {
            return Reply::Unclear("Taper une réponse, ou « passer » pour la voir.".into());
        }
        if typed.trim().contains(['\n', '\r']) {
            let advice = "Un texte collé de plusieurs lignes ne compte pas : taper la réponse.";
            return Reply::Unclear(advice.into());
        }
        let (Some(first), Some(last)) = (self.choices.first(), self.choices.last()) else {
            return match self.answer.advice(typed) {
                Some(advice) => Reply::Unclear(advice.into()),
                None => verdict(self.answer.accepts(typed)),
            };
        };
        match self.picked(typed) {
            Some(picked) => verdict(picked.iter().all(|choice| choice.right)),
            None => Reply::Unclear(format!(
                "Ce n'est pas l'un des choix : taper de {} à {}, ou le texte du choix.",
                first.label, last.label
            )),
        }
    }

    /// An answer as the teacher will read it: the text of the choices picked.
    pub(super) fn spelled_out(&self, typed: &str) -> String {
        match self.picked(typed) {
            Some(picked) => {
                let texts: Vec<_> = picked.iter().map(|choice| choice.text.as_str()).collect();
                texts.join(" ; ")
            }
            None => typed.trim().to_owned(),
        }
    }

    fn picked(&self, typed: &str) -> Option<Vec<&Choice>> {
        if let Some(choice) = self.choice(typed) {
            return Some(vec![choice]);
        }
        [&[';'][..], &[';', ','], &[';', ',', ' ']]
            .iter()
            .find_map(|separators| {
                let parts = typed.split(*separators).map(str::trim);
                let parts = parts.filter(|part| !part.is_empty() && *part != "et");
                let picked: Option<Vec<_>> = parts.map(|part| self.choice(part)).collect();
                picked.filter(|picked| !picked.is_empty())
            })
    }

    fn choice(&self, typed: &str) -> Option<&Choice> {
        let typed = typed.trim();
        let plain = comparable(typed);
        let label = plain.trim_end_matches([')', '.']);
        let find = |test: &dyn Fn(&Choice) -> bool| self.choices.iter().find(|choice| test(choice));
        find(&|choice| choice.text == typed)
            .or_else(|| find(&|choice| comparable(&choice.text.replace('`', "")) == plain))
            .or_else(|| find(&|choice| choice.label == label))
            .or_else(|| find(&|choice| Answer::written(&choice.text).equals(typed)))
    }
}

/// Labels that cannot be taken for the text of another choice.
pub(super) fn labels(texts: &[String]) -> Vec<String> {
    let has_numbers = texts.iter().any(|text| number(text).is_some());
    let has_letters = (texts.iter()).any(|text| text.len() == 1 && number(text).is_none());
    let label = |index: usize| match ('a'..='z').nth(index) {
        _ if !has_numbers => (index + 1).to_string(),
        Some(letter) if !has_letters => letter.to_string(),
        _ => format!("c{}", index + 1),
    };
    (0..texts.len()).map(label).collect()
}

/// The choice that a teacher's answer names.
pub(super) fn named_choice(choices: &[String], answer: &str) -> Option<usize> {
    let value = Answer::written(answer);
    (choices.iter().position(|choice| choice == answer))
        .or_else(|| choices.iter().position(|choice| value.equals(choice)))
}
