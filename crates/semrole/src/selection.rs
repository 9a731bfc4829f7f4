//! Choosing the pairs of features that are worth joining, as in Li et al. (2010), section 4.
//!
//! A recipe with a `[select]` table has this done when it is trained. [`Trainer::select_pairs`](crate::Trainer) does it
//! alone.

mod fisher;
mod gain;
pub(crate) mod table;

use std::fmt;

use serde::Deserialize;

use crate::features::Feature;
use crate::{Error, Recipe, Result, markdown};
use table::Table;

/// How pairs are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Criterion {
    /// The paper's: how far the pair's values set positive and negative examples apart.
    #[default]
    Fisher,
    /// How much of the error of an SVM without pairs the pair predicts for examples that it has not seen.
    Gain,
}

impl std::str::FromStr for Criterion {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "fisher" => Ok(Self::Fisher),
            "gain" => Ok(Self::Gain),
            _ => Err(Error::Setting(format!("there is no criterion `{name}`; use fisher or gain"))),
        }
    }
}

/// How many pairs to select, and how. The default is the paper's CD+Top10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The number of pairs for identification, and for each role.
    pub top: usize,
    /// How many of the commonest roles choose pairs. All roles then use them.
    pub roles: usize,
    /// How pairs are ranked.
    pub criterion: Criterion,
}

impl Default for Settings {
    fn default() -> Self {
        Settings { top: 10, roles: 6, criterion: Criterion::default() }
    }
}

/// The best pairs for identification and for each role. It prints like the paper's table 1.
#[derive(Clone, Debug)]
pub struct Selection {
    pub(crate) base: Recipe,
    pub(crate) top: usize,
    pub(crate) identification: Option<Vec<String>>,
    pub(crate) roles: Vec<(String, Vec<String>)>,
}

impl Selection {
    /// The recipe that the pairs were selected for, with the pairs written out.
    pub fn recipe(&self) -> Result<Recipe> {
        let name = self.base.name();
        let stem = name.rsplit_once("+Top").filter(|_| self.base.select.is_some()).map_or(name, |(stem, _)| stem);
        let is_as_written = self.base.select.as_ref().is_some_and(|own| own.top == self.top);
        let name = if is_as_written { name.to_owned() } else { format!("{stem}+Top{}", self.top) };
        let [identify, classify] = self.pairs(self.top);
        self.base.with_features(&name, &identify, &classify)
    }

    /// The `top` pairs of identification, and the union of each role's `top`.
    pub(crate) fn pairs(&self, top: usize) -> [Vec<&str>; 2] {
        let identify = self.identification.iter().flatten().take(top).map(String::as_str);
        let by_role = self.roles.iter().flat_map(|(_, pairs)| pairs.iter().take(top).map(String::as_str));
        [identify.collect(), by_role.collect::<indexmap::IndexSet<_>>().into_iter().collect()]
    }
}

impl fmt::Display for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let roles = self.roles.iter().map(|(role, pairs)| (role.as_str(), pairs));
        let columns: Vec<_> = self.identification.iter().map(|pairs| ("SRI", pairs)).chain(roles).collect();
        let rows = (0..columns.iter().map(|(_, pairs)| pairs.len().min(self.top)).max().unwrap_or(0)).map(|rank| {
            let cells = columns.iter().map(|(_, pairs)| pairs.get(rank).cloned().unwrap_or_default());
            [(rank + 1).to_string()].into_iter().chain(cells).collect()
        });
        f.write_str(&markdown::table(["Rank"].into_iter().chain(columns.iter().map(|(name, _)| *name)), rows))
    }
}

/// Two columns of a [`Table`], the lower first.
type Pair = [usize; 2];

/// The best pairs for each of these classes against all other examples, found on the current rayon pool.
pub(crate) fn rank(
    table: &Table,
    features: &[&Feature],
    classes: &[u32],
    settings: Settings,
    seed: u64,
) -> Result<Vec<Vec<String>>> {
    let rankings = match settings.criterion {
        Criterion::Fisher => fisher::rank(table, classes),
        Criterion::Gain => gain::rank(table, classes, settings.top, seed)?,
    };
    let name = |&[a, b]: &Pair| format!("{}+{}", features[a].short_name(), features[b].short_name());
    Ok(rankings.iter().map(|pairs| pairs.iter().take(settings.top).map(name).collect()).collect())
}
