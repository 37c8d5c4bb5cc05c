//! The student's own text editor, opened on a draft.

use std::path::Path;
use std::process::Command;

use crate::store::{Fault, read_text};

/// Tried in turn when the student has named none.
const USUAL: &[&str] = if cfg!(windows) {
    &["notepad"]
} else {
    &["nano", "editor", "vi"]
};

/// A file that lasts as long as the exercise is open, since some editors return before it is saved.
pub struct Draft {
    folder: tempfile::TempDir,
    /// The language's, so that the editor colours and indents the code.
    extension: &'static str,
}

impl Draft {
    pub fn new(code: &str, extension: &'static str) -> Result<Self, String> {
        let failed = |_| "Impossible de créer un brouillon dans le dossier temporaire.".to_owned();
        let folder = tempfile::Builder::new().prefix("pasapas-").tempdir();
        let draft = Self {
            folder: folder.map_err(failed)?,
            extension,
        };
        // Older versions of Notepad need both to show accents and lines.
        let text = if cfg!(windows) {
            format!("\u{feff}{}", code.replace('\n', "\r\n"))
        } else {
            code.to_owned()
        };
        std::fs::write(draft.path(), text).map_err(failed)?;
        Ok(draft)
    }

    pub fn path(&self) -> std::path::PathBuf {
        self.folder
            .path()
            .join("exercice")
            .with_extension(self.extension)
    }

    pub fn edit(&self) -> Result<(), String> {
        let chosen = ["VISUAL", "EDITOR"]
            .into_iter()
            .filter_map(|name| std::env::var(name).ok())
            .find(|editor| !editor.trim().is_empty());
        let editors = chosen
            .as_deref()
            .map_or(USUAL.to_vec(), |editor| vec![editor]);
        match editors
            .iter()
            .find_map(|editor| command(editor).arg(self.path()).status().ok())
        {
            Some(status) if status.success() => Ok(()),
            Some(_) => {
                Err("L'éditeur s'est arrêté sur une erreur : le code n'a pas changé.".into())
            }
            None => Err(format!(
                "Impossible de lancer l'éditeur « {} ». En choisir un avec la variable EDITOR, ou utiliser « taper ».",
                editors.join(" », « ")
            )),
        }
    }

    pub fn read(&self) -> Result<String, Fault> {
        read_text(&self.path()).map_err(Fault::Unusable)
    }
}

/// A program's path, quoted or not, then perhaps its options, as in `code --wait`.
fn command(editor: &str) -> Command {
    let editor = editor.trim();
    let quoted = ['"', '\'']
        .into_iter()
        .find_map(|quote| editor.strip_prefix(quote)?.split_once(quote));
    let (program, options) = match quoted {
        Some(parts) => parts,
        None if Path::new(editor).is_file() => (editor, ""),
        None => editor.split_once(' ').unwrap_or((editor, "")),
    };
    let mut command = Command::new(program);
    command.args(options.split_whitespace());
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_editor_may_have_options_and_spaces_in_its_path() {
        let editor = command(r#""C:\Program Files\Code.exe" --wait -n"#);
        assert_eq!(editor.get_program(), r"C:\Program Files\Code.exe");
        assert_eq!(editor.get_args().collect::<Vec<_>>(), ["--wait", "-n"]);
        assert_eq!(command("code --wait").get_program(), "code");
    }
}
