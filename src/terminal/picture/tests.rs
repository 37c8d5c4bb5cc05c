//! Pictures of real runs.

use super::*;
use crate::timeline::testing::{finished, piece};
use crate::timeline::{Run, Wait};
use crate::view::{
    Expression, Fields, Form, Gallery, GraphSpec, MatrixSpec, Names, PatternSpec, PlotSpec, Spec,
    TreeSpec,
};

fn gallery(forms: &[Form]) -> Gallery {
    Gallery::new(&forms.iter().cloned().map(Spec::from).collect::<Vec<_>>())
}

fn list(texts: &[&str]) -> Vec<Expression> {
    texts.iter().map(|text| piece(text)).collect()
}

fn array(name: &str, pointers: &[&str], bars: bool) -> Form {
    Form::Array {
        array: piece(name),
        pointers: list(pointers),
        names: Names::Numbers,
        bars,
    }
}

fn matrix(name: &str) -> MatrixSpec {
    MatrixSpec {
        matrix: piece(name),
        names: Names::Letters,
        totals: Vec::new(),
        row: None,
        column: None,
        rows: None,
        above: Vec::new(),
        sign: String::new(),
        vertices: Vec::new(),
    }
}

fn graph(name: &str) -> GraphSpec {
    GraphSpec {
        names: Names::Letters,
        ..GraphSpec::of(piece(name))
    }
}

fn pegs(rows: &[&str], pointers: &[&str], scores: &[&str]) -> Form {
    Form::Pegs {
        rows: list(rows),
        pointers: list(pointers),
        scores: list(scores),
    }
}

/// Every view, of the same variable wherever one goes.
fn every_view(x: &str) -> Vec<Form> {
    let (names, one) = (Names::Array(piece(x)), Some(piece(x)));
    vec![
        array(x, &["1", "2", "3"], false),
        array(x, &["1"], true),
        array("[1, 2]", &[x], false),
        Form::Matrix(matrix(x)),
        Form::Matrix(MatrixSpec {
            names: names.clone(),
            totals: list(&[x]),
            ..matrix("[[1, 2], [3, 4]]")
        }),
        Form::Graph(graph(x)),
        Form::Graph(GraphSpec {
            labels: one.clone(),
            levels: one,
            marked: list(&[x]),
            names: names.clone(),
            ..graph("[[0, 1], [0, 1]]")
        }),
        Form::Graph(GraphSpec {
            edges: list(&[x]),
            positions: list(&[x]),
            ..graph("[[0, 1], [2, 0]]")
        }),
        Form::Queue {
            array: piece(x),
            names: Names::Letters,
        },
        Form::Stack {
            array: piece(x),
            names: names.clone(),
        },
        pegs(&[x], &["1"], &[x]),
        Form::Towers { towers: list(&[x]) },
        Form::Matches { count: piece(x) },
        Form::Drawing { lines: piece(x) },
        Form::Histogram {
            counts: piece(x),
            names,
        },
        Form::Calls { routine: piece(x) },
        Form::Memory {
            variables: Vec::new(),
        },
        Form::Tree(TreeSpec {
            root: piece(x),
            fields: Fields::default(),
            current: Some(piece(x)),
            marked: list(&[x]),
        }),
        Form::Chain {
            heads: list(&[x]),
            fields: Fields::default(),
        },
        Form::Dictionary {
            dictionary: piece(x),
            current: Some(piece("1")),
        },
        Form::Plot(PlotSpec {
            rows: piece(x),
            columns: [None, None, None],
            target: Some(piece(x)),
            current: Some(piece("1")),
            marked: list(&[x]),
        }),
        Form::Pattern(PatternSpec {
            pattern: piece(x),
            text: piece(x),
            position: piece("2"),
            current: Some(piece("1")),
            found: list(&[x]),
        }),
    ]
}

