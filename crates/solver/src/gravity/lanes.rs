//! Bitboards, one at a time or several side by side, behind one set of operations.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Sets of cells.
pub(crate) trait Bits: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {}

impl<T: Copy + BitAnd<Output = T> + BitOr<Output = T>> Bits for T {}

/// One or more bitboards. Every operation works on each lane apart, and arithmetic wraps.
pub(crate) trait Lanes: Bits + BitXor<Output = Self> + Not<Output = Self> {
    type Word: Word;
    const COUNT: usize;

    /// `word` in every lane. It takes `self` as proof that the processor has such lanes.
    fn splat(self, word: Self::Word) -> Self;
    fn up(self, bits: u32) -> Self;
    fn down(self, bits: u32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// All ones in each lane that is zero, and zero in the others.
    fn ones_if_zero(self) -> Self;
    /// Bit `i` tells whether lane `i` is zero.
    fn zero_lanes(self) -> u32;
    /// From lanes that all hold the same set, lane `i` keeps just its `i`-th lowest bit.
    fn deal(self) -> Self;
    /// Writes the lanes to the start of `words`.
    fn store(self, words: &mut [Self::Word]);

    #[inline(always)]
    fn lowest(self) -> Self {
        self & self.splat(Self::Word::ZERO).minus(self)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.plus(self.splat(!Self::Word::ZERO))
    }
}

/// A single bitboard.
pub(crate) trait Word:
    Lanes<Word = Self> + Ord + Default + Debug + Send + Sync + 'static
{
    const ZERO: Self;
    const ONE: Self;
    const BITS: u32;
    /// The 64-bit parts of a word.
    const PARTS: usize;

    fn truncate(wide: u128) -> Self;
    fn part(self, index: usize) -> u64;
    fn count(self) -> i32;
    fn lowest_index(self) -> u32;
    fn highest_index(self) -> u32;
    fn rotate(self, bits: u32) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    /// Each set bit as a word of its own, lowest first.
    #[inline(always)]
    fn bits(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let bit = self.lowest();
            self = self ^ bit;
            bit.any().then_some(bit)
        })
    }
}

macro_rules! word {
    ($word:ty) => {
        impl Lanes for $word {
            type Word = $word;
            const COUNT: usize = 1;

            #[inline(always)]
            fn splat(self, word: $word) -> $word {
                word
            }
            #[inline(always)]
            fn up(self, bits: u32) -> $word {
                self << bits
            }
            #[inline(always)]
            fn down(self, bits: u32) -> $word {
                self >> bits
            }
            #[inline(always)]
            fn plus(self, other: $word) -> $word {
                self.wrapping_add(other)
            }
            #[inline(always)]
            fn minus(self, other: $word) -> $word {
                self.wrapping_sub(other)
            }
            #[inline(always)]
            fn ones_if_zero(self) -> $word {
                <$word>::from(self == 0).wrapping_neg()
            }
            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                u32::from(self == 0)
            }
            #[inline(always)]
            fn deal(self) -> $word {
                self.lowest()
            }
            #[inline(always)]
            fn store(self, words: &mut [$word]) {
                words[0] = self;
            }
        }

        impl Word for $word {
            const ZERO: $word = 0;
            const ONE: $word = 1;
            const BITS: u32 = <$word>::BITS;
            const PARTS: usize = size_of::<$word>() / 8;

            #[inline(always)]
            fn truncate(wide: u128) -> $word {
                wide as $word
            }
            #[inline(always)]
            fn part(self, index: usize) -> u64 {
                (self >> (64 * index)) as u64
            }
            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }
            #[inline(always)]
            fn lowest_index(self) -> u32 {
                self.trailing_zeros()
            }
            #[inline(always)]
            fn highest_index(self) -> u32 {
                (self | 1).ilog2()
            }
            #[inline(always)]
            fn rotate(self, bits: u32) -> $word {
                self.rotate_left(bits)
            }
        }
    };
}

word!(u64);
word!(u128);

/// A bitboard for each of the four directions, so that one pass looks for lines in all of them.
pub(crate) trait Fan<W>: Bits {
    fn up_each(self, bits: [u32; 4]) -> Self;
    fn down_each(self, bits: [u32; 4]) -> Self;
    fn words(self) -> [W; 4];
    /// Bit `i` tells whether direction `i` has any bit set.
    fn occupied(self) -> u32;
}

/// A fan in ordinary registers.
#[derive(Clone, Copy)]
pub(crate) struct Fanned<W>(pub [W; 4]);

impl<W: Word> BitAnd for Fanned<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Fanned(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<W: Word> BitOr for Fanned<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Fanned(std::array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<W: Word> Fan<W> for Fanned<W> {
    #[inline(always)]
    fn up_each(self, bits: [u32; 4]) -> Self {
        Fanned(std::array::from_fn(|i| self.0[i].up(bits[i])))
    }

    #[inline(always)]
    fn down_each(self, bits: [u32; 4]) -> Self {
        Fanned(std::array::from_fn(|i| self.0[i].down(bits[i])))
    }

    #[inline(always)]
    fn words(self) -> [W; 4] {
        self.0
    }

    #[inline(always)]
    fn occupied(self) -> u32 {
        (0..4).fold(0, |set, i| set | u32::from(self.0[i].any()) << i)
    }
}

/// The instructions that a search is compiled for.
pub(crate) trait Cpu<W: Word>: Copy + Send + Sync + 'static {
    type Lanes: Lanes<Word = W>;
    type Fan: Fan<W>;

    fn splat(self, word: W) -> Self::Lanes;
    fn fan(self, words: [W; 4]) -> Self::Fan;
    /// Runs `work` as a function of its own, in which these instructions may be used.
    fn call<R>(self, work: impl FnOnce() -> R) -> R;
}

/// Only what every processor of the build's target has.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl<W: Word> Cpu<W> for Portable {
    type Lanes = W;
    type Fan = Fanned<W>;

    #[inline(always)]
    fn fan(self, words: [W; 4]) -> Fanned<W> {
        Fanned(words)
    }

    #[inline(always)]
    fn splat(self, word: W) -> W {
        word
    }

    #[inline(never)]
    fn call<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
