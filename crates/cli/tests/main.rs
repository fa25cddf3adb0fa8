//! Tests of the command line.

mod classroom;
mod playing;
