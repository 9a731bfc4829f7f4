//! Asking for memory ahead of its use. Features index tables far larger than the cache, so most time goes in waiting.

/// How many features ahead a loop over features asks for its table's entry.
const DISTANCE: usize = 48;

/// Starts loading `table[index]`. An index out of range is harmless.
#[inline(always)]
pub(super) fn prefetch<T>(table: &[T], index: usize) {
    let _address = table.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch never faults, whatever the address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}

/// Starts loading the entry that a loop now at `features[index]` will soon need.
#[inline(always)]
pub(super) fn prefetch_ahead<T>(table: &[T], features: &[u32], index: usize) {
    if let Some(&feature) = features.get(index + DISTANCE) {
        prefetch(table, feature as usize);
    }
}
