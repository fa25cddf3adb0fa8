//! From the words of a command line to contestants: players, entry files and folders of them.

use super::ArenaArgs;
use crate::exit::usage;
use crate::output::printable;
use anyhow::{Context, Result, ensure};
use fourward::arena::{Contestant, Tournament};
use fourward::net::{Entry, NetPlayer};
use fourward::players::{PlayerError, PlayerSpec, Resources, SpecError};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// More than any class has, so a folder with more was named by mistake.
const MAX_FILES: usize = 20_000;
/// What operating systems leave in folders and archives, beside hidden files.
const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

pub enum Candidate {
    Player(PlayerSpec),
    File(PathBuf),
}

impl Candidate {
    /// Where it comes from, as the user would write it.
    pub fn source(&self) -> String {
        match self {
            Candidate::Player(spec) => spec.to_string(),
            Candidate::File(path) => path.display().to_string(),
        }
    }

    pub fn load(&self, args: &ArenaArgs, resources: &Resources) -> Result<Contestant> {
        match self {
            Candidate::Player(spec) => Ok(Contestant::from_spec(spec, resources)?),
            Candidate::File(path) => {
                NetPlayer::check(resources.rules())?;
                Ok(Contestant::from_entry(&Entry::open(path)?, args.activation))
            }
        }
    }

    /// A word that names a player is one, even if a file has that name too.
    fn read(word: &Path) -> Result<Candidate> {
        let text = word.to_string_lossy();
        match text.parse() {
            Ok(PlayerSpec::Human(_)) => Err(usage(PlayerError::Human)),
            Ok(spec) => Ok(Candidate::Player(spec)),
            Err(_) if word.exists() => Ok(Candidate::File(word.into())),
            Err(SpecError::UnknownKind(_)) if word.extension().is_some() && !text.contains(':') => {
                Ok(Candidate::File(word.into()))
            }
            Err(error @ SpecError::UnknownKind(_)) => {
                Err(usage(printable(format_args!("{text} is no file or folder, and {error}"))))
            }
            Err(error) => Err(usage(printable(error))),
        }
    }
}

/// The players and paths that these words name. Outside engines get the command's limit.
pub fn named(words: &[PathBuf], args: &ArenaArgs) -> Result<Vec<Candidate>> {
    let mut all = words.iter().map(|word| Candidate::read(word)).collect::<Result<Vec<_>>>()?;
    let Some(limit) = args.limit() else { return Ok(all) };
    let mut has_engine = false;
    for candidate in &mut all {
        if let Candidate::Player(PlayerSpec::Ugi(engine)) = candidate {
            engine.limit_by_default(limit);
            has_engine = true;
        }
    }
    let remedy = "to limit one of ours, name it as 'ugi:fourward ugi --player PLAYER'";
    if has_engine {
        Ok(all)
    } else {
        Err(usage(format!("--{limit} binds only `ugi:` players; {remedy}")))
    }
}

/// Replaces each folder by the files in and below it, in the order of their names. A file counts
/// once, however it is reached, and tournaments' results are no entries.
pub fn with_folders_opened(candidates: Vec<Candidate>, out: &Path) -> Result<Vec<Candidate>> {
    let mut walk =
        Walk { found: Vec::new(), seen: HashSet::new(), out: fs::canonicalize(out).ok() };
    for candidate in candidates {
        match candidate {
            Candidate::File(path) => walk.visit(path, true)?,
            player @ Candidate::Player(_) => walk.found.push(player),
        }
    }
    Ok(walk.found)
}

struct Walk {
    found: Vec<Candidate>,
    seen: HashSet<PathBuf>,
    out: Option<PathBuf>,
}

impl Walk {
    fn visit(&mut self, path: PathBuf, is_named: bool) -> Result<()> {
        let real = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        let is_out = self.out.as_ref() == Some(&real);
        if is_out && is_named {
            return Err(usage(
                "--out is a folder of entries; give the results a folder of their own",
            ));
        }
        if !self.seen.insert(real) {
            return Ok(());
        }
        ensure!(self.seen.len() <= MAX_FILES, "the folders hold over {MAX_FILES} files");
        if !path.is_dir() {
            // Reading a pipe or a device that happens to lie in a folder might never end.
            if is_named || path.is_file() || !path.exists() {
                self.found.push(Candidate::File(path));
            }
            return Ok(());
        }
        if is_out || !is_named && path.join(Tournament::JOURNAL).exists() {
            return Ok(());
        }
        let names = fs::read_dir(&path).and_then(|entries| {
            entries.map(|entry| Ok(entry?.file_name())).collect::<Result<Vec<_>, _>>()
        });
        let mut names =
            names.with_context(|| format!("cannot read {}", printable(path.display())))?;
        names.retain(|name| {
            !name.as_encoded_bytes().starts_with(b".") && !LITTER.iter().any(|known| name == known)
        });
        names.sort();
        names.into_iter().try_for_each(|name| self.visit(path.join(name), false))
    }
}
