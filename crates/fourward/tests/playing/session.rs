use super::{game, session};
use fourward::play::{Event, Observer, PlayError, Seat, Session, Step};
use fourward::players::{Choice, Player, PlayerError};
use fourward::{Cancel, Cell, Game, MoveError, Outcome, Side};
use std::io;
use std::sync::mpsc::{Sender, channel};

struct Recorder(Sender<String>);

impl Observer for Recorder {
    fn observe(&mut self, event: Event<'_>, session: &Session) -> io::Result<()> {
        let what = match event {
            Event::Moved(played) => format!("Moved({})", played.choice.cell.column + 1),
            Event::Undone(cell) => format!("Undone({})", cell.column + 1),
            other => format!("{other:?}"),
        };
        self.0.send(format!("{what} at {}", session.game().moves().len())).map_err(io::Error::other)
    }
}

#[test]
fn observers_hear_every_event_in_order() {
    let (sender, heard) = channel();
    let mut session = session(game("121212"), "human", "human", 0);
    session.watch(Box::new(Recorder(sender))).unwrap();
    session.play(Cell::new(6, 0)).unwrap();
    session.undo().unwrap();
    assert_eq!(session.undo().unwrap(), None, "the opening stays");
    session.play(Cell::new(0, 3)).unwrap();
    assert_eq!(
        heard.try_iter().collect::<Vec<_>>(),
        [
            "Started at 6",
            "Moved(7) at 7",
            "Undone(7) at 6",
            "Moved(1) at 7",
            "Finished(Won(First)) at 7"
        ]
    );
    assert_eq!(session.step(&Cancel::new()).unwrap(), Step::Finished(Outcome::Won(Side::First)));
}

#[test]
fn seeded_random_players_give_the_published_game_even_after_undo() {
    let mut session = session(game(""), "random:cs2110", "random:a5", 0);
    for _ in 0..2 {
        session.run(&Cancel::new()).unwrap();
        assert_eq!(session.game(), &game("16253133374"));
        for _ in 0..5 {
            session.undo().unwrap();
        }
    }
}

#[test]
fn undoing_a_turn_returns_to_the_person() {
    let mut session = session(game(""), "level:2", "human", 0);
    assert_eq!(session.run(&Cancel::new()).unwrap(), Step::Waiting(Side::Second));
    assert_eq!(session.undo_turn().unwrap(), 0);
    let before = session.game().clone();
    session.play(before.board().landing(0).unwrap()).unwrap();
    session.run(&Cancel::new()).unwrap();
    assert_eq!(session.undo_turn().unwrap(), 2);
    assert_eq!(session.game(), &before);
}

#[test]
fn a_reply_to_a_game_that_has_changed_is_dropped() {
    let mut other = session(game(""), "random", "random", 0);
    let mut session = session(game(""), "human", "level:2", 0);
    session.play(Cell::new(0, 0)).unwrap();
    let [stale, foreign] = [(); 2].map(|()| session.request().unwrap());
    session.undo().unwrap();
    session.play(Cell::new(1, 0)).unwrap();
    assert_eq!(session.accept(stale.run(&Cancel::new())).unwrap(), None);
    assert_eq!(other.accept(foreign.run(&Cancel::new())).unwrap(), None);
    let fresh = session.request().unwrap();
    let reply = std::thread::spawn(|| fresh.run(&Cancel::new())).join().unwrap();
    assert_eq!(session.accept(reply).unwrap().unwrap().side, Side::Second);
}

#[test]
fn an_illegal_move_names_its_side_and_changes_nothing() {
    struct Stubborn;
    impl Player for Stubborn {
        fn choose(&mut self, _: &Game, _: &Cancel) -> Result<Choice, PlayerError> {
            Ok(Choice::new(Cell::new(0, 0)))
        }
    }
    let mut session = session(game("1"), "human", "human", 0);
    session.reseat(Side::Second, Seat::computer("stubborn", Box::new(Stubborn)));
    let error = session.step(&Cancel::new()).unwrap_err();
    assert!(matches!(
        error,
        PlayError::Illegal { side: Side::Second, error: MoveError::Occupied, .. }
    ));
    assert_eq!(session.game(), &game("1"));
}
