//! The recipes that have names: our own, and the systems of the two papers.

/// One of Moschitti's kernels, with the step of identification that they share.
macro_rules! moschitti {
    ($kernel:literal) => {
        (
            concat!("moschitti-", $kernel),
            concat!(
                include_str!(concat!("../../recipes/moschitti/", $kernel, ".toml")),
                include_str!("../../recipes/moschitti/identify.toml")
            ),
        )
    };
}

/// The system CD of Li et al., with this many selected pairs.
macro_rules! with_top {
    ($top:literal) => {
        (
            concat!("CD+Top", $top),
            concat!(
                "name = \"CD+Top",
                $top,
                "\"\nselect = { top = ",
                $top,
                " }\n",
                include_str!("../../recipes/li/cd.toml")
            ),
        )
    };
}

pub const BUILT_IN: &[(&str, &str)] = &[
    ("default", include_str!("../../recipes/default.toml")),
    ("default-zh", include_str!("../../recipes/default-zh.toml")),
    ("CO", include_str!("../../recipes/li/co.toml")),
    ("DO", include_str!("../../recipes/li/do.toml")),
    ("CD", concat!("name = \"CD\"\n", include_str!("../../recipes/li/cd.toml"))),
    with_top!(5),
    with_top!(10),
    with_top!(20),
    moschitti!("poly"),
    moschitti!("paf"),
    moschitti!("paf-plus-poly"),
    moschitti!("paf-times-poly"),
    moschitti!("scf-plus-poly"),
    moschitti!("scf-times-poly"),
    moschitti!("extended"),
    ("custom", include_str!("../../recipes/custom.toml")),
    ("lean", include_str!("../../recipes/lean.toml")),
    ("framenet", include_str!("../../recipes/framenet.toml")),
    ("framenet-encoder", include_str!("../../recipes/framenet-encoder.toml")),
];
