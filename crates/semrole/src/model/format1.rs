//! The migration of format 1's `model.json`, which held what `inventory.json` now does.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::container::damaged;
use crate::Inventory;
use crate::parser::Parser;
use crate::roles::{Role, inventory_of};

/// The weights of evidence that have since changed their form.
#[derive(Deserialize)]
struct Old {
    encoder: f32,
    /// The weight of the first bend, which was the only one.
    #[serde(default)]
    shortfall: f32,
    /// What a role that the encoder did not know had to pay, if it knew most.
    #[serde(default)]
    unheard: f32,
}

/// The weights keep their effect.
pub fn inventory_header<T: DeserializeOwned>(
    mut header: Map<String, Value>,
    has_elements: bool,
    parser: Option<&Parser>,
) -> Result<T, String> {
    let fault = |error: serde_json::Error| damaged(&format!("model.json: {error}"));
    let roles = Vec::<Role>::deserialize(header.get("roles").unwrap_or(&Value::Null)).map_err(fault)?;
    let is_known = |role: &&Role| parser.is_some_and(|it| it.head(Inventory::PropBank).roles.contains(&role.name));
    let knows_most = 2 * roles.iter().filter(is_known).count() > roles.len();

    let mut new_roles = 0.0;
    for (task, calibration) in header.iter_mut().filter(|(key, _)| key.ends_with("_calibration")) {
        for (trees, pair) in calibration.as_object_mut().into_iter().flatten() {
            for weights in pair.as_array_mut().into_iter().flatten().filter(|weights| weights.is_object()) {
                let Old { encoder, shortfall, unheard } = Old::deserialize(&*weights).map_err(fault)?;
                (weights["bends"], weights["encoder_role"]) = (json!([shortfall, 0.0, 0.0]), json!(encoder));
                // The weights with the encoder come last.
                if knows_most && task == "role_calibration" && trees == "own_tree" {
                    new_roles = unheard / encoder.max(0.1);
                }
            }
        }
    }
    let inventory = if has_elements { Inventory::FrameNet } else { inventory_of(&roles) };
    header.extend([("inventory".into(), json!(inventory)), ("new_roles".into(), json!(new_roles))]);
    serde_json::from_value(header.into()).map_err(fault)
}
