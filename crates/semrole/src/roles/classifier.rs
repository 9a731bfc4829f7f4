//! The SVMs that give a candidate its role: linear ones, or kernel SVMs over features and tree structures.

use std::sync::Arc;

use bytes::Bytes;
use semrole_svm::kernel::{self, Example, Predictor, SparseVector};
use semrole_tree::Node;

use crate::Recipe;
use crate::features::{Context, Scratch};
use crate::scoring::weights::Weights;

#[derive(Clone)]
pub enum Classifier {
    Linear(Weights),
    Kernel { stored: Bytes, predictor: Arc<Predictor> },
}

impl Classifier {
    pub fn kernel(model: &kernel::Model) -> Self {
        Self::Kernel { stored: model.to_bytes().into(), predictor: model.compile().into() }
    }

    /// Returns `None` unless the bytes are kernel SVMs for this many classes.
    pub fn kernel_from_bytes(bytes: Bytes, classes: usize) -> Option<Self> {
        let model = kernel::Model::from_bytes(&bytes).ok().filter(|model| model.machines().len() == classes)?;
        Some(Self::Kernel { stored: bytes, predictor: model.compile().into() })
    }

    /// Replaces `margins` by each role's decision value. `arguments` are the predicate's, as far as they are known.
    pub fn score<'s>(
        &self,
        recipe: &Recipe,
        context: &Context<'s>,
        arguments: &[Node<'s>],
        scratch: &mut Scratch,
        margins: &mut Vec<f32>,
    ) {
        let step = &recipe.classify;
        let features = step.features.extract(context, scratch);
        match self {
            Self::Linear(weights) => weights.score(features, &recipe.blocks(context), margins),
            Self::Kernel { predictor, .. } => {
                let example = Example::new(step.forest(context, arguments), [SparseVector::ones(features.to_vec())]);
                margins.clear();
                margins.extend(predictor.scores(&example).into_iter().map(|score| score as f32));
            }
        }
    }
}
