//! Empty boards without gravity.

use crate::support::run;

#[test]
fn solve_proves_the_published_outcomes() {
    run("solve --free --size 5x5 --weak start", "").says(&["is a draw"]);
    run("solve --game noughts --weak start", "").says(&["The first player (X) wins"]);
}

#[test]
fn analyze_scores_each_first_move() {
    run("analyze --free --size 3x3 --connect 3 start --format plain", "")
        .says(&[" 0 0 0 0 0 0 0 0 0\n"]);
    run("analyze --free --size 6x5 --weak start", "").says(&["M1,1", "loses", "M3,3", "wins"]);
}

#[test]
fn perfect_keeps_the_win_at_noughts_and_says_what_it_has_not_proved() {
    run("move --game noughts --player perfect --threads 1 start", "")
        .says(&[",5 (outcome kept, distance not proved)"]);
}
