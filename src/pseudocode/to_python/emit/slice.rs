//! Slices, and the two ends of an array.

use super::Writer;
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::Expr;
use crate::pseudocode::to_python::analysis::Container;
use crate::pseudocode::to_python::analysis::kind::STRING;
use crate::pseudocode::to_python::code::Py;

impl Writer<'_, '_> {
    pub(super) fn slice(
        &mut self,
        call: &Expr,
        builtin: Builtin,
        whole: &Expr,
        low: &Expr,
        high: Option<&Expr>,
    ) -> Py {
        let (ty, usual) = (self.ty(whole), self.first_index());
        let first = match self.container(ty) {
            Some(Container::List(first)) => Some(first),
            Some(_) => None,
            None => Some(usual),
        };
        let is_python = builtin == Builtin::PythonSlice;
        if is_python && (usual != 0 || first.is_some_and(|first| first != 0)) {
            return self.refuse(
                call.span,
                "une tranche avec « : » qui ne compte pas à partir de 0",
                "écrire T[a..b]",
            );
        }
        let is_plain =
            first == Some(usual) && self.container(self.ty(call)) != Some(Container::Table);
        if (ty.may_be(STRING) && !is_plain)
            || [Some(low), high]
                .into_iter()
                .flatten()
                .any(|bound| self.acts(bound))
        {
            return self.refuse(
                call.span,
                "cette tranche",
                "recopier ses cases avec une boucle",
            );
        }
        let mut whole = self.expr(whole);
        let mut part = match (first, high) {
            (None, Some(high)) if !is_python => {
                let arguments = [whole, self.integer(low), self.integer(high)];
                self.apply("tranche", &arguments)
            }
            (None, None) if !is_python => {
                return self.refuse(
                    call.span,
                    "cette tranche sans fin",
                    "écrire son dernier indice",
                );
            }
            _ => {
                if first.is_none() {
                    whole = Py::call("list", &[whole]);
                }
                let first = first.unwrap_or(0);
                let low = self.position(low, first).text;
                let high = high.map(|high| {
                    self.position(high, first.saturating_sub(i64::from(!is_python)))
                        .text
                });
                let low = if low == "0" { "" } else { &low };
                whole.subscript(format!("{low}:{}", high.unwrap_or_default()))
            }
        };
        if self.analysis.types.items(ty).is_compound() {
            part = self.apply("deepcopy", &[part]);
        }
        self.bounded(part, self.ty(call))
    }

    pub(super) fn end_item(&mut self, whole: &Expr, is_last: bool) -> Py {
        let (ty, mut py) = (self.ty(whole), self.expr(whole));
        if self.container(ty) == Some(Container::Table) {
            py = Py::call("list", &[py]);
        }
        let item = py.subscript(if is_last { "-1" } else { "0" });
        match self.analysis.types.items(ty).is_compound() {
            true => self.apply("deepcopy", &[item]),
            false => item,
        }
    }
}
