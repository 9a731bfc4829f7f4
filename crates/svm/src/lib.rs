//! Support vector machines for sparse features.

pub mod linear;
