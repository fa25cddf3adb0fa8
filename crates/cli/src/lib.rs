//! The fourward command: play, solve and teach Connect Four.
