//! What a file's lines have in common, which tells its data from its titles and remarks.

use rustc_hash::FxHashMap;

use super::fields::{Separator, bare, inside_quotes, is_decimal_then_words, is_terse};
use crate::source::fold;
use crate::source::number::{is_grouped, is_number};

/// Titles and headers are looked for in this many lines.
const MAX_HEADINGS: usize = 6;
/// The columns whose kind is noted.
const COLUMNS: usize = 16;

/// Words that head a column or start a title, folded and in the singular.
const HEADING_WORDS: &str = "a arc arete arrivee but cible col colonne column de debut depart \
    destination donnee dst edge extremite fichier fin from graph graphe liste noeud node nom name \
    origine pere fil parent enfant predecesseur prenom source sommet src successeur tableau \
    target titre to valeur ver vertex ville note eleve etudiant moyenne resultat score";

/// What stands for a number that is missing, folded and without a final dot.
const ABSENCES: &str = "abs absent absente disp dispense dispensee exempt exemptee excuse excusee \
    malade na n/a #n/a nan nc nd ne nn nr null - – — ? /";

pub(super) struct Table {
    pub separator: Separator,
    /// A spreadsheet had each whole line in one cell, and put quotes around it.
    is_wrapped: bool,
    /// Columns left empty on every line, when the table did not start in column A.
    margin: usize,
    /// The rows before the first one of data.
    pub headings: usize,
    /// The first row of data might be one more heading.
    pub doubtful_start: bool,
    /// Every row might also be read as two integers and a remark.
    pub doubtful_commas: bool,
    /// Only comments follow this many rows.
    pub end: usize,
    /// The fewest values on a row of data.
    pub narrowest: usize,
    columns: [Column; COLUMNS],
}

#[derive(Clone, Copy, Default)]
struct Column {
    numbers: usize,
    terse: usize,
    filled: usize,
    has_integers: bool,
    /// Whether a comma, and whether a point, is surely a decimal sign somewhere.
    decimal_signs: [bool; 2],
}

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    let text = line.strip_prefix('#').or_else(|| line.strip_prefix("//"));
    // Neither a wall of a maze nor a colour such as #ff0000.
    let is_word = |word: &str| word.len() > 2 && !word.bytes().all(|byte| byte.is_ascii_hexdigit());
    // A short header such as `# x y`, or a row that was set aside.
    let is_row = |text: &str| {
        (line.starts_with('/') || text.starts_with(' '))
            && !text.contains('#')
            && text
                .split_whitespace()
                .all(|word| word.contains(char::is_alphanumeric))
    };
    text.is_some_and(|text| {
        is_row(text)
            || text
                .split(|letter: char| !letter.is_alphabetic())
                .any(is_word)
    })
}

impl Table {
    pub fn new(rows: &[&str], stated: Option<char>) -> Self {
        let is_wrapped = rows.iter().all(|row| inside_quotes(row.trim()).is_some());
        let data = || {
            rows.iter()
                .map(|row| unwrapped(row, is_wrapped))
                .filter(|row| !is_comment(row))
        };
        // Headings do not vote, when there are enough rows to do without them.
        let voters = data().skip((data().count() / 2).min(MAX_HEADINGS));
        let separator = stated.map_or_else(|| Separator::of(voters), Separator::Sign);
        let margin = |row| {
            separator
                .split(row)
                .take_while(|field| field.is_empty())
                .count()
        };
        let mut table = Self {
            separator,
            is_wrapped,
            margin: data().map(margin).min().unwrap_or(0),
            headings: 0,
            doubtful_start: false,
            doubtful_commas: separator == Separator::Spaces && data().all(is_decimal_then_words),
            end: rows
                .iter()
                .rposition(|row| !is_comment(row))
                .map_or(0, |last| last + 1),
            narrowest: usize::MAX,
            columns: Default::default(),
        };
        table.find_headings(rows);
        for row in rows[table.headings..].iter().filter(|row| !is_comment(row)) {
            table.narrowest = table.narrowest.min(table.width(row));
            table.columns = table.counted(table.columns, row);
        }
        table
    }

