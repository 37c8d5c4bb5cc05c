//! 64-bit FNV-1a. Seeds, results and traces hold its values, so it never changes.

#[derive(Clone, Copy)]
pub struct Fnv(pub u64);

impl Fnv {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn then(self, text: &str) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(text.bytes().fold(self.0, mix))
    }
}
