//! Mutated IR text is refused, or prints as text that parses to the same; the verifier answers for all of it.

use std::sync::LazyLock;

use ir::Item;
use ir::text::parse;

use crate::corpus::{self, Sample, pick};
use crate::{Case, mutate};

static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| corpus::samples(&corpus::root(), &["ir"]));

pub fn run(case: &mut Case) {
    let (mut text, donor) = (pick(&mut case.random, &SAMPLES).text.clone(), pick(&mut case.random, &SAMPLES));
    for _ in 0..50 {
        let changed = mutate::text(&mut case.random, &text, &donor.text);
        case.record("input.ir", &changed);
        let Ok(module) = parse(&changed) else { continue };
        let is_invalid = |item: &&Item| matches!(item, Item::Function(function) if ir::verify(function).is_err());
        let (invalid, printed) = (module.items.values().filter(is_invalid).count(), module.to_string());
        if invalid == 0 {
            let reparsed = parse(&printed).unwrap_or_else(|error| panic!("printed text is refused at {error}"));
            assert!(reparsed.to_string() == printed, "printed text parses to something else");
        }
        text = changed;
    }
}
