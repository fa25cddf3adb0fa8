use super::run;

const DRAWN: &str = "XXOOXOXXO/OOOXXOXOX/XXOOOXOOO/XXXOOXXOX";

#[test]
fn the_board_is_the_courses_and_reads_back() {
    let board = "  1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9
-----
1 | . | . | . | . | . | . | . | . | .
2 | . | . | O | X | X | . | . | . | .
3 | . | . | . | . | . | . | . | . | .
4 | . | . | . | . | . | . | . | . | .
";
    let start = "play --game noughts --turn first ........./...X...../........./.........";
    run(start, "x\nM2,5\n").says(&[
        "O: rules",
        "Enter Move:",
        &format!("\nComputers move:\n{board}"),
    ]);
    run(&format!("play --game noughts --mark o '{board}'"), "").says(&[board]);
}

#[test]
fn the_person_starts_with_either_mark() {
    for (mark, typed) in [('X', "M3,5"), ('O', "m3, 5"), ('O', "3,5")] {
        run("play --game noughts", &format!("z\n{mark}\n{typed}\nM3,5\n")).says(&[
            "X or O?",
            "X or O?",
            "Enter Move:",
            &format!("3 | . | . | . | . | {mark} | . |"),
            "Computers move:",
            "\nInvalid Move - Square Occupied!\nEnter Move:",
        ]);
    }
}

#[test]
fn a_loss_ends_with_the_courses_words() {
    let position = "--turn first ........./........./.OOO...../X.X.X....";
    let game = run(&format!("play --game noughts {position}"), "X\nM1,1\n");
    assert!(game.stdout.ends_with("\nThe computer has beaten you !!!\n"), "{game:?}");
}

#[test]
fn a_full_board_has_no_move() {
    let message = "Board Full - New Move Impossible!";
    run(&format!("play --game noughts --turn first {DRAWN}"), "").says(&[message, "draw"]);
    run(&format!("move --player rules --game noughts --turn first {DRAWN}"), "").fails(1, message);
}
