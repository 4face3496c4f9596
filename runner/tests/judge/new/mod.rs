//! `judge new`.

mod chinese;
mod companion;
mod fetch;
mod pages;
mod reading_code;
mod scaffold;
