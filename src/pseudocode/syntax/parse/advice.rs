//! Says what is wrong with a line that cannot be read, and goes on after it.

use super::*;

pub fn suggest(fault: Fault, (keyword, words): (&str, Span)) -> Fault {
    fault
        .hint(format!("écrire « {keyword} » ?"))
        .fix(words, keyword)
}

impl Reader<'_> {
    /// Where the text left open here should end: before the bracket that closes its line, if one does.
    fn end_of_text(&self) -> Span {
        let (span, mut text) = (self.span(), self.written(self.at).trim_end());
        if (self.within.clause..self.at)
            .any(|at| self.is_sign(at, Sign::OpenRound) && self.after_group(at).is_none())
        {
            text = text.trim_end_matches([')', ';']);
        }
        Span::new(0, span.start as usize + text.len()).after()
    }

    /// Notes a fault and passes its line, leaving a stand-in so that closers still match.
    pub fn recover(&mut self, start: usize, fault: Fault) {
        self.out
            .faults
            .push(fault.or_unreadable(self.token(start).span));
        let keyword = self.leader(start);
        let anything = || integer(0, self.span());
        let kind = match keyword {
            Some(Keyword::If) if !self.starts(start + 1, Keyword::Not) => {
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
                        .unwrap_or_else(|| Name::new("", self.span())),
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
        self.out.blocks_in_doubt |= !is_simple && matches!(kind, ClauseKind::Blank);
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
                self.out.blocks_in_doubt |= carries || self.starts_any(self.at, &among);
                self.at += 1;
            }
            let goes_on =
                self.is_sign(self.at - 1, Sign::Comma) || self.starts(self.at + 1, Keyword::Then);
            if !goes_on || self.kind() == Kind::End {
                break;
            }
            self.at += 1;
        }
        self.emit(start, kind);
    }

    pub fn unreadable_token(&self) -> Option<Fault> {
        let span = self.span();
        match self.kind() {
            Kind::UnclosedText => Some(
                Fault::error(span, "ce texte n'est pas fermé")
                    .hint("ajouter le guillemet de fin, sur la même ligne")
                    .fix(self.end_of_text(), closing_quote(self.written(self.at))),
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
    pub fn slip(&self) -> Option<&'static str> {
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
            _ if is_comparison && self.starts_any(before, &[Keyword::And, Keyword::Or]) => {
                "répéter la variable de chaque côté : x > 0 et x < 10"
            }
            _ => return None,
        })
    }

    /// For a token that follows something complete.
    pub fn unexpected(&self) -> Fault {
        if let Some(fault) = self.unreadable_token() {
            return fault;
        }
        let fault = Fault::error(
            self.span(),
            format!("{} n'est pas attendu ici", self.quoted(self.span())),
        );
        if let Some(meant) = self.misspelling(self.at) {
            return suggest(fault, meant);
        }
        let hint = match self.kind() {
            Kind::Sign(sign) if sign.closes() => "cette parenthèse ou ce crochet ne ferme rien",
            Kind::Sign(Sign::Arrow) => {
                "« ← » range une valeur dans une variable ; pour comparer, écrire « = »"
            }
            Kind::Sign(Sign::Comma) => {
                "pour plusieurs valeurs, écrire une liste entre crochets : [1, 2, 3]"
            }
            Kind::Sign(Sign::Bang) => {
                "une factorielle s'écrit sans espace, n! ; « différent de » s'écrit « ≠ » ou « <> »"
            }
            Kind::Sign(Sign::Apostrophe) => "un texte s'écrit entre guillemets : \"comme ceci\"",
            Kind::Sign(Sign::OpenRound) => "pour multiplier, écrire « * »",
            Kind::Sign(Sign::Colon) => {
                "pour diviser, écrire « / » ; entre deux instructions, « ; »"
            }
            Kind::Sign(Sign::Backslash) => "pour une division entière, écrire « div »",
            Kind::Sign(_) => return fault,
            _ => {
                "il manque peut-être un opérateur, une virgule, ou des guillemets autour d'un texte"
            }
        };
        let is_test = self.starts_any(
            self.within.clause,
            &[Keyword::If, Keyword::ElseIf, Keyword::While, Keyword::Until],
        );
        match self.sign_at(self.at) {
            Some(Sign::Arrow) if is_test => fault.fix(self.span(), "="),
            Some(Sign::CloseRound | Sign::CloseSquare) if self.ends_statement(self.at + 1) => {
                fault.fix(self.span(), "")
            }
            _ => fault,
        }
        .hint(hint)
    }

    pub fn not_a_statement(&self, start: usize) -> Fault {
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
        let becomes = || {
            self.misspelling(after?)
                .filter(|(word, _)| *word == Keyword::Becomes.house())
        };
        if let Some(meant) = self.misspelling(start).or_else(becomes) {
            return suggest(fault, meant);
        }
        let has = |keyword| (start..end).any(|index| self.starts(index, keyword));
        if self.starts(start - 1, Keyword::Else) && has(Keyword::Then) {
            return fault.hint("« sinon » n'a pas de condition : écrire « sinon si … alors »");
        }
        if self.says(start, Word::De) && has(Keyword::To) {
            return fault.hint("pour compter d'un nombre à un autre, écrire : pour i de 1 à 10");
        }
        if self.says(start, Word::Goto) {
            return fault.hint(
                "il n'y a pas de saut : pour recommencer, écrire « tant que » ou « répéter »",
            );
        }
        if self.starts(start, Keyword::Choose) {
            return fault.hint("écrire « lire x » pour demander un nombre, ou « x ← alea(1, 10) » pour le tirer au hasard");
        }
        let assigns_later = (start..end)
            .any(|index| matches!(self.sign_at(index), Some(Sign::Arrow | Sign::Equal)));
        if let Some(sign) = after.filter(|sign| self.is_sign(*sign, Sign::DoubleEqual)) {
            return fault
                .hint("« == » compare ; pour ranger une valeur, écrire « ← »")
                .fix(self.token(sign).span, "←");
        }
        fault.hint(match next {
            Some(Kind::Word(_)) if assigns_later => "le nom d'une variable s'écrit en un seul mot, comme nombre_de_tours",
            _ if assigns_later => "à gauche de « ← », il faut une variable ou une case, comme x ou T[i]",
            Some(Kind::Word(_)) => "dire quoi faire avec « ← », « lire », « écrire », « si » ou « pour » ; un commentaire commence par « // »",
            Some(Kind::Number | Kind::Text(_) | Kind::Stray) => "il manque peut-être la flèche « ← » après la variable",
            _ => "ranger ce calcul dans une variable avec « ← », ou l'afficher avec « écrire »",
        })
    }
}
