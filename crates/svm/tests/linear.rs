//! The linear solver against a plain reference solver and values worked out by hand.

use std::collections::{BTreeMap, BTreeSet};

use semrole_svm::Error;
use semrole_svm::linear::{Classifier, Examples, Loss, Parameters, Problem};

const LOSSES: [Loss; 2] = [Loss::Hinge, Loss::SquaredHinge];

struct Data {
    rows: Vec<Vec<u32>>,
    labels: Vec<Option<u32>>,
}

impl Data {
    /// Skewed features and classes, with some noise, empty examples, and most examples in no class.
    fn random(seed: u64, count: usize, classes: u32) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut data = Self { rows: Vec::new(), labels: Vec::new() };
        for _ in 0..count {
            let mut skewed = |range: u32| f64::from(range).powf(random.f64()) as u32 - 1;
            let (kind, other) = (skewed(4 * classes), skewed(4 * classes));
            let mut row = BTreeSet::from([kind, 100 + skewed(4), 200 + skewed(50)]);
            row.extend((0..skewed(8)).map(|_| 300 + skewed(3 * count as u32)));
            data.rows.push(if random.u8(..200) == 0 { Vec::new() } else { row.into_iter().collect() });
            let kind = if random.u8(..50) == 0 { other } else { kind };
            data.labels.push((kind % 4 == 1).then_some(kind / 4));
        }
        data
    }

    fn problem(&self) -> Problem {
        Problem::new(self.rows.iter().cloned().collect())
    }

    fn sign_and_cost(&self, example: usize, class: u32, p: &Parameters) -> (f64, f64) {
        if self.labels[example] == Some(class) { (1.0, p.c * p.cost_factor) } else { (-1.0, p.c) }
    }

    fn objective(&self, class: u32, classifier: &Classifier, p: &Parameters) -> f64 {
        let constant = if p.bias == 0.0 { 0.0 } else { f64::from(classifier.bias) / p.bias };
        let norm: f64 = classifier.weights.iter().map(|&(_, weight)| f64::from(weight).powi(2)).sum();
        let losses = self.rows.iter().enumerate().map(|(example, row)| {
            let (sign, cost) = self.sign_and_cost(example, class, p);
            let shortfall = (1.0 - sign * f64::from(classifier.score(row))).max(0.0);
            cost * shortfall.powi(if p.loss == Loss::Hinge { 1 } else { 2 })
        });
        (norm + constant * constant) / 2.0 + losses.sum::<f64>()
    }

    /// The dual objective after plain sweeps in double precision. No weights can do better than this.
    fn lower_bound(&self, class: u32, p: &Parameters, sweeps: usize) -> f64 {
        let mut weights = vec![0.0; self.rows.iter().flatten().max().map_or(0, |&id| id as usize + 1)];
        let (mut constant, mut alphas) = (0.0, vec![0.0; self.rows.len()]);
        let bounds = |cost: f64| if p.loss == Loss::Hinge { (cost, 0.0) } else { (f64::INFINITY, 0.5 / cost) };
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..sweeps * self.rows.len() {
            let i = random.usize(..self.rows.len());
            let (sign, cost) = self.sign_and_cost(i, class, p);
            let ((upper, diagonal), row) = (bounds(cost), &self.rows[i]);
            let score = row.iter().map(|&id| weights[id as usize]).sum::<f64>() + constant * p.bias;
            let slope = 1.0 - sign * score - diagonal * alphas[i];
            let alpha = (alphas[i] + slope / (row.len() as f64 + p.bias * p.bias + diagonal)).clamp(0.0, upper);
            row.iter().for_each(|&id| weights[id as usize] += sign * (alpha - alphas[i]));
            constant += sign * (alpha - alphas[i]) * p.bias;
            alphas[i] = alpha;
        }
        let gains =
            alphas.iter().enumerate().map(|(i, a)| a - bounds(self.sign_and_cost(i, class, p).1).1 * a * a / 2.0);
        gains.sum::<f64>() - (weights.iter().map(|w| w * w).sum::<f64>() + constant * constant) / 2.0
    }

    fn assert_optimal(&self, class: u32, classifier: &Classifier, p: &Parameters, sweeps: usize) {
        let (objective, bound) = (self.objective(class, classifier, p), self.lower_bound(class, p, sweeps));
        let report = classifier.report;
        let context = format!("class {class}: {objective} against {bound}, {report:?}, {p:?}");
        assert!(report.converged && report.gap <= p.tolerance, "{context}");
        assert!((report.objective / objective - 1.0).abs() < 1e-4, "{context}");
        assert!(objective <= bound * (1.0 + report.gap + 2e-4), "{context}");
        assert!(classifier.weights.is_sorted_by(|a, b| a.0 < b.0));
        assert!(classifier.weights.iter().all(|&(_, weight)| weight != 0.0));
    }
}

