//! The bundled course as a whole, and its graph lessons on a teacher's own graphs.
#![cfg(test)]

use std::fmt::Write;
use std::fs;

use assert_cmd::Command;

const UNWEIGHTED: [&str; 8] = [
    "representations",
    "chemins",
    "parcours",
    "composantes",
    "fonction-ordinale",
    "demoucron",
    "grundy",
    "strategie",
];
const WEIGHTED: [&str; 2] = ["plus-court-chemin", "arbre-couvrant"];

/// The status and both outputs, from a folder that holds only `file`, named `f.txt`.
fn pasapas(line: &str, file: &str, input: &str) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("f.txt"), file).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_pasapas"))
        .args(line.split_whitespace())
        .current_dir(folder.path())
        .write_stdin(input)
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code(), text)
}

#[track_caller]
fn succeeds(line: &str, file: &str, input: &str) -> String {
    let (status, text) = pasapas(line, file, input);
    assert_eq!(status, Some(0), "{line}: {text:.2000}");
    text
}

#[track_caller]
fn prints(lesson: &str, graph: &str, lines: &[&str]) -> String {
    let text = succeeds(&format!("run {lesson} --file f.txt"), graph, "");
    for line in lines {
        let found = text.lines().any(|own| own == *line);
        assert!(found, "no « {line:.200} » in:\n{text:.2000}");
    }
    text
}

/// 1 - 2 - … - n, each edge of weight 2.
fn chain(vertices: usize) -> String {
    (1..vertices).fold(String::new(), |mut file, from| {
        writeln!(file, "{from} {} 2", from + 1).unwrap();
        file
    })
}

#[test]
fn the_whole_course_passes_check_without_a_warning() {
    let text = succeeds("check", "", "");
    let order = include_str!("../lessons/ordre.txt").lines();
    let names = order.filter(|line| !line.is_empty() && !line.starts_with('#'));
    assert_eq!(names.count(), 32);
    assert_eq!(text.matches("rien à corriger\n").count(), 32, "{text}");
}

#[test]
fn awkward_graphs_pass_check() {
    let graphs = [
        "1 1 1\n",
        "a b 1\n",
        "3 1 2\n3 2 0\n2 3 1\n5 5 4\n7 6 1\n",
        "AB A 1\nA ABC 2\nABC AB 3\nZ Y 4\n",
    ];
    for graph in graphs {
        for lesson in UNWEIGHTED.iter().chain(&WEIGHTED) {
            succeeds(&format!("check {lesson} --file f.txt"), graph, "");
        }
    }
}

#[test]
fn searches_take_reversed_and_repeated_edges_loops_and_isolated_vertices() {
    let graph = "3 1\n4 2\n2 1\n1 2\n3 3\n7 6\n";
    let lines = [
        "Graphe : 7 sommets, 5 arêtes",
        "En profondeur : A B D C E F G",
        "En largeur : A B C D E F G",
    ];
    prints("parcours", graph, &lines);
    prints("composantes", graph, &["3 composantes", "  n° 2 : E"]);
}

#[test]
fn searches_take_names_and_any_numbers() {
    let towns = "Zurich;Agen\nAgen;Évry\nÉvry;le Mans\n";
    let lines = [
        "En profondeur : Agen Évry le Mans Zurich",
        "En largeur : Agen Évry Zurich le Mans",
    ];
    prints("parcours", towns, &lines);
    prints("parcours", "2 0\n1 2\n", &["En largeur : 0 2 1"]);
    let postcodes = "75000 13000\n69000 75000\n";
    prints("parcours", postcodes, &["En largeur : 13000 75000 69000"]);
}

#[test]
fn a_name_is_not_found_inside_another() {
    let graph = "ABC AB\nAB A\nABC A\nAB A\nB A\n";
    let levels = ["Niveau 0 : ABC B", "Niveau 1 : AB", "Niveau 2 : A"];
    prints("demoucron", graph, &levels);
    prints("demoucron", graph, &["totaux      0  1  3  0"]);
    prints("fonction-ordinale", graph, &levels);
    prints("grundy", graph, &["Grundy : A=0 AB=1 ABC=2 B=1"]);
}

#[test]
fn a_circuit_is_reported() {
    let graph = format!("{}F I\n", include_str!("../data/Grundys.Arc"));
    let lines = [
        "Niveau 0 : E H",
        "Niveau 1 : B J",
        "Niveau 2 : G",
        "Le graphe contient un circuit. Il reste 9 sommets sans niveau : A C D F I K L M N",
    ];
    prints("demoucron", &graph, &lines);
    prints("fonction-ordinale", &graph, &lines);
    let circuit = "Dans ce graphe, un circuit : I → N → F → I";
    prints("fonction-ordinale", &graph, &[circuit]);
    let refusal = "Calcul impossible : le graphe contient un circuit.";
    assert!(!prints("grundy", &graph, &[refusal]).contains("Grundy :"));
    assert!(play("--file f.txt", &graph, "").contains("contient un circuit"));
}

#[test]
fn weighted_graphs_may_be_split_repeated_or_negative() {
    let graph = "b a 7\na b 1,5\nc c 3\nd e 0\nb c 4\n";
    let lines = [
        "Distances depuis a : 0 1.5 5.5 infini infini",
        "Aucun chemin trouvé vers e",
    ];
    prints("plus-court-chemin", graph, &lines);
    let lines = [
        "Poids total : 5.5",
        "Le graphe n'est pas connexe : on obtient 2 arbres, un par composante.",
    ];
    prints("arbre-couvrant", graph, &lines);
    let refusal = "Un poids est négatif : Dijkstra ne convient pas.";
    prints("plus-court-chemin", "1 2 -1\n2 3 4\n", &[refusal]);
}

