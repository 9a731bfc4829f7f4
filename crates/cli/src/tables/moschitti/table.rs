//! The results as Markdown, with the paper's figures in brackets.

use super::study::{DEGREES, Outcome, Results, Settings};
use super::task::Part;

pub fn all(results: &[Results]) -> String {
    let mut text = "## Figure 5: accuracy by the polynomial's degree\n\n".to_owned();
    text += &heading("Corpus", DEGREES.map(|degree| degree.to_string()));
    for Results { task, by_degree, .. } in results {
        let published = |degree| task.paper.degrees.iter().find(|point| point.0 == degree).map(|point| point.1);
        let cells = DEGREES.into_iter().zip(by_degree).map(|(degree, &ours)| cell(ours, published(degree)));
        text += &row(task.paper.corpus, cells);
    }
    text + &results.iter().map(kernels).collect::<String>()
}

fn kernels(Results { task, settings, columns, with_frame, .. }: &Results) -> String {
    let (paper, Settings { cost_factor, lambda, gamma, .. }) = (task.paper, settings);
    let Outcome { trained_on, answers } = &columns[0].1;
    let mut text = format!(
        "\n## Table {}: F1 by role on {}\n\nTrained on {trained_on} arguments with j = {cost_factor}, lambda = {lambda} \
         and gamma = {gamma}. Scored on {}, those of the {} annotated that are nodes of their trees.\n\n",
        paper.table,
        paper.corpus,
        answers.len(),
        task.annotated(Part::Test),
    );
    text += &heading("Role", columns.iter().map(|(name, _)| name.clone()));
    let cells = |ours: &dyn Fn(&Outcome) -> f64, published: &[f64]| -> Vec<String> {
        columns.iter().enumerate().map(|(at, (_, outcome))| cell(ours(outcome), published.get(at).copied())).collect()
    };
    for (role, name) in (0..).zip(&task.roles) {
        let published = paper.roles.iter().find(|(known, _)| known == name).map_or(&[][..], |(_, figures)| figures);
        text += &row(name, cells(&|outcome| outcome.counts(role).f1(), published));
    }
    text += &row("**Accuracy**", cells(&Outcome::accuracy, &paper.accuracy));
    if !with_frame.is_empty() {
        let cells = (0..columns.len()).map(|at| match with_frame.get(at) {
            Some(Some(outcome)) => cell(outcome.accuracy(), paper.with_frame.filter(|_| at == 0)),
            _ => String::new(),
        });
        text += &row("**With the frame**", cells);
    }
    text
}

fn cell(ours: f64, published: Option<f64>) -> String {
    published.map_or(format!("{ours:.1}"), |published| format!("{ours:.1} ({published:.1})"))
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cells = [name.to_owned()].into_iter().chain(cells);
    cells.map(|cell| format!("| {} ", cell.replace('|', "\\|").replace('<', "\\<"))).collect::<String>() + "|\n"
}

fn heading(name: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cells: Vec<_> = cells.into_iter().collect();
    let rule = format!("|---|{}\n", "--:|".repeat(cells.len()));
    row(name, cells) + &rule
}
