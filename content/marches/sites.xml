<?xml version="1.0" encoding="UTF-8"?>
<!-- The ordinary sites. `ground` lists where one may stand: terrains, `lake` for a shore, `river` or `road`.
     `look` is read aloud, `hint` is what the next hex notices, and `brief` is all that the handout prints.
     A row that speaks of hex {{far}} has an `echo`, which is printed there. Players read only `rumour`. -->
<table id="site-rows">
  <row>
    <title>The Scarecrow Assize</title>
    <ground>fields meadow</ground>
    <symbol>gallows</symbol>
    <look>Twelve **scarecrows** sit in two rows in the stubble. A thirteenth wears a fleece for a wig. A **rook** stands in the dock.</look>
    <one>**Scarecrows** {{weakling}} move only when nobody is looking. They have tried the rook for three years, and cannot convict until someone speaks for the defence. The judge points at a visitor.</one>
    <two>**Rook.** It did take the barley. If it gets off, it scouts one neighbouring hex each morning for its counsel. If it hangs, the judge gives the prosecutor his coat, which no beast will come near.</two>
    <hint>hats in rows, all facing one way</hint>
    <brief>Scarecrows need lawyers to try a rook. Freed, it scouts a hex daily; hanged, it earns a coat that beasts avoid.</brief>
    <rumour>The scarecrows have been leaving their posts, and all going the same way.</rumour>
    <truth>True</truth>
    <picture>art/scarecrow.svg</picture>
    <alt>A scarecrow judge, and a rook in the dock</alt>
  </row>
  <row>
    <title>The Last Sheaf</title>
    <ground>fields</ground>
    <symbol>mark</symbol>
    <look>One tuft of **wheat** stands uncut in a ploughed field. Rusty **sickles** lie round it in a ring, all thrown from a distance.</look>
    <one>**Wheat.** The harvest’s spirit ran into it forty years ago, as a hare, and nobody dared to finish. She is cramped, and asks to be carried to new corn. Her bearer’s food never runs out, and every dog gives chase.</one>
    <two>**Sickles.** Whoever cuts the tuft needs {{a}} {{endure}} or falls, cut off at the ankles, for {{harm}}. Its grain is solid gold ({{handsome}}), and nothing grows in this hex again.</two>
    <hint>a gold speck in brown plough</hint>
    <brief>A hare-spirit is stuck in the last wheat. Carry her: endless food, and dogs. Cut it: {{harm}}, and gold ({{handsome}}).</brief>
    <rumour>There’s a tuft of wheat with gold ears, and it’s free to whoever cuts it.</rumour>
    <truth>Half true: it cuts back</truth>
    <picture>art/hare.svg</picture>
    <alt>A hare in the last tuft of wheat</alt>
  </row>
  <row>
    <title>Gaffer Long’s Furrow</title>
    <ground>fields meadow heath</ground>
    <symbol>farm</symbol>
    <look>An old **ploughman** and two white oxen are cutting a **furrow**, dead straight. It comes from over the horizon. A cottage is in the way.</look>
    <one>**Ploughman.** He bet that he could plough to the sea without turning, and makes a yard a day. He has already gone through a church. The widow in the cottage has nine days, and offers {{petty}} and her pig to have him bent.</one>
    <two>**Furrow.** Nothing unnatural can cross it. He would stop for anyone who showed him the sea, and he has never seen it, and does not know how big it is.</two>
    <hint>a ruled line across the land</hint>
    <brief>A ploughman heads for the sea through a widow’s cottage. Any salt water would fool him. No uncanny thing crosses his furrow.</brief>
    <rumour>If anything’s after you, get the long furrow between you and it.</rumour>
    <truth>True, of uncanny things</truth>
  </row>
  <row>
    <title>The Tithe Barn</title>
    <ground>fields meadow</ground>
    <symbol>farm</symbol>
    <look>A stone **barn** as big as a minster, with no farm near. A **hatch** slides open, and a thin hand holds out a scoop.</look>
    <one>**Hatch.** The clerk wants a tenth of everything: coins, rope, hair, the story of your life. He measures honestly, and gives a receipt that excuses the bearer from any one toll or forfeit. Those who refuse lose a tenth of their height by morning.</one>
    <two>**Barn.** It holds a tenth of everything for six centuries. A turn’s search finds a tenth of any named thing. The clerk {{fighter}} is made of tenths of people, and would like the rest.</two>
    <hint>a roof too big for any farm</hint>
    <brief>A clerk takes a tenth of everything, or else of your height. His receipt cancels any one toll or forfeit.</brief>
    <rumour>The old tithe barn’s been empty since the monks went. You could sleep there for nothing.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Told Bees</title>
    <ground>fields meadow wood</ground>
    <symbol>farm</symbol>
    <look>Thirty straw **hives** stand in a wall, each tied with black ribbon. A **stool** is set before them. The humming drops as you come near.</look>
    <one>**Stool.** The keeper is dead, and nobody tells the bees anything now. For each piece of true news they answer one question about any place with flowers, by spelling on the wall. A lie gets {{hurt}} in stings.</one>
    <two>**Hives.** Whatever they are told is known all over {{village}} by the next day’s breakfast, through the honey. One comb heals {{hurt}}; they give it for news of a wedding.</two>
    <hint>a smoke of bees</hint>
    <brief>Bees trade one answer for one piece of true news, and sting liars for {{hurt}}. The village hears it all next day.</brief>
    <rumour>Tell the widowed bees your news and they’ll tell you theirs. It goes no further.</rumour>
    <truth>Half true: it goes everywhere</truth>
  </row>
  <row>
    <title>The Mill That Makes Wind</title>
    <ground>fields hills heath meadow</ground>
    <symbol>mill</symbol>
    <look>A **windmill** turns hard on a still day. The grass lies flat on one side of it. Inside, someone is **panting**.</look>
    <one>**Panting.** The miller’s four sons work a treadmill, and the sails make all the wind in the district. They have not had a day off since their father was blown away. An hour’s turn at the wheel lets a visitor choose tomorrow’s weather.</one>
    <two>**Windmill.** Spare gales hang from the beams in knotted stockings, at {{petty}} each. Untied, one knocks down everyone in front: {{dodge}} or {{hurt}}. The father comes over on Thursdays, quite low, and could be caught with a net.</two>
    <hint>sails turning against the wind</hint>
    <brief>Four brothers tread out the wind. Work an hour to choose tomorrow’s weather. Gales in stockings ({{hurt}}, knocks flat) cost {{petty}}.</brief>
    <rumour>You can order your weather at the mill, if you’ve the legs for it.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Wassail Orchard</title>
    <ground>fields meadow</ground>
    <symbol>tree</symbol>
    <look>Old **apple trees** lean on one another, with toast in their branches. The **oldest** has a mug nailed to it. The place reeks of cider.</look>
    <one>**Apple trees.** They are given a drink each Twelfth Night, and have not been sober in living memory. They throw windfalls, sing, and want to fight whoever is tallest. Three {{fighter}} can still stand.</one>
    <two>**Oldest.** For a full mug he tells where a crock is buried. He names a wrong place twice, weeping. The third is under himself ({{handsome}}), and he must be held up while it is dug out, or fall on the digger for {{harm}}.</two>
    <hint>treetops swaying out of time</hint>
    <brief>Drunken apple trees pick fights. The oldest, given three drinks, admits to a crock ({{handsome}}) beneath him. Prop him, or {{harm}}.</brief>
    <rumour>The oldest apple tree knows where there’s money, and he’ll tell you for a drink.</rumour>
    <truth>True, at the third drink</truth>
  </row>
  <row>
    <title>Nether Parva</title>
    <ground>fields meadow heath</ground>
    <symbol>ruin</symbol>
    <look>Grassy humps mark a lost street. One **door** still stands in its frame, with a **boot-scraper**. Smoke rises from nothing, twenty feet up.</look>
    <one>**Door.** Through it the village is whole, and it is the evening before the plague. A parcel of cloth has just come from the city, and the tailor is looking for his scissors. Beds and supper are free. Each dawn, that evening starts again.</one>
    <two>**If the parcel is burned,** ninety people walk out, three centuries late, needing somewhere to live. Whoever handles it needs {{a}} {{endure}} or has a fever for d6 days. The **boot-scraper** takes the sickness off anyone who uses it on leaving.</two>
    <hint>chimney smoke with no chimneys</hint>
    <brief>A lone door opens on a village’s last evening before the plague. Burn the tailor’s parcel, and ninety people come out.</brief>
    <rumour>There’s a door in a field, and a good supper behind it. Wipe your feet coming out.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Dovecote Post</title>
    <ground>fields meadow hills</ground>
    <symbol>tower</symbol>
    <look>A round **dovecote**, white to the knees. A woman with feathers in her hair is sorting very small **letters**.</look>
    <one>**Dovecote.** For a coin, Mistress Culver’s birds take ten words to anyone in the region within the hour. The grey ones go to the dead, and come back thin. She has three of those left, and wants {{petty}} for each.</one>
    <two>**Letters.** She reads them all. One is for a member of the party, in their own handwriting, dated next week. It says “Not the left one.” Once, that player may take back a choice between two things.</two>
    <hint>white birds, leaving in straight lines</hint>
    <brief>Doves take ten words to anyone for a coin, or to the dead for {{petty}}. The postmistress reads everything.</brief>
    <rumour>The pigeon woman can get a letter to your dead mother, and an answer.</rumour>
    <truth>True, three times</truth>
  </row>
  <row>
    <title>The Hiring Stone</title>
    <ground>fields meadow heath</ground>
    <symbol>stones</symbol>
    <look>Five **labourers** wait by a stone, each with the token of a trade: a crook, a mop, a whip, a spade, a **noose**. Moss grows on their boots.</look>
    <one>**Labourers** {{weakling}}. Nobody hired them at the fair of sixty years ago, and they will not go home and say so. Each serves for a year, for a coin, tirelessly. Paid off and praised, they fall to dust, looking gratified.</one>
    <two>**Noose.** The hangman is the best company, and cooks. He expects one job in the year, and if he is not given it he picks one. Anyone who leans on the stone can be hired by whatever comes past, and must go.</two>
    <hint>five people standing very still</hint>
    <brief>Five dead labourers {{weakling}} serve a year for a coin each. The hangman expects one job, or picks his own.</brief>
    <rumour>You can get a servant at the old stone for one coin a year, and no trouble after.</rumour>
    <truth>Half true: mind the hangman</truth>
  </row>
  <row>
    <title>The Turf Maze</title>
    <ground>meadow heath hills</ground>
    <symbol>mark</symbol>
    <look>A **maze** is cut in the turf, ankle-deep and twenty paces wide. A **boy** in an old-fashioned smock is running it, a long way off.</look>
    <one>**Maze.** It is an hour to the middle if the path is kept. Whoever gets there comes out of its twin in hex {{far}}. Stepping over a line costs a day, which passes for everyone else.</one>
    <two>**Boy.** He cheated, often, and is eighty years behind. He would like to be fetched. His little sister is the oldest woman in {{village}}, and has kept his dinner.</two>
    <echo>**A turf maze,** much overgrown, lies close by. An hour’s walk to its middle comes out at its twin, in hex {{here}}.</echo>
    <hint>rings in the grass</hint>
    <brief>An hour in the maze leads to hex {{far}}, and back. Each line stepped over costs a day. A boy is lost inside.</brief>
    <rumour>Walk the turf maze properly and you come out miles off.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Parish Bull</title>
    <ground>meadow fields</ground>
    <symbol>farm</symbol>
    <look>A red **bull** lies chewing in a field with no fence. He wears a **chain of office**. Petitions are stuck on his horns.</look>
    <one>**Bull** {{brute}}. He was elected mayor as an insult to the other candidate, and has governed well for nine years. Put a question of yes or no, with a turnip on either side, and he is right five times in six. He tosses anyone who interrupts.</one>
    <two>**Chain.** It is worth {{handsome}}, and whoever wears it is obeyed by constables and cattle. The other candidate lives in the ditch, and has a plan that needs four people and a cow costume.</two>
    <hint>something red, with a glint on it</hint>
    <brief>A bull {{brute}} is mayor, and answers yes or no rightly 5 times in 6. His rival wants his chain ({{handsome}}) stolen.</brief>
    <rumour>If you want a straight answer, take two turnips to the mayor.</rumour>
    <truth>True</truth>
    <picture>art/bull.svg</picture>
    <alt>A bull in a mayor’s chain</alt>
  </row>
  <row>
    <title>The Unfinished Dance</title>
    <ground>meadow heath hills</ground>
    <symbol>stones</symbol>
    <look>Nine **stones** stand in a ring, each on one leg. A tenth sits apart, with a real **fiddle** under its chin and one string gone.</look>
    <one>**Fiddle.** They were not punished for dancing on a Sunday: the string broke, and they are waiting. Gut, wire or long hair will do. Then they dance the last eight bars, and they weigh two tons each.</one>
    <two>**Stones.** One is short of a partner. Three times {{a}} {{dodge}}, or {{hurt}} for each miss. Afterwards they are girls again, and go home. The partner keeps a garter, whose wearer can turn to stone for an hour each day.</two>
    <hint>a ring of leaning stones</hint>
    <brief>Restring the stone fiddler and partner a stone ({{dodge}} thrice, {{hurt}} a miss). Win a garter: be stone for an hour daily.</brief>
    <rumour>Those nine girls were turned to stone for wickedness, and it’s death to go among them.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Bleaching Ground</title>
    <ground>meadow fields heath</ground>
    <symbol>camp</symbol>
    <look>Long grey shapes are **pegged out** on the grass. Two **washerwomen** are beating another on a rock, and it is kicking.</look>
    <one>**Pegged out** are shadows. For a coin the women unpick yours and wash out one thing that you did; nobody remembers it afterwards, including you. It takes a night to dry, and until then you cannot hide or be healed.</one>
    <two>**Washerwomen.** On 1–2 of a d6 they hand back the wrong one, with a stranger’s habits and enemies. The rinse water runs into a pond, where forty years of misdeeds have grown together {{brute}}. They would pay {{handsome}} to have it seen to.</two>
    <hint>grey washing, laid out in rows</hint>
    <brief>Women wash one deed out of your shadow, and the world’s memory. On 1–2 of a d6 you get a stranger’s back.</brief>
    <rumour>Whatever you’ve done, there’s two women can get it out with soap.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Fairy Pitch</title>
    <ground>meadow heath fields</ground>
    <symbol>mark</symbol>
    <look>Two **goals** of bent willow stand a mile apart. A leather **ball** lies exactly between them. The grass is covered in tiny stud marks.</look>
    <one>**Ball.** The two sides under the hill cannot play without a mortal on each, since they cannot kick anything real. Touch it and you are picked. The match lasts from dusk to dawn, and each mortal risks {{hurt}} in tackles.</one>
    <two>**Goals.** Best of three contests, by any means. The winner is given a boot that kicks open any door, once a day. The loser is kept as a mascot for d4 days. There is no rule against a draw, because nobody has thought of it.</two>
    <hint>two willow hoops, a mile apart</hint>
    <brief>Touch the ball and play all night for the fairies ({{hurt}}). The winner gets a door-kicking boot; the loser is kept d4 days.</brief>
    <rumour>There’s a good leather football lying out there that belongs to nobody.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Goose Cobbler</title>
    <ground>meadow fields marsh</ground>
    <symbol>farm</symbol>
    <look>Six hundred **geese** queue outside a hut. They are walked through warm **tar**, then sand, and come out shod.</look>
    <one>**Tar.** Cobbler Dunnage will do people too, for a coin. For three days the shod cross any hex as if it were meadow, and leave black footprints that a child could follow.</one>
    <two>**Geese.** They are walking to the city, and believe that it is to see the queen. One has her doubts, and asks the party directly. If told the truth, all six hundred join the party, and the drover wants {{handsome}}.</two>
    <hint>a white queue</hint>
    <brief>Tarred feet cross any hex as meadow for three days, leaving prints. Six hundred market geese ask where they are going.</brief>
    <rumour>Get your feet done with the geese and you’ll go over bog like a duck.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Mowers’ Noon</title>
    <ground>meadow fields</ground>
    <symbol>camp</symbol>
    <look>Seven **mowers** lie asleep in half-cut hay, with their hats on their faces. A tall **woman** in white stands over them. The sun is overhead, whatever the hour.</look>
    <one>**Woman** {{fighter}}. She is Noon, and stays while anyone talks to her about hay. When a speaker runs dry she lays them out: {{endure}} or sleep for a day. She goes if someone can prove that it is afternoon.</one>
    <two>**Mowers.** No time passes in this field, so a night’s rest here costs nothing on the calendar. If woken, they give a whetstone: a blade that it has touched cuts through any one thing that grew.</two>
    <hint>one field in full sun</hint>
    <brief>Noon herself {{fighter}} keeps seven mowers asleep. Talk of hay or sleep a day. Rest here takes no time.</brief>
    <rumour>There’s a hayfield where it’s been dinner time since June.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Mole-Catcher’s Rail</title>
    <ground>meadow fields wood</ground>
    <symbol>farm</symbol>
    <look>Hundreds of **moles** hang on a fence, in order of size. The last is as big as a calf. Beyond it is a **molehill** with a cottage on top, tilted.</look>
    <one>**Moles.** Abel Want caught them, and is now afraid to touch the ground. He has lived on his table for a month, and offers a moleskin coat, whose wearer can burrow a yard a minute.</one>
    <two>**Molehill.** The mother {{brute}} is under it, and hunts by footfall. She wants her children taken down and buried, which is half a day’s work, done very quietly. Then she lends her tunnel, which comes up in hex {{far}} in two hours.</two>
    <echo>**A molehill** as high as a hayrick stands near. The tunnel under it reaches hex {{here}} in two hours, and its owner minds trespass.</echo>
    <hint>a cottage at an angle</hint>
    <brief>A giant mole {{brute}} besieges a mole-catcher. Bury her children, and use her two-hour tunnel to hex {{far}}.</brief>
    <rumour>The mole-catcher’s done so well that he’s retired, and never goes out.</rumour>
    <truth>Half true: he dares not</truth>
    <picture>rollpress:content/barrow/art/strays/mole-catcher.svg</picture>
    <alt>A mole-catcher, and a mole behind him</alt>
  </row>
  <row>
    <title>The Gibbet Lodger</title>
    <ground>heath hills fields</ground>
    <symbol>gallows</symbol>
    <look>An iron **cage** hangs from a post. The **man** in it has put up curtains.</look>
    <one>**Man.** Toby Farthing was hung up alive for robbery, and found that nothing can get at him. He sees everything that crosses this hex and the six round it, and tells it for tobacco or a pie.</one>
    <two>**Cage.** Nobody dies while in it, of anything. He is a hundred and nine. He would lend it for one night, to someone who needed it, if he could be quite sure of getting back in. He has about an hour left outside.</two>
    <hint>a gibbet with washing on it</hint>
    <brief>Nobody dies in this gibbet. Its aged tenant trades news of all six neighbouring hexes for a pie.</brief>
    <rumour>The man in the gibbet’s been dead eighty years, and still talks.</rumour>
    <truth>Half true: he is not dead</truth>
  </row>
  <row>
    <title>The Devil’s Apronful</title>
    <ground>heath hills mountains</ground>
    <symbol>stones</symbol>
    <look>A heap of huge **boulders** lies where none should be. A scorched **apron**, with a broken string, is spread over an acre of furze.</look>
    <one>**Boulders.** The Devil was taking them to drop on {{village}} when the string went. He is sitting behind the heap, small and footsore, and asks how far it is. Told that it is a very long way, he asks for proof, such as worn-out shoes.</one>
    <two>**Apron.** If he is convinced he goes home, and leaves it; a piece the size of a sack carries any weight. If he is told the truth he pays {{handsome}}, and one boulder lands on the village each night.</two>
    <hint>a heap of stones as high as a church</hint>
    <brief>The Devil asks how far the village is. Prove it far: get a sack that bears any weight. Tell him: {{handsome}}, and nightly boulders.</brief>
    <rumour>If a lame gentleman asks you the way here, show him your worst boots.</rumour>
    <truth>Good advice</truth>
  </row>
  <row>
    <title>The Adder Parliament</title>
    <ground>heath meadow hills</ground>
    <symbol>lair</symbol>
    <look>A sandy hollow is alive with **adders**, all facing inward. They are blowing a **glass ring** along their backs, from one to the next.</look>
    <one>**Adders.** Whichever has the ring may speak. They are debating whether to bite everyone in {{village}}, over a matter of burnt furze, and the vote will be close. A visitor may address the house, lying down.</one>
    <two>**Glass ring.** Its holder understands all beasts, and cannot be interrupted. Snatching it costs {{harm}} in bites, and adders in the bedding ever after. They lend it for a week to anyone who promises to stop the burning.</two>
    <hint>a hissing, with pauses for applause</hint>
    <brief>Adders debate biting the village. Promise to stop the furze-burning and borrow their ring of beast-speech; snatch it for {{harm}}.</brief>
    <rumour>The snakes are holding meetings again.</rumour>
    <truth>True</truth>
    <picture>rollpress:content/barrow/art/beasts/adder-wreath.svg</picture>
    <alt>A ring of adders</alt>
  </row>
  <row>
    <title>The One-Night House</title>
    <ground>heath meadow wood</ground>
    <symbol>farm</symbol>
    <look>A turf **cottage** lacks only its roof. A **family** of nine sits beside it, watching the sun. A **bailiff** sits opposite with a sledgehammer.</look>
    <one>**Cottage.** A house built between dusk and dawn, with smoke in the chimney, is its builder’s for ever. The Tuckers have failed thirty-one times. Four more workers would do it, but each goes without rest.</one>
    <two>**Bailiff** {{fighter}}. He has a cockerel in his coat, which he squeezes an hour early. If the house is finished, the party has a safe bed here, and may claim all the land within an axe’s throw for themselves.</two>
    <hint>half a house</hint>
    <brief>Help nine squatters roof a house in one night, for a safe bed. The bailiff {{fighter}} cheats with a hidden cockerel.</brief>
    <rumour>Dawn comes an hour early at the Tuckers’ place, and nowhere else.</rumour>
    <truth>Half true: it is a cockerel</truth>
  </row>
  <row>
    <title>The Beacon Watch</title>
    <ground>heath hills mountains</ground>
    <symbol>beacon</symbol>
    <look>A tarred **beacon** stands ready on a stone tower. A very old **soldier** holds a lit match an inch from it, and does not look round.</look>
    <one>**Soldier.** She is watching for an invasion that was called off before her mother was born. She needs to sleep, and gives her spyglass to whoever takes one night’s watch. It shows any site within two hexes.</one>
    <two>**Beacon.** At three in the morning the watcher clearly sees the enemy fleet, coming over the land. It is cloud. If the beacon is lit, every faction sends six armed people here by noon, leaving its seat half empty.</two>
    <hint>a tower with a spark on top</hint>
    <brief>Keep one night’s watch for a spyglass (sees two hexes). Lighting the beacon half empties every faction’s seat by noon.</brief>
    <rumour>Light the old beacon and everyone with a weapon has to come. It’s still the law.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Counted Stones</title>
    <ground>heath hills meadow</ground>
    <symbol>stones</symbol>
    <look>Grey **stones** lie about in no pattern. A **baker** is putting a loaf on each, and muttering. He has a great many loaves left, or too few.</look>
    <one>**Stones.** Nobody gets the same total twice, because one of them {{brute}} keeps moving, and eats the loaf. It has crumbs on it. Whoever counts them right is owed one true answer by the ground, about anything buried.</one>
    <two>**Baker.** He wants to ask where his wife hid the savings. He has spent much more than that on flour, and gives six days’ bread for any new idea.</two>
    <hint>grey stones, each with a loaf on it</hint>
    <brief>One stone {{brute}} moves, and has crumbs on it. Count them right, and the ground answers one question about anything buried.</brief>
    <rumour>Count the grey stones right and you drop dead on the spot.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Warrener’s Lodge</title>
    <ground>heath meadow fields</ground>
    <symbol>tower</symbol>
    <look>A flint **lodge** with arrow slits stands among long, low mounds. Thousands of **rabbits** sit round it, just out of bowshot, in ranks.</look>
    <one>**Lodge.** Warrener Gedge has been besieged since spring. He has eaten his ferrets. He lowers {{handsome}} in a basket to anyone who gets him out alive.</one>
    <two>**Rabbits.** They have mined the ground: anyone who runs needs {{a}} {{dodge}} or breaks through for {{hurt}}. The tower falls in d6 days. They would settle for his hat, which was their king, and then will undermine any one wall for the party.</two>
    <hint>a flint tower, slightly off true</hint>
    <brief>Rabbits besiege a warrener, who offers {{handsome}}. They would settle for his hat, their late king, and then undermine any wall.</brief>
    <rumour>Nobody’s had a rabbit from the warren since spring. They must have died out.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Glass-Burners’ Pit</title>
    <ground>heath marsh hills</ground>
    <symbol>ruin</symbol>
    <look>Lightning has fused the sand into a **tree of glass**, roots upward. A **woman** with no eyebrows is flying a kite from it.</look>
    <one>**Woman.** Keziah Flint bottles lightning, and has been struck eleven times. She wants someone else to hold the string ({{dodge}} or {{harm}}), and pays with one bottle. Thrown, it does {{harm}} to all in a cart’s length.</one>
    <two>**Tree of glass.** Each twig holds the instant in which it was made. Snap one and everyone near is blind for a round, except those who were counting. There are d6 within reach.</two>
    <hint>a kite, under its own small cloud</hint>
    <brief>Hold a kite ({{dodge}} or {{harm}}) to earn bottled lightning ({{harm}}, thrown). Glass twigs, snapped, blind everyone for a round.</brief>
    <rumour>There’s a woman sells lightning by the pint.</rumour>
    <truth>Half true: you catch your own</truth>
  </row>
  <row>
    <title>The Pedlar’s Dream</title>
    <ground>heath fields meadow hills</ground>
    <symbol>tree</symbol>
    <look>A lone **thorn** is ringed with holes. A **stranger** in city clothes is asleep in one of them, holding a spade.</look>
    <one>**Stranger.** He dreamed three times that he would hear good news here. He thinks that dreams are rubbish, really: only last night he dreamed of a pot of money under a white stone with a thumb-mark, and he describes the place. It is plainly hex {{far}}.</one>
    <two>**Thorn.** Whoever sleeps under it gets a true dream that was meant for someone else in the party.</two>
    <echo>**A white stone** with a thumb-mark lies near. Under it is a pot ({{handsome}}), of which the stranger in hex {{here}} has dreamed.</echo>
    <hint>a thorn tree among spoil heaps</hint>
    <brief>A digger scoffs at his dream of a pot ({{handsome}}) under a white stone in hex {{far}}. It is there.</brief>
    <rumour>There’s treasure under the lone thorn. A man’s come all the way from the city for it.</rumour>
    <truth>Half true: it is elsewhere</truth>
  </row>
  <row>
    <title>The Coffin Coppice</title>
    <ground>wood</ground>
    <symbol>tree</symbol>
    <look>Oaks grow in rows, each trunk swelling into a **long box** with shoulders. They have **labels**. A woodman is pruning the handles.</look>
    <one>**Labels.** There is a tree for everyone in the district, and it is ripe when they are. The party’s have just come up. One is growing very fast: that character’s next serious wound is doubled, unless it is pruned, for {{petty}}.</one>
    <two>**Long box.** Felling your own means that you cannot die, or heal, until a new one sprouts in spring. The woodman {{fighter}} felled his long ago, keeps the stump trimmed, and is held together with twine.</two>
    <hint>oaks in rows, oddly square</hint>
    <brief>Everyone’s coffin grows here. Fell yours and you cannot die or heal until spring. The woodman {{fighter}} did.</brief>
    <rumour>They grow coffins in the wood, and you can go and see how yours is coming on.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Charcoal Burner’s Wife</title>
    <ground>wood</ground>
    <symbol>camp</symbol>
    <look>A turf **clamp** smokes in a clearing. A black-faced **man** is reading aloud to it.</look>
    <one>**Clamp.** He married a fire. She lives in there, since she cannot be trusted with the hut, and is bored. She would love to travel in a lantern for a few days: she lights anything, talks to other fires, and reports what was said round them.</one>
    <two>**Man.** He agrees if she is home in three nights, and takes a hostage’s boots. Each night away she needs something bigger to eat: a log, a cart, a barn.</two>
    <hint>one thread of blue smoke</hint>
    <brief>Borrow a burner’s wife, a fire who learns what other fires heard. Each night she eats more: a log, a cart, a barn.</brief>
    <rumour>The charcoal burner’s murdered his wife and put her in the kiln.</rumour>
    <truth>False: she lives there</truth>
  </row>
  <row>
    <title>The Pannage Court</title>
    <ground>wood</ground>
    <symbol>camp</symbol>
    <look>Sixty **pigs** lie under the beeches in a half circle. A **swineherd** on all fours is rooting up mast and bringing it to them.</look>
    <one>**Pigs.** They ate from a tree under which a philosopher was buried, and have changed places with the man by argument. They will debate anyone. The loser serves the winner for a day; they concede to any case that mentions winter and bacon.</one>
    <two>**Swineherd.** He was quite persuaded. A pig who has lost can smell out anything buried in a hex. One handful of the mast is left: whoever eats it wins their next argument, and is wrong.</two>
    <hint>grunting, in turns</hint>
    <brief>Philosopher pigs debate all comers; the loser serves for a day. Mention bacon. A pig can find anything buried.</brief>
    <rumour>Don’t get into conversation with the pigs.</rumour>
    <truth>Good advice</truth>
    <picture>art/pig.svg</picture>
    <alt>A pig, lecturing</alt>
  </row>
  <row>
    <title>The King’s Hiding Oak</title>
    <ground>wood meadow</ground>
    <symbol>tree</symbol>
    <look>A vast **oak** has a rope ladder and a chamber pot. A **voice** from the leaves asks if the soldiers have gone.</look>
    <one>**Voice.** It is the rightful king, who hid here after a battle fifty years ago. He grants titles for food, and they work: animals and the dead respect them. He will come down only for someone who can show that it is safe.</one>
    <two>**Soldiers.** Two {{fighter}} are still searching, white-bearded, a hundred yards off. They have always known where he is, but the pay is steady. They will kill to keep him up there. The crown ({{handsome}}) is in a jackdaw’s nest.</two>
    <hint>one oak above all the rest</hint>
    <brief>A king hides in an oak, and grants titles that beasts and the dead respect. Two old soldiers {{fighter}} are paid to keep missing him.</brief>
    <rumour>You can be made a duke in the wood for half a cheese.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Hedge School</title>
    <ground>wood fields</ground>
    <symbol>ruin</symbol>
    <look>Small **benches** stand in a hazel brake. On them sit two dozen **lumps of wood** in pinafores, reciting: “I am hungry. I had a bad dream. I love you, Mother.”</look>
    <one>**Lumps of wood** are changelings, in training. The mistress {{fighter}}, who is hollow behind, pays {{petty}} for a lesson in being human, and they take it all literally.</one>
    <two>**Benches.** The register shows which child each is to replace. The top pupil goes to {{village}} in three nights, and does not want to. She would sooner go with the party, and can pass for any child that she has seen.</two>
    <hint>children’s voices, chanting flatly</hint>
    <brief>Changelings learn to be children. Their mistress {{fighter}} pays for lessons. One, due in the village in three nights, wants to run away.</brief>
    <rumour>There’s a free school in the hazels, and the children have lovely manners.</rumour>
    <truth>Half true: they are not children</truth>
  </row>
  <row>
    <title>The Keeper’s Larder</title>
    <ground>wood heath</ground>
    <symbol>gallows</symbol>
    <look>Stoats, crows and a pair of **boots** are nailed along a rail. **Wires** glint between the trees. A notice says that trespassers will be kept.</look>
    <one>**Wires.** Anyone who hurries needs {{a}} {{dodge}}, or is caught in a man-trap for {{harm}}. Keeper Snell {{fighter}} comes within the hour. His master died long ago, and he preserves the game for him so strictly that nothing in the hex has been allowed to die.</one>
    <two>**Boots.** There is a poacher in them, quite flat, who asks for water. Soaked, he recovers, and guides the party through any wood without getting lost. The pheasants are sixty years old, and beg.</two>
    <hint>a very old pheasant, walking away</hint>
    <brief>Man-traps ({{dodge}} or {{harm}}) and a keeper {{fighter}} who lets nothing die. A dried poacher, soaked, guides you through any wood.</brief>
    <rumour>The pheasants in the keeper’s wood walk up and lay their necks in your hand.</rumour>
    <truth>True, poor things</truth>
  </row>
  <row>
    <title>The Split Ash</title>
    <ground>wood meadow hills</ground>
    <symbol>tree</symbol>
    <look>A young **ash** has been split and wedged open, wide enough to crawl through. Older trees stand round it, each with a **scar**, bound in rag.</look>
    <one>**Ash.** Whoever is passed through it naked, three times, leaves any sickness, curse or wound in the tree. From then on, what happens to the tree happens to them.</one>
    <two>**Scar.** Half of {{village}} was cured here as babies. A timber merchant has just bought the grove, honestly, for {{handsome}}, and has chalked the first six. He does not believe a word of it, and starts in d4 days.</two>
    <hint>rags fluttering, and chalk crosses</hint>
    <brief>Pass through the ash to lose any ill, and share the tree’s fate. A merchant fells the grove in d4 days.</brief>
    <rumour>Go through the split ash and you’re cured of anything, with nothing to pay.</rumour>
    <truth>Half true: it is to be felled</truth>
  </row>
  <row>
    <title>The Green Chapel</title>
    <ground>wood hills</ground>
    <symbol>shrine</symbol>
    <look>Ivy fills a roofless **chapel**. Leaves pour from the mouth of a **stone face** over the altar. It is trying to say something.</look>
    <one>**Stone face.** An hour’s weeding lets it speak one sentence before it chokes again. It knows all that has happened under any tree. The weeder needs {{a}} {{endure}}, or coughs up leaves and cannot speak until tomorrow.</one>
    <two>**Chapel.** The congregation is still in the pews, as topiary. Someone keeps them clipped. The collection plate has gone round for two centuries, and holds {{handsome}}; whoever takes from it finds a bud under their tongue.</two>
    <hint>a spire made of ivy</hint>
    <brief>Weed a stone mouth for one answer about any wood ({{endure}} or be dumb a day). The plate’s {{handsome}} turns thieves to topiary.</brief>
    <rumour>There’s a face in the ivy chapel that knows everything, if it could only get it out.</rumour>
    <truth>True, of woods</truth>
    <picture>art/green-man.svg</picture>
    <alt>A stone face with leaves pouring from its mouth</alt>
  </row>
  <row>
    <title>The Cuckoo Pound</title>
    <ground>wood meadow fields</ground>
    <symbol>tree</symbol>
    <look>A tall **hedge** has been planted in a ring. Inside it the may is out and lambs are bleating. Three **men** on ladders are adding to the top.</look>
    <one>**Hedge.** They have penned the cuckoo, so as to keep the spring, and it has worked. A night inside heals all wounds. Nothing in there has ripened for eleven years, and the men live on cress.</one>
    <two>**Men.** The cuckoo could fly out, and stays from embarrassment. If it is carried off, it is April for a hundred yards round it, with showers. The men {{weakling}} follow with billhooks and a length of hedge.</two>
    <hint>may blossom, out of season</hint>
    <brief>Three men have hedged in the cuckoo, and spring with it. A night inside heals everything. Stolen, it brings April along.</brief>
    <rumour>Some fools tried to hedge in the cuckoo. Of course it flew off.</rumour>
    <truth>False: it stayed</truth>
  </row>
  <row>
    <title>The Wood’s Own Axe</title>
    <ground>wood</ground>
    <symbol>tree</symbol>
    <look>An **axe** is sunk in a stump, in a clearing as round as a plate. The **trees** at the edge all lean away from it.</look>
    <one>**Axe.** It fells any tree at a blow, and does double harm to anything wooden. Its handle is the traitor, and whispers which tree has what coming. While it is carried, every wood takes twice as long to cross.</one>
    <two>**Trees.** They want the handle brought to justice, which means a fire. In return they open a straight ride for the party, and any wood is then crossed as fast as a road.</two>
    <hint>a round hole in the treetops</hint>
    <brief>This axe fells any tree at a blow, but woods take its bearer twice as long. Burn it, and they become as roads.</brief>
    <rumour>There’s an axe in a stump, and whoever pulls it out is king.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Babes’ Blanket</title>
    <ground>wood</ground>
    <symbol>tree</symbol>
    <look>**Robins**, hundreds of them, are carrying leaves to a **heap** as big as a barn. One drops a leaf on your shoulder, and looks at you.</look>
    <one>**Robins.** They once covered two lost children, were praised for it, and now cover anything that keeps still. Sleepers in this hex wake under a ton of leaves: {{endure}} or {{hurt}}. For crumbs they will hide anything, anywhere, in an hour.</one>
    <two>**Heap.** Half a day’s digging finds a tinker, a cow, a tax chest ({{handsome}}) and the two children, who were only asleep. They have an uncle, and would like a word with him.</two>
    <hint>leaves, all blowing one way</hint>
    <brief>Robins bury whatever keeps still ({{hurt}} to sleepers). Their heap hides a tax chest ({{handsome}}) and two live children.</brief>
    <rumour>The tax collector sat down for a rest in that wood, and was never seen again.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Chalk Horse</title>
    <ground>hills meadow</ground>
    <symbol>mark</symbol>
    <look>A **horse** is cut in the hillside, a hundred paces long and grey with weeds. Its **eye** is a pit with a bucket in it.</look>
    <one>**Horse.** It has not been scoured for twenty years. After half a day’s weeding it gets up at dusk and carries the weeders to any hex, flat along the ground like a shadow. It goes once, and walks home.</one>
    <two>**Eye.** Whoever stands in it sees what the horse sees, which is the sky and whatever is going to fall out of it: the next three days’ weather. Poking it brings a kick from below, for {{harm}}.</two>
    <hint>a grey horse on a hillside</hint>
    <brief>Weed the chalk horse for half a day, and at dusk it carries you to any hex, once.</brief>
    <rumour>Groom the horse on the hill and he’ll give you a ride.</rumour>
    <truth>True</truth>
    <picture>rollpress:content/barrow/art/beasts/chalk-horse-foal.svg</picture>
    <alt>A long white chalk horse</alt>
  </row>
  <row>
    <title>The Knockers’ Shift</title>
    <ground>hills mountains</ground>
    <symbol>mine</symbol>
    <look>A mine **adit**, with a row of pasty crusts on a ledge. From deep inside comes **knocking**, in a rhythm like a chant.</look>
    <one>**Knocking.** The knockers are on strike, since the miners took to eating their own crusts. They want a whole pasty each (there are forty) and to be thanked. Then they knock once before any roof, trap or ambush falls on the party.</one>
    <two>**Adit.** A rib of silver ({{handsome}}) shows sixty yards in. Whoever works it is a blackleg, and the props are knocked out: {{dodge}} or {{harm}}, and a day’s digging.</two>
    <hint>a spoil heap, and slow knocking</hint>
    <brief>Mine spirits strike for forty pasties; fed, they warn of every trap. Taking their silver ({{handsome}}) drops the roof for {{harm}}.</brief>
    <rumour>There’s silver showing in the old level, and nobody to stop you.</rumour>
    <truth>Half true: there is a picket</truth>
    <picture>rollpress:content/barrow/art/beasts/flint-knocker.svg</picture>
    <alt>A knobbly creature, knocking on a wall</alt>
  </row>
  <row>
    <title>The Sleepers’ Stable</title>
    <ground>hills mountains</ground>
    <symbol>cave</symbol>
    <look>An iron **gate** stands ajar in the rock. Within, **knights** lie asleep beside white horses. A **horn** hangs by the door, with a note: “NOT YET”.</look>
    <one>**Knights.** They wait for the country’s worst hour. They are one horse short, and the groom pays {{handsome}} for any white one, or one that stays white until he has paid.</one>
    <two>**Horn.** One knight {{brute}} wakes, and asks if it is time. Told yes, he comes and fights one battle, sees how small it is, and turns on whoever blew. Told no, he asks for the news, and cannot get back to sleep.</two>
    <hint>a gate in a rock face, and snoring</hint>
    <brief>Sleeping knights pay {{handsome}} for a white horse. The horn wakes one {{brute}}, who fights one battle, and then the blower.</brief>
    <rumour>There’s a man under the hill pays a fortune for white horses, and his eyes are bad.</rumour>
    <truth>True</truth>
    <picture>rollpress:content/barrow/art/strays/sir-hamon.svg</picture>
    <alt>A knight with his sword up</alt>
  </row>
  <row>
    <title>The Shepherd’s Tally</title>
    <ground>hills heath meadow mountains</ground>
    <symbol>farm</symbol>
    <look>A **shepherd** stands at a gap in a wall, counting **sheep** through it. They run round behind him and go through again.</look>
    <one>**Shepherd.** He has got to four million, and dares not lose his place. Anyone who listens needs {{a}} {{resist}} or sleeps for eight hours. He would stop if the sheep did, and gives his tally stick, which puts one listener to sleep each day.</one>
    <two>**Sheep.** There are eleven. They do it because a wolf {{fighter}} is lying behind the wall, listening, and has been asleep for as long as they have kept it up.</two>
    <hint>sheep going round and round</hint>
    <brief>A shepherd counts eleven sheep endlessly ({{resist}} or sleep). Stop them: win his sleep-stick, and wake a wolf {{fighter}}.</brief>
    <rumour>There’s a man up there with four million sheep.</rumour>
    <truth>False: he has eleven</truth>
  </row>
  <row>
    <title>The Petrifying Well</title>
    <ground>hills mountains wood</ground>
    <symbol>well</symbol>
    <look>Water drips over a ledge. Under it hang **hats**, gloves and a kettle, all turned to stone. So does a **man**, as far as the waist.</look>
    <one>**Hats.** Anything left overnight is stone by morning: a shirt becomes plate armour that shatters on the third blow, and a promise in writing cannot be broken. A flask of the water keeps for two days.</one>
    <two>**Man.** Mr Lovibond is having himself made into his own monument, to save expense. He has changed his mind. He weighs half a ton, and pays {{handsome}} to be got home to {{village}}. Vinegar would cure him.</two>
    <hint>a wet cliff, hung with hats</hint>
    <brief>The drip turns things to stone overnight. A half-stone man pays {{handsome}} for carriage to the village; vinegar cures him.</brief>
    <rumour>Leave your shirt under the dripping well and it’ll turn a sword.</rumour>
    <truth>True, for two blows</truth>
  </row>
  <row>
    <title>The Cheese Cave</title>
    <ground>hills mountains</ground>
    <symbol>cave</symbol>
    <look>A **door** in the hill breathes out cold and mould. A steep, bare **track** runs down from it, with a smashed gate at the bottom.</look>
    <one>**Door.** The cheeses ripen here, and the eldest {{brute}} is ninety, and has a rind like oak. It gets out whenever the door is opened. All on the **track** need {{a}} {{dodge}}, or take {{harm}}.</one>
    <two>**If it is caught** before the bottom, custom gives it to the catcher. It feeds a party for a month, is worth {{handsome}}, and will roll at an enemy if aimed. The dairymaid only wants warning, so that she can get behind something.</two>
    <hint>a bare stripe down a hill, and a smell</hint>
    <brief>Opening the door looses an ancient cheese ({{dodge}} or {{harm}}). Caught, it is a month’s food, or {{handsome}}.</brief>
    <rumour>Three men were killed by a cheese up there.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Folly</title>
    <ground>hills heath wood meadow</ground>
    <symbol>tower</symbol>
    <look>A **ruined tower**, very neatly built. A **hermit** hurries out, putting on his beard.</look>
    <one>**Hermit.** Dennis is paid to be picturesque, and may not wash or speak sense until seven years are up. He has nine days to go. Asked anything, he gives the true answer backwards or in rhyme, and he knows the business of all three factions.</one>
    <two>**Ruined tower.** It was built ruined, and has a ghost of somebody who never lived. She knows it, and it troubles her. Given a name, a grave and a cause of death, she haunts anywhere that the party likes.</two>
    <hint>a ruin, too good to be true</hint>
    <brief>A hired hermit knows all factions’ plans, but must answer in rhyme. A ghost who never lived serves whoever invents her past.</brief>
    <rumour>The hermit at the tower is a holy man, three hundred years old.</rumour>
    <truth>False: he is Dennis</truth>
  </row>
  <row>
    <title>The Blowing Stone</title>
    <ground>hills heath mountains</ground>
    <symbol>stones</symbol>
    <look>A brown **boulder**, full of holes, is chained to the ground. One **hole** is worn smooth by lips.</look>
    <one>**Hole.** A good blow ({{endure}}, or faint) booms across the whole region. Whoever is named in the same breath must set out for this hex at once, on foot, and is furious on arrival.</one>
    <two>**Boulder.** It works once for each blower. The other holes come out at other stones, and an ear laid to one hears whatever is said beside the stone in hex {{far}}.</two>
    <echo>**A holed stone** stands near. Whatever is said beside it can be heard at the Blowing Stone, in hex {{here}}.</echo>
    <hint>a boom, like a cow in a well</hint>
    <brief>Blow it ({{endure}} or faint), once each, and whoever you name must walk here. It also overhears hex {{far}}.</brief>
    <rumour>Blow a name into the holed stone, and that person has to come.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Lime Kiln Inn</title>
    <ground>hills heath fields</ground>
    <symbol>camp</symbol>
    <look>A **kiln** glows in the hillside. Six **tramps** lie round its rim for the warmth, white with dust. One is a good deal whiter than the rest.</look>
    <one>**Tramps.** They know every door in the region, and teach their chalk signs for a meal: after that, the party is told one true thing about each site before entering. They have not noticed that Old Harry has been dead since Easter, and nor has he.</one>
    <two>**Kiln.** Sleepers need {{a}} {{endure}}, or the fumes roll them in for {{harm}}. If Harry is told, he goes to pieces, and the others take it very badly. A sack of quicklime does {{harm}} to anything wet.</two>
    <hint>a red glow and white smoke</hint>
    <brief>For a meal, tramps teach signs that give one truth about each site. One is dead; don’t say. Quicklime does {{harm}} to wet things.</brief>
    <rumour>The tramps at the kiln know what’s behind every door for ten miles.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Cloud Fold</title>
    <ground>mountains hills</ground>
    <symbol>farm</symbol>
    <look>A dry-stone **fold** is packed with small **clouds**. A woman has one between her knees, and is shearing it.</look>
    <one>**Clouds.** A fleece makes a cloak that lets its wearer fall gently and always be slightly damp. She gives one to whoever brings back her black ram {{fighter}}, who is loose in hex {{far}}.</one>
    <two>**Fold.** Leave the gate open and there is fog everywhere for three days. She sells it by the bag, at {{petty}}.</two>
    <echo>**A small black cloud** {{fighter}} butts walkers here, with lightning. It follows anyone who carries salt, and belongs in hex {{here}}.</echo>
    <hint>clouds behind a wall</hint>
    <brief>A woman shears clouds. Fetch her thundery ram {{fighter}} from hex {{far}}, with salt, for a cloak of gentle falling.</brief>
    <rumour>All our fog comes from one woman leaving a gate open.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Echo’s Cottage</title>
    <ground>mountains hills</ground>
    <symbol>cave</symbol>
    <look>A **cliff** faces you across a gully. Halfway up it is a small green **door**, with a milk can. “Go away,” says the cliff, before you have spoken.</look>
    <one>**Cliff.** The echo has got ahead of herself, and now says things a minute before they are said. It has ruined her trade. For an hour’s patient conversation, which must be got word for word, she comes right and is grateful.</one>
    <two>**Door.** The climb needs {{a}} {{dodge}}, or {{harm}}. She keeps every shout of the last century in jars, and gives friends three: an avalanche, a hunting pack, and someone’s mother calling them in.</two>
    <hint>your own voice, too early</hint>
    <brief>An echo speaks a minute early. Say her lines to cure her, and get jarred sounds: an avalanche, hounds, a mother.</brief>
    <rumour>The echo up there answers before you call.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Ice House</title>
    <ground>mountains hills</ground>
    <symbol>cave</symbol>
    <look>Steps go down to a cave of **ice blocks**, packed in straw. Each has a **label** with a date, and something dim inside.</look>
    <one>**Ice blocks.** A dead lord laid down his best days here, to enjoy later. Thawed, one gives everyone near it that day: a fine morning’s hunting, a wedding, a victory. It takes an hour, and counts as a week’s rest. Each weighs as much as a calf, and keeps for two days.</one>
    <two>**Label.** Of the five left, one is blank, and much colder. It is the day of his death, which he put by unused. He {{fighter}} is sitting behind it, wrapped in blankets, and begs them to be careful with that torch.</two>
    <hint>a doorway that smokes with cold</hint>
    <brief>Four ice blocks hold happy days: each thaws into a week’s rest. A fifth holds the death of their owner {{fighter}}, who guards it.</brief>
    <rumour>The old lord never died. He’s keeping it for later.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Logan Stone</title>
    <ground>mountains hills heath</ground>
    <symbol>stones</symbol>
    <look>A **rock** as big as a house is balanced on a point, and nods in the wind. Under its edge, someone has wedged a **child’s shoe**.</look>
    <one>**Rock.** It rocks at a touch from anyone who has told no lie that day, and is rigid for the rest. Every faction accepts its verdict, and will come here to parley.</one>
    <two>**Child’s shoe.** It is all that holds it. Pulled out, it lets the rock go bounding into any neighbouring hex that the puller has leaned towards, flattening one building or beast. The shoe’s owner is now sixty, and would like it back.</two>
    <hint>a rock, nodding</hint>
    <brief>The rock moves only for those who have not lied today. Unwedged, it flattens one thing in a neighbouring hex.</brief>
    <rumour>The nodding rock can tell a liar, and falls on him.</rumour>
    <truth>Half true: it only keeps still</truth>
  </row>
  <row>
    <title>The Eagle’s Foundling</title>
    <ground>mountains</ground>
    <symbol>cave</symbol>
    <look>A **nest** as wide as a threshing floor hangs on a ledge. A stout **man** of forty sits in it with his mouth open.</look>
    <one>**Man.** He was carried off as a baby, and has still not fledged. He is heir to a farm in {{village}}, whose tenant would pay {{handsome}} to have him left here. He knows the whole region from above, and can place any three sites on the map.</one>
    <two>**Nest.** It is lined with hats and lambs’ bells. His mother {{brute}} returns on 1–2 of a d6 each turn. She is worn out, and if he can be got to leave home she will carry one person anywhere, once a week.</two>
    <hint>an eagle carrying a pie</hint>
    <brief>An eagle {{brute}} still feeds a man stolen as a baby. Get him to leave home, and she carries one of you weekly.</brief>
    <rumour>That baby the eagle took is still up there, and going bald.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Corpse of the Old Year</title>
    <ground>mountains hills heath</ground>
    <symbol>cave</symbol>
    <look>In a north-facing gully lies a long drift of dirty **snow**. It has a beard. A **girl** is shading it with an umbrella.</look>
    <one>**Snow.** It is last winter, who should have gone in March. He is frightened. A handful of him freezes a pond, a lock or a fever, and he has about twenty left in him.</one>
    <two>**Girl.** She has kept him going since the thaw, and is missed at home. If he lasts until the new winter comes, they will fight, and nobody will see the ground for a year. He would go quietly if someone told him honestly what he had been good for.</two>
    <hint>one patch of snow</hint>
    <brief>A girl shelters last winter, who fears to melt. A handful of him freezes anything. If he lasts, a year of snow follows.</brief>
    <rumour>There’s snow up there that cries when the sun comes out.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Slate Library</title>
    <ground>mountains hills</ground>
    <symbol>mine</symbol>
    <look>A **quarry** face has been split into thin leaves. A **quarryman** in spectacles is turning them with a chisel, and moving his lips.</look>
    <one>**Quarry.** The hill’s diary is in the slate, at one page to a century. It is mostly about rain. An hour’s splitting finds what lies under any one hex; on a 1 in 6 the face slips, for {{harm}}.</one>
    <two>**Quarryman.** He has skipped to the end, which says “Itch getting worse. Shall turn over on Friday.” He does not know which Friday. The itch is his quarry, and he cannot bear to stop reading.</two>
    <hint>a blue scar, and a chinking</hint>
    <brief>The slate is the hill’s diary: an hour’s work shows what is under any hex. On 1 in 6 it slips, for {{harm}}.</brief>
    <rumour>There’s a roof in town that you can read, and it came from that quarry.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Hospice of the Dog</title>
    <ground>mountains hills</ground>
    <symbol>temple</symbol>
    <look>A low stone **hospice**, with a lamp lit. A huge **dog** in a cowl opens the door, and looks at your feet until you wipe them.</look>
    <one>**Dog** {{fighter}}. The monks died one by one, and the dogs have kept up the rule. There are eight. They give bed, broth and {{hurt}} of healing, and howl the offices at three in the morning. Guests are expected to attend.</one>
    <two>**Hospice.** Nobody may leave in bad weather: they are fetched back by the collar. The dogs cannot work the corkscrew or wind the clock. For a day’s odd jobs, one will come and find the party whenever it is lost.</two>
    <hint>a lamp, and barking in plainsong</hint>
    <brief>Dogs keep a hospice: bed, and {{hurt}} healed. Nobody leaves in bad weather. Do a day’s chores, and never stay lost again.</brief>
    <rumour>The brothers at the hospice have taken a vow of silence, and let their beards grow.</rumour>
    <truth>Half true: they are dogs</truth>
    <picture>art/dog.svg</picture>
    <alt>A dog in a cowl, with a lantern</alt>
  </row>
  <row>
    <title>The Lantern Exchange</title>
    <ground>marsh</ground>
    <symbol>farm</symbol>
    <look>A **hut** on stilts is hung with dozens of **lanterns**, all lit, all shuffling on their hooks.</look>
    <one>**Lanterns.** They are will-o’-the-wisps, broken to harness. Old Mrs Fenn hires them at {{petty}} a week. One leads unfailingly to the worst place within a mile, so you walk the other way, and are never lost or surprised.</one>
    <two>**Hut.** She takes a deposit of one tooth. A wisp must be let drown something each week, if only a beetle. Otherwise it starts leading to the best place, without mentioning the change.</two>
    <hint>a cluster of lights that keep still</hint>
    <brief>Hire a wisp ({{petty}}): it points to the worst place near, so you are never lost or surprised. It must drown something weekly.</brief>
    <rumour>Get a lantern from Mrs Fenn, and follow wherever it leads.</rumour>
    <truth>Half true: go the other way</truth>
    <picture>rollpress:content/barrow/art/features/lantern.svg</picture>
    <alt>A lantern</alt>
  </row>
  <row>
    <title>The Man in the Peat</title>
    <ground>marsh heath</ground>
    <symbol>camp</symbol>
    <look>Peat cutters have uncovered a **man**, brown and flat as a satchel, with a **cord** round his neck. They have given him a cup of tea.</look>
    <one>**Man.** He was sent to the gods with a message, two thousand years ago, and has been kept waiting. He has forgotten it, all but “please stop the”. He will take a new one if he is put back properly, and the answer comes in d4 nights, by dream.</one>
    <two>**Cord.** Whoever wears it can lie under water or earth for as long as they like. Without it he dries up by evening. A showman has offered the cutters {{handsome}}, and is on his way.</two>
    <hint>peat stacks, and people standing round</hint>
    <brief>A bog body takes one question to the gods, if reburied. His cord lets you live under water, but taking it ends him.</brief>
    <rumour>They’ve dug up a murdered man in the peat, and he’s asking for milk and sugar.</rumour>
    <truth>True</truth>
    <picture>rollpress:content/barrow/art/beasts/peat-man.svg</picture>
    <alt>A flat man with a cord round his neck</alt>
  </row>
  <row>
    <title>The Moon’s Pool</title>
    <ground>marsh lake</ground>
    <symbol>pool</symbol>
    <look>A black **pool** shines from below, even by day. A **slab** lies in it, under a snag like a hand. Three men with **rakes** say that they are after a cheese.</look>
    <one>**Slab.** The moon fell in here one night, and a piece of her is still pinned. Four people can lift it, if none speaks; the snag {{fighter}} pinches them to make them. The piece is as big as a loaf, and lights a hex like a full moon.</one>
    <two>**Rakes.** The men are smugglers, and have eight kegs ({{handsome}}) sunk beside it. They act simple. If the piece is thrown back up, no night is ever quite dark for the thrower.</two>
    <hint>a glow under the reeds</hint>
    <brief>Lift a slab in silence, pinched by a snag {{fighter}}, to free a bit of moon. Three “simpletons” guard sunken brandy ({{handsome}}).</brief>
    <rumour>There’s three idiots out there trying to rake the moon out of a pond.</rumour>
    <truth>Half true: they are no idiots</truth>
  </row>
  <row>
    <title>The Eel Rent</title>
    <ground>marsh lake</ground>
    <symbol>farm</symbol>
    <look>A **counting house** stands up to its sills in water. **Eels** are going in at one window and coming out at another, in bundles of twenty-five.</look>
    <one>**Eels.** The abbey’s rent was paid in eels, and since the abbey fell they have kept the system going themselves. They lend up to {{handsome}}, in drowned men’s coin, at one part in ten a week.</one>
    <two>**Counting house.** The security is the borrower’s body, when it is finished with. Debtors are followed along every ditch. The books show who in the region owes what, and may be read for a bucket of worms.</two>
    <hint>a slate roof, level with the reeds</hint>
    <brief>Eels lend up to {{handsome}}, on the security of your corpse. For worms, their books show anyone’s debts.</brief>
    <rumour>If you’re short, the eels will see you right.</rumour>
    <truth>True, at interest</truth>
  </row>
  <row>
    <title>The Decoy</title>
    <ground>marsh lake</ground>
    <symbol>camp</symbol>
    <look>A curving ditch runs under **hoops of net**, which get smaller. A little red **dog** pops in and out of the screens beside it. You would like to see what it is doing.</look>
    <one>**Dog.** Each watcher needs {{a}} {{resist}}, or follows it up the pipe. Those who have been told what it is doing are safe. It is doing nothing.</one>
    <two>**Hoops of net.** At the narrow end wait six ducks {{weakling}} as tall as men, who took over the business. They sell their catch to whichever faction is short of hands. They have a curate in the bag now, and would trade the dog for a good loaf.</two>
    <hint>arches of net, and a flick of red</hint>
    <brief>A dog lures watchers ({{resist}}) into nets, where six huge ducks {{weakling}} sell them. They would swap the dog for bread.</brief>
    <rumour>There’s a little red dog out there doing something you really must see.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Ague House</title>
    <ground>marsh</ground>
    <symbol>farm</symbol>
    <look>A tidy **cottage** shivers on its piles. A yellow **lady** in a shawl is putting on her pattens, with a list in her hand.</look>
    <one>**Lady** {{fighter}}. She is the Ague, and calls on everyone in the marsh every third day. She has never once been asked to sit down. Anyone who gives her tea needs {{a}} {{endure}} or shakes for a day, and is free of all fevers for life.</one>
    <two>**Cottage.** Her round has grown too long. She would gladly leave out {{village}}, and call on anyone that the party names instead, if they will carry her there. She weighs nothing, and her bearer’s teeth chatter.</two>
    <hint>a cottage, trembling</hint>
    <brief>The Ague {{fighter}} lives here. Take tea ({{endure}} or shake a day) and be proof against fever. She will visit anyone you name.</brief>
    <rumour>Take tea with the yellow lady and you’ll never be ill again.</rumour>
    <truth>Half true: only of fevers</truth>
  </row>
  <row>
    <title>The Stilt Fair</title>
    <ground>marsh</ground>
    <symbol>hamlet</symbol>
    <look>Thirty people stand about on **stilts**, twelve feet up, knitting. Their **stalls** and cradles are on stilts too. Nobody looks down.</look>
    <one>**Stilts.** They hold that the ground is a rumour, and that anyone on it is dead. They speak to the party only by séance. A pair costs {{petty}} and a day of falling over; then marsh is crossed as fast as meadow.</one>
    <two>**Stalls.** One of their children fell off last week, and is living underneath, mourned. She is cold, and can see her mother. To be taken back she will have to be born again, convincingly.</two>
    <hint>people standing on the mist</hint>
    <brief>Stilt-walkers think all below are ghosts, including a fallen child. Stage her rebirth for stilts that cross marsh as meadow.</brief>
    <rumour>The marsh folk are twelve feet tall and won’t speak to you.</rumour>
    <truth>Half true: it is stilts</truth>
    <picture>art/stilts.svg</picture>
    <alt>A woman on stilts, knitting</alt>
  </row>
  <row>
    <title>The King’s Baggage</title>
    <ground>marsh lake</ground>
    <symbol>wreck</symbol>
    <look>The tops of six **wagons** stick out of the mud in a line. On the first sits a **carter**, holding reins that go straight down.</look>
    <one>**Wagons.** A king lost his luggage here. Each takes an hour to open, with {{a}} {{dodge}} or sink for {{hurt}}. They hold bed linen, bed linen, peaches, a bath, bed linen and the second-best crown ({{handsome}}).</one>
    <two>**Carter.** He is dead, but the horses are not, and are still pulling. They make a foot a year. He will not leave the load without a signature. Dug out, the team can haul anything over any ground.</two>
    <hint>six humps in a row</hint>
    <brief>Six sunken wagons: an hour each, {{dodge}} or {{hurt}}. The last holds a crown ({{handsome}}). The dead carter wants a signature.</brief>
    <rumour>The crown jewels are in the first wagon. You can almost reach them.</rumour>
    <truth>Half true: in the last</truth>
  </row>
  <row>
    <title>The Drowned Belfry</title>
    <ground>lake</ground>
    <symbol>temple</symbol>
    <look>A **weathercock** stands a foot above the water. Far below, a **bell** is ringing, one short of a peal.</look>
    <one>**Bell.** The drowned parish still rings on practice nights, and lacks a tenor. Whoever goes down the rope can breathe for as long as they keep time: three times {{a}} {{resist}}, with {{hurt}} for each miss.</one>
    <two>**Weathercock.** A ringer who lasts the peal is given it. It points to the nearest person who is about to drown, or to be born. The ringers {{weakling}} are eager to make the place permanent, and one has hold of the rope’s end.</two>
    <hint>a weathercock on the water</hint>
    <brief>Ring with the drowned ({{resist}} thrice, {{hurt}} a miss) to win a weathercock that points to anyone about to drown or be born.</brief>
    <rumour>You can hear bells under the water, and they’re one short.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Lady’s Lost Property</title>
    <ground>lake</ground>
    <symbol>pool</symbol>
    <look>An **arm** in white silk sticks out of the water, holding a **sword**. It has been there for some time, and a wren has nested in the elbow.</look>
    <one>**Arm.** People will keep throwing things in. She offers each visitor three in turn, a gold one, a silver one and a plain, and asks which is theirs. “None” is the right answer, and earns the plain **sword**, which floats and cannot rust.</one>
    <two>**If anyone lies,** she lets them have the gold one ({{handsome}}). Its owner {{brute}} rises that night and walks after it, dripping, at one hex a day.</two>
    <hint>a glint, held above the water</hint>
    <brief>An arm offers swords. The honest get one that floats. Liars get gold ({{handsome}}), and its drowned owner {{brute}} on their trail.</brief>
    <rumour>Tell the lady in the lake that the gold one’s yours. She never checks.</rumour>
    <truth>Half true: its owner does</truth>
  </row>
  <row>
    <title>The Wandering Island</title>
    <ground>lake</ground>
    <symbol>tree</symbol>
    <look>A small **island**, with three alders and a **cow** on it, is going past at a walking pace.</look>
    <one>**Island.** It is a raft of roots, and can be poled to any shore of this water. Two parishes claim it, and it pays tax to whichever it touches at midnight. A collector waits on each bank, with a boathook.</one>
    <two>**Cow.** Her owner has kept off both banks for nineteen years, and has saved {{handsome}}. He is ill, and needs someone to pole for three nights. He offers half; the collectors offer the other half.</two>
    <hint>three trees, moving</hint>
    <brief>A floating island ferries you anywhere on this water. Its sick owner pays {{handsome}} to be kept from both banks for three nights.</brief>
    <rumour>There’s an island that comes when it’s called.</rumour>
    <truth>False: it must be poled</truth>
  </row>
  <row>
    <title>The Swan Uppers</title>
    <ground>lake marsh</ground>
    <symbol>camp</symbol>
    <look>Six **swans** sit on the shore round a **girl**, who is knitting nettles. Her hands are raw. She holds a finger to her lips.</look>
    <one>**Girl.** She must not speak until she has made shirts for her six brothers, and she is on the last sleeve. It has taken six years, because someone unpicks it at night.</one>
    <two>**Swans** {{weakling}}. It is them. They like being swans. They will tow a boat or carry a message for anyone who breaks it to her. Each shirt turns any enchanted thing back to what it was, and once she knows, she has a lot to say and no use for them.</two>
    <hint>six swans, looking shifty</hint>
    <brief>A mute girl knits shirts to unswan six brothers, who unpick them. Tell her, and get five shirts that undo any enchantment.</brief>
    <rumour>That poor girl’s brothers are longing to be men again.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Pike’s Pension</title>
    <ground>lake</ground>
    <symbol>farm</symbol>
    <look>A **jetty** ends in a dinner table, laid for one. A man in livery is lowering a **roast goose** into the water.</look>
    <one>**Roast goose.** It is for a pike {{brute}} three centuries old, to whom an earl left everything. She wears a gold collar ({{handsome}}), and has swallowed something from every reign. For a new dish she brings up a key that fits the next lock tried.</one>
    <two>**Jetty.** The footman inherits when she dies, as his father was to. He is not allowed to harm her, and remarks several times that the boat is not locked up and he is going for a walk.</two>
    <hint>a white tablecloth on a jetty</hint>
    <brief>An heiress pike {{brute}} in a gold collar ({{handsome}}) trades a key to any one lock for a new dish. Her footman wants her dead.</brief>
    <rumour>The richest person in these parts is a fish.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Other Shore</title>
    <ground>lake</ground>
    <symbol>pool</symbol>
    <look>The water is perfectly still, and reflects a **manor house** with lit windows. On the bank there is only a **doorstep**.</look>
    <one>**Doorstep.** Step off it backwards and you are in the reflection, dry and upside down. The family moved there to escape their creditors. They are hospitable, left-handed, and starving for news. Any ripple shakes the house, for {{hurt}}.</one>
    <two>**Manor house.** Whatever is brought out is reversed: a poison cures, a losing hand wins, a curse blesses. A bailiff on the bank is collecting flat stones.</two>
    <hint>lit windows, in the water only</hint>
    <brief>Step backwards into a reflected manor. Things brought out are reversed: poison cures. A bailiff’s ripples do {{hurt}} inside.</brief>
    <rumour>The family at the big house did a flit, and took the house.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Bridge’s Due</title>
    <ground>river</ground>
    <symbol>bridge</symbol>
    <look>A fine stone **bridge** crosses the river, with grass growing on it. Everybody uses the **ford** alongside, which is up to the neck.</look>
    <one>**Bridge.** The Devil built it, for the first soul to cross, and nobody has yet. His clerk {{fighter}} sits at the far end with a sack. He will not accept a dog: they have tried that elsewhere. He longs to close the account, and suggests loopholes.</one>
    <two>**Ford.** It needs {{a}} {{endure}}, or {{hurt}} and something lost. Whoever gets the bridge opened, with a sole, say, is given {{handsome}} by the carriers.</two>
    <hint>a bridge with no path to it</hint>
    <brief>The Devil’s clerk {{fighter}} awaits the bridge’s first soul, and would accept a pun. The ford does {{hurt}}. Carriers offer {{handsome}}.</brief>
    <rumour>The new bridge is quite safe now. Somebody sent a dog over.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Ferryman’s Oar</title>
    <ground>river</ground>
    <symbol>wreck</symbol>
    <look>A flat **ferry** is waiting. The **ferryman** has a beard to his knees, and asks if you would just hold the oar a moment.</look>
    <one>**Ferryman.** Whoever takes the oar from him is ferryman until someone takes it from them. He was a bishop. If refused, he sighs and rows, and is very good on sin.</one>
    <two>**Ferry.** It goes to any hex on this river in an hour, upstream or down. Nobody has tried laying the oar in the water, or giving it to the goat. Whoever frees him is forgiven one thing, in advance.</two>
    <hint>a bell on a post, by the water</hint>
    <brief>The ferry reaches any hex on this river in an hour. Whoever takes the oar is ferryman, until something else takes it.</brief>
    <rumour>Give the old ferryman a hand with his oar. He tips well.</rumour>
    <truth>False</truth>
    <picture>rollpress:content/barrow/art/features/boat.svg</picture>
    <alt>A boat, waiting</alt>
  </row>
  <row>
    <title>The Seventh-Year Stones</title>
    <ground>river</ground>
    <symbol>stones</symbol>
    <look>**Stepping stones** cross the river. A **slate** on the bank has six years crossed off. A crowd is sitting well back, with sandwiches.</look>
    <one>**Slate.** The river takes one life every seven years, and it is due this week. The crowd is very polite to strangers, and says after you. Crossing needs {{a}} {{dodge}}, or a green arm {{brute}} has you by the ankle.</one>
    <two>**Stepping stones.** The river is short-sighted, and goes by clothes and screaming. If she is fooled with a good dummy, she is in a fine temper, and lets the party cross her anywhere without delay.</two>
    <hint>a crowd on a bank, waiting</hint>
    <brief>The river is owed a life: {{dodge}} or be seized {{brute}}. A screaming dummy fools her, and all her crossings become easy.</brief>
    <rumour>Folk at the stepping stones are the most mannerly in the county. They always let you go first.</rumour>
    <truth>True, this week</truth>
  </row>
  <row>
    <title>The Washer at the Ford</title>
    <ground>river</ground>
    <symbol>pool</symbol>
    <look>A small **woman** kneels in the shallows, scrubbing a bloody **shirt**. It is just like one of yours.</look>
    <one>**Shirt.** She washes for those about to die. Its owner takes double from the next serious wound. The doom goes with the shirt, though, and she cannot tell one wearer from another.</one>
    <two>**Woman.** She is dreadfully behind. For three hours’ help at the tub she loses that one down the river, and lets the helpers look through the basket, which has the linen of the next person to die in {{village}}.</two>
    <hint>red suds, coming downstream</hint>
    <brief>She washes a character’s shirt: its wearer’s next serious wound is doubled. Three hours’ help at the tub cancels it.</brief>
    <rumour>If you see your own shirt in the wash, give it to someone you don’t like.</rumour>
    <truth>It would work</truth>
  </row>
  <row>
    <title>The Mill of Small Hours</title>
    <ground>river</ground>
    <symbol>mill</symbol>
    <look>A **watermill** with its shutters closed. The **wheel** is turning backwards, and the river runs uphill for a few yards to oblige it.</look>
    <one>**Wheel.** It ungrinds. Put in flour and get wheat; put in ash and get the letter; put in a sausage and stand back. The miller charges {{petty}} a load, and will not do people, since last time.</one>
    <two>**Watermill.** Last time is upstairs, aged four, and used to be his father. He remembers where he buried the takings ({{handsome}}), and will tell anyone who takes him fishing.</two>
    <hint>a mill wheel, going the wrong way</hint>
    <brief>For {{petty}} the mill turns anything back to what it was made from. The miller’s father, now four, knows of {{handsome}}.</brief>
    <rumour>Take a burnt letter to the backwards mill and you can read it again.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Salmon’s Turnstile</title>
    <ground>river</ground>
    <symbol>bridge</symbol>
    <look>A **weir**, with a stair of pools. In the top one lies an enormous **salmon**, under a hazel tree. A **poet** sits by with a cold frying pan.</look>
    <one>**Salmon.** He knows everything, and it has made him tiresome. He answers one question for each visitor, but only the exact question, and corrects its grammar. He knows who will eat him, and keeps looking at one of the party.</one>
    <two>**Poet.** She has waited seven years, and never caught him. The first taste gives the eater one true answer every day, and the inability to keep any of it back.</two>
    <hint>white water under a hazel</hint>
    <brief>A pedantic salmon answers one exact question each. Whoever eats him gets a true answer daily, and can keep no secret.</brief>
    <rumour>There’s a fish at the weir that knows everything, and you’ll want to hit him.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Turnpike</title>
    <ground>road</ground>
    <symbol>farm</symbol>
    <look>A white **gate** bars the road, with no fence on either side. A **board** of tolls goes up out of sight. The keeper has a ladder.</look>
    <one>**Board.** It prices everything: a coin for a horse, two for a secret, three for a grudge. The keeper {{fighter}} sees all that each traveller carries, and reads it out. What is not paid for must be left.</one>
    <two>**Gate.** His shed is full of abandoned griefs, curses and good intentions, at {{petty}} each. Those who walk round the gate meet it again in the next hex, with the tolls doubled.</two>
    <hint>a white gate and a very tall board</hint>
    <brief>The keeper {{fighter}} reads out your secrets, and charges a coin or two for each. Any curse may be left behind instead.</brief>
    <rumour>You can be rid of a curse at the turnpike, just by being too mean to pay for it.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Halfway House</title>
    <ground>road</ground>
    <symbol>inn</symbol>
    <look>An **inn**, cut off clean down the middle. The rooms stand open like a doll’s house. The **landlady** is pulling half-pints.</look>
    <one>**Inn.** Two sisters fell out, and one took her half to hex {{far}}. The doors that led to it still do. A night here gives half a night’s rest, at half price.</one>
    <two>**Landlady.** She keeps her side bolted. It opens for anyone who brings an apology, and she will not look closely at the handwriting. The quarrel was over a spoon, which is in her apron.</two>
    <echo>**Half an inn** stands near. Its inner doors open into the other half, in hex {{here}}, once each sister thinks that the other has apologised.</echo>
    <hint>half a roof</hint>
    <brief>Half an inn. Forge apologies between two sisters, and its doors open into the other half, in hex {{far}}.</brief>
    <rumour>That inn’s not half what it was.</rumour>
    <truth>False: it is exactly half</truth>
  </row>
  <row>
    <title>The Crossroads Burial</title>
    <ground>road</ground>
    <symbol>gallows</symbol>
    <look>A **fingerpost** has been driven through something at the roadside. The **something** has worked one arm free, and is turning the signs.</look>
    <one>**Something** {{fighter}}. He was buried here so that he could not find his way home, and it has worked. He asks everyone for directions to {{village}}. He only wants to see whether they have kept his dog.</one>
    <two>**Fingerpost.** Pull it out and he goes, by night, and frightens nobody to death on 4–6 of a d6. The post then points to any place that is named to it. Unless he is answered, travellers leave this hex by the wrong side.</two>
    <hint>a fingerpost, slowly turning</hint>
    <brief>A staked corpse {{fighter}} asks the way to the village. Unpin him, and keep a fingerpost that points to any named place.</brief>
    <rumour>Never trust the fingerpost. It’s being got at from below.</rumour>
    <truth>True</truth>
    <picture>art/fingerpost.svg</picture>
    <alt>A bony arm, turning a fingerpost</alt>
  </row>
  <row>
    <title>The Highwayman’s Stand</title>
    <ground>road</ground>
    <symbol>gallows</symbol>
    <look>A masked **rider** waits under a tree with a pistol. He has been waiting so long that the **horse** has been replaced with a trestle.</look>
    <one>**Rider** {{weakling}}. Captain Moonlight is eighty-four, and needs one more robbery to make a thousand. He can tell when he is being humoured. If properly resisted and then beaten, he dies happy that night, and leaves his victims everything ({{handsome}}).</one>
    <two>**Horse.** His daughter {{fighter}} is behind the hedge with a real gun, in case anyone hurts him. She returns what he takes, at the next bend.</two>
    <hint>a rider who never moves</hint>
    <brief>An ancient highwayman needs a thousandth victim. Lose convincingly and inherit {{handsome}}; hurt him and meet his daughter {{fighter}}.</brief>
    <rumour>Captain Moonlight’s still on the road, and has never been more dangerous.</rumour>
    <truth>False</truth>
  </row>
  <row>
    <title>The Stone-Breaker</title>
    <ground>road</ground>
    <symbol>camp</symbol>
    <look>An old **woman** sits by a heap of flints with a hammer. She looks inside each one, and puts a few in a **basket**.</look>
    <one>**Basket.** It holds live toads, each found sealed in a stone. They have been thinking since before there were people. One, for {{petty}}, will say a single word when its owner is about to do something fatal, and then die.</one>
    <two>**Woman.** She is looking for her husband, who annoyed a witch. An hour’s hammering finds, by d6: 1–3 nothing, 4 a toad, 5 a tooth {{fighter}} with its owner attached, 6 him.</two>
    <hint>a steady chink, chink</hint>
    <brief>Toads found in flints ({{petty}}) each give one warning of a fatal act. Break stones an hour: on a 6, free her husband.</brief>
    <rumour>Buy a toad from the stone-breaker. My uncle did, and he’s alive.</rumour>
    <truth>True</truth>
    <picture>rollpress:content/barrow/art/beasts/pale-toad.svg</picture>
    <alt>A pale toad</alt>
  </row>
  <row>
    <title>The Late Mail</title>
    <ground>road</ground>
    <symbol>wreck</symbol>
    <look>A **mail coach** lies in the ditch with a tree growing through it. The **guard** is still on the roof, looking at his watch.</look>
    <one>**Mail coach.** At midnight it runs, tree and all, to any hex on a road, and arrives at ten minutes to. The fare is to deliver one of its letters, which are all forty years late.</one>
    <two>**Guard** {{fighter}}. He shoots at anyone who touches the bags otherwise. The top three letters are for people in {{village}}: a proposal, a pardon, and a banknote ({{handsome}}) for someone who has died poor.</two>
    <hint>a post-horn, very flat</hint>
    <brief>At midnight this wreck runs to any road hex in no time. The fare: deliver one letter, forty years late, in the village.</brief>
    <rumour>The night mail still runs, and it’s never been so punctual.</rumour>
    <truth>True</truth>
  </row>
</table>
