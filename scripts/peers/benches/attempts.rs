//! Times the verdict on mansion attempts beside cubiomes, and prints a Markdown table.
//!
//! Both sides get the same attempts, found beforehand, and keep one generator for all of them. They
//! take turns on one thread, and each figure is the median of its rounds in CPU time. cubiomes is
//! compiled at `-O3` and asked through `isViableStructurePos`, which tests no height.

use cpu_time::ThreadTime;
use cubiomes::{
    enums::{Dimension, MCVersion, StructureType},
    generator::{BlockPosition, Generator, GeneratorFlags},
};
use mansion_base::{Change, random::JavaRandom};
use mansion_layout::{ChunkPos, Version};
use mansion_world::{Region, Site, StructureSet, Surveyor, Verdict, WorldType};

const ROUNDS: usize = 9;
/// A round with a fixed seed covers a square of regions this wide.
const SIDE: i32 = 128;
const ATTEMPTS: usize = (SIDE * SIDE) as usize;

/// The newest versions of each kind that cubiomes knows in full.
const VERSIONS: [(&str, MCVersion); 2] =
    [("1.21.3", MCVersion::MC_1_21_3), ("1.17.1", MCVersion::MC_1_17_1)];

#[derive(Clone, Copy, PartialEq)]
enum Seeds {
    Fixed,
    New,
}

/// The attempts of one round, each with its seed.
struct Round {
    seeds: Seeds,
    attempts: Vec<(i64, ChunkPos)>,
}

impl Round {
    fn new(seeds: Seeds, random: &mut JavaRandom) -> Self {
        let (grid, fixed) = (StructureSet::mansions().grid(), random.long());
        let attempt = |index: i32| {
            let seed = if seeds == Seeds::Fixed { fixed } else { random.long() };
            (seed, grid.chunk(seed, Region::new(index % SIDE - SIDE / 2, index / SIDE - SIDE / 2)))
        };
        Self { seeds, attempts: (0..SIDE * SIDE).map(attempt).collect() }
    }

    /// With the seed fixed, as `locate` does it.
    fn in_batches(&self, version: Version) -> Vec<Site> {
        let mut surveyor = Surveyor::new(self.attempts[0].0, version, WorldType::Default);
        let chunks: Vec<_> = self.attempts.iter().map(|&(_, chunk)| chunk).collect();
        let mut sites = Vec::with_capacity(ATTEMPTS);
        surveyor.survey_all(&chunks, &mut sites);
        sites
    }

    fn singly(&self, version: Version) -> Vec<Site> {
        let mut surveyor = Surveyor::new(self.attempts[0].0, version, WorldType::Default);
        let survey = |&(seed, chunk): &_| {
            if self.seeds == Seeds::New {
                surveyor.reseed(seed);
            }
            surveyor.survey(chunk)
        };
        self.attempts.iter().map(survey).collect()
    }

    fn by_cubiomes(&self, version: MCVersion) -> Vec<bool> {
        let (seed, overworld) = (self.attempts[0].0, Dimension::DIM_OVERWORLD);
        let mut generator = Generator::new(version, seed, overworld, GeneratorFlags::empty());
        let is_viable = |&(seed, chunk): &(i64, ChunkPos)| {
            if self.seeds == Seeds::New {
                generator.apply_seed(overworld, seed);
            }
            let position = BlockPosition::new(chunk.corner().x, chunk.corner().z);
            generator.verify_structure_generation_attempt(position, StructureType::Mansion).unwrap()
        };
        self.attempts.iter().map(is_viable).collect()
    }
}

/// Runs a round, and adds its nanoseconds for an attempt to `times`.
fn timed<T>(times: &mut Vec<f64>, round: impl FnOnce() -> T) -> T {
    let start = ThreadTime::now();
    let result = round();
    times.push(start.elapsed().as_nanos() as f64 / ATTEMPTS as f64);
    result
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// How the two sides' verdicts compare.
#[derive(Default)]
struct Agreement {
    accepted: usize,
    too_low: usize,
    in_a_cave_biome: usize,
}

impl Agreement {
    /// cubiomes must accept every mansion. It may accept more only where the game tests the height.
    fn check(&mut self, site: Site, accepted: bool, tests_height: bool) {
        self.accepted += usize::from(accepted);
        match (site.verdict, accepted) {
            (Verdict::Generates, false) => panic!("cubiomes refuses {site:?}"),
            (Verdict::TooLow, true) => self.too_low += 1,
            (Verdict::WrongBiome, true) if tests_height => self.in_a_cave_biome += 1,
            (Verdict::WrongBiome, true) => panic!("cubiomes accepts {site:?}"),
            _ => {}
        }
    }
}

fn main() {
    println!("| work | ours | cubiomes | ratio |");
    println!("| --- | ---: | ---: | ---: |");
    let mut random = JavaRandom::new(0);
    let mut notes = Vec::new();
    for (name, peer_version) in VERSIONS {
        let version: Version = name.parse().unwrap();
        let tests_height = version.has(Change::NoiseBiomes);
        let mut agreement = Agreement::default();
        for (seeds, work) in [(Seeds::Fixed, "seed fixed"), (Seeds::New, "a new seed each")] {
            let [mut batched, mut single, mut peer] = [const { Vec::new() }; 3];
            for _ in 0..ROUNDS {
                let round = Round::new(seeds, &mut random);
                let sites = timed(&mut single, || round.singly(version));
                let accepted = timed(&mut peer, || round.by_cubiomes(peer_version));
                if seeds == Seeds::Fixed {
                    assert_eq!(timed(&mut batched, || round.in_batches(version)), sites);
                }
                for (site, accepted) in sites.into_iter().zip(accepted) {
                    agreement.check(site, accepted, tests_height);
                }
            }
            let peer = median(peer);
            let ways = [("in batches", batched), ("one at a time", single)];
            for (way, times) in ways.into_iter().filter(|(_, times)| !times.is_empty()) {
                let ours = median(times);
                let ratio = peer / ours;
                let work = format!("attempt in {name}, {work}, {way}");
                println!("| {work} | {ours:.0} ns | {peer:.0} ns | {ratio:.1}× |");
            }
        }

        let Agreement { accepted, too_low, in_a_cave_biome } = agreement;
        // A cave biome reaches the surface at about one site in 400; many more would be a fault.
        assert!(in_a_cave_biome * 100 < accepted, "{in_a_cave_biome} biomes differ");
        notes.push(format!(
            "In {name} cubiomes accepts {accepted} of {} attempts, every mansion among them; \
             of those we refuse {too_low} as too low and {in_a_cave_biome} for their biome.",
            2 * ROUNDS * ATTEMPTS
        ));
    }
    println!("\n{}", notes.join("\n"));
}
