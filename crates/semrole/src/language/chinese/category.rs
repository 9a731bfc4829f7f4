//! The Chinese Treebank's labels, under the treebank's own names.

use crate::language::heads::without_function_tags;

macro_rules! categories {
    ($($label:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[expect(clippy::upper_case_acronyms, reason = "the treebank spells them so")]
        pub enum Category {
            $($label,)*
            Other,
        }

        impl Category {
            /// The category of a label, with or without function tags.
            pub fn of(label: &str) -> Self {
                match without_function_tags(label) {
                    $(stringify!($label) => Category::$label,)*
                    _ => Category::Other,
                }
            }
        }
    };
}

categories! {
    AD AS BA CC CD CS DEC DEG DEV DT ETC FW IJ JJ LB LC M MSP NN NR NT OD P PN PU SB SP VA VC VE VV
    ADJP ADVP CLP CP DNP DP DVP FLR FRAG INTJ IP LCP LST NP PP PRN QP TOP UCP VCD VCP VNV VP VPT VRD VSB
}

impl Category {
    /// Whether it is a verb or a compound of verbs.
    pub fn is_verb(self) -> bool {
        use Category::*;
        matches!(self, VV | VA | VC | VE | VCD | VCP | VNV | VPT | VRD | VSB)
    }
}
