//! The levels in the ROM: the campaign, then any packs that were added.

use alloc::vec::Vec;
use core::ops::Range;

use flagstone_pack::{Damage, Pack, PackedLevel, Shelf};
use flagstone_progress::{self as progress, Standing};
use flagstone_save::Save;

use crate::console::Console;

/// The levels on one page of the map.
pub const PAGE_LEVELS: usize = 9;

/// Hint tables are read in words.
#[repr(C, align(4))]
struct Aligned<Bytes: ?Sized>(Bytes);

static CAMPAIGN: &Aligned<[u8]> =
    &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/campaign.pack")));
static SHELF: Shelf = Shelf::EMPTY;

/// Where a level is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// 0 is the campaign.
    pub pack: usize,
    pub level: usize,
}

impl Place {
    pub const fn is_in_campaign(self) -> bool {
        self.pack == 0
    }
}

/// A world, or as much of one as the map shows at once.
pub struct Page {
    pub pack: usize,
    /// Counted from 0 within its pack.
    pub world: usize,
    pub title: &'static str,
    pub levels: Range<usize>,
}

impl Page {
    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let pack = self.pack;
        self.levels.clone().map(move |level| Place { pack, level })
    }
}

pub struct Library {
    packs: Vec<Pack<'static>>,
    pub pages: Vec<Page>,
    /// The added packs that had to be passed over, by their numbers from 1.
    pub damaged: Vec<(usize, Damage)>,
    /// The level to boot into.
    pub start: Option<Place>,
    /// The campaign's levels, and its worlds.
    standings: Vec<Standing>,
    worlds: Vec<Range<usize>>,
}

impl Library {
    pub fn open(console: &mut Console) -> Self {
        let campaign = console.work(|| Pack::parse(&CAMPAIGN.0));
        let campaign = campaign.expect("the campaign in this ROM is damaged");
        let mut standings = Vec::with_capacity(campaign.len());
        let standing = |level| Standing {
            solved: false,
            teaches: campaign.level(level).teaches(),
        };
        console.work(|| standings.extend((0..campaign.len()).map(standing)));
        let mut library = Self {
            packs: Vec::new(),
            pages: Vec::new(),
            damaged: Vec::new(),
            start: None,
            standings,
            worlds: campaign.worlds().map(|world| world.levels).collect(),
        };
        library.add(campaign);
        for (number, bytes) in SHELF.packs().enumerate() {
            match console.work(|| Pack::parse(cartridge(bytes))) {
                Ok(pack) => {
                    if SHELF.start() == Some(number) && !pack.is_empty() {
                        let pack = library.packs.len();
                        library.start = Some(Place { pack, level: 0 });
                    }
                    library.add(pack);
                }
                Err(damage) => library.damaged.push((number + 1, damage)),
            }
        }
        library
    }

    fn add(&mut self, pack: Pack<'static>) {
        for (number, world) in pack.worlds().enumerate() {
            for first in world.levels.clone().step_by(PAGE_LEVELS) {
                self.pages.push(Page {
                    pack: self.packs.len(),
                    world: number,
                    title: world.title,
                    levels: first..world.levels.end.min(first + PAGE_LEVELS),
                });
            }
        }
        self.packs.push(pack);
    }

    pub fn level(&self, place: Place) -> PackedLevel<'static> {
        self.packs[place.pack].level(place.level)
    }

    pub fn key(&self, place: Place) -> u32 {
        self.packs[place.pack].level_key(place.level)
    }

    /// The level as a save knows it.
    pub fn identity(&self, place: Place) -> flagstone_save::Level {
        flagstone_save::Level {
            key: self.key(place),
            fingerprint: self.level(place).fingerprint(),
            campaign: place.is_in_campaign(),
        }
    }

    /// Every level, in order.
    pub fn places(&self) -> impl Iterator<Item = Place> + Clone {
        self.pages.iter().flat_map(Page::places)
    }

    pub fn find(&self, key: u32) -> Option<Place> {
        self.places().find(|&place| self.key(place) == key)
    }

    /// Which of the pages a level is on.
    pub fn page_of(&self, place: Place) -> usize {
        let holds = |page: &Page| page.pack == place.pack && page.levels.contains(&place.level);
        self.pages.iter().position(holds).unwrap_or(0)
    }

    /// Its world and its number there, or in a pack just its number.
    pub fn label(&self, place: Place) -> crate::ui::Words {
        let world = self
            .worlds
            .iter()
            .position(|world| world.contains(&place.level));
        match world.filter(|_| place.is_in_campaign()) {
            Some(world) => words!(
                "{}-{}",
                world + 1,
                place.level - self.worlds[world].start + 1
            ),
            None => words!("{}", place.level + 1),
        }
    }

    /// Takes note of what the save says is solved.
    pub fn review(&mut self, save: &Save) {
        for (level, standing) in self.standings.iter_mut().enumerate() {
            standing.solved = save.is_solved(self.packs[0].level_key(level));
        }
    }

    pub fn is_open(&self, place: Place, save: &Save) -> bool {
        !place.is_in_campaign()
            || save.settings.options.open_all
            || progress::is_open(&self.standings, self.worlds.iter().cloned(), place.level)
    }

    /// How many more levels of this world of the campaign must be solved to pass it.
    pub fn still_needed(&self, world: usize) -> usize {
        progress::still_needed(&self.standings[self.worlds[world].clone()])
    }

    pub fn world_count(&self) -> usize {
        self.worlds.len()
    }

    pub fn campaign(&self) -> &[Standing] {
        &self.standings
    }

    /// The first open and unsolved level after this one in its pack, going round to the start.
    pub fn next_to_solve(&self, place: Place, save: &Save) -> Option<Place> {
        let count = self.packs[place.pack].len();
        let levels = (place.level + 1..count).chain(0..place.level);
        let mut places = levels.map(|level| Place { level, ..place });
        places.find(|&next| !save.is_solved(self.key(next)) && self.is_open(next, save))
    }
}

/// Bytes of the ROM, which may lie beyond what the linker knew of.
#[expect(unsafe_code, reason = "packs are added after linking")]
fn cartridge(bytes: Range<usize>) -> &'static [u8] {
    const ROM: usize = 0x0800_0000;
    // SAFETY: the shelf keeps its ranges within the cartridge's addresses, which never change and
    // can all be read, even past the end of a ROM that was cut short.
    unsafe { core::slice::from_raw_parts((ROM + bytes.start) as *const u8, bytes.len()) }
}
