kind: descent
space: 200
top: a.svg
levels: [{name: Sump, card: TH, texture: a.svg, mixed: flat.svg}, [A, B]]
height: 60mm
