//! A data file, read a line at a time whatever typed or exported it.

mod fields;
mod table;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use unicode_normalization::UnicodeNormalization;

use super::number::is_number;
use super::{Diagnostic, Excerpt, Source, Span};
use fields::{Separator, bare, has_open_quote, inside_quotes, is_terse, value};
use table::{Table, is_comment};

/// Immutable: the reader keeps its own position, which starts at 0.
pub struct DataFile {
    source: Source,
    /// The lines that are not blank.
    rows: Vec<Span>,
    /// From a spreadsheet's `sep=;` line.
    stated_separator: Option<char>,
    table: OnceCell<Table>,
}

#[derive(Debug)]
pub struct Row {
    /// As many as were asked for.
    pub words: Vec<String>,
    /// The position after this row.
    pub next: usize,
    /// The row itself, for [`DataFile::excerpt`].
    pub span: Span,
    /// Says that a title was skipped, or that a value looks out of place.
    pub warning: Option<Diagnostic>,
}

impl DataFile {
    pub fn new(name: &str, text: &str) -> Self {
        let invisible = |letter: &char| matches!(letter, '\u{200b}' | '\u{2060}' | '\u{ad}');
        let text: String = text.nfc().filter(|letter| !invisible(letter)).collect();
        let source = Source::new(name, text);
        let blank = |letter: char| letter.is_whitespace() || matches!(letter, ';' | ',' | '"');
        let mut rows: Vec<Span> = (1..=source.line_count())
            .map(|line| source.line_span(line))
            .filter(|span| !source.slice(*span).chars().all(blank))
            // A fence around text that was pasted from Markdown.
            .filter(|span| !source.slice(*span).starts_with("```"))
            .collect();
        let stated_separator = rows.first().and_then(|first| {
            let line = source.slice(*first).trim_matches([' ', '"']).to_lowercase();
            let mut signs = line.strip_prefix("sep=")?.chars();
            signs
                .next()
                .filter(|sign| !sign.is_alphanumeric() && signs.all(blank))
        });
        if stated_separator.is_some() {
            rows.remove(0);
        }
        Self {
            source,
            rows,
            stated_separator,
            table: OnceCell::new(),
        }
    }

    pub fn excerpt(&self, span: Span) -> Excerpt {
        self.source.excerpt(span)
    }

    pub fn at_end(&self, position: usize) -> bool {
        position >= self.rows.len()
    }

    /// The first `count` values of the next row; with a count of 1, the whole line.
    pub fn row(&self, position: usize, count: usize) -> Result<Row, Diagnostic> {
        if count <= 1 {
            return self.whole_line(position);
        }
        let table = self.table();
        let start = position.max(table.headings);
        let index = (start..table.end).find(|index| !is_comment(self.line(*index)));
        let index = index.ok_or_else(|| self.exhausted())?;
        let fields = self.fields(index, count)?;
        let warning = if start > position {
            Some(self.skipped(position, start))
        } else {
            self.doubt(index, &fields)
        };
        let next = if index + 1 == table.end {
            self.rows.len()
        } else {
            index + 1
        };
        Ok(Row {
            words: fields.into_iter().map(value).collect(),
            span: self.span(index),
            next,
            warning,
        })
    }

    fn line(&self, index: usize) -> &str {
        self.rows
            .get(index)
            .map_or("", |span| self.source.slice(*span))
    }

    fn span(&self, index: usize) -> Span {
        self.rows.get(index).copied().unwrap_or_default()
    }

    fn table(&self) -> &Table {
        self.table.get_or_init(|| {
            let rows: Vec<&str> = (0..self.rows.len()).map(|index| self.line(index)).collect();
            Table::new(&rows, self.stated_separator)
        })
    }

    /// Nothing is skipped here, since this is how a program reads a title on purpose.
    fn whole_line(&self, index: usize) -> Result<Row, Diagnostic> {
        if self.at_end(index) {
            return Err(self.exhausted());
        }
        let number = |index| {
            let cell = bare(self.line(index).trim().trim_matches(';'));
            is_number(cell).then_some(cell)
        };
        let titled = index == 0
            && self.rows.len() > 2
            && number(0).is_none()
            && (1..self.rows.len()).all(|index| number(index).is_some());
        let warning = titled.then(|| {
            let title = "cette ligne ressemble à un titre, et elle est lue comme une valeur";
            self.source
                .warning(self.span(0), title)
                .note("toutes les autres lignes sont des nombres")
        });
        let word = number(index).unwrap_or(self.line(index).trim());
        Ok(Row {
            words: vec![word.to_owned()],
            span: self.span(index),
            next: index + 1,
            warning,
        })
    }

