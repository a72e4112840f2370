<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: what stands on each tile. A landmark or terrain needs two rows or more, for the deepest dungeon. -->
<tables>
  <table id="eerie-halls">
    <row>
      <landmark>pillars</landmark>
      <name>The Stilt Hall</name>
      <sight>Pillars in darned stockings go up into the dark.</sight>
      <text>They are legs. Tickle one and the whole hall walks, which counts as getting lost.</text>
      <trigger>a loose garter</trigger>
    </row>
    <row>
      <landmark>pillars</landmark>
      <name>The Candle Nave</name>
      <sight>The pillars are tallow, and lit at the top.</sight>
      <text>Each is carved with the name of a living king. A hand’s breadth cut away is a year of his life, and burns all night.</text>
      <trigger>a dribble of wax</trigger>
    </row>
    <row>
      <landmark>pillars</landmark>
      <name>The Hall of Heights</name>
      <sight>Every pillar is notched with children’s heights.</sight>
      <text>The party’s own are here. Stand against an old notch and you are that age until you leave this level.</text>
      <trigger>the lowest notch</trigger>
    </row>
    <row>
      <landmark>tombs</landmark>
      <name>The Dormitory</name>
      <sight>Rows of stone coffins, with slippers beside each.</sight>
      <text>The knights inside sleep until they are needed. Any noise, and one asks if it is time. Told yes, he fights one battle, then asks for proof.</text>
      <trigger>an odd slipper</trigger>
    </row>
    <row>
      <landmark>tombs</landmark>
      <name>The Fitting Room</name>
      <sight>Open coffins, chalked and pinned like half-made coats.</sight>
      <text>One fits each visitor. An hour in yours heals d6 hp, and a tailor is heard to say that it will be ready on Thursday.</text>
      <trigger>a pincushion</trigger>
    </row>
    <row>
      <landmark>tombs</landmark>
      <name>The Seed Beds</name>
      <sight>Coffins full of black earth, each with a label.</sight>
      <text>Whatever is buried here comes up in an hour as two, both half the size. This works on the dead, who wake.</text>
      <trigger>a dibber</trigger>
    </row>
    <row>
      <landmark>pool</landmark>
      <name>The Late Mirror</name>
      <sight>A still pool reflects the room as it was an hour ago.</sight>
      <text>Watch for a turn to see who passed and what they hid. Anything dropped in was lying here when the party arrived.</text>
      <trigger>a mooring ring</trigger>
    </row>
    <row>
      <landmark>pool</landmark>
      <name>The Laundry</name>
      <sight>Shadows soak in a steaming pool, weighted with stones.</sight>
      <text>A borrowed one hides its wearer 4 times in 6, but makes its old owner’s gestures, and he was a poisoner.</text>
      <trigger>a mangle handle</trigger>
    </row>
    <row>
      <landmark>pool</landmark>
      <name>The Milk Cellar</name>
      <sight>A lake of milk, ringed with ten thousand saucers.</sight>
      <text>Every drop left on a doorstep ends here. Drink from a saucer and you know that house’s worst secret.</text>
      <trigger>a cracked saucer</trigger>
    </row>
    <row>
      <landmark>well</landmark>
      <name>The Wish Office</name>
      <sight>A well, with a clerk’s stool and a spike of receipts.</sight>
      <text>Wishes arrive in the bucket, wrapped round pennies. Grant one at home and your next failed save succeeds. The top one asks for a goat.</text>
      <trigger>the spike</trigger>
    </row>
    <row>
      <landmark>well</landmark>
      <name>The Upward Well</name>
      <sight>The rope stands straight up, and the bucket drips at the ceiling.</sight>
      <text>A mouthful of the water makes you fall upward for a turn. There are {{d4+1}} mouthfuls, and they keep in a flask held upside down.</text>
      <trigger>the windlass</trigger>
    </row>
    <row>
      <landmark>well</landmark>
      <name>The Echo Well</name>
      <sight>A well is muttering answers, with long gaps between.</sight>
      <text>It answers each question truly, one question early. As the party comes in, it says “No, and don’t try.”</text>
      <trigger>a chained cup</trigger>
    </row>
    <row>
      <landmark>statue</landmark>
      <name>The Unfinished Guest</name>
      <sight>A statue, half carved, is starting to look like one of you.</sight>
      <text>It gains a feature each turn, and its model loses the use of it. Chip the feature off to get it back.</text>
      <trigger>a mallet</trigger>
    </row>
    <row>
      <landmark>statue</landmark>
      <name>The Forfeit</name>
      <sight>A stone girl faces the wall, hands over her eyes, counting.</sight>
      <text>She has reached ninety. In a turn, whoever is not hidden is stone for an hour. Those she misses may ask her the way: +1 Wisdom on this level.</text>
      <trigger>her plait</trigger>
    </row>
    <row>
      <landmark>statue</landmark>
      <name>The Old Landlord</name>
      <sight>A bronze giant holds out his palm, worn bright.</sight>
      <text>Pay a coin each and no door on this level opens for monsters. Pay nothing and they all open a round early.</text>
      <trigger>his thumb</trigger>
    </row>
    <row>
      <landmark>altar</landmark>
      <name>The Lost Property</name>
      <sight>An altar heaped with single gloves, keys and milk teeth.</sight>
      <text>Anything that a character ever mislaid is here, given a turn’s rummaging. Something else of theirs is missing afterwards.</text>
      <trigger>a glove, pointing</trigger>
    </row>
    <row>
      <landmark>altar</landmark>
      <name>The Chapel of the Hare</name>
      <sight>Tiny pews face an altar laid with one carrot.</sight>
      <text>Kneel, and you can outrun anything until you next eat meat. Every hound in fairy-land knows it.</text>
      <trigger>a hymn board</trigger>
    </row>
    <row>
      <landmark>altar</landmark>
      <name>The Weighing Stone</name>
      <sight>An altar with brass scales, and a feather in one pan.</sight>
      <text>Lay a promise in the other and it can never be broken. A lie tips the scales and rings a bell: the nearest creature comes.</text>
      <trigger>the smallest weight</trigger>
    </row>
    <row>
      <landmark>table</landmark>
      <name>The Long Pudding</name>
      <sight>A feast is laid, and the chairs are still warm.</sight>
      <text>A mouthful heals all hp. After it, mortal food tastes of wool, and the eater counts as a level lower when escaping.</text>
      <trigger>the salt cellar</trigger>
    </row>
    <row>
      <landmark>table</landmark>
      <name>The Adjourned Trial</name>
      <sight>A jury of empty hats sits round a table.</sight>
      <text>The charge is trespass. A good speech wins a writ that one creature must obey once; a poor one costs the speaker’s boots.</text>
      <trigger>a gavel</trigger>
    </row>
    <row>
      <landmark>table</landmark>
      <name>The Card Party</name>
      <sight>Hands of cards hover over a table, waiting for a fourth.</sight>
      <text>The stake is a year of life. Roll a d6: on 4–6 the player is a year younger, and otherwise older. Cheating is expected, and adds 1.</text>
      <trigger>the knave of spades</trigger>
    </row>
    <row>
      <landmark>roots</landmark>
      <name>The Underside</name>
      <sight>Roots hang from the roof, with turnips seen from below.</sight>
      <text>This is a garden near the party’s home. Nobody fits through, but a note tied to a turnip will be read, some year.</text>
      <trigger>a pale carrot</trigger>
    </row>
    <row>
      <landmark>roots</landmark>
      <name>The Bell Pulls</name>
      <sight>Roots run across the cave, each with a servant’s bell.</sight>
      <text>Tug one and name a tree that you have climbed. It tells you what is happening beneath it now, mostly about squirrels.</text>
      <trigger>a bell with no clapper</trigger>
    </row>
    <row>
      <landmark>roots</landmark>
      <name>The Family Tree</name>
      <sight>Roots writhe over the floor, knotted into faces that you nearly know.</sight>
      <text>They are the guide’s forebears, and they disapprove. Bear a turn of it meekly and they give directions worth one stage.</text>
      <trigger>a great-aunt’s nose</trigger>
    </row>
    <row>
      <landmark>pit</landmark>
      <name>The Yawn</name>
      <sight>The floor gapes, and breathes out warm air.</sight>
      <text>Look in, and save against spells or sleep for an hour. Sleepers dream of what lies at the bottom of the last stair.</text>
      <trigger>a loose molar</trigger>
    </row>
    <row>
      <landmark>pit</landmark>
      <name>The Oubliette</name>
      <sight>A hole in the floor, and you forget it when you look away.</sight>
      <text>Whatever is thrown in is forgotten by everyone but the thrower, debts and crimes included, if written down.</text>
      <trigger>a knotted handkerchief</trigger>
    </row>
    <row>
      <landmark>pit</landmark>
      <name>The Snow Mine</name>
      <sight>Snow falls upward out of a broken shaft.</sight>
      <text>It is next winter’s, on its way. The draught bears a person’s weight, and a snowball from it puts out any fire.</text>
      <trigger>a frozen pick</trigger>
    </row>
    <row>
      <landmark>bier</landmark>
      <name>The Understudy</name>
      <sight>A glass coffin, with a card: BACK IN FIVE MINUTES.</sight>
      <text>Whoever lies in it sleeps until kissed, safe from poison, wounds and age. It weighs as much as a pony.</text>
      <trigger>a bitten apple</trigger>
    </row>
    <row>
      <landmark>bier</landmark>
      <name>The Wake of the Year</name>
      <sight>An old man lies in state, in a coat of dead leaves.</sight>
      <text>He is last year. His pockets hold {{d3+1}} fine days: shake one out for a turn of noon, anywhere.</text>
      <trigger>a coin on his eye</trigger>
    </row>
    <row>
      <landmark>bier</landmark>
      <name>The Cat’s Funeral</name>
      <sight>A full-sized coffin, with a very small crown on top.</sight>
      <text>Tell any cat of it, and that cat cries “Then I am king!” and owes the party a royal favour.</text>
      <trigger>a velvet tassel</trigger>
    </row>
    <row>
      <landmark>pillars</landmark>
      <name>The Caryatids’ Break</name>
      <sight>The pillars are stone women, and one is waving you over.</sight>
      <text>She wants five minutes off. Hold the roof for her (Strength 13, or d6 a round) and she breaks down one door for you.</text>
      <trigger>a lunch tin</trigger>
    </row>
    <row>
      <landmark>tombs</landmark>
      <name>The Left Luggage</name>
      <sight>Coffins on racks, each with a ticket tied to the handle.</sight>
      <text>A ticket lies on the floor. It claims a live bishop, deposited in error, who can bless once and has missed his connection.</text>
      <trigger>a counter bell</trigger>
    </row>
    <row>
      <landmark>pool</landmark>
      <name>The Ink Bath</name>
      <sight>A black pool, with wet footprints leaving it in joined-up writing.</sight>
      <text>Whoever wades leaves their thoughts written behind them for a day. Following those back counts as mapping.</text>
      <trigger>a blotter</trigger>
    </row>
    <row>
      <landmark>well</landmark>
      <name>The Tear Cistern</name>
      <sight>A well brims with salt water, and a gauge reads WEDDINGS.</sight>
      <text>Turn the dial to FUNERALS or ONIONS and draw a cup. Whoever is splashed weeps accordingly, and loses a round.</text>
      <trigger>the dial’s pin</trigger>
    </row>
    <row>
      <landmark>statue</landmark>
      <name>The Next King</name>
      <sight>A plinth with a crown floating above it, at about your height.</sight>
      <text>Stand under it and natives obey one order each. After the third, they remember what is done with kings at harvest.</text>
      <trigger>the blank nameplate</trigger>
    </row>
    <row>
      <landmark>altar</landmark>
      <name>The Tooth Exchange</name>
      <sight>An altar with a pillow on it, and today’s prices in chalk.</sight>
      <text>A tooth left under it becomes 50 gp while you blink. Put your head under, and it takes them all and pays in full.</text>
      <trigger>a pillow tassel</trigger>
    </row>
    <row>
      <landmark>table</landmark>
      <name>The Christening</name>
      <sight>Twelve gold plates are laid, and one of tin.</sight>
      <text>Sit at gold and you must give up a point of one ability to a baby somewhere. Sit at tin and you may curse one creature to sleep.</text>
      <trigger>a napkin ring</trigger>
    </row>
    <row>
      <landmark>roots</landmark>
      <name>The Mandrake Ward</name>
      <sight>Roots hang in rows from the roof, in knitted bootees.</sight>
      <text>Pull one and it screams: all save against paralysis or drop what they hold. It can be hushed with milk, and carried for later.</text>
      <trigger>a feeding bottle</trigger>
    </row>
    <row>
      <landmark>pit</landmark>
      <name>The Prompter’s Box</name>
      <sight>A hole in the floor whispers what you are about to say.</sight>
      <text>Ask it for your line, and the next thing that you tell a creature is just what it hoped to hear. It sulks if anyone ad-libs.</text>
      <trigger>a dog-eared script</trigger>
    </row>
    <row>
      <landmark>bier</landmark>
      <name>The Dress Rehearsal</name>
      <sight>A coffin stands open, and hired mourners look up hopefully.</sight>
      <text>Lie in it for a turn and hear your eulogy. Death then thinks that you are done: ignore one killing blow, and be unable to inherit.</text>
      <trigger>a black-edged card</trigger>
    </row>
  </table>

  <table id="eerie-glades">
    <row>
      <landmark>stones</landmark>
      <name>The Slow Dance</name>
      <sight>Standing stones, each with one corner lifted.</sight>
      <text>They are dancing, at a step a century. Hum the tune faster and they keep up: d6 damage a round to all in the ring who cannot dance.</text>
      <trigger>a stone fiddle</trigger>
    </row>
    <row>
      <landmark>stones</landmark>
      <name>The Uncounted</name>
      <sight>A ring of stones that never adds up the same.</sight>
      <text>Put a loaf or a coin on each and the count comes right. The odd one out confesses, and will follow the party as a doorstop.</text>
      <trigger>a chalked number</trigger>
    </row>
    <row>
      <landmark>stones</landmark>
      <name>The Parliament</name>
      <sight>Grey stones lean together round a slab, and one is saying “Furthermore”.</sight>
      <text>Anyone on the slab has the floor. Carry a motion, and this level’s law is repealed for a day.</text>
      <trigger>a mossy mace</trigger>
    </row>
    <row>
      <landmark>mound</landmark>
      <name>The Lesser Hill</name>
      <sight>A green mound with a door, from which comes very small music.</sight>
      <text>Inside is fairy-land’s own fairy-land, which the locals dread. A hand put in comes out a minute later, wearing a ring and ten years older.</text>
      <trigger>a boot scraper</trigger>
    </row>
    <row>
      <landmark>mound</landmark>
      <name>The Loaf</name>
      <sight>A turf mound, warm, and slowly rising.</sight>
      <text>It is dough. A slice feeds one for a week. Fire bakes it in a turn, and the smell fetches every creature on the level.</text>
      <trigger>a currant like a cannonball</trigger>
    </row>
    <row>
      <landmark>mound</landmark>
      <name>The Giant’s Knee</name>
      <sight>A round hill, with a patch sewn on it.</sight>
      <text>The rest of him is under the turf, in the bath. Knock, and he lifts the party high enough to see one stage of the way.</text>
      <trigger>a button</trigger>
    </row>
    <row>
      <landmark>tree</landmark>
      <name>The Rag Thorn</name>
      <sight>A bare thorn, tied all over with bandages.</sight>
      <text>Tie on yours and the wound stays here: heal d6. Untie another’s and you have theirs, and a memory of how they got it.</text>
      <trigger>a red rag</trigger>
    </row>
    <row>
      <landmark>tree</landmark>
      <name>The Key Tree</name>
      <sight>A black tree jingles, though there is no wind.</sight>
      <text>Of its keys, {{d3+1}} are ripe. Each opens any one lock, and then rots. A green one locks the lock for ever.</text>
      <trigger>a knothole</trigger>
    </row>
    <row>
      <landmark>tree</landmark>
      <name>The Gallows in Bud</name>
      <sight>A gibbet has taken root, and put out small nooses.</sight>
      <text>A picked noose grows a foot of rope for each lie told near it. It always slips when holding a murderer.</text>
      <trigger>a carved heart</trigger>
    </row>
    <row>
      <landmark>ruin</landmark>
      <name>The Future Inn</name>
      <sight>Roofless walls, and a sign with your guide’s face on it.</sight>
      <text>It is the inn that the guide will retire to, long after. Under the hearth is a note in their hand: one true answer, to a question asked now.</text>
      <trigger>the pot hook</trigger>
    </row>
    <row>
      <landmark>ruin</landmark>
      <name>The House That Left</name>
      <sight>Four walls, and a line of huge footprints leading off.</sight>
      <text>The roof has eloped. The walls shelter the party from all comers for a night, if someone will hear their side of it.</text>
      <trigger>the door knocker</trigger>
    </row>
    <row>
      <landmark>ruin</landmark>
      <name>The Toll House</name>
      <sight>A tumbled booth, with a list of charges for things that you have not done yet.</sight>
      <text>“Bleeding, 2 gp. Running away, 5 gp.” Pay in advance, and that act goes as well as it can, once.</text>
      <trigger>the coin slot</trigger>
    </row>
    <row>
      <landmark>pool</landmark>
      <name>The Moon’s Bath</name>
      <sight>A moon floats in the pool, and there is none overhead.</sight>
      <text>She can be carried in a bucket, and lights 60 feet until it spills. She is furious, and wants a towel.</text>
      <trigger>a sponge</trigger>
    </row>
    <row>
      <landmark>pool</landmark>
      <name>The Sword Return</name>
      <sight>Arms stick up from a mere, each holding a sword.</sight>
      <text>Any may be borrowed: +1 to hit, due back in an hour. After that, an arm comes out of every puddle and tankard.</text>
      <trigger>a date stamp</trigger>
    </row>
    <row>
      <landmark>pool</landmark>
      <name>The Frog Court</name>
      <sight>Frogs in tiny coronets line the bank, lips pursed.</sight>
      <text>A kiss frees one. He is a prince with 1 hp, no skills and a claim to somewhere, and he will not be left behind.</text>
      <trigger>a golden ball</trigger>
    </row>
    <row>
      <landmark>well</landmark>
      <name>The Treacle Well</name>
      <sight>A well, black to the brim, with wasps in attendance.</sight>
      <text>A ladleful cures any disease, or glues a door open for good. The taker speaks very slowly for a day.</text>
      <trigger>the ladle</trigger>
    </row>
    <row>
      <landmark>well</landmark>
      <name>The Three Heads</name>
      <sight>Three heads bob in a well, asking to be combed.</sight>
      <text>Do it gently, and you drop a silver penny with each sentence for a day. Refuse, and it is toads.</text>
      <trigger>an ivory comb</trigger>
    </row>
    <row>
      <landmark>well</landmark>
      <name>The Well of Noon</name>
      <sight>Daylight shines up out of a well, with the sound of a market.</sight>
      <text>It is the day that the party left, still going on. A stoppered flask of it is a torch that no wind can put out.</text>
      <trigger>a sundial</trigger>
    </row>
    <row>
      <landmark>tombs</landmark>
      <name>The Changelings’ Yard</name>
      <sight>Small graves, each holding a log in a nightgown.</sight>
      <text>The logs remember the homes that they were left in. One was brought up as a character’s brother, and asks after Mother.</text>
      <trigger>a wooden rattle</trigger>
    </row>
    <row>
      <landmark>tombs</landmark>
      <name>The Spare Graves</name>
      <sight>Fresh graves, with your names, and the dates in chalk.</sight>
      <text>Rub yours out and write another. You cannot die on this level, but the sexton will hold you to the new date.</text>
      <trigger>a spade</trigger>
    </row>
    <row>
      <landmark>tombs</landmark>
      <name>The Gods’ Acre</name>
      <sight>Graves of forgotten gods, none longer than a loaf.</sight>
      <text>A prayer wakes one, the god of hinges or of lukewarm water. It grants one miracle in its line, and then clings.</text>
      <trigger>a jam jar of flowers</trigger>
    </row>
    <row>
      <landmark>camp</landmark>
      <name>Your Own Camp</name>
      <sight>A fire, and bedrolls exactly like yours, one too few.</sight>
      <text>It is tomorrow’s camp. Whatever is taken from it vanishes from the party’s packs then. Lay another bed, and nobody need die.</text>
      <trigger>the kettle hook</trigger>
    </row>
    <row>
      <landmark>camp</landmark>
      <name>The Cold Fire</name>
      <sight>Bedrolls round a blue fire, and frost on the kettle.</sight>
      <text>It unburns things. Ash fed to it turns back into the letter, rope or person, at a pound a minute.</text>
      <trigger>an icy poker</trigger>
    </row>
    <row>
      <landmark>camp</landmark>
      <name>The Hunt’s Breakfast</name>
      <sight>Saddles round a fire, and bowls with names on for forty hounds.</sight>
      <text>The Hunt is back in three turns. Whoever has a horn or a red coat is taken for a member; anyone else is given a head start.</text>
      <trigger>a stirrup cup</trigger>
    </row>
    <row>
      <landmark>statue</landmark>
      <name>The Fingerpost</name>
      <sight>A stone pilgrim points, but never while you watch.</sight>
      <text>He points at whatever the nearest person least wants to find, and is always right. Using that is a good plan.</text>
      <trigger>his hat</trigger>
    </row>
    <row>
      <landmark>statue</landmark>
      <name>The Scarecrow King</name>
      <sight>A marble king in a straw hat. No bird will fly over him.</sight>
      <text>Whoever wears the hat is shunned by all that flies, arrows too. The king, bareheaded, follows at a walk.</text>
      <trigger>his sceptre</trigger>
    </row>
    <row>
      <landmark>statue</landmark>
      <name>The Sundered Bride</name>
      <sight>A stone bride, with a stone bouquet drawn back to throw.</sight>
      <text>She throws it when all backs are turned, for d6. Whoever catches it is courted by the next creature met.</text>
      <trigger>her ring finger</trigger>
    </row>
    <row>
      <landmark>pit</landmark>
      <name>The Star’s Crater</name>
      <sight>A scorched hole, with something sobbing at the bottom.</sight>
      <text>A fallen star, hot as a stove and heavy as a calf. Thrown from a high place, it hangs over the way home: +1 Wisdom for good, here.</text>
      <trigger>a lump of glass</trigger>
    </row>
    <row>
      <landmark>pit</landmark>
      <name>The Unravelling</name>
      <sight>The ground has frayed into a hole, and one thread trails out.</sight>
      <text>Pull it and the hole widens a yard a round. The thread never breaks or ends, and paying it out counts as mapping.</text>
      <trigger>a darning needle</trigger>
    </row>
    <row>
      <landmark>pit</landmark>
      <name>The Wind’s Kennel</name>
      <sight>A hole in the ground, with a chain going in and a chewed weathercock.</sight>
      <text>The north wind is asleep. Walked and praised, it will fetch one thing or flatten one foe.</text>
      <trigger>the chain’s staple</trigger>
    </row>
    <row>
      <landmark>stones</landmark>
      <name>The Milk Teeth</name>
      <sight>A ring of white stones, one of them loose.</sight>
      <text>Work it free with a rope, and by the next visit there is a sixpence as big as a cartwheel (300 gp). The ground howls, and a wanderer comes.</text>
      <trigger>a length of cotton</trigger>
    </row>
    <row>
      <landmark>mound</landmark>
      <name>The Molehill</name>
      <sight>A small heap of earth, with a flag and a base camp.</sight>
      <text>It grows as it is talked about. Complain for a minute and it is a mountain, with a view worth +1 Wisdom on this level.</text>
      <trigger>a tiny ice axe</trigger>
    </row>
    <row>
      <landmark>tree</landmark>
      <name>The Coat Tree</name>
      <sight>An oak in full overcoat, with buttons coming on.</sight>
      <text>A ripe coat fits, and has a stranger’s door key and 2d6 gp in it. It drops off in the first cold wind.</text>
      <trigger>a low peg</trigger>
    </row>
    <row>
      <landmark>ruin</landmark>
      <name>The Third Pig’s House</name>
      <sight>Brick walls, blown flat, and a wolf sitting very still.</sight>
      <text>He never thought that it would work, and has no plans. Give him one and he blows down anything, once.</text>
      <trigger>the boot scraper</trigger>
    </row>
    <row>
      <landmark>pool</landmark>
      <name>The Ducking Pond</name>
      <sight>A stool on a beam overhangs a pond, and the ducks wear wigs.</sight>
      <text>Whoever floats is declared a witch, and can cast one first-level spell. Whoever sinks takes d6, and gets a certificate.</text>
      <trigger>the beam’s wedge</trigger>
    </row>
    <row>
      <landmark>well</landmark>
      <name>The Cat’s Well</name>
      <sight>A bell is ringing down a well, and something mews.</sight>
      <text>Each time that she is pulled out she has one life fewer, and gives it to her rescuer as d6 hp. She has three, and jumps back in.</text>
      <trigger>a boy’s green cap</trigger>
    </row>
    <row>
      <landmark>tombs</landmark>
      <name>The Pet Cemetery</name>
      <sight>Small headstones, and the sound of tails thumping underground.</sight>
      <text>Call any animal that you have lost, and it comes, earthy, for an hour. It must be told to stay when you leave.</text>
      <trigger>a buried bone</trigger>
    </row>
    <row>
      <landmark>camp</landmark>
      <name>The Tinker’s Pitch</name>
      <sight>A fire, a soldering iron and a sign: HEARTS, VOWS, KETTLES.</sight>
      <text>Anything broken that is left here for a turn is mended, with a tin patch. Leave no payment and something else breaks.</text>
      <trigger>a hanging pan</trigger>
    </row>
    <row>
      <landmark>statue</landmark>
      <name>The Unknown Coward</name>
      <sight>A bronze soldier, caught looking over his shoulder.</sight>
      <text>Lay a flower here and your next flight from a fight succeeds. You come to rest one shift away.</text>
      <trigger>his dropped shield</trigger>
    </row>
    <row>
      <landmark>pit</landmark>
      <name>The Rainbow’s Socket</name>
      <sight>A round hole, stained in seven colours, with a pot at the bottom.</sight>
      <text>The pot holds 200 gp. The rainbow comes down again in d6 rounds: 2d6, and the victim is striped for life.</text>
      <trigger>a wet paintbrush</trigger>
    </row>
  </table>

  <table id="eerie-skies">
    <row><terrain>wood</terrain><text>The oaks are in bud, leaf and acorn all at once.</text></row>
    <row><terrain>wood</terrain><text>The leaves are thin silver, and ring as they fall.</text></row>
    <row><terrain>wood</terrain><text>It is green dusk here, and the beeches hush as you pass.</text></row>
    <row><terrain>wood</terrain><text>Every tree is the same tree, down to the nest.</text></row>
    <row><terrain>pines</terrain><text>Snow lies under the pines, as warm as bread.</text></row>
    <row><terrain>pines</terrain><text>The pines drip amber, with a small lit window in each drop.</text></row>
    <row><terrain>pines</terrain><text>The firs are hung with candles that nobody lit.</text></row>
    <row><terrain>pines</terrain><text>The needles on the ground all point at you.</text></row>
    <row><terrain>marsh</terrain><text>The meres reflect a city that is not there.</text></row>
    <row><terrain>marsh</terrain><text>The reeds repeat your last words, and giggle.</text></row>
    <row><terrain>marsh</terrain><text>Lanterns wade about the fen on long legs.</text></row>
    <row><terrain>marsh</terrain><text>It is raining gently, from the pools to the clouds.</text></row>
    <row><terrain>crags</terrain><text>The boulders float an inch up, and bump like boats.</text></row>
    <row><terrain>crags</terrain><text>The crags are rock salt, licked smooth by something.</text></row>
    <row>
      <terrain>crags</terrain>
      <text>Two moons light a desert of stones, and they disagree about the shadows.</text>
    </row>
    <row><terrain>crags</terrain><text>The rocks are blue ice, with summer flowers inside.</text></row>
    <row><terrain>heath</terrain><text>The sun is setting on all sides of the moor.</text></row>
    <row><terrain>heath</terrain><text>The heather hums, and the bees keep quiet.</text></row>
    <row><terrain>heath</terrain><text>The stars hang so low that the gorse has snagged some.</text></row>
    <row><terrain>heath</terrain><text>Cloud shadows cross the heath under an empty sky.</text></row>
    <row>
      <terrain>wood</terrain>
      <text>The trees have been put in upside down, and birds nest in the roots.</text>
    </row>
    <row><terrain>wood</terrain><text>Autumn is going through the wood with a ladder and a pot.</text></row>
    <row><terrain>wood</terrain><text>Each trunk has a house number.</text></row>
    <row><terrain>pines</terrain><text>The cones tick, and now and then one chimes.</text></row>
    <row><terrain>pines</terrain><text>The pines are combing a cloud, and it is full of tangles.</text></row>
    <row><terrain>pines</terrain><text>The trees are flat, and propped from behind.</text></row>
    <row><terrain>marsh</terrain><text>The bulrushes are lit, and a frog goes round trimming them.</text></row>
    <row><terrain>marsh</terrain><text>The mud hands back each footprint, neatly folded.</text></row>
    <row><terrain>marsh</terrain><text>The mist has been tucked in at the corners.</text></row>
    <row><terrain>crags</terrain><text>The cliffs have drawers, and one is not quite shut.</text></row>
    <row><terrain>crags</terrain><text>Goats stand about on the underside of the ledges.</text></row>
    <row><terrain>crags</terrain><text>The scree is all heads from small statues.</text></row>
    <row><terrain>heath</terrain><text>The moon is on a string, held by someone over the hill.</text></row>
    <row><terrain>heath</terrain><text>A thunderstorm the size of a sheep is grazing nearby.</text></row>
    <row><terrain>heath</terrain><text>The wind goes by in one piece, like a cart.</text></row>
  </table>

  <table id="eerie-side-rooms">
    <row><landmark>urns</landmark><text>**Urns** hold last words, one apiece, heard when the lid is raised.</text></row>
    <row><landmark>urns</landmark><text>**Urns** hold fog, labelled by year. A broken one fills the room.</text></row>
    <row>
      <landmark>urns</landmark>
      <text>**Urns** hold bramble wine. A cup lets you see in the dark for a turn, in tears.</text>
    </row>
    <row><landmark>urns</landmark><text>**Urns** hold bees, asleep in order of rank.</text></row>
    <row><landmark>rubble</landmark><text>**Rubble** is rebuilding itself, and is a wall by the next visit.</text></row>
    <row><landmark>rubble</landmark><text>**Rubble** is stale cake, and will do for rations.</text></row>
    <row><landmark>rubble</landmark><text>**Rubble** hatches if kept warm, into a very small tower.</text></row>
    <row>
      <landmark>rubble</landmark>
      <text>**Rubble** is a troll caught by the sun. The mouth still gives advice.</text>
    </row>
    <row><landmark>chest</landmark><text>**Chests** hold d6 × 10 gp, and scream the amount as it is taken.</text></row>
    <row><landmark>chest</landmark><text>**Chests** are all one chest: what is put in one is in the rest.</text></row>
    <row>
      <landmark>chest</landmark>
      <text>**Chests** hold d6 × 10 gp, under a sleeping hedgehog who has counted it.</text>
    </row>
    <row>
      <landmark>chest</landmark>
      <text>**Chests** hold christening gifts that were never delivered, worth d6 × 10 gp.</text>
    </row>
    <row><landmark>statue</landmark><text>**Small statues** swap plinths when the light goes out.</text></row>
    <row><landmark>statue</landmark><text>**Small statues** hold anything handed to them, doors included.</text></row>
    <row><landmark>statue</landmark><text>**Small statues** inform on the party, unless blindfolded.</text></row>
    <row>
      <landmark>statue</landmark>
      <text>**Small statues** are earlier visitors. Each has half a map on its sleeve.</text>
    </row>
    <row><landmark>bones</landmark><text>**Bones** are a mapper’s, who did not believe in getting lost.</text></row>
    <row>
      <landmark>bones</landmark>
      <text>**Bones** get up and dance for any whistler, and draw attacks for a round.</text>
    </row>
    <row><landmark>bones</landmark><text>**Bones** belong to no one beast, and try to join the party’s.</text></row>
    <row><landmark>bones</landmark><text>**Bones** make flutes that sing who killed them.</text></row>
    <row>
      <landmark>shelves</landmark>
      <text>**Shelves** hold the ends of dreams from which people were woken.</text>
    </row>
    <row>
      <landmark>shelves</landmark>
      <text>**Shelves** hold shoes, all danced through, in the party’s sizes.</text>
    </row>
    <row><landmark>shelves</landmark><text>**Shelves** hold pickled Tuesdays. Opening one wastes an hour.</text></row>
    <row>
      <landmark>shelves</landmark>
      <text>**Shelves** hold books that the party will write. Most are apologies.</text>
    </row>
    <row>
      <landmark>urns</landmark>
      <text>**Urns** hold applause. Opened behind a foe, one makes it turn and bow.</text>
    </row>
    <row>
      <landmark>urns</landmark>
      <text>**Urns** hold cold tea, with a true fortune at the bottom of the last.</text>
    </row>
    <row>
      <landmark>rubble</landmark>
      <text>**Rubble** is numbered. An hour’s work makes it a privy, with a secret door.</text>
    </row>
    <row><landmark>rubble</landmark><text>**Rubble** comes back when thrown, a round later, for 1 damage.</text></row>
    <row>
      <landmark>chest</landmark>
      <text>**Chests** hold d6 × 10 gp, and follow the taker about, empty and reproachful.</text>
    </row>
    <row>
      <landmark>chest</landmark>
      <text>**Chests** hold a smaller room, with a smaller party opening a chest.</text>
    </row>
    <row>
      <landmark>statue</landmark>
      <text>**Small statues** catch colds, and their sneezes bring a wanderer.</text>
    </row>
    <row>
      <landmark>statue</landmark>
      <text>**Small statues** point the way down if tipped a coin, and the wrong way if not.</text>
    </row>
    <row>
      <landmark>bones</landmark>
      <text>**Bones** are all wishbones. Whoever gets the big half adds 1 to one roll.</text>
    </row>
    <row><landmark>bones</landmark><text>**Bones** spell out a rude opinion of the last plan.</text></row>
    <row>
      <landmark>shelves</landmark>
      <text>**Shelves** hold jars of spare minutes. One buys an extra round.</text>
    </row>
    <row>
      <landmark>shelves</landmark>
      <text>**Shelves** hold noses, labelled. Each smells only one thing, a mile off.</text>
    </row>
  </table>

  <table id="eerie-laws">
    <row>
      <name>Contraries</name>
      <text>Natives mean the opposite of what they say, and assume that the party does.</text>
    </row>
    <row>
      <name>Thanks</name>
      <text>Whoever says “thank you” owes the hearer a service, and cannot leave the level until it is done.</text>
    </row>
    <row>
      <name>Iron</name>
      <text>Iron shrieks when drawn. Its bearer never surprises anyone, but deals 1 more damage.</text>
    </row>
    <row>
      <name>Names</name>
      <text>Anyone called by their true name must stop and bow, losing the round. The natives are listening.</text>
    </row>
    <row>
      <name>Widdershins</name>
      <text>Left turns work as usual. A third right turn in a row gets the party lost.</text>
    </row>
    <row>
      <name>Hospitality</name>
      <text>Nobody can strike a person who is eating, or be the first to stop a meal.</text>
    </row>
    <row>
      <name>Smallness</name>
      <text>Visitors shrink by a tenth each turn, down to the size of a cat. Their gear does not. Stairs mend it.</text>
    </row>
    <row>
      <name>Rhyme</name>
      <text>A spell or an order works only if it rhymes. A couplet shouted with a blow adds 1 to hit.</text>
    </row>
    <row><name>Swaps</name><text>Nothing can be picked up unless something is put down in its place.</text></row>
    <row>
      <name>Threes</name>
      <text>Whatever is tried a third time succeeds, for monsters too. The rolls to get home are exempt.</text>
    </row>
    <row>
      <name>Shadows</name>
      <text>Shadows walk ten feet ahead of their owners, and set off traps a round early.</text>
    </row>
    <row>
      <name>Mourning</name>
      <text>Everyone wears black for a wren. Laughter, at the table too, fetches the nearest creature.</text>
    </row>
    <row>
      <name>Ink</name>
      <text>Maps come true for a turn, mistakes first, and then the ink crawls off. Each can do this once.</text>
    </row>
    <row><name>Masks</name><text>Anyone in a mask is taken for whatever it shows, however badly made.</text></row>
    <row>
      <name>Courtesy</name>
      <text>The first to bow in any meeting acts first. The natives have very supple backs.</text>
    </row>
    <row><name>Lamps</name><text>Flames sing, in harmony if there are several. A hushed one goes out.</text></row>
    <row>
      <name>Debts</name>
      <text>Every wound dealt here is paid back as a bill, at 10 gp a point, by a polite stoat.</text>
    </row>
    <row>
      <name>Salt</name>
      <text>A line of salt is a stone wall to natives. They will pay 100 gp a pinch to have it taken away.</text>
    </row>
    <row>
      <name>Lies</name>
      <text>A lie drops from the mouth as a live beetle, which follows the liar and repeats it.</text>
    </row>
    <row><name>Sleep</name><text>Whoever sits down sleeps until shaken, and wakes with a foot of beard.</text></row>
    <row><name>Queues</name><text>Foes attack one at a time, in order of arrival. So must the party.</text></row>
    <row><name>Hats</name><text>The tallest hat present is in charge, and may give one order a turn.</text></row>
    <row><name>Questions</name><text>Whoever answers a question with a statement pays the asker a coin.</text></row>
    <row><name>Bare Feet</name><text>The shod move at half speed, and the ground says “Ow”.</text></row>
    <row>
      <name>Borrowing</name>
      <text>Anything asked for politely must be lent for a turn, weapons included.</text>
    </row>
    <row><name>Old Age</name><text>The eldest in any fight cannot be hit until everyone younger has been.</text></row>
    <row><name>Echoes</name><text>Each spell is cast again a round later, on its caster.</text></row>
    <row><name>Pairs</name><text>Whoever is not holding a hand is invisible to their friends.</text></row>
    <row>
      <name>Boasts</name>
      <text>A boast is true for one round. Then the boaster must do it again unaided, or take d6.</text>
    </row>
    <row>
      <name>Bedtime</name>
      <text>Every sixth turn a gong sounds. Whoever is not lying down is carried to the level’s start.</text>
    </row>
  </table>

  <table id="eerie-stairs">
    <row><text>a spiral stair inside a hollow thighbone</text></row>
    <row><text>a ladder of plaited hair, still attached to someone</text></row>
    <row><text>a chute of polished horn, with a pile of mats</text></row>
    <row><text>a flight of open books, which close after you</text></row>
    <row><text>a rabbit hole with a banister</text></row>
    <row><text>a waterfall that has been folded into steps</text></row>
    <row><text>a dumb waiter, worked by a sulking mole</text></row>
    <row><text>a stair of toadstools, each good for one footfall</text></row>
    <row><text>a bucket on a spider’s thread</text></row>
    <row><text>an open trunk, with steps going down among the coats</text></row>
    <row><text>a beanstalk growing downward</text></row>
    <row><text>a stair that is only a shadow, and needs a lamp held to the left</text></row>
    <row><text>a trapdoor, with treetops a long way under it</text></row>
    <row><text>a queue of tortoises, each lower than the last</text></row>
    <row><text>a chimney pot, from which comes a smell of toast</text></row>
    <row><text>a snail shell as big as a hayrick</text></row>
    <row><text>a grave with a stair carpet</text></row>
    <row><text>a shaft full of thistledown, through which one sinks</text></row>
    <row><text>a painted stair, real for those who shut their eyes</text></row>
    <row><text>an anchor chain, rising taut out of a hole</text></row>
    <row><text>a helter-skelter, with a toad taking tickets</text></row>
    <row><text>a stocking, with a ladder in it</text></row>
    <row><text>a plughole, and the water is waiting for you to go first</text></row>
    <row><text>a keyboard of stairs, which plays a funeral march</text></row>
    <row><text>a swing, which is a level lower at each return</text></row>
    <row><text>a candle, ridden down as it burns</text></row>
    <row><text>a giant’s ear, with a sign asking for quiet</text></row>
    <row><text>an hourglass, entered with the sand</text></row>
    <row><text>a fishing line, baited with a pork pie</text></row>
    <row><text>an apple peel, all in one piece</text></row>
  </table>
</tables>
