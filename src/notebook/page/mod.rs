//! The notebook as a web page has it: JSON in and out, with the sandbox and the teacher's tools.

mod browser;
mod bundle;
mod copy;
mod dropped;
mod papers;
mod payload;
mod platform;
mod review;
mod routes;
mod sandbox;
mod workshop;

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use browser::Browser;
pub use bundle::Bundle;
pub use payload::{OwnFile, Payload, Subject};
pub use review::Review;
pub use sandbox::Sandbox;
pub use workshop::Workshop;

use super::screen::Screen;
use super::{Effect, Event, Notebook, Options, Start};

/// The whole product behind one call, for a page to drive. Its JSON changes from release to release.
#[derive(Default)]
pub struct Page(Option<Notebook>);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Request {
    Event(Event),
    Boot(Box<Boot>),
}

/// Starts afresh.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename = "boot")]
pub struct Boot {
    /// From which all fresh seeds derive.
    seed: u32,
    /// The bytes that a program's values may take. Its history gets half as many.
    memory: usize,
    /// All that the browser keeps, ours or not.
    stored: BTreeMap<String, String>,
    address: String,
    /// A [`Payload`], as text, since JavaScript would round its seed.
    payload: Option<String>,
    /// Who was working in this tab.
    student: Option<String>,
    platform: Option<platform::Platform>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reply {
    effects: Vec<Effect>,
    /// None when the last one still stands.
    screen: Option<Screen>,
    /// Then `tick` goes on with the work, and `stop` stops it.
    busy: Option<Busy>,
    /// The request was not understood.
    error: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Busy {
    steps: u64,
}

impl Page {
    /// Answers a request after at most a few milliseconds of work.
    pub fn call(&mut self, request: &str) -> String {
        let reply = serde_json::from_str(request).map_err(|error| error.to_string());
        let reply = reply.and_then(|request| self.answer(request));
        let reply = reply.unwrap_or_else(|error| Reply {
            error: Some(error),
            ..Reply::default()
        });
        // Plain data with text keys always serialises.
        serde_json::to_string(&reply).unwrap_or_default()
    }

    fn answer(&mut self, request: Request) -> Result<Reply, String> {
        let event = match request {
            Request::Event(event) => event,
            Request::Boot(boot) => {
                self.0 = Some(start(*boot));
                Event::Tick
            }
        };
        let notebook = self.0.as_mut().ok_or("the first request must be a boot")?;
        // A draft is saved at each key, and no screen says so.
        let is_quiet = notebook.busy().is_none()
            && matches!(&event, Event::Saved { key, .. } if !browser::holds_results(key));
        let effects = notebook.handle(event);
        let busy = notebook.busy().map(|steps| Busy { steps });
        Ok(Reply {
            effects,
            screen: (busy.is_none() && !is_quiet)
                .then(|| notebook.screen())
                .flatten(),
            busy,
            error: None,
        })
    }
}

fn start(boot: Boot) -> Notebook {
    let payload = boot.payload.as_deref().map(Payload::from_json);
    let enrolled = boot.platform.as_ref().map(platform::Platform::student);
    let browser = Rc::new(Browser::new(
        boot.seed,
        boot.memory,
        boot.stored,
        payload,
        boot.platform,
    ));
    let payload = browser.payload();
    let options = Options {
        seed: payload.and_then(|it| it.seed),
        student: enrolled
            .or(payload.and_then(|it| it.student.clone()))
            .or(boot.student),
        no_questions: payload.is_some_and(|it| it.no_questions),
        ..Options::default()
    };
    let address = boot.address;
    Notebook::new(browser.clone(), options, Start::Page { browser, address })
}
