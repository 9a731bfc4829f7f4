//! The migration of a parser from format 1, in a model or in a folder that the first release exported.

use bytes::Bytes;
use serde_json::{Map, Value, json};

use super::Files;
use crate::Inventory;

/// The graphs that stood in place of the named tensors.
pub const GRAPHS: [&str; 3] = ["words.onnx", "phrases.onnx", "roles.onnx"];

/// Format 1 had heads for one inventory, whose labels lay beside the tags.
pub fn migrate(description: &[u8], tokenizer: Bytes, graphs: [Bytes; 3]) -> Result<Files, String> {
    let mut description: Map<String, Value> =
        serde_json::from_slice(description).map_err(|error| format!("parser.json: {error}"))?;
    let (name, [numbers, roles, _]) =
        (Inventory::PropBank.name(), ["senses", "roles", "positions"].map(|key| description.remove(key)));
    let inventory = json!({ "name": name, "numbers": numbers, "roles": roles, "senses": [], "elements": [] });
    description.insert("inventories".into(), json!([inventory]));
    let tensors = semrole_network::onnx::migrate(graphs, name);
    let tensors = tensors.map_err(|error| format!("the parser's network cannot be read: {error}"))?;
    Ok([Value::from(description).to_string().into(), tokenizer, tensors.into()])
}
