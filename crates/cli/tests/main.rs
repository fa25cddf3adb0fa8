//! Tests of the command line.

mod classroom;
mod competing;
mod installing;
mod networks;
mod playing;
mod solving;
mod support;
