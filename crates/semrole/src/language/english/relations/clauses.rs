//! Relations within clauses and verb phrases.

use super::{DEPTH, Rules, is_free_relative, is_reflexive};
use crate::language::Relation::{self, *};
use crate::language::english::category::Category::*;
use crate::language::english::verbs::{is_any, is_be, is_passive};

impl Rules<'_, '_> {
    pub(super) fn in_subordinate_clause(&self, child: usize, governor: usize) -> Relation {
        match self.category(child) {
            Preposition | To | Determiner | Noun => Mark,
            Clause if governor < child && self.is(governor, &[Np]) => AclRelcl,
            Advp if self.own == Advcl && self.label(child) == "WHADVP" => Mark,
            Np | Adjp if child < governor => self.question_word(governor),
            _ => self.in_clause(child, governor),
        }
    }

    /// The relation of a fronted noun phrase to the clause that it was taken from.
    pub(super) fn question_word(&self, clause: usize) -> Relation {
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

    pub(super) fn subject_of(&self, predicate: usize) -> Relation {
        if self.is_passive(predicate) { NsubjPass } else { Nsubj }
    }

    pub(super) fn is_passive(&self, child: usize) -> bool {
        is_passive(self.tree.tree(), self.words, self.phrase.children[child].head)
    }

    /// Whether a subordinate clause begins as complements do.
    pub(super) fn is_complement(&self, sbar: usize) -> bool {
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

    pub(super) fn in_verb_phrase(&self, child: usize, governor: usize) -> Relation {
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

    pub(super) fn in_clause(&self, child: usize, governor: usize) -> Relation {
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

fn is_adverbial_noun(noun: &str) -> bool {
    is_any(noun, &["way", "lot", "bit"]) || is_reflexive(noun)
}

fn is_linking(verb: &str) -> bool {
    is_any(verb, &["become", "becomes", "became", "becoming", "remain", "remains", "remained"])
}
