//! The workbook, its predictions and a student's results.

use super::fixture::{SAMPLE, loaded, with_cells, workbook};
use super::*;
use crate::engine::OwnData;
use crate::timeline::{Halt, Wait};

fn output(workbook: &mut Workbook, cell: usize) -> String {
    let mut run = workbook.start(cell).wait().unwrap();
    run.finish().wait();
    run.error()
        .map_or_else(|| run.output().to_owned(), |error| error.title.clone())
}

/// Each prediction of a one-cell lesson, as `prompt → answer`.
fn asked(code: &str, questions: &str) -> Vec<String> {
    let code = code.replace('\n', "\n      ");
    let cell = format!("  - algo: |\n      {code}\n    questions: [{questions}]");
    let mut workbook = workbook(&with_cells(&cell), 1);
    let run = workbook.start(0).wait().unwrap();
    let asks = workbook.predictions(0, &run).wait();
    assert!(
        asks.iter()
            .all(|ask| ask.judge(&ask.answer.shown) == Reply::Right),
        "{asks:?}"
    );
    asks.iter()
        .map(|ask| format!("{} → {}", ask.prompt, ask.answer.shown))
        .collect()
}

#[test]
fn only_code_and_routines_of_solutions_carry_on() {
    let cells = "  - code: x ← 1
  - jeu: x ← 2
  - exercice: E
    solution: |
      x ← 3
      fonction f(n)
        renvoyer n + 10
      fin fonction
  - algo: écrire f(x)";
    let mut workbook = workbook(&with_cells(cells), 1);
    assert_eq!(output(&mut workbook, 3), "11\n");
    let mut replay = workbook
        .scenario(3)
        .wait()
        .unwrap()
        .start(workbook.host())
        .wait()
        .unwrap();
    replay.finish().wait();
    assert_eq!(replay.output(), "11\n");
}

#[test]
fn each_cell_and_each_game_has_its_own_draws() {
    let draw = "écrire alea(1, 10^9)";
    let cells = format!("  - code: {draw}\n  - algo: {draw}\n  - jeu: {draw}");
    let all = |cells: &str, seed, first: usize| {
        let mut workbook = workbook(&with_cells(cells), seed);
        [2, 1, 0].map(|cell| output(&mut workbook, first + cell))
    };
    let drawn = all(&cells, 5, 0);
    assert!(drawn[0] != drawn[1] && drawn[1] != drawn[2]);
    assert_ne!(drawn, all(&cells, 6, 0));
    assert_eq!(drawn, all(&format!("  - texte: a\n{cells}"), 5, 1));
    let mut workbook = workbook(&with_cells(&cells), 5);
    let games = [0, 1].map(|round| {
        let mut run = workbook.game(2, round).wait().unwrap();
        run.finish().wait();
        run.output().to_owned()
    });
    assert!(games[0] == drawn[0] && games[1] != drawn[0]);
}

#[test]
fn an_earlier_cell_asks_for_its_entries_once() {
    let mut workbook = workbook(&with_cells("  - algo: lire x\n  - code: écrire 2 * x"), 1);
    assert!(matches!(
        workbook.start(1).wait(),
        Err(Blocked::NeedsInput { cell: 0 })
    ));
    workbook.supply("4".into());
    assert_eq!(output(&mut workbook, 1), "8\n");
    assert_eq!(workbook.scenario(1).wait().unwrap().stages[0].inputs, ["4"]);
    let mut again = workbook.start(0).wait().unwrap();
    again.supply("5".into());
    again.finish().wait();
    workbook.keep(0, &again);
    assert_eq!(output(&mut workbook, 1), "10\n");
}

#[test]
fn the_users_data_replaces_the_first_file_or_the_named_one() {
    let text = "titre: T\nfichiers:\n  fa: notes.txt\n  fb: {contenu: 7}\ncellules:\n- code: |\n    ouvrir fa\n    ouvrir FB\n    lire a sur fa\n    lire b sur fb\n    écrire a, b\n  attendu: {a: 12}";
    let mut workbook = workbook(text, 1);
    assert_eq!(output(&mut workbook, 0), "12 7\n");
    let own = |text: &str| OwnData {
        label: "mien.txt".into(),
        text: text.into(),
    };
    workbook.replace_file(None, own("1\n")).unwrap();
    workbook.replace_file(Some("fb"), own("2\n")).unwrap();
    assert_eq!(output(&mut workbook, 0), "1 2\n");
    assert_eq!(workbook.check().wait(), []);
    assert!(workbook.replace_file(Some("fc"), own("")).is_err());
}

