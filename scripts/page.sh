#!/usr/bin/env bash
# Rebuilds docs/index.html. It needs Node.js 20, Python 3, zstd, and Rust with the target
# wasm32-unknown-unknown.
set -euo pipefail
cd "$(dirname -- "$0")/.."

page=crates/mansion-web/page
target=wasm32-unknown-unknown

# The command must be of the library's own version.
bindgen=$(cargo pkgid wasm-bindgen)
cargo install --quiet --locked --debug --no-default-features --root target/tools \
    wasm-bindgen-cli --version "${bindgen##*@}" --bin wasm-bindgen

# The whole typeface would be a third of the page, so the engine gets a copy of its crate that has
# only Latin letters and the pictures' signs. Their shapes and spacing stay as they are.
fonts=$PWD/target/tools/dejavu
if [[ ! -d $fonts ]]; then
    python3 -m venv target/tools/python
    target/tools/python/bin/pip install --quiet --disable-pip-version-check 'fonttools==4.*'
    manifest=$(cargo metadata --locked --format-version 1 | grep -o '[^"]*/dejavu-[0-9.]*/Cargo.toml')
    cp -rT "$(dirname "$manifest")" "$fonts.new"
    for font in "$fonts.new"/assets/*/ttf/DejaVuSans{,-Bold}.ttf; do
        target/tools/python/bin/pyftsubset "$font" --output-file="$font" --no-hinting \
            --legacy-kern --layout-features= --name-IDs=0,13 --drop-tables+=FFTM,MATH \
            --unicodes=20-17F,2010-2026,2190-2193,2212,2248,2264-2265,FFFD
    done
    mv "$fonts.new" "$fonts"
fi

# Panic messages name source files, and the page is to say nothing of the machine that built it.
flags=(-Ctarget-feature=+simd128 "--remap-path-prefix=$(rustc --print sysroot)=rust")
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=crates")
done
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
    cargo build --locked -p mansion-web --profile web --target $target --config "paths=['$fonts']"
target/tools/bin/wasm-bindgen --target web --omit-default-module-path \
    --remove-name-section --remove-producers-section \
    --out-dir $page/generated --out-name engine target/$target/web/mansion_web.wasm
zstd --quiet --force -19 $page/generated/engine_bg.wasm

npm --prefix $page ci --ignore-scripts --silent
npm --prefix $page run --silent build
