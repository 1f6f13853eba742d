#!/usr/bin/env bash
# Runs a search's shards under GNU parallel, and merges their hits into FOLDER/merged.hits.
# A shard that dies is resumed, and so is the whole when the same command is run again.
set -euo pipefail
here=$(dirname -- "$0")
# shellcheck source=scripts/search/arguments.sh
source "$here/arguments.sh"

if [[ " ${runner_options[*]-}" =~ \ (-S|--sshlogin|--slf) ]]; then
    for kind in hits checkpoint; do
        runner_options+=(--return "$folder/{}-of-$shards.$kind")
    done
fi

status=0
seq "$shards" | parallel --quote --retries 5 ${runner_options[@]+"${runner_options[@]}"} \
    sh -c "$run_shard" shard "$folder" "$shards" {} "${search[@]}" || status=$?
"$here/merge.py" "$folder" "$shards"
if [[ $status -ne 0 ]]; then
    echo "error: not every shard finished; run the same command again to resume" >&2
    exit 2
fi
