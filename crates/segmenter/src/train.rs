//! Making a segmenter's file.

use semrole_svm::Error;
use semrole_svm::linear::{Examples, Parameters, Problem};

use crate::dictionary::{self, Dictionary, Entry};
use crate::features::{Gaps, WEIGHTS};
use crate::script::{self, Simplifier};
use crate::units;

const C: f64 = 0.05;

/// Trains on sentences with spaces between their words, and returns the file that
/// [`Segmenter::from_bytes`](crate::Segmenter::from_bytes) reads.
///
/// `simplified` pairs traditional characters with their simplified forms.
pub fn train<'a>(
    sentences: impl IntoIterator<Item = &'a str>,
    dictionary: impl IntoIterator<Item = Entry<'a>>,
    simplified: impl IntoIterator<Item = (char, char)>,
) -> Result<Vec<u8>, Error> {
    let forms = script::table(simplified);
    let words = dictionary::build(dictionary, Simplifier(&forms));
    let dictionary = Dictionary::new(&words).expect("it was just built");

    let (mut examples, mut labels, mut features) = (Examples::new(), Vec::new(), Vec::new());
    for sentence in sentences {
        let text: String = sentence.split_whitespace().collect();
        let mut end = 0;
        let ends = sentence.split_whitespace().map(|word| {
            end += word.len();
            end
        });
        let ends: Vec<_> = ends.collect();
        let units = units::units(&text, std::slice::from_ref(&(0..text.len())), Simplifier(&forms));
        let gaps = Gaps::new(&units, &dictionary);
        for at in (0..units.len()).filter(|&at| gaps.is_open(at)) {
            gaps.features(at, |feature| features.push(feature));
            examples.push(features.drain(..));
            labels.push(ends.binary_search(&units[at].bytes.start).is_ok());
        }
    }
    let parameters = Parameters { c: C, bias: 0.0, tolerance: 0.03, ..Parameters::default() };
    let classifier = Problem::new(examples).train_binary(&labels, &parameters, |_| {})?;
    Ok([forms, in_bytes(&classifier.weights), words].concat())
}

/// Only the sign of a score matters, so the scale need not be kept.
fn in_bytes(weights: &[(u32, f32)]) -> Vec<u8> {
    let largest = weights.iter().map(|(_, weight)| weight.abs()).fold(f32::MIN_POSITIVE, f32::max);
    let mut bytes = vec![0; WEIGHTS];
    for &(feature, weight) in weights {
        bytes[feature as usize] = ((weight / largest * 127.0).round() as i8).cast_unsigned();
    }
    bytes
}
