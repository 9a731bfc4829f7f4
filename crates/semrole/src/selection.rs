//! Choosing the pairs of features that are worth joining, as in Li et al. (2010), section 4.
//!
//! A recipe with a `[select]` table has this done when it is trained. [`Trainer::select_pairs`](crate::Trainer) does it
//! alone.

mod fisher;
mod gain;
pub(crate) mod table;

use std::fmt;

use crate::features::Feature;
pub use crate::recipe::select::{Criterion, Settings};
use crate::{Recipe, Result, markdown};
use table::Table;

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

    /// The same rankings, of which [`Self::recipe`] and the table take this many pairs.
    #[must_use]
    pub fn top(self, top: usize) -> Self {
        Selection { top, ..self }
    }

    /// The `top` pairs of identification, and the union of each role's `top`.
    pub fn pairs(&self, top: usize) -> [Vec<&str>; 2] {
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
