//! Displays, comprehensions and f-strings.

use ruff_python_ast::{self as ast, ConversionFlag, Expr, FStringPart, InterpolatedStringElement};

use super::Outcome;
use super::code::{Op, Operand, Register};
use super::emitter::Compiler;
use super::expression::is_constant;
use crate::python::objects::Value;
use crate::python::syntax::{span, syntax_error};
use crate::source::Span;

/// Longer rows are built piece by piece.
const MOST_AT_ONCE: usize = 16;

/// Whether CPython computes it while compiling, which changes the order of a set.
fn is_folded(expression: &Expr) -> bool {
    match expression {
        Expr::Tuple(it) => it.elts.iter().all(is_folded),
        Expr::UnaryOp(it) => is_folded(&it.operand),
        Expr::BinOp(it) => is_folded(&it.left) && is_folded(&it.right),
        _ => expression.is_literal_expr(),
    }
}

impl Compiler<'_> {
    pub fn collection(&mut self, expression: &Expr, to: Register) -> Outcome {
        let at = span(expression);
        match expression {
            Expr::List(it) => self.sequence(&it.elts, to, false, at),
            Expr::Tuple(it) => self.sequence(&it.elts, to, true, at),
            Expr::Set(it) => self.set(it, to),
            Expr::Dict(it) => self.dict(it, to),
            Expr::FString(it) => self.interpolation(it, to),
            Expr::ListComp(it) => {
                let empty = Op::List {
                    to,
                    first: to,
                    count: 0,
                };
                self.comprehension(empty, &it.generators, at, &mut |this| {
                    let from = this.value(&it.elt)?.register;
                    Ok(Op::Append { list: to, from })
                })
            }
            Expr::SetComp(it) => {
                self.comprehension(Op::Set { to }, &it.generators, at, &mut |this| {
                    let from = this.value(&it.elt)?.register;
                    Ok(Op::SetAdd { set: to, from })
                })
            }
            Expr::DictComp(it) => {
                self.comprehension(Op::Dict { to }, &it.generators, at, &mut |this| {
                    let key = this.value(it.key.as_ref().unwrap_or(&it.value))?.register;
                    let from = this.value(&it.value)?.register;
                    Ok(Op::SetItem { a: to, key, from })
                })
            }
            Expr::Yield(it) if self.is_library => {
                match &it.value {
                    Some(value) => drop(self.put(value, to)?),
                    None => self.constant(to, Value::None, at),
                }
                self.emit(Op::Yield { from: to }, at);
                Ok(())
            }
            Expr::Yield(_) | Expr::YieldFrom(_) => Err(self
                .refuse(at, "yield")
                .hint("construire une liste et la renvoyer, ou écrire une expression génératrice")),
            Expr::Await(_) => Err(self.refuse(at, "await")),
            Expr::Starred(_) => Err(syntax_error(
                self.source,
                at,
                "« * » ne peut déplier une valeur que dans un appel, une liste ou un tuple",
            )),
            _ => Err(syntax_error(
                self.source,
                at,
                "cette écriture n'existe pas en Python 3.11",
            )),
        }
    }

    fn fits(&self, count: usize) -> bool {
        count <= MOST_AT_ONCE && self.unit.free < 8 * MOST_AT_ONCE
    }

    pub fn sequence(&mut self, items: &[Expr], to: Register, is_tuple: bool, at: Span) -> Outcome {
        if self.fits(items.len()) && !items.iter().any(Expr::is_starred_expr) {
            let (first, count) = (self.unit.free as Register, items.len() as u8);
            let operands = items.iter().map(|item| self.copy(item));
            let operands = operands.collect::<Outcome<Vec<Operand>>>()?;
            let op = if is_tuple {
                Op::Tuple { to, first, count }
            } else {
                Op::List { to, first, count }
            };
            self.emit_with(op, at, &operands);
            return Ok(());
        }
        self.emit(
            Op::List {
                to,
                first: to,
                count: 0,
            },
            at,
        );
        if items.iter().all(is_constant) {
            let from = self.temporary(at)?;
            let all = self.constants(items)?;
            self.constant(from, all, at);
            self.emit(Op::Extend { list: to, from }, at);
        } else {
            for item in items {
                self.scoped(|this| {
                    let spread = item.as_starred_expr().map(|starred| &*starred.value);
                    let operand = this.value(spread.unwrap_or(item))?;
                    let (list, from) = (to, operand.register);
                    let op = if spread.is_some() {
                        Op::Extend { list, from }
                    } else {
                        Op::Append { list, from }
                    };
                    Ok(this.emit_with(op, span(item), &[operand]))
                })?;
            }
        }
        if is_tuple {
            self.emit(Op::Freeze { list: to }, at);
        }
        Ok(())
    }

    fn constants(&mut self, items: &[Expr]) -> Outcome<Value> {
        let values = items.iter().map(|item| self.literal(item));
        let values = values.collect::<Outcome<Vec<_>>>()?;
        Ok(self.heap.tuple(&values))
    }

    fn set(&mut self, it: &ast::ExprSet, to: Register) -> Outcome {
        let at = span(it);
        let is_walked = self.walked == Some(at);
        if (it.elts.len() > 2 || is_walked) && it.elts.iter().all(is_folded) {
            return self.call_library("_constant_set", to, at, |this| {
                let keys = this.temporary(at)?;
                this.scoped(|this| this.sequence(&it.elts, keys, true, at))?;
                this.pass_value(Value::from(!is_walked), at)
            });
        }
        self.emit(Op::Set { to }, at);
        for item in &it.elts {
            self.scoped(|this| match item {
                Expr::Starred(spread) => this.update(to, &spread.value),
                _ => {
                    let operand = this.value(item)?;
                    this.emit_with(
                        Op::SetAdd {
                            set: to,
                            from: operand.register,
                        },
                        span(item),
                        &[operand],
                    );
                    Ok(())
                }
            })?;
        }
        Ok(())
    }

    fn update(&mut self, collection: Register, spread: &Expr) -> Outcome {
        let (at, to) = (span(spread), self.temporary(span(spread))?);
        self.call_library("_spread", to, at, |this| {
            this.pass(collection, at)?;
            this.copy(spread).map(drop)
        })
    }

    fn dict(&mut self, it: &ast::ExprDict, to: Register) -> Outcome {
        self.emit(Op::Dict { to }, span(it));
        for item in &it.items {
            self.scoped(|this| {
                let Some(key) = &item.key else {
                    return this.update(to, &item.value);
                };
                let operands = [this.value(key)?, this.value(&item.value)?];
                let [key, from] = operands.map(|operand| operand.register);
                this.emit_with(Op::Nothing, operands[0].span, &operands);
                this.quietly(|this| this.emit(Op::SetItem { a: to, key, from }, operands[0].span));
                Ok(())
            })?;
        }
        Ok(())
    }

    fn comprehension(
        &mut self,
        empty: Op,
        loops: &[ast::Comprehension],
        at: Span,
        add: &mut dyn FnMut(&mut Self) -> Outcome<Op>,
    ) -> Outcome {
        let Some(first) = loops.first() else {
            return Ok(());
        };
        let state = self.iterate(&first.iter)?;
        self.emit(empty, at);
        let (outer, bound, scopes) = (self.unit.scope, self.unit.bound, self.scopes);
        self.unit.scope = scopes.at(at);
        self.unit.comprehensions += 1;
        for (name, symbol) in scopes.all[self.unit.scope]
            .symbols
            .iter()
            .filter(|(_, it)| it.is_own())
        {
            let local = self.temporary(at)?;
            self.constant(local, Value::Unset, at);
            self.unit.bound.set(local, false);
            self.declare(name, *symbol, local, at);
        }
        self.clauses(state, loops, at, add)?;
        self.unit.comprehensions -= 1;
        (self.unit.scope, self.unit.bound) = (outer, bound);
        Ok(())
    }

    /// The loops of a comprehension, of which the first is ready in `state`.
    pub fn clauses(
        &mut self,
        state: Register,
        loops: &[ast::Comprehension],
        at: Span,
        add: &mut dyn FnMut(&mut Self) -> Outcome<Op>,
    ) -> Outcome {
        let Some((one, inner)) = loops.split_first() else {
            return Ok(());
        };
        if one.is_async {
            return Err(self.refuse(span(one), "async"));
        }
        let (enter, item) = (self.jump(), self.loop_register(&one.target)?);
        let body = self.emit(Op::Tick, at);
        self.take_item(&one.target, item)?;
        let mut skips = vec![enter];
        for test in &one.ifs {
            skips.extend(self.jump_if(test, false)?);
        }
        match inner.first() {
            Some(next) => {
                let state = self.iterate(&next.iter)?;
                self.clauses(state, inner, at, add)?;
            }
            None => {
                let op = add(self)?;
                self.emit(op, at);
            }
        }
        self.land(&skips);
        self.emit(
            Op::Next {
                state,
                to: item,
                target: body,
            },
            span(&one.iter),
        );
        Ok(())
    }

    fn interpolation(&mut self, it: &ast::ExprFString, to: Register) -> Outcome {
        let (at, first) = (span(it), self.unit.free);
        for part in it.value.iter() {
            match part {
                FStringPart::Literal(literal) => self.piece_of_text(&literal.value, first, at)?,
                FStringPart::FString(string) => self.pieces(&string.elements, first, at)?,
            }
        }
        self.join(first, to, at);
        Ok(())
    }

    /// Joins the temporaries from `first` on.
    fn join(&mut self, first: usize, to: Register, at: Span) {
        let count = (self.unit.free - first) as u8;
        self.emit(
            Op::Join {
                to,
                first: first as Register,
                count,
            },
            at,
        );
    }

    fn next_piece(&mut self, first: usize, at: Span) -> Outcome<Register> {
        if self.unit.free - first >= MOST_AT_ONCE {
            self.join(first, first as Register, at);
            self.unit.free = first + 1;
        }
        self.temporary(at)
    }

    fn piece_of_text(&mut self, text: &str, first: usize, at: Span) -> Outcome {
        self.check_escapes(at, text)?;
        let (to, text) = (self.next_piece(first, at)?, self.string(text));
        self.constant(to, text, at);
        Ok(())
    }

    fn pieces(
        &mut self,
        elements: &[InterpolatedStringElement],
        first: usize,
        at: Span,
    ) -> Outcome {
        for element in elements {
            match element {
                InterpolatedStringElement::Literal(text) => {
                    self.piece_of_text(&text.value, first, at)?
                }
                InterpolatedStringElement::Interpolation(field) => {
                    if let Some(debug) = &field.debug_text {
                        self.piece_of_text(debug.as_str(), first, at)?;
                    }
                    let to = self.next_piece(first, at)?;
                    self.scoped(|this| this.field(field, to))?;
                }
            }
        }
        Ok(())
    }

    fn field(&mut self, field: &ast::InterpolatedElement, to: Register) -> Outcome {
        let (at, operand) = (span(field), self.value_using(&field.expression, Some(to))?);
        let mut spec = None;
        if let Some(written) = &field.format_spec {
            let register = self.temporary(at)?;
            let first = self.unit.free;
            self.pieces(&written.elements, first, at)?;
            self.join(first, register, at);
            spec = Some(register);
        }
        let conversion = match field.conversion {
            ConversionFlag::None if field.debug_text.is_some() && spec.is_none() => b'r',
            ConversionFlag::None => 0,
            letter => letter as u8,
        };
        self.emit_with(
            Op::Format {
                to,
                a: operand.register,
                conversion,
                spec,
            },
            at,
            &[operand],
        );
        Ok(())
    }
}
