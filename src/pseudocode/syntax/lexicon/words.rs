//! The single words that a rule looks at without reading them as a keyword.

use super::Keyword;
use crate::source::fold;

/// Each row lists words as they are compared: folded, unless the rule wants them as written.
macro_rules! words {
    ($($name:ident $($words:literal)+,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Word { $($name),* }

        const WORDS: &[&str] = &[$(concat!($($words),+)),*];
    };
}

words! {
    // Links, where only one spelling of a keyword has a second use
    A "a",
    De "de",
    Of "de|du",
    Et "et",
    En "en",
    On "on",
    Si "si",
    Faire "faire",
    Pas "pas",
    Dans "dans",
    Chaque "chaque",
    Non "non",
    Valeur "valeur",
    Cas "cas",
    Suivant "suivant",
    Type "type",
    Article "le|la|un|une",
    Definite "le|la|les",
    Elided "l",
    Plural "s",
    // Where a line breaks into words, and where a comment starts
    Remark "REM",
    ProseStart "le|la|les|un|une|on",
    Operation "div|mod|modulo|puissance|dans|x|fsi|finsi",
    Link "et|ou|si|est|de|pair|impair",
    HeaderEnd "alors|faire",
    TestStart "si|sinon",
    LoopStart "pour|tant|tantque",
    WhileStart "tant|tantque",
    Tant "tant",
    BeforeValue "que|valeur",
    Marks "pt|pts|point|points",
    LostArrow "ß|ç",
    Explains "car|ou|c",
    // Statements
    EndsLine "afficherln|writeln",
    Answer "oui|non",
    Sortir "sortir",
    Initialiser "initialiser",
    Removes "enlever|retirer",
    Queue "pile|file",
    Random "hasard|aleatoire|aleatoirement",
    Unprovided "hasard|aleatoire|sur",
    Datum "donnee",
    Input "input",
    Goto "aller",
    Stop "stop",
    Skip "continuer|continue",
    // Loops and intervals
    Rank "indice|index|position|rang",
    Indice "indice",
    Neighbour "voisin",
    Excluded "exclu|exclus",
    Exclus "exclus",
    Included "inclus|compris",
    EachValue "chaque valeur",
    Range "range",
    Interval "intervalle",
    // Values
    Times "x",
    Euler "e",
    Zero "zero",
    Whole "entier|entiere",
    Real "reel",
    RareOperator "reste|quo|contient",
    CallMark "fn",
    Takes "depiler|defiler",
    Method "push|pop",
    Head "tete",
    Top "sommet",
    Tunisian "convch|estnum",
    End "fin",
    // Pointers
    Allocate "allouer",
    Unbracketed "allouer|liberer",
    Allocation "allouer|nouveau|nouvelle|new|creer|reserver|allocation",
    Release "liberer|desallouer|dispose|laisser|free",
    // Headers and headings
    Action "action",
    Main "main|principal|principale",
    Resultat "resultat",
    Result "resultat|result",
    Local "local",
    SurelyReal "reel|flottant",
    Arrays "tableau|tableaux",
    Rows "lignes",
    Axis "lignes|colonnes",
    Object "objet|objets",
    Nature "type|types|nature",
    InputNoun "saisie|lecture|input",
    OutputNoun "affichage|output",
    ProcessNoun "processus|calculs",
    // Python, as written
    PythonLine "print|def|if|elif|for|while|import|from",
    PythonOther "else|return|break|global",
    // The English and the rarer keywords: a text may well have chosen them as names
    Yielding "acquerir|commentaire|commentaires|dire|editer|ff|fpr|introduire|montrer|obtenir|repondre"
        "|begin|case|do|done|else|end|for|function|if|otherwise|program|read|record|repeat|switch"
        "|then|until|while|write",
}

impl Word {
    pub fn is(self, word: &str) -> bool {
        let mut words = WORDS[self as usize].as_bytes().split(|byte| *byte == b'|');
        words.any(|known| known == word.as_bytes())
    }

    pub fn house(self) -> &'static str {
        WORDS[self as usize].split('|').next().unwrap_or_default()
    }
}

/// The names that the reader gives to what it adds; their last sign keeps them apart from the text's.
pub const ITEM: &str = "élément°";
pub const POINTER: &str = "^";
pub const MEMORY: &str = "mémoire°";
pub const LAST_ADDRESS: &str = "adresse°";

/// Those names mean nothing to the user. Only the cells that pointers lead to ever need one.
pub fn shown_name(name: &str) -> Option<&str> {
    match name {
        MEMORY => Some("mémoire"),
        LAST_ADDRESS | ITEM => None,
        _ => Some(name),
    }
}

/// `L3`, the number of a line.
pub fn is_line_name(word: &str) -> bool {
    let digits = word.strip_prefix('l').unwrap_or_default();
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_joined_title(word: &str) -> bool {
    word.starts_with("algorithme_")
}

/// `T.D.O` or `T.D.N.T`
pub fn is_dotted_table(letters: [Option<&str>; 3]) -> bool {
    matches!(letters, [Some("t"), Some("d"), Some("o" | "n")])
}

pub fn is_real_word(word: &str) -> bool {
    word.starts_with("reel")
}

pub fn is_infinitive(word: &str) -> bool {
    word.ends_with("er") || word.ends_with("ir")
}

/// `prendre` too, though many nouns end so.
pub fn may_be_infinitive(word: &str) -> bool {
    is_infinitive(word) || word.ends_with("re")
}

/// The function that a verb stands for.
pub fn infinitive(verb: &str) -> Option<&'static str> {
    let pairs = [
        ("ajoute", "ajouter"),
        ("empile", "empiler"),
        ("enfile", "enfiler"),
    ];
    pairs
        .into_iter()
        .find_map(|(word, function)| (word == verb).then_some(function))
}

/// The heading that `D :`, `D/R :`, `R :` or `L :` stands for, under a routine's header.
pub fn initial_heading(first: &str, second: Option<&str>) -> Option<Keyword> {
    Some(match (first, second) {
        ("d", Some("r")) | ("e", Some("s")) => Keyword::InOutParameters,
        ("d" | "e", _) => Keyword::Parameters,
        ("r" | "s", _) => Keyword::OutParameters,
        ("l", _) => Keyword::Locals,
        _ => return None,
    })
}

/// The opening word and the closer that a message names, for a header not in the house style.
pub fn own_block_words(header: &str) -> Option<(&'static str, &'static str)> {
    match fold(&header.chars().take(4).collect::<String>()).as_str() {
        "proc" => Some(PROCEDURE),
        "modu" => Some(("module", "fin module")),
        "fair" => Some(("faire", "tant que")),
        _ => None,
    }
}

pub const PROCEDURE: (&str, &str) = ("procédure", "fin procédure");

/// How the closers that name their block start, without their spaces.
pub const CLOSER_STARTS: &str =
    "finsi fsi finpour fpour fintant fintq ftq finfonc finproc finmod findumod findemod";

/// What a text holds when its accents stand before their letters.
pub const LOOSE_ACCENTS: [&str; 7] = [
    "´ebut",
    "´ep´eter",
    "´ecrire",
    "´Ecrire",
    "r´eel",
    "´edure",
    "`a ",
];

/// With one of these in a text, `ß` is a letter.
pub const SURE_ARROWS: [&str; 5] = ["←", "<-", ":=", "ß =", "ße"];

pub const EXPONENTS: [&str; 6] = ["e-", "e+", "E-", "E+", "e", "E"];