#[test]
fn the_default_answer_is_what_the_line_gives() {
    let code = "fonction f(n)\n  m ← n + 1\n  renvoyer 2 * m\nfin fonction\ny ← f(1) + f(2)\nsi y > 3 alors y ← 0\nécrire \"y = \", y";
    let questions = "{avant: 5, demande: y, passage: tous}, {avant: 3, demande: r{m}, passage: 2}, \
        {avant: 3, demande: m, reponse: m}, {avant: 6, demande: si, passage: tous}, {avant: 7, demande: e}";
    assert_eq!(
        asked(code, questions),
        ["y → 10", "m → 2", "r3 → 6", "si → vrai", "e → y = 0"]
    );
}

#[test]
fn an_answer_may_be_read_later_and_in_names() {
    let code = "L ← []\nN ← [\"Pau\", \"Le Mans\"]\npour i de 1 à 2\n  ajouter(L, 3 - i)\n  s ← i\nfin pour\ns ← 9";
    let questions = "{avant: 1, demande: a, reponse: L, jusqua: s ← i, noms: lettres}, \
        {avant: 2, demande: b, reponse: L, jusqua: fin, noms: N}, {avant: s ← i, demande: c, si: i > 1, jusqua: fin}";
    assert_eq!(
        asked(code, questions),
        ["a → B", "b → [Le Mans, Pau]", "c → 9"]
    );
}

#[test]
fn the_gate_stops_at_the_first_unanswered_question_within_reach() {
    let cell = "  - algo: |\n      a ← 1\n      lire n\n      b ← n + a\n    questions: [{avant: 1, demande: a}, {avant: 3, demande: b}]";
    let mut workbook = workbook(&with_cells(cell), 1);
    let mut run = workbook.start(0).wait().unwrap();
    let mut gate = workbook.gate(0, &run);
    assert_eq!(gate.next(&run, 0, &|_| false).wait().unwrap().step, 0);
    let answered = |ask: &Ask| ask.prompt == "a";
    assert_eq!(gate.next(&run, u64::MAX, &answered).wait(), None);
    assert_eq!(run.finish().wait(), Halt::NeedsInput);
    run.supply("4".into());
    assert_eq!(gate.next(&run, 1, &answered).wait(), None);
    let ask = gate.next(&run, u64::MAX, &answered).wait().unwrap();
    assert_eq!((ask.step, ask.answer_step, &*ask.answer.shown), (2, 3, "5"));
}

#[test]
fn a_note_shows_once_its_line_has_run() {
    let mut workbook = workbook(SAMPLE, 7);
    let mut run = workbook.start(2).wait().unwrap();
    let mut notes = Vec::new();
    while run.advance() == Halt::Arrived {
        notes.extend(workbook.note(2, &mut run));
    }
    let expected = [("A", 1), ("B", 2), ("C", 1)]
        .map(|(name, degree)| format!("Le sommet {name} est de degré {degree}."));
    assert_eq!(notes, expected);
}

#[test]
fn a_choice_is_picked_by_its_label_or_its_text() {
    let question = |keys: &str| {
        workbook(&with_cells(&format!("  - question: Q\n    {keys}")), 1)
            .question(0)
            .wait()
            .unwrap()
    };
    let words = question("choix: [La pile, La file, Un tas]\n    reponse: [la file, Un tas]");
    for (typed, reply) in [
        ("2", Reply::Right),
        ("LA FILE", Reply::Right),
        ("2, 3", Reply::Right),
        ("1 2", Reply::Wrong),
    ] {
        assert_eq!(words.judge(typed), reply, "{typed}");
    }
    assert!(matches!(words.judge("4"), Reply::Unclear(_)));
    let numbers = question("choix: [2, 1, 0.5]\n    reponse: 1");
    assert_eq!(
        ["1", "b", "2", "0,5"].map(|it| numbers.judge(it) == Reply::Right),
        [true, true, false, false]
    );
    let lists = question("choix: [[1, 2], [2, 1]]\n    reponse: [2, 1]");
    assert_eq!(
        lists.choices.iter().map(|it| it.right).collect::<Vec<_>>(),
        [false, true]
    );
}

