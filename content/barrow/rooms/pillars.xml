<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "pillars". See ../stock.md for the fields. -->
<table id="pillars-rooms">
  <row>
    <name>The Bearers</name>
    <look>Each pillar is carved as a mourner, bent under the roof. One has straightened up.</look>
    <text>The rest are tired too. They ask, in a grinding whisper, for someone to take the weight for a minute. Anyone strong who does is told what lies beyond each exit. If all are persuaded to rest at once, the roof drops for {{harm}}.</text>
    <brief>Stone mourners hold the roof. Take the weight a minute and they say what is next door.</brief>
    <spot>Under the idle bearer’s foot</spot>
  </row>
  <row>
    <name>The Tuned Hall</name>
    <look>The pillars are of different thicknesses, and each is worn bright at the height of a hand.</look>
    <text>Each sounds a note when slapped. Played from thickest to thinnest they make a lullaby, and everything in the neighbouring rooms saves or sleeps for a turn. Played the other way they are a summons: roll on the wandering table.</text>
    <brief>Slapped thick to thin, the pillars put the next rooms to sleep; thin to thick, they summon.</brief>
    <spot>Inside the one that sounds flat</spot>
  </row>
  <row>
    <name>The Forest of Rags</name>
    <look>Strips of cloth are tied round every pillar, so thickly that they look like shaggy trees.</look>
    <text>Each rag holds an ailment that a pilgrim left behind. Tying one on leaves a disease or d6 damage here, once for each person. Brushing against them in a fight, or untying one, means a save or somebody else’s toothache, gout or warts.</text>
    <brief>Tie on a rag to leave d6 damage behind. Untie one and catch a pilgrim’s gout.</brief>
    <spot>Knotted into a red rag</spot>
  </row>
  <row>
    <name>The Extra Pillar</name>
    <look>Plain pillars stand about the floor. The shadows suggest that there is one more of them than you can see.</look>
    <text>The invisible one stands in the middle, with a smear of nose-blood hanging on it. Anyone who runs across the room takes d4. Chips of it stay invisible, and an hour with a chisel yields d6 excellent sling stones.</text>
    <brief>One more pillar, invisible, stands in the middle: d4 to anyone running.</brief>
    <spot>Stuck to the invisible pillar, in mid-air</spot>
  </row>
  <row>
    <name>The Annals</name>
    <look>Writing winds round each pillar from floor to roof. A path is worn in a ring about every one.</look>
    <text>They tell the life of {{dead}}, glowingly. Reading takes three turns and a save against dizziness. One name has been cut out wherever it came, but the mason missed it once, behind a cobweb at the very top: {{wronged}}.</text>
    <brief>They tell the legend. One name is cut out, but survives at the very top: {{wronged}}.</brief>
    <spot>In a chiselled-out hollow</spot>
  </row>
  <row>
    <name>The Salt Props</name>
    <look>The pillars are rock salt, and something has licked them as thin as wrists in the middle.</look>
    <text>Any missed blow in here snaps one. When the third goes the roof sags, and a round later it falls for {{harm}} to all beneath; the room then takes a turn to crawl through. A lump of the salt, thrown, does d6 to the dead.</text>
    <brief>Each missed blow snaps a salt pillar; at the third the roof falls for {{harm}}.</brief>
    <spot>Sealed in a cloudy lump of salt</spot>
  </row>
  <row>
    <name>The Hostage Posts</name>
    <look>An iron collar hangs from each pillar. All are shut and empty but one, which is open.</look>
    <text>The open collar snaps at any neck within 5 ft: save or be held. It lets go only when given another neck, and is not clever; a bottle will do. The {{gang}} lost a day here, and their scratched advice is all wrong.</text>
    <brief>An open collar snaps at necks. It lets go for another neck; a bottle’s will do.</brief>
    <spot>Wedged behind a collar’s staple</spot>
  </row>
  <row>
    <name>The Hide-and-Seek Room</name>
    <look>Something small ducks behind a pillar as you enter. There is a giggle.</look>
    <text>The ghost of a page wants to be found, and is always behind a different pillar. Surrounding one, or counting to twenty with eyes shut, catches him. He then goes ahead for three rooms, and shouts “Warmer!” near secret doors.</text>
    <brief>A ghost page hides. Count to twenty to catch him; he shouts “Warmer!” near secret doors.</brief>
    <spot>In the page’s best hiding place</spot>
  </row>
  <row>
    <name>The Shield Hall</name>
    <look>A painted shield hangs on each pillar. They turn slowly, to keep facing you.</look>
    <text>They fly to block any weapon that is drawn here, so that all attacks miss on a 1–3 of a d6. Both factions know it, and use the room for parleys. A shield that is taken away is an ordinary one, and rather sulky.</text>
    <brief>Flying shields block half of all attacks. The factions parley here.</brief>
    <spot>Strapped behind a shield</spot>
  </row>
  <row>
    <name>The Wax Columns</name>
    <look>The pillars are candles, as thick as oaks. One has been lit at some time, and is a foot short of the roof.</look>
    <text>Each wick can be reached by climbing. While one burns, the dead on this level stand still and face it. It burns for a turn, and then the roof that it held comes down for {{harm}} on anyone within 5 ft.</text>
    <brief>Giant candles. One lit holds the level’s dead still for a turn, then drops the roof for {{harm}}.</brief>
    <spot>Drowned in a run of wax</spot>
  </row>
  <row>
    <name>The Upside-Down Colonnade</name>
    <look>The pillars have their capitals on the floor. A puddle lies quietly on the ceiling.</look>
    <text>Whoever walks all the way round a pillar falls upward for d6, and stays that way until they go round it in the other direction. It lasts through other rooms, which is handy for pits and very bad out of doors.</text>
    <brief>Walk round a pillar and fall upward (d6) until you walk back round it.</brief>
    <spot>In the puddle on the ceiling</spot>
  </row>
  <row>
    <name>The Measuring Posts</name>
    <look>The pillars are notched at many heights, with a name by each notch. Some of the cuts are fresh.</look>
    <text>The fresh notches bear the party’s names, and are exact. Under each is a price for a coffin. Paying it into the slot (10 gp) buys a real one, which turns up in room {{far}}, and stops the next blow that would kill its owner.</text>
    <brief>Notches give the party’s heights and a coffin price. Pay 10 gp and cheat one killing blow.</brief>
    <spot>In the coin slot</spot>
  </row>
</table>
