#!/usr/bin/env bash
# Runs a command beside a single-node Slurm of its own, and stops that again: with_slurm.sh COMMAND [ARGS]
# Needs root and Debian's slurm-wlm and munge. All of it runs in a network namespace that has only a loopback
# interface, with its own configuration and key, so it neither meets nor disturbs a Slurm that the machine already has.
set -euo pipefail
PATH=$PATH:/usr/sbin

if (($# == 0 || EUID != 0)) || ! hash slurmctld slurmd sbatch munged unshare ip; then
    echo "Usage, as root, with slurm-wlm, munge and iproute2 installed: $0 COMMAND [ARGS]" >&2
    exit 2
fi
if [[ -z ${FEDPRINT_TEST_SLURM:-} ]]; then
    FEDPRINT_TEST_SLURM=1 exec unshare --net "$0" "$@"
fi
ip link set lo up
# The resolver answers no IPv4 question on a machine whose only address is 127.0.0.1.
ip address add 127.0.0.2/8 dev lo

home=$(mktemp -d)
export SLURM_CONF=$home/slurm.conf
daemons=()
stop() {
    local status=$?
    timeout 20 scancel --partition=test || true
    for _ in {1..50}; do
        [[ -n $(timeout 5 squeue --noheader) ]] || break
        sleep 0.2
    done
    ((status == 0)) || tail -n 15 "$home"/*.log >&2
    kill "${daemons[@]}" || true
    wait
    rm -rf "$home"
}
trap stop EXIT

host=$(hostname -s)
mkdir "$home/state" "$home/spool"
chmod 755 "$home"
(umask 077 && head -c 128 /dev/urandom >"$home/munge.key")
cat >"$SLURM_CONF" <<CONF
ClusterName=fedprint-test
SlurmctldHost=$host(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
PlugStackConfig=/dev/null
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=$host NodeAddr=127.0.0.1 CPUs=2 RealMemory=4000
PartitionName=test Nodes=ALL Default=YES State=UP
CONF

munged --foreground --key-file="$home/munge.key" --socket="$home/munge.socket" --pid-file="$home/munge.pid" \
    --seed-file="$home/munge.seed" >"$home/munged.log" 2>&1 &
daemons+=($!)
for _ in {1..100}; do
    [[ ! -S $home/munge.socket ]] || break
    sleep 0.1
done
slurmctld -D >"$home/slurmctld.log" 2>&1 &
daemons+=($!)
slurmd -D -N "$host" >"$home/slurmd.log" 2>&1 &
daemons+=($!)

deadline=$((SECONDS + 60))
until [[ $(sinfo --noheader --format=%T 2>/dev/null) == idle ]]; do
    if ((SECONDS > deadline)); then
        echo "Slurm did not start." >&2
        exit 1
    fi
    sleep 0.5
done
"$@"
