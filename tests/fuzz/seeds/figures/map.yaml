kind: map
image: a.svg
labels: [Wreck, {at: 30 40, name: Mill, number: 7}]
spots: [22 40]
