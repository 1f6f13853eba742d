//! The same files in a folder, a zip and memory, and zips that are not what they seem.

use std::{
    fs,
    io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use mansion_save::{Fault, Files, Folder, Memory, OpenFile, SubFolder, Zip};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

fn zipped(method: CompressionMethod, files: &[(impl AsRef<str>, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), SimpleFileOptions::default().compression_method(method))
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_kind_of_files_lists_and_reads_alike() {
    // These names sort on either side of the slash.
    let names = ["w/a", "w/a.b/c", "w/b.txt", "w/b/c/d", "w/b/e", "w/b0", "w0/x"];
    let (disk, mut memory) = (tempfile::tempdir().unwrap(), Memory::new("memory"));
    for name in names {
        let path = disk.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, name).unwrap();
        memory.insert(name, name);
    }
    let zip = zipped(CompressionMethod::Deflated, &names.map(|name| (name, name.as_bytes())));
    let kinds: [Arc<dyn Files>; 3] = [
        Arc::new(Folder::new(disk.path())),
        Arc::new(Zip::from_bytes("a.zip", zip).unwrap()),
        Arc::new(memory),
    ];
    for whole in kinds {
        let files: &dyn Files = &SubFolder::new(whole, "w");
        let entries = files.list("").unwrap();
        let listed: Vec<_> = entries.iter().map(|it| (it.name.as_str(), it.is_folder)).collect();
        assert_eq!(
            listed,
            [("a", false), ("a.b", true), ("b", true), ("b.txt", false), ("b0", false)]
        );
        assert!(files.has("b/c") && files.has("b/c/d") && !files.has("b/d"));
        assert!(files.name("b/e").ends_with("w/b/e"));

        let (mut file, mut rest) = (files.open("b/c/d").unwrap(), String::new());
        file.seek(SeekFrom::Start(4)).and_then(|_| file.read_to_string(&mut rest)).unwrap();
        assert_eq!((file.size(), rest.as_str()), (7, "c/d"));
        assert!(matches!(files.read("b/c/d", 6), Err(Fault::TooLarge { limit: 6 })));
        for missing in ["gone", "../w0/x"] {
            assert!(matches!(files.read(missing, 100), Err(Fault::Missing)));
        }
        assert_eq!(files.list("gone").unwrap_err().kind(), ErrorKind::NotFound);
    }
}

/// Counts the bytes that are read through it.
struct Counted(Cursor<Vec<u8>>, Arc<AtomicUsize>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.fetch_add(count, Ordering::Relaxed))
    }
}

impl Seek for Counted {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        self.0.seek(position)
    }
}

#[test]
fn a_zip_is_read_in_place() {
    let large = vec![7; 8 << 20];
    let bytes = zipped(CompressionMethod::Stored, &[("a", &large), ("b", b"small"), ("c", &large)]);
    let (size, count) = (bytes.len() as u64, Arc::new(AtomicUsize::new(0)));
    let file = OpenFile::new(Counted(Cursor::new(bytes), count.clone()), size);
    let files: &dyn Files = &Zip::new("a.zip", file).unwrap();
    assert_eq!(files.read("b", 100).unwrap(), b"small");
    assert!(count.load(Ordering::Relaxed) < 200_000);
}

/// A zip of `count` short files, whose table of contents claims `size` bytes for each.
fn claiming(count: usize, size: u32) -> io::Result<Zip> {
    let files: Vec<_> = (0..count).map(|name| (name.to_string(), &[0; 100][..])).collect();
    let mut bytes = zipped(CompressionMethod::Deflated, &files);
    for at in 0..bytes.len() {
        // The unpacked size stands 24 bytes into an entry of the table.
        if bytes[at..].starts_with(b"PK\x01\x02") {
            bytes[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    Zip::from_bytes("bomb.zip", bytes)
}

#[test]
fn bombs_are_refused_by_what_they_claim_and_held_to_it() {
    let refusal = |size| claiming(1, size).unwrap().open("0").err().unwrap().to_string();
    assert!(refusal(300 << 20).contains("256 MiB"));
    assert!(refusal(20 << 20).contains("100 times"));
    assert!(claiming(1, 10).unwrap().open("0").is_err());
    assert!(claiming(100, 16 << 20).err().unwrap().to_string().contains("250 times"));
}
