use super::naive::Grid;
use super::{after, random_board};
use fourward::play::{Seat, Session, Step};
use fourward::players::{Choice, PlayerError, PlayerSpec, Resources};
use fourward::{Board, BySide, Cancel, Cell, Direction, Game, Outcome, Rules, Side};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use std::collections::{BTreeMap, BTreeSet};

fn ask(spec: &str, board: &Board, seed: u64, cancel: &Cancel) -> Result<Choice, PlayerError> {
    let spec: PlayerSpec = spec.parse().unwrap();
    spec.build(&Resources::new(board.rules()), seed)?.choose(&Game::from(board.clone()), cancel)
}

fn choice(spec: &str, board: &Board, seed: u64) -> Choice {
    ask(spec, board, seed, &Cancel::new()).unwrap()
}

/// A noughts board from its rows, with O to move.
fn noughts(picture: &str) -> Board {
    let marks = Rules::NOUGHTS.cells().zip(picture.chars().filter(|&mark| mark != '/'));
    let stones = marks.filter_map(|(cell, mark)| Some((cell, Side::BOTH["XO".find(mark)?])));
    Board::from_stones(Rules::NOUGHTS, stones, Side::Second).unwrap()
}

/// How many of `games` the player wins, starting every other one.
fn wins(player: &str, opponent: &str, rules: Rules, games: u64) -> usize {
    let seat =
        |spec: &str, seed| Seat::from_spec(&spec.parse().unwrap(), &Resources::new(rules), seed);
    let won = |&seed: &u64| {
        let side = Side::BOTH[seed as usize % 2];
        let [first, second] =
            Side::BOTH.map(|own| seat(if own == side { player } else { opponent }, seed).unwrap());
        let end = Session::new(Game::new(rules), BySide { first, second }).run(&Cancel::new());
        end.unwrap() == Step::Finished(Outcome::Won(side))
    };
    (0..games).filter(won).count()
}

#[test]
fn specs_read_back_and_faults_name_their_remedy() {
    for text in ["minimax:3", "minimax:9,eval=runs,search=plain,threads=2,ties=random", "mcts:50"] {
        assert_eq!(text.parse::<PlayerSpec>().unwrap().to_string(), text);
    }
    assert_eq!("MiniMax: 3, Eval = Lines".parse::<PlayerSpec>(), "minimax:3".parse());
    for (text, remedy) in [
        ("minimax", "as in `minimax:6`"),
        ("minimax:0", "a depth from 1 up"),
        ("minimax:2,eval=best", "choose lines or runs"),
        ("minimax:2,search=", "choose alphabeta or plain"),
        ("minimax:2,threads=0", "from 1 up"),
        ("minimax:2,ties=right", "choose left or random"),
        ("minimax:2,depth=3", "eval, search, threads, ties"),
        ("mcts:-1", "as in `mcts:1000`"),
        ("rules:2", "no argument"),
    ] {
        let message = text.parse::<PlayerSpec>().unwrap_err().to_string();
        assert!(message.contains(remedy), "{text}: {message}");
    }
}

#[test]
fn minimax_reports_its_search_and_breaks_ties_as_told() {
    let plain = choice("minimax:2,search=plain", &after(""), 0);
    assert_eq!((plain.depth, plain.nodes), (Some(2), Some(1 + 7 + 49)));
    let columns = |spec| -> BTreeSet<usize> {
        (0..30).map(|seed| choice(spec, &after("445533"), seed).cell.column + 1).collect()
    };
    assert_eq!(columns("minimax:1"), [2].into());
    assert_eq!(columns("minimax:1,ties=random"), [2, 6].into());
}

#[test]
fn players_move_legally_on_any_rules_and_repeat_themselves_for_a_seed() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for seed in 0..200 {
        let board = random_board(&mut rng, 7);
        for spec in ["minimax:2,ties=random", "rules", "mcts:1", "mcts:30"] {
            match ask(spec, &board, seed, &Cancel::new()) {
                Ok(made) => {
                    assert_eq!(board.check(made.cell), Ok(()), "{spec} {board:?}");
                    assert_eq!(made, choice(spec, &board, seed));
                }
                Err(error) => assert!(
                    matches!(error, PlayerError::GameOver) && board.outcome().is_some(),
                    "{spec}: {error}"
                ),
            }
        }
    }
}

