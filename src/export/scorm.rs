//! SCORM 1.2: the package that a platform takes, and a student's work as it keeps it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::lesson::{Item, Results};
use crate::source::{Diagnostic, MAX_FILE_BYTES, printable};

pub const MANIFEST_FILE: &str = "imsmanifest.xml";
pub const PAGE_FILE: &str = "index.html";
/// Of `cmi.suspend_data`.
const MOST_LETTERS: usize = 4096;
const MARK: &str = "pasapas1";
const LEVEL: u8 = 9;

/// Moodle keeps a student's work by the item's identifier when a package is replaced, so that
/// never changes.
pub fn manifest(title: &str) -> String {
    const LONGEST_TITLE: usize = 200;
    let title = printable(title);
    let letters = title
        .chars()
        .filter(|it| !matches!(it, '\u{fffe}' | '\u{ffff}'));
    let title: String = letters.take(LONGEST_TITLE).collect();
    let title = quick_xml::escape::escape(&*title);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="pasapas" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="cours">
    <organization identifier="cours">
      <title>{title}</title>
      <item identifier="lecon" identifierref="page" isvisible="true">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{PAGE_FILE}">
      <file href="{PAGE_FILE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

/// The page makes its own archive.
#[cfg(feature = "native")]
pub fn package(title: &str, page: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    use std::io::Write;

    use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter, crc32};

    // Always the same bytes, with a date that exists: 1 January 2000.
    let date = rawzip::time::UtcDateTime::from_unix(946_684_800);
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, text) in [(MANIFEST_FILE, &*manifest(title)), (PAGE_FILE, page)] {
        let file = archive
            .new_file(name)
            .last_modified(date)
            .compression_method(CompressionMethod::DEFLATE);
        let (mut entry, _) = file.start()?;
        entry.write_all(&compress_to_vec(text.as_bytes(), 1))?;
        entry.finish(DataDescriptorOutput::new(
            crc32(text.as_bytes()),
            text.len() as u64,
        ))?;
    }
    Ok(archive.finish()?)
}

/// `Petit, Hugo` is the standard's way to write `Hugo Petit`.
pub fn student_name(given: &str) -> String {
    let name = given
        .split_once(',')
        .map_or(given.to_owned(), |(last, first)| format!("{first} {last}"));
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub struct Suspended {
    /// None if not even the answers fit.
    pub text: Option<String>,
    /// The cells whose code is left out.
    pub left_out: Vec<usize>,
}

/// Gives up what the lesson can tell again, then code, the longest first. `revision` tells a
/// device whether another has worked since.
pub fn suspend(mut results: Results, revision: u64) -> Suspended {
    let pack = |results: &Results| {
        let json = serde_json::to_vec(results).unwrap_or_default();
        let letters = URL_SAFE_NO_PAD.encode(compress_to_vec(&json, LEVEL));
        Some(format!("{MARK}.{revision}.{letters}")).filter(|it| it.len() <= MOST_LETTERS)
    };
    let mut left_out = Vec::new();
    results.items.retain(Item::is_touched);
    let mut text = pack(&results);
    if text.is_none() {
        for item in &mut results.items {
            item.label.clear();
            item.answers.iter_mut().for_each(|it| it.asked = None);
        }
        text = pack(&results);
    }
    while text.is_none() {
        let length = |code: &Option<String>| code.as_ref().map(String::len);
        let codes = results
            .items
            .iter_mut()
            .flat_map(|it| [(it.cell, &mut it.work.code), (it.cell, &mut it.work.draft)]);
        let Some((cell, code)) = codes
            .filter(|(_, it)| it.is_some())
            .max_by_key(|(_, it)| length(it))
        else {
            break;
        };
        *code = None;
        left_out.extend(cell);
        text = pack(&results);
    }
    left_out.sort_unstable();
    left_out.dedup();
    Suspended { text, left_out }
}

/// With their revision.
pub fn resume(text: &str) -> Result<(Results, u64), Diagnostic> {
    let unpack = || {
        let (revision, letters) = text
            .trim()
            .strip_prefix(MARK)?
            .strip_prefix('.')?
            .split_once('.')?;
        let packed = URL_SAFE_NO_PAD.decode(letters).ok()?;
        let json = decompress_to_vec_with_limit(&packed, MAX_FILE_BYTES).ok()?;
        Some((String::from_utf8(json).ok()?, revision.parse().ok()?))
    };
    let damaged = || Diagnostic::error("le travail gardé par la plateforme est illisible");
    let (json, revision) = unpack().ok_or_else(damaged)?;
    Ok((Results::from_json(&json)?, revision))
}
