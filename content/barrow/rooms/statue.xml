<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "statue". See ../stock.md for the fields. -->
<table id="statue-rooms">
  <row>
    <name>The Official Likeness</name>
    <look>A statue of {{dead}} stands twice life size, noble and calm. Its shadow is cringing.</look>
    <text>The shadow acts out the old crime, in dumb show, whenever a single light is set on the floor. It takes a turn and names nobody, but shows that there was a victim. A second light, or any remark, makes it stop and stand up straight.</text>
    <brief>By a single light, the shadow of {{dead}} acts out the old crime.</brief>
    <spot>In a fold of the stone robe</spot>
  </row>
  <row>
    <name>The Pointing Herald</name>
    <look>A bronze herald stands on a turning base, with one arm out.</look>
    <text>Asked for any person or thing by name, he swings round and points straight at it, through walls. He also bawls the name of the asker, which calls for a wandering check. The arm does d6 to anyone standing close.</text>
    <brief>He points to anything named, and bawls who asked: wandering check.</brief>
    <spot>In the bell of his trumpet</spot>
  </row>
  <row>
    <name>The Unfinished Figure</name>
    <look>Half a person has been carved out of a block. Mallet and chisel lie ready.</look>
    <text>It begs, through half a mouth, to be finished. Three turns of noisy work free it. It serves for a day (3 HD, 12 hp, armour as plate, d8 fist), and is as handsome or as lopsided as its carver’s skill allows, and has views on that.</text>
    <brief>It begs to be finished: three noisy turns buy a day’s stone servant (12 hp, d8).</brief>
    <spot>Among the chippings</spot>
  </row>
  <row>
    <name>The Ruby-Eyed Idol</name>
    <look>A squat idol grins at you with one red eye. Three skeletons lie before it, each holding a knife.</look>
    <text>The eye is glass. Prying at it fires a dart from the empty socket: {{harm}}, save for none. The real ruby ({{tier * 60}} gp) was got out long ago, and is in the ribcage of the middle skeleton, who swallowed it.</text>
    <brief>Its eye is glass and trapped ({{harm}}). The real ruby ({{tier * 60}} gp) is inside a skeleton.</brief>
    <spot>Behind the idol’s teeth</spot>
  </row>
  <row>
    <name>The Defaced Companion</name>
    <look>A small statue stands on a big plinth. Its face and its name have been hammered off, and there are fresh flowers at its feet.</look>
    <text>This was {{wronged}}. The flowers grow again each night. Whoever gives the statue back its name, in chalk or aloud, feels a hand slip into theirs, and makes their first save against {{dead}} without rolling.</text>
    <brief>It was {{wronged}}. Name it, and pass your first save against {{dead}}.</brief>
    <spot>Under the flowers</spot>
  </row>
  <row>
    <name>The Doorkeeper</name>
    <look>A stone giant holds out a tray, under the words LEAVE YOUR ANGER HERE.</look>
    <text>Anyone who lays a weapon on the tray gets a stone ticket, and cannot be surprised while they hold it. The weapon sinks out of sight, and comes back for the ticket. Someone has dropped ticket 9, which is good for a silver-headed mace.</text>
    <brief>Swap a weapon for a ticket and you cannot be surprised. A lost ticket claims a silver mace.</brief>
    <spot>Stuck under the tray</spot>
  </row>
  <row>
    <name>The Wet Nurse</name>
    <look>Milk drips from a statue of a broad, smiling woman. A white crust has built up round her feet.</look>
    <text>A mouthful is a day’s food. Whoever takes a second becomes a year younger, and a third, ten years. A bearded member of the {{gang}} overdid it, and is asleep in his own helmet, aged about one. His friends would like him back.</text>
    <brief>Her milk feeds, then makes you younger. One of the {{gang}} is here, aged one.</brief>
    <spot>Set in the crust</spot>
  </row>
  <row>
    <name>The Last Thief</name>
    <look>A statue of a crouching man has been put on a plinth. It is wonderfully lifelike, down to the lockpicks.</look>
    <text>He was a burglar, and the plinth did it: whoever stands on it turns to stone, and frees the one before. He is six hundred years behind the news, opens any one lock for his rescuers, and does not intend to get back on.</text>
    <brief>Stand on the plinth and turn to stone, freeing a burglar. Any living thing will do.</brief>
    <spot>In the burglar’s stone pocket</spot>
  </row>
  <row>
    <name>The Weathercock</name>
    <look>An iron {{emblem}}, as tall as a man, balances on a spike. It swings about, though there is no wind.</look>
    <text>It points to the nearest creature that means the party harm, and spins if that is one of the party. It can be lifted off and carried by two people, and goes on working, with a loud squeak.</text>
    <brief>An iron {{emblem}} points at the nearest ill will. Two can carry it; it squeaks.</brief>
    <spot>Down the socket of the spike</spot>
  </row>
  <row>
    <name>The Wrestler</name>
    <look>A naked bronze athlete crouches with open arms. The floor round him is marked with a ring.</look>
    <text>He grapples anyone who steps inside it: best of three contests of strength, each loss doing d4. He cannot cope with oil or tickling. The winner gets his bronze wreath, and is never knocked over while wearing it.</text>
    <brief>Wrestle him (d4 a fall) for a wreath that keeps you on your feet. Oil helps.</brief>
    <spot>Under his heel</spot>
  </row>
  <row>
    <name>The Veiled Lady</name>
    <look>A marble woman stands under a real veil. A notice says that she is not to be looked at.</look>
    <text>The sculptor could not do faces, and that is the whole secret. Whoever looks must save or laugh, and she then throws her urn for {{harm}}. Whoever tells her sincerely that she is lovely is given the veil, which keeps out gas and dust.</text>
    <brief>Look under the veil and save or laugh; she throws her urn for {{harm}}.</brief>
    <spot>In her urn</spot>
  </row>
  <row>
    <name>The Tax on Heads</name>
    <look>A headless statue holds out its hands. A dozen stone heads lie round the plinth.</look>
    <text>Any head that is set on its neck talks, for a minute a day. Among them are a cook, who knows the way to the nearest camp by smell; a general, who is wrong; and a mason, who knows one secret door. It works with real heads too.</text>
    <brief>Any head set on its neck talks for a minute. The mason’s knows a secret door.</brief>
    <spot>In the general’s mouth</spot>
  </row>
</table>
