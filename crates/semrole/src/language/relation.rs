//! The names of dependency relations.

macro_rules! relations {
    ($($variant:ident $name:literal $meaning:literal,)*) => {
        /// How a word depends on its head.
        ///
        /// English has the relations of Universal Dependencies 2.2, and Chinese those of Chang et al. (2009).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Relation {
            $(#[doc = concat!("`", $name, "`: ", $meaning, ".")] $variant,)*
        }

        impl Relation {
            /// Its name in CoNLL-U, such as `nsubj:pass`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Relation::$variant => $name,)*
                }
            }
        }
    };
}

relations! {
    Root "root" "the head of the sentence",
    Dep "dep" "a dependent that no rule names",
    Advmod "advmod" "adverb",
    Amod "amod" "adjective",
    Cc "cc" "conjunction",
    Ccomp "ccomp" "complement clause",
    Conj "conj" "conjunct",
    Cop "cop" "copula",
    Det "det" "determiner",
    Nsubj "nsubj" "subject",
    Nummod "nummod" "number",
    Punct "punct" "punctuation",

    Acl "acl" "clause on a noun",
    AclRelcl "acl:relcl" "relative clause",
    Advcl "advcl" "adverbial clause",
    Appos "appos" "apposition",
    Aux "aux" "auxiliary",
    AuxPass "aux:pass" "passive auxiliary",
    Case "case" "preposition or possessive ending",
    CcPreconj "cc:preconj" "\"both\" or \"either\" before conjuncts",
    Compound "compound" "noun or number before its head",
    CompoundPrt "compound:prt" "particle",
    Csubj "csubj" "clause as subject",
    DetPredet "det:predet" "word before a determiner",
    Discourse "discourse" "interjection",
    Expl "expl" "empty \"there\" or \"it\"",
    Fixed "fixed" "later word of a fixed expression",
    Flat "flat" "later word of a name",
    Goeswith "goeswith" "later piece of a broken word",
    Iobj "iobj" "indirect object",
    Mark "mark" "word that introduces a clause",
    Nmod "nmod" "prepositional phrase on a noun",
    NmodNpmod "nmod:npmod" "bare noun phrase on a noun",
    NmodPoss "nmod:poss" "possessor",
    NmodTmod "nmod:tmod" "time on a noun",
    NsubjPass "nsubj:pass" "subject of a passive",
    Obj "obj" "object",
    Obl "obl" "prepositional phrase on a predicate",
    OblNpmod "obl:npmod" "noun phrase used as an adverb",
    OblTmod "obl:tmod" "time on a predicate",
    Parataxis "parataxis" "clause set beside another",
    Reparandum "reparandum" "slip that the speaker repairs",
    Vocative "vocative" "person addressed",
    Xcomp "xcomp" "complement without a subject of its own",

    Asp "asp" "aspect marker",
    Assm "assm" "associative 的",
    Assmod "assmod" "phrase with associative 的",
    Attr "attr" "complement of 是",
    Ba "ba" "把",
    Clf "clf" "phrase with a measure word",
    Comod "comod" "second verb of a coordinate compound",
    Cpm "cpm" "的 after a clause",
    Dobj "dobj" "object",
    Dvpm "dvpm" "地",
    Dvpmod "dvpmod" "phrase with 地",
    Etc "etc" "等",
    Lccomp "lccomp" "clause before a localizer",
    Lobj "lobj" "object of a localizer",
    Loc "loc" "localizer phrase on a verb",
    Mmod "mmod" "modal verb",
    Neg "neg" "negation",
    Nn "nn" "noun before its head",
    BeiSubject "nsubjpass" "subject before 被",
    Ordmod "ordmod" "ordinal",
    Pass "pass" "被",
    Pccomp "pccomp" "clause after a preposition, or before the main clause",
    Plmod "plmod" "localizer phrase after a preposition",
    Pobj "pobj" "object of a preposition",
    Prep "prep" "prepositional phrase",
    Prnmod "prnmod" "parenthetical",
    Prtmod "prtmod" "particle such as 所 or 来",
    Range "range" "quantity after a verb",
    Rcmod "rcmod" "relative clause",
    Rcomp "rcomp" "verb of result",
    Tmod "tmod" "time",
    Top "top" "topic before 是 or 有",
    Vmod "vmod" "clause without 的 on a noun",
}

impl std::fmt::Display for Relation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}
