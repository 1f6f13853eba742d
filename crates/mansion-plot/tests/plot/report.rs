use std::{collections::BTreeSet, ops::ControlFlow};

use mansion_layout::{Floor, Size, Template, Version};
use mansion_plot::{REPORT_ANIMATION, ROOM_TABLES, ReportPicture, report_page, room_tables};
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
    files.extend(ROOM_TABLES.map(String::from));
    assert_eq!(linked_files(&report_page(&analysis, false)), files);
    files.extend(ReportPicture::all().into_iter().map(ReportPicture::path));
    files.insert(REPORT_ANIMATION.into());
    assert_eq!(linked_files(&report_page(&analysis, true)), files);
    assert_eq!(files.len(), 7 + 2 + 1 + 52 + 4 + 9);
}

#[test]
fn every_link_within_the_page_leads_somewhere_and_every_picture_has_words() {
    let page = report_page(&sampled(2000, Version::NEWEST), true);
    for link in page.split(" href=\"#").skip(1) {
        let id = link.split('"').next().unwrap();
        assert!(page.contains(&format!(" id=\"{id}\"")), "{id}");
    }
    assert_eq!(page.matches("<img ").count(), page.matches("\" alt=\"").count());
    assert_eq!(page.matches("<svg ").count(), page.matches("\"><svg ").count());
    assert_eq!(page.matches("role=\"img\"").count(), page.matches("\"img\" aria-label=").count());
    for template in Template::all() {
        assert!(page.contains(&template.description().replace('\'', "&#39;")), "{template:?}");
    }
}

/// The lava room's chances are those of a separate prototype of the exact sums.
#[test]
fn the_tables_to_paste_are_exact_whatever_the_sample() {
    let [markdown, wikitext] = room_tables(&sampled(10, Version::NEWEST));
    assert!(
        markdown.contains("| Lava Room | `2x2_s1` | 2x2 | yes | 3.71% | 1.41% | 1.41% | 1.37% |")
    );
    assert!(wikitext.contains("data-sort-value=\"0.037145\" | 3.71%"));
    let rows = Vec::from_iter(markdown.lines().filter(|line| line.starts_with('|')));
    assert!(rows.len() == 2 + 52 && rows.iter().all(|row| row.matches('|').count() == 11));
    assert_eq!(wikitext.matches("||").count(), 52 * 9);
    for table in [markdown, wikitext] {
        assert!(table.contains("Java Edition 26.3") && table.contains("report --mc 26.3 --exact"));
    }
    assert!(!room_tables(&sampled(10, Version::OLDEST))[0].contains("Allium"));
}

#[test]
fn bedrocks_report_says_that_it_is_sampled_and_claims_no_loot() {
    let analysis = sampled(3000, "bedrock 26.52".parse().unwrap());
    let page = report_page(&analysis, false);
    assert!(page.contains("Every chance of a room in this edition is sampled"));
    assert!(
        !page.contains("Exact: ") && !page.contains("exact chance is") && !page.contains("Apple")
    );
    for table in room_tables(&analysis) {
        assert!(table.contains("sampled, not exact") && table.contains("--mansions 3000"));
    }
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
