//! What a menu says of a lesson, read from its first lines alone.

use serde::Serialize;

use crate::languages::{self, PSEUDOCODE};
use crate::source::fold;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Heading {
    /// Of its file, without folder or extension.
    pub name: String,
    pub is_bundled: bool,
    pub title: String,
    pub summary: Option<String>,
    pub theme: Option<String>,
    pub level: Option<String>,
    pub duration: Option<String>,
    /// Its label.
    pub language: &'static str,
}

impl Heading {
    /// Of a teacher's lesson that does not even give its title.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            title: name.to_owned(),
            is_bundled: false,
            summary: None,
            theme: None,
            level: None,
            duration: None,
            language: PSEUDOCODE.label(),
        }
    }

    /// None for a YAML file that is not a lesson.
    pub fn read(name: &str, text: &str, is_bundled: bool) -> Option<Self> {
        let keys = top_level_keys(text);
        let value = |key: &str| {
            keys.iter()
                .find(|(name, _)| name == key)
                .map(|(_, value)| value.clone())
        };
        let filled = |key| value(key).filter(|value| !value.is_empty());
        value("titre").or_else(|| value("cellules"))?;
        let language = filled("langage").and_then(|it| languages::named(&it));
        Some(Self {
            language: language.unwrap_or(PSEUDOCODE).label(),
            title: filled("titre").unwrap_or_else(|| name.to_owned()),
            summary: filled("resume"),
            theme: filled("theme"),
            level: filled("niveau"),
            duration: filled("duree"),
            name: name.to_owned(),
            is_bundled,
        })
    }
}

/// Each unindented `key: value` up to `cellules`, with its following lines joined.
fn top_level_keys(text: &str) -> Vec<(String, String)> {
    let mut keys = Vec::new();
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        let Some((key, value)) = line
            .split_once(':')
            .filter(|_| line.starts_with(char::is_alphabetic))
        else {
            continue;
        };
        let key = fold(key.trim());
        if key == "cellules" && keys.iter().any(|(key, _)| key == "titre") {
            break;
        }
        let is_block = value.trim_start().starts_with(['|', '>']);
        let mut words: Vec<&str> = value.split_whitespace().filter(|_| !is_block).collect();
        while let Some(more) = lines.next_if(|line| line.starts_with(' ')) {
            words.extend(
                more.split_whitespace()
                    .filter(|_| is_block || !more.trim_start().starts_with('#')),
            );
        }
        keys.push((key, scalar(&words.join(" "), is_block)));
    }
    keys
}

fn scalar(written: &str, is_block: bool) -> String {
    let quoted = |quote: char| Some(written.strip_prefix(quote)?.rsplit_once(quote)?.0);
    match (quoted('"'), quoted('\'')) {
        _ if is_block => written.to_owned(),
        (Some(text), _) => text.replace("\\\"", "\""),
        (_, Some(text)) => text.replace("''", "'"),
        _ => written
            .split_once(" # ")
            .map_or(written, |(text, _)| text)
            .to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_heading_of_a_lesson() {
        let text = "# note\nTitre : Étape 1 : le tri\nrésumé: >\n  Deux\n  lignes.\n\
            niveau: 'l''an 1' # ici\nduree: 55 min # environ\ncellules:\n  - titre: autre\n";
        let entry = Heading::read("a", text, false).unwrap();
        assert_eq!(entry.title, "Étape 1 : le tri");
        let details = [entry.summary, entry.level, entry.duration].map(Option::unwrap);
        assert_eq!(details, ["Deux lignes.", "l'an 1", "55 min"]);
        assert!(Heading::read("a", "name: ci\njobs:\n  titre: x\n", false).is_none());
    }
}
