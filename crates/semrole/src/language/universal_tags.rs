//! The parts of speech of Universal Dependencies, from the tags of either treebank.

use super::Relation::{self, *};

/// The universal tag of a word with this tag and, if it is known, this relation. Unknown tags give `None`.
pub fn universal_tag(tag: &str, relation: Option<Relation>) -> Option<&'static str> {
    Some(match (tag, relation) {
        (_, Some(Aux | AuxPass | Cop | Mmod)) | ("MD" | "VC" | "AS" | "SB", _) => "AUX",
        ("IN", Some(Mark)) | ("CS" | "DEC", _) => "SCONJ",
        ("TO", Some(Case)) | ("IN" | "RP" | "P" | "LC" | "BA" | "LB", _) => "ADP",
        ("DT" | "WDT", Some(Nsubj | NsubjPass | Obj | Obl)) | ("PRP" | "PRP$" | "WP" | "WP$" | "EX" | "PN", _) => {
            "PRON"
        }
        ("DT" | "WDT" | "PDT", _) => "DET",
        ("NN" | "NNS" | "NT" | "M", _) => "NOUN",
        ("NNP" | "NNPS" | "NR", _) => "PROPN",
        ("VB" | "VBD" | "VBG" | "VBN" | "VBP" | "VBZ" | "VV" | "VE", _) => "VERB",
        ("JJ" | "JJR" | "JJS" | "VA", _) => "ADJ",
        ("RB" | "RBR" | "RBS" | "WRB" | "AD", _) => "ADV",
        ("CD" | "OD", _) => "NUM",
        ("CC", _) => "CCONJ",
        ("TO" | "POS" | "DEG" | "DEV" | "DER" | "SP" | "MSP" | "ETC", _) => "PART",
        ("UH" | "IJ" | "ON", _) => "INTJ",
        ("SYM" | "$" | "#", _) => "SYM",
        ("." | "," | ":" | "``" | "''" | "-LRB-" | "-RRB-" | "HYPH" | "NFP" | "PU", _) => "PUNCT",
        ("FW" | "GW" | "LS" | "ADD" | "AFX" | "XX" | "URL", _) => "X",
        _ => return None,
    })
}
