//! Times the verdict on End city attempts beside cubiomes, and prints a Markdown table.
//!
//! Both sides get the same attempts, set a seed's noise up once, and build the pieces of every city.
//! They take turns on one thread, and the figures are CPU times of the median round. cubiomes
//! is compiled at `-O3` with `cities.c`, from the source in its crate.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use cpu_time::ThreadTime;
use mansion_base::{ChunkPos, Version, random::JavaRandom};
use mansion_world::{End, Region, StructureSets, World};

const ROUNDS: usize = 9;
/// A round covers a square of regions this wide.
const SIDE: i32 = 100;
const VERSION: &str = "1.21.3";
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The height of each attempt's city and its number of pieces, or 0 and 0.
type Cities = Vec<[i64; 2]>;

fn cubiomes_source() -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo.args(["metadata", "--format-version=1"]).current_dir(ROOT).output().unwrap();
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let mut packages = metadata["packages"].as_array().unwrap().iter();
    let package = packages.find(|package| package["name"] == "cubiomes-sys").unwrap();
    Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("cubiomes")
}

fn compile_peer() -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cities");
    let files = ["noise.c", "biomes.c", "layers.c", "biomenoise.c", "generator.c", "finders.c"];
    let mut cc = Command::new("cc");
    cc.current_dir(cubiomes_source()).args(["-O3", "-fwrapv", "-I."]).args(files);
    cc.arg(Path::new(ROOT).join("benches/cities.c")).args(["-lm", "-o"]).arg(&program);
    assert!(cc.status().unwrap().success());
    program
}

/// The nanoseconds that a round takes, and its cities.
fn by_cubiomes(program: &Path, seed: i64, chunks: &[ChunkPos]) -> (f64, Cities) {
    let mut child =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines: String = chunks.iter().map(|chunk| format!("{} {}\n", chunk.x, chunk.z)).collect();
    write!(child.stdin.take().unwrap(), "{seed} {}\n{lines}", chunks.len()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let numbers: Vec<i64> = output.split_whitespace().map(|it| it.parse().unwrap()).collect();
    (numbers[0] as f64, numbers[1..].as_chunks().0.to_vec())
}

fn by_us(version: Version, seed: i64, chunks: &[ChunkPos]) -> (f64, Cities) {
    let start = ThreadTime::now();
    let end = World::new(seed, version).end().unwrap();
    let sites = chunks.iter().map(|&chunk| end.site(chunk));
    let cities = sites.map(|it| [it.origin.y.unwrap_or(0).into(), it.pieces as i64]).collect();
    (start.elapsed().as_nanos() as f64, cities)
}

fn main() {
    let (version, program): (Version, _) = (VERSION.parse().unwrap(), compile_peer());
    let grid = StructureSets::vanilla(version).get(End::SET).unwrap().grid();
    let (mut random, mut times, mut cities, mut other_pieces) =
        (JavaRandom::new(0), Vec::new(), 0, 0);
    for _ in 0..ROUNDS {
        let seed = random.long();
        let region = |index| Region::new(index % SIDE - SIDE / 2, index / SIDE - SIDE / 2);
        let chunks: Vec<_> =
            (0..SIDE * SIDE).map(|index| grid.chunk(seed, region(index))).collect();
        let (our_time, ours) = by_us(version, seed, &chunks);
        let (their_time, theirs) = by_cubiomes(&program, seed, &chunks);
        times.push([our_time, their_time].map(|time| time / chunks.len() as f64));
        assert_eq!(ours.len(), theirs.len());
        for ((ours, theirs), chunk) in ours.iter().zip(&theirs).zip(&chunks) {
            assert_eq!(ours[0], theirs[0], "the height in {chunk:?} of seed {seed}");
            cities += usize::from(ours[0] > 0);
            other_pieces += usize::from(ours[1] != theirs[1]);
        }
    }
    times.sort_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
    let [ours, peer] = times[ROUNDS / 2];
    println!("| work | ours | cubiomes | ratio |\n| --- | ---: | ---: | ---: |");
    println!(
        "| End city attempt in {VERSION} | {ours:.0} ns | {peer:.0} ns | {:.1}× |",
        peer / ours
    );
    println!(
        "\nEvery verdict and height of {} attempts agrees. Of their {cities} cities, cubiomes \
         gives {other_pieces} another number of pieces.",
        ROUNDS as i32 * SIDE * SIDE
    );
}
