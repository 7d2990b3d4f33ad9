#include "core/sweep/slurm_script.h"

#include "core/base/files.h"
#include "core/sweep/shell_command.h"

namespace bellbird {

namespace fs = std::filesystem;

namespace {

// Users' text appears only as quoted words below the first command, where sbatch no longer looks for directives.
constexpr QLatin1StringView scriptForm(R"sh(#!/bin/sh
# A Bellbird experiment for Slurm. Start it with "sh THIS-FILE"; options after that, such as --partition=NAME or
# --time=2:00:00, go to sbatch. Every node must see the program, the data and the two folders below.
#SBATCH --job-name=bellbird
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=%1
set -eu

shards=%2
program=%3
cache=%4
out=%5

experiment() {
    %6 --cache "$cache" --threads "${SLURM_CPUS_PER_TASK:-1}" "$@"
}

submit() {
    name=$1
    shift
    sbatch --parsable --job-name="bellbird-$name" --open-mode=append "$@" "$script" "$name" "$shards"
}

# Slurm rejects --mem together with --mem-per-cpu or --mem-per-gpu, so the default applies only if none is set.
has_memory_option() {
    for option; do
        case $option in --mem | --mem=* | --mem-per-*) return 0 ;; esac
    done
    [ -n "${SBATCH_MEM_PER_NODE:-}${SBATCH_MEM_PER_CPU:-}${SBATCH_MEM_PER_GPU:-}" ] ||
        sed '/^[^#]/q' "$script" | grep -Eq '^#SBATCH.*--mem([= ]|-per-)'
}

# Array indices start at 1 and must be below MaxArraySize, whose default is 1001.
get_max_array_tasks() {
    scontrol show config 2>/dev/null | awk '
        BEGIN { max = 1000 }
        $1 == "MaxArraySize" { max = $3 - 1 }
        match($0, /max_array_tasks=[0-9]+/) { tasks = substr($0, RSTART + 16, RLENGTH - 16) + 0 }
        END { print (tasks && tasks < max ? tasks : max) }'
}

case "${1:-}" in
extract) experiment --shard "${SLURM_ARRAY_TASK_ID:-1}/${2:-$shards}" --extract-only ;;
folds) experiment --shard "${SLURM_ARRAY_TASK_ID:-1}/${2:-$shards}" ;;
assemble) experiment --out "$out"%7 ;;
*)
    script=$(realpath -- "$0")
    has_memory_option "$@" || set -- --mem=4G "$@"
    max_tasks=$(get_max_array_tasks)
    if [ "$shards" -gt "$max_tasks" ]; then
        shards=$((max_tasks > 1 ? max_tasks : 1))
        echo "The cluster limits the size of job arrays; the number of shards is reduced to $shards." >&2
    fi
    array=
    [ "$max_tasks" -lt 1 ] || array=--array=1-$shards
    mkdir -p "$cache" "$out/logs"
    # Slurm reads % in a log's path as a pattern, unless the path has a backslash; then the tasks share a log.
    case $out in
    *\\*) logs=$(printf %s "$out/logs" | sed 's/\\/&&/g') ;;
    *) logs=$(printf %s "$out/logs" | sed 's/%/&&/g') ;;
    esac
    # Each step starts however the one before it ended, and does whatever that one left undone.
    extract=$(submit extract $array --output="$logs/extract-%a.log" "$@")
    folds=$(submit folds $array --output="$logs/folds-%a.log" --dependency="afterany:${extract%%;*}" "$@")
    assemble=$(submit assemble --output="$logs/assemble.log" --dependency="afterany:${folds%%;*}" "$@")
    echo "Submitted jobs $extract (extract), $folds (folds) and $assemble (assemble)."
    ;;
esac
)sh");

QString pathWord(const fs::path& path) {
    return shellWord(fs::absolute(path).native());
}

} // namespace

void saveSlurmScript(const Sweep& sweep, const ClusterJob& job, const fs::path& path, OutputGuard guard) {
    if (job.cache.empty()) {
        throw UsageError(Text::tr("shards hand on their work through the cache, so there must be one"));
    }
    sweep.requireSound();
    const fs::path out = job.out.empty() ? path.parent_path() / path.stem().concat("-results") : job.out;
    for (const Sources& sources : sweep.datasets()) {
        guard.addSources(sources);
    }
    guard.addPath(job.program);
    guard.requireWritable(path);
    requireReplaceable(out, sweep, job.overwritePolicy);
    const QString overwriteOption = job.overwritePolicy == OverwritePolicy::Replace ? " --overwrite" : "";
    const QString script =
        scriptForm.arg(QString::number(job.threads), QString::number(job.shards), pathWord(job.program),
                       pathWord(job.cache), pathWord(out), shellCommand(sweep, R"("$program")"), overwriteOption);
    writeFileAtomically(path, script.toStdString());
}

} // namespace bellbird
