//! What the layout of a graph depends on. It changes as rarely as possible, so that nothing moves.

use unicode_width::UnicodeWidthStr;

use super::Edge;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The number of vertices.
    pub order: usize,
    /// Every edge that the graph has, had or will have.
    pub links: Vec<Link>,
    pub directed: bool,
    /// In columns. Labels take none when the view has none.
    pub name_width: usize,
    pub label_width: usize,
    /// The teacher's own places, scaled into a square of side [`Self::SIDE`], y downwards.
    pub positions: Option<Vec<(usize, usize)>>,
    /// For a view with layers: the level at which each vertex ends up.
    pub levels: Option<Vec<Option<i64>>>,
    /// When layers are not filled one after the other: how many vertices may wait beyond the last.
    pub stragglers: usize,
    /// The view follows a current vertex.
    pub is_followed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    /// At some step it can be followed from `to` to `from`.
    pub mutual: bool,
    pub weight_width: usize,
}

impl Outline {
    pub const SIDE: usize = 10_000;

    /// Gives each edge its link, adding those that are missing.
    pub fn seat(&mut self, edges: Vec<Edge>) -> Vec<Option<Edge>> {
        let mut seats = vec![None; self.links.len()];
        let mut reversed = Vec::new();
        for edge in edges {
            match self.vacant(&seats, edge.from, edge.to) {
                Some(seat) => seats[seat] = Some(edge),
                None => reversed.push(edge),
            }
        }
        for edge in reversed {
            if let Some(seat) = self.vacant(&seats, edge.to, edge.from) {
                seats[seat] = Some(edge);
                continue;
            }
            self.links.push(Link {
                from: edge.from,
                to: edge.to,
                mutual: edge.mutual,
                weight_width: 0,
            });
            seats.push(Some(edge));
        }
        for (link, edge) in self.links.iter_mut().zip(&seats) {
            let Some(edge) = edge else { continue };
            link.weight_width = link.weight_width.max(edge.weight.width());
            link.mutual |= edge.mutual || edge.from != link.from;
        }
        seats
    }

    fn vacant(&self, seats: &[Option<Edge>], from: usize, to: usize) -> Option<usize> {
        let mut links = self.links.iter().zip(seats);
        links.position(|(link, seat)| seat.is_none() && (link.from, link.to) == (from, to))
    }

    /// The neighbours of each vertex, in order, whatever the direction and without loops.
    pub fn adjacency(&self) -> Vec<Vec<usize>> {
        let mut lists = vec![Vec::new(); self.order];
        for link in self.links.iter().filter(|link| link.from != link.to) {
            lists[link.from].push(link.to);
            lists[link.to].push(link.from);
        }
        for list in &mut lists {
            list.sort_unstable();
            list.dedup();
        }
        lists
    }
}
