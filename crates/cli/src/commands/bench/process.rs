//! A rival's process. If it still runs when dropped, it is ended, on Unix with all that it started.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// How a process ended, and its peak memory in bytes where the system tells.
type Ending = (ExitStatus, Option<u64>);

pub struct Process {
    child: Child,
    is_reaped: bool,
}

impl Process {
    /// Starts the program that the first word names, without a shell.
    pub fn start(words: &[String]) -> io::Result<(Process, ChildStdin, ChildStdout)> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let (stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        Ok((Process { child, is_reaped: false }, stdin, stdout))
    }

    /// Waits for the process to end; `None` if it still runs after `patience`.
    pub fn finish(&mut self, patience: Duration) -> io::Result<Option<Ending>> {
        let start = Instant::now();
        loop {
            let ending = system::reap(&mut self.child)?;
            self.is_reaped = ending.is_some();
            if self.is_reaped || start.elapsed() > patience {
                return Ok(ending);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_reaped {
            system::kill(&mut self.child);
            let _ = self.child.wait();
        }
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod system {
    use super::{Child, Ending, ExitStatus, io};
    use std::os::unix::process::ExitStatusExt;

    pub fn reap(child: &mut Child) -> io::Result<Option<Ending>> {
        let mut status = 0;
        // SAFETY: `rusage` holds only integers, so zero is a valid value, and `wait4` writes only
        // through the two pointers, which are to live locals.
        let (reaped, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            (libc::wait4(child.id().cast_signed(), &mut status, libc::WNOHANG, &mut usage), usage)
        };
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let peak = u64::try_from(usage.ru_maxrss).ok().map(|peak| peak * unit);
        match reaped {
            -1 => Err(io::Error::last_os_error()),
            0 => Ok(None),
            _ => Ok(Some((ExitStatus::from_raw(status), peak))),
        }
    }

    pub fn kill(child: &mut Child) {
        // SAFETY: the call touches no memory. The child leads its own group and has not been
        // reaped, so the number cannot have passed to another.
        unsafe { libc::killpg(child.id().cast_signed(), libc::SIGKILL) };
    }
}

#[cfg(not(unix))]
mod system {
    use super::{Child, Ending, io};

    pub fn reap(child: &mut Child) -> io::Result<Option<Ending>> {
        Ok(child.try_wait()?.map(|status| (status, None)))
    }

    pub fn kill(child: &mut Child) {
        let _ = child.kill();
    }
}
