//! Hashes of hashes.

/// A hash of two numbers in this order: the halves of their 128-bit product, folded. The constants are digits of π.
#[inline]
pub(super) fn mix(first: u64, second: u64) -> u64 {
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        (product >> 64) as u64 ^ product as u64
    };
    fold(fold(first ^ 0x243f_6a88_85a3_08d3, 0x1319_8a2e_0370_7345) ^ second, 0xa409_3822_299f_31d1)
}
