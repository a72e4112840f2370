<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "urns". See ../stock/scene.md for the fields. -->
<table id="urns-rooms">
  <row>
    <name>The Parliament of Ashes</name>
    <look>**Urns** stand in two groups, facing each other across a strip of **floor**. Their lids rattle with muffled argument.</look>
    <one>**Urns.** The old council is still debating whether to tell the truth about {{wronged}}. The vote is tied.</one>
    <two>**Floor.** Carrying an urn across it settles the matter, and the winners answer one question in thanks. The losers blow their lids: {{dodge}} or be blind for a turn.</two>
    <three/>
    <hint>muffled cries of “Shame!”</hint>
    <brief>Dead councillors are tied. Move an urn, and the winners answer a question.</brief>
    <spot>In the speaker’s urn</spot>
  </row>
  <row>
    <name>The Pickle Store</name>
    <look>Big sealed **jars** are crowded together, smelling sharp and not unpleasant. One has a **sash** round it, and a medal.</look>
    <one>**Jars.** They hold onions for the afterlife, and are still good: twenty days’ food.</one>
    <two>**Sash.** This one holds an ambassador. He has kept very well, speaks six dead languages, and will negotiate for the party with anything, provided that he is put back afterwards.</two>
    <hint>vinegar and onions</hint>
    <brief>Twenty days of pickled onions, and a pickled ambassador who will parley for you.</brief>
    <spot>Under the onions</spot>
  </row>
  <row>
    <name>The Bottled Winds</name>
    <look>The **urns** are tied shut with knotted **cord**. They rock on their bases, and one is whistling.</look>
    <one>**Urns.** Each holds a wind, for the sleeper’s voyage. Opened, it blows for a round, flattens all in a line, clears any fumes and puts out every light. Three are small enough to carry.</one>
    <two>**Cord.** It is rotten. A fall or a hard blow opens an urn unasked.</two>
    <hint>a thin, cross whistling</hint>
    <brief>Three portable urns each hold a gale that flattens a line of foes.</brief>
    <spot>Tied into a knot</spot>
  </row>
  <row>
    <name>The Mixed Ashes</name>
    <look>**Urns** have been knocked over, and somebody has swept the **ashes** back in anyhow. They are all wailing.</look>
    <one>**Ashes.** The dead are jumbled: a bishop has a dairymaid’s legs. The noise brings a wandering check each turn. Two turns of sorting by colour, under their direction, earn silence.</one>
    <two>**Urns.** The bishop is still short of a head, which left on a broom for room {{far}}. Restored, he blesses the party, healing {{hurt}} each.</two>
    <hint>wailing, in mismatched voices</hint>
    <brief>Sort the wailing ashes (two turns), or make wandering checks. More are in room {{far}}.</brief>
    <spot>In the dairymaid’s urn</spot>
    <echo>**A broom** leans here, intoning grace. The ash in its bristles is a bishop’s head, and wants taking back to room {{here}}.</echo>
  </row>
  <row>
    <name>The Forty Jars</name>
    <look>Oil **jars** stand about, each big enough to hide a man. One of them sneezes, and its **lid** jumps.</look>
    <one>**Lid.** Three {{foes}} are waiting to ambush the {{gang}}, and have cramp. They beg the party to move along and say nothing. A weight on a lid keeps one in.</one>
    <two>**Jars.** The others really hold oil, a dozen flasks in all.</two>
    <hint>lamp oil, and a sneeze</hint>
    <brief>Three of the {{foes}} hide in jars, with cramp. The rest hold oil.</brief>
    <spot>In an oil jar</spot>
  </row>
  <row>
    <name>The Face Pots</name>
    <look>Each **urn** has a **face** modelled on it. Their expressions change when you look away, and begin to seem familiar.</look>
    <one>**Face.** It copies the true feelings of whoever is nearest. Ask each player what their pot shows.</one>
    <two>**Urn.** One that is carried to a parley shows what the other side really thinks, until somebody notices. It shows what its bearer thinks, too, whenever the bearer is nearer.</two>
    <hint>clay, creaking into a smile</hint>
    <brief>The pots’ faces show the true feelings of whoever is nearest. They can be carried.</brief>
    <spot>In the smug pot</spot>
  </row>
  <row>
    <name>The Heart Jars</name>
    <look>Small alabaster **jars** stand in clusters, softly thudding. The **grandest** of them makes no sound at all.</look>
    <one>**Jars.** The hearts of the bodyguard are kept here. Whoever carries one is immune to fear, and needs {{a}} {{resist}} to retreat from anything.</one>
    <two>**Grandest.** It is labelled {{dead}}. It holds a pebble, and the embalmer’s note: “Looked everywhere.”</two>
    <hint>a soft, uneven thudding</hint>
    <brief>Carry a guard’s beating heart: no fear, but {{a}} {{resist}} to retreat.</brief>
    <spot>In the silent jar</spot>
  </row>
  <row>
    <name>The Potter’s Joke</name>
    <look>A fine painted **urn** stands among plain ones. **Gold** shows at the bottom of its narrow neck, which is much scratched.</look>
    <one>**Urn.** A hand goes in easily, and will not come out, full or empty. The urn is as hard as iron, and makes a fair club. It lets go when its prisoner gives something away unasked.</one>
    <two>**Gold.** It is paint.</two>
    <hint>a hollow chuckle</hint>
    <brief>A hand put in for the (painted) gold sticks until its owner gives something away.</brief>
    <spot>In the plainest urn</spot>
  </row>
  <row>
    <name>The Last Words</name>
    <look>Tiny stoppered **urns** stand among the large ones, each with a name and a date. Three have blank **labels**.</look>
    <one>**Urns.** Each holds a dying breath, and speaks once. Most say “Is that the time?” or “Mind the step.” That of {{dead}} says, “Does anyone know?”</one>
    <two>**Labels.** These three are empty, and will keep any sound, however loud, until they are opened.</two>
    <hint>many tiny throats clearing</hint>
    <brief>Urns hold last words. Three empty ones will keep any sound until opened.</brief>
    <spot>In an urn that rattles</spot>
  </row>
  <row>
    <name>The Grave Wine</name>
    <look>Tall **jars** lean together, stamped with {{a}} {{emblem}}. One has been broached. A **cup** lies by it, on a heap of empty clothes.</look>
    <one>**Cup.** One lets the drinker see ghosts and invisible things for an hour. Two make the drinker one, able to pass through doors but not to hold anything, for a turn. Three make it permanent.</one>
    <two>**Jars.** A full one weighs 40 lb, and sells for {{handsome}}.</two>
    <hint>a superb bouquet</hint>
    <brief>One cup shows ghosts; two make you one for a turn; three, for good.</brief>
    <spot>Sunk in the broached jar</spot>
  </row>
  <row>
    <name>The Domino Urns</name>
    <look>Tall, thin **urns** stand on tiny feet, very close together. A **thread** glints among them, at about the height of a shin.</look>
    <one>**Thread.** The {{gang}} set it as an alarm. Crossing at more than a creep needs {{a}} {{dodge}}.</one>
    <two>**Urns.** They go over one after another, for a full minute. Three of that faction arrive as the last one stops rolling, and want them set up again.</two>
    <hint>a faint, precarious chinking</hint>
    <brief>Creep across, or {{dodge}}; the crash brings three of the {{gang}}.</brief>
    <spot>On the farthest urn</spot>
  </row>
  <row>
    <name>The Smoke Urns</name>
    <look>Threads of **smoke** rise from the **urns**, and plait themselves together under the roof.</look>
    <one>**Smoke.** If the urns are fed with anything that burns, it takes the shape of that thing’s history for a minute: who made it, and who last held it.</one>
    <two>**Urns.** The ashes are not quite out, and an arm that is put in takes {{hurt}}. A coal from one stays alight for a week.</two>
    <hint>old, sweet smoke</hint>
    <brief>Burn a thing here: the smoke shows who made it and who last held it.</brief>
    <spot>Under the hot ash</spot>
  </row>
  <row>
    <name>The Dried Household</name>
    <look>Three **urns** are labelled COOK, CHAMPION and AUNT. A **ladle** hangs by them, with the words ONE LEVEL MEASURE.</look>
    <one>**Ladle.** That much water turns an urn’s ashes back into their owner, until they dry out in three turns. More makes them runny. Wine makes them quarrelsome.</one>
    <two>**Urns.** The labels have been swapped. COOK is the champion {{brute}}, who wants an enemy named at once. CHAMPION is the aunt, whom even {{dead}} dares not interrupt.</two>
    <hint>a dry voice saying “Parched”</hint>
    <brief>Watered ashes revive for three turns. COOK is the champion {{brute}}; CHAMPION, the aunt.</brief>
    <spot>Under the ladle</spot>
  </row>
  <row>
    <name>The Painted Chase</name>
    <look>Black figures run round the red **urns**: a girl, and a **bull** just behind her. She looks out at you on each lap.</look>
    <one>**Urns.** She has been running since they were fired. Anything that is drawn on the clay is real to her, and a wall or a spear would do. Saved, she moves to a shield or flask, and points at danger.</one>
    <two>**Bull.** Breaking an urn lets it out {{brute}}, flat and furious.</two>
    <hint>panting, and tiny hooves</hint>
    <brief>Draw the painted girl some help; she then warns of danger. Breakage frees the bull.</brief>
    <spot>Under the largest urn</spot>
  </row>
  <row>
    <name>The Cuckoo Urn</name>
    <look>One huge, plain **urn** sits on a grand plinth. Smaller ones lie in **shards** all round it, and a last one teeters on the edge.</look>
    <one>**Urn.** It holds a lodger, who is no relation and has been easing the family off for years. He offers {{petty}} to be left to it.</one>
    <two>**Shards.** The last urn falls in a round, unless it is caught. It holds the heiress, who knows the way to the tomb, and wants the lodger put somewhere damp.</two>
    <hint>pottery scraping on stone</hint>
    <brief>Catch the falling urn for directions to the tomb, or take the lodger’s {{petty}}.</brief>
    <spot>Among the shards</spot>
  </row>
  <row>
    <name>The Ostracism</name>
    <look>A wide **urn** stands among baskets of **potsherds**, under the words WHO SHALL GO? Each sherd in it bears the same scratched name.</look>
    <one>**Potsherds.** Everyone present may cast one. Whoever gets the most votes, if they are on this level, is marched by unseen hands to room {{far}} and kept there for an hour.</one>
    <two>**Urn.** The old votes are all for {{wronged}}, in one handwriting. Unless they are tipped out first, they win, and the hands seize the nearest voter.</two>
    <hint>potsherds clicking</hint>
    <brief>Tip out the old votes, then vote anyone into room {{far}} for an hour.</brief>
    <spot>In the voting urn</spot>
    <echo>**A ring of potsherds** is set in the floor. Whoever is voted out in room {{here}} is marched into it, and held for an hour.</echo>
  </row>
  <row>
    <name>The Piper’s Relief</name>
    <look>A skeleton **piper** sits among wicker-lidded **urns**, playing without a pause. Every lid is raised an inch, and swaying.</look>
    <one>**Piper.** He dares not stop, and nods urgently for someone to take a turn. Any steady tune will do. Relieved for a minute, he lies down for good.</one>
    <two>**Urns.** In silence, six adders {{weakling}} come out. Whoever is playing can lead them anywhere, and must sooner or later breathe.</two>
    <hint>a reedy, breathless tune</hint>
    <brief>Take over the dead piper’s tune and lead six adders. Stop, and they attack.</brief>
    <spot>In the piper’s lap</spot>
  </row>
  <row>
    <name>The Rainy Day</name>
    <look>**Urns**, jugs and saucers stand all over the floor, each under its own drip. A **ghost** with a mop hurries between them.</look>
    <one>**Ghost.** She has kept the damp off {{dead}} for centuries, without a day out. If someone minds the pots for two turns, she comes back with a fact about any room on the level.</one>
    <two>**Urns.** One overflows each turn, and the minder needs {{a}} {{dodge}} to reach it. A spill drips on the sleeper: make a wandering check.</two>
    <hint>rain, indoors</hint>
    <brief>Mind the ghost’s drip pots for two turns, and she scouts any room.</brief>
    <spot>Under the saucer</spot>
  </row>
  <row>
    <name>The Scattering</name>
    <look>Three **urns** wait side by side, strapped like luggage. Each has a **label**, beginning “I always wanted.”</look>
    <one>**Label.** The first wants to be scattered in running water, the second from a height, and the third in the face of {{dead}}. Each makes its bearer sigh aloud on passing a likely place.</one>
    <two>**Urns.** Whoever obliges inherits something: a talent for swimming, a head for heights, or three rounds of a blind and spluttering sleeper.</two>
    <hint>a wistful, dusty sigh</hint>
    <brief>Scatter three urns as labelled: in water, from a height, in the sleeper’s face.</brief>
    <spot>Under a luggage strap</spot>
  </row>
  <row>
    <name>The Savings Bank</name>
    <look>The **urns** are shaped like pigs, each with a slot in its back. They trot over. A **hammer** hangs on the wall, and they avoid it.</look>
    <one>**Urns.** Fed a coin, a pig follows its depositor, and doubles up to {{petty}} if it reaches daylight whole. It is brittle, slow and curious.</one>
    <two>**Hammer.** Each of the eight holds a few old coins ({{petty}} in all). They squeal when it is lifted, for a wandering check, and the rest watch.</two>
    <hint>coins settling, and a grunt</hint>
    <brief>Clay pigs double your deposit if led out unbroken. Smashing them all yields {{petty}}.</brief>
    <spot>Under the hammer</spot>
  </row>
</table>