#[test]
fn two_examples_get_the_weights_worked_out_by_hand() {
    // Each weight minimises w²/2 + c loss(w) alone: min(c, 1) for the hinge, and 2c / (1 + 2c) for its square.
    let problem = Problem::new([[4], [9]].into_iter().collect());
    for (loss, expected) in [(Loss::Hinge, [1.0, -0.5]), (Loss::SquaredHinge, [0.75, -0.5])] {
        let parameters = Parameters { c: 0.5, cost_factor: 3.0, loss, bias: 0.0, ..Parameters::default() };
        let classifier = problem.train_binary(&[true, false], &parameters, |_| {}).unwrap();
        assert_eq!(classifier.weights, [(4, expected[0]), (9, expected[1])]);
        assert_eq!((classifier.bias, classifier.report.support_vectors), (0.0, 2));
    }
}

#[test]
fn small_problems_reach_the_optimum() {
    let mut random = fastrand::Rng::with_seed(7);
    for seed in 0..120 {
        let data = Data::random(seed, random.usize(1..60), 2);
        let parameters = Parameters {
            c: [0.01, 0.2, 2.0][random.usize(..3)],
            cost_factor: [0.5, 1.0, 4.0][random.usize(..3)],
            loss: LOSSES[random.usize(..2)],
            bias: [0.0, 1.0, 2.0][random.usize(..3)],
            tolerance: 1e-3,
            seed,
            ..Parameters::default()
        };
        let classifiers = data.problem().train_one_against_all(&data.labels, 3, &parameters, |_| {}).unwrap();
        assert_eq!(classifiers.len(), 3);
        (0..).zip(&classifiers).for_each(|(class, found)| data.assert_optimal(class, found, &parameters, 1500));
    }
}

#[test]
fn examples_outside_the_working_set_count_too() {
    let data = Data::random(1, 12_000, 20);
    for loss in LOSSES {
        let parameters = Parameters { c: 0.05, cost_factor: 2.0, loss, ..Parameters::default() };
        let classifiers = data.problem().train_one_against_all(&data.labels, 20, &parameters, |_| {}).unwrap();
        for class in [0, 3, 15, 19] {
            data.assert_optimal(class, &classifiers[class as usize], &parameters, 150);
        }
        let labels: Vec<_> = data.labels.iter().map(|&label| label == Some(1)).collect();
        data.assert_optimal(1, &data.problem().train_binary(&labels, &parameters, |_| {}).unwrap(), &parameters, 150);
    }
}

#[test]
fn twins_with_opposite_labels_converge_at_a_high_cost() {
    // Features 0 to 59 are in all examples, so the twins' steps nearly cancel. At best they pay 2c between them, and
    // every other example pays nothing, for a private weight of about 1.
    let count = 600;
    let rows = (0..count).map(|example: u32| (0..60).chain([100 + example.max(1)]));
    let labels: Vec<_> = (0..count).map(|example| example.is_multiple_of(2)).collect();
    let problem = Problem::new(rows.collect());
    for loss in LOSSES {
        let parameters = Parameters { c: 30.0, loss, ..Parameters::default() };
        let report = problem.train_binary(&labels, &parameters, |_| {}).unwrap().report;
        let optimum = 2.0 * parameters.c + f64::from(count - 2) / 2.0;
        assert!(report.converged && (report.objective / optimum - 1.0).abs() < 0.011, "{report:?}");
    }
}

#[test]
fn the_seed_alone_decides_the_weights() {
    let data = Data::random(2, 70_000, 5);
    let problem = data.problem();
    let train = |threads, seed| {
        let parameters = Parameters { c: 0.02, seed, ..Parameters::default() };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| problem.train_one_against_all(&data.labels, 5, &parameters, |_| {}).unwrap())
    };
    let first = train(1, 5);
    assert!(first == train(3, 5));
    assert!(first != train(1, 6));
}

#[test]
fn ids_may_be_huge_unordered_and_repeated() {
    let data = Data::random(3, 300, 2);
    let scatter = |id: u32| !id.wrapping_mul(2_654_435_761);
    let untidy = data.rows.iter().map(|row| row.iter().rev().chain(row.first()).map(|&id| scatter(id)));
    let parameters = Parameters { c: 0.1, tolerance: 1e-5, ..Parameters::default() };
    let train = |problem: Problem| problem.train_one_against_all(&data.labels, 2, &parameters, |_| {}).unwrap();
    let found: BTreeMap<_, _> = train(Problem::new(untidy.collect())).remove(0).weights.into_iter().collect();
    assert!(found.contains_key(&u32::MAX));
    for (id, weight) in train(data.problem()).remove(0).weights {
        assert!((found.get(&scatter(id)).unwrap_or(&0.0) - weight).abs() < 0.02, "feature {id}");
    }
}

#[test]
fn the_limit_on_epochs_is_reported() {
    let data = Data::random(4, 500, 1);
    let parameters = Parameters { c: 10.0, max_epochs: 2, ..Parameters::default() };
    let classifier = data.problem().train_one_against_all(&data.labels, 1, &parameters, |_| {}).unwrap().remove(0);
    let report = classifier.report;
    assert!(!report.converged && report.epochs == 2 && report.gap > parameters.tolerance);
    assert!((report.objective / data.objective(0, &classifier, &parameters) - 1.0).abs() < 1e-4);
}

