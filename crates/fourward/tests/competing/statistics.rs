use fourward::arena::{Hypothesis, Samples, Sprt};
use fourward::players::derive_seed;

/// Pair counts, Elo bounds, and what Fishtest's `get_elo` (the difference and half the interval)
/// and `LLR_logistic` give for them.
const FISHTEST: &[([usize; 5], [f64; 2], [f64; 3])] = &[
    ([365, 16618, 36029, 16974, 390], [0.0, 2.0], [1.002, 0.926, 0.01957]),
    ([127, 4883, 10311, 5150, 104], [-1.75, 0.25], [1.866, 1.732, 6.69350]),
    ([31, 12, 95, 17, 45], [0.0, 20.0], [28.729, 31.107, 1.49101]),
    ([9, 4, 30, 0, 2], [-10.0, 10.0], [-70.431, 50.744, -1.82047]),
    ([3, 0, 41, 6, 150], [200.0, 300.0], [338.034, 51.426, 14.75088]),
];

#[test]
fn figures_agree_with_fishtest() {
    for &(counts, [elo0, elo1], expected) in FISHTEST {
        let elo = Samples(counts).elo().unwrap();
        let llr = Sprt::new(elo0, elo1).unwrap().llr(Samples(counts));
        let found = [elo.difference, (elo.upper - elo.lower) / 2.0, llr];
        let tolerances = [0.02, 0.02, 1e-4];
        for ((found, expected), tolerance) in found.iter().zip(expected).zip(tolerances) {
            assert!((found - expected).abs() < tolerance, "{counts:?}: {found}, not {expected}");
        }
    }
}

#[test]
fn equal_samples_claim_no_certainty() {
    assert_eq!(Samples::default().elo(), None);
    let sweep = Samples([0, 0, 0, 0, 10]).elo().unwrap();
    assert_eq!((sweep.difference, sweep.upper), (f64::INFINITY, f64::INFINITY));
    // The Clopper–Pearson bound for 10 of 10 is 69.15%.
    assert!((sweep.lower - 140.2).abs() < 0.1, "{sweep:?}");
    let level = Samples([0, 0, 10, 0, 0]).elo().unwrap();
    assert!(level.difference == 0.0 && level.lower < -100.0 && level.upper > 100.0, "{level:?}");
}

#[test]
fn the_test_errs_about_as_often_as_it_promises() {
    let test = Sprt::new(0.0, 70.0).unwrap();
    for (truth, win_chance) in [(Hypothesis::H0, 0.5), (Hypothesis::H1, 0.5994)] {
        let decide = |run| {
            let wins =
                |game| usize::from((derive_seed(run, game) as f64) < win_chance * 2_f64.powi(64));
            let mut samples = Samples::default();
            (0..).find_map(|pair| {
                samples.0[2 * (wins(2 * pair) + wins(2 * pair + 1))] += 1;
                test.accepted(samples)
            })
        };
        let wrong = (0..600).filter(|&run| decide(run) != Some(truth)).count();
        assert!((12..=48).contains(&wrong), "{wrong} of 600 under {truth:?}");
    }
}
