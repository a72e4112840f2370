<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "stream". See ../stock/scene.md for the fields. -->
<table id="stream-rooms">
  <row>
    <name>The Gossiping Brook</name>
    <look>A **stream** chatters over the pebbles, and you can nearly make out words. A flat **stone** beside it is worn by kneeling.</look>
    <one>**Stream.** It has come past the wash-place in {{village}}, and has all the news. It answers one question about anyone there for each piece of gossip given.</one>
    <two>**Stone.** Scratched on it is “It goes on past both camps.” Whatever the stream is told, both factions know within the hour, slightly improved.</two>
    <three/>
    <hint>babbling, with names in it</hint>
    <brief>Trade gossip with it. Whatever you tell it, both camps hear within the hour.</brief>
    <spot>Under the flat stone</spot>
  </row>
  <row>
    <name>The Paper Boats</name>
    <look>Little paper **boats** come down a **stream**, one a minute. Dozens have run aground on the shingle.</look>
    <one>**Boats.** Each says, “Is anybody there? I am seven.” They come from a child’s ghost, upstream in room {{far}}, who has never had an answer because the water only goes one way.</one>
    <two>**Stream.** If she is answered in person, her boats scout for the party: one slid under a door comes back red if there is danger.</two>
    <hint>water, and rustling paper</hint>
    <brief>A ghost child in room {{far}} sends paper boats. Answer her, and they scout.</brief>
    <spot>In a stranded boat</spot>
    <echo>**A ghost child** folds paper boats by a trickle that runs to room {{here}}. She sees only people who bring one back.</echo>
  </row>
  <row>
    <name>The Wine Party</name>
    <look>A **stream** winds among cushions, carrying little **cups** of wine. Three dead poets sit along it. A cup has stopped in front of you.</look>
    <one>**Cups.** Whoever one stops at must cap the last line (“The {{emblem}} sleeps, and so, alas, do I”) before it drifts on. A rhyme earns the wine, which heals {{hurt}}. Failure means drinking three, and being drunk for an hour.</one>
    <two>**Stream.** Anyone who steps over it without playing gets a nickname, which every creature here knows by nightfall.</two>
    <hint>cups knocking, and a couplet</hint>
    <brief>Cap the poets’ verse for healing wine ({{hurt}}); fail, and be drunk an hour.</brief>
    <spot>Under the empty cushion</spot>
  </row>
  <row>
    <name>The Parish Boundary</name>
    <look>A **stream** crosses the cave. Three **skeletons** stand on one bank, with their toes at the very edge, looking longingly at the other.</look>
    <one>**Skeletons.** They cannot cross running water, and their graves are over there. Carried across, they each give up a gold tooth and a warning about this level. They grow heavier at each step: {{endure}} or drop one.</one>
    <two>**Stream.** It stops any of the dead who are chasing the party, unless it has been dammed.</two>
    <hint>water, and bony sighs</hint>
    <brief>The dead cannot cross. Carry three skeletons over for gold teeth and warnings.</brief>
    <spot>Between a skeleton’s feet</spot>
  </row>
  <row>
    <name>The Golden Fleece</name>
    <look>A **fleece** is pegged in the bed of a **stream**, and glitters. A row of little crossbows on the bank all point at it.</look>
    <one>**Fleece.** The {{gang}} are panning with it, and it holds {{petty}} in dust. The pegs are triggers: {{dodge}} or take {{harm}}. The strings can be cut from behind.</one>
    <two>**Stream.** The gold is washing off something in the tomb. Tasting the water for it at any drip or puddle gives the direction.</two>
    <hint>wet sheep, and trickling</hint>
    <brief>A fleece holds {{petty}} in gold dust. Its pegs fire crossbows ({{harm}}).</brief>
    <spot>Under the pegged fleece</spot>
  </row>
  <row>
    <name>The Uphill Water</name>
    <look>A **stream** runs briskly up the sloping floor. In it, the pieces of a **jug** are tumbling along and joining together.</look>
    <one>**Stream.** Whatever is held in it goes back a day each round. It mends what was broken lately, and heals {{hurt}} of fresh wounds, once. A dipped head forgets as much. The water does nothing if carried away.</one>
    <two>**Jug.** Further up it is wet clay. Things that are dropped must be caught quickly.</two>
    <hint>a waterfall, backwards</hint>
    <brief>Things held in it go back a day a round. Heals {{hurt}}; heads forget.</brief>
    <spot>In the mended jug</spot>
  </row>
  <row>
    <name>The Prayer Mill</name>
    <look>A **stream** turns a little **wheel**, which works a row of wooden jaws. They are all saying, “Rest, {{dead}}, rest.”</look>
    <one>**Wheel.** It has done the priests’ job for centuries, and is clogged with weed. A turn’s cleaning quiets the level: skip the next two wandering checks.</one>
    <two>**Stream.** If it is blocked, the jaws stop and the sleeper notices. The pegs can be reset to say any four words, which {{dead}} then hears for ever.</two>
    <hint>clacking, and a wooden mutter</hint>
    <brief>Clean the wheel to skip two wandering checks, or reset what it tells {{dead}}.</brief>
    <spot>Behind the mill wheel</spot>
  </row>
  <row>
    <name>The Elver Run</name>
    <look>The **stream** is solid with tiny eels, all going one way. A wicker **trap** lies on the bank, beside a very fat heron.</look>
    <one>**Stream.** They go through anything with a gap in it. A wader comes out with boots, sleeves and scabbard full, and can do nothing quietly or with dignity for a turn.</one>
    <two>**Trap.** A basketful is three days’ food. Poured into a keyhole, they wriggle the lock open on 1–4 of a d6.</two>
    <hint>a wet, endless slithering</hint>
    <brief>Elvers fill waders’ clothes. A basketful poured into a keyhole may pick it.</brief>
    <spot>In the wicker trap</spot>
  </row>
  <row>
    <name>The Dyer’s Leak</name>
    <look>The **stream** runs red, then blue, then yellow, a minute of each. Between colours it runs perfectly **clear**, and you cannot see the bed.</look>
    <one>**Stream.** The funeral dyes are leaking into it. Waders are stained for a month, and both factions take blue for the other side’s colour.</one>
    <two>**Clear.** This is a dye too. Whatever is dipped is invisible for a day. It runs for one round only, long enough for a weapon, a sack or a person to the waist.</two>
    <hint>a gurgle, and sour dye</hint>
    <brief>It dyes waders. For one round in ten, it dyes things invisible.</brief>
    <spot>In the rainbow mud</spot>
  </row>
  <row>
    <name>The Young River</name>
    <look>A **stream** no wider than a plank gets out of its bed and comes to look at you. It has a toy **bridge**.</look>
    <one>**Stream.** It will be a great river, and is practising. It tries to drown an ankle. Played with, it follows for three rooms, putting out fires and finding the lowest way.</one>
    <two>**Bridge.** Anyone who steps over the stream without using it causes a tantrum: {{dodge}} or be knocked down, with every light out.</two>
    <hint>splashing, and baby talk</hint>
    <brief>An infant river. Use its toy bridge, play with it, and it follows you.</brief>
    <spot>Under the toy bridge</spot>
  </row>
  <row>
    <name>The Trip Hammer</name>
    <look>A **stream** fills a stone scoop, which tips and drops a huge **hammer** on an anvil. The only dry way over is across the anvil.</look>
    <one>**Hammer.** It falls every second round. Counting makes it safe; otherwise {{dodge}} or take {{harm}}. It cracks any box, fetter or nut.</one>
    <two>**Stream.** It is scalding, and does {{hurt}} to waders. Wedging the scoop stops the hammer, and the silence wakes something that had grown used to it: a wandering creature comes at once.</two>
    <hint>a thud every ten seconds</hint>
    <brief>Time your crossing or take {{harm}}. Stopping the hammer brings a wandering creature.</brief>
    <spot>Under the anvil</spot>
  </row>
  <row>
    <name>The Wine Cooler</name>
    <look>Six **cords** run from pegs into an icy **stream**. Something clinks on five of them. The sixth is taut, and humming.</look>
    <one>**Cords.** Five hold bottles of the funeral wine, which either faction will talk for. The sixth goes under the rock to room {{far}}. Whoever unties it needs {{a}} {{dodge}}, or is pulled through after it.</one>
    <two>**Stream.** The trip takes a held breath, does {{hurt}}, and cannot be made against the current.</two>
    <hint>bottles clinking in water</hint>
    <brief>Five bottles of wine. The sixth cord drags you under to room {{far}} ({{hurt}}).</brief>
    <spot>Inside the third bottle</spot>
    <echo>**A cask** bobs in a spring, straining at a cord that comes underwater from room {{here}}. It holds a drowned butler, apologising.</echo>
  </row>
</table>
