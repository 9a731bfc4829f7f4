//! The sections that hold one inventory's part of a model.

use std::collections::BTreeSet;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::container::{self, Sections};
use super::format1;
use crate::inventory_model::InventoryModel;
use crate::lexicon::Lexicon;
use crate::parser::Parser;
use crate::predicates::Finder;
use crate::roles::{Classifier, Elements, Role, Roles};
use crate::scoring::calibration::Calibration;
use crate::scoring::weights::Weights;
use crate::senses::Senses;
use crate::{Inventory, Recipe};

/// The section `inventory.json`: all that is small.
#[derive(Serialize, Deserialize)]
struct Header {
    inventory: Inventory,
    roles: Vec<Role>,
    /// [`Roles::new_roles`].
    new_roles: f32,
    auxiliaries: BTreeSet<CompactString>,
    predicate_calibration: Calibration,
    sense_calibration: Calibration,
    role_calibration: Calibration,
}

const HEADER: &str = "inventory.json";
const RECIPE: &str = "recipe.toml";
pub const LEXICON: &str = "lexicon.json";
const PREDICATES: &str = "predicates.weights";
const SENSES: &str = "senses.weights";
const IDENTIFY: &str = "identify.weights";
const CLASSIFY: &str = "classify.weights";
const CLASSIFY_KERNEL: &str = "classify.kernel";
const ELEMENTS: &str = "elements.json";

fn classify_section(recipe: &Recipe) -> &'static str {
    if recipe.classify.kernel.is_some() { CLASSIFY_KERNEL } else { CLASSIFY }
}

/// The caller reads the lexicon, which takes longest, beside other work.
pub fn read(sections: &Sections, mut lexicon: Lexicon, parser: Option<&Parser>) -> Result<InventoryModel, String> {
    let header: Header = match sections.is_format_1 {
        true => format1::inventory_header(sections.json(super::HEADER)?, sections.has(ELEMENTS), parser)?,
        false => sections.json(HEADER)?,
    };
    lexicon.inventory = header.inventory;
    let recipe = Recipe::parse(&String::from_utf8_lossy(&sections.get(RECIPE)?), RECIPE).map_err(|e| e.to_string())?;
    let weights =
        |name, classes| Weights::from_bytes(sections.get(name)?, classes).ok_or_else(|| container::damaged(name));

    let identify = recipe.identify.as_ref().map(|_| weights(IDENTIFY, 1)).transpose()?;
    let section = classify_section(&recipe);
    let classify = Classifier::from_bytes(&recipe.classify, sections.get(section)?, header.roles.len());
    let classify = classify.ok_or_else(|| container::damaged(section))?;
    let mut roles = Roles::new(header.roles, identify, classify, parser.map(|parser| parser.head(header.inventory)));
    (roles.calibration, roles.new_roles) = (header.role_calibration, header.new_roles);
    if sections.has(ELEMENTS) {
        let elements = Some(sections.json::<Elements>(ELEMENTS)?).filter(|it| it.fit(roles.list.len()));
        roles.elements = Some(elements.ok_or_else(|| container::damaged(ELEMENTS))?);
    }
    let finder = Finder { weights: weights(PREDICATES, 1)?, calibration: header.predicate_calibration };
    let (calibration, auxiliaries) = (header.sense_calibration, header.auxiliaries);
    let senses = Senses { weights: weights(SENSES, 1)?, calibration, auxiliaries };
    Ok(InventoryModel { recipe, lexicon, finder, senses, roles })
}

pub fn write(model: &InventoryModel, sections: &mut Sections) {
    let InventoryModel { recipe, lexicon, finder, senses, roles } = model;
    let header = Header {
        inventory: model.inventory(),
        roles: roles.list.clone(),
        new_roles: roles.new_roles,
        auxiliaries: senses.auxiliaries.clone(),
        predicate_calibration: finder.calibration.clone(),
        sense_calibration: senses.calibration.clone(),
        role_calibration: roles.calibration.clone(),
    };
    sections.add_json(HEADER, &header);
    sections.add(RECIPE, recipe.text().to_owned());
    sections.add_json(LEXICON, lexicon);
    sections.add(PREDICATES, finder.weights.bytes().clone());
    sections.add(SENSES, senses.weights.bytes().clone());
    if let Some(weights) = &roles.identify {
        sections.add(IDENTIFY, weights.bytes().clone());
    }
    sections.add(classify_section(recipe), roles.classify.bytes().clone());
    if let Some(elements) = &roles.elements {
        sections.add_json(ELEMENTS, elements);
    }
}
