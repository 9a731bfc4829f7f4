//! A parsed sentence as the features see it: strings turned into ids once, and every node's head word.

mod dependencies;

use std::ops::Range;
use std::sync::OnceLock;

use compact_str::CompactString;
use semrole_tree::{Node, Tree};

use dependencies::Dependencies;
pub use dependencies::{Link, Route};

pub use crate::language::REACH;
use crate::parser::EncoderOutput;
use crate::scoring::blocks::Block;
use crate::scoring::calibration::Condition;
use crate::scoring::id::Id;
use crate::sentence::MASK;
use crate::{Inventory, Language, Sentence};

pub struct Syntax<'s> {
    pub language: Language,
    pub sentence: &'s Sentence,
    pub tree: &'s Tree,
    pub words: Vec<&'s str>,
    /// The encoder's output, if the recipe uses it and the sentence has one.
    pub encoded: Option<EncoderOutput<'s>>,
    pub condition: Condition,
    tokens: Vec<TokenIds>,
    labels: Vec<Id>,
    heads: Vec<usize>,
    // Only some recipes need these.
    dependencies: OnceLock<Dependencies>,
    time_cues: OnceLock<Vec<usize>>,
    place_cues: OnceLock<Vec<usize>>,
}

#[derive(Clone, Copy)]
pub struct TokenIds {
    /// In lower case.
    pub word: Id,
    pub lemma: Id,
    pub tag: Id,
}

impl TokenIds {
    const NONE: TokenIds = TokenIds { word: Id::NONE, lemma: Id::NONE, tag: Id::NONE };
}

impl<'s> Syntax<'s> {
    /// Returns `None` for a sentence without a tree.
    pub fn new(
        language: Language,
        sentence: &'s Sentence,
        given_tree: bool,
        encoded: Option<EncoderOutput<'s>>,
    ) -> Option<Self> {
        let tree = sentence.tree.as_ref()?;
        let words: Vec<_> = sentence.words().collect();
        let tokens = sentence.tokens.iter().zip(&words).map(|(token, word)| TokenIds {
            word: word_id(word),
            lemma: word_id(&token.lemma),
            tag: Id::of(&token.tag),
        });
        Some(Syntax {
            language,
            sentence,
            tree,
            encoded,
            condition: Condition { given_tree, encoder: encoded.is_some() },
            tokens: tokens.collect(),
            labels: tree.nodes().map(|node| Id::of(node.label())).collect(),
            heads: language.heads(tree, &words),
            words,
            dependencies: OnceLock::new(),
            time_cues: OnceLock::new(),
            place_cues: OnceLock::new(),
        })
    }

    /// Whether it has the output of heads that have learnt this inventory.
    pub fn knows(&self, inventory: Inventory) -> bool {
        self.encoded.is_some_and(|encoded| encoded.head().knows(inventory))
    }

    /// The token at a position, which may lie outside the sentence.
    #[inline]
    pub fn token(&self, position: impl Into<Option<usize>>) -> TokenIds {
        position.into().and_then(|position| self.tokens.get(position)).copied().unwrap_or(TokenIds::NONE)
    }

    #[inline]
    pub fn label(&self, node: impl Into<Option<Node<'s>>>) -> Id {
        node.into().map(|node| self.labels[node.index()]).into()
    }

    #[inline]
    pub fn head_position(&self, node: Node<'s>) -> usize {
        self.heads[node.index()]
    }

    #[inline]
    pub fn head(&self, node: impl Into<Option<Node<'s>>>) -> TokenIds {
        self.token(node.into().map(|node| self.head_position(node)))
    }

    /// The first token under a node.
    #[inline]
    pub fn first(&self, node: impl Into<Option<Node<'s>>>) -> TokenIds {
        self.token(node.into().map(|node| node.span().start))
    }

    /// A node's label followed by its children's.
    pub fn production(&self, node: impl Into<Option<Node<'s>>>) -> Id {
        let node = node.into();
        self.label(node).then(Id::sequence(node.iter().flat_map(|node| self.child_labels(*node))))
    }

    pub fn child_labels(&self, node: Node<'s>) -> impl Iterator<Item = Id> {
        node.children().take(REACH).map(|child| self.label(child))
    }

    /// Whether the node is a punctuation mark.
    pub fn is_punctuation(&self, node: Node) -> bool {
        node.is_leaf() && self.language.is_punctuation(node.label())
    }

    pub fn voice(&self, predicate: usize) -> Id {
        Id::number(self.language.voice(self.tree, &self.words, predicate) as u8)
    }

    #[inline]
    pub fn dependencies(&self) -> &Dependencies {
        self.dependencies.get_or_init(|| Dependencies::new(self))
    }

    pub fn has_time_cue(&self, node: Node<'s>) -> bool {
        has_any(self.time_cues.get_or_init(|| self.positions(Language::is_time_cue)), node.span())
    }

    pub fn has_place_cue(&self, node: Node<'s>) -> bool {
        has_any(self.place_cues.get_or_init(|| self.positions(Language::is_place_cue)), node.span())
    }

    fn positions(&self, is_cue: fn(Language, &str, &str) -> bool) -> Vec<usize> {
        let tokens = &self.sentence.tokens;
        (0..tokens.len()).filter(|&word| is_cue(self.language, self.words[word], &tokens[word].tag)).collect()
    }

    /// Whether the word can be an auxiliary and stands before a verb phrase, as in "got fired".
    pub fn is_auxiliary(&self, word: usize) -> bool {
        let sisters = std::iter::successors(self.tree.leaf(word).right_sister(), |sister| sister.right_sister());
        self.language.auxiliaries().contains(&self.sentence.tokens[word].lemma.as_str())
            && sisters.take(REACH).any(|sister| sister.label() == "VP")
    }

    /// The node that stands for any span: the widest inside it, or the last of several as wide.
    pub fn node_for(&self, span: &Range<usize>) -> Node<'s> {
        let inside = |node: &Node| span.start <= node.span().start && node.span().end <= span.end;
        let widest_at = |word| self.tree.leaf(word).path_to_root().take_while(inside).last();
        let next = |node: &Node| Some(node.span().end).filter(|&word| word < span.end).and_then(widest_at);
        let nodes = std::iter::successors(widest_at(span.start), next);
        let best = nodes.max_by_key(|node| (!self.language.is_punctuation(node.label()), node.span().len()));
        best.unwrap_or_else(|| self.tree.leaf(span.start))
    }

    /// The encoder's vector for a word, as the dense block of this name.
    pub fn block(&self, name: Id, word: usize) -> Option<Block<'s>> {
        Some(Block { id: name.feature()?, vector: self.encoded?.vector(word) })
    }
}

fn has_any(sorted: &[usize], span: Range<usize>) -> bool {
    sorted.get(sorted.partition_point(|&word| word < span.start)).is_some_and(|&word| word < span.end)
}

/// The id of a word in lower case, whichever apostrophe it has.
pub fn word_id(word: &str) -> Id {
    if word == MASK {
        Id::HIDDEN
    } else if word.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii()) {
        let plain = word.chars().flat_map(char::to_lowercase).map(|c| if c == '’' { '\'' } else { c });
        Id::of(&plain.collect::<CompactString>())
    } else {
        Id::of(word)
    }
}
