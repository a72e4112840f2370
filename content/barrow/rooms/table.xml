<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "table". See ../stock.md for the fields. -->
<table id="table-rooms">
  <row>
    <name>The Funeral Feast</name>
    <look>A long table is laid with a steaming dinner. Every stool has been pushed back, as if in haste.</look>
    <text>The food is real, and is renewed at midnight. Whoever eats is a guest of {{dead}}, heals d6, and cannot strike the first blow in the tomb. Whoever pockets a spoon (there is {{tier * 20}} gp of silver) is a thief, and is attacked first.</text>
    <brief>Eat to heal d6, but guests cannot strike {{dead}} first. Spoons: {{tier * 20}} gp.</brief>
    <spot>Baked in the pie</spot>
  </row>
  <row>
    <name>The Unfinished Game</name>
    <look>A board game is set out on a long table. A skeleton studies it, chin in hand.</look>
    <text>The board is a plan of this level, and the pieces are its inhabitants. The skeleton lets a visitor make one move, which comes true within the hour; then it makes one of its own. Tipping the board does {{harm}} to everyone on the level.</text>
    <brief>The board is this level. Move one creature, truly; the skeleton then moves another.</brief>
    <spot>Among the captured pieces</spot>
  </row>
  <row>
    <name>The Embalmer’s Bench</name>
    <look>Hooks, spoons and bandages are laid out neatly on a long table. There is a hollow in it, about your size.</look>
    <text>The tools work by themselves on anyone who lies down. They begin by closing wounds, healing d8 in the first round. In the second they wash and shave. In the third they start on the brain, for {{harm}}, and the straps need a save to slip.</text>
    <brief>Lie down: round one heals d8, two shaves you, three does {{harm}}.</brief>
    <spot>In the dish for odds and ends</spot>
  </row>
  <row>
    <name>The Peace Conference</name>
    <look>A long table has a flag at each end. The stools are overturned, and a knife stands in a sheet of paper.</look>
    <text>The {{gang}} and the {{foes}} nearly made a treaty here. They had agreed on everything but who should sign first. Anyone who brings both chiefs a way round that is trusted by both, and may borrow the grave-gifts for a night.</text>
    <brief>The factions’ treaty failed on who signs first. Solve that and borrow their gifts.</brief>
    <spot>Pinned under the knife</spot>
  </row>
  <row>
    <name>The Séance</name>
    <look>Letters are carved round the edge of a table. An upturned cup is sliding from one to another.</look>
    <text>It spells IS ANYBODY THERE. The dead are holding a séance, and are thrilled to have reached the living. They trade answers, one for one, and know all about the barrow as it was built. They panic and break off if anyone touches the cup.</text>
    <brief>The dead are holding a séance to reach the living. They trade answers, one for one.</brief>
    <spot>Under the cup</spot>
  </row>
  <row>
    <name>The Counting Table</name>
    <look>Coins stand in neat piles down a chequered table. A quill hangs over a ledger, waiting.</look>
    <text>There is {{tier * 50}} gp. The quill writes down whoever takes any, with interest at a tenth a day, and the debt is taken from their purse each dawn. Crossing out a name needs the quill, which fights like a wasp (1 hp, armour as plate).</text>
    <brief>{{tier * 50}} gp, but a flying quill books it as a loan at a tenth a day.</brief>
    <spot>Entered in the ledger, and shut in it</spot>
  </row>
  <row>
    <name>The Model Barrow</name>
    <look>A clay model of the hill takes up most of a long table. Its top lifts off.</look>
    <text>It shows this level, without its secret rooms. Tiny figures stand round a tiny table. Anything done to the model happens, a little: a breath is a gale, a drip is a drenching, and a poking finger does {{harm}}. After three such wonders it cracks.</text>
    <brief>A model of this level. What is done to it happens, three times.</brief>
    <spot>Inside the model of this room</spot>
  </row>
  <row>
    <name>The Thirteenth Place</name>
    <look>Skeletons in paper hats sit round a table. One stool is empty, and a full cup stands before it.</look>
    <text>They will not drink until someone sits and gives a toast. A toast to {{dead}} is heard in silence, and the cup is vinegar. One to {{wronged}}, or to absent friends, brings them to their feet, and the drinker gains d6 extra hit points for the day.</text>
    <brief>Sit and give a toast. “{{wronged}}” or “absent friends” gives d6 extra hp.</brief>
    <spot>Under a paper hat</spot>
  </row>
  <row>
    <name>The Reading of the Will</name>
    <look>A long document lies unrolled down a table, and over the end. A pair of spectacles hovers above it.</look>
    <text>The lawyer’s ghost asks each visitor’s name, and finds it in a codicil. Each inherits one thing, by d4: 1, a goat, long dead; 2, {{tier * 10}} gp; 3, the contents of room {{far}}; 4, the blame. Whoever has the blame is attacked first by the dead.</text>
    <brief>A ghost reads out bequests. d4: a dead goat; {{tier * 10}} gp; room {{far}}; the blame.</brief>
    <spot>Under the great seal</spot>
  </row>
  <row>
    <name>The Kitchen Table</name>
    <look>Cleavers are chopping by themselves along a scrubbed table. There has been nothing to chop for a long time.</look>
    <text>They dice whatever is put on the table, including a leaning hand ({{harm}}). Any carcass becomes d6 days of excellent pies in a turn. Either faction will talk for a pie. A cleaver that is taken away goes on twitching, and does d8.</text>
    <brief>Cleavers turn any carcass into pies, and a leaning hand into {{harm}}.</brief>
    <spot>In the knife drawer</spot>
  </row>
  <row>
    <name>The Laying-Out</name>
    <look>A body lies on a long table, under a sheet, with a saucer of salt on its chest. The sheet rises and falls.</look>
    <text>It is a member of the {{foes}}, who lay down for a nap. The salt keeps him as if dead, and he wakes when it is lifted. It works on anyone who is lying down: for as long as it stays there, they need no air, and poison and bleeding wait.</text>
    <brief>A saucer of salt holds one of the {{foes}} as if dead. It halts poison and bleeding.</brief>
    <spot>Under the sheet</spot>
  </row>
  <row>
    <name>The Seamstresses</name>
    <look>An enormous embroidery covers a table. Needles dip in and out at the unfinished end.</look>
    <text>It shows the history of the barrow, up to the party coming into this room. Earlier scenes show {{robber}} selling two bundles and creeping off with a third. Unpicking the last hand’s breadth undoes the last minute, once; the needles then attack for {{harm}}.</text>
    <brief>It shows all that has happened here. Unpick it to undo a minute, once, for {{harm}}.</brief>
    <spot>Stitched into the hem</spot>
  </row>
</table>
