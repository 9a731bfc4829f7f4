//! Auxiliaries and voice.

use semrole_tree::{Node, Tree};

use super::category::Category;

/// Whether a word is one of these, in any letter case.
pub fn is_any(word: &str, forms: &[&str]) -> bool {
    forms.iter().any(|form| form.eq_ignore_ascii_case(word))
}

/// Whether a verb is a form of "be". `'s` counts, though it can be "has".
pub fn is_be(word: &str) -> bool {
    let clitic = word.trim_start_matches(['\'', '’', '`']);
    is_any(word, &["is", "was", "are", "be", "were", "been", "being", "am", "ai"])
        || is_any(clitic, &["s", "m", "re", "r"])
}

fn is_have(word: &str) -> bool {
    is_any(word.trim_start_matches(['\'', '’', '`']), &["have", "has", "had", "having", "ve", "d", "of"])
}

pub fn is_negation(word: &str) -> bool {
    is_any(word, &["not", "n't", "n’t", "nt", "never"])
}

/// A past participle is passive unless its auxiliary is "have". Without one it is a reduced passive: "bread sold here".
pub fn is_passive(tree: &Tree, words: &[&str], predicate: usize) -> bool {
    let participle = tree.leaf(predicate);
    let is_participle = participle.label() == "VBN";
    if !is_participle && participle.label() != "VBD" {
        return false;
    }
    let Some(auxiliary) = auxiliary(participle) else { return is_participle };
    let word = words[auxiliary.span().start];
    // A past tense after "be" is a participle with the wrong tag.
    if !is_participle && !is_be(word) {
        return false;
    }
    // `'s` is "has" before an object ("she's sold the loaf") and before verbs that have no passive.
    let is_perfect = || {
        is_any(words[predicate], &["been", "got", "gone", "come", "become", "had"])
            || participle
                .right_sister()
                .is_some_and(|next| matches!(Category::of(next.label()), Category::Np | Category::Sbar))
                && !is_any(words[predicate], &["called", "named", "considered"])
    };
    !(is_have(word) || is_any(word, &["'s", "’s", "s"]) && is_perfect())
}

/// The verb that governs a participle's verb phrase, through any coordination.
fn auxiliary(participle: Node<'_>) -> Option<Node<'_>> {
    let is_vp = |node: &Node<'_>| matches!(Category::of(node.label()), Category::Vp | Category::Ucp);
    let is_verb = |node: &Node<'_>| Category::of(node.label()) == Category::Verb;
    participle.path_to_root().skip(1).take_while(is_vp).find_map(|phrase| {
        let parent = phrase.parent().filter(|parent| is_vp(parent) || matches!(parent.label(), "SQ" | "SINV"))?;
        parent.children().take_while(|child| !is_vp(child)).filter(is_verb).last()
    })
}
