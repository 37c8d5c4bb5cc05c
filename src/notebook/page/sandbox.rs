//! Any algorithm, written, pasted or dropped; then run, stepped through or made into a table.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::Browser;
use super::papers::{Papers, Sheet};
use super::routes::SANDBOX;
use crate::export::table::{self, Format, Layout, Refusal};
use crate::languages;
use crate::lesson::slug;
use crate::notebook::Event;
use crate::notebook::command::{Scope, Verb};
use crate::notebook::desk::{Desk, Visit};
use crate::notebook::modes::{Mode, Showing, Turn, offered};
use crate::notebook::screen::{
    self, Content, Detail, Finding, Message, Output, Prompt, Purpose, Stage, Status, briefly, say,
    warn,
};
use crate::notebook::stepper::{Aside, Setting, Stepper};
use crate::notebook::text::Listing;
use crate::source::{Diagnostic, Kind, Severity, Source, fold};
use crate::timeline::{Halt, Run, Scenario, Wait};
use crate::trace::{self, Reader, Strictness, Verdict};

const TITLE: &str = "Essai";

pub struct Sandbox {
    pub visit: Visit,
    browser: Rc<Browser>,
    key: String,
    papers: Papers,
    /// The code came in the address, and has not replaced the student's own draft yet.
    is_linked: bool,
    findings: Vec<Finding>,
    likelier: Option<&'static str>,
    /// Kept in sight while the code is mended.
    running: Option<Running>,
}

struct Running {
    scenario: Scenario,
    run: Run,
    status: Status,
    /// Each typed line, after this many bytes of output.
    echoes: Vec<(usize, String)>,
}

fn key_of(desk: &Desk) -> String {
    let student = desk.student.name.as_deref().unwrap_or_default();
    format!("pasapas:{SANDBOX}:{}", slug(student))
}

impl Sandbox {
    pub fn open(desk: &mut Desk, browser: Rc<Browser>) -> Self {
        let key = key_of(desk);
        let mut sandbox = Self {
            visit: desk.visit(),
            papers: Papers::recall(&browser, &key),
            browser,
            key,
            is_linked: false,
            findings: Vec::new(),
            likelier: None,
            running: None,
        };
        sandbox.examine();
        sandbox
    }

    /// Someone who had no name keeps the code on the screen, unless they have some of their own.
    pub(super) fn change_student(&mut self, desk: &mut Desk, was_nameless: bool) {
        if was_nameless && self.browser.get(&key_of(desk)).is_none() {
            self.key = key_of(desk);
            self.papers.save(desk, &self.key);
        } else {
            *self = Self::open(desk, self.browser.clone());
        }
    }

    pub(super) fn take_stored(&mut self, key: &str) {
        if Papers::are_under(&self.key, key) && !self.is_linked {
            self.papers = Papers::recall(&self.browser, &self.key);
            self.examine();
        }
    }

    pub(super) fn address(&self) -> String {
        if self.is_linked {
            self.link()
        } else {
            SANDBOX.into()
        }
    }

    fn link(&self) -> String {
        let code = URL_SAFE_NO_PAD.encode(&self.papers.sheet.text);
        format!("{SANDBOX}/{}/{code}", slug(self.papers.language().label()))
    }

    pub(super) fn follow_link(&mut self, link: &str) -> Result<(), Message> {
        let read = || {
            let (language, code) = link.split_once('/')?;
            let language = languages::ALL
                .iter()
                .find(|it| slug(it.label()) == language)?;
            Some(Sheet {
                name: String::new(),
                text: String::from_utf8(URL_SAFE_NO_PAD.decode(code).ok()?).ok()?,
                language: language.label().to_owned(),
            })
        };
        self.papers.sheet = read().ok_or_else(|| warn("Ce lien est abîmé ou incomplet."))?;
        (self.papers.annex.trace, self.running, self.is_linked) = (None, None, true);
        self.examine();
        Ok(())
    }

    /// Data if the code names it, or if nothing says that it is an algorithm.
    pub(super) fn take_file(
        &mut self,
        desk: &mut Desk,
        name: &str,
        text: &str,
    ) -> Result<(), Diagnostic> {
        let is_named = fold(&self.papers.sheet.text).contains(&fold(name));
        let is_algorithm = Kind::of_extension(Path::new(name)).is_some() || {
            let (language, source) = (self.papers.language(), Source::new(name, text).into());
            let is_plain = fold(name).ends_with(".txt") || !name.contains('.');
            is_plain
                && !is_named
                && (self.is_blank() || language.context(None).compile(&source).is_ok())
        };
        if is_algorithm {
            self.papers.take_algorithm(name, text)?;
            self.running = None;
        } else {
            self.papers.annex.files.insert(name, text.as_bytes());
            desk.message = say(format!(
                "L'algorithme peut maintenant ouvrir le fichier « {name} »."
            ));
        }
        self.keep(desk);
        Ok(())
    }

