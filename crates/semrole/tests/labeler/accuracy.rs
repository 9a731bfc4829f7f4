//! The built-in models must keep the figures that are stated for them.

use std::path::{Path, PathBuf};

use semrole::evaluation::Scorer;
use semrole::formats::{ReadOptions, Reader};
use semrole::{Given, Labeler, Sentence};

/// How many points of F1 a model may fall short.
const SLACK: f64 = 0.3;

const PREDICATES: Given = Given { trees: false, predicates: true };

fn from_root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn read(path: &Path) -> Vec<Sentence> {
    Reader::from_paths([path], &ReadOptions::default()).collect::<Result<_, _>>().unwrap()
}

fn check(model: &Labeler, given: Given, corpus: &[Sentence], stated: f64) {
    let scores = model.clone().given(given).evaluate(corpus, Scorer::default().end_to_end(!given.predicates), || ());
    let (name, found) = (&model.model().card().name, scores.unwrap().arguments.unwrap().f1());
    assert!(found >= stated - SLACK, "{name} scores {found:.2} with {given:?}, but {stated} is stated");
}

#[test]
fn the_english_models_keep_their_cards_figures_on_ewt() {
    if !from_root("../shared").exists() {
        return eprintln!("passed over: there is no ../shared with the English Web Treebank");
    }
    let corpus = read(&from_root("../shared/data/en/ewt/dev.conll.xz"));
    for name in ["en", "en-fast"] {
        let labeler = Labeler::load(name).unwrap();
        for (layers, given) in [
            ("trees and predicates", Given { trees: true, predicates: true }),
            ("predicates", PREDICATES),
            ("tokens", Given::default()),
        ] {
            let key = format!("dev F1, {layers} given");
            let (_, stated) = labeler.model().card().scores.iter().find(|(name, _)| *name == key).expect(&key);
            check(&labeler, given, &corpus, *stated);
        }
    }
}

/// The figures are those of the table in `docs/models.md`, so that the page cannot go stale.
#[test]
fn every_model_keeps_its_figure_on_our_own_dev_set() {
    let page = std::fs::read_to_string(from_root("docs/models.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with("Guarded figures")).unwrap();
    for name in semrole::Model::built_in() {
        let row = section.lines().find(|line| line.starts_with(&format!("| `{name}` |"))).expect(name);
        let cells: Vec<_> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        check(&Labeler::load(name).unwrap(), PREDICATES, &read(&from_root(cells[2])), cells[3].parse().unwrap());
    }
}
