//! `judge new`.

mod chinese;
mod chinese_constraints;
mod companion;
mod fetch;
mod pages;
mod reading_code;
mod scaffold;
