//! How much a file may ask of the readers. Each limit is far above real use, and low enough that
//! a file past it is refused within a second and 256 MiB.

const MIB: usize = 1 << 20;

/// Bytes in a classic collection.
pub const COLLECTION_BYTES: usize = 16 * MIB;
/// Lines in a classic collection, or elements in an XML one.
pub const COLLECTION_LINES: usize = 600_000;
/// Bytes in a map, its tilesets and its templates together.
pub const MAP_BYTES: usize = 4 * MIB;
/// Tilesets and templates that one map may name.
pub const MAP_FILES: usize = 256;
/// XML elements or JSON objects in one of a map's files.
pub const MAP_ELEMENTS: usize = 150_000;
/// Cells in all of a map's layers once unpacked.
pub const MAP_CELLS: usize = 1 << 20;
/// Depth of elements in elements, and of brackets in run lengths.
pub const NESTING: usize = 64;
/// Letters in a list of moves once its runs are expanded.
pub const MOVES: usize = 1_000_000;
/// Faults listed for one level.
pub const FAULTS: usize = 200;
/// Levels in a classic collection.
pub const COLLECTION_LEVELS: usize = 50_000;
/// Letters in all of a collection's solutions once their runs are expanded.
pub const COLLECTION_MOVES: usize = 16_000_000;
