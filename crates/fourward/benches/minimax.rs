//! What a second thread and alpha-beta each gain: `cargo bench -p fourward --bench minimax`.

use fourward::minimax::{Algorithm, Minimax};
use fourward::{Board, Cancel, Rules};
use std::time::Instant;

const ROUNDS: usize = 4;

fn main() {
    let (plain, alpha_beta) = (Algorithm::Plain, Algorithm::AlphaBeta);
    println!("position depth  before: seconds, nodes   after: seconds, nodes  ratio");
    compare("plain, 2 threads against 1", [(plain, 1), (plain, 2)], &[("444444", 9), ("44444", 9)]);
    compare(
        "alpha-beta, 2 threads against 1",
        [(alpha_beta, 1), (alpha_beta, 2)],
        &[("", 15), ("4453", 17), ("1726", 17), ("3435", 16)],
    );
    compare(
        "alpha-beta against plain, 1 thread",
        [(plain, 1), (alpha_beta, 1)],
        &[("", 8), ("4453", 8)],
    );
}

/// Times two searches in turn on each position, and prints the ratio of their shortest
/// times, since whatever else the machine does can only add to them.
fn compare(title: &str, searches: [(Algorithm, usize); 2], positions: &[(&str, usize)]) {
    println!("\n{title}");
    let mut product = 1.0;
    for &(columns, depth) in positions {
        let mut board = Board::new(Rules::STANDARD);
        for column in columns.bytes() {
            board.play_column(usize::from(column - b'1')).expect("the moves are legal");
        }
        let mut runs = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (runs, (algorithm, threads)) in runs.iter_mut().zip(searches) {
                let mut search = Minimax::new(depth);
                (search.algorithm, search.threads) = (algorithm, threads);
                let start = Instant::now();
                let best = search.best_moves(&board, &Cancel::new()).expect("nothing cancels it");
                runs.push((start.elapsed(), best));
            }
        }
        let [(slow, before), (fast, after)] = runs.map(|runs| {
            let (time, best) = runs.into_iter().min_by_key(|run| run.0).expect("there are rounds");
            (time.as_secs_f64(), best)
        });
        assert_eq!((before.value, &before.moves), (after.value, &after.moves));
        let name = if columns.is_empty() { "start" } else { columns };
        let ratio = slow / fast;
        product *= ratio;
        println!(
            "{name:8} {depth:5} {slow:12.4} {:10} {fast:12.4} {:10} {ratio:6.2}",
            before.nodes, after.nodes
        );
    }
    println!("geometric mean {:.2}", product.powf(1.0 / positions.len() as f64));
}
