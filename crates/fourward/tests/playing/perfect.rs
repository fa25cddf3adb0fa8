use super::{choose, game, session};
use fourward::play::Step;
use fourward::players::{Hint, HintBasis, Resources};
use fourward::{Cancel, Game, Outcome, Rules, Score, Side};
use std::time::Duration;

#[test]
fn perfect_wins_at_once_and_keeps_defending() {
    let win = choose("perfect", &game("445533"), 0).unwrap();
    assert_eq!((win.cell.column + 1, win.depth), (2, Some(1)));
    assert_eq!(choose("perfect", &game("45454"), 0).unwrap().cell.column + 1, 4);
}

#[test]
fn perfect_play_gives_the_known_results_without_gravity() {
    let play = |width, first, second, seed| {
        let rules = Rules::new(width, 3, 3).unwrap().without_gravity();
        session(Game::new(rules), first, second, seed).run(&Cancel::new()).unwrap()
    };
    // Noughts and crosses is a draw, and one more column makes it a win.
    assert_eq!(play(3, "perfect", "level:10", 0), Step::Finished(Outcome::Draw));
    for seed in 0..3 {
        assert_eq!(play(4, "perfect", "level:5", seed), Step::Finished(Outcome::Won(Side::First)));
    }
}

#[test]
fn a_hint_says_whether_it_is_proved() {
    let hint = |game: &Game, limit| {
        let resources = Resources::new(game.board().rules());
        Hint::find(game.board(), &resources, limit, &Cancel::new()).unwrap()
    };
    let proved = hint(&game("445533"), Duration::from_secs(60));
    assert_eq!((proved.cell.column + 1, proved.basis), (2, HintBasis::Solved(Score::new(18))));
    for (width, height) in [(10, 9), (32, 32)] {
        let game = Game::new(Rules::new(width, height, 5).unwrap());
        assert!(matches!(hint(&game, Duration::from_millis(20)).basis, HintBasis::Search(2..)));
    }
}
