//! The views of games: pegs, towers, matches and free drawings.

use super::scene::{Outcome, Scene, Subject, fault, misfit, title};
use super::sequence::{is_filler, text_of};
use super::{Board, Cell, Expression, Figure, PegRow, Picture, Tower, Window};
use crate::engine::Value;
use crate::source::{Diagnostic, printable};

const MOST_ROWS: usize = 20;
const MOST_PEGS: usize = 12;

/// The rows that a list of expressions gives: one for an array, several for an array of arrays.
struct Rows<'a>(Vec<(&'a Expression, Option<Subject>)>);

impl<'a> Rows<'a> {
    fn of(scene: &Scene, list: &'a [Expression]) -> Result<Self, Diagnostic> {
        let rows = list
            .iter()
            .map(|expression| Ok((expression, scene.subject(expression)?)));
        rows.collect::<Result<_, _>>().map(Self)
    }

    /// An empty array on its own is a list of rows still to come.
    fn several(&self, subject: &Subject) -> bool {
        let is_word = |first: Value| first.letters().is_some_and(|letters| letters.len() > 1);
        let cells = &subject.cells;
        cells.is_nested()
            || cells.at(0).is_some_and(is_word)
            || (self.0.len() == 1 && cells.len() == 0)
    }

    fn count(&self, subject: Option<&Subject>) -> usize {
        subject
            .filter(|subject| self.several(subject))
            .map_or(1, |subject| subject.cells.len())
    }

    fn len(&self) -> usize {
        self.0
            .iter()
            .map(|(_, subject)| self.count(subject.as_ref()))
            .sum()
    }

    fn has_no_value(&self) -> bool {
        self.0.iter().all(|(_, subject)| subject.is_none())
    }

    /// A row with its name. One that has no value yet keeps its place.
    fn get(&self, mut at: usize) -> Option<(String, Option<Subject>)> {
        for (expression, subject) in &self.0 {
            match subject {
                _ if at >= self.count(subject.as_ref()) => at -= self.count(subject.as_ref()),
                Some(rows) if self.several(rows) => {
                    let key = rows.cells.indices.key(at);
                    return Some((text_of(&key), rows.inner(&key)));
                }
                _ => return Some((title(expression), subject.clone())),
            }
        }
        None
    }

    /// The title of the picture: only what the names of its rows do not already say.
    fn title(&self) -> String {
        let several = |(_, subject): &&(_, Option<Subject>)| {
            subject.as_ref().is_some_and(|rows| self.several(rows))
        };
        let titles = self
            .0
            .iter()
            .filter(several)
            .map(|(expression, _)| title(expression));
        titles
            .reduce(|all, next| all + ", " + &next)
            .unwrap_or_else(|| "Pions".to_owned())
    }
}

pub fn pegs(
    scene: &Scene,
    rows: &[Expression],
    pointers: &[Expression],
    scores: &[Expression],
) -> Outcome<Picture> {
    let rows = Rows::of(scene, rows)?;
    if rows.has_no_value() {
        return Ok(None);
    }
    let length = rows.len();
    let is_played = |at: &usize| {
        let row = rows.get(*at).and_then(|(_, row)| row);
        row.is_some_and(|row| {
            row.cells
                .items(MOST_PEGS)
                .any(|peg| !is_filler(&text_of(&peg)))
        })
    };
    let mut last_rows = (0..length).rev().take(10 * MOST_ROWS);
    let window = Window::around(last_rows.find(is_played).unwrap_or(0), length, MOST_ROWS);
    let mut board = Vec::new();
    for at in window.range(length) {
        let (name, row) = rows.get(at).unwrap_or_default();
        let pointer = row.as_ref().zip(pointers.get(at));
        let pointer = pointer.map(|(row, pointer)| {
            scene.pointer(pointer, &row.cells.indices.clone().truncated(MOST_PEGS))
        });
        board.push(PegRow {
            name,
            pegs: row
                .iter()
                .flat_map(|row| {
                    row.cells
                        .indices
                        .keys()
                        .take(MOST_PEGS)
                        .map(|key| peg(row.cell(&key)))
                })
                .collect(),
            pointer: pointer.transpose()?,
            score: score(scene, scores, at)?.filter(|_| is_played(&at)),
        });
    }
    let board = Board {
        rows: board,
        window,
    };
    Ok(Some(Picture::new(rows.title(), Figure::Pegs(board))))
}

