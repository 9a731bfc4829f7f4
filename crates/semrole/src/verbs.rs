//! The verbs that take their arguments most like a given one, as Moschitti (2004) proposes in section 4.3.

use std::collections::BTreeMap;

use semrole_svm::kernel::{self, Example, Kernel, Machine, Predictor};
use semrole_tree::{Node, Tree};

use crate::lexicon::WordClass;
use crate::sentence::role;
use crate::structures;
use crate::syntax::Syntax;
use crate::{Argument, Error, Language, Result, Sentence};

/// How each verb of a corpus is used: its subcategorization frames, with their counts.
#[derive(Debug)]
pub struct Verbs {
    by_lemma: BTreeMap<String, Uses>,
    /// The lemma of each form that the corpus has.
    lemmas: BTreeMap<String, String>,
}

/// A verb near to the one that was asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Neighbor {
    /// Its lemma.
    pub verb: String,
    /// The cosine between the two verbs' mean SCFs in the space of the subset-tree kernel, from 0 to 1.
    pub similarity: f64,
    /// How often the corpus has it with arguments.
    pub uses: usize,
    /// Its most frequent SCF.
    pub commonest: Tree,
}

/// The distinct SCFs of one verb, by their bracket notation.
#[derive(Debug, Default)]
struct Uses(BTreeMap<String, (Tree, usize)>);

impl Verbs {
    /// Collects the verbs of sentences that have roles, trees and lemmas, as [`Trainer::parse`](crate::Trainer::parse)
    /// gives them. Modifiers, pieces and relative pronouns are no part of a subcategorization, and are left out.
    pub fn new(language: Language, corpus: &[Sentence]) -> Result<Self> {
        let is_core = |role: &str| role::base(role) == role && (role::is_numbered(role) || !role.starts_with("ARG"));
        let (mut by_lemma, mut lemmas) = (BTreeMap::<String, Uses>::new(), BTreeMap::new());
        for sentence in corpus {
            let sentence = &sentence.clone().checked()?;
            let syntax = Syntax::new(language, sentence, true, None).ok_or_else(|| sentence.fault("has no tree"))?;
            for frame in &sentence.frames {
                let (token, leaf) = (&sentence.tokens[frame.predicate], syntax.tree.leaf(frame.predicate));
                let node = |Argument { span, .. }: &Argument| {
                    let above = syntax.tree.leaf(span.start).path_to_root();
                    above.filter(|node| node.span() == *span && !node.contains(leaf)).last()
                };
                let arguments: Vec<Node> =
                    frame.arguments.iter().filter(|a| is_core(&a.role)).filter_map(node).collect();
                if language.word_class(&token.tag) == Some(WordClass::Verb) && !arguments.is_empty() {
                    let scf = structures::scf_of_any_verb(leaf, &arguments);
                    let lemma = String::from(token.lemma.to_lowercase());
                    lemmas.entry(syntax.words[frame.predicate].to_lowercase()).or_insert_with(|| lemma.clone());
                    let uses = by_lemma.entry(lemma).or_default();
                    uses.0.entry(scf.to_string()).or_insert((scf, 0)).1 += 1;
                }
            }
        }
        Ok(Verbs { by_lemma, lemmas })
    }

    /// The other verbs with at least `least_uses` uses, the nearest first. `verb` is a lemma or a form of one.
    pub fn nearest(&self, verb: &str, least_uses: usize) -> Result<Vec<Neighbor>> {
        let verb = verb.trim().to_lowercase();
        let verb = self.lemmas.get(&verb).filter(|_| !self.by_lemma.contains_key(&verb)).unwrap_or(&verb);
        let own = self.by_lemma.get(verb).ok_or_else(|| {
            let nearest = self.by_lemma.keys().min_by_key(|known| strsim::osa_distance(known, verb));
            let hint =
                nearest.map_or("it needs role columns".into(), |known| format!("give a lemma, such as `{known}`"));
            Error::Data(format!("the corpus has no verb `{verb}` with arguments; {hint}"))
        })?;
        let sum = own.sum();
        let square = own.dot(&sum);
        let others = self.by_lemma.iter().filter(|(other, uses)| *other != verb && uses.count() >= least_uses);
        let neighbors = others.filter_map(|(verb, uses)| {
            let similarity = uses.dot(&sum) / (square * uses.dot(&uses.sum())).sqrt();
            let commonest = uses.0.values().max_by_key(|(_, count)| count)?.0.clone();
            Some(Neighbor { verb: verb.clone(), similarity, uses: uses.count(), commonest })
        });
        let mut neighbors: Vec<_> = neighbors.collect();
        neighbors.sort_by(|a, b| b.similarity.total_cmp(&a.similarity));
        Ok(neighbors)
    }
}

impl Uses {
    fn count(&self) -> usize {
        self.0.values().map(|(_, count)| count).sum()
    }

    fn examples(&self) -> impl Iterator<Item = (Example, f64)> {
        self.0.values().map(|(tree, count)| (Example::new([tree.clone()], []), *count as f64))
    }

    /// The sum of the uses in the kernel's space, as a machine whose score is the dot product with it.
    fn sum(&self) -> Predictor {
        let (support, counts): (_, Vec<_>) = self.examples().unzip();
        let machine = Machine { weights: (0..).zip(counts).collect(), threshold: 0.0 };
        kernel::Model::new(Kernel::default(), support, vec![machine]).expect("each tree has a finite weight").compile()
    }

    fn dot(&self, sum: &Predictor) -> f64 {
        self.examples().map(|(example, count)| count * sum.scores(&example)[0]).sum()
    }
}
