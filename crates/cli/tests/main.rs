//! Tests of the command line.

mod classroom;
mod competing;
mod networks;
mod playing;
mod solving;
mod support;
