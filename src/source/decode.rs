//! Bytes in whatever encoding an editor chose, turned into text whose lines end in `\n`.

use std::borrow::Cow;

use content_inspector::{ContentType, inspect};
use encoding_rs::{Encoding, MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};
use oem_cp::code_table::DECODING_TABLE_CP850;

use super::Diagnostic;

/// The largest algorithm, lesson or data file.
pub const MAX_FILE_BYTES: usize = 8 << 20;

const SAVE_AS_TEXT: &str = "copier le contenu dans un éditeur de texte, comme le Bloc-notes, \
    ou l'enregistrer au format « texte brut » (ou CSV, depuis un tableur)";

/// Decodes a whole file. `name` is for the messages.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(too_large(name));
    }
    if let Some(kind) = binary_kind(bytes) {
        let title = format!("« {name} » est {kind}, pas un fichier texte");
        return Err(Diagnostic::error(title).hint(SAVE_AS_TEXT));
    }
    let text = match wide_encoding(bytes) {
        Some(wide) => decode_wide(wide, bytes).ok_or_else(|| {
            let title = format!("« {name} » est abîmé : son texte Unicode est coupé ou invalide");
            Diagnostic::error(title).hint("l'enregistrer de nouveau, en UTF-8")
        })?,
        None => decode_narrow(bytes),
    };
    // Old editors pad a file, or end it with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}']);
    if text.contains('\0') {
        let title = format!("« {name} » est un fichier binaire, pas un fichier texte");
        return Err(Diagnostic::error(title).hint(SAVE_AS_TEXT));
    }
    Ok(unify_line_ends(text))
}

fn too_large(name: &str) -> Diagnostic {
    Diagnostic::error(format!("le fichier « {name} » est trop gros")).note(format!(
        "la limite est de {} Mio pour un algorithme, une leçon ou des données",
        MAX_FILE_BYTES >> 20
    ))
}

fn binary_kind(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 8] = [
        (b"%PDF-", "un document PDF"),
        (b"{\\rtf", "un document RTF"),
        (b"\xd0\xcf\x11\xe0", "un document Word ou Excel"),
        (b"\x89PNG", "une image PNG"),
        (b"\xff\xd8\xff", "une image JPEG"),
        (b"GIF89a", "une image GIF"),
        (b"\x1f\x8b", "une archive compressée"),
        (b"\x7fELF", "un programme"),
    ];
    const ZIP_MEMBERS: [(&[u8], &str); 5] = [
        (
            b"opendocument.spreadsheet",
            "un classeur LibreOffice (.ods)",
        ),
        (b"opendocument", "un document LibreOffice"),
        (b"word/", "un document Word (.docx)"),
        (b"xl/work", "un classeur Excel (.xlsx)"),
        (b"ppt/", "un diaporama PowerPoint (.pptx)"),
    ];
    if bytes.starts_with(b"PK\x03\x04") {
        let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
        let member = ZIP_MEMBERS.iter().find(|(part, _)| holds(part));
        return Some(member.map_or("une archive ZIP", |(_, kind)| kind));
    }
    let known = SIGNATURES
        .iter()
        .find(|(start, _)| bytes.starts_with(start));
    known.map(|(_, kind)| *kind)
}

/// Whether a text that starts so is UTF-16 or UTF-32.
pub fn is_wide(start: &[u8]) -> bool {
    wide_encoding(start).is_some()
}

/// By the byte order mark, or else by where the zero bytes fall.
fn wide_encoding(bytes: &[u8]) -> Option<ContentType> {
    use ContentType::*;
    if let marked @ (UTF_16LE | UTF_16BE | UTF_32LE | UTF_32BE) = inspect(bytes) {
        return Some(marked);
    }
    let pairs = bytes.as_chunks::<2>().0;
    let pairs = &pairs[..pairs.len().min(4096)];
    let mostly = |zero: usize| {
        let latin = |pair: &&[u8; 2]| pair[zero] == 0 && pair[1 - zero] >= b'\t';
        pairs.iter().filter(latin).count() * 2 > pairs.len()
    };
    mostly(1)
        .then_some(UTF_16LE)
        .or(mostly(0).then_some(UTF_16BE))
}

fn decode_wide(encoding: ContentType, bytes: &[u8]) -> Option<String> {
    let utf16 = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
        text.map(Cow::into_owned)
    };
    let utf32 = |number: fn([u8; 4]) -> u32| match bytes.as_chunks::<4>() {
        (units, []) => units
            .iter()
            .map(|unit| char::from_u32(number(*unit)))
            .collect(),
        _ => None,
    };
    match encoding {
        ContentType::UTF_32LE => utf32(u32::from_le_bytes),
        ContentType::UTF_32BE => utf32(u32::from_be_bytes),
        ContentType::UTF_16BE => utf16(UTF_16BE),
        _ => utf16(UTF_16LE),
    }
}

