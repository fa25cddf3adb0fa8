//! Tests of the public API.

mod classroom;
mod counting;
mod files;
mod playing;
mod reviewing;
