//! No guess depends on the names that an author chose, or on a name in another scope.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::fuzz::Random;
use crate::languages::PSEUDOCODE;
use crate::pseudocode::syntax::lex::Kind;
use crate::pseudocode::syntax::tree::Expr;
use crate::timeline::testing::{host, piece};
use crate::timeline::{Halt, Scenario, Stage, Wait};

const ORDINARY: &str = "b g h j k m p q u v w y z B G H K M P Q U V W Z aa bb cpt tmp acc som nb2 x1 y1 \
    total compteur largeur hauteur prix age score gain stock poids vitesse montant effectif cumul \
    borne milieu pivot essai tour mesure salaire distance Tab Notes2 mon_calcul laSomme élève durée \
    rayon capital solde quantité avance indice_max bilan taux seuil niveau cible écart côté";

/// The names that a program is about: they are keywords too, or their letters are the notation.
const KEPT: [(&str, &str); 8] = [
    ("assignment", "a"),
    ("inputs-in-words", "a"),
    ("keywords-that-the-text-assigns", "fin cas"),
    ("letter-case", "K"),
    ("nouns-for-verbs", "tableau liste"),
    ("parameter-arrows", "résultat"),
    ("products", "a c"),
    ("remarks-of-a-correction", "b"),
];

/// What a program prints, if it runs to its end.
fn output(text: &str, input: &str) -> Option<String> {
    let inputs = input.lines().map(Into::into).collect();
    let stage = Stage {
        source: piece(text),
        seed: 1,
        inputs,
        routines_only: false,
    };
    let scenario = Scenario {
        language: PSEUDOCODE,
        stages: vec![stage],
        first_index: None,
    };
    let mut run = scenario
        .start(&crate::timeline::Host {
            max_steps: 200_000,
            ..host()
        })
        .wait()
        .ok()?;
    (run.finish().wait() == Halt::Ended).then(|| run.output().to_owned())
}

/// The variables and routines of a text, without those that are also fields.
fn names(source: &Source) -> BTreeSet<Key> {
    let tree = parse(source, &Known::default()).tree;
    let (mut names, mut fields) = (BTreeSet::new(), BTreeSet::new());
    for routine in &tree.routines {
        names.insert(routine.name.key.clone());
        names.extend(routine.parameters.iter().map(|one| one.name.key.clone()));
    }
    tree.each_statement(&mut |statement| {
        names.extend(statement.counter().map(|name| name.key.clone()));
        names.extend(
            statement
                .targets()
                .into_iter()
                .filter_map(Expr::root)
                .map(|name| name.key.clone()),
        );
        if let StatementKind::Declare { name, .. } = &statement.kind {
            names.insert(name.key.clone());
        }
    });
    tree.each_expr(&mut |expr| match &expr.kind {
        ExprKind::Field(_, name) => _ = fields.insert(name.key.clone()),
        ExprKind::Builtin(Builtin::Record, _, parts) => fields.extend(
            parts
                .iter()
                .step_by(2)
                .filter_map(|part| Some(part.field_named()?.key)),
        ),
        _ => {}
    });
    &names - &fields
}

/// Where each of these names stands as a name: the same word may be a keyword elsewhere.
fn places(source: &Source, names: &BTreeSet<Key>) -> Vec<(Span, Key)> {
    let (tokens, coloured) = (
        lex::program(source.text(), style_of(source)),
        highlight(source),
    );
    let is_keyword = |span: Span| {
        coloured
            .iter()
            .any(|(keyword, class)| *class == Class::Keyword && keyword.contains(span))
    };
    let mut built_in = Vec::new();
    parse(source, &Known::default())
        .tree
        .each_expr(&mut |expr| {
            if let ExprKind::Builtin(_, name, _) = &expr.kind {
                built_in.extend((source.slice(name.span) == &*name.written).then_some(name.span))
            }
        });
    let words = tokens.list.iter().filter(|token| {
        matches!(token.kind, Kind::Word(_))
            && !is_keyword(token.span)
            && !built_in.contains(&token.span)
    });
    let words = words.map(|token| (token.span, Key::new(source.slice(token.span))));
    words.filter(|(_, key)| names.contains(key)).collect()
}

fn renamed(file: &str, text: &str, random: &mut Random) -> (String, Vec<&'static str>) {
    let (source, taken) = (source(text), Key::all_in(text).collect::<HashSet<_>>());
    let mut pool: Vec<_> = ORDINARY
        .split(' ')
        .filter(|name| !taken.contains(&Key::new(name)))
        .collect();
    let (mut new, mut text) = (BTreeMap::new(), text.to_owned());
    let kept = KEPT
        .iter()
        .filter(|(name, _)| file.ends_with(&format!("{name}.algo")));
    let kept = kept.flat_map(|(_, names)| Key::all_in(names)).collect();
    for (span, key) in places(&source, &(&names(&source) - &kept))
        .into_iter()
        .rev()
    {
        let name = *new
            .entry(key)
            .or_insert_with(|| pool.swap_remove(random.below(pool.len())));
        text.replace_range(span.start as usize..span.end as usize, name);
    }
    (text, new.into_values().collect())
}

/// A function that nothing calls, whose own variables have these names and hold anything.
fn stranger(names: &[&str], (arrow, end): (&str, &str), random: &mut Random) -> String {
    let uses = [
        "lire @",
        "ajouter(@, 1)",
        "écrire @[0 + 1]",
        "@ ← 7",
        "@ ← [1, 2]",
        "@ ← vrai",
        "@ ← \"a\"",
        "@[1] ← 2",
        "@(1) ← 2",
        "@[\"a\"] ← 1",
    ];
    let choices = if arrow.is_empty() { 3 } else { uses.len() };
    let line = |name: &&str| {
        format!(
            "  {}\n",
            uses[random.below(choices)]
                .replace('@', name)
                .replace('←', arrow)
        )
    };
    let body: String = names.iter().map(line).collect();
    format!(
        "\nfonction sans_rapport({})\n{body}  renvoyer 0\n{end}\n",
        names.join(", ")
    )
}

#[test]
fn other_names_and_a_stranger_change_no_output() {
    let seed = std::env::var("PASAPAS_SEED").map_or(15, |seed| seed.parse().unwrap());
    let (mut random, mut changed, mut count, mut joined) = (Random(seed), Vec::new(), 0, 0);
    for (file, text, input) in programs(&["meaning", "spellings", "ambiguity", "warnings"]) {
        let expected = output(text, input);
        if expected.is_none() || algobox::is_text(text) {
            continue;
        }
        // The function must be written as the text is: with its arrow, and a closer if it has some.
        let styles = ["←", "=", ""]
            .into_iter()
            .flat_map(|arrow| ["fin fonction", ""].map(|end| (arrow, end)));
        let fits = |style: &_| {
            output(
                &(text.to_owned()
                    + &stranger(&["autre_1", "autre_2", "autre_3"], *style, &mut Random(1))),
                input,
            ) == expected
        };
        let style = styles.into_iter().find(fits);
        (count, joined) = (count + 1, joined + usize::from(style.is_some()));
        for _ in 0..4 {
            let (other, names) = renamed(&file, text, &mut random);
            let with = style.map(|style| other.clone() + &stranger(&names, style, &mut random));
            changed.extend(
                [other]
                    .into_iter()
                    .chain(with)
                    .find(|text| output(text, input) != expected)
                    .map(|text| format!("{file}\n{text}")),
            );
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n\n"));
    assert!(count > 150 && joined + 5 > count, "{joined} of {count}");
}
