//! Pictures of linked values and of the syllabus's other views, as a lesson asks for them.

use super::*;
use crate::engine::Language;
use crate::languages::{PSEUDOCODE, PYTHON};
use crate::lesson::load;
use crate::source::Source;
use crate::timeline::testing::{host, piece};
use crate::timeline::{Halt, Run, Scenario, Stage, Wait};
use crate::view::{Gallery, Spec};

struct Show {
    run: Run,
    gallery: Gallery,
}

/// `views` is a YAML list, on one line or more.
fn specs(views: &str) -> Result<Vec<Spec>, String> {
    let views = views.replace('\n', "\n      ");
    let text = format!("titre: T\ncellules:\n  - algo: x ← 1\n    vues:\n      {views}\n");
    match load(Source::new("vues.yaml", text), &*host().files) {
        Ok(lesson) => Ok(lesson.cells[0].views().to_vec()),
        Err(faults) => Err(faults[0].to_string()),
    }
}

impl Show {
    fn new(language: &'static dyn Language, program: &str, views: &str) -> Self {
        let stage = Stage {
            source: piece(program),
            seed: 1,
            inputs: Vec::new(),
            routines_only: false,
        };
        let scenario = Scenario {
            language,
            stages: vec![stage],
            first_index: None,
        };
        let mut run = scenario.start(&host()).wait().unwrap();
        let mut gallery = Gallery::new(&specs(views).unwrap());
        gallery.pictures(&mut run);
        Self { run, gallery }
    }

    fn within(&mut self, width: usize, height: usize) -> String {
        let pictures = self.gallery.pictures(&mut self.run);
        let lines = pictures.iter().flat_map(|it| draw(it, width, height));
        lines.map(|line| format!("{line}\n")).collect()
    }

    fn now(&mut self) -> String {
        self.within(80, 13)
    }

    fn end(&mut self) -> String {
        assert_eq!(
            self.run.finish().wait(),
            Halt::Ended,
            "{:?}",
            self.run.error()
        );
        self.now()
    }

    /// Goes on to just after the next step made on a line that holds `code`.
    fn after(&mut self, code: &str) -> String {
        loop {
            assert!(
                self.run.total() != Some(self.run.position()),
                "no step on {code}"
            );
            self.run.advance();
            let at = self.run.last_step().unwrap().location.clone();
            if at.source.line(at.line).contains(code) {
                return self.now();
            }
        }
    }

    fn sentence(&mut self) -> String {
        let step = self.run.last_step().unwrap();
        let names = self.gallery.nicknames(&self.run);
        step.told(true, &|name, value| names.of(name, value))
            .to_string()
    }

    /// Every place at which a text is drawn, from here to the end.
    fn places_of(&mut self, text: &str) -> Vec<(usize, usize)> {
        let mut places = Vec::new();
        while self.run.total() != Some(self.run.position()) {
            self.run.advance();
            let picture = self.now();
            let column = |line: &str| Some(line[..line.find(text)?].chars().count());
            let lines = picture.lines().enumerate().skip(1);
            places.extend(lines.filter_map(|(y, line)| Some((column(line)?, y))));
        }
        places.dedup();
        places
    }
}

fn python(program: &str, views: &str) -> Show {
    Show::new(PYTHON, program, views)
}

fn pseudocode(program: &str, views: &str) -> Show {
    Show::new(PSEUDOCODE, program, views)
}

const SEARCH_TREE: &str = "
class Noeud:
    def __init__(self, cle):
        self.gauche = None
        self.cle = cle
        self.droit = None
def inserer(a, x):
    if a is None:
        return Noeud(x)
    if x < a.cle:
        a.gauche = inserer(a.gauche, x)
    else:
        a.droit = inserer(a.droit, x)
    return a
def cherche(a, x):
    if a.cle == x:
        return True
    return cherche(a.gauche if x < a.cle else a.droit, x)
a = None
";

const CELLS: &str = "
class Maillon:
    def __init__(self, valeur, suivant):
        self.valeur = valeur
        self.suivant = suivant
";

const REVERSAL: &str = "
Structure Maillon
  v : entier
  suivant : ^Maillon
FinStructure
tete ← nil
pour i de 1 à 3
  allouer(p)
  p^.v ← 11 * i
  p^.suivant ← tete
  tete ← p
