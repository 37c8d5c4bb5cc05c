//! AlgoBox's expressions, which are a little JavaScript.
//!
//! From the loosest: `? :`, `OU ||`, `ET &&`, `|`, `&`, comparisons, `<< >>`, `+ -`, `* / %`,
//! signs and `!`, powers, then `[i]` and `.method(…)`.

mod operand;

use super::names::Names;
use super::token::{Class, Token, keyword_length};
use super::{Bits, Function, MAX_NESTING};
use crate::pseudocode::syntax::Builtin;
use crate::pseudocode::syntax::tree::{Comparison, Expr, ExprKind, Name, Operator};
use crate::source::{Diagnostic, Source, Span};

/// Bounds the height of the tree, which later passes walk recursively.
const MAX_OPERATIONS: usize = 1000;

type Read<T> = Result<T, Diagnostic>;

/// A cursor over the tokens of one line.
pub struct Reader<'r, 'a> {
    source: &'r Source,
    names: &'r Names<'a>,
    rest: &'r [Token<'a>],
    warnings: &'r mut Vec<Diagnostic>,
    /// The span of the token last taken.
    last: Span,
    depth: usize,
    operations: usize,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(
        source: &'r Source,
        names: &'r Names<'a>,
        tokens: &'r [Token<'a>],
        warnings: &'r mut Vec<Diagnostic>,
    ) -> Self {
        Self {
            source,
            names,
            rest: tokens,
            warnings,
            last: Span::default(),
            depth: 0,
            operations: 0,
        }
    }

    pub fn skip(&mut self, count: usize) {
        for _ in 0..count {
            self.take();
        }
    }

    pub fn take(&mut self) -> Option<Token<'a>> {
        let token = *self.rest.split_off_first()?;
        self.last = token.span;
        Some(token)
    }

    fn peek(&self) -> &'a str {
        self.rest.first().map_or("", |token| token.text)
    }

    pub fn is_finished(&self) -> bool {
        self.rest.is_empty()
    }

    /// Takes a sign or a keyword, if it comes next.
    pub fn accept(&mut self, wanted: &str) -> bool {
        let length = match self.peek() == wanted {
            true => Some(1),
            false => keyword_length(self.rest, wanted),
        };
        self.skip(length.unwrap_or(0));
        length.is_some()
    }

    pub fn require(&mut self, wanted: &str) -> Read<()> {
        match self.accept(wanted) {
            true => Ok(()),
            false => Err(self.missing(&format!("« {wanted} »"))),
        }
    }

    pub fn missing(&self, what: &str) -> Diagnostic {
        match self.rest.first() {
            Some(token) => self
                .source
                .error(token.span, format!("il faudrait {what} ici")),
            None => {
                let end = Span {
                    start: self.last.end,
                    ..self.last
                };
                self.source.error(end, format!("il manque {what}"))
            }
        }
    }

    pub fn finish(&mut self) -> Read<()> {
        self.accept(";");
        let Some(token) = self.rest.first() else {
            return Ok(());
        };
        let error = self
            .source
            .error(token.span, "la ligne devrait s'arrêter ici");
        Err(match (token.text, token.class) {
            (",", _) => error.hint("dans AlgoBox, écrire les nombres décimaux avec un point : 1.5"),
            ("(", _) | (_, Class::Word | Class::Number) => {
                error.hint("pour multiplier, écrire le signe * : 2*x")
            }
            _ => error,
        })
    }

    pub fn name(&mut self) -> Read<Name> {
        match self.rest.first() {
            Some(token) if token.class == Class::Word => {
                self.take();
                Ok(self.names.name(token))
            }
            _ => Err(self.missing("un nom")),
        }
    }

    /// `x` or `L[i]`
    pub fn target(&mut self) -> Read<Expr> {
        let name = self.name()?;
        let variable = self.ending_here(name.span, ExprKind::Variable(name));
        match self.accept("[") {
            true => self.index(variable),
            false => Ok(variable),
        }
    }

    pub fn expression(&mut self) -> Read<Expr> {
        if self.depth == 0 {
            self.operations = 0;
        }
        self.nested(Self::conditional)
    }

    fn conditional(&mut self) -> Read<Expr> {
        let test = self.disjunction()?;
        if !self.accept("?") {
            return Ok(test);
        }
        let yes = self.expression()?;
        self.require(":")?;
        let no = self.expression()?;
        self.operation(test.span, ExprKind::Conditional(Box::new([test, yes, no])))
    }

    fn nested(&mut self, read: fn(&mut Self) -> Read<Expr>) -> Read<Expr> {
        if self.depth > MAX_NESTING {
            let title = format!("cette expression a plus de {MAX_NESTING} niveaux d'imbrication");
            return Err(self.source.error(self.last, title));
        }
        self.depth += 1;
        let expr = read(self);
        self.depth -= 1;
        expr
    }

    fn ending_here(&self, start: Span, kind: ExprKind) -> Expr {
        Expr {
            span: start.to(self.last),
            kind,
        }
    }

    fn operation(&mut self, start: Span, kind: ExprKind) -> Read<Expr> {
        self.operations += 1;
        if self.operations > MAX_OPERATIONS {
            let title = format!("cette expression a plus de {MAX_OPERATIONS} opérations");
            return Err(self
                .source
                .error(self.last, title)
                .hint("la couper en plusieurs lignes"));
        }
        Ok(self.ending_here(start, kind))
    }

    fn binary(&mut self, operator: Operator, left: Expr, right: Expr) -> Read<Expr> {
        self.operation(
            left.span,
            ExprKind::Binary(operator, left.into(), right.into()),
        )
    }

    /// Each kind of warning is given once, at its first place.
    fn warn(&mut self, span: Span, title: &str, hint: &str) {
        if !self.warnings.iter().any(|warning| warning.title == title) {
            self.warnings
                .push(self.source.warning(span, title).hint(hint));
        }
    }

    fn disjunction(&mut self) -> Read<Expr> {
        let mut left = self.conjunction()?;
        while self.accept("OU") || self.accept("||") {
            let right = self.conjunction()?;
            left = self.operation(left.span, ExprKind::Or(left.into(), right.into()))?;
        }
        Ok(left)
    }

    fn conjunction(&mut self) -> Read<Expr> {
        let mut left = self.union()?;
        while self.accept("ET") || self.accept("&&") {
            let right = self.union()?;
            left = self.operation(left.span, ExprKind::And(left.into(), right.into()))?;
        }
        Ok(left)
    }

    fn bits(&mut self, level: &[Bits], side: fn(&mut Self) -> Read<Expr>) -> Read<Expr> {
        let mut left = side(self)?;
        while let Some(&bits) = level.iter().find(|bits| self.accept(bits.sign())) {
            let name = Name::new(bits.sign(), self.last);
            let (start, sides) = (left.span, vec![left, side(self)?]);
            let builtin = Builtin::AlgoBox(Function::Bits(bits));
            left = self.operation(start, ExprKind::Builtin(builtin, name, sides))?;
        }
        Ok(left)
    }

    fn union(&mut self) -> Read<Expr> {
        self.bits(&[Bits::Or], |reader| {
            reader.bits(&[Bits::And], Self::comparison)
        })
    }

    fn shift(&mut self) -> Read<Expr> {
        self.bits(&[Bits::Left, Bits::Right], Self::sum)
    }

    fn comparison(&mut self) -> Read<Expr> {
        let first = self.shift()?;
        let mut rest = Vec::new();
        while let Some(comparison) = comparison_named(self.peek()) {
            self.take();
            if !rest.is_empty() {
                let title =
                    "ces comparaisons sont lues comme en mathématiques, ce qu'AlgoBox ne fait pas";
                self.warn(self.last, title, "écrire a<b ET b<c");
            }
            rest.push((comparison, self.shift()?));
        }
        match rest.is_empty() {
            true => Ok(first),
            false => self.operation(first.span, ExprKind::Compare(first.into(), rest)),
        }
    }

    fn sum(&mut self) -> Read<Expr> {
        let mut left = self.product()?;
        loop {
            let operator = match self.peek() {
                "+" => Operator::Add,
                "-" | "−" | "–" => Operator::Subtract,
                _ => return Ok(left),
            };
            self.take();
            let right = self.product()?;
            left = self.binary(operator, left, right)?;
        }
    }

    fn product(&mut self) -> Read<Expr> {
        let mut left = self.signed()?;
        loop {
            let operator = match self.peek() {
                "*" | "×" => Operator::Multiply,
                "/" => Operator::Divide,
                "%" => Operator::Remainder,
                _ => return Ok(left),
            };
            self.take();
            let right = self.signed()?;
            left = self.binary(operator, left, right)?;
        }
    }

    fn signed(&mut self) -> Read<Expr> {
        while self.accept("+") {}
        let wrap = match self.peek() {
            "-" | "−" | "–" => ExprKind::Negate,
            "!" => ExprKind::Not,
            _ => return self.power(),
        };
        self.take();
        let start = self.last;
        let operand = self.nested(Self::signed)?;
        self.operation(start, wrap(operand.into()))
    }

    fn power(&mut self) -> Read<Expr> {
        let base = self.postfix()?;
        if self.accept("^") {
            let title = "le signe ^ est lu comme une puissance, ce qu'AlgoBox ne fait pas";
            self.warn(self.last, title, "écrire pow(x,n)");
        } else if !self.accept("**") {
            return Ok(base);
        }
        let exponent = self.nested(Self::signed)?;
        self.binary(Operator::Power, base, exponent)
    }
}

fn comparison_named(sign: &str) -> Option<Comparison> {
    Some(match sign {
        "==" | "===" | "=" => Comparison::Equal,
        "!=" | "!==" | "<>" | "≠" => Comparison::NotEqual,
        "<" => Comparison::Less,
        "<=" | "≤" => Comparison::LessOrEqual,
        ">" => Comparison::Greater,
        ">=" | "≥" => Comparison::GreaterOrEqual,
        _ => return None,
    })
}
