//! The first syntax error of a text, in French, with a hint for the usual slips.

use ruff_python_ast::Mod;
use ruff_python_ast::token::{Token as Lexeme, TokenKind as Token};
use ruff_python_parser::{
    LexicalErrorType as Lexical, ParseError, ParseErrorType as Fault, Parsed,
};

use super::{KEYWORDS, span, syntax_error, uncovered};
use crate::source::{Diagnostic, Source, Span, nearest};

pub fn first(source: &Source, parsed: &Parsed<Mod>) -> Option<Diagnostic> {
    let tokens = parsed
        .tokens()
        .iter()
        .filter(|token| !token.kind().is_trivia());
    let Some(error) = parsed.errors().first() else {
        let newer = parsed.unsupported_syntax_errors().first()?;
        let error = syntax_error(
            source,
            span(newer),
            "cette écriture n'existe pas en Python 3.11",
        );
        return Some(match newer.to_string().contains("f-string") {
            true => error.hint("entre les accolades d'une f-string, employer l'autre sorte de guillemets, et pas de « \\ »"),
            false => error,
        });
    };
    let place = Place::new(source, tokens.copied().collect(), span(&error.location));
    Some(
        place
            .lexical(error)
            .or_else(|| place.indentation(error))
            .or_else(|| place.brackets())
            .or_else(|| place.slip(error))
            .unwrap_or_else(|| place.plain(error)),
    )
}

struct Place<'a> {
    source: &'a Source,
    tokens: Vec<Lexeme>,
    at: Span,
    /// The token at fault, and the first of its statement.
    found: usize,
    start: usize,
}

fn is_break(token: Token) -> bool {
    matches!(token, Token::Newline | Token::Indent | Token::Dedent)
}

impl<'a> Place<'a> {
    fn new(source: &'a Source, tokens: Vec<Lexeme>, at: Span) -> Self {
        let found = tokens.partition_point(|token| span(token).start < at.start);
        let start = tokens[..found]
            .iter()
            .rposition(|token| is_break(token.kind()));
        Self {
            source,
            at,
            found,
            start: start.map_or(0, |end| end + 1),
            tokens,
        }
    }

    fn kind(&self, position: usize) -> Token {
        self.tokens
            .get(position)
            .map_or(Token::EndOfFile, Lexeme::kind)
    }

    fn span(&self, position: usize) -> Span {
        self.tokens.get(position).map_or(self.at, span)
    }

    fn text(&self, position: usize) -> &str {
        self.source.slice(self.span(position))
    }

    fn error(&self, at: Span, title: impl std::fmt::Display) -> Diagnostic {
        syntax_error(self.source, at, title)
    }

    /// Just after the token before the one at fault.
    fn gap(&self) -> Span {
        let end = self.span(self.found.saturating_sub(1)).end;
        Span { start: end, end }
    }

    fn is_at_end(&self) -> bool {
        is_break(self.kind(self.found)) || self.text(self.found).trim().is_empty()
    }

    fn lexical(&self, error: &ParseError) -> Option<Diagnostic> {
        let before = self.source.slice(Span {
            start: 0,
            end: self.at.start,
        });
        let (title, hint) = match &error.error {
            Fault::Lexical(Lexical::UnicodeError) if before.ends_with("\\N{") => {
                let hint = "taper le caractère lui-même, ou son numéro : \\u00e9";
                let refusal = uncovered("l'écriture \\N{…}");
                return Some(refusal.at(self.source.excerpt(self.at)).hint(hint));
            }
            Fault::Lexical(Lexical::UnclosedStringError | Lexical::StringError) => (
                "ce texte n'est pas refermé".to_owned(),
                "il manque un guillemet ; un texte qui contient une apostrophe s'écrit entre guillemets doubles : \"l'école\"",
            ),
            Fault::Lexical(Lexical::UnrecognizedToken { tok }) => (
                match tok.is_whitespace() || tok.is_control() {
                    true => format!("il y a ici un caractère invisible (U+{:04X})", *tok as u32),
                    false => format!("le caractère « {tok} » n'a pas de sens en Python"),
                },
                match tok {
                    '←' => "une affectation s'écrit avec « = »",
                    '≤' | '≥' | '≠' => "les comparaisons s'écrivent <=, >= et !=",
                    '×' | '÷' | '−' | '–' | '²' => {
                        "les opérations s'écrivent +, -, *, / et **"
                    }
                    '’' | '‘' | '“' | '”' | '«' | '»' => {
                        "un texte s'écrit entre guillemets droits : \"texte\""
                    }
                    _ => "l'effacer ; il vient souvent d'un copier-coller",
                },
            ),
            Fault::Lexical(
                Lexical::UnicodeError
                | Lexical::MissingUnicodeLbrace
                | Lexical::MissingUnicodeRbrace,
            ) => (
                "ce qui suit « \\ » ne désigne aucun caractère".to_owned(),
                "pour une vraie barre oblique inverse, écrire « \\\\ »",
            ),
            Fault::Lexical(Lexical::LineContinuationError) => (
                "hors d'un texte, « \\ » ne peut que finir une ligne".to_owned(),
                "la division s'écrit « / »",
            ),
            Fault::FStringError(_) | Fault::Lexical(Lexical::FStringError(_)) => (
                "cette f-string est mal formée".to_owned(),
                "vérifier ses guillemets et ses accolades : f\"x vaut {x}\"",
            ),
            Fault::Lexical(Lexical::OtherError(text)) if text.contains("decimal integer") => (
                "un entier ne commence pas par 0".to_owned(),
                "enlever les zéros de tête, ou en faire un texte",
            ),
            _ => return None,
        };
        Some(self.error(self.at, title).hint(hint))
    }

