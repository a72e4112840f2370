<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "shelves". See ../stock.md for the fields. -->
<table id="shelves-rooms">
  <row>
    <name>The Library of Excuses</name>
    <look>Shelves of scrolls line the walls. All are in the same handwriting.</look>
    <text>Each is a draft of the same speech by {{dead}}, beginning “Anyone in my position.” None gets as far as saying what was done. Quoting one in the tomb makes the sleeper lose a round in agreeing. A collector would give {{tier * 30}} gp for the set.</text>
    <brief>Drafts of an excuse by {{dead}}. Quote one in the tomb to win a round.</brief>
    <spot>Rolled in the last draft</spot>
  </row>
  <row>
    <name>The Skull Registry</name>
    <look>Skulls fill the shelves, each with a number inked on its brow. One on the end says, “Next.”</look>
    <text>The registrar wants each visitor’s name, trade and date of death. Anyone who gives all three gets a clay ticket, and the next dead thing that they meet lets them by. The date is binding, so it is wise to pick a distant one.</text>
    <brief>A skull issues passes that the dead honour. It asks your date of death, which binds.</brief>
    <spot>Inside number 404</spot>
  </row>
  <row>
    <name>The Apothecary</name>
    <look>Jars crowd the shelves. Their labels have all fallen off, and lie on the floor like leaves.</look>
    <text>Six are still good. Roll a d6 for each when it is tried: 1, poison, {{harm}}; 2, hair grows a yard; 3, sleep for a turn; 4, see in the dark for an hour; 5–6, heals d8. A turn spent matching stains to labels names two of them.</text>
    <brief>Six unlabelled potions. d6: 1 poison ({{harm}}), 2 hair, 3 sleep, 4 dark sight, 5–6 heals d8.</brief>
    <spot>In the jar of dried leeches</spot>
  </row>
  <row>
    <name>The Servants in Waiting</name>
    <look>Hundreds of clay dolls stand on shelves, each with a tiny tool. Their heads turn together.</look>
    <text>Each does one hour of one plain job when told to, and then crumbles. They are six inches tall and take orders literally. Up to five will go with the party. If a sixth is taken, the rest come along too, all of them, helping.</text>
    <brief>Clay dolls each do an hour’s plain work. Take more than five and all come, helping.</brief>
    <spot>Held by the doll with no tool</spot>
  </row>
  <row>
    <name>The Cheese Cave</name>
    <look>Round, grey cheeses sit on slatted shelves. The smell is like a blow.</look>
    <text>They were laid down for the resurrection, and are about ready. Each is a week’s food and worth 20 gp, and eight can be moved. Whoever carries one can surprise nothing, and is followed by the next wandering creature, which only wants the cheese.</text>
    <brief>Eight ancient cheeses, 20 gp each. Wandering creatures want the cheese, not you.</brief>
    <spot>Inside the cheese with a plug cut in it</spot>
  </row>
  <row>
    <name>The Wardrobe</name>
    <look>Folded robes lie on cedar shelves. A sleeve slips off one, and beckons.</look>
    <text>The clothes are lonely. They dress anyone who stands still, as a courtier of six centuries ago, and the dead then bow to the wearer and expect orders to be in verse. An outfit fights being taken off, for d4. Each is worth {{tier * 10}} gp.</text>
    <brief>Court robes dress you by force. The dead bow to the wearer.</brief>
    <spot>In a pocket</spot>
  </row>
  <row>
    <name>The Candle Store</name>
    <look>Candles burn on every shelf, all of different lengths. Each has a name on it.</look>
    <text>These are the lives of {{village}}, and all are burning too fast. The party’s are here too. Wax can be moved from one to another, at d6 hit points an inch, for good. Nothing will blow them out. One cold stub is marked {{wronged}}, and has been pinched.</text>
    <brief>Life candles, the party’s among them. Moving wax moves d6 hp for good.</brief>
    <spot>Behind the pinched stub</spot>
  </row>
  <row>
    <name>The Leaning Stacks</name>
    <look>The shelves are crammed with clay tablets, and lean towards each other overhead. One tablet sticks out invitingly.</look>
    <text>Pulling it brings both sides down: {{harm}} to all between, save for half. It reads “Do not remove.” The rest are the barrow’s building accounts, and two turns of reading find a bill for each secret door on this level, with its place.</text>
    <brief>Pull the loose tablet and all falls ({{harm}}). The rest list this level’s secret doors.</brief>
    <spot>Behind the bottom row</spot>
  </row>
  <row>
    <name>The Spare Faces</name>
    <look>Wax masks of the dead lie along the shelves. Some are still warm.</look>
    <text>A mask that is put on becomes the wearer’s face for an hour, and brings one stray memory with it. There are blanks too, which take the likeness of anyone they are pressed on. Two are sound. Near a fire, the disguise runs.</text>
    <brief>Two wax blanks copy any face for an hour. Keep away from fire.</brief>
    <spot>Behind the mask that is smiling</spot>
  </row>
  <row>
    <name>The Ex-Votos</name>
    <look>Little tin arms, legs and eyes are heaped on the shelves, left by people who were cured.</look>
    <text>Each still holds the hurt that it stood for. Bending one gives that hurt to the nearest living thing that the bender points at: a lame leg, a blind eye or a dead arm, for a turn, with a save. There are d6 unbent. Treading on one counts.</text>
    <brief>Bend a tin limb to lame or blind a foe for a turn. There are d6.</brief>
    <spot>Under the tin hearts</spot>
  </row>
  <row>
    <name>The Dovecote</name>
    <look>The shelves are divided into pigeonholes. In each sits the skeleton of a bird, with a tube on its leg.</look>
    <text>They were to carry the sleeper’s orders to the living. One will fly to any named person in the barrow or the valley, and bring back a reply. Three are fit to go. Those that have come back all carry the same answer: “No.”</text>
    <brief>Three bone pigeons will carry a message to anyone named, and bring the reply.</brief>
    <spot>In a pigeonhole, under the bird</spot>
  </row>
  <row>
    <name>The Confiscations</name>
    <look>The shelves hold crowbars, lanterns and ropes, each with a ticket. A stone hand rests on a counter.</look>
    <text>All this was taken from robbers. The hand gives out any piece of ordinary gear in exchange for a different one, and slaps thieves for d6. The newest ticket is on a left shoe: “{{robber}}. Owner to be collected later.”</text>
    <brief>A stone hand swaps any ordinary gear, one for one. It slaps thieves for d6.</brief>
    <spot>In the left shoe</spot>
  </row>
</table>
