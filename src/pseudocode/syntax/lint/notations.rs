//! Warns of notations that have another meaning in mathematics, or in other courses.

use super::*;

/// What is wrong, and what to write.
type Doubt = Option<(&'static str, &'static str)>;

struct Text<'a> {
    source: &'a Source,
    stacks: HashSet<&'a Key>,
    queues: HashSet<&'a Key>,
    has_dictionary: bool,
}

pub fn check(source: &Source, tree: &Tree, faults: &mut Faults) {
    let text = Text::of(source, tree);
    let mut tell = |span, doubt: Doubt| {
        if let Some((title, hint)) = doubt {
            faults.warn(span, title, hint);
        }
    };
    for block in tree.bodies() {
        each_expr(block, &mut |expr| tell(expr.span, text.value(expr)));
        each_statement(block, &mut |statement| {
            tell(statement.span, text.statement(statement));
            if let Some(comment) = text.body_in_braces(statement, tree) {
                tell(
                    comment,
                    Some((
                        "ces accolades sont lues comme un commentaire, et le bloc reste vide",
                        "retirer les accolades, ou tous les « fin si » et « fin pour » du texte",
                    )),
                );
            }
        });
    }
    text.stops(&tree.body, false, &mut tell);
}

fn is_integer(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Literal(Literal::Integer(_)))
}

fn is_bracketed_sum(expr: &Expr) -> bool {
    matches!(&expr.kind, ExprKind::Array(items)
        if matches!(items.as_slice(), [Expr { kind: ExprKind::Binary(Operator::Add | Operator::Subtract, ..), .. }]))
}

impl<'a> Text<'a> {
    fn of(source: &'a Source, tree: &'a Tree) -> Self {
        let (mut stacks, mut queues, mut has_dictionary) = (HashSet::new(), HashSet::new(), false);
        tree.each_expr(&mut |expr| {
            if let ExprKind::Builtin(function, _, arguments) = &expr.kind {
                let array = arguments.first().and_then(Expr::root).map(|name| &name.key);
                stacks.extend(array.filter(|_| *function == Builtin::Push));
                queues.extend(array.filter(|_| *function == Builtin::Enqueue));
                has_dictionary |= *function == Builtin::Dictionary;
            }
        });
        Self {
            source,
            stacks,
            queues,
            has_dictionary,
        }
    }

    fn written(&self, expr: &Expr) -> &str {
        self.source.slice(expr.span)
    }

    fn value(&self, expr: &Expr) -> Doubt {
        match &expr.kind {
            ExprKind::Literal(Literal::Text(text))
                if text.is_empty()
                    && self.written(expr).starts_with('«')
                    && self.written(expr).chars().count() == 3 =>
            {
                Some((
                    "ce texte est lu comme le texte vide",
                    "pour une espace, écrire \" \"",
                ))
            }
            ExprKind::Binary(Operator::Multiply, left, right)
                if is_bracketed_sum(left) || is_bracketed_sum(right) =>
            {
                Some((
                    "ces crochets font un tableau, que le produit répète",
                    "pour grouper un calcul, écrire des parenthèses",
                ))
            }
            ExprKind::Binary(Operator::Power, base, _)
                if matches!(base.kind, ExprKind::Literal(_))
                    && self.written(base).ends_with(".10") =>
            {
                Some((
                    "ce point est lu comme une virgule décimale",
                    "pour une puissance de dix, écrire : 2 * 10^-3",
                ))
            }
            ExprKind::Array(items) if self.mixes_commas(items) => Some((
                "chaque virgule de cette liste sépare deux valeurs",
                "écrire les nombres décimaux avec un point : 12.5",
            )),
            ExprKind::Compare(left, rest) if let [(comparison, right)] = rest.as_slice() => {
                self.comparison(left, *comparison, right)
            }
            ExprKind::Builtin(function, name, arguments) => {
                self.call(*function, &name.key, arguments)
            }
            _ => None,
        }
    }

    /// `[12,5, 14]`: some commas have a space after them, and the others never come twice in a row.
    fn mixes_commas(&self, items: &[Expr]) -> bool {
        let is_tight = |pair: &[Expr]| pair[0].span.end + 1 == pair[1].span.start;
        items.iter().all(is_integer)
            && items.windows(2).any(is_tight)
            && !items.windows(2).all(is_tight)
            && !items
                .windows(3)
                .any(|three| is_tight(three) && is_tight(&three[1..]))
    }

    fn comparison(&self, left: &Expr, comparison: Comparison, right: &Expr) -> Doubt {
        match (&left.kind, &right.kind) {
            (_, ExprKind::Binary(Operator::Modulo, residue, _))
                if comparison == Comparison::Equal
                    && matches!(residue.kind, ExprKind::Literal(Literal::Integer(0 | 1))) =>
            {
                Some((
                    "ce reste est celui du nombre de droite : ce n'est pas une congruence",
                    "écrire : n mod 2 = 1",
                ))
            }
            (
                ExprKind::Builtin(Builtin::Random, _, bounds),
                ExprKind::Literal(Literal::Real(limit)),
            ) if !bounds.is_empty() && limit.abs() < 1.0 => Some((
                "avec des bornes, le nombre tiré est un entier",
                "pour un réel de [0, 1[, écrire alea()",
            )),
            _ => None,
        }
    }

