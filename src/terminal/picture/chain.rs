//! Linked lists: a row of cells, each a value and a link. Arrows that skip cells pass underneath.

use super::canvas::Canvas;
use super::marks;
use super::strokes::NORTH;
use super::wires::Wires;
use crate::terminal::text::{Line, Style};
use crate::view::{Chain, Mark, Next, Ring};

const GAP: usize = 3;

struct Row {
    chain: Chain,
    /// The first column, and the row of the values.
    left: usize,
    y: usize,
}

impl Row {
    fn size(&self) -> usize {
        self.chain.label_width + 6
    }

    fn x(&self, at: usize) -> usize {
        self.left + at * (self.size() + GAP)
    }

    fn ring(&self, at: usize) -> Option<&Ring> {
        self.chain.rings[at].as_ref()
    }

    /// The cell that this one leads to, if only kept places lie between them.
    fn beside(&self, at: usize) -> Option<usize> {
        let Next::Ring(next) = self.ring(at)?.next else {
            return None;
        };
        let mut between = at.min(next) + 1..at.max(next);
        let is_answered = next < at && self.ring(next)?.next == Next::Ring(at);
        (next != at && !is_answered && between.all(|at| self.ring(at).is_none())).then_some(next)
    }

    /// The columns of the link and of the middle of the value. A link that points back is on the left.
    fn parts(&self, at: usize) -> (usize, usize) {
        let (x, middle) = (self.x(at), self.chain.label_width.div_ceil(2) + 1);
        match self.beside(at).is_some_and(|next| next < at) {
            true => (x + 1, x + 2 + middle),
            false => (x + self.size() - 2, x + middle),
        }
    }

    fn cell(&self, canvas: &mut Canvas, at: usize, ring: &Ring) {
        let (x, y, (link, middle)) = (self.x(at), self.y, self.parts(at));
        let (wall, start) = if link < middle {
            (link + 1, link + 2)
        } else {
            (link - 1, x + 1)
        };
        let inside = "─".repeat(self.size() - 2);
        for (y, [open, joint, close]) in [(y - 1, ['┌', '┬', '┐']), (y + 1, ['└', '┴', '┘'])]
        {
            canvas.write(x, y, Style::Dim, &format!("{open}{inside}{close}"));
            canvas.put(wall, y, Style::Dim, joint);
        }
        let value = marks::content(&ring.label, Style::Strong, self.chain.label_width);
        let value = marks::bracketed(ring.label.mark, &value);
        canvas.paste_solid(start, y, &value.centred(self.chain.label_width + 2));
        for x in [x, wall, x + self.size() - 1] {
            canvas.put(x, y, Style::Dim, '│');
        }
        let sign = match ring.next {
            Next::Unset => '?',
            Next::End => '/',
            _ => '●',
        };
        canvas.put(link, y, marks::style(ring.link, Style::Strong), sign);
        if ring.link == Mark::Written {
            canvas.put(link - 1, y, Style::Written, '[');
            canvas.put(link + 1, y, Style::Written, ']');
        }
        if !ring.pointers.is_empty() {
            canvas.put(middle, y - 1, Style::Warning, '▼');
        }
        let ink = marks::style(ring.link, Style::Plain);
        let (from, arrow) = match self.beside(at) {
            Some(next) if next > at => (
                x + self.size(),
                format!("{}►", "─".repeat(self.x(next) - x - self.size() - 1)),
            ),
            Some(next) => (
                self.x(next) + self.size(),
                format!("◄{}", "─".repeat(x - self.x(next) - self.size() - 1)),
            ),
            None if ring.next == Next::Beyond => (x + self.size(), "►…".to_owned()),
            None => return,
        };
        canvas.write(from, y, ink, &arrow);
    }

