//! A click in a picture: it answers a prediction about a vertex or a cell, or else asks about it.

use super::{Answers, Exit, Stepper};
use crate::lesson::{Ask, Datum};
use crate::notebook::desk::Desk;
use crate::notebook::screen::{Content, Message, Pointing, Remark, say};
use crate::notebook::{Effect, Spot};
use crate::view::{Cell, Figure, Picture};

impl Stepper {
    pub(super) async fn point(
        &mut self,
        desk: &mut Desk,
        answers: Answers<'_>,
        spot: Spot,
    ) -> Result<Option<Exit>, Message> {
        let pictures = self.gallery.pictures(&mut self.run);
        let Some(picture) = pictures.get(spot.picture) else {
            return Ok(None);
        };
        if let Some(ask) = self.asking()
            && let Some(pointing) = pointing(ask, &pictures)
            && let Some(text) = names(ask, picture).get(spot.item).map(|it| it.to_string())
        {
            if pointing == Pointing::One {
                return self.answer(Some(text));
            }
            desk.effects.push(Effect::Append { text });
            return Ok(None);
        }
        let cell = cell(&picture.figure, spot).filter(|cell| !cell.expression.is_empty());
        let cell = cell.ok_or_else(|| say("Aucune variable n'est dessinée ici."))?;
        self.print(answers, &cell.expression).await?;
        if let Some(Remark::Value { expression, value }) = self.message.pop() {
            desk.show(expression.clone(), Content::Inspect { expression, value });
        }
        Ok(None)
    }
}

/// How the question can be answered by pointing, if all of its answer is named in a picture.
pub fn pointing(ask: &Ask, pictures: &[Picture]) -> Option<Pointing> {
    let is_named = |datum: &Datum| match datum {
        Datum::Text(name) | Datum::Number(name) => {
            (pictures.iter()).any(|picture| names(ask, picture).contains(&name.as_str()))
        }
        _ => false,
    };
    match ask.answer.accepted.first()? {
        Datum::List(items) => {
            (!items.is_empty() && items.iter().all(is_named)).then_some(Pointing::Several)
        }
        datum => is_named(datum).then_some(Pointing::One),
    }
}

/// What each part of the picture stands for, as an answer. A number may be a count or a value as
/// well as a place, so it is one only when the picture follows the variable that is asked about.
fn names<'a>(ask: &Ask, picture: &'a Picture) -> Vec<&'a str> {
    let follows = |name: &str| ask.answer.is_in_words() || ask.subject.as_deref() == Some(name);
    match &picture.figure {
        Figure::Graph(graph) if follows(&graph.followed) => {
            graph.vertices.iter().map(|it| it.name.as_str()).collect()
        }
        Figure::Array(row) | Figure::Bars(row) | Figure::Histogram(row)
            if ask.answer.is_in_words() || row.pointers.iter().any(|it| follows(&it.name)) =>
        {
            row.names.iter().map(String::as_str).collect()
        }
        Figure::Queue(row) | Figure::Stack(row) if ask.answer.is_in_words() => {
            row.cells.iter().map(|it| it.text.as_str()).collect()
        }
        _ => Vec::new(),
    }
}

fn cell(figure: &Figure, Spot { item, row, .. }: Spot) -> Option<&Cell> {
    match figure {
        Figure::Array(it) | Figure::Bars(it) | Figure::Histogram(it) => it.cells.get(item),
        Figure::Queue(it) | Figure::Stack(it) | Figure::Dictionary(it) => it.cells.get(item),
        Figure::Matrix(it) => it.rows.iter().chain(&it.totals).nth(row?)?.cells.get(item),
        Figure::Pegs(it) => it.rows.get(row?)?.pegs.get(item),
        Figure::Graph(it) => Some(&it.vertices.get(item)?.label),
        _ => None,
    }
}
