//! The type of each expression, and what it does with the arrays that it meets.

use super::{Pass, Site, Writing};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::algobox::{Function, Statistic};
use crate::pseudocode::syntax::tree::{Comparison, Expr, ExprKind, Literal, Name, Operator};
use crate::pseudocode::to_python::analysis::kind::*;
use crate::pseudocode::to_python::analysis::operation::{self, numeric, whole};
use crate::pseudocode::to_python::analysis::usage::*;
use crate::pseudocode::to_python::analysis::{Demand, Ty, address, integer_literal};

impl Pass<'_, '_> {
    pub(super) fn visit(&mut self, expr: &Expr) {
        self.value(expr);
    }

    pub(super) fn value(&mut self, expr: &Expr) -> Ty {
        let ty = self.infer(expr, None);
        self.escapes(ty);
        ty
    }

    /// A row never written prints and compares as 0, not as an empty array.
    pub(super) fn escapes(&mut self, ty: Ty) {
        self.types.blank_matters |= ty.may_be(BLANK) && ty.is_compound();
    }

    pub(super) fn as_text(&mut self, ty: Ty) {
        self.types.blank_matters |= ty.may_be(BLANK);
        self.mark(ty, PRINTED);
    }

    /// A value where a declared type awaits it.
    pub(super) fn demanded(&mut self, expr: &Expr, demand: Demand) -> Ty {
        let first = if let Demand::Array(first, _) = demand {
            first
        } else {
            None
        };
        let ty = self.infer(expr, first);
        self.escapes(ty);
        if let Some((family, first)) = ty.array.zip(first) {
            self.types.families.start_at(family, first);
        }
        self.convert(ty, demand)
    }

    pub(super) fn container(&mut self, expr: &Expr) -> Ty {
        self.infer(expr, None)
    }

    /// Something to look into: an empty array stands well for a row never written.
    fn searched(&mut self, expr: &Expr, usage: u16) -> Ty {
        let ty = self.container(expr);
        self.types.blank_matters |=
            ty.may_be(BLANK) && (ty.array.is_none() || !matches!(expr.kind, ExprKind::Index(..)));
        self.mark(ty, usage);
        ty
    }

    /// The type of the items of an array or a text.
    pub(super) fn scan(&mut self, expr: &Expr) -> Ty {
        let ty = self.searched(expr, SCANNED);
        let has_keys = ty
            .array
            .is_some_and(|family| self.types.facts(family).is(KEYED));
        self.item_of(ty).with(if has_keys {
            INTEGER | NEGATIVE | TEXT
        } else {
            0
        })
    }

    fn item_of(&self, ty: Ty) -> Ty {
        self.types
            .items(ty)
            .with(if ty.may_be(STRING) { TEXT } else { 0 })
    }

    pub(super) fn compare(&mut self, left: Ty, right: Ty) {
        let both = self.types.families.either(left, right);
        self.mark(both, COMPARED);
        self.types.blank_matters |=
            both.may_be(BLANK) && (both.may_be(STRING) || both.is_compound());
    }

    /// `first` is the first index that a declaration gives to a new array.
    fn infer(&mut self, expr: &Expr, first: Option<i64>) -> Ty {
        if !self.work.spend(1) {
            return Ty::default();
        }
        let ty = match &expr.kind {
            ExprKind::Literal(literal) => operation::literal(literal),
            ExprKind::Variable(name) => self.variable(name),
            ExprKind::Array(items) => {
                let items: Vec<Ty> = items.iter().map(|item| self.value(item)).collect();
                self.list(Site::Value(address(expr)), &items, first)
            }
            ExprKind::Index(base, index) => self.cell(base, index),
            ExprKind::Field(base, name) => {
                let record = self.value(base);
                self.types.blank_matters |= record.may_be(BLANK);
                self.types
                    .families
                    .field(record, &name.key)
                    .with(record.kinds & BLANK)
            }
            ExprKind::Negate(inner) => numeric(self.value(inner)).with(NEGATIVE),
            ExprKind::Not(inner) => self.giving(BOOLEAN, [&**inner]),
            ExprKind::And(left, right) | ExprKind::Or(left, right) => {
                self.giving(BOOLEAN, [&**left, right])
            }
            ExprKind::Binary(operator, left, right) => {
                self.binary(address(expr), *operator, left, right)
            }
            ExprKind::Conditional(parts) => {
                let [_, yes, no] = parts.each_ref().map(|part| self.value(part));
                self.types.families.either(yes, no)
            }
            ExprKind::Compare(start, rest) => self.chain(start, rest),
            ExprKind::Call(name, arguments) => self.call(name, arguments),
            ExprKind::Builtin(builtin, _, arguments) => {
                self.builtin(expr, *builtin, arguments, first)
            }
            ExprKind::EndOfFile(_) => Ty::of(BOOLEAN),
        };
        self.types.has_huge_integers |= ty.growth == Ty::HUGE;
        let known = self.types.of_expr(expr);
        let ty = self.types.families.either(known, ty);
        self.types.expressions.insert(address(expr), ty);
        ty
    }

