//! What a teacher has collected: results files, archives of them, and whatever else came along.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};
use serde::{Deserialize, Serialize};

use crate::lesson::{Results, skipped};
use crate::source::{Diagnostic, MAX_FILE_BYTES, counted, decode_narrow, fold};

/// Of an archive, and of all that is unpacked from it.
pub const MAX_ARCHIVE_BYTES: usize = 64 << 20;
const MAX_MEMBERS: u64 = 5000;
/// A portal's archive may hold a student's own.
const DEEPEST: usize = 2;
const MOST_NAMED: usize = 40;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Pile {
    /// Each under its name, oldest first.
    pub files: Vec<(String, Results)>,
    /// The names of those that are something else.
    foreign: Vec<String>,
    /// The name of each that cannot be read, with why.
    damaged: Vec<(String, String)>,
}

/// What may still be unpacked from an archive.
struct Room {
    bytes: usize,
    members: u64,
}

impl Pile {
    /// The fault is kept as one text, since a pile may travel in a page.
    pub fn refuse(&mut self, name: &str, fault: &Diagnostic) {
        let parts = [&fault.title]
            .into_iter()
            .chain(&fault.notes)
            .chain(&fault.hints);
        let why = parts.map(String::as_str).collect::<Vec<_>>().join(" ; ");
        self.damaged.push((name.to_owned(), why));
    }

    pub fn is_archive(name: &str) -> bool {
        fold(name).ends_with(".zip")
    }

    /// Whether a file is worth reading; if not, it is noted. Notepad adds `.txt` to a name.
    pub fn wants(&mut self, name: &str) -> bool {
        let own = fold(name.rsplit(['/', '\\']).next().unwrap_or(name));
        let is_wanted = own.contains(".json")
            || own.ends_with(".txt")
            || !own.contains('.')
            || Self::is_archive(name);
        self.foreign.extend((!is_wanted).then(|| name.to_owned()));
        is_wanted
    }

    /// A file of the same name stays: each student may have given theirs the same.
    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        let mut room = Room {
            bytes: MAX_ARCHIVE_BYTES,
            members: MAX_MEMBERS,
        };
        let before = (self.files.len(), self.foreign.len(), self.damaged.len());
        if self.take(name, bytes, 0, &mut room).is_none() {
            self.files.truncate(before.0);
            self.foreign.truncate(before.1);
            self.damaged.truncate(before.2);
            let limit = format!(
                "cette archive dépasse la limite de {} Mio, ou de {MAX_MEMBERS} fichiers",
                MAX_ARCHIVE_BYTES >> 20
            );
            self.refuse(
                name,
                &Diagnostic::error(limit).hint("l'extraire, et donner ses fichiers"),
            );
        }
    }

    /// None past the limits.
    fn take(&mut self, name: &str, bytes: &[u8], depth: usize, room: &mut Room) -> Option<()> {
        if Self::is_archive(name) {
            return self.unpack(name, bytes, depth, room);
        }
        match Results::read(name, bytes) {
            Ok(results) => self.files.push((name.to_owned(), results)),
            Err(fault) if Results::may_be(name, bytes) || fold(name).ends_with(".json") => {
                self.refuse(name, &fault)
            }
            Err(_) => self.foreign.push(name.to_owned()),
        }
        Some(())
    }

    fn unpack(&mut self, name: &str, bytes: &[u8], depth: usize, room: &mut Room) -> Option<()> {
        let damaged = Diagnostic::error("cette archive est abîmée ou incomplète")
            .hint("la télécharger de nouveau");
        if bytes.len() > MAX_ARCHIVE_BYTES {
            return None;
        }
        if depth >= DEEPEST {
            self.refuse(
                name,
                &Diagnostic::error("cette archive est dans deux autres").hint("l'extraire"),
            );
            return Some(());
        }
        let Ok(archive) = ZipArchive::from_slice(bytes) else {
            self.refuse(name, &damaged);
            return Some(());
        };
        let (mut entries, mut members) = (archive.entries(), Vec::new());
        while let Ok(Some(member)) = entries.next_entry() {
            room.members = room.members.checked_sub(1)?;
            members.push(member);
        }
        if (members.len() as u64) < archive.entries_hint() {
            self.refuse(name, &damaged);
        }
        for member in members.iter().filter(|it| !it.is_dir()) {
            let path = decode_narrow(member.file_path().as_bytes()).replace('\\', "/");
            let is_hidden = |part: &str| {
                part.starts_with('.') && part.contains(|it| it != '.') || part == "__MACOSX"
            };
            let whole = format!("{name}/{path}");
            if path.split('/').any(is_hidden) || !self.wants(&whole) {
                continue;
            }
            let size = usize::try_from(member.uncompressed_size_hint()).unwrap_or(usize::MAX);
            if size > MAX_FILE_BYTES && !Self::is_archive(&whole) {
                let title = format!(
                    "ce fichier dépasse la limite de {} Mio",
                    MAX_FILE_BYTES >> 20
                );
                self.refuse(&whole, &Diagnostic::error(title));
                continue;
            }
            room.bytes = room.bytes.checked_sub(size)?;
            match extract(&archive, member, size) {
                Ok(bytes) => self.take(&whole, &bytes, depth + 1, room)?,
                Err(why) => self.refuse(&whole, &Diagnostic::error(why)),
            }
        }
        Some(())
    }

    /// Whether something meant as results could not be read.
    pub fn has_damage(&self) -> bool {
        !self.damaged.is_empty()
    }

    /// Names each file that was left aside.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.warnings_with(&[])
    }

    /// With more files that are something else.
    pub fn warnings_with(&self, strays: &[&str]) -> Vec<Diagnostic> {
        let damaged = self
            .damaged
            .iter()
            .map(|(name, why)| skipped(name, Diagnostic::error(why)));
        let count = self.foreign.len() + strays.len();
        let foreign = (count > 0).then(|| {
            let title = format!("{}, sans résultats", counted(count, "fichier ignoré"));
            let names = self
                .foreign
                .iter()
                .map(String::as_str)
                .chain(strays.iter().copied());
            let warning = names
                .take(MOST_NAMED)
                .fold(Diagnostic::warning(title), Diagnostic::note);
            match count.saturating_sub(MOST_NAMED) {
                0 => warning,
                rest => warning.note(format!("et {}", counted(rest, "autre"))),
            }
        });
        damaged.chain(foreign).collect()
    }
}

/// Never more than the `size` that the archive states.
fn extract(
    archive: &ZipSliceArchive<&[u8]>,
    member: &ZipFileHeaderRecord,
    size: usize,
) -> Result<Vec<u8>, &'static str> {
    const DAMAGED: &str = "ce fichier est abîmé dans l'archive";
    if member.flags().is_encrypted() {
        return Err("ce fichier est protégé par un mot de passe : extraire l'archive");
    }
    let entry = archive.get_entry(member.wayfinder()).map_err(|_| DAMAGED)?;
    // Members may overlap, so the work on each is bounded by its own size.
    let packed = entry.data();
    let packed = packed
        .get(..size.saturating_mul(2).saturating_add(1024))
        .unwrap_or(packed);
    let bytes = match member.compression_method() {
        CompressionMethod::STORE => packed.to_vec(),
        CompressionMethod::DEFLATE => {
            decompress_to_vec_with_limit(packed, size + 1).map_err(|_| DAMAGED)?
        }
        _ => return Err("ce fichier est compressé d'une façon peu courante : extraire l'archive"),
    };
    (bytes.len() == size && rawzip::crc32(&bytes) == member.crc32())
        .then_some(bytes)
        .ok_or(DAMAGED)
}
