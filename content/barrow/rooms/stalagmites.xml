<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "stalagmites". See ../stock/scene.md for the fields. -->
<table id="stalagmites-rooms">
  <row>
    <name>The Hoopla</name>
    <look>Iron **quoits** lie among the stalagmites. On the farthest spike sits a **crown**, and on the nearest a **dunce’s cap**.</look>
    <one>**Quoits.** The cave awards whatever is ringed. A throw needs {{a}} {{dodge}}, and everyone gets one.</one>
    <two>**Crown.** Whoever rings this is called Majesty by the next creature met, and obeyed once.</two>
    <three>**Dunce’s cap.** Every miss lands here. The cap is on the thrower’s head until dawn, and nobody believes a word that they say.</three>
    <hint>iron ringing on stone</hint>
    <brief>One quoit each ({{dodge}}): be obeyed once, or disbelieved until dawn.</brief>
    <spot>Behind the farthest spike</spot>
  </row>
  <row>
    <name>The Cave Pearls</name>
    <look>Each of the **stalagmites** has a hollow top, where drips roll a white **pearl** round and round. One is head-sized, with a nose.</look>
    <one>**Pearl.** The three small ones are worth {{petty}} together. Each grew round an annoyance, and makes its bearer itch, hum or interrupt.</one>
    <two>**Stalagmites.** The big one grew round a nagging imp, and cracks if dropped. Any nuisance that is held in a hollow for a turn is pearled: a curse, a wasp, a cough.</two>
    <hint>pebbles rattling in a cup</hint>
    <brief>The hollows seal any curse in a pearl. The old pearls hold annoyances.</brief>
    <spot>In the deepest hollow</spot>
  </row>
  <row>
    <name>The Bed of Needles</name>
    <look>Hundreds of needle-sharp **stalagmites** stand knee-high and perfectly level. A **pillow** lies on them, and a pair of slippers stands alongside.</look>
    <one>**Stalagmites.** Walking on them does {{hurt}} a step. They bear anyone who lies flat and rolls, so long as the pack is sent separately.</one>
    <two>**Pillow.** A turn’s nap here, with {{a}} {{resist}} not to fidget, leaves the back like a boot sole. The next blow from behind does nothing. A fidget takes {{harm}}.</two>
    <hint>contented, gravelly snoring</hint>
    <brief>Roll across; walking does {{hurt}}. A still nap proofs your back against one blow.</brief>
    <spot>Under the stone pillow</spot>
  </row>
  <row>
    <name>The Drip Clock</name>
    <look>Water drips on twelve **stalagmites** in turn, each with a numbered cup on top. An **umbrella** of bat skin leans by the wall.</look>
    <one>**Stalagmites.** They keep the barrow’s time. Filling the twelfth cup by hand makes it midnight: both camps go to bed for an hour, and the dead get up (a wandering check).</one>
    <two>**Umbrella.** Held over the cups, it stops the clock. No torch on the level burns down, and no wound heals, while someone stands there.</two>
    <hint>drips in strict time</hint>
    <brief>Fill cup twelve: both camps sleep for an hour, but make a wandering check.</brief>
    <spot>In the midnight cup</spot>
  </row>
  <row>
    <name>The Skittle Alley</name>
    <look>Nine **stalagmites** stand in a diamond, much mended. A stone **ball** rolls up and stops at your feet. Somebody unseen chalks up a nought.</look>
    <one>**Ball.** The ghost of a quarryman wants a match: each side rolls 2d6, best of three. The party stakes a year of someone’s life. He stakes the ball, which always rolls back to its owner.</one>
    <two>**Stalagmites.** He has cemented one down. Pointing this out wins by default.</two>
    <hint>a rumble and a clatter</hint>
    <brief>Bowl a ghost (2d6, he cheats): a year of life against a returning ball.</brief>
    <spot>In the ball’s finger hole</spot>
  </row>
  <row>
    <name>The Rings of Years</name>
    <look>One of the **stalagmites** has been sawn through, and shows rings like a tree’s. A **needle** with a horn on it lies by the saw.</look>
    <one>**Stalagmites.** Each ring holds a year of this cave’s sounds. The outermost has both factions’ passwords, in passing.</one>
    <two>**Needle.** Run round a ring, it plays it, loudly: make a wandering check. On the one black ring, someone drags something heavy and says, “Nobody must hear of {{wronged}}.”</two>
    <hint>a scratchy, far-off voice</hint>
    <brief>A needle plays the stump’s rings: passwords, and the old crime. Wandering check.</brief>
    <spot>Under the saw</spot>
  </row>
  <row>
    <name>The Shy Flock</name>
    <look>Squat, woolly **stalagmites** are crowded at one end of the cave. A **crook** is stuck in a crack, with a whistle tied to it.</look>
    <one>**Stalagmites.** They are stone sheep, and shuffle away from whoever approaches, blocking the exit that is wanted. Pressed hard, they bolt: {{dodge}} or take {{hurt}}.</one>
    <two>**Crook.** With it, two people can pen them in a turn. The bellwether then follows the whistle, and will stand in a doorway, on a pressure plate or on a foot.</two>
    <hint>wet wool, and a bell</hint>
    <brief>Stone sheep block whichever exit you want. Pen them, and one follows the whistle.</brief>
    <spot>Behind the crook</spot>
  </row>
  <row>
    <name>The Modest Cave</name>
    <look>Broken **stalagmites** and flattened helmets litter the floor. One huge **stalactite** hangs by a neck as thin as a wrist, and it is directly over you.</look>
    <one>**Stalactite.** It slides about the roof to stay over whoever spoke last, and drops on the first to say “I” or “me”: {{dodge}} or take {{harm}}. It grows back in a turn.</one>
    <two>**Stalagmites.** Scratched on one is “It hates a boaster. We think. I”, and no more.</two>
    <hint>a creak high overhead</hint>
    <brief>A stalactite drops ({{harm}}) on whoever says “I” or “me.”</brief>
    <spot>Under a flattened helmet</spot>
  </row>
  <row>
    <name>The Hermit’s Hat</name>
    <look>A **hermit** sits cross-legged among the **stalagmites**. One is growing on top of his head, and has got to about a yard.</look>
    <one>**Hermit.** He has not moved for sixty years, and is on the brink of understanding everything. His nose has itched for the last nine. Scratched, he answers one question truly.</one>
    <two>**Stalagmites.** If his is knocked off, he loses his place, and follows the party, swearing and fighting like a bargee {{fighter}}.</two>
    <hint>a calm voice saying “Plip”</hint>
    <brief>Scratch the hermit’s nose for one true answer. Break his stalagmite and he enlists.</brief>
    <spot>In the hermit’s lap</spot>
  </row>
  <row>
    <name>The Glass Thicket</name>
    <look>**Stalagmites** as thin as straws stand close together, chest-high and clear as glass. A winding **track** through them is spotted with old blood.</look>
    <one>**Track.** It takes a turn, sideways. Hurrying needs {{a}} {{dodge}}, or costs {{hurt}}.</one>
    <two>**Stalagmites.** They ring in sympathy with any voice. A held high note shatters them all, for {{harm}} to anyone among them, and breaks their fellows in room {{far}} as well.</two>
    <hint>a faint, high ringing</hint>
    <brief>Creep through or take {{hurt}}. A high note shatters them, here and in room {{far}}.</brief>
    <spot>Halfway along the track</spot>
    <echo>**A cage of glass straws** has grown round a purse ({{petty}}). Breaking in costs {{hurt}}, but a high note in room {{here}} shatters it.</echo>
  </row>
  <row>
    <name>The Salt Lick</name>
    <look>One of the **stalagmites** is pink, and worn to a waist. **Footprints** of every shape lead up to it, side by side, with no sign of a scuffle.</look>
    <one>**Stalagmites.** Everything on the level comes to lick the pink one, and keeps the peace here. Make a wandering check each turn; whatever comes can be talked to or studied.</one>
    <two>**Footprints.** Whoever draws blood here, or takes the salt, is attacked on sight by every beast on the level.</two>
    <hint>a rasping, like a cat’s</hint>
    <brief>All beasts come to lick, under truce. Break it and they all hunt you.</brief>
    <spot>Behind the pink stalagmite</spot>
  </row>
  <row>
    <name>The Bronze Tap</name>
    <look>Fresh, wet **stalagmites** stand under a bronze **pipe** with a tap on it. One has the shape of a bucket, and one of a startled rat.</look>
    <one>**Pipe.** The builders made their columns with it. Turned on, it grows a yard of stone a round on whatever is below: {{dodge}} or be stuck until chipped out. A skinful sets in an hour, and will seal a door.</one>
    <two>**Stalagmites.** While the tap runs, a spout in room {{far}} stops.</two>
    <hint>a gush, then a crackle</hint>
    <brief>The tap coats things in stone, and stops a spout in room {{far}}.</brief>
    <spot>Behind the stone rat</spot>
    <echo>**A spout** pours limewater over a niche holding {{petty}}. A hand put through is cased in stone. The tap in room {{here}} stops it.</echo>
  </row>
</table>
