use std::rc::Rc;

use super::*;
use crate::timeline::testing::{host, start};
use crate::timeline::{Host, Wait};

const FROZEN: &str = include_str!("../../tests/formats/trace-1.jsonl");

/// The lines after the header.
fn recorded(text: &str) -> Vec<String> {
    let mut run = start(text);
    let mut recorder = Recorder::new(&mut run, DEFAULT_MAX_STEPS);
    let mut lines = Vec::new();
    loop {
        match recorder.next_record().unwrap() {
            Record::Step(line) => lines.push(line),
            Record::End(end) => return [lines, vec![recorder.end_line(end)]].concat(),
        }
    }
}

/// The number of steps that agree, or the message.
fn checked(bytes: &[u8]) -> Result<u64, String> {
    let (header, reader) = Reader::open("t", bytes).map_err(|error| error.to_string())?;
    let scenario = header.scenario("t");
    let host = Host {
        files: Rc::new(header),
        max_steps: 10_000,
        ..host()
    };
    let mut run = scenario
        .start(&host)
        .wait()
        .map_err(|errors| errors[0].to_string())?;
    match compare(reader, &mut run, Strictness::Exact) {
        Ok(Verdict::Same { steps, .. }) => Ok(steps),
        Ok(Verdict::Differs(error)) | Err(error) => Err(error.to_string()),
        Ok(Verdict::Interrupted) => panic!("nothing interrupts a test"),
    }
}

#[test]
fn every_kind_of_value_has_a_form() {
    let forms = [
        ("x ← 2 ^ 64", r#"{"integer":"18446744073709551616"}"#),
        (
            "x ← [infini, -infini, 0.1, vrai]",
            r#"[{"infinity":1},{"infinity":-1},0.1,true]"#,
        ),
        (
            "x ← \"é\\\"\" + caractere(27) + caractere(155)",
            r#""é\"\u001b\u009b""#,
        ),
        (
            "T[\"b\"] ← 1\nT[-2] ← 3\nx ← T",
            r#"{"cells":[[-2,3],["b",1]]}"#,
        ),
        (
            "Structure P\n a : entier\nFinStructure\np : P\np.a ← 4\nx ← p",
            r#"{"fields":[["a",4]]}"#,
        ),
    ];
    for (text, form) in forms {
        let lines = recorded(text);
        assert!(
            lines[lines.len() - 2].ends_with(&format!("\"value\":{form}}}]}}\n")),
            "{lines:?}"
        );
    }
}

#[test]
fn deep_and_huge_values_stay_readable() {
    let deep = recorded("L ← []\npour i de 1 à 300\n  L ← [L]\nfin pour");
    assert!(
        deep.iter()
            .all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok())
    );
    assert!(deep[600].contains("too_deep"));
    let [zeros, ones] =
        [0, 1].map(|cell| recorded(&format!("T ← tableau(600000, {cell})")).remove(0));
    assert!(
        zeros.contains("\"bytes\":1200024") && zeros.len() < 100,
        "{zeros}"
    );
    assert_ne!(zeros, ones);
}

#[test]
fn the_frozen_sample_replays_however_it_was_saved() {
    let steps = FROZEN.lines().count() as u64 - 2;
    let respaced = FROZEN
        .replace("{\"step\":", "{ \"step\" : ")
        .replace("\"value\":1}", "\"value\":1.0}");
    let windows = format!("\u{feff}{}\r\n", FROZEN.replace('\n', "\r\n"));
    for text in [FROZEN, FROZEN.trim_end(), &respaced, &windows] {
        assert_eq!(checked(text.as_bytes()), Ok(steps));
    }
}

#[test]
fn a_trace_cut_at_any_byte_is_refused_as_such() {
    for length in 0..FROZEN.trim_end().len() {
        let message = checked(&FROZEN.as_bytes()[..length]).unwrap_err();
        assert!(message.contains("incomplète"), "{length}: {message}");
    }
}

#[test]
fn other_faults_are_named() {
    let without_step_2: String = FROZEN
        .split_inclusive('\n')
        .filter(|line| !line.contains("\"step\":2,"))
        .collect();
    let faults = [
        (
            FROZEN.replace("\"version\":1", "\"version\":3"),
            "version 3",
        ),
        (
            FROZEN.replace("pasapas-trace", "autre"),
            "n'est pas une trace",
        ),
        (
            FROZEN.replace("\"first_index\":1", "\"first_index\":7"),
            "first_index",
        ),
        (FROZEN.repeat(2), "continue après sa fin"),
        (without_step_2, "à la place du pas 2"),
        (
            FROZEN.replace("\"end\":\"ok\"", "\"end\":\"limit\""),
            "diffère",
        ),
    ];
    for (text, cause) in faults {
        let message = checked(text.as_bytes()).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn fuzzed_traces_never_panic() {
    let small = "{\"format\":\"pasapas-trace\",\"version\":1,\"source\":\"x ← 1 / 0\"}\n{\"end\":\"error\",\"steps\":0}";
    assert_eq!(checked(small.as_bytes()), Ok(0));
    let fuzz = || {
        crate::fuzz::mutations(&[FROZEN.as_bytes(), small.as_bytes()], |bytes| {
            drop(checked(bytes))
        })
    };
    // As large a stack as the command's own.
    let worker = std::thread::Builder::new().stack_size(64 << 20).spawn(fuzz);
    worker.unwrap().join().unwrap();
}

#[test]
fn a_huge_integer_counts_for_the_work_of_writing_it() {
    let fits = |text: &str| {
        let mut run = start(text);
        run.advance();
        super::value::step_line(
            &run.last_step().unwrap(),
            &mut 10_000,
            &mut Default::default(),
        )
        .is_some()
    };
    assert!(fits("x ← 10 ^ 1000"));
    assert!(!fits("x ← 10 ^ 5000"));
}