fin pour
avant ← nil
tant que tete ≠ nil
  p ← tete^.suivant
  tete^.suivant ← avant
  avant ← tete
  tete ← p
fin tant que
";

#[test]
fn a_tree_shows_the_way_to_the_current_node() {
    let program = format!(
        "{SEARCH_TREE}for x in [8, 3, 10, 1, 6, 14, 4]:\n    a = inserer(a, x)\ncherche(a, 6)"
    );
    let stated = python(&program, "- arbre: a").after("return True");
    assert_eq!(stated, python(&program, "").after("return True"));
    insta::assert_snapshot!(stated);
}

#[test]
fn a_tree_is_the_same_however_it_is_written() {
    let drawn = |mut show: Show| show.end().split_once('\n').unwrap().1.replace("◄a", "");
    let expected = " (2)\n┌─┴─┐\n(1) (3)\n".replace(' ', "");
    for tree in [
        "(2, (1, None, None), (3, None, None))",
        "(((), 1, ()), 2, ((), 3, ()))",
        "[2, [1, [], []], [3, [], []]]",
        "(2, [(1, []), (3, [])])",
        "{'v': 2, 'fils': [{'v': 1, 'fils': []}, {'v': 3, 'fils': []}]}",
        "N(2, N(1), N(3))",
        "Boite(N(2, Boite(N(1)), Boite(N(3))))",
    ] {
        let program = format!(
            "class N:\n    def __init__(self, q, oui=None, non=None):\n        self.q, self.oui, self.non = q, oui, non\n\
             class Boite:\n    def __init__(self, racine):\n        self.racine = racine\na = {tree}\npass"
        );
        let views = if tree.starts_with('B') {
            "- arbre: a\n  fils: [oui, non]"
        } else {
            ""
        };
        assert_eq!(
            drawn(python(&program, views)).replace(' ', ""),
            expected,
            "{tree}"
        );
    }
    let records = "a ← {cle: 2, gauche: {cle: 1, gauche: nil, droit: nil}, droit: {cle: 3, gauche: nil, droit: nil}}\nn ← 0";
    assert_eq!(drawn(pseudocode(records, "")).replace(' ', ""), expected);
}

#[test]
fn nodes_keep_their_places() {
    let program =
        format!("{SEARCH_TREE}for x in [50, 30, 70, 20, 40, 45, 10]:\n    a = inserer(a, x)");
    for key in ["50", "70", "40"] {
        assert_eq!(
            python(&program, "- arbre: a").places_of(key).len(),
            1,
            "{key}"
        );
    }
    assert_eq!(
        pseudocode(REVERSAL, "- liens: tete").places_of("11").len(),
        2
    );
}

#[test]
fn a_large_tree_is_shown_around_its_current_node() {
    let program = format!(
        "{SEARCH_TREE}for x in range(2000):\n    a = inserer(a, x * 733 % 2003)\nn = a\nwhile n.gauche:\n    n = n.gauche\nn = a\nwhile n.droit:\n    n = n.droit"
    );
    let picture = python(&program, "- arbre: a\n  courant: n").end();
    assert!(
        picture.contains("«2002»") && picture.contains("racine plus haut"),
        "{picture}"
    );
}

#[test]
fn a_list_is_turned_round_in_place() {
    let mut show = pseudocode(REVERSAL, "");
    let mut pictures = show.after("p^.suivant ← tete") + &show.after("p^.suivant ← tete");
    assert_eq!(show.sentence(), "p^.suivant reçoit →(11) (tete)");
    show.after("tete^.suivant ← avant");
    pictures += &show.after("tete^.suivant ← avant");
    insta::assert_snapshot!(pictures);
}

#[test]
fn a_cycle_and_the_fields_of_a_queue_are_drawn() {
    let program = format!(
        "{CELLS}class File:\n    pass\nf = File()\nf.queue = Maillon(3, None)\n\
         f.tete = Maillon(1, Maillon(2, f.queue))\nf.queue.suivant = f.tete.suivant"
    );
    insta::assert_snapshot!(python(&program, "- liens: f").end());
}

#[test]
fn a_long_list_is_shown_around_what_moves() {
    let program = format!(
        "{CELLS}t = None\nfor i in range(20000):\n    t = Maillon(i, t)\np = t\nwhile p.valeur > 7000:\n    p = p.suivant\np = p.suivant"
    );
    let picture = python(&program, "- liens: t").end();
    assert!(
        picture.contains("6999") && picture.contains("[p]"),
        "{picture}"
    );
}