fn peg(mut cell: Cell) -> Cell {
    match cell.text.parse::<u8>() {
        Ok(colour @ 1..=9) => cell.amount = Some(colour.into()),
        _ if is_filler(&cell.text) => cell.text.clear(),
        _ => {}
    }
    cell
}

/// From an array of pairs, from a pair for each row, or from two lone numbers for the first row.
fn score(scene: &Scene, scores: &[Expression], row: usize) -> Outcome<[u64; 2]> {
    let values: Vec<_> = scores
        .iter()
        .map(|expression| scene.value(expression))
        .collect();
    let count = |value: Option<Value>| u64::try_from(value?.as_integer()?).ok();
    if let [Some(placed), Some(misplaced)] = values.as_slice()
        && placed.is_number()
    {
        let pair = count(Some(placed.clone())).zip(count(Some(misplaced.clone())));
        return Ok(pair.filter(|_| row == 0).map(Into::into));
    }
    let whole = values
        .first()
        .and_then(|first| scene.sequence(first.as_ref()?));
    let (expression, pair) =
        match whole.filter(|whole| scores.len() == 1 && (whole.is_nested() || whole.len() == 0)) {
            Some(pairs) => (scores.first(), pairs.at(row)),
            None => (scores.get(row), values.get(row).cloned().flatten()),
        };
    let Some((expression, pair)) = expression.zip(pair) else {
        return Ok(None);
    };
    let pair = scene
        .sequence(&pair)
        .ok_or_else(|| misfit(expression, &pair, "une paire de nombres"))?;
    Ok(count(pair.at(0)).zip(count(pair.at(1))).map(Into::into))
}

pub fn towers(scene: &Scene, list: &[Expression]) -> Outcome<Figure> {
    const MOST_TOWERS: usize = 8;
    const MOST_DISCS: usize = 20;
    let rows = Rows::of(scene, list)?;
    let Some(first) = list.first().filter(|_| !rows.has_no_value()) else {
        return Ok(None);
    };
    let mut towers = Vec::new();
    for (name, tower) in (0..MOST_TOWERS).map_while(|at| rows.get(at)) {
        let length = tower.as_ref().map_or(0, |tower| tower.cells.len());
        let buried = length.saturating_sub(MOST_DISCS);
        let cells = tower
            .iter()
            .flat_map(|tower| (buried..length).map(|at| tower.cell(&tower.cells.indices.key(at))));
        let disc = |mut cell: Cell| {
            let size = cell.text.parse::<u32>().map_err(|_| {
                fault(
                    first,
                    format!(
                        "un disque est un entier positif, mais la tour {name} contient {}",
                        cell.text
                    ),
                )
            })?;
            cell.amount = Some(size.into());
            Ok(cell)
        };
        let discs = cells
            .filter(|cell| !is_filler(&cell.text))
            .map(disc)
            .collect::<Result<_, Diagnostic>>()?;
        towers.push(Tower {
            name,
            discs,
            buried,
        });
    }
    Ok(Some(Figure::Towers { towers }))
}

/// A count below zero, which a move may leave for a moment, is drawn as none.
pub fn matches(scene: &Scene, expression: &Expression) -> Outcome<Figure> {
    let Some(value) = scene.value(expression) else {
        return Ok(None);
    };
    let count = value
        .as_integer()
        .ok_or_else(|| misfit(expression, &value, "un nombre entier"))?;
    Ok(Some(Figure::Matches {
        count: count.max(0).unsigned_abs(),
        mark: scene.touches(expression, &value).whole(),
    }))
}

pub fn drawing(scene: &Scene, expression: &Expression) -> Outcome<Figure> {
    const MOST_LINES: usize = 40;
    const MOST_COLUMNS: usize = 120;
    let value = scene.value(expression);
    let Some(value) = value.filter(|value| !value.is_blank()) else {
        return Ok(None);
    };
    let texts = match scene.sequence(&value).filter(|_| !value.is_text()) {
        Some(cells) => cells.items(MOST_LINES).collect(),
        None => vec![value.clone()],
    };
    let mut lines = Vec::new();
    for text in &texts {
        let letters = text
            .letters()
            .ok_or_else(|| misfit(expression, &value, "un texte ou un tableau de textes"))?;
        let rows = letters.split(|letter| *letter == '\n');
        lines.extend(rows.take(MOST_LINES - lines.len()).map(|row| {
            let row: String = row.iter().take(MOST_COLUMNS).collect();
            printable(&row).into_owned()
        }));
    }
    Ok(Some(Figure::Drawing { lines }))
}
