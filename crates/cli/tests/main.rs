//! Tests of the command line.

mod classroom;
mod playing;
mod solving;
mod support;
