//! Long work shows how far it is, and Ctrl-C stops it.

use std::io::{IsTerminal, Write};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use super::console::obeys_escapes;
use super::text::grouped;

const PATIENCE: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);
/// What a shell reports for a program stopped by Ctrl-C.
const INTERRUPTED_STATUS: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static SCREEN_OPEN: AtomicBool = AtomicBool::new(false);
static WORK: Mutex<Work> = Mutex::new(Work::IDLE);

struct Work {
    next_report: Option<Instant>,
    shown: bool,
}

impl Work {
    const IDLE: Self = Self {
        next_report: None,
        shown: false,
    };
}

fn work() -> MutexGuard<'static, Work> {
    WORK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The callback that long work polls with its count of steps; `false` asks it to stop.
pub fn pulse() -> Rc<dyn Fn(u64) -> bool> {
    catch_interrupts();
    let watched = std::io::stderr().is_terminal() && obeys_escapes(std::io::stderr());
    Rc::new(move |steps| {
        if watched {
            report(steps);
        }
        !INTERRUPTED.load(Relaxed)
    })
}

/// Ends a piece of work: erases its progress line, and forgets a Ctrl-C that stopped it.
pub fn settle() {
    hide_progress();
    INTERRUPTED.store(false, Relaxed);
}

/// Makes room for other output while the work goes on.
pub fn hide_progress() {
    if std::mem::replace(&mut *work(), Work::IDLE).shown {
        write_past_cursor("");
    }
}

/// Runs a read that polls nothing, during which a single Ctrl-C ends the program.
pub fn waiting<T>(read: impl FnOnce() -> T) -> T {
    if INTERRUPTED.swap(true, Relaxed) {
        std::process::exit(INTERRUPTED_STATUS);
    }
    let line = read();
    INTERRUPTED.store(false, Relaxed);
    line
}

/// While a screen is open, Ctrl-C never ends the program, which would leave the terminal unusable.
pub(super) fn set_screen_open(open: bool) {
    catch_interrupts();
    SCREEN_OPEN.store(open, Relaxed);
}

fn catch_interrupts() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        // Without the handler Ctrl-C ends the program, which is a fair second best.
        let _ = ctrlc::set_handler(|| {
            // Work that waits for input polls nothing, so a second Ctrl-C must end it.
            if INTERRUPTED.swap(true, Relaxed) && !SCREEN_OPEN.load(Relaxed) {
                std::process::exit(INTERRUPTED_STATUS);
            }
        });
    });
}

fn report(steps: u64) {
    let now = Instant::now();
    let mut work = work();
    if now >= *work.next_report.get_or_insert(now + PATIENCE) {
        *work = Work {
            next_report: Some(now + REFRESH),
            shown: true,
        };
        write_past_cursor(&format!(
            " calcul en cours : {} pas (Ctrl-C pour arrêter)",
            grouped(steps)
        ));
    }
}

/// The cursor comes back and nothing wraps, so a line that the program has begun stays whole.
fn write_past_cursor(text: &str) {
    let mut errors = anstream::AutoStream::always(std::io::stderr());
    let _ = write!(errors, "\u{1b}7\u{1b}[?7l{text}\u{1b}[K\u{1b}[?7h\u{1b}8");
}