#[test]
fn long_searches_obey_the_token() {
    let cancel = Cancel::new();
    cancel.cancel();
    for spec in ["minimax:42", "mcts:1000000000000"] {
        assert!(matches!(ask(spec, &after(""), 0, &cancel), Err(PlayerError::Cancelled)));
    }
}

#[test]
fn rules_plays_the_noughts_examples() {
    for (picture, (row, column), wins) in [
        ("X.X.OO.../........./X.X....../...X.....", (2, 2), false),
        ("........./...XX..../........./.........", (2, 3), false),
        ("........./...XXX.../........./.........", (2, 3), false),
        ("........./........./OOO.XXX../...X.....", (3, 4), true),
    ] {
        let mut board = noughts(picture);
        let cell = choice("rules", &board, 0).cell;
        assert_eq!((4 - cell.row, cell.column + 1), (row, column), "{picture}");
        board.play(cell).unwrap();
        assert_eq!(board.outcome(), wins.then_some(Outcome::Won(Side::Second)));
    }
}

#[test]
fn any_noughts_grid_has_a_status() {
    for (picture, status) in [
        ("XXOOXOXXO/OOOXXOXOX/XXOOOXOOO/XXXOOXXOX", Some(Outcome::Draw)),
        ("XXOOXOXXO/OOOXXOXOX/XXOOOXOOO/XXXXOXXOX", Some(Outcome::Won(Side::First))),
        ("OXOOXOXXO/OOOXXOXOX/XXOOOXOOO/XXXOOXXOX", Some(Outcome::Won(Side::Second))),
        ("X.OOXOXXO/O.OXXOXOX/X.OOOXOOO/X.XOOXXOX", None),
    ] {
        assert_eq!(noughts(picture).outcome(), status, "{picture}");
    }
}

#[test]
fn rules_never_misses_a_win_or_a_block_in_any_direction() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let mut seen = BTreeMap::<_, usize>::new();
    for _ in 0..3000 {
        let board = random_board(&mut rng, 8);
        let grid = Grid::new(&board, board.turn());
        let completing = |stone| -> Vec<Cell> {
            let won = grid.children(stone).into_iter().filter(|(_, next)| next.has_won(stone));
            won.map(|(cell, _)| cell).collect()
        };
        let (side, urgent) = match completing(1) {
            wins if wins.is_empty() => (!board.turn(), completing(-1)),
            wins => (board.turn(), wins),
        };
        if urgent.is_empty() {
            continue;
        }
        let (cell, rules) = (choice("rules", &board, 0).cell, board.rules());
        assert!(urgent.contains(&cell), "{board:?}");
        for direction in Direction::ALL {
            if urgent.len() == 1 && board.run_through(cell, side, direction) >= rules.connect() {
                *seen.entry((direction, side == board.turn(), rules.has_gravity())).or_default() +=
                    1;
            }
        }
    }
    assert_eq!(seen.len(), 16, "a kind of position did not occur: {seen:?}");
}

#[test]
fn rules_minds_gravity() {
    let column = |columns| choice("rules", &after(columns), 0).cell.column + 1;
    assert_eq!(column(""), 4);
    assert_eq!(column("445"), 3, "an open pair");
    // The first side has 1, 2 and 3 of the second row, so a stone in column 4 would lose.
    assert_ne!(column("1223371"), 4);
}

#[test]
fn mcts_wins_and_blocks() {
    for seed in 0..5 {
        assert_eq!(choice("mcts:1000", &after("171717"), seed).cell.column, 0);
        assert_eq!(choice("mcts:1000", &after("17171"), seed).cell.column, 0);
    }
}

#[test]
fn more_thought_wins_more() {
    for rules in [Rules::STANDARD, Rules::NOUGHTS] {
        assert!(wins("rules", "random", rules, 50) >= 46);
        assert!(wins("mcts:300", "random", rules, 20) >= 19);
    }
    assert!(wins("mcts:1000", "mcts:30", Rules::STANDARD, 20) >= 17);
}
