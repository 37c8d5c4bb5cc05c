//! A game on the screen: its pictures, and beside or under them what was said.

use super::Size;
use super::chrome::{footer, wrapped};
use super::script::ROOM;
use super::text::{Line, Style, beside};
use super::wall::{Wall, can_narrow};
use crate::notebook::screen::{Game, Message};
use crate::view::Picture;

const LEAST_LOG: Size = Size {
    width: 36,
    height: 4,
};

#[derive(Default)]
pub struct Table {
    wall: Wall,
    view_pages: usize,
}

pub fn label() -> Line {
    Line::styled(Style::Strong, "jeu")
}

/// A script gets the pictures, and what the last turn printed.
pub fn transcript(game: &Game, wall: &mut Wall) -> Vec<Line> {
    let mut rows = wall.hang(&game.pictures, ROOM.width).draw(0, ROOM.height);
    rows.extend(
        game.log[game.log.len() - game.fresh..]
            .iter()
            .map(Line::from),
    );
    rows
}

impl Table {
    /// The label, the content and the footer.
    pub fn draw(&mut self, game: &Game, room: Size) -> (Line, Vec<Line>, Line) {
        let content = self.content(game, room);
        let mut keys = match game.is_over {
            true => vec![
                ("revoir", "la partie pas à pas"),
                ("rejouer", ""),
                ("Entrée", "continuer"),
            ],
            false => vec![
                ("À toi", "puis Entrée"),
                ("rejouer", ""),
                ("passer", "le jeu"),
                ("quitter", ""),
            ],
        };
        keys.push(("aide", ""));
        if self.view_pages > 1 {
            keys.insert(1, ("vue", "autres dessins"));
        }
        (label(), content, footer(&keys, room.width))
    }

    /// None when there is only one page.
    pub fn turn_views(&mut self) -> Option<Message> {
        (self.view_pages > 1).then(|| {
            self.wall.page = (self.wall.page + 1) % self.view_pages;
            Message::new()
        })
    }

    fn content(&mut self, game: &Game, room: Size) -> Vec<Line> {
        let pictures = &game.pictures;
        let whole = self.wall.hang(pictures, room.width).size();
        let left = room.width.saturating_sub(LEAST_LOG.width + 3);
        let is_tall = whole.height + 2 * LEAST_LOG.height > room.height;
        if is_tall
            && left > 0
            && can_narrow(pictures, room.width, left)
            && self.wall.hang(pictures, left).size().height <= room.height
        {
            let column = self.wall.hang(pictures, left).size().width + 1;
            let mut log = log_rows(game, room.width - column - 2, room.height);
            log.iter_mut()
                .for_each(|row| *row = Line::styled(Style::Dim, "│ ").then(row));
            return beside(&self.views(pictures, left, room.height), column, &log);
        }
        let for_views = room.height.saturating_sub(LEAST_LOG.height);
        let mut rows = self.views(pictures, room.width, for_views);
        rows.extend(log_rows(game, room.width, room.height - rows.len()));
        rows
    }

    fn views(&mut self, pictures: &[Picture], width: usize, height: usize) -> Vec<Line> {
        let hanging = self.wall.hang(pictures, width);
        self.view_pages = hanging.page_count(height);
        hanging.draw(self.wall.page, height)
    }
}

/// Exactly `height` rows, with the latest next to the prompt.
fn log_rows(game: &Game, width: usize, height: usize) -> Vec<Line> {
    let latest = &game.log[game.log.len().saturating_sub(height)..];
    let rows = wrapped(&latest.iter().map(Line::from).collect::<Vec<_>>(), width);
    let blank = vec![Line::new(); height.saturating_sub(rows.len())];
    [&blank, &rows[rows.len().saturating_sub(height)..]].concat()
}
