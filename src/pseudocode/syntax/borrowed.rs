//! Functions of other dialects that are ours under another form.

use super::Builtin;
use super::algobox::Function;
use super::tree::{Comparison, Expr, ExprKind, Literal, Name, Operator};
use crate::source::Key;

#[derive(Clone, Copy)]
enum Form {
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

const FUNCTIONS: &[(Form, &[&str])] = &[
    (
        Form::Operation(Operator::Modulo),
        &["mod", "modulo", "reste", "restedivision"],
    ),
    (
        Form::Operation(Operator::FloorDivide),
        &["div", "quotient", "quotientdivision"],
    ),
    (Form::Operation(Operator::Power), &["puissance", "pow"]),
    (Form::Joined, &["concat", "concatener", "concatenation"]),
    (
        Form::Cell,
        &["ieme", "iemecaractere", "caracterea", "charat"],
    ),
    (Form::Square, &["carre"]),
    (Form::Find, &["trouve"]),
    (Form::Left, &["gauche", "left"]),
    (Form::Right, &["droite", "right"]),
    (Form::Parity(0), &["pair", "estpair"]),
    (Form::Parity(1), &["impair", "estimpair"]),
    (Form::Alias(Builtin::First), &["tete", "premierelement"]),
    (
        Form::Alias(Builtin::Last),
        &["sommet", "sommetpile", "dernier", "dernierelement"],
    ),
    (Form::Alias(Builtin::Copy), &["copie", "copier"]),
    (
        Form::Alias(Builtin::Length),
        &[
            "card",
            "cardinal",
            "size",
            "lg",
            "nbcar",
            "longueurchaine",
            "tailletableau",
        ],
    ),
    (
        Form::Alias(Builtin::Append),
        &["ajouterfin", "ajouterenfin", "ajouteralafin", "ajoute"],
    ),
    (Form::Alias(Builtin::IsEmpty), &["vide"]),
    (Form::Alias(Builtin::Push), &["push", "empile"]),
    (Form::Alias(Builtin::Pop), &["pop", "depile"]),
    (Form::Alias(Builtin::Enqueue), &["enfile"]),
    (Form::Alias(Builtin::Dequeue), &["defile"]),
    (Form::Alias(Builtin::Substring), &["sschaine", "copie"]),
    (
        Form::Alias(Builtin::NewArray),
        &["creertableau", "nouveautableau", "allouertableau"],
    ),
    (
        Form::Alias(Builtin::NewMatrix),
        &["creermatrice", "nouvellematrice"],
    ),
    (
        Form::Alias(Builtin::Random),
        &[
            "rand",
            "nbrealeat",
            "nbraleat",
            "entaleat",
            "nbraleatent",
            "aleaent",
        ],
    ),
    (
        Form::Alias(Builtin::AlgoBox(Function::ParseInt)),
        &["tronc", "trunc", "tronquer", "troncature"],
    ),
    (
        Form::EmptyDictionary,
        &[
            "dict",
            "dictionnaire",
            "creerdictionnaire",
            "dictionnairevide",
        ],
    ),
    (
        Form::EmptyList,
        &[
            "pile",
            "file",
            "liste",
            "creerpile",
            "creerfile",
            "creerliste",
            "creerpilevide",
            "creerfilevide",
            "creerlistevide",
            "pilevide",
            "filevide",
            "listevide",
            "nouvellepile",
            "nouvellefile",
            "nouvelleliste",
        ],
    ),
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
        "effacer efface",
        "garder ce qui reste avec sous_chaine(t, début, nombre), ou définir cette fonction",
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

impl Form {
    fn takes(self, arguments: &[Expr]) -> bool {
        // `droite` reads its arguments twice, which only a plain one allows.
        let is_plain =
            |expr: &Expr| matches!(expr.kind, ExprKind::Variable(_) | ExprKind::Literal(_));
        let arity = match self {
            Self::Right if !arguments.iter().all(is_plain) => return false,
            Self::Alias(function) => function.arity(),
            Self::EmptyList | Self::EmptyDictionary => 0..=0,
            Self::Square | Self::Parity(_) => 1..=1,
            Self::Joined => 2..=8,
            _ => 2..=2,
        };
        arity.contains(&arguments.len())
    }
}

pub fn is_known(name: &Key) -> bool {
    let key = name.as_str().replace('_', "");
    FUNCTIONS
        .iter()
        .any(|(_, names)| names.contains(&key.as_str()))
}

/// What to write in place of a function that does not exist.
pub fn instead_of(name: &Key) -> Option<&'static str> {
    let is_listed = |names: &str| names.split(' ').any(|listed| listed == name.as_str());
    let (_, advice) = ADVICE.iter().find(|(names, _)| is_listed(names))?;
    Some(advice)
}

/// What a call means, if it is one of these; its arguments are then taken.
pub fn translate(name: &Name, arguments: &mut Vec<Expr>, first_index: i64) -> Option<ExprKind> {
    let key = name.key.as_str().replace('_', "");
    let (form, _) = FUNCTIONS
        .iter()
        .find(|(form, names)| names.contains(&key.as_str()) && form.takes(arguments))?;
    let here = |kind| Expr {
        span: name.span,
        kind,
    };
    let integer = |value| here(ExprKind::Literal(Literal::Integer(value)));
    let binary =
        |operator, left, right| ExprKind::Binary(operator, Box::new(left), Box::new(right));
    let builtin = |function, arguments| ExprKind::Builtin(function, name.clone(), arguments);
    let mut arguments = std::mem::take(arguments).into_iter();
    let first = match *form {
        Form::Alias(function) => return Some(builtin(function, arguments.collect())),
        Form::EmptyDictionary => return Some(builtin(Builtin::Dictionary, Vec::new())),
        Form::EmptyList => return Some(ExprKind::Array(Vec::new())),
        _ => arguments.next()?,
    };
    let second = arguments.next().unwrap_or_else(|| integer(2));
    Some(match *form {
        Form::Operation(operator) => binary(operator, first, second),
        Form::Joined => arguments.fold(binary(Operator::Join, first, second), |joined, next| {
            binary(Operator::Join, here(joined), next)
        }),
        Form::Cell => ExprKind::Index(Box::new(first), Box::new(second)),
        Form::Square => binary(Operator::Power, first, second),
        Form::Parity(remainder) => ExprKind::Compare(
            Box::new(here(binary(Operator::Modulo, first, second))),
            vec![(Comparison::Equal, integer(remainder))],
        ),
        Form::Alias(_) | Form::EmptyList | Form::EmptyDictionary => return None,
        Form::Find => builtin(Builtin::Position, vec![second, first]),
        Form::Left => builtin(
            Builtin::Substring,
            vec![first, integer(first_index), second],
        ),
        Form::Right => {
            let length = here(builtin(Builtin::Length, vec![first.clone()]));
            let skipped = here(binary(Operator::Subtract, length, second.clone()));
            let start = here(binary(Operator::Add, skipped, integer(first_index)));
            builtin(Builtin::Substring, vec![first, start, second])
        }
    })
}
