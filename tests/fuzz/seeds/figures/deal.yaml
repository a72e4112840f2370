kind: cards
piles:
  - {name: Reserve, cards: back back back back back back QD, row: 1, column: 1, count: yes}
  - {name: Spades, cards: "", row: 1, column: 4}
  - {name: Hearts, cards: 2H, row: 1, column: 5}
  - {name: Diamonds, cards: "", row: 1, column: 6}
  - {name: Clubs, cards: "", row: 1, column: 7}
  - {name: Stock, cards: back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back back, row: 2, column: 1, face: down, count: yes}
  - {name: Waste, cards: "", row: 2, column: 2}
  - {name: Pile 1, cards: 5C, row: 2, column: 4, fan: down}
  - {name: Pile 2, cards: 9H, row: 2, column: 5, fan: down}
  - {name: Pile 3, cards: TH, row: 2, column: 6, fan: down}
  - {name: Pile 4, cards: 6H, row: 2, column: 7, fan: down}
play:
  - "3438 6648 3271 2414 1658 5766 7834 7162 5277 4255 3128 6358 8517"
  - "4365 1261 4325 5134 2663 1425 6435 7124 7523 6113 7652 4342 7165"
