//! The one edit that mends what a diagnostic is about.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Source, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What it does, in French: `remplacer « // » par « div » (ligne 3)`.
    pub label: String,
    span: Span,
    replacement: String,
    /// Of the text that it was made for.
    fingerprint: u64,
}

impl Fix {
    /// The mended text; none if `text` is not the one that the fix was made for.
    pub fn apply(&self, text: &str) -> Option<String> {
        let before = text.get(..self.span.start as usize)?;
        let after = text.get(self.span.end as usize..)?;
        (FxBuildHasher.hash_one(text) == self.fingerprint)
            .then(|| [before, &self.replacement, after].concat())
    }
}

impl Source {
    /// Puts `replacement` in the place of `span`; either may be empty.
    pub fn fix(&self, span: Span, replacement: impl Into<String>) -> Fix {
        let replacement = replacement.into();
        let (old, new) = (self.slice(span).trim(), replacement.trim());
        let line = self.origin().0.saturating_add(self.line_of(span) - 1);
        let label = match (old, new) {
            ("", _) if replacement.starts_with('\n') => {
                format!("ajouter {} après la ligne {line}", quoted(new))
            }
            ("", _) if replacement.ends_with('\n') => {
                format!("ajouter {} avant la ligne {line}", quoted(new))
            }
            ("", _) => format!("ajouter {} (ligne {line})", quoted(new)),
            (_, "") => format!("retirer {} (ligne {line})", quoted(old)),
            _ => format!(
                "remplacer {} par {} (ligne {line})",
                quoted(old),
                quoted(new)
            ),
        };
        Fix {
            label,
            span,
            replacement,
            fingerprint: FxBuildHasher.hash_one(self.text()),
        }
    }
}

/// A piece of a text, short enough for a sentence.
pub fn quoted(text: &str) -> String {
    let kept: String = text.chars().take(40).take_while(|c| *c != '\n').collect();
    let cut = if kept.len() < text.len() { "…" } else { "" };
    format!("« {kept}{cut} »")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn says_what_it_does_and_mends_only_its_own_text() {
        let source = Source::new("tri.yaml", "si x\n  é // 2").placed_at(8, 7);
        for (start, end, new, label, mended) in [
            (
                10,
                12,
                "div",
                "remplacer « // » par « div » (ligne 9)",
                "si x\n  é div 2",
            ),
            (9, 14, "", "retirer « // 2 » (ligne 9)", "si x\n  é"),
            (
                4,
                4,
                " alors",
                "ajouter « alors » (ligne 8)",
                "si x alors\n  é // 2",
            ),
            (
                14,
                14,
                "\nfin",
                "ajouter « fin » après la ligne 9",
                "si x\n  é // 2\nfin",
            ),
            (
                0,
                0,
                "lire x\n",
                "ajouter « lire x » avant la ligne 8",
                "lire x\nsi x\n  é // 2",
            ),
        ] {
            let fix = source.fix(Span::new(start, end), new);
            assert_eq!(fix.label, label);
            assert_eq!(fix.apply(source.text()).unwrap(), mended);
            assert_eq!(fix.apply("si y\n  é // 2"), None);
        }
    }
}
