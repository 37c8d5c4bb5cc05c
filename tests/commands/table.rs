use crate::desk::Desk;

const EUCLID: &str =
    "a ← 21\nb ← 15\ntant que b ≠ 0\n  r ← a mod b\n  a ← b\n  b ← r\nfin tant que\nécrire a\n";
const FACTORIAL: &str = "fonction f(n)\n  si n = 0 alors renvoyer 1\n  r ← n * f(n - 1)\n  renvoyer r\nfin fonction\nx ← f(3)\n";

fn desk() -> Desk {
    Desk::with(&[("e.algo", EUCLID), ("f.algo", FACTORIAL)])
}

#[test]
fn a_row_for_each_change() {
    let expected = "\
Pas │ Ligne │ a  │ b
────┼───────┼────┼───
1   │ 1     │ 21 │
2   │ 2     │ 21 │ 15
5   │ 5     │ 15 │ 15
6   │ 6     │ 15 │ 6
";
    assert!(
        desk()
            .run("table e.algo --vars a,b")
            .ok()
            .starts_with(expected)
    );
    assert_eq!(
        desk().run("table e.algo --vars r --format csv").ok(),
        "r\n6\n3\n0\n"
    );
}

#[test]
fn a_row_for_each_pass_once_its_calls_are_done() {
    let csv = |line: &str| desk().run(&format!("table {line} --format csv")).ok();
    assert_eq!(
        csv("e.algo --line 3"),
        "a;b;r;Test\n21;15;;vrai\n15;6;6;vrai\n6;3;3;vrai\n3;0;0;faux\n"
    );
    assert_eq!(
        csv("e.algo --ligne 6 --vars max(a,10),a/2"),
        "max(a,10);a/2\n15;7,5\n10;3\n10;1,5\n"
    );
    for line in [3, 4] {
        assert_eq!(
            csv(&format!("f.algo --line {line} --vars n,r")),
            "n;r\n1;1\n2;2\n3;6\n"
        );
    }
    assert_eq!(csv("f.algo --line 2 --vars n"), "n\n3\n2\n1\n0\n");
}

#[test]
fn a_lesson_gives_the_columns_that_it_shows() {
    let lesson = "titre: T\ncellules:\n  - code: |\n      T ← [5]\n  - algo: |\n      i ← 1\n      brouillon ← 2\n      T[i] ← 6\n    variables: [i]\n    vues:\n      - tableau: T\n";
    let desk = Desk::with(&[("l.yaml", lesson)]);
    assert_eq!(
        desk.run("table l.yaml --format csv").ok(),
        "i;T\n;[5]\n1;[5]\n1;[6]\n"
    );
}

