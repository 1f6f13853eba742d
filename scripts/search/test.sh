#!/usr/bin/env bash
# Holds a search under GNU parallel, with every shard killed once, equal to the unsplit search.
# usage: scripts/search/test.sh PATH_OF_MANSION
set -euo pipefail
here=$(dirname -- "$0")
export REAL_MANSION=${1:?give the path of mansion}
SCRATCH=$(mktemp -d)
export SCRATCH
trap 'rm -rf -- "$SCRATCH"' EXIT

# Stands in for mansion, and kills each shard's first run once it has written a hit.
cat > "$SCRATCH/dies-once" <<'END'
#!/usr/bin/env bash
hits=${*: -1}
[[ -e $hits.killed ]] && exec "$REAL_MANSION" "$@"
"$REAL_MANSION" "$@" &
while kill -0 $! 2> /dev/null && ! grep -qs '^[-0-9]' "$hits"; do sleep 0.01; done
kill -9 $! 2> /dev/null
touch "$hits.killed"
exit 137
END
chmod +x "$SCRATCH/dies-once"

for format in text csv; do
    search=('lava or secret>=5' --start -20000 --families 60000 --format "$format")
    folder="$SCRATCH/a hunt in $format"
    "$REAL_MANSION" search "${search[@]}" > "$SCRATCH/whole" 2> /dev/null
    [[ $(wc -l < "$SCRATCH/whole") -gt 100 ]]
    # The second round finds every shard finished, and must change nothing.
    for _ in 1 2; do
        MANSION="$SCRATCH/dies-once" "$here/parallel.sh" "$folder" 3 -- "${search[@]}"
        cmp "$SCRATCH/whole" "$folder/merged.hits"
    done
    [[ -e $folder/3-of-3.hits.killed ]]
done

# The other hunts. A record's score is not in its plain text, and Bedrock has other families.
seq 5000 7 9000 > "$SCRATCH/families"
hunts=(
    '--most secret --families 5000'
    "--fewest cells --seeds $SCRATCH/families --as-families --format csv"
    'secret --near spawn --families 120 --tries 64'
    'mansion --at-least 2 --radius 500 --start -20000 --families 40000 --format csv'
    'secret --edition bedrock --start -60 --families 120 --per-family 2'
)
for index in "${!hunts[@]}"; do
    read -ra search <<< "${hunts[index]}"
    "$REAL_MANSION" search "${search[@]}" > "$SCRATCH/whole" 2> /dev/null
    [[ $(wc -l < "$SCRATCH/whole") -gt 3 ]]
    MANSION="$SCRATCH/dies-once" "$here/parallel.sh" "$SCRATCH/hunt $index" 3 -- "${search[@]}"
    cmp "$SCRATCH/whole" "$SCRATCH/hunt $index/merged.hits"
done

# A shard that lags behind gets a warning, and finished ones get none.
"$here/merge.py" "$folder" 3 2> "$SCRATCH/said"
[[ $(< "$SCRATCH/said") != *warning* ]]
rm -- "$folder"/2-of-3.{hits,checkpoint}
"$here/merge.py" "$folder" 3 2> "$SCRATCH/said"
grep -q 'warning: shard 2 has come only 0 ' "$SCRATCH/said"
echo "the shards under GNU parallel equal the whole search"
