<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "bones". See ../stock.md for the fields. -->
<table id="bones-rooms">
  <row>
    <name>The Muddle</name>
    <look>Bones lie everywhere, twitching. A leg hops by with an arm on top.</look>
    <text>Several people are trying to put themselves together in the dark. Given a light and a turn’s advice, they manage it, and one comes along to hold the lantern (1 HD, 4 hp, will not fight). Laughed at, they make one large thing and hit out for {{harm}}, once.</text>
    <brief>Skeletons are misassembling themselves. Help, and one carries your lantern.</brief>
    <spot>Being used as a kneecap</spot>
  </row>
  <row>
    <name>The Crackling Floor</name>
    <look>The floor is strewn with dry bones, except for a few bare patches a long stride apart.</look>
    <text>The bones are only noisy: crossing them calls for a wandering check. The bare patches are pressure plates, swept clean by the blades that come out of them for {{harm}}. That is where the bones came from.</text>
    <brief>The bones are noisy but safe. The bare patches are blade traps, {{harm}}.</brief>
    <spot>In a skull by the farthest patch</spot>
  </row>
  <row>
    <name>The Last Stand</name>
    <look>Skeletons in rusty gear lie in a ring, facing outward. In the middle is a very small one.</look>
    <text>These robbers died defending their mule-boy. His ghost does not know that they lost, and asks if it is safe to come out. If he is told yes and his bones are carried to daylight, the whole ring rises once, when next the party is losing, and fights for three rounds (d8 a round).</text>
    <brief>Carry the smallest skeleton to daylight, and its guards rise once to fight for you.</brief>
    <spot>In the mule-boy’s satchel</spot>
  </row>
  <row>
    <name>The Oracle Bones</name>
    <look>Shoulder blades lie about, scorched and cracked. A poker rests in a cold brazier.</look>
    <text>A bone that is heated while a question is asked cracks into YES or NO, truly. Three are unused. Any fresh shoulder blade works as well, and the {{gang}} have begun to look thoughtfully at strangers’ backs.</text>
    <brief>Three shoulder blades, heated, crack into a true YES or NO.</brief>
    <spot>In the brazier</spot>
  </row>
  <row>
    <name>The Giant’s Hand</name>
    <look>Among ordinary bones lie five enormous fingers. One wears a ring as big as a belt.</look>
    <text>The ring is bronze and worth {{tier * 40}} gp. The hand closes on whoever pulls at it, for {{harm}} a round until a save is made. It cannot resist a game, and opens flat if anyone shows it two fingers like scissors, then a fist.</text>
    <brief>A giant hand grips ({{harm}}) whoever pulls its {{tier * 40}} gp ring. It loves finger games.</brief>
    <spot>Under the thumb</spot>
  </row>
  <row>
    <name>The Midden</name>
    <look>Gnawed bones are scattered about. The ones on top are fresh, and one has a sock on.</look>
    <text>Everything on the level brings its leavings here. A turn’s study shows what each wandering creature is and how it kills. Rolling in the heap hides a person’s scent for a day, and ends any hope of being asked to dinner.</text>
    <brief>A turn’s study of these leavings reveals every wandering creature’s attack.</brief>
    <spot>In the sock</spot>
  </row>
  <row>
    <name>The Bone Orchestra</name>
    <look>The bones here have been drilled, strung and tuned. A skull with a baton in its teeth looks at you hopefully.</look>
    <text>If anyone takes the baton, they play, and all who hear must save or dance until it is put down. That includes whatever the noise brings. A shin flute can be taken away, and makes one skeleton dance for as long as the player has breath.</text>
    <brief>Wave the baton and all who hear save or dance. A flute works on one skeleton.</brief>
    <spot>Inside the drum</spot>
  </row>
  <row>
    <name>The Relic Works</name>
    <look>Bones are sorted into heaps, by a glue pot and a stack of little gilt labels.</look>
    <text>The {{foes}} are making relics of {{dead}} for sale, and have got to the ninth forefinger. A boxed one fetches 15 gp from the credulous. By accident, one knuckle is from a real saint: it is warm, and the dead will not touch the hand that holds it.</text>
    <brief>The {{foes}} fake relics here. One warm knuckle is real, and the dead shun it.</brief>
    <spot>In the glue pot</spot>
  </row>
  <row>
    <name>The Horses</name>
    <look>The skeletons of horses lie in their traces, among those of their grooms.</look>
    <text>At a click of the tongue they all get up and bolt for the farthest exit, doing {{harm}} to anyone in the way, save for none. They go on through two more rooms, and then fall to pieces. The harness bells are worth {{tier * 15}} gp.</text>
    <brief>At a click of the tongue, bone horses stampede through two rooms for {{harm}}.</brief>
    <spot>In a saddlebag</spot>
  </row>
  <row>
    <name>The Arrow of Bones</name>
    <look>Someone has laid out long bones in the shape of an arrow, among many loose ones. A skull sits at the tip.</look>
    <text>The skull did it, over many years, with its teeth. The arrow points towards room {{far}}, where its body was left. Carried there, it tells the way to the tomb and what waits in it, and then asks to be put down facing a different wall.</text>
    <brief>A skull wants carrying to room {{far}}. In thanks it describes the tomb.</brief>
    <spot>Under the skull</spot>
  </row>
  <row>
    <name>The Witnesses</name>
    <look>Skulls lie among scattered bones. Every jaw has been wired shut.</look>
    <text>These people knew about {{wronged}}. Unwired, each says one word and falls apart. There are seven, and in order of size they say: “PUT. THE. GIFTS. BACK. THEN. SAY. IT.” The wire is silver, and worth {{tier * 10}} gp.</text>
    <brief>Seven wired skulls, freed, say: “Put the gifts back, then say it.”</brief>
    <spot>Behind a wired jaw</spot>
  </row>
  <row>
    <name>The Lime Bed</name>
    <look>Very clean bones lie in a bed of white powder. Your eyes begin to sting.</look>
    <text>It is quicklime. It is harmless to dry boots, and does {{harm}} to anyone who crosses wet or falls in sweating. A flask of it, thrown with water, does the same to a foe. A body left here is clean bones in a day, and does not rise.</text>
    <brief>Quicklime: {{harm}} to anyone who crosses wet. It can be bottled.</brief>
    <spot>Just under the powder</spot>
  </row>
</table>
