//! Expressions: names, literals and operators.

use num_bigint::BigInt;
use num_traits::Num;
use ruff_python_ast::{self as ast, BoolOp, Expr, Number, Operator, UnaryOp};

use super::Outcome;
use super::code::{Form, Op, Operand, Register};
use super::emitter::Compiler;
use crate::python::library::{Binary, Unary};
use crate::python::objects::Value;
use crate::python::syntax::{span, syntax_error};
use crate::source::Span;

/// A literal that an instruction can hold.
pub(super) fn small_int(expression: &Expr) -> Option<i32> {
    match expression {
        Expr::NumberLiteral(literal) => literal.value.as_int()?.as_i32(),
        Expr::UnaryOp(it) if it.op == UnaryOp::USub && it.operand.is_number_literal_expr() => {
            small_int(&it.operand).map(|number| -number)
        }
        _ => None,
    }
}

pub(super) fn is_constant(expression: &Expr) -> bool {
    match expression {
        Expr::Tuple(tuple) => tuple.elts.iter().all(is_constant),
        Expr::UnaryOp(_) => small_int(expression).is_some(),
        _ => expression.is_literal_expr(),
    }
}

/// Whether only its last instruction writes its result, and is no call: it can aim at a variable.
pub(super) fn is_direct(expression: &Expr) -> bool {
    matches!(
        expression,
        Expr::BinOp(_) | Expr::UnaryOp(_) | Expr::Subscript(_) | Expr::Attribute(_)
    ) || is_constant(expression)
}

fn binary(operator: Operator) -> Binary {
    match operator {
        Operator::Add => Binary::Add,
        Operator::Sub => Binary::Sub,
        Operator::Mult => Binary::Mul,
        Operator::MatMult => Binary::MatMul,
        Operator::Div => Binary::Div,
        Operator::Mod => Binary::Mod,
        Operator::Pow => Binary::Pow,
        Operator::LShift => Binary::LShift,
        Operator::RShift => Binary::RShift,
        Operator::BitOr => Binary::Or,
        Operator::BitXor => Binary::Xor,
        Operator::BitAnd => Binary::And,
        Operator::FloorDiv => Binary::FloorDiv,
    }
}

