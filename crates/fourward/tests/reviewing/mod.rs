//! Reviews against an exhaustive search.

use fourward::review::{Review, Verdict};
use fourward::{Board, Game, Query, Rules, Score, Side, Solver, SolverOptions};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;

fn score(board: &Board, known: &mut HashMap<Board, Score>) -> Score {
    if let Some(score) = Score::of_finished(board).or(known.get(board).copied()) {
        return score;
    }
    let best = board.successors().map(|(_, next)| -score(&next, known)).max().unwrap();
    known.insert(board.clone(), best);
    best
}

#[test]
fn verdicts_are_true_with_and_without_a_limit() {
    let rules = Rules::new(4, 4, 3).unwrap();
    let (mut random, mut known) = (ChaCha8Rng::seed_from_u64(2), HashMap::new());
    for round in 0..60 {
        let mut game = Game::new(rules);
        while let Some(cell) = game.board().legal_moves().choose(&mut random) {
            game.play(cell).unwrap();
        }
        let mut query = Query::default();
        query.node_limit = [None, Some(0), Some(30)][round % 3];
        let solver = Solver::new(rules, &SolverOptions::default()).unwrap();
        let review = Review::of(&game, &solver, &query, |_| ()).unwrap();
        assert!(review.moves.iter().map(|reviewed| &reviewed.cell).eq(game.moves()));
        for reviewed in &review.moves {
            let best = score(&reviewed.board, &mut known);
            let mut after = |cell| {
                let mut next = reviewed.board.clone();
                next.play(cell).unwrap();
                -score(&next, &mut known)
            };
            let played = after(reviewed.cell);
            assert!((reviewed.best.lower..=reviewed.best.upper).contains(&best));
            assert!((reviewed.played.lower..=reviewed.played.upper).contains(&played));
            assert!(reviewed.better.is_none_or(|cell| after(cell) > played), "{reviewed:?}");
            let kept = played.signum() == best.signum();
            assert!(match reviewed.verdict {
                Verdict::Best => played == best,
                Verdict::Inexact => kept && played < best,
                Verdict::KeptOutcome => kept,
                Verdict::ThrewAwayWin => !kept && best > Score::DRAW,
                Verdict::ThrewAwayDraw => !kept && played < Score::DRAW,
                _ => query.node_limit.is_some(),
            });
            if query.node_limit.is_none() {
                assert_eq!(reviewed.better.map_or(played, after), best);
            }
        }
        let accuracy = review.accuracy(Side::First);
        assert_eq!(accuracy.moves, game.moves().len().div_ceil(2));
        assert!(accuracy.unjudged() == 0 || query.node_limit.is_some());
    }
}
