//! The table and the chart in `docs/performance.md`.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result};

use super::Outcome;
use crate::shell::workspace_root;

/// Everything after this line of the page is generated.
const RESULTS: &str = "## Results\n";
const ROW_HEIGHT: usize = 18;
/// Where a speed of 1 is drawn, and how far each doubling goes from there.
const CENTRE: f64 = 420.0;
const DOUBLING: f64 = 80.0;

impl Outcome {
    fn speed(&self) -> f64 {
        self.fastest_peer.seconds / self.ours.seconds
    }

    pub(super) fn row(&self) -> String {
        let Outcome { workload, ours, fastest_peer: peer } = self;
        let times = format!("{:.2} s | {:.2} s | {:.2}x", ours.seconds, peer.seconds, self.speed());
        format!("| {workload} | {} | {times} | {:.0} MB | {:.0} MB |", peer.contender, ours.megabytes, peer.megabytes)
    }
}

pub(super) fn write(outcomes: &[Outcome], runs: u8) -> Result<()> {
    let docs = workspace_root().join("docs");
    let page = fs::read_to_string(docs.join("performance.md"))?;
    let (method, _) = page.split_once(RESULTS).context("the page has no heading for the results")?;
    let mut page = format!("{method}{RESULTS}\nRuns of each contender: {runs}.\n\n");
    for (language, prefix) in [("Java", "java/"), ("TypeScript", "ts/")] {
        let chosen: Vec<&Outcome> = outcomes.iter().filter(|outcome| outcome.workload.starts_with(prefix)).collect();
        let mean = |ratio: fn(&Outcome) -> f64| {
            (chosen.iter().map(|outcome| ratio(outcome).ln()).sum::<f64>() / chosen.len() as f64).exp()
        };
        let (speed, memory) =
            (mean(Outcome::speed), mean(|outcome| outcome.fastest_peer.megabytes / outcome.ours.megabytes));
        writeln!(
            page,
            "- {language}: {speed:.2}x the fastest peer's speed, with {memory:.1}x less memory (geometric means)."
        )?;
    }
    page.push_str("\n![Each workload's speed beside its fastest peer](performance.svg)\n\n");
    page.push_str("| Workload | Fastest peer | Our time | Its time | Speed | Our memory | Its memory |\n");
    page.push_str("| --- | --- | ---: | ---: | ---: | ---: | ---: |\n");
    outcomes.iter().try_for_each(|outcome| writeln!(page, "{}", outcome.row()))?;
    fs::write(docs.join("performance.md"), page)?;
    Ok(fs::write(docs.join("performance.svg"), chart(outcomes)?)?)
}

/// Bars on a logarithmic scale, so that a loss looks as large as the same gain.
fn chart(outcomes: &[Outcome]) -> Result<String> {
    let height = (outcomes.len() + 1) * ROW_HEIGHT;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{height}" font-family="sans-serif" font-size="12">"#
    );
    svg.push_str("\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n");
    for (index, outcome) in outcomes.iter().enumerate() {
        let (top, length) = (index * ROW_HEIGHT + 9, outcome.speed().log2().clamp(-3.0, 3.0) * DOUBLING);
        let (left, width, baseline) = (CENTRE + length.min(0.0), length.abs(), top + 11);
        let colour = if length < 0.0 { "#c2571a" } else { "#1a6fc2" };
        writeln!(svg, r#"<text x="8" y="{baseline}">{}</text>"#, outcome.workload)?;
        writeln!(svg, r#"<text x="170" y="{baseline}" text-anchor="end">{:.2}x</text>"#, outcome.speed())?;
        writeln!(svg, r#"<rect x="{left:.0}" y="{top}" width="{width:.0}" height="14" fill="{colour}"/>"#)?;
    }
    writeln!(svg, r#"<path d="M{CENTRE} 4V{}" stroke="black"/></svg>"#, height - 4)?;
    Ok(svg)
}
