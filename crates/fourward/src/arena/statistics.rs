//! What results say about strength.

/// The standard normal distribution's 97.5% point.
const Z95: f64 = 1.959_963_984_540_054;
/// The chance of each wrong decision of an [`Sprt`].
const ERROR_RATE: f64 = 0.05;
/// The count given to a score that has not occurred, so that every mean stays possible.
const UNSEEN: f64 = 1e-3;

/// How many independent samples had the mean scores 0, ¼, ½, ¾ and 1. The two games of a pair
/// share an opening, so they are one sample.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Samples(pub [usize; 5]);

/// An Elo difference with its 95% interval. A score of 0 or 100% is an infinite difference.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Elo {
    /// The difference that predicts the score.
    pub difference: f64,
    /// The interval's lower end.
    pub lower: f64,
    /// The interval's upper end.
    pub upper: f64,
}

impl Samples {
    /// The number of samples.
    pub fn count(self) -> usize {
        self.0.iter().sum()
    }

    /// The Elo difference, from the normal approximation of the mean; `None` without samples.
    pub fn elo(self) -> Option<Elo> {
        let count = Some(self.count() as f64).filter(|&count| count > 0.0)?;
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            self.scores().map(|(score, times)| times * value(score)).sum::<f64>() / count
        };
        let mean = mean_of(&|score| score);
        let variance = mean_of(&|score| (score - mean).powi(2));
        let (lower, upper) = if variance > 0.0 {
            let margin = Z95 * (variance / count).sqrt();
            (mean - margin, mean + margin)
        } else {
            // Equal samples prove no certainty: this share of others could have gone unseen.
            let unseen = 1.0 - 0.025_f64.powf(1.0 / count);
            (mean * (1.0 - unseen), 1.0 - (1.0 - mean) * (1.0 - unseen))
        };
        Some(Elo { difference: elo_of(mean), lower: elo_of(lower), upper: elo_of(upper) })
    }

    fn scores(self) -> impl Iterator<Item = (f64, f64)> {
        (0..5).map(move |quarters| (quarters as f64 / 4.0, self.0[quarters] as f64))
    }

    /// The log-likelihood of the likeliest distribution with this mean, less a constant. That
    /// distribution has the weights `n / (1 + θ(score − mean))`, for the θ that gives the mean.
    fn log_likelihood(self, mean: f64) -> f64 {
        let terms = || self.scores().map(|(score, times)| (score - mean, times.max(UNSEEN)));
        let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
        for _ in 0..64 {
            let theta = f64::midpoint(low, high);
            let excess: f64 = terms().map(|(gap, times)| times * gap / (1.0 + theta * gap)).sum();
            if excess > 0.0 { low = theta } else { high = theta }
        }
        -terms().map(|(gap, times)| times * (low * gap).ln_1p()).sum::<f64>()
    }
}

fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// A generalised sequential probability ratio test between two Elo differences, which errs 5% of
/// the time either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

/// What an [`Sprt`] can accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// The lower difference.
    H0,
    /// The higher difference.
    H1,
}

impl Sprt {
    /// The test of `elo0` against `elo1`; `None` unless −1000 ≤ `elo0` < `elo1` ≤ 1000.
    pub fn new(elo0: f64, elo1: f64) -> Option<Sprt> {
        (-1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0).then_some(Sprt { elo0, elo1 })
    }

    /// The Elo difference that a hypothesis claims.
    pub fn elo(self, hypothesis: Hypothesis) -> f64 {
        if hypothesis == Hypothesis::H0 { self.elo0 } else { self.elo1 }
    }

    /// The log-likelihood ratio of H1 to H0.
    pub fn llr(self, samples: Samples) -> f64 {
        samples.log_likelihood(score_of(self.elo1)) - samples.log_likelihood(score_of(self.elo0))
    }

    /// How far from 0 the ratio must be for a decision.
    pub fn bound(self) -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    /// The decision, if there is one yet.
    pub fn accepted(self, samples: Samples) -> Option<Hypothesis> {
        let llr = self.llr(samples);
        (llr.abs() >= self.bound()).then_some(if llr > 0.0 {
            Hypothesis::H1
        } else {
            Hypothesis::H0
        })
    }
}

/// Bradley–Terry ratings in Elo, with mean 0, where `points[a][b]` is what `a` took from `b`.
/// Everyone also gets one drawn game, spread over all opponents, which keeps perfect scores finite.
pub(super) fn ratings(points: &[Vec<f64>]) -> Vec<f64> {
    let count = points.len();
    if count < 2 {
        return vec![0.0; count];
    }
    let prior = 0.5 / (count - 1) as f64;
    let mut strengths = vec![1.0; count];
    // Newman's iteration (2023), which needs far fewer rounds than Zermelo's.
    for _ in 0..1000 {
        let mut change = 0.0_f64;
        for own in 0..count {
            let (mut gained, mut lost) = (0.0, 0.0);
            for other in (0..count).filter(|&other| other != own) {
                let both = strengths[own] + strengths[other];
                gained += (points[own][other] + prior) * strengths[other] / both;
                lost += (points[other][own] + prior) / both;
            }
            change = change.max((gained / lost / strengths[own] - 1.0).abs());
            strengths[own] = gained / lost;
        }
        if change < 1e-8 {
            break;
        }
    }
    let elos: Vec<_> = strengths.into_iter().map(|strength| 400.0 * strength.log10()).collect();
    let mean = elos.iter().sum::<f64>() / count as f64;
    elos.into_iter().map(|elo| elo - mean).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_predict_each_players_score() {
        let points = [[0.0, 2.0, 0.5, 2.0], [0.0, 0.0, 1.0, 2.0], [1.5, 1.0, 0.0, 2.0], [0.0; 4]];
        let elos = ratings(&points.map(Vec::from));
        for (own, row) in points.iter().enumerate() {
            let others = (0..4).filter(|&other| other != own);
            let share: f64 = others.map(|other| score_of(elos[own] - elos[other])).sum();
            let (expected, actual) = (share * (2.0 + 1.0 / 3.0), row.iter().sum::<f64>() + 0.5);
            assert!((expected - actual).abs() < 1e-5, "{own}: {expected} and {actual}");
        }
        assert!(elos.iter().sum::<f64>().abs() < 1e-9);
    }
}
