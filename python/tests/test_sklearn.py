import pickle
import random

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import parametrize_with_checks

import semrole
from semrole.sklearn import TreeKernelSVC, gram_matrix

chance = random.Random(1)
LABELS = [chance.choice(["NP", "PP", "ADVP"]) for _ in range(60)]
TREES = [f"(VP (V {chance.choice('abcd')}) ({label} (N {chance.choice('efgh')})))" for label in LABELS]
DENSE = np.random.default_rng(1).integers(0, 3, (60, 5)).astype(float)


@parametrize_with_checks([TreeKernelSVC(n_jobs=1)])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


def test_approximate_scores_are_near_the_exact_ones():
    examples = list(zip(TREES, DENSE, strict=True))
    exact, near = (TreeKernelSVC(approximate=it, tol=1e-6).fit(examples, LABELS) for it in (False, True))
    near = pickle.loads(pickle.dumps(near))
    np.testing.assert_allclose(near.decision_function(examples), exact.decision_function(examples), atol=0.01)
    with pytest.raises(semrole.SettingError, match="a sigmoid cannot be approximated"):
        TreeKernelSVC(approximate=True, vector_kernel="sigmoid").fit(examples, LABELS)


def test_the_gram_matrix_counts_shared_fragments():
    # By hand: (B b), and A -> B C with B cut off or not; against itself also (C c), and C cut off or not.
    values = gram_matrix(["(A (B b) (C c))"], ["(A (B b) (C d))", "(A (B b) (C c))"], decay=1, normalize=False)
    assert values.tolist() == [[3, 6]]
    assert gram_matrix([], TREES).shape == (0, 60) and gram_matrix(TREES, []).shape == (60, 0)


@pytest.mark.parametrize(
    "vectors",
    [DENSE, DENSE.tolist(), sparse.csr_matrix(DENSE), sparse.csr_array(DENSE), [dict(enumerate(row)) for row in DENSE]],
)
def test_vectors_of_any_kind_give_scikit_learns_values(vectors):
    settings = {"gamma": 0.5, "normalize": False}
    polynomial = polynomial_kernel(DENSE, gamma=0.5)
    np.testing.assert_allclose(gram_matrix(vectors, vector_kernel="rbf", **settings), rbf_kernel(DENSE, gamma=0.5))
    both = gram_matrix(list(zip(TREES, vectors, strict=True)), tree_weight=2, **settings)
    np.testing.assert_allclose(both, 2 * gram_matrix(TREES, normalize=False) + polynomial)


def test_scores_are_libsvms():
    examples, noisy = list(zip(TREES, sparse.csr_matrix(DENSE), strict=True)), [chance.choice("xy") for _ in TREES]
    gram = gram_matrix(examples)
    ours, theirs = TreeKernelSVC(tol=1e-6).fit(examples, noisy), SVC(kernel="precomputed", tol=1e-6).fit(gram, noisy)
    np.testing.assert_allclose(ours.decision_function(examples), theirs.decision_function(gram), atol=1e-3)
    assert list(ours.predict(examples)) == list(theirs.predict(gram))


@pytest.mark.parametrize("examples", [TREES, pd.DataFrame({"tree": TREES}), list(zip(TREES, DENSE, strict=True))])
def test_a_grid_search_and_a_pickle(examples):
    grid = {"C": np.array([1e-6, 10]), "kernel": ["subset-tree", "partial-tree"], "degree": np.array([1])}
    search = GridSearchCV(TreeKernelSVC(), grid, cv=3, error_score="raise").fit(examples, LABELS)
    assert search.best_score_ > 0.9
    assert list(pickle.loads(pickle.dumps(search)).predict(examples)) == LABELS


@pytest.mark.parametrize(
    ("examples", "settings", "message"),
    [
        (["(A a)", "(A"], {}, "example 1: the tree is not closed"),
        (["(A a)", None], {}, "example 1: NoneType"),
        ([{1: 1}, {1: np.nan}], {}, "not finite"),
        ([{"a": 1}, {1: 1}], {}, "ids must be integers"),
        (["(A a)", "(B b)"], {"kernel": "rbf"}, "subset-tree"),
        (["(A a)", "(B b)"], {"C": -1}, "^C is -1"),
        (["(A a)", "(B b)"], {"decay": -1}, "^decay is -1"),
        (["(A a)", "(B b)"], {"decay": np.nan}, "^decay is nan"),
        (["(A a)", "(B b)"], {"tol": 0}, "^tol is 0"),
        ([[1], [2]], {"gamma": 1e10}, "^gamma is 1"),
        ([[1], [2]], {"gamma": "scale"}, "^gamma is 'scale'"),
        ([[1], [2]], {"coef0": 1e10}, "^coef0 is 1"),
        ([[1], [2]], {"degree": 2.5}, "^degree is 2.5"),
        ([[1], [2]], {"vector_kernel": "poly"}, "^vector_kernel is 'poly'"),
        (["(A a)", "(B b)"], {"combination": "product"}, "no example has a vector"),
        (["(A a)"], {}, "2 labels for 1 examples"),
    ],
)
def test_bad_input_is_named(examples, settings, message):
    with pytest.raises(semrole.Error, match=message):
        TreeKernelSVC(**settings).fit(examples, [0, 1])


@pytest.mark.parametrize("kind", [np.array, np.ndarray.tolist, sparse.csr_matrix, pd.DataFrame])
def test_another_width_is_refused(kind):
    fitted = TreeKernelSVC().fit(kind(DENSE), LABELS)
    assert fitted.n_features_in_ == 5
    assert list(fitted.predict([dict(enumerate(row)) for row in DENSE])) == list(fitted.predict(kind(DENSE)))
    with pytest.raises(ValueError, match="4 features"):
        fitted.predict(kind(DENSE[:, :4]))
    with pytest.raises(ValueError, match="4 features, but those of Y have 5"):
        gram_matrix(kind(DENSE[:, :4]), kind(DENSE))


def test_another_width_is_refused_beside_trees():
    fitted = TreeKernelSVC().fit(zip(TREES, sparse.csr_matrix(DENSE), strict=True), LABELS)
    with pytest.raises(ValueError, match="4 features"):
        fitted.predict(zip(TREES, DENSE[:, :4], strict=True))


def test_another_order_of_columns_is_refused_until_the_next_fit():
    table = pd.DataFrame(DENSE, columns=list("abcde"))
    fitted = TreeKernelSVC().fit(table, LABELS)
    assert list(fitted.feature_names_in_) == list("abcde")
    with pytest.raises(ValueError, match="same order"):
        fitted.predict(table[list("edcba")])
    assert not {"n_features_in_", "feature_names_in_"} & set(vars(fitted.fit(TREES, LABELS)))