#[test]
fn hundreds_of_vertices_keep_their_numbers() {
    let graph = chain(200);
    let numbers: Vec<_> = (1..=200).map(|it| it.to_string()).collect();
    let all = numbers.join(" ");
    let expected = [
        ("parcours", format!("En profondeur : {all}")),
        ("parcours", format!("En largeur : {all}")),
        ("plus-court-chemin", format!("Plus court chemin : {all}")),
        ("arbre-couvrant", "Poids total : 398".into()),
        ("demoucron", "Niveau 199 : 200".into()),
        ("fonction-ordinale", "Niveau 199 : 200".into()),
        ("composantes", "Sans l'arête 7-8 : 2 composantes".into()),
        ("representations", "Voisins de 2 : 1 3".into()),
        ("chemins", "Successeurs de 7 : 8".into()),
        ("strategie", "Le joueur 1 gagne.".into()),
    ];
    for (lesson, line) in expected {
        prints(lesson, &graph, &[&line]);
    }
}

/// A quadratic reader would pass the step limit, and a full matrix the memory limit.
#[test]
fn a_long_file_is_read_within_the_limits() {
    let text = prints("grundy", &chain(12_000), &[]);
    assert!(text.contains(" 11998=0 11999=1 12000=0\n"));
}

fn play(flags: &str, graph: &str, moves: &str) -> String {
    succeeds(&format!("run strategie --cell 4 {flags}"), graph, moves)
}

#[test]
fn the_game_is_won_by_moving_to_zeros() {
    for moves in ["B\nC\n", "g\n c \n"] {
        assert!(play("", "", moves).ends_with("tu as gagné !\n"));
    }
}

#[test]
fn the_computer_punishes_a_mistake() {
    for (moves, reply) in [("D\n", "va en C."), ("F\n", "va en L.")] {
        let text = play("", "", moves);
        assert!(text.contains(reply), "{text}");
        assert!(text.ends_with("tu as perdu.\n"), "{text}");
    }
}

#[test]
fn a_bad_move_is_explained_and_costs_no_turn() {
    let text = play("", "", "Z\nC\n\n12\nB\nC\n");
    assert!(text.contains("« Z » n'est pas le nom d'un sommet."));
    assert!(text.contains("Aucune flèche ne va de H à C."));
    assert_eq!(text.matches("Le jeton est en H.").count(), 5, "{text}");
    assert!(text.ends_with("tu as gagné !\n"), "{text}");
}

const NEXT_FREE_COLOUR: &str = "
fonction tirer(n, c)
  si n > c alors renvoyer []
  T ← []
  pour i de 1 à n
    k ← alea(1, c)
    tant que k dans T
      k ← k mod c + 1
    fin tant que
    ajouter(T, k)
  fin pour
  renvoyer T
fin fonction";

const SHUFFLE: &str = "
fonction tirer(n, c)
  si n > c alors renvoyer []
  B ← []
  pour k de 1 à c
    ajouter(B, k)
  fin pour
  T ← []
  pour i de 1 à n
    échanger(B[i], B[alea(i, c)])
    ajouter(T, B[i])
  fin pour
  renvoyer T
fin fonction";

const TWO_PASSES: &str = "
fonction evaluer(S, P)
  A, B ← S, P
  bien, mal ← 0, 0
  pour i de 1 à longueur(S)
    si A[i] = B[i] alors
      bien, A[i], B[i] ← bien + 1, 'x', 'y'
    fin si
  fin pour
  pour i de 1 à longueur(S)
    pour j de 1 à longueur(S)
      si A[j] = B[i] alors
        mal, A[j], B[i] ← mal + 1, 'x', 'y'
      fin si
    fin pour
  fin pour
  renvoyer [bien, mal]
fin fonction";

const LAST_WINNING_MOVE: &str = "
fonction coup_gagnant(S, G, x)
  coup ← 0
  pour chaque y dans S[x]
    si G[y] = 0 alors coup ← y
  fin pour
  renvoyer coup
fin fonction";

const LAST_NEAREST: &str = "
fonction choisir(D, Fait)
  c ← 0
  pour x de 1 à longueur(D)
    si non Fait[x] et D[x] < infini et (c = 0 ou D[x] ≤ D[c]) alors c ← x
  fin pour
  renvoyer c
fin fonction";

#[test]
fn exercises_accept_other_methods_and_reject_near_misses() {
    let changed = |right: &str, from, to| right.replace(from, to);
    let cases = [
        ("tirage", 10, SHUFFLE, NEXT_FREE_COLOUR.to_owned()),
        ("score", 9, TWO_PASSES, changed(TWO_PASSES, "'y'", "'x'")),
        (
            "strategie",
            10,
            LAST_WINNING_MOVE,
            changed(LAST_WINNING_MOVE, "G[y] = 0", "G[y] < G[x]"),
        ),
        (
            "plus-court-chemin",
            9,
            LAST_NEAREST,
            changed(LAST_NEAREST, "et D[x] < infini", ""),
        ),
    ];
    for (lesson, cell, right, wrong) in cases {
        let line = format!("check {lesson} --cell {cell} --answer f.txt");
        succeeds(&line, right, "");
        let (status, text) = pasapas(&line, &wrong, "");
        assert_eq!(status, Some(1), "{lesson}: {text}");
    }
}
