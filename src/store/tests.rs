use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::results::ResultsFile;
use super::*;
use crate::engine::Files;
use crate::lesson::Results;

const LESSON: &str =
    "titre: Essai\ncellules:\n  - question: Combien font 2 et 2 ?\n    reponse: 4\n";

fn lesson_in(folder: &Path, text: &str) -> OpenLesson {
    let path = folder.join("essai.yaml");
    fs::write(&path, text).unwrap();
    OpenLesson::open(Origin::Path(path), Overrides::default()).unwrap()
}

fn class() -> (TempDir, OpenLesson) {
    let home = tempdir().unwrap();
    let open = lesson_in(home.path(), LESSON);
    (home, open)
}

fn saved(folder: &Path, student: &str, open: &OpenLesson, seed: u64) -> ResultsFile {
    let (mut file, ..) = ResultsFile::open(folder, student, &open.origin.name(), &open.lesson);
    file.save(Results::new(student, &open.lesson, seed).to_json())
        .unwrap();
    file
}

fn resumed_seed(folder: &Path, student: &str, open: &OpenLesson) -> Option<u64> {
    ResultsFile::open(folder, student, &open.origin.name(), &open.lesson)
        .1
        .map(|results| results.seed)
}

#[test]
fn a_name_stays_text_in_a_file_name() {
    let (home, open) = class();
    let folder = home.path().join("classe");
    let long = "é".repeat(300);
    let names = [
        "../../x",
        "C:\\nul",
        "Zoé",
        "李",
        "…",
        &long,
        &format!("{long} bis"),
    ];
    for (name, seed) in names.iter().zip(0..) {
        assert_eq!(
            saved(&folder, name, &open, seed).path().parent(),
            Some(&*folder)
        );
    }
    for (name, seed) in names.iter().zip(0..) {
        assert_eq!(resumed_seed(&folder, name, &open), Some(seed), "{name}");
    }
    assert_eq!(resumed_seed(&folder, " ZOE ", &open), Some(2));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), names.len());
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_alone() {
    for (content, cause) in [
        ("{\"format\": \"pasap", "abîmé"),
        ("{\"format\":\"pasapas-results\",\"version\":9}", "récent"),
    ] {
        let (home, open) = class();
        let path = saved(home.path(), "Léa", &open, 1).path().to_owned();
        fs::write(&path, content).unwrap();
        let (_, resumed, warnings) =
            ResultsFile::open(home.path(), "Léa", &open.origin.name(), &open.lesson);
        assert!(
            resumed.is_none() && warnings[0].title.contains(cause),
            "{warnings:?}"
        );
        saved(home.path(), "Léa", &open, 2);
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
        assert_eq!(resumed_seed(home.path(), "Léa", &open), Some(2));
    }
}

#[test]
fn two_sessions_under_one_name_never_overwrite_each_other() {
    let (home, open) = class();
    let mut first = saved(home.path(), "Léa", &open, 1);
    saved(home.path(), "Léa", &open, 2);
    first
        .save(Results::new("Léa", &open.lesson, 3).to_json())
        .unwrap();
    first
        .save(Results::new("Léa", &open.lesson, 4).to_json())
        .unwrap();
    let mut seeds: Vec<u64> = gather_results(&[home.path().into()], &[])
        .0
        .files
        .iter()
        .map(|(_, it)| it.seed)
        .collect();
    seeds.sort();
    assert_eq!(seeds, [2, 4]);
}

#[test]
fn another_lesson_with_the_same_file_name_starts_afresh() {
    let (home, open) = class();
    saved(home.path(), "Léa", &open, 1);
    let retitled = lesson_in(home.path(), &LESSON.replace("Essai", "Calcul"));
    let other = lesson_in(home.path(), "titre: Autre\ncellules:\n  - texte: Bonjour\n");
    assert_eq!(resumed_seed(home.path(), "Léa", &retitled), Some(1));
    assert_eq!(resumed_seed(home.path(), "Léa", &other), None);
}

