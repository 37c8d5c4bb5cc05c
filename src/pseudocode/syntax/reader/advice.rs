//! Says what is wrong with a line that cannot be read, and goes on after it.

use std::sync::LazyLock;

use super::dispatch::STATEMENTS;
use super::expression::Infix;
use super::{Reader, expression};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::clause::ClauseKind;
use crate::pseudocode::syntax::fault::Fault;
use crate::pseudocode::syntax::lexer::{Kind, Sign};
use crate::pseudocode::syntax::spelling::Keyword;
use crate::pseudocode::syntax::tree::StatementKind;
use crate::source::{fold, nearest};

const SUGGESTED: &[&str] = &[
    "écrire",
    "afficher",
    "mécrire",
    "lire",
    "saisir",
    "renvoyer",
    "retourner",
    "si",
    "alors",
    "sinon",
    "sinon si",
    "pour",
    "tant que",
    "faire",
    "répéter",
    "jusqu'à",
    "selon",
    "fonction",
    "procédure",
    "algorithme",
    "variables",
    "début",
    "fin",
    "fin si",
    "fin pour",
    "fin tant que",
    "fin selon",
    "fin fonction",
    "fin procédure",
    "fin répéter",
    "échanger",
    "ouvrir",
    "fermer",
    "prend la valeur",
    "ftantque",
    "fpour",
];

static SQUEEZED: LazyLock<Vec<String>> =
    LazyLock::new(|| SUGGESTED.iter().map(|keyword| squeeze(keyword)).collect());

fn squeeze(text: &str) -> String {
    fold(text).replace([' ', '\'', '_'], "")
}

