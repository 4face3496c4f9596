//! Pastes of solutions that use libraries, and the habits of contest code.

use crate::scratch::Scratch;

const MAIN: &str = "problems/a/src/main.rs";

/// A problem as `new` makes it, with one case that has no input.
fn problem(judge: &str, dependencies: &str, main: &str, answer: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.judge(&format!("new a --judge {judge}")).exits(0);
    scratch.edit(
        "problems/a/Cargo.toml",
        "[dependencies]",
        &format!("[dependencies]\n{dependencies}"),
    );
    scratch.write(MAIN, main);
    scratch.case("judge-data/a/1", "", answer);
    scratch
}

fn library(scratch: &Scratch, name: &str, settings: &str, files: &[(&str, &str)]) {
    let manifest = format!("[package]\nname = \"{name}\"\nversion = \"1.0.0\"\n{settings}");
    scratch.write(&format!("{name}/Cargo.toml"), manifest);
    files.iter().for_each(|(path, text)| scratch.write(&format!("{name}/{path}"), text));
}

fn write_own_library(scratch: &Scratch) {
    let settings = "edition = '2021'\nlicense = 'MIT'\n[features]\ndefault = ['slow']\nslow = []\nfast = []\n\
                    [dependencies]\nold = { path = '../base-kit', package = 'base-kit' }";
    let root = r#"//! DOCUMENTATION
#![no_std]
extern crate alloc;
#[macro_use]
pub extern crate old;
#[macro_use]
mod macros;
pub mod algebra;
#[cfg_attr(feature = "fast", path = "primitives.rs")]
mod numbers;
pub mod tree;
pub use algebra::residue::Residue;
pub use old::{self as base, Dice};
pub mod prelude { pub use crate::algebra::*; }
mod named_alike { mod old { pub const ONE: u8 = old::ONE; } pub fn one() -> u8 { old::ONE } }
/// DOCUMENTATION
#[cfg(feature = "fast")]
pub const SPEED: &str = "fast";
#[cfg(not(feature = "fast"))]
pub const SPEED: &str = "UNREACHED";
pub fn is_slow() -> bool { [cfg!(feature = "slow")].iter().enumerate().filter(|(_, &on)| on).count() > 0 }
pub fn pair() -> alloc::vec::Vec<u8> { alloc::vec![twice!(named_alike::one()), seven!(), private!()] }
pub(crate) fn hidden() -> u8 { 0 }
pub fn unused() -> &'static str { "UNREACHED" }
#[cfg(test)]
mod tests { const TEXT: &str = "UNREACHED"; }
"#;
    let macros = "#[macro_export]\nmacro_rules! twice { ($x:expr) => { $crate::tree::double($x) } }\n\
                  macro_rules! private { () => { crate::hidden() } }\n\
                  #[macro_export]\nmacro_rules! never { () => { \"UNREACHED\" } }";
    let algebra = "pub mod residue;\npub struct Add;\n\
                   pub trait Zero { fn zero() -> Self; fn is_zero(&self) -> bool; fn spare() -> &'static str { \"UNREACHED\" } }";
    let residue = r#"use core::ops::*;
use super::Zero;
#[derive(Debug, PartialEq)]
pub struct Residue(pub u8);
// A remark.
impl Add for Residue { type Output = Self; fn add(self, other: Self) -> Self { Self((self.0 + other.0) % 7) } }
impl Zero for Residue { fn zero() -> Self { Self(0) } fn is_zero(&self) -> bool { self.0 == 0 } }
impl Drop for Residue { fn drop(&mut self) {} }
impl Residue { pub fn spare(&self) -> &str { "UNREACHED" } }
"#;
    let primitives = "macro_rules! zeros { ($($t:ty)*) => {$(\n\
                      impl crate::algebra::Zero for $t { fn zero() -> $t { 0 } fn is_zero(&self) -> bool { *self == 0 } }\n)*} }\nzeros!(u8 i64);";
    let tree = "pub fn double(x: u8) -> u8 { 2 * x }\npub struct Tree;\n\
                impl crate::algebra::Zero for Tree { fn zero() -> Self { panic!(\"UNREACHED\") } fn is_zero(&self) -> bool { true } }";
    library(
        scratch,
        "kit",
        settings,
        &[
            (
                "LICENSE",
                "MIT License\n\nCopyright (c) 2020 The Kit Authors\n\nPermission is granted",
            ),
            ("src/lib.rs", root),
            ("src/macros.rs", macros),
            ("src/algebra/mod.rs", algebra),
            ("src/algebra/residue.rs", &residue.replace('\n', "\r\n")),
            ("src/primitives.rs", primitives),
            ("src/tree.rs", tree),
        ],
    );
    let old = "pub use dice::Dice;\npub const ONE: u8 = 1;\nconst SIDES: u8 = 6;\n#[macro_export]\nmacro_rules! seven { () => { 7 } }\n\
               mod dice { use SIDES; pub struct Dice; impl Dice { pub fn gen(&self) -> u8 { SIDES + ::SIDES } } }";
    library(scratch, "base-kit", "edition = '2015'", &[("src/lib.rs", old)]);
}

