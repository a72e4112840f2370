<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "roots". See ../stock/scene.md for the fields. -->
<table id="roots-rooms">
  <row>
    <name>The Thirsty Roots</name>
    <look>Pale **roots** have broken through the walls. Their tips lift and turn towards you. A **flat waterskin** hangs in a ball of them.</look>
    <one>**Roots.** They want water, and go for skins and flasks first, then for eyes: {{hurt}} a round to anyone who has nothing else to give. A gallon poured out keeps them busy for a turn.</one>
    <two>**If a length is cut,** and held loosely, it points to the nearest water for a week.</two>
    <hint>a dry sucking</hint>
    <brief>Roots raid waterskins, then faces ({{hurt}} a round). A gallon buys a turn.</brief>
    <spot>Wound in a root ball</spot>
  </row>
  <row>
    <name>The Mandrake Bed</name>
    <look>**Roots** hang from the walls in fat, forked bunches. Some of them are snoring. A **dead dog** is tied to one by a string.</look>
    <one>**Roots.** Three mandrakes are ripe, worth {{petty}} each. Dug out gently, over a turn, one stays asleep and can be carried.</one>
    <two>**If one is pulled,** or woken, it screams. All within 30 ft who have not stopped their ears take {{harm}}, and the living need {{a}} {{endure}} or faint.</two>
    <hint>small snores</hint>
    <brief>Three mandrakes, {{petty}} each. Woken, one screams for {{harm}} to all.</brief>
    <spot>Under the fattest root</spot>
  </row>
  <row>
    <name>The Family Tree</name>
    <look>Roots spread over the walls in a regular, branching pattern, with a small **wooden face** at every fork. **One fork** is bleeding.</look>
    <one>**Wooden face.** This is the pedigree of the whole valley, and is still growing. Anyone local can find their own, not always where they expected.</one>
    <two>**One fork** has been cut. It is that of {{wronged}}. Binding it up earns a twig that, snapped in the tomb, holds {{dead}} still for a round.</two>
    <hint>wooden lips, muttering</hint>
    <brief>Bind the cut root of {{wronged}} for a twig that holds {{dead}} still a round.</brief>
    <spot>In a wooden mouth</spot>
  </row>
  <row>
    <name>The Green Man</name>
    <look>**Roots** have grown through a seated **corpse** and out of its mouth. It raises a hand in greeting.</look>
    <one>**Corpse.** The yew on the hilltop is using him to talk. It is slow, at one sentence a turn.</one>
    <two>**Roots.** They feel every footstep in the barrow. The yew says how many creatures are in any room, in return for a promise to stop the {{gang}} cutting it for firewood.</two>
    <hint>one very slow word</hint>
    <brief>A yew speaks through the corpse, slowly. It can count the feet in any room.</brief>
    <spot>In the corpse’s lap</spot>
  </row>
  <row>
    <name>The Underground Orchard</name>
    <look>**Roots** come through the walls, and six **apples** are growing on them, as white as eggs.</look>
    <one>**Apples.** Each heals {{hurt}}, and gives the eater one memory of somebody buried here: a wet wedding, a stolen boat, a dog called Button.</one>
    <two>**If anyone eats three,** they can no longer remember which life is theirs, and answer to a dead name until they next see the sun.</two>
    <hint>a smell of cider</hint>
    <brief>Six apples heal {{hurt}} each. Eat three and forget who you are until daylight.</brief>
    <spot>Grown into an apple</spot>
  </row>
  <row>
    <name>The Noose Roots</name>
    <look>Thin **roots** dangle from above, and several end in loops. A **helmet** lies under one. A shallow **groove** is worn across the floor.</look>
    <one>**Roots.** They snatch at anything taller than 4 ft: {{dodge}} or be hoisted, for {{hurt}} a round until cut down.</one>
    <two>**Groove.** Crawling is quite safe, and the locals all do it.</two>
    <three>**Helmet.** Its owner is up there, with {{petty}}.</three>
    <hint>something heavy, swinging</hint>
    <brief>Loops hoist anything over 4 ft tall, for {{hurt}} a round. Crawl.</brief>
    <spot>In the fallen helmet</spot>
  </row>
  <row>
    <name>The Bell Ropes</name>
    <look>**Roots** as straight as ropes hang by the walls. Each has a **rag** tied on it: red, white, black or green.</look>
    <one>**Roots.** They run all through the level, and the {{gang}} use them for signals. Their camp obeys twice before growing suspicious.</one>
    <two>**Rag.** The code is pencilled on the wall. Red means “Come at once,” white “All is well,” black “Run for the surface,” and green “Gather in room {{far}}.”</two>
    <echo>**A cowbell** hangs on a root with a green rag. When it is rung from room {{here}}, four of the {{gang}} gather here.</echo>
    <hint>a twang in the wall</hint>
    <brief>Signal roots. The {{gang}} obey twice: “Come,” “Run,” or “Gather in room {{far}}.”</brief>
    <spot>Tied in the black rag</spot>
  </row>
  <row>
    <name>The Lightning Root</name>
    <look>**One root** among the many is black and glassy, and hums. **Dead moths** lie under it, round a melted spoon.</look>
    <one>**One root** still holds the stroke that hit the tree above, and it is looking for the ground. Touching it with metal lets it out, for {{harm}} twice over.</one>
    <two>**If it is wrapped in dry cloth,** it can be snapped off and thrown, once, to the same effect.</two>
    <hint>a hum, and singed air</hint>
    <brief>The black root holds lightning: {{harm}} twice if touched with metal. It can be thrown.</brief>
    <spot>Among the dead moths</spot>
  </row>
  <row>
    <name>The Wicker Cradles</name>
    <look>The roots have woven themselves into **baskets** along the walls. Most hold something the size of a loaf. From the largest hangs a **wooden foot**.</look>
    <one>**Baskets.** Whoever sleeps on this level gets a wooden copy. It is finished in a month, and walks off to take their place at home.</one>
    <two>**Wooden foot.** A copy of the chief of the {{foes}} is nearly ready. It knows all that the chief knew last month, and tells it in return for lessons in blinking.</two>
    <hint>wicker creaking, like breath</hint>
    <brief>Roots grow copies of sleepers. That of the chief of the {{foes}} will talk.</brief>
    <spot>In the smallest basket</spot>
  </row>
  <row>
    <name>The Truffle Ground</name>
    <look>Roots vein the walls, and the **earth floor** has been turned all over. A spotted **pig** is in it up to the ears.</look>
    <one>**Pig.** It came from {{village}}, and has been very happy. It can smell the dead through a door, and sits down. It will go with anyone who scratches it.</one>
    <two>**Earth floor.** With the pig’s help, each turn’s digging finds a corpse-truffle worth {{petty}}, up to three.</two>
    <hint>contented grunting</hint>
    <brief>The pig finds truffles (three, {{petty}} each) and smells the dead through doors.</brief>
    <spot>Where the pig is digging</spot>
  </row>
  <row>
    <name>The Stitched Wall</name>
    <look>A great crack runs round the room. **Roots** cross it like stitches, and they are creaking. **Something bright** lies deep inside, behind four of them.</look>
    <one>**Roots.** They are all that holds the room together. Each one that is cut or burned drops stones on a random person, for {{hurt}}. At the fourth, everyone takes {{harm}}, and the way out needs a turn’s digging.</one>
    <two>**Something bright.** It is a spoon.</two>
    <hint>creaking, and trickling grit</hint>
    <brief>Roots stitch the room together. Cutting four, to reach a shiny spoon, drops {{harm}}.</brief>
    <spot>Just inside the crack</spot>
  </row>
  <row>
    <name>The Foxfire Room</name>
    <look>The **roots** on the walls glow a soft green. It is wonderfully restful. An old **pack** leans against a mound in the shape of someone sitting.</look>
    <one>**Roots.** A cut one shines like a candle for a day, and is not put out by wind or water.</one>
    <two>**If anyone sits,** they need {{a}} {{resist}} or doze for an hour. They wake with rootlets in their clothes, down by {{hurt}}, and glow for a day.</two>
    <hint>a soft, mossy light</hint>
    <brief>Sitters make {{a}} {{resist}} or doze, lose {{hurt}} and wake glowing. Cut roots give light.</brief>
    <spot>In the old pack</spot>
  </row>
  <row>
    <name>The Enormous Turnip</name>
    <look>Among the roots hangs the bottom of an enormous **turnip**. It jerks upward an inch, and sinks back. Far above, **voices** count to three.</look>
    <one>**Voices.** A farmer’s household has been pulling since harvest, and is down to asking the cat. They can hear a shout, and believe that it is the turnip.</one>
    <two>**Turnip.** One root holds it. Cut that, and it goes up to the open air like a cork, with up to four people holding on. The earth falls in behind.</two>
    <hint>a distant “Heave!”</hint>
    <brief>Cut one root, and the farmer above hauls up the turnip, with four passengers. Once.</brief>
    <spot>Among the turnip’s whiskers</spot>
  </row>
  <row>
    <name>The Grafter</name>
    <look>A **pot of wax** and a knife stand under the roots. One root bears a crop of small green **boots**, and another of teaspoons.</look>
    <one>**Pot of wax.** There is enough for two grafts. Anything that is bound into a slit root fruits in an hour, with d4 copies. They are wooden-tasting and soft, fool the eye, and work once. The original is lost.</one>
    <two>**Boots.** Behind them, someone has tried a finger. Four small, green members of the {{gang}} are nearly ready to drop.</two>
    <hint>boots dropping, like fruit</hint>
    <brief>Graft on any object, and lose it: d4 copies grow, each working once. Two grafts.</brief>
    <spot>In the pot of wax</spot>
  </row>
  <row>
    <name>The Hill’s Toothache</name>
    <look>Among the tree roots are two of **ivory**, thick as barrels. The wall round them is red and hot. A **sack of cloves** has been tried.</look>
    <one>**Ivory.** The hill has a bad tooth, whose crown is in room {{far}}. A touch makes the level flinch: everyone on it needs {{a}} {{dodge}} or falls over.</one>
    <two>**If it is drawn,** by pushing here and hauling there at once, the socket is a crawl between the two rooms. The grateful hill also opens one locked door, on request.</two>
    <echo>**A brown ivory boulder** juts from the wall, stinking. Hauled while someone pushes in room {{here}}, it comes out and leaves a crawl there.</echo>
    <hint>a low, throbbing moan</hint>
    <brief>Push here, pull in room {{far}}: the drawn tooth leaves a crawl between them.</brief>
    <spot>Packed in the clove sack</spot>
  </row>
  <row>
    <name>The Pot-Bound Oak</name>
    <look>Roots from outside crowd round a **tiny oak** in a blue **pot**, as if visiting. The pot is bound with iron, and trembles.</look>
    <one>**Tiny oak.** It is six hundred years old and a foot high. It asks, in a voice like a gnat’s, to be let out somewhere with a view.</one>
    <two>**Pot.** If it breaks, the oak takes its full 80 ft in one round, through anything, and does {{harm}} twice over to whatever is above it. A fall breaks it on 1–2 of a d6.</two>
    <hint>earthenware ticking under strain</hint>
    <brief>Break the pot: the oak grows 80 ft at once, through anything ({{harm}} twice).</brief>
    <spot>Under the pot</spot>
  </row>
  <row>
    <name>The Knitter</name>
    <look>An **old woman** with a work bag is knitting the roots as they come through the wall. A finished **jersey** hangs beside her, in leaf.</look>
    <one>**Old woman.** Her son went down to dig this place, and will be cold. She gives the jersey to anyone who answers to Wilf and promises to write.</one>
    <two>**Jersey.** It is as good as mail, weighs nothing, and heals {{hurt}} for each hour in the sun. If its wearer stands on bare earth for a turn, it takes root, and needs another to dig out.</two>
    <hint>needles clicking</hint>
    <brief>Answer to Wilf for a living jersey, good as mail. It roots if you linger.</brief>
    <spot>In her work bag</spot>
  </row>
  <row>
    <name>The Chewing Root</name>
    <look>A **black root** comes out of the wall, chewed to a brush. **Someone** crouches among the spat-out ends, squeaking at you earnestly.</look>
    <one>**Black root.** A mouthful lets the chewer talk with any beast for an hour, and with nobody else. There are four. If a beast is chewing the other end, they swap tongues for good.</one>
    <two>**Someone** from the {{gang}} did this with a rat, which is now in room {{far}}. Their chief would give {{petty}} to have it undone.</two>
    <echo>**A rat** says “Good evening.” It got its voice from one of the {{gang}} in room {{here}}, and will not return it without a hat.</echo>
    <hint>liquorice, and urgent squeaking</hint>
    <brief>Chew to talk only with beasts. A rat in room {{far}} has this one’s voice.</brief>
    <spot>Under the chewed ends</spot>
  </row>
  <row>
    <name>The Hollow Root</name>
    <look>One **root** is as wide as a barrel, and split open. It is lined with **hairs**, all pointing inward. Every minute it swallows.</look>
    <one>**Root.** Whatever goes in is squeezed along for a turn and comes out in room {{far}}, sticky, and short of anything made of leather. The tree keeps that.</one>
    <two>**Hairs.** They allow no turning back: the attempt does {{hurt}}. Sacking or a coat of grease protects belts, boots and straps.</two>
    <echo>**A hollow root** dribbles sap over a heap of buckles. Whatever enters it in room {{here}} arrives here. It cannot be climbed.</echo>
    <hint>a long, wet swallow</hint>
    <brief>A one-way crawl to room {{far}}. It digests all leather on the way.</brief>
    <spot>Just inside the opening</spot>
  </row>
  <row>
    <name>The Slow War</name>
    <look>**Black roots** from one wall and **white roots** from the other are locked together like wrestlers. Between them they hold a crushed suit of armour.</look>
    <one>**Black roots.** The oak offers, in scratches on the floor, a club that breaks any wooden thing it hits.</one>
    <two>**White roots.** The ash offers a spear that comes back when called, at a walk. A turn with an axe wins the war for either. The loser lashes out once: {{dodge}} or take {{harm}}. Its kin drop branches on the party ever after.</two>
    <hint>wood groaning against wood</hint>
    <brief>Chop for oak (wood-breaking club) or ash (returning spear). The loser lashes for {{harm}}.</brief>
    <spot>Where the roots are locked</spot>
  </row>
</table>
