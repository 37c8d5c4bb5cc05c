//! An exercise's verdict, in a few remarks.

use crate::lesson::{Cause, Verdict};
use crate::notebook::desk::Medium;
use crate::notebook::screen::{Detail, Message, say, styled};
use crate::notebook::text::{Phrase, Style};

pub fn summary(verdict: &Verdict, medium: Medium) -> Message {
    let failure = match verdict {
        Verdict::Passed { .. } => return styled(Style::Right, verdict.to_string()),
        Verdict::Refused(faults) => {
            let mut message = Detail::Full.of(faults.first());
            if faults.len() > 1 && medium == Medium::Prompt {
                let notice = "Ce n'est pas la seule : « erreur » les montre toutes.";
                message.extend(styled(Style::Dim, notice));
            }
            return message;
        }
        Verdict::Failed(failure) => failure,
    };
    let opening = Phrase::styled(Style::Wrong, "Essai manqué : ");
    let mut message = vec![opening.with(Style::Code, &failure.trial).into()];
    match &failure.cause {
        Cause::Error(fault) => {
            // The calls in progress would push the code off the screen: `erreur` lists them.
            let mut short = fault.clone();
            short.notes.truncate(1);
            message.extend(Detail::Line.of([&short]));
        }
        Cause::Endless(fault) => {
            let mut short = fault.clone();
            short.title = "cet essai ne se termine pas, ou bien trop tard".into();
            short.notes.clear();
            message.extend(Detail::Line.of([&short]));
        }
        cause => message.extend(say(cause.to_string())),
    }
    message
}

/// With the lines of code, and every fault.
pub fn in_full(verdict: &Verdict) -> Message {
    match verdict {
        Verdict::Refused(faults) => Detail::Full.of(faults),
        Verdict::Failed(failure) => match &failure.cause {
            Cause::Error(fault) | Cause::Endless(fault) => Detail::Full.of([fault]),
            _ => summary(verdict, Medium::Prompt),
        },
        Verdict::Passed { .. } => summary(verdict, Medium::Prompt),
    }
}
