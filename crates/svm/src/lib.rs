//! Support vector machines for sparse features.
