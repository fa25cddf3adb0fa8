use super::contestant;
use fourward::arena::{Contestant, Hypothesis, Match, MatchGame, Openings, Sprt, Tally};
use fourward::players::PlayerError;
use fourward::{Cancel, Notation, Outcome, Rules, Side};

fn duel(a: &str, b: &str, games: usize) -> Match {
    let mut duel = Match::new(Rules::STANDARD, contestant(a), contestant(b));
    duel.games = games;
    duel
}

fn play(duel: &Match) -> (Vec<MatchGame>, Tally) {
    let mut games = Vec::new();
    let tally = duel.play(&Cancel::new(), |game, _| {
        games.push(game.clone());
        Ok(())
    });
    (games, tally.unwrap())
}

fn moves(games: &[MatchGame]) -> Vec<&str> {
    games.iter().map(|game| &*game.record.moves).collect()
}

#[test]
fn a_test_stops_at_the_same_game_on_any_thread_count() {
    let mut duel = duel("level:3", "mcts:30", 5000);
    (duel.openings, duel.sprt) = (Openings::Random(4), Sprt::new(0.0, 40.0));
    let (games, tally) = play(&duel);
    assert_eq!(duel.sprt.unwrap().accepted(tally.samples), Some(Hypothesis::H1));
    assert!(games.len() < 500 && games.len() == 2 * tally.samples.count());
    duel.threads = 5;
    assert_eq!(moves(&play(&duel).0), moves(&games));
    duel.seed = 1;
    assert_ne!(moves(&play(&duel).0)[..4], moves(&games)[..4]);
}

#[test]
fn a_pair_shares_an_opening_that_is_not_decided_at_once() {
    let mut duel = duel("rules", "rules", 61);
    duel.openings = Openings::Random(14);
    let (games, tally) = play(&duel);
    for pair in games.chunks_exact(2) {
        assert_eq!((pair[0].a, pair[1].a), (Side::First, Side::Second));
        assert_eq!(pair[0].record.moves, pair[1].record.moves);
        assert!(pair[0].record.opening_plies == 14 && pair[0].record.plies > 15);
    }
    assert_eq!((tally.samples.0, tally.repeats), ([0, 0, 30, 0, 0], 0));
}

#[test]
fn listed_openings_come_round_again() {
    let mut duel = duel("rules", "minimax:2", 5);
    let listed = ["11", "777"].map(|text| Notation::new(Rules::STANDARD).read(text).unwrap());
    (duel.openings, duel.swap) = (Openings::Listed(listed.into()), false);
    let (games, tally) = play(&duel);
    assert_eq!(moves(&games).iter().map(|text| &text[..2]).collect::<String>(), "1177117711");
    assert_eq!((tally.by_side.first.games(), tally.samples.count(), tally.repeats), (5, 5, 3));
}

#[test]
fn a_player_that_cannot_be_made_forfeits() {
    let broken = Contestant::new("broken", "", |_| Err(PlayerError::Other("no luck".into())));
    let (games, tally) = play(&Match::new(Rules::STANDARD, contestant("random"), broken));
    assert_eq!((tally.results.wins, tally.forfeits), (100, [0, 100]));
    let record = &games[1].record;
    assert_eq!((record.outcome, record.status(Side::Second)), (Outcome::Won(Side::Second), 7));
    assert_eq!(record.forfeit.as_deref(), Some("no luck"));
}

#[test]
fn cancelling_keeps_the_games_so_far_and_forfeits_none() {
    let mut duel = duel("level:4", "level:4", usize::MAX);
    duel.threads = 3;
    let cancel = Cancel::new();
    let tally = duel.play(&cancel, |game, _| {
        if game.index == 9 {
            cancel.cancel();
        }
        Ok(())
    });
    let tally = tally.unwrap();
    assert!(tally.results.games() >= 10 && tally.forfeits == [0, 0], "{tally:?}");
}
