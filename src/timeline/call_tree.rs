//! The calls made to one routine, at a cost that does not grow with the run.

use std::collections::BTreeSet;

use super::Run;
use crate::engine::{Detail, Language, Step, StepKind, Value};
use crate::source::Key;

/// After a jump, only the calls of this many steps back are found again.
const WINDOW: u64 = 10_000;
const MOST_SHOWN: usize = 200;
const VALUE_WIDTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CallNode {
    /// The step of the call.
    pub step: u64,
    /// The position in the same list of the nearest enclosing call to that routine.
    pub parent: Option<usize>,
    pub arguments: Vec<String>,
    /// The step of its return; none while it runs.
    pub returned: Option<u64>,
    pub result: Option<String>,
}

/// The calls seen between two steps.
#[derive(Clone)]
pub(super) struct CallLog {
    language: &'static dyn Language,
    routine: Key,
    from: u64,
    to: u64,
    nodes: Vec<CallNode>,
    open: Vec<usize>,
}

impl CallLog {
    fn enter<T>(&mut self, step: u64, arguments: &[(T, Value)]) {
        let arguments = arguments
            .iter()
            .map(|(_, value)| value.shown(VALUE_WIDTH))
            .collect();
        let parent = self.open.last().copied();
        self.open.push(self.nodes.len());
        self.nodes.push(CallNode {
            step,
            parent,
            arguments,
            returned: None,
            result: None,
        });
    }

    fn note(&mut self, step: &Step) {
        self.to = step.number;
        match &step.kind {
            StepKind::Call { name, arguments } if self.language.key(name) == self.routine => {
                self.enter(step.number, arguments)
            }
            StepKind::Return { name, value } if self.language.key(name) == self.routine => {
                if let Some(node) = self.open.pop().map(|position| &mut self.nodes[position]) {
                    node.returned = Some(step.number);
                    node.result = value.as_ref().map(|value| value.shown(VALUE_WIDTH));
                }
            }
            _ => {}
        }
    }

    /// The latest calls and their nearest ancestors, as they stood at a step.
    fn at(&self, step: u64) -> Vec<CallNode> {
        let made = self.nodes.partition_point(|node| node.step <= step);
        let mut shown: BTreeSet<usize> = (made.saturating_sub(MOST_SHOWN)..made).collect();
        let ancestors = |node: &usize| self.nodes[*node].parent;
        shown.extend(std::iter::successors(shown.first().copied(), ancestors).take(MOST_SHOWN));
        let shown: Vec<usize> = shown.into_iter().collect();
        let as_of_step = |position: &usize| {
            let node = self.nodes[*position].clone();
            let returned = node.returned.filter(|returned| *returned <= step);
            let parent = node
                .parent
                .and_then(|parent| shown.binary_search(&parent).ok());
            CallNode {
                parent,
                returned,
                result: node.result.filter(|_| returned.is_some()),
                ..node
            }
        };
        shown.iter().map(as_of_step).collect()
    }
}

impl Run {
    /// The latest calls to a routine up to this step, with those that enclose them, in order.
    pub fn call_tree(&mut self, routine: &str) -> Vec<CallNode> {
        let (routine, position) = (self.language().key(routine), self.position());
        let kept = self.call_logs.iter().position(|log| log.routine == routine);
        let covers = |log: &CallLog| {
            (log.from == 0 || log.from + WINDOW / 2 <= position)
                && position <= log.to + WINDOW
                && log.to - log.from < 20 * WINDOW
        };
        let kept = kept.map(|at| self.call_logs.swap_remove(at)).filter(covers);
        let mut log =
            kept.unwrap_or_else(|| self.start_log(routine, position.saturating_sub(WINDOW)));
        if log.to + 1 == position && self.position() == position {
            self.last_step().inspect(|step| log.note(step));
        } else if log.to < position {
            self.replay_to(log.to);
            while log.to < position
                && let Ok(step) = self.observe(Detail::Writes)
            {
                log.note(&step);
            }
        }
        self.replay_to(position);
        let tree = log.at(position);
        self.call_logs.push(log);
        tree
    }

    fn start_log(&mut self, routine: Key, from: u64) -> CallLog {
        self.replay_to(from);
        let mut log = CallLog {
            language: self.language(),
            routine,
            from,
            to: from,
            nodes: Vec::new(),
            open: Vec::new(),
        };
        for call in self.calls().rev() {
            if log.language.key(&call.name) == log.routine {
                log.enter(call.step, &call.arguments);
            }
        }
        log
    }
}
