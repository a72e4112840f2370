<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "table". See ../stock/scene.md for the fields. -->
<table id="table-rooms">
  <row>
    <name>The Funeral Feast</name>
    <look>A long table is laid with a steaming **dinner**, a great pie and **silver spoons**. Every stool has been pushed back, as if in haste.</look>
    <one>**Dinner.** It is real, and is renewed at midnight. Whoever eats is a guest of {{dead}}, heals {{hurt}}, and cannot strike the first blow in the tomb.</one>
    <two>**Silver spoons.** They are worth {{petty}}. Whoever pockets one is a thief, and is attacked first.</two>
    <hint>a smell of roast goose</hint>
    <brief>Eat to heal {{hurt}}, but guests cannot strike {{dead}} first. The spoons fetch {{petty}}.</brief>
    <spot>Baked in the pie</spot>
  </row>
  <row>
    <name>The Unfinished Game</name>
    <look>A **board game** is set out on a long table, with the captured pieces in a row. A **skeleton** studies it, chin in hand.</look>
    <one>**Board game.** It is a plan of this level, and the pieces are its inhabitants. Nudging the board shakes the room.</one>
    <two>**Skeleton.** It lets a visitor make one move, which comes true within the hour. Then it makes one of its own.</two>
    <three>**If the board is tipped,** everyone on the level takes {{harm}}.</three>
    <hint>a fingerbone, tapping</hint>
    <brief>The board is this level. Move one creature, truly; the skeleton then moves another.</brief>
    <spot>Among the captured pieces</spot>
  </row>
  <row>
    <name>The Embalmer’s Bench</name>
    <look>**Hooks**, spoons and bandages are laid out neatly on a long table, in order of nastiness. There is a **hollow** in it, about your size, with straps.</look>
    <one>**Hollow.** The tools work by themselves on anyone who lies down. They begin by closing wounds, healing {{harm}} in the first round. In the second they wash and shave, and the straps do themselves up.</one>
    <two>**Hooks.** In the third round these start on the brain: {{dodge}} to slip the straps, or take {{harm}}.</two>
    <hint>myrrh, and stropping</hint>
    <brief>Lie down: round one heals {{harm}}, two shaves and straps you, three does {{harm}}.</brief>
    <spot>Under the bandages</spot>
  </row>
  <row>
    <name>The Peace Conference</name>
    <look>A long table has a **flag** at each end. The stools are overturned, and a knife stands in a **sheet of paper**.</look>
    <one>**Sheet of paper.** The {{gang}} and the {{foes}} nearly made a treaty here. They had agreed on everything but who should sign first.</one>
    <two>**If both chiefs are brought a way round that,** they sign, and each owes the party one favour. The peace holds until somebody asks who keeps the paper.</two>
    <hint>spilt ink and beer</hint>
    <brief>The factions’ treaty failed on who signs first. Solve that, and both owe a favour.</brief>
    <spot>Pinned under the knife</spot>
  </row>
  <row>
    <name>The Séance</name>
    <look>**Letters** are carved round the rim of a table. An upturned **cup** is sliding from one to another.</look>
    <one>**Letters.** It spells IS ANYBODY THERE. The dead are holding a séance, and are thrilled to have reached the living. They trade answers, one for one, and know all about the barrow as it was built.</one>
    <two>**Cup.** They panic and break off if anyone touches it.</two>
    <hint>china sliding on wood</hint>
    <brief>The dead are holding a séance to reach the living. They trade answer for answer.</brief>
    <spot>Under the table’s rim</spot>
  </row>
  <row>
    <name>The Counting Table</name>
    <look>**Coins** stand in neat piles down a chequered table. A **quill** hangs over a ledger, waiting.</look>
    <one>**Coins.** There is {{handsome}}. Whoever takes any is written down, with interest at a tenth a day, and that much is gone from their purse each dawn.</one>
    <two>**Quill.** Only this can cross out a name. It fights like a wasp {{weakling}}, and cannot pass an uncorrected spelling mistake.</two>
    <hint>a quill scratching</hint>
    <brief>Take {{handsome}}, and the quill books it as a loan at a tenth a day.</brief>
    <spot>Shut in the ledger</spot>
  </row>
  <row>
    <name>The Model Barrow</name>
    <look>A **clay model** of the hill takes up most of a long table. Its top is off. Inside, **tiny figures** stand round a tiny table.</look>
    <one>**Clay model.** It shows this level, without its secret rooms. Anything done to it happens, a little: a breath is a gale, a drip is a drenching, and a poking finger does {{harm}}. After three such wonders it cracks.</one>
    <two>**Tiny figures.** They are the party, bending over a smaller one.</two>
    <hint>a smell of wet clay</hint>
    <brief>A model of this level. What is done to it happens, three times.</brief>
    <spot>Inside the model</spot>
  </row>
  <row>
    <name>The Thirteenth Place</name>
    <look>Twelve **skeletons** in paper hats sit round a table. One stool is empty, and a **full cup** stands before it.</look>
    <one>**Skeletons.** They will not drink until someone sits and gives a toast. One to {{dead}} is heard in silence, and the wine is vinegar.</one>
    <two>**Full cup.** A toast to {{wronged}}, or to absent friends, brings them to their feet, and the drinker gains {{hurt}} extra hit points for the day.</two>
    <hint>paper hats, rustling</hint>
    <brief>Sit and give a toast. “{{wronged}}” or “absent friends” gives {{hurt}} extra hit points.</brief>
    <spot>Under a paper hat</spot>
  </row>
  <row>
    <name>The Reading of the Will</name>
    <look>A long **document** with a great seal lies unrolled down a table, and over the end. A pair of **spectacles** hovers above it.</look>
    <one>**Spectacles.** The lawyer’s ghost asks each visitor’s name, and finds it in a codicil.</one>
    <two>**Document.** Each inherits one thing, by d4: 1, a goat, long dead; 2, {{petty}}; 3, room {{far}}, with its contents; 4, the blame. Whoever has the blame is attacked first by the dead.</two>
    <echo>**A brass nameplate** is blank until someone inherits this room, in room {{here}}. Whatever lives here then owes them rent, and knows it.</echo>
    <hint>a dry voice, droning</hint>
    <brief>A ghost reads bequests. d4: a dead goat; {{petty}}; room {{far}}; the blame.</brief>
    <spot>Under the great seal</spot>
  </row>
  <row>
    <name>The Kitchen Table</name>
    <look>**Cleavers** are chopping by themselves along a scrubbed **table** with one drawer. There has been nothing to chop for a long time.</look>
    <one>**Table.** Whatever is put on it is diced, including a leaning hand ({{harm}}). Any carcass becomes d6 days of excellent pies in a turn. Either faction will talk for a pie.</one>
    <two>**Cleavers.** One that is taken away goes on twitching, and is as good as a sword.</two>
    <hint>steady chopping</hint>
    <brief>Cleavers turn any carcass into pies, and do {{harm}} to a leaning hand.</brief>
    <spot>In the table drawer</spot>
  </row>
  <row>
    <name>The Laying-Out</name>
    <look>A **body** lies on a long table, under a sheet, with a **saucer of salt** on its chest. It has its boots on.</look>
    <one>**Body.** It is one of the {{foes}}, who lay down for a nap and wakes when the salt is lifted.</one>
    <two>**Saucer of salt.** It keeps anyone who is lying down as if dead. For as long as it stays there they need no air, and poison and bleeding wait.</two>
    <hint>one slow snore</hint>
    <brief>The salt holds one of the {{foes}} as if dead. It halts poison and bleeding.</brief>
    <spot>Under the sheet</spot>
  </row>
  <row>
    <name>The Seamstresses</name>
    <look>An enormous **embroidery** covers a table, hem to the floor. **Needles** dip in and out at the unfinished end, doing somebody’s boots. They are yours.</look>
    <one>**Embroidery.** It shows the history of the barrow, up to the party coming into this room. The last yard shows what each faction did yesterday.</one>
    <two>**Needles.** Unpicking the last hand’s breadth undoes the last minute, once. They bristle at the first tug, and afterwards attack for {{harm}}.</two>
    <hint>thread hissing through cloth</hint>
    <brief>It shows the barrow’s whole history. Unpick it to undo a minute, once, for {{harm}}.</brief>
    <spot>Stitched into the hem</spot>
  </row>
  <row>
    <name>The Last Slice</name>
    <look>Six dead **ladies** sit round a tea table, each with a hand near her knife. One **slice of cake** is left on the stand.</look>
    <one>**Ladies** {{weakling}}. They have been saying “I couldn’t possibly” for centuries, and all fall on anyone who takes it. Taking half is quite correct.</one>
    <two>**Slice of cake.** It has been halved eleven thousand times and is no smaller. A half is a meal. The stand does this for any food, and can be stolen in the brawl if a lady is coaxed into finishing it.</two>
    <hint>“No, after you”</hint>
    <brief>Six ladies {{weakling}} attack whoever takes the slice. Half is allowed, and never runs out.</brief>
    <spot>Under the cake stand</spot>
  </row>
  <row>
    <name>The Tontine</name>
    <look>A **very old man** sits at a table with a **strongbox** and a list of names. All but two are crossed out. He offers you the pen.</look>
    <one>**Strongbox.** It holds {{handsome}}, and opens only for the last member left alive. Anyone may join. The other name belongs to a tortoise, which is in room {{far}}.</one>
    <two>**Very old man** {{weakling}}. He has lasted six centuries on spite, but cannot lift a tortoise. He follows new members at a distance, loosening things. Good news would kill him.</two>
    <echo>**An ancient tortoise** is eating moss. “Member No. 40” is painted on its shell. It stands to inherit the strongbox in room {{here}}.</echo>
    <hint>a wheezing chuckle</hint>
    <brief>The last signer alive takes {{handsome}}. His one rival is a tortoise, in room {{far}}.</brief>
    <spot>Under the strongbox</spot>
  </row>
  <row>
    <name>The Two Dish Covers</name>
    <look>A great silver **dish cover** sits on a table, by a folded napkin and a **card**: “Kitchen. Knock twice.” Something under it is scratching.</look>
    <one>**Dish cover.** Its twin is in room {{far}}. Two knocks on either swap whatever is under them, up to the size of a goose. Both can be carried, and work anywhere in the barrow.</one>
    <two>**Card.** On the back: “Not hands. We cannot stress this enough.” The scratching is a hand, belonging to one of the {{foes}}, who wants it.</two>
    <echo>**A silver dish cover** lies here. Two knocks swap what is under it with what is under its twin in room {{here}}.</echo>
    <hint>a silvery clang</hint>
    <brief>Knock twice to swap what is under this cover and its twin in room {{far}}.</brief>
    <spot>Under the napkin</spot>
  </row>
  <row>
    <name>The Short Leg</name>
    <look>A **table** stands dead level, with a brimming glass on it. One leg is wedged with a **folded paper**, marked LEAVE THIS ALONE.</look>
    <one>**Table.** It cannot be moved. It is the one true thing here, and the hill is levelled by it.</one>
    <two>**Folded paper.** While it is out, the table stays put and this whole level tilts, as steep as a roof. Doors swing, water spills, and everything loose slides north. Runners need {{a}} {{dodge}} or fall for {{hurt}}. Packing another leg tilts it another way.</two>
    <hint>a marble rolling, then stopping</hint>
    <brief>Pull the wedge and the whole level tilts like a roof. Other legs, other ways.</brief>
    <spot>Under the brimming glass</spot>
  </row>
  <row>
    <name>The Inquest</name>
    <look>A dead **coroner** in a wig and a dusty **jury** sit round a table with a drain in it. “Have you brought the body?” he asks.</look>
    <one>**Coroner.** He holds an inquest on any corpse, and finds truly how it died. His verdicts are final.</one>
    <two>**Jury.** They have brought in “Dead” every time and are sick of it. Given three good arguments, they find that someone killed today was only stunned, and so it proves. It works once. Somebody present must then be found to have caused the misunderstanding, and takes {{harm}}.</two>
    <hint>a gavel, and muttering</hint>
    <brief>Three good arguments get today’s corpse ruled only stunned, once. Someone else takes {{harm}}.</brief>
    <spot>Under the coroner’s wig</spot>
  </row>
  <row>
    <name>Sale by Candle</name>
    <look>Three **lots** lie on a table, by an inch of burning candle. A **gavel** hangs in the air. “Thank you,” says a voice, as you blink.</look>
    <one>**Gavel.** Any nod, scratch or cough by a player is a bid. The dead bid in teeth, then fingers, then years of life, and drop out at d6 years. Payment is taken at once.</one>
    <two>**Lots.** First, a stuffed owl. Second, a glove that catches one arrow a day. Third, a sealed box, containing all that was paid for the first two.</two>
    <hint>“Any advance?”</hint>
    <brief>Any fidget bids teeth, then years. Lots: an owl, an arrow-catching glove, a refund.</brief>
    <spot>Under the unsold lots</spot>
  </row>
  <row>
    <name>The Crumb Kingdoms</name>
    <look>Mould has covered the remains of a meal on a long **table**. It has roads. A **tiny crowd** is gathering on the salt cellar to look at you.</look>
    <one>**Table.** Each turn is a century there. Any small thing left on it is studied, and in an hour is mended, sharpened or explained in minute writing.</one>
    <two>**Tiny crowd.** They take any word spoken as a commandment, and have wars about it. By the party’s second visit they have cathedrals. By the third they have cannon ({{hurt}} a round) and no further need of gods.</two>
    <hint>very small hammering</hint>
    <brief>A tiny nation mends or explains anything in an hour. Later it invents cannon ({{hurt}}).</brief>
    <spot>Under the salt cellar</spot>
  </row>
  <row>
    <name>Under the Table</name>
    <look>A cloth hangs to the floor all round a big **table**. A **sign** on it, in crayon, says NO GROWN UPS. Four small, grey feet stick out.</look>
    <one>**Sign.** It works. No adult, alive or dead, can think of looking underneath, unless on hands and knees and asked in.</one>
    <two>**Table.** Two children hid here with a toffee tin during the funeral, and were not found. They ask in anyone who tells a rude word that they do not know. Guests can sleep here safely. The children ask if people are still cross.</two>
    <hint>whispering, near the floor</hint>
    <brief>Teach two dead children a rude word, and hide here. No adult can look underneath.</brief>
    <spot>In the toffee tin</spot>
  </row>
</table>
