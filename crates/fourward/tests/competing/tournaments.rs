use super::contestant;
use fourward::arena::{ArenaError, Format, Openings, Standing, Tournament, TournamentRun};
use fourward::{Cancel, Rules};
use std::fs;
use std::path::Path;

const PLAYERS: [&str; 4] = ["random", "level:1", "level:3", "random"];

fn open(folder: &Path, players: &[&str]) -> Result<TournamentRun, ArenaError> {
    let mut format = Format::new(Rules::STANDARD);
    format.openings = Openings::Random(2);
    TournamentRun::open(folder, format, players.iter().map(|spec| contestant(spec)).collect())
}

/// The standings, and the number of games that it took to reach them.
fn finish(folder: &Path, threads: usize) -> (Vec<Standing>, usize) {
    let (mut run, mut played) = (open(folder, &PLAYERS).unwrap(), 0);
    run.play(threads, &Cancel::new(), |_| played += 1).unwrap();
    (run.tournament().standings(), played)
}

#[test]
fn a_journal_cut_anywhere_leads_to_the_same_standings() {
    let folder = tempfile::tempdir().unwrap();
    let (standings, played) = finish(folder.path(), 1);
    assert_eq!(played, 12);
    let path = folder.path().join(Tournament::JOURNAL);
    let whole = fs::read(&path).unwrap();
    let line_ends = (0..whole.len()).filter(|&at| whole[at] == b'\n').flat_map(|at| [at, at + 1]);
    for length in (0..whole.len()).step_by(97).chain([5]).chain(line_ends) {
        fs::write(&path, &whole[..length]).unwrap();
        let lines = whole[..length].iter().filter(|&&byte| byte == b'\n').count();
        let missing = 12 - lines.saturating_sub(1);
        assert_eq!(finish(folder.path(), 3), (standings.clone(), missing), "{length} bytes");
        assert_eq!(open(folder.path(), &PLAYERS).unwrap().damaged_lines(), 0);
        assert_eq!(Tournament::load(folder.path()).unwrap().standings(), standings);
    }
}

