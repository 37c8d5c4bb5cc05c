//! A grid of values, with rows of totals under it.

use std::ops::Range;

use super::canvas::Canvas;
use super::marks;
use crate::terminal::text::{Line, Style};
use crate::view::{Band, Matrix, Window};

struct Grid<'a> {
    matrix: &'a Matrix,
    columns: Range<usize>,
    across: Window,
    /// The columns of the row names, then of a value.
    margin: usize,
    /// Those that the names of the rows need.
    names: usize,
    inside: usize,
    canvas: Canvas,
}

pub fn draw(title: Line, matrix: &Matrix, width: usize, height: usize) -> Vec<Line> {
    if matrix.rows.is_empty() && matrix.columns.is_empty() {
        return vec![title.with(Style::Dim, " : vide")];
    }
    let mut grid = Grid::new(matrix, &title, width);
    let top = 1 + matrix.above.len();
    let room = height.saturating_sub(top + matrix.totals.len());
    let whole = matrix.rows.len() <= room && matrix.down.before + matrix.down.after == 0;
    let (rows, down) = marks::narrow(
        matrix.down,
        matrix.rows.len(),
        room.saturating_sub(usize::from(!whole)),
    );
    let ruled = !whole || (!matrix.totals.is_empty() && matrix.rows.len() < room);
    grid.header(title);
    for (y, band) in (1..).zip(&matrix.above) {
        grid.band(y, band, false, Style::Title);
    }
    for (y, at) in (top..).zip(rows.clone()) {
        grid.band(y, &matrix.rows[at], matrix.row == Some(at), Style::Dim);
        let x = grid.margin.saturating_sub(grid.names + 3);
        grid.canvas.write(x, y, Style::Strong, &matrix.sign);
    }
    if ruled {
        grid.rule(rows.len() + top, down);
    }
    for (y, band) in (rows.len() + top + usize::from(ruled)..).zip(&matrix.totals) {
        grid.band(y, band, false, Style::Title);
    }
    grid.canvas.lines(0)
}

impl<'a> Grid<'a> {
    fn new(matrix: &'a Matrix, title: &Line, width: usize) -> Self {
        const WIDEST_VALUE: usize = 8;
        const WIDEST_NAME: usize = 12;
        const WIDEST_TITLE: usize = 24;
        let others = || matrix.above.iter().chain(&matrix.totals);
        let bands = || matrix.rows.iter().chain(others());
        let texts = bands().flat_map(|band| &band.cells).map(|cell| &cell.text);
        let needed = marks::widest(texts.chain(&matrix.columns)).min(WIDEST_VALUE);
        let names = marks::widest(matrix.rows.iter().map(|band| &band.name)).min(WIDEST_NAME);
        let least = names + 2 + matrix.sign.chars().count();
        let titles = marks::widest(others().map(|band| &band.name)).max(title.width());
        let count = matrix.columns.len();
        let fits = |margin: usize, inside: usize| margin + count * (inside + 1) < width;
        let full = least.max(titles.min(WIDEST_TITLE));
        // Two columns even for digits, so that nothing shifts when a total turns to -1.
        let inside = if fits(least, needed.max(2)) {
            needed.max(2)
        } else {
            needed
        };
        let margin = (least..=full).rev().find(|margin| fits(*margin, inside));
        let margin = margin.unwrap_or(full.min(least.max(width / 5)));
        let clipped = !fits(margin, inside) || matrix.across.after > 0;
        let room = width.saturating_sub(margin + 1 + usize::from(clipped)) / (inside + 1);
        let (columns, across) = marks::narrow(matrix.across, count, room);
        Self {
            matrix,
            columns,
            across,
            margin,
            names,
            inside,
            canvas: Canvas::default(),
        }
    }

    /// The column just after a value, where its closing bracket goes.
    fn end(&self, column: usize) -> usize {
        self.margin + (column + 1 - self.columns.start) * (self.inside + 1)
    }

    fn header(&mut self, title: Line) {
        self.canvas.paste(0, 0, &title.cut(self.margin));
        let name = |at: usize| Line::styled(Style::Dim, &self.matrix.columns[at]).cut(self.inside);
        for at in self.columns.clone() {
            self.canvas
                .paste(self.end(at) - name(at).width(), 0, &name(at));
        }
        if let Some(at) = self.matrix.column.filter(|at| self.columns.contains(at)) {
            let name = marks::current(&name(at));
            self.canvas.paste(self.end(at) + 1 - name.width(), 0, &name);
        }
        if self.across.before > 0 && self.canvas.is_blank(self.margin, 0) {
            self.canvas.put(self.margin, 0, Style::Dim, '…');
        }
        if self.across.after > 0 {
            let x = self.end(self.columns.end) - self.inside;
            self.canvas.put(x, 0, Style::Dim, '…');
        }
    }

    fn band(&mut self, y: usize, band: &Band, highlighted: bool, style: Style) {
        let name = Line::styled(style, &band.name);
        let name = match (highlighted, style) {
            (true, _) => marks::current(&name.cut(self.margin - 2)),
            (false, Style::Dim) => name.cut(self.margin - 2).with(Style::Plain, " "),
            (false, _) => name,
        };
        self.canvas.paste(0, y, &name.right_aligned(self.margin));
        // Neighbours share the column of a bracket, so the marked cells go on top.
        let mut cells: Vec<_> = self
            .columns
            .clone()
            .zip(&band.cells[self.columns.clone()])
            .collect();
        cells.sort_by_key(|(_, cell)| cell.mark);
        for (at, cell) in cells {
            let style = match cell.text.as_str() {
                _ if highlighted || self.matrix.column == Some(at) => Style::Warning,
                "0" | "faux" | "False" | "∞" => Style::Dim,
                _ => Style::Strong,
            };
            let value = marks::bracketed(cell.mark, &marks::content(cell, style, self.inside));
            self.canvas
                .paste(self.end(at) + 1 - value.width(), y, &value);
        }
    }

    fn rule(&mut self, y: usize, down: Window) {
        let length = self.columns.len() * (self.inside + 1);
        self.canvas
            .write(self.margin + 1, y, Style::Dim, &"─".repeat(length));
        let hidden = [('↑', down.before), ('↓', down.after)];
        let note: String = hidden
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|(arrow, count)| {
                format!(
                    " {arrow} {count} ligne{} ",
                    if *count > 1 { "s" } else { "" }
                )
            })
            .collect();
        self.canvas.write(self.margin + 2, y, Style::Dim, &note);
    }
}
