//! `judge new`.

mod companion;
mod fetch;
mod pages;
mod reading_code;
mod scaffold;
