//! Reads the `saisies` of a game.

use super::lines::Lines;
use super::reader::{Field, Fields, Reader};
use crate::lesson::entry::{Entry, Offer, Sent, Texts};
use crate::lesson::keys;
use crate::lesson::yaml::Kind;

impl Reader<'_> {
    pub fn entry(&mut self, item: Field, lines: &Lines) -> Option<Entry> {
        let (main, fields) = self.kind(item.value, keys::ENTRIES, "une saisie")?;
        let fields = &fields;
        Some(Entry {
            routine: self.optional(fields, "dans", Self::expression),
            line: self.optional(fields, "ligne", |reader, it| reader.line(it, lines)),
            prompt: self.optional(fields, "demande", Self::template),
            buttons: self.each(fields, "boutons", Self::phrase),
            offer: self.offer(main, fields)?,
        })
    }

    fn offer(&mut self, main: Field, fields: &Fields) -> Option<Offer> {
        Some(match main.name {
            "nombre" => {
                let Ok([least, most]) = <[_; 2]>::try_from(self.expressions(fields, "nombre"))
                else {
                    return self.refuse(main, "ses deux bornes, comme [1, 100]");
                };
                let usual = self.optional(fields, "usuel", Self::expression);
                Offer::Number { least, most, usual }
            }
            "menu" => {
                let sent = self.optional(fields, "valeurs", |reader, it| match &*it.word() {
                    "numeros" => Some(Sent::Rank),
                    _ => reader.texts(it).map(Sent::Values),
                });
                Offer::Menu {
                    labels: self.texts(main)?,
                    sent: sent.unwrap_or(Sent::Label),
                }
            }
            "pions" => {
                let colours = self.required(fields, "couleurs")?;
                Offer::Pegs {
                    count: self.expression(main)?,
                    colours: self.expression(colours)?,
                }
            }
            "tours" => Offer::Towers(self.texts(main)?),
            "allumettes" => Offer::Matches(self.expression(main)?),
            _ => Offer::Letters {
                letters: self.phrase(main)?,
                used: self.optional(fields, "sauf", Self::texts),
            },
        })
    }

    /// A list is taken as it is written; anything else is an expression.
    fn texts(&mut self, field: Field) -> Option<Texts> {
        if !matches!(field.value.kind, Kind::List(_)) {
            return self.expression(field).map(Texts::Computed);
        }
        let texts = field.items().into_iter().map(|item| self.phrase(item));
        texts.collect::<Option<_>>().map(Texts::Written)
    }
}
