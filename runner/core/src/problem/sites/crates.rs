//! The crates that judges have.

pub struct Crate {
    pub package: &'static str,
    /// All three numbers where the judge pins it, and else the start of them, such as `0.8`.
    pub version: &'static str,
    /// Those beside its default ones.
    pub features: Vec<&'static str>,
}

impl Crate {
    /// From `package@version`, with `+feature` for each feature.
    pub(super) fn parse(word: &'static str) -> Option<Self> {
        let (package, rest) = word.split_once('@')?;
        let mut parts = rest.split('+');
        Some(Self { package, version: parts.next()?, features: parts.collect() })
    }

    /// As Rust code spells it.
    pub fn name(&self) -> String {
        self.package.trim_end_matches("-rs").replace('-', "_")
    }

    pub fn is_pinned(&self) -> bool {
        self.version.split('.').count() == 3
    }

    /// What its compatible versions start with: `4` for 4.14.0, and `0.9` for 0.9.2.
    pub fn series(&self) -> &'static str {
        let numbers = if self.version.starts_with("0.") { 2 } else { 1 };
        match self.version.match_indices('.').nth(numbers - 1) {
            Some((end, _)) => &self.version[..end],
            None => self.version,
        }
    }

    /// As cargo's `--package` tells it from an incompatible version, which another crate may need.
    pub fn spec(&self) -> String {
        format!("{}@{}", self.package, self.series())
    }

    /// The same crate in any compatible version.
    pub fn unpinned(&self) -> Self {
        Self { package: self.package, version: self.series(), features: self.features.clone() }
    }
}

/// The manifest of AtCoder's language update of October 2025.
pub(super) const ATCODER: &str = "ac-library-rs@0.2.0 alga@0.9.3 \
    amplify@4.9.0+c_raw+rand+stringly_conversions amplify_derive@4.0.1 amplify_num@0.5.3+std \
    argio@0.2.0 ascii@1.1.0 az@1.2.1 bitset-fixed@0.1.0 bitvec@1.0.1 bstr@1.12.0 \
    btreemultimap@0.1.1 counter@0.7.0 easy-ext@1.0.2 either@1.15.0 fixedbitset@0.5.7 \
    getrandom@0.3.3 glidesort@0.1.2 hashbag@0.1.12 im-rc@15.1.0 \
    indexing@0.4.1+experimental_pointer_ranges indexmap@2.11.0 itertools@0.14.0 \
    itertools-num@0.1.3 lazy_static@1.5.0 libm@0.2.15 maplit@1.0.2 memoise@0.3.2 multimap@0.10.1 \
    multiversion@0.8.0 nalgebra@0.34.0 ndarray@0.16.1 num@0.4.3 num-bigint@0.4.6 num-complex@0.4.6 \
    num-derive@0.4.2 num-integer@0.1.46 num-iter@0.1.45 num-rational@0.4.2 num-traits@0.2.19 \
    omniswap@0.1.0 once_cell@1.21.3 ordered-float@5.0.0 pathfinding@4.14.0 permutohedron@0.2.4 \
    petgraph@0.8.2 primal@0.3.3 proconio@0.5.0+derive rand@0.9.2 rand_chacha@0.9.0 rand_core@0.9.3 \
    rand_distr@0.5.1 rand_hc@0.4.0 rand_pcg@0.9.0 rand_xorshift@0.4.0 rand_xoshiro@0.7.0 \
    recur-fn@2.2.0 regex@1.11.2 rpds@1.1.1 rustc-hash@2.1.1 \
    smallvec@1.15.1+const_generics+const_new+write+union+serde+arbitrary static_assertions@1.1.0 \
    statrs@0.18.0 superslice@1.0.0 tap@1.0.1 text_io@0.1.13 thiserror@2.0.16 varisat@0.2.2";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_series_is_what_cargo_takes_to_be_compatible() {
        for (word, series, is_pinned) in [
            ("a@4.14.0+std", "4", true),
            ("a@0.10.1", "0.10", true),
            ("a@0.8", "0.8", false),
            ("a@1", "1", false),
        ] {
            let parsed = Crate::parse(word).unwrap();
            assert_eq!((parsed.series(), parsed.is_pinned()), (series, is_pinned), "{word}");
        }
    }
}
