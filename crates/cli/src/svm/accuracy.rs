//! How predictions compare with the examples' labels.

use std::fmt::Write;

use super::labels;

/// The first of the classes with the highest score.
pub fn winner(scores: &[f64]) -> usize {
    (0..scores.len()).rev().max_by(|&a, &b| scores[a].total_cmp(&scores[b])).unwrap_or(0)
}

#[derive(Default)]
pub struct Tally {
    pub total: usize,
    /// The examples whose label is ±1 or, with named classes, one of the names.
    labelled: usize,
    correct: usize,
    positive: usize,
    predicted_positive: usize,
    true_positive: usize,
}

impl Tally {
    pub fn add(&mut self, label: &str, scores: &[f64], classes: &[String]) {
        self.total += 1;
        if !classes.is_empty() {
            self.labelled += usize::from(classes.iter().any(|class| class == label));
            self.correct += usize::from(classes[winner(scores)] == label);
        } else if let Some(target) = labels::number(label).filter(|target| target.abs() == 1.0) {
            let (is_positive, is_predicted) = (target > 0.0, scores[0] > 0.0);
            self.labelled += 1;
            self.correct += usize::from(is_positive == is_predicted);
            self.positive += usize::from(is_positive);
            self.predicted_positive += usize::from(is_predicted);
            self.true_positive += usize::from(is_positive && is_predicted);
        }
    }

    /// SVM-light-TK's lines, if the examples have labels to compare with.
    pub fn summary(&self, is_binary: bool) -> Option<String> {
        let Self { total, labelled, correct, positive, predicted_positive, true_positive } = *self;
        if labelled == 0 || is_binary && labelled < total {
            return None;
        }
        let percent = |part: usize, whole: usize| format!("{:.2}%", 100.0 * part as f64 / whole.max(1) as f64);
        let (accuracy, wrong) = (percent(correct, total), total - correct);
        let mut text =
            format!("Accuracy on test set: {accuracy} ({correct} correct, {wrong} incorrect, {total} total)");
        if is_binary {
            let (precision, recall) = (percent(true_positive, predicted_positive), percent(true_positive, positive));
            let f1 = percent(2 * true_positive, positive + predicted_positive);
            _ = write!(text, "\nPrecision/recall on test set: {precision}/{recall}\nF1-measure on test set: {f1}");
        }
        Some(text)
    }
}
