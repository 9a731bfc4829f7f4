//! Relations within noun phrases, prepositional phrases, quantities and modifiers.

use super::{Child, Rules, is_reflexive};
use crate::language::Relation::{self, *};
use crate::language::english::category::Category::*;
use crate::language::english::verbs::is_any;

impl<'t> Rules<'_, 't> {
    pub(super) fn in_noun_phrase(&self, child: usize, governor: usize) -> Relation {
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

    pub(super) fn in_prepositional_phrase(&self, child: usize, governor: usize) -> Relation {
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

    pub(super) fn in_quantity(&self, child: usize, governor: usize) -> Relation {
        match self.category(child) {
            Number if self.is(governor, &[Currency]) => Nummod,
            Number if child > governor => Nmod,
            Number | Noun | Currency => Compound,
            Determiner => Det,
            Symbol | To if child > governor => Case,
            _ => Advmod,
        }
    }

    pub(super) fn in_modifier(&self, child: usize, governor: usize) -> Relation {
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
}
