//! Python through every command. Outputs are CPython's.

use crate::desk::Desk;

const SUM: &str = "t = [10, 20, 30]\ns = 0\nfor x in t:\n    s += x\nprint(t[1], s)\n";
const CYCLE: &str = "a = [5]\nb = a\nb[0] = 7\na.append(a)\nd = {'k': (a, None)}\nprint(a)\n";

const STACK: &str = "\
titre: Pile
langage: python
cellules:
  - code: |
      notes = [3, 1, 2]
  - exercice: Écrire la classe Pile.
    solution: |
      class Pile:
          def __init__(self):
              self.contenu = []
          def empiler(self, x):
              self.contenu.append(x)
          def depiler(self):
              return self.contenu.pop()
    essais:
      - preparer: |
          p = Pile()
          while notes:
              p.empiler(notes.pop())
        essai: p.depiler()
      - assert len(notes) == 3
";

const LINKED: &str = "\
class Pile:
    def __init__(self):
        self.haut = None
    def empiler(self, x):
        self.haut = (x, self.haut)
    def depiler(self):
        x, self.haut = self.haut
        return x
";

#[test]
fn the_flag_beats_the_extension() {
    let desk = Desk::with(&[
        ("s.py", SUM),
        ("s.algo", SUM),
        ("p.py", "x ← 2\nécrire x\n"),
    ]);
    assert_eq!(desk.run("run s.py").ok(), "20 60\n");
    assert_eq!(desk.run("run s.algo --langage Python").ok(), "20 60\n");
    assert_eq!(desk.run("run p.py --language pseudocode").ok(), "2\n");
    desk.run("run p.py").says(1, &["--langage pseudo-code"]);
    desk.run("run s.py --langage java")
        .says(2, &["« python » ou « pseudo-code »"]);
    desk.run("run s.py --premier-indice 1")
        .says(2, &["à partir de 0"]);
    desk.run("run tris --langage python")
        .says(2, &["en pseudo-code"]);
}

#[test]
fn a_trace_names_the_object_that_changes_and_survives_a_cycle() {
    let desk = Desk::with(&[
        ("c.py", CYCLE),
        ("d.py", &CYCLE.replace("b = a", "b = a[:]")),
    ]);
    desk.run("trace c.py -o c.jsonl").ok();
    let frozen = include_str!("../formats/trace-2.jsonl");
    assert_eq!(desk.read("c.jsonl"), frozen);
    assert!(desk.run("replay c.jsonl --check").ok().contains("conforme"));
    desk.run("replay c.jsonl --source d.py")
        .says(1, &["au pas 2"]);
    assert_eq!(desk.run("run c.jsonl").ok(), "[7, [...]]\n");
}

#[test]
fn a_table_tells_names_apart_by_their_case() {
    let desk = Desk::with(&[("t.py", "ab = 1\nAB = [ab]\nAB[0] = ab > 0\n")]);
    let table = desk.run("table t.py --format csv").ok();
    assert_eq!(
        table.trim_start_matches('\u{feff}'),
        "ab;AB\n1;\n1;[1]\n1;[True]\n"
    );
}

#[test]
fn each_side_of_a_trial_makes_objects_of_its_own_class() {
    let queue = LINKED.replace("(x, self.haut)", "self.haut or (x, None)");
    let desk = Desk::with(&[("l.yaml", STACK), ("juste.py", LINKED), ("faux.py", &queue)]);
    desk.run("check l.yaml").ok();
    assert!(
        desk.run("check l.yaml --answer juste.py")
            .ok()
            .contains("Réussi")
    );
    let wrong = desk.run("check l.yaml --answer faux.py").says(1, &[]).out;
    assert!(wrong.contains("obtenu  : 2\n  attendu : 3"), "{wrong}");
}

#[test]
fn an_answer_in_the_other_language_is_told_what_is_expected() {
    let desk = Desk::with(&[
        (
            "r.py",
            "def minimum(L):\n    return sorted(L, key=lambda x: x)[0]\n",
        ),
        (
            "r.algo",
            "fonction minimum(L)\n  renvoyer L[1]\nfin fonction\n",
        ),
    ]);
    desk.run("new a.yaml").ok();
    desk.run("new p.yaml --langage python").ok();
    assert!(desk.run("check p.yaml").ok().ends_with("rien à corriger\n"));
    desk.run("check a.yaml --answer r.py")
        .says(1, &["attend une réponse en pseudo-code"]);
    desk.run("check p.yaml --answer r.algo")
        .says(1, &["attend une réponse en Python"]);
}

#[test]
fn a_prediction_takes_either_truth_and_a_dictionary_in_any_order() {
    let lesson = "\
titre: P
langage: python
cellules:
  - algo: |
      d = {'a': 1, 'b': 2}
      x = 'a' in d
      y = not x
    questions:
      - {avant: 1, demande: Que vaut d ?}
      - {avant: 2, demande: Que vaut x ?}
      - {avant: 3, demande: Et y ?}
";
    let desk = Desk::with(&[("l.yaml", lesson)]);
    let typed = |answers: &str| desk.feed("l.yaml", answers).out.matches("Juste !").count();
    assert_eq!(typed("{\"b\":2, 'a': 1}\nfin\nvrai\nfin\nFalse\n"), 3);
    assert_eq!(typed("{'b': 1, 'a': 2}\nfin\nFalse\nfin\nTrue\n"), 0);
}
