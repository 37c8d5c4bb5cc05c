//! Where the code, the variables, the views and the output stand. It changes as seldom as it can.

use super::layout::{Rows, is_tight, share};
use crate::terminal::Size;
use crate::terminal::code::Listing;
use crate::terminal::text::{Line, Style, beside};
use crate::terminal::wall::{Wall, can_narrow, is_graph};
use crate::view::Picture;

/// `" │ "`
const DIVIDER: usize = 3;
const LEAST_STATE_WIDTH: usize = 22;
const LEAST_CODE_WIDTH: usize = 38;
/// From this width on, any line of code that it brings into sight is worth moving the views aside.
const ROOMY_WIDTH: usize = 110;

/// What there is to show at one step.
pub struct Needs<'a> {
    pub code: &'a Listing,
    pub pictures: &'a [Picture],
    pub state_rows: usize,
    pub output_rows: usize,
}

/// Draws a part within a width and a height.
pub type Painter<'a> = &'a mut dyn FnMut(usize, usize) -> Vec<Line>;

pub struct Painters<'a> {
    pub code: Painter<'a>,
    pub state: Painter<'a>,
    pub output: Painter<'a>,
}

/// Holds the most room that each part has needed, so that none moves when another shrinks.
#[derive(Default)]
pub struct Scene {
    pub room: Size,
    pub wall: Wall,
    pub view_pages: usize,
    /// Whether a long message would leave too little of the code.
    pub is_tight: bool,
    /// The width of the code when the views are on its right rather than under it.
    left_width: Option<usize>,
    pictures: usize,
    view_rows: usize,
    /// Of the rows granted to the views, those that they have filled.
    filled_rows: usize,
    state_rows: usize,
    output_rows: usize,
}

impl Scene {
    pub fn new(room: Size) -> Self {
        Self {
            room,
            ..Self::default()
        }
    }

    fn make_room(&mut self, needs: &Needs) {
        self.state_rows = self.state_rows.max(needs.state_rows);
        self.output_rows = self.output_rows.max(needs.output_rows);
        let rows = self
            .wall
            .hang(needs.pictures, self.room.width)
            .size()
            .height;
        if needs.pictures.len() > self.pictures || rows > self.view_rows {
            self.pictures = self.pictures.max(needs.pictures.len());
            self.view_rows = self.view_rows.max(rows);
            self.left_width = self.width_beside_views(needs);
        }
    }

    fn code_width(&self, code: &Listing) -> usize {
        let Size { width, .. } = self.room;
        let most = width
            .saturating_sub(LEAST_STATE_WIDTH + DIVIDER)
            .max(width / 2);
        // Comments may use what the variables would leave empty.
        code.width().max(width * 9 / 16).min(most)
    }

    fn wanted(&self, code: &Listing) -> Rows {
        let code = code
            .height(self.code_width(code), self.room.height)
            .max(self.state_rows);
        Rows {
            code: code.max(3) + usize::from(self.view_rows > 0),
            views: self.view_rows,
            output: self.output_rows,
        }
    }

    /// Side by side only if both the views and the code are the better for it.
    fn width_beside_views(&mut self, needs: &Needs) -> Option<usize> {
        let Size { width, height } = self.room;
        let wanted = self.wanted(needs.code);
        let stacked = share(wanted, height, 0, false);
        let code_width = needs
            .code
            .width()
            .clamp(LEAST_CODE_WIDTH, (width / 2).max(LEAST_CODE_WIDTH));
        let right = width
            .checked_sub(code_width + DIVIDER)
            .filter(|right| *right >= LEAST_STATE_WIDTH)?;
        let views = self.wall.hang(needs.pictures, right).size();
        let is_roomy = needs.code.width() <= code_width && width >= ROOMY_WIDTH;
        let easy_code = if is_roomy { height } else { height / 2 };
        let is_cramped = stacked.views < wanted.views || stacked.code < wanted.code.min(easy_code);
        let fits = views.height <= height && can_narrow(needs.pictures, width, right);
        (is_cramped && fits).then(|| width - DIVIDER - views.width)
    }

    /// At most the room's rows, less those `borrowed` by a message.
    pub fn draw(
        &mut self,
        needs: &Needs,
        paint: Painters,
        borrowed: usize,
        ended: bool,
    ) -> Vec<Line> {
        self.make_room(needs);
        match self.left_width {
            Some(left) => self.side_by_side(needs, paint, left, borrowed, ended),
            None => self.stacked(needs, paint, borrowed, ended),
        }
    }

    /// The views under the code, and the rows granted to them. What they leave goes to the code.
    fn try_views(&mut self, needs: &Needs) -> (usize, Vec<Line>) {
        let granted = share(self.wanted(needs.code), self.room.height, 0, false).views;
        let views = self.views(needs.pictures, self.room.width, granted, granted);
        self.filled_rows = self.filled_rows.max(views.len());
        (granted, views)
    }

