//! One line of pointers, and the frame that it makes of a tree.
//!
//! `3:2` is the node two above the tag of leaf 3, where empty elements count as leaves. `*` joins a chain of nodes that
//! stand for one thing, and `,` or `;` the pieces of one.

use std::ops::Range;

use compact_str::CompactString;
use semrole_tree::{Node, Tree};

use crate::formats::trees::penn;
use crate::language::is_han;
use crate::sentence::{overlap, role};
use crate::{Argument, Frame, Sentence};

/// The most pointers on a line. The corpora have under 30.
const MAX_POINTERS: usize = 1_000;

pub struct Proposition {
    pub line: usize,
    pub tree: usize,
    pub leaf: usize,
    /// The frame file, which only later releases give.
    file: CompactString,
    sense: CompactString,
    fields: Vec<Field>,
}

/// A label and its chain, each member of which has one or more pieces.
struct Field {
    label: CompactString,
    chain: Vec<Vec<Pointer>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pointer {
    leaf: usize,
    height: usize,
}

/// A tree with its empty elements.
pub struct Target<'t> {
    tree: &'t Tree,
    words_before: Vec<usize>,
}

impl<'t> Target<'t> {
    pub fn new(tree: &'t Tree) -> Self {
        Target { tree, words_before: penn::words_before(tree) }
    }

    fn node(&self, Pointer { leaf, height }: Pointer) -> Result<Node<'t>, String> {
        let leaves = self.tree.leaves().len();
        let node = (leaf < leaves).then(|| self.tree.leaf(leaf).path_to_root().skip(1).nth(height)).flatten();
        node.ok_or_else(|| format!("`{leaf}:{height}` is no node of this tree of {leaves} leaves; {WRONG_TREES}"))
    }

    /// The tokens under a node; none for a trace.
    fn tokens(&self, node: Node) -> Range<usize> {
        self.words_before[node.span().start]..self.words_before[node.span().end]
    }
}

const WRONG_TREES: &str = "check that the treebank is the release that the pointers were made for";

impl Proposition {
    /// A line's tree file and proposition.
    pub fn parse(text: &str, line: usize) -> Result<(&str, Self), String> {
        let shape =
            || "a line has a tree file, two numbers, an annotator, a frameset, and pointers like 0:1-ARG0".to_owned();
        let cells: Vec<_> = text.split_whitespace().collect();
        let [file, tree, leaf, _annotator, ref rest @ ..] = cells[..] else { return Err(shape()) };
        let is_field = |cell: &&str| cell.starts_with(|c: char| c.is_ascii_digit()) && cell.contains(':');
        let (names, fields) = rest.split_at(rest.iter().position(is_field).ok_or_else(shape)?);
        let sense = names.iter().rposition(|name| name.contains('.')).ok_or_else(shape)?;
        let (Ok(tree), Ok(leaf)) = (tree.parse(), leaf.parse()) else { return Err(shape()) };
        if text.matches(':').count() > MAX_POINTERS {
            return Err(format!(
                "this line has more than {MAX_POINTERS} pointers; put each proposition on its own line"
            ));
        }
        let frame_file = names[..sense]
            .last()
            .map_or("", |name| ["-v", "-n", "-j"].iter().find_map(|class| name.strip_suffix(class)).unwrap_or(name));
        let field =
            |cell: &&str| Field::parse(cell).ok_or_else(|| format!("`{cell}` is not like 0:1-ARG0 or 0:1*3:1-ARG0"));
        let fields = fields.iter().map(field).collect::<Result<_, _>>()?;
        Ok((file, Proposition { line, tree, leaf, file: frame_file.into(), sense: names[sense].into(), fields }))
    }

    /// The frame on `sentence`, which is `target` without its empty elements and has the frames to the left.
    pub fn frame(&self, target: &Target, sentence: &Sentence) -> Result<Frame, String> {
        let own = target.tokens(target.node(Pointer { leaf: self.leaf, height: 0 })?);
        let mut frame = Frame { sense: self.sense.clone(), file: self.file.clone(), ..Frame::new(own.start) };
        if own.is_empty() || !can_spell(sentence.word(own.start), frame.sense_parts().0) {
            return Err(format!("leaf {} is not the word of `{}`; {WRONG_TREES}", self.leaf, self.sense));
        } else if sentence.frames.last().is_some_and(|last| last.predicate == own.start) {
            return Err(format!("leaf {} of tree {} has a proposition already; remove one", self.leaf, self.tree));
        }
        for field in self.fields.iter().filter(|field| field.label == role::PREDICATE) {
            for piece in pieces(target, field.chain.iter().flatten(), &(0..0))? {
                match piece.contains(&own.start) {
                    true => frame.span = piece,
                    false => frame.arguments.push(Argument::new(role::PARTICLE, piece)),
                }
            }
        }
        for field in self.fields.iter().filter(|field| field.label != role::PREDICATE && !field.is_link()) {
            self.add_argument(field, target, &mut frame)?;
        }
        frame.arguments.sort_by_key(|argument| argument.span.start);
        Ok(frame)
    }

