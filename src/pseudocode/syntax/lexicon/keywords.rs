//! Every accepted spelling of every keyword, and how a spelling is matched.
//!
//! A keyword is only looked for where it can stand, so any of these words may also be a name.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::source::fold;

/// Spellings are separated by `|`, the house one first. Case and accents do not matter, and the
/// words of a spelling may be joined, or linked by a hyphen or an underscore.
macro_rules! keywords {
    ($($keyword:ident $($spellings:literal)+,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Keyword { $($keyword),* }

        const SPELLINGS: &[&[&str]] = &[$(&[$($spellings),+]),*];
    };
}

keywords! {
    // The frame
    Program "algorithme|algo|programme|programme principal|algorithme principal"
        "nom de l'algorithme|algorythme|algorithm|program",
    Begin "début|begin",
    BeginFrame "début programme|début du programme|début de programme|début algorithme"
        "début de l'algorithme|début d'algorithme|début algo|début module|début du module"
        "début de module|début fonction|début de fonction|début de la fonction|début procédure"
        "début de procédure|début de la procédure|début programme principal",
    SpareBegin "début si|début sinon|début pour|début tant que|début selon|début du si"
        "début du pour|début du tant que|début de si|début de pour|début de tant que"
        "début tq|dsi|dpour|dtq|début alors|fin alors",
    Instructions "instructions",
    Heading "initialisation|initialisations|traitement|traitements|traitement et sortie"
        "traitement et sorties|entrée et initialisation|entrées et initialisation"
        "entrées et initialisations|début du traitement|fin du traitement",
    InputHeading "entrée|entrées|donnée|données"
        "donnée d'entrée|données d'entrée|variable d'entrée|variables d'entrée|données en entrée"
        "en entrée|l'entrée|les entrées",
    OutputHeading "sortie|sorties|résultat|résultats"
        "variable de sortie|variables de sortie|données de sortie|données en sortie|en sortie"
        "la sortie|les sorties",
    Remark "rôle|but|objectif|description|précondition|préconditions|postcondition"
        "postconditions|spécification|remarque|principe"
        "commentaire|commentaires|complexité|hypothèses|post condition|pré condition|post conditions|pré conditions",
    Caption "exercice|exo|exemple|corrigé|correction|solution|question|auteur|auteurs|date|version"
        "titre|nom",
    StepLabel "étape|ligne",
    FirstIndex "premier indice",

    // Blocks
    If "si|if",
    Then "alors|alors faire|then",
    ElseIf "sinon si|autrement si|else if|elif|elsif|sinon if|else si",
    Else "sinon|autrement|else",
    Switch "selon|selon que|selon le cas|selon cas|suivant|suivant le cas|suivant cas|au cas où"
        "cas où|choix selon|switch|dans le cas de|dans le cas où",
    SwitchTail "faire|vaut|parmi|dans|de|est|of|do",
    Case "cas|cas où|quand|case",
    Default "autre|autres|autre cas|autres cas|défaut|par défaut|cas par défaut|cas défaut"
        "cas sinon|default|otherwise",
    While "tant que|tq|tant qu'|répéter tant que|faire tant que|while|tandis que"
        "aussi longtemps que",
    Do "faire|do",
    Repeat "répéter|répète|repeat",
    Loop "boucle|boucler|itérer|répéter indéfiniment",
    Until "jusqu'à|jusqu'à ce que|jusqu'à ce qu'|jusque|jqa|until",
    Times "fois",
    For "pour|for|foreach",
    Each "chaque|tout|tous les|toute|toutes les|les|each",
    Item "élément|éléments|valeur|caractère|lettre|entier|nombre|sommet|voisin"
        "valeur de|valeurs de|indice|index|position|rang|note|objet|terme|pièce|nœud|noeud|clé|ligne",
    Among "dans|de|appartenant à|parmi|du tableau|de la liste|dans le tableau|dans la liste"
        "de la chaîne|dans la chaîne|du mot|dans le mot|in",
    From "de|allant de|variant de|qui va de|depuis|partant de|entre|compris entre|variant entre"
        "prenant les valeurs de|prenant les valeurs entières de|from|allant|variant|à partir de"
        "prenant toutes les valeurs de|prenant successivement les valeurs de",
    To "à|jusqu'à|jusque|jqa|to",
    DownTo "en descendant à|en descendant jusqu'à|descendant à|décroissant jusqu'à|down to|bas",
    Step "pas|pas de|par pas de|par pas|avec un pas de|au pas de|avec pas de|avec un pas|de pas"
        "de pas de|pour un pas de|par|incrément|incrément de|par incrément de"
        "en incrémentant de|en augmentant de|incrémenté de|step|inc",
    Downwards "en décroissant|décroissant|en descendant|à rebours"
        "en ordre décroissant|par valeurs décroissantes",
    StepDown "en décrémentant de|par décrément de|en diminuant de",
    Break "sortir de la boucle|quitter la boucle|sortir|quitter boucle|interrompre|break"
        "arrêter la boucle|sortir boucle",

    // Closers
    End "fin|end",
    EndIf "fin si|fsi|fin du si|fin de si|end if|end si|fin if",
    EndElse "fin sinon",
    EndFor "fin pour|fpour|fpr|fin du pour|fin de pour|fin pour chaque|fin de la boucle pour"
        "end for|end pour|fin for",
    Next "suivant",
    EndWhile "fin tant que|fin du tant que|fin de tant que|fin tq|ftq|fin tant|f tant que|ftant"
        "fin de la boucle tant que|end while|end tant que|fin while|fin tandis que",
    EndSwitch "fin selon|fselon|fin du selon|fin selon que|fin cas|fcas|fin suivant|fin choix"
        "fin de selon|fin choisir|fin au cas où"
        "end switch|end case",
    EndRepeat "fin répéter|fin du répéter|fin de répéter|frépéter|fin répète",
    EndLoop "fait|fin faire|ffaire|fin boucle|fin de boucle|fin de la boucle"
        "fin itérer|fitérer|fin boucler|refaire|done|end do",
    EndRoutine "fin fonction|ff|fin procédure|fin fct|fin proc|fin de fonction|fin de la fonction"
        "fin de procédure|fin de la procédure|fin module|fin du module|fin de module"
        "fin sous algorithme|fin du sous algorithme|fin sous programme|fin action|ffonction"
        "faction|fproc|fprocédure|fin fonc|fin func|end function|end procedure",
    EndProgram "fin programme|fprogramme|falgo|falgorithme|fin du programme|fin de programme|fin algorithme|fin algo"
        "fin de l'algorithme|fin d'algorithme|fin programme principal|end program|end algorithm",
    EndRecord "fin structure|fin enregistrement|fin struct|fin type|fin enreg|fin|end|end record",

    // Simple statements
    Becomes "prend la valeur|prend la valeur de|prend pour valeur|prend|reçoit|reçoit la valeur"
        "reçoit la valeur de|devient|vaut|prennent les valeurs|reçoivent|prend comme valeur"
        "est initialisé à|est initialisée à|est affecté de la valeur|est affectée de la valeur",
    AllBecome "prennent la valeur|sont initialisés à|sont initialisées à|valent",
    AssignTo "affecter à|donner à|attribuer à|affecter à la variable"
        "on affecte à|affecte à|on donne à|assigner à",
    Assign "affecter|attribuer|on affecte|assigner",
    Put "mettre|stocker|ranger|on met|on stocke|placer",
    Initialise "initialiser|on initialise",
    TheValue "la valeur|la valeur de|les valeurs de|la variable"
        "les valeurs|le contenu de|les variables|une variable|une valeur de|une valeur pour"
        "les éléments|les cases",
    TheNoun "la variable|le tableau|la liste|la pile|la file|la matrice|la chaîne|le mot|le nombre"
        "l'entier|le réel|le caractère|l'élément|la case|le|la|l'|la valeur du"
        "la valeur de la|la valeur de l'",
    Swap "échanger|permuter|on échange|intervertir",
    Adds "ajoute|empile|enfile",
    Exchange "échange|swap|permute|permutation",
    Increment "inc|incrémenter|incr|augmenter",
    Decrement "dec|décrémenter|decr|diminuer",
    Append "ajouter|empiler|enfiler|on ajoute|on empile|on enfile",
    By "de",
    With "et|avec",
    AndThen "puis|et",
    Call "appel|appeler|appelle|appel de|proc|exécuter|appeler la procédure|appel de la procédure",
    Return "renvoyer|retourner|retourne|renvoie|retour|return|rendre|on renvoie|on retourne"
        "répondre",
    Write "écrire|imprimer|écris|print|écrireécran|on écrit",
    Display "afficher|affiche|on affiche|write|éditer|dire|montrer",
    WriteLine "afficherln|écrireln|écrire nl|writeln"
        "afficherligne|afficher_ligne|écrireligne|écrire_ligne",
    WriteInline "mécrire",
    Read "lire|saisir|entrer|demander|lireln|lireclavier|on lit|on saisit|on demande|read|readln"
        "obtenir|acquérir|introduire",
    Entered "saisie|saisie par l'utilisateur|entrée par l'utilisateur|donnée par l'utilisateur"
        "saisie au clavier|lue au clavier|saisie utilisateur|input|entrée|entrée utilisateur"
        "valeur saisie|valeur saisie par l'utilisateur|lire entier|lire réel|lire nombre"
        "saisir entier|saisir réel|saisir nombre|demander un entier|demander un nombre"
        "saisir un entier|saisir un nombre|lire un entier|lire un nombre",
    FollowedBy "puis|suivi de|suivie de",
    SameLine "sans retour à la ligne|sans aller à la ligne|sans passer à la ligne"
        "sans revenir à la ligne|sans saut de ligne|sur la même ligne",
    FromUser "à l'utilisateur|à l'utilisateur de saisir|à l'utilisateur d'entrer|au clavier",
    Qualifier "entier|entiers|naturel|naturels|relatif|relatifs|réel|réels|non nul|non nuls|positif"
        "positifs|strictement|négatif|négatifs|quelconque|quelconques",
    TheMessage "le message|le texte|le résultat|le nombre",
    Multiply "multiplier|on multiplie",
    Divide "diviser|on divise",
    Subtract "soustraire|retrancher|enlever|retirer",
    Define "définir|fixer",
    Assert "assert|assertion",
    Pass "passer|pass",
    Replace "remplacer|on remplace",
    Let "poser|on pose|calculer|on calcule",
    Choose "choisir|on choisit",
    Entering "saisie|saisie de|lecture|lecture de",
    Showing "affichage de",
    Create "créer",
    Grows "augmente de|est augmenté de|est augmentée de|est incrémenté de",
    Shrinks "diminue de|est diminué de|est diminuée de|est décrémenté de",
    NewLine "aller à la ligne|passer à la ligne|retour à la ligne|retourner à la ligne"
        "revenir à la ligne|sauter une ligne|saut de ligne|à la ligne|nouvelle ligne|retour ligne"
        "ligne suivante",
    Halt "stop|arrêter le programme|arrêter l'algorithme|quitter le programme"
        "terminer le programme",
    OntoList "à la fin de|à la fin de la liste|à la fin du tableau|en fin de|à la liste"
        "dans la liste|au tableau|dans le tableau|à la file|dans la file|dans la pile|sur la pile"
        "à la pile",
    OnScreen "à l'écran|sur l'écran",
    Proviso "tel que|telle que|tels que|compris entre|entre|supérieur à|supérieur ou égal à"
        "inférieur à|inférieur ou égal à|différent de",
    Open "ouvrir",
    As "comme",
    On "sur",
    Close "fermer",
    EndOfFile "fin de fichier|fin du fichier",
    Resize "redim|redimensionner",
    Nothing "ne rien faire|rien",

    // Declarations
    Variables "variables|variable|var|déclarations|déclaration|déclaration des variables"
        "déclarations des variables|déclaration de variables|variables utilisées|lexique|déclarer"
        "soit|soient|avec",
    Binding "ref|let|mut|dim",
    Constants "constantes|constante|const|déclaration des constantes",
    Types "type|types",
    Record "structure|enregistrement|struct|record",
    Enumeration "énumération|enum|énuméré",
    IsA "est un|est une|sont des|est de type|est du type|sont de type|sont du type|de type"
        "du type|est|sont|type",
    Typed "en|comme",
    Initially "initialisé à|initialisée à|valant"
        "initialisés à|initialisées à|rempli de|remplie de",
    Article "un|une|des|deux|trois|quatre",
    Of "de|d'|des|of",
    Cells "cases|éléments|valeurs",
    OfSize "de taille|de longueur|de dimension",
    Integer "entier|entiers|entière|entières|nombre entier|nombres entiers|naturel|naturels|int"
        "integer",
    Real "réel|réels|réelle|réelles|nombre|nombres|numérique|numériques|nombre réel"
        "nombres réels|flottant|flottants|décimal|décimaux|float|real",
    Text "chaîne|chaînes|chaîne de caractères|chaînes de caractères|chaîne de caractère|texte"
        "textes|caractère|caractères|car|alphanumérique|string|char",
    Boolean "booléen|booléens|booléenne|booléennes|logique|bool|boolean",
    Array "tableau|tableaux|liste|listes|vecteur|array",
    Pointer "pointeur sur|pointeur vers|pointeur de|pointeurs sur|pointeurs vers",
    Matrix "matrice|matrices",

    // Routines
    Routine "fonction|procédure|sous algorithme|sous programme|def fn|def proc|def|action"
        "définir fonction|définir la fonction|function|fonction avec retour|fonction sans retour",
    Module "module",
    Returns "retourne|renvoie|retourner|renvoyer|qui retourne|qui renvoie|résultat|retournant"
        "délivre",
    Void "vide|aucun|rien|void|∅",
    ItIs "c'est",
    ArgumentMark "entE|sortE",
    ByValue "E|entrée|entrées|val|valeur|donnée|données|D|in|entF|par valeur|par copie|don",
    ByReference "var|ref|S|ES|sortie|sorties|modifié|modifiée|entrée sortie|résultat|donnée résultat|R|out|in out"
        "référence|variable|adresse|résultats|données résultats|données résultat|sortF"
        "par référence|par adresse|par variable|donres|modif|donnée modifiée|données modifiées|res",
    Parameters "paramètres|paramètre|paramètres d'entrée|paramètre d'entrée|paramètres d'entrées"
        "paramètres en entrée|paramètre en entrée"
        "avec paramètre|avec paramètres|avec le paramètre|avec les paramètres",
    OutParameters "paramètres de sortie|paramètre de sortie|paramètres de sorties"
        "paramètres en sortie|paramètre en sortie",
    InOutParameters "paramètres d'entrée sortie|paramètre d'entrée sortie|donnée résultat"
        "données résultat|données résultats|entrée sortie|entrées sorties"
        "donnée modifiée|données modifiées|paramètre modifié|paramètres modifiés",
    Results "valeur renvoyée|valeurs renvoyées|valeur retournée|valeurs retournées",
    Locals "locales|locale|variables locales|variable locale|variables locale|variable locales"
        "local",
    Globals "globales|globale|variables globales|variable globale|variables globale"
        "variable globales|global",
    Documentation "fonctions utilisées|fonction utilisée|modules utilisés|module utilisé"
        "procédures utilisées|procédure utilisée|globale indirecte|globales indirectes"
        "variable globale indirecte|variables globales indirectes",
    ObjectTable "TDO|TDOG|TDOL|TDNT"
        "tableau de déclaration|tableau de déclarations|tableau des objets|déclaration des objets"
        "tableau des nouveaux types|objet type|objets type|objets types",
    NoName "aucun|aucune",

    // Expressions
    True "vrai|true",
    False "faux|false",
    Nil "nil|null|none|rien|néant",
    Infinity "infini|∞|inf",
    Or "ou|ou que|ou bien|ou si|ou sinon|or",
    Xor "xor|ou exclusif|ouex|oux",
    And "et|et que|et si|et alors|and",
    Not "non|not",
    Div "div|quo",
    Over "divisé par|divisée par",
    Squared "au carré",
    Contains "contient",
    ShortNot "pas",
    Mod "mod|modulo|reste",
    Power "puissance",
    In "dans|est dans|appartient à|in|est présent dans|est présente dans|figure dans",
    NotIn "non dans|pas dans|n'est pas dans|n'appartient pas à|not in|n'est pas présent dans"
        "n'est pas présente dans|ne figure pas dans",
    Equal "est égal à|est égale à|égal à|égale à|égal|égale|vaut",
    NotEqual "est différent de|est différente de|différent de|différente de|n'est pas égal à"
        "n'est pas égale à|ne vaut pas",
    Less "est inférieur à|est inférieure à|inférieur à|inférieure à|est strictement inférieur à"
        "est strictement inférieure à|strictement inférieur à|est plus petit que"
        "est plus petite que|plus petit que",
    LessOrEqual "est inférieur ou égal à|est inférieure ou égale à|inférieur ou égal à"
        "inférieure ou égale à|est plus petit ou égal à|n'est pas supérieur à",
    Greater "est supérieur à|est supérieure à|supérieur à|supérieure à"
        "est strictement supérieur à|est strictement supérieure à|strictement supérieur à"
        "est plus grand que|est plus grande que|plus grand que",
    GreaterOrEqual "est supérieur ou égal à|est supérieure ou égale à|supérieur ou égal à"
        "supérieure ou égale à|est plus grand ou égal à|n'est pas inférieur à",
    Is "est",
    IsNot "n'est pas|non",
    Even "pair|paire",
    Odd "impair|impaire",
    Empty "vide",
    NoneEmpty "ne sont pas vides|sont non vides",
    Zero "nul|nulle",
    Positive "positif|positive",
    Negative "négatif|négative",
    AboveZero "strictement positif|strictement positive",
    BelowZero "strictement négatif|strictement négative",
    NotBelowZero "positif ou nul|positive ou nulle",
    NotAboveZero "négatif ou nul|négative ou nulle",
    Whole "entier|un entier|un nombre entier",
    Between "compris entre|comprise entre|entre",
    Divides "divise|est un diviseur de|est diviseur de|est un facteur de",
    DividesNot "ne divise pas|n'est pas un diviseur de",
    Interval "l'intervalle",
    MultipleOf "divisible par|multiple de|un multiple de",
    RemainderOf "reste de|le reste de|reste de la division de|le reste de la division de"
        "reste de la division euclidienne de|le reste de la division euclidienne de"
        "du reste de|du reste de la division de|du reste de la division euclidienne de"
        "reste dans la division euclidienne de|le reste dans la division euclidienne de"
        "du reste dans la division euclidienne de|le reste de la division entière de"
        "reste de la division entière de",
    QuotientOf "quotient de la division euclidienne de|le quotient de la division euclidienne de"
        "quotient de la division entière de|le quotient de la division entière de"
        "du quotient de la division euclidienne de|quotient dans la division euclidienne de"
        "le quotient dans la division euclidienne de|du quotient dans la division euclidienne de"
        "la division entière de|division entière de",
    DividedBy "par",
    RootOf "racine de|la racine de|racine carrée de|la racine carrée de",
    FloorOf "partie entière de|la partie entière de",
    AbsOf "valeur absolue de|la valeur absolue de",
    LengthOf "la longueur de|la taille de|longueur du tableau|la longueur du tableau"
        "taille du tableau|la taille du tableau"
        "nombre d'éléments de|le nombre d'éléments de|la longueur de la liste|longueur de la liste"
        "la taille de la liste|taille de la liste",
    ItemAt "l'élément d'indice|élément d'indice|la case d'indice|l'élément de rang",
    FirstOf "premier élément de|le premier élément de",
    LastOf "dernier élément de|le dernier élément de",
    EmptyDictionary "dictionnaire vide|un dictionnaire vide|nouveau dictionnaire",
    EmptyText "chaîne vide|une chaîne vide|la chaîne vide|texte vide|mot vide",
    EmptyList "liste vide|une liste vide|la liste vide|tableau vide|un tableau vide|pile vide"
        "une pile vide|file vide|une file vide|∅",
    New "nouveau|nouvel|nouvelle|créer|new",
    NewArray "tableau de|un tableau de|nouveau tableau de|un nouveau tableau de|tableau de taille"
        "un tableau de taille|nouveau tableau de taille|un nouveau tableau de taille",
    Drawn "aléatoire|aléatoirement|au hasard",
    DrawnThing "un|une|d'un|d'une|nombre|valeur|entier|entière|réel|choisi|choisie|tiré|tirée|pris"
        "prise",
}

/// What a mistyped keyword is compared with.
pub const SUGGESTED: &str = "écrire|afficher|mécrire|lire|saisir|renvoyer|retourner|si|alors|sinon|\
    sinon si|pour|tant que|faire|répéter|jusqu'à|selon|fonction|procédure|algorithme|variables|\
    début|fin|fin si|fin pour|fin tant que|fin selon|fin fonction|fin procédure|fin répéter|\
    échanger|ouvrir|fermer|prend la valeur|ftantque|fpour";

/// A spelling as its folded words.
pub type Phrase = Vec<String>;

static PHRASES: LazyLock<Vec<Vec<Phrase>>> = LazyLock::new(|| {
    let words = |spelling: &str| {
        let words = spelling.split([' ', '\'']).filter(|word| !word.is_empty());
        words.map(fold).collect()
    };
    let phrases = |lines: &&[&str]| lines.iter().flat_map(|l| l.split('|')).map(words).collect();
    SPELLINGS.iter().map(phrases).collect()
});

/// The keywords that a word of the text may start, which spares trying the others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Starts(&'static [usize]);

impl Starts {
    pub fn of(folded: &str) -> Self {
        static BY_WORD: LazyLock<FxHashMap<String, Vec<usize>>> = LazyLock::new(|| {
            let mut by_word: FxHashMap<_, Vec<_>> = FxHashMap::default();
            for (keyword, phrases) in PHRASES.iter().enumerate() {
                for phrase in phrases {
                    for count in 1..=phrase.len() {
                        by_word
                            .entry(phrase[..count].concat())
                            .or_default()
                            .push(keyword);
                    }
                }
            }
            by_word.values_mut().for_each(Vec::dedup);
            by_word
        });
        Self(
            BY_WORD
                .get(&folded.replace(['_', '-'], ""))
                .map_or(&[], Vec::as_slice),
        )
    }

    pub fn any(self) -> bool {
        !self.0.is_empty()
    }

    pub fn includes(self, keyword: Keyword) -> bool {
        self.0.contains(&(keyword as usize))
    }
}

impl Keyword {
    pub fn spellings(self) -> impl Iterator<Item = &'static str> {
        SPELLINGS[self as usize].iter().flat_map(|l| l.split('|'))
    }

    pub fn house(self) -> &'static str {
        self.spellings().next().unwrap_or_default()
    }

    pub fn phrases(self) -> &'static [Phrase] {
        &PHRASES[self as usize]
    }

    /// Whether one folded word is a whole spelling.
    pub fn is(self, word: &str) -> bool {
        (self.phrases().iter()).any(|phrase| words_covered(word, phrase) == Some(phrase.len()))
    }
}

/// How many words of `phrase` a folded word of the text stands for, as `fin_tant` does for two.
pub fn words_covered(mut word: &str, phrase: &[String]) -> Option<usize> {
    for (count, part) in phrase.iter().enumerate() {
        word = word.strip_prefix(part.as_str())?;
        if word.is_empty() {
            return Some(count + 1);
        }
        word = word.strip_prefix(['_', '-']).unwrap_or(word);
    }
    None
}

#[cfg(test)]
pub(super) fn is_spelling(joined: &str) -> bool {
    PHRASES
        .iter()
        .flatten()
        .any(|phrase| phrase.concat() == joined)
}
