//! An estimate of the work done, for the caller's progress bar.

/// The number of rounds is not known in advance, so each takes a fixed part of what is left of a class's share.
pub(super) struct Progress<F> {
    left: Vec<f64>,
    callback: F,
}

impl<F: FnMut(f64)> Progress<F> {
    /// Shares the work among classes by their sizes.
    pub fn new(sizes: &[usize], callback: F) -> Self {
        let total = sizes.iter().sum::<usize>().max(1);
        Self { left: sizes.iter().map(|&size| size as f64 / total as f64).collect(), callback }
    }

    pub fn advance(&mut self, class: u32, finished: bool) {
        self.left[class as usize] *= if finished { 0.0 } else { 0.85 };
        (self.callback)((1.0 - self.left.iter().sum::<f64>()).max(0.0));
    }
}
