#!/usr/bin/env bash
# Builds an archive with the binary, shell completions and man pages, and prints its path.
# usage: scripts/release.sh [FOLDER [BINARY]]    (dist, and a new release build, by default)
set -euo pipefail
root=$(cd "$(dirname -- "$0")/.." && pwd)
folder=${1:-$root/dist}
target=${CARGO_TARGET_DIR:-$root/target}
binary=${2:-$target/release/mansion}

[[ $# -ge 2 ]] || cargo build --locked --release --manifest-path "$root/Cargo.toml" --target-dir "$target" >&2
[[ -e $binary.exe ]] && binary=$binary.exe
name=$("$binary" --version | tr ' ' -)-$(rustc --print host-tuple)

mkdir -p -- "$folder"
staging=$(mktemp -d "$folder/.release-XXXXXX")
trap 'rm -rf -- "$staging"' EXIT
inside=$staging/$name
mkdir -p "$inside"/{completions,man}
cp -R "$binary" "$root"/{CHANGELOG.md,CITATION.cff,LICENSE,README.md,docs} "$inside"

for pair in bash:mansion.bash zsh:_mansion fish:mansion.fish powershell:_mansion.ps1; do
    "$binary" completions "${pair%:*}" > "$inside/completions/${pair#*:}"
done
"$binary" man > "$inside/man/mansion.1"
for command in $("$binary" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\{1,\}\) .*/\1/p'); do
    [[ $command == help ]] || "$binary" man "$command" > "$inside/man/mansion-$command.1"
done

tar -czf "$staging/archive" -C "$staging" "$name"
mv -- "$staging/archive" "$folder/$name.tar.gz"
echo "$folder/$name.tar.gz"
