//! Oracles, validators, generators and `ask`.

notation::catalogue! {}
