//! Every key of the format, where it may stand, and what its value looks like.

use crate::source::fold;

pub type Keys = &'static [&'static str];

pub const LESSON: Keys = &[
    "titre",
    "cellules",
    "format",
    "resume",
    "objectif",
    "theme",
    "niveau",
    "duree",
    "langage",
    "graine",
    "premier_indice",
    "fichiers",
];

/// The first key of each row gives the cell its kind.
pub const CELLS: &[Keys] = &[
    &["texte", "titre"],
    &["code", "titre", "cache", "entrees", "attendu"],
    &[
        "algo",
        "titre",
        "vues",
        "variables",
        "arrets",
        "questions",
        "notes",
        "entrees",
        "attendu",
    ],
    &["question", "titre", "choix", "reponse", "explication", "id"],
    &[
        "exercice",
        "titre",
        "depart",
        "solution",
        "essais",
        "hasard",
        "verifie",
        "interdit",
        "aides",
        "vues",
        "arguments",
        "cout_max",
        "id",
    ],
    &[
        "jeu", "titre", "vues", "saisies", "cache", "entrees", "attendu",
    ],
];

/// The first key of each row gives the view its kind.
pub const VIEWS: &[Keys] = &[
    &["tableau", "reperes", "noms", "barres", "legende"],
    &[
        "matrice", "noms", "totaux", "ligne", "colonne", "lignes", "dessus", "signe", "sommets",
        "legende",
    ],
    &[
        "graphe",
        "noms",
        "etiquettes",
        "courant",
        "voisin",
        "marques",
        "aretes",
        "niveaux",
        "positions",
        "sommets",
        "legende",
    ],
    &["file", "noms", "legende"],
    &["pile", "noms", "legende"],
    &["pions", "reperes", "scores"],
    &["tours"],
    &["allumettes", "legende"],
    &["dessin"],
    &["histogramme", "noms", "legende"],
    &["appels"],
    &["memoire"],
    &["arbre", "courant", "marques", "valeur", "fils", "legende"],
    &["liens", "valeur", "suivant", "legende"],
    &["dictionnaire", "courant", "legende"],
    &[
        "points", "abscisse", "ordonnee", "classe", "cible", "courant", "marques", "legende",
    ],
    &["motif", "dans", "position", "courant", "marques", "legende"],
];

/// The first key of each row gives an item of `saisies` its kind.
#[rustfmt::skip]
pub const ENTRIES: &[Keys] = &[
    &["nombre", "usuel", "dans", "ligne", "demande", "boutons"],
    &["menu", "valeurs", "dans", "ligne", "demande", "boutons"],
    &["pions", "couleurs", "dans", "ligne", "demande", "boutons"],
    &["tours", "dans", "ligne", "demande", "boutons"],
    &["allumettes", "dans", "ligne", "demande", "boutons"],
    &["lettres", "sauf", "dans", "ligne", "demande", "boutons"],
];

pub const PREDICTION: Keys = &[
    "avant",
    "demande",
    "passage",
    "si",
    "reponse",
    "jusqua",
    "noms",
    "ordre",
    "explication",
    "id",
];
pub const NOTE: Keys = &["ligne", "texte"];
pub const TRIAL: Keys = &["preparer", "entrees", "essai"];
pub const RANDOM: Keys = &["fois", "preparer", "entrees", "essai", "comparer"];
pub const ALGORITHM_FILE: Keys = &["fichier"];
pub const INLINE_FILE: Keys = &["contenu"];

/// A key as the tables spell it: `Jusqu'à` is `jusqua`, and `Premier indice` `premier_indice`.
pub fn normal(written: &str) -> String {
    fold(written.trim())
        .replace(['\'', '’'], "")
        .replace([' ', '\u{a0}', '-'], "_")
}

/// Keys that are everyday words too: a line of a text may start with one and a colon, as it could
/// before they were keys.
#[rustfmt::skip]
pub const EVERYDAY: Keys = &[
    "abscisse", "arbre", "cible", "classe", "dans", "dessus", "dictionnaire", "fils", "legende", "liens",
    "lignes", "memoire", "motif", "ordonnee", "points", "position", "signe", "sommets", "suivant",
    "valeur", "voisin",
];

pub fn is_known(key: &str) -> bool {
    let others = [
        LESSON,
        PREDICTION,
        NOTE,
        RANDOM,
        ALGORITHM_FILE,
        INLINE_FILE,
    ];
    let mut tables = CELLS.iter().chain(VIEWS).chain(ENTRIES).chain(&others);
    tables.any(|keys| keys.contains(&key))
}

/// What a teacher means by the text after a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Sentence,
    /// Sentences whose line ends matter.
    Markdown,
    /// Lines of pseudocode or of data, or a mapping that stands for them.
    Code,
    Expression,
    /// An expression, or a mapping.
    Trial,
    Sentences,
    Expressions,
    Trials,
    /// Lists and mappings, or a single word.
    Structure,
}

impl Shape {
    pub fn of(parent: &str, key: &str) -> Self {
        match (parent, key) {
            ("attendu", "sortie") => Self::Markdown,
            ("attendu", _) | ("questions", "reponse") => Self::Expression,
            ("fichiers", _) => Self::Code,
            ("saisies", "menu" | "valeurs" | "tours" | "boutons" | "sauf") => Self::Sentences,
            ("saisies", "nombre") => Self::Expressions,
            ("saisies", key) if key != "demande" => Self::Expression,
            ("vues", "legende") => Self::Structure,
            ("legende", _) | ("vues", "signe") => Self::Sentence,
            ("vues", "dessus" | "sommets" | "memoire" | "liens" | "fils") => Self::Expressions,
            (_, "titre" | "resume" | "objectif" | "theme" | "niveau" | "duree" | "demande") => {
                Self::Sentence
            }
            (_, "texte" | "question" | "exercice" | "explication") => Self::Markdown,
            (_, "code" | "algo" | "jeu" | "depart" | "solution" | "preparer" | "contenu") => {
                Self::Code
            }
            (_, "aides" | "choix" | "entrees" | "reponse" | "noms") => Self::Sentences,
            (_, "essais") => Self::Trials,
            (_, "arrets" | "variables" | "interdit" | "reperes" | "totaux" | "marques")
            | (_, "aretes" | "positions" | "pions" | "scores" | "tours") => Self::Expressions,
            (_, "avant" | "si" | "jusqua" | "verifie" | "essai") | ("vues" | "notes", _) => {
                Self::Expression
            }
            _ => Self::Structure,
        }
    }

    /// The shape of the items, when the value is a list.
    pub fn item(self) -> Self {
        match self {
            Self::Sentences | Self::Sentence | Self::Markdown => Self::Sentence,
            Self::Expressions | Self::Expression => Self::Expression,
            Self::Trials => Self::Trial,
            _ => Self::Structure,
        }
    }

    pub fn is_prose(self) -> bool {
        matches!(self, Self::Sentence | Self::Markdown | Self::Sentences)
    }

    pub fn takes_list(self) -> bool {
        matches!(
            self,
            Self::Sentences | Self::Expressions | Self::Trials | Self::Structure
        )
    }

    pub fn takes_mapping(self) -> bool {
        matches!(
            self,
            Self::Code | Self::Trial | Self::Trials | Self::Structure
        )
    }
}