fn drawn(run: &mut Run, specs: &[Form], width: usize, height: usize) -> String {
    let pictures = gallery(specs).pictures(run);
    let lines = pictures
        .iter()
        .flat_map(|picture| draw(picture, width, height));
    lines.map(|line| format!("{line}\n")).collect()
}

/// The picture after the last step of a program.
fn last(program: &str, spec: Form, width: usize, height: usize) -> String {
    drawn(&mut finished(program), &[spec], width, height)
}

const FIBONACCI: &str =
    "fonction f(n)\n si n < 2 alors renvoyer n\n renvoyer f(n - 1) + f(n - 2)\nfin fonction\n";

#[test]
fn arrays_mark_what_was_read_and_written() {
    let program = "T ← [4, 9, -2, 11, 5]\ni ← 2\nj ← 4\nn ← 6\nT[i] ← T[j]";
    let pointers = ["i", "j", "n", "jamais"];
    let boxes = last(program, array("T", &pointers, false), 38, 5);
    let flat = last(program, array("T", &pointers, false), 38, 3);
    insta::assert_snapshot!(boxes + &flat + &last(program, array("T", &pointers, true), 38, 9));
}

#[test]
fn without_views_arrays_and_matrices_are_drawn() {
    let program = "n ← 1\nM ← matrice(2, 3, 0)\nage[\"Zoé\"] ← 16\nage[\"Ali\"] ← 17\nO[4] ← 1\nL ← tableau(1000000, 0)\nL[500000] ← M[2, 1]";
    insta::assert_snapshot!(drawn(&mut finished(program), &[], 60, 6));
}

#[test]
fn a_text_is_an_array() {
    let picture = last("mot ← \"été\"\nc ← mot[2]", array("mot", &[], false), 38, 2);
    assert_eq!(picture, "      1   2   3\nmot │ é │(t)│ é │\n");
}

#[test]
fn a_matrix_is_whole_with_its_totals_or_follows_the_active_cell() {
    let program = "C ← matrice(14, 14, 0)\npour i de 1 à 14\n C[i, i * 5 mod 14 + 1] ← 1\nfin pour\n\
                   LigneT ← tableau(14, -1)\ntotc ← tableau(14, 0)\ntotc[13] ← C[8, 13]";
    let spec = Form::Matrix(MatrixSpec {
        totals: list(&["LigneT", "totc"]),
        row: Some(piece("8")),
        column: Some(piece("13")),
        ..matrix("C")
    });
    insta::assert_snapshot!(last(program, spec.clone(), 50, 17) + &last(program, spec, 38, 9));
}

#[test]
fn queues_and_stacks_name_their_values() {
    let specs = ["F", "[]"].map(|name| {
        let (array, names) = (piece(name), Names::Letters);
        [
            Form::Queue {
                array: array.clone(),
                names: names.clone(),
            },
            Form::Stack { array, names },
        ]
    });
    insta::assert_snapshot!(drawn(
        &mut finished("F ← [3, 1]\nenfiler(F, 7)"),
        specs.as_flattened(),
        38,
        6
    ));
}

#[test]
fn games_are_drawn() {
    let program = "S ← [1, 'x', 2, 3]\nP ← [3, 'y', 1, 1]\nE ← matrice(10, 4, 0)\nN ← matrice(10, 2, 0)\n\
                   E[1] ← [1, 1, 2, 2]\nN[1] ← [2, 1]\nE[2] ← [5, 6, 5, 6]\nA ← [4, 3]\nB ← []\nC ← [2, 1]\nP[1] ← S[4]";
    let specs = [
        pegs(&["S", "P"], &["4", "1"], &[]),
        pegs(&["E"], &[], &["N"]),
        Form::Towers {
            towers: list(&["A", "B", "C"]),
        },
        Form::Matches { count: piece("21") },
        Form::Histogram {
            counts: piece("[1667, 3333, 0, 12]"),
            names: Names::Letters,
        },
    ];
    insta::assert_snapshot!(drawn(&mut finished(program), &specs, 38, 11));
}