#[test]
fn progress_rises_to_one() {
    let data = Data::random(5, 5000, 4);
    let mut shares = Vec::new();
    data.problem().train_one_against_all(&data.labels, 4, &Parameters::default(), |done| shares.push(done)).unwrap();
    assert!(shares.len() > 2 && shares.is_sorted() && shares[0] >= 0.0, "{shares:?}");
    assert_eq!(shares.last(), Some(&1.0));
}

#[test]
fn default_c_counts_distinct_features() {
    assert_eq!(Problem::new([vec![1, 1], (0..9).collect()].into_iter().collect()).default_c(), 0.25);
    assert_eq!(Problem::new([[]].into_iter().collect()).default_c(), 1.0);
}

#[test]
fn faults_are_refused() {
    let problem = Problem::new([[1], [2]].into_iter().collect());
    let good = Parameters::default();
    for (name, bad) in [
        ("c", Parameters { c: 0.0, ..good }),
        ("c", Parameters { c: f64::NAN, ..good }),
        ("cost_factor", Parameters { cost_factor: f64::INFINITY, ..good }),
        ("bias", Parameters { bias: -1.0, ..good }),
        ("tolerance", Parameters { tolerance: 0.0, ..good }),
        ("max_epochs", Parameters { max_epochs: 0, ..good }),
    ] {
        let message = problem.train_binary(&[true, false], &bad, |_| {}).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{name} is ")), "{message}");
    }
    assert_eq!(problem.train_binary(&[true], &good, |_| {}), Err(Error::LabelCount { labels: 1, examples: 2 }));
    let unknown = Error::UnknownClass { example: 1, class: 2, classes: 2 };
    assert_eq!(problem.train_one_against_all(&[None, Some(2)], 2, &good, |_| {}), Err(unknown));
    assert_eq!(Problem::new(Default::default()).train_binary(&[], &good, |_| {}), Err(Error::NoExamples));
}

/// A vector of zeros and ones is a set of binary features, which the reference solver can check.
#[test]
fn dense_blocks_train_like_the_features_that_they_spell() {
    const WIDTH: u32 = 40;
    for (count, classes, loss) in [(50, 2, Loss::Hinge), (9000, 6, Loss::SquaredHinge)] {
        let mut data = Data::random(5, count, classes);
        let (mut random, mut examples) = (fastrand::Rng::with_seed(2), Examples::new());
        let bits: Vec<Vec<_>> = (0..30).map(|_| (0..WIDTH).map(|_| f32::from(random.u8(..) < 40)).collect()).collect();
        let stored: Vec<_> = bits.iter().map(|vector| examples.store(vector)).collect();
        let spelt = |id: u32, at: u32| 100_000 + id * WIDTH + at;
        for (row, label) in data.rows.iter_mut().zip(&data.labels) {
            let blocks = [(7, label.map_or(random.usize(..30), |class| class as usize)), (3, random.usize(..30))];
            let blocks = &blocks[..random.usize(..3)];
            examples.push_with_blocks(row.clone(), blocks.iter().map(|&(id, vector)| (id, stored[vector])));
            for &(id, vector) in blocks {
                row.extend((0..WIDTH).filter(|&at| bits[vector][at as usize] > 0.0).map(|at| spelt(id, at)));
            }
        }
        let parameters = Parameters { c: 0.05, loss, ..Parameters::default() };
        let problem = Problem::new(examples);
        assert_eq!(problem.default_c(), data.problem().default_c());
        let found = problem.train_one_against_all(&data.labels, classes as usize, &parameters, |_| {}).unwrap();
        for (class, mut classifier) in (0..2).zip(found) {
            let (id, weights) = classifier.blocks[0].clone();
            let by_hand: f32 = weights.iter().zip(&bits[0]).map(|(weight, bit)| weight * bit).sum();
            assert!((classifier.block_score(id, &bits[0]) - by_hand).abs() < 1e-5);
            for (id, weights) in std::mem::take(&mut classifier.blocks) {
                let own = (0..).zip(weights).map(|(at, weight)| (spelt(id, at), weight));
                classifier.weights.extend(own.filter(|&(_, weight)| weight != 0.0));
            }
            data.assert_optimal(class, &classifier, &parameters, 300);
        }
    }
}

#[test]
fn a_residual_adds_only_what_the_other_scores_lack() {
    let problem = Problem::new([[4], [5], [9]].into_iter().collect());
    let parameters = Parameters { c: 100.0, loss: Loss::Hinge, bias: 0.0, ..Parameters::default() };
    let train = |scores: [f32; 3]| problem.train_residual(&[true, true, false], &scores, &parameters).unwrap();
    let lacking = train([-2.0, 1.5, -0.25]);
    assert_eq!(lacking.weights, [(4, 3.0), (9, -0.75)]);
    assert!((lacking.report.objective - (9.0 + 0.5625) / 2.0).abs() < 1e-6);
    let enough = train([1.0, 1.5, -3.0]);
    assert!(enough.weights.is_empty() && enough.report.converged);
}
