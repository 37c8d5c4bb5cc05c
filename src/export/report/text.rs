//! The report, and one student's copy, for a terminal.

use unicode_width::UnicodeWidthStr;

use super::{Class, Grade, Paper, Report, details};
use crate::engine;
use crate::lesson::{Item, ItemKind};
use crate::source::{counted, printable};

const WIDTH: usize = 80;
const LONGEST_NAME: usize = 24;
const MARGIN: &str = "      ";

impl Report {
    pub fn text(&self) -> String {
        self.classes
            .iter()
            .map(overview)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

fn overview(class: &Class) -> String {
    let students = counted(class.papers.len(), "élève");
    let mut lines = vec![format!("{} : {students}", cut(&class.title, WIDTH - 14))];
    lines.extend(class.regrading());
    lines.extend(grid(class));
    let has_conflict = |paper: &Paper| paper.results.asked().any(Item::has_conflict);
    let conflict = match class.papers.iter().any(has_conflict) {
        true => "   ≠ en conflit, donc faux",
        false => "",
    };
    lines.push(format!(
        "\n✓ juste   ✗ faux   ? réponse montrée   · pas fait{conflict}"
    ));
    let questions = class.questions().into_iter().enumerate();
    let questions = questions.map(|(index, (item, wording))| {
        cut(&format!("  {}", heading(index, item, &wording)), WIDTH)
    });
    let questions: Vec<_> = questions.collect();
    let misses = class.most_missed();
    lines.extend(misses.first().map(|_| "\nLes plus manquées".to_owned()));
    for miss in misses {
        let usual = (miss.usual)
            .map(|(given, times)| format!(" ; « {} » revient {times} fois", cut(&given, 20)));
        let (missed, usual) = (counted(miss.missed, "élève"), usual.unwrap_or_default());
        lines.push(questions[miss.question].clone());
        lines.push(format!(
            "{MARGIN}manquée par {missed} sur {}{usual}",
            miss.tried
        ));
    }
    lines.push("\nLes questions".into());
    lines.extend(questions);
    joined(&lines)
}

/// In several blocks when the questions do not fit across the screen.
fn grid(class: &Class) -> Vec<String> {
    let name = |paper: &Paper| cut(&paper.results.student, LONGEST_NAME);
    let left = class
        .papers
        .iter()
        .map(|it| name(it).width())
        .fold(5, usize::max);
    let padded = |text: &str| format!("{text}{}", " ".repeat(left.saturating_sub(text.width())));
    let total = class.model.asked().count();
    let across = (WIDTH - left - 10) / 4;
    let mut lines = Vec::new();
    for start in (0..total.max(1)).step_by(across) {
        let numbers = (start..total)
            .take(across)
            .map(|index| format!("{:>4}", format!("Q{}", index + 1)));
        lines.push(format!(
            "\n{}{}  Justes",
            padded("Élève"),
            numbers.collect::<String>()
        ));
        for paper in &class.papers {
            let block = paper.results.asked().skip(start).take(across);
            let marks: String = block.map(|item| format!("{:>4}", mark(item))).collect();
            lines.push(format!(
                "{}{marks}  {}/{total}",
                padded(&name(paper)),
                paper.results.score()
            ));
        }
    }
    lines
}

/// `verdicts` has what there is to say of each item's code.
pub fn copy(class: &Class, paper: &Paper, verdicts: &[Option<String>]) -> String {
    let results = &paper.results;
    let (score, total) = (results.score(), results.asked().count());
    let mut lines = wrapped(
        &format!("{} : {}, {score}/{total}", class.title, results.student),
        "",
        "",
    );
    for fact in paper.files.iter().chain(&paper.remarks()) {
        lines.extend(wrapped(fact, "  ", "  "));
    }
    for (index, item) in results.asked().enumerate() {
        let (wording, facts) = details(item);
        lines.push(String::new());
        lines.extend(wrapped(
            &heading(index, item, &wording),
            &format!("{} ", mark(item)),
            MARGIN,
        ));
        lines.extend(facts.iter().flat_map(|fact| wrapped(fact, MARGIN, MARGIN)));
        lines.extend(item.work.code.iter().flat_map(|code| listing(code)));
        let verdict = verdicts.get(index).into_iter().flatten();
        lines.extend(
            verdict
                .flat_map(|it| it.lines())
                .map(|it| format!("{MARGIN}{it}")),
        );
        if let Some(draft) = &item.work.draft {
            lines.push(format!("{MARGIN}dernier code écrit :"));
            lines.extend(listing(draft));
        }
    }
    joined(&lines)
}

fn listing(code: &str) -> impl Iterator<Item = String> {
    let lines = code.trim_end().lines().zip(1..);
    lines.map(|(line, number)| format!("{number:>8} │ {}", printable(line)))
}

fn heading(index: usize, item: &Item, wording: &str) -> String {
    let kind = if item.kind == ItemKind::Exercise {
        "exercice, "
    } else {
        ""
    };
    let (number, cell) = (index + 1, item.cell.unwrap_or(0));
    format!("Q{number:<2} ({kind}cellule {cell}) {wording}")
}

fn mark(item: &Item) -> char {
    match Grade::of(item) {
        Grade::Right => '✓',
        Grade::Wrong => '✗',
        Grade::Contested => '≠',
        Grade::Shown => '?',
        Grade::Untouched => '·',
    }
}

fn joined(lines: &[String]) -> String {
    lines
        .iter()
        .map(|it| it.trim_end().to_owned() + "\n")
        .collect()
}

fn wrapped(text: &str, first: &str, others: &str) -> Vec<String> {
    let options = textwrap::Options::new(WIDTH)
        .initial_indent(first)
        .subsequent_indent(others);
    let text = cut(text, usize::MAX);
    textwrap::wrap(&text, options)
        .into_iter()
        .map(String::from)
        .collect()
}

/// On one line, and safe for a terminal.
fn cut(text: &str, length: usize) -> String {
    engine::cut(printable(text).replace(['\n', '\t'], " "), length)
}
