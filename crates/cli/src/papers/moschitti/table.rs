//! The results as Markdown, with the paper's figures in brackets.

use semrole::markdown::table;

use super::study::{DEGREES, Outcome, Results, Settings};
use super::task::Part;

pub fn all(results: &[Results]) -> String {
    let rows = results.iter().map(|Results { task, by_degree, .. }| {
        let published = |degree| task.paper.degrees.iter().find(|point| point.0 == degree).map(|point| point.1);
        row(task.paper.corpus, DEGREES.into_iter().zip(by_degree).map(|(degree, &ours)| cell(ours, published(degree))))
    });
    let heading = row("Corpus", DEGREES.map(|degree| degree.to_string()));
    let degrees = table(heading.iter().map(String::as_str), rows);
    let tables: String = results.iter().map(kernels).collect();
    format!("## Figure 5: accuracy by the polynomial's degree\n\n{degrees}{tables}")
}

fn kernels(Results { task, settings, columns, with_frame, .. }: &Results) -> String {
    let (paper, Settings { cost_factor, lambda, gamma, .. }) = (task.paper, settings);
    let cells = |ours: &dyn Fn(&Outcome) -> f64, published: &[f64]| -> Vec<String> {
        columns.iter().enumerate().map(|(at, (_, outcome))| cell(ours(outcome), published.get(at).copied())).collect()
    };
    let roles = (0..).zip(&task.roles).map(|(role, name)| {
        let published = paper.roles.iter().find(|(known, _)| known == name).map_or(&[][..], |(_, figures)| figures);
        row(name, cells(&|outcome| outcome.counts(role).f1(), published))
    });
    let rows = roles.chain([row("Accuracy", cells(&Outcome::accuracy, &paper.accuracy))]);
    let Outcome { trained_on, answers } = &columns[0].1;
    let footnote = |ours| format!("\nAccuracy of P³ with the frame as a feature: {}\n", cell(ours, paper.with_frame));
    format!(
        "\n## Table {}: F1 by role on {}\n\nTrained on {trained_on} arguments with j = {cost_factor}, lambda = {lambda} \
         and gamma = {gamma}. Scored on {}, those of the {} annotated that are nodes of their trees.\n\n{}{}",
        paper.table,
        paper.corpus,
        answers.len(),
        task.annotated(Part::Test),
        table(["Role"].into_iter().chain(columns.iter().map(|(name, _)| name.as_str())), rows),
        with_frame.map(footnote).unwrap_or_default(),
    )
}

fn cell(ours: f64, published: Option<f64>) -> String {
    published.map_or(format!("{ours:.1}"), |published| format!("{ours:.1} ({published:.1})"))
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) -> Vec<String> {
    [name.replace('|', "\\|")].into_iter().chain(cells).collect()
}
