//! Making a segmenter's file.

use semrole_svm::Error;
use semrole_svm::linear::{Examples, Parameters, Problem};

use crate::dictionary::{self, Dictionary, Entry};
use crate::features::{Gaps, WEIGHTS};
use crate::script::{self, Simplifier};
use crate::{Segmenter, units};

const C: f64 = 0.05;

/// Trains a segmenter anew, on sentences with spaces between their words, and returns the file that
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

    let (mut examples, mut labels) = (Examples::new(), Vec::new());
    for sentence in sentences {
        open_gaps(sentence, Simplifier(&forms), &dictionary, |features, is_cut| {
            examples.push(features.iter().copied());
            labels.push(is_cut);
        });
    }
    let parameters = Parameters { c: C, bias: 0.0, tolerance: 0.03, ..Parameters::default() };
    let classifier = Problem::new(examples).train_binary(&labels, &parameters, |_| {})?;
    Ok([forms, in_bytes(&classifier.weights), words].concat())
}

/// Goes on from a trained segmenter with corrected sentences, and returns the new file. `None` if `file` is no segmenter.
///
/// A gap that is wrong, or right by less than `margin`, moves its weights just enough, but each by at most `step`
/// (PA-I of Crammer et al. 2006). Both are in the file's units. The result is the mean of the weights over the run.
pub fn tune<'a>(file: &[u8], sentences: impl IntoIterator<Item = &'a str>, margin: f32, step: f32) -> Option<Vec<u8>> {
    let segmenter = Segmenter::from_bytes(file)?;
    let mut weights: Vec<f32> = segmenter.weights.iter().map(|&byte| byte.cast_signed().into()).collect();
    // Each change times the gaps that came before it, from which the mean follows.
    let (mut late, mut seen) = (vec![0.0f64; WEIGHTS], 0.0);
    for sentence in sentences {
        open_gaps(sentence, segmenter.simplifier, &segmenter.dictionary, |features, is_cut| {
            let sign = if is_cut { 1.0 } else { -1.0 };
            let lack = margin - sign * features.iter().map(|&feature| weights[feature as usize]).sum::<f32>();
            if lack > 0.0 {
                let change = sign * step.min(lack / features.len() as f32);
                for &feature in features {
                    weights[feature as usize] += change;
                    late[feature as usize] += seen * f64::from(change);
                }
            }
            seen += 1.0;
        });
    }
    let mut file = file.to_vec();
    for ((byte, weight), late) in file[script::BYTES..].iter_mut().zip(weights).zip(late) {
        *byte = ((f64::from(weight) - late / f64::max(seen, 1.0)).round() as i8).cast_unsigned();
    }
    Some(file)
}

/// Hands over the features of each gap that a word could cross, and whether the sentence has a space there.
fn open_gaps(sentence: &str, simplifier: Simplifier, dictionary: &Dictionary, mut take: impl FnMut(&[u32], bool)) {
    let (mut text, mut ends, mut features) = (String::new(), Vec::new(), Vec::new());
    for word in sentence.split_whitespace() {
        text.push_str(word);
        ends.push(text.len());
    }
    let units = units::units(&text, std::slice::from_ref(&(0..text.len())), simplifier);
    let gaps = Gaps::new(&units, dictionary);
    for at in (0..units.len()).filter(|&at| gaps.is_open(at)) {
        features.clear();
        gaps.features(at, |feature| features.push(feature));
        take(&features, ends.binary_search(&units[at].bytes.start).is_ok());
    }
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
