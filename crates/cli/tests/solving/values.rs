use super::HOPELESS;
use crate::support::run;
use serde_json::{Value, json};

const MIDGAME: &str = "55466554422442623";

#[track_caller]
fn out(arguments: &str) -> String {
    let run = run(arguments, "");
    assert!(run.status == 0 && run.stderr.is_empty(), "{run:?}");
    run.stdout
}

#[track_caller]
fn object(arguments: &str) -> Value {
    serde_json::from_str(&out(&format!("{arguments} --format json"))).unwrap()
}

#[test]
fn every_format_gives_the_score() {
    assert_eq!(out("solve 445533 --format plain"), "445533 18\n");
    assert_eq!(out("solve 4 4 5 5 3 3 --format plain --weak"), "445533 1\n");
    assert_eq!(
        out("solve 334422 --zero-based --format csv"),
        "position,score,lower,upper\n334422,18,18,18\n"
    );
    assert_eq!(
        object("solve 45454"),
        json!({"position": "45454", "turn": "second", "score": -5, "lower": -5, "upper": -5, "outcome": "loss", "plies": 28})
    );
    run("solve 445533", "").says(&[
        ". . X X X . .",
        "The first player (X) wins in 1 move",
        "Score 18",
    ]);
    run("solve 44553", "").says(&["The first player (X) wins in 1 move", "Score -18 for O"]);
}

#[test]
fn a_finished_game_has_a_value_and_a_winner() {
    assert_eq!(out("solve 1212121 --format plain"), "1212121 -18\n");
    assert_eq!(out("analyze 1212121 --format plain"), format!("1212121{}\n", " -1000".repeat(7)));
    for moves in ["1212121", "112244553", "76654554144", "7171717"] {
        run(&format!("solve {moves}"), "").says(&["The first player (X) has won."]);
    }
    run("solve 555753451726256216311116243424462433737776", "")
        .says(&["The second player (O) has won.", "Score -1"]);
    run("solve 12121212", "")
        .fails(1, "move 8 comes after the game ended: the first player has won");
    run("solve 1111111", "").fails(1, "move 7: column 1 is full");
}

#[test]
fn lines_do_not_wrap_round_the_edge() {
    for moves in ["6677112", "6172132"] {
        assert_eq!(
            object(&format!("analyze {moves} --time-limit 0"))["moves"].as_array().unwrap().len(),
            7
        );
    }
}

#[test]
fn a_finished_noughts_grid_has_its_status() {
    for (grid, status) in [
        ("XXOOXOXXO/OOOXXOXOX/XXOOOXOOO/XXXOOXXOX", "is a draw"),
        ("XXOOXOXXO/OOOXXOXOX/XXOOOXOOO/XXXXOXXOX", "(X) has won"),
        ("OXOOXOXXO/OOOXXOXOX/XXOOOXOOO/XXXOOXXOX", "(O) has won"),
    ] {
        run(&format!("solve --game noughts {grid}"), "").says(&[status]);
    }
    let open = "solve --game noughts X.OOXOXXO/O.OXXOXOX/X.OOOXOOO/X.XOOXXOX";
    run(open, "").fails(1, "--turn");
    run(&format!("{open} --turn second"), "").says(&["(O) wins in 1 move"]);
}

#[test]
fn analysis_scores_every_move_and_says_who_wins() {
    assert_eq!(out("analyze 445533 --format plain"), "445533 17 18 17 17 17 18 17\n");
    assert_eq!(out("analyze 45454 --format plain"), "45454 -18 -18 -18 -5 -18 -18 -18\n");
    assert_eq!(
        out(&format!("analyze {MIDGAME} --format plain")),
        format!("{MIDGAME} -4 0 -4 -4 0 -7 -12\n")
    );
    assert_eq!(
        out(&format!("analyze {MIDGAME} --format csv --weak")),
        format!("position,1,2,3,4,5,6,7\n{MIDGAME},-1,0,-1,-1,0,-1,-1\n")
    );
    run(&format!("analyze {MIDGAME}"), "").says(&[
        "a draw",
        "0  draws (best)",
        "-12  loses in 1 move",
        "Best line: 5",
    ]);
}

