//! The window on the code, which follows the run.

use std::rc::Rc;

use crate::notebook::screen::{HIDDEN_CODE, Marks, State, Stepping};
use crate::notebook::text;
use crate::terminal::code::Listing;
use crate::terminal::text::{Line, Style};

/// Each listing shown so far, with the first of its lines in sight.
#[derive(Default)]
pub struct CodePane(Vec<(Rc<Listing>, usize)>);

impl CodePane {
    pub fn note(&mut self, code: &Rc<text::Listing>) -> &mut (Rc<Listing>, usize) {
        let known = self.0.iter().position(|(listing, _)| listing.shows(code));
        let index = known.unwrap_or_else(|| {
            self.0.push((Listing::new(code).into(), 1));
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    /// Of those shown so far and in these states: the room for the code stays the same.
    pub fn longest(&mut self, states: &[State]) -> Option<Rc<Listing>> {
        for code in states.iter().flat_map(|state| &state.code) {
            self.note(code);
        }
        let listings = self.0.iter().rev().map(|(listing, _)| listing);
        listings.max_by_key(|listing| listing.len()).cloned()
    }

    /// The line just run is pinned on a row of its own when it is out of sight, as after a call.
    pub fn draw(&mut self, stepping: &Stepping, width: usize, height: usize) -> Vec<Line> {
        let (Some(code), marks) = (&stepping.state.code, &stepping.marks) else {
            return Line::styled(Style::Dim, HIDDEN_CODE).wrapped(width);
        };
        let (listing, mut top) = self.note(code).clone();
        let (mut rows, last) = listing.window(&mut top, marks, width, height);
        let is_in_sight = marks.done.is_some_and(|line| (top..=last).contains(&line));
        if let Some(done) = (stepping.done.as_ref()).filter(|_| !is_in_sight && height > 2) {
            let alone = Marks {
                done: Some(done.number),
                ..Marks::default()
            };
            let pinned = (self.note(&done.code).0).rows(done.number, &alone, usize::MAX, false);
            let pinned = pinned.into_iter().next().unwrap_or_default().cut(width);
            let gap = (height > 5).then(|| Line::styled(Style::Dim, "  ··"));
            let around = Marks {
                done: None,
                ..marks.clone()
            };
            let (window, _) =
                listing.window(&mut top, &around, width, height - 1 - gap.iter().len());
            rows = if marks.done.is_some_and(|line| line > top) {
                window.into_iter().chain(gap).chain([pinned]).collect()
            } else {
                [pinned].into_iter().chain(gap).chain(window).collect()
            };
        }
        self.note(code).1 = top;
        rows
    }
}
