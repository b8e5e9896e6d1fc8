//! What a player must be able to tell apart, without the help of colour.

use super::*;

fn every_fixture() -> HashSet<Fixture> {
    let has_arms = |fixture: &Fixture| !matches!(fixture, Fixture::Cable(arms) if arms.bits() == 0);
    (0..=255)
        .filter_map(Fixture::from_byte)
        .filter(has_arms)
        .collect()
}

/// Each pixel's brightness from 0 to 31, over the picture `below` and the backdrop.
fn greys(quad: Quad, below: Quad, look: &Look) -> Vec<i32> {
    let colours = palettes(look);
    let grey = |index: usize| {
        let (x, y) = (index % 16, index / 16);
        let top = if pixel(quad, x, y) == 0 { below } else { quad };
        let palette = usize::from(top[y / 8 * 2 + x / 8].palette());
        let colour = i32::from(colours[palette][pixel(top, x, y)]);
        (3 * (colour & 31) + 6 * (colour >> 5 & 31) + (colour >> 10)) / 10
    };
    (0..256).map(grey).collect()
}

#[test]
fn every_piece_and_state_differs_in_greyscale_even_unlit() {
    use Fixture::{Button, Cable, Door, Emitter, Lamp, Receiver, Rune};
    for (theme, light) in Theme::ALL
        .into_iter()
        .flat_map(|theme| [(theme, Light::Lit), (theme, Light::Unlit)])
    {
        let mut pictures = vec![("floor".to_owned(), BLANK_QUAD)];
        for kind in every_fixture() {
            pictures.push((format!("{kind:?}"), fixture(kind, false, light)));
            if let Button | Cable(_) | Door | Emitter(_) | Lamp | Receiver | Rune(_) = kind {
                pictures.push((format!("active {kind:?}"), fixture(kind, true, light)));
            }
        }
        pictures.extend(FITS.map(|fit| (format!("{fit:?}"), ghost(fit, joined(0)))));
        let look = look(theme, true);
        let floor = ground(&board(&["..", ".."]), &look, light, 1, 1);
        let seen: Vec<_> = pictures
            .iter()
            .map(|(name, quad)| (name, greys(*quad, floor, &look)))
            .collect();
        for (index, (name, a)) in seen.iter().enumerate() {
            for (other, b) in &seen[..index] {
                let apart = a.iter().zip(b).filter(|(a, b)| (*a - *b).abs() >= 4);
                assert!(apart.count() >= 8, "{theme:?} {light:?}: {name}, {other}");
            }
        }
    }
}

#[test]
fn walls_and_pits_differ_from_floors_in_brightness() {
    let board = board(&["#..__"; 3]);
    for theme in Theme::ALL {
        // Unlit, a floor has about half its brightness, and so have the differences.
        for (light, least) in [(Light::Lit, 5), (Light::Unlit, 2)] {
            let look = look(theme, true);
            let [wall, floor, pit] = [0, 2, 3].map(|x| {
                let quad = ground(&board, &look, light, x, 1);
                greys(quad, BLANK_QUAD, &look).iter().sum::<i32>() / 256
            });
            assert!(
                (wall - floor).abs() >= least,
                "{theme:?} {light:?}: wall {wall}, floor {floor}"
            );
            assert!(
                floor - pit >= least,
                "{theme:?} {light:?}: pit {pit}, floor {floor}"
            );
        }
    }
}

#[test]
fn no_fixture_hides_the_stone_that_it_stands_on() {
    for (kind, active) in every_fixture()
        .into_iter()
        .flat_map(|kind| [(kind, false), (kind, true)])
    {
        let picture = fixture(kind, active, Light::Lit);
        // A tile's outermost pixels are the same outline in every stone.
        let within_rim = (1..15).flat_map(|y| (1..15).map(move |x| (x, y)));
        let shown = within_rim
            .filter(|&(x, y)| pixel(picture, x, y) == 0)
            .count();
        assert!(shown >= 36, "{kind:?}, active {active}: {shown} pixels");
    }
}
