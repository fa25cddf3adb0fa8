//! The moves that worked lately. Repeating them makes different move orders meet in the table.

use super::children::Node;
use super::lanes::Word;

pub(crate) const HINTS: usize = 6;

pub(crate) struct Habits<W> {
    /// By side and by the opponent's last cell: the latest two answers that reached the target.
    answers: [[[W; 2]; 128]; 2],
    /// By the number of empty cells plus 2: the latest move that reached the target.
    by_ply: [W; 132],
}

impl<W: Word> Habits<W> {
    pub fn new() -> Habits<W> {
        Habits { answers: [[[W::ZERO; 2]; 128]; 2], by_ply: [W::ZERO; 132] }
    }

    #[inline(always)]
    fn slots(node: &Node<W>) -> (usize, usize, usize) {
        let empty = node.empty as usize % 128;
        (empty % 2, node.last.lowest_index() as usize % 128, empty + 2)
    }

    /// Remembers that the move on `cell` reached the node's target.
    #[cfg_attr(optimised, inline(always))]
    pub fn note(&mut self, node: &Node<W>, cell: W) {
        let (side, last, ply) = Self::slots(node);
        let [latest, older] = self.answers[side][last];
        self.answers[side][last] = [cell, if latest == cell { older } else { latest }];
        self.by_ply[ply] = cell;
    }

    /// Cells to favour at a node, each for its own reason.
    #[inline(always)]
    pub fn hints(&self, node: &Node<W>) -> [W; HINTS] {
        let (side, last, ply) = Self::slots(node);
        let [latest, older] = self.answers[side][last];
        [
            node.last.up(1),
            latest,
            self.by_ply[ply],
            older,
            self.by_ply[ply + 2],
            self.by_ply[ply - 2],
        ]
    }
}