const KIT: &str = "kit = { path = '../../kit', default-features = false, features = ['fast'] }";

#[test]
fn a_library_is_inlined_with_only_what_the_solution_reaches() {
    let main = r#"use kit::{self, prelude::*, twice, *};
mod part { pub fn roll() -> u8 { kit::base::Dice.r#gen() } }
mod other { pub fn hidden() -> u8 { 9 } }
use other::*;
fn main() {
    println!("{SPEED} {} {:?} {}", is_slow(), pair(), twice!(hidden()));
    println!("{:?} {} {}", Residue(5) + Residue(4), 3i64.is_zero(), part::roll());
}
"#;
    let scratch = problem("luogu", KIT, main, "fast false [2, 7, 0] 18\nResidue(2) false 12");
    write_own_library(&scratch);
    scratch.judge("test").exits(0);
    let paste = scratch.judge("paste a").exits(0).lacks("UNREACHED").lacks("DOCUMENTATION");
    let paste = paste
        .says("// kit 1.0.0. License: MIT. Copyright (c) 2020 The Kit Authors\n")
        .says("// A remark.");
    assert!(paste.stdout.starts_with("use kit::{prelude::*, twice, *};\n"), "{}", paste.stdout);
    assert_eq!(scratch.judge("paste a").stdout, paste.stdout);

    scratch.edit("kit/src/tree.rs", "2 * x", "3 * x");
    scratch.judge("paste a").exits(1).says("WA");
}

#[test]
fn a_leetcode_paste_inlines_a_library_and_leaves_the_judges_crates() {
    let scratch = Scratch::workspace(&["p199"]);
    let code = "use itertools::Itertools;\npub fn same(v: Vec<i32>) -> Vec<i32> { v.into_iter().collect_vec() }";
    library(
        &scratch,
        "kit",
        "edition = '2024'\n[dependencies]\nitertools.workspace = true",
        &[("src/lib.rs", code)],
    );
    scratch.edit(
        "problems/p199/Cargo.toml",
        "[dependencies]",
        "[dependencies]\nkit.path = '../../kit'",
    );
    scratch.edit("problems/p199/src/bfs.rs", "        view\n", "        kit::same(view)\n");
    scratch.judge("paste p199").exits(0).says("pub mod kit {").lacks("trait Itertools");
}

#[test]
fn what_cannot_be_inlined_is_refused_by_name_unless_it_is_unused() {
    let dependencies =
        "built.path = '../../built'\nkit.path = '../../kit'\nmagic.path = '../../magic'";
    let scratch = problem("codeforces", dependencies, "", "1");
    library(
        &scratch,
        "built",
        "",
        &[("build.rs", "fn main() {}"), ("src/lib.rs", "pub fn one() -> u8 { 1 }")],
    );
    let magic = "use proc_macro::TokenStream as T;\n#[proc_macro]\npub fn same(t: T) -> T { t }";
    library(
        &scratch,
        "magic",
        "edition = '2024'\n[lib]\nproc-macro = true",
        &[("src/lib.rs", magic)],
    );
    let kit = "use built::one;\npub fn far() -> u8 { one() }\npub fn near() -> u8 { 1 }";
    library(
        &scratch,
        "kit",
        "edition = '2024'\n[dependencies]\nbuilt.path = '../built'",
        &[("src/lib.rs", kit)],
    );
    for (imports, value, refusal) in [
        ("", "built::one()", "built has a build script"),
        ("use built::*;", "one()", "built has a build script"),
        ("use kit::far;", "far()", "kit cannot be pasted: built has a build script"),
        ("use magic::same;", "same!(1)", "magic is a procedural macro"),
        ("use num::*;", "one::<u8>()", "the imports of num were dropped"),
        ("use {built::*, magic::same, num::Integer, superslice::*};", "kit::near()", ""),
    ] {
        scratch.write(MAIN, format!("{imports}\nfn main() {{ println!(\"{{}}\", {value}) }}"));
        scratch.judge("paste a").exits(i32::from(!refusal.is_empty())).says(refusal);
    }
}

#[test]
fn a_long_paste_loses_the_layout_of_its_libraries_and_is_then_refused() {
    let main =
        "// The user's   own.\nfn main() {\n    println!(\"{}\", kit::TEXT.len() / 100_000);\n}\n";
    let scratch = problem("codeforces", "kit.path = '../../kit'", main, "0");
    let write = |remarks: usize, letters: usize| {
        let code = format!(
            "{}pub const TEXT: &str = \"{}\";",
            "// A remark.\n".repeat(remarks),
            "x".repeat(letters)
        );
        library(&scratch, "kit", "license = 'MIT'", &[("src/lib.rs", &code)]);
    };
    write(1000, 60_000);
    let paste = scratch.judge("paste a").exits(0).says("License: MIT").lacks("remark").stdout;
    assert!(paste.starts_with(main) && paste.len() < 61_000);
    write(0, 70_000);
    scratch.judge("paste a").exits(1).says("has 70,1").says("at most 65,535");
    scratch.write("judge-data/a/problem.toml", "judge = 'luogu'");
    scratch.judge("paste a").exits(0);
}

#[test]
fn the_atcoder_library_fits_codeforces() {
    let main = r#"use ac_library::{Dsu, ModInt998244353 as Mint};
fn main() {
    let mut sets = Dsu::new(3);
    sets.merge(0, 2);
    println!("{}", (1..=sets.size(2)).map(Mint::new).sum::<Mint>() / 2 - 1);
}
"#;
    let scratch = problem("codeforces", "ac-library-rs = '0.2'", main, "499122177");
    let paste = scratch.judge("paste a").exits(0).lacks("Segtree").stdout;
    assert!(paste.len() < 32_000, "{} bytes", paste.len());
}

#[test]
fn habits_work_in_a_new_crate_and_in_its_paste() {
    let old = "#[macro_use]\nextern crate proconio;\n#[macro_use]\nextern crate itertools;\nuse proconio::fastout;\n\
               mod part { pub fn read() -> u8 { input!(n: u8); n } }\n\
               #[fastout]\nfn main() { let n = part::read(); for (a, b) in iproduct!(0..1, n..3) { print!(\"{a}{b}\"); } }";
    let sources = "use proconio::{input, source::line::LineSource};\n\
                   fn main() { let mut source = LineSource::new(std::io::stdin().lock());\n\
                   input!(from &mut source, n: u8); println!(\"0{n}\"); }";
    let scratch = problem("luogu", "", "", "");
    scratch.case("judge-data/a/1", "2", "02");
    for main in [old, sources] {
        scratch.write(MAIN, main);
        scratch.judge("test").exits(0);
        scratch.judge("paste a").exits(0).says("pub mod proconio {");
    }
    scratch.write("judge-data/a/problem.toml", "judge = 'atcoder'");
    scratch.write(MAIN, old);
    assert_eq!(scratch.judge("paste a").exits(0).stdout.trim_end(), old);
}

#[test]
fn a_paste_prints_what_the_real_crates_do() {
    let scratch = problem("luogu", "", include_str!("../../programs/contest.rs"), "");
    let rest =
        "2 3 1 2 3 4 5 6 1 -5 2.5 0 2 -1 1 题 a b 18446744073709551615 1 7 8 #.# skip bytes 9 word";
    let mut random = fastrand::Rng::with_seed(15);
    for number in 1..=30 {
        let list = Vec::from_iter((0..random.usize(..6)).map(|_| random.i64(-3..9).to_string()));
        let words = format!(
            "{} {} {rest} {}",
            list.len(),
            list.join(" "),
            "1 ab ".repeat(random.usize(..3))
        );
        let spaces = [" ", "\n", "\r\n", " \t", "\n\n", "\u{3000}"];
        let input: String =
            words.split(' ').flat_map(|word| [word, spaces[random.usize(..6)]]).collect();
        scratch.write("next.in", &input);
        let real = scratch.shell("cargo run -q --release -p a < next.in").exits(0);
        scratch.case(&format!("judge-data/a/{number}"), input, real.stdout);
    }
    scratch.judge("paste a").exits(0).says("A stand-in for proconio").says("pub mod itertools {");
}
