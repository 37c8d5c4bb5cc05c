//! The memory: variables on the left, objects to their right, and an arrow for each reference.

use super::canvas::Canvas;
use super::marks;
use super::strokes::{EAST, WEST};
use super::wires::{Spot, Wires};
use crate::source::counted;
use crate::terminal::text::{Line, Style, width};
use crate::view::{Block, Mark, Memory, Slot};

const WIDEST_NAME: usize = 12;
const WIDEST_VALUE: usize = 16;

/// The rows of a block under its title, all of one width.
fn body(block: &Block, least: usize) -> Vec<Line> {
    let wall = || Line::styled(Style::Dim, "│");
    let value = |slot: &Slot| {
        let inside = match slot.target {
            Some(_) => Line::styled(marks::style(slot.cell.mark, Style::Strong), "●"),
            None => marks::content(&slot.cell, Style::Plain, WIDEST_VALUE),
        };
        marks::bracketed(slot.cell.mark, &inside)
    };
    if block.slots.is_empty() {
        let words = if block.column == 0 {
            " aucune variable "
        } else {
            " vide "
        };
        return vec![wall().with(Style::Dim, words).then(&wall())];
    }
    if block.is_flat {
        let add = |line: Line, slot| line.then(&value(slot)).then(&wall());
        return vec![block.slots.iter().fold(wall(), add)];
    }
    let names = marks::widest(block.slots.iter().map(|slot| &slot.name)).min(WIDEST_NAME);
    let values = block.slots.iter().map(|slot| value(slot).width());
    let values = values.fold(least.saturating_sub(names + 4), usize::max);
    let row = |slot: &Slot| {
        let ink = if block.column == 0 {
            Style::Strong
        } else {
            Style::Dim
        };
        let name = Line::styled(ink, &slot.name).padded(names).indented(1);
        let line = wall().then(&name).then(&value(slot));
        let rest = names + values + 2 - line.width();
        match slot.target {
            Some(_) => line.with(ink_of(slot), "─".repeat(rest + 2)),
            None => line
                .with(Style::Plain, " ".repeat(rest))
                .then(&wall())
                .with(Style::Plain, " "),
        }
    };
    block.slots.iter().map(row).collect()
}

fn ink_of(slot: &Slot) -> Style {
    match slot.cell.mark {
        Mark::Written => Style::Written,
        _ => Style::Plain,
    }
}

fn heading(block: &Block, is_alone: bool) -> Line {
    match block.current && !is_alone {
        true => marks::current(&Line::plain(&block.title)),
        false => Line::styled(Style::Title, &block.title),
    }
}

/// The whole drawing, and the corner of each block. Arrows may pass in a row above and one below.
fn whole(memory: &Memory) -> (Vec<Line>, Vec<Spot>) {
    let blocks = &memory.blocks;
    let in_column = |column: usize| blocks.iter().filter(move |block| block.column == column);
    let is_alone = in_column(0).count() == 1;
    let breadth = |block: &Block| {
        body(block, 0)[0]
            .width()
            .max(heading(block, is_alone).width())
    };
    let mut lefts = vec![0];
    for column in 0..=blocks.iter().map(|block| block.column).max().unwrap_or(0) {
        let widest = in_column(column).map(breadth).max().unwrap_or(0);
        let lanes = in_column(column + 1).count().clamp(1, 4);
        lefts.push(lefts[column] + widest + 2 + 2 * lanes);
    }
    let corners: Vec<_> = blocks
        .iter()
        .map(|it| (lefts[it.column], it.row + 1))
        .collect();
    let bottom = blocks.iter().map(|it| it.row + it.height()).max();
    let mut wires = Wires::new((lefts[lefts.len() - 1], bottom.unwrap_or(0) + 4));
    let (mut canvas, mut arrows) = (Canvas::default(), Vec::new());
    let frames = in_column(0).map(breadth).max().unwrap_or(0);
    for (block, (x, y)) in blocks.iter().zip(&corners) {
        let rows = body(block, if block.column == 0 { frames } else { 0 });
        canvas.paste_solid(*x, *y, &heading(block, is_alone));
        for (rank, row) in rows.iter().enumerate() {
            canvas.paste_solid(*x, y + 1 + rank, row);
        }
        for (rank, slot) in block.slots.iter().enumerate() {
            if let Some((left, top)) = slot.target.map(|target| corners[target]) {
                let (from, to) = ((x + rows[rank].width(), y + 1 + rank), (left - 2, top + 1));
                wires.reserve(from, to, WEST);
                wires.reserve(to, to, EAST);
                canvas.put(left - 1, top + 1, Style::Strong, '►');
                arrows.push((from, to, ink_of(slot)));
            }
        }
    }
    // The straight arrows first, so that the others join them.
    arrows.sort_by_key(|(from, to, _)| from.1.abs_diff(to.1));
    arrows.retain(|(from, to, style)| !wires.join(&canvas, *from, *to, *style));
    wires.paint(&mut canvas);
    for ((x, y), ..) in arrows {
        canvas.put(x, y, Style::Warning, '…');
    }
    (canvas.lines(0), corners)
}

pub fn draw(title: Line, memory: &Memory, room: usize, height: usize) -> Vec<Line> {
    let (mut lines, corners) = whole(memory);
    let spare = usize::from(lines.first().is_some_and(Line::is_blank));
    lines.drain(..spare);
    let mut title = title;
    if memory.calls_left_out > 0 {
        let calls = counted(memory.calls_left_out, "autre appel");
        title.push(Style::Dim, format!("  … {calls}"));
    }
    let (focus, (x, y)) = (&memory.blocks[memory.focus], corners[memory.focus]);
    let (rows, widest) = (
        height.saturating_sub(1),
        lines.iter().map(Line::width).max(),
    );
    let start = |from: usize, size: usize, length: usize, room: usize| {
        let hidden = (from + size)
            .saturating_sub(room)
            .next_multiple_of((room / 3).max(1));
        hidden.min(from).min(length.saturating_sub(room))
    };
    let top = start(y - spare, focus.height(), lines.len(), rows);
    let size = body(focus, 0)[0].width().max(width(&focus.title));
    let left = start(x, size, widest.unwrap_or(0), room);
    let sides = [
        (top > 0, "en haut"),
        (top + rows < lines.len(), "en bas"),
        (left > 0, "à gauche"),
        (Some(left + room) < widest, "à droite"),
    ];
    let cut: Vec<_> = sides.iter().filter(|it| it.0).map(|it| it.1).collect();
    if !cut.is_empty() {
        title.push(Style::Dim, format!("  … suite {}", cut.join(", ")));
    }
    let shown = lines.iter().skip(top).take(rows);
    let shown = shown.map(|line| line.letters().skip(left).collect());
    [title].into_iter().chain(shown).collect()
}
