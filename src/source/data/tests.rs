use super::DataFile;
use crate::source::{decode, parse_number};

const NAMES: &str = include_str!("../../../data/Grundys.Arc");
const NUMBERS: &str = include_str!("../../../data/BIGCROIS.GRF");

/// The rows, as `a|b/c|d`, and the warnings.
fn read(text: &str, count: usize) -> Result<(String, String), String> {
    let file = DataFile::new("g", text);
    let (mut position, mut rows, mut warnings) = (0, Vec::new(), String::new());
    while !file.at_end(position) {
        let row = file
            .row(position, count)
            .map_err(|error| error.to_string())?;
        assert!(row.next > position && row.words.len() == count);
        position = row.next;
        rows.push(row.words.join("|"));
        warnings.extend(row.warning.map(|warning| warning.to_string()));
    }
    Ok((rows.join("/"), warnings))
}

fn pairs(text: &str) -> Vec<(&str, &str)> {
    let words = text.lines().map(str::split_whitespace);
    words
        .filter_map(|mut words| words.next().zip(words.next()))
        .collect()
}

fn written(text: &str, form: &str) -> String {
    let line = |(a, b)| form.replace('<', a).replace('>', b) + "\n";
    pairs(text).into_iter().map(line).collect()
}

fn expected(text: &str) -> String {
    written(text, "<|>").trim_end().replace('\n', "/")
}

#[test]
fn every_separator_gives_the_same_rows() {
    let forms = [
        "< >",
        "<\t>",
        "<\t\t>",
        "<;>",
        "<,>",
        "<, >",
        " < ; > ",
        "<;>;;",
        ";<;>",
        "\"<\";\">\"",
        "\"<\",\">\"",
        "\"< >\"",
        "\"<,>\"",
        "<\u{a0}>",
        "< >;",
        "< >\n\n;;",
        "< > un arc, ici; oui",
        "< >\tun arc",
        "< > ; un arc",
        "<;>;un arc",
        "<;> # un arc",
        "<,>,",
        "'<' '>'",
    ];
    for text in [NAMES, NUMBERS] {
        assert_eq!(read(text, 2), Ok((expected(text), String::new())));
        for form in forms {
            assert_eq!(
                read(&written(text, form), 2),
                Ok((expected(text), String::new())),
                "{form}"
            );
        }
        for form in ["<;>", "<,>", "<\t>", "< >"] {
            let remark = written(text, form).replacen('\n', " le premier arc\n", 1);
            let commented = format!("# mon graphe\n{remark}// fin du graphe\n");
            assert_eq!(
                read(&commented, 2),
                Ok((expected(text), String::new())),
                "{form}"
            );
        }
    }
}

#[test]
fn titles_and_headers_are_skipped_with_a_warning() {
    let headings = [
        "Graphe",
        "Mon beau graphe",
        "Graphe A",
        "origine_destination",
        "x_y",
        "De_Vers",
        "Sommet1_Sommet2",
        "TP 3 : les graphes, suite\n\ndépart_arrivée",
        "14 sommets",
    ];
    for text in [NAMES, NUMBERS] {
        for sign in [" ", ";", ",", "\t"] {
            for heading in headings {
                let file = heading.replace('_', sign) + "\n" + &written(text, &format!("<{sign}>"));
                let (rows, warnings) = read(&file, 2).unwrap();
                assert_eq!(rows, expected(text), "{heading} {sign}");
                assert!(
                    warnings.contains("g:1:1") && warnings.contains("ignorée"),
                    "{warnings}"
                );
            }
        }
    }
}

#[test]
fn values_keep_their_commas_spaces_and_accents() {
    let files = [
        ("1 2 4,5\n2 3 1\n", 3, "1|2|4,5/2|3|1"),
        ("A B 4,5\nB C 1,5\n", 3, "A|B|4,5/B|C|1,5"),
        ("1,5 2,5\n3,5 4\n", 2, "1,5|2,5/3,5|4"),
        ("1,5;2\n3;1 234,5\n", 2, "1,5|2/3|1234,5"),
        ("1,2,\"4,5\"\n2,3,1\n", 3, "1|2|4,5/2|3|1"),
        (
            "```csv\nLe\u{a0}Havre;1,125\nPau;2,5\n```\n",
            2,
            "Le Havre|1,125/Pau|2,5",
        ),
        ("AB CD\nA B\nB C\nC A\n", 2, "AB|CD/A|B/B|C/C|A"),
        ("sep=|\na,b|c\n", 2, "a,b|c"),
        (
            "Le Havre;Saint Malo\nCaen;Le Havre\n",
            2,
            "Le Havre|Saint Malo/Caen|Le Havre",
        ),
        (
            "\"Le Havre\" \"dit \"\"LH\"\"\"\n",
            2,
            "Le Havre|dit \"LH\"",
        ),
        ("Se\u{300}te Agde\n", 2, "Sète|Agde"),
        ("1;2\n2 3\n3;4\n4;5\n", 2, "1|2/2|3/3|4/4|5"),
        (
            "A B\nC D\nD E\nE C\nC F\nF D\n",
            2,
            "A|B/C|D/D|E/E|C/C|F/F|D",
        ),
        (
            "Alice 12\nBob 9\nChloé 15\nDan 12\n",
            2,
            "Alice|12/Bob|9/Chloé|15/Dan|12",
        ),
        (
            " un, deux; trois \n\n# mur #\n",
            1,
            "un, deux; trois/# mur #",
        ),
    ];
    for (text, count, rows) in files {
        assert_eq!(
            read(text, count),
            Ok((rows.to_owned(), String::new())),
            "{text}"
        );
    }
}

