kind: pointcrawl
places:
  - {name: Eelby, symbol: village}
  - {name: Belfry, symbol: a.svg}
  - {name: Crossroads, terrain: wood}
  - {name: Tallow Hole, symbol: cave, secret: yes}
ways:
  - {from: 1, to: 2, kind: road, label: 1 watch}
  - {from: 1, to: 3, kind: river}
  - {from: 3, to: 4, kind: secret}
  - 2-3
