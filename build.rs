//! Turns the campaign's Tiled maps into the pack that `src/packs.rs` includes.

fn main() {
    flagstone_levels::build_campaign("levels/campaign.toml");
    // Cargo runs the linker in this folder.
    println!("cargo::rustc-link-arg=-Tsrc/stack.ld");
    println!("cargo::rerun-if-changed=src/stack.ld");
}
