kind: motif
space: 120
motif: [{motif: a.svg, name: Bell}]
names: yes
count: 2
