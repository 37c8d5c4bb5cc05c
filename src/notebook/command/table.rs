//! Every command, with its names and its line of help.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    Next,
    Back,
    Continue,
    Reverse,
    Goto,
    Start,
    End,
    Over,
    Out,
    Into,
    Play,
    Break,
    Watch,
    Delete,
    Print,
    Why,
    History,
    WhatIf,
    Undo,
    View,
    Code,
    Variables,
    Output,
    Python,
    Error,
    Type,
    Line,
    Edit,
    Statement,
    Test,
    Trial,
    Hint,
    Solution,
    Reset,
    Again,
    Review,
    Skip,
    Toc,
    Cell,
    Reload,
    Student,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// The two moves that also turn the pages of a lesson.
    Turning,
    Moving,
    Stops,
    Asking,
    Showing,
    Exercise,
    Game,
    Lesson,
    Anywhere,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Usage {
    pub verb: Verb,
    pub topic: Topic,
    pub french: &'static str,
    pub english: &'static str,
    /// In brackets when it may be left out.
    pub argument: &'static str,
    pub effect: &'static str,
}

const fn entry(
    verb: Verb,
    topic: Topic,
    [french, english, argument, effect]: [&'static str; 4],
) -> Usage {
    Usage {
        verb,
        topic,
        french,
        english,
        argument,
        effect,
    }
}

use Topic::{Anywhere, Asking, Exercise, Game, Lesson, Moving, Showing, Stops, Turning};

#[rustfmt::skip]
pub const COMMANDS: &[Usage] = &[
    entry(Verb::Next, Turning, ["suivant", "next", "[N]", "avancer (aussi Entrée ou →)"]),
    entry(Verb::Back, Turning, ["retour", "back", "[N]", "revenir en arrière (aussi ←)"]),
    entry(Verb::Continue, Moving, ["continuer", "continue", "", "avancer jusqu'au prochain arrêt"]),
    entry(Verb::Reverse, Moving, ["reculer", "reverse", "", "revenir à l'arrêt précédent"]),
    entry(Verb::Goto, Moving, ["aller", "goto", "N", "aller au pas N"]),
    entry(Verb::Start, Moving, ["début", "start", "", "revenir avant le premier pas"]),
    entry(Verb::End, Moving, ["fin", "end", "", "aller au dernier pas"]),
    entry(Verb::Over, Moving, ["sauter", "over", "", "exécuter un appel sans y entrer"]),
    entry(Verb::Out, Moving, ["sortir", "out", "", "finir l'appel en cours"]),
    entry(Verb::Into, Moving, ["entrer", "into", "", "avancer, même dans le code d'une cellule cachée"]),
    entry(Verb::Play, Moving, ["auto", "play", "[VITESSE]", "avancer tout seul, en pas par seconde"]),
    entry(Verb::Break, Stops, ["arrêt", "break", "[LIGNE [si COND]]", "s'arrêter avant cette ligne ; seul, lister"]),
    entry(Verb::Watch, Stops, ["surveiller", "watch", "x", "s'arrêter quand x change"]),
    entry(Verb::Delete, Stops, ["retirer", "delete", "[LIGNE ou x]", "retirer cet arrêt ; seul, les retirer tous"]),
    entry(Verb::Print, Asking, ["voir", "print", "EXPR", "afficher une valeur : voir T[i] + 1"]),
    entry(Verb::Why, Asking, ["pourquoi", "why", "[x]", "d'où vient la valeur de x ; seul, remonter"]),
    entry(Verb::History, Asking, ["historique", "history", "x", "toutes les valeurs prises par x"]),
    entry(Verb::WhatIf, Asking, ["et si", "whatif", "x ← 3", "repartir d'ici avec ce changement"]),
    entry(Verb::Undo, Asking, ["annuler", "undo", "", "revenir à la vraie exécution"]),
    entry(Verb::View, Showing, ["vue", "view", "[N]", "page suivante des dessins"]),
    entry(Verb::Code, Showing, ["code", "list", "", "tout le code"]),
    entry(Verb::Variables, Showing, ["variables", "vars", "", "toutes les variables et les appels"]),
    entry(Verb::Output, Showing, ["sortie", "output", "", "ce que l'algorithme a écrit"]),
    entry(Verb::Python, Showing, ["python", "python", "", "le même algorithme en Python"]),
    entry(Verb::Error, Showing, ["erreur", "error", "", "le message d'erreur en entier"]),
    entry(Verb::Type, Exercise, ["taper", "type", "", "écrire ou corriger le code ici (aussi Entrée)"]),
    entry(Verb::Line, Exercise, ["ligne", "line", "N [CODE]", "corriger seulement la ligne N"]),
    entry(Verb::Edit, Exercise, ["modifier", "edit", "", "ouvrir le code dans un éditeur de texte"]),
    entry(Verb::Test, Exercise, ["tester", "test", "", "lancer les essais sur le code"]),
    entry(Verb::Trial, Exercise, ["essai", "trial", "", "suivre pas à pas l'essai qui échoue"]),
    entry(Verb::Statement, Exercise, ["énoncé", "task", "", "relire l'énoncé et les indices"]),
    entry(Verb::Hint, Exercise, ["indice", "hint", "", "demander un indice"]),
    entry(Verb::Solution, Exercise, ["solution", "solution", "", "voir la solution, après le dernier indice"]),
    entry(Verb::Again, Game, ["rejouer", "again", "", "commencer une nouvelle partie"]),
    entry(Verb::Review, Game, ["revoir", "review", "", "suivre pas à pas la partie terminée"]),
    entry(Verb::Skip, Lesson, ["passer", "skip", "", "passer la question, l'exercice ou le jeu"]),
    entry(Verb::Reset, Lesson, ["recommencer", "reset", "", "oublier ce qui a été tapé dans cette cellule"]),
    entry(Verb::Toc, Lesson, ["plan", "toc", "", "le plan de la leçon"]),
    entry(Verb::Cell, Lesson, ["cellule", "cell", "N", "aller à la cellule N"]),
    entry(Verb::Reload, Lesson, ["recharger", "reload", "", "relire le fichier de la leçon"]),
    entry(Verb::Student, Lesson, ["élève", "student", "[NOM]", "donner son nom, pour enregistrer ses réponses"]),
    entry(Verb::Help, Anywhere, ["aide", "help", "[COMMANDE]", "la liste des commandes"]),
    entry(Verb::Quit, Anywhere, ["quitter", "quit", "", "s'en aller"]),
];

/// Other words that people try.
pub const SYNONYMS: &[(&str, Verb)] = &[
    ("?", Verb::Help),
    ("exit", Verb::Quit),
    ("menu", Verb::Quit),
    ("etsi", Verb::WhatIf),
    ("what if", Verb::WhatIf),
    ("avancer", Verb::Next),
    ("precedent", Verb::Back),
    ("arrets", Verb::Break),
    ("supprimer", Verb::Delete),
    ("vues", Verb::View),
];
