//! Reads the views of a cell.

use super::reader::{Field, Fields, Reader};
use crate::lesson::keys;
use crate::lesson::yaml::Kind;
use crate::view::{
    self, Form, GraphSpec, MatrixSpec, Names, PatternSpec, PlotSpec, Spec, TreeSpec, Words,
};

impl Reader<'_> {
    pub fn view(&mut self, item: Field) -> Option<Spec> {
        let (main, fields) = self.kind(item.value, keys::VIEWS, "une vue")?;
        let form = self.form(main, &fields)?;
        let words = self.optional(&fields, "legende", |reader, it| reader.words(it, &form));
        let words = words.unwrap_or_default();
        Some(Spec { form, words })
    }

    fn form(&mut self, main: Field, fields: &Fields) -> Option<Form> {
        let (subject, names) = (self.expression(main)?, self.names(fields));
        Some(match main.name {
            "tableau" => Form::Array {
                array: subject,
                pointers: self.expressions(fields, "reperes"),
                names,
                bars: self.optional(fields, "barres", Self::flag).unwrap_or(false),
            },
            "matrice" => Form::Matrix(MatrixSpec {
                matrix: subject,
                names,
                totals: self.expressions(fields, "totaux"),
                row: self.optional(fields, "ligne", Self::expression),
                column: self.optional(fields, "colonne", Self::expression),
                rows: self.optional(fields, "lignes", Self::expression),
                above: self.expressions(fields, "dessus"),
                sign: self
                    .optional(fields, "signe", Self::sign)
                    .unwrap_or_default(),
                vertices: self.expressions(fields, "sommets"),
            }),
            "graphe" => Form::Graph(GraphSpec {
                matrix: subject,
                names,
                labels: self.optional(fields, "etiquettes", Self::expression),
                current: self.optional(fields, "courant", Self::expression),
                marked: self.expressions(fields, "marques"),
                edges: self.expressions(fields, "aretes"),
                levels: self.optional(fields, "niveaux", Self::expression),
                positions: self.expressions(fields, "positions"),
                neighbour: self.optional(fields, "voisin", Self::expression),
                vertices: self.expressions(fields, "sommets"),
            }),
            "file" => Form::Queue {
                array: subject,
                names,
            },
            "pile" => Form::Stack {
                array: subject,
                names,
            },
            "pions" => Form::Pegs {
                rows: self.expressions(fields, "pions"),
                pointers: self.expressions(fields, "reperes"),
                scores: self.expressions(fields, "scores"),
            },
            "tours" => Form::Towers {
                towers: self.expressions(fields, "tours"),
            },
            "allumettes" => Form::Matches { count: subject },
            "dessin" => Form::Drawing { lines: subject },
            "histogramme" => Form::Histogram {
                counts: subject,
                names,
            },
            "memoire" => Form::Memory {
                variables: match main.word().as_str() {
                    "oui" | "vrai" | "true" | "yes" | "tout" => Vec::new(),
                    _ => self.expressions(fields, "memoire"),
                },
            },
            "arbre" => Form::Tree(TreeSpec {
                root: subject,
                fields: self.node_fields(fields, "fils"),
                current: self.optional(fields, "courant", Self::expression),
                marked: self.expressions(fields, "marques"),
            }),
            "liens" => Form::Chain {
                heads: self.expressions(fields, "liens"),
                fields: self.node_fields(fields, "suivant"),
            },
            "dictionnaire" => Form::Dictionary {
                dictionary: subject,
                current: self.optional(fields, "courant", Self::expression),
            },
            "points" => Form::Plot(PlotSpec {
                rows: subject,
                columns: ["abscisse", "ordonnee", "classe"]
                    .map(|key| self.optional(fields, key, Self::phrase)),
                target: self.optional(fields, "cible", Self::expression),
                current: self.optional(fields, "courant", Self::expression),
                marked: self.expressions(fields, "marques"),
            }),
            "motif" => {
                let [text, position] = ["dans", "position"].map(|key| {
                    let field = self.required(fields, key)?;
                    self.expression(field)
                });
                Form::Pattern(PatternSpec {
                    pattern: subject,
                    text: text?,
                    position: position?,
                    current: self.optional(fields, "courant", Self::expression),
                    found: self.expressions(fields, "marques"),
                })
            }
            _ => Form::Calls { routine: subject },
        })
    }

    fn node_fields(&mut self, fields: &Fields, links: &str) -> view::Fields {
        let links = self.expressions(fields, links);
        view::Fields {
            value: self.optional(fields, "valeur", Self::phrase),
            links: links.iter().map(|it| it.text().trim().to_owned()).collect(),
        }
    }

    fn sign(&mut self, field: Field) -> Option<String> {
        let sign = self.phrase(field).filter(|sign| sign.chars().count() == 1);
        sign.or_else(|| self.refuse(field, "un seul signe, comme « + »"))
    }

    fn words(&mut self, field: Field, form: &Form) -> Option<Words> {
        if !matches!(field.value.kind, Kind::Mapping(_)) {
            return self.refuse(field, "des lignes « expression: ce qu'elle veut dire »");
        }
        let (expressions, mut words) = (form.expressions(), Vec::new());
        for pair in self.pairs(field.value, str::to_owned) {
            if !expressions.iter().any(|it| Words::is_about(pair.name, it)) {
                let title = format!("cette vue ne montre pas « {} »", pair.name);
                let known: Vec<_> = expressions.iter().map(|it| it.text().trim()).collect();
                let hint = format!("sa légende peut nommer : {}", known.join(", "));
                return self.report(|| pair.key.place.error(title).hint(hint));
            }
            words.push((pair.name.to_owned(), self.phrase(pair)?));
        }
        Some(Words(words))
    }

    pub fn names(&mut self, fields: &Fields) -> Names {
        match fields.get("noms") {
            None => Names::Numbers,
            Some(field) if field.word() == "lettres" => Names::Letters,
            Some(field) if matches!(field.value.kind, Kind::List(_)) => {
                Names::Written(self.each(fields, "noms", Self::phrase))
            }
            Some(field) => self.expression(field).map_or(Names::Numbers, Names::Array),
        }
    }
}