#[test]
fn a_failed_save_is_said_and_the_next_one_goes_through() {
    let (home, open) = class();
    let folder = home.path().join("classe");
    fs::write(&folder, "").unwrap();
    let (mut file, ..) = ResultsFile::open(&folder, "Léa", &open.origin.name(), &open.lesson);
    let results = Results::new("Léa", &open.lesson, 5);
    assert!(
        file.save(results.to_json())
            .unwrap_err()
            .title
            .contains("impossible d'écrire")
    );
    fs::remove_file(&folder).unwrap();
    file.save(results.to_json()).unwrap();
    assert_eq!(resumed_seed(&folder, "Léa", &open), Some(5));
}

#[test]
fn a_folder_gives_its_own_files_then_the_bundled_ones() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("Données")).unwrap();
    fs::write(home.path().join("Données/G.TXT"), b"\xe9\r\n").unwrap();
    fs::write(home.path().join("PONDERE.grf"), "à moi").unwrap();
    let folder = Folder::around(&home.path().join("a.algo"));
    assert_eq!(&*folder.read("donnees\\g.txt").unwrap(), "é\n");
    assert_eq!(&*folder.read("pondere.grf").unwrap(), "à moi");
    assert!(
        folder
            .read("data/grundys.arc")
            .unwrap()
            .starts_with("A C\n")
    );
    assert!(folder.read("Grundy.Arc").unwrap_err().hints[0].contains("Grundys.Arc"));
}

#[cfg(unix)]
#[test]
fn a_folder_gives_nothing_from_outside() {
    use std::os::unix::{fs::symlink, net::UnixListener};
    let home = tempdir().unwrap();
    let (inner, secret) = (home.path().join("tp"), home.path().join("secret"));
    fs::create_dir(&inner).unwrap();
    fs::write(&secret, "x").unwrap();
    fs::write(inner.join("g"), "dedans").unwrap();
    for (target, link) in [
        ("../secret", "lien"),
        ("..", "parent"),
        ("../absent", "vide"),
        ("g", "alias"),
    ] {
        symlink(target, inner.join(link)).unwrap();
    }
    let folder = Folder::around(&inner.join("a.algo"));
    for name in [
        "../secret",
        "..\\secret",
        secret.to_str().unwrap(),
        "C:secret",
        "LIEN",
        "parent/secret",
        "vide",
    ] {
        assert!(
            folder.read(name).unwrap_err().title.contains("en dehors"),
            "{name}"
        );
    }
    assert_eq!(&*folder.read("alias").unwrap(), "dedans");
    let _special = UnixListener::bind(inner.join("prise")).unwrap();
    assert!(folder.read("prise").unwrap_err().title.contains("spécial"));
}

#[test]
fn the_menu_shows_what_the_loader_reads() {
    for entry in course() {
        let lesson = OpenLesson::open(entry.origin, Overrides::default())
            .unwrap()
            .lesson;
        let words = |text: &Option<String>| {
            text.as_ref()
                .map(|it| it.split_whitespace().collect::<String>())
        };
        let listed = [
            Some(entry.heading.title),
            entry.heading.summary,
            entry.heading.theme,
            entry.heading.level,
            entry.heading.duration,
        ];
        let loaded = [
            &Some(lesson.title.clone()),
            &lesson.summary,
            &lesson.theme,
            &lesson.level,
            &lesson.duration,
        ];
        assert_eq!(listed.each_ref().map(words), loaded.map(words));
    }
}

#[test]
fn a_save_clears_what_a_killed_one_left() {
    let (home, open) = class();
    let two_days_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(2 * 86_400);
    let files = [
        (".pasapas-Ab12Cd.tmp", true, false),
        (".pasapas-Zz99Yy.tmp", false, true),
        (".pasapas-mes-notes.tmp", true, true),
        ("brouillon.tmp", true, true),
    ];
    for (name, is_old, _) in files {
        let file = fs::File::create(home.path().join(name)).unwrap();
        if is_old {
            file.set_modified(two_days_ago).unwrap();
        }
    }
    saved(home.path(), "Zoé", &open, 1);
    for (name, _, stays) in files {
        assert_eq!(home.path().join(name).exists(), stays, "{name}");
    }
}

#[test]
fn a_file_that_windows_has_locked_is_said_to_be_open_elsewhere() {
    let cause = |is_windows| read::cause_on(&std::io::Error::from_raw_os_error(32), is_windows);
    assert!(cause(true).contains("a ouvert ce fichier"));
    assert!(!cause(false).contains("a ouvert ce fichier"));
}
