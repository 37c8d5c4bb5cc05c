//! Programs that go too far.

use std::cell::Cell;
use std::rc::Rc;

use super::{cells, finished, start};
use crate::engine::{Cause, MemoryLimits};
use crate::timeline::testing::{host, shown};
use crate::timeline::{Halt, Host, Wait};

#[test]
fn no_except_catches_the_limits_on_steps_and_memory() {
    let host = Host {
        max_steps: 1_000_000,
        memory: MemoryLimits {
            values: 8 << 20,
            history: 4 << 20,
        },
        ..host()
    };
    let programs = [
        ("while True: pass", Cause::Endless),
        ("t = [0] * 10**9", Cause::Limit),
        ("s = 'a'\n    while True: s += s", Cause::Limit),
        ("t = None\n    while True: t = [t, t]", Cause::Limit),
        ("t = [k for k in range(10**9)]", Cause::Limit),
        ("while True: print('a' * 1000)", Cause::Limit),
        (
            "import sys; sys.setrecursionlimit(10**9); f = lambda: f(); f()",
            Cause::Limit,
        ),
    ];
    for (body, cause) in programs {
        let text = format!("try:\n    {body}\nexcept BaseException:\n    pass");
        let mut run = cells(&[&text], &host).unwrap();
        assert_eq!(run.finish().wait(), Halt::Failed, "{text}");
        assert_eq!(run.failure().map(|it| it.cause), Some(cause), "{text}");
    }
}

/// CPython 3.11 prints the same.
#[test]
fn recursion_stops_at_pythons_depth() {
    let text = "def f(n):\n    global d\n    d = n\n    CALL\ntry:\n    f(1)\nexcept RecursionError:\n    print(d)";
    assert_eq!(
        finished(&text.replace("CALL", "f(n + 1)")).output(),
        "999\n"
    );
    assert_eq!(
        finished(&text.replace("CALL", "[f(n + 1) for _ in 'a']")).output(),
        "500\n"
    );
}

#[test]
fn long_chains_and_cycles_are_freed_compared_and_shown() {
    let run = finished(
        "def chain():\n    t = c = []\n    for _ in range(50000):\n        t = [t]\n    c.append(t)\n    return t\na, b, c = chain(), chain(), chain()\nc = chain()",
    );
    let memory = run.memory();
    let [a, b] = ["a", "b"].map(|name| memory.get(&crate::languages::PYTHON.key(name)).unwrap());
    assert!(a.same_as(&b));
    assert_eq!(a.shown(5), "[[[[…");
}

#[test]
fn a_long_step_can_be_interrupted_and_taken_up_again() {
    let polls = Rc::new(Cell::new(0));
    let pulse = Rc::new(move |_| polls.replace(polls.get() + 1) > 0);
    let text = "t = [0]\nn = sum(t.append(k) or 1 for k in range(700000))\nx = 1";
    let mut run = cells(&[text], &Host { pulse, ..host() }).unwrap();
    assert_eq!(run.finish().wait(), Halt::Interrupted);
    assert_eq!((run.position(), shown(&run, "t")), (1, "[0]".to_owned()));
    assert_eq!(run.finish().wait(), Halt::Ended);
    assert_eq!(shown(&run, "n, len(t)"), "(700000, 700001)");
}

#[test]
fn deep_nesting_is_refused_before_it_is_read() {
    let nested = |count: usize| {
        [
            format!("x = {}1{}", "(".repeat(count), ")".repeat(count)),
            format!("x = {}1{}", "[".repeat(count), "]".repeat(count)),
            format!("x = 1{}", " + 1".repeat(3 * count)),
            format!("x = {}1", "-".repeat(3 * count)),
            format!("x = {}1", "lambda a, b: ".repeat(3 * count)),
            format!("x = {}1", "1 if 1 else ".repeat(3 * count)),
            format!("x = ''{}", ".lower()".repeat(count)),
            (0..count)
                .map(|depth| format!("{}if 1:\n", " ".repeat(depth)))
                .collect::<String>()
                + &" ".repeat(count)
                + "x = 1",
        ]
    };
    for text in nested(90) {
        assert_eq!(start(&text).finish().wait(), Halt::Ended);
    }
    for text in nested(1000) {
        let errors = cells(&[&text], &host()).err().unwrap();
        assert!(errors[0].title.starts_with("trop d'imbrications"));
    }
}

#[test]
fn a_cell_of_a_large_dictionary_or_set_is_found_from_outside() {
    let run = finished(
        "d = {str(i): i for i in range(5000)}\nd.update({(1, 'a'): -1, 7.0: -2, None: -3})\ns = set(range(5000))\nkeys = ['4999', (1, 'a'), 7, None, '5000', 4999]",
    );
    let memory = run.memory();
    let [d, s, keys] =
        ["d", "s", "keys"].map(|name| memory.get(&crate::languages::PYTHON.key(name)).unwrap());
    let found = |within: &crate::engine::Value| -> Vec<_> {
        let cell = |(_, key)| within.cells().unwrap().get(&key)?.as_integer();
        keys.cells().unwrap().entries().map(cell).collect()
    };
    assert_eq!(
        found(&d),
        [Some(4999), Some(-1), Some(-2), Some(-3), None, None]
    );
    assert_eq!(found(&s), [None, None, Some(7), None, None, Some(4999)]);
    assert_eq!(d.cells().unwrap().extent(), (7, 7));
}
