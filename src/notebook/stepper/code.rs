//! Which code is on the screen: the cell's own, or an earlier cell's while a call is in it.

use std::collections::HashSet;
use std::rc::Rc;

use crate::engine::{ActiveCall, Language, Location};
use crate::notebook::screen::{HIDDEN_CODE, Message, say};
use crate::notebook::text::{Listing, is_same};
use crate::source::{Key, Source};
use crate::timeline::Run;

pub struct Code {
    language: &'static dyn Language,
    own: Rc<Source>,
    hidden: Vec<Rc<Source>>,
    /// The student asked to follow hidden code, and has not left it since.
    is_revealed: bool,
    has_skipped: bool,
    listings: Vec<Rc<Listing>>,
    /// The words of the code shown so far.
    words: HashSet<Key>,
}

impl Code {
    pub fn new(run: &Run, hidden: Vec<Rc<Source>>) -> Self {
        let own = run.program().source().clone();
        let mut code = Self {
            language: run.language(),
            own: own.clone(),
            hidden,
            is_revealed: false,
            has_skipped: false,
            listings: Vec::new(),
            words: HashSet::new(),
        };
        code.listing_of(&own);
        code
    }

    pub fn own(&self) -> Rc<Listing> {
        self.listings[0].clone()
    }

    pub fn listing_of(&mut self, source: &Rc<Source>) -> Rc<Listing> {
        if let Some(known) = self.listings.iter().find(|it| is_same(it.source(), source)) {
            return known.clone();
        }
        let words = source
            .text()
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        self.words.extend(
            words
                .filter(|word| !word.is_empty())
                .map(|word| self.language.key(word)),
        );
        let listing = Listing::new(self.language, source.clone());
        self.listings.push(listing.clone());
        listing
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

    /// Refused when all the code in progress is hidden.
    pub fn listing(&mut self, run: &Run) -> Result<Rc<Listing>, Message> {
        let source = self.next(run).map_or(self.own.clone(), |next| next.source);
        match self.is_hidden(&source) {
            true => Err(say(HIDDEN_CODE)),
            false => Ok(self.listing_of(&source)),
        }
    }

    /// A step of an earlier cell's hidden code; the cell's own steps are always told.
    pub fn conceals(&self, location: &Location) -> bool {
        self.is_hidden(&location.source) && !is_same(&location.source, &self.own)
    }
}
