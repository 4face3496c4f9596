//! Reads a problem's page into a typed [`Statement`]. Nothing here touches a file or the network.
//!
//! Start at [`leetcode::read`] or [`stdin::read`]. Each cuts the page into sentences once, and the
//! readers search those with the patterns of `spec::words`.

#![forbid(unsafe_code)]

pub mod constraints;
mod facts;
pub mod html;
pub mod leetcode;
mod limits;
pub mod markdown;
pub mod panel;
mod sentences;
mod settings;
mod several;
pub mod stdin;
mod tex;
mod tidy;
pub mod title;

pub use constraints::{Powers, Statement as Constraints};
pub use limits::Limits;
pub use settings::shared::Shared;
pub use settings::{Depth, FreeOrder, Settings};
pub use title::Title;

/// What a page says about its problem.
#[derive(Default)]
pub struct Statement {
    pub title: Option<Title>,
    /// Inputs with their answers.
    pub samples: Vec<(String, String)>,
    /// Which samples were skipped, and which were read by a guess.
    pub sample_notes: Vec<String>,
    pub limits: Limits,
    /// How the input is laid out, in the notation of problem.toml. It parses every sample.
    pub layout: Option<String>,
    /// `None` if no inputs can be made from the page.
    pub constraints: Option<Constraints>,
    /// The constraints that were not understood, each with the reason.
    pub unread: Vec<(String, &'static str)>,
    pub settings: Settings,
    /// The solution talks with the judge, so a sample is a dialogue.
    pub is_interactive: bool,
}
