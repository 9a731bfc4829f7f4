//! From the relations of Chang et al. (2009) to Universal Dependencies, in which content words are heads.

use crate::Sentence;
use crate::language::Dependency;
use crate::language::Relation::{self, *};

/// Each word's head, counted from 1 with 0 for the root, and its universal relation.
pub fn convert(dependencies: &[Dependency], sentence: &Sentence) -> Vec<(usize, &'static str)> {
    let tag = |word: usize| sentence.tokens[word].tag.as_str();
    // The complement that takes the place of a preposition, localizer, measure word or copula, and what that becomes.
    let mut heirs = vec![None; dependencies.len()];
    for (word, &Dependency { head, relation }) in dependencies.iter().enumerate() {
        let Some(head) = head else { continue };
        let demoted = match (relation, tag(head)) {
            (Pobj | Plmod | Lobj, "P" | "LC") => "case",
            (Pccomp | Lccomp, "P" | "LC") => "mark",
            (Attr, "VC") => "cop",
            (Nummod | Ordmod, "M") => "clf",
            _ => continue,
        };
        heirs[head] = Some((word, demoted));
    }
    let content = |mut word: usize| {
        while let Some((heir, _)) = heirs[word] {
            word = heir;
        }
        word
    };
    let link = |word: usize| {
        if let Some((_, demoted)) = heirs[word] {
            return (content(word) + 1, demoted);
        }
        let (mut top, mut is_clause) = (word, false);
        while let Some(head) = dependencies[top].head.filter(|&head| heirs[head].is_some_and(|heir| heir.0 == top)) {
            is_clause |= matches!(dependencies[top].relation, Pccomp | Lccomp);
            top = head;
        }
        let Dependency { head: Some(head), relation } = dependencies[top] else { return (0, "root") };
        (content(head) + 1, name(relation, tag(head).starts_with('V'), is_clause))
    };
    (0..dependencies.len()).map(link).collect()
}

fn name(relation: Relation, is_on_verb: bool, is_clause: bool) -> &'static str {
    match relation {
        Prep | Loc if is_clause && is_on_verb => "advcl",
        Prep | Loc | Range if is_on_verb => "obl",
        Prep | Loc | Range | Assmod | Pobj | Plmod | Lobj => "nmod",
        Asp | Mmod => "aux",
        Assm | Ba | Etc => "case",
        Attr | Dobj => "obj",
        Clf | Ordmod => "nummod",
        Comod | Nn | Rcomp => "compound",
        Cpm => "mark:rel",
        Dvpm => "mark:adv",
        Prtmod => "mark",
        Dvpmod | Neg => "advmod",
        Lccomp | Pccomp => "advcl",
        BeiSubject => "nsubj:pass",
        Pass => "aux:pass",
        Prnmod => "parataxis",
        Rcmod => "acl:relcl",
        Tmod => "nmod:tmod",
        Top => "nsubj",
        Vmod => "acl",
        shared => shared.name(),
    }
}
