//! The numbers that fragments are counted in. A node with 2,200 children already overflows `f64`.

use std::ops::{Add, Mul};

/// A number that is not negative.
pub(super) trait Number: Copy + Default + From<f64> + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    const ONE: Self;
    /// Added to a value that decays, lest it sink among the subnormal numbers, which are a hundred times slower.
    const FLOOR: Self;
    /// Whether vector instructions make work on unused lanes free.
    const IS_VECTORISED: bool;
}

impl Number for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
    const FLOOR: Self = 1e-280;
    const IS_VECTORISED: bool = true;
}

/// 2 ^ 256
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits × BASE ^ exponent`, where `digits` is below `BASE`, and at least 1 unless the exponent is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Wide {
    digits: f64,
    exponent: i32,
}

impl Wide {
    #[inline]
    fn new(mut digits: f64, mut exponent: i32) -> Self {
        while digits >= BASE {
            (digits, exponent) = (digits / BASE, exponent + 1);
        }
        while digits < 1.0 && exponent > 0 {
            (digits, exponent) = if digits == 0.0 { (0.0, 0) } else { (digits * BASE, exponent - 1) };
        }
        Self { digits, exponent }
    }

    pub fn sqrt(self) -> Self {
        Self::new((self.digits * BASE.powi(self.exponent % 2)).sqrt(), self.exponent / 2)
    }

    /// `self / other`, rounded to 0 or infinity if it must be.
    pub fn ratio(self, other: Self) -> f64 {
        self.digits / other.digits * BASE.powi(self.exponent - other.exponent)
    }
}

impl Number for Wide {
    const ZERO: Self = Self { digits: 0.0, exponent: 0 };
    const ONE: Self = Self { digits: 1.0, exponent: 0 };
    const FLOOR: Self = Self::ZERO;
    const IS_VECTORISED: bool = false;
}

impl From<f64> for Wide {
    fn from(finite: f64) -> Self {
        Self::new(finite, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        match large.exponent - small.exponent {
            0 => Self::new(large.digits + small.digits, large.exponent),
            1 => Self::new(large.digits + small.digits / BASE, large.exponent),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.exponent + other.exponent)
    }
}
