//! The beginners' slips that only show later, as a value of the wrong type.

use ruff_python_ast::Expr;

use super::{Traceback, Vm};
use crate::python::compile::code::{Code, Form, Operand, Role};
use crate::python::objects::Value;
use crate::python::syntax::{Tree, span};

/// The methods that change their object and return `None`.
const IN_PLACE: [&str; 9] = [
    "sort", "append", "reverse", "extend", "insert", "remove", "shuffle", "add", "update",
];

/// The name of the function or method whose result an operand is.
fn producer(code: &Code, operand: &Operand) -> Option<(String, bool)> {
    let text = code.source.slice(operand.span);
    let tree = match operand.form {
        Form::Call => Tree::parse_expression(&code.source.piece(text, 1, 1).into()),
        _ => Tree::parse(&code.source),
    };
    let tree = tree.ok()?;
    // The last value that the text gives to the variable before this place, or else its first one.
    let mut found = None;
    tree.walk(|node| {
        if let Some(it) = node.stmt_assign()
            && it
                .targets
                .iter()
                .any(|target| target.as_name_expr().is_some_and(|name| name.id == text))
            && (span(it).end <= operand.span.start || found.is_none())
        {
            found = Some(&*it.value);
        }
    });
    match &*found.or(tree.expression())?.as_call_expr()?.func {
        Expr::Name(name) => Some((name.id.to_string(), false)),
        Expr::Attribute(method) => Some((method.attr.to_string(), true)),
        _ => None,
    }
}

impl Vm {
    pub(super) fn likely_slip(&self, class: &str, traceback: &Traceback) -> Option<String> {
        let (code, pc) = (self.code_of(&traceback.frame), traceback.frame.pc);
        let is_about_types = matches!(class, "TypeError" | "AttributeError" | "AssertionError");
        let mut operands = code.sites[pc as usize]
            .operands
            .iter()
            .zip(&traceback.operands);
        let slip = operands.find_map(|(operand, value)| match value {
            Value::Ellipsis => Some("il reste un trou « ... » à compléter : c'est lui qui donne cette valeur".to_owned()),
            Value::None if is_about_types => self.why_none(code, operand),
            Value::Str(_) if is_about_types && producer(code, operand)?.0 == "input" => {
                Some("input donne toujours un texte : pour un nombre, écrire int(input(…)) ou float(input(…))".to_owned())
            }
            Value::Function(_) | Value::Internal(_) if class == "TypeError" && self.is_callable(*value) && !code.is_call(pc) => {
                Some(format!("pour appeler {}, il faut des parenthèses", code.source.slice(operand.span)))
            }
            _ => None,
        });
        let has_hole = code.source.slice(code.statement(pc).span).contains("...");
        let is_blamed = traceback
            .error
            .as_ref()
            .is_some_and(|error| has_hole || error.message.contains("ellipsis"));
        slip.or_else(|| is_blamed.then(|| "il reste un trou « ... » à compléter".to_owned()))
    }

    fn why_none(&self, code: &Code, operand: &Operand) -> Option<String> {
        let (name, is_method) = producer(code, operand)?;
        let Some(function) = self
            .image
            .codes
            .iter()
            .rfind(|one| one.is_stepped && *one.name == name)
        else {
            return match (name.as_str(), is_method) {
                ("print", false) => Some("print affiche une valeur mais renvoie None".to_owned()),
                ("sort", true) => Some("sort trie la liste sur place et renvoie None : écrire t.sort() seul, ou t = sorted(t)".to_owned()),
                (name, _) if IN_PLACE.contains(&name) => Some(format!("{name} modifie sur place et renvoie None : l'appeler sans affecter son résultat")),
                _ => None,
            };
        };
        let texts = || {
            function
                .statements
                .iter()
                .map(|statement| (statement.role, function.source.slice(statement.span)))
        };
        Some(
            if texts().any(|(role, text)| role == Role::Pass && text == "...") {
                format!("il reste dans {name} un trou « ... » à compléter")
            } else if texts().any(|(role, _)| matches!(role, Role::Return(Some(_)))) {
                format!("{name} a renvoyé None : vérifier que tous ses cas finissent par un return")
            } else if texts().any(|(_, text)| text.starts_with("print(")) {
                format!(
                    "{name} affiche son résultat avec print mais ne le renvoie pas : il faut return"
                )
            } else {
                format!("{name} n'a pas de return : elle renvoie None")
            },
        )
    }
}
