//! The advice on changing the first index: a line of an algorithm, but a key of a lesson.

use crate::pseudocode::compile::code::Code;
use crate::source::{Diagnostic, fold};

pub(super) const COUNT_FROM_ZERO: &str =
    "pour compter à partir de 0, écrire en tête « premier indice : 0 »";
pub(super) const COUNT_FROM_ONE: &str =
    "pour compter à partir de 1, écrire en tête « premier indice : 1 »";
pub(super) const COUNTS_FROM_ONE: &str =
    "le premier indice est 1 ; la ligne « premier indice : 0 » le changerait";

const IN_A_LESSON: [(&str, &str); 3] = [
    (
        COUNT_FROM_ZERO,
        "cette leçon compte à partir de 1 ; la clé « premier_indice: 0 » le changerait",
    ),
    (
        COUNT_FROM_ONE,
        "cette leçon compte à partir de 0 ; la clé « premier_indice: 1 » le changerait",
    ),
    (
        COUNTS_FROM_ONE,
        "le premier indice est 1 ; la clé « premier_indice: 0 » de la leçon le changerait",
    ),
];

/// A cell that has the line keeps its advice, since the line beats the key.
pub(super) fn suit_advice(diagnostic: &mut Diagnostic, code: &Code) {
    let sources = || code.sources.iter();
    let message = &mut **diagnostic;
    for advice in message.hints.iter_mut().chain(&mut message.notes) {
        if let Some((_, key)) = IN_A_LESSON.iter().find(|(line, _)| line == advice)
            && sources().any(|source| source.is_piece())
            && !sources().any(|source| fold(source.text()).contains("premier indice :"))
        {
            *advice = (*key).to_owned();
        }
    }
}
