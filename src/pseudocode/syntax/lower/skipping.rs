//! `si c alors continuer`, in a loop: the rest of the body becomes the `sinon` of that test.

use super::*;

/// Each one nests the tree a level deeper.
const MOST_SKIPS: usize = 16;

pub fn arrange(tree: &mut Tree, known: &Known) {
    let mut routines =
        (tree.routines.iter().map(|routine| &routine.name.key)).chain(&known.routines);
    if routines.any(|key| Word::Skip.is(key.as_str())) {
        return;
    }
    tree.bodies_mut().for_each(|body| visit(body, MOST_SKIPS));
}

fn visit(block: &mut Block, room: usize) {
    for statement in block {
        let room = statement
            .loop_body()
            .map_or(room, |body| fold_skips(body, room));
        statement
            .blocks_mut()
            .into_iter()
            .for_each(|inner| visit(inner, room));
    }
}

fn is_skip(statement: &Statement) -> bool {
    matches!(&statement.kind, StatementKind::Call(call)
        if matches!(&call.kind, ExprKind::Call(name, arguments)
            if arguments.is_empty() && Word::Skip.is(name.key.as_str())))
}

fn skips_rest(statement: &Statement) -> bool {
    matches!(&statement.kind, StatementKind::If { branches, otherwise }
        if otherwise.is_empty() && branches.iter().all(|branch| branch.body.last().is_some_and(is_skip)))
}

/// Gives the room that is left.
fn fold_skips(body: &mut Block, room: usize) -> usize {
    let Some(position) = body.iter().position(skips_rest).filter(|_| room > 0) else {
        return room;
    };
    let rest = body.split_off(position + 1);
    let StatementKind::If {
        branches,
        otherwise,
    } = &mut body[position].kind
    else {
        return room;
    };
    branches.iter_mut().for_each(|branch| _ = branch.body.pop());
    *otherwise = rest;
    fold_skips(otherwise, room - 1)
}
