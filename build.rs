//! Turns the campaign's Tiled maps into the pack that `src/library.rs` includes.

fn main() {
    flagstone_levels::build_campaign("levels/campaign.toml");
}
