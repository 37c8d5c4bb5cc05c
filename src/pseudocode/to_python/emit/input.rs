//! `lire`, from the keyboard or from a data file.

use super::Writer;
use crate::pseudocode::syntax::tree::{Dialect, Expr, ExprKind, Name, Statement, Type};
use crate::pseudocode::to_python::analysis::{Container, Demand, address};
use crate::pseudocode::to_python::code::Py;

impl Writer<'_, '_> {
    pub(super) fn read(&mut self, targets: &[Expr], file: Option<&Name>) {
        self.wanted
            .extend(self.body.rounds.then_some("arrondiAuto"));
        let file = file.map(|file| self.named(file));
        if let [target] = targets {
            let line =
                file.map_or_else(|| Py::call("input", &[]), |file| file.method("ligne", &[]));
            if self.body.dialect == Dialect::AlgoBox && matches!(target.kind, ExprKind::Index(..)) {
                let terms = self.apply("calculs", &[line]);
                return self.fill_from(target, &terms);
            }
            let value = self.entry(target, line);
            return self.store(target, &value);
        }
        let conversions: Vec<Py> = (targets.iter())
            .map(
                |target| match self.conversion(self.body.target_type(target)) {
                    Some(conversion) => self.constant(conversion),
                    None => self.refuse(
                        target.span,
                        "lire un tableau avec d'autres valeurs",
                        "le lire seul",
                    ),
                },
            )
            .collect();
        let values = match file {
            Some(file) => {
                self.wanted.insert("colonnes");
                file.method("lire", &conversions)
            }
            None => self.apply("lire", &conversions),
        };
        self.unpack(&targets.iter().collect::<Vec<_>>(), &values);
    }

    fn entry(&mut self, target: &Expr, line: Py) -> Py {
        let declared = self.body.target_type(target);
        let items = match self.body.demand(declared) {
            Demand::Array(_, element) => self.conversion(element),
            _ => None,
        };
        match (self.conversion(declared), items) {
            (Some("str"), _) => line,
            (Some(conversion), _) => self.apply(conversion, &[line]),
            (None, Some(items)) => {
                let conversion = self.constant(items);
                let (list, ty) = (self.apply("liste_de", &[conversion, line]), self.ty(target));
                if self.container(ty) == Some(Container::Table) {
                    self.bounded(list, ty)
                } else {
                    list
                }
            }
            (None, None) => self.refuse(
                target.span,
                "lire toute une matrice",
                "lire ses cases une à une",
            ),
        }
    }

    /// The function that turns an entry into a value of this type; none for an array of numbers.
    fn conversion(&self, declared: &Type) -> Option<&'static str> {
        if self.body.dialect == Dialect::AlgoBox {
            return Some(if matches!(declared, Type::Text) {
                "str"
            } else {
                "calcul"
            });
        }
        Some(match self.body.demand(declared) {
            Demand::Nothing => "nombre_ou_texte",
            Demand::Integer => "int",
            Demand::Real => "nombre",
            Demand::Text => "str",
            Demand::Boolean => "booleen",
            Demand::Array(_, element) => {
                matches!(self.body.demand(element), Demand::Text).then_some("str")?
            }
        })
    }

    /// The variable keeps the file's name, as in the pseudocode.
    pub(super) fn open(&mut self, statement: &Statement, path: Option<&Expr>, file: &Name) {
        let (variable, own_name) = (self.assigned(file), Py::string(&file.written));
        let name = match (
            path,
            self.analysis.presence.certainties.get(&address(statement)),
        ) {
            (Some(path), _) => self.expr(path),
            (None, Some(true)) => variable.clone(),
            (None, Some(false)) => own_name,
            (None, None) => Py::atom(format!("{variable} or {own_name}")),
        };
        let mut is_read = path.is_none() && name.text != Py::string(&file.written).text;
        for part in self.parts {
            part.program.tree().each_expr(&mut |expr| {
                is_read |= expr.variable().is_some_and(|name| name.key == file.key);
            });
        }
        self.wanted.extend(is_read.then_some("nom de fichier"));
        let opened = self.apply("Fichier", &[name]);
        self.line(format!("{variable} = {opened}"));
    }
}
