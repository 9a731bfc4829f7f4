//! A build without the feature `zh` refuses Chinese text and still labels English.
#![cfg(not(feature = "zh"))]

use semrole::formats::{ReadOptions, Reader};
use semrole::{Labeler, Model, Sentence};

#[test]
fn chinese_is_refused_with_the_cause() {
    let labeler = Labeler::by_script();
    let errors = [
        labeler.label("厨师切了土豆。").unwrap_err(),
        labeler.label_sentences([Sentence::from_words(["厨师", "来", "了"])]).next().unwrap().unwrap_err(),
        Reader::from_text("厨师切了土豆。", &ReadOptions::default()).next().unwrap().unwrap_err(),
    ];
    assert!(errors.iter().all(|error| error.to_string().contains("lacks the feature `zh`")), "{errors:?}");
    assert!(Model::built_in().all(|name| name != "zh"));
    assert_eq!(labeler.label("The baker sells bread.").unwrap()[0].frames[0].sense, "sell.01");
}
