//! Chances on grids of cells, as coloured numbers.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use mansion_answer::{ChanceGrid, Tile};

/// The characters that one grid may take.
const WIDTH: usize = 39;

pub fn write(out: &mut impl Write, side_by_side: &[ChanceGrid]) -> io::Result<()> {
    let grids: Vec<Vec<String>> = side_by_side.iter().map(lines).collect();
    for line in 0..grids.iter().map(Vec::len).min().unwrap_or(0) {
        let parts: Vec<&str> = grids.iter().map(|grid| grid[line].as_str()).collect();
        writeln!(out, "{}", parts.join("  ").trim_end())?;
    }
    Ok(())
}

/// Lines of equal width.
fn lines(grid: &ChanceGrid) -> Vec<String> {
    let highest = grid.rows.iter().flatten().map(|&tile| chance(tile)).fold(0.0, f64::max);
    let cols = grid.rows.first().map_or(0, Vec::len);
    let padding = " ".repeat(WIDTH - 3 - 4 * cols);
    let numbers: String = grid.col_labels.iter().map(|col| format!("{col:>4}")).collect();
    let mut lines = vec![format!("{:WIDTH$}", grid.title), format!("   {numbers}{padding}")];
    for (number, row) in grid.row_labels.iter().zip(&grid.rows) {
        let tiles: String = row.iter().map(|&tile| painted(tile, highest)).collect();
        lines.push(format!("{number:>3}{tiles}{padding}"));
    }
    lines
}

fn chance(tile: Tile) -> f64 {
    tile.chance().unwrap_or(0.0)
}

fn painted(tile: Tile, highest: f64) -> String {
    let label = match (tile, chance(tile)) {
        (Tile::Entrance | Tile::Stairwell, _) => "E".into(),
        (Tile::Hallway, _) => "#".into(),
        (Tile::Room, _) => "r".into(),
        (Tile::Dug(mark), _) => mark.into(),
        (Tile::Closed(_), 0.0) => "x".into(),
        (_, 0.0) => ".".into(),
        (_, ..0.005) => "<1".into(),
        (_, chance) => format!("{:.0}", 100.0 * chance),
    };
    let style = match chance(tile) / highest {
        0.67.. => AnsiColor::Yellow.on_default().bold().invert(),
        0.33.. => AnsiColor::Yellow.on_default().bold(),
        _ if chance(tile) > 0.0 => AnsiColor::Cyan.on_default(),
        _ => Style::new(),
    };
    format!("{style}{label:>4}{style:#}")
}
