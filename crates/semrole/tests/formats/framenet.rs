//! FrameNet's sentences and frames.

use semrole::lexicon::{Lexicon, WordClass};

use super::*;

pub const FULL_TEXT: &str = r#"<?xml version="1.0"?>
<fullTextAnnotation><sentence>
  <text>Zoë &amp; Al gave it up , they said , at noon</text>
  <annotationSet status="UNANN"><layer rank="1" name="PENN"><label start="0" end="2" name="NP"/></layer></annotationSet>
  <annotationSet status="MANUAL" luName="say.v" frameName="Statement">
    <layer rank="1" name="Target"><label start="27" end="30" name="Target"/></layer>
    <layer rank="1" name="FE"><label start="34" end="40" name="Message"/><label start="0" end="18" name="Message"/>
      <label start="22" end="25" name="Speaker"/><label itype="INI" name="Topic"/></layer>
    <layer rank="2" name="FE"><label start="0" end="2" name="Medium"/></layer>
  </annotationSet>
  <annotationSet status="MANUAL" luName="give up.v" frameName="Quitting">
    <layer rank="1" name="FE"><label start="0" end="7" name="Agent"/></layer>
    <layer rank="1" name="Target"><label start="17" end="18" name="Target"/><label start="9" end="12" name="Target"/></layer>
  </annotationSet>
</sentence><sentence><text>Yes</text></sentence></fullTextAnnotation>"#;

const FRAME: &str = r#"<frame name="Cooking"><definition>About heat.</definition>
  <FE name="Cook"><definition>&lt;def-root&gt;The &lt;fen&gt;Cook&lt;/fen&gt; heats the food. It is a person.
    &lt;ex&gt;Al cooks&lt;/ex&gt;&lt;/def-root&gt;</definition></FE>
  <lexUnit name="deep fry.v"><definition>In oil.</definition><lexeme name="deep"/><lexeme headword="true" name="fry"/></lexUnit>
  <lexUnit name="boil (down).v"/><lexUnit name="roast [act].n"/><lexUnit name="over.prep"/>
</frame>"#;

#[test]
fn a_full_text_gives_sentences_with_all_their_frames() {
    let sentences = read(FULL_TEXT, InputFormat::FrameNet);
    let expected = [
        "Quitting(gave) Agent=Zoë & Al C-V=up",
        "Statement(said) Message=Zoë & Al gave it up Speaker=they C-Message=at noon",
    ];
    assert_eq!(frames(&sentences[0]), expected);
    assert_eq!(sentences[0].tokens[3].lemma, "give");
    assert_eq!(sentences[1].text, "Yes");
    assert_eq!(read(FULL_TEXT, InputFormat::Frames), sentences);
}

#[test]
fn a_unit_gives_each_annotated_sentence_once() {
    let sentence = |start, end| {
        let layer =
            format!(r#"<layer rank="1" name="Target"><label start="{start}" end="{end}" name="Target"/></layer>"#);
        format!(
            "<sentence><text>There was rain and there is mud</text><annotationSet>{layer}</annotationSet></sentence>"
        )
    };
    let unannotated = "<sentence><text>So it is</text></sentence>";
    let xml = format!(
        r#"<lexUnit name="be.v" frame="Existence">{}{unannotated}{}</lexUnit>"#,
        sentence(19, 26),
        sentence(0, 8)
    );
    let [sentence] = &read(&xml, InputFormat::FrameNet)[..] else { panic!() };
    assert_eq!(frames(sentence), ["Existence(There was)", "Existence(there is)"]);
    assert_eq!(sentence.frames[0].predicate, 1);
}

#[test]
fn faults_name_their_line() {
    let outcomes = |xml: &str| outcomes(reader(xml, InputFormat::FrameNet));
    assert_start_with(
        &outcomes(&FULL_TEXT.replace(r#""22" end="25""#, r#""92" end="95""#)),
        &["<text>:8: the label `Speaker`", "Yes"],
    );
    assert_start_with(
        &outcomes(&FULL_TEXT.replace("</fullTextAnnotation>", "")),
        &["<text>:15: the file ends without"],
    );
    assert_start_with(&outcomes("<html></html>"), &["<text>:1: the root element is <html>"]);
}

#[test]
fn frames_make_a_lexicon() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Cooking.xml"), FRAME).unwrap();
    std::fs::write(folder.path().join("text.xml"), FULL_TEXT).unwrap();
    let lexicon = Lexicon::read(folder.path()).unwrap();
    for (lemma, class, particle) in
        [("fry", WordClass::Verb, "deep"), ("boil", WordClass::Verb, ""), ("roast", WordClass::Noun, "")]
    {
        let [alias] = lexicon.rolesets(lemma, class) else { panic!("{lemma}") };
        assert_eq!((&*alias.sense, &*alias.particle), ("Cooking", particle));
    }
    assert_eq!(&**lexicon.description("Cooking", "C-Cook").unwrap(), "the cook heats the food");
}
