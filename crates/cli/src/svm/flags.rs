//! The flags of `svm learn`: those of SVM-light-TK 1.5, with its defaults.

use std::path::PathBuf;

use clap::ArgAction;
use semrole_svm::Error;
use semrole_svm::kernel::{Combination, Kernel, Pairing, Parameters, TreeKernel, TreeKind, VectorKernel, VectorKind};
use semrole_svm::svmlight::{Code, KernelType};

use super::files::Data;
use super::labels::{Labels, Task};
use super::{Threads, wrong_call};

/// Train an SVM on trees and vectors. Labels that are not numbers train one class against all
#[derive(clap::Parser)]
#[command(disable_help_flag = true, allow_negative_numbers = true, args_override_self = true)]
#[command(args = unsupported())]
pub struct Args {
    #[command(flatten)]
    pub(super) data: Data,
    /// The file to write, compressed if it ends in .gz or .xz
    #[arg(default_value = "svm_model")]
    pub model: PathBuf,

    /// The trees and vectors to take from a KeLP file, in this order [default: all, by name]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub representations: Vec<String>,

    /// c to classify, r for regression, p to rank the examples of each qid
    #[arg(short = 'z', value_name = "TASK", default_value = "c", value_parser = ["c", "r", "p"], hide_possible_values = true)]
    task: String,
    /// The cost of errors against the margin; 0 for 1 / (mean norm)²
    #[arg(short = 'c', default_value_t = 0.0)]
    c: f64,
    /// How much more an error on a positive example costs
    #[arg(short = 'j', default_value_t = 1.0)]
    cost_factor: f64,
    /// 1 to learn a threshold, 0 for none
    #[arg(short = 'b', default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=1))]
    bias: u8,
    /// The error that costs nothing in regression
    #[arg(short = 'w', default_value_t = 0.1)]
    tube: f64,
    /// The violation of the optimum's conditions at which training ends
    #[arg(short = 'e', default_value_t = 0.001)]
    tolerance: f64,
    /// Compare only the smallest fragments and monomials, so that time and memory grow like the data
    #[arg(long)]
    approximate: bool,
    /// The size of the kernel cache in MB [default: 40, or 1000 for named classes, which share it]
    #[arg(short = 'm', value_name = "MB")]
    cache: Option<usize>,
    /// Write each example's alpha times its label to this file
    #[arg(short = 'a', value_name = "FILE")]
    pub alphas: Option<PathBuf>,
    /// 0 for no messages but warnings
    #[arg(short = 'v', value_name = "LEVEL", default_value_t = 1)]
    pub verbosity: u8,
    #[command(flatten)]
    pub(super) threads: Threads,
    /// Print help
    #[arg(short = '?', long, action = ArgAction::Help)]
    help: Option<bool>,

    /// 0 linear, 1 polynomial, 2 RBF, 3 sigmoid, all of the first vector; 5 trees and vectors; 6 the tree -u;
    /// preference kernels of 11 two trees, 13 two vectors, 12 both
    #[arg(short = 't', value_name = "TYPE", default_value = "0", value_parser = KernelType::from_code)]
    #[arg(help_heading = "Kernel")]
    pub kernel_type: KernelType,
    /// With -t 6, the tree's position in the forest, from 0
    #[arg(short = 'u', value_name = "TREE", help_heading = "Kernel")]
    tree: Option<String>,
    /// The polynomial's degree
    #[arg(short = 'd', default_value_t = 3, help_heading = "Kernel")]
    degree: u32,
    /// s in (s a·b + r)^d and tanh(s a·b + r)
    #[arg(short = 's', default_value_t = 1.0, help_heading = "Kernel")]
    scale: f64,
    /// r in the same
    #[arg(short = 'r', default_value_t = 1.0, help_heading = "Kernel")]
    offset: f64,
    /// g in exp(-g |a - b|²)
    #[arg(short = 'g', default_value_t = 1.0, help_heading = "Kernel")]
    gamma: f64,

    #[command(flatten)]
    combined: Combined,

    // These steer SVM-light's optimiser, and change no result.
    #[arg(short = 'q', hide = true)]
    _working_set: Option<i64>,
    #[arg(short = 'n', hide = true)]
    _new_variables: Option<i64>,
    #[arg(short = 'h', hide = true)]
    _shrink_after: Option<i64>,
    #[arg(short = 'f', hide = true)]
    _final_check: Option<i64>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "With -t 5 and up")]
