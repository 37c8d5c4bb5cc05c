//! A browser's tab, which speaks only JSON.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::LESSON;
use crate::Page;
use crate::notebook::page::Payload;

pub type Storage = BTreeMap<String, String>;

#[derive(Default)]
pub struct Tab {
    page: Page,
    pub storage: Storage,
    pub is_full: bool,
    pub screen: Value,
    /// Since the last event: all but the saves, and the keys that were saved.
    pub effects: Vec<Value>,
    pub saved: Vec<String>,
}

pub fn lesson() -> Payload {
    Payload {
        name: "Le max.yaml".into(),
        text: LESSON.into(),
        ..Payload::default()
    }
}

impl Tab {
    pub fn boot(
        payload: Option<&Payload>,
        storage: &Storage,
        address: &str,
        student: Option<&str>,
    ) -> Self {
        let mut tab = Self {
            storage: storage.clone(),
            ..Self::default()
        };
        tab.send(json!({
            "kind": "boot", "seed": 12, "memory": 96 << 20, "stored": storage, "address": address,
            "payload": payload.map(Payload::to_json), "student": student,
        }));
        tab
    }

    /// In a learning platform that has kept this text.
    pub fn enrolled(payload: &Payload, storage: &Storage, address: &str, suspended: &str) -> Self {
        let mut tab = Self {
            storage: storage.clone(),
            ..Self::default()
        };
        tab.send(json!({
            "kind": "boot", "seed": 12, "memory": 96 << 20, "stored": storage, "address": address,
            "payload": payload.to_json(), "platform": {"name": "Roy, Léa", "suspended": suspended},
        }));
        tab
    }

    pub fn at(address: &str) -> Self {
        Self::boot(None, &Storage::new(), address, None)
    }

    /// On a cell of the tests' lesson.
    pub fn on_cell(cell: usize, storage: &Storage, student: Option<&str>) -> Self {
        Self::boot(
            Some(&lesson()),
            storage,
            &format!("#le-max/{cell}"),
            student,
        )
    }

    /// One call; true while there is work left.
    pub fn call(&mut self, request: &Value) -> bool {
        let mut reply: Value = serde_json::from_str(&self.page.call(&request.to_string())).unwrap();
        assert_eq!(reply["error"], Value::Null, "{request}");
        if !reply["screen"].is_null() {
            self.screen = reply["screen"].take();
        }
        let mut is_busy = !reply["busy"].is_null();
        for effect in reply["effects"].as_array().unwrap() {
            let (Some(key), Some(text)) = (effect["key"].as_str(), effect["text"].as_str()) else {
                self.effects.push(effect.clone());
                continue;
            };
            if !self.is_full {
                self.storage.insert(key.into(), text.into());
                self.storage.retain(|_, text| !text.is_empty());
                self.saved.push(key.into());
            }
            let kind = if self.is_full { "not_saved" } else { "saved" };
            is_busy = self.call(&json!({"kind": kind, "key": key, "place": "ici"}));
        }
        is_busy
    }

    /// With the ticks that it asks for without delay.
    pub fn send(&mut self, mut request: Value) -> &mut Self {
        (self.effects, self.saved) = Default::default();
        let wake = json!({"kind": "wake", "milliseconds": 0});
        while self.call(&request) || self.effects.pop_if(|it| *it == wake).is_some() {
            request = json!({"kind": "tick"});
        }
        self
    }

    /// An event with at most one field.
    pub fn tell(&mut self, kind: &str, field: &str, value: &str) -> &mut Self {
        self.send(json!({"kind": kind, field: value}))
    }

    pub fn press(&mut self, kind: &str) -> &mut Self {
        self.send(json!({"kind": kind}))
    }

    pub fn command(&mut self, verb: &str) -> &mut Self {
        self.tell("command", "verb", verb)
    }

    pub fn go(&mut self, address: &str) -> &mut Self {
        self.tell("open", "address", address)
    }

    pub fn draft(&mut self, code: &str) -> &mut Self {
        self.tell("draft", "code", code)
    }

    pub fn drop_file(&mut self, name: &str, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.drop_files(&[(name, bytes)])
    }

    pub fn drop_files(&mut self, files: &[(&str, impl AsRef<[u8]>)]) -> &mut Self {
        let files: Vec<_> = files
            .iter()
            .map(|(name, bytes)| (name, STANDARD.encode(bytes)))
            .collect();
        self.send(json!({"kind": "files", "files": files}))
    }

    /// The browser tells it of what the other tab has just saved.
    pub fn hear(&mut self, other: &Self) -> &mut Self {
        let mut saved = Vec::new();
        for key in &other.saved {
            let text = other.storage.get(key).cloned().unwrap_or_default();
            self.storage.insert(key.clone(), text.clone());
            saved.append(
                &mut self
                    .send(json!({"kind": "stored", "key": key, "text": text}))
                    .saved,
            );
        }
        self.saved = saved;
        self
    }

    pub fn stage(&self) -> &Value {
        &self.screen["stage"]
    }

    pub fn said(&self) -> String {
        self.screen["message"].to_string()
    }

    pub fn done(&self) -> &Value {
        &self.screen["lesson"]["progress"]["done"]
    }
}
