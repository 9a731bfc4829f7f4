//! The sections that hold the rounds of corrections. Their names begin with `corrections.1.`, `corrections.2.` and so on.

use std::collections::BTreeSet;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use super::container::Sections;
use crate::candidates::Spans;
use crate::corrections::Corrections;
use crate::roles::Role;

#[derive(Serialize, Deserialize)]
struct Header {
    lemmas: BTreeSet<CompactString>,
    new_senses: BTreeSet<(CompactString, CompactString)>,
    cues: BTreeSet<u32>,
    without_cues: BTreeSet<CompactString>,
    is_general: bool,
    spans: Spans,
    roles: Vec<Role>,
}

fn names(round: usize) -> [String; 6] {
    ["round.json", "recipe.toml", "uses", "predicates", "senses", "classify"]
        .map(|name| format!("corrections.{round}.{name}"))
}

pub fn read(sections: &Sections) -> Result<Vec<Corrections>, String> {
    let round = |[header, recipe, uses, predicates, senses, arguments]: [String; 6]| {
        let Header { lemmas, new_senses, cues, without_cues, is_general, spans, roles } = sections.json(&header)?;
        let (predicates, senses) = (sections.weights(&predicates, 1)?, sections.weights(&senses, 1)?);
        let (recipe, arguments) = (sections.recipe(&recipe)?, sections.weights(&arguments, roles.len())?);
        Ok(Corrections {
            recipe,
            lemmas,
            new_senses,
            cues,
            without_cues,
            is_general,
            spans,
            roles,
            uses: sections.weights(&uses, 1)?,
            predicates,
            senses,
            arguments,
        })
    };
    (1..).map(names).take_while(|[header, ..]| sections.has(header)).map(round).collect()
}

pub fn write(rounds: &[Corrections], sections: &mut Sections) {
    for ([header, recipe, uses, predicates, senses, arguments], round) in (1..).map(names).zip(rounds) {
        let Corrections { lemmas, new_senses, cues, without_cues, is_general, spans, roles, .. } = round.clone();
        sections.add_json(&header, &Header { lemmas, new_senses, cues, without_cues, is_general, spans, roles });
        sections.add(&recipe, round.recipe.text().to_owned());
        sections.add_weights(&uses, &round.uses);
        sections.add_weights(&predicates, &round.predicates);
        sections.add_weights(&senses, &round.senses);
        sections.add_weights(&arguments, &round.arguments);
    }
}
