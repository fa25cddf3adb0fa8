//! An outside program, talked to in lines. Whatever it does, it cannot block us or fill our
//! memory, and when it is dropped it is ended, on Unix with all that it started.

use super::excerpt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::Builder;
use std::time::{Duration, Instant};

pub(super) const MAX_LINE_BYTES: usize = 1 << 16;
const LINES_AHEAD: usize = 64;
/// How long a program has to leave by itself, or to finish its last words.
const FAREWELL: Duration = Duration::from_millis(100);

pub(super) struct Process {
    child: Child,
    status: Option<ExitStatus>,
    input: Sender<String>,
    output: Receiver<String>,
    /// The last line of standard error, once that has closed.
    last_words: Receiver<String>,
}

impl Process {
    /// Starts the program that the first word names, without a shell.
    pub fn start(words: &[String]) -> io::Result<Process> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        system::isolate(&mut command);

        let (input, unsent) = mpsc::channel::<String>();
        let (started, start) = mpsc::channel();
        // Linux ends the child with the thread that started it, so that is the writer, which
        // lives exactly as long as it is needed.
        Builder::new().spawn(move || {
            let mut child = command.spawn();
            let mut stdin = child.as_mut().ok().and_then(|child| child.stdin.take());
            let _ = started.send(child);
            for line in unsent {
                // A program that has gone is noticed by its silence.
                let _ = stdin.as_mut().map(|stdin| stdin.write_all(line.as_bytes()));
            }
        })?;
        let mut child = start.recv().map_err(io::Error::other)??;
        let pipes = child.stdout.take().zip(child.stderr.take());
        let (stdout, stderr) = pipes.expect("both are piped");

        let (heard, output) = mpsc::sync_channel(LINES_AHEAD);
        let (ended, last_words) = mpsc::channel();
        let process = Process { child, status: None, input, output, last_words };
        Builder::new().spawn(move || lines(stdout).try_for_each(|line| heard.send(line)))?;
        Builder::new().spawn(move || {
            let last = lines(stderr).filter(|line| !line.trim().is_empty()).last();
            last.map(|line| ended.send(excerpt(&line)))
        })?;
        Ok(process)
    }

    pub fn send(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    /// The next line. One of [`MAX_LINE_BYTES`] or more is the start of a longer one.
    pub fn receive(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(patience)
    }

    /// Ends the program at once, and says how it went and what it last wrote to standard error.
    pub fn autopsy(&mut self) -> String {
        let status = self.kill().to_string();
        match self.last_words.recv_timeout(FAREWELL) {
            Ok(words) => format!("{status}; {words}"),
            Err(_) => status,
        }
    }

    pub fn kill(&mut self) -> ExitStatus {
        // Only once: after a wait, even a failed one, the number may be another process's.
        *self.status.get_or_insert_with(|| {
            system::kill(&mut self.child);
            self.child.wait().unwrap_or_default()
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.status.is_none() {
            self.send("quit");
            let start = Instant::now();
            while let Some(left) = FAREWELL.checked_sub(start.elapsed())
                && self.receive(left).is_ok()
            {}
            self.kill();
        }
    }
}

fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let count = reader.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line);
        (count.ok()? > 0).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    /// A group of its own keeps our Ctrl-C from the program, and lets us end its children.
    pub fn isolate(command: &mut Command) {
        command.process_group(0);
        #[cfg(target_os = "linux")]
        // SAFETY: the closure makes one system call, which neither allocates nor takes a lock.
        unsafe {
            command.pre_exec(|| {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
                Ok(())
            });
        }
    }

    pub fn kill(child: &mut Child) {
        // SAFETY: the call touches no memory, and the group is ours until its leader is reaped.
        unsafe { libc::killpg(child.id().cast_signed(), libc::SIGKILL) };
        // The program may have left its group.
        let _ = child.kill();
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::{Child, Command};

    pub fn isolate(_: &mut Command) {}

    pub fn kill(child: &mut Child) {
        let _ = child.kill();
    }
}
