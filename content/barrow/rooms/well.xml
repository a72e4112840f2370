<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "well". See ../stock.md for the fields. -->
<table id="well-rooms">
  <row>
    <name>The Answering Well</name>
    <look>A bucket stands on the rim of a well. Your footsteps echo up from it before you take them.</look>
    <text>The echo comes early, and so answers a question before it is asked. Give the players one true, short answer (“Room {{far}},” “Only with fire,” “No”) about this level. If nobody then asks a question that fits it, the well screams, and there is a wandering check.</text>
    <brief>The echo answers first. Give a true answer; if nobody asks its question, it screams.</brief>
    <spot>In the bucket</spot>
  </row>
  <row>
    <name>The Dumb Waiter</name>
    <look>A rope runs down a well to a tray. On it are a clean plate and a note: “More.”</look>
    <text>Something 60 ft down pays for food. A day’s ration brings up {{tier * 5}} gp; anything still alive brings ten times that. After the third meal the note reads “Come down.” Anyone who does finds a dry floor, a napkin and nothing else, and takes {{harm}} in bites.</text>
    <brief>Lower food and get {{tier * 5}} gp. Do not accept the invitation to come down ({{harm}}).</brief>
    <spot>Under the plate</spot>
  </row>
  <row>
    <name>The Star Shaft</name>
    <look>There are stars at the bottom of the well, and a cold wind blows down into it.</look>
    <text>It is the night sky, from above. Whatever is dropped in falls on {{village}} a minute later, glowing. Messages arrive scorched but legible. A person lands in the millpond for {{harm}}, which is the quickest way home.</text>
    <brief>Whatever drops in falls from the sky on {{village}}. People hit the millpond for {{harm}}.</brief>
    <spot>On a ledge, an arm’s length down</spot>
  </row>
  <row>
    <name>The Cursing Well</name>
    <look>Scraps of lead are nailed all round a well. A stylus hangs on a string.</look>
    <text>A name that is scratched on lead and dropped in makes its owner fail their next save; the writer fails one too. Dredging brings up both faction chiefs, many times over, and one very old tablet that names {{dead}}, signed {{wronged}}.</text>
    <brief>Drop in a name: its owner fails their next save, and so do you.</brief>
    <spot>Nailed up among the curses</spot>
  </row>
  <row>
    <name>The Man in the Well</name>
    <look>A voice from the well says, “Oh, thank goodness.” The rope has been cut.</look>
    <text>Hodge, of the {{gang}}, has been on a ledge 30 ft down for two days. He says that he slipped. He was pushed by his own side for cheating at dice, and will cheat his rescuers too, but he knows the way to both camps and what the sentries like to drink.</text>
    <brief>Hodge of the {{gang}} is stuck 30 ft down. He knows both camps, and cheats at dice.</brief>
    <spot>In Hodge’s boot</spot>
  </row>
  <row>
    <name>The Breathing Well</name>
    <look>Dust slides towards the well, stops, and slides away again.</look>
    <text>It breathes in for a round and out for a round. On the in-breath, anyone within 5 ft saves or topples 20 ft for {{harm}}. The out-breath lifts a person with a spread cloak gently back. Pepper or smoke makes it sneeze, and blows every door on the level open.</text>
    <brief>It inhales those near for {{harm}}, then exhales. Pepper blows the level’s doors open.</brief>
    <spot>Bobbing in the shaft, up and down</spot>
  </row>
  <row>
    <name>The Three Heads</name>
    <look>Three golden-haired heads float in a brimming well. They look round at you.</look>
    <text>They ask to be washed and combed. Whoever does it gently gets a gift from each until dawn: sweet breath, a voice that strangers trust, and one failed roll made good. Rudeness gets boils, a croak and one good roll spoiled. They bite for 1.</text>
    <brief>Three floating heads want combing. Kindness earns a reroll; rudeness, boils.</brief>
    <spot>Tangled in their hair</spot>
  </row>
  <row>
    <name>The Capped Well</name>
    <look>An iron lid is bolted over the well. It is dented upward, and someone has chalked “It lies” on it.</look>
    <text>A sweet voice offers a wish for each bolt drawn. There are four. Nothing is granted until the last, when 40 ft of black water comes out, does {{harm}} to all here, and runs off towards the open air, laughing. The valley has a new river.</text>
    <brief>A voice offers wishes to be unbolted. It is a flood: {{harm}} to all.</brief>
    <spot>Used as a washer on one bolt</spot>
  </row>
  <row>
    <name>The Well of Forgetting</name>
    <look>A tin cup is chained to a well. Beside it someone has written “Do not drink this” eleven times.</look>
    <text>A cupful wipes out the last hour, along with any fear or charm that began in it. There is enough for three flasks. The handwriting is that of {{robber}}, who lost most of a day here.</text>
    <brief>A cupful wipes out the last hour. Three flasks can be filled.</brief>
    <spot>Under the cup, put down and forgotten</spot>
  </row>
  <row>
    <name>The Treadwheel</name>
    <look>A great wooden wheel stands over a well. A donkey’s skeleton plods round inside it.</look>
    <text>It has been winding up the same bucket for centuries, and there is 10 ft to go. The bucket arrives in a turn, with a flask’s worth of water from the bottom of the world, which heals 2d6. The donkey then follows whoever thanks it, and carries 200 lb.</text>
    <brief>A bone donkey’s bucket arrives at last; the water heals 2d6. Thanked, it follows.</brief>
    <spot>In the donkey’s nosebag</spot>
  </row>
  <row>
    <name>The Speaking Tube</name>
    <look>The well is dry and lined with bronze. Small sounds come out of it, very clear.</look>
    <text>It carries every sound from room {{far}}, and carries back whatever is said here in a huge, sepulchral voice. The {{foes}} have used it to give orders in the name of {{dead}}; their script is still on the rim.</text>
    <brief>It hears room {{far}}, and speaks there in a vast, dead voice.</brief>
    <spot>Under the script</spot>
  </row>
  <row>
    <name>The Ladder of Hands</name>
    <look>Bronze hands stick out from the inside of the well, one below another, palms up.</look>
    <text>They make a good ladder for anyone who puts a coin in each: twenty down and twenty up. An unpaid hand lets go, for a fall of {{harm}}. At the bottom is the box that they empty into, with {{tier * 40}} gp and a skeleton who was one coin short.</text>
    <brief>Bronze hands want a coin a rung, or drop you for {{harm}}. Below: {{tier * 40}} gp.</brief>
    <spot>In the third hand down</spot>
  </row>
</table>
