//! An analysis's figures in words, the same in pictures and on the page.

use mansion_base::wording::{counted, grouped, percent};
use mansion_layout::Size;
use mansion_stats::{Analysis, Chance, RoomSet};

/// A chance as a percentage with three digits.
pub fn share(chance: f64) -> String {
    percent(chance, 3, 4)
}

/// The share, or what a 0 means: `never` if it is exact, and `not seen` if it was sampled.
pub fn share_or_absence(chance: Chance) -> String {
    match chance.probability() {
        0.0 if chance.is_exact() => "never".into(),
        0.0 => "not seen".into(),
        chance => share(chance),
    }
}

/// `3,712 of 100,000 mansions (3.71%)`, or `3.71% of all mansions`.
pub fn how_many(chance: Chance) -> String {
    let share = share(chance.probability());
    match chance.mansions().zip(chance.sample_size()) {
        Some((hits, all)) => format!("{} of {} ({share})", grouped(hits), counted(all, "mansion")),
        None => format!("{share} of all mansions"),
    }
}

/// `Java Edition 26.3, 100,000 mansions`, or `Java Edition 26.3, exact odds`.
pub fn source(analysis: &Analysis) -> String {
    let method = analysis.sample_size().map_or("exact odds".into(), |all| counted(all, "mansion"));
    format!("{}, {method}", analysis.version().label())
}

/// What a reader needs who sees a picture apart from its report.
pub fn setting(analysis: &Analysis) -> String {
    format!("Minecraft {}; the front door is on the right.", analysis.version().label())
}

pub fn name(rooms: RoomSet) -> String {
    match rooms {
        RoomSet::Template(template) => format!("{} ({})", template.name(), template.id()),
        RoomSet::SecretSize(size) => format!("Secret {} rooms", size.id()),
        _ => "Secret rooms".into(),
    }
}

/// `secret 1x2 room`, or `lava room`, which every secret 2x2 is.
pub fn secret_room(size: Size) -> String {
    match size {
        Size::TwoByTwo => "lava room".into(),
        _ => format!("secret {} room", size.id()),
    }
}
