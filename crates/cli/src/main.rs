//! The `semrole` command.

fn main() {}
