//! The advice on changing the first index: a line of an algorithm, but a key of a lesson.

use crate::pseudocode::compile::code::Code;
use crate::source::fold;

#[derive(Clone, Copy)]
pub(super) enum Counting {
    TryZero,
    TryOne,
    IsOne,
}

impl Counting {
    pub fn advice(self, code: &Code) -> &'static str {
        let sources = || code.sources.iter();
        // In a cell that has the line, the line beats the key.
        let by_key = sources().any(|source| source.is_piece())
            && !sources().any(|source| fold(source.text()).contains("premier indice :"));
        match (self, by_key) {
            (Self::TryZero, false) => {
                "pour compter à partir de 0, écrire en tête « premier indice : 0 »"
            }
            (Self::TryZero, true) => {
                "cette leçon compte à partir de 1 ; la clé « premier_indice: 0 » le changerait"
            }
            (Self::TryOne, false) => {
                "pour compter à partir de 1, écrire en tête « premier indice : 1 »"
            }
            (Self::TryOne, true) => {
                "cette leçon compte à partir de 0 ; la clé « premier_indice: 1 » le changerait"
            }
            (Self::IsOne, false) => {
                "le premier indice est 1 ; la ligne « premier indice : 0 » le changerait"
            }
            (Self::IsOne, true) => {
                "le premier indice est 1 ; la clé « premier_indice: 0 » de la leçon le changerait"
            }
        }
    }
}
