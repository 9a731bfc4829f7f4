//! The paper's tables 1 to 7.

use std::fmt;

use semrole::evaluation::Counts;
use semrole::markdown::table;
use semrole::selection::Selection;

use super::bench::Outcome;

/// The numbers of pairs that the paper tries.
pub const TOPS: [usize; 3] = [5, 10, 20];

/// What chi-square exceeds with probability 0.05 at one degree of freedom.
const CRITICAL: f64 = 3.841;
const TREES: [&str; 2] = ["gold", "automatic"];
const BEST_PAIRS: usize = 20;

pub struct Report<'a> {
    pub predicates: usize,
    pub roles: &'a [String],
    pub selection: Selection,
    /// On gold and on automatic trees, each system's name and outcome. The baseline comes first.
    pub outcomes: [Option<Vec<(&'a str, Outcome)>>; 2],
    pub gains: Option<Vec<(String, f64)>>,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = TOPS.map(|top| self.selection.pairs(top)[1].len());
        writeln!(f, "Trained on {} predicates. Classification has {a}, {b} and {c} pairs.", self.predicates)?;
        writeln!(f, "A * marks a significant difference from CO (chi-square, p < 0.05).")?;
        writeln!(f, "\nTable 1. The best pairs\n\n{}", self.selection.clone().top(TOPS[1]))?;

        let tested = || TREES.iter().zip(&self.outcomes).filter_map(|(trees, all)| Some((*trees, all.as_ref()?)));
        for (trees, systems) in tested() {
            let (number, baseline) = (if trees == TREES[0] { 2 } else { 4 }, &systems[0].1);
            let rows = |cells: &dyn Fn(&Outcome) -> Vec<String>| {
                systems
                    .iter()
                    .map(|(name, outcome)| [vec![name.to_string()], cells(outcome)].concat())
                    .collect::<Vec<_>>()
            };
            let identification = rows(&|Outcome { candidates, identified, .. }| {
                let figures = [candidates.percent(), identified.precision(), identified.recall()].map(figure);
                figures.into_iter().chain([marked(*identified, baseline.identified)]).collect()
            });
            let (loss, total) = (100.0 - baseline.kept.percent(), baseline.kept.total);
            writeln!(
                f,
                "Table {number}. Identification on {trees} trees. Pruning loses {loss:.2}% of {total} arguments\n"
            )?;
            writeln!(f, "{}", table(["System", "A", "P", "R", "F"], identification))?;

            let classification = rows(&|outcome| {
                let of =
                    |role: &String| figure(outcome.classified.get(role.as_str()).copied().unwrap_or_default().f1());
                let (own, other) = (outcome.classification(), baseline.classification());
                let all = figure(own.f1()) + star([own, other].map(|all| [all.right, all.gold - all.right]));
                self.roles.iter().map(of).chain([all]).collect()
            });
            let heading = ["System"].into_iter().chain(self.roles.iter().map(String::as_str)).chain(["ALL"]);
            writeln!(f, "Table {}. Classification of the identified arguments on {trees} trees, F\n", number + 1)?;
            writeln!(f, "{}", table(heading, classification))?;
        }

        let rows = tested().take(1).flat_map(|(_, systems)| systems).enumerate().map(|(row, (name, _))| {
            let cells = tested().map(|(_, systems)| marked(systems[row].1.overall(), systems[0].1.overall()));
            [name.to_string()].into_iter().chain(cells).collect()
        });
        write!(
            f,
            "Table 6. Both steps, F\n\n{}",
            table(["System"].into_iter().chain(tested().map(|(trees, _)| trees)), rows)
        )?;

        let Some(gains) = &self.gains else { return Ok(()) };
        let rows = (1..)
            .zip(gains)
            .take(BEST_PAIRS)
            .map(|(rank, (pair, gain))| vec![rank.to_string(), pair.clone(), format!("{gain:.3}")]);
        write!(f, "\nTable 7. What each pair of CD+Top10 alone adds to CD\n\n{}", table(["Rank", "Pair", "ΔF"], rows))
    }
}

fn figure(percent: f64) -> String {
    format!("{percent:.2}")
}

/// F, starred if right answers and errors, missed or spurious, are in another ratio than the baseline's.
fn marked(own: Counts, baseline: Counts) -> String {
    figure(own.f1()) + star([own, baseline].map(|all| [all.right, all.gold + all.predicted - 2 * all.right]))
}

fn star(counts: [[usize; 2]; 2]) -> &'static str {
    if chi_square(counts) > CRITICAL { "*" } else { "" }
}

/// Pearson's statistic, without a correction for continuity.
fn chi_square(counts: [[usize; 2]; 2]) -> f64 {
    let [[a, b], [c, d]] = counts.map(|row| row.map(|count| count as f64));
    (a + b + c + d) * (a * d - b * c).powi(2) / ((a + b) * (c + d) * (a + c) * (b + d)).max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chi_square_sums_the_squared_deviations_over_the_expected_counts() {
        // 85 and 15 are expected in each row.
        assert!((chi_square([[90, 10], [80, 20]]) - (2.0 * 25.0 / 85.0 + 2.0 * 25.0 / 15.0)).abs() < 1e-9);
        assert_eq!([[[90, 10], [80, 20]], [[89, 11], [80, 20]], [[5, 0], [5, 0]]].map(star), ["*", "", ""]);
    }
}
