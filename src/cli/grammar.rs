//! The commands and flags, in French and English. Parsing and help both read these tables.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// No command: the menu, or a target opened as suits it.
    Open,
    Run,
    Step,
    Check,
    Trace,
    Replay,
    Table,
    Export,
    Python,
    New,
    Report,
    Help,
}

pub struct Command {
    pub verb: Verb,
    pub french: &'static str,
    pub english: &'static str,
    /// As help shows it: `[…]` when optional, and with a final `…` when there may be several.
    pub operand: &'static str,
    pub about: &'static str,
    /// Whether it runs code, and so takes [`RUN_FLAGS`].
    runs: bool,
    own_flags: &'static [Flag],
    pub example: &'static str,
}

impl Command {
    pub fn flags(&self) -> impl Iterator<Item = &'static Flag> {
        self.own_flags
            .iter()
            .chain(RUN_FLAGS.iter().filter(|_| self.runs))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag {
    pub french: &'static str,
    pub english: &'static str,
    pub short: Option<char>,
    /// Empty for a switch.
    pub value: &'static str,
    pub about: &'static str,
}

const fn flag(
    french: &'static str,
    english: &'static str,
    value: &'static str,
    about: &'static str,
) -> Flag {
    Flag {
        french,
        english,
        short: None,
        value,
        about,
    }
}

pub const SEED: Flag = flag("graine", "seed", "N", "fixe les tirages au hasard");
pub const MAX_STEPS: Flag = flag("max-pas", "max-steps", "N", "le nombre de pas permis");
pub const CELL: Flag = flag(
    "cellule",
    "cell",
    "N",
    "la cellule de la leçon, à partir de 1",
);
pub const INPUTS: Flag = flag(
    "entrees",
    "inputs",
    "FICHIER",
    "les valeurs lues au clavier, une par ligne",
);
pub const FIRST_INDEX: Flag = flag(
    "premier-indice",
    "first-index",
    "0|1",
    "l'indice de la première case d'un tableau",
);
pub const LANGUAGE: Flag = flag(
    "langage",
    "language",
    "NOM",
    "python ou pseudo-code, quelle que soit l'extension",
);
pub const FILE: Flag = flag(
    "fichier",
    "file",
    "[NOM=]CHEMIN",
    "d'autres données, à la place du premier fichier ou du fichier NOM",
);
pub const STUDENT: Flag = flag("eleve", "student", "NOM", "le nom de l'élève");
pub const RESULTS: Flag = flag(
    "resultats",
    "results",
    "DOSSIER",
    "où enregistrer les réponses",
);
pub const NO_QUESTIONS: Flag = flag(
    "sans-questions",
    "no-questions",
    "",
    "ne pose pas les questions",
);
pub const ANSWER: Flag = flag(
    "reponse",
    "answer",
    "FICHIER",
    "juge cette réponse à un exercice",
);
pub const OUTPUT: Flag = Flag {
    short: Some('o'),
    ..flag(
        "sortie",
        "output",
        "FICHIER",
        "le fichier à écrire (« - » : la sortie standard)",
    )
};
pub const CHECK: Flag = flag(
    "verifier",
    "check",
    "",
    "exécute de nouveau, et compare chaque pas à la trace",
);
pub const SOURCE: Flag = flag(
    "source",
    "source",
    "FICHIER",
    "compare une autre version de l'algorithme à la trace",
);
pub const VARS: Flag = flag(
    "variables",
    "vars",
    "a,b",
    "les colonnes : des variables ou des expressions",
);
pub const LINE: Flag = flag(
    "ligne",
    "line",
    "N",
    "une rangée par passage à cette ligne, et non par changement",
);
pub const FORMAT: Flag = flag(
    "format",
    "format",
    "FORMAT",
    "text, markdown, csv, latex ou html",
);
pub const BLANKS: Flag = flag(
    "trous",
    "blanks",
    "",
    "une fiche à compléter, suivie de son corrigé",
);
pub const FROM: Flag = flag(
    "depuis",
    "from",
    "NOM",
    "copie cette leçon du cours, avec ses données",
);
pub const LESSON: Flag = flag(
    "lecon",
    "lesson",
    "FICHIER",
    "recorrige les réponses et le code avec cette leçon",
);
pub const HELP: Flag = Flag {
    short: Some('h'),
    ..flag("aide", "help", "", "affiche l'aide")
};
pub const VERSION: Flag = Flag {
    short: Some('V'),
    ..flag("version", "version", "", "affiche la version")
};

const RUN_FLAGS: [Flag; 8] = [
    LANGUAGE,
    CELL,
    SEED,
    STUDENT,
    INPUTS,
    FILE,
    FIRST_INDEX,
    MAX_STEPS,
];

pub const OPEN: Command = Command {
    verb: Verb::Open,
    french: "",
    english: "",
    operand: "[CIBLE]",
    about: "ouvre le menu du cours, une leçon ou un algorithme",
    runs: true,
    own_flags: &[RESULTS, NO_QUESTIONS],
    example: "parcours",
};

pub const COMMANDS: [Command; 11] = [
    Command {
        verb: Verb::Run,
        french: "executer",
        english: "run",
        operand: "CIBLE",
        about: "exécute jusqu'au bout",
        runs: true,
        own_flags: &[],
        example: "parcours --fichier mon-graphe.txt",
    },
    Command {
        verb: Verb::Step,
        french: "pas",
        english: "step",
        operand: "CIBLE",
        about: "exécute pas à pas, en avant et en arrière",
        runs: true,
        own_flags: &[RESULTS, NO_QUESTIONS],
        example: "tri.algo",
    },
    Command {
        verb: Verb::Check,
        french: "verifier",
        english: "check",
        operand: "[CIBLE…]",
        about: "vérifie des fichiers, des dossiers ou le cours",
        runs: true,
        own_flags: &[ANSWER],
        example: "tri.yaml --cellule 3 --reponse essai.algo",
    },
    Command {
        verb: Verb::Trace,
        french: "tracer",
        english: "trace",
        operand: "CIBLE",
        about: "enregistre une trace dans un fichier (-o)",
        runs: true,
        own_flags: &[OUTPUT],
        example: "tri.algo -o tri.jsonl",
    },
    Command {
        verb: Verb::Replay,
        french: "rejouer",
        english: "replay",
        operand: "TRACE",
        about: "rejoue une trace pas à pas, ou la vérifie",
        runs: false,
        own_flags: &[CHECK, SOURCE, MAX_STEPS],
        example: "tri.jsonl --verifier",
    },
    Command {
        verb: Verb::Table,
        french: "tableau",
        english: "table",
        operand: "CIBLE",
        about: "dresse le tableau de suivi des variables",
        runs: true,
        own_flags: &[VARS, LINE, FORMAT, BLANKS, OUTPUT],
        example: "seuil.algo --ligne 3 --trous -o fiche.html",
    },
    Command {
        verb: Verb::Export,
        french: "exporter",
        english: "export",
        operand: "[CIBLE]",
        about: "fabrique une page web ou un paquet Moodle (-o)",
        runs: true,
        own_flags: &[OUTPUT, NO_QUESTIONS],
        example: "parcours -o parcours.html",
    },
    Command {
        verb: Verb::Python,
        french: "python",
        english: "python",
        operand: "CIBLE",
        about: "traduit l'algorithme en Python",
        runs: false,
        own_flags: &[LANGUAGE, CELL, FIRST_INDEX, OUTPUT],
        example: "tri.algo -o tri.py",
    },
    Command {
        verb: Verb::New,
        french: "nouveau",
        english: "new",
        operand: "FICHIER",
        about: "écrit une leçon commentée, à adapter",
        runs: false,
        own_flags: &[FROM, LANGUAGE],
        example: "ma-lecon.yaml --depuis parcours",
    },
    Command {
        verb: Verb::Report,
        french: "bilan",
        english: "report",
        operand: "[DOSSIER…]",
        about: "rassemble les résultats de la classe",
        runs: false,
        own_flags: &[LESSON, STUDENT, OUTPUT],
        example: "devoirs.zip --lecon tri.yaml -o bilan.html",
    },
    Command {
        verb: Verb::Help,
        french: "aide",
        english: "help",
        operand: "[COMMANDE]",
        about: "détaille une commande et ses options",
        runs: false,
        own_flags: &[],
        example: "tableau",
    },
];

/// The command with this name, whatever its case and accents.
pub fn command(name: &str) -> Option<&'static Command> {
    let name = crate::source::fold(name);
    COMMANDS
        .iter()
        .find(|command| command.french == name || command.english == name)
}

pub fn command_names() -> impl Iterator<Item = &'static str> {
    COMMANDS
        .iter()
        .flat_map(|command| [command.french, command.english])
}

pub fn all_flags() -> Vec<&'static Flag> {
    let mut flags: Vec<_> = COMMANDS
        .iter()
        .flat_map(Command::flags)
        .chain([&HELP, &VERSION])
        .collect();
    flags.sort_by_key(|flag| flag.french);
    flags.dedup();
    flags
}
