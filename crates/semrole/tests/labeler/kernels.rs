use semrole::svm::svmlight;
use semrole::{Argument, Frame, Given, Labeler, Language, Model, Recipe, Trainer, Verbs};

use crate::{corpus, roles, small_corpus, tree};

fn trainer(recipe: Recipe) -> Trainer {
    Trainer::new(Language::English).recipe(recipe)
}

fn one_step(settings: &str) -> semrole::Result<Recipe> {
    Recipe::parse(&format!("name = 'x'\ncandidates = 'all'\n[classify]\nfeatures = ['path']\n{settings}"), "x.toml")
}

#[test]
fn each_kernel_labels_new_sentences_after_saving_and_loading() {
    let built_in = Recipe::names().filter(|name| name.starts_with("moschitti")).map(Recipe::load);
    let recipes: Vec<_> =
        built_in.chain([one_step("structures = ['paf']\nkernel = { combination = 'sum' }")]).collect();
    assert_eq!(recipes.len(), 8);
    for recipe in recipes {
        let trainer = trainer(recipe.unwrap());
        let train = |threads| trainer.clone().threads(threads).train(small_corpus(), Vec::new()).unwrap().to_bytes();
        let bytes = train(1);
        assert!(bytes == train(3));
        let model = Model::from_bytes(bytes).unwrap();
        assert_eq!(model.kernel_svms().unwrap().machines().len(), 3);

        let (name, test) = (model.recipe().name().to_owned(), corpus(&["sailor"], &["crate"]));
        let labeler = Labeler::new(model).given(Given { trees: true, predicates: false });
        for (labelled, gold) in labeler.label_sentences(test.clone()).zip(&test) {
            assert_eq!(roles(&labelled.unwrap()), roles(gold), "{name}");
        }
    }
}

#[test]
fn all_candidates_are_the_highest_nodes_beside_the_predicate() {
    let examples = trainer(one_step("structures = ['paf']\nkernel.combination = 'sum'").unwrap())
        .examples(small_corpus()[..1].into());
    let shown = examples
        .unwrap()
        .into_iter()
        .map(|(example, role)| format!("{} {}", role.unwrap_or("-".into()), example.trees[0].as_ref().unwrap()));
    let expected = [
        "Patient (VP (VBD washed) (NP (DT the) (NN boat)))",
        "- (VP (VBD washed) (NP (DT the)))",
        "- (VP (VBD washed) (NP (NN boat)))",
        "Time (VP (VBD washed) (NP (NN yesterday)))",
        "Agent (S (NP (DT the) (NN baker)) (VP (VBD washed)))",
        "- (S (NP (DT the)) (VP (VBD washed)))",
        "- (S (NP (NN baker)) (VP (VBD washed)))",
        "- (S (VP (VBD washed)) (. .))",
    ];
    assert_eq!(shown.collect::<Vec<_>>(), expected);
}

#[test]
fn vectors_written_apart_agree_and_read_back() {
    let write = |sentences: &[_]| {
        let mut text = Vec::new();
        trainer(Recipe::load("moschitti-scf-plus-poly").unwrap()).write_vectors(sentences.into(), &mut text).unwrap();
        svmlight::Reader::new("vectors", std::io::BufRead::lines(std::io::Cursor::new(text))).read_all().unwrap()
    };
    let (both, second) = (write(&small_corpus()[..2]), write(&small_corpus()[1..2]));
    assert_eq!(
        both.iter().map(|record| &record.label[..]).collect::<Vec<_>>(),
        ["Patient", "Time", "Agent", "Agent", "Patient"]
    );
    assert_eq!(both[4].example, second[1].example);
    assert_eq!(both[4].example.trees[0].as_ref().unwrap().to_string(), "(S NP (VP (VP (VBN washed) PP)))");
    assert_eq!(both[4].example.vectors[0].entries().len(), 8);
}

#[test]
fn a_kernel_that_cannot_work_is_refused_with_the_remedy() {
    let fault = |settings| one_step(settings).unwrap_err().to_string();
    assert!(fault("kernel = {}").contains("add `structures"));
    assert!(fault("structures = ['paf']").contains("need a `kernel`"));
    assert!(fault("structures = ['scf']\nkernel.combination = 'sum'").contains("add an [identify] step"));
    assert!(fault("structures = ['paf']\nkernel = {}").contains("ignores `features`"));
    assert!(
        fault("structures = ['paf']\nkernel = { combination = 'sum', trees.lambda = -1 }").contains("lambda is -1")
    );
    assert!(fault("[identify]\nfeatures = []\nkernel = {}").contains("[identify] is linear"));
}

#[test]
fn the_nearest_verb_is_the_one_that_is_used_alike() {
    let uses = [("gives", 2), ("handed", 2), ("handed", 2), ("sees", 1), ("sleeps", 0)].map(|(verb, objects)| {
        let tag = if verb.ends_with('s') { "VBZ" } else { "VBD" };
        let mut sentence = tree(&format!("(S (NP (PRP she)) (VP ({tag} {verb}) {}))", "(NP (PRP it))".repeat(objects)));
        let mut frame = Frame::new(1);
        let words = [0, 2, 3].into_iter().take(objects + 1);
        frame.arguments = words.enumerate().map(|(n, word)| Argument::new(format!("ARG{n}"), word..word + 1)).collect();
        sentence.frames.push(frame);
        sentence
    });
    let corpus = Trainer::from_model(&Model::load("en-fast").unwrap()).parse(uses.into()).unwrap();
    let verbs = Verbs::new(Language::English, &corpus).unwrap();
    let nearest = verbs.nearest("Give", 1).unwrap();
    assert_eq!((&nearest[0].verb[..], nearest[0].uses, nearest.len()), ("hand", 2, 3));
    assert_eq!(nearest[0].commonest.to_string(), "(S NP (VP V NP NP))");
    // The others share `(S NP VP)` alone, and each tree has that, its VP, and the two together.
    let lambda = 0.4;
    for (found, wanted) in nearest.iter().zip([1.0, lambda / (2.0 * lambda + lambda * lambda)]) {
        assert!((found.similarity - wanted).abs() < 1e-6, "{found:?}");
    }
    assert_eq!(verbs.nearest("give", 2).unwrap().len(), 1);
    assert_eq!(verbs.nearest("Gives", 1).unwrap(), verbs.nearest("give", 1).unwrap());
    assert!(verbs.nearest("giv", 1).unwrap_err().to_string().contains("such as `give`"));
}
