//! Signals that would end the program while a report's folder is being changed.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use signal_hook::{consts, flag, low_level};

/// Ctrl-C and `kill`, held back until the folder is in order.
pub struct Deferred(Arc<AtomicUsize>);

impl Deferred {
    pub fn new() -> io::Result<Self> {
        let caught = Arc::default();
        for signal in [consts::SIGINT, consts::SIGTERM] {
            flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        // A limit on the size of files then gives an error, like a full disk.
        #[cfg(unix)]
        flag::register(consts::SIGXFSZ, Arc::default())?;
        Ok(Self(caught))
    }

    pub fn was_sent(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// Ends the program as the signal would have, if one was sent.
    pub fn deliver(self) -> io::Result<()> {
        match self.0.load(Ordering::Relaxed) {
            0 => Ok(()),
            signal => low_level::emulate_default_handler(signal as i32),
        }
    }
}

/// For the last few milliseconds only. Before them, it is up to the user's `nohup` whether a closed
/// terminal ends the run.
pub fn ignore_hangups() -> io::Result<()> {
    #[cfg(unix)]
    flag::register(consts::SIGHUP, Arc::default())?;
    Ok(())
}
