//! Semantic head rules, after Levy and Manning (2003) and Chang et al. (2009).
//!
//! Prepositions and localizers head their phrases; 的, 地, 把, 被 and modals do not. The last of conjoined nouns is
//! their head, and the first of conjoined verbs.

use semrole_tree::Tree;

use super::category::Category::{self, *};
use crate::language::heads::{self, Headed};

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// The side to search from, and what to look for, best first.
fn rule(phrase: Category) -> (Side, &'static [Category]) {
    use Side::*;
    match phrase {
        TOP => (Left, &[IP, CP]),
        IP => (Left, &[VP, IP]),
        VP => (Left, &[VP, VCD, VPT, VV, VCP, VA, VE, VC, VSB, VRD, VNV, IP, CP, NP, QP]),
        CP => (Right, &[CP, IP, VP]),
        NP => (Right, &[NN, NR, NT, NP, PN, CP]),
        DNP => (Left, &[NP]),
        DVP => (Left, &[VP, ADVP]),
        PP => (Left, &[P, PP]),
        LCP => (Right, &[LC, LCP]),
        QP => (Right, &[QP, CLP, CD, OD, NP, NT, M]),
        CLP => (Right, &[M, CLP]),
        DP => (Left, &[DT, DP]),
        ADJP => (Left, &[JJ, ADJP]),
        ADVP => (Left, &[AD, CS, ADVP, JJ]),
        LST => (Right, &[CD, NP, QP]),
        PRN => (Left, &[NP, VP, IP, QP, PP, ADJP, CLP, LCP, NN, NR, NT, FW]),
        FRAG => (Right, &[VV, NN]),
        INTJ => (Right, &[INTJ, IJ, SP]),
        UCP => (Left, &[]),
        VCD | VCP | VRD | VNV | VPT => (Left, &[VCD, VRD, VV, VA, VC, VE]),
        VSB => (Right, &[VCD, VSB, VV, VA, VC, VE]),
        _ => (Right, &[]),
    }
}

pub fn heads(tree: &Tree) -> Vec<usize> {
    heads::heads(tree, Category::of, head_child)
}

fn head_child(phrase: Category, children: &[Headed<'_, Category>]) -> usize {
    let (side, wanted) = rule(phrase);
    let rank = |&child: &usize| match children[child].category {
        PU => wanted.len() + 2,
        FLR => wanted.len() + 1,
        category => wanted.iter().position(|&one| one == category).unwrap_or(wanted.len()),
    };
    let best = match side {
        Side::Left => (0..children.len()).min_by_key(rank),
        Side::Right => (0..children.len()).rev().min_by_key(rank),
    };
    best.unwrap_or(0)
}
