//! This process's peak memory, as Linux tells it in `/proc`.

/// Starts the peak anew from the memory in use now.
pub fn reset_own_peak() {
    if cfg!(target_os = "linux") {
        // Where this is refused, the peak is that of the whole run.
        let _ = std::fs::write("/proc/self/clear_refs", "5");
    }
}

/// The most resident memory since the last reset, in bytes.
pub fn own_peak() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    peak.trim().strip_suffix(" kB")?.parse().ok().map(|kib: u64| kib << 10)
}
