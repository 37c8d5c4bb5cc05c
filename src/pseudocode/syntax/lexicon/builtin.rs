//! The built-in functions, whatever their spelling.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::pseudocode::syntax::algobox::Function;
use crate::source::fold;

/// Each row gives how many arguments it takes, and its names, the house one first. Case, accents
/// and underscores do not matter. One without a name is written with signs or words.
macro_rules! builtins {
    ($($builtin:ident ($arity:expr) $names:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Builtin { $($builtin,)* AlgoBox(Function) }

        const NAMES: &[(Builtin, &str)] = &[$((Builtin::$builtin, $names)),*];

        impl Builtin {
            pub fn arity(self) -> RangeInclusive<usize> {
                match self { $(Self::$builtin => $arity,)* Self::AlgoBox(function) => function.arity() }
            }
        }
    };
}

builtins! {
    Abs (1..=1) "abs valeur_absolue",
    Sqrt (1..=1) "racine sqrt racine_carrée racine_carré rac √",
    // Also reads a text, as `entier("12")` does.
    Floor (1..=1) "partie_entiere ent entier E plancher floor int",
    Ceiling (1..=1) "plafond ceil",
    Round (1..=2) "arrondi arrondir round",
    Min (1..=usize::MAX) "min minimum",
    Max (1..=usize::MAX) "max maximum",
    Exp (1..=1) "exp",
    Ln (1..=1) "ln",
    Log10 (1..=1) "log10",
    Sin (1..=1) "sin sinus",
    Cos (1..=1) "cos cosinus",
    Tan (1..=1) "tan tangente",
    Asin (1..=1) "asin arcsin",
    Acos (1..=1) "acos arccos",
    Atan (1..=1) "atan arctan",
    Pi (0..=0) "pi π",
    Random (0..=2) "alea aléatoire nbre_aléatoire nombre_aléatoire aléatoire_entier \
        entier_aléatoire alea_entre_bornes hasard random randint",
    Length (1..=1) "longueur taille long len length strlen nombre_éléments nb_éléments",
    Substring (3..=3) "sous_chaine extraire mid",
    Position (2..=2) "pos",
    Upper (1..=1) "majuscule majus majuscules",
    Lower (1..=1) "minuscule minus minuscules",
    // `sans_accents(t)`
    Unaccent (1..=1) "sans_accents",
    Words (1..=1) "mots",
    Text (1..=1) "texte chaîne convch str",
    Number (1..=1) "nombre valeur réel float cnum",
    // `est_nombre(x)`: a number, or a text that reads as one.
    IsNumber (1..=1) "est_nombre est_num",
    // `est_entier(x)`: likewise, and whole.
    IsInteger (1..=1) "est_entier",
    Code (1..=1) "code ord asc",
    Character (1..=1) "caractere chr car",
    NewArray (1..=2) "tableau",
    NewMatrix (2..=3) "matrice",
    Sum (1..=1) "somme",
    IsEmpty (1..=1) "est_vide pile_vide file_vide liste_vide est_pile_vide est_file_vide",
    Append (2..=2) "ajouter append",
    Enqueue (2..=2) "enfiler",
    Push (2..=2) "empiler",
    Dequeue (1..=1) "defiler",
    Pop (1..=1) "depiler",
    // `T[a..b]`, with both ends.
    Slice (2..=3) "",
    // `T[a:b]`, as in Python.
    PythonSlice (2..=3) "",
    // `tete(F)` and `sommet(P)`, which remove nothing.
    First (1..=1) "",
    Last (1..=1) "",
    Copy (1..=1) "",
    // An empty list that the text goes on to fill by index.
    NewOpenArray (0..=0) "",
    // The same from `{}`, which shows its indices unless they are those of a list.
    NewTally (0..=0) "",
    // `{"a": 1}`: each key, then its value.
    Dictionary (0..=usize::MAX) "",
    // `{nom: "Ali"}`: the name of each field, as a text, then its value.
    Record (0..=usize::MAX) "",
    // `erreur(message)` ends the run.
    Fail (1..=1) "erreur",
}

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
        static BY_NAME: LazyLock<FxHashMap<String, Builtin>> = LazyLock::new(|| {
            let spellings = |&(builtin, names): &(Builtin, &'static str)| {
                names
                    .split_whitespace()
                    .map(move |name| (plain(name), builtin))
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

    /// Its name in a message, when the text says it with a sign or a phrase.
    pub fn house(self) -> &'static str {
        match self {
            Self::First => "tete",
            Self::Last => "dernier",
            Self::Dictionary => "dictionnaire",
            Self::NewOpenArray => "tableau",
            Self::Slice | Self::PythonSlice => "tranche",
            _ => NAMES
                .iter()
                .find(|(builtin, _)| *builtin == self)
                .and_then(|(_, names)| names.split_whitespace().next())
                .unwrap_or_default(),
        }
    }

    /// Whether a name is the house one, or starts as it does: `sous_chaîne`, `est_pile_vide`.
    pub fn is_said_as(self, name: &str) -> bool {
        self.house()
            .split('_')
            .next()
            .is_some_and(|start| name.starts_with(start))
    }

    /// The house names.
    pub fn names<'a>() -> impl Iterator<Item = &'a str> {
        NAMES
            .iter()
            .filter_map(|(_, names)| names.split_whitespace().next())
    }

    /// Whether it changes the array given first.
    pub fn changes_array(self) -> bool {
        matches!(
            self,
            Self::Append | Self::Enqueue | Self::Push | Self::Dequeue | Self::Pop
        )
    }
}
