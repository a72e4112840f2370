kind: hexmap
key: {m: mountains, h: hills, w: wood, f: fields, s: marsh, l: lake}
rows:
  - m h w w w
  - h f f s w
  - w f l l _
miles: 3
rivers: [0101 0302 0303]
roads: [0102 0202 0501]
tracks: [0401 0502]
sites:
  - {hex: 0202, name: Eelby, symbol: village}
  - {hex: 0502, name: Belfry, symbol: a.svg}
labels:
  - {hex: 0303 0403, name: Cold Mere}
