//! From a sketch to a guess, keeping the work for the next sketch.

use std::ops::ControlFlow;

use mansion_base::Edition;
use rustc_hash::FxHashSet;

use super::{
    GoOn, Guess,
    alignment::{Alignment, View},
    bedrock,
    layouts::LOWER_LAYOUTS,
    misfit::NoFit,
    sketch::Sketch,
    sums::{Shuffles, Summed, Workshop},
    tally::Totals,
};

/// Weighs one sketch after another, on the calling thread.
///
/// It works out again only what a sketch's new marks bear on, and its answers are those of a
/// fresh one. What it keeps does not grow beyond a fixed size.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use mansion_stats::{Edition, Guesser, Prize};
///
/// let (mut guesser, go_on) = (Guesser::default(), || ControlFlow::Continue(()));
/// let sketch = "?xx?#####\n?xx?###?#\n????#??EE\n????#??EE\n#######?#\n".parse()?;
/// let guess = guesser.guess(&sketch, Edition::Java, go_on).expect("it was not stopped")?;
/// assert!(guess.places(Prize::Lava)[0].chance > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Guesser {
    workshop: Workshop,
}

/// The mansions that fit a sketch in one view.
pub(super) struct Fit {
    pub(super) view: View,
    /// The ways to lay the sketch on the grid that give this view.
    pub(super) alignments: Vec<Alignment>,
    /// For one of them, in Java Edition.
    pub(super) summed: Summed,
}

impl Fit {
    /// The chance of the sketch, over all its alignments.
    pub(super) fn weight(&self) -> f64 {
        self.summed.totals.weight.all() * self.alignments.len() as f64
    }
}

impl Guesser {
    /// Weighs every mansion of `edition` that would look like `sketch`.
    ///
    /// `go_on` is asked before each hallway shape. If it breaks, the answer is `None`, and the work
    /// so far is kept.
    pub fn guess(
        &mut self,
        sketch: &Sketch,
        edition: Edition,
        mut go_on: impl FnMut() -> ControlFlow<()>,
    ) -> Option<Result<Guess, NoFit>> {
        let go_on: &mut GoOn = &mut go_on;
        let fits = self.fits(sketch, go_on)?;
        let each = |fit: &Fit| fit.summed.totals.weight.all();
        let Some(likeliest) = fits.iter().min_by(|a, b| each(b).total_cmp(&each(a))) else {
            let mirror_fits = !self.fits(&sketch.mirrored(), go_on)?.is_empty();
            let fixes = self.workshop.fixes(sketch, go_on)?;
            return Some(Err(NoFit { fixes, mirror_fits }));
        };

        let mut totals = Totals::default();
        fits.iter().for_each(|fit| totals.add(&fit.summed.totals, fit.alignments.len() as f64));
        let mut error = None;
        if edition == Edition::Bedrock {
            let (estimate, its_error) = bedrock::estimate(&mut self.workshop, &fits, go_on)?;
            (totals, error) = (estimate, Some(its_error));
        }
        let shapes: FxHashSet<_> = fits.iter().flat_map(|fit| fit.summed.lower.keys()).collect();
        Some(Ok(Guess {
            sketch: sketch.clone(),
            shapes: shapes.len(),
            alignment: likeliest.alignments[0],
            is_oriented: fits.len() == 1 && likeliest.alignments.len() == 1,
            totals,
            error,
        }))
    }

    fn fits(&mut self, sketch: &Sketch, go_on: &mut GoOn) -> Option<Vec<Fit>> {
        // A picture that is mostly `?` still shows its orientation by its frame.
        let (framed, others): (Vec<_>, Vec<_>) =
            Alignment::all(sketch).into_iter().partition(|alignment| alignment.holds(sketch));
        let fits = self.fits_among(&framed, sketch, go_on)?;
        if fits.is_empty() { self.fits_among(&others, sketch, go_on) } else { Some(fits) }
    }

    fn fits_among(
        &mut self,
        alignments: &[Alignment],
        sketch: &Sketch,
        go_on: &mut GoOn,
    ) -> Option<Vec<Fit>> {
        let mut fits: Vec<Fit> = Vec::new();
        for &alignment in alignments {
            let view = alignment.view(sketch);
            if let Some(fit) = fits.iter_mut().find(|fit| fit.view == view) {
                fit.alignments.push(alignment);
            } else if view.strays.is_empty() {
                let java = Shuffles::default();
                let summed = self.workshop.sum(&LOWER_LAYOUTS, &view.evidence, &java, go_on)?;
                fits.push(Fit { view, alignments: vec![alignment], summed });
            }
        }
        fits.retain(|fit| fit.weight() > 0.0);
        Some(fits)
    }
}
