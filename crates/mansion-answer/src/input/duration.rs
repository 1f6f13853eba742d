//! Lengths of time as people type them.

use std::time::Duration;

use crate::Error;

/// Reads a length of time with its units, in any letter case: `90s`, `10m`, `1.5 hours`, `1h30m`.
pub fn duration(text: &str) -> Result<Duration, Error> {
    // Lowered first, as a capital M would be months.
    let time = humantime::parse_duration(text.trim().to_lowercase().as_str()).ok();
    time.filter(|time| !time.is_zero())
        .ok_or_else(|| Error::new("give a time with its unit, such as 90s, 10m or 1h30m"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_needs_its_unit() {
        for typed in ["90m", " 90M ", "1h30m", "1.5 hours", "5400s", "90 min"] {
            assert_eq!(duration(typed).unwrap().as_secs(), 5400, "{typed}");
        }
        for typed in ["", "10", "0s", "-1m", "soon", "1:30", "99999999999999999999h"] {
            assert!(duration(typed).is_err(), "{typed}");
        }
    }
}
