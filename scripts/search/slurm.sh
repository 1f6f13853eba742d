#!/usr/bin/env bash
# Submits a search's shards as a Slurm job array, and a job that then merges their hits into
# FOLDER/merged.hits. Run the same command again to resume shards that died or ran out of time.
# The folder, these scripts and mansion must be on a file system that the nodes share.
set -euo pipefail
here=$(cd -- "$(dirname -- "$0")" && pwd)
# shellcheck source=scripts/search/arguments.sh
source "$here/arguments.sh"

# Submits a command, its words quoted, with the options that come before `--`. Prints the job's id.
submit() {
    local options=()
    while [[ $1 != -- ]]; do
        options+=("$1")
        shift
    done
    printf '#!/usr/bin/env bash\nexec%s\n' "$(printf ' %q' "${@:2}")" |
        sbatch --parsable --open-mode=append ${runner_options[@]+"${runner_options[@]}"} \
            "${options[@]}" | cut -d';' -f1
}

array=$(submit --job-name=mansion --array="1-$shards" --requeue --output="$folder/%a-of-$shards.log" \
    -- sh -c "$run_shard" shard "$folder" "$shards" "" "${search[@]}")
merge=$(submit --job-name=mansion-merge --dependency="afterany:$array" --output="$folder/merge.log" \
    -- "$here/merge.py" "$folder" "$shards")
echo "job array $array runs the shards, and job $merge then writes $folder/merged.hits"
