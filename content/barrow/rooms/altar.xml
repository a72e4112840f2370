<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "altar". See ../stock.md for the fields. -->
<table id="altar-rooms">
  <row>
    <name>The Altar of Exchange</name>
    <look>Two hollows are worn in the top of an altar. A dead mouse lies in one, and a live beetle in the other.</look>
    <text>Whatever is put in the two hollows trades one quality, chosen by whoever speaks first: weight, sharpness, colour, age. Hands count. It works three times a day, and the change lasts until the next dawn.</text>
    <brief>Two things laid here swap one quality until dawn: weight, sharpness, age.</brief>
    <spot>Under the mouse</spot>
  </row>
  <row>
    <name>The Hungry Stone</name>
    <look>The altar has a groove, a spout and a bowl. All three have been licked clean.</look>
    <text>For d6 hit points of blood it shows the giver any room on this level, as it is now, for a minute. Afterwards it follows them about the room, an inch at a time. For {{harm}} more it shows the tomb, and {{dead}} looks back.</text>
    <brief>For d6 hp of blood it shows any room on the level, as it is now.</brief>
    <spot>Up the spout</spot>
  </row>
  <row>
    <name>The Everlasting Flame</name>
    <look>A small green flame stands on an altar, with nothing under it.</look>
    <text>It gives no heat and cannot be put out. It steps onto any wick that is offered, and then burns brighter as a grave-gift comes nearer. While it is away from the altar, the dead of this level know exactly where its bearer is.</text>
    <brief>A green flame, once borrowed, brightens near grave-gifts and shows you to the dead.</brief>
    <spot>Under the altar cloth</spot>
  </row>
  <row>
    <name>The Rival Rites</name>
    <look>One half of the altar is draped in red and the other in black. A chalk line runs exactly down the middle.</look>
    <text>The {{gang}} leave offerings on one side and the {{foes}} on the other, each for the ruin of the rest. There is food for six days and {{tier * 15}} gp. Moving anything over the line starts a brawl here within the hour, and half empties both camps.</text>
    <brief>Both factions leave offerings. Move one over the line and they come here to brawl.</brief>
    <spot>Among the offerings</spot>
  </row>
  <row>
    <name>The Oath Table</name>
    <look>A great iron ring is set in the altar. It is bright from being gripped.</look>
    <text>A promise that is made while holding the ring binds: breaking it withers the hand for a year. Everyone in the barrow knows this, and will trust the party on such an oath. One withered hand, very old, is still holding on.</text>
    <brief>Break an oath sworn on its ring and your hand withers. Both factions trust it.</brief>
    <spot>In the withered hand</spot>
  </row>
  <row>
    <name>The God of Small Things</name>
    <look>The altar is covered with buttons, odd gloves and pen-knives. A doll-sized throne stands on top.</look>
    <text>Everything that the valley has lost ends up here. A turn’s search finds any small, ordinary item, or something that the searcher lost as a child. Whoever takes without leaving something finds later that they have lost a thing that mattered.</text>
    <brief>Any small lost thing is here. Leave something, or lose what matters.</brief>
    <spot>On the little throne</spot>
  </row>
  <row>
    <name>The Interrupted Service</name>
    <look>Skeletons kneel in rows before an altar. A book lies open on it, with one line left to read.</look>
    <text>They have waited for the end of the funeral since the priest fell dead. The line is “And there was no fault in {{dead}}.” Read as written, it makes them hiss, for {{harm}} to the reader. Any truer ending lets them say “Amen” and crumble, and heals everyone d6.</text>
    <brief>Finish the funeral. Praising {{dead}} costs {{harm}}; the truth heals all d6.</brief>
    <spot>Marking the place in the book</spot>
  </row>
  <row>
    <name>The Scapegoat</name>
    <look>A straw goat stands on the altar, stuck all over with pins and scraps of paper.</look>
    <text>A curse, a disease or a guilty secret can be pinned on it and left. It is very nearly full. Each new pin bursts it on a 1–2 of a d6, and everyone present gets a stranger’s guilt and confesses to it at the next parley.</text>
    <brief>Pin a curse or disease on the straw goat. On 1–2 it bursts, and shares out its guilt.</brief>
    <spot>Sewn into the goat</spot>
  </row>
  <row>
    <name>The Thunder Stone</name>
    <look>The altar is a lump of pitted iron. Your hair lifts as you come near.</look>
    <text>It fell from the sky. Anyone in metal armour within 5 ft is dragged against it, takes d6, and must unbuckle to get away. Knives and keys bristle all over it. A blade that is stroked on it points north for ever.</text>
    <brief>It drags metal armour to it for d6, and does not let go.</brief>
    <spot>Clamped among the knives</spot>
  </row>
  <row>
    <name>The Wedding Altar</name>
    <look>Two stone chairs stand behind an altar hung with dead may-blossom. Somewhere a fiddle tunes up.</look>
    <text>Any two who sit are married, by a voice, before they can rise. From then on either may take a wound meant for the other, and each knows when the other lies. Walking backwards round the altar together undoes it.</text>
    <brief>Two who sit are married, and may take each other’s wounds.</brief>
    <spot>In the ring dish</spot>
  </row>
  <row>
    <name>The Sanctuary Step</name>
    <look>A white line is painted round the altar. Inside it are a blanket, a heap of apple cores and a great many tally marks.</look>
    <text>Nothing can harm anyone inside the line, or be harmed by them. Creatures know this, and sit down to wait. There is space for three. The last tenant stayed for forty years, and has left a good plan of the neighbouring rooms.</text>
    <brief>Nothing can harm, or be harmed by, up to three inside the white line.</brief>
    <spot>Under the blanket</spot>
  </row>
  <row>
    <name>The False Altar</name>
    <look>The altar is splendid, with gold candlesticks and a jewelled cup. There is no wax on it anywhere.</look>
    <text>It is bait. The plate is gilt lead, and lifting any of it tips the step: save or slide under the altar into a cell, for {{harm}}. The cell opens from outside by pushing the cup down. Two robbers inside have been playing noughts and crosses for a century.</text>
    <brief>The plate is fake. Lift any and slide into a cell for {{harm}}; push the cup to open it.</brief>
    <spot>In the cell</spot>
  </row>
</table>
