//! The names of functions that other dialects have, and what they are here.

use super::Builtin;
use crate::pseudocode::syntax::algobox::Function;
use crate::pseudocode::syntax::tree::Operator;
use crate::source::Key;
use Borrowed::*;

#[derive(Clone, Copy)]
pub enum Borrowed {
    Operation(Operator),
    Square,
    /// `trouve(t, morceau)`
    Find,
    /// `gauche(t, n)` and `droite(t, n)`
    Left,
    Right,
    /// `est_pair(n)` and `est_impair(n)`, with the remainder.
    Parity(i64),
    /// `concat(a, b, c)`
    Joined,
    /// `ième(t, i)`
    Cell,
    /// A built-in under a name that gives way to any variable.
    Alias(Builtin),
    EmptyList,
    EmptyDictionary,
}

#[rustfmt::skip]
const FUNCTIONS: &[(Borrowed, &str)] = &[
    (Operation(Operator::Modulo), "mod modulo reste restedivision"),
    (Operation(Operator::FloorDivide), "div quotient quotientdivision"),
    (Operation(Operator::Power), "puissance pow"),
    (Joined, "concat concatener concatenation"),
    (Cell, "ieme iemecaractere caracterea charat"),
    (Square, "carre"),
    (Find, "trouve"),
    (Left, "gauche left"),
    (Right, "droite right"),
    (Parity(0), "pair estpair"),
    (Parity(1), "impair estimpair"),
    (Alias(Builtin::First), "tete premierelement"),
    (Alias(Builtin::Last), "sommet sommetpile dernier dernierelement"),
    (Alias(Builtin::Copy), "copie copier"),
    (Alias(Builtin::Length), "card cardinal size lg nbcar longueurchaine tailletableau"),
    (Alias(Builtin::Append), "ajouterfin ajouterenfin ajouteralafin ajoute"),
    (Alias(Builtin::IsEmpty), "vide"),
    (Alias(Builtin::Push), "push empile"),
    (Alias(Builtin::Pop), "pop depile"),
    (Alias(Builtin::Enqueue), "enfile"),
    (Alias(Builtin::Dequeue), "defile"),
    (Alias(Builtin::Substring), "sschaine copie"),
    (Alias(Builtin::NewArray), "creertableau nouveautableau allouertableau"),
    (Alias(Builtin::NewMatrix), "creermatrice nouvellematrice"),
    (Alias(Builtin::Random), "rand nbrealeat nbraleat entaleat nbraleatent aleaent"),
    (Alias(Builtin::AlgoBox(Function::ParseInt)), "tronc trunc tronquer troncature"),
    (EmptyDictionary, "dict dictionnaire creerdictionnaire dictionnairevide"),
    (EmptyList, "pile file liste creerpile creerfile creerliste creerpilevide \
        creerfilevide creerlistevide pilevide filevide listevide nouvellepile \
        nouvellefile nouvelleliste"),
];

/// Names whose meaning differs from one course to the next, or that have none here.
const ADVICE: &[(&str, &str)] = &[
    (
        "log",
        "écrire ln(x) pour le logarithme népérien, ou log10(x) pour le décimal",
    ),
    (
        "sqr",
        "écrire racine(x) pour la racine carrée, ou x² pour le carré",
    ),
    (
        "effacer efface delete",
        "garder ce qui reste avec sous_chaine(t, début, nombre), ou définir cette fonction",
    ),
    (
        "supprimer retirer enlever remove",
        "écrire depiler(L) pour retirer le dernier élément, defiler(L) pour le premier",
    ),
    (
        "moyenne",
        "écrire somme(T) / longueur(T), ou définir cette fonction",
    ),
    (
        "queue",
        "écrire dernier(L) pour le dernier élément, ou L[2..longueur(L)] pour tous sauf le premier",
    ),
    (
        "continuer continue",
        "dans une boucle, écrire « si … alors continuer », sans « sinon » et hors de tout autre « si »",
    ),
    (
        "arreter quitter exit",
        "écrire « sortir de la boucle », ou « renvoyer » pour finir la fonction ou le programme",
    ),
];

/// The names that spreadsheets and other courses have for a built-in. They are only suggested.
#[rustfmt::skip]
const SYNONYMS: &[(Builtin, &str)] = &[
    (Builtin::Length, "compter compte count nb nbelements nombredelements nbcases dim dimension sizeof nbval"),
    (Builtin::Sum, "sum total sommer additionner"),
    (Builtin::Max, "plusgrand leplusgrand maxi"),
    (Builtin::Min, "pluspetit lepluspetit mini"),
    (Builtin::Abs, "absolu absolue valabs fabs"),
    (Builtin::Sqrt, "racinecarreede squareroot"),
    (Builtin::Floor, "partent arrondiinf arrondiinferieur"),
    (Builtin::Ceiling, "ceiling arrondisup arrondisuperieur"),
    (Builtin::Upper, "upper uppercase upcase toupper touppercase enmajuscules enmajuscule maj"),
    (Builtin::Lower, "lower lowercase tolower tolowercase enminuscules enminuscule"),
    (Builtin::Substring, "substring substr stxt soustexte extrait copy"),
    (Builtin::Position, "position cherche chercher"),
    (Builtin::Words, "split decouper separer"),
    (Builtin::Text, "tostring string entexte enchaine"),
    (Builtin::Number, "val parseint parsefloat atoi ennombre"),
    (Builtin::Code, "ascii codeascii unicode"),
    (Builtin::Random, "tirer tirage auhasard"),
    (Builtin::IsEmpty, "isempty empty"),
    (Builtin::Append, "add ajout insererfin"),
    (Builtin::Enqueue, "enqueue"),
    (Builtin::Dequeue, "dequeue popleft"),
];

/// The built-in that has the meaning of a function that does not exist.
pub fn same_as(name: &Key) -> Option<Builtin> {
    let name = name.as_str().replace(['_', '-'], "");
    SYNONYMS
        .iter()
        .find_map(|(builtin, names)| lists(names, &name).then_some(*builtin))
}

fn lists(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

impl Borrowed {
    /// The meanings of a name; the number of arguments chooses among them.
    pub fn named(name: &Key) -> impl Iterator<Item = Self> {
        let name = name.as_str().replace('_', "");
        FUNCTIONS
            .iter()
            .filter(move |(_, names)| lists(names, &name))
            .map(|(form, _)| *form)
    }
}

/// What to write in place of a function that does not exist.
pub fn instead_of(name: &Key) -> Option<&'static str> {
    let (_, advice) = ADVICE
        .iter()
        .find(|(names, _)| lists(names, name.as_str()))?;
    Some(advice)
}
