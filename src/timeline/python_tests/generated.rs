//! Generated and damaged programs, moved through in every way.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{cells, start};
use crate::fuzz::mutations;
use crate::timeline::checkpoints::Checkpoints;
use crate::timeline::testing::{host, piece};
use crate::timeline::{Halt, Host, Run, Wait};

const START: &str = "\
import random
class N:
    count = 0
    def __init__(self, v, link=None):
        self.v, self.link = v, link
        N.count += 1
    def __lt__(self, other): return self.v < other.v
    def __hash__(self): return self.v % 3
    def __eq__(self, other): return self.v == other.v
    def __repr__(self): return f'N{self.v}'
    def __enter__(self): return self
    def __exit__(self, *details): return self.v % 2
    @property
    def half(self): return 6 // (self.v % 3)
def counter(n=0):
    def step():
        nonlocal n
        n += 1
        return n
    return step
def down(n):
    try:
        return down(n - 1) + 1 if n else [][0]
    finally:
        a.append(n)
a = b = [1, 2]
d, s, p, tick, x = {}, set(), N(1), counter(), 0
g = (tick() for _ in range(50))
";

/// Shared objects, callbacks, exceptions, and enough garbage for collections.
const STATEMENTS: [&str; 26] = [
    "a.append(tick())",
    "b = a[:3]",
    "a = b",
    "a[x % 4] = i",
    "x += b.pop()",
    "p = N(random.randint(0, 9), p)",
    "p.link.link = p",
    "p.other = a",
    "del p.other",
    "p = p.link or p",
    "d[N(x % 5)] = b",
    "x += len(d[p])",
    "s.add(p)",
    "x += p.half",
    "x += next(g)",
    "down(i)",
    "with p as q: x //= i % 2",
    "print(sorted([N(v) for v in b[:3]]), s, id([]))",
    "b.sort(key=lambda v: tick() % 3)",
    "x = sum(v for v in a if v % 2)",
    "junk = [[0] * 9000 for _ in range(4)]; junk.append(junk); junk = len(junk)",
    "junk = len('é' * 300000)",
    "x, *b = a",
    "N.half = property(lambda self: self.v)",
    "if x % 2: continue",
    "assert x % 3, a",
];

fn program(draws: &mut Pcg32) -> String {
    let mut text = format!("{START}for i in range(3):\n");
    for _ in 0..4 {
        text += "    try:\n";
        for _ in 0..3 {
            text += &format!(
                "        {}\n",
                STATEMENTS[draws.next_u32() as usize % STATEMENTS.len()]
            );
        }
        text += "    except Exception as e:\n        print(repr(e))\n";
    }
    text
}

fn state(run: &Run) -> String {
    let variables = run.variables().into_iter().map(|it| {
        let identity = it.value.cells().and_then(|cells| cells.identity());
        format!("{} = {} {identity:?}", it.name, it.value.shown(200))
    });
    let calls = run.calls().map(|call| format!("{call} at {}", call.step));
    let place = run
        .next_location()
        .map(|next| (next.span, run.is_before_statement()));
    format!(
        "{:?} {place:?} {}",
        variables.chain(calls).collect::<Vec<_>>(),
        run.output()
    )
}

#[test]
fn any_jump_equals_a_straight_run() {
    for seed in 0..25 {
        let mut draws = Pcg32::new(seed, 1);
        let text = program(&mut draws);
        // One run is watched at each step and keeps no checkpoint. The other is never watched on its way.
        let mut straight = start(&text);
        let mut states = vec![(state(&straight), String::new())];
        while straight.advance() == Halt::Arrived {
            states.push((
                state(&straight),
                straight.last_step().unwrap().sentence().to_string(),
            ));
        }
        assert_eq!(straight.error(), None, "{text}");
        let mut run = start(&text);
        run.checkpoints = Checkpoints::spaced(&*run.machine, host().memory.history, 7);
        for _ in 0..30 {
            let step = draws.next_u32() as usize % states.len();
            assert_eq!(run.goto(step as u64).wait(), Halt::Arrived);
            let told = run.last_step().map(|step| step.sentence().to_string());
            assert_eq!(
                (state(&run), told.unwrap_or_default()),
                states[step],
                "step {step} of\n{text}"
            );
        }
        run.finish().wait();
        assert_eq!(run.total(), straight.total());
    }
}

#[test]
fn damaged_python_never_panics() {
    let programs: Vec<_> = (0..4)
        .map(|seed| program(&mut Pcg32::new(seed, 2)))
        .collect();
    let mut samples: Vec<&[u8]> = programs.iter().map(String::as_bytes).collect();
    samples.extend([
        &include_bytes!("../../../tests/language/python/nombres.py")[..],
        include_bytes!("../../../tests/language/python/dictionnaire.py"),
        include_bytes!("../../../tests/language/python/portees.py"),
        include_bytes!("../../../tests/language/python/sorties.py"),
        include_bytes!("../../../tests/language/python/objets.py"),
    ]);
    let host = Host {
        max_steps: 400,
        memory: crate::engine::MemoryLimits {
            values: 8 << 20,
            history: 1 << 20,
        },
        ..host()
    };
    mutations(&samples, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        crate::languages::PYTHON.highlight(&piece(&text));
        let Ok(mut run) = cells(&[&text], &host) else {
            return;
        };
        run.program().doubts(&*run.program().context());
        run.goto(bytes.len() as u64 % 100).wait();
        for _ in 0..40 {
            run.advance();
            run.last_step().map(|step| step.sentence());
        }
        state(&run);
        let line = piece(text.lines().last().unwrap_or_default().trim());
        drop((
            run.evaluate(&line),
            run.what_if(&line).map(|mut other| other.advance()),
        ));
        run.finish().wait();
    });
}