    fn indentation(&self, error: &ParseError) -> Option<Diagnostic> {
        let next = self.tokens[self.found..]
            .iter()
            .find(|token| !is_break(token.kind()));
        let next = next.map(span).filter(|next| next.start < next.end);
        let (at, title, hint) = match &error.error {
            Fault::UnexpectedIndentation => (
                next,
                "cette ligne est décalée sans raison",
                "l'aligner sur la précédente : on ne décale qu'après une ligne finie par « : »",
            ),
            Fault::Lexical(Lexical::IndentationError) => (
                Some(Span {
                    start: self.at.end,
                    ..self.at
                }),
                "cette ligne n'est alignée sur aucun des blocs ouverts",
                "décaler de 4 espaces par niveau, sans mêler espaces et tabulations",
            ),
            Fault::OtherError(text) if text.starts_with("Expected an indented block") => {
                let colon = self.tokens[..self.found]
                    .iter()
                    .rfind(|token| token.kind() == Token::Colon);
                (
                    next.or(colon.map(span)),
                    "il faut un bloc décalé après une ligne finie par « : »",
                    "décaler ses lignes de 4 espaces ; un bloc qui ne fait rien s'écrit pass",
                )
            }
            _ => return None,
        };
        Some(
            self.source
                .error(at.unwrap_or(self.at), format!("IndentationError : {title}"))
                .hint(hint),
        )
    }

    /// A bracket without its partner, at the fault or before it.
    fn brackets(&self) -> Option<Diagnostic> {
        let mut open = Vec::new();
        for position in 0..self.tokens.len() {
            let partner = match self.kind(position) {
                Token::Lpar | Token::Lsqb | Token::Lbrace => {
                    open.push(position);
                    continue;
                }
                Token::Rpar => Token::Lpar,
                Token::Rsqb => Token::Lsqb,
                Token::Rbrace => Token::Lbrace,
                _ => continue,
            };
            let (at, closer) = (self.span(position), self.text(position));
            match open.last() {
                Some(opener) if self.kind(*opener) == partner => drop(open.pop()),
                _ if position > self.found => break,
                Some(opener) => {
                    return Some(self.error(
                        at,
                        format!(
                            "« {closer} » ne peut pas refermer « {} »",
                            self.text(*opener)
                        ),
                    ));
                }
                None => return Some(self.error(at, format!("« {closer} » ne referme rien"))),
            }
        }
        let opener = *open.iter().rfind(|opener| **opener < self.found)?;
        let is_line_over = self.is_at_end()
            || self.source.line_of(self.at) > self.source.line_of(self.span(opener));
        is_line_over.then(|| {
            self.error(
                self.span(opener),
                format!("« {} » n'est jamais refermé", self.text(opener)),
            )
        })
    }

