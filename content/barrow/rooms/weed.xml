<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "weed". See ../stock/scene.md for the fields. -->
<table id="weed-rooms">
  <row>
    <name>The Green Lawn</name>
    <look>A smooth green **lawn** fills the room, with a hoop on it and a **sign**: KEEP OFF. It ripples, being weed on chest-deep water.</look>
    <one>**Lawn.** It is duckweed, and a hag {{fighter}} lives under it. She pulls down anyone who breaks the surface, because it takes her a year to get it level.</one>
    <two>**Sign.** Those who ask first are shown a sunken ledge along the wall. Praise her edges, and she lends her green teeth, which bite through rope or chain.</two>
    <three/>
    <hint>a smell of mown grass</hint>
    <brief>Duckweed hides a lawn-proud hag {{fighter}}. Ask, and she shows a ledge.</brief>
    <spot>Under the croquet hoop</spot>
  </row>
  <row>
    <name>The Bladderwrack</name>
    <look>Brown **weed** floats on waist-deep water, covered in **bladders** as big as plums. One bursts, and says “glub.”</look>
    <one>**Bladders.** Each holds a breath that somebody lost here. Bitten, it gives a minute’s air, and that person’s voice for an hour. A dozen are ripe, and one is the chief’s, from the {{gang}}.</one>
    <two>**Weed.** It collects them by squeezing. Waders need {{a}} {{endure}}, or give up one of their own, with {{hurt}}.</two>
    <hint>popping, and bits of words</hint>
    <brief>Weed squeezes waders ({{hurt}}). Its bladders give a minute’s air and a stranger’s voice.</brief>
    <spot>In the biggest bladder</spot>
  </row>
  <row>
    <name>The Weather Weed</name>
    <look>Long ribbons of **weed** trail in knee-deep water, and more hangs on numbered **nails**. Some of it is crisp and some is dripping.</look>
    <one>**Nails.** There is one for each room on the level. Its weed goes limp when something alive is in that room. The one for this room has just done so.</one>
    <two>**Weed.** A fresh strip can be named after any person, and drips when they are within 30 ft. It lasts for a day.</two>
    <hint>seaside, and a change coming</hint>
    <brief>Numbered strips go limp when their room holds something alive. Take one for a person.</brief>
    <spot>Behind the driest frond</spot>
  </row>
  <row>
    <name>The Wig Pond</name>
    <look>Curled green **weed** grows on a row of wooden **heads**, just clear of the waist-deep water. Each is dressed in a different fashion.</look>
    <one>**Weed.** It makes a fine wig, and takes root. The wearer breathes under water through it, and must wet it every hour or wilt, for {{hurt}}. It comes off with salt.</one>
    <two>**Heads.** Four are wooden. The fifth is one of the {{foes}}, who has been wearing one for a month and would rather stay.</two>
    <hint>pomade and pondwater</hint>
    <brief>Weed wigs let you breathe water, but need wetting hourly, or do {{hurt}}.</brief>
    <spot>Under the second wig</spot>
  </row>
  <row>
    <name>The Cress Beds</name>
    <look>**Watercress** grows in tidy rows in knee-deep water. An **honesty box** stands on a post: A COIN A BUNCH. Large snails watch you.</look>
    <one>**Watercress.** The weed is wholesome, and a bunch heals {{hurt}}, once a day.</one>
    <two>**Honesty box.** Whoever takes without paying, or robs it ({{petty}}), is followed by the snails. They move a room an hour, never stop, and write THIEF in slime on the culprit’s bedding, door and, finally, face.</two>
    <hint>pepper, and running water</hint>
    <brief>Cress heals {{hurt}} for a coin. Snails follow and denounce anyone who does not pay.</brief>
    <spot>Under the honesty box</spot>
  </row>
  <row>
    <name>The Sargasso</name>
    <look>Yellow **weed** turns slowly on chest-deep water. Caught in the middle are a cradle, a coffin, and a **tub** with a bearded man in it.</look>
    <one>**Weed.** It lets anything in and nothing out, unless it is going backwards. Wading forwards returns a person to the middle every time.</one>
    <two>**Tub.** He is one of the {{gang}}, and has been rowing for a month, facing the bow. Put right, he vouches for the party, and never speaks of it again.</two>
    <hint>small timbers creaking</hint>
    <brief>Only those going backwards can leave the weed. A castaway has not worked it out.</brief>
    <spot>In the floating cradle</spot>
  </row>
  <row>
    <name>The Frogspawn</name>
    <look>**Spawn** lies in heaps on the **weed**, in thigh-deep water. In each blob, where the dot should be, is an eye.</look>
    <one>**Spawn.** Whoever swallows one sees out of another from the same clump, for an hour, wherever it is put. After that it is a tadpole, and so is the one inside.</one>
    <two>**Weed.** The mother {{brute}} is under it, and sees out of them all. She comes for any that are squashed.</two>
    <hint>a thousand tiny gulps</hint>
    <brief>Swallow one eye-egg to see through another. Squash any and the mother {{brute}} comes.</brief>
    <spot>Under the spawn</spot>
  </row>
  <row>
    <name>The Green Regiment</name>
    <look>Tufts of **weed** stand in ranks in chest-deep water. They are plumes, and there is a **helmet** under each. A drum floats by.</look>
    <one>**Helmet.** Forty drowned guards were marched in here, and nobody said “About turn.” Wading between the ranks is safe. Jostling one starts a shove that comes back for {{hurt}}.</one>
    <two>**Weed.** It has rooted them. Cut free, over three turns, they obey one order given with the drum, in a straight line, until they meet a wall.</two>
    <hint>a gargled word of command</hint>
    <brief>Cut forty drowned guards free, and drum one order. They march straight until stopped.</brief>
    <spot>Inside the drum</spot>
  </row>
  <row>
    <name>The Eel Post</name>
    <look>**Eels** slip in and out of the **weed** in waist-deep water, each with a little tube tied on. A jar stands on a ledge.</look>
    <one>**Eels.** They carry letters between the {{gang}} and a traitor among the {{foes}}, who collects them in room {{far}}. Catching one needs {{a}} {{dodge}}. Its letter can be read, or changed.</one>
    <two>**Weed.** One eel in six carries no tube, and is the guard: a shock of {{hurt}} to everyone in the water.</two>
    <hint>wet slapping, and sealing wax</hint>
    <brief>Eels carry a traitor’s letters to room {{far}}. One without a tube shocks ({{hurt}}).</brief>
    <spot>In the jar</spot>
    <echo>**An eel** waits in a flooded crack, with a letter from room {{here}}. A traitor among the {{foes}} comes for it every hour.</echo>
  </row>
  <row>
    <name>The Burning Marsh</name>
    <look>Black **weed** heaves on knee-deep water, and lets up fat **bubbles**. The roof is sooty. A hook by your head is marked LANTERNS HERE.</look>
    <one>**Bubbles.** Wading stirs up the gas, and any flame then fires it for {{harm}} to all who do not duck under. A skinful makes a fine bomb.</one>
    <two>**Weed.** With every light out it glows, and shows a firm path, and words that somebody has planted in it: “Ask about {{wronged}}.”</two>
    <hint>bad eggs, and bubbling</hint>
    <brief>Marsh gas: flames do {{harm}}. In the dark, the weed shows a path.</brief>
    <spot>On the lantern hook</spot>
  </row>
  <row>
    <name>The Leech Doctor</name>
    <look>A **leech** as long as a man lies on a couch of **weed**, in thigh-deep water. It wears spectacles, and asks what seems to be the trouble.</look>
    <one>**Leech.** It {{fighter}} has drunk so many physicians that it has qualified. It draws out any poison, disease or curse, for a fee of {{hurt}} in blood, and always advises a second visit.</one>
    <two>**Weed.** Its students are in here. Waders lose 1 hit point, and are told something embarrassing about their health.</two>
    <hint>a wet, professional “Hmm”</hint>
    <brief>A learned leech cures poison, disease or curse for {{hurt}} in blood.</brief>
    <spot>Under the couch</spot>
  </row>
  <row>
    <name>The One Long Stem</name>
    <look>One strand of **weed** lies coiled on waist-deep water, round and round, like rope on a deck. It has one white **bud**.</look>
    <one>**Weed.** There is 300 ft of it, as strong as cable. It is rooted in room {{far}}, and hauling on it pulls up the floor there.</one>
    <two>**Bud.** It opens for a light, and the whole strand then creeps after that light, through any number of rooms, lovingly. If the light is left still for a turn, it hugs the bearer for {{hurt}}.</two>
    <hint>a creak of wet rope</hint>
    <brief>Weed as strong as cable follows any light. It is rooted in room {{far}}.</brief>
    <spot>Wound in the coils</spot>
    <echo>**A green stem** runs from under a flagstone towards room {{here}}. Hauled from there, it lifts the flag and bares {{petty}}.</echo>
  </row>
</table>
