//! Prints the variables that `Sortie : la somme S` names, in a text that prints nothing else.

use super::*;

pub fn show(tree: &mut Tree, usage: &Usage, faults: &mut Faults) {
    if usage.outputs.is_empty() {
        return;
    }
    let mut computed = HashSet::new();
    each_statement(&tree.body, &mut |statement| {
        if !matches!(statement.kind, StatementKind::Read { .. }) {
            let roots = statement.targets().into_iter().filter_map(Expr::root);
            computed.extend(roots.map(|name| name.key.clone()));
        }
    });
    for (span, words) in &usage.outputs {
        // Where several are named, the others may only explain: `S, la somme des u`.
        let mut names = words.iter().filter(|name| computed.contains(&name.key));
        let (Some(name), None) = (names.next(), names.next()) else {
            faults.push(Described::ignored(*span));
            continue;
        };
        let statement = format!("« écrire {:.60} »", name.written);
        let title = format!("cette description est lue comme {statement}, à la fin");
        faults.warn(*span, title, format!("écrire {statement}"));
        let values = vec![name.clone().into_variable()];
        tree.body.push(StatementKind::write_line(values).at(*span));
    }
}
