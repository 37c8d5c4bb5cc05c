//! Runs of Python: their steps, their past, their cells and their limits.

mod generated;
mod limits;

use std::rc::Rc;

use super::testing::{host, piece, shown};
use super::{Halt, Host, Origin, Run, Scenario, Stage, Stop, Wait};
use crate::engine::{Access, Root, Step};
use crate::languages::PYTHON;
use crate::source::Diagnostic;

fn cells(texts: &[&str], host: &Host) -> Result<Run, Vec<Diagnostic>> {
    let stage = |text: &&str| Stage {
        source: piece(text),
        seed: 1,
        inputs: Vec::new(),
        routines_only: false,
    };
    let stages = texts.iter().map(stage).collect();
    Scenario {
        language: PYTHON,
        stages,
        first_index: None,
    }
    .start(host)
    .wait()
}

fn start(text: &str) -> Run {
    cells(&[text], &host()).unwrap_or_else(|errors| panic!("{}\n{text}", errors[0]))
}

fn finished(text: &str) -> Run {
    let mut run = start(text);
    assert_eq!(run.finish().wait(), Halt::Ended, "{:?}", run.error());
    run
}

fn steps(text: &str) -> Vec<Rc<Step>> {
    let mut run = start(text);
    std::iter::from_fn(|| (run.advance() == Halt::Arrived).then(|| run.last_step())?).collect()
}

fn sentences(text: &str) -> Vec<String> {
    steps(text)
        .iter()
        .map(|step| step.sentence().to_string())
        .collect()
}

#[test]
fn a_step_is_a_statement_a_test_a_turn_a_call_or_a_return() {
    let text = "def f(n):\n    return n * n\nt = [k for k in range(2)]\nfor i in t:\n    if t[i] > 0:\n        x = f(i - 3) + 1\n        f(2)\nprint(x)";
    let expected = [
        "On définit la fonction f",
        "t reçoit [0, 1] ([k for k in range(2)])",
        "On fait un tour avec i = 0",
        "t[0] > 0 ? 0 > 0 : faux",
        "On fait un tour avec i = 1",
        "t[1] > 0 ? 1 > 0 : vrai",
        "On appelle f avec n = -2",
        "f renvoie 4 (n * n, soit -2 * (-2))",
        "x reçoit 5 (f(i - 3) + 1, soit 4 + 1)",
        "On appelle f avec n = 2",
        "f renvoie 4 (n * n, soit 2 * 2)",
        "Plus de tour à faire : la boucle s'arrête",
        "On affiche « 5 »",
    ];
    assert_eq!(sentences(text), expected);
}

#[test]
fn callbacks_are_stepped_and_the_library_is_not() {
    let told = sentences("t = [1, 2]\nt.sort(key=lambda x: -x)");
    assert_eq!(told[1], "On appelle lambda avec x = 1");
    assert_eq!(told[4], "lambda renvoie -2 (-x)");
    assert_eq!(told[5..], ["t devient [2, 1]"]);
}

#[test]
fn an_exception_is_told_from_its_raise_to_its_except() {
    let told =
        sentences("try:\n    1 / 0\nexcept KeyError:\n    pass\nexcept Exception:\n    pass");
    let expected = [
        "Cette ligne lève ZeroDivisionError('division by zero')",
        "except KeyError ne rattrape pas ZeroDivisionError('division by zero')",
        "except Exception rattrape ZeroDivisionError('division by zero')",
        "On ne fait rien",
    ];
    assert_eq!(told, expected);
}

#[test]
fn a_change_is_named_as_written_and_placed_in_its_object() {
    let steps = steps("m = [[0], [0]]\nu = m[1]\ni = 1\nm[i][-1] = 5\nu.append(6)");
    assert_eq!(
        steps[1].sentence().to_string(),
        "u désigne le même objet que m[1] : [0]"
    );
    let row = steps[1].writes[0]
        .value
        .cells()
        .unwrap()
        .identity()
        .unwrap();
    let told = |write: &Access| {
        (
            write.label(),
            write.place.root,
            write.place.path[0].shown(9),
        )
    };
    assert_eq!(
        told(&steps[3].writes[0]),
        ("m[1][-1]".into(), Root::Object(row), "0".into())
    );
    assert_eq!(
        told(&steps[4].writes[0]),
        ("u[1]".into(), Root::Object(row), "1".into())
    );
    assert_eq!(steps[1].writes[0].value.shown(20), "[0]");
}

