//! Semantic head rules. As in Universal Dependencies, content words are heads: the noun of a prepositional phrase,
//! the main verb under its auxiliaries, the predicate of a copula, and the first conjunct.

use semrole_tree::{Node, Tree};

use super::category::Category::{self, *};
use super::names;
use super::verbs::{is_any, is_be, is_negation};
use crate::language::heads::{self, Headed};

type Child<'t> = Headed<'t, Category>;

pub fn heads(tree: &Tree, words: &[&str]) -> Vec<usize> {
    heads::heads(tree, Category::of, |parent, children| {
        let children = first_conjunct(children);
        let rules = Rules { children, words };
        let head = match parent {
            Clause => rules.clause(),
            Sbar => rules.subordinate_clause(),
            Vp => rules.verb_phrase(),
            Np | Nml => rules.noun_phrase(),
            Pp => rules.prepositional_phrase(),
            Adjp => rules.adjective_phrase(),
            Advp => rules.adverb_phrase(),
            Qp => rules.quantity(),
            Fragment => rules.first_of(&[&[Clause, Vp, Np, Adjp, Fragment, Ucp]]),
            Conjp if is_negation(rules.word(0)) => rules.last_content(),
            Aside => rules.first_of(&[&[Clause, Vp], &[Interjection]]),
            _ => None,
        };
        head.or_else(|| rules.first_content()).unwrap_or(0)
    })
}

fn is_content(child: &Child<'_>) -> bool {
    !matches!(child.category, Comma | Punctuation | Conjunction | Conjp | Aside)
}

/// The children before the conjunction, if they are conjoined.
fn first_conjunct<'c, 't>(children: &'c [Child<'t>]) -> &'c [Child<'t>] {
    let Some(first) = children.iter().position(is_content) else { return children };
    let joint = (first..children.len() - 1).find(|&at| matches!(children[at].category, Conjunction | Conjp));
    // In "old and new books" the conjuncts only modify the head.
    let shares_head = |joint: usize| {
        matches!(children[joint - 1].category, Adjective | Determiner | Number | Verb | Modal | Preposition | Adverb)
            && children.last().is_some_and(|last| last.category != children[joint - 1].category)
            && children.len() > joint + 2
    };
    match joint {
        Some(joint) if !shares_head(joint) => &children[..joint],
        _ => children,
    }
}

struct Rules<'r, 't> {
    children: &'r [Child<'t>],
    words: &'r [&'r str],
}

impl Rules<'_, '_> {
    fn word(&self, child: usize) -> &str {
        self.words[self.children[child].head]
    }

    fn is(&self, child: usize, categories: &[Category]) -> bool {
        self.children.get(child).is_some_and(|child| categories.contains(&child.category))
    }

    fn first_from(&self, from: usize, categories: &[Category]) -> Option<usize> {
        (from..self.children.len()).find(|&child| self.is(child, categories))
    }

    /// The leftmost child in the first of these groups that has one.
    fn first_of(&self, groups: &[&[Category]]) -> Option<usize> {
        groups.iter().find_map(|group| self.first_from(0, group))
    }

    fn last(&self, categories: &[Category]) -> Option<usize> {
        (0..self.children.len()).rfind(|&child| self.is(child, categories))
    }

    fn first_content(&self) -> Option<usize> {
        self.children.iter().position(is_content).or_else(|| self.first_from(0, &[Aside]))
    }

    fn last_content(&self) -> Option<usize> {
        self.children.iter().rposition(is_content)
    }

    fn clause(&self) -> Option<usize> {
        if let Some(phrase) = self.first_from(0, &[Vp]) {
            // "Here is the list" has its predicate first.
            let fronted = || {
                self.first_from(0, &[Advp, Pp, Adjp])
                    .filter(|&fronted| fronted + 1 == phrase && self.is(phrase + 1, &[Np]))
            };
            return is_be(self.word(phrase)).then(fronted).flatten().or(Some(phrase));
        }
        // A question has its verb before its subject.
        if let Some(verb) = self.first_from(0, &[Verb, Modal]) {
            let subject = self.first_from(verb, &[Np]).filter(|_| is_be(self.word(verb)));
            let predicate = subject
                .filter(|&subject| !self.is_existential(subject))
                .and_then(|subject| self.predicate(subject + 1));
            return predicate.or(Some(verb));
        }
        if let Some(clause) = self.first_from(0, &[Clause]) {
            // In "What is it?" the question word is the predicate.
            let asks =
                clause > 0 && self.children[clause - 1].node.label().starts_with("WH") && is_be(self.word(clause));
            return Some(clause - usize::from(asks));
        }
        // A small clause has its predicate after its subject.
        let subject = self.first_from(0, &[Np]);
        subject
            .and_then(|subject| self.first_from(subject + 1, &[Np, Adjp, Ucp]))
            .or_else(|| self.first_of(&[&[Fragment, Adjp, Np, Sbar]]))
    }

