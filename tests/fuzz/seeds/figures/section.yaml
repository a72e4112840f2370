kind: section
rooms:
  - {number: 1, level: 1, plan: hall, feature: well, role: entrance, exits: [
      {kind: outside, to: A, direction: west, route: "-1,1"}, {kind: down, to: 2, direction: east, route: "5,1"}]}
  - {number: 2, level: 2, plan: caves, shape: rough, flooded: yes, feature: pool, exits: [{kind: up, to: 1, direction: west, route: "-1,1"}]}
names: [The hall, The mere]
