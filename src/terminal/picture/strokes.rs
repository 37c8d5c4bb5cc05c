//! Lines made of box-drawing letters, which join where they meet.

use super::canvas::Canvas;
use crate::terminal::text::Style;

pub const EAST: usize = 1;
pub const SOUTH: usize = 2;
pub const WEST: usize = 4;
pub const NORTH: usize = 8;
pub const LEVEL: usize = EAST | WEST;
pub const UPRIGHT: usize = NORTH | SOUTH;

/// The sides by which lines leave a cell, and those of them that are drawn double.
#[derive(Clone, Copy, Default)]
pub struct Stroke {
    pub sides: usize,
    pub doubled: usize,
    pub style: Style,
}

impl Stroke {
    pub fn letter(self) -> char {
        let letters = match self.doubled {
            0 => " ─│┌──┐┬│└│├┘┴┤┼",
            LEVEL => " ═║╔══╗╤║╚║╠╝╧╣╪",
            UPRIGHT => " ═║╔══╗╦║╚║╟╝╩╢╫",
            _ => " ═║╔══╗╦║╚║╠╝╩╣╬",
        };
        letters.chars().nth(self.sides).unwrap_or(' ')
    }
}

/// The row that joins a parent to the `stems` of its children, double on the way to the `bold` one.
pub fn branches(
    canvas: &mut Canvas,
    y: usize,
    parent: usize,
    stems: &[usize],
    bold: Option<(usize, Style)>,
) {
    let sides = |x: usize, stems: &[usize]| {
        let ends = || stems.iter().chain([&parent]);
        let (start, end) = (ends().any(|at| *at < x), ends().any(|at| *at > x));
        let on = [
            (x == parent, NORTH),
            (stems.contains(&x), SOUTH),
            (start, WEST),
            (end, EAST),
        ];
        let is_within = (start && end) || ends().any(|at| *at == x);
        let sides = on.iter().filter(|(is_on, _)| *is_on && is_within);
        sides.map(|(_, side)| side).sum()
    };
    let (Some(first), Some(last)) = (stems.iter().min(), stems.iter().max()) else {
        return;
    };
    for x in parent.min(*first)..=parent.max(*last) {
        let doubled = bold.map_or(0, |(stem, _)| sides(x, &[stem]));
        let style = bold.filter(|_| doubled != 0).map_or(Style::Dim, |it| it.1);
        let stroke = Stroke {
            sides: sides(x, stems),
            doubled,
            style,
        };
        canvas.put(x, y, style, stroke.letter());
    }
}
