//! Numbers in model and prediction files.

use std::fmt;

/// Shows a number in the fewest digits that read back the same, with an exponent if it is very large or small.
///
/// ```
/// use semrole_svm::svmlight::Number;
///
/// assert_eq!(format!("{} {}", Number(0.1_f32), Number(2.5e-7)), "0.1 2.5e-7");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Number<T>(pub T);

impl<T: Copy + Into<f64> + fmt::Display + fmt::LowerExp> fmt::Display for Number<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.into().abs();
        if size == 0.0 || (1e-4..1e9).contains(&size) { write!(f, "{}", self.0) } else { write!(f, "{:e}", self.0) }
    }
}
