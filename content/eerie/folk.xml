<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: the post has no creatures, traps or treasures of its own. -->
<tables>
  <table id="eerie-creatures">
    <row>
      <name>Heron Bailiff</name>
      <ac>6</ac>
      <move>12</move>
      <look>A heron in a chain of office is listing your goods.</look>
      <power>On a hit it takes an item as well, and leaves a receipt.</power>
      <want>anything to declare</want>
    </row>
    <row>
      <name>Wicker Nurse</name>
      <ac>7</ac>
      <move>9</move>
      <look>A basketwork woman rocks a cradle in her own ribs.</look>
      <power>On a hit, save against paralysis or be tucked inside.</power>
      <want>someone to stay little</want>
    </row>
    <row>
      <name>Tooth Collector</name>
      <ac>5</ac>
      <move>12</move>
      <look>A small man rattles as he walks, and his smile goes right round.</look>
      <power>A blow of 6 draws a tooth, and he hears all that its owner says thereafter.</power>
      <want>a wisdom tooth</want>
    </row>
    <row>
      <name>Moth Knight</name>
      <ac>3</ac>
      <move>12</move>
      <look>A knight in grey fur armour turns to face your lamp.</look>
      <power>He always attacks the brightest light, and puts it out on a hit.</power>
      <want>a flame that will love him back</want>
    </row>
    <row>
      <name>Inside-Out Hound</name>
      <ac>7</ac>
      <move>15</move>
      <look>A bark trots up, with a dog somewhere inside it.</look>
      <power>Only those who stop their ears can hit it.</power>
      <want>to be called by its name, Biscuit</want>
    </row>
    <row>
      <name>Mrs Nettle</name>
      <ac>8</ac>
      <move>9</move>
      <look>A green lady holds out her hand to be kissed.</look>
      <power>Timid blows sting the striker for 1. Seized firmly, she is helpless.</power>
      <want>to be touched without flinching</want>
    </row>
    <row>
      <name>Borrowed Horse</name>
      <ac>6</ac>
      <move>24</move>
      <look>A dripping pony kneels, with room on its back for all of you.</look>
      <power>Riders stick fast, and it makes for the nearest water.</power>
      <want>a dry stable, secretly</want>
    </row>
    <row>
      <name>Swarm in a Coat</name>
      <ac>8</ac>
      <move>9</move>
      <look>A tall gentleman hums, and bulges in changing places.</look>
      <power>Blades do it 1 damage. Smoke puts it to sleep.</power>
      <want>news of a death in the family</want>
    </row>
    <row>
      <name>Hedge Judge</name>
      <ac>4</ac>
      <move>6</move>
      <look>A thorn bush in a wig asks how you plead.</look>
      <power>Once a fight it passes sentence: save against spells or take root for a turn.</power>
      <want>one honest confession</want>
    </row>
    <row>
      <name>Left-Over Twin</name>
      <ac>7</ac>
      <move>12</move>
      <look>Half a man hops up, sliced as clean as a loaf.</look>
      <power>Edge on, he is invisible, and surprises 4 times in 6.</power>
      <want>his other half, or a likeness of it</want>
    </row>
    <row>
      <name>Owl-Faced Child</name>
      <ac>7</ac>
      <move>12</move>
      <look>A child in a nightshirt turns its head all the way round.</look>
      <power>It asks “Who?” Anyone named in reply takes the next wound meant for it.</power>
      <want>a bedtime story with mice in it</want>
    </row>
    <row>
      <name>Pewter Sow</name>
      <ac>2</ac>
      <move>9</move>
      <look>A metal pig with a slot in her back clinks towards you.</look>
      <power>She eats coins, 100 gp a bite, and heals 1 hp each time.</power>
      <want>never to be broken open</want>
    </row>
    <row>
      <name>Washer of Shirts</name>
      <ac>8</ac>
      <move>9</move>
      <look>A crone is scrubbing blood from a shirt just like yours.</look>
      <power>The owner takes double damage until the shirt is stolen or dried.</power>
      <want>help with the wringing</want>
    </row>
    <row>
      <name>Stag of Candles</name>
      <ac>5</ac>
      <move>18</move>
      <look>A white stag, with a flame on each tine.</look>
      <power>Whoever chases it for a round is lost. Its charge sets clothes alight.</power>
      <want>to be hunted properly, with horns</want>
    </row>
    <row>
      <name>Uncle Longarms</name>
      <ac>6</ac>
      <move>3</move>
      <look>Two hands arrive, and explain that the rest is on its way.</look>
      <power>They strike twice a round. The body is a mile off, and weeps if they are hurt.</power>
      <want>a scratch between the shoulders</want>
    </row>
    <row>
      <name>Snail Lancer</name>
      <ac>2</ac>
      <move>3</move>
      <look>A snail as high as a cart lowers its lance, and begins to charge.</look>
      <power>It arrives in three rounds, for triple damage, wherever its foe has gone.</power>
      <want>a foe who will wait</want>
    </row>
    <row>
      <name>Needle Wife</name>
      <ac>6</ac>
      <move>12</move>
      <look>A thin bright woman, with one eye, and a thread through it.</look>
      <power>On a hit she sews the victim to the nearest thing or friend.</power>
      <want>a tear worth mending</want>
    </row>
    <row>
      <name>Fox in Orders</name>
      <ac>7</ac>
      <move>15</move>
      <look>A fox in a surplice is preaching to some nervous geese.</look>
      <power>Hearers save against spells or agree with him for a turn.</power>
      <want>a character reference</want>
    </row>
    <row>
      <name>Last Year’s Snowman</name>
      <ac>8</ac>
      <move>6</move>
      <look>A grey snowman, wearing a scarf that you lost as a child.</look>
      <power>His hug freezes a limb for a turn. Fire does double damage.</power>
      <want>to know why you went indoors</want>
    </row>
    <row>
      <name>Cuckoo Squire</name>
      <ac>6</ac>
      <move>12</move>
      <look>A huge youth in feathers says that he has always been in your party.</look>
      <power>All save against spells or remember him. He shoves one rival into each hazard.</power>
      <want>feeding</want>
    </row>
    <row>
      <name>Bramble Bear</name>
      <ac>5</ac>
      <move>9</move>
      <look>A thicket stands up on its hind legs, heavy with fruit.</look>
      <power>Its hug does 1 a round until cut away. A berry from it heals 1 hp.</power>
      <want>pruning</want>
    </row>
    <row>
      <name>Looking-Glass Ape</name>
      <ac>4</ac>
      <move>12</move>
      <look>An ape made of mirrors is wearing your expression.</look>
      <power>It has the weapon and spells of whoever last looked at it.</power>
      <want>a face of its own</want>
    </row>
    <row>
      <name>Drowned Fiddler</name>
      <ac>8</ac>
      <move>9</move>
      <look>A wet man tunes a fiddle strung with weed.</look>
      <power>While he plays, all save against spells each round or dance.</power>
      <want>the end of a tune that he began in life</want>
    </row>
    <row>
      <name>Redcap’s Widow</name>
      <ac>6</ac>
      <move>12</move>
      <look>A tiny old woman in iron boots is knitting something pink.</look>
      <power>Her kick knocks flat. She gains 1 hp from each wound that she sees.</power>
      <want>a cupful of red, for the dye</want>
    </row>
    <row>
      <name>Clockwork Cockerel</name>
      <ac>3</ac>
      <move>12</move>
      <look>A brass cock, as tall as a door, is drawing breath.</look>
      <power>Its crow ends every spell in earshot, and wakes whatever sleeps.</power>
      <want>to see one real dawn</want>
    </row>
    <row>
      <name>Gentleman Toad</name>
      <ac>7</ac>
      <move>6</move>
      <look>A toad in a sedan chair, with a jewel in his brow and no bearers.</look>
      <power>His tongue reaches 20 feet, and disarms.</power>
      <want>carrying to the next level</want>
    </row>
    <row>
      <name>Hollow Maid</name>
      <ac>7</ac>
      <move>12</move>
      <look>A lovely dairymaid, who takes care to keep facing you.</look>
      <power>From behind she is an empty trough, and is hit without a roll.</power>
      <want>something to keep in there</want>
    </row>
    <row>
      <name>Thing Under the Bed</name>
      <ac>5</ac>
      <move>9</move>
      <look>A four-poster walks in, on feet that are not its own.</look>
      <power>It drags in anyone whose ankles show. It cannot harm a head under a blanket.</power>
      <want>to be told that it was frightening</want>
    </row>
    <row>
      <name>Magpie Herald</name>
      <ac>6</ac>
      <move>18</move>
      <look>One magpie, in a tabard, announces sorrow.</look>
      <power>Foes take −1 on all dice until they salute it or find a second magpie.</power>
      <want>a wife to be asked after</want>
    </row>
    <row>
      <name>Plough Without a Team</name>
      <ac>3</ac>
      <move>12</move>
      <look>A plough comes on by itself, turning up the ground like cloth.</look>
      <power>Armed men 1 inch high sprout in its furrow, and trip pursuers.</power>
      <want>to reach the end of the field</want>
    </row>
  </table>

  <table id="eerie-wanderers">
    <row>
      <name>Lamplighter’s Ladder</name>
      <ac>7</ac>
      <look>A ladder stalks by on its own, looking for its man.</look>
      <power>It falls on the tallest, pinning them.</power>
      <want>to be climbed</want>
    </row>
    <row>
      <name>Three Blind Bailiffs</name>
      <ac>6</ac>
      <look>Three mice with white sticks and one carving knife.</look>
      <power>They take a tail, a plait or a cloak.</power>
      <want>the farmer’s wife’s address</want>
    </row>
    <row>
      <name>Runaway Pudding</name>
      <ac>9</ac>
      <look>A boiled pudding rolls up, steaming and out of breath.</look>
      <power>Its touch scalds through armour.</power>
      <want>hiding from a spoon</want>
    </row>
    <row>
      <name>Bee Postman</name>
      <ac>6</ac>
      <look>A bee with a satchel has a parcel for one of you.</look>
      <power>It stings once, for 2d6, and is sorry.</power>
      <want>a signature in pollen</want>
    </row>
    <row>
      <name>Sandman’s Boy</name>
      <ac>8</ac>
      <look>A lad drags a leaking sack, and yawns.</look>
      <power>On a hit, save against spells or sleep.</power>
      <want>someone to finish his round</want>
    </row>
    <row>
      <name>Widow Spider</name>
      <ac>6</ac>
      <look>A spider in eight black gloves is handing out cards.</look>
      <power>Her bite marries; save against poison to object.</power>
      <want>a ninth husband</want>
    </row>
    <row>
      <name>Lost Regiment</name>
      <ac>4</ac>
      <look>Forty tin soldiers march by in one coat.</look>
      <power>They fire a volley of pins at all in front.</power>
      <want>to hear that the war is over</want>
    </row>
    <row>
      <name>Hobby Horse</name>
      <ac>7</ac>
      <look>A horse’s skull on a pole snaps its ribbons at you.</look>
      <power>It steals hats, and the thoughts in them.</power>
      <want>to be beaten at rhyming</want>
    </row>
    <row>
      <name>Will o’ the Ledger</name>
      <ac>5</ac>
      <look>A pale flame in half-moon spectacles.</look>
      <power>Its touch burns d6 × 10 gp.</power>
      <want>to be followed, just once</want>
    </row>
    <row>
      <name>Gooseberry Fool</name>
      <ac>8</ac>
      <look>A green, hairy jester comes between two of you.</look>
      <power>No two foes can attack him together.</power>
      <want>to be asked along</want>
    </row>
    <row>
      <name>Knight of the Pail</name>
      <ac>3</ac>
      <look>A knight with a bucket stuck on his head.</look>
      <power>He strikes whoever spoke last.</power>
      <want>butter</want>
    </row>
    <row>
      <name>Moon Calf</name>
      <ac>7</ac>
      <look>A white calf drifts by, a yard off the ground.</look>
      <power>Whoever it licks floats for a turn.</power>
      <want>help with a jump</want>
    </row>
    <row>
      <name>Old Boots</name>
      <ac>6</ac>
      <look>Seven-league boots, taking very small steps.</look>
      <power>A kick sends its victim to the next tile.</power>
      <want>resoling</want>
    </row>
    <row>
      <name>Sin-Eater’s Dog</name>
      <ac>7</ac>
      <look>A fat black dog sniffs at your conscience.</look>
      <power>It bites the guiltiest, and never misses.</power>
      <want>a fresh confession</want>
    </row>
    <row>
      <name>Thimble Witch</name>
      <ac>5</ac>
      <look>A witch an inch high, on a darning needle.</look>
      <power>Her hit shrinks one weapon for a turn.</power>
      <want>to be feared</want>
    </row>
    <row>
      <name>Weathercock</name>
      <ac>3</ac>
      <look>An iron cock struts up, facing into the wind.</look>
      <power>Its wings blow out all flames.</power>
      <want>a day of facing south</want>
    </row>
    <row>
      <name>Drowned Bell-Ringer</name>
      <ac>8</ac>
      <look>A dripping man pulls a rope that goes up to nothing.</look>
      <power>Each third round, a bell lands for 2d6.</power>
      <want>the right time</want>
    </row>
    <row>
      <name>Hedgehog Pedlar</name>
      <ac>4</ac>
      <look>A hedgehog with his stock stuck on his spines.</look>
      <power>Whoever hits him has bought something.</power>
      <want>an apple, on account</want>
    </row>
    <row>
      <name>Nobody’s Aunt</name>
      <ac>8</ac>
      <look>A lady with an umbrella says how you have grown.</look>
      <power>Her kiss takes a foot of height for a day.</power>
      <want>a thank-you letter</want>
    </row>
    <row>
      <name>Straw Groom</name>
      <ac>9</ac>
      <look>A scarecrow with a buttonhole, running late.</look>
      <power>Blows only make him thinner; fire kills.</power>
      <want>a ring, any ring</want>
    </row>
    <row>
      <name>Shoal of Keys</name>
      <ac>4</ac>
      <look>Keys swim past at head height, and turn together.</look>
      <power>A hit locks a knee or a jaw for a turn.</power>
      <want>a lock to spawn in</want>
    </row>
    <row>
      <name>Sweep of Stars</name>
      <ac>7</ac>
      <look>A sooty child with a brush a mile long.</look>
      <power>His soot blinds for a round.</power>
      <want>a wash</want>
    </row>
    <row>
      <name>Pantomime Wolf</name>
      <ac>7</ac>
      <look>A wolf in a nightcap, whose halves are arguing.</look>
      <power>Cut in two, it fights as two.</power>
      <want>a turn in front for the back half</want>
    </row>
    <row>
      <name>Dish and Spoon</name>
      <ac>5</ac>
      <look>A dish and a spoon hurry by with one suitcase.</look>
      <power>The dish shields; the spoon raps twice.</power>
      <want>a priest, quickly</want>
    </row>
    <row>
      <name>Grandfather Clock</name>
      <ac>4</ac>
      <look>A long-case clock shuffles up in slippers.</look>
      <power>It strikes as often as the hour: roll a d3.</power>
      <want>winding</want>
    </row>
    <row>
      <name>Nightmare’s Foal</name>
      <ac>7</ac>
      <look>A leggy black foal, trying to be frightening.</look>
      <power>Its scream brings its dam in d6 rounds (HD 8).</power>
      <want>someone to run away</want>
    </row>
    <row>
      <name>Beadle Beetle</name>
      <ac>2</ac>
      <look>A beetle in a cocked hat asks for your parish.</look>
      <power>It rolls vagrants into a ball.</power>
      <want>to see a pass, of any kind</want>
    </row>
    <row>
      <name>Cheese Ghost</name>
      <ac>9</ac>
      <look>A smell goes by, with a rind.</look>
      <power>Only wire or crackers can harm it.</power>
      <want>to be finished up</want>
    </row>
    <row>
      <name>Swan Upper</name>
      <ac>6</ac>
      <look>A swan with a knife is marking people’s noses.</look>
      <power>Whoever is nicked belongs to the Crown.</power>
      <want>a correct count</want>
    </row>
    <row>
      <name>Frost Glazier</name>
      <ac>6</ac>
      <look>A thin man carries a sheet of ice between two nobodies.</look>
      <power>Breaking it does d6 to all.</power>
      <want>the way kept clear</want>
    </row>
    <row>
      <name>Walking Wood</name>
      <ac>5</ac>
      <look>Six men with branches insist that they are a wood.</look>
      <power>They are always nearer than they were.</power>
      <want>directions to a castle</want>
    </row>
    <row>
      <name>Tortoise Courier</name>
      <ac>2</ac>
      <look>A tortoise in racing colours has urgent news of a war long over.</look>
      <power>It cannot be outrun.</power>
      <want>a reply</want>
    </row>
    <row>
      <name>Changeling’s Receipt</name>
      <ac>8</ac>
      <look>A paper child rustles up, and calls one of you Mother.</look>
      <power>Its cuts bleed 1 a round until kissed.</power>
      <want>to be exchanged</want>
    </row>
    <row>
      <name>Jenny Greensleeves</name>
      <ac>7</ac>
      <look>Two long wet sleeves slide along the ground.</look>
      <power>They drag a victim towards water.</power>
      <want>a pair of arms</want>
    </row>
    <row>
      <name>Rag-and-Bone King</name>
      <ac>6</ac>
      <look>A cart of bones, crying for rags.</look>
      <power>A hit takes a small bone: −1 to hit for a day.</power>
      <want>a shirt off a back</want>
    </row>
    <row>
      <name>Unlicked Cub</name>
      <ac>8</ac>
      <look>A shapeless lump of bear rolls up, whimpering.</look>
      <power>It takes the shape of what last hit it.</power>
      <want>licking into something</want>
    </row>
  </table>

  <table id="eerie-traps">
    <row>
      <name>Welcome mat</name>
      <text>Whoever wipes their feet leaves them on it, and crawls until they are fetched.</text>
    </row>
    <row>
      <name>Daisy chain</name>
      <text>Strung at ankle height. Break it, and save against spells or love the next creature seen, for a turn.</text>
    </row>
    <row>
      <name>Falling hush</name>
      <text>A silence drops from above on the first to speak: d6 damage, and no voice for a turn.</text>
    </row>
    <row>
      <name>Stray sod</name>
      <text>One patch of green is too bright. Tread on it and the party is lost, unless a coat is worn inside out.</text>
    </row>
    <row>
      <name>Spindle</name>
      <text>It lies in the way, and is hard not to pick up. Save against poison or sleep until kissed.</text>
    </row>
    <row>
      <name>Elf-shot</name>
      <text>A row of flint darts hangs in the air. They fly at whoever points: d6, and a limp.</text>
    </row>
    <row>
      <name>Painted puddle</name>
      <text>It is 20 feet deep, for 2d6, and dry. The real puddle beside it is safe.</text>
    </row>
    <row>
      <name>Gossamer</name>
      <text>A web takes the face off the first one through. It hangs there, complaining, until peeled down.</text>
    </row>
    <row>
      <name>Cradle scythe</name>
      <text>It swings in time to a lullaby, for d6. Anyone who sings along keeps step, and is missed.</text>
    </row>
    <row>
      <name>Spilt poppy seed</name>
      <text>All who see it save against spells or count it, which takes three turns.</text>
    </row>
    <row>
      <name>Birdlime bench</name>
      <text>It looks very comfortable. The sitter leaves only by leaving their armour.</text>
    </row>
    <row>
      <name>Ass’s bridle</name>
      <text>It drops from above. Save against polymorph or have a donkey’s head for an hour.</text>
    </row>
    <row>
      <name>Hungry grass</name>
      <text>A tuft grows through a dropped plate. Step over it, and eat a ration at once or take d6.</text>
    </row>
    <row>
      <name>Dancing shoes</name>
      <text>They stand in the path, and leap on to the first bare or shabby feet. Save against spells or be danced out of the east edge.</text>
    </row>
    <row>
      <name>Rust dew</name>
      <text>It beads on a low arch of twigs. A drip turns one iron thing to gingerbread.</text>
    </row>
    <row>
      <name>Apple on a string</name>
      <text>A bite is harmless. A tug brings down the other nine hundred, for 2d6.</text>
    </row>
    <row>
      <name>Backward arch</name>
      <text>Whoever walks under it does all things in reverse, speech too, until they back through again.</text>
    </row>
    <row>
      <name>Lodestone toad</name>
      <text>It squats overhead, and snatches up anyone in metal armour. It lets go when it croaks: d6.</text>
    </row>
    <row>
      <name>Birthday candles</name>
      <text>They burn in a row along the ground. Each one that a cloak blows out adds a year; there are six.</text>
    </row>
    <row>
      <name>Jack-in-the-ground</name>
      <text>A handle sticks up, turning by itself. At the tune’s end, all within 10 feet save against wands or take d6.</text>
    </row>
    <row>
      <name>Wet paint</name>
      <text>A sign says so. Whoever touches to see is flat, and part of the scenery, until peeled off.</text>
    </row>
    <row>
      <name>Cuckoo spit</name>
      <text>It hangs at face height. Save against poison or say only “cuckoo” for an hour, spells included.</text>
    </row>
    <row>
      <name>Rake</name>
      <text>It lies in plain view, and moves to be stepped on: d6. It lets alone anyone who is carrying a leaf.</text>
    </row>
    <row>
      <name>Dandelion clock</name>
      <text>It bursts at a brush, and it is d6 hours later. Torches are out, and spells have ended.</text>
    </row>
    <row>
      <name>Mousetrap</name>
      <text>It is as big as a door, and baited with what the last in line likes best: 2d6.</text>
    </row>
    <row>
      <name>Nettle bed</name>
      <text>It has sheets and a pillow. Save against spells or get in, for 1 damage a round until pulled out.</text>
    </row>
    <row>
      <name>Hopscotch</name>
      <text>It is chalked across the way. Whoever treads on a line hops, at half speed, until the next stair.</text>
    </row>
    <row><name>Low beam</name><text>It says DUCK. Anyone who does not is one, for a turn.</text></row>
    <row>
      <name>Pedlar’s tray</name>
      <text>Ribbons, with an honesty box. One taken unpaid laces itself tight: d6 a round until a coin is dropped.</text>
    </row>
    <row>
      <name>Leaf pile</name>
      <text>It begs to be kicked. Inside is a hedgehog in plate armour: d6, and a lame foot for a turn.</text>
    </row>
    <row>
      <name>Wishing gate</name>
      <text>It grants the next idle remark of whoever leans on it, in the worst way, for a turn.</text>
    </row>
    <row>
      <name>Washing line</name>
      <text>It takes the first comer under the chin, and pegs them out ten feet up. Getting down unhelped is d6.</text>
    </row>
    <row>
      <name>Crack in the path</name>
      <text>Step on it, and a letter comes from your mother about her back. Save against spells or be at −1 with guilt until the next level.</text>
    </row>
    <row>
      <name>Swarm of commas</name>
      <text>They settle on whoever speaks, who must then, pause, and acts last for a turn.</text>
    </row>
  </table>

  <table id="eerie-treasures">
    <row><text>a bag of coins, each showing the spender’s face</text><dross>beech leaves</dross></row>
    <row><text>a necklace of frozen dewdrops</text><dross>frogspawn</dross></row>
    <row><text>a gold thimble that is always full</text><dross>an acorn cup</dross></row>
    <row><text>a chess set whose pawns beg</text><dross>rabbit droppings</dross></row>
    <row><text>a bolt of cloth woven from moonlight</text><dross>cobweb</dross></row>
    <row><text>a crown made for a head with horns</text><dross>a bird’s nest</dross></row>
    <row><text>a silver cage, holding only the song</text><dross>a dead teasel</dross></row>
    <row><text>a dozen pearl buttons that blink</text><dross>mistletoe berries</dross></row>
    <row><text>an emerald the size and shape of a frog</text><dross>a frog</dross></row>
    <row><text>a comb that leaves gold dust in the hair</text><dross>a fish’s spine</dross></row>
    <row><text>a pair of glass slippers, both left</text><dross>two icicles</dross></row>
    <row><text>a harp no bigger than a hand</text><dross>a wishbone</dross></row>
    <row><text>a purse of square pennies, still hot</text><dross>coals</dross></row>
    <row><text>a ruby that beats</text><dross>a rose hip</dross></row>
    <row><text>a set of spoons, one for each sin</text><dross>mussel shells</dross></row>
    <row><text>a bridle hung with silent bells</text><dross>bindweed</dross></row>
    <row><text>an ivory egg, with someone knocking</text><dross>a puffball</dross></row>
    <row><text>a fan that shows yesterday’s weather</text><dross>a crow’s wing</dross></row>
    <row><text>a mask of beaten gold, faintly smiling</text><dross>a dock leaf</dross></row>
    <row><text>a cup carved from one hailstone</text><dross>a wet patch</dross></row>
    <row><text>a rope of amber, with a wasp in each bead</text><dross>conkers</dross></row>
    <row><text>an ingot stamped with a hoofprint</text><dross>a cowpat</dross></row>
    <row><text>a ring for a finger a foot round</text><dross>a wreath of ivy</dross></row>
    <row><text>a book of gold leaf, all one word</text><dross>birch bark</dross></row>
    <row><text>a silver snail that leaves a silver trail</text><dross>a snail</dross></row>
    <row><text>a garnet pomegranate, with six seeds gone</text><dross>an oak gall</dross></row>
    <row><text>a pair of gold spectacles for a fly’s many eyes</text><dross>a scrap of honeycomb</dross></row>
    <row><text>a christening mug with your name misspelt</text><dross>a foxglove</dross></row>
    <row><text>a string of sapphires that is always raining</text><dross>sloes</dross></row>
    <row><text>a jewelled muzzle for a very small dragon</text><dross>a hazel shell</dross></row>
    <row><text>a set of ivory teeth that say grace</text><dross>hailstones</dross></row>
    <row><text>a medal for a war between two hedges</text><dross>a limpet</dross></row>
    <row><text>a coral rattle that wakes only the dead</text><dross>a poppy head</dross></row>
    <row><text>a silk map of the back of your hand</text><dross>a skeleton leaf</dross></row>
    <row><text>a diamond with a tenant</text><dross>a lump of frost</dross></row>
    <row><text>a gold horseshoe with the luck still in it</text><dross>a curl of fungus</dross></row>
  </table>

  <table id="eerie-lords">
    <row>
      <name>the Dowager of Moths</name>
      <sight>She is all grey furs, and the furs are eating each other.</sight>
      <price>the colour of someone’s eyes</price>
      <ban>She must stare at any flame lit from another flame, until it goes out.</ban>
      <rumour>Light one candle from another, and the lady cannot look away.</rumour>
    </row>
    <row>
      <name>King Thistle</name>
      <sight>He is nine feet tall, and going to seed.</sight>
      <price>a promise to plant his heir in a churchyard</price>
      <ban>A hard puff of breath does him d6 damage.</ban>
      <rumour>The king down there fears no sword, but he will not have bellows in the house.</rumour>
    </row>
    <row>
      <name>the Bishop of Eels</name>
      <sight>His vestments are full of movement.</sight>
      <price>a baptism, by him, in something black</price>
      <ban>He cannot cross or touch anything knotted.</ban>
      <rumour>Tie knots in your hem. His Grace hates to be reminded.</rumour>
    </row>
    <row>
      <name>Lady Yesterday</name>
      <sight>She has always just left the spot that you are looking at.</sight>
      <price>the happiest day that anyone present has had</price>
      <ban>She must grant any request to which she has already been heard to agree, and cannot recall what she has said.</ban>
      <rumour>Tell her that she promised. She never remembers.</rumour>
    </row>
    <row>
      <name>the Alder Earl</name>
      <sight>He is handsome in front, and bleeds orange sap.</sight>
      <price>a child’s first word</price>
      <ban>He must stop and count any rings shown to him.</ban>
      <rumour>Wear rings, cheap ones, as many as will go on.</rumour>
    </row>
    <row>
      <name>Old Mother Midnight</name>
      <sight>She is knitting the dark, and has dropped a stitch.</sight>
      <price>a year of someone’s sleep</price>
      <ban>At a cock’s crow, however badly done, she hides for a round.</ban>
      <rumour>My grandfather got away by doing farmyard noises.</rumour>
    </row>
    <row>
      <name>the Hare in the Chair</name>
      <sight>He sits quite still, and his eyes look both ways.</sight>
      <price>a race, with the loser’s legs as the stake</price>
      <ban>He cannot refuse a wager, or resist a nap when ahead.</ban>
      <rumour>Bet him anything, and let him get a long way in front.</rumour>
    </row>
    <row>
      <name>the Queen’s Left Hand</name>
      <sight>It is as big as a horse, and wears the glove of state.</sight>
      <price>a hand in marriage, or just a hand</price>
      <ban>It must shake on any bargain offered with an open palm.</ban>
      <rumour>Hold your hand out, and say your terms very fast.</rumour>
    </row>
    <row>
      <name>Sir Nobody</name>
      <sight>A splendid suit of clothes rises to greet you.</sight>
      <price>a body, on loan, every new moon</price>
      <ban>Give him a name and he is a mortal man with 1 hit die.</ban>
      <rumour>Whatever you call him, he has to be it.</rumour>
    </row>
    <row>
      <name>the Infant Emperor</name>
      <sight>A baby with a white beard regards you from a heap of sceptres.</sight>
      <price>a toy that someone would weep to lose</price>
      <ban>He believes that anyone who covers their face has ceased to exist.</ban>
      <rumour>It is only peekaboo. But do not stop playing.</rumour>
    </row>
    <row>
      <name>the Goose Duchess</name>
      <sight>She has a long neck, a pearl choker and a horrible temper.</sight>
      <price>a public apology for every pillow</price>
      <ban>She follows, and obeys, whoever is holding an egg.</ban>
      <rumour>Take an egg. No, do not ask. Take two.</rumour>
    </row>
    <row>
      <name>Jack Hoarfrost</name>
      <sight>He is thin and glittering, and draws ferns on your armour.</sight>
      <price>the warmth of one pair of hands</price>
      <ban>He cannot strike anyone who has offered him a coat.</ban>
      <rumour>In all these years, nobody has asked if he is cold.</rumour>
    </row>
    <row>
      <name>the Three Who Are Sorry</name>
      <sight>Three veiled sisters share one handkerchief.</sight>
      <price>someone else to take the blame</price>
      <ban>If forgiven, out loud, they can do nothing but howl for a turn.</ban>
      <rumour>Say that it is all right. You need not mean it.</rumour>
    </row>
    <row>
      <name>the Master of Hounds</name>
      <sight>He has a pack’s worth of eyes under one hat.</sight>
      <price>an hour’s sport, with one of the party as the fox</price>
      <ban>He must chase anything thrown.</ban>
      <rumour>For all his fine manners, bring a stick.</rumour>
    </row>
    <row>
      <name>Queen Mildew</name>
      <sight>Her gown is soft and white, and spreads to what she touches.</sight>
      <price>houseroom, in one small corner of your home</price>
      <ban>Soap burns her like acid, for 2d6.</ban>
      <rumour>The only one who ever came back was a laundress.</rumour>
    </row>
    <row>
      <name>the Lord Privy Mole</name>
      <sight>He wears black velvet, and addresses the wrong person.</sight>
      <price>someone’s sight, on alternate days</price>
      <ban>He signs whatever is put before him, rather than admit that he cannot read it.</ban>
      <rumour>Get it in writing. Write it yourself.</rumour>
    </row>
    <row>
      <name>the May Bride</name>
      <sight>She has been dressed for the wedding for six hundred years.</sight>
      <price>a groom, or a very good excuse</price>
      <ban>She must stop and begin her vows again if anyone objects.</ban>
      <rumour>If you know any just cause, speak up, and keep on speaking.</rumour>
    </row>
    <row>
      <name>the Tailor of Skins</name>
      <sight>He has a mouthful of pins, and is wearing most of a bishop.</sight>
      <price>a square foot, from where it will not show</price>
      <ban>He cannot attend to anything else while a seam is inside out.</ban>
      <rumour>Turn your coat. It drives him wild.</rumour>
    </row>
    <row>
      <name>Grandfather Pike</name>
      <sight>He hangs in the air as if it were water, trailing old hooks.</sight>
      <price>the tale of the one that got away, and then that one</price>
      <ban>He must bite at anything that glitters on a string.</ban>
      <rumour>A spoon and a bit of twine will lead him anywhere.</rumour>
    </row>
    <row>
      <name>the Echo Regent</name>
      <sight>The throne is empty until somebody speaks.</sight>
      <price>a voice, for keeps</price>
      <ban>It can use only words that the party has used, and is powerless in silence.</ban>
      <rumour>Go in your socks, and do it all by pointing.</rumour>
    </row>
  </table>
</tables>
