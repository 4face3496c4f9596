//! Translates the comments of the settings that a new workspace copies from this project.

use messages::{Message, message};

const COMMENTS: &[Message] = &[
    message!(scaffold.rust_version),
    message!(scaffold.crate_versions),
    message!(scaffold.lints),
    message!(scaffold.release_profile),
    message!(scaffold.one_unit),
    message!(scaffold.bench_profile),
    message!(scaffold.windows_stack),
    message!(scaffold.line_ends),
    message!(scaffold.exact_cases),
    message!(scaffold.make_judge),
    message!(scaffold.make_fetch),
    message!(scaffold.make_empty),
    message!(scaffold.make_test),
    message!(scaffold.make_paste),
    message!(scaffold.make_stress),
    message!(scaffold.make_watch),
    message!(scaffold.make_bench),
    message!(scaffold.make_help),
];

pub fn translated(file: &str) -> String {
    let translate = |text: String, comment: &Message| text.replace(comment.english, comment.text());
    COMMENTS.iter().fold(file.into(), translate)
}