    /// Its code is run again, so the reader is told if that is no longer what was recorded.
    pub(super) fn take_trace(
        &mut self,
        desk: &mut Desk,
        name: &str,
        trace: &[u8],
    ) -> Result<(), Diagnostic> {
        let (header, reader) = Reader::open(name, trace)?;
        let host = self.browser.host(Rc::new(header.clone()), None);
        if let Ok(mut run) = header.scenario(name).start(&host).wait()
            && let Verdict::Differs(mut difference) =
                trace::compare(reader, &mut run, Strictness::Exact)?
        {
            difference.severity = Severity::Warning;
            desk.message = Detail::Line.of([&difference]);
        }
        self.papers.take_trace(name, header);
        self.running = None;
        self.keep(desk);
        Ok(())
    }

    fn is_blank(&self) -> bool {
        self.papers.sheet.text.trim().is_empty()
    }

    fn keep(&mut self, desk: &mut Desk) {
        self.is_linked = false;
        self.papers.save(desk, &self.key);
        self.examine();
    }

    fn is_pasted_trace(&self) -> bool {
        Kind::of(Path::new(""), self.papers.sheet.text.as_bytes()) == Kind::Trace
    }

    fn examine(&mut self) {
        let scenario = self.papers.scenario(0);
        let mut context = scenario.language.context(scenario.first_index);
        for stage in scenario.stages.iter().rev().skip(1).rev() {
            context = context
                .compile(&stage.source)
                .map_or(context, |it| it.context());
        }
        let likelier = languages::likelier(&self.papers.source(), scenario.language);
        self.likelier = likelier.map(|it| it.label());
        self.findings = match self.is_pasted_trace() {
            true => Vec::new(),
            false => Finding::in_code(&*context, &self.papers.source(), true),
        };
    }

    pub async fn react(&mut self, desk: &mut Desk, event: Event) -> Result<Turn, Message> {
        if let Some(running) = &mut self.running
            && (running.status == Status::Running || event == Event::Stop)
            && !matches!(running.status, Status::Ended | Status::Failed)
        {
            running.status = Status::Stopped;
        }
        match event {
            Event::Draft { code } => {
                self.papers.sheet.text = code;
                if std::mem::take(&mut self.is_linked) {
                    self.papers.save(desk, &self.key);
                } else {
                    self.papers.save_sheet(desk, &self.key);
                }
                self.examine();
            }
            Event::Language { language } => {
                (self.papers.sheet.language, self.papers.annex.trace) = (language, None);
                self.keep(desk);
            }
            Event::Forget { name } => {
                self.papers.forget(&name);
                self.keep(desk);
            }
            Event::Run => {
                self.running = None;
                self.running = Some(self.start(desk).await?);
                self.run_on(desk).await;
            }
            Event::Input { text } => {
                if let Some(it) = self
                    .running
                    .as_mut()
                    .filter(|it| it.status == Status::Reading)
                {
                    it.echoes.push((it.run.output().len(), text.clone()));
                    it.run.supply(text);
                    self.run_on(desk).await;
                }
            }
            Event::Table => self.tabulate(desk).await?,
            Event::Command(command) if command.verb == Verb::Continue => self.run_on(desk).await,
            Event::Command(command) if command.verb == Verb::Review => {
                return self.step(desk).await;
            }
            _ => {}
        }
        Ok(Turn::Stay)
    }

    /// At step 0. A pasted trace or AlgoBox file first becomes its code.
    async fn start(&mut self, desk: &mut Desk) -> Result<Running, Message> {
        if self.is_blank() {
            return Err(say("Il n'y a pas encore de code à exécuter."));
        }
        let Sheet { name, text, .. } = self.papers.sheet.clone();
        if self.is_pasted_trace() {
            self.take_trace(desk, "trace.jsonl", text.as_bytes())
                .map_err(|it| briefly(&it))?;
        } else {
            let source = self.papers.language().readable(Source::new(name, &*text));
            let source = source.map_err(|fault| briefly(&fault))?;
            if source.text() != text {
                self.papers.sheet.text = source.text().to_owned();
                self.keep(desk);
            }
        }
        let scenario = self.papers.scenario(desk.library.fresh_seed());
        let host = desk.braked(&self.browser.host(self.papers.folder(), None));
        let run = scenario.start(&host).await;
        Ok(Running {
            run: run.map_err(|faults| Detail::Full.of(faults.first()))?,
            scenario,
            status: Status::Stopped,
            echoes: Vec::new(),
        })
    }

