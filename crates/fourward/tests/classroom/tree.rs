use super::naive::Grid;
use super::{affordable_depth, after, random_board};
use fourward::minimax::{Evaluation, MinimaxError, Node, Tree, Value};
use fourward::{Board, Cancel, Cell, MoveError, Rules, Side};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

fn grown(board: &Board, side: Side, evaluation: Evaluation, depth: usize) -> Tree {
    let mut tree = Tree::new(board, side, evaluation);
    tree.expand(depth, &Cancel::new()).unwrap();
    tree
}

/// Each node's line of play, value and whether it is skipped, parents first.
fn listing(node: &Node, line: &[Cell]) -> Vec<(Vec<Cell>, Value, bool)> {
    let below =
        node.children().flat_map(|(cell, child)| listing(&child, &[line, &[cell]].concat()));
    [(line.to_vec(), node.value(), node.is_skipped())].into_iter().chain(below).collect()
}

#[test]
fn values_moves_and_skips_are_those_of_the_textbook() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for case in 0..300 {
        let board = random_board(&mut rng, 5);
        let side = Side::BOTH[case % 2];
        let evaluation = [Evaluation::Lines, Evaluation::Runs][case / 2 % 2];
        let depth = affordable_depth(&board, 700, 6);
        let tree = grown(&board, side, evaluation, depth);

        let (grid, stone) = (Grid::new(&board, side), if board.turn() == side { 1 } else { -1 });
        let (value, moves, nodes) = grid.minimax(stone, depth, evaluation);
        assert_eq!(tree.root().value().to_f64(), value, "{case}");
        assert_eq!(tree.root().preferred_move(), moves.first().copied(), "{case}");
        assert_eq!(tree.node_count() as u64, nodes, "{case}");

        let mut visited = Vec::new();
        let window = (f64::NEG_INFINITY, f64::INFINITY);
        grid.alpha_beta((stone, depth, evaluation), window, Vec::new(), &mut visited);
        let reached = listing(&tree.root(), &[]).into_iter().filter(|node| !node.2);
        assert_eq!(reached.map(|node| node.0).collect::<Vec<_>>(), visited, "{case}");
        assert_eq!(tree.alpha_beta_node_count(), visited.len(), "{case}");

        let mut end = board.clone();
        tree.preferred_line().into_iter().for_each(|cell| end.play(cell).unwrap());
        assert_eq!(evaluation.of(&end, side), tree.root().value(), "{case}");
    }
}

#[test]
fn a_tree_kept_through_a_game_equals_a_new_one() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for evaluation in [Evaluation::Lines, Evaluation::Runs] {
        let mut board = after("");
        let mut tree = Tree::new(&board, Side::Second, evaluation);
        let mut depth: usize = 0;
        while let Some((cell, next)) = board.successors().choose(&mut rng) {
            board = next;
            tree.advance(cell).unwrap();
            let fresh =
                |depth| listing(&grown(&board, Side::Second, evaluation, depth).root(), &[]);
            assert_eq!(listing(&tree.root(), &[]), fresh(depth.saturating_sub(1)));
            depth = board.stone_count() * 3 % 5;
            tree.expand(depth, &Cancel::new()).unwrap();
            assert_eq!(listing(&tree.root(), &[]), fresh(depth));
        }
        assert_eq!(tree.advance(Cell::new(0, 5)), Err(MoveError::GameOver));
    }
}

#[test]
fn a_tree_past_the_limit_is_refused_with_the_deepest_depth_that_fits() {
    let huge = Rules::new(32, 32, 32).unwrap();
    for (rules, deepest) in [(Rules::STANDARD, 7), (Rules::NOUGHTS, 3), (huge.without_gravity(), 1)]
    {
        let mut tree = Tree::new(&Board::new(rules), Side::First, Evaluation::Lines);
        for depth in [deepest + 1, usize::MAX] {
            let refusal = MinimaxError::TooLarge { depth, deepest };
            assert_eq!(tree.expand(depth, &Cancel::new()), Err(refusal));
        }
        assert_eq!(tree.node_count(), 1);
        assert_eq!(tree.expand(deepest, &Cancel::new()), Ok(()));
    }
}

#[test]
fn a_cancelled_expansion_leaves_the_tree_as_it_was() {
    let mut tree = grown(&after(""), Side::First, Evaluation::Lines, 1);
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(tree.expand(3, &cancel), Err(MinimaxError::Cancelled));
    assert_eq!(tree.node_count(), 8);
}

/// A program's main thread has 1 MiB of stack on Windows.
#[test]
fn the_deepest_tree_is_refused_on_a_small_stack() {
    let board = Board::new(Rules::new(32, 32, 32).unwrap());
    let expand =
        move || Tree::new(&board, Side::First, Evaluation::Lines).expand(1024, &Cancel::new());
    let result = std::thread::Builder::new().stack_size(512 << 10).spawn(expand).unwrap().join();
    assert_eq!(result.unwrap(), Err(MinimaxError::TooLarge { depth: 1024, deepest: 3 }));
}
