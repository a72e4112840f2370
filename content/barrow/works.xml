<?xml version="1.0" encoding="UTF-8"?>
<!-- The fabric of the barrow. Each table has enough rows for six levels of thirty rooms. -->
<tables>
  <!-- A level takes one that suits its `plan`. -->
  <table id="strata">
    <row><plan>tomb</plan><name>The Pilgrims’ Walk</name><text>For three hundred years the valley came here to honour {{dead}}, and cut these rooms to hold the crowds. The walls are whitewashed, and black with handprints to shoulder height. It smells of old candles.</text><law>Worn floors</law><rule>Knees have worn a groove in the floor. Anyone who stops to feel for it can tell which exit leads most directly towards the tomb.</rule></row>
    <row><plan>scattered</plan><name>The Smugglers’ Cellars</name><text>Brandy-runners used this part of the barrow, and spread half of its ghost stories themselves. They left in one night, without their boots. The stone is patched with ship’s timber and smells of tar.</text><law>Alarm cords</law><rule>Every plain door has a bell on a cord, easily cut by anyone who looks up. If one rings, make a wandering check.</rule></row>
    <row><plan>tomb</plan><name>The Household</name><text>{{dead}} was to want for nothing, so the builders made a whole house underground. The walls are painted with windows, and each shows the valley on a fine morning. The paint is still tacky.</text><law>House manners</law><rule>Plain doors open by themselves for anyone who knocks. For anyone who does not, they stick, and take a noisy round to force.</rule></row>
    <row><plan>tomb</plan><name>The Kin Vaults</name><text>Relations of {{dead}} paid by the foot to lie near the great tomb. Every surface is carved with boasts and degrees of cousinship. A dry whispering goes on just too low to follow.</text><law>Gossip</law><rule>Whatever is said aloud here is whispered round the whole level within a turn. Both camps have learned to listen, and to write things down.</rule></row>
    <row><plan>hall</plan><name>The Masons’ Lodging</name><text>The builders knew too much to be let out, and lived here for the rest of their lives. With nothing else to do they carved everything, down to the undersides of the steps. Stone dust hangs in the light.</text><law>Masons’ marks</law><rule>A tiny {{emblem}}, upside down, is cut over every secret door. Once the players have noticed one, show them the rest.</rule></row>
    <row><plan>flooded</plan><name>The Weeping Galleries</name><text>A spring broke in on the day of the funeral, which was taken as a compliment. Lime has glazed the walls like candle grease, and everything drips. The water is faintly salt.</text><law>Drips</law><rule>At each wandering check, a bare flame goes out on a 1–2 of a d6. Bowstrings and paper are useless after an hour unless wrapped.</rule></row>
    <row><plan>hall</plan><name>The Hushed Halls</name><text>The priests who knew the truth about {{wronged}} took a vow of silence, and kept it here. Walls and doors are padded with grey felt. You can hear your own blood.</text><law>No echo</law><rule>Sound carries 10 ft and no further. Listening at doors is useless, fights draw no attention, and each side is surprised on 1–3 of a d6.</rule></row>
    <row><plan>scattered</plan><name>The Ochre Houses</name><text>The builders broke into a far older tomb, swept its owners aside and used it again. Huge undressed slabs lean together overhead, red with ochre. It is as warm as a cowshed.</text><law>Red hands</law><rule>The ochre comes off on everything. A person painted with it from head to foot is taken for a resident by the first creature to meet them.</rule></row>
    <row><plan>caves</plan><name>The Antler Mines</name><text>People dug flint here before there were kings, and left their picks where they dropped them. Later hands squared the workings into rooms. Black nodules glint in the chalk like eyes.</text><law>Bad roof</law><rule>Any blast, or any damage die that shows its highest face, brings down flints: all in the room need {{a}} {{dodge}}, or take {{hurt}}.</rule></row>
    <row><plan>caves</plan><name>The Hill’s Own Hollows</name><text>Nobody dug these. The builders found them ready, doors and all, and did not ask. The stone is smooth and faintly ribbed, and the air moves in and out about once a minute.</text><law>Slow time</law><rule>Lights burn twice as long here, and nobody grows hungry. Each hour on this level marks two boxes of the clock.</rule></row>
    <row><plan>tomb</plan><name>The Spare Tomb</name><text>The first tomb was finished, admired, and found to face the wrong way. It has never been used. The corners are sharp, the chalk guidelines are still on the walls, and everything in it longs for an occupant.</text><law>Vacancy</law><rule>Whoever lies down here has their name and dates cut over them by morning. The second date is next year’s, and can be bargained over with a chisel.</rule></row>
    <row><plan>hall</plan><name>The Funeral Feast</name><text>Nine hundred people ate for nine days to see {{dead}} off, and the rooms were walled up without being cleared. Grease has varnished the floors. Every so often, somewhere, a spoon is put down.</text><law>Toasts</law><rule>At each wandering check a far voice calls a toast. Whoever drinks anything at all is passed over by the next creature met; whoever has nothing to drink is its first choice.</rule></row>
    <row><plan>hall</plan><name>The Moot Below</name><text>The valley’s dead went on meeting here out of habit, to settle boundaries that were ploughed out long ago. Benches are cut into every wall, and worn to a shine. The air is thick with things about to be said.</text><law>A show of hands</law><rule>If the party votes aloud on anything, d6 unseen hands vote too, against. Acting on a lost vote brings a wandering check.</rule></row>
    <row><plan>flooded</plan><name>The Eel Stews</name><text>Monks dammed the lower doors and farmed eels among the graves, since it saved on feed. Their duckboards still run along the walls, green and soft. The eels have had no one to thin them for two hundred years.</text><law>Eels</law><rule>Anyone who bleeds in the water takes 1 more each round until they are out of it. A turn’s fishing feeds the party for a day, if they can face it.</rule></row>
    <row><plan>flooded</plan><name>The Tide Floor</name><text>The hill is forty miles from the sea, and the sea has found it anyway. Barnacles stop at a line on the walls, and bladderwrack hangs from the lamp hooks. Far off, a buoy bell is ringing.</text><law>The tide</law><rule>In every second hour the water is 2 ft deeper, and dry rooms are awash to the ankle. Anything put down drifts into the next room.</rule></row>
    <row><plan>flooded</plan><name>The Wash-Houses</name><text>The dead of the whole valley were brought here to be washed, and the taps were never turned off. Suds stand in the corners, six centuries old. It is the cleanest place that any of the party has been.</text><law>Soap</law><rule>Anyone who runs needs {{a}} {{dodge}}, or slides through the far exit. Wading takes off paint, scent, disguises and written curses.</rule></row>
    <row><plan>caves</plan><name>The Sow’s Warren</name><text>Something very large once farrowed here, and rubbed the walls smooth at the height of a hayloft. The builders hung their doors where they could, and left the bristles in the cracks. It is warm, and smells of acorns.</text><law>Bristles</law><rule>A turn’s gathering yields d6 bristles, each as good as a spear for one fight. Creatures that smell one on the party check their nerve at once.</rule></row>
    <row><plan>caves</plan><name>The Chalk Sea</name><text>These were the bed of an ocean, and have not entirely heard that it has gone. Stone urchins and coiled shells crowd the walls. Lantern light ripples on the roof with no water to throw it.</text><law>Old water</law><rule>Everything falls slowly, and a fall does no harm. Missiles go half as far, and anyone who takes off their boots can swim through the air at a walk.</rule></row>
    <row><plan>scattered</plan><name>The Hermits’ Burrows</name><text>Eleven hermits came to be near {{dead}}, and each dug as far as possible from the others. The passages swerve to avoid one another. Every few yards is a notice asking to be left alone.</text><law>Solitude</law><rule>No creature here troubles someone who is quite alone and pretends not to have seen it. Two are company, and fair game.</rule></row>
    <row><plan>scattered</plan><name>The Robbers’ Trials</name><text>Six centuries of thieves have sunk shafts at the tomb, and all of them missed. Their tunnels wander from one disappointment to the next, propped with bed-ends and oars. The walls are scratched with arithmetic.</text><law>Thin walls</law><rule>Three turns’ digging joins any two rooms that lie within 20 ft of each other, except the tomb. Make a wandering check each turn.</rule></row>
  </table>

  <table id="ways-in">
    <row><name>the forecourt</name><text>Two horns of drystone wall lead to a slab, levered aside just enough. One of the {{side_a: folk}} sits just inside, and runs to tell {{side_a: chief}} who comes.</text></row>
    <row><name>the thorn tree</name><text>Steps go down between the roots of a hawthorn hung with rags. Whoever passes without adding one loses some small thing to the thorns.</text></row>
    <row><name>the sheepfold</name><text>A ruined fold has a paved floor, and one flag has a ring in it. It takes two to lift, from either side.</text></row>
    <row><name>the landslip</name><text>Rain has taken a bite out of the hill and left a stair hanging 15 ft up. It is easy to leave by, and needs a rope to reach.</text></row>
    <row><name>the hermit’s hut</name><text>The steps are behind the bed. The hermit denies that they exist, even while people are using them.</text></row>
    <row><name>the fox earth</name><text>A crawl of 20 ft, rank with fox, meets a buried stair. Shields and plate armour have to be dragged behind on a cord.</text></row>
    <row><name>the lime kiln</name><text>The back of an old kiln has fallen in. All who come this way are white to the eyebrows, leave tracks, and are taken for ghosts.</text></row>
    <row><name>the holed stone</name><text>A standing stone has a hole as wide as a pair of shoulders. The stair is there only for those who climb through it.</text></row>
    <row><name>the spring</name><text>A stream comes out from under a lintel. It is a cold duck of 6 ft to the steps, and puts out every light.</text></row>
    <row><name>the trench</name><text>The {{side_b: folk}} dug this, and left a spade and half a pie. The sides are slumping, and fall in after it has been used three times.</text></row>
  </table>

  <table id="stairways">
    <row>Each tread is a gravestone, face up.</row>
    <row>The steps were cut for longer legs; climbing back takes a full turn.</row>
    <row>A rope handrail runs down it, and twitches as if someone below had hold.</row>
    <row>It has thirty steps going down and thirty-one coming up.</row>
    <row>The middle is worn to a chute: {{dodge}} if running, or arrive all at once.</row>
    <row>Every step rings a different note, and announces visitors to the room below.</row>
    <row>Pairs of shoes stand on every step, toes to the wall.</row>
    <row>The roof drops so low that all must go down bowing.</row>
    <row>Warm air comes up it, and gutters any candle.</row>
    <row>A stone ramp for coffins runs beside it, with a sledge at the top.</row>
    <row>Someone has strung it with spoons, as an alarm.</row>
    <row>Halfway down is a bench, where nothing ever disturbs a turn’s rest.</row>
  </table>

  <!-- "the NAME door", "the NAME key" -->
  <table id="locks">
    <row><name>Tin</name><door>It is sheathed in tin, and booms like thunder if struck.</door><shape>stamped from a plate, and easily bent</shape></row>
    <row><name>Antler</name><door>Antlers are locked across it like the heads of fighting stags.</door><shape>a tine with three notches</shape></row>
    <row><name>Widow’s</name><door>It is hung with black crape, and sighs when the handle is tried.</door><shape>jet, on a ribbon of plaited hair</shape></row>
    <row><name>Salt</name><door>It is one grey block of salt, licked hollow in places.</door><shape>a crystal that must be kept dry</shape></row>
    <row><name>Tongue</name><door>A bronze face fills it, with its mouth open and nothing inside.</door><shape>bronze, and unpleasantly flexible</shape></row>
    <row><name>Bog-Oak</name><door>It is black, wet and harder than iron, and its keyhole weeps.</door><shape>a peg as long as a forearm</shape></row>
    <row><name>Moon</name><door>A silver disc on it shows tonight’s moon, with a slot in the dark part.</door><shape>a thin silver crescent</shape></row>
    <row><name>Finger</name><door>A carved hand is held out from it, with one finger missing.</door><shape>a marble finger, wearing a ring</shape></row>
    <row><name>Amber</name><door>It is glazed with amber, in which a lock-picker’s tools are suspended.</door><shape>honey-coloured, with a fly in the bow</shape></row>
    <row><name>Nail</name><door>A thousand nails stud it. There is a hole for one more.</door><shape>a coffin nail with a gilt head</shape></row>
    <row><name>Whistle</name><door>It has no keyhole, only a carved ear.</door><shape>a swan’s bone that blows one note</shape></row>
    <row><name>Lead</name><door>It is soft grey metal, scratched all over with curses on thieves.</door><shape>as heavy as a full bucket</shape></row>
    <row><name>Wicker</name><door>It is living willow, and weaves itself shut as fast as it is cut.</door><shape>a green twig tied in a knot</shape></row>
    <row><name>Glass</name><door>It is a foot of green glass, through which the far side wavers.</door><shape>almost invisible, and breaks in a fall</shape></row>
    <row><name>Serpent</name><door>An iron snake is threaded through its staples, with its jaws apart.</door><shape>an iron mouse</shape></row>
    <row><name>Ember</name><door>It is charred, and too hot to lean on.</door><shape>a coal that never cools, in a clay box</shape></row>
    <row><name>Cradle</name><door>It is made of cot rails, and rocks a little on its hinges.</door><shape>a coral rattle that is hard to keep quiet</shape></row>
    <row><name>Ferry</name><door>A hooded boatman is painted on it, with a slot in his palm.</door><shape>a square coin, which the door gives back</shape></row>
    <row><name>Frost</name><door>It is furred with rime, and takes the skin off a bare hand.</door><shape>an icicle that does not melt</shape></row>
    <row><name>Spindle</name><door>Red thread is wound across it, thousands of turns, as tough as wire.</door><shape>a spindle that reels thread in by itself</shape></row>
  </table>

  <table id="hidden-doors">
    <row><sign>Soot streaks sideways on the wall</sign><way>push at the bottom</way></row>
    <row><sign>One carved {{emblem}} faces the wrong way</sign><way>turn it</way></row>
    <row><sign>A curved scrape marks the floor</sign><way>pull the lamp hook</way></row>
    <row><sign>Woodlice file in and out of a crack</sign><way>lever it</way></row>
    <row><sign>A painted door has a real hinge</sign><way>mime the latch</way></row>
    <row><sign>One slab is dry</sign><way>wet it, and it slides</way></row>
    <row><sign>Half a footprint meets the wall</sign><way>stand in it</way></row>
    <row><sign>A stone face has polished eyes</sign><way>press both</way></row>
    <row><sign>The mortar here is only dough</sign><way>dig it out</way></row>
    <row><sign>A rag of cloak sticks out of the wall</sign><way>tug hard</way></row>
    <row><sign>The echo comes late from one side</sign><way>knock three times</way></row>
    <row><sign>An epitaph reads “Not here”</sign><way>ask it where</way></row>
    <row><sign>A cobweb billows with no wind</sign><way>lift the slab like a sash</way></row>
    <row><sign>Two knee-hollows face a blank wall</sign><way>kneel</way></row>
    <row><sign>A stone cup is fixed to the wall</sign><way>fill it</way></row>
    <row><sign>One patch of wall casts no shadows</sign><way>walk through backwards</way></row>
    <row><sign>A frieze of mourners has a gap</sign><way>stand in line</way></row>
    <row><sign>Rust weeps from a joint</sign><way>oil it and shove</way></row>
    <row><sign>Candle grease is heaped by bare stone</sign><way>warm the wall</way></row>
    <row><sign>An iron ring is worn on its upper side</sign><way>lift, do not pull</way></row>
    <row><sign>Moss grows in a tall rectangle</sign><way>two must push together</way></row>
    <row><sign>A carved dog points its nose</sign><way>pat it</way></row>
    <row><sign>The name {{wronged}} is scratched low down</sign><way>say it</way></row>
    <row><sign>One stone is warm</sign><way>hold a hand there for a minute</way></row>
  </table>

  <table id="finds">
    <row>a gold torc, bent open</row><row>a jet necklace of nine strands</row><row>a silver ear-scoop and tweezers</row>
    <row>a drinking horn with a gilt rim</row><row>a bag of amber beads</row><row>an ivory comb, with hair</row>
    <row>a bronze mirror that is slow to copy</row><row>a set of walrus-tooth chessmen, less a king</row><row>a garnet sword-pommel</row>
    <row>a pair of gold eyelids</row><row>a sealed jar of peppercorns</row><row>a bolt of purple silk</row>
    <row>a silver spoon for a left-handed child</row><row>a cloak pin like {{a}} {{emblem}}</row><row>a purse of coins from a drowned country</row>
    <row>a jade axe, never used</row><row>a blue glass beaker</row><row>a dog’s collar set with pearls</row>
    <row>a tiny gold boat with oars</row><row>an enamelled bridle bit</row><row>a crystal ball in a silver sling</row>
    <row>a psalter with a jewelled clasp</row><row>a lump of ambergris</row><row>a set of gold false teeth</row>
    <row>a silver nose</row><row>a belt of linked medals</row><row>a lyre with beaver-skin case</row>
    <row>a box of saffron, still bright</row><row>an ostrich egg, painted with stars</row><row>a signet ring of {{dead}}</row>
    <row>a string of silver hawk bells</row><row>a roll of gold thread</row><row>a pair of loaded dice, in opal</row>
    <row>a death mask in beaten silver</row><row>a stack of tin ingots</row><row>a coral teething ring</row>
    <row>a whetstone carved with four faces</row><row>a cameo of a stranger, kissed smooth</row><row>a flask of rose oil</row>
    <row>an ermine hood</row><row>a narwhal-tusk walking stick</row><row>a chain of office, with spare links</row>
    <row>a gold sickle as small as a thumb</row><row>an inkhorn full of seed pearls</row><row>a silver foot, given in thanks</row>
    <row>a bundle of arrows with gilt heads</row><row>an agate cup, mended with gold</row><row>a wedding crown of silver wire</row>
  </table>

</tables>
