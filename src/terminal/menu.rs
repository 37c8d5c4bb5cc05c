//! The menu on the screen: a page of lessons, and a few words on the selected one.

use std::ops::Range;

use super::chrome::{footer, rule, wrapped};
use super::console::{Frame, Input};
use super::script::ROOM;
use super::text::{self, Line, Style};
use super::{Size, pager};
use crate::notebook::screen::{Catalogue, Offer, Progress, Screen, Stage};

/// The title, a rule, and two rows about the selected lesson.
const FRAME_ROWS: usize = 4;

/// What an empty line opens in a script.
pub fn chosen(screen: &Screen) -> Option<String> {
    let Stage::Menu(catalogue) = &screen.stage else {
        return None;
    };
    let offer = catalogue.lessons.get(catalogue.last_opened.unwrap_or(0))?;
    Some(offer.label.clone())
}

/// The lesson that is selected after an arrow.
pub fn moved(catalogue: &Catalogue, selected: usize, key: &Input, room: Size) -> usize {
    let count = catalogue.lessons.len().max(1);
    let (pages, page) = pages(&catalogue.lessons, selected, room.height - FRAME_ROWS);
    match key {
        Input::Up => (selected + count - 1) % count,
        Input::Down => (selected + 1) % count,
        Input::Forward => pages[(page + 1) % pages.len()].start,
        _ => pages[(page + pages.len() - 1) % pages.len()].start,
    }
}

/// The items of each page, and the page of the selected one. A theme is split only if it must be.
fn pages(lessons: &[Offer], selected: usize, height: usize) -> (Vec<Range<usize>>, usize) {
    let (mut pages, mut start, mut end, mut used) = (Vec::new(), 0, 0, 0);
    let themes = lessons.chunk_by(|one, other| one.theme == other.theme);
    for group in themes.flat_map(|theme| theme.chunks(height.saturating_sub(1).max(1))) {
        if used > 0 && used + group.len() + 1 > height {
            pages.push(start..end);
            (start, used) = (end, 0);
        }
        (end, used) = (end + group.len(), used + group.len() + 1);
    }
    pages.push(start..end);
    let page = pages.iter().position(|page| page.contains(&selected));
    (pages, page.unwrap_or(0))
}

pub fn transcript(catalogue: &Catalogue) -> Vec<Line> {
    let (mut rows, _) = list(catalogue, catalogue.last_opened.unwrap_or(0), ROOM);
    rows.push(owner(catalogue, ROOM.width));
    rows
}

pub fn frame(catalogue: &Catalogue, selected: usize, message: &[Line], room: Size) -> Frame {
    let Size { width, height } = room;
    let (mut body, pages) = list(catalogue, selected, room);
    let mut about = wrapped(message, width);
    if let Some(Offer { heading, .. }) =
        catalogue.lessons.get(selected).filter(|_| about.is_empty())
    {
        about =
            Line::plain(heading.summary.as_ref().unwrap_or(&heading.title).trim()).wrapped(width);
        about.resize(2, Line::new());
    }
    body.resize(height.saturating_sub(about.len() + 1), Line::new());
    body.push(owner(catalogue, width));
    body.extend(about);
    let mut keys = vec![
        ("↑ ↓", "choisir"),
        ("Entrée", "ouvrir"),
        ("ou un numéro", ""),
        ("quitter", ""),
        ("aide", ""),
    ];
    if pages > 1 {
        keys.insert(2, ("← →", "autre page"));
    }
    Frame {
        body,
        footer: footer(&keys, width),
    }
}

fn owner(catalogue: &Catalogue, width: usize) -> Line {
    let owner = (catalogue.owner.as_ref()).map(|name| format!("progression de {name}"));
    rule(
        &Line::new(),
        &Line::styled(Style::Dim, owner.unwrap_or_default()),
        width,
    )
}

/// The title and the page of the selected lesson; and how many pages there are.
fn list(Catalogue { lessons, .. }: &Catalogue, selected: usize, room: Size) -> (Vec<Line>, usize) {
    let height = room.height - FRAME_ROWS;
    let (pages, number) = pages(lessons, selected, height);
    let title = Line::styled(Style::Title, "pasapas")
        .with(Style::Plain, " : les algorithmes, un pas après l'autre");
    let mut rows = vec![rule(
        &title,
        &pager::page_label(number, pages.len()),
        room.width,
    )];
    let page = pages[number].clone();
    let themes = lessons[page.clone()].chunk_by(|one, other| one.theme == other.theme);
    let is_spaced = page.len() + 2 * themes.count() <= height + 1;
    let levels = lessons.iter().filter_map(|it| it.heading.level.as_deref());
    let levels = levels.map(text::width).max().unwrap_or(0) + 2;
    for index in page.clone() {
        let theme = &lessons[index].theme;
        // A theme in one language says it once.
        let language = lessons[index].heading.language;
        let mut others = lessons.iter().filter(|it| it.theme == *theme);
        let is_shared = others.all(|it| it.heading.language == language);
        let tag = Line::styled(Style::Dim, format!(" · {language}"));
        let (of_theme, own) = if is_shared {
            (tag, Line::new())
        } else {
            (Line::new(), tag)
        };
        if index == page.start || *theme != lessons[index - 1].theme {
            rows.extend((is_spaced && index > page.start).then(Line::new));
            rows.push(Line::styled(Style::Title, theme).then(&of_theme));
        }
        rows.push(row(
            &lessons[index],
            &own,
            index == selected,
            levels,
            room.width,
        ));
    }
    (rows, pages.len())
}

fn row(offer: &Offer, tag: &Line, is_selected: bool, levels: usize, width: usize) -> Line {
    const WIDEST: usize = 110;
    let Offer {
        label,
        heading,
        progress,
        ..
    } = offer;
    let column = |text: &Option<String>, width: usize| {
        Line::styled(
            Style::Dim,
            format!(" {}", text.as_deref().unwrap_or_default()),
        )
        .padded(width)
    };
    let done = match progress {
        Some(Progress { done, total }) if done == total => Line::styled(Style::Right, "fini"),
        Some(Progress { done, total }) => Line::styled(Style::Warning, format!("{done}/{total}")),
        None => Line::new(),
    };
    let mut details = column(&heading.level, levels.min(width * 3 / 11))
        .then(&column(&heading.duration, 8))
        .then(&done.right_aligned(6));
    if width < 50 {
        details = Line::new();
    }
    let (style, mark) = if is_selected {
        (Style::Current, '►')
    } else {
        (Style::Plain, ' ')
    };
    let title = Line::styled(style, format!("{mark}{label:>3} {} ", heading.title));
    title
        .trimmed()
        .then(tag)
        .padded(width.min(WIDEST) - details.width())
        .then(&details)
}
