//! Keeps `docs/lesson.schema.json` true to the loader and to the bundled course.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::{Value, json};

use crate::lesson::fixture::SAMPLE;
use crate::lesson::yaml::{self, Kind, Node, Style};
use crate::lesson::{TEMPLATE, keys};
use crate::source::Source;

fn schema() -> Value {
    serde_json::from_str(include_str!("../../../docs/lesson.schema.json")).unwrap()
}

/// A lesson as an editor sees it.
fn data(text: &str) -> Value {
    fn convert(node: &Node) -> Value {
        match &node.kind {
            _ if node.is_absent() => Value::Null,
            Kind::Text(text, Style::Plain) => text.parse::<u64>().map_or(json!(text), Value::from),
            Kind::Text(text, _) => json!(text),
            Kind::List(items) => items.iter().map(convert).collect(),
            Kind::Mapping(pairs) => (pairs.iter())
                .map(|(key, value)| (key.text().unwrap(), convert(value)))
                .collect(),
        }
    }
    convert(&yaml::read(&Rc::new(Source::new("a", text)), &mut Vec::new()).unwrap())
}

fn list(value: &Value) -> &[Value] {
    value
        .as_array()
        .map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn has_type(value: &Value, name: &Value) -> bool {
    match name.as_str().unwrap() {
        "string" => value.is_string(),
        "number" | "integer" => value.is_number(),
        "boolean" => value.is_boolean(),
        "array" => value.is_array(),
        _ => value.is_object(),
    }
}

/// The part of JSON Schema that the schema uses; any other keyword fails the test.
fn fits(value: &Value, rule: &Value, root: &Value) -> bool {
    let Some(keywords) = rule.as_object() else {
        return rule == true;
    };
    let fitting = |rules: &Value| {
        list(rules)
            .iter()
            .filter(|it| fits(value, it, root))
            .count()
    };
    let mut pairs = value.as_object().into_iter().flatten();
    let pairs_fit = pairs.all(|(key, value)| {
        let own = rule["properties"]
            .get(key)
            .or(rule.get("additionalProperties"));
        own.is_none_or(|own| fits(value, own, root))
    });
    pairs_fit
        && keywords
            .iter()
            .all(|(keyword, wanted)| match keyword.as_str() {
                "$ref" => fits(
                    value,
                    root.pointer(&wanted.as_str().unwrap()[1..]).unwrap(),
                    root,
                ),
                "allOf" => fitting(wanted) == list(wanted).len(),
                "anyOf" => fitting(wanted) > 0,
                "oneOf" => fitting(wanted) == 1,
                "type" => list(wanted).iter().any(|name| has_type(value, name)),
                "enum" => list(wanted).contains(value),
                "required" => list(wanted)
                    .iter()
                    .all(|key| value.get(key.as_str().unwrap()).is_some()),
                "items" => list(value).iter().all(|item| fits(item, wanted, root)),
                "minItems" => list(value).len() as u64 >= wanted.as_u64().unwrap(),
                "minimum" => value.as_u64() >= wanted.as_u64(),
                "maximum" => value.as_u64() <= wanted.as_u64(),
                "properties" | "additionalProperties" | "definitions" => true,
                "$schema" | "title" | "description" => true,
                other => panic!("unknown keyword {other}"),
            })
}

#[test]
fn the_schema_has_the_keys_of_the_loader() {
    let schema = schema();
    let named = |name: &str| &schema["definitions"][name];
    let mut tables = vec![
        (&schema, keys::LESSON),
        (named("prediction"), keys::PREDICTION),
        (named("note"), keys::NOTE),
        (named("essai"), keys::TRIAL),
        (named("hasard"), keys::RANDOM),
        (named("renvoi"), keys::ALGORITHM_FILE),
        (named("donnees"), keys::INLINE_FILE),
    ];
    for (name, kinds) in [
        ("cellule", keys::CELLS),
        ("vue", keys::VIEWS),
        ("saisie", keys::ENTRIES),
    ] {
        let rules = list(&named(name)["oneOf"]);
        assert_eq!(rules.len(), kinds.len());
        tables.extend(rules.iter().zip(kinds.iter().copied()));
    }
    for (rule, keys) in tables {
        let properties = rule["properties"].as_object().unwrap();
        let in_schema: BTreeSet<_> = properties.keys().map(String::as_str).collect();
        assert_eq!(in_schema, keys.iter().copied().collect());
    }
}

#[test]
fn the_schema_accepts_our_lessons_and_refuses_a_stray_key() {
    let schema = schema();
    let mut lessons = vec![TEMPLATE.to_owned(), SAMPLE.to_owned()];
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons"));
    for path in folder
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
    {
        if path.extension().is_some_and(|it| it == "yaml") {
            lessons.push(std::fs::read_to_string(path).unwrap());
        }
    }
    for lesson in lessons.iter().map(|text| data(text)) {
        for cell in list(&lesson["cellules"]) {
            assert!(
                fits(cell, &schema["definitions"]["cellule"], &schema),
                "{cell:#}"
            );
        }
        assert!(fits(&lesson, &schema, &schema), "{}", lesson["titre"]);
    }
    assert!(!fits(
        &data(&SAMPLE.replace("barres:", "bares:")),
        &schema,
        &schema
    ));
}
