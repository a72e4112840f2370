kind: geomorph
tiles:
  - {number: 1, terrain: rock, squares: "##.##/#ooo#/+ooo./#ooo#/##.##", rooms: [{feature: pit, shape: round, x: 1, y: 1, width: 3, height: 3}]}
  - {number: 2, terrain: marsh, feature: pool, squares: "##.##/##.##/...../##.##/##.##"}
columns: 2
joined: yes
