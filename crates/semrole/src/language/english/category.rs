//! The treebank's labels, in the groups that the rules tell apart.

use crate::language::heads::without_function_tags;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    // Words
    Noun,
    Name,
    Pronoun,
    Number,
    Currency,
    Adjective,
    Adverb,
    Verb,
    Modal,
    To,
    Preposition,
    Determiner,
    Possessive,
    Conjunction,
    Interjection,
    Symbol,
    Comma,
    Punctuation,
    /// Any but the last piece of a word that was typed with spaces in it.
    WordPiece,
    OtherWord,
    // Phrases
    Clause,
    Sbar,
    Vp,
    Np,
    Nml,
    Pp,
    Adjp,
    Advp,
    Qp,
    Ucp,
    Fragment,
    Conjp,
    /// A parenthetical, interjection, list marker or slip: never the head where there is another.
    Aside,
    OtherPhrase,
}

impl Category {
    /// The category of a label, with or without function tags.
    pub fn of(label: &str) -> Self {
        use Category::*;
        match without_function_tags(label) {
            "NN" | "NNS" | "ADD" | "FW" => Noun,
            "NNP" | "NNPS" => Name,
            "PRP" | "WP" | "EX" => Pronoun,
            "CD" => Number,
            "$" | "#" => Currency,
            "JJ" | "JJR" | "JJS" => Adjective,
            "RB" | "RBR" | "RBS" | "WRB" => Adverb,
            "VB" | "VBD" | "VBG" | "VBN" | "VBP" | "VBZ" => Verb,
            "MD" => Modal,
            "TO" => To,
            "IN" | "RP" => Preposition,
            "DT" | "WDT" | "PDT" | "PRP$" | "WP$" => Determiner,
            "POS" => Possessive,
            "CC" => Conjunction,
            "UH" => Interjection,
            "SYM" => Symbol,
            "," | ":" => Comma,
            "." | "``" | "''" | "-LRB" | "-RRB" | "HYPH" | "NFP" | "-NONE" => Punctuation,
            "GW" => WordPiece,
            "AFX" | "LS" | "XX" => OtherWord,
            "S" | "SQ" | "SINV" | "SBARQ" | "TOP" => Clause,
            "SBAR" => Sbar,
            "VP" => Vp,
            "NP" | "WHNP" => Np,
            "NML" | "NX" | "NAC" => Nml,
            "PP" | "WHPP" => Pp,
            "ADJP" | "WHADJP" | "JJP" => Adjp,
            "ADVP" | "WHADVP" => Advp,
            "QP" => Qp,
            "UCP" => Ucp,
            "FRAG" | "RRC" => Fragment,
            "CONJP" => Conjp,
            "PRN" | "INTJ" | "LST" | "EDITED" | "META" | "CODE" => Aside,
            _ => OtherPhrase,
        }
    }
}
