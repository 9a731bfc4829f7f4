//! Integer stand-ins for strings and for sequences of them. Models store these, so the arithmetic must never change.

use xxhash_rust::xxh3::xxh3_64;

/// The value of a feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl Id {
    /// A word that the corpus masks. It spreads to every value made from it, and such features are left out.
    pub const HIDDEN: Id = Id(0);
    /// Something that is not there, such as the left sister of a first child. It also starts a sequence.
    pub const NONE: Id = Id(0x243f_6a88_85a3_08d3);

    pub fn of(text: &str) -> Id {
        Id(xxh3_64(text.as_bytes()))
    }

    pub fn number(number: impl TryInto<i64>) -> Id {
        Id((number.try_into().unwrap_or(i64::MAX) as u64) << 1 | 1)
    }

    /// A count in classes that widen as it grows: 0, 1, 2, 3, 4-5, 6-7, 8-11 and so on.
    pub fn magnitude(count: usize) -> Id {
        Id::number(count.saturating_mul(count).checked_ilog2().map_or(0, |log| log + 1))
    }

    /// This value followed by another.
    #[inline]
    #[must_use]
    pub fn then(self, next: Id) -> Id {
        let mixed =
            (self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ next.0).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        if self == Id::HIDDEN || next == Id::HIDDEN { Id::HIDDEN } else { Id(mixed) }
    }

    #[inline]
    pub fn sequence(ids: impl IntoIterator<Item = Id>) -> Id {
        ids.into_iter().fold(Id::NONE, Id::then)
    }

    /// The number that the SVMs know this value by.
    #[inline]
    pub fn feature(self) -> Option<u32> {
        (self != Id::HIDDEN).then_some((self.0 >> 32) as u32)
    }
}

impl From<Option<Id>> for Id {
    #[inline]
    fn from(id: Option<Id>) -> Id {
        id.unwrap_or(Id::NONE)
    }
}

/// Numbers a fixed list of values, each under its position, so that equal values of different kinds stay apart.
pub fn features_of(values: impl IntoIterator<Item = Id>) -> impl Iterator<Item = u32> {
    values.into_iter().enumerate().filter_map(|(kind, value)| Id::number(kind).then(value).feature())
}
