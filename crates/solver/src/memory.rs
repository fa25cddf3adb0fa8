//! Table memory that costs nothing until it is touched.

#![allow(unsafe_code)]

use memmap2::MmapMut;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::AtomicU64;

/// Words that start as zero, on a page boundary. The system clears each page at its first use.
pub(crate) struct Words {
    start: NonNull<AtomicU64>,
    count: usize,
    map: MmapMut,
}

// SAFETY: `start` points into the map that this value owns, and is used only through atomics.
unsafe impl Send for Words {}
// SAFETY: as for `Send`.
unsafe impl Sync for Words {}

impl Words {
    /// `None` if the system refuses the memory.
    pub fn zeroed(count: usize) -> Option<Words> {
        let mut map = MmapMut::map_anon(count.checked_mul(size_of::<AtomicU64>())?).ok()?;
        Some(Words { start: NonNull::new(map.as_mut_ptr().cast())?, count, map })
    }
}

impl Deref for Words {
    type Target = [AtomicU64];

    #[inline(always)]
    fn deref(&self) -> &[AtomicU64] {
        // SAFETY: the map is page-aligned, holds `count` words and lives as long as `self`, and
        // every bit pattern is a valid word.
        unsafe { std::slice::from_raw_parts(self.start.as_ptr(), self.count) }
    }
}
