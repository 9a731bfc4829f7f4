//! Rows of numbers, in memory that each thread keeps and uses again.

use std::cell::RefCell;
use std::marker::PhantomData;

use bytemuck::Pod;
use fearless_simd::{Level, dispatch};

/// The numbers that the kernels handle at once. Rows are padded to a multiple.
pub const LANES: usize = 16;

/// The floats in a cache line, to which a matrix is aligned.
const ALIGNMENT: usize = 16;

/// A thread keeps at most so many buffers, of at most so many floats each.
const MOST_SPARES: usize = 24;
const LARGEST_SPARE: usize = 1 << 20;

thread_local! {
    /// The buffers of this thread's dropped matrices, the newest last. Fresh memory would cost a page fault for every
    /// thousand numbers, which is as much as computing them.
    static SPARES: RefCell<Vec<Vec<f32>>> = const { RefCell::new(Vec::new()) };
}

/// Rows of equal width: a vector for each piece, word or span.
///
/// Its memory goes back to the thread that drops it, so making one is cheap.
pub struct Matrix<T = f32> {
    buffer: Vec<f32>,
    /// Where the aligned part of `buffer` begins.
    start: usize,
    rows: usize,
    width: usize,
    element: PhantomData<T>,
}

impl<T: Pod> Matrix<T> {
    /// A matrix that holds leftovers. Whoever makes one of floats writes all of it, with zeros as padding.
    pub(crate) fn scratch(rows: usize, width: usize) -> Self {
        let size = Self::floats(rows, width).next_power_of_two();
        let spare = SPARES.with_borrow_mut(|spares| {
            spares.iter().rposition(|buffer| buffer.len() == size).map(|place| spares.remove(place))
        });
        let mut buffer = spare.unwrap_or_else(|| vec![0.0; size]);
        if cfg!(test) {
            buffer.fill(f32::NAN);
        }
        Self::within(buffer, rows, width)
    }

    /// A matrix of zeros in memory of its own, for weights.
    pub(crate) fn lasting(rows: usize, width: usize) -> Self {
        Self::within(vec![0.0; Self::floats(rows, width)], rows, width)
    }

    fn floats(rows: usize, width: usize) -> usize {
        rows * width.next_multiple_of(LANES) * size_of::<T>() / size_of::<f32>() + ALIGNMENT
    }

    fn within(buffer: Vec<f32>, rows: usize, width: usize) -> Self {
        let start = buffer.as_ptr().align_offset(ALIGNMENT * size_of::<f32>());
        Matrix { buffer, start, rows, width, element: PhantomData }
    }

    /// A matrix of zeros.
    pub fn zeros(rows: usize, width: usize) -> Self {
        let mut matrix = Self::scratch(rows, width);
        matrix.all_mut().as_flattened_mut().fill(T::zeroed());
        matrix
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The length of each row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// One row. Panics if there are too few.
    #[inline]
    pub fn row(&self, row: usize) -> &[T] {
        &self.padded(row).as_flattened()[..self.width]
    }

    /// One row, to change.
    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let width = self.width;
        &mut self.padded_mut(row).as_flattened_mut()[..width]
    }

    /// The rows in their order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[T]> {
        (0..self.rows).map(|row| self.row(row))
    }

    /// A copy of these rows.
    pub fn select(&self, rows: &[usize]) -> Self {
        let mut chosen = Self::scratch(rows.len(), self.width);
        for (to, &from) in rows.iter().enumerate() {
            chosen.padded_mut(to).copy_from_slice(self.padded(from));
        }
        chosen
    }

    /// The groups of [`LANES`] in a row.
    #[inline(always)]
    pub(crate) fn stride(&self) -> usize {
        self.width.div_ceil(LANES)
    }

    #[inline(always)]
    pub(crate) fn all(&self) -> &[[T; LANES]] {
        &bytemuck::cast_slice(&self.buffer[self.start..]).as_chunks().0[..self.rows * self.stride()]
    }

    #[inline(always)]
    pub(crate) fn all_mut(&mut self) -> &mut [[T; LANES]] {
        let length = self.rows * self.stride();
        &mut bytemuck::cast_slice_mut(&mut self.buffer[self.start..]).as_chunks_mut().0[..length]
    }

    #[inline(always)]
    pub(crate) fn padded(&self, row: usize) -> &[[T; LANES]] {
        &self.all()[row * self.stride()..][..self.stride()]
    }

    #[inline(always)]
    pub(crate) fn padded_mut(&mut self, row: usize) -> &mut [[T; LANES]] {
        let stride = self.stride();
        &mut self.all_mut()[row * stride..][..stride]
    }
}

impl Matrix {
    /// Sets negative numbers to zero.
    #[must_use]
    pub fn relu(mut self) -> Self {
        let values = self.all_mut().as_flattened_mut();
        dispatch!(Level::new(), _ => for value in values {
            *value = if *value > 0.0 { *value } else { 0.0 };
        });
        self
    }

    /// The sum of each number and its like in `other`, which must have the same shape.
    pub fn plus(&self, other: &Self) -> Self {
        self.combined(other, |left, right| left + right)
    }

    /// Their product.
    pub fn times(&self, other: &Self) -> Self {
        self.combined(other, |left, right| left * right)
    }

    fn combined(&self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        assert_eq!((self.rows, self.width), (other.rows, other.width));
        let mut result = Self::scratch(self.rows, self.width);
        let pairs = self.all().as_flattened().iter().zip(other.all().as_flattened());
        let values = result.all_mut().as_flattened_mut();
        dispatch!(Level::new(), _ => for (value, (&left, &right)) in values.iter_mut().zip(pairs) {
            *value = combine(left, right);
        });
        result
    }
}

impl<T> Drop for Matrix<T> {
    fn drop(&mut self) {
        if self.buffer.len().is_power_of_two() && self.buffer.len() <= LARGEST_SPARE {
            // A thread that is ending has no spares any more, and the buffer is simply freed.
            _ = SPARES.try_with(|spares| {
                let mut spares = spares.borrow_mut();
                if spares.len() == MOST_SPARES {
                    spares.remove(0);
                }
                spares.push(std::mem::take(&mut self.buffer));
            });
        }
    }
}

impl<T> std::fmt::Debug for Matrix<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Matrix").field("rows", &self.rows).field("width", &self.width).finish_non_exhaustive()
    }
}
