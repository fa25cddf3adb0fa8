//! The `fourward` command.

fn main() {}
