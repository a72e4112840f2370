kind: dungeon
rooms:
  - {number: 1, width: 4, height: 4, feature: tombs, exits: [{kind: open, to: 2, direction: east, route: "4,1"}]}
  - {number: 2, x: 5, shape: octagonal}
known: [1]
squares: 12
legend: no
