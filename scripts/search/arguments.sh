# shellcheck shell=bash disable=SC2034
# The command line that parallel.sh and slurm.sh share, and the command that runs one shard.
# It sets folder, shards, runner_options, run_shard and search.

usage() {
    echo "usage: $0 FOLDER SHARDS [OPTION_OF_THE_RUNNER...] -- QUERY [OPTION_OF_SEARCH...]" >&2
    echo "example: $0 hunt 8 -- 'lava>=2' --families 100000000" >&2
    exit 2
}

[[ $# -ge 4 && $2 =~ ^[1-9][0-9]*$ ]] || usage
folder=$1
shards=$2
shift 2
runner_options=()
while [[ $# -gt 0 && $1 != -- ]]; do
    runner_options+=("$1")
    shift
done
[[ $# -ge 2 ]] || usage
shift
[[ " $*" == *" --threads"* ]] || set -- "$@" --threads 1

# Plain sh, given as text, so that a remote machine needs nothing but mansion itself.
# Its arguments are the folder, the number of shards, the shard (empty under Slurm) and the search.
# shellcheck disable=SC2016
run_shard='folder=$1 shards=$2 shard=${3:-$SLURM_ARRAY_TASK_ID}; shift 3
mkdir -p -- "$folder" && exec "$@" --shard "$shard/$shards" \
    --checkpoint "$folder/$shard-of-$shards.checkpoint" --out "$folder/$shard-of-$shards.hits"'
search=("${MANSION:-mansion}" search "$@")
mkdir -p -- "$folder"
