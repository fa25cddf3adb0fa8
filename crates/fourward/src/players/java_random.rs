//! A generator that gives the numbers of `java.util.Random`, so that course games reproduce.

const MULTIPLIER: u64 = 0x5_deec_e66d;
const INCREMENT: u64 = 0xb;
const STATE_MASK: u64 = (1 << 48) - 1;

/// A 48-bit linear congruential generator.
#[derive(Clone, Debug)]
pub(super) struct JavaRandom {
    state: u64,
}

impl JavaRandom {
    /// As `new Random(seed)`.
    pub fn new(seed: u64) -> JavaRandom {
        JavaRandom { state: (seed ^ MULTIPLIER) & STATE_MASK }
    }

    /// As `new Random(text.hashCode())`.
    pub fn from_text(text: &str) -> JavaRandom {
        JavaRandom::new(i64::from(hash_code(text)).cast_unsigned())
    }

    /// As `nextInt(bound)`, for a bound from 1 to `i32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        const RANGE: u64 = 1 << 31;
        let bound = bound as u64;
        loop {
            self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) & STATE_MASK;
            let draw = self.state >> 17;
            if bound.is_power_of_two() {
                return (draw * bound / RANGE) as usize;
            }
            // A draw from the last, incomplete block would favour small results.
            if draw < RANGE - RANGE % bound {
                return (draw % bound) as usize;
            }
        }
    }
}

/// Java's strings hash their UTF-16 units, not their characters or bytes.
fn hash_code(text: &str) -> i32 {
    text.encode_utf16().fold(0, |hash: i32, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}