    fn slip(&self, error: &ParseError) -> Option<Diagnostic> {
        let (first, found) = (self.kind(self.start), self.kind(self.found));
        let (word, here) = (self.text(self.start), self.span(self.found));
        let before = self.found.wrapping_sub(1);
        let pair = self.span(before).to(here);
        let wants_colon = matches!(
            error.error,
            Fault::ExpectedToken {
                expected: Token::Colon,
                ..
            }
        );
        let is_test = matches!(
            first,
            Token::If | Token::Elif | Token::While | Token::Assert
        );
        let is_second = self.found == self.start + 1;
        Some(match (self.source.slice(pair), found) {
            ("=<" | "=>" | "<>" | "=!" | "===", _) => self
                .error(pair, "cette comparaison n'existe pas")
                .hint("les comparaisons s'écrivent ==, !=, <, <=, > et >="),
            ("&&" | "||", _) => self
                .error(pair, "cet opérateur n'existe pas")
                .hint("écrire and ou or"),
            (_, Token::Equal) if is_test => self
                .error(here, "« = » est une affectation, pas une comparaison")
                .hint("pour comparer, écrire « == »"),
            _ if self.is_at_end()
                && ["++", "--"].contains(
                    &self
                        .source
                        .slice(self.span(before.wrapping_sub(1)).to(self.span(before))),
                ) =>
            {
                self.error(self.span(before), "« ++ » et « -- » n'existent pas")
                    .hint("écrire « += 1 » ou « -= 1 »")
            }
            _ if wants_colon && self.is_at_end() => self
                .error(self.gap(), "il manque « : » à la fin de cette ligne")
                .hint(format!("une ligne qui commence par {word} finit par « : »")),
_ if self.kind(before) == Token::String && found == Token::Name && self.span(before).end == here.start => {
 self.error(pair, "ce texte se referme trop tôt").hint("un texte qui contient une apostrophe s'écrit entre guillemets doubles : \"l'école\"")
}
(_, Token::Equal) if is_second && first.is_keyword() => self.error(self.span(self.start), format!("{word} est un mot réservé : il ne peut pas servir de nom")),
            _ if first == Token::Else && is_second => self
                .error(here, "else ne prend pas de test")
                .hint("pour un autre test, écrire elif"),
            (_, Token::Else | Token::Elif | Token::Except | Token::Finally)
                if self.found == self.start =>
            {
                let opener = if matches!(found, Token::Else | Token::Elif) {
                    "if"
                } else {
                    "try"
                };
                self.error(here, format!("ce {word} ne suit aucun {opener}")).hint(format!("l'aligner sur son {opener}, sans autre instruction à ce niveau entre les deux"))
            }
            _ if word == "print" && is_second => self
                .error(pair, "print est une fonction : il lui faut des parenthèses")
                .hint("écrire print(…)"),
            _ if first == Token::Name
                && is_second
                && let Some(keyword) = nearest(&word.to_lowercase(), KEYWORDS.iter().copied()) =>
            {
                self.error(
                    self.span(self.start),
                    format!("{word} n'est pas un mot de Python"),
                )
                .hint(format!("voulais-tu écrire {keyword} ?"))
            }
            _ if self.kind(before) == Token::Ellipsis || found == Token::Ellipsis => self.error(
                if found == Token::Ellipsis {
                    here
                } else {
                    self.span(before)
                },
                "il reste ici un trou « ... » à compléter",
            ),
            _ => return None,
        })
    }

    fn plain(&self, error: &ParseError) -> Diagnostic {
        let found = self.text(self.found);
        let title = match &error.error {
            Fault::InvalidAssignmentTarget
            | Fault::InvalidAugmentedAssignmentTarget
            | Fault::InvalidAnnotatedAssignmentTarget
            | Fault::InvalidNamedAssignmentTarget => {
                let error = self.error(
                    self.at,
                    "on ne peut donner une valeur qu'à une variable, une case ou un attribut",
                );
                return error
                    .hint("la variable s'écrit à gauche de « = » ; pour comparer, écrire « == »");
            }
            Fault::InvalidDeleteTarget => {
                "del ne supprime qu'une variable, une case ou un attribut".to_owned()
            }
            Fault::NonDefaultParamAfterDefaultParam => {
                "les paramètres sans valeur par défaut viennent en premier".to_owned()
            }
            Fault::PositionalAfterKeywordArgument | Fault::PositionalAfterKeywordUnpacking => {
                "les arguments nommés viennent en dernier".to_owned()
            }
            Fault::UnparenthesizedGeneratorExpression
            | Fault::UnparenthesizedNamedExpression
            | Fault::UnparenthesizedTupleExpression => {
                "il faut des parenthèses autour de cette expression".to_owned()
            }
            Fault::OtherError(text) if text.contains("found a keyword") => {
                format!("{found} est un mot réservé : il ne peut pas servir de nom")
            }
            Fault::OtherError(text) if text.contains("`except` or `finally`") => {
                "un bloc try doit être suivi de except ou de finally".to_owned()
            }
            _ if self.is_at_end() => return self.error(self.gap(), "cette ligne est incomplète"),
            Fault::ExpectedToken {
                expected: Token::Comma,
                ..
            }
            | Fault::SimpleStatementsOnSameLine => {
                let error = self.error(self.at, format!("« {found} » n'est pas attendu ici"));
                return error.hint(
                    "il manque peut-être une virgule, un opérateur ou des guillemets juste avant",
                );
            }
            Fault::ExpectedToken { expected, .. }
                if expected.is_operator() || expected.is_keyword() =>
            {
                format!(
                    "il faut « {} » ici, et non « {found} »",
                    expected.to_string().trim_matches(['`', '\''])
                )
            }
            Fault::ExpectedExpression => format!("il manque une valeur avant « {found} »"),
            _ => format!("« {found} » n'est pas attendu ici"),
        };
        self.error(self.at, title)
    }
}
