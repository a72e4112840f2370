<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "bones". See ../stock/scene.md for the fields. -->
<table id="bones-rooms">
  <row>
    <name>The Muddle</name>
    <look>**Bones** lie everywhere, twitching. A **leg** hops by with an arm on top, and falls over a kneecap.</look>
    <one>**Bones.** Several people are trying to put themselves together in the dark. Given a light and a turn’s advice, they manage it. One {{weakling}} comes along to hold the lantern, but will not fight.</one>
    <two>**If they are laughed at,** they make one large thing and hit out for {{harm}}, once.</two>
    <hint>clicking, and a hop</hint>
    <brief>Help the skeletons sort themselves out, and one carries your lantern. Laughing costs {{harm}}.</brief>
    <spot>Standing in for a kneecap</spot>
  </row>
  <row>
    <name>The Crackling Floor</name>
    <look>The floor is strewn with dry **bones** and skulls, many cut clean through. A few **bare patches** lie a long stride apart.</look>
    <one>**Bones.** They are only noisy. Crossing them calls for a wandering check.</one>
    <two>**Bare patches.** They are pressure plates, swept clean by the blades that come out of them: {{dodge}} or take {{harm}}. That is where the bones came from.</two>
    <hint>a whiff of blade oil</hint>
    <brief>The bones are noisy but safe. The bare patches are blade traps, {{harm}}.</brief>
    <spot>In the farthest skull</spot>
  </row>
  <row>
    <name>The Last Stand</name>
    <look>**Skeletons** in rusty gear lie in a ring, facing outward. In the middle is a very **small one**, hugging a satchel.</look>
    <one>**Small one.** These robbers died defending their mule-boy. His ghost does not know that they lost, and asks if it is safe to come out.</one>
    <two>**Skeletons.** If he is told yes and his bones are carried to daylight, the whole ring rises once, when next the party is losing. They fight for three rounds, doing {{harm}} a round.</two>
    <hint>a child’s whisper</hint>
    <brief>Carry the smallest skeleton to daylight, and its guards rise once to fight for you.</brief>
    <spot>In the small one’s satchel</spot>
  </row>
  <row>
    <name>The Oracle Bones</name>
    <look>**Shoulder blades** lie about among other bones, scorched and cracked. A poker rests in a cold **brazier**.</look>
    <one>**Brazier.** A shoulder blade that is heated here while a question is asked cracks into YES or NO, truly.</one>
    <two>**Shoulder blades.** Three are unused. Any fresh one works as well, and the {{gang}} have begun to look thoughtfully at strangers’ backs.</two>
    <hint>a smell of scorched bone</hint>
    <brief>Three shoulder blades, heated, each crack into a true YES or NO.</brief>
    <spot>In the brazier</spot>
  </row>
  <row>
    <name>The Giant’s Hand</name>
    <look>Among crushed bones lie five enormous **fingers**, drumming. One wears a **ring** as big as a belt.</look>
    <one>**Ring.** It is bronze, and worth {{handsome}}. The hand closes on whoever pulls at it, for {{harm}} a round until they make {{a}} {{dodge}}.</one>
    <two>**Fingers.** They cannot resist a game. Shown two fingers like scissors, they make a fist. Shown a fist, they open flat, and stay so to gloat.</two>
    <hint>huge fingers drumming</hint>
    <brief>Pulling its ring ({{handsome}}) costs {{harm}}. Shown a fist, it plays paper and lies flat.</brief>
    <spot>Under the thumb</spot>
  </row>
  <row>
    <name>The Midden</name>
    <look>Gnawed **bones** are scattered round a greasy **heap**. The ones on top are fresh, and one has a sock on.</look>
    <one>**Bones.** Everything on the level brings its leavings here. A turn’s study shows what each wandering creature is and how it kills.</one>
    <two>**Heap.** Rolling in it hides a person’s scent for a day, and ends any hope of being asked to dinner.</two>
    <hint>a reek of old dinners</hint>
    <brief>A turn’s study of these leavings reveals every wandering creature’s attack.</brief>
    <spot>In the sock</spot>
  </row>
  <row>
    <name>The Bone Orchestra</name>
    <look>The **bones** here have been drilled, strung and tuned. On a drum, a skull with a **baton** in its teeth looks at you hopefully.</look>
    <one>**Baton.** If anyone takes it, the bones play, and all who hear need {{a}} {{resist}} or dance until it is put down. That includes whatever the noise brings.</one>
    <two>**Bones.** A shin flute can be taken away. It makes one skeleton dance for as long as the player has breath.</two>
    <hint>a rattle of scales</hint>
    <brief>Wave the baton: all make {{a}} {{resist}} or dance. A flute works on one skeleton.</brief>
    <spot>Inside the drum</spot>
  </row>
  <row>
    <name>The Relic Works</name>
    <look>**Bones** are sorted into heaps, by a glue pot and a stack of little **gilt labels**.</look>
    <one>**Gilt labels.** The {{foes}} are making relics of {{dead}} for sale, and have got to the ninth forefinger. A boxed one fetches {{petty}} from the credulous.</one>
    <two>**Bones.** By accident, one knuckle is from a real saint. It is warm, and the dead will not touch the hand that holds it.</two>
    <hint>a smell of hot glue</hint>
    <brief>The {{foes}} fake relics here. One warm knuckle is real, and the dead shun it.</brief>
    <spot>In the glue pot</spot>
  </row>
  <row>
    <name>The Horses</name>
    <look>The skeletons of **horses** lie in their **harness**, among saddlebags and the trampled bones of their grooms. One hoof is pawing.</look>
    <one>**Horses.** At a click of the tongue they all get up and bolt: {{dodge}} or take {{harm}}, for anyone in the way.</one>
    <two>**If they get out,** they go on through two more rooms, and then fall to pieces.</two>
    <three>**Harness.** The bells are worth {{petty}}. Taking them off needs a soothing voice throughout.</three>
    <hint>harness bells, faintly</hint>
    <brief>At a click of the tongue, bone horses stampede through two rooms for {{harm}}.</brief>
    <spot>In a saddlebag</spot>
  </row>
  <row>
    <name>The Arrow of Bones</name>
    <look>Someone has laid out long bones in the shape of an **arrow**, among many loose ones. A **skull** sits at the tip.</look>
    <one>**Arrow.** The skull did it, over many years, with its teeth. It points towards room {{far}}, where the body was left.</one>
    <two>**Skull.** Carried there, it tells the way to the tomb and what waits in it, and then asks to be put down facing a different wall.</two>
    <echo>**A headless skeleton** sits by the wall, patting the floor round itself. Its skull is in room {{here}}.</echo>
    <hint>teeth dragging something</hint>
    <brief>The skull wants carrying to its body in room {{far}}. It then describes the tomb.</brief>
    <spot>Under the skull</spot>
  </row>
  <row>
    <name>The Witnesses</name>
    <look>Seven **skulls**, all of different sizes, lie among scattered bones. Every jaw has been shut with **silver wire**.</look>
    <one>**Skulls.** These people knew too much. Unwired, each says one word and falls apart. From largest to smallest they say: “ASK. WHAT. BECAME. OF. {{upper wronged}}. THEN. DUCK.”</one>
    <two>**Silver wire.** It is worth {{petty}}. Wound round any jaw, living or dead, it keeps that mouth shut until someone else undoes it.</two>
    <hint>humming through shut teeth</hint>
    <brief>Unwired, they say: “Ask what became of {{wronged}}. Then duck.” Their wire silences any jaw.</brief>
    <spot>Behind a wired jaw</spot>
  </row>
  <row>
    <name>The Lime Bed</name>
    <look>Very clean **bones** lie in a bed of **white powder**. A drip from the roof hisses in it. Your eyes begin to sting.</look>
    <one>**White powder.** It is quicklime. It is harmless to dry boots, and does {{harm}} to anyone who crosses wet or falls in sweating. A flask of it, thrown with water, does the same to a foe.</one>
    <two>**Bones.** A body left here is like them in a day, and does not rise.</two>
    <hint>air that stings the eyes</hint>
    <brief>Quicklime: {{harm}} to anyone who crosses wet. It can be bottled.</brief>
    <spot>Just under the powder</spot>
  </row>
  <row>
    <name>The Wishbone</name>
    <look>The picked **bones** of a fowl as big as a cart lie round a carving fork. Its **wishbone** leans on the wall, unbroken.</look>
    <one>**Wishbone.** Two must pull, each first wishing aloud for something that a day’s luck could bring. Both roll a d6. The higher has the wish within the hour; the lower has its exact opposite. On a tie, each gets the other’s.</one>
    <two>**Bones.** Scratched on one: “We both wished to get out alive. Do not.”</two>
    <hint>a smell of ancient gravy</hint>
    <brief>Two wish and pull, d6 each. The winner’s comes true; the loser gets its opposite.</brief>
    <spot>Under the carving fork</spot>
  </row>
  <row>
    <name>The Knitbone</name>
    <look>All the **bones** here have grown together into one thicket, with white **comfrey** sprouting through it. Two live rats go by, joined at the hip.</look>
    <one>**Comfrey.** A poultice heals {{harm}} and mends any break in a minute. There is enough for three. For an hour afterwards the patient knits to any bone or person touched, and parting costs {{hurt}}.</one>
    <two>**Bones.** Smeared with the juice, they join end to end as hard as iron. One poultice makes a ladder or a cage, or fixes a skeleton to its neighbour.</two>
    <hint>a creak, like new boots</hint>
    <brief>Three poultices heal {{harm}}. For an hour, the patient fuses to anyone touched.</brief>
    <spot>Under the comfrey</spot>
  </row>
  <row>
    <name>The Great Reconstruction</name>
    <look>Bones from a dozen animals have been wired into one **beast**, with a thumb on its nose. Its **placard** reads “Savage. Ate scholars.” It is sniffing.</look>
    <one>**Beast** {{brute}}. It has no idea what it was, and goes by the placard. It attacks anyone who carries a book or uses a long word, and keeps glancing back to check.</one>
    <two>**Placard.** It is chalk. The beast lives up to any three words written there, as far as wire allows, but will not go out of sight of them.</two>
    <hint>wire twanging</hint>
    <brief>The beast {{brute}} behaves as its chalk placard says. Any three words will do.</brief>
    <spot>Behind the placard</spot>
  </row>
  <row>
    <name>The Filleted Man</name>
    <look>Among the bones stands a **tub**, full to the brim with a man. His **face** floats on top. “Have you seen a skeleton?” it says. “Tallish?”</look>
    <one>**Face.** Osbert sneezed, and his skeleton got out. It is in room {{far}}, and will come back only if he swears to stop slouching and take it dancing.</one>
    <two>**Tub.** He can be carried in it, and poured under a door to look round or draw a bolt. He does this three times on the promise of help, and never once he is whole.</two>
    <echo>**A tallish, fresh skeleton** is practising a jig. It has left its man in room {{here}}, and mimes its grievances.</echo>
    <hint>a damp sigh</hint>
    <brief>Boneless Osbert can be poured under doors. He wants his skeleton, from room {{far}}.</brief>
    <spot>Under the tub</spot>
  </row>
  <row>
    <name>The Foundation Cock</name>
    <look>On a perch above scattered bones sits the skeleton of a **cockerel**. A little black **hood** has been tied very firmly over its head.</look>
    <one>**Cockerel.** It is silent in the hood, and can be carried. Shown a light, it crows, and for all in earshot it is dawn: whatever lasts until then ends, sleepers wake, and the dead lie down for d6 rounds. The second crow shakes it to pieces.</one>
    <two>**Hood.** The knot works loose in any fall.</two>
    <hint>a small throat being cleared</hint>
    <brief>Unhooded, it crows a false dawn, twice: spells end, the dead lie down d6 rounds.</brief>
    <spot>Under the perch</spot>
  </row>
  <row>
    <name>The Bone-Setter</name>
    <look>A broad old **woman** sits on her bag among sorted **bones**, cracking her knuckles. She is looking at the way you walk.</look>
    <one>**Woman.** Mother Sprain fits new bones for {{hurt}}, and keeps the old. There is no changing back.</one>
    <two>**Bones.** She has a heron’s shins (a yard taller; no helmet is safe), a swan’s hollow set (falls do nothing; blows do 1 more) and a ferret’s ribs (fits any gap that the head does; cannot wear armour).</two>
    <hint>a crack, and “There”</hint>
    <brief>For {{hurt}} she fits bones for good: heron’s (tall), swan’s (falls safely), ferret’s (squeezes through).</brief>
    <spot>In her bag</spot>
  </row>
  <row>
    <name>The Affair of Honour</name>
    <look>Two **skeletons** stand among the bones of their seconds, each with a **rapier** through the other’s ribs. A glove lies between them. Both turn to you.</look>
    <one>**Skeletons** {{fighter}}. They want a ruling on who died first. The winner crumbles happily. The loser challenges the judge, unless given a reason that he can be proud of. A draw offends both.</one>
    <two>**Rapier.** The winner leaves his. Whoever is saluted with it must attack its bearer and nobody else, if they have any manners at all.</two>
    <hint>two voices saying “You first”</hint>
    <brief>Rule which duellist died first. The winner leaves a rapier; the loser {{fighter}} challenges you.</brief>
    <spot>Under the dropped glove</spot>
  </row>
  <row>
    <name>The Queue</name>
    <look>A line of **skeletons** winds through the bones of those who gave up. At its head is a shuttered **hatch**, and a hat held out.</look>
    <one>**Skeletons.** They are the builders, waiting to be paid. All twelve {{weakling}} set on anyone who pushes in. They will pass any question down the line, and know who built what.</one>
    <two>**Hatch.** It opens from the clerk’s stool in room {{far}}. If each is handed a coin through it they go home, and the last leaves a mallet that sounds out hollow walls.</two>
    <echo>**A clerk’s stool** faces a shutter marked CLOSED. Raised, it opens on the head of the queue in room {{here}}. An arm fits through.</echo>
    <hint>shuffling, and a tut</hint>
    <brief>Twelve dead builders {{weakling}} await a coin each, through a hatch worked from room {{far}}.</brief>
    <spot>In the foremost skeleton’s hat</spot>
  </row>
</table>
