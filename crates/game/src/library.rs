//! The levels in the ROM: the campaign, then any packs that were added.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use flagstone_pack::{Damage, Pack, PackedLevel};
use flagstone_progress::{self as progress, Standing};
use flagstone_save::Save;

use crate::console::Console;

/// The levels on one page of the map. A larger world has several.
pub const PAGE_LEVELS: usize = 9;

/// Where a level is in the library.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelIndex {
    /// 0 is the campaign.
    pub pack: usize,
    pub level: usize,
}

impl LevelIndex {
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
    pub fn indexes(&self) -> impl Iterator<Item = LevelIndex> + Clone + use<> {
        let pack = self.pack;
        self.levels
            .clone()
            .map(move |level| LevelIndex { pack, level })
    }
}

pub struct Library {
    packs: Vec<Pack<'static>>,
    /// The title's rooms, and how many it has shown.
    demo: (&'static [u8], usize),
    pub pages: Vec<Page>,
    /// The added packs that had to be passed over, by their numbers from 1.
    pub damaged: Vec<(usize, Damage)>,
    /// The level to boot into.
    pub start: Option<LevelIndex>,
    /// The campaign's levels, and its worlds.
    standings: Vec<Standing>,
    worlds: Vec<Range<usize>>,
}

impl Library {
    pub fn open(console: &mut Console) -> Self {
        let packs = console.machine.packs();
        let campaign = console.work(|| Pack::parse(packs.campaign));
        let campaign = campaign.expect("the campaign in this ROM is damaged");
        let mut standings = Vec::with_capacity(campaign.len());
        let standing = |level| Standing {
            solved: false,
            teaches: campaign.level(level).teaches(),
        };
        console.work(|| standings.extend((0..campaign.len()).map(standing)));
        let mut library = Self {
            packs: Vec::new(),
            demo: (packs.demo, 0),
            pages: Vec::new(),
            damaged: Vec::new(),
            start: None,
            standings,
            worlds: campaign.worlds().map(|world| world.levels).collect(),
        };
        library.add(campaign);
        for (number, bytes) in packs.added.into_iter().enumerate() {
            match console.work(|| Pack::parse(bytes)) {
                Ok(pack) => {
                    if packs.start == Some(number) && !pack.is_empty() {
                        let pack = library.packs.len();
                        library.start = Some(LevelIndex { pack, level: 0 });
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

    /// The number, title and size of each added pack that has a level.
    pub fn added_packs(&self) -> impl Iterator<Item = (usize, &'static str, usize)> {
        let added = self.packs.iter().enumerate().skip(1);
        added
            .filter(|(_, pack)| !pack.is_empty())
            .map(|(number, pack)| (number, pack.title(), pack.len()))
    }

    /// Each of the demo's rooms in turn, unless they are damaged.
    pub fn next_demo(&mut self) -> Option<PackedLevel<'static>> {
        let (bytes, shown) = &mut self.demo;
        let pack = Pack::parse(bytes).ok()?;
        let level = pack.level(shown.checked_rem(pack.len())?);
        *shown += 1;
        Some(level)
    }

    /// The campaign, and then those added.
    pub fn packs(&self) -> &[Pack<'static>] {
        &self.packs
    }

    pub fn level(&self, index: LevelIndex) -> PackedLevel<'static> {
        self.packs[index.pack].level(index.level)
    }

    pub fn key(&self, index: LevelIndex) -> u32 {
        self.packs[index.pack].save_key(index.level)
    }

    /// The level as a save knows it.
    pub fn identity(&self, index: LevelIndex) -> flagstone_save::Level {
        flagstone_save::Level {
            key: self.key(index),
            fingerprint: self.level(index).fingerprint(),
            campaign: index.is_in_campaign(),
        }
    }

    /// Every level, in order.
    pub fn levels(&self) -> impl Iterator<Item = LevelIndex> + Clone {
        self.pages.iter().flat_map(Page::indexes)
    }

    pub fn find(&self, key: u32) -> Option<LevelIndex> {
        self.levels().find(|&index| self.key(index) == key)
    }

    /// Which of the pages a level is on.
    pub fn page_of(&self, index: LevelIndex) -> usize {
        let holds = |page: &Page| page.pack == index.pack && page.levels.contains(&index.level);
        self.pages.iter().position(holds).unwrap_or(0)
    }

    /// The world of the campaign that a level is in, counted from 0.
    pub fn world_of(&self, index: LevelIndex) -> Option<usize> {
        let holds = |world: &Range<usize>| world.contains(&index.level);
        let world = self.worlds.iter().position(holds);
        world.filter(|_| index.is_in_campaign())
    }

    /// All the levels of the world that a page shows some of.
    pub fn world_on(&self, page: &Page) -> impl Iterator<Item = LevelIndex> + Clone {
        let is_same = |other: &&Page| (other.pack, other.world) == (page.pack, page.world);
        self.pages.iter().filter(is_same).flat_map(Page::indexes)
    }

    /// Empty if it would only repeat the label.
    pub fn title(&self, index: LevelIndex) -> &'static str {
        self.packs[index.pack].level_title(index.level)
    }

    /// Its world and its number there, or in a pack just its number.
    pub fn label(&self, index: LevelIndex) -> String {
        match self.world_of(index) {
            Some(world) => format!(
                "{}-{}",
                world + 1,
                index.level - self.worlds[world].start + 1
            ),
            None => format!("{}", self.packs[index.pack].number(index.level)),
        }
    }

    /// Takes note of what the save says is solved.
    pub fn review(&mut self, save: &Save) {
        for (level, standing) in self.standings.iter_mut().enumerate() {
            standing.solved = save.is_solved(self.packs[0].save_key(level));
        }
    }

    pub fn is_open(&self, index: LevelIndex, save: &Save) -> bool {
        !index.is_in_campaign()
            || save.settings.options.open_all
            || progress::is_open(&self.standings, self.worlds.iter().cloned(), index.level)
    }

    /// How many more levels of this world of the campaign must be solved to pass it.
    pub fn still_needed(&self, world: usize) -> usize {
        progress::still_needed(&self.standings[self.worlds[world].clone()])
    }

    /// Whether it is the last level of the campaign, after which comes the ending.
    pub fn is_finale(&self, index: LevelIndex) -> bool {
        index.is_in_campaign() && index.level + 1 == self.standings.len()
    }

    pub fn world_count(&self) -> usize {
        self.worlds.len()
    }

    pub fn campaign(&self) -> &[Standing] {
        &self.standings
    }

    /// The first open and unsolved level after this one in its pack, going round to the start.
    pub fn next_to_solve(&self, index: LevelIndex, save: &Save) -> Option<LevelIndex> {
        let count = self.packs[index.pack].len();
        let levels = (index.level + 1..count).chain(0..index.level);
        let mut indexes = levels.map(|level| LevelIndex { level, ..index });
        indexes.find(|&next| !save.is_solved(self.key(next)) && self.is_open(next, save))
    }
}
