<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "altar". See ../stock/scene.md for the fields. -->
<table id="altar-rooms">
  <row>
    <name>The Altar of Exchange</name>
    <look>Two **hollows** are worn in the top of an altar. A **dead mouse** lies in one, and a live beetle in the other.</look>
    <one>**Hollows.** Whatever is put in them trades one quality, chosen by whoever speaks first: weight, sharpness, colour, age. Hands count. It works three times a day, and the change lasts until dawn.</one>
    <two>**Dead mouse.** It is as hard and glossy as a beetle. The beetle is furry.</two>
    <hint>a beetle’s dry scratching</hint>
    <brief>Two things laid here swap one quality until dawn: weight, sharpness, age.</brief>
    <spot>Under the mouse</spot>
  </row>
  <row>
    <name>The Hungry Stone</name>
    <look>The **altar** has a groove, a spout and a **bowl**. All three have been licked clean.</look>
    <one>**Bowl.** For {{hurt}} in blood it shows the giver any room on this level, as it is now, for a minute. For {{harm}} more it shows the tomb, and {{dead}} looks back.</one>
    <two>**Altar.** Once fed, it follows the giver about the room, an inch at a time.</two>
    <hint>stone inching over stone</hint>
    <brief>For {{hurt}} in blood it shows any room on the level, as it is now.</brief>
    <spot>Up the spout</spot>
  </row>
  <row>
    <name>The Everlasting Flame</name>
    <look>A small **green flame** stands just above the cloth of an **altar**, with nothing under it.</look>
    <one>**Flame.** It gives no heat and cannot be put out. It steps onto any wick that is offered, and then burns brighter the nearer it comes to the tomb.</one>
    <two>**Altar.** While the flame is away from it, the dead of this level know exactly where its bearer is.</two>
    <hint>a green glow</hint>
    <brief>The flame, once borrowed, brightens towards the tomb and shows you to the dead.</brief>
    <spot>Under the altar cloth</spot>
  </row>
  <row>
    <name>The Rival Rites</name>
    <look>Half of the altar is draped in red and half in black. A **chalk line** runs exactly down the middle, between two heaps of **offerings**.</look>
    <one>**Offerings.** The {{gang}} leave them on one side and the {{foes}} on the other, each for the ruin of the rest. There is food for six days, and {{petty}}.</one>
    <two>**Chalk line.** Moving anything over it starts a brawl here within the hour, and half empties both camps.</two>
    <hint>two incenses, clashing</hint>
    <brief>Both factions leave offerings. Move one over the line and they come to brawl.</brief>
    <spot>Among the offerings</spot>
  </row>
  <row>
    <name>The Oath Table</name>
    <look>A great **iron ring** is set in the altar, bright from being gripped. One **withered hand**, very old, is still holding on.</look>
    <one>**Iron ring.** A promise made while holding it binds: breaking it withers the hand for a year. Everyone in the barrow knows this, and will trust the party on such an oath.</one>
    <two>**Withered hand.** Its owner swore never to let go. Told that it has done enough, it drops.</two>
    <hint>iron knocking on stone</hint>
    <brief>Break an oath sworn on the ring and your hand withers. Both factions trust it.</brief>
    <spot>In the withered hand</spot>
  </row>
  <row>
    <name>The God of Small Things</name>
    <look>The altar is heaped with **buttons**, odd gloves and pen-knives. A doll-sized **throne** stands on top.</look>
    <one>**Buttons.** Everything that the valley has lost ends up here. A turn’s search finds any small, ordinary item, or something that the searcher lost as a child.</one>
    <two>**Throne.** Whoever takes without leaving something on it finds later that they have lost a thing that mattered.</two>
    <hint>a button dropping, and rolling</hint>
    <brief>Any small lost thing is here. Leave something, or lose what matters.</brief>
    <spot>On the little throne</spot>
  </row>
  <row>
    <name>The Interrupted Service</name>
    <look>**Skeletons** kneel in rows before an altar. A **book** lies open on it, with one line left to read.</look>
    <one>**Skeletons.** They have waited for the end of the funeral since the priest fell dead. They shake their skulls as the reader draws breath.</one>
    <two>**Book.** The line is “And there was no fault in {{dead}}.” Read as written, it makes them hiss, for {{harm}} to the reader. Any truer ending lets them say “Amen” and crumble, and heals everyone {{hurt}}.</two>
    <hint>a dry, expectant cough</hint>
    <brief>Finish the funeral. Praising {{dead}} costs {{harm}}; a truer line heals everyone {{hurt}}.</brief>
    <spot>Marking the book’s place</spot>
  </row>
  <row>
    <name>The Scapegoat</name>
    <look>A bulging **straw goat** stands on the altar, stuck all over with pins and **scraps of paper**.</look>
    <one>**Straw goat.** A curse, a disease or a guilty secret can be pinned on it and left. It is very nearly full. Each new pin bursts it on 1–2 of a d6.</one>
    <two>**If it bursts,** everyone present gets a stranger’s guilt, and confesses to it at the next parley: “I watered the milk,” “The child is not his.”</two>
    <hint>straw creaking under strain</hint>
    <brief>Pin a curse here. On 1–2 of a d6 the goat bursts, sharing its guilt.</brief>
    <spot>Sewn into the goat</spot>
  </row>
  <row>
    <name>The Thunder Stone</name>
    <look>The **altar** is a lump of pitted iron, bristling with **knives** and nails. Your hair lifts, and your buckles lean towards it.</look>
    <one>**Altar.** It fell from the sky. Anyone in metal armour within 5 ft is dragged against it, takes {{hurt}}, and must unbuckle to get away.</one>
    <two>**Knives.** It takes two people to pull one off. Any blade that has touched the stone points north for ever.</two>
    <hint>a tug at every buckle</hint>
    <brief>It drags metal armour to it for {{hurt}}, and does not let go.</brief>
    <spot>Clamped among the knives</spot>
  </row>
  <row>
    <name>The Wedding Altar</name>
    <look>Two **stone chairs** stand behind an **altar** hung with dead may-blossom. Somewhere a fiddle tunes up.</look>
    <one>**Stone chairs.** Any two who sit are married, by a voice, before they can rise. From then on either may take a wound meant for the other, and each knows when the other lies.</one>
    <two>**Altar.** Walking backwards round it together undoes the match. Both must be willing.</two>
    <hint>a fiddle tuning up</hint>
    <brief>Two who sit are married, and may take each other’s wounds.</brief>
    <spot>Among the may-blossom</spot>
  </row>
  <row>
    <name>The Sanctuary Step</name>
    <look>A **white line** is painted round the altar. Inside it are a blanket, a heap of apple cores and a great many **tally marks**.</look>
    <one>**White line.** Nothing can harm anyone inside it, or be harmed by them. Creatures know this, and sit down to wait. There is space for three.</one>
    <two>**Tally marks.** The last tenant stayed for forty years, and has left among them a good plan of the neighbouring rooms.</two>
    <hint>a smell of old apples</hint>
    <brief>Nothing can harm, or be harmed by, up to three inside the white line.</brief>
    <spot>Under the blanket</spot>
  </row>
  <row>
    <name>The False Altar</name>
    <look>The altar is splendid, with gold **candlesticks** and a jewelled **cup**. There is no wax on it anywhere, and its **step** sounds hollow.</look>
    <one>**Candlesticks.** They are gilt lead. Lifting one tips the step: {{dodge}} or slide into a cell beneath, for {{harm}}.</one>
    <two>**Cup.** It is glass, and hinged. Tilting it opens the cell.</two>
    <three>**Step.** Under it two dead robbers have been playing noughts and crosses for a century, and would love a third.</three>
    <hint>a glint of gold</hint>
    <brief>Lift a fake candlestick: {{dodge}} or fall into a cell, {{harm}}. The cup opens it.</brief>
    <spot>Under the jewelled cup</spot>
  </row>
  <row>
    <name>The Vacancy</name>
    <look>There is no idol on this altar, only a dented **cushion** and a **card**: “Back shortly. Please take any messages.”</look>
    <one>**Cushion.** Whoever sits hears {{village}} praying: for a lost ewe, a safe birth, the death of a lodger. Each prayer granted costs the sitter {{hurt}}, and comes true.</one>
    <two>**Card.** The back reads “Three and the post is yours.” After a third grant, an egg or a candle appears beside the sitter every dawn. So do the prayers, all night, for life.</two>
    <hint>many small voices, asking</hint>
    <brief>Sit to hear the village’s prayers. Granting one costs {{hurt}}; three make you its god.</brief>
    <spot>Under the cushion</spot>
  </row>
  <row>
    <name>The Patient Sacrifice</name>
    <look>A **ram** in a dusty garland stands on the altar, chewing. A **flint knife** lies where the priest put it down.</look>
    <one>**Ram.** It was promised to this knife six centuries ago, and nothing else can kill it. It has grown careless. It follows anyone with bread, through fire and under falling blocks, and butts whoever stoops, for {{hurt}}.</one>
    <two>**Flint knife.** Finishing the rite heals everyone present in full. The ram holds up its chin.</two>
    <hint>steady chewing</hint>
    <brief>Only this knife can kill the ram, which follows bread. Sacrificing it heals everyone fully.</brief>
    <spot>In the ram’s garland</spot>
  </row>
  <row>
    <name>Book and Candle</name>
    <look>A black **book** and a candle lie on the altar. Beside them is a clean **ring in the dust**, and a card: “Please return the bell.”</look>
    <one>**Book.** Read out a name, ring the bell and snuff the candle. Until dawn, the one named cannot go through any doorway uninvited. One page is left. With any other bell, the curse falls on the reader, as a footnote warns.</one>
    <two>**Ring in the dust.** Drips of black wax lead from it to room {{far}}, where the bell is.</two>
    <echo>**A black handbell** has been used to crack nuts. It is stamped “Not to be taken from the altar”, and belongs in room {{here}}.</echo>
    <hint>a snuffed wick</hint>
    <brief>With the bell from room {{far}}, curse one name: no passing doorways uninvited until dawn.</brief>
    <spot>Shut in the book</spot>
  </row>
  <row>
    <name>The Prize Marrow</name>
    <look>A **marrow** as big as a cow lies on the altar, wearing a rosette. Its skin is as tight as a drum. A saucer holds three **seeds**.</look>
    <one>**Marrow.** It swells, creaking, at any praise, even “That’s big.” At the third compliment it bursts: {{dodge}} or take {{harm}} from the rind.</one>
    <two>**Seeds.** They are just as vain. One that is pushed into a crack or a keyhole and warmly admired is barrel-sized in a minute, and splits whatever held it.</two>
    <hint>a wet, rubbery squeak</hint>
    <brief>Praise swells it; the third compliment bursts it ({{harm}}). Three seeds, flattered, split anything.</brief>
    <spot>Under the rosette</spot>
  </row>
  <row>
    <name>The Saint’s Spoon</name>
    <look>A **spoon** and a saucer lie on the altar. A brown **eye** rolls round the saucer, and stops to look at you.</look>
    <one>**Spoon.** It takes out an eye without pain. The eye goes on seeing, and can be bowled down a passage or left on watch. It goes back in if washed within the day. Rats love them.</one>
    <two>**Eye.** It belongs to one of the {{foes}}, who has now seen the party and is running to tell.</two>
    <hint>a marble rolling about</hint>
    <brief>The spoon lifts out an eye, which still sees. This one spies for the {{foes}}.</brief>
    <spot>Under the saucer</spot>
  </row>
  <row>
    <name>The Christening</name>
    <look>A **skeleton** in her best bonnet waits at the altar, jogging a shawl. The shawl is crying. A **basin** of water stands ready.</look>
    <one>**Skeleton.** The child died unnamed and cannot rest. It needs a real name, from someone who will do without it afterwards.</one>
    <two>**Basin.** Whoever gives theirs must find another, and even friends forget the old one. Every debt, curse, oath and inheritance in that name goes with the child, who falls asleep.</two>
    <hint>a baby grizzling</hint>
    <brief>Give a dead baby your name. Your debts, curses and oaths go with it.</brief>
    <spot>In the shawl</spot>
  </row>
  <row>
    <name>The Three Vows</name>
    <look>Three things are laid out on a bare altar: a **blindfold**, a **gag** and a pair of **slippers** with the tacks pointing in.</look>
    <one>**Blindfold.** Its wearer cannot be seen.</one>
    <two>**Gag.** Nothing that its wearer does makes a sound, including falling down a hole.</two>
    <three>**Slippers.** They do {{hurt}} to put on, and nothing else in a floor can then harm the wearer. Each of the three works until it is first taken off, or leaves the hill.</three>
    <hint>one penitent groan</hint>
    <brief>Until removed: the blindfold hides you, the gag silences you, the slippers ({{hurt}}) foil floors.</brief>
    <spot>Under the slippers</spot>
  </row>
  <row>
    <name>The Long Prayer</name>
    <look>A **skeleton** kneels at the altar on a sunken slab, trembling. A taut **chain** runs from the slab into the wall.</look>
    <one>**Skeleton.** He knelt for a short prayer, heard a click, and has not dared to move. He would like to know what it does. Freed, he gives up his beads ({{petty}}).</one>
    <two>**Chain.** When the slab is unweighted, a block drops in room {{far}}, for {{harm}} to all beneath. Kneeling again winds it up.</two>
    <echo>**A stone block** hangs overhead, quivering, above a stain. It drops for {{harm}} whenever the slab in room {{here}} has no weight on it.</echo>
    <hint>a chain humming with strain</hint>
    <brief>When nobody kneels here, a block drops in room {{far}}, for {{harm}}.</brief>
    <spot>Under the kneeler’s hem</spot>
  </row>
</table>