#[test]
fn shared_objects_bring_the_memory_by_themselves() {
    let aliases = python("a = [1, 2]\nb = a\nc = a[:]\nb[0] = 9", "").end();
    let rows = python("m = [[0] * 3] * 3\nm[1][2] = 5", "").end();
    let call = "def f(t, n):\n    t.append(n)\n    t = []\nliste = [1]\nf(liste, 'x')";
    let call = python(call, "- memoire: oui").after("append");
    insta::assert_snapshot!(aliases + &rows + &call);
    let lent = "def f(t):\n    for ligne in t:\n        ligne[0] = 1\nm = [[0], [0]]\nf(m)";
    assert!(!python(lent, "").after("ligne[0]").contains("Mémoire"));
}

#[test]
fn a_write_through_another_name_is_marked() {
    let array = python("t = [4, 5]\nu = t\nu[1] = t[0]", "- tableau: t").end();
    assert!(array.contains("│(4)│[4]│"), "{array}");
    let matrix = python(
        "m = [[0, 0], [0, 0]]\nl = m[1]\nl[0] = m[0][1] + 7",
        "- matrice: m",
    )
    .end();
    assert_eq!(matrix.replace(' ', ""), "m01\n00(0)\n1[7]0\n");
    let lent = python("def f(t):\n    pass\nt = [4, 5]\nf(t)", "- tableau: t").after("f(t)");
    assert!(!lent.contains('['), "{lent}");
}

#[test]
fn a_graph_is_the_same_however_its_neighbours_are_given() {
    let edges = |mut show: Show| {
        show.end();
        let pictures = show.gallery.pictures(&mut show.run);
        let Figure::Graph(graph) = &pictures[0].figure else {
            panic!("{:?}", pictures[0]);
        };
        let rows = graph.neighbours().rows.into_iter();
        let rows = rows.map(|(vertex, list)| format!("{}:{}", vertex.name, list.concat()));
        rows.collect::<Vec<_>>().join(" ")
    };
    let lists = r#"{"A": ["B"], "B": ["A", "C"], "C": ["B"]}"#;
    assert_eq!(
        edges(pseudocode(&format!("G ← {lists}"), "- graphe: G")),
        "A:B B:AC C:B"
    );
    for (graph, expected) in [
        (lists, "A:B B:AC C:B"),
        ("{'A': {'B'}, 'B': ('A', 'C')}", "A:B B:AC C:"),
        ("{'A': {'B': 3}, 'B': {'A': 2}}", "A:B(3) B:A(2)"),
        ("{'A': [('B', 3)], 'B': [(2, 'A')]}", "A:B(3) B:A(2)"),
        ("{1: [2], 2: [3], 3: []}", "1:2 2:3 3:"),
        ("[[1, 2], [0], [0]]", "0:12 1:0 2:0"),
    ] {
        for views in ["- graphe: G", ""] {
            assert_eq!(
                edges(python(&format!("G = {graph}"), views)),
                expected,
                "{graph}"
            );
        }
    }
    assert_eq!(
        edges(python("G = [[0, 1], [0, 0]]", "- graphe: G")),
        "0:1 1:"
    );
}

#[test]
fn a_dictionary_says_when_a_key_is_absent() {
    let mut show = python(
        "d = {5: 1, 2: 8}\nk = 7\nd[k] = d[2]",
        "- dictionnaire: d\n  courant: k",
    );
    assert_eq!(
        show.after("k = 7"),
        "d : 2 clés  k = 7 : clé absente\n 5 → 1\n 2 → 8\n"
    );
    assert_eq!(show.end(), "d : 3 clés  « » k\n 5 → 1\n 2 →(8)\n«7»→[8]\n");
    let large = python("d = {i: 0 for i in range(50000)}\nd[41234] = 6", "").end();
    assert!(large.contains("41234 →[6]"), "{large}");
}

#[test]
fn a_pattern_says_whether_its_letter_agrees() {
    let views = "- motif: m\n  dans: t\n  position: i\n  courant: j\n  marques: vus";
    let program = "t, m, vus = 'ab cabac', 'ab', [0]\ni, j = 6, 1\nif t[i + j] == m[j]:\n    pass";
    insta::assert_snapshot!(python(program, views).after("if t"));
}

