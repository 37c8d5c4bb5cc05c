//! The notebook on a text screen, or in a script: keys, wrapping, paging and drawing.

mod chrome;
mod code;
mod console;
mod driver;
mod editor;
mod exercise;
mod game;
mod help;
mod markdown;
mod menu;
mod output;
mod page;
mod pager;
mod picture;
mod progress;
mod remarks;
mod script;
mod sheets;
mod stepper;
pub mod text;
mod wall;
mod window;
mod writing;

use std::io::Write;
use std::rc::Rc;

pub use console::obeys_escapes;
pub use progress::{hide_progress, pulse, waiting};

use crate::notebook::{Notebook, Options, Start};
use crate::source::printable;
use crate::store::{Disk, Fault};
use console::Console;
use driver::Driver;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

pub fn open(disk: Disk, mut options: Options, start: Start) -> Result<(), Fault> {
    let (console, disk) = (Console::open(), Rc::new(disk));
    options.is_unattended = !console::is_attended();
    let mut driver = Driver::new(Notebook::new(disk.clone(), options, start), disk.clone());
    match console {
        Some(console) => window::converse(console, &mut driver),
        None => script::converse(&mut driver),
    }
    // Once the screen is closed, so that it stays in sight.
    let (places, faults) = disk.close();
    for place in places {
        let place = place.to_string_lossy();
        let place = printable(&place);
        let _ = writeln!(std::io::stdout(), "Réponses enregistrées dans {place}");
    }
    let mut fatal = driver.fault;
    for fault in faults {
        match fatal {
            None if fault.is_error() => fatal = Some(fault),
            _ => _ = writeln!(std::io::stderr(), "{fault}"),
        }
    }
    fatal.map_or(Ok(()), |it| Err(Fault::Unusable(it)))
}
