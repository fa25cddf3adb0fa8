//! Sets of cells as machine words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

/// A set of cells, one bit each.
pub(super) trait Cells:
    Copy
    + Ord
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;
    const BITS: usize;
    /// The 64-bit words in a set.
    const WORDS: usize = Self::BITS / 64;

    fn from_word(word: u64) -> Self;
    fn word(self, index: usize) -> u64;
    fn count(self) -> u32;
    fn first(self) -> usize;
    fn without_first(self) -> Self;

    #[inline]
    fn only(cell: usize) -> Self {
        Self::from_word(1) << cell
    }

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline]
    fn several(self) -> bool {
        self.without_first().any()
    }

    #[inline]
    fn has(self, cell: usize) -> bool {
        (self & Self::only(cell)).any()
    }

    #[inline]
    fn each(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = self.any().then(|| self.first());
            self = self.without_first();
            cell
        })
    }
}

macro_rules! cells_in {
    ($($word:ty),*) => {$(
        impl Cells for $word {
            const NONE: Self = 0;
            const BITS: usize = <$word>::BITS as usize;

            #[inline]
            fn from_word(word: u64) -> Self {
                word.into()
            }

            #[inline]
            fn word(self, index: usize) -> u64 {
                (self >> (64 * index)) as u64
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    )*};
}

cells_in!(u64, u128);
