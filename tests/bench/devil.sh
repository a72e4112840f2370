#!/bin/bash
# devil.sh PROGRAM DEALS - times the solver and the puzzle book. CPU time, unlike the clock, hardly
# changes on a busy machine.
set -euo pipefail
export LC_ALL=C
program=$1 deals=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Leaves the command's output in $scratch/out.
cpu_seconds() {
    local TIMEFORMAT='%U %S'
    { time "$@" > "$scratch/out" 2>&3; } 3>&2 2> "$scratch/time" || return
    awk '{ print $1 + $2 }' "$scratch/time"
}

solving=$(cpu_seconds "$program" devil stats --deals "$deals" --seed bench --redeals unlimited)
cat "$scratch/out"
undecided=$(awk '$1 == "unlimited" { print $4 }' "$scratch/out")
book=$(cpu_seconds "$program" build devil --seed bench --set deals=52 --template book --out "$scratch")

awk -v deals="$deals" -v solving="$solving" -v undecided="$undecided" -v book="$book" '
    function report(what, figure, target, met) {
        printf "%-28s %8s   target %-14s %s\n", what, figure, target, met ? "met" : "MISSED"
        missed += !met
    }
    BEGIN {
        rate = int(deals / (solving > 0 ? solving : 0.001))
        print ""
        report("deals a CPU second", rate, "15000 or more", rate >= 15000)
        report("deals undecided", undecided, "0", undecided == "0")
        report("52-deal book, CPU seconds", book, "under 5", book < 5)
        exit missed > 0
    }'
