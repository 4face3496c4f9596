//! The table of times, with one line for each approach.

use messages::say;

use super::layout::{FAINT, paint, table, width};
use crate::tasks::bench::Timings;
use crate::text::escape;

pub fn times(all: &[Timings]) -> Vec<String> {
    let right =
        |title: String, columns: usize| " ".repeat(columns.saturating_sub(width(&title))) + &title;
    let titles = [
        say!(stress.shape),
        say!(stress.size),
        say!(stress.approach),
        right(say!(stress.median), 9),
        right(say!(stress.spread), 6),
        right(say!(stress.ratio), 6),
    ];
    let mut rows = vec![titles.map(|title| paint(FAINT, title)).to_vec()];
    for Timings { shape, size, approaches } in all {
        let place = [escape(shape), size.to_string()];
        rows.extend(
            approaches.is_empty().then(|| [&place[..], &[say!(stress.no_valid_input)]].concat()),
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
    let legend = say!(stress.bench_legend);
    [table(&rows), vec![paint(FAINT, legend)]].concat()
}
