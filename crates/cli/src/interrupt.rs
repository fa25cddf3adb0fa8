//! Turns Ctrl-C into a cancellation.

use crate::exit;
use fourward::Cancel;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

/// How long a command has to stop by itself before the process is ended for it.
const GRACE: Duration = Duration::from_millis(800);

struct State {
    /// The running command's token, if it has asked for one.
    cancel: Option<Cancel>,
    interrupted: bool,
}

fn state() -> MutexGuard<'static, State> {
    static STATE: Mutex<State> = Mutex::new(State { cancel: None, interrupted: false });
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The running command's token, which Ctrl-C cancels. The command should then keep what is
/// finished and return; its status is 130 whatever it returns.
pub fn token() -> Cancel {
    static HANDLER: Once = Once::new();
    let cancel = state().cancel.get_or_insert_default().clone();
    // Without a handler Ctrl-C still ends the process, only less gently.
    HANDLER.call_once(|| drop(ctrlc::set_handler(interrupt)));
    cancel
}

/// Marks the end of a command, and says whether it was interrupted.
pub fn finish() -> bool {
    let mut state = state();
    state.cancel = None;
    std::mem::take(&mut state.interrupted)
}

/// Counts as Ctrl-C, for a command that reads it as a key and is about to return.
pub fn record() {
    state().interrupted = true;
}

fn interrupt() {
    {
        let mut state = state();
        let Some(cancel) = &state.cancel else { return };
        cancel.cancel();
        state.interrupted = true;
    }
    // A command that is blocked on a read or a write never sees its token.
    std::thread::sleep(GRACE);
    if state().interrupted {
        std::process::exit(exit::INTERRUPTED.into());
    }
}
