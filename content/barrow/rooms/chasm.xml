<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "chasm". See ../stock/scene.md for the fields. -->
<table id="chasm-rooms">
  <row>
    <name>The Torn Map</name>
    <look>A **chasm** crosses the cave, with white, fibrous edges. On the brink lies a **plan** of this room, torn in two, under a paperweight.</look>
    <one>**Plan.** The chasm is the tear. Holding the halves together closes it, and paste would make that last. Folding the plan brings two exits together. It must not leave the room, or get near a flame.</one>
    <two>**Chasm.** Whoever falls in lands on a vast desk, for {{harm}}, and is flicked back.</two>
    <three/>
    <hint>paper rustling in a draught</hint>
    <brief>The chasm is a tear in the plan. Hold the halves together to cross.</brief>
    <spot>Under the paperweight</spot>
  </row>
  <row>
    <name>The Updraught</name>
    <look>Wind roars up out of a **chasm**. A hat, a hen coop and a **skeleton** in a big cloak ride on it, going slowly round.</look>
    <one>**Chasm.** Anyone who spreads a cloak is wafted across. Anyone in metal armour sinks gently 40 ft, and must take it off to come up. Bare flames go out.</one>
    <two>**Skeleton.** He took off too much, and could not get down again. His purse ({{petty}}) can be fished for.</two>
    <hint>a roaring wind</hint>
    <brief>Spread a cloak and float over. Metal armour sinks, and must be left below.</brief>
    <spot>In the circling hat</spot>
  </row>
  <row>
    <name>The Family Rift</name>
    <look>A **chasm** runs through the middle of a dinner table. A **ghost** sits at each half, with folded arms.</look>
    <one>**Ghost.** They are brothers, and it opened when one took the last dumpling. It narrows a yard for each thing that either can be got to admit, and is four yards wide.</one>
    <two>**Chasm.** It widens by a yard whenever the party disagree aloud. A jump needs {{a}} {{dodge}}; the fall does {{harm}}.</two>
    <hint>two people pointedly sniffing</hint>
    <brief>It narrows as two ghost brothers admit faults, and widens when the party argues.</brief>
    <spot>In the dumpling dish</spot>
  </row>
  <row>
    <name>The Spider’s Estimate</name>
    <look>One **thread** crosses a **chasm**. A spider as big as a sheep sits by it, with a pencil behind one knee and a sample of decking.</look>
    <one>**Thread.** She builds a bridge in a turn, for three rations in advance. Halfway through, with the party on it, she finds that the job is worse than she thought, and wants three more. She {{fighter}} fears only a rival quote.</one>
    <two>**Chasm.** It is 30 ft deep ({{harm}}). The bare thread needs {{a}} {{dodge}}.</two>
    <hint>silk twanging, and sums</hint>
    <brief>A spider builds a bridge for rations, and doubles her price halfway over.</brief>
    <spot>Under the sample</spot>
  </row>
  <row>
    <name>The Slow Echo</name>
    <look>A plank crosses a **chasm** so deep that it has weather. A **cairn** on the brink is marked WAIT FOR IT. Voices drift up.</look>
    <one>**Chasm.** Its echo takes six hundred years. The funeral is just coming back, and a turn’s listening gives one mourner’s honest opinion of {{dead}}, and the name {{wronged}}.</one>
    <two>**Cairn.** Thrown stones take as long. Each round on the plank, on 1 of a d6, one comes back up for {{hurt}}.</two>
    <hint>half of an old shout</hint>
    <brief>Echoes take centuries: listen to the funeral. Old stones fly back up ({{hurt}}).</brief>
    <spot>Under the cairn</spot>
  </row>
  <row>
    <name>The Human Chain</name>
    <look>Eleven **skeletons** span a **chasm**, each gripping the ankles of the next. The nearest asks you to wipe your feet.</look>
    <one>**Skeletons.** They were told to hold on until the procession came back. They bear one person at a time. The sixth is ticklish, and they warn of it: treading on his ribs needs {{a}} {{dodge}}, or a fall of {{harm}}.</one>
    <two>**Chasm.** Told that they may let go, they do, with a long sigh, whoever is on them.</two>
    <hint>bones creaking, and grumbles</hint>
    <brief>A bridge of skeletons. Avoid the ticklish sixth ({{harm}}). They drop when dismissed.</brief>
    <spot>In the nearest one’s ribs</spot>
  </row>
  <row>
    <name>The Bat Tide</name>
    <look>A **chasm** divides the cave, and rustles. An **hourglass** stands on the brink beside a pair of very wide, very dirty snowshoes.</look>
    <one>**Chasm.** Once a turn its bats all rise together, so thickly that for one round they can be run across. Anyone with a light makes a hole in them, and falls for {{harm}}.</one>
    <two>**Hourglass.** It shows when they are due. With the snowshoes no roll is needed; without, {{a}} {{dodge}}.</two>
    <hint>squeaking, and ammonia</hint>
    <brief>Each turn, bats rise thickly enough to run across. Carry no light ({{harm}}).</brief>
    <spot>Under the hourglass</spot>
  </row>
  <row>
    <name>The Laced Gulf</name>
    <look>A narrow **chasm** is laced across with ropes, like a boot. They run to a **windlass**, with a pawl holding it.</look>
    <one>**Windlass.** Two people can wind the chasm shut in a turn. The slack has to come from somewhere, and a crack opens in room {{far}}. Knocking out the pawl springs it open again, under anyone standing there.</one>
    <two>**Chasm.** It is 20 ft deep ({{harm}}). The laces can be crawled across, slowly.</two>
    <hint>a groan of stretching rope</hint>
    <brief>Wind the chasm shut, and it opens in room {{far}}. The pawl springs it back.</brief>
    <spot>Under the windlass</spot>
    <echo>**A hairline crack** crosses the floor. It gapes 10 ft wide ({{harm}} to fall) while the windlass in room {{here}} is wound tight.</echo>
  </row>
  <row>
    <name>The Leap of Faith</name>
    <look>A **signboard** by a **chasm** says THE BRIDGE IS THERE IF YOU BELIEVE. Several pilgrims’ hats lie on the brink.</look>
    <one>**Signboard.** There is no bridge. Gravel thrown on it falls. Whoever steps out drops 20 ft into a net, for {{hurt}}, beside a price list in the same handwriting.</one>
    <two>**Chasm.** A defrocked friar {{weakling}} lives below, and charges {{petty}} for the ladder up either side. He is doing very well.</two>
    <hint>a run-up, then nothing</hint>
    <brief>There is no invisible bridge. A friar below charges {{petty}} for his ladder.</brief>
    <spot>Under the signboard</spot>
  </row>
  <row>
    <name>The Giant’s Arm</name>
    <look>A hairy **arm** as thick as an oak lies across a **chasm**, from a shoulder somewhere below. Its fingers grip the far edge.</look>
    <one>**Arm.** It makes a good bridge. Its owner slipped, some time ago, and does not like to ask. Hobnails or a dropped torch make it twitch: {{dodge}} or fall for {{harm}}.</one>
    <two>**Chasm.** Food that is lowered to him earns a favour. He will reach up through the floor of any room on this level, once.</two>
    <hint>slow breathing from below</hint>
    <brief>Cross on a hanging giant’s arm, gently. Feed him and he lends a hand once.</brief>
    <spot>Under a fingernail</spot>
  </row>
  <row>
    <name>The Rubbish Chute</name>
    <look>A slab bridges a **chasm**. Broken pots and peelings slide out of a **chute** in the wall, and fall past it without landing.</look>
    <one>**Chute.** It comes from room {{far}}, and can be climbed in a turn. Whoever does so meets something coming down on 1–2 of a d6, for {{hurt}}.</one>
    <two>**Chasm.** Something below catches everything, and calls up its thanks. It throws back anything alive, unhurt, with “Not yet.”</two>
    <hint>a distant crash of crockery</hint>
    <brief>The chute climbs to room {{far}}. Whatever lives below throws back the living.</brief>
    <spot>Snagged on the lip</spot>
    <echo>**A hatch** is marked SLOPS. It is a slide to the chasm in room {{here}}, where something catches the rider and throws them back.</echo>
  </row>
  <row>
    <name>The See-Saw</name>
    <look>A long **beam** is balanced on a spike in the middle of a **chasm**. Its near end nods up and down. Sandbags lie about, slit open.</look>
    <one>**Beam.** It tips once a walker is past the middle, unless as much weight stays on the near end. The last person across needs a better idea, or {{a}} {{dodge}}.</one>
    <two>**Chasm.** It is 20 ft deep ({{harm}}). At the bottom sit the skeletons of several last people, who have formed a club, and give a leg up.</two>
    <hint>a slow creak and bump</hint>
    <brief>A see-saw bridge: the last across has no counterweight, and risks {{harm}}.</brief>
    <spot>In a slit sandbag</spot>
  </row>
</table>
