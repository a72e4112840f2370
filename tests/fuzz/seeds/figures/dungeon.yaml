kind: dungeon
rooms:
  - {number: 1, x: 0, y: 0, width: 7, height: 5, feature: pillars, plan: tomb, exits: [
      {kind: outside, to: A, direction: west, route: "-1,2 -2,2"},
      {kind: door, to: 2, direction: east, route: "7,2 9,2", lock: 1},
      {kind: secret, to: 3, direction: south, route: "3,5 3,7"}]}
  - {number: 2, x: 10, y: 0, width: 5, height: 5, shape: round, feature: well, flooded: yes}
  - {number: 3, x: 1, y: 8, width: 5, height: 4, shape: rough, feature: fungus, hidden: yes}
names: [Hall, Well, Den]
routes: [{name: Tracks, rooms: [1, 2]}]
