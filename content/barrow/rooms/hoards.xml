<?xml version="1.0" encoding="UTF-8"?>
<!-- Secret rooms, each with a chest and one odd, useful thing. The room’s entry adds the money. -->
<table id="hoards">
  <row>
    <name>The Masons’ Wages</name>
    <look>A banded **chest** stands under a **list** of names. None of them has been ticked off.</look>
    <one>**Chest.** The money is in small packets, each addressed to a widow. Under them is a plumb line that hangs towards the nearest way out.</one>
    <two>**List.** The families still live in {{village}}. Delivering the packets earns free beds there for life.</two>
    <three/>
    <brief>The chest holds a plumb line that hangs towards the way out.</brief>
    <spot>Behind the list</spot>
  </row>
  <row>
    <name>The Priest’s Hole</name>
    <look>There is a stool, a chamber pot, and a **chest** with a cushion on it. A **script** is pinned up at eye level.</look>
    <one>**Script.** Someone sat here to be the voice of {{dead}} for pilgrims. The last line is in a shakier hand: “I did not say that one.”</one>
    <two>**Chest.** It holds their offerings, and a horn that throws a voice to any place in sight.</two>
    <brief>A horn in the chest throws a voice to any place in sight.</brief>
    <spot>Under the cushion</spot>
  </row>
  <row>
    <name>The Second-Best Regalia</name>
    <look>A wooden **dummy** in a moth-eaten robe leans over a **chest**, with a sword raised.</look>
    <one>**Dummy.** It falls on whoever lifts the lid, harmlessly but with a clatter that calls for a wandering check.</one>
    <two>**Chest.** Inside is a mourning cloak. The dead take its wearer for one of themselves until the wearer speaks.</two>
    <brief>A cloak in the chest fools the dead until its wearer speaks.</brief>
    <spot>In the dummy’s sleeve</spot>
  </row>
  <row>
    <name>The Poisoner’s Closet</name>
    <look>Dead **flies** lie in a neat ring round a small, pretty **chest** with shiny handles.</look>
    <one>**Flies.** They walked on the handles, which are smeared. A bare hand needs {{a}} {{endure}}, or its owner takes {{harm}}.</one>
    <two>**Chest.** Inside is a toadstone that sweats when it is near poison and, swallowed, cures it once.</two>
    <brief>Poisoned handles do {{harm}}. A toadstone inside detects poison, and cures it once.</brief>
    <spot>Among the flies</spot>
  </row>
  <row>
    <name>The Toy Cupboard</name>
    <look>A painted **chest** sits among **hobby-horses**, all facing it. They roll their eyes at you.</look>
    <one>**Hobby-horses.** These were the toys of {{dead}}, who was once a child. They whinny for help unless each is patted.</one>
    <two>**Chest.** A tin soldier lies on top. Wound up, it marches 60 ft with the tread of a grown man in armour.</two>
    <brief>A tin soldier, wound up, marches 60 ft with a grown man’s tread.</brief>
    <spot>In a horse’s nosebag</spot>
  </row>
  <row>
    <name>The Armourer’s Secret</name>
    <look>A long **chest** is chained to the floor, with a **spade** laid on top. Something inside is tapping.</look>
    <one>**Chest.** It holds a sword called Sexton, which does double damage to the dead.</one>
    <two>**Spade.** It is needed. The sword will not go back in its sheath, or leave the hand, until each of those that it felled has been decently buried.</two>
    <brief>The sword Sexton does double to the dead, and insists on burying them.</brief>
    <spot>Under the spade</spot>
  </row>
  <row>
    <name>The Seed Store</name>
    <look>It is bitterly dry. A **chest** is sealed all round with pitch, under a **picture** of a crossed-out watering pot.</look>
    <one>**Chest.** It holds what the dead would need to plant the next world. Each of three black beans grows 50 ft of climbable vine in a minute, through anything softer than stone.</one>
    <two>**Picture.** Any wet starts them, even a sweaty pocket.</two>
    <brief>Three beans each grow 50 ft of vine in a minute when wetted.</brief>
    <spot>Stuck in the pitch</spot>
  </row>
  <row>
    <name>The Anchorite’s Cell</name>
    <look>A **skeleton** sits on a **chest**, with its arms folded and its chin stuck out.</look>
    <one>**Skeleton.** It moves aside if asked politely, and otherwise weighs a ton.</one>
    <two>**Chest.** It holds everything that she gave up, and a hair shirt. This is as good as chain, and keeps its wearer from ever sleeping deeply.</two>
    <brief>Ask the skeleton to move. Its hair shirt is as good as chain.</brief>
    <spot>In the skeleton’s lap</spot>
  </row>
  <row>
    <name>The Bribe</name>
    <look>A **chest** stands open and full, on four small feet. A **note** on top says, “Robbers: take this and go home.”</look>
    <one>**Note.** It is a contract. Whoever takes the money and goes deeper fails the next roll that matters.</one>
    <two>**Chest.** It follows whoever empties it, carries 100 lb, and scratches at doors that are shut on it.</two>
    <brief>The chest follows you. Take its coin and go on: fail one vital roll.</brief>
    <spot>Under the note</spot>
  </row>
  <row>
    <name>The Lamp Room</name>
    <look>Light leaks from every joint of a cedar **chest**. A pane of **smoked glass** hangs beside it.</look>
    <one>**Chest.** It holds a jar of midsummer noon, which lights 60 ft for ever or, smashed, does {{harm}} twice over to all the dead within that range.</one>
    <two>**Smoked glass.** Whoever lifts the lid without it is blind for a turn.</two>
    <brief>A blinding jar of noon. Smashed, it does double {{harm}} to the dead.</brief>
    <spot>Behind the smoked glass</spot>
  </row>
  <row>
    <name>The Embalmer’s Cut</name>
    <look>Brass **rings** hang on nails, sorted by size, over a stained **chest**. Some still have fingers in them.</look>
    <one>**Rings.** The embalmer kept a little from every client. The fingers point at whoever opens the chest, until they are taken down and pocketed.</one>
    <two>**Chest.** A silver needle in the lid sews any wound shut, once a day. It heals {{harm}}, but the part stays cold.</two>
    <brief>A silver needle heals {{harm}} once a day, but the part stays cold.</brief>
    <spot>On the last nail</spot>
  </row>
  <row>
    <name>The Surveyor’s Office</name>
    <look>Two sets of **plans** are pinned over a flat **chest**. One shows a much cheaper barrow.</look>
    <one>**Plans.** The cheaper one was built. It shows that the wall of the tomb is only a foot thick.</one>
    <two>**Chest.** The difference is in here. So is enough red chalk to draw two doors. Each opens through up to 5 ft of stone for one minute.</two>
    <brief>Red chalk draws two real doors, through up to 5 ft of stone.</brief>
    <spot>Behind the plans</spot>
  </row>
  <row>
    <name>The Unwanted Presents</name>
    <look>A **chest** is heaped with **parcels**, their ribbons still tied. Most are the shape of a vase.</look>
    <one>**Parcels.** Foreign courts sent them to the funeral. They are vases. One has been round so often that it bears eleven labels.</one>
    <two>**Chest.** The soft parcel inside is a pair of felt slippers that make no sound, leave no track and set off nothing in a floor.</two>
    <brief>Felt slippers make no sound or track, and set off nothing in a floor.</brief>
    <spot>In the ninth vase</spot>
  </row>
  <row>
    <name>The Ferryman’s Float</name>
    <look>An **oar** leans on a **sea chest**. The floor is wet, and rocks slightly.</look>
    <one>**Sea chest.** The pennies from dead eyes end up here. One has a hole in it. Laid on the tongue of a corpse, it buys one true answer, and is back in its purse by morning.</one>
    <two>**Oar.** Whoever picks it up is hailed by every ghost, and asked for a lift.</two>
    <brief>A holed penny buys one true answer a day from a corpse.</brief>
    <spot>Under the oar</spot>
  </row>
  <row>
    <name>The Spare Shadow</name>
    <look>A **chest** stands by an ironing board. A black, flat **hand** is caught in the lid, and waves.</look>
    <one>**Hand.** It belongs to a dancer’s shadow, the last of a dozen that were packed for {{dead}}. Let out, it fastens to its rescuer’s heels beside the old one.</one>
    <two>**Chest.** The instructions are in the lid. It will slide under a door, look round, and come back to mime what it saw.</two>
    <brief>A spare shadow slides under doors, and mimes what it saw.</brief>
    <spot>Under the ironing board</spot>
  </row>
  <row>
    <name>The Midwife’s Bag</name>
    <look>A **kettle** is just coming to the boil, on no fire, beside a scrubbed **chest** and a pile of towels.</look>
    <one>**Kettle.** It has been kept ready for the rebirth of {{dead}}, and screams if the chest is opened with unwashed hands: make a wandering check.</one>
    <two>**Chest.** Its wooden tongs draw anything out of anything, unharmed, once a day: an arrow from a lung, a ring from a locked box.</two>
    <brief>Wash first. Tongs draw anything out of anything, unharmed, once a day.</brief>
    <spot>Inside the kettle</spot>
  </row>
  <row>
    <name>The Stay of Execution</name>
    <look>A **chest** lies on its side in a drift of **sand**, which is trickling slowly upward into it.</look>
    <one>**Sand.** It is leaking back into an hourglass in the chest. In one turn it will all be in, and the glass ready.</one>
    <two>**Chest.** While the glass runs, for one minute, nothing that has been done to its holder counts yet: wounds, poison, a fall. Then it all does. It refills daily.</two>
    <brief>An hourglass puts off all its holder’s injuries for one minute a day.</brief>
    <spot>Under the sand</spot>
  </row>
  <row>
    <name>The Dog’s Hoard</name>
    <look>A **chest** has been half buried, by paws. Slippers and bones lie round it, and an empty **collar** stands a foot above the floor, growling.</look>
    <one>**Collar.** The ghost of a lapdog {{weakling}} stole all this from the funeral. It can be bought with a sausage.</one>
    <two>**Chest.** Among the coins is a chewed leather ball. Thrown, it must be chased by anything on four legs, alive or dead.</two>
    <brief>A ghost lapdog guards a ball that anything four-legged must chase.</brief>
    <spot>In the dog’s bowl</spot>
  </row>
  <row>
    <name>The Tiring Room</name>
    <look>A **chest** stands before a tall **mirror**. In the mirror it is open; here it has no lid, hinge or keyhole.</look>
    <one>**Mirror.** Whoever gropes about while watching the glass can lift things out of the reflected chest. Looking round at the hand costs {{hurt}}.</one>
    <two>**Chest.** Under the coins, which all read backwards, is a left-hand glove. It picks up whatever its wearer can touch the reflection of, up to a pound.</two>
    <brief>Reach in by the mirror. A glove picks things up by their reflections.</brief>
    <spot>Behind the mirror</spot>
  </row>
  <row>
    <name>The Drover’s Rest</name>
    <look>A mossy **milestone** stands indoors, next to a **chest** with mud on its corners. The stone says HOME 0.</look>
    <one>**Milestone.** It says that to everyone, in the end. Sitting on it needs {{a}} {{resist}} to get up within the hour.</one>
    <two>**Chest.** It holds three lengths of road, rolled like bandages. Thrown, each lies firm across 30 ft of water, pit or fire for a turn.</two>
    <brief>Three rolls of road each lie firm across 30 ft of anything.</brief>
    <spot>Under the milestone</spot>
  </row>
  <row>
    <name>The Tithe of Sleep</name>
    <look>Feathers cover the floor. A **chest** is snoring, with a **pillow** strapped over its keyhole.</look>
    <one>**Pillow.** Whoever takes it off without stopping their ears needs {{a}} {{resist}}, or sleeps for an hour.</one>
    <two>**Chest.** {{dead}} took one night’s sleep in ten from the whole valley. Four nights are left, in little bags. Each is a full rest in one minute, or fells a foe who is hit in the face.</two>
    <brief>Four bags of sleep: a night’s rest in a minute, or a foe felled.</brief>
    <spot>Under the pillow</spot>
  </row>
  <row>
    <name>The Fool’s Pension</name>
    <look>A **chest** is marked THIS SIDE UP, upside down. A fool’s **cap** hangs above it, and a bucket above that.</look>
    <one>**Chest.** Opened as it stands, it tips the bucket: whitewash. Inside is a bladder on a stick. Whoever is hit with it must hear out one sentence before doing anything else, however long the sentence.</one>
    <two>**Cap.** Stitched inside is “I told them about {{wronged}}. They roared.”</two>
    <brief>Whoever is hit with the fool’s bladder must hear out one sentence.</brief>
    <spot>In the cap and bells</spot>
  </row>
  <row>
    <name>The Bee Bole</name>
    <look>A straw **skep** hums on top of a **chest**. A little black bow has been laid ready beside it.</look>
    <one>**Skep.** Nobody told the bees of the death. They sting for {{hurt}} a round until someone ties on the bow and breaks the news.</one>
    <two>**Chest.** It holds a queen in a silver cage. Whoever carries her can send the swarm, once a day, to fill a helmet or find a flower, wine or blood.</two>
    <brief>Tell the bees of the death. Their caged queen then sends them on errands.</brief>
    <spot>Under the skep</spot>
  </row>
  <row>
    <name>The Hush Money</name>
    <look>Your footsteps make no sound here. A **chest** is packed round with **sawdust**, and its hinges move without a squeak.</look>
    <one>**Chest.** It holds a grey sponge that soaks up all noise within 10 ft. It is full after an hour.</one>
    <two>**Sawdust.** A label in it says WRING OUT OF DOORS. Squeezed or sat on, the sponge lets go of everything at once: {{hurt}} to all near, and a wandering check.</two>
    <brief>A sponge soaks up an hour’s noise. Squeezed, it releases all at once.</brief>
    <spot>In the sawdust</spot>
  </row>
  <row>
    <name>The Unsent Price</name>
    <look>A **chest** sits in one pan of a huge **balance**. In the other is a child’s chair.</look>
    <one>**Balance.** This was a hostage’s weight in coin, measured out and never sent. Emptying the chest drops the chair with a crash, unless it is caught: make a wandering check.</one>
    <two>**Chest.** It also holds a brass weight marked ENOUGH. In any bargain, laid beside a fair offer, it makes the other side accept. They keep it.</two>
    <brief>A brass weight marked ENOUGH makes anyone accept one fair offer.</brief>
    <spot>Under the scale pan</spot>
  </row>
  <row>
    <name>The Winter Cupboard</name>
    <look>A **snowman** with coal teeth stands behind a frosted **chest**, holding a real axe.</look>
    <one>**Snowman.** It {{fighter}} attacks whoever touches the chest, but backs away from a torch and can be held in a corner by one.</one>
    <two>**Chest.** The coins stick to bare skin. Among them is a snowball that never melts. Dropped in water, it freezes 20 ft of it hard until it is chipped out.</two>
    <brief>A snowman {{fighter}} guards a snowball that freezes 20 ft of water.</brief>
    <spot>In the snowman’s hat</spot>
  </row>
  <row>
    <name>The Cobbler’s Last</name>
    <look>One enormous **boot** stands on a **chest**. There is a head-shaped dent in the roof above it.</look>
    <one>**Boot.** It is one of a seven-league pair, much worn down. A step in it goes exactly 70 ft, straight ahead. Anything solid in the way does {{harm}}.</one>
    <two>**Chest.** It holds the cobbler’s fee, and a note: “Pace it out first. The other was last seen over the sea.”</two>
    <brief>A boot steps exactly 70 ft. Hitting anything on the way does {{harm}}.</brief>
    <spot>Inside the odd boot</spot>
  </row>
  <row>
    <name>The Hangman’s Savings</name>
    <look>A black hood lies folded on a **chest**. Over it a **rope** is tying and untying itself, for practice.</look>
    <one>**Rope.** It is 40 ft long, and ties or looses any knot on command. It has retired, and goes limp if asked to hurt anyone. It is apt to rest on people’s shoulders.</one>
    <two>**Chest.** The money is in tips, each wrapped in a note that says “Be quick.”</two>
    <brief>A retired hangman’s rope ties and unties on command, but will hurt nobody.</brief>
    <spot>Under the hood</spot>
  </row>
  <row>
    <name>The Linen Cupboard</name>
    <look>A **chest** is lined with cedar, and full of **holes**. They are neatly stacked, in three sizes.</look>
    <one>**Holes.** A thrifty housekeeper saved them from the linen. Three are still sound: a pinhole, a buttonhole and one as wide as a fist. Each can be pressed into anything thinner than a hand, such as a barrel, boat or breastplate, and stays there.</one>
    <two>**Chest.** Lifted carelessly, it leaks its coins.</two>
    <brief>Three loose holes can be pressed into any barrel, boat or breastplate.</brief>
    <spot>Under the largest hole</spot>
  </row>
  <row>
    <name>The Witch’s Deposit</name>
    <look>A stuffed **cat** lies on a **chest**. Eight notches have been cut in the lid, by claws.</look>
    <one>**Cat.** It has one life left, and was saving it. Carried along and spoken to daily, it gives that life to the next of the party who dies. They wake disliking water and dogs.</one>
    <two>**Chest.** Opened without first stroking the cat, it is full of dead mice. Shut it and try again.</two>
    <brief>Stroke the stuffed cat. Its ninth life goes to the next who dies.</brief>
    <spot>Under the cat</spot>
  </row>
  <row>
    <name>The Herald’s Cupboard</name>
    <look>A **tabard** hangs over a **chest**. Both are covered in small print, and somebody clears a throat.</look>
    <one>**Tabard.** It announces whoever opens the chest, with all their titles and one thing that they are wanted for.</one>
    <two>**Chest.** It holds three blank visiting cards. Whatever name and rank are written on one, the first person to read it believes for an hour, and has been expecting.</two>
    <brief>Three blank cards: the first reader believes whatever name and rank is written.</brief>
    <spot>Behind the tabard</spot>
  </row>
  <row>
    <name>The Gleaners’ Share</name>
    <look>A line of **ants** runs from a crack to a **chest**, each carrying a grain of gold dust.</look>
    <one>**Ants.** They have been robbing the barrow for centuries, and will strip a sleeping thief to get it back, unless paid in sugar.</one>
    <two>**Chest.** Their charter is inside, on a reed pipe. Blown, it brings them to sort any heap, or search any room, in one minute. They come three times.</two>
    <brief>A reed pipe calls ants to search a room in a minute, three times.</brief>
    <spot>In the ants’ crack</spot>
  </row>
  <row>
    <name>The Diver’s Locker</name>
    <look>A **chest** is crusted with barnacles. A **herring** swims slowly round it, through the air.</look>
    <one>**Chest.** It holds a stoppered conch with an hour of sea in it. Unstopped, it lets everyone in one room swim through the air as if under water, breathing freely. Flames go out. It can be used a turn at a time.</one>
    <two>**Herring.** It got out, and follows the conch.</two>
    <brief>A conch lets a roomful swim through the air, for six turns in all.</brief>
    <spot>Among the barnacles</spot>
  </row>
  <row>
    <name>The Tantrum</name>
    <look>A **chest** has been thrown across the room, and hangs in mid-air, spilling coins. A long **pin** is stuck through one corner.</look>
    <one>**Pin.** Whatever lifeless thing it is stuck through stays exactly where it is, and bears any weight, until the pin is pulled.</one>
    <two>**Chest.** It goes on its way when that happens, and does {{harm}} to anyone standing in front.</two>
    <brief>A pin fixes any object in mid-air. Pull it and the chest flies ({{harm}}).</brief>
    <spot>Among the hanging coins</spot>
  </row>
  <row>
    <name>The Whipping Boy</name>
    <look>A rag **doll** as big as a child sits on a **chest**, much mended, with its hands held out.</look>
    <one>**Doll.** It took the punishments of the young {{dead}}. Whoever carries it can say “It was him,” and it takes a wound or the blame in their place. It bursts the third time. It flinches.</one>
    <two>**Chest.** It was paid a penny a beating. The chest is quite full.</two>
    <brief>Say “It was him”: the doll takes your wound or blame, three times.</brief>
    <spot>Inside the jacket</spot>
  </row>
  <row>
    <name>The Picnic</name>
    <look>A picnic **chest** lies open on a rug. The plates are laid, and a **wasp** is asleep in the jam.</look>
    <one>**Chest.** The money is under the sandwiches.</one>
    <two>**Wasp.** It belongs to the rug. Whenever that is spread and sat upon, anything that comes by must sit down too and make conversation for a turn. Then the wasp wakes, and everyone may do as they like. It works once a day.</two>
    <brief>Spread the rug: whatever comes must sit and chat for a turn, once daily.</brief>
    <spot>Under the jam pot</spot>
  </row>
  <row>
    <name>The Locksmith’s Shame</name>
    <look>Broken **picks** lie ankle-deep round a **chest** with eleven keyholes. The lid is slightly ajar.</look>
    <one>**Chest.** It has never been locked. Turning anything in a keyhole locks it, for an hour. Inside is a loose brass keyhole. Stuck on any wall, lid or door, it can be peeped through.</one>
    <two>**Picks.** One is bent round a note: “Have tried everything.”</two>
    <brief>The chest is not locked. A loose keyhole peeps through whatever it sticks to.</brief>
    <spot>Under the broken picks</spot>
  </row>
  <row>
    <name>The Dowry</name>
    <look>A painted **chest** stands among sheets that have never been unfolded. A red **thread** runs out from under its lid.</look>
    <one>**Thread.** It snags the first person to step over it, by the little finger, and cannot be cut.</one>
    <two>**Chest.** The other end is inside, and can be tied to anyone or anything. The thread then always shows the way there, round every corner, and carries tugs. Only the far end unties.</two>
    <brief>An endless red thread ties your finger to anything, and leads back to it.</brief>
    <spot>In the folded sheets</spot>
  </row>
  <row>
    <name>The Rat-Catcher’s Fee</name>
    <look>A **chest** stands inside a cage with its door propped open. On the lid is a very large piece of **cheese**.</look>
    <one>**Cheese.** It is the trigger. Lifting it drops the door, which takes three noisy turns to bend. The chest can be dragged out with the cheese still on it.</one>
    <two>**Chest.** It holds a grey, whiskered nightcap. Its wearer is a rat until it is pulled off, which needs a friend.</two>
    <brief>Leave the cheese alone. A nightcap makes you a rat until someone removes it.</brief>
    <spot>Under the cage</spot>
  </row>
  <row>
    <name>The Last Straw</name>
    <look>The skeleton of a **camel** kneels under a towering load, with a **chest** on top. Its back is broken.</look>
    <one>**Chest.** It can be reached by a careful climb. Lying on the lid is one golden straw.</one>
    <two>**Camel.** The straw did that. Laid on anything that is already bearing a load, it breaks it: a beam, a bridge, a porter, a barred door that is being shoved. It works twice more.</two>
    <brief>A golden straw breaks anything that is bearing a load, twice.</brief>
    <spot>Under the camel’s foot</spot>
  </row>
</table>
