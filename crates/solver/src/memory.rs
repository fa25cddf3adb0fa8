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
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "it keeps the words mapped"))]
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

    /// Asks for huge pages, which make scattered reads cheaper and each first touch dearer.
    pub fn prefer_huge_pages(&self) {
        // Only advice: a system that declines it gives ordinary pages.
        #[cfg(target_os = "linux")]
        let _ = self.map.advise(memmap2::Advice::HugePage);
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

/// Starts loading a word's cache line, so that a later read does not wait for memory.
#[inline(always)]
pub(crate) fn prefetch<T>(word: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes no memory.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch(std::ptr::from_ref(word).cast(), _MM_HINT_T0);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = word;
}