    fn subordinate_clause(&self) -> Option<usize> {
        let Some(clause) = self.first_of(&[&[Clause, Fragment], &[Sbar]]) else { return self.last_content() };
        let is_predicate = self.is(0, &[Adjp]) && is_be(self.word(clause));
        let is_free = self.children[0].node.parent().is_some_and(|sbar| is_free_relative(sbar, self.words));
        Some(if is_predicate || is_free { 0 } else { clause })
    }

    fn is_existential(&self, subject: usize) -> bool {
        self.children[subject].node.children().next().is_some_and(|word| word.label() == "EX")
    }

    /// What a copula or a small clause says of its subject.
    fn predicate(&self, from: usize) -> Option<usize> {
        let phrase = self.first_from(from, &[Np, Adjp, Ucp, Pp, Adjective]).or_else(|| {
            self.first_from(from, &[Sbar])
                .filter(|&sbar| self.children[sbar].node.span().start == self.children[sbar].head)
        });
        let place =
            || (from..self.children.len()).rfind(|&child| self.is(child, &[Advp]) && !is_negation(self.word(child)));
        let is_aside = |&phrase: &usize| self.is(phrase, &[Pp]) && self.is(phrase.wrapping_sub(1), &[Comma]);
        let later = phrase.filter(is_aside).and_then(|phrase| self.first_from(phrase, &[Np, Adjp]));
        let before = phrase.filter(|&phrase| phrase > from && self.is(phrase, &[Pp]) && self.is(phrase - 1, &[Advp]));
        let before = before.map(|phrase| phrase - 1).filter(|&adverb| is_place(self.word(adverb)));
        later.or(before).or(phrase).or_else(|| place().filter(|_| self.first_from(from, &[Sbar, Clause]).is_none()))
    }

    fn verb_phrase(&self) -> Option<usize> {
        let first = self.first_from(0, &[Verb, Modal, To, Vp]);
        let Some(verb) = first else { return self.first_of(&[&[Noun, Adjective, Name], &[Adjp, Np]]) };
        if self.is(verb, &[Vp]) {
            return Some(verb);
        }
        if let Some(main) = self.first_from(verb, &[Vp]) {
            return Some(main);
        }
        if is_be(self.word(verb)) && !self.has_existential_subject() {
            return self.predicate(verb + 1).or(Some(verb));
        }
        self.first_from(verb, &[Verb]).or(Some(verb))
    }

    /// Whether the verb phrase is that of "there is", where "be" is no copula.
    fn has_existential_subject(&self) -> bool {
        const MOST_AUXILIARIES: usize = 5;
        let above = self.children[0].node.path_to_root().skip(1).take(MOST_AUXILIARIES);
        let start =
            above.take_while(|node| Category::of(node.label()) == Vp).last().map_or(0, |phrase| phrase.span().start);
        self.words[start.saturating_sub(2)..start].iter().any(|word| word.eq_ignore_ascii_case("there"))
    }

    fn noun_phrase(&self) -> Option<usize> {
        let is_possessor =
            |child: &Child<'_>| child.node.subtree().next_back().is_some_and(|last| last.label() == "POS");
        let first = self.children.iter().position(|child| is_content(child) && !is_possessor(child));
        if let Some(first) = first.filter(|&first| self.is(first, &[Np])) {
            return Some(first);
        }
        if let Some(currency) = self.first_from(0, &[Currency]).filter(|_| self.last(&[Noun]).is_none()) {
            return Some(currency);
        }
        // What follows a comma after a noun is a list or an apposition.
        let noun = self.first_from(0, &[Noun, Name]);
        let end = noun.and_then(|noun| self.first_from(noun, &[Comma])).unwrap_or(self.children.len());
        let rules = Rules { children: &self.children[..end], ..*self };
        rules
            .last(&[Noun, Name, Pronoun])
            .map(|noun| rules.start_of_flat(noun).unwrap_or(noun))
            .or_else(|| rules.last(&[Nml]))
            .or_else(|| rules.first_from(0, &[Np]).filter(|&phrase| !is_possessor(&self.children[phrase])))
            .or_else(|| rules.last(&[Number, Qp, Adjective, Adjp, Verb, Symbol]))
            .or_else(|| rules.last(&[Determiner, Adverb, Np]))
    }

