//! What the SVMs see of a predicate and a candidate.
//!
//! To add a feature, add a row to one of the tables in this module's folder. Recipes can then use it, alone or joined
//! to others with `+`. Models store weights under a feature's name, so its name and value must stay as they are.

mod constituent;
mod context;
mod dependency;
mod extra;
mod spans;
mod standard;
#[cfg(test)]
mod tests;

pub use context::{Context, Predicate};

use crate::scoring::id::Id;

/// One row of a feature table.
pub struct Feature {
    /// Its number in Li et al. (2010), or empty.
    pub number: &'static str,
    pub name: &'static str,
    compute: Compute,
}

enum Compute {
    One(fn(&Context) -> Id),
    /// A set. Alone it gives one feature per member; in a combination it counts as one value.
    Set(fn(&Context, &mut Vec<Id>)),
}

const fn one(number: &'static str, name: &'static str, value: fn(&Context) -> Id) -> Feature {
    Feature { number, name, compute: Compute::One(value) }
}

const fn set(number: &'static str, name: &'static str, members: fn(&Context, &mut Vec<Id>)) -> Feature {
    Feature { number, name, compute: Compute::Set(members) }
}

pub fn all() -> impl Iterator<Item = &'static Feature> {
    constituent::FEATURES
        .iter()
        .chain(dependency::FEATURES)
        .chain(standard::FEATURES)
        .chain(extra::FEATURES)
        .chain(spans::FEATURES)
}

/// The feature with this name or number.
fn find(name: &str) -> Result<&'static Feature, String> {
    let name = name.trim().to_lowercase();
    let spellings = || all().flat_map(|feature| [(feature.name, feature), (feature.number, feature)]);
    let known = || spellings().filter(|(spelling, _)| !spelling.is_empty());
    known().find(|(spelling, _)| *spelling == name).map(|(_, feature)| feature).ok_or_else(|| {
        let nearest = known().map(|(spelling, _)| spelling).min_by_key(|known| strsim::osa_distance(known, &name));
        format!("there is no feature `{name}`; the nearest is `{}`", nearest.unwrap_or_default())
    })
}

/// A recipe's list of features and combinations, ready to run.
#[derive(Clone, Default)]
pub struct Templates {
    /// Each is computed once, however many templates use it.
    basics: Vec<Basic>,
    /// The id of each template's name, and its parts as indices into `basics`.
    templates: Vec<(Id, Vec<usize>)>,
}

#[derive(Clone)]
struct Basic {
    feature: &'static Feature,
    /// For a set that the recipe names alone, the id of its name.
    members_under: Option<Id>,
}

/// Buffers for [`Templates::extract`].
#[derive(Default)]
pub struct Scratch {
    values: Vec<Id>,
    members: Vec<Id>,
    features: Vec<u32>,
}

impl Templates {
    /// Reads names such as `path`, `c2` and `predicate+head_word`. Repeats count once.
    pub fn new(names: &[String]) -> Result<Self, String> {
        let mut all = Templates::default();
        for name in names {
            let mut parts = name.split('+').map(find).collect::<Result<Vec<_>, _>>()?;
            parts.sort_by_key(|feature| feature.name);
            let seed = Id::sequence(parts.iter().map(|feature| Id::of(feature.name)));
            let indices: Vec<_> = parts.iter().map(|feature| all.index_of(feature)).collect();
            if let [Feature { compute: Compute::Set(_), .. }] = parts[..] {
                all.basics[indices[0]].members_under = Some(seed);
            } else if all.templates.iter().all(|template| template.0 != seed) {
                all.templates.push((seed, indices));
            }
        }
        Ok(all)
    }

    pub fn is_empty(&self) -> bool {
        self.basics.is_empty()
    }

    fn index_of(&mut self, feature: &'static Feature) -> usize {
        self.basics.iter().position(|basic| basic.feature.name == feature.name).unwrap_or_else(|| {
            self.basics.push(Basic { feature, members_under: None });
            self.basics.len() - 1
        })
    }

    /// The features that the recipe names alone.
    pub fn singles(&self) -> Vec<&'static Feature> {
        let is_named = |index: usize| self.templates.iter().any(|(_, parts)| parts[..] == [index]);
        let singles =
            self.basics.iter().enumerate().filter(|(at, basic)| basic.members_under.is_some() || is_named(*at));
        singles.map(|(_, basic)| basic.feature).collect()
    }

    /// The features of one candidate.
    pub fn extract<'a>(&self, context: &Context, scratch: &'a mut Scratch) -> &'a [u32] {
        let Scratch { values, members, features } = scratch;
        values.clear();
        features.clear();
        for Basic { feature, members_under } in &self.basics {
            values.push(feature.value(context, members));
            if let Some(seed) = members_under {
                features.extend(members.iter().filter_map(|&member| seed.then(member).feature()));
            }
        }
        for (seed, parts) in &self.templates {
            features.extend(parts.iter().fold(*seed, |id, &part| id.then(values[part])).feature());
        }
        features
    }
}

impl Feature {
    /// Its number, if it has one.
    pub fn short_name(&self) -> &'static str {
        if self.number.is_empty() { self.name } else { self.number }
    }

    /// The feature as one value. A set also leaves its distinct members in `members`.
    #[inline]
    pub fn value(&self, context: &Context, members: &mut Vec<Id>) -> Id {
        match self.compute {
            Compute::One(value) => value(context),
            Compute::Set(list) => {
                members.clear();
                list(context, members);
                members.sort_unstable();
                members.dedup();
                Id::sequence(members.iter().copied())
            }
        }
    }
}
