//! Serde for the settings. Its derive macro would make the first `make test` wait for syn.

use messages::{list, say};
use serde_core::de::{Deserialize, DeserializeSeed, Deserializer, Error};

/// Declares a struct whose fields are the keys of a table. A key that is left out has its default,
/// and one that has its default is left out. An unknown key is an error.
macro_rules! table {
    ($(#[$outer:meta])* pub struct $name:ident {
        $($(#[$inner:meta])* pub $key:ident: $kind:ty,)*
    }) => {
        $(#[$outer])*
        pub struct $name {
            $($(#[$inner])* pub $key: $kind,)*
        }

        const _: () = {
            use serde_core::de::{Deserialize, Deserializer, MapAccess, Visitor};
            use serde_core::ser::{Serialize, SerializeStruct, Serializer};

            const KEYS: &[&str] = &[$(stringify!($key)),*];

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let mut table = serializer.serialize_struct(stringify!($name), KEYS.len())?;
                    $(if self.$key != <$kind>::default() {
                        table.serialize_field(stringify!($key), &self.$key)?;
                    })*
                    table.end()
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    deserializer.deserialize_map(Table)
                }
            }

            struct Table;

            impl<'de> Visitor<'de> for Table {
                type Value = $name;

                fn expecting(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    out.write_str("a table")
                }

                fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<$name, M::Error> {
                    let mut table = $name::default();
                    while let Some(key) = map.next_key_seed($crate::problem::keys::Key(KEYS))? {
                        $(if key == stringify!($key) {
                            table.$key = map.next_value()?;
                        })*
                    }
                    Ok(table)
                }
            }
        };
    };
}

/// Declares an enum whose variants each have a name, by which they are read and written.
macro_rules! named {
    ($(#[$outer:meta])* pub enum $name:ident {
        $($(#[$inner:meta])* $variant:ident = $text:literal,)*
    }) => {
        $(#[$outer])*
        pub enum $name {
            $($(#[$inner])* $variant,)*
        }

        impl $name {
            const NAMES: &[&str] = &[$($text),*];
            pub const ALL: [Self; Self::NAMES.len()] = [$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl serde_core::Serialize for $name {
            fn serialize<S: serde_core::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                out.serialize_str(self.name())
            }
        }

        impl<'de> serde_core::Deserialize<'de> for $name {
            fn deserialize<D: serde_core::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::problem::keys::variant(from, Self::NAMES).map(|index| Self::ALL[index])
            }
        }
    };
}

pub(super) use {named, table};

/// One of these keys. An error that arises here gets the key's own line.
pub struct Key(pub &'static [&'static str]);

impl<'de> DeserializeSeed<'de> for Key {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        let key = String::deserialize(deserializer)?;
        let unknown =
            || Error::custom(say!(problem.unknown_key, key, known = in_backquotes(self.0)));
        if self.0.contains(&&*key) { Ok(key) } else { Err(unknown()) }
    }
}

/// Reads a text that must be one of `names`, and gives its index.
pub fn variant<'de, D: Deserializer<'de>>(
    deserializer: D,
    names: &'static [&'static str],
) -> Result<usize, D::Error> {
    let name = String::deserialize(deserializer)?;
    let index = names.iter().position(|known| *known == name);
    index.ok_or_else(|| {
        Error::custom(say!(problem.unknown_value, name, known = in_backquotes(names)))
    })
}

fn in_backquotes(names: &[&str]) -> String {
    list(names.iter().map(|name| format!("`{name}`")))
}
