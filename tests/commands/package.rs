//! The SCORM package, as far as Moodle's `mod/scorm` looks into it.

use std::collections::BTreeMap;

use crate::desk::Desk;

fn members(bytes: &[u8]) -> BTreeMap<String, String> {
    let archive = rawzip::ZipArchive::from_slice(bytes).unwrap();
    let (mut entries, mut members) = (archive.entries(), BTreeMap::new());
    while let Some(member) = entries.next_entry().unwrap() {
        let entry = archive.get_entry(member.wayfinder()).unwrap();
        let bytes = miniz_oxide::inflate::decompress_to_vec(entry.data()).unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        members.insert(text(member.file_path().as_bytes().to_vec()), text(bytes));
    }
    members
}

#[test]
fn a_package_has_its_manifest_at_the_root_and_the_page_that_it_launches() {
    let desk = Desk::with(&[(
        "l.yaml",
        "titre: Tris & <tas>\ncellules:\n  - texte: Bonjour.\n",
    )]);
    desk.run("exporter l.yaml -o l.ZIP").ok();
    let members = members(&std::fs::read(desk.path("l.ZIP")).unwrap());
    assert_eq!(
        Vec::from_iter(members.keys()),
        ["imsmanifest.xml", "index.html"]
    );
    for piece in [
        "<schemaversion>1.2</schemaversion>",
        "<title>Tris &amp; &lt;tas&gt;</title>",
        r#"adlcp:scormtype="sco" href="index.html""#,
    ] {
        assert!(members["imsmanifest.xml"].contains(piece), "{piece}");
    }
    assert!(members["index.html"].contains("texte: Bonjour."));
}

#[test]
fn a_package_is_a_whole_lesson_for_whoever_the_platform_names() {
    let desk = Desk::with(&[("a.algo", "écrire 1")]);
    desk.run("exporter a.algo -o a.zip").says(2, &["une leçon"]);
    desk.run("exporter -o a.zip").says(2, &["une leçon"]);
    for flag in ["--eleve Zoé", "--cellule 2", "--sans-questions"] {
        desk.run(&format!("exporter hanoi {flag} -o a.zip"))
            .says(2, &["SCORM"]);
    }
    assert_eq!(desk.names(), ["a.algo"]);
}