#[test]
fn a_text_stays_text_in_every_format() {
    let desk = Desk::with(&[("a.algo", "t_1 ← \"=<b>|&%;$ ←😀\"")]);
    let forms = [
        ("csv", "\"'=<b>|&%;$ ←😀\""),
        ("markdown", r#""=\<b\>\|\&%;\$ ←😀""#),
        ("html", "<td>\"=&lt;b&gt;|&amp;%;$ ←😀\"</td>"),
        ("latex", r"=<b>|\&\%;\$ $\leftarrow$<U+1F600>"),
    ];
    for (format, form) in forms {
        let table = desk.run(&format!("table a.algo --format {format}")).ok();
        assert!(table.contains(form), "{table}");
    }
    desk.run("table a.algo -o t.tex").ok();
    assert!(desk.read("t.tex").contains(r"t\_1"));
}

#[test]
fn a_worksheet_hides_what_its_key_shows_and_follows_the_seed() {
    let desk = desk();
    let whole = desk.run("table e.algo --format csv").ok();
    let sheet = |seed: u64| {
        desk.run(&format!("table e.algo --format csv --trous --seed {seed}"))
            .ok()
    };
    let cells = |csv: &str| -> Vec<String> {
        csv.trim_start_matches('\u{feff}')
            .split([';', '\n'])
            .map(String::from)
            .collect()
    };
    let text = sheet(1);
    let (worksheet, key) = text
        .split_once("\nCorrigé : e.algo (fiche n° 1)\n")
        .unwrap();
    assert_eq!(key, whole);
    let (asked, given) = (cells(worksheet), cells(key));
    assert!(asked.len() == given.len() && asked.iter().any(|cell| cell == "…"));
    for index in 6..given.len() {
        assert!(asked[index] == given[index] || asked[index] == "…");
        // The row above or below must not give the answer away.
        assert!(given[index] != given[index - 3] || asked[index] == asked[index - 3]);
    }
    assert_eq!(sheet(1), text);
    assert!(!sheet(2).starts_with(worksheet));
}

#[test]
fn what_cannot_make_a_table_is_refused() {
    let desk = desk();
    desk.write("long.algo", "pour i de 1 à 20000\n  x ← i\nfin pour");
    desk.write("fin.algo", "i ← 0\ntant que i < 1\n  i ← 0\nfin tant que");
    desk.write("faux.algo", "x ← 1\nx ← 1 / 0");
    desk.run("table e.algo --vars a,c")
        .says(2, &["« c »", "a, b, r"]);
    desk.run("table e.algo --line 40").says(2, &["ligne 8"]);
    desk.run("table e.algo -o e.algo").says(2, &["source"]);
    desk.run("table e.algo -o t.pdf").says(2, &[".html"]);
    desk.run("table e.algo -o t.XLSX").says(2, &[".csv"]);
    desk.run("table long.algo -o t.md").says(1, &["rangées"]);
    desk.run("table fin.algo")
        .says(1, &["limite", "fin.algo:2:"]);
    assert_eq!(
        desk.run("table faux.algo --format csv")
            .says(1, &["faux.algo:2:"])
            .out,
        "x\n1\n"
    );
    assert!(!desk.path("t.md").exists() && desk.read("e.algo") == EUCLID);
}

#[test]
fn a_worksheet_gives_the_values_that_its_algorithm_does_not_show() {
    let lesson = "titre: T
cellules:
  - code: |
      T ← [5, 8]
      i ← 9
      k ← 2
      autre ← 1
      fonction f(x)
        renvoyer k * x
      fin fonction
  - algo: |
      pour i de 1 à longueur(T)
        s ← f(alea(i + 2, i + 2)) + T[i] + alea(7, 7)
      fin pour
      U ← [alea(1, 1), alea(2, 2)]
";
    let sheet = Desk::with(&[("l.yaml", lesson)])
        .run("table l.yaml --trous")
        .ok();
    let givens =
        "Au départ : T = [5, 8] ; k = 2\nTirages au hasard, dans l'ordre : 3 ; 7 ; 4 ; 7 ; 1 ; 2\n";
    assert!(sheet.contains(givens), "{sheet}");
}

#[test]
fn an_array_has_no_value_before_its_first_write() {
    let desk = Desk::with(&[("t.algo", "n ← 2\nT ← [n]\nT[1] ← 5\nU[n] ← 7\n")]);
    assert_eq!(
        desk.run("table t.algo --format csv").ok(),
        "n;T;U\n2;;\n2;[2];\n2;[5];\n2;[5];[7]\n"
    );
}

#[test]
fn only_the_worksheet_has_a_line_for_the_name() {
    for format in ["text", "markdown", "latex", "html"] {
        let sheets = desk()
            .run(&format!("table e.algo --trous --format {format}"))
            .ok();
        let (worksheet, key) = sheets.split_once("Corrigé").unwrap();
        assert!(
            worksheet.contains("Nom : ...") && !key.contains("Nom :"),
            "{format}"
        );
    }
}

fn worksheet(language: &str, start: &str, algorithm: &str, format: &str) -> String {
    let lesson = format!(
        "titre: T\nlangage: {language}\ncellules:\n  - code: |\n      {start}\n  - algo: |\n      {algorithm}\n"
    );
    Desk::with(&[("l.yaml", &lesson)])
        .run(&format!("table l.yaml --trous --format {format}"))
        .ok()
}

#[test]
fn a_worksheet_draws_the_matrix_that_it_gives() {
    let sheet = |format| {
        worksheet(
            "pseudo-code",
            "M ← [[0, 12], [7, 1]]",
            "x ← M[1, 2]",
            format,
        )
    };
    let drawn = "Au départ, M :\n  │ 1  2\n──┼─────\n1 │ 0 12\n2 │ 7  1\n";
    assert!(sheet("text").contains(drawn), "{}", sheet("text"));
    for (format, row) in [
        ("markdown", "\n    2 │ 7  1\n"),
        ("html", "<th scope=\"row\">2</th><td>7</td><td>1</td>"),
        ("latex", "\n2 & 7 & 1 \\\\"),
    ] {
        assert!(sheet(format).contains(row), "{}", sheet(format));
    }
}

#[test]
fn a_worksheet_gives_a_graph_a_row_for_each_vertex() {
    for (graph, drawn) in [
        ("[[1, 2], [], [0]]", "0 │ [1, 2]\n1 │ []\n2 │ [0]\n"),
        ("{'A': {1}, 'B': {2}}", "'A' │ {1}\n'B' │ {2}\n"),
        ("{1: {2: 5}, 2: {1: 6}}", "1 │ {2: 5}\n2 │ {1: 6}\n"),
    ] {
        let sheet = worksheet("python", &format!("g = {graph}"), "n = len(g)", "text");
        assert!(sheet.contains(&format!("g :\n{drawn}")), "{sheet}");
    }
}

#[test]
fn a_matrix_in_a_printed_cell_has_a_line_for_each_row_and_so_has_its_blank() {
    let sheet = worksheet("python", "n = 1", "m = [[n, 2], [3, 4]]", "html");
    assert!(sheet.contains("<td>[1, 2]<br>[3, 4]</td>"), "{sheet}");
    assert!(sheet.contains("<td>……<br>……</td>"), "{sheet}");
}

#[test]
fn a_wide_table_stays_within_the_margins_of_a4() {
    let millimetres = |page: &str| -> Vec<f64> {
        let widths = page.split("{ width: ").skip(1);
        widths
            .map(|rule| rule.split_once("mm").unwrap().0.parse().unwrap())
            .collect()
    };
    let lists = "A ← tableau(20, -1)\nB ← A\nC ← A\nD ← A\nE ← A\nF ← A\nG ← A\n";
    let desk = Desk::with(&[("large.algo", lists)]);
    for (subject, count, side, paper) in [
        ("demoucron --cellule 7 --ligne 21", 9, "portrait", 210.0),
        ("large.algo", 9, "landscape", 297.0),
    ] {
        let sheet = |format| desk.run(&format!("table {subject} --trous --format {format}"));
        let page = sheet("html").ok();
        assert!(page.contains(&format!("size: A4 {side}; margin: 15mm")));
        let columns = &millimetres(&page)[1..];
        assert_eq!(columns.len(), count);
        assert!(columns.iter().sum::<f64>() <= paper - 30.0);
        let is_turned = sheet("latex").ok().contains("{landscape}");
        assert_eq!(is_turned, side == "landscape");
    }
}

#[test]
fn a_text_of_figures_stays_a_text_in_csv_in_both_languages() {
    let desk = Desk::with(&[
        ("t.algo", "t ← \"007\"\nt ← \"1/2\"\nt ← \"l'an\"\nt ← 7\n"),
        ("t.py", "t = '007'\nt = '1/2'\nt = \"l'an\"\nt = 7\n"),
    ]);
    for file in ["t.algo", "t.py"] {
        let csv = desk.run(&format!("table {file} --format csv")).ok();
        assert_eq!(csv, "t\n'007\n'1/2\nl'an\n7\n");
    }
}
