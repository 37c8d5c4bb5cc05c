//! `new`.

use super::arguments::Job;
use super::console::{Exit, print};
use super::grammar;
use super::target::unsuited;
use crate::languages::PSEUDOCODE;
use crate::source::{Diagnostic, Kind};
use crate::store::{self};

pub fn new(job: &Job) -> Result<(), Exit> {
    let mut path = job.operand().to_owned();
    if path.extension().is_none() && !path.is_dir() {
        path.set_extension("yaml");
    }
    if Kind::of_extension(&path) != Some(Kind::Lesson) {
        let title = format!(
            "« {} » ne convient pas : le nom d'une leçon finit par .yaml",
            path.display()
        );
        return Err(Exit::Usage(Diagnostic::error(title)));
    }
    if job.from.is_some() && job.language.is_some() {
        return Err(unsuited(
            &grammar::LANGUAGE,
            "pas avec --depuis : la leçon copiée garde son langage",
        ));
    }
    let data = match &job.from {
        Some(name) => store::copy_lesson(name, &path)?,
        None => {
            store::new_lesson(&path, job.language.unwrap_or(PSEUDOCODE)).map(|()| Vec::new())?
        }
    };
    let name = path.display().to_string();
    let mut text = format!("Leçon créée : {name}\n");
    text.extend(
        data.iter()
            .map(|path| format!("Fichier copié : {}\n", path.display())),
    );
    let typed = if name.contains(' ') {
        format!("\"{name}\"")
    } else {
        name
    };
    print(&format!(
        "{text}Pour l'essayer : pasapas {typed}\nPour la vérifier : pasapas verifier {typed}\n"
    ))
}
