//! Turns the command line into one of the other modules' jobs.

mod arguments;
mod author;
mod check;
mod console;
mod export;
mod grammar;
mod help;
mod interactive;
mod keyboard;
mod page;
mod report;
mod run;
mod subject;
mod target;
mod trace;

use std::process::ExitCode;

use arguments::{Job, Request};
use console::{Exit, print};
use grammar::Verb;

/// Windows gives the main thread 1 MiB, too little for the deepest nesting that is allowed.
const STACK_BYTES: usize = 64 << 20;

/// Runs the `pasapas` command with the arguments of this process.
pub fn main() -> ExitCode {
    let work = || answer().map_or_else(Exit::report, |()| ExitCode::SUCCESS);
    match std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(work)
    {
        Ok(worker) => worker
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(_) => work(),
    }
}

fn answer() -> Result<(), Exit> {
    match arguments::parse(std::env::args_os().skip(1)).map_err(Exit::Usage)? {
        Request::Help(command) => print(&help::page(command)),
        Request::Version => print(concat!("pasapas ", env!("CARGO_PKG_VERSION"), "\n")),
        Request::Job(job) => perform(&job),
    }
}

fn perform(job: &Job) -> Result<(), Exit> {
    match job.command.verb {
        Verb::Open | Verb::Step => interactive::open(job),
        Verb::Run => run::run(job),
        Verb::Check => check::check(job),
        Verb::Trace => trace::record(job),
        Verb::Replay => trace::replay(job),
        Verb::Table => export::table(job),
        Verb::Export => page::export(job),
        Verb::Python => export::python(job),
        Verb::New => author::new(job),
        Verb::Report => report::report(job),
        Verb::Help => print(&help::page(&grammar::OPEN)),
    }
}