#[test]
fn a_header_read_on_purpose_draws_no_warning() {
    let file = DataFile::new("g", "nom;note\nAlice;12\nBob;9\n");
    let header = file.row(0, 1).unwrap();
    let first = file.row(header.next, 2).unwrap();
    assert_eq!(header.words, ["nom;note"]);
    assert_eq!(first.words, ["Alice", "12"]);
    assert_eq!((header.warning, first.warning), (None, None));
}

#[test]
fn doubts_are_said() {
    let cities = "Réseau ferré\nParis Lyon\nLyon Nice\nNice Pau\nPau Paris\nPau Lyon\n";
    let files = [
        (cities, 2, "peut-être un titre"),
        ("a;4,5\nb;1.200\n", 2, "écrire 1200"),
        ("a c\nA B\nB C\nC D\nD A\nD B\n", 2, "peut-être un titre"),
        (
            "n/a,2,4\n1,3,1\n2,3,5\n3,4,1\n",
            3,
            "« n/a » est lu comme un texte",
        ),
        ("x y\n1 2\n", 2, "peut-être un titre"),
        ("Notes\n12\n9,5\n", 1, "ressemble à un titre"),
        (
            "1 2\n2 3\n3 4\n4 l0\n5 6\n",
            2,
            "« l0 » est lu comme un texte",
        ),
        ("1,2 un\n2,3 deux\n", 2, "nombre décimal"),
    ];
    for (text, count, doubt) in files {
        assert!(read(text, count).unwrap().1.contains(doubt), "{text}");
    }
}

#[test]
fn faults_name_their_line_and_cause() {
    let files = [
        ("1 2\n\n3\n", 2, "g:3:1", "n'a qu'une valeur"),
        ("13\n1 2\n2 3\n", 2, "g:1:1", "en-tête"),
        ("1;2;3\n1;;3\n", 2, "g:2:1", "n° 2 de cette ligne est vide"),
        ("1\t2\t3\n1\t2\t3\n1\t2\t3\n1\t\t3\n", 2, "g:4:1", "vide"),
        ("1,2,4\n2,3,4,5\n3,4,1\n", 3, "g:2:1", "« 4,5 » peut être"),
        ("A -> B\n", 2, "g:1:1", "« -> »"),
        ("a;\"b\nc;d\n", 2, "g:1:1", "guillemet"),
    ];
    for (text, count, place, cause) in files {
        let message = read(text, count).unwrap_err();
        assert!(
            message.contains(place) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn fuzzed_files_never_panic() {
    let sheet = "sep=;\nTitre\n\"a\"\"\";« b »;1 234,5\n1,2\t3 # été\n";
    crate::fuzz::mutations(
        &[NAMES.as_bytes(), NUMBERS.as_bytes(), sheet.as_bytes()],
        |bytes| {
            if let Ok(text) = decode("g", bytes) {
                parse_number(&text);
                for count in 1..=3 {
                    drop(read(&text, count));
                }
            }
        },
    );
}

#[test]
fn a_comment_need_not_have_a_long_word() {
    for comment in ["# x y", "# c", "# 7 8", "//7 8", "// à 2"] {
        let text = format!("{comment}\n1 2\n{comment}\n2 3\n");
        assert_eq!(
            read(&text, 2),
            Ok(("1|2/2|3".into(), String::new())),
            "{comment}"
        );
    }
    assert_eq!(read("# . S\n# E #\n", 3).unwrap().0, "#|.|S/#|E|#");
}

#[test]
fn a_missing_mark_neither_hides_a_header_nor_drops_a_student() {
    let students = ["Ali", "Zoé", "Léa", "Tom", "Inès", "Noé"];
    for sign in [";", ",", "\t", " "] {
        for header in ["", "nom_note\n", "Devoir n° 3\nÉlève_Note\n"] {
            for mark in ["abs", "ABS", "absent", "disp.", "NN", "-", "retard"] {
                for count in 3..=students.len() {
                    // An unknown word on the first line of all cannot be told from a header.
                    for absent in usize::from(header.is_empty() && mark == "retard")..count {
                        let row = |at: usize| {
                            format!(
                                "{}_{}",
                                students[at],
                                if at == absent {
                                    mark.into()
                                } else {
                                    (8 + at).to_string()
                                }
                            )
                        };
                        let rows = (0..count).map(row).collect::<Vec<_>>().join("\n");
                        let file = format!("{header}{rows}\n").replace('_', sign);
                        let (found, warnings) =
                            read(&file, 2).unwrap_or_else(|error| panic!("{file}{error}"));
                        assert_eq!(found, rows.replace('_', "|").replace('\n', "/"), "{file}");
                        for line in header.replace('_', sign).lines() {
                            assert!(
                                warnings.contains(&line.replace('\t', "    ")),
                                "{file}{warnings}"
                            );
                        }
                    }
                }
            }
        }
    }
    assert_eq!(
        read("nom;abs\nAli;2\nZoé;0\nTom;1\n", 2).unwrap().0,
        "Ali|2/Zoé|0/Tom|1"
    );
}
