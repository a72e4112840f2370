kind: cards
piles:
  - {name: Pack, cards: 2C 9D QS, face: down, count: yes, row: 1, column: 1}
  - {name: Hand, cards: 10H JH back, fan: right, row: 1, column: 2}
  - {name: Home, suit: clubs, row: 2, column: 1}
moves:
  - {from: Pack, to: Hand, caption: You draw the queen}