#[test]
fn the_past_of_a_value_follows_its_aliases() {
    let mut run = finished(
        "t = [1, 2]\nu = t\nu[0] = 7\nd = {'a': 1, 'b': 2}\ndel d['b']\nu.append(3)\nx = 0",
    );
    let mut why = |text| match run
        .place_of(&piece(text))
        .map(|place| run.why(&place, 7).wait())
    {
        Ok(Origin::Step(step)) => step.number,
        _ => 0,
    };
    assert_eq!(
        ["t", "t[0]", "t[1]", "t[-1]", "d['a']"].map(&mut why),
        [6, 3, 1, 6, 4]
    );
    let place = run.place_of(&piece("t")).unwrap();
    let past = run.history(&place, 20).wait().unwrap();
    let values: Vec<_> = past
        .values
        .iter()
        .map(|(step, _, value)| (*step, &**value))
        .collect();
    assert_eq!(values, [(1, "[1, 2]"), (3, "[7, 2]"), (6, "[7, 2, 3]")]);
    run.rewind();
    assert_eq!(
        run.forward_to(&[Stop::Change(piece("t[0] > 1"))], 7).wait(),
        Halt::Stopped
    );
    run.forward_to(&[Stop::Change(piece("t[0]"))], 7).wait();
    assert_eq!(run.position(), 3);
}

#[test]
fn a_question_changes_nothing_and_what_if_changes_a_copy() {
    let mut run = start(
        "def f(t):\n    n = 1\n    def g():\n        return n\n    return g() + t[0]\nu = [5]\nprint(f(u), u)",
    );
    run.goto(5).wait();
    assert_eq!(shown(&run, "t.pop(), [n for _ in u], g()"), "(5, [], 1)");
    let mut other = run
        .what_if(&piece("n = 10"))
        .unwrap()
        .what_if(&piece("t[0] += 1"))
        .unwrap();
    other.finish().wait();
    run.finish().wait();
    assert_eq!((run.output(), other.output()), ("6 [5]\n", "16 [6]\n"));
    other.goto(4).wait();
    assert_eq!(shown(&other, "n, t"), "(1, [5])");
}

#[test]
fn cells_share_their_objects_and_each_run_starts_from_the_same() {
    let first = finished("t = [1]\nu = t\ndef n():\n    return len(t)");
    let second = first
        .program()
        .context()
        .compile(&piece("u.append(2)\nprint(n())"))
        .unwrap();
    let mut memory = first.memory();
    for _ in 0..2 {
        let mut run = Run::new(second.clone(), &*first.memory(), 1, Vec::new(), &host());
        run.finish().wait();
        assert_eq!(run.output(), "2\n");
        memory = run.memory();
    }
    let key = |name| PYTHON.key(name);
    let restored = memory.with(key("t"), &first.memory().get(&key("t")).unwrap());
    assert_eq!(restored.get(&key("u")).unwrap().shown(20), "[1]");
    assert_eq!(memory.get(&key("u")).unwrap().shown(20), "[1, 2]");
}

#[test]
fn a_step_that_waits_for_an_entry_is_recorded_whole() {
    let mut run = start("n = int(input('n ? '))");
    assert_eq!(run.advance(), Halt::NeedsInput);
    assert_eq!(
        (run.output(), run.wanted_input()),
        ("n ? ", vec!["n".to_owned()])
    );
    run.supply("x".into());
    let mut other = start("n = int(input('n ? '))");
    other.advance();
    other.supply("4".into());
    other.advance();
    let step = other.last_step().unwrap();
    assert_eq!((&*step.output, step.resumes), ("n ? ", false));
    assert_eq!(run.advance(), Halt::Failed);
    assert_eq!((run.output(), run.last_words()), ("", "n ? "));
}
