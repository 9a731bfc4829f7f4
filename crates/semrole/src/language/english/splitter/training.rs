//! Making the splitter's file.

use rustc_hash::FxHashMap;
use semrole_svm::Error;
use semrole_svm::linear::{Examples, Parameters, Problem};

use super::features::is_wrapped;
use super::paragraph::Paragraph;
use super::rules::Verdict;
use super::weights::{FEATURES, FILE_BYTES, Spelling, Weights, hash, mix, place_of};

const C: f64 = 0.03;
/// Each part's features use the spellings of the others, so that training meets unknown words as often as use does.
const FOLDS: usize = 5;

/// Trains the English sentence splitter and returns its file. Each sentence ends in the blanks that follow it.
#[doc(hidden)]
pub fn train_splitter(paragraphs: &[Vec<String>]) -> Result<Vec<u8>, Error> {
    let (mut gaps, mut lines) = (Set::default(), Set::default());
    let parts: Vec<_> = paragraphs.chunks(paragraphs.len().div_ceil(FOLDS).max(1)).collect();
    for (fold, part) in parts.iter().enumerate() {
        let others = parts.iter().enumerate().filter(|(other, _)| *other != fold).flat_map(|(_, part)| *part);
        let file = with_spellings(others.flatten());
        part.iter().for_each(|paragraph| gaps.add_gaps(paragraph, Weights::new(&file)));
        layouts(part).iter().for_each(|layout| lines.add_lines(layout, Weights::new(&file)));
    }
    let mut file = with_spellings(paragraphs.iter().flatten());
    // The two classifiers share one table, so they are trained as one.
    gaps.features.append(&mut lines.features);
    gaps.labels.append(&mut lines.labels);
    let parameters = Parameters { c: C, bias: 0.0, ..Parameters::default() };
    let problem = Problem::new(gaps.features.into_iter().collect::<Examples>());
    let weights = problem.train_binary(&gaps.labels, &parameters, |_| {})?.weights;
    let largest = weights.iter().map(|(_, weight)| weight.abs()).fold(f32::MIN_POSITIVE, f32::max);
    for (feature, weight) in weights {
        file[feature as usize] = ((weight / largest * 127.0).round() as i8).cast_unsigned();
    }
    Ok(file)
}

/// A file with no weights yet, and the spellings of the words inside these sentences.
fn with_spellings<'s>(sentences: impl Iterator<Item = &'s String>) -> Vec<u8> {
    let mut counts = FxHashMap::<u64, [usize; 2]>::default();
    for sentence in sentences {
        let words = sentence.split_whitespace().skip(1).map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
        for word in words.filter(|word| word.starts_with(char::is_alphabetic)) {
            counts.entry(hash(word)).or_default()[usize::from(word.starts_with(char::is_lowercase))] += 1;
        }
    }
    let mut file = vec![0; FILE_BYTES];
    for (word, [capital, lower]) in counts {
        let spelling = match () {
            () if lower >= 3 * capital => Spelling::Lower,
            () if capital >= 3 * lower => Spelling::Capital,
            () => Spelling::Either,
        };
        let (byte, shift) = place_of(word);
        file[FEATURES + byte] |= (spelling as u8) << shift;
    }
    file
}

#[derive(Default)]
struct Set {
    features: Vec<Vec<u32>>,
    labels: Vec<bool>,
}

impl Set {
    fn add_gaps(&mut self, sentences: &[String], weights: Weights) {
        let (text, starts) = joined(sentences);
        let paragraph = Paragraph::new(&text, 0..text.len(), weights);
        let mut start = 0;
        for (position, next) in paragraph.gaps().filter(|&(_, next)| next < paragraph.tokens.len()) {
            let ends = starts
                .iter()
                .any(|start| (paragraph.tokens[position].end..=paragraph.tokens[next].start).contains(start));
            if let Verdict::Likely(guess) = paragraph.verdict(start, position, next)
                && paragraph.is_candidate(position, next)
            {
                self.features.push(paragraph.gap_features(start, position, next, guess, &mut Vec::new()).to_vec());
                self.labels.push(ends);
            }
            start = if ends { next } else { start };
        }
    }

    fn add_lines(&mut self, layout: &Layout, weights: Weights) {
        let (text, starts) = joined(&layout.sentences);
        let paragraph = Paragraph::new(&text, 0..text.len(), weights);
        for (next, end) in paragraph.line_ends().filter(|(_, end)| !is_wrapped(end)) {
            self.features.push(paragraph.line_features(&end, next, &mut Vec::new()).to_vec());
            self.labels.push(starts.contains(&end.next) && layout.is_meant);
        }
    }
}