    /// A stretch at a time, so that the output shows as it comes.
    async fn run_on(&mut self, desk: &mut Desk) {
        const STRETCHES: (u64, u64) = (1 << 20, 1 << 24);
        let Some(Running { run, status, .. }) = &mut self.running else {
            return;
        };
        let position = run.position();
        let halt = run
            .goto(position + position.clamp(STRETCHES.0, STRETCHES.1))
            .await;
        let refusal = run.retract_entry();
        *status = match halt {
            _ if refusal.is_some() => Status::Reading,
            Halt::NeedsInput => Status::Reading,
            Halt::Ended => Status::Ended,
            Halt::Failed => Status::Failed,
            Halt::Arrived if !desk.brake.is_pulled.get() => Status::Running,
            _ => Status::Stopped,
        };
        desk.message.extend(Detail::Brief.of(refusal.as_ref()));
        match status {
            Status::Running => desk.postpone(Verb::Continue.into(), Duration::ZERO),
            _ => desk.message.extend(Detail::Line.of(run.warnings())),
        }
    }

    /// The run on the screen, with its draws and entries, if it is of this code; or else a new one.
    async fn current(&mut self, desk: &mut Desk) -> Result<(Scenario, Run, Status), Message> {
        let source = self.papers.source();
        let is_current = |it: &&Running| it.run.program().source().text() == source.text();
        if let Some(it) = self.running.as_ref().filter(is_current) {
            return Ok((it.scenario.clone(), it.run.clone(), it.status));
        }
        let Running { scenario, run, .. } = self.start(desk).await?;
        Ok((scenario, run, Status::Idle))
    }

    /// A run that was stopped, or has failed, opens where it stands.
    async fn step(&mut self, desk: &mut Desk) -> Result<Turn, Message> {
        let (scenario, mut run, status) = self.current(desk).await?;
        if !matches!(status, Status::Stopped | Status::Failed) {
            run.rewind();
        }
        let setting = Setting {
            title: TITLE.into(),
            purpose: Purpose::Review,
            ..Setting::default()
        };
        let stepper = Stepper::new(desk, run, setting);
        Ok(Turn::Push(Mode::Aside(Aside { stepper, scenario }.into())))
    }

    async fn tabulate(&mut self, desk: &mut Desk) -> Result<(), Message> {
        let (_, mut run, _) = self.current(desk).await?;
        if run.goto(table::MAX_STEPS + 1).await == Halt::NeedsInput {
            return Err(say(
                "Cet algorithme lit des valeurs : l'exécuter d'abord jusqu'au bout, et le tableau reprendra celles qui ont été tapées.",
            ));
        }
        let layout = Layout {
            title: self.papers.source().name().to_owned(),
            columns: Vec::new(),
            of_interest: Vec::new(),
            line: None,
        };
        let table = table::collect(&mut run, layout)
            .await
            .map_err(|refusal| match refusal {
                // Its hints name the options of the command.
                Refusal::Layout(fault) | Refusal::Run(fault) => {
                    briefly(&Diagnostic::error(&fault.title))
                }
                Refusal::Interrupted => warn("Tableau interrompu."),
            })?;
        let html = table.render(Format::Html, None);
        desk.show(
            "Tableau de suivi",
            Content::Table {
                html,
                body: table.html_body(),
            },
        );
        Ok(())
    }

    pub fn showing(&self) -> Showing {
        let running = self.running.as_ref();
        let status = running.map_or(Status::Idle, |it| it.status);
        let failure = running.and_then(|it| it.run.failure()).cloned();
        let language = self.papers.language();
        let sandbox = screen::Sandbox {
            code: Listing::new(language, self.papers.source()),
            language: language.label(),
            languages: languages::ALL.iter().map(|it| it.label()).collect(),
            likelier: self.likelier,
            indentation: language.indentation(),
            files: self.papers.file_names(),
            faults: self.findings.clone(),
            output: running.map_or_else(Output::default, |it| {
                Output::of(it.run.output()).with_echoes(&it.echoes)
            }),
            error: failure.map(|failure| failure.without_remedy()),
            status,
            steps: running.map_or(0, |it| it.run.position()),
            link: self.link(),
        };
        Showing {
            visit: self.visit,
            title: TITLE.into(),
            stage: Stage::Sandbox(sandbox.into()),
            prompt: match running.filter(|_| status == Status::Reading) {
                Some(running) => Prompt::for_run(&running.run),
                None => Prompt::COMMAND,
            },
            scope: Scope::Page,
            actions: offered([
                (true, &[Verb::Review]),
                (status == Status::Stopped, &[Verb::Continue]),
            ]),
        }
    }
}
