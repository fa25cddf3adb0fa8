//! Tests of the public API.

mod classroom;
mod playing;
