//! Which code is on the screen: the cell's own, or an earlier cell's while a call is in it.

use std::collections::HashSet;
use std::rc::Rc;

use crate::pseudocode::machine::{ActiveCall, Location};
use crate::source::{Key, Source};
use crate::terminal::code::{Listing, Marks, is_same};
use crate::terminal::text::{Line, Style};
use crate::timeline::Run;

pub const HIDDEN: &str = "Ce code est caché : « entrer » le montre.";

struct Sheet {
    listing: Rc<Listing>,
    /// The first line shown.
    top: usize,
}

pub struct CodePane {
    own: Rc<Source>,
    hidden: Vec<Rc<Source>>,
    /// The student asked to follow hidden code, and has not left it since.
    is_revealed: bool,
    has_skipped: bool,
    sheets: Vec<Sheet>,
    /// The words of the code shown so far.
    words: HashSet<Key>,
}

impl CodePane {
    pub fn new(own: Rc<Source>, hidden: Vec<Rc<Source>>) -> Self {
        let mut pane = Self {
            own: own.clone(),
            hidden,
            is_revealed: false,
            has_skipped: false,
            sheets: Vec::new(),
            words: HashSet::new(),
        };
        pane.sheet(&own);
        pane
    }

    fn sheet(&mut self, source: &Rc<Source>) -> &mut Sheet {
        let known = self
            .sheets
            .iter()
            .position(|sheet| is_same(sheet.listing.source(), source));
        let index = known.unwrap_or_else(|| {
            let words = source
                .text()
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            self.words
                .extend(words.filter(|word| !word.is_empty()).map(Key::new));
            self.sheets.push(Sheet {
                listing: Listing::new(source.clone()).into(),
                top: 1,
            });
            self.sheets.len() - 1
        });
        &mut self.sheets[index]
    }

    pub fn mentions(&self, name: &Key) -> bool {
        self.words.contains(name)
    }

    pub fn is_hidden(&self, source: &Rc<Source>) -> bool {
        !self.is_revealed && self.hidden.iter().any(|hidden| is_same(hidden, source))
    }

    pub fn reveal(&mut self, run: &Run) {
        self.is_revealed = true;
        self.follow(run);
    }

    /// After a move: hidden code closes again once left, and opens where it fails.
    pub fn follow(&mut self, run: &Run) {
        let source = run
            .next_location()
            .map_or(self.own.clone(), |next| next.source);
        let is_inside = self.hidden.iter().any(|hidden| is_same(hidden, &source));
        self.is_revealed = is_inside && (self.is_revealed || run.error().is_some());
    }

    /// True the first time only, so that a notice is not repeated.
    pub fn first_skip(&mut self) -> bool {
        !std::mem::replace(&mut self.has_skipped, true)
    }

    /// When the run is in hidden code: the call that left the visible code, and the depth before it.
    pub fn unseen_call(&self, run: &Run) -> Option<(usize, ActiveCall)> {
        run.next_location()
            .filter(|next| self.is_hidden(&next.source))?;
        let mut calls = (0..run.depth()).rev().zip(run.calls());
        calls.find(|(_, call)| !self.is_hidden(&call.from.source))
    }

    /// The visible statement in progress; none at the end.
    pub fn next(&self, run: &Run) -> Option<Location> {
        self.unseen_call(run)
            .map(|(_, call)| call.from)
            .or_else(|| run.next_location())
    }

    /// None when all the code in progress is hidden.
    pub fn listing(&mut self, run: &Run) -> Option<Rc<Listing>> {
        let source = self.next(run).map_or(self.own.clone(), |next| next.source);
        (!self.is_hidden(&source)).then(|| self.sheet(&source).listing.clone())
    }

    /// Of those shown so far: the room for the code stays the same from one to another.
    pub fn longest(&self) -> Rc<Listing> {
        let listings = self.sheets.iter().map(|sheet| &sheet.listing);
        listings
            .fold(&self.sheets[0].listing, |longest, other| {
                if other.len() > longest.len() {
                    other
                } else {
                    longest
                }
            })
            .clone()
    }

    /// A step of an earlier cell's hidden code; the cell's own steps are always told.
    pub fn conceals(&self, location: &Location) -> bool {
        self.is_hidden(&location.source) && !is_same(&location.source, &self.own)
    }

    /// The line just run is pinned on a row of its own when it is out of sight, as after a call.
    pub fn draw(
        &mut self,
        run: &Run,
        done: Option<&Location>,
        marks: &Marks,
        width: usize,
        height: usize,
    ) -> Vec<Line> {
        let Some(listing) = self.listing(run) else {
            return Line::styled(Style::Dim, HIDDEN).wrapped(width);
        };
        let mut top = self.sheet(listing.source()).top;
        let (mut rows, last) = listing.window(&mut top, marks, width, height);
        let is_in_sight = marks.done.is_some_and(|line| (top..=last).contains(&line));
        if let Some(done) =
            done.filter(|done| !is_in_sight && height > 2 && !self.is_hidden(&done.source))
        {
            let alone = Marks {
                done: Some(done.line),
                ..Marks::default()
            };
            let pinned =
                self.sheet(&done.source)
                    .listing
                    .rows(done.line, &alone, usize::MAX, false);
            let pinned = pinned.into_iter().next().unwrap_or_default().cut(width);
            let gap = (height > 5).then(|| Line::styled(Style::Dim, "  ··"));
            let around = Marks {
                done: None,
                stops: marks.stops.clone(),
                ..*marks
            };
            let (window, _) =
                listing.window(&mut top, &around, width, height - 1 - gap.iter().len());
            rows = if marks.done.is_some_and(|line| line > top) {
                window.into_iter().chain(gap).chain([pinned]).collect()
            } else {
                [pinned].into_iter().chain(gap).chain(window).collect()
            };
        }
        self.sheet(listing.source()).top = top;
        rows
    }
}
