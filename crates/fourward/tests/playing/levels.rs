use super::{choose, game, random_game, session};
use fourward::play::Step;
use fourward::players::{PlayerError, PlayerSpec, Resources};
use fourward::{Board, Cancel, Game, Outcome, Rules, Side};

/// The plies to a forced win (positive) or loss (negative) within `depth`, by trying everything.
fn forced(board: &Board, depth: usize) -> Option<isize> {
    let results = board.successors().map(|(_, next)| after_move(&next, depth));
    results.max_by_key(|&result| preference(result)).flatten()
}

/// As [`forced`], for the side that has just moved, counting that move.
fn after_move(next: &Board, depth: usize) -> Option<isize> {
    match next.outcome() {
        Some(Outcome::Won(_)) => Some(1),
        None if depth > 1 => forced(next, depth - 1).map(|plies| -plies - plies.signum()),
        _ => None,
    }
}

fn preference(result: Option<isize>) -> isize {
    result.map_or(0, |plies| 100 * plies.signum() - plies)
}

#[test]
fn every_level_wins_at_once_and_keeps_defending() {
    for level in 1..=10 {
        for seed in 0..3 {
            let column = |moves| {
                choose(&format!("level:{level}"), &game(moves), seed).unwrap().cell.column + 1
            };
            assert!([2, 6].contains(&column("445533")), "level {level}");
            assert_eq!(column("45454"), 4, "level {level}");
        }
    }
}

#[test]
fn levels_take_the_fastest_win_and_longest_defence_within_their_depth() {
    let sized = |width, height, connect| Rules::new(width, height, connect).unwrap();
    let all = [Rules::STANDARD, sized(5, 5, 3), sized(3, 7, 3), sized(4, 3, 3).without_gravity()];
    let mut decided = 0;
    for seed in 0..400 {
        let rules = all[seed % all.len()];
        let mut played =
            session(random_game(rules, 2, seed as u64), "level:1", "level:1", seed as u64);
        played.run(&Cancel::new()).unwrap();
        let mut game = played.game().clone();
        for _ in 0..3 + seed % 3 {
            game.undo();
        }
        let choice = choose(&format!("level:{}", 2 + seed / 4 % 4), &game, 0).unwrap();
        let depth = choice.depth.unwrap();
        let mut next = game.board().clone();
        next.play(choice.cell).unwrap();
        let best = forced(game.board(), depth);
        assert_eq!(after_move(&next, depth), best, "{game:?}");
        decided += usize::from(best.is_some_and(|plies| plies.abs() > 2));
    }
    assert!(decided > 20, "only {decided} positions had a deep result");
}

#[test]
fn levels_beat_the_level_two_below() {
    for level in 3..=6 {
        let (strong, weak) = (format!("level:{level}"), format!("level:{}", level - 2));
        let half_points = |seed| {
            let side = Side::BOTH[seed as usize % 2];
            let (first, second) =
                if side == Side::First { (&strong, &weak) } else { (&weak, &strong) };
            let opening = random_game(Rules::STANDARD, 2, seed / 2);
            match session(opening, first, second, seed).run(&Cancel::new()).unwrap() {
                Step::Finished(Outcome::Won(winner)) => 2 * u32::from(winner == side),
                _ => 1,
            }
        };
        let score: u32 = (0..50).map(half_points).sum();
        assert!(score >= 65, "{strong} scored {score}% against {weak}");
    }
}

#[test]
fn level_one_overlooks_an_open_pair_but_level_four_does_not() {
    let stops_it = |player, seed| {
        [2, 3, 6, 7].contains(&(choose(player, &game("445"), seed).unwrap().cell.column + 1))
    };
    assert!((0..20).any(|seed| !stops_it("level:1", seed)));
    assert!((0..20).all(|seed| stops_it("level:4", seed)));
}

#[test]
fn levels_play_legally_and_reproducibly_on_extreme_rules() {
    for (width, height, connect) in
        [(1, 1, 2), (1, 32, 4), (32, 1, 2), (3, 3, 9), (32, 32, 5), (32, 32, 16)]
    {
        let falling = Rules::new(width, height, connect).unwrap();
        for rules in [falling, falling.without_gravity()] {
            for plies in [0, 1, 30] {
                let game = random_game(rules, plies, 7);
                let choice = choose("level:6", &game, 3).unwrap();
                assert_eq!(game.board().check(choice.cell), Ok(()), "{rules}");
                assert!(choice.nodes.unwrap() < 200_000, "{rules}: {choice:?}");
                assert_eq!(choose("level:6", &game, 3).unwrap(), choice);
            }
        }
    }
}

#[test]
fn the_top_level_plays_where_the_solver_cannot() {
    let mut game = Game::new(Rules::new(20, 20, 4).unwrap());
    for column in [9, 9, 10, 10] {
        game.play_column(column).unwrap();
    }
    assert!([8, 11].contains(&choose("level:10", &game, 0).unwrap().cell.column));
    assert!(choose("perfect", &game, 0).unwrap_err().to_string().contains("level:10"));
}

#[test]
fn searches_obey_cancellation_and_know_a_finished_game() {
    let cancel = Cancel::new();
    cancel.cancel();
    for spec in ["level:9", "perfect"] {
        let resources = Resources::new(Rules::new(9, 7, 4).unwrap());
        let mut player = spec.parse::<PlayerSpec>().unwrap().build(&resources, 0).unwrap();
        let result = player.choose(&Game::new(resources.rules()), &cancel);
        assert!(matches!(result, Err(PlayerError::Cancelled)), "{spec}");
    }
    for spec in ["random", "level:1", "perfect"] {
        assert!(matches!(choose(spec, &game("1212121"), 0), Err(PlayerError::GameOver)), "{spec}");
    }
}

#[test]
fn high_levels_play_endgames_exactly() {
    let games = (0..40).map(|seed| random_game(Rules::STANDARD, 18, seed));
    let mut slips = [0; 3];
    for game in games.filter(|game| game.board().stone_count() == 18) {
        let cell = |player| choose(player, &game, 0).map(|choice| choice.cell).ok();
        for (slips, level) in slips.iter_mut().zip(["level:7", "level:8", "level:9"]) {
            *slips += usize::from(cell(level) != cell("perfect"));
        }
    }
    assert!(slips[0] > 0 && slips[1..] == [0, 0], "{slips:?}");
}
