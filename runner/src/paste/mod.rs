//! The text that goes into a judge, and its trial there.

mod bundle;
pub mod clipboard;
mod compiler;
mod hoist;
mod local_only;
mod stand_ins;
mod trial;

pub use bundle::bundle;
pub use trial::Trial;
