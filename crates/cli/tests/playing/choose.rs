use super::{run, run_in};

#[test]
fn every_format_names_the_move() {
    for (format, expected) in [
        ("text", "445533: X (perfect) plays column 2.\n"),
        ("plain", "445533 2\n"),
        ("csv", "position,player,move,note\n445533,perfect,2,\n"),
        ("json", "{\"position\":\"445533\",\"player\":\"perfect\",\"move\":2,\"note\":null}\n"),
    ] {
        assert_eq!(
            run(&format!("move --player perfect 445533 --format {format}"), "").stdout,
            expected
        );
    }
    assert_eq!(run("move --zero-based 334422 --format plain", "").stdout, "334422 1\n");
    run(
        "move --player rules --game noughts --turn second ........./...XX..../........./.........",
        "",
    )
    .says(&["O (rules) plays M2,3"]);
}

#[test]
fn a_batch_goes_on_after_bad_and_finished_positions() {
    let batch = run("move --player level:3 --input -", "45454\n1212121\n12121212\n121212\n");
    assert_eq!(batch.stdout, "45454 4\n121212 1\n");
    batch.fails(
        1,
        "line 2: the game has ended, so there is no move to make: the first player has won",
    );
    batch.fails(1, "line 3: move 8 comes after the game ended");
}

#[test]
fn a_seed_gives_the_same_moves_on_any_thread_count() {
    for player in ["random", "level:2"] {
        let moves = |seed, threads| {
            let arguments =
                format!("move --player {player} --input - --seed {seed} --threads {threads}");
            run(&arguments, &"start\n".repeat(40)).stdout
        };
        assert_eq!(moves(1, 1), moves(1, 3));
        assert_ne!(moves(1, 1), moves(2, 1));
    }
}

#[test]
fn a_full_column_is_never_chosen() {
    let batch = run("move --player random --input - --seed 0", &"111111\n".repeat(100));
    let mut columns: Vec<_> = batch.stdout.lines().map(|line| &line[7..]).collect();
    columns.sort_unstable();
    columns.dedup();
    assert_eq!(columns, ["2", "3", "4", "5", "6", "7"]);
}

#[test]
fn a_log_gives_the_next_move_of_its_game() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a,b=c.log"), "4\n5\n7\n").unwrap();
    let next = run_in(folder.path(), "move --player file:a,b=c.log 4453 --format plain", "");
    assert_eq!(next.stdout, "4453 7\n");
}

#[test]
fn players_that_cannot_move_are_refused_once() {
    run("move --player human 4", "").fails(2, "name a computer player");
    run("move --player level:11 4", "").fails(2, "from 1 to 10");
    let large = run("move --size 20x20 --input -", "start\nstart\n");
    large.fails(1, "`level:10` plays on any board");
    assert_eq!(large.stderr.lines().count(), 1);
}
