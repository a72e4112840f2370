<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "urns". See ../stock.md for the fields. -->
<table id="urns-rooms">
  <row>
    <name>The Parliament of Ashes</name>
    <look>Urns stand in two groups, facing each other. There is a sound of muffled argument.</look>
    <text>The old council is still debating whether to tell the truth about {{wronged}}. The vote is tied. Carrying an urn across the floor settles it, and the winners answer one question in thanks. The losers blow their lids: save or be blind for a turn.</text>
    <brief>Dead councillors are tied on telling the truth. Move an urn and the winners answer a question.</brief>
    <spot>In the speaker’s urn</spot>
  </row>
  <row>
    <name>The Pickle Store</name>
    <look>Big sealed jars are crowded together. There is a sharp, not unpleasant smell.</look>
    <text>Most hold onions for the afterlife, and are still good: twenty days’ food. One holds an ambassador. He has kept very well, speaks six dead languages, and will negotiate for the party with anything, provided that he is put back afterwards.</text>
    <brief>Twenty days of pickled onions, and a pickled ambassador who will parley for you.</brief>
    <spot>Under the onions</spot>
  </row>
  <row>
    <name>The Bottled Winds</name>
    <look>The urns are tied shut with knotted cord. They rock, and one is whistling.</look>
    <text>Each holds a wind, for the sleeper’s voyage. Opened, it blows for a round, flattens all in a line, clears any fumes and puts out every light. Three are small enough to carry. A fall or a hard blow opens one unasked.</text>
    <brief>Three portable urns each hold a gale that flattens a line of foes.</brief>
    <spot>Tied into a knot</spot>
  </row>
  <row>
    <name>The Mixed Ashes</name>
    <look>Urns have been knocked over, and somebody has swept the ashes back in anyhow.</look>
    <text>The dead are now jumbled, and wail about it: a bishop has a dairymaid’s legs. Two turns of sorting by colour, under their direction, earn silence and a warning of the danger in room {{far}}. Otherwise the noise brings a wandering check each turn.</text>
    <brief>Jumbled ashes wail for sorting: two turns, or a wandering check each turn.</brief>
    <spot>In the dairymaid’s urn</spot>
  </row>
  <row>
    <name>The Forty Jars</name>
    <look>Oil jars stand about, each big enough to hide a man. One of them sneezes.</look>
    <text>Three of the {{foes}} are waiting to ambush the {{gang}}, and have cramp. They beg the party to move along and say nothing. A lid with a weight on it keeps one in. The other jars really hold oil, a dozen flasks in all.</text>
    <brief>Three of the {{foes}} hide in jars, with cramp. The rest hold twelve flasks of oil.</brief>
    <spot>At the bottom of an oil jar</spot>
  </row>
  <row>
    <name>The Face Pots</name>
    <look>Each urn has a face modelled on it. Their expressions change when you look away.</look>
    <text>They copy the true feelings of whoever is nearest. One that is carried to a parley shows what the other side really thinks, until somebody notices. It shows what its bearer thinks, too, whenever the bearer is nearer.</text>
    <brief>The pots’ faces show the true feelings of whoever is nearest. They can be carried.</brief>
    <spot>In the pot that looks smug</spot>
  </row>
  <row>
    <name>The Heart Jars</name>
    <look>Small alabaster jars stand in clusters. Together they make a soft, uneven thudding.</look>
    <text>The hearts of the bodyguard are kept here. Whoever carries one is immune to fear, and must save to retreat from anything. One jar is labelled {{dead}}. It holds a pebble, and the embalmer’s note: “Looked everywhere.”</text>
    <brief>Carry a guard’s beating heart: no fear, but save to retreat.</brief>
    <spot>In the jar with the pebble</spot>
  </row>
  <row>
    <name>The Potter’s Joke</name>
    <look>A fine painted urn stands among plain ones. Gold shows at the bottom of its narrow neck.</look>
    <text>A hand goes in easily, and will not come out, full or empty. The urn is as hard as iron and makes a d6 club. It lets go when its prisoner gives something away unasked. The gold is paint.</text>
    <brief>A hand put in for the (painted) gold is stuck until its owner gives something away.</brief>
    <spot>In the plainest urn</spot>
  </row>
  <row>
    <name>The Last Words</name>
    <look>Tiny stoppered urns stand among the large ones. Each has a name and a date.</look>
    <text>Each holds a dying breath, and speaks once. Most say “Is that the time?” or “Mind the step.” That of {{dead}} says, “Does anyone know?” There are three empty ones, which will keep any sound, however loud, until opened.</text>
    <brief>Urns hold last words. Three empty ones will keep any sound until opened.</brief>
    <spot>In an urn that only rattles</spot>
  </row>
  <row>
    <name>The Grave Wine</name>
    <look>Tall jars lean together, stamped with {{a}} {{emblem}}. One has been broached, and a cup left by it.</look>
    <text>It is superb. One cup lets the drinker see ghosts and invisible things for an hour. Two make the drinker one, able to pass through doors but not to hold anything, for a turn. Three make it permanent. A full jar weighs 40 lb and sells for {{tier * 30}} gp.</text>
    <brief>One cup shows ghosts; two make you one for a turn; three, for good.</brief>
    <spot>Sunk in the broached jar</spot>
  </row>
  <row>
    <name>The Domino Urns</name>
    <look>Tall, thin urns stand on tiny feet, very close together. A thread glints among them.</look>
    <text>The {{gang}} set them as an alarm. Crossing at more than a creep means a save, or they all go over, one after another, for a full minute. Three of that faction arrive as the last one stops rolling, and want them set up again.</text>
    <brief>Cross slowly or save; the crash brings three of the {{gang}}.</brief>
    <spot>Balanced on the farthest urn</spot>
  </row>
  <row>
    <name>The Smoke Urns</name>
    <look>Threads of smoke rise from the urns, and plait themselves together under the roof.</look>
    <text>The ashes are not quite out. Fed with anything that burns, the smoke takes the shape of its history for a minute: who made it, and who last held it. An arm that is put in an urn takes d6. A coal from one stays alight for a week.</text>
    <brief>Burn a thing here and the smoke shows who made it and who last held it.</brief>
    <spot>Under the hot ash</spot>
  </row>
</table>
