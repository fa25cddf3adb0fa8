//! Prints a better `src/gravity/weights.rs`. Arguments: a seed, the number of random positions to
//! tune on, and the most nodes that one may take.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<u64> =
        std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [seed, positions, max_nodes] = numbers[..] else {
        return Err("usage: tune SEED POSITIONS MAX_NODES".into());
    };
    let weights = fourward_solver::tune(seed, positions as usize, max_nodes);
    println!("//! The weights of move ratings, as the `tune` example prints them.\n");
    println!(
        "use super::order::Weights;\n\n#[rustfmt::skip]\npub(crate) const WEIGHTS: Weights = ["
    );
    for row in weights {
        println!("    {row:?},");
    }
    println!("];");
    Ok(())
}
