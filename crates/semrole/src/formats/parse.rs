//! What the reader of a format implements. A new one is made for each file.

use super::documents::Documents;
use super::io::input::Input;
use crate::{Result, Sentence};

/// The most tokens in a sentence that comes with its tokens. Raw text has no such limit.
pub const MAX_TOKENS: usize = 10_000;

/// A reader that fills documents itself.
pub trait Advance: Send {
    /// Reads a little more into `documents`, and returns whether more may follow. It goes on past a fault.
    fn advance(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool>;
}

/// A reader that finds one sentence at a time.
pub trait Parse: Send {
    /// The next sentence, or `None` at the end. After an error, the next call goes on past the fault.
    fn next(&mut self, input: &mut Input, documents: &mut Documents) -> Result<Option<Sentence>>;
}

impl<P: Parse> Advance for P {
    fn advance(&mut self, input: &mut Input, documents: &mut Documents) -> Result<bool> {
        let sentence = self.next(input, documents).inspect_err(|_| documents.skip_sentence())?;
        Ok(sentence.map(|sentence| documents.push(sentence)).is_some())
    }
}

/// Refuses a sentence past [`MAX_TOKENS`].
pub fn check_length(tokens: usize) -> Result<(), String> {
    if tokens > MAX_TOKENS {
        return Err(format!("this sentence has more than {MAX_TOKENS} tokens; split it"));
    }
    Ok(())
}
