//! The list of commands, for the place where it is asked.

use super::text::{Line, Style};
use crate::notebook::command::{Scope, Topic, Usage};

const USAGE_COLUMNS: usize = 22;
const ENGLISH_COLUMNS: usize = 8;

pub fn list(commands: &[&Usage], scope: Scope, columns: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut current = "";
    for entry in commands {
        if heading(entry.topic) != current {
            current = heading(entry.topic);
            lines.push(Line::styled(Style::Title, current));
        }
        lines.extend(rows(entry, columns));
    }
    lines.extend(
        keys(scope)
            .iter()
            .flat_map(|text| Line::plain(text).hanging(columns, 2)),
    );
    lines
}

fn heading(topic: Topic) -> &'static str {
    match topic {
        Topic::Turning | Topic::Moving => "Se déplacer",
        Topic::Stops => "Placer des arrêts",
        Topic::Asking => "Interroger l'exécution",
        Topic::Showing => "Afficher",
        Topic::Exercise => "Faire l'exercice",
        Topic::Game => "Jouer",
        Topic::Lesson | Topic::Anywhere => "Et aussi",
    }
}

pub fn rows(entry: &Usage, columns: usize) -> Vec<Line> {
    let usage =
        Line::styled(Style::Code, entry.french).with(Style::Plain, format!(" {}", entry.argument));
    let room = USAGE_COLUMNS.max(usage.width() + 3);
    let line = usage
        .indented(2)
        .padded(room)
        .with(Style::Plain, entry.effect);
    let mut rows = line.hanging(columns, USAGE_COLUMNS);
    let english_at = columns.min(80).saturating_sub(ENGLISH_COLUMNS);
    if let Some(last) = rows.last_mut().filter(|last| last.width() < english_at) {
        *last = last
            .clone()
            .padded(english_at)
            .with(Style::Dim, entry.english);
    }
    rows
}

fn keys(scope: Scope) -> Vec<&'static str> {
    let mut notes = vec![
        "",
        "Taper <- pour écrire ←. Les accents des commandes sont facultatifs.",
        "Tab complète un mot, ↑ rappelle une commande, Ctrl-C arrête un long calcul.",
    ];
    match scope {
        Scope::Stepper | Scope::Cell => notes.extend([
            "Dans le code : • vient d'être exécuté, ► va l'être, ■ marque un arrêt.",
            "Dans les dessins : (4) vient d'être lu, [4] ou A←4 vient d'être écrit.",
            "Sur un graphe : «A» est le sommet courant, [A] un sommet marqué.",
        ]),
        Scope::Game => {
            notes.push("Pour jouer un mot qui est aussi une commande, le mettre entre guillemets.")
        }
        Scope::Page | Scope::Exercise => {}
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_command_has_one_row_with_its_english_name() {
        for scope in [Scope::Cell, Scope::Exercise, Scope::Game] {
            let commands: Vec<_> = scope.usages().collect();
            let rows: Vec<_> = list(&commands, scope, 80)
                .iter()
                .map(Line::to_string)
                .collect();
            for entry in commands {
                let is_its_row = |row: &String| {
                    row.trim_start().starts_with(entry.french) && row.ends_with(entry.english)
                };
                assert!(rows.iter().any(is_its_row), "{}", entry.french);
            }
            assert!(rows.iter().any(|row| row.contains("<- pour écrire ←")));
        }
    }
}
