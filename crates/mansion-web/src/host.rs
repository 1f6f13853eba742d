//! What the worker around the engine does for it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../src/worker/host.ts")]
extern "C" {
    /// Fills `buffer` from the dropped file with this number, from `offset` on.
    #[wasm_bindgen(catch, js_name = readDropped)]
    pub fn read_dropped(file: usize, offset: f64, buffer: &mut [u8]) -> Result<usize, JsValue>;

    /// Tells how far long work has come.
    #[wasm_bindgen(js_name = showProgress)]
    pub fn show_progress(words: &str, share: Option<f64>);
}