    fn giving<'e>(&mut self, kinds: u16, operands: impl IntoIterator<Item = &'e Expr>) -> Ty {
        operands.into_iter().for_each(|operand| self.visit(operand));
        Ty::of(kinds)
    }

    fn chain(&mut self, start: &Expr, rest: &[(Comparison, Expr)]) -> Ty {
        // No cell never written equals a text that is not empty, whatever stands for that cell.
        let is_word = |expr: &Expr| matches!(&expr.kind, ExprKind::Literal(Literal::Text(text)) if !text.is_empty());
        let mut left = (start, self.value(start));
        for (comparison, next) in rest {
            let is_equality = matches!(comparison, Comparison::Equal | Comparison::NotEqual);
            let right = (next, self.value(next));
            if !(is_equality && (is_word(left.0) || is_word(right.0))) {
                self.compare(left.1, right.1);
            }
            left = right;
        }
        Ty::of(BOOLEAN)
    }

    fn cell(&mut self, base: &Expr, index: &Expr) -> Ty {
        let ty = self.searched(base, 0);
        self.visit(index);
        let is = |usage| {
            ty.array
                .is_some_and(|family| self.types.facts(family).is(usage))
        };
        let (is_open, is_bounded) = (is(OPEN), is(BOUNDED));
        self.types.blank_matters |= ty.may_be(BLANK) && (is_bounded || ty.may_be(STRING));
        self.item_of(ty)
            .with(if is_open { BLANK } else { ty.kinds & BLANK })
    }

    pub(super) fn binary(
        &mut self,
        site: usize,
        operator: Operator,
        left: &Expr,
        right: &Expr,
    ) -> Ty {
        let a = self.value(left);
        if operator == Operator::In {
            let item = self.scan(right);
            self.compare(a, item);
            return Ty::of(BOOLEAN);
        }
        let b = self.value(right);
        let ty = operation::binary(operator, a, b, integer_literal(right));
        if matches!(operator, Operator::Add | Operator::Join) && ty.may_be(STRING) {
            self.as_text(a);
            self.as_text(b);
        }
        let builds = match operator {
            Operator::Add => b.array.is_some() && (a.array.is_some() || a.may_be(BLANK)),
            Operator::Multiply => a.array.is_some() || b.array.is_some(),
            _ => false,
        };
        if !builds {
            return ty;
        }
        self.types.blank_matters |= operator == Operator::Add && a.may_be(BLANK);
        let made = self.list(Site::Value(site), &[], None);
        let array = [a, b]
            .into_iter()
            .fold(made, |all, side| self.types.families.either(all, side))
            .array;
        self.mark(made, SCANNED);
        Ty { array, ..ty }
    }

    fn call(&mut self, name: &Name, arguments: &[Expr]) -> Ty {
        let given: Vec<Ty> = arguments
            .iter()
            .map(|argument| self.value(argument))
            .collect();
        let mut result = Ty::default();
        for callee in self.model.callees(name, arguments.len()) {
            for (position, (argument, ty)) in arguments.iter().zip(&given).enumerate() {
                let parameter = callee.parameters[position];
                if callee.is_by_reference(position) && argument.root().is_some() {
                    self.widen(parameter, *ty);
                    self.store(argument, self.types.variables[parameter]);
                } else {
                    let ty = self.convert(*ty, callee.parameter_demand(position));
                    self.widen(parameter, ty);
                    self.note_lent_row(argument, ty);
                }
            }
            result = self
                .types
                .families
                .either(result, self.types.results[callee.number]);
        }
        result
    }

    /// A routine that fills a declared row also makes it exist.
    fn note_lent_row(&mut self, argument: &Expr, ty: Ty) {
        let is_changed = ty
            .array
            .is_some_and(|family| self.types.facts(family).is(CHANGED));
        if let (ExprKind::Index(base, _), true) = (&argument.kind, is_changed) {
            self.mark(self.types.of_expr(base), INDEXED);
        }
    }

    fn builtin(
        &mut self,
        expr: &Expr,
        builtin: Builtin,
        arguments: &[Expr],
        first: Option<i64>,
    ) -> Ty {
        use Builtin::*;
        let site = address(expr);
        match (builtin, arguments) {
            (Append | Enqueue | Push, [array, item]) => {
                let (array, item) = (self.writable(array, Writing::Queue), self.value(item));
                self.store_item(array, item);
                Ty {
                    array: array.array,
                    ..Ty::default()
                }
            }
            (Dequeue | Pop, [array]) => {
                let array = self.writable(array, Writing::Queue);
                self.types.items(array)
            }
            (Length | IsEmpty, [array]) => {
                self.searched(array, if builtin == Length { MEASURED } else { SCANNED });
                Ty::of(if builtin == Length { INTEGER } else { BOOLEAN })
            }
            (Slice | PythonSlice, [whole, bounds @ ..]) => {
                let ty = self.searched(whole, SCANNED);
                bounds.iter().for_each(|bound| self.visit(bound));
                let text = if ty.may_be(STRING) { TEXT } else { 0 };
                match ty.array {
                    Some(_) => self
                        .list(Site::Value(site), &[self.types.items(ty)], None)
                        .with(text),
                    None => Ty::of(text),
                }
            }
            (First | Last, [whole]) => self.scan(whole),
            (Copy, [value]) => self.value(value),
            (NewOpenArray | NewTally, _) => {
                self.types
                    .array(Site::Value(site), OPEN, self.body.first_index.value())
            }
            (Dictionary, _) => {
                let first = self.body.first_index.value();
                let made = self
                    .types
                    .array(Site::Value(site), OPEN | SCANNED | KEYED, first);
                for [key, value] in arguments.as_chunks().0 {
                    self.visit(key);
                    let value = self.value(value);
                    self.store_item(made, value);
                }
                made
            }
            (Record, _) => {
                let made = self.types.record(Site::Value(site));
                for [name, value] in arguments.as_chunks().0 {
                    let value = self.value(value);
                    if let (Some(family), Some(name)) = (made.record, name.field_named()) {
                        self.types.families.store_field(family, &name.key, value);
                    }
                }
                made
            }
            (Sum, [array]) => {
                let item = numeric(self.scan(array)).with(INTEGER);
                Ty {
                    growth: (item.growth + 1).min(Ty::HUGE),
                    ..item
                }
            }
            (Min | Max, _) => {
                let candidates = match arguments {
                    [array] => vec![self.scan(array)],
                    _ => arguments
                        .iter()
                        .map(|argument| self.value(argument))
                        .collect(),
                };
                let all = candidates
                    .into_iter()
                    .fold(Ty::default(), |all, ty| self.types.families.either(all, ty));
                self.compare(all, all);
                all
            }
            (NewArray | NewMatrix, _) => {
                let given: Vec<Ty> = arguments
                    .iter()
                    .map(|argument| self.value(argument))
                    .collect();
                let item = given.get(if builtin == NewArray { 1 } else { 2 }).copied();
                let mut item = item.unwrap_or(Ty::of(INTEGER));
                if builtin == NewMatrix {
                    item = self.list(Site::Row(site), &[item], None);
                }
                self.list(Site::Value(site), &[item], first)
            }
            (AlgoBox(function), _) => self.algobox(function, arguments),
            _ => {
                let given: Vec<Ty> = arguments
                    .iter()
                    .map(|argument| self.value(argument))
                    .collect();
                self.simple(site, builtin, &given)
            }
        }
    }

    fn simple(&mut self, site: usize, builtin: Builtin, given: &[Ty]) -> Ty {
        use Builtin::*;
        let first = given.first().copied().unwrap_or_default();
        let texts = match builtin {
            Position => 2,
            Substring | Upper | Lower | Unaccent | Words => 1,
            _ => 0,
        };
        given.iter().take(texts).for_each(|ty| self.as_text(*ty));
        let read = if first.may_be(STRING) { SIGNED } else { 0 };
        match builtin {
            Abs => numeric(first).keeping(!NEGATIVE),
            Floor | Ceiling | Round if given.len() == 1 => whole(first.with(read)),
            Round => numeric(first).with(INTEGER),
            Number => numeric(first).with(read),
            Sqrt | Exp | Pi => Ty::of(REAL),
            Random if given.is_empty() => Ty::of(REAL),
            Random => first.keeping(NEGATIVE).with(INTEGER),
            Position => Ty::of(INTEGER | NEGATIVE),
            Code => Ty::of(INTEGER),
            IsNumber | IsInteger => Ty::of(BOOLEAN),
            Words => self.list(Site::Value(site), &[Ty::of(TEXT)], None),
            Text | Substring | Upper | Lower | Unaccent | Character => {
                self.mark(first, PRINTED);
                Ty::of(TEXT)
            }
            _ => Ty::of(REAL | NEGATIVE),
        }
    }

    fn algobox(&mut self, function: Function, arguments: &[Expr]) -> Ty {
        use Function::{
            CharAt, CharCodeAt, Combinations, Factorial, IndexOf, Length, ParseInt, Round, Substr,
            Substring, ToFixed,
        };
        let given: Vec<Ty> = arguments
            .iter()
            .map(|argument| self.value(argument))
            .collect();
        let first = given.first().copied().unwrap_or_default();
        match function {
            Round => whole(first),
            Function::Kept | Function::RoundTo => first,
            ParseInt | IndexOf | Function::Bits(_) => Ty::of(INTEGER | NEGATIVE),
            Length | CharCodeAt => {
                self.mark(first, INDEXED);
                Ty::of(INTEGER)
            }
            Substr | Substring | CharAt | ToFixed => Ty::of(TEXT),
            Factorial | Combinations => Ty {
                growth: Ty::HUGE,
                ..Ty::of(INTEGER)
            },
            Function::Statistic(Statistic::MinimumRank | Statistic::MaximumRank) => Ty::of(INTEGER),
            Function::Statistic(_) => numeric(self.types.items(first)).with(SIGNED),
            _ => Ty::of(REAL | NEGATIVE),
        }
    }
}
