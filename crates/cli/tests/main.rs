//! Tests of the command line.

mod classroom;
mod competing;
mod playing;
mod solving;
mod support;
