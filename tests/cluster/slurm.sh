#!/bin/bash
# Runs the script that Bellbird writes on a real one-node Slurm, and compares its result with one process's.
# It needs root, and Debian's slurmctld, slurmd, slurm-client, munge and iproute2. The cluster lives in a temporary
# folder and in a network namespace that has only loopback, so it touches no Slurm that the machine may belong to.
#
#     tests/cluster/slurm.sh [PATH/TO/bellbird-cli]
set -euo pipefail

if [ "${1:-}" != --isolated ]; then
    exec unshare --net "$0" --isolated "$(realpath "${1:-$(dirname "$0")/../../build/release/bin/bellbird-cli}")"
fi
cli=$2
work=$(mktemp -d)
daemons=()

finish() {
    status=$?
    if [ $status != 0 ]; then
        find "$work" -name '*.log' -exec tail -n 15 {} + >&2
        timeout 20 scancel --me || true
    fi
    kill "${daemons[@]}" || true
    wait
    rm -rf "$work"
    exit $status
}
trap finish EXIT

# await SECONDS COMMAND...
await() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        [ $SECONDS -lt $deadline ] || { echo "Gave up waiting for: ${*:2}" >&2; return 1; }
        sleep 1
    done
}
node_is_idle() { [ "$(sinfo --noheader --format=%T)" = idle ]; }
queue_is_empty() { local jobs && jobs=$(squeue --noheader) && [ -z "$jobs" ]; }

start_cluster() {
    ip link set lo up
    ip address add 127.0.0.2/8 dev lo # Slurm resolves no IPv4 address while 127.0.0.1 is the only one
    mkdir "$work/state" "$work/spool"
    chmod 755 "$work" # munged insists that anyone can reach its socket
    mungekey --create --keyfile="$work/munge.key"
    munged --foreground --key-file="$work/munge.key" --socket="$work/munge.socket" --pid-file="$work/munged.pid" \
        --seed-file="$work/munge.seed" 2>"$work/munged.log" &
    daemons+=($!)
    await 30 test -S "$work/munge.socket"

    export SLURM_CONF=$work/slurm.conf
    cat >"$SLURM_CONF" <<END
ClusterName=bellbird
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
JobCompType=jobcomp/filetxt
JobCompLoc=$work/jobs.log
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
MaxArraySize=4
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2 RealMemory=8192
PartitionName=all Nodes=node Default=YES
END
    slurmctld -D >"$work/slurmctld.log" 2>&1 &
    daemons+=($!)
    slurmd -D -N node >"$work/slurmd.log" 2>&1 &
    daemons+=($!)
    await 90 node_is_idle
}

start_cluster
cd "$work"
awkward="$work/it's \"\$HOME\" \`id\`; 100%a"
"$cli" demo "$work/demo" --no-cache >/dev/null 2>&1
for class in "$work"/demo/*/; do
    mkdir -p "$awkward/music/$(basename "$class") \$(id)"
    tracks=("$class"*)
    cp "${tracks[@]:0:3}" "$awkward/music/$(basename "$class") \$(id)"
done
experiment=(run cartesian --data "$awkward/music" --set features=rh,ssd --set folds=3 --sweep 'learners=nb,"1nn,rf"')

# MaxArraySize permits 3 of the 5 shards.
"$cli" "${experiment[@]}" --slurm job.sh --shards 5 --threads 1 --cache "$awkward/cache" --out "$awkward/sharded"
sh job.sh --time=20 --mem-per-cpu=1G
await 900 queue_is_empty
"$cli" "${experiment[@]}" --no-cache --out alone >/dev/null 2>&1

expect() {
    [ "$2" = "$3" ] || { echo "FAILED: $1: $2, and not $3" >&2; exit 1; }
    echo "ok: $1: $2"
}
without_times() { sed -e '/"stages": {/,/}/d' -e '/seconds":/d' "$1"/sweep.json "$1"/point-*/run.json | sha256sum; }
sum_in_logs() { cat "$awkward"/sharded/logs/"$1"-*.log | grep -oP "$2: \K[0-9]+" | awk '{ sum += $1 } END { print sum }'; }

expect "completed jobs" "$(grep -c JobState=COMPLETED jobs.log)" 7
expect "tracks extracted for the two points" "$(sum_in_logs extract tracks)" $((2 * $(find "$awkward/music" -type f | wc -l)))
expect "folds done by the shards" "$(sum_in_logs folds folds)" 6
expect "the result is that of one process" "$(without_times "$awkward/sharded")" "$(without_times alone)"
