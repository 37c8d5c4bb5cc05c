//! Moves along a run, checked against hand-computed values and against a straight run.

use std::cell::Cell;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::checkpoints::Checkpoints;
use super::generated::program;
use super::testing::{finished, host, piece, shown, start, try_start};
use super::{Halt, Host, Origin, Run, Stop, Wait};
use crate::engine::Cause;

/// Everything that a student can see of a run at one step.
fn state(run: &Run) -> String {
    let variables: Vec<_> = run
        .variables()
        .iter()
        .map(|one| (one.name.clone(), one.value.shown(500)))
        .collect();
    let calls: Vec<_> = run.calls().map(|call| call.to_string()).collect();
    let line = run.next_location().map(|location| location.line);
    format!(
        "{} {line:?} {variables:?} {calls:?} {:?} {}",
        run.position(),
        run.output(),
        run.inputs_used()
    )
}

fn generated_run(text: &str) -> Run {
    let mut run = start(text);
    (0..400).for_each(|number| run.supply((number * 7 % 11).to_string()));
    run
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// The straight run records every step, so it takes no shortcut and uses no checkpoint.
    #[test]
    fn any_walk_of_jumps_reaches_the_state_of_a_straight_run(
        text in program(),
        spacing in 3..60u64,
        jumps in prop::collection::vec(any::<prop::sample::Index>(), 25),
    ) {
        let mut straight = generated_run(&text);
        let mut states = vec![state(&straight)];
        while states.len() < 600 && straight.advance() == Halt::Arrived {
            states.push(state(&straight));
        }
        prop_assert!(states.len() > 10);

        let mut walker = generated_run(&text);
        walker.checkpoints = Checkpoints::spaced(&*walker.machine, 1 << 28, spacing);
        for jump in jumps {
            let step = jump.index(states.len());
            prop_assert_eq!(walker.goto(step as u64).wait(), Halt::Arrived);
            prop_assert_eq!(&state(&walker), &states[step]);
        }
        walker.goto(states.len() as u64).wait();
        prop_assert_eq!(walker.error(), straight.error());
    }
}

#[test]
fn counts_steps_as_the_design_says() {
    let cases = [
        ("x ← 1\nécrire x", 2),
        ("pour i de 1 à 3\n x ← i\nfin pour", 7),
        ("fonction f(y)\n renvoyer y\nfin fonction\nx ← f(1)", 3),
        ("procédure p()\n écrire 1\nfin procédure\np()", 3),
        (
            "si 1 > 2 ou 2 < 3 < 4 et vrai alors\n x ← abs(-1) = 1 et vrai\nfin si",
            2,
        ),
        (
            "si faux alors\n x ← 1\nsinon si faux alors\n x ← 2\nsinon\n x ← 3\nfin si",
            3,
        ),
        (
            "Variables\n T : tableau[1..3] d'entiers\nDébut\n T[1] ← 2\nFin",
            1,
        ),
        (
            "selon 3\n cas 1, 2 : x ← 1\n cas 3..5 : x ← 2\nfin selon",
            2,
        ),
        ("x ← 0\nrépéter\n x ← x + 1\njusqu'à x = 2", 5),
        (
            "pour chaque c dans \"ab\"\n a, b ← c, c\n échanger(a, b)\nfin pour",
            7,
        ),
    ];
    for (text, steps) in cases {
        assert_eq!(finished(text).total(), Some(steps), "{text}");
    }
}

#[test]
fn reaches_any_step_of_ten_million() {
    let mut run = finished("s ← 0\npour i de 1 à 5000000\n s ← s + i\nfin pour");
    assert_eq!(run.total(), Some(10_000_002));
    for rounds in [4_999_999u64, 17, 2_500_000, 2_499_999] {
        run.goto(2 * rounds + 1).wait();
        assert_eq!(shown(&run, "s"), (rounds * (rounds + 1) / 2).to_string());
    }
}

#[test]
fn thinning_keeps_every_step_within_reach() {
    let mut run = start("s ← 0\npour i de 1 à 20000\n s ← s + i\nfin pour");
    run.checkpoints = Checkpoints::spaced(&*run.machine, 1 << 28, 2);
    run.finish().wait();
    run.goto(2 * 12_345 + 1).wait();
    assert_eq!(shown(&run, "s"), (12_345 * 12_346 / 2).to_string());
}

