//! Starts and ends other programs: UGI engines, and the rivals of `fourward bench`.
//!
//! This is shared with the command, and is no part of the promised API.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// A command's words, with quotes as in a shell; `None` if a quote is not closed.
pub fn split(command: &str) -> Option<Vec<String>> {
    // Windows writes paths with backslashes, which would otherwise escape.
    shlex::split(&command.replace('\\', if cfg!(windows) { r"\\" } else { r"\" }))
}

/// A program. If it still runs when dropped, it is ended, on Unix with all that it started.
pub struct Process {
    child: Child,
    /// Once this is known, the program's number may be another's.
    ending: Option<Ending>,
}

/// Our ends of a program's standard streams.
pub struct Pipes {
    /// What it reads.
    pub input: ChildStdin,
    /// What it prints.
    pub output: ChildStdout,
    /// Its errors, if they are piped.
    pub errors: Option<ChildStderr>,
}

/// How a program ended.
#[derive(Clone, Copy, Default)]
pub struct Ending {
    /// Its exit status.
    pub status: ExitStatus,
    /// Its peak memory, where the system tells.
    pub peak_bytes: Option<u64>,
}

impl Process {
    /// Starts the program that the first word names, without a shell and out of reach of our
    /// Ctrl-C. On Linux it does not outlive the calling thread, even if we are killed.
    ///
    /// # Errors
    /// If it cannot be started.
    pub fn start(words: &[String], errors: Stdio) -> io::Result<(Process, Pipes)> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        system::isolate(&mut command);
        let mut child = command.spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let pipes = Pipes { input, output, errors: child.stderr.take() };
        Ok((Process { child, ending: None }, pipes))
    }

    /// Waits for the program to end; `None` if it still runs after `patience`.
    ///
    /// # Errors
    /// If the system cannot tell.
    pub fn finish(&mut self, patience: Duration) -> io::Result<Option<Ending>> {
        let start = Instant::now();
        while self.ending.is_none() && start.elapsed() <= patience {
            std::thread::sleep(Duration::from_millis(1));
            self.ending = system::reap(&mut self.child)?;
        }
        Ok(self.ending)
    }

    /// Whether [`Process::finish`] or [`Process::kill`] has seen the program end.
    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// Ends the program at once, unless it has ended.
    pub fn kill(&mut self) -> ExitStatus {
        let end = || {
            system::kill_group(&self.child);
            // The program may have left its group.
            let _ = self.child.kill();
            Ending { status: self.child.wait().unwrap_or_default(), peak_bytes: None }
        };
        self.ending.get_or_insert_with(end).status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod system {
    use super::{Child, Command, Ending, ExitStatus, io};
    use std::os::unix::process::{CommandExt, ExitStatusExt};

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

    pub fn reap(child: &mut Child) -> io::Result<Option<Ending>> {
        let mut status = 0;
        // SAFETY: `rusage` holds only integers, so zero is a valid value, and `wait4` writes only
        // through the two pointers, which are to live locals.
        let (reaped, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            (libc::wait4(child.id().cast_signed(), &mut status, libc::WNOHANG, &mut usage), usage)
        };
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let peak_bytes = u64::try_from(usage.ru_maxrss).ok().map(|peak| peak * unit);
        match reaped {
            -1 => Err(io::Error::last_os_error()),
            0 => Ok(None),
            _ => Ok(Some(Ending { status: ExitStatus::from_raw(status), peak_bytes })),
        }
    }

    pub fn kill_group(child: &Child) {
        // SAFETY: the call touches no memory, and the group is ours until its leader is reaped.
        unsafe { libc::killpg(child.id().cast_signed(), libc::SIGKILL) };
    }
}

#[cfg(not(unix))]
mod system {
    use super::{Child, Command, Ending, io};

    #[cfg_attr(not(windows), expect(unused_variables))]
    pub fn isolate(command: &mut Command) {
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            std::os::windows::process::CommandExt::creation_flags(
                command,
                CREATE_NEW_PROCESS_GROUP,
            );
        }
    }

    pub fn reap(child: &mut Child) -> io::Result<Option<Ending>> {
        Ok(child.try_wait()?.map(|status| Ending { status, peak_bytes: None }))
    }

    pub fn kill_group(_: &Child) {}
}