#[test]
fn a_drawing_is_shown_as_it_is_and_cut_to_its_room() {
    let mut run = finished("D ← [\" o\", \"\", \"/|\\n/ abcdef\"]\nn ← 3");
    let mut shown = |lines, width, height| {
        let lines = piece(lines);
        drawn(&mut run, &[Form::Drawing { lines }], width, height)
    };
    assert_eq!(shown("D", 20, 9), " o\n\n/|\n/ abcdef\n");
    assert_eq!(shown("D[3]", 5, 9), "/|\n/ ab…\n");
    assert_eq!(shown("D", 20, 1), " o\n");
    assert_eq!(shown("caractere(27)", 20, 9), "\u{fffd}\n");
    assert!(shown("n", 80, 9).contains("un tableau de textes, mais n vaut 3"));
}

#[test]
fn a_row_of_pegs_written_whole_has_one_pair_of_brackets() {
    let picture = last(
        "Combinaison ← [3, 1, 2]",
        pegs(&["Combinaison"], &[], &[]),
        26,
        2,
    );
    assert_eq!(picture, "Pions\nCombinaison [ 3   1   2 ]\n");
}

#[test]
fn calls_are_a_tree_or_a_list() {
    let mut run = finished(&format!("{FIBONACCI}x ← f(4)"));
    run.goto(run.position() - 6).wait();
    let specs = [Form::Calls {
        routine: piece("f"),
    }];
    insta::assert_snapshot!(drawn(&mut run, &specs, 60, 10) + &drawn(&mut run, &specs, 20, 10));
}

#[test]
fn a_graph_shows_its_options_without_colour() {
    let program = "G ← [[0, 4, 0, 7], [4, 0, 1, 0], [0, 1, 0, 12], [7, 0, 12, 0]]\nd ← [0, 4, infini, infini]\nd[4] ← G[1, 4]";
    let spec = GraphSpec {
        labels: Some(piece("d")),
        current: Some(piece("1")),
        marked: list(&["[faux, vrai, faux, faux]"]),
        edges: list(&["[2, 1]"]),
        positions: list(&["[0, 1]", "[1, 1]", "[1, 0]", "[0, 0]"]),
        ..graph("G")
    };
    insta::assert_snapshot!(last(program, Form::Graph(spec), 38, 6));
}

#[test]
fn a_graph_keeps_still_while_it_is_built() {
    let program = "pour i de 1 à 6\n G[i, i * 2 mod 7] ← 1\n G[i, i mod 6 + 1] ← 1\nfin pour";
    let mut run = finished(program);
    let (total, mut gallery) = (run.position(), gallery(&[Form::Graph(graph("G"))]));
    let places = |step| {
        run.goto(step).wait();
        let lines = draw(&gallery.pictures(&mut run)[0], 60, 14);
        let letters = |line: &Line| {
            line.to_string()
                .replace(|letter: char| !letter.is_ascii_uppercase(), " ")
                .trim_end()
                .to_owned()
        };
        lines.iter().map(letters).collect::<Vec<_>>()
    };
    let mut drawings: Vec<_> = (2..=total).map(places).collect();
    drawings.dedup();
    assert_eq!(drawings.len(), 1);
    assert_eq!(drawings[0][1..].concat().replace(' ', "").len(), 6);
}

#[test]
fn a_large_graph_is_listed_around_its_current_vertex() {
    let program = "pour i de 1 à 5000\n G[i, i + 1] ← 1\n G[i, i + 2] ← 3\nfin pour";
    let spec = GraphSpec {
        current: Some(piece("2500")),
        names: Names::Numbers,
        ..graph("G")
    };
    let picture = last(program, Form::Graph(spec), 60, 5);
    assert!(picture.contains("«2500» → 2501 2502(3)"), "{picture}");
}

