//! The sections that hold one inventory's part of a model.

use std::collections::BTreeSet;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::container::{self, Sections};
use super::{correction_sections, format1};
use crate::Inventory;
use crate::candidates::Spans;
use crate::inventory_model::InventoryModel;
use crate::lexicon::Lexicon;
use crate::parser::Parser;
use crate::predicates::Finder;
use crate::roles::{Classifier, Elements, Role, Roles};
use crate::scoring::calibration::Calibration;
use crate::senses::Senses;

/// The section `inventory.json`: all that is small.
#[derive(Serialize, Deserialize)]
struct Header {
    inventory: Inventory,
    roles: Vec<Role>,
    #[serde(default)]
    spans: Spans,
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
const PREDICATES: &str = "predicates";
const SENSES: &str = "senses";
const IDENTIFY: &str = "identify";
const CLASSIFY: &str = "classify";
const CLASSIFY_KERNEL: &str = "classify.kernel";
const ELEMENTS: &str = "elements.json";

/// The caller reads the lexicon, which takes longest, beside other work.
pub fn read(sections: &Sections, mut lexicon: Lexicon, parser: Option<&Parser>) -> Result<InventoryModel, String> {
    let header: Header = match sections.is_format_1 {
        true => format1::inventory_header(sections.json(super::HEADER)?, sections.has(ELEMENTS), parser)?,
        false => sections.json(HEADER)?,
    };
    lexicon.inventory = header.inventory;
    let (recipe, classes) = (sections.recipe(RECIPE)?, header.roles.len());
    let identify = recipe.identify.as_ref().map(|_| sections.weights(IDENTIFY, 1)).transpose()?;
    let classify = match recipe.classify.kernel {
        Some(_) => Classifier::kernel_from_bytes(sections.get(CLASSIFY_KERNEL)?, classes)
            .ok_or_else(|| container::damaged(CLASSIFY_KERNEL))?,
        None => Classifier::Linear(sections.weights(CLASSIFY, classes)?),
    };
    let mut roles = Roles::new(header.roles, identify, classify, parser.map(|parser| parser.head(header.inventory)));
    (roles.calibration, roles.new_roles, roles.spans) = (header.role_calibration, header.new_roles, header.spans);
    if sections.has(ELEMENTS) {
        let elements = Some(sections.json::<Elements>(ELEMENTS)?).filter(|it| it.fit(roles.list.len()));
        roles.elements = Some(elements.ok_or_else(|| container::damaged(ELEMENTS))?);
    }
    let finder = Finder { weights: sections.weights(PREDICATES, 1)?, calibration: header.predicate_calibration };
    let (calibration, auxiliaries) = (header.sense_calibration, header.auxiliaries);
    let senses = Senses { weights: sections.weights(SENSES, 1)?, calibration, auxiliaries };
    Ok(InventoryModel { recipe, lexicon, finder, senses, roles, corrections: correction_sections::read(sections)? })
}

pub fn write(model: &InventoryModel, sections: &mut Sections) {
    let InventoryModel { recipe, lexicon, finder, senses, roles, corrections } = model;
    let header = Header {
        inventory: model.inventory(),
        roles: roles.list.clone(),
        spans: roles.spans,
        new_roles: roles.new_roles,
        auxiliaries: senses.auxiliaries.clone(),
        predicate_calibration: finder.calibration.clone(),
        sense_calibration: senses.calibration.clone(),
        role_calibration: roles.calibration.clone(),
    };
    sections.add_json(HEADER, &header);
    sections.add(RECIPE, recipe.text().to_owned());
    sections.add_json(LEXICON, lexicon);
    sections.add_weights(PREDICATES, &finder.weights);
    sections.add_weights(SENSES, &senses.weights);
    roles.identify.iter().for_each(|weights| sections.add_weights(IDENTIFY, weights));
    match &roles.classify {
        Classifier::Linear(weights) => sections.add_weights(CLASSIFY, weights),
        Classifier::Kernel { stored, .. } => sections.add(CLASSIFY_KERNEL, stored.clone()),
    }
    correction_sections::write(corrections, sections);
    if let Some(elements) = &roles.elements {
        sections.add_json(ELEMENTS, elements);
    }
}
