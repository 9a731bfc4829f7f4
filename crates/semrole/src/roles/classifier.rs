//! The SVMs that give a candidate its role: linear ones, or kernel SVMs over features and tree structures.

use bytes::Bytes;
use semrole_svm::kernel::{self, Example, Predictor, SparseVector};
use semrole_tree::Node;

use crate::recipe::Step;
use crate::scoring::weights::Weights;
use crate::views::features::{Context, Scratch};

pub enum Classifier {
    Linear(Weights),
    Kernel { stored: Bytes, predictor: Box<Predictor> },
}

impl Classifier {
    pub fn kernel(model: &kernel::Model) -> Self {
        Self::Kernel { stored: model.to_bytes().into(), predictor: model.compile().into() }
    }

    /// Returns `None` unless the bytes are the SVMs of this step for this many classes.
    pub fn from_bytes(step: &Step, bytes: Bytes, classes: usize) -> Option<Self> {
        if step.kernel.is_none() {
            return Weights::from_bytes(bytes, classes).map(Self::Linear);
        }
        let model = kernel::Model::from_bytes(&bytes).ok().filter(|model| model.machines().len() == classes)?;
        Some(Self::Kernel { stored: bytes, predictor: model.compile().into() })
    }

    pub fn bytes(&self) -> &Bytes {
        match self {
            Self::Linear(weights) => weights.bytes(),
            Self::Kernel { stored, .. } => stored,
        }
    }

    /// Replaces `margins` by each role's decision value. `arguments` are the predicate's, as far as they are known.
    pub fn score<'s>(
        &self,
        step: &Step,
        context: &Context<'s>,
        arguments: &[Node<'s>],
        scratch: &mut Scratch,
        margins: &mut Vec<f32>,
    ) {
        let features = step.features.extract(context, scratch);
        match self {
            Self::Linear(weights) => weights.score(features, margins),
            Self::Kernel { predictor, .. } => {
                let example = Example::new(step.forest(context, arguments), [SparseVector::ones(features.to_vec())]);
                margins.clear();
                margins.extend(predictor.scores(&example).into_iter().map(|score| score as f32));
            }
        }
    }
}