/// A student who errs, skips, gets a question right, and solves an exercise at the second try.
fn sample_results() -> Results {
    let mut workbook = workbook(SAMPLE, 7);
    let mut results = Results::new("Zoé", workbook.lesson(), 7);
    let run = workbook.start(2).wait().unwrap();
    let asks = workbook.predictions(2, &run).wait();
    for (ask, typed) in [
        (0, Some(" ")),
        (0, Some("c, a")),
        (1, Some("3")),
        (1, Some("2")),
        (2, None),
    ] {
        results.record(&asks[ask], typed);
    }
    results.record(&workbook.question(3).wait().unwrap(), Some("3"));
    let id = results.items[3].id.clone();
    let work = results.work(&id).unwrap();
    work.hints = 1;
    work.attempt("faux", false);
    work.attempt("juste", true);
    work.attempt("encore", false);
    work.see_solution();
    results
}

fn outcomes(results: &Results) -> Vec<Outcome> {
    results.items.iter().map(Item::outcome).collect()
}

#[test]
fn only_first_answers_count() {
    use Outcome::*;
    let results = sample_results();
    assert_eq!(outcomes(&results), [Wrong, Right, Right, Right, Untouched]);
    assert_eq!(results.progress(), (4, 5));
    assert_eq!(results.items[2].answers[0].given.as_deref(), Some("C"));
    let work = &results.items[3].work;
    assert_eq!((work.attempts, work.code.as_deref()), (2, Some("juste")));
}

#[test]
fn answers_follow_their_questions_through_edits() {
    use Outcome::*;
    let edited = SAMPLE
        .replace(
            "cellules:\n",
            "cellules:\n  - question: Prêt ?\n    reponse: oui\n",
        )
        .replace("Quel est le degré de", "Quel est donc le degré de")
        .replace("Quel sommet est un bout ?", "Lequel a le plus de voisins ?");
    let mut results = sample_results();
    results.resume(&loaded(SAMPLE));
    assert_eq!(results, sample_results());
    results.resume(&loaded(&edited));
    assert_eq!(
        outcomes(&results),
        [Untouched, Wrong, Right, Untouched, Right, Untouched, Right]
    );
    assert!(results.lesson_changed && results.items[6].cell.is_none());
    assert_eq!(results.progress(), (3, 6));
}

#[test]
fn results_of_each_format_still_open_and_a_newer_one_is_named() {
    let mut results = sample_results();
    let frozen = include_str!("../../tests/formats/results-2.json");
    assert_eq!(Results::from_json(frozen).unwrap(), results);
    for item in &mut results.items {
        item.work.draft = None;
        for answer in &mut item.answers {
            (answer.asked, answer.setting) = (None, None);
        }
    }
    let frozen = include_str!("../../tests/formats/results-1.json");
    assert_eq!(Results::from_json(frozen).unwrap(), results);
    let newer = Results::from_json(&frozen.replace("\"version\": 1", "\"version\": 3"));
    assert!(newer.unwrap_err().title.contains("format 3"));
    assert!(
        Results::from_json(&frozen[..200])
            .unwrap_err()
            .title
            .contains("incomplet")
    );
}

#[test]
fn results_of_format_1_follow_a_corrected_key() {
    let mut results =
        Results::from_json(include_str!("../../tests/formats/results-1.json")).unwrap();
    results.items[2].answers[0].right = false;
    let workbook = workbook(&format!("{SAMPLE}# Corrigée.\n"), 7);
    results.resume(workbook.lesson());
    let regraded = Marker::new(&workbook)
        .regrade(&mut results, false)
        .wait()
        .unwrap();
    assert_eq!((regraded.changed, regraded.left), (vec![2], vec![]));
    assert_eq!(outcomes(&results), outcomes(&sample_results()));
}
