//! The words for evaluations and algorithms, in options and in the player grammar.

use super::{Algorithm, Evaluation};
use std::{fmt, str::FromStr};

/// A word names no [`Evaluation`] or [`Algorithm`]. The message lists those that do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("choose {0}")]
pub struct NameError(&'static str);

impl FromStr for Evaluation {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Evaluation, NameError> {
        match name.to_lowercase().as_str() {
            "lines" => Ok(Evaluation::Lines),
            "runs" => Ok(Evaluation::Runs),
            _ => Err(NameError("lines or runs")),
        }
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Evaluation::Lines => "lines",
            Evaluation::Runs => "runs",
        })
    }
}

impl FromStr for Algorithm {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Algorithm, NameError> {
        match name.to_lowercase().as_str() {
            "alphabeta" | "alpha-beta" => Ok(Algorithm::AlphaBeta),
            "plain" => Ok(Algorithm::Plain),
            _ => Err(NameError("alphabeta or plain")),
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Algorithm::AlphaBeta => "alphabeta",
            Algorithm::Plain => "plain",
        })
    }
}