    /// Side by side if they fit, else on two rows.
    fn pointers(&self, canvas: &mut Canvas, at: usize, ring: &Ring) {
        let (middle, room) = (self.parts(at).1, self.size() + GAP - 1);
        let is_long = marks::names(&ring.pointers).width() > room && self.y > 2;
        let (lower, upper) = ring.pointers.split_at(if is_long {
            ring.pointers.len().div_ceil(2)
        } else {
            ring.pointers.len()
        });
        for (names, y) in [(lower, self.y - 2), (upper, self.y.saturating_sub(3))] {
            let names = marks::names(names);
            let next = (at + 1..self.chain.rings.len())
                .find(|at| self.ring(*at).is_some_and(|it| !it.pointers.is_empty()));
            let start = middle.saturating_sub(names.width() / 2).max(self.x(at));
            let room = next.map_or(usize::MAX, |next| self.x(next) - start - 1);
            canvas.paste(start, y, &names.cut(room));
        }
    }

    fn far_arrows(&self, canvas: &mut Canvas) {
        const LANES: usize = 3;
        let (count, y) = (self.chain.rings.len(), self.y + 2);
        let mut wires = Wires::new((self.x(count), y + LANES));
        let mut arrows = Vec::new();
        for (at, ring) in (0..count).filter_map(|at| Some((at, self.ring(at)?))) {
            if let (Next::Ring(next), None) = (ring.next, self.beside(at)) {
                let (from, to) = ((self.parts(at).0, y), (self.parts(next).1, y));
                let ink = marks::style(ring.link, Style::Plain);
                wires.reserve(from, to, NORTH);
                wires.reserve(to, to, NORTH);
                canvas.put(from.0, y - 1, ink, '┬');
                canvas.put(to.0, y - 1, ink, '▲');
                arrows.push((from, to, ink));
            }
        }
        arrows.sort_by_key(|(from, to, _)| from.0.abs_diff(to.0));
        let mut ceiling = Canvas::default();
        ceiling.write(0, y - 1, Style::Plain, &"─".repeat(self.x(count)));
        arrows.retain(|(from, to, ink)| !wires.join(&ceiling, *from, *to, *ink));
        wires.paint(canvas);
        for ((x, y), ..) in arrows {
            canvas.put(x, y, Style::Warning, '…');
        }
    }
}

pub fn draw(title: Line, whole: &Chain, width: usize, height: usize) -> Vec<Line> {
    let pitch = whole.label_width + 6 + GAP;
    let fitting = whole.narrowed((width + GAP) / pitch);
    let is_cut = fitting.continues.contains(&true);
    let chain = if is_cut {
        whole.narrowed(width.saturating_sub(2) / pitch)
    } else {
        fitting
    };
    let mut title = title;
    for (name, nothing) in &chain.idle {
        title = title
            .with(Style::Plain, "  ")
            .then(&marks::names(std::slice::from_ref(name)));
        title.push(Style::Plain, format!(" = {nothing}"));
    }
    if chain.rings.iter().all(Option::is_none) {
        return vec![title.with(Style::Dim, "  aucun maillon")];
    }
    let left = 2 * usize::from(chain.continues[0]);
    let row = Row {
        chain,
        left,
        y: if height > 6 { 3 } else { 2 },
    };
    let mut canvas = Canvas::default();
    for (at, ring) in (0..row.chain.rings.len()).filter_map(|at| Some((at, row.ring(at)?))) {
        row.cell(&mut canvas, at, ring);
        row.pointers(&mut canvas, at, ring);
    }
    row.far_arrows(&mut canvas);
    let end = row.x(row.chain.rings.len()) - GAP + 1;
    for (x, _) in [0, end]
        .into_iter()
        .zip(row.chain.continues)
        .filter(|it| it.1)
    {
        canvas.put(x, row.y, Style::Dim, '…');
    }
    let ends = row
        .chain
        .rings
        .iter()
        .flatten()
        .any(|it| it.next == Next::End);
    let legend = [("/", Style::Strong, if ends { "pas de suivant" } else { "" })];
    let mut lines = canvas.lines(0);
    lines.insert(0, marks::caption(title, &legend, width));
    lines
}
