//! The relations of Chang et al. (2009). Each child's head word depends on its parent's.

use semrole_tree::Tree;

use super::category::Category::{self, *};
use super::voice::voice;
use crate::language::Relation::{self, *};
use crate::language::Voice;
use crate::language::dependencies::{Dependency, HeadedTree, Phrase};

pub fn dependencies(tree: &Tree, words: &[&str], heads: &[usize]) -> Vec<Dependency> {
    let tree = HeadedTree::new(tree, heads, Category::of);
    tree.dependencies(|phrase, dependencies| {
        let rules = Rules::new(&tree, words, phrase);
        for child in (0..phrase.children.len()).filter(|&child| child != phrase.head) {
            dependencies[phrase.children[child].head] = Dependency::on(rules.head_word(), rules.relation(child));
        }
    })
}

struct Rules<'r, 't> {
    tree: &'r HeadedTree<'t, Category>,
    words: &'r [&'r str],
    phrase: &'r Phrase<'r, 't, Category>,
    /// The last noun phrase before the head that is no time.
    subject: Option<usize>,
    /// The last noun phrase after the head.
    object: Option<usize>,
}

impl<'r, 't> Rules<'r, 't> {
    fn new(tree: &'r HeadedTree<'t, Category>, words: &'r [&'r str], phrase: &'r Phrase<'r, 't, Category>) -> Self {
        let children = phrase.children;
        let is_subject =
            |&at: &usize| matches!(children[at].category, NP | QP | DP) && tree.tag(children[at].head) != NT;
        let subject = (0..phrase.head).rfind(is_subject);
        let object = (phrase.head + 1..children.len()).rfind(|&at| matches!(children[at].category, NP | DP));
        Rules { tree, words, phrase, subject, object }
    }

    fn head_word(&self) -> usize {
        self.phrase.children[self.phrase.head].head
    }

    fn category(&self, child: usize) -> Category {
        self.phrase.children.get(child).map_or(Other, |child| child.category)
    }

    fn tag(&self, child: usize) -> Category {
        self.tree.tag(self.phrase.children[child].head)
    }

    fn word(&self, child: usize) -> &str {
        self.words[self.phrase.children[child].head]
    }

    /// Whether a conjunction or a list comma stands next to a child, on the side of the head.
    fn is_conjunct(&self, child: usize) -> bool {
        let joint = if child < self.phrase.head { child + 1 } else { child - 1 };
        // Where words are masked, a mark between two nouns is most often the list comma.
        let parts_nouns = || {
            self.phrase.category == NP && child < self.phrase.head && self.category(joint + 1) == self.category(child)
        };
        match self.category(joint) {
            CC => true,
            PU => self.word(joint) == "、" || parts_nouns(),
            _ => false,
        }
    }

    fn relation(&self, child: usize) -> Relation {
        match (self.phrase.category, self.category(child)) {
            (_, PU) => Punct,
            (_, CC) => Cc,
            (_, ETC) => Etc,
            (_, PRN) => Prnmod,
            (_, FLR) => Dep,
            _ if self.is_conjunct(child) => Conj,
            (VCD, _) => Comod,
            (VRD, _) => Rcomp,
            (_, ADVP | AD | CS) if matches!(self.word(child), "不" | "没" | "没有" | "沒" | "沒有") => Neg,
            (_, ADVP | AD | CS) => Advmod,
            (CP, DEC) => Cpm,
            (DNP, DEG | DEC) => Assm,
            (DVP, DEV) => Dvpm,
            (IP | VP, _) => self.in_clause(child),
            (PP, NP | DP | QP | UCP) => Pobj,
            (PP, LCP) => Plmod,
            (PP, IP | VP | CP) => Pccomp,
            (LCP, NP | DP | QP | UCP) => Lobj,
            (LCP, IP | VP | CP) => Lccomp,
            (NP | QP | CLP | DP | ADJP, _) => self.in_noun_phrase(child),
            (UCP, _) | (CP, CP) => Conj,
            _ => Dep,
        }
    }

    fn in_clause(&self, child: usize) -> Relation {
        let (head, verb) = (self.phrase.head, self.tag(self.phrase.head));
        let is_beside_phrase = matches!(self.category(head), VP | IP);
        match self.category(child) {
            PP => Prep,
            BA => Ba,
            MSP => Prtmod,
            SB | LB => Pass,
            AS => Asp,
            DVP => Dvpmod,
            VC => Cop,
            LCP => Loc,
            VV if child < head => Mmod,
            NP | QP | DP if child < head && self.tag(child) == NT => Tmod,
            NP | DP | IP if child < head && matches!(verb, VC | VE) && self.category(head) != IP => Top,
            NP | QP | DP if child < head => self.before_verb(child),
            NP | QP if verb == VC => Attr,
            NP | DP if self.object == Some(child) => Dobj,
            QP => Range,
            CP if child < head => Pccomp,
            IP if child < head && self.subject.is_none() && self.phrase.category == IP && child + 1 == head => Nsubj,
            IP | VP if is_beside_phrase => Conj,
            IP | CP | VP | VRD | VCD if child > head => Ccomp,
            _ => Dep,
        }
    }

    fn before_verb(&self, child: usize) -> Relation {
        // The noun after 被 is the agent, and only the one before it is the subject of a passive.
        let follows_marker = self.phrase.node.left_sister().is_some_and(|sister| self.tree.at(sister).category == LB);
        match self.subject == Some(child) {
            true if !follows_marker && voice(self.tree.tree(), self.head_word()) == Voice::Passive => BeiSubject,
            true => Nsubj,
            false => Dep,
        }
    }

    fn in_noun_phrase(&self, child: usize) -> Relation {
        match self.category(child) {
            NN | NR | NT | NP | PN | FW => Nn,
            CP => Rcmod,
            IP | VP => Vmod,
            DP | DT => Det,
            DNP => Assmod,
            ADJP | JJ => Amod,
            PP => Prep,
            _ if self.tag(child) == M => Clf,
            _ if self.tag(child) == OD => Ordmod,
            CD | QP => Nummod,
            _ => Dep,
        }
    }
}
