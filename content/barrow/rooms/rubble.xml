<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "rubble". See ../stock.md for the fields. -->
<table id="rubble-rooms">
  <row>
    <name>The Boots</name>
    <look>Part of the roof has come down. A pair of boots sticks out from under the stones.</look>
    <text>Their owner, one of the {{gang}}, is alive in a gap and very bored. Careful digging takes three turns; hasty digging takes one, and drops more roof for {{harm}} unless the digger saves. She was carrying her chief’s plan to raid the {{foes}} tomorrow.</text>
    <brief>One of the {{gang}} lies trapped, with raid plans. Hasty digging drops {{harm}}.</brief>
    <spot>Under the biggest slab</spot>
  </row>
  <row>
    <name>The Jigsaw Wall</name>
    <look>Painted plaster lies in pieces among fallen stones. Here is an eye, and there a hand.</look>
    <text>It was smashed on purpose. Three turns of fitting pieces together show {{dead}} and a second figure, labelled {{wronged}}, who has been painted out and has come through again. Anyone who has seen it whole can tell when {{dead}} is lying.</text>
    <brief>Three turns piece together a mural of {{wronged}}. After that you know when {{dead}} lies.</brief>
    <spot>Behind the painted eye</spot>
  </row>
  <row>
    <name>The Patient Stones</name>
    <look>Loose stones lie in a heap. As you watch, one rolls a little way uphill.</look>
    <text>They were a wall, and are trying to be one again. Every hour they get knee-high and fall down. Given a turn’s help, they follow the helper like ducklings, and will build themselves across one doorway on request, for good.</text>
    <brief>Help these stones and they follow you, then wall up one doorway on request.</brief>
    <spot>Carried about by a small stone</spot>
  </row>
  <row>
    <name>The Fallen Colossus</name>
    <look>A great stone head lies among the wreck of its own body. Its lips are moving.</look>
    <text>It was the barrow’s watchman, and is still whispering the alarm that it began when {{robber}} came. It can describe everyone who has passed since. If its jaw is freed from the rubble it finishes the shout, and every creature on the level comes.</text>
    <brief>A fallen head whispers who has passed. Free its jaw and it shouts for the whole level.</brief>
    <spot>In its ear</spot>
  </row>
  <row>
    <name>The One Good Prop</name>
    <look>Fallen rock fills much of the room. The rest is held up by a single pit prop, which is ticking.</look>
    <text>It is full of death-watch beetles. Any blow breaks it; so does a rope, pulled from a doorway. The fall does {{harm}} twice over to all inside, and the room then takes two turns to cross. The {{foes}} have already tied the rope.</text>
    <brief>One rotten prop holds the roof: {{harm}} twice. The {{foes}} have tied a rope to it.</brief>
    <spot>Wedged on top of the prop</spot>
  </row>
  <row>
    <name>The Cairn of Grudges</name>
    <look>Fist-sized stones are heaped up and scattered about. Each has a word scratched on it.</look>
    <text>People who knew the truth each brought one, in place of speaking. The words are COWARD, THIEF, LIAR and the like. Thrown at {{dead}}, they never miss, and do d4. Each person can find two that feel right in the hand.</text>
    <brief>Stones scratched with insults never miss {{dead}} (d4). Two each.</brief>
    <spot>At the heart of the heap</spot>
  </row>
  <row>
    <name>The Glittering Fall</name>
    <look>A slide of broken rock sparkles with yellow metal. A pick has been dropped in a hurry.</look>
    <text>It is fool’s gold, as any miner can tell. Neither faction has anyone who will admit it, and both would fight for the room or pay {{tier * 50}} gp for the claim. Struck with steel, a lump lights a fire in any wet.</text>
    <brief>Fool’s gold. Either faction would pay {{tier * 50}} gp for the claim.</brief>
    <spot>Under the dropped pick</spot>
  </row>
  <row>
    <name>The Slow Collapse</name>
    <look>Stones hang in the air between the roof and a heap on the floor. They are coming down about an inch a day.</look>
    <text>They can be climbed like stairs, or ducked under. One that is carried out of the room takes up its fall at full speed, in whatever direction it is then facing, for {{harm}}. A man of the {{gang}} found this out.</text>
    <brief>Stones hang in mid-fall. Carried out, one flies off at full speed for {{harm}}.</brief>
    <spot>On top of the highest stone</spot>
  </row>
  <row>
    <name>The Robbers’ Breach</name>
    <look>A wall has been broken through from the other side, and has caved in again. Old tools lie in the spoil.</look>
    <text>This tunnel is centuries old, and got no further. The diggers’ ghosts are still at it, and ask if they are nearly there. Told yes, they cheer and fade, leaving a crowbar that makes no noise. Told no, they make the party dig for three turns.</text>
    <brief>Ghost diggers ask if they are nearly there. “Yes” earns a silent crowbar.</brief>
    <spot>In a rotted tool bag</spot>
  </row>
  <row>
    <name>The Nest of Eggs</name>
    <look>Among the broken rock lie several stones that are smooth, oval and warm.</look>
    <text>They are gargoyle eggs. One that is kept next to the skin for a day hatches something like a stone kitten, which eats gravel and screams at the dead. The mother is the ugly lump over the lintel (3 HD, 12 hp, armour as plate, d8), and counts them hourly.</text>
    <brief>Warm stone eggs hatch pets that scream at the dead. Mother (12 hp, d8) is over the lintel.</brief>
    <spot>Lining the nest</spot>
  </row>
  <row>
    <name>The Dust Bowl</name>
    <look>Fallen masonry lies under a foot of dust as fine as flour. It smokes at every step.</look>
    <text>It shows every track for a month past, among them those of {{robber}}, running. Hurrying or fighting fills the air with it, and a bare flame then sets it off for {{harm}} to all. A bagful, thrown, blinds for a round or shows the invisible.</text>
    <brief>Hurrying raises dust; a bare flame then explodes it for {{harm}}.</brief>
    <spot>Where the running tracks stumble</spot>
  </row>
  <row>
    <name>The Spoiled Inscriptions</name>
    <look>Broken slabs are tipped in a heap. All have the same few words on them.</look>
    <text>These are the mason’s attempts at an epitaph. Each cracked as he cut “blameless.” The stone still cannot bear a lie: a piece of it snaps when one is told by whoever holds it. There are d6 pieces of a handy size.</text>
    <brief>These slabs snap when their holder lies. There are d6 handy pieces.</brief>
    <spot>Between two slabs</spot>
  </row>
</table>
