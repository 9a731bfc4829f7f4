//! PropBank's and the Chinese PropBank's pointers into tree files.

use std::fs;

use super::*;

const TREES: &str = "\
( (S (NP-SBJ (-NONE- *))) )
( (S (NP-SBJ (NP (NNS Nets))
             (SBAR (WHNP-1 (WDT that))
                   (S (NP-SBJ (-NONE- *T*-1)) (VP (VBD tore)))))
     (VP (VBD let) (NP (NN fish)) (PRT (RP out)) (PP (IN to) (NP (NN sea))))) )
( (INTJ (UH Alas)) )
";
const LINES: &str = "\
sea/00/nets_01.mrg 1 4 gold let_out.04 vp--a 0:2-ARG0 4:0,6:1-rel 5:1-ARG1 7:1-ARG2-to
sea/00/nets_01.mrg 1 3 gold tear.01 vp--a 0:1*1:1*2:1-ARG1 3:0-rel
";
const FRAMES: [&str; 2] =
    ["tear.01(tore) ARG1=Nets R-ARG1=that", "let_out.04(let) ARG0=Nets that tore ARG1=fish C-V=out ARG2=to sea"];

fn folder(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn beside_trees(lines: &str) -> Vec<semrole::Result<Sentence>> {
    let folder = folder(&[("nets_01.mrg", TREES.as_bytes()), ("nets.prop", lines.as_bytes())]);
    Reader::from_paths([folder.path()], &ReadOptions::default()).collect()
}

#[test]
fn a_folder_gives_each_sentence_once_with_its_frames() {
    let sentences: Vec<_> = beside_trees(LINES).into_iter().map(Result::unwrap).collect();
    assert_eq!(frames(&sentences[0]), FRAMES);
    let places: Vec<_> = sentences.iter().map(|one| format!("{} {}", one.document, one.number)).collect();
    assert_eq!(places, ["nets_01 1", "nets_01 2"]);
}

#[test]
fn ontonotes_lines_have_links_and_frame_files() {
    let line = "sea/nets_01@0001@sea@en@on 1 3 gold rip-v tear.01 ----- 1:1*2:1-ARG1 0:1*1:1-LINK-SLC 3:0-rel";
    let sentence = beside_trees(line).remove(0).unwrap();
    assert_eq!(frames(&sentence), [FRAMES[0]]);
    assert_eq!(sentence.frames[0].file, "rip");
}

#[test]
fn a_bad_line_costs_only_its_own_frame() {
    for (line, problem) in [
        ("sea/00/nets_01.mrg 1 x", "a line has a tree file"),
        ("sea/00/nets_01.mrg 1 5 gold fish.01 - 5:0-rel 5:9-ARG0", "`5:9` is no node"),
        ("sea/00/nets_01.mrg 1 2 gold fish.01 - 2:0-rel", "leaf 2 is not the word"),
        ("sea/00/nets_01.mrg 1 3 gold tear.02 - 3:0-rel", "leaf 3 of tree 1 has a proposition"),
        ("sea/00/nets_01.mrg 3 0 gold fish.01 - 0:0-rel", "has only 3 trees"),
        ("sea/00/lost.mrg 0 0 gold fish.01 - 0:0-rel", "`treebank`"),
    ] {
        let (good, bad): (Vec<_>, Vec<_>) =
            beside_trees(&format!("{LINES}{line}")).into_iter().partition(Result::is_ok);
        assert_eq!(frames(good[0].as_ref().unwrap()), FRAMES);
        let [Err(error)] = &bad[..] else { panic!("{bad:?}") };
        assert!(error.to_string().contains("nets.prop:3: ") && error.to_string().contains(problem), "{error}");
    }
}

#[test]
fn chinese_pointers_lead_into_encoded_files_with_markup() {
    let trees = "<DOC>\n<S ID=7>\n( (IP (NP-SBJ (NN 船员)) (VP (VV 打算) (IP-OBJ (NP-SBJ (-NONE- *PRO*))\n\
        (VP (VV 修补) (NP-OBJ (NN 渔网)))))) )\n</S>\n</DOC>\n";
    let lines = "ctb/chtb_012.fid 0 3 gold 修补.01 ----- 0:1*2:1-ARG0-CRD 4:1-ARG1 3:0-rel\n\
        ctb/chtb_012.fid 0 0 gold 打算.01 ----- 0:0-rel\n";
    let [trees, lines] = [trees, lines].map(|text| encoding_rs::GB18030.encode(text).0);
    let folder = folder(&[("treebank/data/CHTB_0012.FID", &trees), ("cpb.txt", &lines)]);
    let options = ReadOptions::default().format(InputFormat::Pointers).encoding("gb18030".parse().unwrap());
    let reader = Reader::from_paths([folder.path().join("cpb.txt")], &options.treebank(folder.path().join("treebank")));
    assert_eq!(reader.files().count(), 2);
    let [Err(error), Ok(sentence)] = &reader.collect::<Vec<_>>()[..] else { panic!() };
    assert!(error.to_string().contains("cpb.txt:2: leaf 0 is not the word of `打算.01`"), "{error}");
    assert_eq!(frames(sentence), ["修补.01(修补) ARG0=船员 ARG1=渔网"]);
}
