<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "roots". See ../stock.md for the fields. -->
<table id="roots-rooms">
  <row>
    <name>The Thirsty Roots</name>
    <look>Pale roots have broken through the walls. Their tips lift and turn towards you.</look>
    <text>They want water, and go for skins and flasks first, then for eyes: d4 a round to anyone who has nothing else to give. A gallon poured out keeps them busy for a turn. A cut length, held loosely, points to the nearest water for a week.</text>
    <brief>Roots raid waterskins, then faces (d4 a round). A gallon buys a turn.</brief>
    <spot>Wound in a root ball</spot>
  </row>
  <row>
    <name>The Mandrake Bed</name>
    <look>Roots hang from the walls in fat, forked bunches. Some of them are snoring.</look>
    <text>A mandrake that is pulled screams: all within 30 ft who have not stopped their ears take {{harm}}, and the living save or faint. Dug out gently, over a turn, it stays asleep and can be carried. It sells for 40 gp. Three are ripe.</text>
    <brief>Three mandrakes, 40 gp each. Woken, one screams for {{harm}} to all.</brief>
    <spot>Clutched by the fattest mandrake</spot>
  </row>
  <row>
    <name>The Family Tree</name>
    <look>Roots spread over the walls in a regular, branching pattern. There is a small wooden face at every fork.</look>
    <text>It is the pedigree of the whole valley, and is still growing. Anyone local can find their own face. The fork for {{wronged}} has been cut, and bleeds. Binding it up earns a twig that, snapped in the tomb, holds {{dead}} still for a round.</text>
    <brief>Bind the cut root of {{wronged}} for a twig that holds {{dead}} still a round.</brief>
    <spot>In the mouth of a wooden face</spot>
  </row>
  <row>
    <name>The Green Man</name>
    <look>Roots have grown through a seated corpse and out of its mouth. It raises a hand in greeting.</look>
    <text>The yew on the hilltop is using him to talk. It is slow, at one sentence a turn, and feels every footstep in the barrow. It says how many creatures are in any room, in return for a promise to stop the {{gang}} cutting it for firewood.</text>
    <brief>A yew speaks through a corpse, slowly. It can count the feet in any room.</brief>
    <spot>In the corpse’s lap</spot>
  </row>
  <row>
    <name>The Underground Orchard</name>
    <look>Roots come through the walls, and apples are growing on them, as white as eggs.</look>
    <text>There are six. Each heals d6, and gives the eater one memory of somebody buried here. Whoever eats three can no longer remember which life is theirs, and answers to a dead name until they next see the sun.</text>
    <brief>Six white apples heal d6 each. Eat three and forget who you are until sunrise.</brief>
    <spot>Grown into an apple</spot>
  </row>
  <row>
    <name>The Noose Roots</name>
    <look>Thin roots dangle from above and creep from the walls. Several end in loops. A helmet lies under one.</look>
    <text>They snatch at anything taller than 4 ft: save or be hoisted, for d6 a round until cut down. Crawling is quite safe, and a groove in the floor shows that the locals all do it. The helmet’s owner is up there, with {{tier * 15}} gp.</text>
    <brief>Loops hoist anything over 4 ft tall, for d6 a round. Crawl.</brief>
    <spot>On the hanged man</spot>
  </row>
  <row>
    <name>The Bell Ropes</name>
    <look>Roots as straight as ropes hang by the walls. Each has a rag tied on it, of a different colour.</look>
    <text>They run all through the level, and the {{gang}} use them for signals. Red means “Come at once,” white “All is well,” and black “Run for the surface.” The code is pencilled on the wall, and the camp obeys it twice before growing suspicious.</text>
    <brief>Signal roots: the {{gang}} obey “Come” or “Run” twice.</brief>
    <spot>Tied in the black rag</spot>
  </row>
  <row>
    <name>The Lightning Root</name>
    <look>One root among the many is black and glassy, and hums. Dead moths lie under it.</look>
    <text>The tree above was struck, and the stroke is still in here, looking for the ground. Touching the root with metal lets it out, for {{harm}} twice over. It can be snapped off with dry cloth and thrown, once, to the same effect.</text>
    <brief>A black root holds lightning: {{harm}} twice if touched with metal. It can be thrown.</brief>
    <spot>Fused to the foot of the root</spot>
  </row>
  <row>
    <name>The Wicker Cradles</name>
    <look>The roots have woven themselves into baskets along the walls. Each holds something the size of a loaf.</look>
    <text>They are wooden copies of the people who have slept near here, half grown. Whoever rests on this level gets one. It is finished in a month, and walks to {{village}} to take their place. A copy of {{robber}} is nearly ready, and knows where the original went.</text>
    <brief>Roots grow copies of sleepers. That of {{robber}} knows where the body is.</brief>
    <spot>In the smallest basket</spot>
  </row>
  <row>
    <name>The Truffle Ground</name>
    <look>Roots vein the walls, and the earth floor has been rootled all over. There is a rich, dark smell.</look>
    <text>A pig from {{village}} has been living here, very happily. With its help, each turn’s digging finds a corpse-truffle worth 15 gp, up to six. It can also smell the dead through a door, and sits down. It will go with anyone who scratches it.</text>
    <brief>A stray pig finds truffles (six, 15 gp each) and smells the dead through doors.</brief>
    <spot>Where the pig is digging</spot>
  </row>
  <row>
    <name>The Stitched Wall</name>
    <look>A great crack runs round the room. Roots cross it from side to side, like stitches, and they are creaking.</look>
    <text>They are all that holds the room together. Each one that is cut or burned drops stones for d6 on a random person; at the fourth, everyone takes {{harm}} and the exits need a turn’s digging. Something shines in the crack, behind four roots. It is a spoon.</text>
    <brief>Roots stitch the room together. Cutting four, to reach a shiny spoon, drops {{harm}}.</brief>
    <spot>In the crack, within easy reach</spot>
  </row>
  <row>
    <name>The Foxfire Room</name>
    <look>The roots on the walls glow a soft green. It is bright enough to read by, and wonderfully restful.</look>
    <text>Anyone who sits must save or doze for an hour, and wakes with rootlets in their clothes, down d4 hit points and glowing. The glow lasts for a day. A cut root shines like a candle for as long, and is not put out by wind or water.</text>
    <brief>Sit and save, or doze and wake glowing, down d4 hp. Cut roots give light.</brief>
    <spot>In a dozer’s old pack</spot>
  </row>
</table>
