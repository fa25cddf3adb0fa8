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

#[cfg(test)]
mod tests {
    use super::*;

    // Every figure here was printed by OpenJDK 17. The large bounds make draws get rejected.
    const BOUNDS: [usize; 16] = [
        7, 7, 6, 5, 4, 3, 2, 1, 36, 1024, 1000, 1500000000, 1500000000, 1500000000, 1073741824,
        2147483647,
    ];

    fn draws(seed: &str) -> [usize; 16] {
        let mut generator = JavaRandom::from_text(seed);
        BOUNDS.map(|bound| generator.below(bound))
    }

    #[test]
    fn hashes_and_draws_as_java_does() {
        for (seed, hash, first, last) in [
            ("cs2110", -1352938226, [0, 1, 4, 4, 2, 1], 875883928),
            ("a5", 3060, [5, 4, 4, 2, 2, 1], 18089159),
            ("", 0, [5, 2, 1, 2, 2, 2], 2110588844),
            (" a b ", 32476221, [5, 3, 0, 0, 1, 2], 889064319),
            ("a,b:c=d", 1540523847, [2, 5, 0, 1, 2, 2], 125852410),
            ("polygenelubricants", i32::MIN, [4, 4, 3, 0, 2, 1], 133474424),
            ("Z\u{fc}rich", -1482116162, [3, 2, 5, 1, 0, 1], 1937396529),
            ("四子棋", 22119318, [2, 6, 0, 0, 2, 0], 1808529988),
            ("🔴🟡", 1705333275, [4, 0, 2, 3, 0, 1], 1295400012),
            ("e\u{301}", 3900, [2, 3, 1, 3, 2, 0], 549220183),
        ] {
            assert_eq!(hash_code(seed), hash, "{seed}");
            assert_eq!((&draws(seed)[..6], draws(seed)[15]), (&first[..], last), "{seed}");
        }
    }

    #[test]
    fn agrees_with_java_on_seeds_from_all_of_unicode() {
        let digest = (0..20_000)
            .flat_map(|n| draws(&format!("{n}{}", char::from_u32(n * 53).unwrap_or('?'))))
            .fold(0_u64, |sum, draw| sum.wrapping_mul(31).wrapping_add(draw as u64));
        assert_eq!(digest, 6876977312675429656);
    }
}
