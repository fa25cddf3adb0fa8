//! The networks that clients have sent, kept in memory for as long as there is room.

use super::refusal::{Code, Refusal};
use fourward::files::Lines;
use fourward::net::{Activation, Entry, NetPlayer, Network};
use fourward::{Rules, Side};
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::Cursor;
use std::sync::{Mutex, MutexGuard, PoisonError};
use tokio::sync::{Semaphore, SemaphorePermit};

const BUILTIN: &str = "builtin";
/// 128 MiB.
const MAX_WEIGHTS: usize = 16 << 20;
const MAX_NETWORKS: usize = 1000;
/// Each holds its file in memory.
const UPLOADS_AT_ONCE: usize = 4;

#[derive(Clone)]
pub struct Loaded {
    pub id: String,
    pub player: NetPlayer,
    /// An entry's name and team number.
    pub entrant: Option<(String, String)>,
}

impl Loaded {
    /// Reads the file of a network or an entry.
    pub fn read(
        file: impl AsRef<[u8]> + Send + 'static,
        activation: Activation,
    ) -> Result<Loaded, Refusal> {
        let mut text = String::new();
        for line in Lines::new(Cursor::new(file)) {
            text.extend([&line?.text, "\n"]);
        }
        let (player, entrant) = match text.parse::<Entry>() {
            Ok(entry) => {
                (entry.player(), Some((entry.name().to_owned(), entry.team().to_string())))
            }
            Err(_) => (text.parse::<NetPlayer>()?, None),
        };
        // Weights can be a student's secret, so no client must be able to guess another's id.
        let id = format!("{:016x}", RandomState::new().hash_one(()));
        Ok(Loaded { id, player: player.with_activation(activation), entrant })
    }

    fn weights(&self) -> usize {
        let (inputs, outputs) = (Rules::STANDARD.cell_count(), Rules::STANDARD.width());
        let count = |[one, two]: [usize; 2]| inputs * one + one * two + two * outputs;
        Side::BOTH.into_iter().map(|side| count(self.player.network(side).hidden())).sum()
    }
}

pub struct Shelf {
    /// The most recently used is last.
    loaded: Mutex<VecDeque<Loaded>>,
    uploads: Semaphore,
}

impl Default for Shelf {
    fn default() -> Shelf {
        Shelf { loaded: Mutex::default(), uploads: Semaphore::new(UPLOADS_AT_ONCE) }
    }
}

impl Shelf {
    /// Leave to receive one file.
    pub fn admit(&self) -> Result<SemaphorePermit<'_>, Refusal> {
        let full = |_| Code::QueueFull.because("other files are being sent; try again shortly");
        self.uploads.try_acquire().map_err(full)
    }

    /// Keeps a network, and forgets the least recently used to make room.
    pub fn keep(&self, network: Loaded) {
        let mut loaded = self.loaded();
        loaded.push_back(network);
        let weights = |loaded: &VecDeque<Loaded>| loaded.iter().map(Loaded::weights).sum::<usize>();
        while loaded.len() > MAX_NETWORKS || weights(&loaded) > MAX_WEIGHTS {
            loaded.pop_front();
        }
    }

    pub fn get(&self, id: &str) -> Result<Loaded, Refusal> {
        if id == BUILTIN {
            let player = NetPlayer::new(Network::builtin(), None);
            return Ok(Loaded { id: BUILTIN.to_owned(), player, entrant: None });
        }
        let mut loaded = self.loaded();
        let found = loaded.iter().position(|one| one.id == id).and_then(|at| loaded.remove(at));
        let gone =
            || Code::NotFound.because("the server no longer has this network; load its file again");
        let found = found.ok_or_else(gone)?;
        loaded.push_back(found.clone());
        Ok(found)
    }

    fn loaded(&self) -> MutexGuard<'_, VecDeque<Loaded>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
