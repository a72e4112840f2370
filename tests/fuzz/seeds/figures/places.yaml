kind: places
space: 250
water: yes
walls: brick
places: [A, {name: B, shape: cave, motif: a.svg}, C]
links: [1-2, 1-3]
