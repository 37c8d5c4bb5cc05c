//! A tree as it is drawn: where its nodes stand, and which are kept when room is short.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::view::layout::tidy;
use crate::view::{Cell, Legend, Mark};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tree {
    /// A parent comes before its children, and those in their order.
    pub twigs: Vec<Twig>,
    pub is_binary: bool,
    /// The letters that the widest label takes.
    pub label_width: usize,
    /// The first twig is not the root.
    pub continues_above: bool,
    /// The twig to keep in sight.
    pub focus: usize,
    pub legend: Legend,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Twig {
    pub key: u32,
    pub parent: Option<usize>,
    /// Its rank among the links of its parent: in a binary tree, 0 on the left.
    pub slot: usize,
    /// None for a place kept for a node that is there at another step.
    pub label: Option<Cell>,
    /// What the last step did to the link that leads here.
    pub link: Mark,
    pub current: bool,
    /// It is on the way from the root to the current node.
    pub on_path: bool,
    pub marked: bool,
    /// Some of its children are not shown.
    pub continues: bool,
    /// The variables that point to it.
    pub pointers: Vec<Cell>,
    /// Its centre, in letters, and its level among those shown.
    pub x: usize,
    pub depth: usize,
}

impl Tree {
    /// The columns that a node takes: its label, two brackets and a gap.
    fn pitch(&self) -> usize {
        self.label_width + 3
    }

    pub fn width(&self) -> usize {
        let right = |twig: &Twig| twig.x + self.pitch() / 2;
        self.twigs.iter().map(right).max().unwrap_or(0)
    }

    pub fn levels(&self) -> usize {
        self.twigs.iter().map(|it| it.depth + 1).max().unwrap_or(0)
    }

    /// The whole if it `fits`, or else the most levels around the focus that do.
    pub fn narrowed(&self, fits: impl Fn(&Self) -> bool) -> Self {
        const MOST_LEVELS: usize = 12;
        let whole = self.part(0, usize::MAX, true);
        if self.twigs.is_empty() || fits(&whole) {
            return whole;
        }
        let mut line: Vec<_> =
            std::iter::successors(Some(self.focus), |at| self.twigs[*at].parent).collect();
        line.reverse();
        let tallest = whole.levels();
        let window = |levels: usize| {
            // The focus has its children in sight, and the top moves by several levels at a time.
            let lowest = (line.len() + 1).min(tallest).saturating_sub(levels);
            let top = lowest.next_multiple_of((levels / 2).max(1));
            self.part(line[top.min(line.len() - 1)], levels, false)
        };
        let mut windows = (2..=MOST_LEVELS.min(tallest)).rev().map(window);
        windows
            .find(fits)
            .unwrap_or_else(|| self.part(self.focus, 1, false))
    }

    fn part(&self, top: usize, levels: usize, keeps_places: bool) -> Self {
        let mut twigs: Vec<Twig> = Vec::new();
        let mut ranks = vec![None; self.twigs.len()];
        for (at, twig) in self.twigs.iter().enumerate().skip(top) {
            let parent: Option<usize> = twig.parent.and_then(|parent| ranks[parent]);
            let depth = parent.map_or(0, |parent| twigs[parent].depth + 1);
            if (at > top && parent.is_none()) || (twig.label.is_none() && !keeps_places) {
                continue;
            }
            match parent.filter(|_| depth >= levels) {
                Some(parent) => twigs[parent].continues = true,
                None => {
                    ranks[at] = Some(twigs.len());
                    twigs.push(Twig {
                        parent,
                        depth,
                        ..twig.clone()
                    });
                }
            }
        }
        let labels = twigs.iter().filter_map(|twig| twig.label.as_ref());
        let widest = labels.map(|label| label.text.width()).fold(1, usize::max);
        let mut part = Self {
            twigs,
            is_binary: self.is_binary,
            label_width: widest.max(if keeps_places { self.label_width } else { 0 }),
            continues_above: self.continues_above || top > 0,
            focus: ranks.get(self.focus).copied().flatten().unwrap_or(0),
            legend: self.legend.clone(),
        };
        part.lay_out();
        part
    }

    fn lay_out(&mut self) {
        let (count, pitch) = (self.twigs.len(), self.pitch());
        if !self.is_binary {
            let parents: Vec<_> = self.twigs.iter().map(|twig| twig.parent).collect();
            for (twig, (x, _)) in self
                .twigs
                .iter_mut()
                .zip(tidy(&parents, &vec![pitch; count]))
            {
                twig.x = x - pitch / 2 + (pitch - 1) / 2;
            }
            return;
        }
        // In infix order. Two nodes that follow each other are never on one level, so they may overlap.
        let (mut sizes, mut on_the_left) = (vec![1; count], vec![0; count]);
        for at in (0..count).rev() {
            if let Some(parent) = self.twigs[at].parent {
                sizes[parent] += sizes[at];
                on_the_left[parent] += if self.twigs[at].slot == 0 {
                    sizes[at]
                } else {
                    0
                };
            }
        }
        let mut starts = vec![0; count];
        for (at, twig) in self.twigs.iter_mut().enumerate() {
            if let Some(parent) = twig.parent {
                starts[at] = starts[parent] + twig.slot.min(1) * (on_the_left[parent] + 1);
            }
            twig.x = (pitch - 1) / 2 + (starts[at] + on_the_left[at]) * pitch.div_ceil(2);
        }
    }
}
