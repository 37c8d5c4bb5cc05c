//! Reads the images that a lesson's Markdown shows.

use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::reader::Reader;
use crate::lesson::markdown;
use crate::lesson::model::Image;
use crate::lesson::place::Place;
use crate::source::{Diagnostic, MAX_FILE_BYTES, Severity};

const TYPES: [(&str, &str); 6] = [
    ("png", "png"),
    ("jpg", "jpeg"),
    ("jpeg", "jpeg"),
    ("gif", "gif"),
    ("webp", "webp"),
    ("svg", "svg+xml"),
];

impl Reader<'_> {
    /// An image that cannot be shown leaves its description, so the lesson still opens.
    pub fn gather_images(&mut self, text: &str, place: &Place) {
        for path in markdown::images(text) {
            if self.images.iter().any(|known| known.path == path) {
                continue;
            }
            match self.image(&path) {
                Ok(uri) => self.images.push(Image { path, uri }),
                Err(mut fault) => {
                    fault.severity = Severity::Warning;
                    let fault = fault.note("cette image ne sera pas montrée");
                    self.report::<()>(|| fault.at(place.excerpt()));
                }
            }
        }
    }

    fn image(&mut self, path: &str) -> Result<Rc<str>, Diagnostic> {
        const MOST: usize = 200;
        if path.contains("://") {
            let error = Diagnostic::error(format!("l'image « {path} » est sur Internet"));
            return Err(error.hint("la copier dans le dossier de la leçon"));
        }
        let ending = path.rsplit('.').next().unwrap_or_default().to_lowercase();
        let Some((_, kind)) = TYPES.iter().find(|(own, _)| *own == ending) else {
            let error = Diagnostic::error(format!("« {path} » n'est pas une image"));
            return Err(error.hint("l'enregistrer en PNG, JPEG, GIF, WebP ou SVG"));
        };
        let too_much = || {
            let title =
                format!("trop d'images : la limite est de {MOST} images et de 8 Mio en tout");
            Diagnostic::error(title).hint("réduire leur taille")
        };
        if self.images.len() >= MOST || self.image_bytes > MAX_FILE_BYTES {
            return Err(too_much());
        }
        // Markdown editors write a space in a path as a web address does.
        let bytes = self.files.bytes(&path.replace("%20", " "))?;
        self.image_bytes += bytes.len();
        if self.image_bytes > MAX_FILE_BYTES {
            return Err(too_much());
        }
        Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)).into())
    }
}
