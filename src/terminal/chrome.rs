//! The parts that every screen shares: the title, rules and the footer.

use super::text::{Line, Style};
use crate::notebook::screen::{Bearings, Purpose, Screen, Stage};

/// `── left ────── right ──`; the left gives way when room is short.
pub fn rule(left: &Line, right: &Line, width: usize) -> Line {
    let spaced = |label: Line| {
        if label.width() == 0 {
            label
        } else {
            label.indented(1).with(Style::Plain, " ")
        }
    };
    let right = spaced(right.clone().cut(width.saturating_sub(6)));
    let left = spaced(left.clone().cut(width.saturating_sub(right.width() + 6)));
    let filling = width.saturating_sub(left.width() + right.width() + 2);
    let line = Line::styled(Style::Dim, "─")
        .then(&left)
        .with(Style::Dim, "─".repeat(filling));
    line.then(&right).with(Style::Dim, "─").cut(width)
}

/// Keys and what they do, most useful first; the last, which leads to help, is always kept.
pub fn footer(keys: &[(&str, &str)], width: usize) -> Line {
    let item = |(key, effect): &(&str, &str)| {
        Line::styled(Style::Code, key)
            .with(Style::Dim, format!(" {effect}"))
            .trimmed()
    };
    let Some((last, others)) = keys.split_last() else {
        return Line::new();
    };
    let mut line = Line::new();
    for key in others {
        let longer = line.clone().then(&item(key)).with(Style::Dim, " · ");
        if longer.width() + item(last).width() < width {
            line = longer;
        }
    }
    line.then(&item(last))
}

/// `3/12 · the cell's title`, in a lesson.
pub fn title(screen: &Screen) -> Line {
    let (place, title) = match (&screen.stage, &screen.lesson) {
        (Stage::Stepper(it), _) if let Purpose::Trial { trial } = &it.purpose => {
            ("Essai : ".into(), trial)
        }
        (
            _,
            Some(Bearings {
                cell: Some(cell),
                cells,
                ..
            }),
        ) => (format!("{cell}/{cells} · "), &screen.title),
        _ => (String::new(), &screen.title),
    };
    Line::styled(Style::Dim, place).with(Style::Title, title)
}

pub fn plain(text: impl AsRef<str>) -> Vec<Line> {
    text.as_ref().lines().map(Line::plain).collect()
}

pub fn wrapped(message: &[Line], width: usize) -> Vec<Line> {
    message
        .iter()
        .flat_map(|line| line.hanging(width, 2))
        .collect()
}

/// At most `height` rows; if some are left out, the last names the command that shows them.
pub fn shortened(mut rows: Vec<Line>, height: usize, command: &str) -> Vec<Line> {
    if rows.len() > height {
        rows.truncate(height.saturating_sub(1));
        rows.push(Line::styled(Style::Dim, "  … la suite : ").with(Style::Code, command));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_fills_the_width_and_keeps_its_right_side() {
        let rule =
            |width| rule(&Line::plain("Un long titre"), &Line::plain("pas 3"), width).to_string();
        assert_eq!(rule(28), "─ Un long titre ──── pas 3 ─");
        assert_eq!(rule(20), "─ Un lon… ── pas 3 ─");
    }

    #[test]
    fn the_footer_drops_keys_but_never_help() {
        let keys = [("Entrée", "avancer"), ("←", "reculer"), ("aide", "")];
        assert_eq!(footer(&keys, 25).to_string(), "Entrée avancer · aide");
    }
}
