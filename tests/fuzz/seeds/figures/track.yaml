kind: track
space: 120
name: Doom
notes: [A, B, C]
warn: [3]
filled: 1
across: 2
