<?xml version="1.0" encoding="UTF-8"?>
<!-- Great pillared halls, each the hub of a level. -->
<table id="hall-rooms">
  <row>
    <name>The Moot of Pillars</name>
    <look>Great **pillars** face each other in two rows, carved as bearded men. A **speaker’s stone** lies in the middle, and a **portcullis** hangs over every exit.</look>
    <one>**Pillars.** They are the old lawmen, and govern this hall. They pass a new by-law whenever anyone enters. Roll a d4: no hats; no iron; no walking forwards; no word with an S in it.</one>
    <two>**Portcullis.** One drops in front of any lawbreaker who tries to leave, and rises for a fine of a coin and an apology.</two>
    <three>**Speaker’s stone.** Whoever stands on it may propose a law, and carries it with a good speech. It then binds everything that crosses the hall, including pursuers.</three>
    <hint>a grinding murmur of debate</hint>
    <brief>Pillars pass silly by-laws and bar lawbreakers’ exits. A good speech passes your own.</brief>
    <spot>Under the speaker’s stone</spot>
  </row>
  <row>
    <name>The Night Market</name>
    <look>Ghostly **stalls** stand between the pillars, and dead shoppers drift among them. A **beadle** with a handbell guards a great pair of **scales**.</look>
    <one>**Stalls.** They sell the ghosts of things: a rope, a ladder, a key to any lock on this level. Each works once, in the dark. The price is something that only the living have: a sneeze, an appetite, the warmth of one hand.</one>
    <two>**Scales.** They weigh out the payment, which is gone for a week. There is a thumb on them, by itself.</two>
    <three>**Beadle.** He {{fighter}} keeps the peace for all comers. Shown the thumb, he gives the party one purchase free.</three>
    <hint>hawkers’ cries, very thin</hint>
    <brief>Ghosts sell one-use ghost tools and keys, for a sneeze, an appetite or warmth.</brief>
    <spot>Under the weighing scales</spot>
  </row>
  <row>
    <name>The Hall of the Pendulum</name>
    <look>A bronze **bob** as big as a cow swings between the pillars, the whole length of the hall. A ring of **pegs** surrounds a sunken **dial**.</look>
    <one>**Bob.** It works slowly round, and threatens a different exit each turn. Crossing in a hurry needs {{a}} {{dodge}}, or costs {{harm}}. A rider can step off at any exit, or the ledge above it.</one>
    <two>**Pegs.** It knocks one down each hour. Each bears a name from {{village}}, and that person has a fall. The party’s are coming up. They can be swapped about.</two>
    <three>**Dial.** Lying flat here is safe, and from here the bob can be roped. Stopped, it stops every trap on the level.</three>
    <hint>a slow, enormous swish</hint>
    <brief>A pendulum ({{harm}}) topples named pegs. Rope it, and the level’s traps stop.</brief>
    <spot>Under the dial</spot>
  </row>
  <row>
    <name>The Unending Dance</name>
    <look>Dead **couples** revolve between the pillars, filling the floor. **Musicians** saw away in a gallery, and a **chaperone** sits by a rack of masks.</look>
    <one>**Couples.** Anyone who walks across is trampled for {{hurt}}. Anyone who dances is delivered to the exit of their choice, and hears one scandal about {{dead}} on the way.</one>
    <two>**Chaperone.** She finds a partner for whoever wears a mask and gives a good family name. Three dances with the same one is an engagement, and it follows them home.</two>
    <three>**Musicians.** They take requests, for a drink. A jig flings everything in the hall against the walls for {{harm}}; a last waltz clears it for an hour.</three>
    <hint>a pavane, slightly flat</hint>
    <brief>Dance across or be trampled ({{hurt}}). Bribe the band: a jig does {{harm}} to all.</brief>
    <spot>Behind a spare mask</spot>
  </row>
  <row>
    <name>The Stone Forest</name>
    <look>The pillars are carved as **oaks**, under a painted sky. A white marble **hart** stands among them, and a bronze **horn** hangs from a bough.</look>
    <one>**Horn.** Blown, it starts the hunt that was built for {{dead}}. Four stone hounds {{fighter}} come out of the walls, and chase whoever runs first, all over the level, for three turns.</one>
    <two>**Hart.** It has been killed every time, and its neck is a mass of cement. It begs the party to hide the horn, or to run in its place. In thanks it carries one rider, once, faster than anything here.</two>
    <three>**Oaks.** They can be climbed, and the boughs reach every exit. The hounds never look up.</three>
    <hint>birdsong, made by whistles</hint>
    <brief>The horn looses four stone hounds {{fighter}} on whoever runs. The hart begs a substitute.</brief>
    <spot>In a hollow oak</spot>
  </row>
  <row>
    <name>The Private War</name>
    <look>Two **forts** of benches face each other down a pillared hall. A **catapult** made from a bier stands between them, on a **white line**.</look>
    <one>**Forts.** One sentry of the {{gang}} holds one, and one of the {{foes}} the other, each pretending to be a dozen. They pelt anyone who crosses ({{hurt}}). Each has guessed, and they share lunch.</one>
    <two>**White line.** Both chiefs inspect tomorrow, and expect casualties. The sentries give free passage and both passwords for help in faking a battle.</two>
    <three>**Catapult.** It throws a person the length of the hall, or to any high ledge, for {{hurt}}. Nobody has dared to claim it.</three>
    <hint>insults, in several voices</hint>
    <brief>Two lone sentries fake a war. Help stage a battle for both passwords.</brief>
    <spot>In the catapult’s cup</spot>
  </row>
  <row>
    <name>The Empty Throne</name>
    <look>Pillars lead to a **throne**, with a sword hung over it by a hair. Dead **courtiers** bow to the empty seat. A **dog** sleeps beside it.</look>
    <one>**Throne.** Whoever sits is obeyed by the twelve courtiers, within this hall, and must settle their disputes: who stands nearer, and whose leg this is.</one>
    <two>**Courtiers.** After each ruling the loser sighs, and the hair frays. At the third it parts: {{dodge}} or take {{harm}}. A ruling that pleases both mends it. The sword is worth {{handsome}}.</two>
    <three>**Dog.** It is a skeleton, and has reigned for most of the time, without one complaint. It wags at a good ruling before it is given.</three>
    <hint>a bony tail, thumping</hint>
    <brief>Sit and rule the dead. Three unpopular rulings drop a sword ({{harm}}).</brief>
    <spot>Under the throne’s cushion</spot>
  </row>
  <row>
    <name>The Turning Floor</name>
    <look>The pillars of this hall are sliding slowly past you. In the middle, a blindfolded skeleton **ox** walks round a **capstan**. Every **exit** has the same carved frame.</look>
    <one>**Exit.** The floor turns. Unless they mark the one that they want, the party leaves by a random one. Do not tell the mapper.</one>
    <two>**Ox.** It stops for a handful of anything green. With the blindfold off it sees where it has been going all these years, and bolts: {{dodge}} or be flung off for {{harm}}.</two>
    <three>**Capstan.** It also winds a spit in room {{far}}. Pushed backwards by four people, it screws the roof down a yard a turn.</three>
    <hint>a rumble underfoot</hint>
    <brief>Mark your exit or leave at random. Drives a spit in room {{far}}.</brief>
    <spot>In the capstan’s socket</spot>
    <echo>**A spit** turns in a niche, driven from room {{here}}. The ghost tied to it tells one secret door to whoever stops it.</echo>
  </row>
  <row>
    <name>The Muffled Bell</name>
    <look>A **bell** as big as a cottage hangs among the pillars, a yard off the floor. Its **clapper** is wrapped in mattresses. A **rope** lies coiled, under dust.</look>
    <one>**Bell.** It was cast to wake {{dead}} in the valley’s hour of need, and muffled by people who thought again. Nothing outside can hear or smell those who are under it, and they may rest safely.</one>
    <two>**Clapper.** The mattresses are signed by the whole council, under the words “Because of {{wronged}}.”</two>
    <three>**Rope.** A muffled stroke shakes every plain door on the level open. A bare one does {{harm}} to all in the hall, and brings the sleeper here for three rounds, away from the tomb.</three>
    <hint>a hum in the teeth</hint>
    <brief>Rest safely under it. Unmuffled and rung, it does {{harm}} and summons {{dead}} briefly.</brief>
    <spot>Tied to the clapper</spot>
  </row>
  <row>
    <name>The Painted Judgement</name>
    <look>**Scaffolding** climbs the pillars to a half-painted **ceiling**. Far up, a skeleton **painter** lies on his back, and calls for more blue.</look>
    <one>**Ceiling.** It shows the Judgement, with {{dead}} among the blessed. The damned have no faces yet. Whoever is painted there is attacked first by the dead; whoever is among the blessed, last.</one>
    <two>**Painter.** He has run out of models and colours. For anything blue he paints in any face that can be described to him, on either side. He would love an excuse to move the sleeper.</two>
    <three>**Scaffolding.** Its planks reach every exit. Two people on one plank need {{a}} {{dodge}}, or fall for {{harm}}.</three>
    <hint>a call for more blue</hint>
    <brief>Bring blue: the dead attack first whoever he paints as damned, and the blessed last.</brief>
    <spot>In the paint pot</spot>
  </row>
</table>
