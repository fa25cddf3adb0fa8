#[cfg(unix)]
mod engines;
mod matches;
mod tournaments;
mod ugi;

use std::collections::HashMap;
use std::path::Path;

type Row = HashMap<String, String>;

fn rows(path: impl AsRef<Path>) -> Vec<Row> {
    csv::Reader::from_path(path).unwrap().deserialize().map(Result::unwrap).collect()
}