    fn call(&self, function: Builtin, name: &Key, arguments: &[Expr]) -> Doubt {
        let array = arguments.first().and_then(Expr::root).map(|name| &name.key);
        let is = |kind: &HashSet<&Key>| array.is_some_and(|key| kind.contains(key));
        match (function, arguments) {
            (Builtin::First, _)
                if Word::Head.is(name.as_str()) && is(&self.stacks) && !is(&self.queues) =>
            {
                Some((
                    "« tête » donne le premier élément, qui est au fond de la pile",
                    "pour le dessus, écrire sommet(P)",
                ))
            }
            (Builtin::Last, _)
                if Word::Top.is(name.as_str()) && is(&self.queues) && !is(&self.stacks) =>
            {
                Some((
                    "« sommet » donne le dernier élément entré dans la file",
                    "pour le prochain à sortir, écrire tete(F)",
                ))
            }
            (
                Builtin::Position,
                [
                    piece,
                    Expr {
                        kind: ExprKind::Literal(Literal::Text(text)),
                        ..
                    },
                ],
            ) if piece.root().is_some() && text.chars().count() == 1 => Some((
                "« pos » cherche sa première valeur dans la seconde",
                "écrire : pos(morceau, texte)",
            )),
            _ => None,
        }
    }

    fn statement(&self, statement: &Statement) -> Doubt {
        match &statement.kind {
            StatementKind::Assign { targets, values }
                if let ([target], [value]) = (targets.as_slice(), values.as_slice()) =>
            {
                self.assignment(target, value)
            }
            StatementKind::Call(Expr {
                kind: ExprKind::Builtin(function, ..),
                ..
            }) if !function.changes_array() && *function != Builtin::Fail => Some((
                "le résultat de cette fonction n'est rangé nulle part",
                "elle ne change pas sa variable : écrire x ← …",
            )),
            StatementKind::ForEach { .. }
                if self.has_dictionary
                    && fold(self.source.slice(statement.span))
                        .contains(Word::EachValue.house()) =>
            {
                Some((
                    "sur un dictionnaire, cette boucle donne les clés",
                    "écrire « pour chaque k dans d », puis d[k]",
                ))
            }
            _ => None,
        }
    }

    fn assignment(&self, target: &Expr, value: &Expr) -> Doubt {
        let sign = self
            .source
            .text()
            .get(target.span.end as usize..value.span.start as usize);
        match &value.kind {
            ExprKind::Builtin(Builtin::Pop | Builtin::Dequeue, _, arguments)
                if arguments
                    .iter()
                    .any(|array| self.written(array) == self.written(target)) =>
            {
                Some((
                    "ceci remplace la pile ou la file par l'élément retiré",
                    "pour seulement le retirer, écrire dépiler(P) ou défiler(F), sans affectation",
                ))
            }
            ExprKind::Compare(first, rest)
                if sign.is_some_and(|sign| sign.trim() == "=")
                    && first.span.start == value.span.start
                    && matches!((&first.kind, rest.as_slice()), (ExprKind::Variable(_), [(Comparison::Equal, last)]) if is_integer(last))
                    && !self.written(value).contains("==") =>
            {
                Some((
                    "le second « = » compare : la variable reçoit vrai ou faux",
                    "pour deux affectations, écrire : a ← b ← 0",
                ))
            }
            _ => None,
        }
    }

    /// The comment in braces that stands just after the header of an empty block.
    fn body_in_braces(&self, statement: &Statement, tree: &Tree) -> Option<Span> {
        statement.blocks().first().filter(|body| body.is_empty())?;
        let end = statement.span.end;
        let comment = tree.comments.get(
            tree.comments
                .partition_point(|comment| comment.span.start < end),
        )?;
        let gap = self
            .source
            .text()
            .get(end as usize..comment.span.start as usize)?;
        let is_code = comment.text.contains(['←', '(', '"', '=']) || comment.text.contains("<-");
        (gap.trim_start().is_empty() && is_code && self.source.slice(comment.span).starts_with('{'))
            .then_some(comment.span)
    }

    fn stops(&self, block: &[Statement], in_loop: bool, tell: &mut impl FnMut(Span, Doubt)) {
        for statement in block {
            if in_loop
                && matches!(statement.kind, StatementKind::Return(None))
                && Word::Stop.is(&fold(self.source.slice(statement.span)))
            {
                tell(
                    statement.span,
                    Some((
                        "« stop » arrête tout l'algorithme, et pas seulement la boucle",
                        "écrire « sortir de la boucle » ou « arrêter l'algorithme »",
                    )),
                );
            }

            statement
                .blocks()
                .into_iter()
                .for_each(|inner| self.stops(inner, in_loop || statement.is_loop(), tell));
        }
    }
}
