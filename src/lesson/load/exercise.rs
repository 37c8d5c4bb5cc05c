//! Reads `exercice` cells.

use super::reader::{Field, Fields, Reader, natural};
use crate::lesson::keys;
use crate::lesson::model::{Ban, Exercise, Keyed, RandomTrials, Trial};
use crate::lesson::yaml::Kind;

const USUAL_TIMES: u64 = 100;
const USUAL_TIMES_FOR_FREQUENCIES: u64 = 10_000;
const MOST_TIMES: u64 = 1_000_000;

impl Reader<'_> {
    pub fn exercise(&mut self, main: Field, fields: &Fields) -> Option<Exercise> {
        let statement = self.markdown(main);
        let is_blank = |it: &Field| it.value.text().is_some_and(|it| it.trim().is_empty());
        let starter = fields.get("depart").filter(|it| !is_blank(it));
        let starter = starter.and_then(|it| self.keyed(it));
        let solution = self
            .required(fields, "solution")
            .and_then(|it| self.keyed(it));
        let trials = self.each(fields, "essais", Self::trial);
        let random = self.optional(fields, "hasard", Self::random_trials);
        let verifier = self.optional(fields, "verifie", Self::expression);
        let banned = self.each(fields, "interdit", Self::bans).concat();
        let free = self.optional(fields, "arguments", |reader, it| match &*it.word() {
            "modifiables" | "modifiable" => Some(()),
            _ => reader.refuse(it, "le mot « modifiables »"),
        });
        let most_cost = self.optional(fields, "cout_max", |reader, it| {
            let wanted = "un entier : combien de fois les pas de la solution sont permis";
            (natural(it).filter(|factor| *factor > 0)).or_else(|| reader.refuse(it, wanted))
        });
        let hints = self.each(fields, "aides", Self::markdown);
        let views = self.each(fields, "vues", Self::view);
        let statement = statement?;
        Some(Exercise {
            id: self.identity('e', &statement, fields)?,
            statement,
            starter,
            solution: solution?,
            trials,
            random,
            verifier,
            banned,
            may_change_arguments: free.is_some(),
            most_cost,
            hints,
            views,
        })
    }

    fn keyed(&mut self, field: Field) -> Option<Keyed> {
        let (source, key) = (self.code(field)?, field.key.place.clone());
        Some(Keyed { source, key })
    }

    fn trial(&mut self, item: Field) -> Option<Trial> {
        if matches!(item.value.kind, Kind::Mapping(_)) {
            let fields = self.fields(item.value, keys::TRIAL, "un essai")?;
            return Some(self.trial_parts(&fields));
        }
        let call = Some(self.expression(item)?);
        Some(Trial {
            call,
            ..Trial::default()
        })
    }

    fn trial_parts(&mut self, fields: &Fields) -> Trial {
        Trial {
            setup: self.optional(fields, "preparer", Self::code),
            inputs: self
                .optional(fields, "entrees", Self::inputs)
                .unwrap_or_default(),
            call: self.optional(fields, "essai", Self::expression),
        }
    }

    fn random_trials(&mut self, field: Field) -> Option<RandomTrials> {
        let fields = self.fields(field.value, keys::RANDOM, "« hasard »")?;
        let compared = self.optional(&fields, "comparer", |reader, it| match &*it.word() {
            "frequences" => Some(()),
            _ => reader.refuse(it, "le mot « frequences »"),
        });
        let times = self.optional(&fields, "fois", |reader, it| {
            (natural(it).filter(|times| (1..=MOST_TIMES).contains(times)))
                .or_else(|| reader.refuse(it, "un entier de 1 à 1 000 000"))
        });
        let usual = compared.map_or(USUAL_TIMES, |()| USUAL_TIMES_FOR_FREQUENCIES);
        Some(RandomTrials {
            times: times.unwrap_or(usual),
            trial: self.trial_parts(&fields),
            by_frequencies: compared.is_some(),
        })
    }

    /// One name, or those of `interdit: min, max`.
    fn bans(&mut self, item: Field) -> Option<Vec<Ban>> {
        let text = self.text(item)?;
        let ban = |written: &str| Ban {
            written: written.trim().trim_end_matches("()").to_owned(),
            place: item.value.place.clone(),
        };
        Some(text.split(',').map(ban).collect())
    }
}
