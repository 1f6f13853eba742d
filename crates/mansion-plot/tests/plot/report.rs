use std::{collections::BTreeSet, ops::ControlFlow};

use mansion_layout::{Floor, Size, Template, Version};
use mansion_plot::{ReportPicture, report_page};
use mansion_stats::{Analysis, RoomSet, Sample};

use crate::svg_texts;

fn sampled(mansions: u64, version: Version) -> Analysis {
    let go_on = |_| ControlFlow::Continue(());
    Analysis::sampled(Sample::new(0), mansions.try_into().unwrap(), version, go_on).unwrap()
}

fn texts(picture: ReportPicture, analysis: &Analysis) -> Vec<String> {
    svg_texts(&picture.draw(analysis).svg())
}

fn heatmap(template: Template) -> ReportPicture {
    ReportPicture::Heatmap(RoomSet::Template(template))
}

/// Every file that the page links to or shows.
fn linked_files(page: &str) -> BTreeSet<String> {
    let starts = page.split(" href=\"").skip(1).chain(page.split(" src=\"").skip(1));
    let targets = starts.map(|rest| rest.split('"').next().unwrap());
    targets.filter(|to| !to.starts_with('#') && *to != "data:,").map(String::from).collect()
}

#[test]
fn the_page_links_to_exactly_the_files_of_its_report() {
    let analysis = sampled(100, Version::NEWEST);
    let mut files: BTreeSet<String> =
        analysis.tables().iter().map(|table| table.0.into()).collect();
    assert_eq!(linked_files(&report_page(&analysis, false)), files);
    files.extend(ReportPicture::all().into_iter().map(ReportPicture::path));
    assert_eq!(linked_files(&report_page(&analysis, true)), files);
    assert_eq!(files.len(), 5 + 52 + 4 + 9);
}

/// The counts are those of data/layout/sample-secret-cells.csv.
#[test]
fn the_lava_heatmap_shows_each_cells_share_in_reading_order() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/layout/sample-secret-cells.csv");
    let mut reader = csv::Reader::from_path(path).unwrap();
    let mut cells: Vec<(String, u8, u8, u8, f64)> =
        reader.deserialize().map(Result::unwrap).collect();
    cells.retain(|cell| cell.0 == "2x2");
    cells.sort_by_key(|&(_, floor, col, row, _)| (floor, row, col));

    let texts = texts(heatmap(Template::LAVA), &sampled(100_000, Version::NEWEST));
    let shares = texts.iter().filter_map(|text| text.strip_suffix('%')?.parse::<f64>().ok());
    let shares: Vec<f64> = shares.filter(|&share| share > 0.0).collect();
    assert!(cells.len() > 50 && shares.len() > cells.len());
    for (cell, share) in cells.iter().zip(shares) {
        assert!((share * 1000.0 / cell.4 - 1.0).abs() < 0.05, "{share}% for {cell:?}");
    }
}

/// The counts are those of data/layout/sample-rooms.csv and sample-shapes.csv.
#[test]
fn the_default_report_is_small_and_says_what_was_counted() {
    let analysis = sampled(100_000, Version::NEWEST);
    let page = report_page(&analysis, true);
    assert!(
        page.contains("<strong>1 in 27</strong>") && page.contains("3,745 of 100,000 mansions")
    );
    let gallery = texts(ReportPicture::Gallery(Size::TwoByTwo, Floor::First), &analysis).join(" ");
    assert!(gallery.contains("1,443 of 100,000 mansions (1.44%), across 11 hallway shapes"));
    assert!(gallery.contains("1,256 mansions"));

    let bytes = |picture: ReportPicture| picture.draw(&analysis).png().len();
    assert!(ReportPicture::all().into_iter().map(bytes).sum::<usize>() < 3_000_000);
}

#[test]
fn one_old_mansion_rules_out_only_what_the_rules_do() {
    let analysis = sampled(1, Version::OLDEST);
    let lava = texts(heatmap(Template::LAVA), &analysis);
    assert_eq!(lava.iter().filter(|text| *text == "not seen").count(), 3);
    let allium = texts(heatmap(Template::ALLIUM), &analysis).join(" ");
    assert!(allium.contains("only from 1.21.6 on") && !allium.contains("seen"), "{allium}");

    let page = report_page(&analysis, true);
    assert!(page.contains("cannot say where to look") && page.contains("from 1.21.6 on"));
    assert!(!page.contains("NaN") && !page.contains("inf%"));
}

#[test]
fn an_exact_report_speaks_of_no_sample() {
    let analysis = Analysis::exact(Version::NEWEST);
    let page = report_page(&analysis, true);
    assert!(page.contains("3.71% of all mansions"));
    assert!(!page.contains("not seen") && !page.contains("interval"));
    for picture in ReportPicture::all() {
        assert!(!texts(picture, &analysis).iter().any(|text| text.contains("seen")), "{picture:?}");
    }
}
