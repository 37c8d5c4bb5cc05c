//! Making and copying arrays, in the container chosen for their family.

use super::Writer;
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Expr, ExprKind};
use crate::pseudocode::to_python::analysis::usage::{CHANGED, CHANGED_WITHIN, COMPARED};
use crate::pseudocode::to_python::analysis::{Container, Ty, is_steady};
use crate::pseudocode::to_python::code::{Level, Py};

impl Writer<'_, '_> {
    pub(super) fn container(&self, ty: Ty) -> Option<Container> {
        ty.array
            .map(|family| self.analysis.storage.container(family))
    }

    pub(super) fn is_ever(&self, ty: Ty, usage: u16) -> bool {
        ty.families()
            .any(|family| self.analysis.types.facts(family).is(usage))
    }

    /// A call to the helper class.
    pub(super) fn table(&mut self, ty: Ty, values: Option<Py>, first: Py, more: Vec<Py>) -> Py {
        if self.is_ever(ty, COMPARED) {
            self.wanted.insert("comparaison");
        }
        let first = (first.text != "1").then(|| Py::atom(format!("premier={first}")));
        self.apply(
            "Tableau",
            &values
                .into_iter()
                .chain(first)
                .chain(more)
                .collect::<Vec<_>>(),
        )
    }

    /// A Python list, as a bounded array of this type.
    pub(super) fn bounded(&mut self, list: Py, ty: Ty) -> Py {
        self.bounded_from(list, ty, None)
    }

    pub(super) fn bounded_from(&mut self, list: Py, ty: Ty, first: Option<i64>) -> Py {
        match self.container(ty) {
            Some(Container::Table) => self.table(
                ty,
                Some(list),
                Py::integer(first.unwrap_or(self.first_index()).into()),
                Vec::new(),
            ),
            _ => list,
        }
    }

    /// An open array.
    pub(super) fn empty_array(&mut self, ty: Ty) -> Py {
        match self.container(ty) {
            Some(Container::List(_)) => Py::list(&[]),
            Some(Container::Map) => {
                let items = self.analysis.types.items(ty);
                let row = if items.array.is_some() {
                    self.empty_array(items)
                } else {
                    Py::integer(0)
                };
                self.map_of(&row)
            }
            _ => self.table(ty, None, Py::integer(self.first_index().into()), Vec::new()),
        }
    }

    /// A `dict` whose cells start with this value.
    pub(super) fn map_of(&mut self, value: &Py) -> Py {
        let factory = match value.text.as_str() {
            "0" => "int".to_owned(),
            "[]" => "list".to_owned(),
            "{}" => "dict".to_owned(),
            _ => format!("lambda: {value}"),
        };
        self.apply("defaultdict", &[Py::atom(factory)])
    }

    /// What never changes can be shared.
    pub(super) fn needs_copy(&self, ty: Ty) -> bool {
        self.is_ever(ty, CHANGED | CHANGED_WITHIN)
    }

    pub(super) fn copied(&mut self, value: Py, ty: Ty) -> Py {
        let is_flat = ty.kinds == 0 && ty.record.is_none() && !self.is_ever(ty, CHANGED_WITHIN);
        match self.container(ty) {
            _ if !self.needs_copy(ty) => value,
            Some(Container::List(_) | Container::Map) if is_flat => value.method("copy", &[]),
            _ => self.apply("deepcopy", &[value]),
        }
    }

    /// A value that is about to be kept, and so must be nobody else's.
    pub(super) fn stored(&mut self, expr: &Expr) -> Py {
        let value = self.expr(expr);
        let is_shared = match &expr.kind {
            ExprKind::Variable(_) | ExprKind::Index(..) | ExprKind::Field(..) => true,
            ExprKind::Conditional(_) => true,
            ExprKind::Builtin(builtin, ..) => matches!(
                builtin,
                Builtin::Min | Builtin::Max | Builtin::Append | Builtin::Enqueue | Builtin::Push
            ),
            _ => false,
        };
        if is_shared {
            self.copied(value, self.ty(expr))
        } else {
            value
        }
    }

    /// `tableau(n, v)` and `matrice(n, p, v)`, as a Python list.
    pub(super) fn filled(&mut self, ty: Ty, sizes: &[Expr], item: Option<&Expr>) -> Py {
        let Some((size, inner)) = sizes.split_first() else {
            return item.map_or(Py::integer(0), |item| self.stored(item));
        };
        let (count, items) = (self.integer(size), self.analysis.types.items(ty));
        let mut value = self.filled(items, inner, item);
        if !inner.is_empty() {
            value = self.bounded(value, items);
        }
        let is_repeatable = inner
            .iter()
            .chain(item)
            .all(|expr| is_steady(expr, &|_| false));
        if self.needs_copy(items) && is_repeatable {
            Py::atom(format!("[{value} for _ in range({count})]"))
        } else if self.needs_copy(items)
            || (self.acts(size) || inner.iter().chain(item).any(|expr| self.acts(expr)))
        {
            self.apply("copies", &[count, value])
        } else {
            Py::list(&[value]).infix(Level::Product, "*", &count)
        }
    }
}
