<?xml version="1.0" encoding="UTF-8"?>
<!-- Beasts and their lairs: a site's fields (see sites.xml) and a creature's. `sign` is found in the six
     hexes round the lair, and `roam` is what the beast is doing when met. Every terrain needs three or more. -->
<table id="lair-rows">
  <row>
    <title>The Wash-Pool</title>
    <ground>marsh meadow fields wood</ground>
    <symbol>pool</symbol>
    <name>Jenny Greenteeth</name>
    <many>Jennies</many>
    <band>1</band>
    <might>4</might>
    <armour>leather</armour>
    <attack>long arms</attack>
    <pace>swimming</pace>
    <nerve>steady</nerve>
    <trick>Reaches 20 ft from any water, even a bucket.</trick>
    <look>A **pond** is covered with duckweed, as smooth as a lawn. A child’s **hoop** lies in the very middle.</look>
    <one>**Pond.** She is under the near edge, not the middle. Whoever leans out needs {{a}} {{dodge}}, or goes in. She keeps the drowned in a row and does their hair, and will talk for as long as someone admires it.</one>
    <two>**Hoop.** Her ribbons and combs are under it ({{handsome}}). Salt or ducks would clear the weed, and she cannot bear to be seen.</two>
    <sign>duckweed in every puddle and hoofprint</sign>
    <roam>lying full length in a ditch, being a verge</roam>
    <hint>a lawn where no lawn should be</hint>
    <brief>Lurks under duckweed, with combs ({{handsome}}). Flees if the weed is cleared.</brief>
    <rumour>There’s a lovely bit of green out there, just right for bowls.</rumour>
    <truth>False: it is a pond</truth>
    <picture>art/jenny.svg</picture>
    <alt>A hag’s eyes and fingers, just above the duckweed</alt>
  </row>
  <row>
    <title>The Brock Hall</title>
    <ground>wood hills heath fields</ground>
    <symbol>lair</symbol>
    <name>hedge-pig</name>
    <many>hedge-pigs</many>
    <band>{{d2 + 2}}</band>
    <might>2</might>
    <armour>chain</armour>
    <attack>spines</attack>
    <pace>steady</pace>
    <nerve>steady</nerve>
    <trick>Curls and rolls: {{dodge}} or be carried off on the spines.</trick>
    <look>A bank is holed with **burrows** a yard wide. A **cow** lies on her back outside one, stuck all over with apples, looking resigned.</look>
    <one>**Burrows.** The hedge-pigs are as big as sheep, and bring home whatever sticks to them. They have been rolling on travellers. Inside are a curate, alive, and many purses ({{handsome}}).</one>
    <two>**Cow.** They keep her for milk, and would follow a full pail anywhere. Water makes them uncurl. They are asleep from dawn until dusk.</two>
    <sign>a flattened track, pricked all over with holes</sign>
    <roam>rolling downhill, with a hat and a hen stuck on</roam>
    <hint>a cow’s legs, in the air</hint>
    <brief>Roll on travellers; hold a curate and {{handsome}}. Sleep by day, and follow milk.</brief>
    <rumour>Something’s milking the cows at night, and it’s got very cold feet and prickles.</rumour>
    <truth>True</truth>
    <picture>art/hedge-pig.svg</picture>
    <alt>A huge hedgehog, with a hat and a hen on its spines</alt>
  </row>
  <row>
    <title>The Worm’s Hill</title>
    <ground>hills meadow heath mountains fields</ground>
    <symbol>lair</symbol>
    <name>parish worm</name>
    <many>parish worms</many>
    <band>1</band>
    <might>5</might>
    <armour>leather</armour>
    <attack>coils</attack>
    <pace>slow</pace>
    <nerve>bold</nerve>
    <trick>Cut pieces join up again in a round, unless kept apart.</trick>
    <look>A small hill has three **terraces** round it. They are breathing. A stone **trough** at the foot is sour with milk.</look>
    <one>**Terraces.** A boy threw it down a well, and it has grown. It takes nine cows’ milk a day, and on short days the dairymaid. It must be fought in running water, or with someone to carry off the bits.</one>
    <two>**Trough.** After drinking it sleeps for an hour. It is coiled round the boy’s grave, and the plate from his tomb ({{handsome}}). It remembers him as its father, and obeys anyone in his hat.</two>
    <sign>a smooth gutter through the grass, a yard wide</sign>
    <roam>going past, and still going past</roam>
    <hint>a hill with rings round it</hint>
    <brief>Coiled round a grave ({{handsome}}). Sleeps an hour after milk; obeys the dead man’s hat.</brief>
    <rumour>Cut the worm in half and that’s the end of it.</rumour>
    <truth>False</truth>
    <picture>art/worm.svg</picture>
    <alt>A worm coiled round a hill</alt>
  </row>
  <row>
    <title>The Red Tower</title>
    <ground>hills mountains heath</ground>
    <symbol>tower</symbol>
    <name>redcap</name>
    <many>redcaps</many>
    <band>{{d2 + 1}}</band>
    <might>2</might>
    <armour>leather</armour>
    <attack>pikestaff</attack>
    <pace>fast</pace>
    <nerve>bold</nerve>
    <trick>Dies if its cap dries. Iron boots: never surprises anyone.</trick>
    <look>A broken **tower**, with a washing line. On it hang small **caps**, dripping. Iron boots are going up and down the stair.</look>
    <one>**Caps.** They must be kept wet with blood, and trade has been bad. The old men have been using beetroot, and feel terrible. They ask first for a pint each ({{hurt}}), and attack if anyone is squeamish.</one>
    <two>**Tower.** They drop stones from it: {{dodge}} or {{harm}}. The cellar has the luggage of two centuries ({{handsome}}). A line of scripture makes one vanish, leaving a tooth; each line works once.</two>
    <sign>small, deep bootprints, and red drips</sign>
    <roam>wringing a cap out over a dead sheep</roam>
    <hint>a tower, and a clank of boots</hint>
    <brief>Beg blood for their caps, then take it. Scripture banishes one. Cellar: {{handsome}}.</brief>
    <rumour>The little old men at the tower only want a drop for their hats.</rumour>
    <truth>Half true: a pint each</truth>
    <picture>art/redcap.svg</picture>
    <alt>A little old man in iron boots, wringing out his cap</alt>
  </row>
  <row>
    <title>The Shuck’s Gate</title>
    <ground>heath marsh fields meadow</ground>
    <symbol>graves</symbol>
    <name>black shuck</name>
    <many>black shucks</many>
    <band>1</band>
    <might>4</might>
    <armour>none</armour>
    <attack>bite</attack>
    <pace>fast</pace>
    <nerve>fearless</nerve>
    <trick>Whoever meets its one eye needs {{a}} {{resist}}, or cannot run.</trick>
    <look>A **lych-gate** stands with no church behind it. The wood is scorched with claw marks. A huge **collar** hangs on the latch.</look>
    <one>**Lych-gate.** The church was carted away, and its dog was left. It goes out at dusk and herds anyone it finds back here, to be buried. It has dug eleven graves, neatly, and filled seven; their rings are worth {{handsome}}.</one>
    <two>**Collar.** Whoever buckles it on the dog is its parish. It then guards them to the death, and lets them go nowhere on a Sunday.</two>
    <sign>scorched pawprints, going round in a herding curve</sign>
    <roam>padding alongside, steering the last walker</roam>
    <hint>a gate with a roof, and no wall</hint>
    <brief>Herds walkers into graves ({{handsome}}) by night. Serves whoever collars it.</brief>
    <rumour>If the black dog walks beside you, he’s only seeing you home.</rumour>
    <truth>False</truth>
    <picture>art/shuck.svg</picture>
    <alt>A one-eyed black dog under a lych-gate</alt>
  </row>
  <row>
    <title>The Blue Bower</title>
    <ground>wood hills mountains heath</ground>
    <symbol>cave</symbol>
    <name>Black Annis</name>
    <many>hags</many>
    <band>1</band>
    <might>4</might>
    <armour>chain</armour>
    <attack>iron nails</attack>
    <pace>fast</pace>
    <nerve>steady</nerve>
    <trick>Reaches in through any window. Cannot resist a trail of aniseed.</trick>
    <look>A **cave** has been scratched out of the rock by hand. On the oak outside, small **skins** are hung to dry, with the buttons still on.</look>
    <one>**Cave.** She is blue, and grinds her teeth so that it carries a mile. She is in by day, sewing. The skins’ owners are at the back in a crock, alive and very tender, and can be put back in.</one>
    <two>**Skins.** There are five, from as many farms, whose families would raise {{handsome}}. She counts them hourly, and would swap them for one large one.</two>
    <sign>five long scratches on every shutter and trunk</sign>
    <roam>measuring a scarecrow with a tape</roam>
    <hint>a grinding of teeth</hint>
    <brief>Has five children’s skins on her oak, and the children in a crock. Reward: {{handsome}}.</brief>
    <rumour>Keep the baby away from the window, and carry aniseed.</rumour>
    <truth>Good advice</truth>
    <picture>rollpress:content/barrow/art/beasts/ash-wife.svg</picture>
    <alt>A crouching hag</alt>
  </row>
  <row>
    <title>The Grey Stable</title>
    <ground>marsh meadow heath wood</ground>
    <symbol>pool</symbol>
    <name>brag</name>
    <many>brags</many>
    <band>1</band>
    <might>3</might>
    <armour>none</armour>
    <attack>hooves</attack>
    <pace>fast</pace>
    <nerve>bold</nerve>
    <trick>Whoever touches it sticks fast. Its back lengthens to seat everyone.</trick>
    <look>A beautiful grey **pony** stands saddled beside a flooded pit. Its **mane** is wet, and its hooves are on backwards.</look>
    <one>**Pony.** It kneels to be mounted, waits until the last is on, and walks into the pit. Only livers come up. Riders can get off by leaving their clothes, or {{hurt}} of skin.</one>
    <two>**Mane.** Under it is a silver bridle ({{handsome}}). Whoever gets that off commands the brag, which carries the whole party at a hex an hour. It asks for the bridle back every day, in a different loved one’s voice.</two>
    <sign>hoofprints, full of water, that lead the wrong way</sign>
    <roam>standing by a stile, saddled, just when everyone is tired</roam>
    <hint>a whinny, with bubbles in it</hint>
    <brief>A sticky pony that drowns riders. Serves whoever takes its bridle ({{handsome}}).</brief>
    <rumour>There’s a stray pony out there that’ll carry six.</rumour>
    <truth>True, as far as the water</truth>
  </row>
  <row>
    <title>The Boggart’s Let</title>
    <ground>fields meadow wood hills heath</ground>
    <symbol>farm</symbol>
    <name>boggart</name>
    <many>boggarts</many>
    <band>1</band>
    <might>3</might>
    <armour>leather</armour>
    <attack>flung crockery</attack>
    <pace>fast</pace>
    <nerve>steady</nerve>
    <trick>Unseen while anyone is looking for it. Worse each time it is named.</trick>
    <look>A good **farmhouse** stands open, with a board: TO LET, FREE. Every **spoon** in the place has been driven into the door.</look>
    <one>**Farmhouse.** Nine families have left. It breaks one thing of each visitor’s every turn, and then starts on fingers. It moves house with anyone who takes something away. The rents are up the chimney ({{handsome}}).</one>
    <two>**Spoon.** It was a good servant until somebody laughed at its ears. It can be laid by a suit of clothes, or by a bargain that it loses: it has never understood which end of a turnip is which.</two>
    <sign>gates off their hinges, and sheep plaited together</sign>
    <roam>inside somebody’s pack, throwing things out</roam>
    <hint>a door slamming, over and over</hint>
    <brief>Wrecks a farm, and follows whoever takes its {{handsome}}. Laid by a gift of clothes.</brief>
    <rumour>There’s a farm going for nothing, and not a thing wrong with it.</rumour>
    <truth>False</truth>
    <picture>rollpress:content/barrow/art/beasts/tooth-taker.svg</picture>
    <alt>A small, grinning creature with large ears</alt>
  </row>
  <row>
    <title>The Walking Coppice</title>
    <ground>wood marsh meadow fields</ground>
    <symbol>tree</symbol>
    <name>pollard</name>
    <many>pollards</many>
    <band>{{d3 + 2}}</band>
    <might>2</might>
    <armour>chain</armour>
    <attack>withies</attack>
    <pace>slow</pace>
    <nerve>fearless</nerve>
    <trick>Moves only behind you. Fears a billhook more than fire.</trick>
    <look>Stumpy **willows** with swollen heads stand round a **cart**. They are standing much closer than trees grow.</look>
    <one>**Willows.** They have been beheaded every seven years, and think that it is how one helps a thing along. They follow travellers at dusk, muttering, and mean it kindly.</one>
    <two>**Cart.** The basket-maker is under it, and has been for three days. His two partners have been pollarded, and one is sprouting. He offers the takings ({{handsome}}). They could be shown that people are more like potatoes, and should be left in their beds.</two>
    <sign>root-holes in a line, a stride apart</sign>
    <roam>lining the path, where there were none this morning</roam>
    <hint>willows in a huddle</hint>
    <brief>Behead people, kindly, to help them grow. A basket-maker under his cart offers {{handsome}}.</brief>
    <rumour>Elm hates, oak waits, and willow walks if you’re out late.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Lambing Pen</title>
    <ground>mountains hills heath meadow</ground>
    <symbol>lair</symbol>
    <name>wolf in wool</name>
    <many>wolves in wool</many>
    <band>{{d3 + 2}}</band>
    <might>1</might>
    <armour>leather</armour>
    <attack>bite</attack>
    <pace>fast</pace>
    <nerve>steady</nerve>
    <trick>Passes for a sheep until it is within 10 ft.</trick>
    <look>A small **flock** grazes by a stone pen, without swallowing. Their **shepherd** waves stiffly. His sleeves are very long.</look>
    <one>**Flock.** They have worn the fleeces for three generations, and get dipped with the rest. They go to market, are sold, eat the buyer and walk home. The proceeds are in the pen ({{handsome}}).</one>
    <two>**Shepherd.** He is two more, one on the other’s shoulders, and will sell cheaply. They obey a sheepdog or a whistle before they can stop themselves.</two>
    <sign>tufts of wool, and droppings with buttons in them</sign>
    <roam>grazing closer, and saying “Baa” as a word</roam>
    <hint>sheep, sitting like dogs</hint>
    <brief>Pose as a flock for sale, and eat the buyers ({{handsome}}). Cannot help obeying a whistle.</brief>
    <rumour>There’s a man selling sheep so cheap that nobody’s ever been back to complain.</rumour>
    <truth>True</truth>
    <picture>art/wolf.svg</picture>
    <alt>A wolf in a fleece</alt>
  </row>
  <row>
    <title>The Gabriel Roost</title>
    <ground>mountains hills marsh heath</ground>
    <symbol>lair</symbol>
    <name>gabble ratchet</name>
    <many>gabble ratchets</many>
    <band>{{d3 + 3}}</band>
    <might>1</might>
    <armour>none</armour>
    <attack>beak</attack>
    <pace>flying</pace>
    <nerve>steady</nerve>
    <trick>Three together can lift a person, and drop them for {{harm}}.</trick>
    <look>A dead **tree** is white with geese that have the heads of **hounds**. They are all asleep but one.</look>
    <one>**Hounds.** They are children who died unnamed, and hunt by night for anyone who has a name to spare. A person whom they catch goes without one until it is won back. Each that is properly christened, with water, turns into a plain goose.</one>
    <two>**Tree.** It is hung with things that have names on: spoons, samplers, a mayor’s chain ({{handsome}}).</two>
    <sign>grey feathers, and yelping overhead at dusk</sign>
    <roam>circling, and calling out names to see who looks up</roam>
    <hint>yelping, high up</hint>
    <brief>Hound-headed geese that steal names. Christened, they are plain geese. Hoard: {{handsome}}.</brief>
    <rumour>If you hear your name from overhead, don’t look up.</rumour>
    <truth>Good advice</truth>
  </row>
  <row>
    <title>The Giant’s Kitchen</title>
    <ground>mountains hills wood</ground>
    <symbol>cave</symbol>
    <name>Jack-in-Irons</name>
    <many>giants</many>
    <band>1</band>
    <might>5</might>
    <armour>chain</armour>
    <attack>club</attack>
    <pace>slow</pace>
    <nerve>bold</nerve>
    <trick>Stops to answer any head on his belt that is spoken to.</trick>
    <look>**Chains** as thick as a leg lead into a cave. Several **voices** inside are arguing about how to do a hotpot.</look>
    <one>**Voices.** They are seven heads, which he wears on his belt for company. They have formed a committee, and he does as they vote. Three are for eating visitors, three are against, and the seventh wants a hat.</one>
    <two>**Chains.** He is not fastened to anything, and wears them for his back. The heads’ purses ({{handsome}}) are in the salt box. They have a vacancy for someone who can do accounts.</two>
    <sign>drag marks, and rust on branches twelve feet up</sign>
    <roam>sitting across the way, while his belt takes a vote</roam>
    <hint>a slow rattle of chain</hint>
    <brief>Obeys seven heads on his belt, split 3–3 on eating you. One wants a hat. Hoard: {{handsome}}.</brief>
    <rumour>The giant’s no trouble if you can get a majority.</rumour>
    <truth>True</truth>
  </row>
  <row>
    <title>The Hungry Grass</title>
    <ground>meadow fields heath marsh hills mountains</ground>
    <symbol>graves</symbol>
    <name>starveling</name>
    <many>starvelings</many>
    <band>{{d3 + 2}}</band>
    <might>1</might>
    <armour>none</armour>
    <attack>grip</attack>
    <pace>steady</pace>
    <nerve>fearless</nerve>
    <trick>Its touch costs a day’s food, from the pack or else the body ({{hurt}}).</trick>
    <look>A patch of **grass** is greener than the rest, in the shape of people lying down. A full **grain wagon** stands beyond it, chained shut.</look>
    <one>**Grass.** They died here in the famine, in sight of the wagon. Whoever steps on it needs {{a}} {{endure}}, or is too weak to stand until fed. Then they get up, and ask politely first.</one>
    <two>**Grain wagon.** The merchant is inside with the key, still waiting for the price to rise, and so is {{handsome}}. Open it and scatter the corn, and they lie down for good.</two>
    <sign>bark gnawed off the trees at the height of a mouth</sign>
    <roam>walking behind, picking up the party’s crumbs</roam>
    <hint>very green grass, and no birds</hint>
    <brief>Famine dead. Open the chained grain wagon ({{handsome}}) and feed them, and they rest.</brief>
    <rumour>Always keep a crust in your pocket when you go that way.</rumour>
    <truth>Good advice</truth>
  </row>
  <row>
    <title>The Lantern Men’s Holt</title>
    <ground>marsh wood heath mountains</ground>
    <symbol>lair</symbol>
    <name>lantern man</name>
    <many>lantern men</many>
    <band>{{d2 + 1}}</band>
    <might>2</might>
    <armour>none</armour>
    <attack>cold flame</attack>
    <pace>flying</pace>
    <nerve>steady</nerve>
    <trick>Rushes at any whistle. Cannot find those who lie face down.</trick>
    <look>A **window** glows ahead, with a lamp and a geranium, exactly like home. It has no house round it. The **ground** before it is very flat.</look>
    <one>**Window.** They hold it up between them, and have studied what people walk towards. They live on last breaths, which they keep in bladders; each one, let out, says its last words. One names the place of {{handsome}}, ten paces off.</one>
    <two>**Ground.** It is a crust over a deep slough: {{dodge}} or sink in three rounds. They can be set on each other, by two people whistling from opposite sides.</two>
    <sign>footprints that turn aside, walk faster, and stop</sign>
    <roam>being the lights of the village, in the wrong direction</roam>
    <hint>a homely light</hint>
    <brief>Lure walkers into a slough ({{dodge}}). Rush at whistles. A bottled last breath tells of {{handsome}}.</brief>
    <rumour>If you’re lost out there, whistle, and somebody will come with a light.</rumour>
    <truth>True, unfortunately</truth>
    <picture>rollpress:content/barrow/art/beasts/corpse-light.svg</picture>
    <alt>A flame with a face</alt>
  </row>
  <row>
    <title>The Cockatrice Coop</title>
    <ground>fields meadow wood mountains hills marsh</ground>
    <symbol>farm</symbol>
    <name>cockatrice</name>
    <many>cockatrices</many>
    <band>1</band>
    <might>3</might>
    <armour>leather</armour>
    <attack>spur</attack>
    <pace>fast</pace>
    <nerve>timid</nerve>
    <trick>Its stare needs {{a}} {{endure}}, or one limb is stone for a day.</trick>
    <look>A **hen-house** is surrounded by very good **statues** of foxes. There is one of a woman with a bucket.</look>
    <one>**Hen-house.** It was hatched by a toad, and raised by hens, who are proof against it and very proud. It thinks that it is a chicken, and runs up to people to be fed. Three stares turn a person wholly, and for good. It will fight a mirror until it drops.</one>
    <two>**Statues.** A dealer would give {{handsome}} for the foxes. The woman can be cured with one of its tail feathers, and will want to know who has been feeding the hens.</two>
    <sign>stone sparrows, lying where they fell</sign>
    <roam>hurrying up, with its head on one side, hoping for corn</roam>
    <hint>a cock-crow that cracks in the middle</hint>
    <brief>Thinks itself a hen. Stare petrifies ({{endure}}); a feather cures. Fights mirrors. Statues: {{handsome}}.</brief>
    <rumour>That poultry woman’s taken up sculpture, and she’s wonderfully good.</rumour>
    <truth>False</truth>
    <picture>art/cockatrice.svg</picture>
    <alt>A hopeful cockatrice beside a stone fox</alt>
  </row>
</table>
