//! The choice of vector instructions, made once at run time for every crate.

use std::sync::LazyLock;

use fearless_simd::Level;

/// Set this environment variable to `portable` or `avx2` to use nothing wider.
pub const SWITCH: &str = "MANSION_SIMD";

/// Every level that this processor can run, from the portable one to the widest.
pub fn levels() -> Vec<(&'static str, Level)> {
    let mut levels = vec![("portable", Level::baseline())];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(Level::new().as_avx2().map(|avx2| ("avx2", Level::Avx2(avx2))));
    levels.push(("widest", Level::new()));
    levels
}

/// The level that kernels run at.
#[inline]
pub fn level() -> Level {
    static CHOSEN: LazyLock<Level> = LazyLock::new(|| {
        let wanted = std::env::var(SWITCH).unwrap_or_default();
        let named = levels().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted.trim()));
        named.map_or_else(Level::new, |(_, level)| level)
    });
    *CHOSEN
}
