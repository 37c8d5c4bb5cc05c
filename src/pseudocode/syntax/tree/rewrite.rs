//! Visits the expressions of a tree in order to change them, innermost first.

use super::*;

/// The calls that stand as statements are among them.
pub fn block(statements: &mut [Statement], visit: &mut impl FnMut(&mut Expr)) {
    for statement in statements {
        for one in statement.exprs_mut() {
            expr(one, visit);
        }
        for inner in statement.blocks_mut() {
            block(inner, visit);
        }
    }
}

pub fn expr(whole: &mut Expr, visit: &mut impl FnMut(&mut Expr)) {
    whole.each_part_mut(|part| expr(part, visit));
    visit(whole);
}
