//! Progress on a terminal.

use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use mansion_answer::WalkProgress;
use mansion_base::wording::grouped;

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates here are valid");
    bar.with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear)
}

/// A bar that fills at `length`, and clears itself when dropped.
pub fn bar(length: u64) -> ProgressBar {
    let bar = ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::stderr_with_hz(5));
    styled(bar, "[{bar:24}] {percent:>3}%  {eta} left  {wide_msg}")
}

/// A sign of life for work of unknown length.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = styled(ProgressBar::new_spinner(), "{spinner} {wide_msg}").with_message(message);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(200));
    }
    spinner
}

/// Follows one search for a world's mansions, with a bar that shows once it takes a while.
pub fn locating() -> impl FnMut(WalkProgress) -> ControlFlow<()> {
    const STEPS: u64 = 10_000;
    let (started, mut shown) = (Instant::now(), None);
    move |WalkProgress { reach, attempts, share, .. }| {
        if started.elapsed() > Duration::from_millis(300) {
            let bar =
                shown.get_or_insert_with(|| share.map_or_else(|| spinner(""), |_| bar(STEPS)));
            bar.set_position((share.unwrap_or_default() * STEPS as f64) as u64);
            bar.set_message(format!(
                "{} attempts within {} blocks",
                grouped(attempts),
                grouped(reach.into())
            ));
        }
        ControlFlow::Continue(())
    }
}
