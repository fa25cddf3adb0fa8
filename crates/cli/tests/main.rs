//! Tests of the command line.

mod playing;
mod classroom;
