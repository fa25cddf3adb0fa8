//! The `mcts` player: plain UCT (Kocsis and Szepesvári, 2006) with uniformly random playouts and
//! no knowledge of the game beyond its rules.

use super::resources::generator_for;
use super::{Choice, Player, PlayerError};
use crate::{Board, Cancel, Cell, Game, Outcome};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use std::ops::Range;

/// UCB1's constant, for rewards from 0 to 1.
const EXPLORATION: f64 = std::f64::consts::SQRT_2;

/// A full tree (48 MiB) grows no further; playouts go on from its leaves.
const MAX_NODES: usize = 1 << 20;

pub(super) struct Mcts {
    pub playouts: u64,
    pub seed: u64,
}

impl Player for Mcts {
    fn choose(&mut self, game: &Game, cancel: &Cancel) -> Result<Choice, PlayerError> {
        let board = game.board();
        let mut rng = generator_for(self.seed, board);
        let mut tree = SearchTree::new(MAX_NODES);
        tree.expand(0, board, &mut rng);
        let mut depth = 0;
        for _ in 0..self.playouts {
            if cancel.is_cancelled() {
                return Err(PlayerError::Cancelled);
            }
            depth = depth.max(tree.simulate(board, &mut rng));
        }
        let moves = &tree.nodes[tree.nodes[0].children.clone()];
        let best = moves.iter().max_by_key(|node| (node.visits, node.half_points));
        let choice = Choice::new(best.ok_or(PlayerError::GameOver)?.cell);
        Ok(choice.with_depth(depth).with_nodes(self.playouts))
    }
}

struct Node {
    /// The move that leads here.
    cell: Cell,
    children: Range<usize>,
    visits: u64,
    /// 2 for each playout won by the side that moved here, and 1 for each draw.
    half_points: u64,
}

impl Node {
    fn new(cell: Cell) -> Node {
        Node { cell, children: 0..0, visits: 0, half_points: 0 }
    }
}

/// The root is node 0.
struct SearchTree {
    nodes: Vec<Node>,
    max_nodes: usize,
}

impl SearchTree {
    fn new(max_nodes: usize) -> SearchTree {
        SearchTree { nodes: vec![Node::new(Cell::new(0, 0))], max_nodes }
    }

    /// Selects a leaf, plays a game out from it and records the result. Returns the leaf's depth.
    fn simulate(&mut self, root: &Board, rng: &mut impl Rng) -> usize {
        let mut board = root.clone();
        let mut path = Vec::new();
        let mut at = 0;
        while let Some(child) = self.select(at) {
            path.push((child, board.turn()));
            board.play(self.nodes[child].cell).expect("the tree holds only legal moves");
            at = child;
            if self.nodes[at].visits > 0 && self.nodes[at].children.is_empty() {
                self.expand(at, &board, rng);
            }
        }
        let outcome = play_out(board, rng);
        self.nodes[0].visits += 1;
        for &(index, mover) in &path {
            self.nodes[index].visits += 1;
            self.nodes[index].half_points += match outcome {
                Outcome::Won(winner) => 2 * u64::from(winner == mover),
                Outcome::Draw => 1,
            };
        }
        path.len()
    }

    /// Children are shuffled, so that untried moves are tried in a random order.
    fn expand(&mut self, at: usize, board: &Board, rng: &mut impl Rng) {
        let first = self.nodes.len();
        if first + board.legal_moves().count() <= self.max_nodes {
            self.nodes.extend(board.legal_moves().map(Node::new));
            self.nodes[first..].shuffle(rng);
            self.nodes[at].children = first..self.nodes.len();
        }
    }

    /// An untried child, or else the one with the highest upper confidence bound.
    fn select(&self, at: usize) -> Option<usize> {
        let log_visits = (self.nodes[at].visits as f64).ln();
        let bound = |node: &Node| match node.visits as f64 {
            0.0 => f64::INFINITY,
            n => node.half_points as f64 / (2.0 * n) + EXPLORATION * (log_visits / n).sqrt(),
        };
        let bounds =
            self.nodes[at].children.clone().map(|index| (index, bound(&self.nodes[index])));
        bounds.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

fn play_out(mut board: Board, rng: &mut impl Rng) -> Outcome {
    let mut moves: Vec<Cell> = board.legal_moves().collect();
    loop {
        if let Some(outcome) = board.outcome() {
            return outcome;
        }
        let cell = moves.swap_remove(rng.random_range(0..moves.len()));
        board.play(cell).expect("only legal moves are listed");
        if board.rules().has_gravity() {
            moves.extend(board.landing(cell.column));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn a_full_tree_stops_growing_and_goes_on_counting() {
        let board = Board::new(Rules::STANDARD);
        let mut rng = generator_for(1, &board);
        let mut tree = SearchTree::new(100);
        tree.expand(0, &board, &mut rng);
        for _ in 0..2000 {
            tree.simulate(&board, &mut rng);
        }
        assert_eq!(tree.nodes.len(), 99);
        assert_eq!(tree.nodes[1..8].iter().map(|node| node.visits).sum::<u64>(), 2000);
    }
}
