<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "pit". See ../stock/scene.md for the fields. -->
<table id="pit-rooms">
  <row>
    <name>The Offering Pit</name>
    <look>A **pit** opens in the floor, and a warm draught comes up. Its lip is worn smooth, with one spike. **Rubbish** is stuck in the roof above.</look>
    <one>**Pit.** Whatever is thrown in is weighed. A thing that the giver will really miss earns one reroll, to be used in the barrow. It is 30 ft deep ({{harm}}), and quite empty at the bottom.</one>
    <two>**Rubbish.** It is thrown back, hard, for {{hurt}}.</two>
    <hint>a warm draught</hint>
    <brief>Throw in something you will miss, for a reroll. Rubbish comes back for {{hurt}}.</brief>
    <spot>On the spike</spot>
  </row>
  <row>
    <name>The Painted Pit</name>
    <look>A black **pit** gapes in the floor, with a plank lying ready. The **floor** beside it is very clean. Dusty footprints lead straight to the brink.</look>
    <one>**Pit.** It is paint. The footprints go on across it.</one>
    <two>**Floor.** It is canvas, over the real pit, just where a careful person would walk round: {{dodge}} or fall 20 ft for {{harm}}.</two>
    <three>**If a corner is lifted,** the painted pit can be rolled up and laid elsewhere.</three>
    <hint>a smell of linseed</hint>
    <brief>The pit is paint. The floor beside it is canvas: {{dodge}} or fall, {{harm}}.</brief>
    <spot>Under the canvas</spot>
  </row>
  <row>
    <name>The Oubliette</name>
    <look>A **woman** with a pack waves up from a **pit**, as if she knew you. You have a feeling that you came in here for something.</look>
    <one>**Pit.** It is 15 ft deep. Whoever is in it is forgotten by everyone outside until they climb out. That includes whoever is holding the rope.</one>
    <two>**Woman** {{fighter}}. She says that she is the party’s oldest friend, and fell in a minute ago. She knows a good deal about them.</two>
    <hint>a half-familiar voice</hint>
    <brief>Anyone in the pit is forgotten. The woman says that she came with you.</brief>
    <spot>In the woman’s pack</spot>
  </row>
  <row>
    <name>The Bottomless Pit</name>
    <look>Every so often **something in armour** falls from a hole in the roof, down the middle of a **pit**. It seems to be the same thing each time.</look>
    <one>**Pit.** The bottom joins the top. Whatever is dropped comes round again in a minute, faster.</one>
    <two>**Something in armour.** This skeleton has been falling for centuries, at a speed that does {{harm}} to a reaching arm. A net or a stout cloak, well braced, catches it, with a gold belt worth {{handsome}}.</two>
    <hint>a whoosh, once a minute</hint>
    <brief>A skeleton falls past each minute, with a belt ({{handsome}}). Grabbing costs {{harm}}; nets work.</brief>
    <spot>In the skeleton’s fist</spot>
  </row>
  <row>
    <name>The Bear Pit</name>
    <look>Stone **benches** are cut round a **sandy pit**. Nobody is on them, but voices are laying odds.</look>
    <one>**Sandy pit.** The dead want a show. Any two who go down and fight to first blood are showered with {{petty}} each in old coin. A faked bout works if the players describe it well.</one>
    <two>**Benches.** If it is dull, the crowd throws stones, for {{hurt}} each.</two>
    <hint>voices laying odds</hint>
    <brief>Ghosts pay {{petty}} each for a good bout, and stone a dull one for {{hurt}}.</brief>
    <spot>Buried in the sand</spot>
  </row>
  <row>
    <name>The Fleece Pit</name>
    <look>The **pit** is filled almost to the brim with **something soft** and white. It looks very comfortable. One boot sticks out, sole upward.</look>
    <one>**Pit.** It is 20 ft of mould. Anyone who steps on it sinks without a sound, and chokes for {{hurt}} a round until roped out.</one>
    <two>**Something soft.** A handful stops any bleeding. It shrinks from salt or vinegar, and burns off in a flash that does {{harm}} to all within 10 ft.</two>
    <hint>a smell of damp bread</hint>
    <brief>White mould swallows a walker ({{hurt}} a round). A handful stops bleeding.</brief>
    <spot>In the boot</spot>
  </row>
  <row>
    <name>The Toll Bridge</name>
    <look>A **plank** crosses a pit, although there is plenty of room to walk round. A box says TOLL. Two **eyes** watch hopefully from underneath.</look>
    <one>**Eyes.** A very old troll {{brute}} lives there, and has had no custom for years. Going round hurts his feelings.</one>
    <two>**Plank.** Anyone who crosses and pays a coin has a friend, who will come once when called, anywhere on this level.</two>
    <hint>hopeful throat-clearing</hint>
    <brief>Cross and pay a coin, and an old troll {{brute}} owes you one fight.</brief>
    <spot>In the toll box</spot>
  </row>
  <row>
    <name>The Whispering Hole</name>
    <look>A narrow pit is ringed with worn **hassocks**. **Reeds** grow from its sides, and rustle without any wind.</look>
    <one>**Hassocks.** The court knelt here to whisper what it dared not say. Whatever is said here now, the reeds tell to the next comer.</one>
    <two>**Reeds.** A pipe that is cut from one plays “Ask about {{wronged}}, ask about {{wronged}},” and makes {{dead}} attack the piper and nobody else.</two>
    <hint>reeds rustling</hint>
    <brief>A pipe cut from these reeds sings of {{wronged}}, and draws all the sleeper’s attacks.</brief>
    <spot>Among the reeds</spot>
  </row>
  <row>
    <name>The Plague Pit</name>
    <look>Shrouded **bodies** are stacked in a pit, nearly to the top. **Rings** glint on a few of the hands, and one hand beckons.</look>
    <one>**Bodies.** Whoever climbs in is gently held, and asked for news of families dead for centuries. Struggling means {{harm}}, and {{a}} {{endure}} or a week’s fever.</one>
    <two>**Rings.** They are worth {{handsome}}. Kind lies get a visitor let go, with the rings to take to the grandchildren.</two>
    <hint>vinegar and burnt herbs</hint>
    <brief>The dead hold you for news. Kind lies earn rings ({{handsome}}); struggling costs {{harm}}.</brief>
    <spot>In the topmost shroud</spot>
  </row>
  <row>
    <name>The Spike Garden</name>
    <look>Bronze **spikes** fill the bottom of a pit. A small, transparent **old man** is down among them with a rag, polishing.</look>
    <one>**Spikes.** A real fall on them does {{harm}}.</one>
    <two>**Old man.** He is the trap-keeper, and nobody has fallen in for ages. He is too proud to ask. If someone climbs down and screams convincingly, he is so pleased that he explains his other trap, in room {{far}}, and how to reset it.</two>
    <echo>**A brightly polished flagstone** shoots up a spike when trodden on: {{dodge}} or take {{harm}}. Its keeper is in room {{here}}.</echo>
    <hint>a smell of metal polish</hint>
    <brief>Pretend to fall (really, {{harm}}), and he explains his polished flagstone in room {{far}}.</brief>
    <spot>Hung on a spike</spot>
  </row>
  <row>
    <name>The Creeping Pit</name>
    <look>There is a **pit** in the floor, with a long **scrape** behind it. It is a little nearer than it was.</look>
    <one>**Pit.** It moves 5 ft a round towards the heaviest person, and is 10 ft deep ({{hurt}}). Fed something bulky, it becomes tame, and follows its feeder for a day, anywhere on this level.</one>
    <two>**Scrape.** It stops short of every threshold. The pit cannot cross one unless invited.</two>
    <hint>a slow scraping</hint>
    <brief>The pit creeps after the heaviest person ({{hurt}}). Fed, it follows like a dog.</brief>
    <spot>Sliding about in the pit</spot>
  </row>
  <row>
    <name>The Mist Cauldron</name>
    <look>White **mist** fills a **pit**, and slops over the edge. Faces form in it and fall apart.</look>
    <one>**Mist.** It shows the face of anyone dead who is named, and they can nod or shake their head, three times in all. {{wronged}} appears, and weeps. For {{dead}} it shows only the tomb.</one>
    <two>**Pit.** It is 20 ft deep ({{harm}}), and a yard wider than it looks.</two>
    <hint>cold mist round the ankles</hint>
    <brief>Name the dead and their face forms, to nod or shake three times.</brief>
    <spot>Just under the mist</spot>
  </row>
  <row>
    <name>The Conscience</name>
    <look>A neat **pit** has been pressed into the rock, 10 ft deep and steep-sided. At the bottom lies a **lead box** no bigger than a plum.</look>
    <one>**Pit.** The box made it, by lying there.</one>
    <two>**Lead box.** The embalmers took this out of {{dead}}, unused. It can be lifted only by someone who has just told their own worst deed aloud, and for only an hour to each telling. No deed works twice. Handed or thrown to its owner, it pins the sleeper down for three rounds.</two>
    <hint>stone groaning under a load</hint>
    <brief>The sleeper’s conscience. Confess to carry it an hour; it pins {{dead}} three rounds.</brief>
    <spot>Under the lead box</spot>
  </row>
  <row>
    <name>The Sawpit</name>
    <look>Two **skeletons**, one over a pit and one in it, work a great **saw** through nothing. Sawdust lies deep. They look at you lengthwise.</look>
    <one>**Saw.** It halves anything without harm, and both halves go on working: a lantern, a shield, a person. Half a person hops, has half the hit points, and can be somewhere else. Pressed together by dawn, they join; later, never.</one>
    <two>**Skeletons.** The one below does all the work, and does it free for anyone who gets him a go on top.</two>
    <hint>a long saw, rasping</hint>
    <brief>They saw anything, or anyone, into two working halves. Rejoin them by dawn.</brief>
    <spot>In the sawdust</spot>
  </row>
  <row>
    <name>The Prompter’s Box</name>
    <look>A **ghost** in an eyeshade sits in a little hooded pit, with a thick **script**. “Enter several fools,” she whispers. “Go on, it’s you.”</look>
    <one>**Ghost.** She hisses each person’s words just before they say them. Anyone who manages something that is not in the book delights her, and may tear out a page. She spares two.</one>
    <two>**Script.** A page, read during any later parley, shows what the other side will say next to an offer, before it is made.</two>
    <hint>pages turning, and a hiss</hint>
    <brief>Surprise her, and take a page: it shows the answer to one offer in advance.</brief>
    <spot>Marking the script</spot>
  </row>
  <row>
    <name>The Blanket Party</name>
    <look>Four **skeletons** stand at the bottom of a pit, holding a **blanket** taut between them and gazing upward. They shuffle to stay under you.</look>
    <one>**Skeletons.** They missed someone once, and have practised ever since. They beg for a jumper, and do not miss.</one>
    <two>**Blanket.** Whoever trusts them, backwards and with eyes shut, is theirs. That person’s next fall, anywhere in the barrow, ends here, unhurt and alone. The four then shake hands and crumble.</two>
    <hint>“Left a bit”</hint>
    <brief>Jump in backwards, and your next fall anywhere in the barrow ends here, unhurt.</brief>
    <spot>Caught in the blanket</spot>
  </row>
  <row>
    <name>The Ambush</name>
    <look>A thin **knight** stands on his shield at the bottom of a smooth-sided **pit**. “Move along,” he says. “You are spoiling my ambush.”</look>
    <one>**Knight.** Sir Brice {{fighter}} fell in nine days ago, and would die sooner than be rescued. He cuts any rope that is offered. If someone above cries for help he is up it at once, and guards them until sunset, with advice.</one>
    <two>**Pit.** It is 15 ft deep ({{hurt}}). He has eaten his belt.</two>
    <hint>a stomach growling, in armour</hint>
    <brief>Sir Brice {{fighter}} refuses rescue. Cry for help, and he climbs out to guard you.</brief>
    <spot>Under his shield</spot>
  </row>
  <row>
    <name>The Dark Store</name>
    <look>A pit is brim-full of **darkness**, which ripples. Your light stops at its surface. A **bucket** stands by, in a puddle of the same.</look>
    <one>**Darkness.** It has been draining here for centuries, and is very strong. The pit is only chest-deep, but whoever goes under is blind until washed. Daylight dries it up.</one>
    <two>**Bucket.** A bucketful, thrown, blacks out a room for an hour, even to the dead. A coat of it makes a person a shadow, who leaves black footprints.</two>
    <hint>a thick, slow slopping</hint>
    <brief>Liquid dark. A bucketful blacks out a room for an hour; a ducking blinds.</brief>
    <spot>Under the bucket</spot>
  </row>
  <row>
    <name>The Old Problem</name>
    <look>A haggard **farmer** sits by a pit, with a basket on a rope. At the bottom are a wolf, a goat and a **cabbage**, evenly spaced.</look>
    <one>**Farmer.** The basket lifts one at a time, and he has been told that the wolf {{fighter}} will eat the goat, or the goat the cabbage. He gives any of the three to whoever gets them all out.</one>
    <two>**Cabbage** {{brute}}. This is the one that eats things, and both animals are edging away. It spares whoever waters it.</two>
    <hint>a bleat, and a growl</hint>
    <brief>Lift out wolf, goat and cabbage, and keep one. The cabbage {{brute}} is the predator.</brief>
    <spot>In the basket</spot>
  </row>
  <row>
    <name>The Great Drum</name>
    <look>A **hide** is stretched tight across a pit, a yard down. High above it is a **ledge**, and beside that a dent in the roof.</look>
    <one>**Hide.** One bounce reaches the ledge; in metal armour, make {{a}} {{dodge}} or reach the roof, for {{hurt}}. Each bounce blows a horn in room {{far}}, and draws the next wandering creature there.</one>
    <two>**Ledge.** It holds the drummer’s padded boots, in which any drop of 20 ft is a bounce.</two>
    <echo>**A bronze horn** gapes from the floor. When anyone bounces in room {{here}} it bellows, blows out lights and draws the next wandering creature.</echo>
    <hint>a boom, felt underfoot</hint>
    <brief>Bouncing reaches the ledge, and sounds a horn in room {{far}} that draws wanderers there.</brief>
    <spot>On the high ledge</spot>
  </row>
</table>
