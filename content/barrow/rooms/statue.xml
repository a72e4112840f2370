<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "statue". See ../stock/scene.md for the fields. -->
<table id="statue-rooms">
  <row>
    <name>The Official Likeness</name>
    <look>A robed **statue** of {{dead}} stands twice life size, noble and calm. Its **shadow** is cringing.</look>
    <one>**Shadow.** It acts out the old crime, in dumb show, whenever a single light is set on the floor. This takes a turn and names nobody, but shows that there was a victim.</one>
    <two>**If there is a second light,** or any remark, it stops and stands up straight.</two>
    <hint>a shadow, flinching</hint>
    <brief>By a single light, the shadow of {{dead}} acts out the old crime.</brief>
    <spot>In the stone robe’s folds</spot>
  </row>
  <row>
    <name>The Pointing Herald</name>
    <look>A bronze **herald** stands on a turning base, with a trumpet at his lips and one **arm** out.</look>
    <one>**Herald.** Asked for any person or thing by name, he swings round and points straight at it, through walls. He also bawls the name of the asker, which calls for a wandering check.</one>
    <two>**Arm.** It does {{hurt}} to anyone standing close.</two>
    <hint>a turntable squealing</hint>
    <brief>He points to anything named, and bawls who asked: make a wandering check.</brief>
    <spot>In his trumpet</spot>
  </row>
  <row>
    <name>The Unfinished Figure</name>
    <look>**Half a statue** has been carved out of a block, and its one eye follows you. **Mallet and chisel** lie ready among the chippings.</look>
    <one>**Half a statue** begs, through half a mouth, to be finished. Once free, it {{fighter}} serves for a day.</one>
    <two>**Mallet and chisel.** The work takes three noisy turns. The result is as handsome or as lopsided as its carver’s skill allows, and has views on that.</two>
    <hint>half a voice, pleading</hint>
    <brief>It begs to be finished: three noisy turns buy a day’s stone servant {{fighter}}.</brief>
    <spot>Among the chippings</spot>
  </row>
  <row>
    <name>The Ruby-Eyed Idol</name>
    <look>A squat idol grins at you with one **red eye** and one empty socket. Three **skeletons** lie before it, each holding a knife.</look>
    <one>**Red eye.** It is glass. Prying at it fires a dart from the empty socket: {{dodge}} or take {{harm}}.</one>
    <two>**Skeletons.** The real ruby ({{handsome}}) was got out long ago. It is in the ribcage of the middle one, who swallowed it, and whom the other two were about to open.</two>
    <hint>a red gleam</hint>
    <brief>Its eye is glass and trapped ({{harm}}). The real ruby ({{handsome}}) is inside a skeleton.</brief>
    <spot>Behind the idol’s teeth</spot>
  </row>
  <row>
    <name>The Defaced Companion</name>
    <look>A small **statue** stands on a big plinth. Its face and its name have been hammered off, and there are fresh **flowers** at its feet.</look>
    <one>**Statue.** This was {{wronged}}. Whoever gives it back its name, in chalk or aloud, feels something warm lean against them, and shrugs off the first thing that {{dead}} does to them.</one>
    <two>**Flowers.** They grow again each night.</two>
    <hint>a scent of fresh flowers</hint>
    <brief>It was {{wronged}}. Name it, and shrug off the first thing {{dead}} does to you.</brief>
    <spot>Under the flowers</spot>
  </row>
  <row>
    <name>The Doorkeeper</name>
    <look>A stone giant holds out a **tray**, under the words LEAVE YOUR ANGER HERE. Someone has dropped a **stone ticket**.</look>
    <one>**Tray.** Anyone who lays a weapon on it gets a ticket, and cannot be surprised while they hold it. The weapon sinks out of sight, to a rack in room {{far}}.</one>
    <two>**Stone ticket.** It is number 9, and good for a silver-headed mace.</two>
    <echo>**A stone rack** grips a silver-headed mace, and any weapons left in room {{here}}. It lets each go for its ticket, and nothing else.</echo>
    <hint>a deep voice: “Tickets”</hint>
    <brief>Leave a weapon and you cannot be surprised. Its ticket reclaims it in room {{far}}.</brief>
    <spot>Stuck under the tray</spot>
  </row>
  <row>
    <name>The Wet Nurse</name>
    <look>**Milk** drips from a statue of a broad, smiling woman. At her feet a **baby** is asleep in a helmet.</look>
    <one>**Milk.** A mouthful is a day’s food. Whoever takes a second becomes a year younger, and a third, ten years. So does each one after that.</one>
    <two>**Baby.** This member of the {{gang}} overdid it, and is now about one. The rest would like their best fighter back.</two>
    <hint>a smell of warm milk</hint>
    <brief>Her milk feeds, then makes you younger. The baby is one of the {{gang}}.</brief>
    <spot>In the baby’s helmet</spot>
  </row>
  <row>
    <name>The Last Thief</name>
    <look>A **statue** of a crouching man has one foot on a **plinth**. It is wonderfully lifelike, down to the lockpicks and the look of surprise.</look>
    <one>**Plinth.** Whoever stands on it turns to stone, and frees the one before. Any living thing will do, even a beetle.</one>
    <two>**Statue.** He was a burglar, and is six hundred years behind the news. He opens any one lock for his rescuers, and does not intend to get back on.</two>
    <hint>a faint, stony “Psst”</hint>
    <brief>Whatever living thing stands on the plinth turns to stone, and frees a grateful burglar.</brief>
    <spot>Beside the plinth</spot>
  </row>
  <row>
    <name>The Weathercock</name>
    <look>An **iron {{emblem}}**, as tall as a man, balances on a **spike**. It swings about, though there is no wind.</look>
    <one>**Iron {{emblem}}.** It points to the nearest creature that means the party harm, and spins if that is one of the party.</one>
    <two>**Spike.** It lifts out of its socket. Two people can carry the whole thing, and it goes on working, with a loud squeak.</two>
    <hint>a rusty squeak</hint>
    <brief>It points at the nearest ill will. Two can carry it; it squeaks.</brief>
    <spot>Down the spike’s socket</spot>
  </row>
  <row>
    <name>The Wrestler</name>
    <look>A naked **bronze athlete** in a **wreath** crouches with open arms. The floor round him is marked with a ring.</look>
    <one>**Bronze athlete.** He grapples anyone who steps inside it: best of three contests of strength, each loss doing {{hurt}}. He cannot cope with oil or tickling.</one>
    <two>**Wreath.** The winner gets it, and is never knocked over while wearing it.</two>
    <hint>bronze palms, slapping</hint>
    <brief>Win ({{hurt}} a fall) for a wreath that keeps you on your feet. Oil helps.</brief>
    <spot>At the ring’s edge</spot>
  </row>
  <row>
    <name>The Veiled Lady</name>
    <look>A **marble woman** stands under a real **veil**, hefting an urn. A notice says that she is not to be looked at.</look>
    <one>**Marble woman.** The sculptor could not do faces, and that is the whole secret. Whoever looks needs {{a}} {{resist}} or laughs, and she then throws her urn for {{harm}}.</one>
    <two>**Veil.** She gives it to whoever tells her sincerely that she is lovely. It keeps out gas and dust.</two>
    <hint>gauze, stirring</hint>
    <brief>Look under the veil: {{resist}} or laugh, and she throws her urn for {{harm}}.</brief>
    <spot>Behind the notice</spot>
  </row>
  <row>
    <name>The Tax on Heads</name>
    <look>A **headless statue** holds out its hands. A dozen **stone heads** lie round the plinth, and there is a dent for one more.</look>
    <one>**Headless statue.** Any head that is set on its neck talks, for a minute a day. It works with real heads too.</one>
    <two>**Stone heads.** Among them are a cook, who knows the way to the nearest camp by smell, and a general, who is wrong. The mason, who knows this level’s secret doors, has been kicked to room {{far}}.</two>
    <echo>**A stone head** in a mason’s cap lies here, mouthing urgently. It can talk on the statue in room {{here}}.</echo>
    <hint>stone balls, rolling</hint>
    <brief>Any head on its neck talks. The mason’s, in room {{far}}, knows the secret doors.</brief>
    <spot>In the general’s mouth</spot>
  </row>
  <row>
    <name>The Lay Figure</name>
    <look>A jointed **wooden figure** stands with one finger up its nose. Brass **footprints** are inlaid in its stand, and a **spyhole** in its back.</look>
    <one>**Wooden figure.** Anyone on the matching footprints in room {{far}} takes whatever pose it is given, and needs {{a}} {{resist}} to step off. A walking pose will not move them; a punching one works well.</one>
    <two>**Spyhole.** It looks out through that person’s eyes. At present there is only dark. The {{gang}} have been using it to settle scores.</two>
    <echo>**Brass footprints** are labelled “Stand here for a blessing.” Whoever does is worked like a puppet by anyone at the figure in room {{here}}.</echo>
    <hint>wooden joints, clacking</hint>
    <brief>Whoever stands on the footprints in room {{far}} takes any pose given to this figure.</brief>
    <spot>Under its stand</spot>
  </row>
  <row>
    <name>The Worn Saint</name>
    <look>Pilgrims have kissed this **statue** almost away. It is a smooth stump among crutches, with one **eye**, one ear and a mouth. “Do come in,” it says.</look>
    <one>**Statue.** A kiss heals {{harm}} or cures anything, and wears away the part kissed. It never refuses, and asks only that the mouth be left until last.</one>
    <two>**Eye.** It would dearly like to see a sheep again before that goes. Shown one, or a fair drawing, it weeps, and the tear is as good as a kiss.</two>
    <hint>a very small “Welcome”</hint>
    <brief>Three kisses remain, each healing {{harm}} and wearing away its eye, ear or mouth.</brief>
    <spot>Among the crutches</spot>
  </row>
  <row>
    <name>The Gift Horse</name>
    <look>A wooden **horse** stands on wheels, with its mouth ajar and a **label** round its neck. Something inside says, “Shh.”</look>
    <one>**Horse.** Four dead soldiers {{weakling}} are waiting to be taken in through a gate. An hour after anyone claims the horse, they drop out and attack the new owner. There is room for two more inside. It comes apart for stairs.</one>
    <two>**Label.** It reads “A Present.” Neither faction could resist it.</two>
    <hint>someone saying “Shh”</hint>
    <brief>Four dead soldiers {{weakling}} inside attack whoever takes it home. Two more people would fit.</brief>
    <spot>In the horse’s mouth</spot>
  </row>
  <row>
    <name>The Early Monument</name>
    <look>A brand-new **statue** shows one of you, looking noble, with a laurel wreath at its feet. The **inscription** is still dusty.</look>
    <one>**Inscription.** By d4: 1, WHO WENT BACK FOR THE OTHERS; 2, WHO SPARED AN ENEMY; 3, WHO GAVE IT ALL AWAY; 4, WHO WENT IN FIRST.</one>
    <two>**Statue.** From now on everyone in the barrow has heard of the deed, and treats its subject as a hero.</two>
    <three>**If it is not done by dawn,** the statue {{brute}} comes to ask why.</three>
    <hint>a smell of new-cut stone</hint>
    <brief>It honours you for sparing an enemy. Do so by dawn, or it comes {{brute}}.</brief>
    <spot>Under the laurel wreath</spot>
  </row>
  <row>
    <name>The Stale Sphinx</name>
    <look>A stone **sphinx** lies with her chin on her paws. The **answer** to her riddle is chalked on her side. “Oh, just go past,” she says.</look>
    <one>**Answer.** It is “Man.” She has not eaten anybody for centuries.</one>
    <two>**Sphinx** {{brute}}. She would give anything for a new riddle. If the players make up one that the referee cannot guess in three tries, she asks it of all who follow them, and eats those who fail. She asks the party too, and has improved it slightly.</two>
    <hint>a huge, stony yawn</hint>
    <brief>Give the sphinx {{brute}} a riddle that stumps the referee, and she eats your pursuers.</brief>
    <spot>Between her paws</spot>
  </row>
  <row>
    <name>The Juggler</name>
    <look>A **bronze juggler** keeps **five things** in the air: a cleaver, an adder, a lit bomb, an egg and a gold ball. His cap lies out for coins.</look>
    <one>**Five things.** Whoever snatches one needs {{a}} {{dodge}}, or gets its neighbour. The cleaver and adder do {{hurt}}. The ball is worth {{handsome}}. The bomb’s fuse burns only when it is out of his hands: two rounds, then {{harm}} to all.</one>
    <two>**Bronze juggler.** He cannot manage four. Unless something is tossed in at once, he drops the lot.</two>
    <hint>things whirring through air</hint>
    <brief>Snatch the gold ball ({{handsome}}) and toss in something, or he drops the bomb ({{harm}}).</brief>
    <spot>Under his cap</spot>
  </row>
  <row>
    <name>The Long Goodbye</name>
    <look>A **marble hostess** stands with one hand raised, by a pile of **wrapped leftovers**. “But you’ve only just come,” she says.</look>
    <one>**Marble hostess.** Whoever walks out finds that they have come back for their hat. Getting away takes a turn of excuses, even for pursuers. She lets people go at once if they invite her to stay with them. She will come, in the spring.</one>
    <two>**Wrapped leftovers.** Everyone must take one. It is marble, and weighs 10 lb.</two>
    <hint>“Must you go?”</hint>
    <brief>Leaving takes a turn of excuses, even for pursuers, unless you invite her to stay.</brief>
    <spot>Among the wrapped leftovers</spot>
  </row>
  <row>
    <name>The Archer</name>
    <look>A **stone archer** has drawn his bow on a painted outline of a child. The wall round it is chipped. A bowl of **apples** stands by.</look>
    <one>**Stone archer.** He missed once. He will not let the string go until somebody trusts him again.</one>
    <two>**Apples.** Whoever stands there with one on their head needs {{a}} {{resist}} not to flinch, or none if a friend holds their hand. Flinching costs {{harm}}. Otherwise he splits it, and lays down a bow that can never hit the wrong person.</two>
    <hint>a bowstring, creaking</hint>
    <brief>Wear an apple without flinching ({{harm}}), for a bow that never hits the wrong person.</brief>
    <spot>In the bowl of apples</spot>
  </row>
</table>
