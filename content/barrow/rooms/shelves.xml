<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "shelves". See ../stock/scene.md for the fields. -->
<table id="shelves-rooms">
  <row>
    <name>The Library of Excuses</name>
    <look>Shelves of **scrolls** line the walls, all in the same **handwriting**. Every one stops halfway down.</look>
    <one>**Scrolls.** Each is a draft of the same speech, beginning “Anyone in my position.” None gets as far as saying what was done. Quoting one in the tomb makes the sleeper lose a round in agreeing.</one>
    <two>**Handwriting.** It is that of {{dead}}. A collector would give {{petty}} for an armful.</two>
    <hint>a smell of stale ink</hint>
    <brief>Drafts of an excuse by {{dead}}. Quote one in the tomb to win a round.</brief>
    <spot>Rolled in the last scroll</spot>
  </row>
  <row>
    <name>The Skull Registry</name>
    <look>**Skulls** fill the shelves, each with a number inked on its brow. **One on the end**, with a pen in its teeth, says, “Next.”</look>
    <one>**One on the end** is the registrar, and wants each visitor’s name, trade and date of death. Anyone who gives all three gets a clay ticket, and the next dead thing that they meet lets them by.</one>
    <two>**Skulls.** They murmur that the date is binding. Number 212 said “Today,” for a joke.</two>
    <hint>a voice saying “Next”</hint>
    <brief>It issues passes that the dead honour, and asks your date of death, which binds.</brief>
    <spot>Inside skull 212</spot>
  </row>
  <row>
    <name>The Apothecary</name>
    <look>**Jars** crowd the shelves. Their **labels** have all fallen off, and lie on the floor like leaves. One shows a skull.</look>
    <one>**Jars.** Six are still good. Roll a d6 for each when it is tried: 1, poison, {{harm}}; 2, hair grows a yard; 3, sleep for a turn; 4, see in the dark for an hour; 5–6, heals {{harm}}.</one>
    <two>**Labels.** A turn spent matching stains names two of the jars.</two>
    <hint>camphor and aniseed</hint>
    <brief>Six potions. d6: 1 poison ({{harm}}), 2 hair, 3 sleep, 4 dark sight, 5–6 heals.</brief>
    <spot>Under the fallen labels</spot>
  </row>
  <row>
    <name>The Servants in Waiting</name>
    <look>Hundreds of **clay dolls** stand on shelves, each with a tiny tool. Their heads turn together. A **notice** says FIVE ONLY.</look>
    <one>**Clay dolls.** Each does one hour of one plain job when told to, and then crumbles. They are six inches tall, and take orders literally.</one>
    <two>**Notice.** Up to five will go with the party. If a sixth is taken, the rest come along too, all of them, helping.</two>
    <hint>hundreds of tiny clicks</hint>
    <brief>Each doll does an hour’s plain work. Take more than five and all come, helping.</brief>
    <spot>Behind the last doll</spot>
  </row>
  <row>
    <name>The Cheese Cave</name>
    <look>Round, grey **cheeses** sit on slatted shelves, one with a plug cut in it. The **smell** is like a blow.</look>
    <one>**Cheeses.** They were laid down for the resurrection, and are about ready. Each is a week’s food and worth {{petty}}, and four can be moved.</one>
    <two>**Smell.** Whoever carries one can surprise nothing, and is followed by the next wandering creature, which only wants the cheese.</two>
    <hint>a tremendous smell of cheese</hint>
    <brief>Four ancient cheeses, {{petty}} each. Wandering creatures want the cheese, not you.</brief>
    <spot>Inside the plugged cheese</spot>
  </row>
  <row>
    <name>The Wardrobe</name>
    <look>Folded **robes** lie on cedar shelves. A **sleeve** slips off one of them, and beckons.</look>
    <one>**Sleeve.** The clothes are lonely. They dress anyone who stands still, as a courtier of six centuries ago. The dead then bow to the wearer, and expect orders to be in verse.</one>
    <two>**Robes.** An outfit fights being taken off, for {{hurt}}. Each is worth {{petty}}.</two>
    <hint>cedar, and rustling silk</hint>
    <brief>Court robes dress you by force. The dead bow to the wearer, and expect verse.</brief>
    <spot>In a robe’s pocket</spot>
  </row>
  <row>
    <name>The Candle Store</name>
    <look>**Candles** burn on every shelf, all of different lengths. Each has a name on it. One **cold stub** stands among them.</look>
    <one>**Candles.** These are the lives of {{village}}, and the party’s are here too. Nothing will blow them out. Wax can be moved from one to another, at d6 hit points an inch, for good. A villager has one inch to lose.</one>
    <two>**Cold stub.** It is marked {{wronged}}, and has been pinched.</two>
    <hint>warm, unsteady light</hint>
    <brief>Life candles, the party’s among them. Moving wax moves d6 hit points for good.</brief>
    <spot>Behind the cold stub</spot>
  </row>
  <row>
    <name>The Leaning Stacks</name>
    <look>The shelves are crammed with **clay tablets**, and lean towards each other overhead. **One tablet** sticks out invitingly.</look>
    <one>**One tablet** reads “Do not remove.” Pulling it brings both sides down on all between: {{dodge}} or take {{harm}}.</one>
    <two>**Clay tablets.** These are the barrow’s building accounts. Two turns of reading find a bill for each secret door on this level, with its place.</two>
    <hint>overloaded planks, creaking</hint>
    <brief>Pull the loose tablet and all falls ({{harm}}). The rest list this level’s secret doors.</brief>
    <spot>Behind the bottom tablets</spot>
  </row>
  <row>
    <name>The Spare Faces</name>
    <look>Wax **masks** of the dead lie along the shelves. Some are still warm, and one is smiling. Two **blanks** lie at the end.</look>
    <one>**Masks.** One that is put on becomes the wearer’s face for an hour, and brings a stray memory with it. Near a fire, the disguise runs.</one>
    <two>**Blanks.** Each takes the likeness of anyone that it is pressed on, awake or asleep.</two>
    <hint>a smell of warm wax</hint>
    <brief>Two wax blanks copy any face for an hour. Keep away from fire.</brief>
    <spot>Behind the smiling mask</spot>
  </row>
  <row>
    <name>The Ex-Votos</name>
    <look>Little **tin limbs**, eyes and hearts are heaped on the shelves, left by people who were cured. Some have spilled on the **floor**.</look>
    <one>**Tin limbs.** Each still holds the hurt that it stood for. Bend one and point at a living thing: it needs {{a}} {{endure}} or has a lame leg, blind eyes or a dead arm for a turn. There are d6 unbent.</one>
    <two>**Floor.** Treading on one counts, against the treader.</two>
    <hint>tin, tinkling</hint>
    <brief>Bend one of d6 tin limbs to lame or blind a foe for a turn.</brief>
    <spot>Under the tin hearts</spot>
  </row>
  <row>
    <name>The Dovecote</name>
    <look>The shelves are divided into pigeonholes. The skeletons of **birds** sit in them, with **tubes** on their legs.</look>
    <one>**Birds.** They were to carry the sleeper’s orders to the living. One will fly to any named person in the barrow or the valley, and bring back a reply. Three are fit to go.</one>
    <two>**Tubes.** Those that have come back all carry the same answer: “No.”</two>
    <hint>dry, hollow cooing</hint>
    <brief>Three bone pigeons will carry a message to anyone named, and bring the reply.</brief>
    <spot>Under a bird</spot>
  </row>
  <row>
    <name>The Confiscations</name>
    <look>The **shelves** hold crowbars, lanterns, ropes and a left shoe, each with a ticket. A **stone hand** rests on a counter.</look>
    <one>**Stone hand.** It gives out any piece of ordinary gear in exchange for a different one, and slaps thieves for {{hurt}}.</one>
    <two>**Shelves.** All this was taken from robbers. The ticket on the shoe reads “Owner stored separately, room {{far}}.” The hand gives any three things for having the pair made up.</two>
    <echo>**A robber’s skeleton** hangs on a peg, ticketed “Effects in room {{here}}.” It has one shoe, and kicks for {{hurt}} unless tickled out of it.</echo>
    <hint>stone fingers, tapping</hint>
    <brief>The hand swaps ordinary gear, one for one; three for the shoe in room {{far}}.</brief>
    <spot>In the left shoe</spot>
  </row>
  <row>
    <name>Dead Men’s Shoes</name>
    <look>**Shoes** stand in pairs along the shelves, shuffling a little. A pair of **red boots** is marking time at the very edge.</look>
    <one>**Shoes.** Each pair knows one thing, and does it for the wearer: the sailor’s climb, the poacher’s creep, the dancer’s dodge. Each also has a habit, once a day: making for drink, running from dogs, curtseying.</one>
    <two>**Red boots.** They march their wearer straight to room {{far}}, by the shortest way, to finish something. They then come off, and leave {{petty}}.</two>
    <echo>**A barefoot skeleton** lies a pace short of a carved backside. The red boots from room {{here}} will kick it, and be at peace.</echo>
    <hint>many feet, shifting</hint>
    <brief>Shoes lend a dead owner’s skill and habit. The red boots march to room {{far}}.</brief>
    <spot>In the toe of one</spot>
  </row>
  <row>
    <name>The Bookworm</name>
    <look>The shelves hold only bindings, up to halfway. There a **worm** as thick as a leg is starting on the next **book**. It clears its throat.</look>
    <one>**Worm.** It is eating an encyclopaedia, and has got to the end of L. It truly answers any question whose subject begins with A to L, and knows nothing of the rest. Rewording is allowed. Each answer costs a page of the party’s own writing or maps.</one>
    <two>**Book.** The last volume is a decoy, and hollow.</two>
    <hint>slow munching</hint>
    <brief>It answers on any subject from A to L, for a page of your papers.</brief>
    <spot>In the last book</spot>
  </row>
  <row>
    <name>The Preserves</name>
    <look>**Jars** with cloth lids fill the shelves. Tiny clouds and crowds move in them. Three **labels** can still be read.</look>
    <one>**Jars.** The cook put up the best days of her life. One that is opened fills a room for a turn, and is gone. She asks, from somewhere, that they be eaten up and not wasted.</one>
    <two>**Labels.** “Goose Fair”: a crowd too thick to fight or follow in. “Great Frost”: all water bears. “Tom, in the Barley”: nobody present can bear to hurt anyone.</two>
    <hint>a smell of boiling sugar</hint>
    <brief>Three bottled days each fill a room for a turn: fair, frost, first love.</brief>
    <spot>Behind the jars</spot>
  </row>
  <row>
    <name>Weights and Measures</name>
    <look>Three brass things sit on velvet shelves: the **Pound**, the **Yard** and the **Pint**. A file hangs by them, under a notice: “Tampering is treason.”</look>
    <one>**Pound.** These are the standards for the barrow. Filed down, it halves the weight of everything, and blows do 1 less.</one>
    <two>**Yard.** Bent short, it halves all falls and distances. Everyone must stoop.</two>
    <three>**Pint.** Hammered wide, it doubles every flask, potion and flood. One at a time can be spoiled, and springs back in six turns.</three>
    <hint>a brassy chink</hint>
    <brief>Spoil one for six turns: halve all weights, halve all distances, or double all liquids.</brief>
    <spot>Under the Pound</spot>
  </row>
  <row>
    <name>The China Shop</name>
    <look>Fine **china** fills the shelves, right to the edges. Between them stands a **bull**, perfectly still, with a teapot on one horn. Its eyes roll towards you.</look>
    <one>**Bull** {{brute}}. It escaped the sacrifice, ran in here, and has not dared to move since. Talked out backwards, a hoof at a time, it charges one door or enemy in thanks. At the first breakage it goes mad.</one>
    <two>**China.** Moving faster than a creep needs {{a}} {{dodge}}. A crateful is worth {{handsome}}, if it gets home.</two>
    <hint>one teacup, chattering</hint>
    <brief>Talk the bull {{brute}} out for one charge. A breakage maddens it. China: {{handsome}}.</brief>
    <spot>In the teapot</spot>
  </row>
  <row>
    <name>The Birthday Presents</name>
    <look>Forty **parcels** stand along a shelf, wrapped in scraps and numbered. They start very small. At the end sits a **mason’s skeleton**, holding some string.</look>
    <one>**Parcels.** He was shut in, and made one each year for his daughter, guessing. Three is a stone duck; twenty, a bride’s comb; forty, a walking stick. All say “For Annot, when I am let out.”</one>
    <two>**Mason’s skeleton.** If even one is promised to her heirs in {{village}}, his hand opens. The string, let fall, runs along the floor towards the nearest way out.</two>
    <hint>a rustle of old paper</hint>
    <brief>Promise to deliver his daughter’s presents, and take a string that finds the way out.</brief>
    <spot>In the first parcel</spot>
  </row>
  <row>
    <name>The Butler’s Pantry</name>
    <look>Trays and decanters fill the shelves. An **apron** hangs under a **bell** on a spring, which has been rung nearly to pieces.</look>
    <one>**Bell.** Its pull is in room {{far}}, where a draught or a passer-by works it on 1 of a d6 each turn.</one>
    <two>**Apron.** When the bell rings, whoever wears this is at once beside the pull, from anywhere in the barrow, with whatever they hold, saying, “You rang?” They must carry out one order from the ringer, if there is one.</two>
    <echo>**A tasselled bell-pull** hangs here. It fetches whoever wears the apron from room {{here}}, at once, to obey one order.</echo>
    <hint>a service bell, jangling</hint>
    <brief>The apron’s wearer is whisked to room {{far}} when the bell-pull there is tugged.</brief>
    <spot>In the apron pocket</spot>
  </row>
  <row>
    <name>The Collection</name>
    <look>Stuffed **people** stand on deep shelves, labelled: Miller, Nun, Beadle. There is one **gap**. A stooped **curator** is looking from it to you.</look>
    <one>**Gap.** Its label gives the trade of one of the party.</one>
    <two>**Curator** {{fighter}}. He offers {{petty}} now, for collection after death, and would sooner not wait. He loses interest in anyone shown to be a poor example of their kind. Companions may give evidence.</two>
    <three>**People.** He lends the Beadle as a decoy, if it is brought back dry.</three>
    <hint>sawdust and arsenic</hint>
    <brief>The curator {{fighter}} wants to stuff one of you. Prove them a poor specimen.</brief>
    <spot>Behind the stuffed beadle</spot>
  </row>
</table>
