<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "rubble". See ../stock/scene.md for the fields. -->
<table id="rubble-rooms">
  <row>
    <name>The Boots</name>
    <look>Part of the roof has come down. A pair of **boots** sticks out from under the **stones**, tapping.</look>
    <one>**Boots.** Their owner, one of the {{gang}}, is alive in a gap and very bored, and was carrying the chief’s plan to raid the {{foes}} tomorrow.</one>
    <two>**Stones.** Careful digging takes three turns. Hasty digging takes one, and drops more roof on the digger: {{dodge}} or take {{harm}}.</two>
    <hint>bored, muffled whistling</hint>
    <brief>One of the {{gang}} lies trapped, with raid plans. Hasty digging drops {{harm}}.</brief>
    <spot>Down the left boot</spot>
  </row>
  <row>
    <name>The Jigsaw Wall</name>
    <look>Painted **plaster** lies in pieces among fallen stones. Here is an **eye**, and there a hand.</look>
    <one>**Plaster.** It was smashed on purpose. Three turns of fitting pieces together show {{dead}} and a second figure, labelled {{wronged}}, who has been painted out and has come through again.</one>
    <two>**Eye.** It is the last piece, and blinks as it goes in. Anyone who sees that can tell when {{dead}} is lying.</two>
    <hint>plaster dust</hint>
    <brief>Three turns piece together a mural of {{wronged}}. After that you know when {{dead}} lies.</brief>
    <spot>Behind the painted eye</spot>
  </row>
  <row>
    <name>The Patient Stones</name>
    <look>**Loose stones** lie in a heap, by the stump of a **wall**. As you watch, the smallest rolls a little way uphill.</look>
    <one>**Wall.** The stones were part of it, and are trying to be again. Every hour they get knee-high and fall down.</one>
    <two>**Loose stones.** Given a turn’s help, they follow the helper like ducklings, and will build themselves across one doorway on request, for good.</two>
    <hint>clinking, then a small collapse</hint>
    <brief>Help these stones and they follow you, then wall up one doorway on request.</brief>
    <spot>Under the smallest stone</spot>
  </row>
  <row>
    <name>The Fallen Colossus</name>
    <look>A great **stone head** lies on one ear, among the wreck of its own body. Its lips are moving, but a block has jammed its **jaw**.</look>
    <one>**Stone head.** It was the barrow’s watchman, and is still whispering the alarm that it began as it fell. It can describe everyone who has passed since. It asks, casually, for help with the block.</one>
    <two>**Jaw.** If this is freed it finishes the shout, and every creature on the level comes.</two>
    <hint>a huge, hoarse whisper</hint>
    <brief>The head whispers who has passed. Free its jaw and it summons the whole level.</brief>
    <spot>In its ear</spot>
  </row>
  <row>
    <name>The One Good Prop</name>
    <look>Fallen rock lies all about. The rest of the roof is held up by one **pit prop**, which is ticking. A **rope** is tied round it.</look>
    <one>**Pit prop.** It is full of death-watch beetles, and any blow breaks it. The fall does {{harm}} twice over to all inside, and the room then takes two turns to cross.</one>
    <two>**Rope.** The {{foes}} have led it through a crack to room {{far}}, where a pull will do the same.</two>
    <echo>**A rope’s end** hangs from a crack, labelled “Wait till they are all in.” Pulling it brings down the roof of room {{here}}.</echo>
    <hint>wood, ticking</hint>
    <brief>One rotten prop holds the roof ({{harm}} twice). Its rope is pulled from room {{far}}.</brief>
    <spot>At the prop’s foot</spot>
  </row>
  <row>
    <name>The Cairn of Grudges</name>
    <look>Fist-sized **stones** are heaped up and scattered about. Each has a **word** scratched on it.</look>
    <one>**Word.** People who knew the truth each brought one, in place of speaking. They read COWARD, THIEF, LIAR and the like.</one>
    <two>**Stones.** Thrown at {{dead}}, they never miss, and do {{hurt}}. Each person can find two that feel right in the hand.</two>
    <hint>stones grinding like teeth</hint>
    <brief>Stones scratched with insults never miss {{dead}} ({{hurt}}). Two each.</brief>
    <spot>At the heap’s heart</spot>
  </row>
  <row>
    <name>The Glittering Fall</name>
    <look>A slide of broken rock sparkles with **yellow metal**. A **pick** has been dropped in a hurry.</look>
    <one>**Yellow metal.** It is fool’s gold, as any miner can tell. Struck with steel, a lump lights a fire in any wet.</one>
    <two>**Pick.** Its owner has run to tell the {{gang}}. Neither faction has anyone who will admit the truth, and both would fight for the room or pay {{handsome}} for the claim.</two>
    <hint>a yellow sparkle</hint>
    <brief>Fool’s gold. Either faction would pay {{handsome}} for the claim.</brief>
    <spot>Under the dropped pick</spot>
  </row>
  <row>
    <name>The Slow Collapse</name>
    <look>**Stones** hang in the air between the roof and a heap on the floor. A **hat** lies by the way in, with a hole right through it.</look>
    <one>**Stones.** They are coming down about an inch a day, and can be climbed like stairs. One that is carried out of the room takes up its fall at full speed, in whatever direction its underside then faces, for {{harm}}.</one>
    <two>**Hat.** One of the {{gang}} found this out.</two>
    <hint>a very long rumble</hint>
    <brief>Stones hang in mid-fall. Carried out, one flies off at full speed for {{harm}}.</brief>
    <spot>On the highest stone</spot>
  </row>
  <row>
    <name>The Robbers’ Breach</name>
    <look>A **tunnel** has broken through the wall and caved in again. Three grey **diggers** are working at it, by a rotted tool bag. Their picks move nothing.</look>
    <one>**Diggers.** They have been dead for centuries, and ask if they are nearly there. Told yes, they cheer and fade, leaving a crowbar that makes no noise. Told no, they make the party dig for three turns.</one>
    <two>**Tunnel.** Three turns of living work clear a crawl to room {{far}}.</two>
    <echo>**Faint picks** sound behind a bulge in the wall. Three turns of digging open a crawl to room {{here}}.</echo>
    <hint>picks, slow and weary</hint>
    <brief>Tell the ghosts they are nearly there: a silent crowbar. Digging reaches room {{far}}.</brief>
    <spot>In the rotted tool bag</spot>
  </row>
  <row>
    <name>The Nest of Eggs</name>
    <look>Among the broken rock lie five **stones** that are smooth, oval and warm. An **ugly carving** leans out over them.</look>
    <one>**Stones.** They are gargoyle eggs. One that is kept next to the skin for a day hatches something like a stone kitten, which eats gravel and screams at the dead.</one>
    <two>**Ugly carving.** This is the mother {{brute}}. She counts them hourly, and any warm stone will pass.</two>
    <hint>a gravelly crooning</hint>
    <brief>The eggs hatch pets that scream at the dead. The carving is their mother {{brute}}.</brief>
    <spot>Under the warm stones</spot>
  </row>
  <row>
    <name>The Dust Bowl</name>
    <look>Fallen masonry lies under a foot of **dust** as fine as flour, crossed by **stumbling tracks**. Specks of it flash in your flame.</look>
    <one>**Dust.** Hurrying or fighting fills the air with it, and a bare flame then sets it off, for {{harm}} to all.</one>
    <two>**If a bagful is thrown,** it blinds for a round or shows the invisible.</two>
    <three>**Stumbling tracks.** The dust shows everything that has passed for a month, and which way it went.</three>
    <hint>a tickle in the nose</hint>
    <brief>Hurrying raises dust; a bare flame then explodes it for {{harm}}.</brief>
    <spot>Where the tracks stumble</spot>
  </row>
  <row>
    <name>The Spoiled Inscriptions</name>
    <look>Broken **slabs** are tipped in a heap. All have the same few **words** on them, and all break off at the same place.</look>
    <one>**Words.** These are the mason’s attempts at an epitaph for {{dead}}. Each cracked as he cut “blameless.”</one>
    <two>**Slabs.** The stone still cannot bear a lie. A piece of it snaps when one is told by whoever holds it. There are d6 pieces of a handy size.</two>
    <hint>a sharp crack of stone</hint>
    <brief>These slabs snap when their holder lies. There are d6 handy pieces.</brief>
    <spot>Between two slabs</spot>
  </row>
  <row>
    <name>The Minute Before</name>
    <look>A **door** lies flat on the rubble, still in its frame. Light and laughter come through the keyhole. A **crushed goblet** lies near.</look>
    <one>**Door.** It opens on this room, a minute before the roof fell. The masons are toasting their work, beside a cup worth {{handsome}}, three rounds away through the crowd. In the fifth round the roof does {{harm}} twice over. It opens once.</one>
    <two>**If masons are dragged out,** they live, one to each rescuer, and know this level’s secret doors.</two>
    <hint>a party, from under stones</hint>
    <brief>It opens five rounds before the collapse ({{harm}} twice). Save masons, or a cup ({{handsome}}).</brief>
    <spot>Under the door’s frame</spot>
  </row>
  <row>
    <name>The Picturesque Ruin</name>
    <look>Seven mossy **boulders** lie in a pleasing group. A **hermit** in a false beard sits among them, checks a list, and says, “Alas.”</look>
    <one>**Hermit.** The court hired him to make the place look older. He has forty melancholy remarks, and is sick of them all. He lends the scenery for any good joke.</one>
    <two>**Boulders.** Six are cork. Anyone seen to toss one about is taken for a giant by those who do not know. The seventh is granite, and he forgets which: {{hurt}} to the back.</two>
    <hint>a cultivated sigh</hint>
    <brief>Six boulders are cork, and lifting one overawes onlookers. The seventh is not ({{hurt}}).</brief>
    <spot>Under the fourth boulder</spot>
  </row>
  <row>
    <name>The Subsidence</name>
    <look>Half a cottage kitchen has come through the roof. An **old woman** sits in the wreck, with her clock and kettle, beside an empty **cat basket**.</look>
    <one>**Old woman.** Granny Oake has lived here for sixty years and is not moving because the floor has. Both factions come to tea, and behave. For her cat, she makes either chief sit down and listen to the party.</one>
    <two>**Cat basket.** Bishop is in room {{far}}, and comes only to those who ignore him.</two>
    <echo>**A fat grey cat** sits just out of reach, and follows only those who ignore him. He is missed in room {{here}}.</echo>
    <hint>a kettle coming to boil</hint>
    <brief>Fetch her cat from room {{far}}, and she makes either chief hear you out.</brief>
    <spot>Behind her clock</spot>
  </row>
  <row>
    <name>The Keystone</name>
    <look>In the rubble stands an **arch**, made of a stool, a boot, nine plates and a dead rat. A wedge of **red stone** sits at the top.</look>
    <one>**Red stone.** Whatever it is set on top of cannot fall down or be pushed over: a heap of chairs, a rope stood on end, a person. It weighs 20 lb.</one>
    <two>**Arch.** It is now holding up the roof, as the cracks show. A round after the stone is lifted, all beneath take {{harm}}. A real prop takes two turns to build.</two>
    <hint>crockery, very slightly rattling</hint>
    <brief>Nothing under the red stone can fall. Taking it drops this roof for {{harm}}.</brief>
    <spot>In the arch’s boot</spot>
  </row>
  <row>
    <name>The Running Crack</name>
    <look>Everything here has been split. A thin **crack** is wandering over the floor, with a ticking noise. It stops at a **slate**, and then turns towards your feet.</look>
    <one>**Crack.** It runs 10 ft a round through anything hard, and up anyone in metal: {{dodge}} or the armour falls in two. Cloth and flesh stop it. It comes to tapping.</one>
    <two>**Slate.** Lured onto this and wrapped in a blanket, it can be carried, and let out on one wall, blade or stone creature, for {{harm}} twice over.</two>
    <hint>a ticking in the stone</hint>
    <brief>A live crack splits metal armour. Tap it onto the slate, and loose it elsewhere.</brief>
    <spot>Under the slate</spot>
  </row>
  <row>
    <name>The Countless Stones</name>
    <look>Small grey **stones** cover the floor, one with a chalk mark. A **dead man** in fine clothes crawls among them, counting. He holds up a finger for silence.</look>
    <one>**Stones.** They never come to the same number twice, and the dead cannot pass them without trying. A pocketful, scattered, holds any dead thing for d4 rounds. Two can be spared.</one>
    <two>**Dead man** {{brute}}. He came to drink the valley’s blood, and got this far. If a third pocketful is taken, or anyone says a number, he looks up.</two>
    <hint>“Sixty-one, sixty-two, bother”</hint>
    <brief>A pocketful stalls the dead d4 rounds. Saying any number rouses the counter {{brute}}.</brief>
    <spot>Under the chalk-marked stone</spot>
  </row>
  <row>
    <name>The Siege</name>
    <look>Round **stones** lie in heaps, each with **writing** on it. All the heaps are at one end. A rising whistle comes from a hole high in the wall.</look>
    <one>**Stones.** A dead catapult crew has the wrong hill. One lands each turn, at that end: {{dodge}} or take {{harm}}.</one>
    <two>**Writing.** “SURRENDER.” “WE CAN WAIT.” “IS ANYONE THERE?” A white rag poked through the hole ends the war. The next stone reads “AT LAST. ONE LEFT. WHERE DO YOU WANT IT?” They are good for any room on this level.</two>
    <hint>a whistle, then a thud</hint>
    <brief>A stone lands each turn ({{harm}}). Surrender, and choose the room for the last shot.</brief>
    <spot>Under the newest stone</spot>
  </row>
  <row>
    <name>The Fallen Sky</name>
    <look>A painted ceiling has come down. Pieces of plaster **cloud** lie on the rubble, raining upward. There is a round **gap** where the sun was.</look>
    <one>**Cloud.** Each piece rains from its painted side, a bucket an hour, and three can be carried. The black one, if dropped, thunders and does {{harm}} within 10 ft.</one>
    <two>**Gap.** The sun rolled to room {{far}}. Put back, it makes a fine morning here, in which a turn’s rest heals {{hurt}} and the dead will not come.</two>
    <echo>**A plaster sun**, as big as a cartwheel, lies face down and scorches the floor. Bare hands take {{hurt}}. It fell in room {{here}}.</echo>
    <hint>rain, indoors</hint>
    <brief>Plaster clouds really rain. Fetch the sun from room {{far}}, and rest here heals {{hurt}}.</brief>
    <spot>Under a plaster cloud</spot>
  </row>
</table>
