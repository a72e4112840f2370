1_id: road
name: Road
formula: 1d6r1
results:
  - description: <h3>Ford</h3>[[/r 2d12]]{2d12 miles} on.<section class="secret">A spy.</section>
    range: [1, 3]
  - description: '[[/save con 15]], [[/damage 2d6 fire average]] or &amp;Reference[Prone]'
    range: [3, 4]
  - name: '@Check[reflex|dc:20|basic] @Damage[(2d6+4)[fire]] @UUID[RollTable.road]{again}'
    range: [5, 5]