    fn fields(&self, index: usize, count: usize) -> Result<Vec<&str>, Diagnostic> {
        let (table, line) = (self.table(), self.line(index));
        let mut fields: Vec<&str> = table.fields(line).take(count.saturating_add(1)).collect();
        if fields.len() < count {
            // One line typed by hand, with another separator than the rest.
            let inner = inside_quotes(line.trim()).unwrap_or(line);
            let words: Vec<&str> = Separator::Spaces.split(inner).take(count).collect();
            if words.len() == count && words.iter().all(|word| is_terse(word)) {
                fields = words;
            }
        }
        let following = if fields.len() > count {
            fields.pop()
        } else {
            None
        };
        let error = |title: String| self.source.error(self.span(index), title);
        if fields.iter().any(|field| has_open_quote(field)) {
            return Err(error(
                "un guillemet n'est pas refermé sur cette ligne".into(),
            ));
        }
        if let Some(empty) = fields.iter().position(|field| bare(field).is_empty()) {
            return Err(error(format!(
                "la valeur n° {} de cette ligne est vide",
                empty + 1
            )));
        }
        if fields.len() < count {
            return Err(self.too_short(index, fields.len(), count));
        }
        let last = fields[count - 1];
        if let Some(following) = following {
            if matches!(last, "-" | "--" | "->" | "-->" | "→" | "–" | "|") && count == 2 {
                let title = format!("« {last} » serait lu comme la deuxième valeur de cette ligne");
                return Err(error(title).hint("séparer les valeurs par une espace ou par « ; »"));
            }
            let decimal = format!("{last},{following}");
            let one_too_many = table.narrowest == count && table.width(line) == count + 1;
            if table.separator == Separator::Sign(',') && one_too_many && is_number(&decimal) {
                let title = format!("« {decimal} » peut être un nombre décimal ou deux valeurs");
                let hint = format!("écrire {last}.{following}, ou séparer les valeurs par « ; »");
                return Err(error(title)
                    .note("dans ce fichier, la virgule sépare les valeurs")
                    .hint(hint));
            }
        }
        fields[count - 1] = table.without_remark(count - 1, last);
        Ok(fields)
    }

    fn exhausted(&self) -> Diagnostic {
        let name = self.source.name();
        let title = if self.rows.is_empty() {
            format!("le fichier « {name} » est vide")
        } else {
            format!("il n'y a plus rien à lire dans le fichier « {name} »")
        };
        Diagnostic::error(title).hint("tester « fin de fichier » avant de lire")
    }

    fn too_short(&self, index: usize, found: usize, count: usize) -> Diagnostic {
        let has = match found {
            1 => "n'a qu'une valeur".to_owned(),
            _ => format!("n'a que {found} valeurs"),
        };
        let title = format!("cette ligne du fichier {has}, et il en faut {count}");
        let hint = if self.line(index).contains(',') && self.table().separator == Separator::Spaces
        {
            "une virgule entre deux chiffres est lue ici comme une virgule décimale : \
             séparer les valeurs de la même façon sur toutes les lignes"
        } else if index == 0 {
            "si c'est un titre ou un en-tête, le retirer, ou le lire à part avec une seule variable"
        } else {
            "compléter cette ligne, ou la retirer"
        };
        self.source.error(self.span(index), title).hint(hint)
    }

    fn skipped(&self, from: usize, to: usize) -> Diagnostic {
        let skipped: Vec<_> = (from..to)
            .filter(|index| !is_comment(self.line(*index)))
            .collect();
        let title = match skipped.len() {
            1 => "cette ligne est prise pour un titre ou un en-tête : elle est ignorée".to_owned(),
            lines => format!(
                "{lines} lignes sont prises pour un titre ou un en-tête : elles sont ignorées"
            ),
        };
        let first = self.source.line_of(self.span(to));
        let note = format!("les données commencent à la ligne {first}");
        let lines = skipped
            .into_iter()
            .map(|index| self.excerpt(self.span(index)));
        lines
            .fold(Diagnostic::warning(title), Diagnostic::at)
            .note(note)
    }

    fn doubt(&self, index: usize, fields: &[&str]) -> Option<Diagnostic> {
        let table = self.table();
        let warning = |title: &str| self.source.warning(self.span(index), title);
        if index == table.headings && table.doubtful_start {
            let title = "cette ligne est lue comme des données, mais c'est peut-être un titre ou un en-tête";
            let note = "ses valeurs ne se retrouvent sur aucune autre ligne";
            return Some(
                warning(title)
                    .note(note)
                    .hint("si c'est un titre, le retirer"),
            );
        }
        if index == table.headings && table.doubtful_commas {
            let title = format!("« {} » est lu comme un nombre décimal", fields.first()?);
            return Some(warning(&title).hint("pour deux valeurs, les séparer par « ; »"));
        }
        let values = fields.iter().map(|field| bare(field)).enumerate();
        if let Some((_, number)) = values
            .into_iter()
            .find(|(column, field)| table.suspects_thousands(*column, field))
        {
            let title = format!("« {number} » est lu comme un nombre décimal");
            return Some(warning(&title).hint(format!(
                "si ce sont des milliers, écrire {}",
                number.replace([',', '.'], "")
            )));
        }
        let is_odd = |(column, field): &(usize, &&str)| {
            table.expects_number(*column) && !is_number(&value(field))
        };
        let (_, text) = fields.iter().enumerate().find(is_odd)?;
        let shown: String = text.chars().take(40).collect();
        let title = format!("« {shown} » est lu comme un texte, dans une colonne de nombres");
        Some(
            warning(&title)
                .hint("corriger cette valeur, ou retirer la ligne si ce n'est pas une donnée"),
        )
    }
}
