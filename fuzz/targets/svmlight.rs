//! SVM-light-TK's data and model files. A model that reads must score.
#![no_main]

use std::io::BufRead;

use semrole::svm::svmlight::{ModelFile, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Reader::new("data", bytes.lines()).read_all();
    if let Ok(file) = ModelFile::read(&mut Reader::new("model", bytes.lines())) {
        let predictor = file.model.compile();
        file.model.support().iter().take(3).for_each(|example| _ = predictor.scores(example));
        _ = file.write(std::io::sink());
    }
});
