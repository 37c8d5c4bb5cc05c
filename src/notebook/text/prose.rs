//! A lesson's Markdown.

use pulldown_cmark::{Event, LinkType, Tag};
use serde::{Serialize, Serializer};

use super::html::markdown;
use super::{Phrase, Style};
use crate::lesson::markdown::{ACTION, events};

/// Serialises as HTML in which whatever the lesson holds stays text.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Prose(pub String);

impl Serialize for Prose {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&markdown(&self.0))
    }
}

/// A sentence, with `style` for all that its Markdown leaves plain.
pub fn inline(style: Style, text: &str) -> Phrase {
    // After a word, `- 1` or `2. ` cannot be taken for a list.
    const WORD: &str = "x ";
    let sentence = WORD.to_owned() + &text.trim().replace('\n', " ");
    let mut spans = Spans {
        outer: style,
        ..Spans::default()
    };
    events(&sentence).for_each(|event| spans.read(&event));
    let mut pieces = spans.take().0.into_iter();
    let first = pieces.next().map(|first| first.text).unwrap_or_default();
    let start = Phrase::styled(style, first.get(WORD.len()..).unwrap_or_default());
    pieces.fold(start, |phrase, piece| phrase.with(piece.style, piece.text))
}

/// Gathers the words of a block, each in the style of the spans around it.
#[derive(Default)]
pub struct Spans {
    phrase: Phrase,
    outer: Style,
    /// For each open span: its style, and what to write when it ends.
    open: Vec<(Style, String)>,
}

impl Spans {
    pub fn read(&mut self, event: &Event) {
        let style = self.open.last().map_or(self.outer, |(style, _)| *style);
        match event {
            Event::Text(words) => self.phrase.push(style, words),
            Event::Code(code) => self.phrase.push(Style::Code, code),
            Event::SoftBreak => self.phrase.push(style, " "),
            Event::Start(tag) => self.open.push(match tag {
                Tag::Emphasis => (Style::Emphasis, String::new()),
                Tag::Strong | Tag::TableHead => (Style::Strong, String::new()),
                Tag::Heading { .. } => (Style::Title, String::new()),
                Tag::Link {
                    link_type: ACTION, ..
                } => (Style::Action, String::new()),
                Tag::Link {
                    link_type: LinkType::Autolink,
                    ..
                } => (Style::Code, String::new()),
                Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                    (style, format!(" ({dest_url})"))
                }
                _ => (style, String::new()),
            }),
            Event::End(_) => {
                let (_, suffix) = self.open.pop().unwrap_or_default();
                self.phrase.push(style, suffix);
            }
            _ => {}
        }
    }

    /// The words read since the last time.
    pub fn take(&mut self) -> Phrase {
        std::mem::take(&mut self.phrase)
    }
}
