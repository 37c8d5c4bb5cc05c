//! The random stream. What a seed draws is part of the trace format, and never changes.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub struct Random {
    generator: Pcg64,
    pub used: bool,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self {
            generator: Pcg64::seed_from_u64(seed),
            used: false,
        }
    }

    fn next(&mut self) -> u64 {
        self.used = true;
        self.generator.next_u64()
    }

    /// In [0, 1), from the top 53 bits of one word.
    pub fn real(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Both bounds included. The few words that would bias the remainder are drawn again.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let Some(count) = high.abs_diff(low).checked_add(1) else {
            return self.next() as i64;
        };
        loop {
            let word = self.next();
            let offset = word % count;
            if (word - offset).checked_add(count - 1).is_some() {
                return low.wrapping_add_unsigned(offset);
            }
        }
    }
}
