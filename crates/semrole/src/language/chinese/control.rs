//! The unspoken subjects of embedded clauses, as in 他决定 [ 参观工厂 ].

use std::iter::successors;
use std::ops::Range;

use semrole_tree::{Node, Tree};

use super::voice::voice;
use crate::language::REACH;
use crate::sentence::{overlap, role};
use crate::{Argument, Frame, Voice};

/// The subject of these verbs is not the one who acts in the clause after them.
const NO_CONTROL: &str = "是 为 就是 有 包括 认为 以为 觉得 知道 发现 显示 表明 证明 说明 指出 强调 意味 意味着 规定 要求 建议 提议 \
    主张 呼吁 号召 提倡 鼓励 允许 准许 批准 禁止 严禁 防止 反对 支持 下令 命令 请 请求 欢迎 让 使 导致 造成 有助于 有利于 用于 值得";

/// Gives each predicate that lacks a subject the one that controls it, with the same score.
pub fn add_controlled_subjects(tree: &Tree, frames: &mut [Frame]) {
    // From left to right, so that a subject is handed down a chain of clauses.
    for at in 0..frames.len() {
        let frame = &frames[at];
        let role = if voice(tree, frame.predicate) == Voice::Passive { "ARG1" } else { "ARG0" };
        let controller = bare_phrases(tree.leaf(frame.predicate)).find_map(|phrase| controller(&phrase.span(), frames));
        let Some(subject) = controller else { continue };
        let overlaps = |span: &Range<usize>| overlap(span, &subject.span);
        if !overlaps(&frame.span) && !frame.arguments.iter().any(|own| own.role == role || overlaps(&own.span)) {
            let subject = Argument { role: role.into(), description: None, ..subject.clone() };
            frames[at].arguments.push(subject);
            frames[at].arguments.sort_by_key(|argument| argument.span.start);
        }
    }
}

/// The phrases that the verb heads, from itself up to the widest that has no subject.
fn bare_phrases(verb: Node) -> impl Iterator<Item = Node> {
    let climbs = |node: &Node<'_>| match node.parent().map(|parent| parent.label()) {
        Some("IP") => successors(node.left_sister(), |sister| sister.left_sister())
            .take(REACH)
            .all(|sister| sister.label() != "NP"),
        Some(label) => label.starts_with('V') && node.label().starts_with('V'),
        None => false,
    };
    let first = Some(verb).filter(|verb| verb.label().starts_with('V'));
    successors(first, move |node| node.parent().filter(|_| climbs(node))).take(REACH)
}

/// The object just before a complement, or else the subject of the verb that has the clause as complement or purpose.
fn controller<'f>(clause: &Range<usize>, frames: &'f [Frame]) -> Option<&'f Argument> {
    let is_purpose =
        |argument: &Argument| argument.role == "ARGM-PRP" && (argument.span.start + 1..argument.span.end) == *clause;
    frames.iter().find_map(|frame| {
        let numbered = || frame.arguments.iter().filter(|argument| role::is_numbered(&argument.role));
        let subject = || numbered().find(|argument| argument.role == "ARG0" && argument.span.end <= frame.predicate);
        if frame.predicate < clause.start && numbered().any(|argument| argument.span == *clause) {
            let object = numbered().find(|argument| argument.span.end == clause.start);
            object.or_else(|| subject().filter(|_| NO_CONTROL.split(' ').all(|verb| verb != frame.sense_parts().0)))
        } else {
            subject().filter(|_| frame.arguments.iter().any(is_purpose))
        }
    })
}
