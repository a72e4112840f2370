#!/bin/bash
# devil.sh PROGRAM DEALS - the solver's results and its speed. CPU time, unlike the clock, hardly
# changes on a busy machine.
set -euo pipefail
export LC_ALL=C
program=$1 deals=$2
time_file=$(mktemp)
trap 'rm -f "$time_file"' EXIT

TIMEFORMAT='%U %S'
{ time "$program" devil stats --deals "$deals" --seed bench --redeals unlimited 2>&3; } 3>&2 2> "$time_file"
awk -v deals="$deals" '{ printf "\n%d deals a CPU second\n", deals / ($1 + $2 > 0 ? $1 + $2 : 0.001) }' "$time_file"