    /// The first word of the name, date or broken word that ends at `last`, if it has no head of its own.
    fn start_of_flat(&self, last: usize) -> Option<usize> {
        let start_of = |category| (0..last).rev().take_while(|&child| self.is(child, &[category])).last();
        if !self.is(last, &[Name]) {
            let is_day = self.word(last).len() <= 4 && self.word(last).starts_with(|c: char| c.is_ascii_digit());
            return start_of(if is_day { Name } else { WordPiece });
        }
        let first = start_of(Name)?;
        let has_article = self.is(0, &[Determiner]) && !self.is(first - 1, &[Noun, Nml]);
        let is_flat = !has_article && names::is_flat(self.word(first), self.word(last));
        is_flat.then(|| first + usize::from(names::is_honorific(self.word(first))))
    }

    fn prepositional_phrase(&self) -> Option<usize> {
        let preposition = self.first_from(0, &[Preposition, To, Verb, Symbol, Pp])?;
        self.first_from(preposition, &[Np, Clause, Sbar, Pp, Adjp, Advp, Ucp, Nml, Qp, Fragment]).or(Some(preposition))
    }

    fn adjective_phrase(&self) -> Option<usize> {
        let list_end = self.first_from(0, &[Comma]).unwrap_or(self.children.len());
        let rules = Rules { children: &self.children[..list_end], ..*self };
        rules
            .last(&[Adjective, Verb])
            .or_else(|| self.first_from(0, &[Adjp]))
            .or_else(|| self.last(&[Noun, Name, Currency]))
            .or_else(|| self.last(&[Adverb, Number, Qp, Preposition]))
    }

    fn adverb_phrase(&self) -> Option<usize> {
        // Fixed expressions: "as well", "of course",  "kind of".
        if self.children.len() == 2
            && is_any(self.word(0), &["as", "of", "kind", "sort"])
            && is_any(self.word(1), &["well", "course", "of"])
        {
            return Some(0);
        }
        self.last(&[Adverb, Adjective])
            .or_else(|| self.first_from(0, &[Advp]))
            .or_else(|| self.last(&[Preposition, Noun, Determiner]))
    }

    fn quantity(&self) -> Option<usize> {
        let range_end = self
            .first_from(0, &[Number])
            .and_then(|number| self.first_from(number, &[Symbol, Preposition, To, Punctuation]));
        let rules = Rules { children: &self.children[..range_end.unwrap_or(self.children.len())], ..*self };
        self.first_from(0, &[Currency])
            .or_else(|| rules.last(&[Number]))
            .or_else(|| self.last(&[Noun, Adjective, Determiner]))
            .or_else(|| self.last_content())
    }
}

/// Whether a clause such as "what you said" names a thing, as opposed to asking a question.
fn is_free_relative(sbar: Node<'_>, words: &[&str]) -> bool {
    let start = sbar.span().start;
    if !is_any(words[start], &["what"]) {
        return is_any(words[start], &["whatever", "whoever", "whichever"]);
    }
    let is_asked = || {
        const ASKING: [&str; 16] = [
            "know",
            "knew",
            "knows",
            "see",
            "wonder",
            "wondering",
            "ask",
            "asked",
            "tell",
            "me",
            "you",
            "sure",
            "idea",
            "out",
            "understand",
            "matter",
        ];
        start > 0 && is_any(words[start - 1], &ASKING)
    };
    sbar.children().next().is_some_and(|word| word.span().len() == 1) && !is_asked()
}

/// Whether an adverb can say where or how a thing is: "it is out in the yard".
fn is_place(word: &str) -> bool {
    matches!(
        word,
        "here" | "there" | "back" | "out" | "in" | "up" | "down" | "away" | "off" | "over" | "home" | "around"
    )
}
