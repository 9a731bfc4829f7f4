//! The figures that the paper gives.

/// The columns of tables 2 and 3, each with its built-in recipe.
pub const KERNELS: [(&str, &str); 6] = [
    ("P³", "moschitti-poly"),
    ("PAF", "moschitti-paf"),
    ("PAF+P", "moschitti-paf-plus-poly"),
    ("PAF·P", "moschitti-paf-times-poly"),
    ("SCF+P", "moschitti-scf-plus-poly"),
    ("SCF·P", "moschitti-scf-times-poly"),
];

pub struct Published {
    pub corpus: &'static str,
    pub table: usize,
    /// F1 under each of [`KERNELS`].
    pub roles: &'static [(&'static str, [f64; 6])],
    pub accuracy: [f64; 6],
    /// The points of figure 5 that the text states: degree and accuracy.
    pub degrees: [(u32, f64); 2],
    /// Footnote 8: the accuracy with the frame as a feature.
    pub with_frame: Option<f64>,
}

pub const PROPBANK: Published = Published {
    corpus: "PropBank",
    table: 2,
    roles: &[
        ("ARG0", [90.8, 88.3, 90.6, 90.5, 94.6, 94.7]),
        ("ARG1", [91.1, 87.4, 89.9, 91.2, 92.9, 94.1]),
        ("ARG2", [80.0, 68.5, 77.5, 74.7, 77.4, 82.0]),
        ("ARG3", [57.9, 56.5, 55.6, 49.7, 56.2, 56.4]),
        ("ARG4", [70.5, 68.7, 71.2, 62.7, 69.6, 71.1]),
        ("ARGM", [95.4, 94.1, 96.2, 96.2, 96.1, 96.3]),
    ],
    accuracy: [90.5, 88.7, 90.2, 90.4, 92.4, 93.2],
    degrees: [(1, 86.7), (3, 90.5)],
    with_frame: None,
};

pub const FRAMENET: Published = Published {
    corpus: "FrameNet",
    table: 3,
    roles: &[
        ("Agent", [92.0, 88.5, 91.7, 91.3, 93.1, 93.9]),
        ("Cause", [59.7, 16.1, 41.6, 27.7, 42.6, 57.3]),
        ("Degree", [74.9, 68.6, 71.4, 57.8, 68.5, 60.9]),
        ("Depictive", [52.6, 29.7, 51.0, 28.6, 46.8, 37.6]),
        ("Duration", [45.8, 52.1, 40.9, 29.0, 31.8, 41.8]),
        ("Goal", [85.9, 78.6, 85.3, 82.8, 84.0, 85.3]),
        ("Instrument", [67.9, 46.8, 62.8, 55.8, 59.6, 64.1]),
        ("Manner", [81.0, 81.9, 81.2, 78.6, 77.8, 77.8]),
    ],
    accuracy: [85.2, 79.5, 84.6, 81.6, 83.8, 84.2],
    degrees: [(1, 82.1), (3, 85.2)],
    with_frame: Some(90.0),
};
