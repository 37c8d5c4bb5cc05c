//! AlgoBox's own functions.

use super::Writer;
use crate::pseudocode::syntax::algobox::{Function, Statistic};
use crate::pseudocode::syntax::tree::Expr;
use crate::pseudocode::to_python::analysis::kind::{FLOAT, NEGATIVE};
use crate::pseudocode::to_python::code::Py;

impl Writer<'_, '_> {
    pub(super) fn algobox(&mut self, function: Function, arguments: &[Expr]) -> Py {
        let is_whole = matches!(function, Function::Factorial | Function::Combinations);
        let given: Vec<Py> = arguments
            .iter()
            .map(|argument| {
                if is_whole {
                    self.integer(argument)
                } else {
                    self.expr(argument)
                }
            })
            .collect();
        let is_rank = |rank: &Expr| !self.ty(rank).may_be(FLOAT | NEGATIVE);
        let name = match (function, given.as_slice()) {
            (Function::Length, _)
                if arguments.iter().all(|value| self.ty(value).array.is_none()) =>
            {
                "len"
            }
            (Function::Substr, [text, start, count]) if arguments[1..].iter().all(is_rank) => {
                return text
                    .subscript(format!("{start}:"))
                    .subscript(format!(":{count}"));
            }
            (Function::Kept, _) => "douze_chiffres",
            (Function::RoundTo, _) => "arrondir_algobox",
            (Function::Bits(bits), [left, right]) => {
                return self.apply(
                    "bits",
                    &[left.clone(), Py::string(bits.sign()), right.clone()],
                );
            }
            (Function::CharAt, _) => "lettre_ou_rien",
            (Function::CharCodeAt, [text, _]) => {
                return Py::call("ord", &[text.subscript(self.integer(&arguments[1]))]);
            }
            (Function::IndexOf, [text, _]) => {
                let piece = self.typed(&arguments[1]);
                return text.method("find", &[self.text(piece)]);
            }
            (Function::Normal, [x]) => {
                return self.apply("loi_normale", &[Py::integer(0), Py::integer(1), x.clone()]);
            }
            (Function::InverseNormal, [law @ .., p]) => {
                return self
                    .apply("NormalDist", law)
                    .method("inv_cdf", std::slice::from_ref(p));
            }
            (Function::Statistic(statistic), _) => return self.statistic(statistic, &given),
            (Function::Round, _) => "arrondi_algobox",
            (Function::ParseInt, _) => "debut_entier",
            (Function::Length, _) => "longueur_algobox",
            (Function::Substr, _) => "substr",
            (Function::ToFixed, _) => "avec_decimales",
            (Function::Factorial, _) => "factorial",
            (Function::Combinations, _) => "comb",
            (Function::Binomial, _) => "loi_binomiale",
            (Function::Normal, _) => "loi_normale",
            _ => "substring",
        };
        self.apply(name, &given)
    }

    fn statistic(&mut self, statistic: Statistic, given: &[Py]) -> Py {
        let (name, choice) = match statistic {
            Statistic::MinimumRank => {
                return self.apply("rang_du", &[&[Py::atom("min")], given].concat());
            }
            Statistic::MaximumRank => {
                return self.apply("rang_du", &[&[Py::atom("max")], given].concat());
            }
            Statistic::Sum => ("somme", None),
            Statistic::Mean => ("mean", None),
            Statistic::Variance => ("pvariance", None),
            Statistic::Deviation => ("pstdev", None),
            Statistic::Median => ("median", None),
            Statistic::Minimum => ("min", None),
            Statistic::Maximum => ("max", None),
            Statistic::Quartile1 => ("quartile", Some(1)),
            Statistic::Quartile3 => ("quartile", Some(3)),
            Statistic::Quartile1Bis => ("quartile_bis", Some(1)),
            Statistic::Quartile3Bis => ("quartile_bis", Some(3)),
        };
        let terms = self.apply("termes", given);
        self.apply(
            name,
            &choice
                .map(Py::integer)
                .into_iter()
                .chain([terms])
                .collect::<Vec<_>>(),
        )
    }
}
