//! Which files are read, and from where.

use std::{
    io::{self, Cursor, Write},
    path::PathBuf,
    sync::{Arc, Mutex},
};

use mansion_world::{Built, Entry, Files, Mansion, Memory, OpenFile, Save, Site, Template, Zip};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    CENTRE, Opened, REAL, RELEASE, SEED, bare, in_memory,
    save_builder::{SaveBuilder, Standing},
};

/// Files that note which region files are opened.
struct Watched(Memory, Mutex<Vec<String>>);

impl Files for Watched {
    fn open(&self, path: &str) -> io::Result<OpenFile> {
        self.1.lock().unwrap().extend(path.ends_with(".mca").then(|| path.to_owned()));
        self.0.open(path)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        self.0.list(folder)
    }

    fn name(&self, path: &str) -> PathBuf {
        self.0.name(path)
    }
}

#[test]
fn no_file_is_opened_beyond_the_site_yielded_or_for_a_second_time() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let attempts = Vec::from_iter(bare(RELEASE).locate(CENTRE).within(9000).with_refusals(true));
    let (nearer, farther) = attempts.split_at(5);
    nearer.iter().for_each(|site| _ = save.chunk(site.chunk));
    farther.iter().for_each(|site| _ = save.add_mansion(site.chunk, 64));

    let files = Arc::new(Watched(in_memory(&save), Mutex::default()));
    let world = Save::from_files(files.clone()).unwrap().world().unwrap();
    let site = world.locate(CENTRE).next().unwrap();
    world.mansion(&site).unwrap();
    assert_eq!(world.land_caveats(CENTRE, site.origin.distance(CENTRE).ceil() as u32), []);
    let needed = attempts[..6].iter().map(|site| site.chunk);
    let needed = needed.map(|chunk| format!("region/r.{}.{}.mca", chunk.x >> 5, chunk.z >> 5));
    assert_eq!(*files.1.lock().unwrap(), Vec::from_iter(needed));
}

#[test]
fn a_search_for_rare_rooms_can_spare_most_files_and_find_the_same() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let attempts = Vec::from_iter(bare(RELEASE).locate(CENTRE).within(12_000).with_refusals(true));
    for (index, site) in attempts.iter().enumerate() {
        let mansion =
            Standing::new(SEED, ["1.12", RELEASE][index % 2].parse().unwrap(), site.chunk, 64);
        save.add_start(site.chunk, mansion.pieces());
    }
    let has_lava = |plan: &Mansion| plan.rooms().iter().any(|it| it.template() == Template::LAVA);
    let [(all, _), (same, opened)] = [false, true].map(|is_sparing| {
        let files = Arc::new(Watched(in_memory(&save), Mutex::default()));
        let world = Save::from_files(files.clone()).unwrap().world().unwrap();
        let sites = world.locate(CENTRE).within(12_000);
        let sites = if is_sparing { sites.reading_only(has_lava) } else { sites };
        let found: Vec<Site> = sites.matching(|it| has_lava(&world.mansion(it).unwrap())).collect();
        (found, files.1.lock().unwrap().len())
    });
    assert!(all.len() > 2 && all == same);
    assert!(opened < attempts.len() / 4, "{opened} of {}", attempts.len());
}

#[test]
fn a_zip_gives_what_its_folder_gives() {
    let mut save = SaveBuilder::new(SEED, RELEASE);
    let mansion = save.add_mansion(REAL, 64);
    save.build(&mansion);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in save.files() {
        writer.start_file(format!("backup/world/{name}"), SimpleFileOptions::default()).unwrap();
        writer.write_all(&bytes).unwrap();
    }
    let zip = Zip::from_bytes("backup.zip", writer.finish().unwrap().into_inner()).unwrap();
    let site = Save::from_files(Arc::new(zip)).unwrap().world().unwrap().site(REAL).unwrap();
    assert_eq!((Ok(site), site.built), (Opened::new(&save).site(REAL), Some(Built::Yes)));
}
