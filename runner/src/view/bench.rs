//! The table of times, with one line for each approach.

use super::layout::{FAINT, paint, table};
use crate::tasks::bench::Timings;
use crate::text::escape;

pub fn times(all: &[Timings]) -> Vec<String> {
    let titles = ["shape", "size", "approach", "   median", "spread", " ratio"];
    let mut rows = vec![titles.map(|title| paint(FAINT, title)).to_vec()];
    for Timings { shape, size, approaches } in all {
        let place = [escape(shape), size.to_string()];
        rows.extend(
            approaches.is_empty().then(|| [&place[..], &["(no valid input)".into()]].concat()),
        );
        for timing in approaches {
            let (scale, unit) = if timing.median_ns < 1e6 { (1e3, "µs") } else { (1e6, "ms") };
            let cells = [
                timing.approach.clone(),
                format!("{:>6.2} {unit}", timing.median_ns / scale),
                format!("{:>6}", format!("±{:.0}%", timing.spread * 100.0)),
                format!("{:>6.2}", timing.median_ns / approaches[0].median_ns),
            ];
            rows.push([&place[..], &cells].concat());
        }
    }
    let legend = "spread: half the interquartile range; ratio: time over the first approach's";
    [table(&rows), vec![paint(FAINT, legend)]].concat()
}
