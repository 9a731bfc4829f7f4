//! The product of bytes, which is all that differs between processors, and all of this crate's `unsafe` code.
//!
//! Each instruction set multiplies four inputs by four weights and adds them into a 32-bit lane. Weights are packed
//! to suit: a *panel* holds [`PANEL`] outputs as one or more *strips*, each as wide as the registers allow, and a strip
//! lists its outputs' weights for inputs 0 to 3, then for inputs 4 to 7, and so on.

#[cfg(target_arch = "aarch64")]
use std::arch::{aarch64::*, asm, is_aarch64_feature_detected as has};
#[cfg(target_arch = "x86_64")]
use std::arch::{is_x86_feature_detected as has, x86_64::*};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x8, i32x4};

/// The outputs that one call of [`Processor::multiply`] computes.
pub const PANEL: usize = 64;

/// The most rows that it takes on any processor.
const MOST_ROWS: usize = 6;

/// Without a dot product, a processor adds two byte products in 16 bits, which larger weights would overflow.
pub const LARGEST_WEIGHT: u8 = 63;

/// Four inputs, or one output's weights for them.
pub type Quad = [u8; 4];

/// The sums of a few rows for the outputs of one panel.
#[repr(align(64))]
pub struct Sums(pub [[i32; PANEL]; MOST_ROWS]);

impl Default for Sums {
    fn default() -> Self {
        Sums([[0; PANEL]; MOST_ROWS])
    }
}

/// What one call of [`Processor::multiply`] works on.
pub struct Tile<'a> {
    /// The inputs of `rows` rows, each `stride` after the last.
    pub inputs: &'a [Quad],
    pub rows: usize,
    pub stride: usize,
    pub panel: &'a [Quad],
    /// What each output's sum starts from.
    pub start: &'a [i32; PANEL],
}

/// A set of vector instructions that this machine has.
#[derive(Clone, Copy, Debug)]
pub struct Processor {
    name: &'static str,
    /// The instructions for floats.
    pub(crate) level: Level,
    /// The rows whose sums fit the registers.
    pub(crate) rows: usize,
    /// The outputs in a strip.
    pub(crate) strip: usize,
    /// Whether inputs are signed bytes, so 128 less than elsewhere.
    pub(crate) signed: bool,
    multiply: unsafe fn(&Tile, &mut Sums),
}

impl Processor {
    /// The fastest on this machine.
    pub fn best() -> Self {
        Self::all()[0]
    }

    /// All that this machine has, from the fastest to the plain one that every machine has.
    pub fn all() -> Vec<Self> {
        let level = Level::new();
        let plain = Processor { name: "plain", level, rows: 4, strip: 8, signed: false, multiply: plain };
        let mut all = Vec::new();
        #[cfg(target_arch = "x86_64")]
        if let Some(narrow) = level.as_avx2().map(Level::Avx2) {
            if has!("avx512f") && has!("avx512vnni") {
                all.push(Processor { name: "AVX-512 VNNI", rows: 6, strip: 64, multiply: avx512_vnni, ..plain });
            }
            if has!("avxvnni") {
                all.push(Processor {
                    name: "AVX-VNNI",
                    level: narrow,
                    rows: 6,
                    strip: 16,
                    multiply: avx_vnni,
                    ..plain
                });
            }
            all.push(Processor { name: "AVX2", level: narrow, strip: 16, multiply: avx2, ..plain });
        }
        #[cfg(target_arch = "aarch64")]
        if has!("neon") {
            let neon = Processor { name: "NEON", strip: 16, signed: true, multiply: neon, ..plain };
            if has!("dotprod") {
                all.push(Processor { name: "NEON dot product", rows: 6, multiply: neon_dot, ..neon });
            }
            all.push(neon);
        }
        all.push(Processor { level: Level::baseline(), ..plain });
        all
    }

    /// Such as `AVX2`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Sets each row's sums to `start + inputs · weights`. The panel must be aligned to 64 bytes.
    #[inline]
    pub(crate) fn multiply(&self, tile: &Tile, sums: &mut Sums) {
        // SAFETY: `all` alone sets this function, and only to one whose instructions it has detected.
        unsafe { (self.multiply)(tile, sums) }
    }
}

/// A vector register's worth of integers.
///
/// # Safety
/// The type has no padding, and any bits are a valid value.
unsafe trait Register: Copy {}

/// Runs [`strips`] for the tile's number of rows, which must be one of those listed.
macro_rules! by_rows {
    ([$($rows:literal)+] x $registers:literal, $tile:expr, $sums:expr, $dot:expr) => {{
        let dot = $dot;
        match $tile.rows {
            $($rows => strips::<_, $rows, $registers>($tile, $sums, dot),)+
            _ => unreachable!("a tile has no more rows than the processor takes"),
        }
    }};
}