#[test]
fn a_step_that_fails_changes_nothing() {
    let mut run = start("F ← [1, 0]\nécrire \"avant\"\nx ← defiler(F) / defiler(F)");
    assert_eq!(run.finish().wait(), Halt::Failed);
    assert_eq!(
        (run.position(), run.output(), shown(&run, "F").as_str()),
        (2, "avant\n", "[1, 0]")
    );
    run.goto(1).wait();
    assert!(run.error().is_none());
    assert_eq!(run.finish().wait(), Halt::Failed);
}

#[test]
fn going_back_neither_asks_again_nor_draws_anew() {
    let mut run = start("lire n\nx ← alea(1, 1000000000) + n");
    assert_eq!(
        (run.finish().wait(), run.wanted_input()),
        (Halt::NeedsInput, vec!["n".to_owned()])
    );
    run.supply("5".into());
    assert_eq!(run.finish().wait(), Halt::Ended);
    let drawn = shown(&run, "x");
    run.goto(0).wait();
    shown(&run, "alea()");
    assert_eq!(
        (run.finish().wait(), shown(&run, "x")),
        (Halt::Ended, drawn)
    );
}

#[test]
fn a_refused_entry_can_be_given_again() {
    let mut run = start("n : entier\nlire n");
    run.supply("douze".into());
    assert_eq!(run.finish().wait(), Halt::Failed);
    assert!(run.retract_entry().unwrap().title.contains("douze"));
    run.supply("12".into());
    assert_eq!(
        (run.finish().wait(), shown(&run, "n").as_str()),
        (Halt::Ended, "12")
    );
}

const SQUARES: &str = "\
fonction carre(n)
  r ← n * n
  renvoyer r
fin fonction
total ← 0
pour i de 1 à 4
  total ← total + carre(i)
fin pour";

#[test]
fn stops_once_per_visit_in_both_directions() {
    let mut run = start(SQUARES);
    let source = run.program().source().clone();
    let stops = [Stop::Before {
        source,
        line: 7,
        condition: Some(piece("i mod 2 = 0")),
    }];
    let mut seen = Vec::new();
    while run.forward_to(&stops, u64::MAX).wait() == Halt::Stopped {
        seen.push(shown(&run, "total"));
    }
    while run.backward_to(&stops).wait() == Halt::Stopped {
        seen.push(shown(&run, "i"));
    }
    assert_eq!((seen.join(" ").as_str(), run.position()), ("1 14 4 2", 0));
}

#[test]
fn a_watch_ignores_writes_that_change_nothing_and_sees_through_references() {
    let mut run =
        start("procédure p(L)\n L[2] ← 7\nfin procédure\nT ← [1, 2]\nT[1] ← 5\nT[2] ← 2\np(T)");
    run.advance();
    assert_eq!(
        run.forward_to(&[Stop::Change(piece("T[2]"))], u64::MAX)
            .wait(),
        Halt::Stopped
    );
    assert_eq!((run.position(), shown(&run, "T").as_str()), (5, "[5, 7]"));
}

#[test]
fn steps_over_and_out_of_calls() {
    let mut run = start(SQUARES);
    run.goto(2).wait();
    run.step_over(u64::MAX).wait();
    assert_eq!((run.depth(), shown(&run, "total").as_str()), (0, "1"));
    run.goto(8).wait();
    assert_eq!(run.depth(), 1);
    run.step_out(u64::MAX).wait();
    assert_eq!((run.position(), run.depth()), (10, 0));
}

#[test]
fn why_follows_a_value_back_through_its_operands() {
    let mut run = finished("a ← 2\nT ← [a, 5]\nT[2] ← 6\nb ← T[1] * 10\na ← 0");
    let (mut place, mut last, mut lines) =
        (run.place_of(&piece("b")).unwrap(), u64::MAX, Vec::new());
    while let Origin::Step(step) = run.why(&place, last).wait() {
        lines.push(step.location.line);
        let Some(operand) = step.reads.first() else {
            break;
        };
        (place, last) = (operand.place.clone(), step.number - 1);
    }
    assert_eq!((lines, run.position()), (vec![4, 2, 1], 5));
}