impl Reader<'_> {
    /// Notes a fault and passes its line, leaving a stand-in so that closers still match.
    pub(super) fn recover(&mut self, start: usize, fault: Fault) {
        self.faults
            .push(fault.or_unreadable(self.token(start).span));
        let keyword = self.leading_keyword(start).map(|(keyword, _)| keyword);
        let anything = || expression::integer(0, self.span());
        let kind = match keyword {
            Some(Keyword::If) if self.after(start + 1, Keyword::Not).is_none() => {
                ClauseKind::If(Box::new(anything()))
            }
            Some(Keyword::While) => ClauseKind::While {
                condition: Box::new(anything()),
                has_do: false,
            },
            Some(Keyword::For) => {
                let header = StatementKind::ForEach {
                    variable: self
                        .name_at(start + 1)
                        .or(self.name_at(start))
                        .unwrap_or_else(|| {
                            crate::pseudocode::syntax::tree::Name::new("", self.span())
                        }),
                    collection: anything(),
                    body: Vec::new(),
                };
                ClauseKind::Counted {
                    header: Box::new(header),
                    has_do: false,
                }
            }
            _ => ClauseKind::Blank,
        };
        let is_simple = keyword.map_or_else(
            || self.starts_assignment(start),
            |keyword| STATEMENTS.contains(&keyword),
        );
        self.blocks_in_doubt |= !is_simple && matches!(kind, ClauseKind::Blank);
        self.at += 1;
        loop {
            while !self.ends_line(self.at) {
                let among = [
                    Keyword::EndIf,
                    Keyword::EndFor,
                    Keyword::EndWhile,
                    Keyword::Else,
                    Keyword::Until,
                ];
                let carries = self
                    .longest(self.at, &[Keyword::Then, Keyword::Do])
                    .is_some_and(|(_, end)| !self.ends_line(end));
                self.blocks_in_doubt |= carries || self.longest(self.at, &among).is_some();
                self.at += 1;
            }
            let goes_on = self.sign_at(self.at - 1) == Some(Sign::Comma)
                || self.after(self.at + 1, Keyword::Then).is_some();
            if !goes_on || self.kind() == Kind::End {
                break;
            }
            self.at += 1;
        }
        self.emit(start, kind);
    }

    pub(super) fn unreadable_token(&self) -> Option<Fault> {
        let span = self.span();
        match self.kind() {
            Kind::UnclosedText => Some(
                Fault::error(span, "ce texte n'est pas fermé")
                    .hint("ajouter le guillemet de fin, sur la même ligne"),
            ),
            Kind::Stray => {
                let letter = self.written(self.at).chars().next().unwrap_or_default();
                let title = format!(
                    "le signe {} (U+{:04X}) n'a pas de sens ici",
                    self.quoted(span),
                    u32::from(letter)
                );
                Some(
                    Fault::error(span, title)
                        .hint("le retirer, ou le mettre entre guillemets si c'est du texte"),
                )
            }
            _ => None,
        }
    }

    /// The usual slip that would stop the reading at this token.
    pub(super) fn slip(&self) -> Option<&'static str> {
        let before = self.at.checked_sub(1)?;
        let is_comparison = matches!(self.infix_at(self.at), Some((Infix::Compare(_), ..)));
        Some(match (self.sign_at(before), self.sign_at(self.at)) {
            (Some(Sign::Equal), Some(Sign::Greater)) => {
                "« supérieur ou égal » s'écrit « >= » ou « ≥ »"
            }
            (Some(Sign::Percent), _) => {
                "« % » donne un reste ; pour un pourcentage, écrire : x * 10 / 100"
            }
            (_, Some(Sign::Range)) => {
                "« .. » s'écrit dans une tranche, T[1..n], ou dans un intervalle, x dans [1..9]"
            }
            _ if is_comparison && self.longest(before, &[Keyword::And, Keyword::Or]).is_some() => {
                "répéter la variable de chaque côté : x > 0 et x < 10"
            }
            _ => return None,
        })
    }

    /// For a token that follows something complete.
    pub(super) fn unexpected(&self) -> Fault {
        if let Some(fault) = self.unreadable_token() {
            return fault;
        }
        let fault = Fault::error(
            self.span(),
            format!("{} n'est pas attendu ici", self.quoted(self.span())),
        );
        let hint = match (self.kind(), self.misspelt_keyword(self.at)) {
            (_, Some(keyword)) => return fault.hint(format!("écrire « {keyword} » ?")),
            (Kind::Sign(sign), _) if sign.closes() => {
                "cette parenthèse ou ce crochet ne ferme rien"
            }
            (Kind::Sign(Sign::Arrow), _) => {
                "« ← » range une valeur dans une variable ; pour comparer, écrire « = »"
            }
            (Kind::Sign(Sign::Comma), _) => {
                "pour plusieurs valeurs, écrire une liste entre crochets : [1, 2, 3]"
            }
            (Kind::Sign(Sign::Bang), _) => {
                "une factorielle s'écrit sans espace, n! ; « différent de » s'écrit « ≠ » ou « <> »"
            }
            (Kind::Sign(Sign::Apostrophe), _) => {
                "un texte s'écrit entre guillemets : \"comme ceci\""
            }
            (Kind::Sign(Sign::OpenRound), _) => "pour multiplier, écrire « * »",
            (Kind::Sign(Sign::Colon), _) => {
                "pour diviser, écrire « / » ; entre deux instructions, « ; »"
            }
            (Kind::Sign(Sign::Backslash), _) => "pour une division entière, écrire « div »",
            (Kind::Sign(_), _) => return fault,
            _ => {
                "il manque peut-être un opérateur, une virgule, ou des guillemets autour d'un texte"
            }
        };
        fault.hint(hint)
    }

    pub(super) fn not_a_statement(&self, start: usize) -> Fault {
        let mut end = start + 1;
        while !self.ends_statement(end) {
            end += 1;
        }
        let span = self.token(start).span.to(self.token(end - 1).span);
        let fault = Fault::error(
            span,
            format!("{} n'est pas une instruction", self.quoted(span)),
        );
        let after = self.after_target(start);
        let next = after.map(|after| self.token(after).kind);
        if let Some(keyword) = self.misspelt_keyword(start).or_else(|| {
            self.misspelt_keyword(after?)
                .filter(|word| word.starts_with("prend"))
        }) {
            return fault.hint(format!("écrire « {keyword} » ?"));
        }
        let has = |keyword| (start..end).any(|index| self.after(index, keyword).is_some());
        if self.after(start - 1, Keyword::Else).is_some() && has(Keyword::Then) {
            return fault.hint("« sinon » n'a pas de condition : écrire « sinon si … alors »");
        }
        if self.word_at(start) == Some("de") && has(Keyword::To) {
            return fault.hint("pour compter d'un nombre à un autre, écrire : pour i de 1 à 10");
        }
        if self.word_at(start) == Some("aller") {
            return fault.hint(
                "il n'y a pas de saut : pour recommencer, écrire « tant que » ou « répéter »",
            );
        }
        if self.after(start, Keyword::Choose).is_some() {
            return fault.hint("écrire « lire x » pour demander un nombre, ou « x ← alea(1, 10) » pour le tirer au hasard");
        }
        let assigns_later = (start..end)
            .any(|index| matches!(self.sign_at(index), Some(Sign::Arrow | Sign::Equal)));
        fault.hint(match next {
            Some(Kind::Sign(Sign::DoubleEqual)) => "« == » compare ; pour ranger une valeur, écrire « ← »",
            Some(Kind::Word(_)) if assigns_later => "le nom d'une variable s'écrit en un seul mot, comme nombre_de_tours",
            _ if assigns_later => "à gauche de « ← », il faut une variable ou une case, comme x ou T[i]",
            Some(Kind::Word(_)) => "dire quoi faire avec « ← », « lire », « écrire », « si » ou « pour » ; un commentaire commence par « // »",
            Some(Kind::Number | Kind::Text(_) | Kind::Stray) => "il manque peut-être la flèche « ← » après la variable",
            _ => "ranger ce calcul dans une variable avec « ← », ou l'afficher avec « écrire »",
        })
    }

    /// The keyword that the first words at `index` most likely misspell.
    pub(super) fn misspelt_keyword(&self, index: usize) -> Option<&'static str> {
        let first = self.word_at(index).filter(|word| word.len() > 1)?;
        if first == "input" {
            return Some("lire");
        }
        if self.sign_at(index + 1) == Some(Sign::OpenRound) && Builtin::named(first).is_some() {
            return None;
        }
        let words: Vec<&str> = (index..index + 3)
            .map_while(|index| self.word_at(index))
            .collect();

        (1..=words.len()).rev().find_map(|count| {
            let written = squeeze(&words[..count].concat());
            let fits =
                |(_, keyword): &(&String, &&str)| count == 1 || keyword.split(' ').count() >= count;
            let pool = || SQUEEZED.iter().zip(SUGGESTED).filter(fits);
            let is_near =
                |(candidate, _): &(&String, _)| candidate.len().abs_diff(written.len()) <= 2;
            let found = nearest(
                &written,
                pool()
                    .filter(is_near)
                    .map(|(candidate, _)| candidate.as_str()),
            )?;
            let is_close =
                strsim::osa_distance(&written, found) <= 1 + usize::from(found.len() > 8);
            pool()
                .find(|(candidate, _)| *candidate == found && is_close && written != found)
                .map(|(_, keyword)| *keyword)
        })
    }

    /// Whether a line under a heading is a mistyped statement rather than a description.
    pub(super) fn misspelt_verb(&self, index: usize) -> bool {
        self.misspelt_keyword(index)
            .is_some_and(|keyword| keyword.len() > 4)
    }
}