fn joined(sentences: &[String]) -> (String, Vec<usize>) {
    let ends = sentences.iter().scan(0, |end, sentence| {
        *end += sentence.len();
        Some(*end)
    });
    (sentences.concat(), ends.collect())
}

/// Sentences with line breaks in and after them.
struct Layout {
    sentences: Vec<String>,
    /// Whether a break after a sentence is there for that reason.
    is_meant: bool,
}

/// The treebank keeps no line breaks, so its text is laid out in the ways that people do.
fn layouts(paragraphs: &[Vec<String>]) -> Vec<Layout> {
    let mut state = 0;
    let mut below = move |limit: usize| {
        state = mix(state, 1);
        (state >> 33) as usize % limit
    };
    let mut layouts = Vec::new();
    for paragraph in paragraphs {
        for width in [60 + below(21), 60 + below(21), 30 + below(100)] {
            // One in four has ragged lines, as text from a PDF file has.
            let slack = if below(4) == 0 { width / 5 } else { 1 };
            layouts.push(Layout { sentences: wrapped(paragraph, || width - below(slack)), is_meant: false });
        }
    }
    // Verse, and text that was edited after it was wrapped, have lines of any length.
    for paragraph in paragraphs.iter().filter(|paragraph| paragraph.concat().trim_end().ends_with('.')) {
        let width = 10 + below(60);
        layouts.push(Layout { sentences: wrapped(paragraph, || 4 + below(width)), is_meant: false });
    }
    // A heading is short, has no final mark, and stands above a paragraph.
    let is_heading =
        |line: &&str| line.len() < 60 && line.starts_with(char::is_uppercase) && line.ends_with(char::is_alphanumeric);
    let headings = paragraphs.iter().map(|paragraph| paragraph[0].trim_end()).filter(is_heading);
    for (heading, paragraph) in
        headings.cycle().zip(paragraphs.iter().filter(|it| it[0].starts_with(char::is_uppercase)))
    {
        let mut sentences = vec![format!("{heading}\n")];
        sentences.push(if below(2) == 0 { paragraph.concat() } else { wrapped(paragraph, || 72).concat() });
        layouts.push(Layout { sentences, is_meant: true });
    }
    let mut all: Vec<_> = paragraphs.iter().flatten().map(|sentence| sentence.trim_end()).collect();
    for is_sorted in [false, true] {
        // Lines of about the same length look wrapped.
        all.sort_by_cached_key(|sentence| if is_sorted { sentence.len() + below(20) } else { 0 });
        let mut rest = &all[..];
        while !rest.is_empty() {
            let lines;
            (lines, rest) = rest.split_at([2, 2, 3, 4, 6, 12, 30][below(7)].min(rest.len()));
            let marks: &[char] = if below(4) == 0 { &[] } else { &['.', ' '] };
            let mut sentences: Vec<_> =
                lines.iter().map(|line| format!("{}\n", line.trim_end_matches(marks))).collect();
            match below(8) {
                // A stray break in a sentence.
                0 => sentences.iter_mut().take(1).for_each(|line| {
                    let spaces: Vec<_> = line.match_indices(' ').map(|(at, _)| at).collect();
                    spaces.get(below(spaces.len().max(1))).inspect(|&&at| line.replace_range(at..=at, "\n"));
                }),
                // Each sentence is wrapped by itself, as the paragraphs of an email are.
                1 if !is_sorted => sentences
                    .iter_mut()
                    .for_each(|line| *line = wrapped(std::slice::from_ref(line), || 72).concat() + "\n"),
                2 => sentences.iter_mut().for_each(|line| line.make_ascii_lowercase()),
                _ => {}
            }
            layouts.push(Layout { sentences, is_meant: true });
        }
    }
    layouts
}

fn wrapped(sentences: &[String], mut width: impl FnMut() -> usize) -> Vec<String> {
    let (mut all, mut room) = (Vec::<String>::new(), width());
    for sentence in sentences {
        for (position, word) in sentence.split_whitespace().enumerate() {
            let length = word.chars().count();
            if let Some(last) = all.last_mut() {
                last.push(if length < room { ' ' } else { '\n' });
                room = if length < room { room - 1 } else { width() };
            }
            all.extend((position == 0).then(String::new));
            all.last_mut().into_iter().for_each(|last| last.push_str(word));
            room = room.saturating_sub(length);
        }
    }
    all
}
