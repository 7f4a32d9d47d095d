//! Spelling suggestions.

/// The candidate that `name` is most likely a misspelling of. The order of `candidates` does not matter.
pub fn did_you_mean<T: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    const LONGEST_NAME: usize = 200;
    if name.len() > LONGEST_NAME {
        return None;
    }
    let folded = name.to_lowercase();
    let limit = name.chars().count() / 3;
    let distance_to = |candidate: &str| {
        let is_plausible = candidate != name && candidate.len().abs_diff(name.len()) <= limit;
        is_plausible.then(|| strsim::osa_distance(&folded, &candidate.to_lowercase())).filter(|&edits| edits <= limit)
    };
    candidates
        .into_iter()
        .filter_map(|candidate| Some((distance_to(candidate.as_ref())?, candidate)))
        .min_by(|left, right| (left.0, left.1.as_ref()).cmp(&(right.0, right.1.as_ref())))
        .map(|(_, candidate)| candidate)
}