#[test]
fn a_damaged_line_is_played_again() {
    let folder = tempfile::tempdir().unwrap();
    let (standings, _) = finish(folder.path(), 1);
    let path = folder.path().join(Tournament::JOURNAL);
    let text = fs::read_to_string(&path).unwrap();
    let text = text.replace(r#"{"game":3,"#, r#"{"game":4,"#).replace(r#"{"game":7,"#, "\0\0");
    fs::write(&path, text).unwrap();
    assert_eq!(open(folder.path(), &PLAYERS).unwrap().damaged_lines(), 2);
    assert_eq!(finish(folder.path(), 2), (standings, 2));
}

#[test]
fn no_changed_byte_is_believed() {
    let folder = tempfile::tempdir().unwrap();
    finish(folder.path(), 1);
    let path = folder.path().join(Tournament::JOURNAL);
    let (whole, sound) = (fs::read(&path).unwrap(), Tournament::load(folder.path()).unwrap());
    let first_line = whole.iter().position(|&byte| byte == b'\n').unwrap();
    for at in 0..first_line + 300 {
        fs::write(&path, [&whole[..at], &[whole[at] ^ 1], &whole[at + 1..]].concat()).unwrap();
        match Tournament::load(folder.path()) {
            Ok(found) => {
                assert!(at > first_line && (10..12).contains(&found.games().len()), "byte {at}");
                assert!(found.games().all(|game| sound.game(game.index) == Some(game)));
            }
            Err(_) => assert!(at <= first_line, "byte {at}"),
        }
    }
}

#[test]
fn a_journal_survives_a_windows_editor() {
    let folder = tempfile::tempdir().unwrap();
    let (standings, _) = finish(folder.path(), 1);
    let path = folder.path().join(Tournament::JOURNAL);
    let text = fs::read_to_string(&path).unwrap().replace('\n', "\r\n");
    fs::write(&path, format!("\u{feff}{text}")).unwrap();
    assert_eq!(finish(folder.path(), 1), (standings, 0));
}

/// The game of another seed stands for that of a release whose generator draws other openings.
#[test]
fn missing_games_take_the_opening_that_the_journal_shows() {
    let [ours, other] = [0, 1].map(|seed| {
        let (folder, mut format) = (tempfile::tempdir().unwrap(), Format::new(Rules::STANDARD));
        (format.openings, format.seed) = (Openings::Random(2), seed);
        let mut run = TournamentRun::open(&folder, format, PLAYERS.map(contestant).into()).unwrap();
        run.play(1, &Cancel::new(), |_| ()).unwrap();
        fs::read_to_string(folder.path().join(Tournament::JOURNAL)).unwrap()
    });
    let folder = tempfile::tempdir().unwrap();
    let (charter, game) = (ours.lines().next().unwrap(), other.lines().nth(1).unwrap());
    fs::write(folder.path().join(Tournament::JOURNAL), format!("{charter}\n{game}\n")).unwrap();
    assert_eq!(finish(folder.path(), 2).1, 11);
    for game in Tournament::load(folder.path()).unwrap().games() {
        let opening = format!(r#""moves":"{}"#, &game.record.moves[..2]);
        assert!(other.contains(&opening) && !ours.contains(&opening));
    }
}

#[test]
fn a_directory_is_refused_while_in_use_and_if_it_holds_something_else() {
    let folder = tempfile::tempdir().unwrap();
    let running = open(folder.path(), &PLAYERS).unwrap();
    assert!(matches!(open(folder.path(), &PLAYERS), Err(ArenaError::Busy)));
    drop(running);
    let path = folder.path().join(Tournament::JOURNAL);
    let ours = fs::read_to_string(&path).unwrap();
    for (text, cause) in [
        (ours.clone() + "{\"game\":1,", "4 players, not 2"),
        (ours.replace("\"version\":1", "\"version\":2"), "version 2"),
        ("my notes".to_owned(), "not a tournament's journal"),
        ("{}\n".to_owned(), "not a tournament's journal"),
    ] {
        fs::write(&path, &text).unwrap();
        let error = open(folder.path(), &PLAYERS[..2]).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_loaded_tournament_replays_each_game() {
    let folder = tempfile::tempdir().unwrap();
    finish(folder.path(), 2);
    let tournament = Tournament::load(folder.path()).unwrap();
    let names: Vec<_> = tournament.entrants().iter().map(|entrant| &*entrant.name).collect();
    assert_eq!(names, ["random", "level:1", "level:3", "random (2)"]);
    let mut meetings = Vec::new();
    for game in tournament.games() {
        let replayed = game.record.game(tournament.rules()).unwrap();
        assert_eq!(replayed.board().outcome(), Some(game.record.outcome));
        assert_eq!(tournament.game(game.index), Some(game));
        meetings.push((game.players.first, game.players.second));
    }
    meetings.sort_unstable();
    let all = (0..4).flat_map(|a| (0..4).map(move |b| (a, b))).filter(|(a, b)| a != b);
    assert_eq!(meetings, all.collect::<Vec<_>>());
}

#[test]
fn batches_played_elsewhere_lead_to_the_same_standings() {
    let (here, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut format = Format::new(Rules::STANDARD);
    format.openings = Openings::Random(2);
    let batch = |format: &Format, games: &[usize]| {
        TournamentRun::play_batch(format, &PLAYERS.map(contestant), games, 2, &Cancel::new())
    };
    let mut run = open(elsewhere.path(), &PLAYERS).unwrap();
    for games in [&[11, 3, 4][..], &[4, 0]] {
        run.add_batch(&batch(&format, games).unwrap()).unwrap();
    }
    assert!(batch(&format, &[12]).is_err());
    format.seed = 1;
    assert!(run.add_batch(&batch(&format, &[1]).unwrap()).is_err());
    drop(run);
    assert_eq!(finish(elsewhere.path(), 1), (finish(here.path(), 1).0, 8));
}
