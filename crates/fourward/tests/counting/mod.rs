//! `count` against published figures, and against playing every game.

use fourward::count::{CountError, count};
use fourward::{Board, Cancel, Rules};
use std::collections::HashMap;

fn counts(rules: Rules, depth: usize) -> Vec<(u128, u64)> {
    let mut plies = Vec::new();
    count(rules, depth, 256, &Cancel::new(), &mut |ply| plies.push((ply.sequences, ply.positions)))
        .unwrap();
    plies
}

#[test]
fn the_standard_board_gives_the_published_figures() {
    let sequences = [1, 7, 49, 343, 2401, 16807, 117649, 823536, 5673234, 39394572, 268031646];
    let positions = [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623];
    assert_eq!(counts(Rules::STANDARD, 10), Vec::from_iter(sequences.into_iter().zip(positions)));
}

#[test]
fn small_boards_give_tromps_totals() {
    for (width, height, total) in [(4, 4, 161_029), (4, 5, 1_706_255), (5, 4, 3_945_711)] {
        let plies = counts(Rules::new(width, height, 4).unwrap(), usize::MAX);
        assert_eq!(plies.iter().map(|&(_, positions)| positions).sum::<u64>(), total);
    }
}

#[test]
fn other_rules_agree_with_playing_every_game() {
    for (width, height, connect, free, depth) in [
        (3, 3, 3, true, 9),
        (4, 3, 2, false, 12),
        (9, 8, 2, false, 5),
        (9, 4, 4, true, 3),
        (5, 32, 3, false, 6),
        (20, 20, 2, false, 3),
    ] {
        let rules = Rules::new(width, height, connect).unwrap();
        let rules = if free { rules.without_gravity() } else { rules };
        let mut ply = HashMap::from([(Board::new(rules), 1)]);
        let mut expected = Vec::new();
        while !ply.is_empty() {
            expected.push((ply.values().sum(), ply.len() as u64));
            for (board, ways) in std::mem::take(&mut ply).iter().filter(|_| expected.len() <= depth)
            {
                board.successors().for_each(|(_, next)| *ply.entry(next).or_default() += ways);
            }
        }
        assert_eq!(counts(rules, depth), expected, "{rules}");
    }
}

#[test]
fn a_count_stops_at_its_limits() {
    let cancel = Cancel::new();
    assert_eq!(count(Rules::STANDARD, 20, 1, &cancel, &mut |_| ()), Err(CountError::Memory(7)));
    cancel.cancel();
    assert_eq!(count(Rules::STANDARD, 20, 1, &cancel, &mut |_| ()), Err(CountError::Cancelled));
}