    pub fn fields<'a>(&self, row: &'a str) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.separator
            .split(unwrapped(row, self.is_wrapped))
            .skip(self.margin)
    }

    pub fn width(&self, row: &str) -> usize {
        self.fields(row).filter(|field| !field.is_empty()).count()
    }

    /// Whether a text in this column is the exception among numbers.
    pub fn expects_number(&self, column: usize) -> bool {
        self.columns.get(column).is_some_and(|column| {
            column.numbers >= 3 && column.filled - column.numbers <= 1 + column.filled / 20
        })
    }

    /// Whether `1,200` or `1.200`, seen with the rest of its column, may mean 1200.
    pub fn suspects_thousands(&self, column: usize, field: &str) -> bool {
        let known = self.columns.get(column).zip(decimal_sign(field));
        known.is_some_and(|(column, sign)| {
            may_be_thousands(field)
                && !column.decimal_signs[sign]
                && (column.has_integers || column.decimal_signs[1 - sign])
        })
    }

    /// A line's last value, without the remark that follows it.
    pub fn without_remark<'a>(&self, column: usize, field: &'a str) -> &'a str {
        let Some((first, rest)) = field.split_once(char::is_whitespace) else {
            return field;
        };
        if bare(field) != field || is_grouped(field) {
            return field;
        }
        let marked = [" #", " //"]
            .iter()
            .filter_map(|mark| field.find(mark))
            .min();
        let Column { terse, filled, .. } = self.columns.get(column).copied().unwrap_or_default();
        let words = rest.contains(char::is_alphabetic);
        match marked {
            Some(mark) => field[..mark].trim_end(),
            None if words && is_terse(bare(first)) && terse > 0 && terse * 2 >= filled => first,
            None => field,
        }
    }

    fn counted(&self, mut columns: [Column; COLUMNS], row: &str) -> [Column; COLUMNS] {
        for (column, field) in columns.iter_mut().zip(self.fields(row).map(bare)) {
            if !field.is_empty() {
                column.filled += 1;
                column.has_integers |= field.parse::<i64>().is_ok();
                if let Some(sign) = decimal_sign(field).filter(|_| !may_be_thousands(field)) {
                    column.decimal_signs[sign] = true;
                }
                column.numbers += usize::from(starts_with_number(field) || is_absence(field));
                column.terse += usize::from(is_terse(field));
            }
        }
        columns
    }

    fn find_headings(&mut self, rows: &[&str]) {
        let data: Vec<(usize, &str)> = rows
            .iter()
            .copied()
            .enumerate()
            .filter(|(_, row)| !is_comment(row))
            .collect();
        let candidates = (data.len() / 2).min(MAX_HEADINGS);
        let mut body = Body {
            rows: data.len() - candidates,
            ..Body::default()
        };
        for (rank, (_, row)) in data.iter().enumerate() {
            for name in self.names(row) {
                *body.uses.entry(name).or_default() += 1;
            }
            if rank >= candidates {
                body.columns = self.counted(body.columns, row);
                body.widest = body.widest.max(self.width(row));
            }
        }
        let lonely = |row: &str| self.names(row).all(|name| body.uses.get(name) == Some(&1));
        body.linked = body.rows >= 3 && !data[candidates..].iter().any(|(_, row)| lonely(row));
        let mut has_header = false;
        for (index, row) in &data[..candidates] {
            let is_full = self.width(row) == body.widest && body.widest > 1;
            let is_named = self.names(row).any(is_heading_word);
            match self.judge(row, &body) {
                // Whatever stands above the names of the columns is a title.
                Verdict::Doubtful
                    if data[..candidates].iter().any(|(below, row)| {
                        below > index
                            && self.names(row).all(is_heading_word)
                            && self.judge(row, &body) == Verdict::Heading
                    }) => {}
                // Below the names of the columns, a row with a word for a number is still a row.
                Verdict::Heading if has_header && is_full && !is_named => break,
                Verdict::Heading => {
                    self.headings = index + 1;
                    has_header |= is_full
                        && (self.separator != Separator::Spaces
                            || self.names(row).all(is_heading_word));
                }
                verdict => {
                    self.doubtful_start = verdict == Verdict::Doubtful;
                    break;
                }
            }
        }
    }

    fn names<'a>(&self, row: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.fields(row)
            .take(2)
            .map(bare)
            .filter(|name| !name.is_empty())
    }

    fn judge(&self, row: &str, body: &Body) -> Verdict {
        let fields: Vec<&str> = self.fields(row).take(COLUMNS).map(bare).collect();
        let names: Vec<&str> = self.names(row).collect();
        let starts_with_numbers = Separator::Spaces
            .split(row)
            .take(2)
            .map(bare)
            .all(is_number);
        let is_named = names
            .iter()
            .any(|name| body.is_new(name) && is_heading_word(name));
        let (fits, clashes) = body.numbers_in(&fields, |field| {
            starts_with_number(field) || is_absence(field) && !is_named
        });
        if starts_with_numbers || names.is_empty() || fits >= 2 {
            return Verdict::Data;
        }
        let are_new = names.iter().all(|name| body.is_new(name));
        let lacks_numbers = clashes > 0 && body.rows >= 2 && (are_new || body.is_numeric(0));
        let is_label =
            |name: &&str| name.chars().count() <= 2 && !is_number(name) && fold(name) != "de";
        let is_terse = names.iter().all(|name| is_terse(name)) || names.iter().all(is_label);
        if lacks_numbers || (!is_terse && self.reads_as_title(row, &names, body)) {
            return Verdict::Heading;
        }
        if are_new && fits == 0 && body.has_other_words(&fields) {
            return if is_named {
                Verdict::Heading
            } else {
                Verdict::Doubtful
            };
        }
        if clashes > 0 && fits == 0 && are_new {
            return Verdict::Doubtful;
        }
        if !are_new || !body.linked {
            return Verdict::Data;
        }
        if body.alone_in_lower_case(&names) {
            // `x y` heads the arcs from A to N, whereas `a c` may be one of them.
            let is_vertex = |name: &&str| body.uses.contains_key(&*name.to_uppercase());
            return if names.iter().all(is_vertex) {
                Verdict::Doubtful
            } else {
                Verdict::Heading
            };
        }
        if !body.is_numeric(1) && (!is_terse || names == ["X", "Y"]) {
            Verdict::Doubtful
        } else {
            Verdict::Data
        }
    }

    /// For a row of words above rows of names.
    fn reads_as_title(&self, row: &str, names: &[&str], body: &Body) -> bool {
        let terse_body = body.rows >= 2
            && body.columns[..2]
                .iter()
                .all(|column| column.terse == body.rows);
        let first = Separator::Spaces
            .split(row)
            .map(bare)
            .next()
            .unwrap_or_default();
        let is_known = body.is_new(names[0]) && is_heading_word(first);
        if !names.iter().all(|name| body.is_new(name)) {
            // « Graphe A » is a title, but « Début A » is an arc of a schedule.
            return is_known
                && terse_body
                && !matches!(&*fold(first), "debut" | "depart" | "source");
        }
        terse_body
            || (is_known && names.iter().all(|name| is_heading_word(name)))
            || (body.linked && self.width(row) != body.widest)
            || (names.len() == 1 && body.columns[1].filled == body.rows)
    }
}

