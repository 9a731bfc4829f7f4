//! Buffers for vector instructions. A load that straddles two cache lines costs as much as two.

use std::ops::{Deref, DerefMut};

use aligned_vec::{AVec, ConstAlign};

const LINE: usize = 64;

/// A `Vec` that starts at a cache line.
pub(super) struct Aligned<T>(AVec<T, ConstAlign<LINE>>);

impl<T: Copy> Aligned<T> {
    pub fn filled(len: usize, value: T) -> Self {
        let mut buffer = Self::default();
        buffer.resize(len, value);
        buffer
    }

    /// Lengthens it with `value`, unless it is long enough.
    #[inline]
    pub fn grow_to(&mut self, len: usize, value: T) {
        if len > self.len() {
            self.resize(len, value);
        }
    }
}

impl<T> Default for Aligned<T> {
    fn default() -> Self {
        Self(AVec::new(LINE))
    }
}

impl<T> Deref for Aligned<T> {
    type Target = AVec<T, ConstAlign<LINE>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for Aligned<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
