kind: gauge
space: 120
steps: 4
from: -1
direction: down