/// The rows that are too far down to be headings.
#[derive(Default)]
struct Body<'a> {
    rows: usize,
    widest: usize,
    columns: [Column; COLUMNS],
    /// How often each value occurs in the first two columns of the whole file.
    uses: FxHashMap<&'a str, usize>,
    /// Every row shares a name with another, as the edges of a graph do.
    linked: bool,
}

impl Body<'_> {
    fn is_numeric(&self, column: usize) -> bool {
        self.columns[column].numbers == self.rows
    }

    /// In how many columns of numbers a row has a number, and in how many it has none.
    fn numbers_in(&self, fields: &[&str], is_number: impl Fn(&str) -> bool) -> (usize, usize) {
        let numeric = (0..COLUMNS).filter(|column| self.is_numeric(*column));
        let fits = |column: &usize| fields.get(*column).is_some_and(|field| is_number(field));
        let fitting = numeric.clone().filter(fits).count();
        (fitting, numeric.count() - fitting)
    }

    /// Whether a row has a word in a column of numbers with a few other words, beside names.
    fn has_other_words(&self, fields: &[&str]) -> bool {
        let is_odd = |(column, field): (&Column, &&str)| {
            column.numbers * 2 >= self.rows
                && column.numbers < self.rows
                && !starts_with_number(field)
                && !is_absence(field)
        };
        !self.linked && self.columns[0].numbers == 0 && self.columns.iter().zip(fields).any(is_odd)
    }

    /// Whether a name of a possible heading occurs nowhere else.
    fn is_new(&self, name: &str) -> bool {
        self.uses.get(name).is_none_or(|uses| *uses == 1)
    }

    fn alone_in_lower_case(&self, names: &[&str]) -> bool {
        let is_lower = |name: &&str| name.chars().all(char::is_lowercase);
        names.iter().all(is_lower)
            && self.uses.keys().filter(|name| is_lower(name)).count() == names.len()
    }
}

#[derive(PartialEq)]
enum Verdict {
    Heading,
    Doubtful,
    Data,
}

fn unwrapped(row: &str, is_wrapped: bool) -> &str {
    if is_wrapped { bare(row.trim()) } else { row }
}

/// 0 for a number with a comma, 1 for one with a point.
fn decimal_sign(field: &str) -> Option<usize> {
    [',', '.']
        .iter()
        .position(|sign| field.contains(*sign))
        .filter(|_| is_number(field))
}

fn may_be_thousands(field: &str) -> bool {
    !field.trim_start_matches('-').starts_with('0')
        && is_grouped(&field.replacen([',', '.'], " ", 1))
}

fn starts_with_number(field: &str) -> bool {
    field.split_whitespace().next().is_some_and(is_number)
}

fn is_absence(field: &str) -> bool {
    // Only a short word is worth folding, in a large file.
    field.len() <= 12 && {
        let word = fold(field.trim_end_matches('.'));
        ABSENCES.split(' ').any(|known| known == word)
    }
}

fn is_heading_word(name: &str) -> bool {
    let folded = fold(name);
    let word = folded
        .split(|letter: char| !letter.is_alphabetic())
        .next()
        .unwrap_or_default();
    let word = word.strip_suffix('s').unwrap_or(word);
    HEADING_WORDS.split(' ').any(|known| known == word)
}
