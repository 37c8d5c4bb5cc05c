//! Reads `code`, `algo` and `jeu` cells.

use super::lines::Lines;
use super::reader::{Field, Fields, Reader, natural, spelled};
use crate::lesson::keys;
use crate::lesson::model::{Expectation, Line, Note, Prediction, Script, Until, Visit};
use crate::lesson::yaml::{Kind, Style};
use crate::source::fold;

/// Of stops, notes, questions or entries: each is looked for in the whole cell.
const MOST_NAMED_LINES: usize = 200;

impl Reader<'_> {
    pub fn script(&mut self, main: Field, fields: &Fields) -> Option<Script> {
        let source = self.code(main);
        let hidden = self.optional(fields, "cache", Self::flag).unwrap_or(false);
        let inputs = self.optional(fields, "entrees", Self::inputs);
        let expected = self.optional(fields, "attendu", Self::expectations);
        let views = self.each(fields, "vues", Self::view);
        let variables = fields
            .get("variables")
            .map(|_| self.expressions(fields, "variables"));
        let source = source?;
        let named = ["arrets", "notes", "questions", "saisies"]
            .iter()
            .filter_map(|it| fields.get(it));
        if let Some(long) = named
            .into_iter()
            .find(|it| it.items().len() > MOST_NAMED_LINES)
        {
            return self.refuse(long, &format!("au plus {MOST_NAMED_LINES} éléments"));
        }
        let lines = Lines::new(&source);
        let stops = self.each(fields, "arrets", |reader, it| reader.stops(it, &lines));
        Some(Script {
            hidden,
            inputs,
            expected: expected.unwrap_or_default(),
            views,
            variables,
            stops: stops.concat(),
            notes: self.notes(fields, &lines),
            predictions: self.each(fields, "questions", |reader, it| {
                reader.prediction(it, &lines)
            }),
            entries: self.each(fields, "saisies", |reader, it| reader.entry(it, &lines)),
            source,
        })
    }

    /// A list, or a block with an entry on each line.
    pub fn inputs(&mut self, field: Field) -> Option<Vec<String>> {
        match &field.value.kind {
            Kind::Text(text, _) => Some(text.lines().map(str::to_owned).collect()),
            _ => (field.items().into_iter())
                .map(|item| match item.value.text() {
                    Some(text) => Some(text.trim_end_matches('\n').to_owned()),
                    None => self.refuse(item, "une liste de valeurs, comme [12, oui]"),
                })
                .collect(),
        }
    }

    fn expectations(&mut self, field: Field) -> Option<Vec<Expectation>> {
        let mappings = field.items();
        if !mappings
            .iter()
            .all(|it| matches!(it.value.kind, Kind::Mapping(_)))
        {
            return self.refuse(field, "des lignes « expression: valeur »");
        }
        let pairs = mappings
            .iter()
            .map(|it| self.pairs(it.value, str::to_owned));
        let pairs: Vec<_> = pairs.flatten().collect();
        Some(
            pairs
                .into_iter()
                .filter_map(|it| self.expectation(it))
                .collect(),
        )
    }

    fn expectation(&mut self, field: Field) -> Option<Expectation> {
        let is_output = fold(field.name) == "sortie";
        let text = match &field.value.kind {
            Kind::List(lines) if is_output => {
                let lines: Option<Vec<_>> = lines.iter().map(spelled).collect();
                lines.map(|lines| lines.join("\n"))
            }
            _ if field.value.is_absent() && !is_output => None,
            _ => spelled(field.value),
        };
        let text = text.or_else(|| self.refuse(field, "la valeur à obtenir"))?;
        Some(Expectation {
            subject: (!is_output).then(|| self.placed(field.key, field.name).into()),
            value: self.placed(field.value, text.trim_end_matches('\n')).into(),
            is_quoted: matches!(
                field.value.kind,
                Kind::Text(_, Style::Quoted | Style::Block)
            ),
            place: field.key.place.clone(),
        })
    }

    /// One line, or the numbers of `arrets: 3, 5`.
    fn stops(&mut self, field: Field, lines: &Lines) -> Option<Vec<Line>> {
        let text = self.text(field)?;
        let numbers: Vec<_> = text.split([',', ' ']).filter(|it| !it.is_empty()).collect();
        let are_numbers = numbers.iter().all(|it| it.parse::<usize>().is_ok());
        let pieces = if are_numbers && !numbers.is_empty() {
            numbers
        } else {
            vec![&*text]
        };
        let line = |piece| self.line_named(piece, &field.value.place, lines);
        pieces.into_iter().map(line).collect()
    }

    fn notes(&mut self, fields: &Fields, lines: &Lines) -> Vec<Note> {
        let notes = self.each(fields, "notes", |reader, it| reader.note(it, lines));
        for (index, Note { line, .. }) in notes.iter().enumerate() {
            if let Some(first) = notes[..index]
                .iter()
                .find(|it| it.line.number == line.number)
            {
                self.report::<()>(|| {
                    (line.place.error("cette ligne a déjà une note"))
                        .at(first.line.place.excerpt())
                        .label("la première est ici")
                        .hint("réunir les deux textes")
                });
            }
        }
        notes
    }

    fn note(&mut self, item: Field, lines: &Lines) -> Option<Note> {
        let fields = self.fields(item.value, keys::NOTE, "une note")?;
        let line = self
            .required(&fields, "ligne")
            .and_then(|it| self.line(it, lines));
        let text = self
            .required(&fields, "texte")
            .and_then(|it| self.template(it));
        Some(Note {
            line: line?,
            text: text?,
        })
    }

    fn prediction(&mut self, item: Field, lines: &Lines) -> Option<Prediction> {
        let fields = self.fields(
            item.value,
            keys::PREDICTION,
            "une question sur un algorithme",
        )?;
        let before = self
            .required(&fields, "avant")
            .and_then(|it| self.line(it, lines));
        let prompt = self
            .required(&fields, "demande")
            .and_then(|it| self.template(it));
        let visit = self
            .optional(&fields, "passage", Self::visit)
            .unwrap_or(Visit::Nth(1));
        let condition = self.optional(&fields, "si", Self::expression);
        let answer = self.optional(&fields, "reponse", Self::expression);
        let until = self.optional(&fields, "jusqua", |reader, it| match &*it.word() {
            "fin" | "la_fin" => Some(Until::End),
            _ => reader.line(it, lines).map(Until::Line),
        });
        let names = self.names(&fields);
        let any_order = self.optional(&fields, "ordre", |reader, it| match &*it.word() {
            "libre" => Some(true),
            _ => reader.refuse(it, "le mot « libre » ; sans cette clé, l'ordre compte"),
        });
        let explanation = self.optional(&fields, "explication", Self::template);
        let (before, prompt) = (before?, prompt?);
        let rank = match visit {
            Visit::Nth(rank) => rank,
            Visit::Every => 0,
        };
        let wording = format!("{} {} {rank}", prompt.written(), lines.text(&before));
        Some(Prediction {
            id: self.identity('p', &wording, &fields)?,
            before,
            visit,
            condition,
            prompt,
            answer,
            until,
            names,
            any_order: any_order.unwrap_or(false),
            explanation,
        })
    }

    fn visit(&mut self, field: Field) -> Option<Visit> {
        match natural(field) {
            _ if field.word() == "tous" => Some(Visit::Every),
            Some(rank) if rank > 0 => Some(Visit::Nth(rank)),
            _ => self.refuse(field, "un numéro à partir de 1, ou le mot « tous »"),
        }
    }
}