struct Combined {
    /// T trees, V vectors, + their sum, * their product
    #[arg(short = 'C', default_value = "T", value_parser = Combination::from_code)]
    combination: Combination,
    /// The factor on the trees in a sum
    #[arg(short = 'T', default_value_t = 1.0)]
    tree_weight: f64,
    /// 0 subtrees, 1 subset trees, 2 subset trees and leaves, 3 partial trees, 4 those of more than one node,
    /// 6 subsequences of the root's children
    #[arg(short = 'F', default_value = "1", value_parser = TreeKind::from_code)]
    fragments: TreeKind,
    /// Version 1.2's tree kernel, in place of -F: 1 for subset trees
    #[arg(short = 'D', value_name = "SIGMA")]
    sigma: Option<f64>,
    /// The decay of larger fragments
    #[arg(short = 'L', default_value_t = 0.4)]
    lambda: f64,
    /// The decay for each node of a partial tree
    #[arg(short = 'M', default_value_t = 0.4)]
    mu: f64,
    /// The vector kernel, 0 to 3 as for -t
    #[arg(short = 'S', value_name = "TYPE", default_value = "1", value_parser = VectorKind::from_code)]
    vector_kind: VectorKind,
    /// Normalise 0 nothing, 1 trees, 2 vectors, 3 both
    #[arg(short = 'N', value_name = "PARTS", default_value = "3", value_parser = <(bool, bool)>::from_code)]
    normalize: (bool, bool),
    /// Compare the trees of two forests S by position, A each with each, or R as a preference of the first half
    #[arg(short = 'W', value_name = "PAIRS", default_value = "S", value_parser = Pairing::from_code)]
    tree_pairing: Pairing,
    /// The same for sets of vectors
    #[arg(short = 'V', value_name = "PAIRS", default_value = "S", value_parser = Pairing::from_code)]
    vector_pairing: Pairing,
}

/// SVM-light-TK's other flags, each refused with what it stands for.
fn unsupported() -> impl Iterator<Item = clap::Arg> {
    let flags = [
        ('U', "settings for each tree"),
        ('i', "retraining without inconsistent examples"),
        ('x', "leave-one-out estimates"),
        ('o', "the rho of error estimates"),
        ('k', "the depth of error estimates"),
        ('p', "the share of positives in transduction"),
        ('l', "the labels from transduction"),
    ];
    flags.into_iter().map(|(flag, meaning)| {
        let refuse = move |_: &str| Err::<bool, _>(format!("-{flag} ({meaning}) is not supported; remove it"));
        clap::Arg::new(meaning).short(flag).value_name("VALUE").hide(true).value_parser(refuse)
    })
}

impl Args {
    pub fn kernel(&self) -> anyhow::Result<Kernel> {
        let Self { degree, scale, offset, gamma, ref combined, .. } = *self;
        let Combined { combination, tree_weight, lambda, mu, normalize: (for_trees, normalize), .. } = *combined;
        let (kind, pairing) = (combined.vector_kind, combined.vector_pairing);
        let mut kernel = Kernel {
            combination,
            tree_weight,
            trees: TreeKernel {
                kind: combined.fragments,
                lambda,
                mu,
                normalize: for_trees,
                pairing: combined.tree_pairing,
            },
            vectors: VectorKernel { kind, degree, scale, offset, gamma, normalize, pairing },
            approximate: self.approximate,
        };
        match combined.sigma {
            Some(_) if combined.fragments != TreeKind::SubsetTree => {
                return Err(wrong_call("-D and -F both choose the tree kernel; keep one"));
            }
            Some(sigma @ 0.0..=1e3) => kernel.trees = kernel.trees.with_sigma(sigma),
            Some(sigma) => return Err(wrong_call(format!("-D: sigma is {sigma}; choose a value from 0 to 1000"))),
            None => {}
        }
        let tree = match (&self.tree, self.kernel_type) {
            (None, _) => 0,
            (Some(text), KernelType::OneTree) => {
                text.parse().map_err(|_| wrong_call(format!("-u: `{text}` is no position; the first tree is 0")))?
            }
            _ => return Err(wrong_call("-u (a kernel of the user's own) is not supported, except with -t 6")),
        };
        let kernel = self.kernel_type.kernel(kernel, tree);
        kernel.check().map_err(by_flag)?;
        Ok(kernel)
    }

    /// The parameters, with placeholders for a C and a cache that are left to the data.
    pub fn parameters(&self) -> anyhow::Result<Parameters> {
        let Self { cost_factor, tolerance, .. } = *self;
        let parameters =
            Parameters { c: self.c().unwrap_or(1.0), cost_factor, bias: self.bias == 1, tolerance, cache_mb: 0 };
        parameters.check().map_err(by_flag)?;
        Ok(parameters)
    }

    pub fn c(&self) -> Option<f64> {
        (self.c != 0.0).then_some(self.c)
    }

    /// One machine gains little from more than SVM-light's default, and scripts run many side by side.
    pub fn cache_mb(&self, labels: &Labels) -> usize {
        self.cache.unwrap_or(if matches!(labels, Labels::Classes(..)) { Parameters::default().cache_mb } else { 40 })
    }

    pub fn task(&self) -> Task {
        match &self.task[..] {
            "r" => Task::Regression { tube: self.tube },
            "p" => Task::Ranking,
            _ => Task::Classification,
        }
    }
}

/// Names the flag of a setting that is out of range.
pub fn by_flag(error: Error) -> anyhow::Error {
    if let Error::NotApproximable(_) = error {
        return wrong_call(format!("--approximate: {error}"));
    }
    let Error::Parameter { name, .. } = error else { return error.into() };
    let command = <Args as clap::CommandFactory>::command();
    match command.get_arguments().find(|arg| arg.get_id() == name).and_then(clap::Arg::get_short) {
        Some(flag) => wrong_call(format!("-{flag}: {error}")),
        None => error.into(),
    }
}
