//! Warns of calculations that run, but seldom mean here what their author meant.

use super::*;

#[derive(Default)]
struct Variables<'a> {
    read: HashSet<&'a Key>,
    texts: HashSet<&'a Key>,
    others: HashSet<&'a Key>,
    has_changed_field: bool,
}

pub fn check(source: &Source, tree: &Tree, usage: &Usage, faults: &mut Faults) {
    let mut variables = Variables::default();
    for parameter in tree.routines.iter().flat_map(|routine| &routine.parameters) {
        variables.declare(&parameter.name.key, &parameter.declared);
    }
    tree.each_statement(&mut |statement| variables.learn(statement));
    if usage.pointers.is_empty()
        && let Some(fault) = nil(source, tree, variables.has_changed_field)
    {
        faults.push(fault);
    }
    for block in tree.bodies() {
        each_statement(block, &mut |statement| {
            let mut tell =
                |fault: Option<Fault>| fault.into_iter().for_each(|fault| faults.push(fault));
            if let StatementKind::Switch {
                subject: Some(subject),
                cases,
                ..
            } = &statement.kind
            {
                let mut patterns = cases.iter().flat_map(|case| &case.patterns);
                tell(patterns.find_map(|pattern| match pattern {
                    Pattern::Value(value) => variables.never_equal(subject, value),
                    _ => None,
                }));
            }
            let prints = matches!(statement.kind, StatementKind::Write { .. });
            for expr in statement.exprs() {
                tell(lost_exponent(source, expr).filter(|_| !prints));
                expr.walk(&mut |part| {
                    if let ExprKind::Compare(left, rest) = &part.kind
                        && let [(comparison, right)] = rest.as_slice()
                    {
                        if matches!(comparison, Comparison::Equal | Comparison::NotEqual) {
                            tell(variables.never_equal(left, right));
                            tell(undone_division(source, left).or(undone_division(source, right)));
                        } else {
                            tell(lost_exponent(source, right));
                        }
                    }
                });
            }
        });
    }
}

impl<'a> Variables<'a> {
    fn declare(&mut self, key: &'a Key, declared: &Type) {
        match declared {
            Type::Text => self.texts.insert(key),
            _ => self.others.insert(key),
        };
    }

    fn learn(&mut self, statement: &'a Statement) {
        let is_field = |target: &&Expr| matches!(target.kind, ExprKind::Field(..));
        self.has_changed_field |= statement.targets().iter().any(is_field);
        match &statement.kind {
            StatementKind::Declare { name, declared, .. } => self.declare(&name.key, declared),
            StatementKind::Read {
                targets,
                file: None,
            } => self.read.extend(targets.iter().filter_map(Expr::key)),
            StatementKind::For { counter: name, .. }
            | StatementKind::ForEach { variable: name, .. } => {
                self.others.insert(&name.key);
            }
            _ => {
                let undeclared = statement
                    .targets()
                    .into_iter()
                    .filter_map(Expr::key)
                    .filter(|key| !self.texts.contains(key));
                self.others.extend(undeclared);
            }
        }
    }

    /// A text is never equal to a number.
    fn never_equal(&self, variable: &Expr, value: &Expr) -> Option<Fault> {
        let whole = match &variable.kind {
            ExprKind::Index(text, _) => text.key().filter(|key| self.texts.contains(key)),
            _ => variable.key(),
        };
        let key = whole.filter(|key| !self.others.contains(key))?;
        let (title, hint) = match (&value.kind, self.texts.contains(key)) {
            (ExprKind::Literal(Literal::Integer(_)), true) => (
                "cette variable est un texte : elle n'est jamais égale à un nombre",
                "mettre le nombre entre guillemets",
            ),
            (ExprKind::Literal(Literal::Text(text)), false)
                if self.read.contains(key) && text.parse::<i64>().is_ok() =>
            {
                (
                    "des chiffres tapés sont lus comme un nombre, qui n'est jamais égal à ce texte",
                    "retirer les guillemets, ou déclarer la variable comme une chaîne",
                )
            }
            _ => return None,
        };
        Some(Fault::warning(value.span, title).hint(hint))
    }
}

/// `nil`, which may come from a course whose records point to one another.
fn nil(source: &Source, tree: &Tree, has_links: bool) -> Option<Fault> {
    let mut first = None;
    tree.each_expr(&mut |expr| {
        let is_nil = expr.is_text() && Keyword::Nil.is(&fold(source.slice(expr.span)));
        first = first.or(is_nil.then_some(expr.span));
    });
    if !has_links {
        let fault = Fault::warning(first?, "ce mot est lu comme le texte \"nil\"");
        return Some(fault.hint("il sert à marquer une absence : le comparer avec « = » ou « ≠ »"));
    }
    let title = "sans pointeur déclaré, une structure rangée dans une autre y est copiée";
    Some(
        Fault::warning(first?, title)
            .hint("après « q ← p », modifier q.champ ne change pas p.champ"),
    )
}

/// `(n / 2) * 2`, from a language whose `/` drops the remainder.
fn undone_division(source: &Source, expr: &Expr) -> Option<Fault> {
    let ExprKind::Binary(Operator::Multiply, left, right) = &expr.kind else {
        return None;
    };
    let undoes = |quotient: &Expr, factor: &Expr| {
        matches!(&quotient.kind, ExprKind::Binary(Operator::Divide, _, divisor)
            if source.slice(divisor.span) == source.slice(factor.span))
    };
    (undoes(left, right) || undoes(right, left)).then(|| {
        Fault::warning(
            expr.span,
            "« / » garde les décimales : ce calcul redonne le nombre de départ",
        )
        .hint("pour une division entière, écrire « div »")
    })
}

/// `10-3`, copied from 10⁻³.
fn lost_exponent(source: &Source, expr: &Expr) -> Option<Fault> {
    let digits = source
        .slice(expr.span)
        .strip_prefix("10")?
        .strip_prefix(['-', '−', '–'])?;
    let exponent: u8 = digits.parse().ok()?;
    let title = format!("« 10-{exponent} » est lu comme une soustraction");
    Some(
        Fault::warning(expr.span, title)
            .hint(format!("pour une puissance, écrire 10^-{exponent}"))
            .fix(expr.span, format!("10^-{exponent}")),
    )
}
