//! A book's key: a position or its mirror image, whichever gives the smaller number.
//!
//! From the top bit down it holds a 1, then each column's height as that many 0s and a 1, then a
//! bit for each stone, column by column, which is 1 for the side to move. Keys thus sort by ply.

use fourward_core::{Board, Cell, Rules, Side};

/// A column's height, and which of its stones the side to move owns, with bit 0 at the bottom.
pub(crate) type Column = (u32, u32);

/// The most stones that a key has room for.
pub(crate) fn max_ply(rules: Rules) -> usize {
    (63 - rules.width()) / 2
}

/// The key of a position with at most [`max_ply`] stones.
#[inline]
pub(crate) fn of_columns(columns: impl DoubleEndedIterator<Item = Column> + Clone) -> u64 {
    #[inline]
    fn encode(columns: impl Iterator<Item = Column>) -> u64 {
        let (mut heights, mut colours, mut stones) = (1, 0, 0);
        for (height, own) in columns {
            heights = heights << (height + 1) | 1;
            colours = colours << height | u64::from(own);
            stones += height;
        }
        heights << stones | colours
    }
    encode(columns.clone()).min(encode(columns.rev()))
}

/// `None` if the board has too many stones for a key.
pub(crate) fn of_board(board: &Board) -> Option<u64> {
    let rules = board.rules();
    let column = |column| {
        let stones = (0..rules.height()).map_while(|row| board.get(Cell::new(column, row)));
        stones.fold((0, 0), |(height, own), side| {
            (height + 1, own | u32::from(side == board.turn()) << height)
        })
    };
    (board.stone_count() <= max_ply(rules)).then(|| of_columns((0..rules.width()).map(column)))
}

/// The number of stones in a key's position.
pub(crate) fn ply(rules: Rules, key: u64) -> usize {
    ((key | 1).ilog2() as usize).saturating_sub(rules.width()) / 2
}

/// The position of a key; `None` if the number is no key under these rules.
pub(crate) fn to_board(rules: Rules, key: u64) -> Option<Board> {
    let count = ply(rules, key);
    let turn = Side::BOTH[count % 2];
    let (mut heights, mut colours) = (key >> count, key);
    let mut stones = Vec::with_capacity(count);
    for column in (0..rules.width()).rev() {
        let height = (heights >> 1).trailing_zeros();
        heights = heights.checked_shr(height + 1)?;
        for row in 0..height as usize {
            stones.push((Cell::new(column, row), if colours & 1 == 1 { turn } else { !turn }));
            colours >>= 1;
        }
    }
    Board::from_stones(rules, stones, turn).ok().filter(|board| of_board(board) == Some(key))
}
