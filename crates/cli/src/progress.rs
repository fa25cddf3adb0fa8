//! A status line for work that takes longer than a second.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(125);

/// A line on standard error that appears after a second and is erased when this is dropped. Where
/// standard error is not a terminal it costs nothing.
#[derive(Default)]
pub struct Progress(Option<Shown>);

struct Shown {
    bar: ProgressBar,
    stop: Sender<()>,
    ticker: JoinHandle<()>,
}

impl Progress {
    pub fn start(message: &str) -> Progress {
        if !io::stderr().is_terminal() {
            return Progress(None);
        }
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3}  {wide_msg}");
        let bar = ProgressBar::hidden()
            .with_style(style.expect("the template is valid"))
            .with_message(message.to_owned());
        let (stop, stopped) = mpsc::channel();
        let ticking = bar.clone();
        let ticker = thread::Builder::new().spawn(move || {
            if stopped.recv_timeout(DELAY) == Err(Timeout) {
                ticking.set_draw_target(ProgressDrawTarget::stderr());
                while stopped.recv_timeout(TICK) == Err(Timeout) {
                    ticking.tick();
                }
            }
        });
        Progress(ticker.ok().map(|ticker| Shown { bar, stop, ticker }))
    }

    /// Changes the message, which is made only if it can be seen.
    pub fn set(&self, message: impl FnOnce() -> String) {
        if let Some(shown) = &self.0 {
            shown.bar.set_message(message());
        }
    }

    /// Takes the line away while `print` writes to the terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(shown) => shown.bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Shown { bar, stop, ticker }) = self.0.take() {
            drop(stop);
            let _ = ticker.join();
            bar.finish_and_clear();
        }
    }
}
