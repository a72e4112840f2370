kind: clock
space: 90
size: 9mm
clocks: [A, {steps: 4, filled: 1}]
