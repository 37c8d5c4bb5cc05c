//! A seeded mutation fuzzer for the readers' tests.
//!
//! It is quick by default. `PASAPAS_FUZZ_SECONDS` makes it run that long, and
//! `PASAPAS_FUZZ_SEED` gives it other inputs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

const QUICK_INPUTS: u64 = 2000;
const LONGEST_INPUT: usize = 1 << 16;
/// Far above any honest case, even on a busy machine.
const SLOW: Duration = Duration::from_secs(20);

const PIECES: [&str; 32] = [
    "\n",
    "\r",
    "\t",
    " ",
    "\"",
    "'",
    "\\",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    ";",
    ":",
    "#",
    "-",
    "<",
    "&",
    "*",
    "0",
    "-1",
    "1e999",
    "9223372036854775807",
    "18446744073709551616",
    "é",
    "←",
    "\u{301}",
    "\u{a0}",
    "\u{1b}",
    "😀",
];

/// Calls `each` on the samples, then on damaged copies; fails with the input that broke it.
pub fn mutations(samples: &[&[u8]], mut each: impl FnMut(&[u8])) {
    let setting = |name| {
        std::env::var(name)
            .ok()
            .map(|text| text.parse::<u64>().unwrap())
    };
    let duration = setting("PASAPAS_FUZZ_SECONDS").map(Duration::from_secs);
    let mut random = Random(setting("PASAPAS_FUZZ_SEED").unwrap_or(0));
    let mut try_input = |input: &[u8]| {
        let start = Instant::now();
        let outcome = catch_unwind(AssertUnwindSafe(|| each(input)));
        assert!(outcome.is_ok(), "panic on b\"{}\"", input.escape_ascii());
        assert!(
            start.elapsed() < SLOW,
            "slow on b\"{}\"",
            input.escape_ascii()
        );
    };
    samples.iter().for_each(|sample| try_input(sample));
    let (start, mut count) = (Instant::now(), 0);
    while duration.map_or(count < QUICK_INPUTS, |duration| start.elapsed() < duration) {
        let mut input = samples[random.below(samples.len())].to_vec();
        for _ in 0..1 << random.below(4) {
            let other = samples[random.below(samples.len())];
            mutate(&mut input, other, &mut random);
            input.truncate(LONGEST_INPUT.max(other.len()));
        }
        try_input(&input);
        count += 1;
    }
    println!("{count} mutated inputs in {:.0?}", start.elapsed());
}

fn mutate(input: &mut Vec<u8>, other: &[u8], random: &mut Random) {
    let range = random.range(input.len());
    let at = range.start..range.start;
    let (replaced, replacement) = match random.below(9) {
        0 => (range, Vec::new()),
        1 => (at, vec![random.below(256) as u8]),
        2 => (at, PIECES[random.below(PIECES.len())].into()),
        3 => (range, PIECES[random.below(PIECES.len())].into()),
        4 => (range, other[random.range(other.len())].to_vec()),
        5 => (at, input[range].repeat(1 << random.below(10))),
        6 => (
            random.part(input, |byte| *byte == b'\n'),
            other[random.part(other, |byte| *byte == b'\n')].to_vec(),
        ),
        7 => (
            random.part(input, u8::is_ascii_punctuation),
            other[random.part(other, u8::is_ascii_punctuation)].to_vec(),
        ),
        _ => (
            random.part(input, u8::is_ascii_whitespace),
            other[random.part(other, u8::is_ascii_whitespace)].to_vec(),
        ),
    };
    input.splice(replaced, replacement);
}

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % bound as u64) as usize
    }

    /// A short range, or now and then all the rest.
    fn range(&mut self, length: usize) -> std::ops::Range<usize> {
        let start = self.below(length + 1);
        let longest = if self.below(16) == 0 { length } else { 12 };
        start..length.min(start + self.below(longest + 1))
    }

    /// What lies between two boundaries: a line, a word or a value.
    fn part(&mut self, bytes: &[u8], boundary: fn(&u8) -> bool) -> std::ops::Range<usize> {
        let middle = self.below(bytes.len() + 1);
        let start = bytes[..middle]
            .iter()
            .rposition(boundary)
            .map_or(0, |before| before + 1);
        let end = bytes[middle..].iter().position(boundary);
        start..end.map_or(bytes.len(), |after| middle + after)
    }
}
