//! `//` and `#` start a comment, but after a value they may have been meant as `div` and `≠`.

use super::*;
use crate::pseudocode::syntax::{Known, lex, parse};

const HINT: &str = "écrire « div » pour diviser, ou « # » devant un commentaire";

pub fn comments(source: &Source, tree: &Tree) -> usize {
    tree.comments
        .iter()
        .filter(|comment| source.slice(comment.span).starts_with("//"))
        .count()
}

pub fn division(source: &Source, mark: Span) -> Fault {
    let fault = Fault::warning(mark, "« // » est lu ici comme une division entière");
    spaced(source, fault.hint(HINT), mark, Keyword::Div.house())
}

/// Gives the doubtful `//`, if they all follow a closing bracket and the text has no other.
pub fn check(
    source: &Source,
    tree: &Tree,
    scopes: &Scopes,
    known: &Known,
    usage: &Usage,
    faults: &mut Faults,
) -> Vec<Span> {
    let mut divisions = Vec::new();
    for comment in &usage.slashes {
        let scope = scope_at(source, tree, *comment).unwrap_or(scopes.main());
        let is_variable = |key: &Key| {
            scopes.sees(scope, key, |used| used.is_given) || known.variables.contains(key)
        };
        let before = &source.text()[..comment.start as usize];
        let code = before
            .strip_suffix("//")
            .unwrap_or(&before[..before.len() - 1]);
        let mark = Span::new(code.len(), before.len());
        let could_divide = could_divide(source, before_remark(source, *comment), is_variable);
        // A division taken for a comment may have hidden the `alors` that the blocks need.
        let is_hidden = tree.body.is_empty() && tree.routines.is_empty();
        divisions.extend(
            ((could_divide || is_hidden)
                && before.ends_with('/')
                && code.trim_end().ends_with([')', ']']))
            .then_some(mark),
        );
        if !could_divide {
            continue;
        }
        if before.ends_with('#') {
            unequal(source, mark, *comment)
                .into_iter()
                .for_each(|fault| faults.push(fault));
            continue;
        }
        let title = "« // » peut être ici une division entière ou le début d'un commentaire";
        let fault = Fault::error(mark.to(*comment), title).hint(HINT);
        faults.push(spaced(source, fault, mark, Keyword::Div.house()));
    }
    if divisions.len() == comments(source, tree) {
        divisions
    } else {
        Vec::new()
    }
}

/// The routine that holds the line of a comment. They are in the order of their ends.
fn scope_at(source: &Source, tree: &Tree, comment: Span) -> Option<usize> {
    let line = source.line_span(source.line_of(comment));
    let rank = (tree.routines).partition_point(|routine| routine.end.end <= line.start);
    (tree.routines.get(rank)?.header.start < comment.start).then_some(rank)
}

/// Gives a fault the fix that puts a word in the place of a sign.
fn spaced(source: &Source, fault: Fault, mark: Span, word: &str) -> Fault {
    let (before, after) = (
        &source.text()[..mark.start as usize],
        &source.text()[mark.end as usize..],
    );
    let gap = |is_there: bool| if is_there { "" } else { " " };
    fault.fix(
        mark,
        [
            gap(before.ends_with(' ')),
            word,
            gap(after.starts_with(' ')),
        ]
        .concat(),
    )
}

/// `x # y` or `x # 0`. A remark stands further off, or gives the number that the line should.
fn unequal(source: &Source, mark: Span, comment: Span) -> Option<Fault> {
    let line = source.line_span(source.line_of(mark));
    let (code, words) = (
        source.slice(line.before().to(mark.before())),
        source.slice(comment).trim(),
    );
    let first = fold(code.split_whitespace().next()?);
    let is_test = Word::TestStart.is(&first)
        || Word::WhileStart.is(&first)
        || Keyword::Until.is(&first.replace(['\'', '’'], ""));
    let is_close = !code.ends_with("  ")
        && (words.starts_with(char::is_alphabetic)
            || words == "0"
                && !code
                    .trim_end()
                    .ends_with(|c: char| c == ')' || c.is_ascii_digit()));
    let fault = Fault::warning(
        mark.to(comment),
        "« # » commence ici un commentaire : la fin de la ligne est ignorée",
    );
    (is_test || is_close).then(|| {
        fault
            .hint("« différent de » s'écrit « ≠ » ou « <> »")
            .fix(mark, "≠")
    })
}

/// In `n // 2 // la moitié`, the second mark starts a comment however the first is read.
fn before_remark(source: &Source, comment: Span) -> Span {
    let words = source.slice(comment);
    let mut depth = 0;
    let end = words.char_indices().find(|(at, letter)| {
        depth += i32::from("([".contains(*letter)) - i32::from(")]".contains(*letter));
        depth == 0 && words[*at..].starts_with("//")
    });
    end.map_or(comment, |(length, _)| Span {
        end: comment.start + length as u32,
        ..comment
    })
}

/// Whether the words of a comment are an expression of numbers and known variables.
fn could_divide(source: &Source, comment: Span, is_variable: impl Fn(&Key) -> bool) -> bool {
    let tokens = lex::expression(source.text(), comment);
    let Some(exprs) = parse::continuation(source, &tokens) else {
        return false;
    };
    // `// n pair` says what holds there.
    let last_word = source
        .slice(comment)
        .split_whitespace()
        .next_back()
        .map(fold)
        .unwrap_or_default();
    if [Keyword::Even, Keyword::Odd]
        .iter()
        .any(|parity| parity.is(&last_word))
        && !is_variable(&Key::new(&last_word))
    {
        return false;
    }
    let mut divisor = &exprs[0];
    while let ExprKind::Binary(_, left, _) | ExprKind::Compare(left, _) = &divisor.kind {
        divisor = left;
    }
    let mut is_calculation = !matches!(
        divisor.kind,
        ExprKind::Literal(Literal::Text(_) | Literal::Boolean(_)) | ExprKind::Array(_)
    );
    for expr in &exprs {
        expr.walk(&mut |part| match &part.kind {
            ExprKind::Variable(name) => is_calculation &= is_variable(&name.key),
            ExprKind::Call(name, _) => {
                is_calculation &= is_variable(&name.key) || Builtin::named(&name.written).is_some()
            }
            // `// 2n` and `// 3e` are words.
            ExprKind::Binary(Operator::Multiply, left, right) => {
                is_calculation &= left.span.end < right.span.start
            }
            _ => {}
        });
    }
    is_calculation
}