    /// Of a chain's members with words, a relative pronoun is `R-`. Pieces after the first are `C-`.
    fn add_argument(&self, field: &Field, target: &Target, frame: &mut Frame) -> Result<(), String> {
        // OntoNotes names the antecedent of a relative pronoun or a reduced relative only in a link.
        let is_own_link = |link: &&Field| {
            matches!(&*link.label, "LINK-SLC" | "LINK-PSV")
                && link.chain.iter().any(|member| field.chain.contains(member))
        };
        let linked = self.fields.iter().filter(is_own_link).flat_map(|link| &link.chain);
        let (mut main, mut references) = (Vec::new(), Vec::new());
        for member in field.chain.iter().chain(linked) {
            let is_relative = target.node(member[0])?.label().starts_with("WH");
            if is_relative { references.extend(member) } else { main.extend(member) }
        }
        let (mut main, mut references) = (pieces(target, main, &frame.span)?, pieces(target, references, &frame.span)?);
        // A question word has no antecedent, and is the argument itself: "what it feels like".
        if references.first().is_some_and(|word| main.first().is_none_or(|first| word.start < first.start)) {
            references.append(&mut main);
            references.sort_by_key(|span| span.start);
            std::mem::swap(&mut main, &mut references);
        }
        let role = &field.label;
        let piece = |(index, span)| Argument::new(if index == 0 { role.clone() } else { role::piece_of(role) }, span);
        frame.arguments.extend(main.into_iter().enumerate().map(piece));
        frame.arguments.extend(references.into_iter().map(|span| Argument::new(role::pronoun_for(role), span)));
        Ok(())
    }
}

/// The runs of tokens under some nodes, from left to right. A node around the predicate is left out.
fn pieces<'p>(
    target: &Target,
    pointers: impl IntoIterator<Item = &'p Pointer>,
    predicate: &Range<usize>,
) -> Result<Vec<Range<usize>>, String> {
    let spans = pointers.into_iter().map(|&pointer| Ok(target.tokens(target.node(pointer)?)));
    let mut spans = spans.collect::<Result<Vec<_>, String>>()?;
    spans.retain(|span| !span.is_empty() && !overlap(span, predicate));
    spans.sort_by_key(|span| span.start);
    spans.dedup_by(|next, run| {
        let touches = next.start <= run.end;
        run.end = if touches { run.end.max(next.end) } else { run.end };
        touches
    });
    Ok(spans)
}

/// Chinese has no inflection, so a verb that shares no character with its frameset is the wrong leaf.
fn can_spell(word: &str, lemma: &str) -> bool {
    !lemma.contains(is_han) || word.is_ascii() || word.contains(|c| lemma.contains(c))
}

impl Field {
    fn parse(cell: &str) -> Option<Self> {
        let (chain, label) = cell.split_once('-').filter(|(_, label)| !label.is_empty())?;
        let pointer = |text: &str| {
            let (leaf, height) = text.split_once(':')?;
            Some(Pointer { leaf: leaf.parse().ok()?, height: height.parse().ok()? })
        };
        let chain =
            chain.split('*').map(|member| member.split([',', ';']).map(pointer).collect()).collect::<Option<_>>()?;
        Some(Field { label: role(label), chain })
    }

    fn is_link(&self) -> bool {
        self.label.starts_with("LINK-")
    }
}

/// A label as the column formats spell it. Prepositions (`ARG2-to`) and a numbered role's function go.
fn role(label: &str) -> CompactString {
    let upper = role::long(&label.to_ascii_uppercase());
    match upper.split_once('-') {
        None if upper == "REL" => role::PREDICATE.into(),
        Some(("REL", _)) => label.into(),
        Some(("ARGM", _)) if label.starts_with('A') && label.ends_with(|c: char| c.is_ascii_lowercase()) => {
            "ARGM".into()
        }
        Some((numbered, suffix)) if numbered.starts_with("ARG") && numbered != "ARGM" && suffix != "DSP" => {
            numbered.into()
        }
        _ => upper,
    }
}
