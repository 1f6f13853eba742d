//! Ctrl-C, which lets a running search put its files in order.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};

/// The status with which shells report Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// Whether the next press only asks the search to stop.
static IS_DEFERRED: AtomicBool = AtomicBool::new(false);

/// From now on a press ends the program at once, unless it is [`Deferred`].
pub fn listen() -> Result<()> {
    let on_press = || {
        if !IS_DEFERRED.swap(false, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
    };
    ctrlc::set_handler(on_press).context("can't listen for Ctrl-C")
}

/// Takes the next press. A second one does not wait for a reader that has stalled.
pub struct Deferred(());

impl Deferred {
    pub fn new() -> Self {
        IS_DEFERRED.store(true, Ordering::Relaxed);
        Self(())
    }

    pub fn was_pressed(&self) -> bool {
        !IS_DEFERRED.load(Ordering::Relaxed)
    }
}
