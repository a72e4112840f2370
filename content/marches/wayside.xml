<?xml version="1.0" encoding="UTF-8"?>
<!-- What is in a hex that has no site. `any` suits all dry land, and serves when a terrain’s own rows run out. -->
<table id="wayside">
  <row><ground>fields</ground><title>The Headland</title><text>A plough has been left in mid-furrow, with a note: “Back soon. Do not let it turn round.”</text></row>
  <row><ground>fields</ground><title>Stone Pickers</title><text>Children clear flints into a heap by day. The flints walk back by night, and can be followed to any ploughland.</text></row>
  <row><ground>fields</ground><title>The Gleaners’ Bell</title><text>It hangs on a post. Ring it, and d6 old women appear from the hedge and take whatever is lying down.</text></row>
  <row><ground>fields</ground><title>Turnip Lanterns</title><text>This crop has come up with faces already. One, carried, mutters when something is behind you.</text></row>
  <row><ground>fields</ground><title>The Devil’s Corner</title><text>One corner of each field is left to thistles. Tools put there overnight are sharpened, and smell of sulphur.</text></row>
  <row><ground>fields</ground><title>Bird Boy</title><text>A boy with a clapper has been promised a penny at sunset. He has seen everyone who passed today.</text></row>
  <row><ground>fields</ground><title>The Warm Rick</title><text>A haystack smokes gently. It is a dry bed, and catches fire on 1 in 6.</text></row>
  <row><ground>fields</ground><title>Corn Dolly Lane</title><text>Straw dolls are tied along the hedge, one for each villager. There are new ones, dressed like the party.</text></row>
  <row><ground>fields</ground><title>The Marl Pit</title><text>A flooded pit with a cart at the bottom, and a good rope still tied to it.</text></row>
  <row><ground>fields</ground><title>Beans in Flower</title><text>Whoever sleeps in the scent needs {{a}} {{resist}}, or wakes in love with the first thing seen.</text></row>
  <row><ground>fields</ground><title>The Long Acre</title><text>It is one yard wide and three miles long, and its owner is proud of it. Stepping over is trespass.</text></row>
  <row><ground>fields</ground><title>Kissing Gate</title><text>It will not open for less. It is not particular, and a horse will do.</text></row>
  <row><ground>fields</ground><title>The Dung Heap</title><text>A cock on top crows at any lie told within earshot. The farmer does his selling elsewhere.</text></row>
  <row><ground>fields</ground><title>Crop Marks</title><text>From a tree, the barley shows the plan of a villa. Digging in the bath finds {{petty}}.</text></row>
  <row><ground>meadow</ground><title>The Mushroom Ring</title><text>Run round it nine times and hear tomorrow’s gossip. A tenth time costs a shoe.</text></row>
  <row><ground>meadow</ground><title>Cows in Council</title><text>They lie in a circle, and stop talking as you pass. If they are all lying down, it will rain tomorrow.</text></row>
  <row><ground>meadow</ground><title>The Daisy Chain</title><text>It is a mile long, and made fast to a stake. Something at the other end tugs back.</text></row>
  <row><ground>meadow</ground><title>The Archery Butts</title><text>An arrow shot last century is still on its way, at a snail’s pace. It can be turned to point elsewhere.</text></row>
  <row><ground>meadow</ground><title>Hare Ring</title><text>Two hares are boxing, before a crowd. Bets are taken in clover, and paid in short cuts: save an hour.</text></row>
  <row><ground>meadow</ground><title>The Dew Pond</title><text>It fills only when unwatched. Washing in it at dawn removes one scar, which turns up on someone else.</text></row>
  <row><ground>meadow</ground><title>The Stray Sod</title><text>Whoever treads on it cannot find the gate for d4 hours, or until they turn their coat.</text></row>
  <row><ground>meadow</ground><title>The Maypole</title><text>It has rooted, and is in leaf. The ribbons catch at ankles and want one more turn.</text></row>
  <row><ground>meadow</ground><title>Horse Trough</title><text>It is a stone coffin, with the owner’s name on. He asks only that it be kept topped up.</text></row>
  <row><ground>meadow</ground><title>The Pound</title><text>A walled pen holds a stray donkey, a stray wheelbarrow and a stray uncle. Each costs a coin to redeem.</text></row>
  <row><ground>meadow</ground><title>Lark Rise</title><text>One lark has gone up so far that it has stuck. It calls down what is in the next hex, for crumbs thrown high.</text></row>
  <row><ground>meadow</ground><title>The Picnic</title><text>A cloth is laid for six, and the tea is hot. The grass has grown up through the plates.</text></row>
  <row><ground>meadow</ground><title>Buttercups</title><text>Held under a chin, they shine if the person has gold hidden. They last a day.</text></row>
  <row><ground>meadow</ground><title>The Tethered Goat</title><text>It has eaten a perfect circle, and part of a spell book. It floats a little.</text></row>
  <row><ground>heath</ground><title>Furze Cutters</title><text>They are armoured in leather to the eyes, and sell a spare suit. They have not seen each other’s faces.</text></row>
  <row><ground>heath</ground><title>The Sand Pit</title><text>Each gale uncovers a different skeleton, in the same attitude of having just remembered something.</text></row>
  <row><ground>heath</ground><title>Three Pines</title><text>They are a drovers’ sign for a safe camp. Something has planted a fourth.</text></row>
  <row><ground>heath</ground><title>The Duelling Ground</title><text>Two seconds are still waiting, with a case of pistols. Their principals made it up years ago.</text></row>
  <row><ground>heath</ground><title>Burnt Ground</title><text>The ash shows every track of the last three days, and one set from tomorrow.</text></row>
  <row><ground>heath</ground><title>The Nightjar</title><text>It churrs from dusk, and stops dead when anything comes within a bowshot. Nobody camping here is surprised.</text></row>
  <row><ground>heath</ground><title>White Heather</title><text>One sprig, with a path worn to it. It rerolls one die, and the bad luck goes to the next comer.</text></row>
  <row><ground>heath</ground><title>The Broom Squire</title><text>He sells besoms from a hut. One in twenty pulls slightly upward.</text></row>
  <row><ground>heath</ground><title>The Cold Hearth</title><text>Travellers’ law says to leave it laid. Those who do find a fire ready at their next camp.</text></row>
  <row><ground>heath</ground><title>Gossamer</title><text>The whole hex is webbed at knee height. Every spider knows where you are, and one will tell, for flies.</text></row>
  <row><ground>heath</ground><title>The Racecourse</title><text>White rails, and no horses. At noon the turf thunders, and a voice offers three to one.</text></row>
  <row><ground>heath</ground><title>Flint Scatter</title><text>Tiny arrowheads lie about, some of them warm. One cures a lame beast.</text></row>
  <row><ground>heath</ground><title>The Sunk Road</title><text>It is worn so deep that it is still last night at the bottom. It hides a party from anything.</text></row>
  <row><ground>heath</ground><title>Peewits</title><text>Each pretends to have a broken wing, to lead you from something. Go the other way and find {{petty}}.</text></row>
  <row><ground>wood</ground><title>The Bodger’s Camp</title><text>He turns chair legs, and has made forty thousand. He has heard that there are other parts.</text></row>
  <row><ground>wood</ground><title>Bluebells</title><text>They can be heard, just. Whoever picks one needs {{a}} {{resist}}, or wanders for d4 hours.</text></row>
  <row><ground>wood</ground><title>The Money Tree</title><text>A fallen trunk is scaled with hammered coins ({{petty}}). Each comes with the illness of whoever left it.</text></row>
  <row><ground>wood</ground><title>The Saw Pit</title><text>The top sawyer works on alone. Something below is keeping up its end.</text></row>
  <row><ground>wood</ground><title>Marriage Oaks</title><text>Two trees have grown together, and creak at each other all night. No rest here, unless someone mediates.</text></row>
  <row><ground>wood</ground><title>The Deer Leap</title><text>A bank lets things into this hex more easily than out. Leaving takes an hour more.</text></row>
  <row><ground>wood</ground><title>Wild Garlic</title><text>The smell lasts a day. Nothing can track the party by scent, or needs to.</text></row>
  <row><ground>wood</ground><title>The Hollow Yew</title><text>It has a bench inside, and room for six. Nothing dead can come in, but it can wait.</text></row>
  <row><ground>wood</ground><title>The Lovers’ Beech</title><text>It is carved with initials, and corrects them as affections change. The party’s are here.</text></row>
  <row><ground>wood</ground><title>Ant Road</title><text>Wood ants are carrying a cottage away, a crumb at a time, and putting it up again a mile off.</text></row>
  <row><ground>wood</ground><title>Foxfire</title><text>Rotten wood glows here. A lump gives a candle’s light for three nights, and draws moths the size of hats.</text></row>
  <row><ground>wood</ground><title>The Elder Mother</title><text>She must be asked before any wood is cut. Fires made without asking scream.</text></row>
  <row><ground>wood</ground><title>Owl Pellets</title><text>They are the size of bolsters. One has a belt buckle in it, and a usable lantern.</text></row>
  <row><ground>wood</ground><title>The Ride</title><text>A straight green avenue leads to where a house was going to be. The butler has come early.</text></row>
  <row><ground>wood</ground><title>Mistletoe</title><text>No blow can be struck under it. Two stags have stood here since autumn, waiting to get out from under.</text></row>
  <row><ground>wood</ground><title>The Dropped Glove</title><text>It lies on the path, pointing. Tomorrow it is further on. It is going home, to the nearest site.</text></row>
  <row><ground>wood</ground><title>Woodpecker</title><text>It is tapping out the same message on every tree. Anyone who has been a prisoner can read it: “Not this one.”</text></row>
  <row><ground>wood</ground><title>The Swing</title><text>It hangs from a bough too high to see. At the top of its arc there is a view of all six neighbouring hexes.</text></row>
  <row><ground>hills</ground><title>The Cairn</title><text>Each passer adds a stone. Whoever does not finds one in their pack, and then two.</text></row>
  <row><ground>hills</ground><title>Sheep Creep</title><text>A hole in a wall, through which everything comes out a sheep for a minute. It is useful for shaking off pursuit.</text></row>
  <row><ground>hills</ground><title>The Hill Fort</title><text>Three grass ramparts. Anyone who camps inside is woken for sentry duty, by nobody, and is never surprised.</text></row>
  <row><ground>hills</ground><title>The Swallow Hole</title><text>A stream goes in. Whatever is dropped after it comes up in the village well next day.</text></row>
  <row><ground>hills</ground><title>The Gravity Lane</title><text>Carts roll uphill here. Crossing is an hour quicker going up, and an hour slower coming down.</text></row>
  <row><ground>hills</ground><title>The Shepherd’s Hut</title><text>It is on wheels, with a stove and one bunk. It is never quite where it was at bedtime.</text></row>
  <row><ground>hills</ground><title>Strip Lynchets</title><text>They are a giant’s stairs, and a slipper has been left on one. It sleeps four.</text></row>
  <row><ground>hills</ground><title>The Wind’s Eye</title><text>A notch in the ridge blows hats into the next hex. There is a heap of them, and one has {{petty}} in the band.</text></row>
  <row><ground>hills</ground><title>Snail Bank</title><text>Fat white snails, left by an old empire. They still keep to the drill, and make a day’s food.</text></row>
  <row><ground>hills</ground><title>The Rag Thorn</title><text>Tie on a strip of clothing and leave one worry here. Untie one, and get a stranger’s.</text></row>
  <row><ground>hills</ground><title>The Lead Rake</title><text>A trench of grey spoil. The water is sweet, and whoever drinks is slow for a day.</text></row>
  <row><ground>hills</ground><title>The Viewpoint</title><text>A bench, in memory of someone who hated this place. He is on it, and will point out the sights.</text></row>
  <row><ground>hills</ground><title>Fossil Bank</title><text>Stone snakes lie curled in the scree. Warmed in a pocket for a week, one wakes.</text></row>
  <row><ground>hills</ground><title>The Tumbling Field</title><text>It is so steep that the sheep have two short legs, and can only go round. Chased the other way, they roll.</text></row>
  <row><ground>mountains</ground><title>The Scree</title><text>It goes down in ten minutes and up in four hours. Running it needs {{a}} {{dodge}}, or {{hurt}}.</text></row>
  <row><ground>mountains</ground><title>The Bothy</title><text>Four walls, a hearth and a visitors’ book. The last entry is “It is only the wind”, eleven times.</text></row>
  <row><ground>mountains</ground><title>The Spectre</title><text>Your shadow stands on the mist, a hundred feet high. It waves first, and points out the path.</text></row>
  <row><ground>mountains</ground><title>The Bad Step</title><text>One stride over a long drop. It is quite easy, unless somebody says so.</text></row>
  <row><ground>mountains</ground><title>The Black Tarn</title><text>It has no bottom and no fish. A stone thrown in is thrown back, at night.</text></row>
  <row><ground>mountains</ground><title>Raven Stone</title><text>The ravens follow armed parties, in hope. They circle over any ambush, in greater hope.</text></row>
  <row><ground>mountains</ground><title>The Wad Mine</title><text>Pure black lead, worth {{petty}} a pocketful. It marks the thief for a week.</text></row>
  <row><ground>mountains</ground><title>The Frozen Fall</title><text>Climbable at dawn. A salmon is stuck halfway up, and still trying.</text></row>
  <row><ground>mountains</ground><title>Goat Ledge</title><text>Wild goats stand on nothing much. Follow one exactly, and cross in half the time.</text></row>
  <row><ground>mountains</ground><title>The False Summit</title><text>There are five, each with a cairn and a ruder inscription.</text></row>
  <row><ground>mountains</ground><title>Juniper Smoke</title><text>A still is hidden here. A flask makes the drinker proof against cold, and unable to whisper.</text></row>
  <row><ground>mountains</ground><title>The Split Rock</title><text>It closes at noon and midnight. There is a flat knapsack in it, with {{petty}} in very wide coins.</text></row>
  <row><ground>marsh</ground><title>The Plank Way</title><text>Three miles of single planks. Someone is coming the other way, with a pig.</text></row>
  <row><ground>marsh</ground><title>Reed Cutters</title><text>They speak in whispers, since the reeds repeat things. Listen, and hear the last secret told here.</text></row>
  <row><ground>marsh</ground><title>The Bittern</title><text>It stands with its beak up, believing itself invisible. So is anyone who stands the same way, to marsh things.</text></row>
  <row><ground>marsh</ground><title>The Quaking Ground</title><text>It wobbles for a furlong round each step. Nothing can creep up on anything.</text></row>
  <row><ground>marsh</ground><title>Leech Gatherer</title><text>He stands in the water all day, as bait. His leeches draw out poison, at a coin each.</text></row>
  <row><ground>marsh</ground><title>The Bog Butter</title><text>A keg, a thousand years old. It is a week’s food, for anyone who passes {{a}} {{endure}}.</text></row>
  <row><ground>marsh</ground><title>The Hat</title><text>It lies on the mud. The man under it says that he is all right, as he is on a horse.</text></row>
  <row><ground>marsh</ground><title>Frog Chorus</title><text>They do four parts, and stop for wrong notes. Whoever sings along is shown the firm ground.</text></row>
  <row><ground>marsh</ground><title>The Sluice</title><text>One turn of the wheel floods this hex or the next one down, for a day. The handle is warm.</text></row>
  <row><ground>marsh</ground><title>Sundews</title><text>They are as big as cartwheels, and glitter. One has a purse ({{petty}}) stuck just out of reach.</text></row>
  <row><ground>marsh</ground><title>The Dry Spot</title><text>One hummock, with a queue of animals for it. They keep a truce, and expect you to.</text></row>
  <row><ground>marsh</ground><title>Marsh Gas</title><text>Bubbles rise, each with a word in it. A naked flame does {{hurt}} to everyone.</text></row>
  <row><ground>lake</ground><title>The Coracle</title><text>It is free to borrow, and goes round in circles for anyone with a bad conscience.</text></row>
  <row><ground>lake</ground><title>The Heron’s Post</title><text>A row of stakes marks a drowned causeway, knee-deep. The heron has moved one.</text></row>
  <row><ground>lake</ground><title>Char Fishers</title><text>They row slowly, with bells on their rods, and will ferry anyone who keeps quiet.</text></row>
  <row><ground>lake</ground><title>The Crannog</title><text>A ring of black piles. Divers find a cauldron, with the stew still in it.</text></row>
  <row><ground>lake</ground><title>Flat Calm</title><text>Voices carry from every shore. An hour’s listening gives a rumour.</text></row>
  <row><ground>lake</ground><title>The Bottle Bay</title><text>Every message ever thrown in ends up here. Most are from the same man.</text></row>
  <row><ground>lake</ground><title>The Ice Road</title><text>It is still there in summer, if you keep your eyes shut and do not stop.</text></row>
  <row><ground>lake</ground><title>Grebes</title><text>They present each other with weed. Present them with some, and they dive for anything that you have lost.</text></row>
  <row><ground>lake</ground><title>The Deep</title><text>A line let down comes up neatly coiled, with a note: “Please stop.”</text></row>
  <row><ground>lake</ground><title>Water Lilies</title><text>The pads bear a child’s weight, or an adult’s at a run.</text></row>
  <row><ground>any</ground><title>The Milestone</title><text>It gives the distance to the reader’s grave. The number changes with each decision.</text></row>
  <row><ground>any</ground><title>The Tinker’s Fire</title><text>He mends anything overnight, with a piece of something else that you own.</text></row>
  <row><ground>any</ground><title>The Lost Boot</title><text>It is a good one, and fits. Its wearer keeps veering towards the other.</text></row>
  <row><ground>any</ground><title>A Wayside Shrine</title><text>The saint’s face has worn away, and she is trying others. Leave a coin, and she does yours: reroll one save today.</text></row>
  <row><ground>any</ground><title>The Stile</title><text>It has no wall on either side. Those who go round find the wall.</text></row>
  <row><ground>any</ground><title>A Magpie</title><text>There is just the one. Unless saluted, it follows the party and fetches its sorrow from stock.</text></row>
  <row><ground>any</ground><title>The Plague Stone</title><text>Its hollow is full of vinegar and coins ({{petty}}). Leave food, and it is gone by morning.</text></row>
  <row><ground>any</ground><title>The Pedlar’s Pack</title><text>It sits by itself, open, with prices marked. It follows those who do not pay.</text></row>
  <row><ground>any</ground><title>A Holy Well</title><text>It cures sore eyes so well that for a day you can see through eyelids, and cannot sleep.</text></row>
  <row><ground>any</ground><title>The Boundary Dispute</title><text>Two farmers hold the ends of one hurdle. Either gives a day’s food for a ruling.</text></row>
  <row><ground>any</ground><title>The Wishing Gate</title><text>It grants the wish of the person before. That was for a really large ham.</text></row>
  <row><ground>any</ground><title>An Old Campsite</title><text>The ashes are warm, and the marks show a party just like yours, with one more.</text></row>
  <row><ground>any</ground><title>The Hermit’s Notice</title><text>“Gone to live among people. Key under stone.” The cell is dry, and sleeps three.</text></row>
  <row><ground>any</ground><title>A Fallen Star</title><text>It is the size of a bun, and too hot to hold. It keeps a camp warm for three nights.</text></row>
  <row><ground>any</ground><title>The Whipping Post</title><text>Ivy has been tied to it, for climbing. It has learned nothing.</text></row>
  <row><ground>any</ground><title>The Ha-Ha</title><text>A hidden ditch: the leader needs {{a}} {{dodge}}, or takes {{hurt}}. Something laughs, twice.</text></row>
  <row><ground>any</ground><title>A Wasps’ Nest</title><text>It is made of chewed letters, and can be read in places. It gives a rumour, and {{hurt}}.</text></row>
  <row><ground>any</ground><title>The Signpost</title><text>All four arms say “Here”. Those who sit under it for an hour are no longer lost.</text></row>
  <row><ground>any</ground><title>The Rain Shadow</title><text>One patch, the shape of a cottage, is never rained on. The cottage fell down long ago.</text></row>
  <row><ground>any</ground><title>A Wheel</title><text>It is rolling along by itself, and has been since the accident. It keeps to the easiest ground.</text></row>
  <row><ground>any</ground><title>The Penance Box</title><text>A box on a post, with a slot. It is full, and whatever is posted pushes out someone else’s.</text></row>
  <row><ground>any</ground><title>The Last Wolf</title><text>A stone marks where it was killed. Fresh flowers are left there, with tooth marks on the stems.</text></row>
  <row><ground>any</ground><title>The Sleeping Drover</title><text>He asks to be woken on Thursday. His hundred cattle are asleep too, standing.</text></row>
  <row><ground>any</ground><title>A Cold Spot</title><text>A battle was to have been fought here, but one side got lost. The ghosts turn up anyway, with nothing wrong with them.</text></row>
  <row><ground>any</ground><title>The Bee Bole</title><text>A niche in a rock holds one jar and an honesty box. The box bites.</text></row>
  <row><ground>any</ground><title>The Tuning Fork</title><text>A split tree hums before storms. Whoever sleeps here knows tomorrow’s weather.</text></row>
  <row><ground>any</ground><title>The Well-Dressing</title><text>A picture made of petals shows what the party did yesterday. The artist has guessed at the noses.</text></row>
  <row><ground>any</ground><title>The Fox’s Earth</title><text>A row of hens’ feet is laid outside, for sale. A coin left buys a short cut: save an hour.</text></row>
</table>
