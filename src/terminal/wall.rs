//! Pictures hung side by side on shelves, and on several pages when they must.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::ops::Range;

use super::Size;
use super::picture::{draw, least_height, wanted};
use super::text::{Line, beside};
use crate::view::{Figure, Picture};

const GAP: usize = 3;

/// Remembers the most room that each picture has taken, so that its neighbours stay put.
#[derive(Default)]
pub struct Wall {
    largest: HashMap<(String, Discriminant<Figure>, usize), Size>,
    pub page: usize,
}

struct Shelf {
    pictures: Range<usize>,
    /// The width of each picture.
    widths: Vec<usize>,
    height: usize,
    least: usize,
}

impl Shelf {
    fn width(&self) -> usize {
        self.widths.iter().sum::<usize>() + GAP * self.widths.len().saturating_sub(1)
    }
}

/// The pictures as they hang within one width.
pub struct Hanging<'a> {
    pictures: &'a [Picture],
    shelves: Vec<Shelf>,
}

impl Wall {
    pub fn hang<'a>(&mut self, pictures: &'a [Picture], width: usize) -> Hanging<'a> {
        let mut shelves: Vec<Shelf> = Vec::new();
        for (index, picture) in pictures.iter().enumerate() {
            let size = self.room_of(picture, width);
            let least = least_height(picture, size.width.max(1)).min(size.height);
            match shelves.last_mut() {
                Some(shelf) if shelf.width() + GAP + size.width <= width => {
                    shelf.pictures.end += 1;
                    shelf.widths.push(size.width);
                    shelf.height = shelf.height.max(size.height);
                    shelf.least = shelf.least.max(least);
                }
                _ => shelves.push(Shelf {
                    pictures: index..index + 1,
                    widths: vec![size.width],
                    height: size.height,
                    least,
                }),
            }
        }
        Hanging { pictures, shelves }
    }

    fn room_of(&mut self, picture: &Picture, within: usize) -> Size {
        let (width, height) = wanted(picture, within);
        let key = (picture.title.clone(), discriminant(&picture.figure), within);
        let largest = self.largest.entry(key).or_default();
        *largest = Size {
            width: largest.width.max(width).min(within),
            height: largest.height.max(height),
        };
        *largest
    }
}

pub fn is_graph(picture: &Picture) -> bool {
    matches!(picture.figure, Figure::Graph(_))
}

/// Whether no picture loses anything in the narrower width. A graph is laid out again.
pub fn can_narrow(pictures: &[Picture], width: usize, narrower: usize) -> bool {
    pictures
        .iter()
        .all(|picture| is_graph(picture) || wanted(picture, width).0 <= narrower)
}

impl Hanging<'_> {
    /// The room in which every picture is whole.
    pub fn size(&self) -> Size {
        Size {
            width: self.shelves.iter().map(Shelf::width).max().unwrap_or(0),
            height: self.shelves.iter().map(|shelf| shelf.height).sum(),
        }
    }

    fn pages(&self, height: usize) -> Vec<&[Shelf]> {
        let (mut pages, mut rest) = (Vec::new(), self.shelves.as_slice());
        while !rest.is_empty() {
            let mut used = 0;
            let fitting = rest.iter().take_while(|shelf| {
                used += shelf.least;
                used <= height
            });
            let (page, after) = rest.split_at(fitting.count().max(1));
            pages.push(page);
            rest = after;
        }
        pages
    }

    pub fn page_count(&self, height: usize) -> usize {
        self.pages(height).len()
    }

    /// A page that usually has `usual` rows, in the `height` that a message leaves. A graph would
    /// change shape if it were laid out again, so it only loses its last rows for the while.
    pub fn draw_squeezed(&self, page: usize, usual: usize, height: usize) -> Vec<Line> {
        let is_repaged = self.page_count(height) != self.page_count(usual);
        let keeps_shape = is_repaged || self.pictures.iter().any(is_graph);
        let mut lines = self.draw(page, if keeps_shape { usual } else { height });
        lines.truncate(height);
        lines
    }

    /// One page, in at most `height` rows.
    pub fn draw(&self, page: usize, height: usize) -> Vec<Line> {
        let pages = self.pages(height);
        let shelves = pages
            .get(page % pages.len().max(1))
            .copied()
            .unwrap_or_default();
        let mut spare = height.saturating_sub(shelves.iter().map(|shelf| shelf.least).sum());
        let mut lines = Vec::new();
        for shelf in shelves {
            let extra = spare.min(shelf.height - shelf.least);
            spare -= extra;
            let rows = (shelf.least + extra).min(height);
            let (mut block, mut column) = (Vec::new(), 0);
            for (picture, width) in self.pictures[shelf.pictures.clone()]
                .iter()
                .zip(&shelf.widths)
            {
                block = beside(&block, column, &draw(picture, *width, rows));
                column += width + GAP;
            }
            // A graph keeps its shape from step to step, and often needs less than it was given.
            let hung = &self.pictures[shelf.pictures.clone()];
            if !hung.iter().all(is_graph) {
                block.resize(rows, Line::new());
            }
            lines.extend(block);
        }
        lines
    }
}