#[test]
fn why_tells_the_locals_of_a_recursion_apart() {
    let mut run =
        start("procédure p(n)\n x ← n\n si n > 0 alors p(n - 1)\n écrire x\nfin procédure\np(1)");
    while run.output() != "0\n1\n" {
        assert_eq!(run.advance(), Halt::Arrived);
    }
    let Origin::Step(step) = run
        .why(&run.place_of(&piece("x")).unwrap(), u64::MAX)
        .wait()
    else {
        panic!()
    };
    assert_eq!(step.number, 2);
}

#[test]
fn history_lists_every_value() {
    let mut run = finished(SQUARES);
    let past = run
        .history(&run.place_of(&piece("total")).unwrap(), 20)
        .wait()
        .unwrap();
    let values: Vec<_> = past
        .values
        .iter()
        .map(|(_, _, value)| value.as_str())
        .collect();
    assert_eq!(values, ["0", "1", "5", "14", "30"]);
}

#[test]
fn a_change_holds_however_the_run_is_walked() {
    let mut real = start("n ← 4\np ← 1\npour i de 1 à n\n p ← p * 2\nfin pour\nécrire p");
    real.finish().wait();
    real.goto(1).wait();
    let mut other = real.what_if(&piece("n ← 10")).unwrap();
    other.finish().wait();
    other.goto(0).wait();
    while other.advance() == Halt::Arrived {}
    assert_eq!(other.output(), "1024\n");
    assert!(matches!(
        other
            .why(&other.place_of(&piece("n")).unwrap(), u64::MAX)
            .wait(),
        Origin::WhatIf(1)
    ));
    real.finish().wait();
    assert_eq!(real.output(), "16\n");
}

#[test]
fn the_call_tree_is_that_of_the_current_step() {
    let mut run = finished(
        "fonction f(n)\n si n < 2 alors renvoyer n\n renvoyer f(n - 1) + f(n - 2)\nfin fonction\nx ← f(3)",
    );
    let outline = |run: &mut Run| -> Vec<_> {
        run.call_tree("f")
            .into_iter()
            .map(|node| (node.arguments.concat(), node.parent, node.result))
            .collect()
    };
    let node = |argument: &str, parent, result: &str| {
        (
            argument.to_owned(),
            parent,
            result.parse().ok().filter(|text: &String| !text.is_empty()),
        )
    };
    let whole = [
        node("3", None, "2"),
        node("2", Some(0), "1"),
        node("1", Some(1), "1"),
        node("0", Some(1), "0"),
        node("1", Some(0), "1"),
    ];
    assert_eq!(outline(&mut run), whole);
    run.goto(3).wait();
    assert_eq!(
        outline(&mut run),
        [node("3", None, ""), node("2", Some(0), "")]
    );
}

#[test]
fn the_step_limit_blames_the_loop_that_does_not_end() {
    let text = "pour k de 1 à 2\n n ← 1\n tant que n > 0\n  pour i de 1 à 50\n   x ← i\n  fin pour\n fin tant que\nfin pour";
    let mut run = try_start(
        text,
        &Host {
            max_steps: 1_000,
            ..host()
        },
    )
    .unwrap();
    assert_eq!((run.finish().wait(), run.position()), (Halt::Failed, 1_000));
    let failure = run.failure().unwrap();
    let excerpt = &failure.diagnostic.excerpts[0];
    assert_eq!(
        (failure.cause, excerpt.line, excerpt.label.as_str()),
        (Cause::Endless, 3, "ici, n vaut 1")
    );
}

#[test]
fn costly_steps_reach_the_limit_sooner() {
    let text = "T ← tableau(1000000, 0)\ntant que non (1 dans T)\nfin tant que";
    let mut run = try_start(
        text,
        &Host {
            max_steps: 100_000,
            ..host()
        },
    )
    .unwrap();
    assert_eq!(run.finish().wait(), Halt::Failed);
    assert!(run.failure().unwrap().cause == Cause::Endless && run.position() < 1_000);
}

#[test]
fn an_interrupted_run_keeps_its_place_and_can_go_on() {
    let goes_on = Rc::new(Cell::new(false));
    let pulse = Rc::new({
        let goes_on = goes_on.clone();
        move |_| goes_on.get()
    });
    let mut run = try_start("pour i de 1 à 600000\nfin pour", &Host { pulse, ..host() }).unwrap();
    assert_eq!(run.finish().wait(), Halt::Interrupted);
    assert_eq!(shown(&run, "i"), run.position().to_string());
    goes_on.set(true);
    assert_eq!(
        (run.finish().wait(), run.position()),
        (Halt::Ended, 600_001)
    );
}
