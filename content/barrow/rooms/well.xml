<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "well". See ../stock/scene.md for the fields. -->
<table id="well-rooms">
  <row>
    <name>The Answering Well</name>
    <look>A **bucket** stands on the rim of a **well**. Your footsteps echo up from it before you take them.</look>
    <one>**Well.** The echo comes early, and so answers a question before it is asked. Give the players one true, short answer about this level: “Only with fire,” “Behind you,” “No.”</one>
    <two>**Bucket.** Painted on it is NOW ASK. If nobody asks a question that fits, the well screams: make a wandering check.</two>
    <three/>
    <hint>your own voices, early</hint>
    <brief>The echo answers first. Give a true answer; if nobody asks its question, it screams.</brief>
    <spot>In the bucket</spot>
  </row>
  <row>
    <name>The Dumb Waiter</name>
    <look>A rope runs down a **well** from a **tray**. On it are a clean plate, with tooth marks, and a note: “More.”</look>
    <one>**Tray.** Something 60 ft down pays for food. A day’s ration brings up a gold coin; anything still alive brings {{petty}}. After the third meal the note reads “Come down.”</one>
    <two>**Well.** Anyone who does finds a dry floor, a napkin and nothing else, and takes {{harm}} in bites.</two>
    <hint>a dinner gong, far below</hint>
    <brief>Lower food and get coin. Do not accept the invitation to come down ({{harm}}).</brief>
    <spot>Under the plate</spot>
  </row>
  <row>
    <name>The Star Shaft</name>
    <look>There are **stars** at the bottom of the **well**, and a cold wind blows down into it.</look>
    <one>**Stars.** It is the night sky, from above. Whatever is dropped in falls on {{village}} a minute later, glowing. Messages arrive scorched but legible.</one>
    <two>**Well.** A person who jumps lands in the millpond for {{harm}}, which is the quickest way home.</two>
    <hint>night air, and an owl</hint>
    <brief>Whatever drops in falls from the sky on {{village}}. People hit the millpond for {{harm}}.</brief>
    <spot>On a ledge inside</spot>
  </row>
  <row>
    <name>The Cursing Well</name>
    <look>Scraps of **lead** are nailed all round a **well**, each with a name on it. A stylus hangs on a string.</look>
    <one>**Lead.** A name that is scratched on it and dropped in makes its owner fail the next roll that matters. The writer fails one too.</one>
    <two>**Well.** Dredging brings up both faction chiefs, many times over, and one very old tablet that names {{dead}}, signed {{wronged}}.</two>
    <hint>spiteful muttering</hint>
    <brief>Drop in a name: its owner fails their next vital roll, and so do you.</brief>
    <spot>Nailed among the curses</spot>
  </row>
  <row>
    <name>The Man in the Well</name>
    <look>A **voice** from the **well** says, “Oh, thank goodness.” The rope has been cut, neatly, at the top.</look>
    <one>**Voice.** Hodge, porter to the {{gang}}, has been on a ledge 30 ft down for two days. He knows the way to both camps, and what the sentries like to drink.</one>
    <two>**Well.** He says that he slipped. He was pushed by his own side for cheating at dice, and will cheat his rescuers too.</two>
    <hint>dice rattling, far down</hint>
    <brief>Hodge is stuck 30 ft down. He knows both camps, and cheats at dice.</brief>
    <spot>In Hodge’s boot</spot>
  </row>
  <row>
    <name>The Breathing Well</name>
    <look>**Dust** slides across the floor towards a **well**, stops, and slides away again. Your hair does the same.</look>
    <one>**Well.** It breathes in for a round and out for a round. On the in-breath, anyone within 5 ft needs {{a}} {{dodge}}, or topples in for {{harm}}. The out-breath lifts a person with a spread cloak gently back.</one>
    <two>**Dust.** A handful, or pepper, makes it sneeze, and blows every plain door on the level open.</two>
    <hint>a draught, in and out</hint>
    <brief>It inhales those near for {{harm}}, then exhales. Pepper blows the level’s doors open.</brief>
    <spot>Bobbing in the shaft</spot>
  </row>
  <row>
    <name>The Three Heads</name>
    <look>Three golden-haired **heads** float in a brimming well. They look round at you, and then at a **comb** on the rim.</look>
    <one>**Heads.** They ask to be washed and combed. Whoever does it gently gets a favour from each until dawn: sweet breath, a voice that strangers trust, and one failed roll made good.</one>
    <two>**Comb.** Tugging or rudeness gets boils, a croak and one good roll spoiled.</two>
    <hint>three voices, humming wetly</hint>
    <brief>Three floating heads want combing. Kindness earns a reroll; rudeness, boils.</brief>
    <spot>Tangled in their hair</spot>
  </row>
  <row>
    <name>The Capped Well</name>
    <look>An iron **lid** is fixed over the well with four **bolts**. It is dented upward, and someone has chalked “It lies” on it.</look>
    <one>**Lid.** A sweet voice offers a wish for each bolt drawn. It gurgles a little.</one>
    <two>**Bolts.** Nothing is granted until the last, when 40 ft of black water comes out, does {{harm}} to all here, and runs off towards the open air, laughing. The valley has a new river.</two>
    <hint>a sweet voice, coaxing</hint>
    <brief>A voice offers wishes to be unbolted. It is a flood: {{harm}} to all.</brief>
    <spot>Under a bolt head</spot>
  </row>
  <row>
    <name>The Well of Forgetting</name>
    <look>A tin **cup** is chained to a well. Beside it, someone has left the same **warning** eleven times: “Do not drink this.”</look>
    <one>**Cup.** A draught wipes out the last hour, along with any fear or charm that began in it. There is enough for three flasks.</one>
    <two>**Warning.** The twelfth, further along, is fresh, and in the handwriting of one of the party. One waterskin is already full of it.</two>
    <hint>a tin cup clinking</hint>
    <brief>A cupful wipes out the last hour. Three flasks can be filled.</brief>
    <spot>Under the cup</spot>
  </row>
  <row>
    <name>The Treadwheel</name>
    <look>A great wooden **wheel** stands over a well, winding up a rope. A **donkey’s skeleton** plods round inside it.</look>
    <one>**Wheel.** It has been raising the same bucket for centuries, and there is 10 ft to go. It arrives in a turn, with a flask’s worth of water from the bottom of the world, which heals {{harm}}.</one>
    <two>**Donkey’s skeleton.** It then follows whoever thanks it, and carries 200 lb.</two>
    <hint>plodding hooves, and a creak</hint>
    <brief>A bone donkey’s bucket arrives at last; the water heals {{harm}}. Thanked, it follows.</brief>
    <spot>In the donkey’s nosebag</spot>
  </row>
  <row>
    <name>The Speaking Tube</name>
    <look>The **well** is dry and lined with bronze. Small sounds come out of it, very clear. A **script** lies on the rim.</look>
    <one>**Well.** It carries every sound from room {{far}}, and carries back whatever is said here in a huge, sepulchral voice.</one>
    <two>**Script.** The {{foes}} have used it to give orders in the name of {{dead}}. The last reads, “Leave your sandwiches and go.”</two>
    <hint>small, clear, distant noises</hint>
    <brief>It hears room {{far}}, and speaks there in a vast, dead voice.</brief>
    <spot>Under the script</spot>
    <echo>**A bronze mouth** gapes in the floor. It carries all talk to the well in room {{here}}, and booms out whatever is said there.</echo>
  </row>
  <row>
    <name>The Ladder of Hands</name>
    <look>Bronze **hands** stick out from the inside of the **well**, one below another, palms up. The top one rubs its finger and thumb together.</look>
    <one>**Hands.** They make a good ladder for anyone who puts a coin in each: twenty down and twenty up. An unpaid hand lets go, for a fall of {{harm}}.</one>
    <two>**Well.** At the bottom is the box that they empty into, with {{handsome}} and a skeleton who was one coin short.</two>
    <hint>bronze fingers drumming</hint>
    <brief>Bronze hands want a coin a rung, or drop you for {{harm}}. Below: {{handsome}}.</brief>
    <spot>In the third hand down</spot>
  </row>
  <row>
    <name>Truth’s Lodging</name>
    <look>A wet, goose-fleshed **woman** is looking over the rim of a **well**, from the inside. She asks if you could spare a coat.</look>
    <one>**Woman.** She is Truth, and somebody took her clothes. Given some, she comes along for three rooms, and corrects every false thing that anyone says, including the party.</one>
    <two>**Well.** She was put down it on the day of the funeral. She will not discuss {{dead}} until asked the right question, but winces at the legend.</two>
    <hint>chattering teeth, far down</hint>
    <brief>Clothe Truth and she follows for three rooms, correcting every lie, yours included.</brief>
    <spot>Behind a loose brick</spot>
  </row>
  <row>
    <name>The Lending Well</name>
    <look>Everything round this **well** is in pairs: two buckets, two hats, two identical dead rats. A **tally board** says “Down 14. Up 28. Owing 14.”</look>
    <one>**Well.** Whatever is lowered comes up with a twin, as good as itself. It does this once for each person, and will do people.</one>
    <two>**Tally board.** It is a loan. At the next dawn a wet arm comes out of the nearest water, and takes back one of the two. It prefers the original.</two>
    <hint>a splash, then two</hint>
    <brief>Anything lowered comes up twinned. At dawn the well takes back the original.</brief>
    <spot>Under the tally board</spot>
  </row>
  <row>
    <name>The Treacle Well</name>
    <look>The **well** is full to the brim with something black and slow. A **spoon** stands upright in it. So do two boots, soles up.</look>
    <one>**Well.** It is treacle. A spoonful makes everything happen at half speed to the eater for a turn: poison, bleeding, falling, talk. Three flasks can be filled.</one>
    <two>**Spoon.** Leaning out for it needs {{a}} {{dodge}}. The owner of the boots did that last spring, has nearly finished falling in, and can still be pulled out.</two>
    <hint>treacle, slightly burnt</hint>
    <brief>Treacle halves the eater’s speed, poison and falls. Someone is still slowly falling in.</brief>
    <spot>Stuck to a boot</spot>
  </row>
  <row>
    <name>The Other Bucket</name>
    <look>A rope goes down the **well**, and twitches. An oddly made **bucket** comes up by itself, upside down, and waits.</look>
    <one>**Well.** It goes right through to the other side of the world, where a party much like this one is exploring a tomb. They think that this end is a god.</one>
    <two>**Bucket.** They swap any piece of gear for its foreign equal, and send drawings of their troubles. Good advice earns a drawing of the next trap, mirrored.</two>
    <hint>a pulley, and foreign swearing</hint>
    <brief>Adventurers on the world’s far side swap gear and advice by bucket.</brief>
    <spot>In the strange bucket</spot>
  </row>
  <row>
    <name>The Cat in the Well</name>
    <look>A **cat** is mewing at the bottom of a dry **well**. A bell hangs over it, and the rope is worn shiny with use.</look>
    <one>**Cat.** It has been rescued by everyone on the level, and jumps back in for the attention. It rides out on a head, for 1 damage.</one>
    <two>**Well.** It is 20 ft deep. Whoever rings the bell brings two of each faction, running, under a standing truce for the cat. It is the only time that they speak.</two>
    <hint>mewing, and a bell</hint>
    <brief>Ring the bell: both factions come, under truce, to rescue the cat again.</brief>
    <spot>Under the little bell</spot>
  </row>
  <row>
    <name>The Dressed Well</name>
    <look>A **well** is decked with a **picture** made of petals pressed in clay. It shows one of you, lying down. Baskets of petals stand by.</look>
    <one>**Picture.** It shows how that person will next be hurt; describe the nearest danger. A turn’s work changes one detail, which comes true: a helmet, a friend, a smaller spike.</one>
    <two>**Well.** It takes the petals back if more than one thing is changed, and the picture is remade with two people in it.</two>
    <hint>fresh petals and wet clay</hint>
    <brief>A petal picture foretells someone’s next wound. Change one detail, and only one.</brief>
    <spot>Behind the petal picture</spot>
  </row>
  <row>
    <name>The Downhill Stair</name>
    <look>Steps wind down inside a dry **well**. A **string** is tied to the rim, and runs down them, quite taut.</look>
    <one>**Well.** After a hundred steps, still going down, they come out through the roof of room {{far}}. Going back is downhill too, so that a barrel sent along them never stops gathering speed.</one>
    <two>**String.** It leads to a surveyor, sitting halfway, who has measured this nine times and gives his instruments to anyone who will say that it is wrong.</two>
    <hint>footsteps, always descending</hint>
    <brief>Its stair leads down to room {{far}}, and down again to come back.</brief>
    <spot>On the ninth step</spot>
    <echo>**Steps** wind through the roof, and somehow lead down. A hundred of them come out at the well in room {{here}}.</echo>
  </row>
  <row>
    <name>The Dowser’s Grave</name>
    <look>A forked **twig** stands on the rim of a dry **well**, straining downward. A skeleton in a hat hangs on to it, heels dug in.</look>
    <one>**Twig.** It drags its holder towards whatever they most want, by the straightest line, walls and drops included. Letting go needs {{a}} {{resist}}. Ask the player what that is.</one>
    <two>**Well.** It is 30 ft deep ({{harm}}). At the bottom is a bottle of gin, though he always said that he was looking for water.</two>
    <hint>a twig, rapping on stone</hint>
    <brief>The twig drags its holder straight towards what they most want. Mind the drops.</brief>
    <spot>Under the dowser’s hat</spot>
  </row>
</table>