impl Compiler<'_> {
    /// Its value, in a new temporary or where it already is.
    pub fn value(&mut self, expression: &Expr) -> Outcome<Operand> {
        self.value_using(expression, None)
    }

    /// `spare` is the register of the result to come, which a temporary can lend meanwhile.
    pub fn value_using(&mut self, expression: &Expr, spare: Option<Register>) -> Outcome<Operand> {
        let frame = self.scopes.all[self.unit.scope].frame;
        if let Expr::Name(name) = expression
            && !self.scopes.all[frame].has_walrus
            && let Some(local) = self.local(&name.id)
        {
            self.check_bound(local, span(name));
            return Ok(self.operand(expression, local));
        }
        match spare.filter(|spare| usize::from(*spare) >= self.unit.named) {
            Some(spare) => self.put(expression, spare),
            None => self.copy(expression),
        }
    }

    /// Its value, in a new temporary.
    pub fn copy(&mut self, expression: &Expr) -> Outcome<Operand> {
        let register = self.temporary(span(expression))?;
        self.put(expression, register)
    }

    fn operand(&mut self, expression: &Expr, register: Register) -> Operand {
        let form = match expression {
            Expr::Name(name) => self.name_form(&name.id),
            Expr::Subscript(_) | Expr::Attribute(_) => Form::Part,
            Expr::Call(_) => Form::Call,
            _ if expression.is_literal_expr() || small_int(expression).is_some() => Form::Literal,
            _ => Form::Computed,
        };
        Operand {
            register,
            span: span(expression),
            form,
        }
    }

    /// `to` is a temporary, unless the expression [`is_direct`].
    pub fn put(&mut self, expression: &Expr, to: Register) -> Outcome<Operand> {
        let free = self.unit.free;
        self.evaluate(expression, to)?;
        self.unit.free = free;
        Ok(self.operand(expression, to))
    }

    fn evaluate(&mut self, expression: &Expr, to: Register) -> Outcome {
        let at = span(expression);
        match expression {
            _ if is_constant(expression) => {
                let value = self.literal(expression)?;
                self.constant(to, value, at);
                Ok(())
            }
            Expr::Name(name) => {
                self.load(&name.id, to, at);
                Ok(())
            }
            Expr::BinOp(it) => {
                let left = self.value_using(&it.left, Some(to))?;
                self.operate(it.op, left, &it.right, to, false, at)
            }
            Expr::UnaryOp(it) => self.unary(it, to),
            Expr::BoolOp(it) => self.either(it, to),
            Expr::Compare(it) => self.comparison(it, to),
            Expr::If(it) => self.choice(it, to),
            Expr::Named(it) => self.walrus(it, to),
            Expr::Attribute(_) | Expr::Subscript(_) => {
                let part = self.part(expression, Some(to), true)?;
                self.read_part(&part, to);
                Ok(())
            }
            Expr::Call(it) => self.call(it, to, false),
            Expr::Lambda(it) => self.lambda(it, to),
            Expr::Generator(it) => self.generator(it, to),
            Expr::Slice(it) => self.call_library("slice", to, at, |this| this.bounds(it).map(drop)),
            _ => self.collection(expression, to),
        }
    }

    pub fn literal(&mut self, expression: &Expr) -> Outcome<Value> {
        if let Some(number) = small_int(expression) {
            return Ok(Value::Int(number.into()));
        }
        let at = span(expression);
        Ok(match expression {
            Expr::NumberLiteral(literal) => match &literal.value {
                Number::Int(_) => self.integer(at)?,
                Number::Float(number) => Value::from(*number),
                Number::Complex { .. } => return Err(self.refuse(at, "un nombre complexe")),
            },
            Expr::StringLiteral(literal) => {
                self.check_escapes(at, literal.value.to_str())?;
                self.string(literal.value.to_str())
            }
            Expr::BooleanLiteral(literal) => literal.value.into(),
            Expr::NoneLiteral(_) => Value::None,
            Expr::EllipsisLiteral(_) => Value::Ellipsis,
            Expr::Tuple(tuple) => {
                let items = tuple.elts.iter().map(|item| self.literal(item));
                let items = items.collect::<Outcome<Vec<_>>>()?;
                self.heap.tuple(&items)
            }
            _ => return Err(self.refuse(at, "le type bytes")),
        })
    }

    /// The parser reads half a surrogate pair as the replacement character.
    pub fn check_escapes(&self, at: Span, text: &str) -> Outcome {
        let written = || self.source.slice(at).to_ascii_lowercase();
        match text.contains(char::REPLACEMENT_CHARACTER) && written().contains("\\ud") {
            true => Err(self.refuse(at, "un demi-caractère (de \\ud800 à \\udfff)")),
            false => Ok(()),
        }
    }

    fn integer(&mut self, at: Span) -> Outcome<Value> {
        const MOST_DIGITS: usize = 4300;
        let text = self.source.slice(at).replace('_', "").to_ascii_lowercase();
        let (radix, digits) = match text.split_at_checked(2) {
            Some(("0x", digits)) => (16, digits),
            Some(("0o", digits)) => (8, digits),
            Some(("0b", digits)) => (2, digits),
            _ => (10, &*text),
        };
        let is_readable = radix != 10 || digits.len() <= MOST_DIGITS;
        match is_readable.then(|| BigInt::from_str_radix(digits, radix)) {
            Some(Ok(number)) => Ok(self.heap.integer(number)),
            _ => Err(syntax_error(
                self.source,
                at,
                "un entier s'écrit avec 4 300 chiffres au plus",
            )),
        }
    }

    pub fn operate(
        &mut self,
        operator: Operator,
        left: Operand,
        right: &Expr,
        to: Register,
        in_place: bool,
        at: Span,
    ) -> Outcome {
        let (op, a) = (binary(operator), left.register);
        let with_literal = small_int(right).and_then(|b| match op {
            Binary::Add => Some(Op::AddInt { to, a, b, in_place }),
            Binary::Sub => Some(Op::SubInt { to, a, b, in_place }),
            Binary::Mul => Some(Op::MulInt { to, a, b, in_place }),
            Binary::FloorDiv if b > 0 => Some(Op::FloorDivInt { to, a, b, in_place }),
            Binary::Mod if b > 0 => Some(Op::ModInt { to, a, b, in_place }),
            _ => None,
        });
        if let Some(op) = with_literal {
            self.emit_with(op, at, &[left]);
            return Ok(());
        }
        let right = self.value(right)?;
        let b = right.register;
        let op = match op {
            Binary::Add => Op::Add { to, a, b, in_place },
            Binary::Sub => Op::Sub { to, a, b, in_place },
            Binary::Mul => Op::Mul { to, a, b, in_place },
            op => Op::Binary {
                op,
                to,
                a,
                b,
                in_place,
            },
        };
        self.emit_with(op, at, &[left, right]);
        Ok(())
    }

    fn unary(&mut self, it: &ast::ExprUnaryOp, to: Register) -> Outcome {
        let operand = self.value_using(&it.operand, Some(to))?;
        let a = operand.register;
        let op = match it.op {
            UnaryOp::Not => Op::Not { to, a },
            UnaryOp::USub => Op::Unary {
                op: Unary::Neg,
                to,
                a,
            },
            UnaryOp::UAdd => Op::Unary {
                op: Unary::Pos,
                to,
                a,
            },
            UnaryOp::Invert => Op::Unary {
                op: Unary::Invert,
                to,
                a,
            },
        };
        self.emit_with(op, span(it), &[operand]);
        Ok(())
    }

    /// `and` and `or`, for their value.
    fn either(&mut self, it: &ast::ExprBoolOp, to: Register) -> Outcome {
        let (when, mut ends) = (it.op == BoolOp::Or, Vec::new());
        for (position, part) in it.values.iter().enumerate() {
            let operand = self.put(part, to)?;
            if position + 1 < it.values.len() {
                ends.push(self.emit_with(
                    Op::JumpIf {
                        a: to,
                        when,
                        target: 0,
                    },
                    span(part),
                    &[operand],
                ));
            } else {
                self.emit_with(Op::Nothing, span(part), &[operand]);
            }
        }
        self.land(&ends);
        Ok(())
    }

    fn choice(&mut self, it: &ast::ExprIf, to: Register) -> Outcome {
        let otherwise = self.jump_if(&it.test, false)?;
        let chosen = self.put(&it.body, to)?;
        let end = self.emit_with(Op::Jump { target: 0 }, span(it), &[chosen]);
        self.land(&otherwise);
        let other = self.put(&it.orelse, to)?;
        self.emit_with(Op::Nothing, span(it), &[other]);
        self.land(&[end]);
        Ok(())
    }

    fn walrus(&mut self, it: &ast::ExprNamed, to: Register) -> Outcome {
        let value = self.put(&it.value, to)?;
        // It may stand in a part that is not evaluated.
        let bound = self.unit.bound;
        self.assign(&it.target, value)?;
        self.unit.bound = bound;
        Ok(())
    }
}