/// UTF-8, an older one-byte encoding, or pieces of both pasted together.
pub fn decode_narrow(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return undo_double_encoding(text).unwrap_or_else(|| text.to_owned());
    }
    let page = likeliest_code_page(bytes);
    let legacy = |byte: &u8| page[usize::from(byte & 0x7f)];
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars() {
            // « é », a no-break space and « » » in Windows-1252 happen to spell a Chinese letter.
            if matches!(letter, '\0'..='\u{17f}' | '\u{2000}'..='\u{2bff}' | '\u{feff}') {
                text.push(letter);
            } else {
                text.extend(
                    letter
                        .encode_utf8(&mut [0; 4])
                        .as_bytes()
                        .iter()
                        .map(legacy),
                );
            }
        }
        text.extend(chunk.invalid().iter().map(legacy));
    }
    text
}

/// Mends UTF-8 that was opened as Windows-1252 and saved again: `Ã©crire`.
fn undo_double_encoding(text: &str) -> Option<String> {
    if !["Ã©", "Ã¨", "Ãª", "Ã\u{a0}", "â†"]
        .iter()
        .any(|sign| text.contains(sign))
    {
        return None;
    }
    let (bytes, _, lossy) = WINDOWS_1252.encode(text);
    String::from_utf8(bytes.into_owned())
        .ok()
        .filter(|_| !lossy)
}

/// The letters of bytes 128 to 255, in the encoding that gives the most French.
///
/// `chardetng`, the usual detector, knows neither Mac Roman nor the French DOS page.
fn likeliest_code_page(bytes: &[u8]) -> Vec<char> {
    const FRENCH: &str = "éèêëàâîïôùûçœÉÀÇ«»’‘“”…–—€°²×÷¬•\u{a0}";
    let upper_half: Vec<u8> = (128..=255).collect();
    let page = |encoding: &'static Encoding| -> Vec<char> {
        encoding
            .decode_without_bom_handling(&upper_half)
            .0
            .chars()
            .collect()
    };
    let mut counts = [0_usize; 128];
    for byte in bytes.utf8_chunks().flat_map(|chunk| chunk.invalid()) {
        counts[usize::from(byte & 0x7f)] += 1;
    }
    let score = |page: &Vec<char>| -> usize {
        let letters = page.iter().zip(counts);
        letters
            .filter(|(letter, _)| FRENCH.contains(**letter))
            .map(|(_, count)| count)
            .sum()
    };
    let windows = page(WINDOWS_1252);
    // Only bytes below 160 tell the others apart: that is where they keep their accents.
    let telling = |(letter, count): (&char, usize)| count > 0 && !FRENCH.contains(*letter);
    if !windows.iter().zip(counts).take(32).any(telling) {
        return windows;
    }
    let pages = [DECODING_TABLE_CP850.to_vec(), page(MACINTOSH), windows];
    pages.into_iter().max_by_key(score).unwrap_or_default()
}

fn unify_line_ends(text: &str) -> String {
    let mut unified = String::with_capacity(text.len());
    let mut rest = text.chars();
    while let Some(letter) = rest.next() {
        match letter {
            '\r' => {
                // A Windows file converted to Windows a second time has `\r\r\n`.
                let after = rest.as_str();
                if !after.starts_with('\n') && !after.starts_with("\r\n") {
                    unified.push('\n');
                }
            }
            '\u{c}' if unified.is_empty() || unified.ends_with('\n') => {}
            '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => unified.push('\n'),
            '\u{feff}' => {}
            _ => unified.push(letter),
        }
    }
    unified
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "écrire \"déjà\"\nx ← 1\n";

    fn read(bytes: &[u8]) -> String {
        decode("a", bytes).unwrap()
    }

    #[test]
    fn reads_unicode_with_or_without_a_mark() {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{TEXT}");
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(read(bytes), TEXT);
            }
        }
        assert_eq!(read(b"\xff\xfe\0\0\xe9\0\0\0"), "é");
    }

    #[test]
    fn tells_old_encodings_apart() {
        assert_eq!(read(b"l\x92\xe9t\xe9\xa0\xbb \x80"), "l’été\u{a0}» €");
        assert_eq!(read(b"\x8ecrire d\x8ej\x88"), "écrire déjà");
        assert_eq!(read(b"\x82crire d\x82j\x85"), "écrire déjà");
        assert_eq!(read(b"\xe9crire \xe2\x86\x90 \xc3\xa9"), "écrire ← é");
        assert_eq!(read("Ã©crire".as_bytes()), "écrire");
        assert_eq!(read("é devient Ã©".as_bytes()), "é devient Ã©");
    }

    #[test]
    fn every_line_end_becomes_one_line_feed() {
        let bytes = "a\r\nb\rc\r\r\nd\u{2028}e\u{b}f\n\u{c}g\r\rh\u{1a}".as_bytes();
        assert_eq!(read(bytes), "a\nb\nc\nd\ne\nf\ng\n\nh");
    }

    #[test]
    fn names_what_it_refuses() {
        let refusals: [(&[u8], &str); 6] = [
            (b"%PDF-1.7", "PDF"),
            (b"PK\x03\x04..word/document.xml", "Word"),
            (b"PK\x03\x04..xl/workbook.xml", "Excel"),
            (b"abc\0\x01\x02defgh", "binaire"),
            (b"\xff\xfea\0b", "abîmé"),
            (&vec![b'a'; MAX_FILE_BYTES + 1], "8 Mio"),
        ];
        for (bytes, cause) in refusals {
            let message = decode("tp", bytes).unwrap_err().to_string();
            assert!(
                message.contains(cause) && message.contains("« tp »"),
                "{message}"
            );
        }
    }
}