/// The product for strips of `WIDTH` registers. `dot(sums, inputs, weights)` gets four inputs as one integer.
#[inline(always)]
fn strips<R: Register, const ROWS: usize, const WIDTH: usize>(
    tile: &Tile,
    sums: &mut Sums,
    dot: impl Fn(R, i32, R) -> R + Copy,
) {
    let (depth, strip) = (tile.panel.len() / PANEL, WIDTH * size_of::<R>() / 4);
    // SAFETY: any bits are a `Register`.
    let ([], weights, []) = (unsafe { tile.panel.align_to::<[R; WIDTH]>() }) else { panic!("a panel is not aligned") };
    let mut inputs = [&tile.inputs[..0]; ROWS];
    for (row, inputs) in inputs.iter_mut().enumerate() {
        *inputs = &tile.inputs[row * tile.stride..][..depth];
    }
    for index in 0..PANEL / strip {
        let (weights, outputs) = (&weights[index * depth..][..depth], index * strip..(index + 1) * strip);
        // SAFETY: `outputs` has as many bytes as `WIDTH` registers, and any bits are a `Register`.
        let start = unsafe { tile.start[outputs.clone()].as_ptr().cast::<[R; WIDTH]>().read_unaligned() };
        let mut held = [start; ROWS];
        for at in 0..depth {
            for row in 0..ROWS {
                let four = i32::from_ne_bytes(inputs[row][at]);
                for register in 0..WIDTH {
                    held[row][register] = dot(held[row][register], four, weights[at][register]);
                }
            }
        }
        for (sums, held) in sums.0.iter_mut().zip(held) {
            // SAFETY: as for `start`; and a `Register` has no padding.
            unsafe { sums[outputs.clone()].as_mut_ptr().cast::<[R; WIDTH]>().write_unaligned(held) };
        }
    }
}

// SAFETY: an array of integers.
unsafe impl Register for [i32; 4] {}

/// Uses only the vectors that every processor of its architecture has, if any.
fn plain(tile: &Tile, sums: &mut Sums) {
    dispatch!(Level::baseline(), simd => by_rows!([1 2 3 4] x 2, tile, sums, |sums, four: i32, weights| {
        let (four, weights) = (i32x4::splat(simd, four), i32x4::load_array(simd, weights).bitcast::<i16x8<_>>());
        let (low, high): (i16x8<_>, i16x8<_>) = ((four & 0x00ff_00ff).bitcast(), (four >> 8 & 0x00ff_00ff).bitcast());
        let (even, odd) = (low.pairwise_dot_product(weights << 8 >> 8), high.pairwise_dot_product(weights >> 8));
        (i32x4::load_array(simd, sums) + even + odd).to_array()
    }))
}

// SAFETY: vectors of integers.
#[cfg(target_arch = "x86_64")]
unsafe impl Register for __m512i {}
#[cfg(target_arch = "x86_64")]
unsafe impl Register for __m256i {}
#[cfg(target_arch = "aarch64")]
unsafe impl Register for int32x4_t {}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512vnni")]
fn avx512_vnni(tile: &Tile, sums: &mut Sums) {
    by_rows!([1 2 3 4 5 6] x 4, tile, sums, |sums, four, weights| {
        _mm512_dpbusd_epi32(sums, _mm512_set1_epi32(four), weights)
    })
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,avxvnni")]
fn avx_vnni(tile: &Tile, sums: &mut Sums) {
    by_rows!([1 2 3 4 5 6] x 2, tile, sums, |sums, four, weights| {
        _mm256_dpbusd_avx_epi32(sums, _mm256_set1_epi32(four), weights)
    })
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn avx2(tile: &Tile, sums: &mut Sums) {
    by_rows!([1 2 3 4] x 2, tile, sums, |sums, four, weights| {
        let pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(four), weights);
        _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
    })
}

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon,dotprod")]
fn neon_dot(tile: &Tile, sums: &mut Sums) {
    by_rows!([1 2 3 4 5 6] x 4, tile, sums, |mut sums: int32x4_t, four, weights: int32x4_t| {
        // SAFETY: the instruction touches only these registers. Its intrinsic is not in stable Rust.
        unsafe {
            asm!(
                "sdot {:v}.4s, {:v}.16b, {:v}.16b",
                inout(vreg) sums, in(vreg) vdupq_n_s32(four), in(vreg) weights,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        sums
    })
}

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon")]
fn neon(tile: &Tile, sums: &mut Sums) {
    by_rows!([1 2 3 4] x 4, tile, sums, |sums, four, weights| {
        let (inputs, weights) = (vreinterpretq_s8_s32(vdupq_n_s32(four)), vreinterpretq_s8_s32(weights));
        let (low, high) = (vmull_s8(vget_low_s8(inputs), vget_low_s8(weights)), vmull_high_s8(inputs, weights));
        vpadalq_s16(sums, vpaddq_s16(low, high))
    })
}
