//! The relation of a phrase's child to its head, named as in Universal Dependencies.

use super::category::Category::{self, *};
use super::cues::is_time_noun;
use super::names;
use super::verbs::{is_any, is_be, is_passive};
use crate::language::Relation::{self, *};
use crate::language::dependencies::{Dependency, HeadedTree, Phrase};
use crate::language::heads::Headed;

type Child<'t> = Headed<'t, Category>;

/// How far down the rules look, which keeps the work linear.
const DEPTH: usize = 6;

pub struct Rules<'r, 't> {
    tree: &'r HeadedTree<'t, Category>,
    words: &'r [&'r str],
    pub phrase: &'r Phrase<'r, 't, Category>,
    /// The child that is the subject of a clause.
    pub subject: Option<usize>,
    /// How the phrase's head word depends on a word outside.
    own: Relation,
    /// Whether the head is a verb whose subject is "there".
    is_existential: bool,
}

impl<'r, 't> Rules<'r, 't> {
    pub fn new(
        tree: &'r HeadedTree<'t, Category>,
        words: &'r [&'r str],
        phrase: &'r Phrase<'r, 't, Category>,
        dependencies: &[Dependency],
    ) -> Self {
        let head = phrase.children[phrase.head].head;
        let is_expletive = |word: usize| dependencies[word] == Dependency::on(head, Expl);
        let is_existential = (head.saturating_sub(DEPTH)..head).any(is_expletive);
        let rules = Rules { tree, words, phrase, subject: None, own: dependencies[head].relation, is_existential };
        Rules { subject: (phrase.category == Clause).then(|| rules.find_subject()).flatten(), ..rules }
    }

    pub fn category(&self, child: usize) -> Category {
        self.phrase.children.get(child).map_or(OtherPhrase, |child| child.category)
    }

    pub fn is(&self, child: usize, categories: &[Category]) -> bool {
        categories.contains(&self.category(child))
    }

    pub fn word(&self, child: usize) -> &'r str {
        self.words[self.phrase.children[child].head]
    }

    fn label(&self, child: usize) -> &'t str {
        self.phrase.children[child].node.label()
    }

    /// The tag of a child's head word.
    fn tag(&self, child: usize) -> &'t str {
        self.tree.tree().leaf(self.phrase.children[child].head).label()
    }

    fn first_word(&self, child: usize) -> &'r str {
        self.words[self.phrase.children[child].node.span().start]
    }

    /// Whether a child can stand between conjuncts.
    pub fn is_joint(&self, child: usize) -> bool {
        self.is(child, &[Conjunction, Conjp, Comma]) || self.is(child, &[Symbol]) && self.word(child) == "/"
    }

    /// The first child, from `start` on, of the flat name that ends at `last`; or else `last`.
    pub fn start_of_name(&self, start: usize, last: usize) -> usize {
        let first = (start..=last).rev().take_while(|&child| self.is(child, &[Name])).last();
        first.filter(|&first| names::is_flat(self.word(first), self.word(last))).unwrap_or(last)
    }

    fn find_subject(&self) -> Option<usize> {
        let (head, count) = (self.phrase.head, self.phrase.children.len());
        let is_nominal = |&child: &usize| self.is(child, &[Np]) && child != head;
        if self.is(head, &[Clause]) || self.phrase.node.label() == "SBARQ" {
            return None;
        }
        if matches!(self.phrase.node.label(), "SQ" | "SINV") {
            let verb = (0..count).find(|&child| self.is(child, &[Verb, Modal, Vp])).unwrap_or(0);
            return (verb..count).find(is_nominal).or_else(|| (0..verb).rfind(is_nominal));
        }
        let not_time = (0..head).filter(is_nominal).rfind(|&child| !self.is_time(child));
        let clause = || {
            (0..head).rfind(|&child| !self.is(child, &[Advp, Adverb])).filter(|&child| self.is(child, &[Clause, Sbar]))
        };
        not_time.or_else(|| (0..head).rfind(is_nominal)).or_else(clause)
    }

    fn is_time(&self, child: usize) -> bool {
        is_time_noun(self.word(child))
    }

    /// Whether a phrase is, under any prepositions, a clause that no question word heads.
    fn is_clausal(&self, mut phrase: Child<'t>) -> bool {
        for _ in 0..DEPTH {
            match phrase.category {
                Pp => {
                    phrase = self.tree.children(phrase.node).find(|child| child.head == phrase.head).unwrap_or(phrase)
                }
                Clause | Vp => return true,
                Sbar => return !is_free_relative(phrase),
                _ => break,
            }
        }
        false
    }

    /// The tag of the first verb of a clause, if it has one.
    fn first_verb(&self, mut clause: Child<'t>) -> Option<&'t str> {
        for _ in 0..DEPTH {
            let children = self.tree.children(clause.node);
            let leads = |child: &Child<'t>| {
                matches!(child.category, Verb | Modal | To | Vp)
                    || child.category == Clause && child.head == clause.head
            };
            clause = children.into_iter().find(leads)?;
            if clause.node.is_leaf() {
                return Some(clause.node.label());
            }
        }
        None
    }

    fn has_subject(&self, clause: Child<'t>) -> bool {
        let first = self.tree.children(clause.node).find(|child| child.category == Clause && child.head == clause.head);
        self.tree
            .children(first.unwrap_or(clause).node)
            .take_while(|child| child.category != Vp)
            .any(|child| child.category == Np)
    }

    fn is_finite(&self, clause: Child<'t>) -> bool {
        matches!(self.first_verb(clause), Some("VBD" | "VBP" | "VBZ" | "MD"))
    }

    /// The relation of one child to another, which is the head or a conjunct of it.
    pub fn relation(&self, child: usize, governor: usize) -> Relation {
        match self.category(child) {
            Punctuation if self.label(child) == "NFP" && self.word(child).contains([':', ';']) => Discourse,
            Comma | Punctuation => Punct,
            Conjunction if child < self.phrase.head && is_any(self.word(child), &["both", "either", "neither"]) => {
                CcPreconj
            }
            Conjunction | Conjp => Cc,
            Possessive => Case,
            Interjection => Discourse,
            Aside => self.aside(child),
            WordPiece => Goeswith,
            _ if self.label(child) == "PRT" => CompoundPrt,
            _ => match self.phrase.category {
                Np | Nml => self.in_noun_phrase(child, governor),
                Pp => self.in_prepositional_phrase(child, governor),
                Qp => self.in_quantity(child, governor),
                Adjp | Advp => self.in_modifier(child, governor),
                Sbar => self.in_subordinate_clause(child, governor),
                Vp => self.in_verb_phrase(child, governor),
                _ => self.in_clause(child, governor),
            },
        }
    }

    fn aside(&self, child: usize) -> Relation {
        match (self.label(child), self.tree.tag(self.phrase.children[child].head)) {
            ("INTJ", _) | (_, Interjection) => Discourse,
            ("LST", _) => Nummod,
            ("EDITED", _) => Reparandum,
            (_, Noun | Name | Number) if matches!(self.phrase.category, Np | Nml) => Appos,
            _ => Parataxis,
        }
    }

    fn in_noun_phrase(&self, child: usize, governor: usize) -> Relation {
        let (this, is_before) = (self.phrase.children[child], child < governor);
        match this.category {
            Determiner => match self.label(child) {
                "PRP$" | "WP$" => NmodPoss,
                "PDT" => DetPredet,
                _ => Det,
            },
            Np if self.tree.tree().leaf(this.node.span().end - 1).label() == "POS" => NmodPoss,
            Pronoun if is_before => {
                if self.label(child) == "WP" {
                    Det
                } else {
                    NmodPoss
                }
            }
            Number | Qp => Nummod,
            Adjective | Adjp | Verb | Ucp => Amod,
            Adverb | Advp => Advmod,
            Nml if self.tree.tag(this.head) == Number => Nummod,
            Name if !is_before && self.is(governor, &[Name]) && self.is(child - 1, &[Name]) => Flat,
            Noun | Name | Nml | Np | Currency | OtherWord if is_before => Compound,
            Np if self.is_time(governor) && self.tree.tag(this.head) == Number => Nummod,
            Np if self.is_time(child) && !self.is_time(governor) => NmodTmod,
            Np if is_reflexive(self.word(child)) => NmodNpmod,
            Noun | Name | Nml | Np | Pronoun => Appos,
            Pp if self.is_clausal(this) => Acl,
            Pp => Nmod,
            Vp | Clause if is_before => Amod,
            Sbar if self.is_relative(this) => AclRelcl,
            Clause if self.is_finite(this) => Parataxis,
            Vp | Clause | Sbar | Fragment => Acl,
            Preposition | To => Case,
            Symbol => Punct,
            _ => Dep,
        }
    }

    fn is_relative(&self, sbar: Child<'t>) -> bool {
        match self.tree.children(sbar.node).next() {
            Some(first) if first.category == Clause => self.first_verb(first) != Some("TO"),
            Some(first) => first.category != Preposition,
            None => false,
        }
    }

    fn in_prepositional_phrase(&self, child: usize, governor: usize) -> Relation {
        match self.category(child) {
            Adverb | Advp
                if !self.is(child + 1, &[Preposition, To])
                    || !is_any(self.word(child), &["instead", "rather", "prior"]) =>
            {
                Advmod
            }
            Np => OblNpmod,
            Pp if child > governor => Nmod,
            _ if child > governor => self.in_clause(child, governor),
            _ if self.is_clausal(self.phrase.children[governor]) => Mark,
            _ => Case,
        }
    }

    fn in_quantity(&self, child: usize, governor: usize) -> Relation {
        match self.category(child) {
            Number if self.is(governor, &[Currency]) => Nummod,
            Number if child > governor => Nmod,
            Number | Noun | Currency => Compound,
            Determiner => Det,
            Symbol | To if child > governor => Case,
            _ => Advmod,
        }
    }

    fn in_modifier(&self, child: usize, governor: usize) -> Relation {
        let this = self.phrase.children[child];
        match this.category {
            Number | Qp => Nummod,
            Noun | Name | Nml | OtherWord => Compound,
            Np => OblNpmod,
            Determiner => Det,
            Adjective if self.phrase.category == Adjp => Amod,
            Adjective | Adjp | Verb => Advmod,
            Preposition | To if self.phrase.category == Advp => Case,
            Preposition | To => Advmod,
            Adverb if self.word(child).eq_ignore_ascii_case("at") => Case,
            Clause => Xcomp,
            Sbar if self.is_complement(child) && self.phrase.category == Adjp => Ccomp,
            _ => self.in_clause(child, governor),
        }
    }

    fn in_subordinate_clause(&self, child: usize, governor: usize) -> Relation {
        match self.category(child) {
            Preposition | To | Determiner | Noun => Mark,
            Clause if governor < child && self.is(governor, &[Np]) => AclRelcl,
            Advp if self.own == Advcl && self.label(child) == "WHADVP" => Mark,
            Np | Adjp if child < governor => self.question_word(governor),
            _ => self.in_clause(child, governor),
        }
    }

    /// The relation of a fronted noun phrase to the clause that it was taken from.
    fn question_word(&self, clause: usize) -> Relation {
        let node = self.phrase.children[clause];
        let is_stranded = (node.node.span().end.saturating_sub(2)..node.node.span().end)
            .rfind(|&word| !matches!(self.tree.tag(word), Punctuation | Comma))
            .is_some_and(|last| self.tree.tree().leaf(last).label() == "IN");
        match self.has_subject(node) || self.first_verb(node) == Some("TO") {
            true if is_stranded => Obl,
            true => Obj,
            false => self.subject_of(clause),
        }
    }

    fn subject_of(&self, predicate: usize) -> Relation {
        if self.is_passive(predicate) { NsubjPass } else { Nsubj }
    }

    fn is_passive(&self, child: usize) -> bool {
        is_passive(self.tree.tree(), self.words, self.phrase.children[child].head)
    }

    /// Whether a subordinate clause begins as complements do.
    fn is_complement(&self, sbar: usize) -> bool {
        match self.tree.children(self.phrase.children[sbar].node).next().map(|first| first.category) {
            Some(Clause | Np | Adjp | Sbar) => true,
            _ if is_any(self.first_word(sbar), &["that", "whether", "how", "why"]) => true,
            _ => {
                is_any(self.first_word(sbar), &["if", "where", "when"])
                    && is_any(
                        self.word(self.phrase.head),
                        &["know", "see", "wonder", "wondering", "ask", "asked", "tell", "sure", "check"],
                    )
            }
        }
    }

    fn in_verb_phrase(&self, child: usize, governor: usize) -> Relation {
        let this = self.phrase.children[child];
        let follows_verb = child > governor && self.is(governor, &[Verb]);
        let follows_comma = self.is(child.wrapping_sub(1), &[Comma]);
        match this.category {
            Np if follows_verb && self.is_existential && !self.is(child - 1, &[Np, Pp]) => Nsubj,
            Np if self.is_time(child) && !self.is_time_taken(child, governor) => OblTmod,
            Np if follows_verb && self.is(child + 1, &[Np]) && !self.is_time(child + 1) && child == governor + 1 => {
                Iobj
            }
            Np if follows_verb && self.is(child + 1, &[Sbar]) && self.is_complement(child + 1) => Iobj,
            Np if is_adverbial_noun(self.word(child)) && !self.is(child.wrapping_sub(1), &[Verb]) => OblNpmod,
            Np if follows_verb && is_linking(self.word(governor)) => Xcomp,
            Np | Noun | Name | Pronoun | Nml
                if child > governor && self.is(governor, &[Verb, Vp]) && !follows_comma =>
            {
                Obj
            }
            Np if follows_comma => Parataxis,
            Adjp | Adjective | Ucp if follows_verb && !follows_comma => Xcomp,
            Sbar if is_free_relative(this) && follows_verb => Obj,
            Sbar | Clause
                if self.is_existential
                    && child > governor
                    && !follows_verb
                    && !follows_comma
                    && (this.category == Clause || self.is_complement(child)) =>
            {
                Csubj
            }
            Sbar if self.is_complement(child) => Ccomp,
            Clause if self.is_finite(this) || self.label(child) != "S" => {
                if follows_verb {
                    Ccomp
                } else {
                    Parataxis
                }
            }
            Clause if follows_verb && !follows_comma && self.is_open_complement(child, governor) => Xcomp,
            Clause => Advcl,
            Vp if follows_verb => Xcomp,
            _ => self.in_clause(child, governor),
        }
    }

    /// Whether a time is what a verb spends or takes, and so its object.
    fn is_time_taken(&self, child: usize, verb: usize) -> bool {
        const VERBS: [&str; 12] =
            ["take", "takes", "took", "taking", "spend", "spent", "spending", "have", "has", "had", "waste", "need"];
        child == verb + 1 && is_any(self.word(verb), &VERBS)
    }

    /// Whether a clause without tense completes the verb, rather than giving its purpose or manner.
    fn is_open_complement(&self, clause: usize, verb: usize) -> bool {
        const CONTROL: [&str; 14] = [
            "ask", "tell", "told", "urg", "forc", "encourag", "invit", "advis", "convinc", "persuad", "order", "help",
            "allow", "requir",
        ];
        let controls = || CONTROL.iter().any(|stem| self.word(verb).starts_with(stem));
        match clause - verb {
            1 => true,
            2 => !self.is(verb + 1, &[Np, Pp]) || self.is(verb + 1, &[Np]) && controls(),
            _ => false,
        }
    }

    fn in_clause(&self, child: usize, governor: usize) -> Relation {
        let this = self.phrase.children[child];
        match this.category {
            Np if self.tag(child) == "EX" => Expl,
            Np if self.subject == Some(child) && self.is_empty_it(child, governor) => Expl,
            Np if self.subject == Some(child) => self.subject_of(governor),
            Sbar if self.subject == Some(child) && is_free_relative(this) => self.subject_of(governor),
            _ if self.subject == Some(child) => Csubj,
            Np if self.label(child) == "WHNP" && self.is(governor, &[Clause]) => self.question_word(governor),
            Np if self.subject.is_some_and(|subject| self.tag(subject) == "EX") && child > governor => Nsubj,
            Np if self.is_time(child) => OblTmod,
            Np if self.tree.tag(this.head) == Name && self.phrase.category == Clause => Vocative,
            Np if child < governor && self.phrase.category == Fragment => Nsubj,
            Np if self.phrase.category == Fragment && self.is(governor, &[Np]) => Appos,
            Np => Parataxis,
            To => Mark,
            Modal => Aux,
            Verb if !is_be(self.word(child)) && !self.word(child).starts_with('g') => Aux,
            Verb if !self.is(governor, &[Vp]) || self.tree.tag(self.phrase.children[governor].head) != Verb => {
                if self.is(governor, &[Vp]) { Aux } else { Cop }
            }
            Verb if self.first_verb(self.phrase.children[governor]).is_some_and(|tag| matches!(tag, "VBN" | "VBD")) => {
                AuxPass
            }
            Verb => Aux,
            Vp | Clause if is_be(self.word(child)) && child > governor && !self.is(governor, &[Clause, Vp]) => Cop,
            Adverb | Advp | Determiner | Preposition => Advmod,
            Pp if self.is_clausal(this) => Advcl,
            Pp if self.phrase.category == Fragment && self.is(governor, &[Np]) => Nmod,
            Pp => Obl,
            Sbar | Adjp => Advcl,
            Clause if child < governor && self.subject.is_some() && self.is_finite(this) => Ccomp,
            Clause if child < governor && !self.is_finite(this) => Advcl,
            Clause | Fragment => Parataxis,
            Vp => Conj,
            Symbol => Discourse,
            Noun | Name | Nml => Compound,
            Number | Qp => Nummod,
            Adjective => Amod,
            _ => Dep,
        }
    }

    /// Whether the subject is the "it" of "it is hard to say", which stands in for the clause after the predicate.
    fn is_empty_it(&self, subject: usize, predicate: usize) -> bool {
        let mut phrase = self.phrase.children[predicate];
        if !self.word(subject).eq_ignore_ascii_case("it") || self.tree.tag(phrase.head) == Verb {
            return false;
        }
        for _ in 0..DEPTH {
            let mut rest = self.tree.children(phrase.node).skip_while(|child| child.head != phrase.head);
            match (rest.next(), rest.next()) {
                (Some(inner), _) if inner.category == Vp => phrase = inner,
                (_, Some(next)) => {
                    let opens = is_any(self.words[next.node.span().start], &["that", "for"]);
                    return next.category == Clause || next.category == Sbar && opens;
                }
                _ => break,
            }
        }
        false
    }
}

/// Whether the head rules made a clause's question word its head, as in "what you said".
fn is_free_relative(sbar: Child<'_>) -> bool {
    sbar.head == sbar.node.span().start && sbar.node.children().next().is_some_and(|first| first.label() == "WHNP")
}

fn is_adverbial_noun(noun: &str) -> bool {
    is_any(noun, &["way", "lot", "bit"]) || is_reflexive(noun)
}

fn is_reflexive(word: &str) -> bool {
    word.ends_with("self") || word.ends_with("selves")
}

fn is_linking(verb: &str) -> bool {
    is_any(verb, &["become", "becomes", "became", "becoming", "remain", "remains", "remained"])
}
