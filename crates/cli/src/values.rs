//! Scores and bounds as the commands write them and read them back.

use crate::output::printable;
use anyhow::Context;
use fourward::{Board, Bounds, Outcome, Score, Side};
use serde::Serialize;
use std::fmt::Display;

/// A score, or `LOWER..UPPER` if the bounds have not met.
pub fn field(bounds: Bounds) -> String {
    match bounds.exact() {
        Some(score) => score.to_string(),
        None => format!("{}..{}", bounds.lower, bounds.upper),
    }
}

/// A score in JSON. `score` is null unless it is exact.
#[derive(Serialize)]
pub struct Value {
    score: Option<i32>,
    lower: i32,
    upper: i32,
    /// For the side that the score is for.
    outcome: Option<&'static str>,
}

impl From<Bounds> for Value {
    fn from(bounds: Bounds) -> Value {
        Value {
            score: bounds.exact().map(Score::get),
            lower: bounds.lower.get(),
            upper: bounds.upper.get(),
            outcome: bounds.signum().exact().map(outcome_word),
        }
    }
}

fn outcome_word(score: Score) -> &'static str {
    match score.get() {
        1.. => "win",
        0 => "draw",
        _ => "loss",
    }
}

pub fn side_word(side: Side) -> &'static str {
    match side {
        Side::First => "first",
        Side::Second => "second",
    }
}

pub fn letter(side: Side) -> char {
    match side {
        Side::First => 'X',
        Side::Second => 'O',
    }
}

/// "The first player (X)".
pub fn player(side: Side) -> String {
    format!("The {} player ({})", side_word(side), letter(side))
}

/// "1 move", "1,200 nodes".
pub fn count(number: impl Display, noun: &str) -> String {
    let digits = grouped(number);
    format!("{digits} {noun}{}", if digits == "1" { "" } else { "s" })
}

/// "1,234,567", for an unsigned integer.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// The winner's own moves to the end, if `board` has this score.
fn moves_to_win(board: &Board, score: Score) -> String {
    count(score.plies_to_end(board).div_ceil(2), "move")
}

/// What a score means for the side to move: "wins in 7 moves", "draws or wins".
pub fn phrase(board: &Board, bounds: Bounds, weak: bool) -> String {
    let Bounds { lower, upper } = bounds;
    let (verb, slowest) = match (lower.signum().get(), upper.signum().get()) {
        (1, _) => ("wins", lower),
        (_, -1) => ("loses", upper),
        (0, 0) => return "draws".to_owned(),
        (0, _) => return "draws or wins".to_owned(),
        (_, 0) => return "draws or loses".to_owned(),
        _ => return "not known".to_owned(),
    };
    match bounds.exact() {
        _ if weak => verb.to_owned(),
        Some(score) => format!("{verb} in {}", moves_to_win(board, score)),
        None => format!("{verb} within {}", moves_to_win(board, slowest)),
    }
}

/// The value of a position in whole sentences, each line ended.
pub fn sentences(board: &Board, bounds: Bounds, weak: bool) -> String {
    let (turn, score) = (board.turn(), field(bounds));
    let verdict = match (board.outcome(), bounds.lower.signum().get(), bounds.upper.signum().get())
    {
        (Some(Outcome::Won(side)), ..) => format!("{} has won.", player(side)),
        (Some(Outcome::Draw), ..) => "The game is a draw: the board is full.".to_owned(),
        (None, 0, 0) => "The game is a draw with best play.".to_owned(),
        (None, -1, 1) => "The outcome is not known.".to_owned(),
        (None, -1, -1) => {
            let winner = phrase(board, bounds, weak).replacen("loses", "wins", 1);
            format!("{} {winner} with best play.", player(!turn))
        }
        (None, ..) => format!("{} {} with best play.", player(turn), phrase(board, bounds, weak)),
    };
    let mover = if board.outcome().is_some() { "" } else { ", who is to move" };
    let figure = match bounds.exact() {
        Some(_) => format!("Score {score} for {}{mover}.", letter(turn)),
        None => format!("Bounds {score} for {}{mover}: the time ran out.", letter(turn)),
    };
    format!("{verdict}\n{figure}\n")
}

/// The value that a line gives for its position.
#[derive(Clone, Copy)]
pub enum Expected {
    Score(Score),
    /// `win`, `draw` or `loss` for the side to move, as 1, 0 or −1.
    Outcome(Score),
}

impl Expected {
    /// The value in the last of a line's fields; `None` if it has no field.
    pub fn last_of(fields: &[String]) -> anyhow::Result<Option<Expected>> {
        let Some(field) = fields.last() else { return Ok(None) };
        let is_named = |&sign: &Score| field.eq_ignore_ascii_case(outcome_word(sign));
        let outcome = [1, 0, -1].map(Score::new).into_iter().find(is_named).map(Expected::Outcome);
        let value = outcome.or_else(|| field.parse().ok().map(Score::new).map(Expected::Score));
        value.map(Some).with_context(|| {
            format!("the last field, `{:.40}`, is not a score, win, draw or loss", printable(field))
        })
    }

    /// What is wrong with `found`, if it does not prove this value.
    pub fn fault(self, found: Bounds, weak: bool) -> Option<String> {
        let (expected, proved, name) = match self {
            Expected::Score(score) if !weak => (score, found, score.to_string()),
            Expected::Score(score) | Expected::Outcome(score) => {
                (score.signum(), found.signum(), format!("a {}", outcome_word(score)))
            }
        };
        let found = field(found);
        if proved.exact() == Some(expected) {
            None
        } else if (proved.lower..=proved.upper).contains(&expected) {
            Some(format!(
                "expected {name}, but only {found} was proved in time; raise --time-limit"
            ))
        } else {
            Some(format!("expected {name}, but the score is {found}"))
        }
    }
}
