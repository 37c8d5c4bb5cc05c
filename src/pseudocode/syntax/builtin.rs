//! The built-in functions, whatever their spelling.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::source::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Builtin {
    Abs,
    Sqrt,
    /// Also reads a text, as `entier("12")` does.
    Floor,
    Ceiling,
    Round,
    Min,
    Max,
    Exp,
    Ln,
    Log10,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Pi,
    Random,
    Length,
    Substring,
    Position,
    Upper,
    Lower,
    /// `sans_accents(t)`
    Unaccent,
    Words,
    Text,
    Number,
    /// `est_nombre(x)`: a number, or a text that reads as one.
    IsNumber,
    /// `est_entier(x)`: likewise, and whole.
    IsInteger,
    Code,
    Character,
    NewArray,
    NewMatrix,
    Sum,
    IsEmpty,
    Append,
    Enqueue,
    Push,
    Dequeue,
    Pop,
    /// `T[a..b]`, with both ends.
    Slice,
    /// `T[a:b]`, as in Python.
    PythonSlice,
    /// `tete(F)` and `sommet(P)`, which remove nothing.
    First,
    Last,
    Copy,
    /// An empty list that the text goes on to fill by index.
    NewOpenArray,
    /// `{"a": 1}`: each key, then its value.
    Dictionary,
    /// `{nom: "Ali"}`: the name of each field, as a text, then its value.
    Record,
    /// `erreur(message)` ends the run.
    Fail,
    AlgoBox(super::algobox::Function),
}

/// The house name first. Case, accents and underscores do not matter.
const NAMES: &[(Builtin, &str)] = &[
    (Builtin::Abs, "abs valeur_absolue"),
    (
        Builtin::Sqrt,
        "racine sqrt racine_carrée racine_carré rac √",
    ),
    (
        Builtin::Floor,
        "partie_entiere ent entier E plancher floor int",
    ),
    (Builtin::Ceiling, "plafond ceil"),
    (Builtin::Round, "arrondi arrondir round"),
    (Builtin::Min, "min minimum"),
    (Builtin::Max, "max maximum"),
    (Builtin::Exp, "exp"),
    (Builtin::Ln, "ln"),
    (Builtin::Log10, "log10"),
    (Builtin::Sin, "sin sinus"),
    (Builtin::Cos, "cos cosinus"),
    (Builtin::Tan, "tan tangente"),
    (Builtin::Asin, "asin arcsin"),
    (Builtin::Acos, "acos arccos"),
    (Builtin::Atan, "atan arctan"),
    (Builtin::Pi, "pi π"),
    (
        Builtin::Random,
        "alea aléatoire nbre_aléatoire nombre_aléatoire aléatoire_entier entier_aléatoire alea_entre_bornes hasard random randint",
    ),
    (
        Builtin::Length,
        "longueur taille long len length strlen nombre_éléments nb_éléments",
    ),
    (Builtin::Substring, "sous_chaine extraire mid"),
    (Builtin::Position, "pos"),
    (Builtin::Upper, "majuscule majus majuscules"),
    (Builtin::Lower, "minuscule minus minuscules"),
    (Builtin::Unaccent, "sans_accents"),
    (Builtin::Words, "mots"),
    (Builtin::Text, "texte chaîne convch str"),
    (Builtin::Number, "nombre valeur réel float cnum"),
    (Builtin::IsNumber, "est_nombre est_num"),
    (Builtin::IsInteger, "est_entier"),
    (Builtin::Code, "code ord asc"),
    (Builtin::Character, "caractere chr car"),
    (Builtin::NewArray, "tableau"),
    (Builtin::NewMatrix, "matrice"),
    (Builtin::Sum, "somme"),
    (
        Builtin::IsEmpty,
        "est_vide pile_vide file_vide liste_vide est_pile_vide est_file_vide",
    ),
    (Builtin::Append, "ajouter append"),
    (Builtin::Enqueue, "enfiler"),
    (Builtin::Push, "empiler"),
    (Builtin::Dequeue, "defiler"),
    (Builtin::Pop, "depiler"),
    (Builtin::Fail, "erreur"),
];

/// A single letter keeps its case, as in any name.
fn plain(name: &str) -> String {
    match name.chars().nth(1) {
        Some(_) => fold(name).replace('_', ""),
        None => name.to_owned(),
    }
}

impl Builtin {
    /// The built-in that a name spells, in any dialect but AlgoBox's.
    pub fn named(name: &str) -> Option<Self> {
        static BY_NAME: LazyLock<HashMap<String, Builtin>> = LazyLock::new(|| {
            let spellings = |&(builtin, names): &(Builtin, &'static str)| {
                names.split(' ').map(move |name| (plain(name), builtin))
            };
            NAMES.iter().flat_map(spellings).collect()
        });
        BY_NAME.get(&plain(name)).copied()
    }

    /// The built-in that a name calls with no brackets. `nombre_aléatoire` and `hasard` are more
    /// likely a variable that was never given a value.
    pub fn named_alone(name: &str) -> Option<Self> {
        let is_draw = matches!(plain(name).as_str(), "alea" | "random");
        Self::named(name).filter(|found| *found == Self::Pi || is_draw)
    }

    /// The house names.
    pub fn names<'a>() -> impl Iterator<Item = &'a str> {
        NAMES
            .iter()
            .filter_map(|(_, names)| names.split(' ').next())
    }

    /// How many arguments it takes.
    pub fn arity(self) -> RangeInclusive<usize> {
        match self {
            Self::Pi | Self::NewOpenArray => 0..=0,
            Self::Dictionary | Self::Record => 0..=usize::MAX,
            Self::Random => 0..=2,
            Self::Round | Self::NewArray => 1..=2,
            Self::Min | Self::Max => 1..=usize::MAX,
            Self::Position | Self::Append | Self::Enqueue | Self::Push => 2..=2,
            Self::NewMatrix | Self::Slice | Self::PythonSlice => 2..=3,
            Self::Substring => 3..=3,
            Self::AlgoBox(function) => function.arity(),
            _ => 1..=1,
        }
    }

    /// Whether it changes the array given first.
    pub fn changes_array(self) -> bool {
        matches!(
            self,
            Self::Append | Self::Enqueue | Self::Push | Self::Dequeue | Self::Pop
        )
    }
}