    /// Takes the measure of steps to come. A graph is slow to lay out, so only one of them draws it.
    pub fn foresee(&mut self, glances: &[Needs]) {
        glances.iter().for_each(|needs| self.make_room(needs));
        if self.left_width.is_none() {
            let has_graph = |needs: &&Needs| needs.pictures.iter().any(is_graph);
            let quick = glances.iter().filter(|needs| !has_graph(needs));
            quick
                .chain(glances.iter().find(has_graph))
                .for_each(|needs| drop(self.try_views(needs)));
        }
    }

    fn stacked(
        &mut self,
        needs: &Needs,
        paint: Painters,
        borrowed: usize,
        ended: bool,
    ) -> Vec<Line> {
        const RULED_FROM: usize = 7;
        let Size { width, height } = self.room;
        let (granted, mut views) = self.try_views(needs);
        // Views that are short of room get more pages, where they have nearly all of it.
        let can_enlarge = granted < self.view_rows && self.filled_rows >= granted;
        let enlarged = self.wall.hang(needs.pictures, width).page_count(height - 1);
        let pages = self.view_pages + if can_enlarge { enlarged } else { 0 };
        if (self.view_pages..pages).contains(&self.wall.page) {
            let (page, rows) = (
                self.wall.page - self.view_pages,
                height.saturating_sub(borrowed),
            );
            let views = self.wall.hang(needs.pictures, width).draw_squeezed(
                page,
                height - 1,
                rows.saturating_sub(1),
            );
            self.view_pages = pages;
            return [(paint.code)(width, rows - views.len()), views].concat();
        }
        let wanted = Rows {
            views: self.filled_rows.min(granted),
            ..self.wanted(needs.code)
        };
        self.is_tight = is_tight(wanted, height);
        let rows = share(wanted, height, borrowed, ended);
        if rows.views < wanted.views {
            views = self.views(needs.pictures, width, granted, rows.views);
        }
        self.view_pages = pages;
        let is_ruled = rows.views > 0 && rows.code >= RULED_FROM.min(wanted.code);
        let (code_width, top) = (
            self.code_width(needs.code),
            rows.code - usize::from(is_ruled),
        );
        let state = (paint.state)(width.saturating_sub(code_width + DIVIDER - 1), top);
        let mut lines = divided((paint.code)(code_width, top), code_width, state, top);
        lines.extend(is_ruled.then(|| {
            Line::styled(
                Style::Dim,
                format!(
                    "{}┴{}",
                    "─".repeat(code_width + 1),
                    "─".repeat(width - code_width - 2)
                ),
            )
        }));
        lines.extend(views);
        lines.resize(
            height
                .saturating_sub(borrowed + rows.output)
                .max(lines.len()),
            Line::new(),
        );
        lines.extend((paint.output)(width, rows.output));
        lines
    }

    fn side_by_side(
        &mut self,
        needs: &Needs,
        paint: Painters,
        left: usize,
        borrowed: usize,
        ended: bool,
    ) -> Vec<Line> {
        let Size { width, height } = self.room;
        let available = height.saturating_sub(borrowed);
        let state_rows = self.state_rows.min(available / 4);
        let wanted = Rows {
            code: needs.code.height(left, height).max(3),
            views: state_rows + usize::from(state_rows > 0),
            output: self.output_rows,
        };
        let rows = share(wanted, height, borrowed, ended);
        let mut column = (paint.code)(left, rows.code);
        column.resize(rows.code, Line::new());
        if rows.views > 0 {
            column.push(Line::styled(Style::Dim, "─".repeat(left)));
            column.extend((paint.state)(left, available - rows.code - rows.output - 1));
        }
        column.resize(available - rows.output, Line::new());
        column.extend((paint.output)(left, rows.output));
        let views = self.views(needs.pictures, width - left - DIVIDER, height, available);
        divided(
            column,
            left,
            views.into_iter().map(|line| line.indented(1)).collect(),
            available,
        )
    }

    fn views(
        &mut self,
        pictures: &[Picture],
        width: usize,
        usual: usize,
        height: usize,
    ) -> Vec<Line> {
        let page = self.wall.page;
        let hanging = self.wall.hang(pictures, width);
        self.view_pages = hanging.page_count(usual);
        hanging.draw_squeezed(page, usual, height)
    }
}

fn divided(left: Vec<Line>, width: usize, mut right: Vec<Line>, height: usize) -> Vec<Line> {
    right.resize(height, Line::new());
    let ruled: Vec<_> = right
        .iter()
        .map(|line| Line::styled(Style::Dim, " │").then(line))
        .collect();
    let mut lines = beside(&left, width, &ruled);
    lines.truncate(height);
    lines
}
