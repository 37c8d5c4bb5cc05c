//! Reads `question` cells.

use super::reader::{Field, Fields, Reader, spelled};
use crate::lesson::answer::comparable;
use crate::lesson::ask::named_choice;
use crate::lesson::model::Question;
use crate::lesson::numeral::{may_be_hexadecimal, number};
use crate::lesson::template::Template;
use crate::lesson::yaml::{Kind, Style};
use crate::source::nearest;

const MOST_CHOICES: usize = 26;

impl Reader<'_> {
    pub fn question(&mut self, main: Field, fields: &Fields) -> Option<Question> {
        let prompt = self.template(main);
        let explanation = self.optional(fields, "explication", Self::template);
        let choices = match fields.get("choix") {
            Some(field) => self.choices(field),
            None => Some(Vec::new()),
        };
        let field = self.required(fields, "reponse")?;
        let (prompt, choices) = (prompt?, choices?);
        let answers = self.answers(field, &choices)?;
        Some(Question {
            id: self.identity('q', prompt.written(), fields)?,
            prompt,
            choices,
            answers,
            explanation,
        })
    }

    fn choices(&mut self, field: Field) -> Option<Vec<Template>> {
        let items = field.items();
        if !(2..=MOST_CHOICES).contains(&items.len()) {
            return self.refuse(field, &format!("une liste de 2 à {MOST_CHOICES} choix : [a, b, c], ou un choix par ligne après un tiret"));
        }
        let mut choices: Vec<Template> = Vec::new();
        for item in items {
            let choice = self.template(item)?;
            if choices.iter().any(|it| it.written() == choice.written()) {
                return self.report(|| item.value.place.error("ce choix est proposé deux fois"));
            }
            choices.push(choice);
        }
        Some(choices)
    }

    fn answers(&mut self, field: Field, choices: &[Template]) -> Option<Vec<Template>> {
        let items = field.items();
        let texts: Vec<String> = choices.iter().map(|it| it.written().to_owned()).collect();
        // `[1, 2]` may be the text of one answer as well as a list of two.
        let whole = spelled(field.value).unwrap_or_default();
        let as_one = Template::new(&self.placed(field.value, &whole));
        let is_choice = texts.iter().any(|it| comparable(it) == comparable(&whole));
        if field.value.text().is_none() && (is_choice || items.is_empty() && texts.is_empty()) {
            return Some(vec![as_one]);
        }
        if items.is_empty() {
            return self.refuse(field, "le texte d'un choix");
        }
        let mut answers = Vec::new();
        for item in &items {
            let mut answer = self.template(*item)?;
            // Without quotes, `1e6` is a power of ten: the sign keeps it one.
            let written = answer.written();
            let is_power = may_be_hexadecimal(written) && number(written).is_some();
            if is_power
                && texts.is_empty()
                && matches!(item.value.kind, Kind::Text(_, Style::Plain))
            {
                answer = Template::new(&self.placed(item.value, &written.replace('e', "e+")));
            }
            let is_fixed = choices
                .iter()
                .chain([&answer])
                .all(|it| it.expressions().count() == 0);
            if is_fixed && !texts.is_empty() && named_choice(&texts, answer.written()).is_none() {
                return self.not_a_choice(*item, answer.written(), &texts);
            }
            answers.push(answer);
        }
        let are_numbers = answers.iter().all(|it| number(it.written()).is_some());
        let on_one_line = items
            .iter()
            .all(|it| it.value.place.line == field.key.place.line);
        if texts.is_empty() && answers.len() > 1 && are_numbers && on_one_line {
            self.report::<()>(|| {
                (field
                    .value
                    .place
                    .warning("cette liste est lue comme plusieurs bonnes réponses"))
                .hint(format!("si la réponse est un tableau, écrire \"{whole}\""))
                .hint("sinon, écrire chaque bonne réponse sur sa ligne, après un tiret")
            });
            answers.push(as_one);
        }
        Some(answers)
    }

    fn not_a_choice<T>(&mut self, item: Field, answer: &str, choices: &[String]) -> Option<T> {
        self.report(|| {
            let title = format!("la réponse « {answer} » n'est pas l'un des choix");
            let hint = match nearest(answer, choices.iter().map(String::as_str)) {
                Some(near) => format!("écrire « {near} » ?"),
                None => "« reponse » recopie le texte du bon choix, et non son numéro".into(),
            };
            item.value.place.error(title).hint(hint)
        })
    }
}
