//! The tables of objects that follow an algorithm in Tunisia.

use super::*;

/// How many clauses above a table are looked at.
const SEARCHED: usize = 500;

impl Reader<'_> {
    /// Its title, with or without dots, or its first row.
    pub fn sees_object_table(&self, index: usize) -> bool {
        let is_dotted = || {
            let letters = [0, 2, 4].map(|offset| self.word_at(index + offset));
            is_dotted_table(letters) && self.is_sign(index + 1, Sign::Dot)
        };
        let is_first_row = || {
            self.says(index, Word::Object)
                && self.says(index + 2, Word::Nature)
                && matches!(self.sign_at(index + 3), Some(Sign::Slash | Sign::Bar))
        };
        (self.starts(index, Keyword::ObjectTable) || is_dotted() || is_first_row())
            && !self.starts_assignment(index)
            && !self.is_routine(index)
    }

    /// Only the texts are taken from it, since they change what `lire` gives.
    pub fn object_table(&mut self) {
        let start = self.at;
        self.skip_line();
        let title = "les types de ce tableau de déclarations ne sont pas vérifiés";
        self.warn(
            self.since(start),
            title,
            "pour qu'ils le soient, les déclarer sous « Variables », avant « Début »",
        );
        self.out.usage.has_object_table = true;
        let mut texts = HashSet::new();
        while self.kind() != Kind::End && !self.starts_code(self.at + 1) {
            self.at += 1;
            self.note_texts(&mut texts);
            self.skip_line();
        }
        self.declare_texts(texts);
    }

    fn starts_code(&self, index: usize) -> bool {
        let is_row = self
            .type_in_row(index)
            .is_some_and(|kind| self.is_type(kind) || self.starts(kind, Keyword::Routine));
        let is_keyword = self
            .leader(index)
            .is_some_and(|keyword| !SECTIONS.contains(&keyword) && keyword != Keyword::End);
        let is_code = is_keyword || self.starts_plain_statement(index) || self.is_routine(index);
        let is_header = self.routine_name(index).is_some() || self.starts(index, Keyword::Program);
        is_header || (is_code && !is_row)
    }

    /// Where the second column starts.
    fn type_in_row(&self, index: usize) -> Option<usize> {
        let mut end = index + 1;
        while self.is_sign(end, Sign::Comma) && self.is_word(end + 1) {
            end += 2;
        }
        self.word_at(index)?;
        Some(end + usize::from(matches!(self.sign_at(end), Some(Sign::Bar | Sign::Colon))))
    }

    fn note_texts(&self, texts: &mut HashSet<Key>) {
        let kind = self.type_in_row(self.at);
        if let Some(kind) = kind.filter(|kind| self.starts(*kind, Keyword::Text)) {
            let names = (self.at..kind).filter_map(|index| self.name_at(index));
            texts.extend(names.map(|name| name.key));
        }
    }

    /// Declares, under the header above the table, the texts that its block reads.
    fn declare_texts(&mut self, mut texts: HashSet<Key>) {
        let mut read = Vec::new();
        for (index, clause) in self.out.clauses.iter().enumerate().rev().take(SEARCHED) {
            match &clause.kind {
                ClauseKind::Simple(kind) => {
                    if let StatementKind::Read { targets, .. } = &**kind {
                        read.extend(targets.iter().filter_map(|target| match &target.kind {
                            ExprKind::Variable(name) if texts.remove(&name.key) => {
                                Some(name.clone())
                            }
                            _ => None,
                        }));
                    }
                }
                ClauseKind::Routine(_) | ClauseKind::Program(_) => {
                    let indent = clause.indent;
                    let declarations = read.into_iter().map(|name| Clause {
                        span: name.span,
                        kind: ClauseKind::Declare(
                            Role::Variable,
                            Box::new(Declaration::new(name, Type::Text, None)),
                        ),
                        indent,
                        starts_line: true,
                    });
                    self.out.clauses.splice(index + 1..index + 1, declarations);
                    return;
                }
                _ => {}
            }
        }
    }
}
