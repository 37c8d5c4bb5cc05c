//! The table as a whole LaTeX document, which needs only the packages of a basic installation.

use unicode_normalization::UnicodeNormalization;

use super::Sheet;
use super::grid::{self, Grid};
use super::paper::{LONGEST_WORD, Paper, Print};

const PREAMBLE: &str = r"\documentclass[a4paper,11pt]{article}
\usepackage[T1]{fontenc}
\usepackage[utf8]{inputenc}
\usepackage[margin=15mm]{geometry}
\usepackage{array,longtable}
\renewcommand{\arraystretch}{1.4}
\setlength{\parindent}{0pt}
\pagestyle{empty}
\raggedright
";

const SYMBOLS: [(char, &str); 22] = [
    ('\\', r"\textbackslash{}"),
    ('~', r"\textasciitilde{}"),
    ('^', r"\textasciicircum{}"),
    ('"', r"\textquotedbl{}"),
    ('`', r"\textasciigrave{}"),
    ('←', r"$\leftarrow$"),
    ('→', r"$\rightarrow$"),
    ('≤', r"$\leq$"),
    ('⩽', r"$\leq$"),
    ('≥', r"$\geq$"),
    ('⩾', r"$\geq$"),
    ('≠', r"$\neq$"),
    ('−', "$-$"),
    ('√', r"$\surd$"),
    ('∞', r"$\infty$"),
    ('π', r"$\pi$"),
    ('∈', r"$\in$"),
    ('\u{a0}', "~"),
    ('\u{202f}', r"\,"),
    // After `\\`, these would be read as its options.
    ('[', "{[}"),
    (']', "{]}"),
    ('*', "{*}"),
];

pub(super) fn document(sheets: &[Sheet]) -> String {
    let paper = Paper::of(sheets);
    let pages: Vec<String> = sheets.iter().map(|sheet| page(sheet, &paper)).collect();
    let small = "\\scriptsize\\setlength{\\tabcolsep}{2pt}\n";
    let (geometry, size) = match paper.print {
        Print::Large => ("", ""),
        Print::Small => ("", small),
        Print::Landscape => ("\\geometry{landscape}\n", small),
    };
    format!(
        "{PREAMBLE}{geometry}\\begin{{document}}\n{size}{}\\end{{document}}\n",
        pages.join("\\newpage\n")
    )
}

fn page(sheet: &Sheet, paper: &Paper) -> String {
    let mut page = String::new();
    page.extend(
        sheet
            .heading
            .iter()
            .map(|heading| format!("\\section*{{{}}}\n", escape(heading))),
    );
    page.extend(
        sheet
            .name_line
            .map(|line| format!("{line}\\par\\bigskip\n")),
    );
    page += &listing(sheet);
    page.extend(sheet.grids.iter().map(|(caption, it)| grid(caption, it)));
    page += "\\par\n";
    page.extend(
        sheet
            .givens
            .iter()
            .map(|given| format!("\\medskip {}\\par\n", escape(given))),
    );
    let column = |share: &f64| {
        format!(
            ">{{\\centering\\arraybackslash}}p{{\\dimexpr {:.3}\\linewidth-2\\tabcolsep-\\arrayrulewidth\\relax}}|",
            share * 0.99
        )
    };
    page += &format!(
        "\n\\begin{{longtable}}{{|{}}}\n\\hline\n",
        paper.shares.iter().map(column).collect::<String>()
    );
    let rows = paper.texts(sheet, escape, r"\dotfill", r"\par ");
    for (index, row) in rows.iter().enumerate() {
        let end = if index == 0 { "\\hline\\endhead" } else { "" };
        page += &format!("{} \\\\ \\hline{end}\n", row.join(" & "));
    }
    page + "\\end{longtable}\n"
}

/// A short one is set in a box, so that grids can stand beside it.
fn listing(sheet: &Sheet) -> String {
    const MOST_BOXED: usize = 35;
    const WIDEST_BOXED: usize = 70;
    let lines = sheet.numbered().map(|line| {
        format!(
            "\\texttt{{\\mbox{{}}{}}}",
            escape(&line).replace(' ', "\\ ")
        )
    });
    let is_short = sheet.listing.len() <= MOST_BOXED
        && (sheet.listing.iter()).all(|line| line.chars().count() <= WIDEST_BOXED);
    if sheet.grids.is_empty() || !is_short {
        return lines.map(|line| line + "\\par\n").collect();
    }
    format!(
        "{{\\renewcommand{{\\arraystretch}}{{1}}\\begin{{tabular}}[t]{{@{{}}l}}\n{}\\end{{tabular}}}}\\quad\n",
        lines.map(|line| line + "\\\\\n").collect::<String>()
    )
}

/// Grids stand side by side while the line has room.
fn grid(caption: &str, grid: &Grid) -> String {
    const WIDEST_UNWRAPPED: usize = 80;
    let texts = grid.texts();
    let widths = grid::widths(&texts);
    let columns = match widths.iter().sum::<usize>() {
        _ if grid.is_matrix() => "c|".repeat(grid.columns.len()),
        ..=WIDEST_UNWRAPPED => "l|".to_owned(),
        _ => r"p{0.8\linewidth}|".to_owned(),
    };
    let row = |row: &Vec<String>| {
        let cells: Vec<String> = row.iter().map(|cell| escape(cell)).collect();
        format!("{} \\\\ \\hline\n", cells.join(" & "))
    };
    format!(
        "{{\\scriptsize\\setlength{{\\tabcolsep}}{{2pt}}\\renewcommand{{\\arraystretch}}{{1.1}}%\n\
         \\begin{{tabular}}[t]{{|r||{columns}}}\n\
         \\multicolumn{{{}}}{{l}}{{\\rule{{0pt}}{{2em}}{}}} \\\\ \\hline\n{}\\end{{tabular}}}}\\quad\n",
        widths.len(),
        escape(caption),
        texts.iter().map(row).collect::<String>()
    )
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let (mut previous, mut unbroken) = (' ', 0);
    for letter in text.nfc() {
        unbroken = if letter == ' ' { 0 } else { unbroken + 1 };
        if unbroken > LONGEST_WORD && unbroken % 4 == 1 {
            escaped += r"\allowbreak{}";
        }
        // Doubled, these would join into a dash or a quotation mark.
        if letter == previous && "-<>,'".contains(letter) {
            escaped += "{}";
        }
        previous = letter;
        match (SYMBOLS.iter().find(|(symbol, _)| *symbol == letter), letter) {
            (Some((_, command)), _) => escaped += command,
            (_, '&' | '%' | '$' | '#' | '_' | '{' | '}') => escaped.extend(['\\', letter]),
            (_, ' '..='ÿ' | 'œ' | 'Œ' | 'Ÿ' | '…' | '’' | '‘' | '“' | '”' | '–' | '—' | '€') => {
                escaped.push(letter)
            }
            // pdfLaTeX stops at a character that it has no glyph for.
            _ => escaped += &format!("<U+{:04X}>", u32::from(letter)),
        }
    }
    escaped
}