#[test]
fn points_have_their_classes_and_neighbours() {
    let program = "t = [{'e': e, 'l': l, 'h': h} for e, l, h in [('pin', '1,5', '1'), ('if', '9', '4'), ('pin', '3', '2'), ('if', '7', '5')]]\n\
                   c = (4, 3)\nv = [(1.4, t[2]), (3.6, t[3])]";
    let mut show = python(
        program,
        "- points: t\n  cible: c\n  marques: v\n  legende:\n    v: les deux plus proches",
    );
    show.end();
    insta::assert_snapshot!(show.within(76, 7));
}

#[test]
fn wrong_shapes_are_explained() {
    let program = "n = 3\nt = [1, 2, 3, 4]\ng = {'A': [0, 1], 'B': [1, 0]}\np = [{'x': 1}]";
    for (view, reason) in [
        ("arbre: n", "attend un arbre, mais n vaut 3"),
        ("arbre: t", "attend un arbre, mais t vaut [1, 2, 3, 4]"),
        ("liens: t", "attend une liste chaînée, mais t vaut"),
        ("dictionnaire: t", "attend un dictionnaire, mais t vaut"),
        (
            "points: t",
            "attend des points faits de deux nombres, mais t contient 1",
        ),
        (
            "points: p\n  ordonnee: y",
            "attend des points qui ont « y »",
        ),
        (
            "graphe: g",
            "attend les voisins de chaque sommet, mais g['A'] vaut [0, 1]",
        ),
        ("motif: t\n  dans: t\n  position: t", "attend un indice"),
    ] {
        let mut show = python(program, &format!("- {view}"));
        show.end();
        let faults = show.gallery.faults(&mut show.run);
        assert!(
            faults[0].title.contains(reason),
            "{view}: {}",
            faults[0].title
        );
    }
}

#[test]
fn a_legend_names_only_what_its_view_shows() {
    let fault = specs("- tableau: T\n  reperes: i\n  legende:\n    j: la case").unwrap_err();
    assert!(
        fault.contains("ne montre pas « j »") && fault.contains("T, i"),
        "{fault}"
    );
    assert!(
        specs("- motif: m\n  dans: t")
            .unwrap_err()
            .contains("il manque la clé « position »")
    );
}

#[test]
fn a_text_may_start_with_the_name_of_an_option() {
    let text = "titre: T\ncellules:\n  - texte:\n      valeur: ce que porte un nœud\n      position: où il est\n";
    assert!(load(Source::new("a.yaml", text), &*host().files).is_ok());
    assert_eq!(specs("arbre: a\nvaleur: cle").unwrap().len(), 1);
}

#[test]
fn vertices_are_told_by_name_and_other_numbers_are_not() {
    let views = "- graphe: G\n  noms: lettres\n  courant: x\n  sommets: [F]";
    let program = "G ← matrice(3, 3, 0)\nF ← []\nx ← 3\nk ← 2\nG[x, k] ← k + 1\nenfiler(F, x)";
    let mut show = pseudocode(program, views);
    show.after("G[x, k]");
    assert_eq!(show.sentence(), "G[C, 2] reçoit 3 (k + 1, soit 2 + 1)");
    show.end();
    assert_eq!(show.sentence(), "On enfile C dans F");
    let mut show = python(
        "G = [[0] * 3 for _ in 'abc']\nx, k = 2, 1\nG[x][k] = 5",
        views,
    );
    show.end();
    assert_eq!(show.sentence(), "G[C][1] reçoit 5");
}

#[test]
fn made_up_variables_never_show() {
    let program = format!(
        "{REVERSAL}pour chaque (a, b) dans [[1, 2]]\n  écrire a + avant^.suivant^.v\nfin pour"
    );
    let mut show = pseudocode(&program, "");
    while show.run.total() != Some(show.run.position()) {
        show.run.advance();
        let names: String = show.run.variables().iter().map(|it| &*it.name).collect();
        let all = names + &show.sentence() + &show.now();
        let follows_a_number = |(at, _)| all[..at].ends_with(|it: char| it.is_ascii_digit());
        assert!(
            !all.contains('°') && !all.match_indices('^').any(follows_a_number),
            "{all}"
        );
    }
}
