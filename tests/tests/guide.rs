//! The guide to the generator shows the files of its example as they are. `.ci/outside` runs them.

use std::fs;

use crdkit_tests::in_workspace;

#[test]
fn the_guide_quotes_its_example() {
    let read = |path: &str| fs::read_to_string(in_workspace(path)).unwrap();
    let guide = read("docs/own-types.md");
    for file in [".cargo/config.toml", "xtask/Cargo.toml", "xtask/src/main.rs"] {
        assert!(guide.contains(&read(&format!("examples/own-types/{file}"))), "{file} differs");
    }
}