#[test]
fn the_size_wanted_shows_as_much_as_a_larger_one() {
    for program in [
        "x ← [3, 1, 2]",
        "x ← [[0, 12], [3, 4]]",
        "x ← 21",
        "x ← tableau(7, 5)",
        "x ← tableau(14, 5)",
        "x ← []",
    ] {
        for picture in gallery(&every_view("x")).pictures(&mut finished(program)) {
            if !matches!(picture.figure, Figure::Graph(_)) {
                let (width, height) = wanted(&picture, 80);
                let text = |lines: Vec<Line>| {
                    lines
                        .iter()
                        .map(|line| format!("{line}\n"))
                        .collect::<String>()
                };
                let (tight, ample) = (
                    text(draw(&picture, width, height)),
                    text(draw(&picture, 80, 60)),
                );
                assert!(tight == ample, "{tight}{ample}");
            }
        }
    }
}

#[test]
fn a_wrong_shape_is_explained() {
    let mut run = finished("n ← 3\nT ← [1, 2]\nR ← [[0, 1, 0], [1, 0, 0]]");
    let specs = [
        array("n", &[], false),
        Form::Matrix(matrix("T")),
        Form::Graph(graph("R")),
        array("absent", &[], false),
    ];
    let faults = gallery(&specs).faults(&mut run);
    assert_eq!(
        faults
            .iter()
            .map(|fault| fault.title.as_str())
            .collect::<Vec<_>>(),
        [
            "cette vue attend un tableau, mais n vaut 3",
            "cette vue attend une matrice, mais T contient 1 au lieu d'une ligne",
            "un graphe se lit dans une matrice carrée ou des listes de voisins, mais R a 2 lignes et sa ligne 1 est de longueur 3",
        ]
    );
}

#[test]
fn any_value_in_any_view_stays_within_any_room() {
    const PROGRAMS: [&str; 19] = [
        "x ← -3",
        "x ← 10 ^ 18",
        "x ← 10 ^ 400",
        "x ← vrai",
        "x ← \"\"",
        "x ← \"漢字\\n\\\"\"",
        "x ← []",
        "x ← [[]]",
        "x ← [[0]]",
        "x ← [0, 0]",
        "x ← [infini, -infini, 10 ^ 400, 0.5]",
        "x ← [4000000000, 1]",
        "x ← [[1, \"漢\"], 3, [[2]]]",
        "x ← [[1, 1], [1, 1]]",
        "x ← [\"un nom vraiment très long pour une case\", \"\"]",
        "x.a ← 1",
        "x[-9223372036854775807, 9223372036854775807] ← 1\nx[9223372036854775807, -9223372036854775807] ← 1",
        "x[\"a\", \"b\"] ← 1\nx[2, 1] ← 2",
        "x ← matrice(300, 300, 7)\nx[200, 250] ← 1",
    ];
    for program in PROGRAMS {
        for picture in gallery(&every_view("x")).pictures(&mut finished(program)) {
            for (width, height) in [(0, 0), (1, 1), (3, 30), (9, 2), (12, 6), (38, 3), (80, 14)] {
                let lines = draw(&picture, width, height);
                assert!(lines.len() <= height && lines.iter().all(|line| line.width() <= width));
                assert!(least_height(&picture, width) <= wanted(&picture, width).1);
            }
        }
    }
}

#[test]
fn pictures_do_not_grow_with_the_data() {
    let size = |program: String| {
        let pictures = gallery(&every_view("x")).pictures(&mut finished(&program));
        serde_json::to_string(&pictures).unwrap().len()
    };
    for shape in [
        "x ← tableau(N, 3)",
        "x ← matrice(N, N, 1)",
        "fonction x(n)\nfin fonction\nrépéter N fois\n x(1)\nfin répéter",
    ] {
        let [small, large] = ["200", "2000"].map(|n| size(shape.replace('N', n)));
        assert!(large < 2 * small, "{shape}: {small} then {large}");
    }
}