#[test]
fn the_best_line_ends_as_the_score_says() {
    let position = format!("{MIDGAME}1");
    let analysis = object(&format!("analyze {position}"));
    let line: String = analysis["line"].as_array().unwrap().iter().map(|m| m.to_string()).collect();
    assert_eq!((&analysis["score"], &analysis["plies"]), (&json!(4), &json!(line.len())));
    let end = object(&format!("solve {position}{line}"));
    assert_eq!((&end["score"], &end["plies"]), (&json!(-4), &json!(0)));
}

#[test]
fn an_illegal_move_has_no_score() {
    assert_eq!(out("analyze --size 4x4 1111 --format plain").split(' ').nth(1), Some("-1000"));
    let analysis = object("analyze --size 4x4 1111");
    assert_eq!((&analysis["scores"][0], &analysis["moves"][0]["move"]), (&Value::Null, &json!(2)));
    let noughts_and_crosses = "analyze --size 3x3 --connect 3 --free --weak M2,2 --format plain";
    assert_eq!(out(noughts_and_crosses), "M2,2 0 -1 0 -1 -1000 -1 0 -1 0\n");
}

#[test]
fn the_size_is_chosen_at_run_time() {
    assert_eq!(out("solve --size 9x8 5566 --format plain"), "5566 33\n");
    assert_eq!(out("solve --size 4x4 '' --format plain"), "start 0\n");
    run("solve --size 20x20 start", "").fails(1, "at most 128");
    run("solve --size 40x6 start", "").fails(2, "1 to 32");
}

#[test]
fn bounds_are_marked_in_every_format() {
    let limited = |command: &str| format!("{command} {HOPELESS} --time-limit 0.02");
    assert!(out(&limited("solve --format plain")).contains(".."));
    assert!(out(&limited("solve --format csv")).contains("\nstart,,-"));
    assert!(out(&limited("solve")).contains("the time ran out"));
    assert_eq!(out(&limited("analyze --format plain")).matches("..").count(), 11);
    let analysis = object(&limited("analyze"));
    assert!(analysis["score"].is_null() && analysis["lower"].as_i64() < analysis["upper"].as_i64());
    assert_eq!((&analysis["best"], &analysis["line"]), (&json!([]), &json!([])));
    run(&format!("solve {HOPELESS} 1 --check --time-limit 0"), "").fails(1, "proved in time");
}

#[test]
fn a_review_finds_the_mistakes() {
    let game = "review --size 4x4 1212123";
    let review = object(game);
    let last = &review["moves"][6];
    assert_eq!((&last["verdict"], &last["better"]), (&json!("threw-away-win"), &json!(1)));
    assert_eq!((&last["score"], &last["best"]["score"]), (&json!(-5), &json!(5)));
    assert_eq!((&review["first"]["moves"], &review["second"]["moves"]), (&json!(4), &json!(3)));
    assert!(
        out(&format!("{game} --format plain"))
            .ends_with("1212123 7 first 3 -5 5 threw-away-win 1\n")
    );
    assert!(
        out(&format!("{game} --format csv"))
            .contains("verdict,better\n1212123,1,first,1,0,0,best,\n")
    );
    run(game, "").says(&[
        "throws away the draw",
        "throws away the win; better: 1 (wins in 1 move)",
        "(X): accuracy",
    ]);
    run("review --size 11x10 aa --time-limit 0", "")
        .says(&["not judged in time", "accuracy unknown"]);
    run("review start", "").fails(1, "no move to review");
}

#[test]
fn count_gives_a_line_for_each_ply() {
    assert_eq!(out("count --depth 3"), "0 1 1\n1 7 7\n2 49 49\n3 343 238\n");
    assert_eq!(object("count --depth 0"), json!({"ply": 0, "sequences": 1, "positions": 1}));
    run("count --size 4x4 --format text", "").says(&["All", "161,029"]);
    run("count --memory 1", "").says(&["7 823536 54859\n"]).fails(1, "raise --memory");
}

#[test]
fn wrong_usage_has_its_own_status() {
    for arguments in [
        "solve",
        "solve 4 --input -",
        "solve 4 --threads 0",
        "solve 4 --time-limit x",
        "solve 44 5",
    ] {
        assert_eq!(run(arguments, "").status, 2, "{arguments}");
    }
}
