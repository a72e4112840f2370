<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions to the game: what is in the halls. Any row must suit any hall that draws it. -->
<tables>
  <table id="sewer-vaults">
    <row><shape>round</shape><text>Steps climb to a round hall, under a dome tiled with stars that no longer exist.</text></row>
    <row><shape>round</shape><text>You come up inside a dry cistern, ringed with tide marks from before the pumps.</text></row>
    <row><shape>round</shape><text>A ring of stone herons holds up the roof, each with a stone fish halfway down.</text></row>
    <row><shape>octagon</shape><text>Eight walls, and on each a mosaic of the same woman, ten years older.</text></row>
    <row><shape>octagon</shape><text>This eight-sided room was a bathhouse. The towels are still folded, and turn to dust at a breath.</text></row>
    <row><shape>octagon</shape><text>Eight bronze pipes climb the corners of the hall, and sound a low chord as the water moves.</text></row>
    <row><shape>cross</shape><text>Four short naves meet under a lamp that burns with a cold green flame.</text></row>
    <row><shape>cross</shape><text>The hall is a cross of four galleries, stacked to the roof with empty coffins in graded sizes.</text></row>
    <row><shape>cross</shape><text>Four flights of steps meet on a landing as large as a market, worn hollow by small feet.</text></row>
    <row><shape>square</shape><text>A square court has been roofed over, with its dead orange trees still in their tubs.</text></row>
    <row><shape>square</shape><text>The ceiling of this square hall is the underside of a graveyard. You can read the coffin plates.</text></row>
    <row><shape>square</shape><text>Fat pillars stand in rows across a square floor, every one wrapped in a knitted sleeve.</text></row>
    <row><shape>apse</shape><text>Benches curve round one end of the hall, facing a stage with a drain in the middle.</text></row>
    <row><shape>apse</shape><text>This was a chapel to whatever lives in pipes. The font is the shape of an ear.</text></row>
    <row><shape>apse</shape><text>At the rounded end of the hall a stone face, two storeys high, is holding its breath.</text></row>
    <row><shape>lobed</shape><text>Alcoves bulge from the walls like petals, each lined with a different colour of shell.</text></row>
    <row><shape>lobed</shape><text>The hall is a cluster of old kilns knocked into one, their walls run to glass.</text></row>
    <row><shape>lobed</shape><text>Bays open on every side, heaped with what somebody has fished from the drains, all sorted by colour.</text></row>
    <row><shape>cave</shape><text>The brickwork gives out, and you climb into a cave hung with roots from the tombs above.</text></row>
    <row><shape>cave</shape><text>Lime has dripped over this hall for so long that its furniture is a row of smooth white humps.</text></row>
    <row><shape>round</shape><text>A gallery of stone seats rings a dry pool, where a rowing boat has been laid for dinner.</text></row>
    <row><shape>round</shape><text>The hall is the inside of a buried bell. The clapper has been tied back with a scarf.</text></row>
    <row><shape>octagon</shape><text>Eight doors are painted on eight walls, and the floor is worn in front of every one.</text></row>
    <row><shape>octagon</shape><text>This was a dovecote. Each of its thousand holes now holds a rolled-up pair of socks.</text></row>
    <row><shape>cross</shape><text>Two streets cross here, with kerbs, shopfronts and a brick sky ten feet up.</text></row>
    <row><shape>cross</shape><text>Four wards of iron cots meet at a desk. A chart at each bed's foot records the water level.</text></row>
    <row><shape>square</shape><text>The floor is a map of the city, and a nail has been driven in wherever someone drowned.</text></row>
    <row><shape>square</shape><text>Spare statues of one king fill the hall, with their heads in a rack, ready for the next.</text></row>
    <row><shape>apse</shape><text>A courtroom has sunk here whole. The dock is the only seat with a cushion.</text></row>
    <row><shape>apse</shape><text>The stern of a ship comes through the end wall, with its cabin lamp still swinging.</text></row>
    <row><shape>lobed</shape><text>Five great copper boilers open off the hall, each with a little ladder and a doormat.</text></row>
    <row><shape>lobed</shape><text>The bays are stalls for some animal with a very long neck. The mangers are by the roof.</text></row>
    <row><shape>cave</shape><text>Salt has grown over the walls in shelves, and someone has arranged crockery on them.</text></row>
    <row><shape>cave</shape><text>The hall was gnawed out of a seam of old candle wax. Your lamp makes the ceiling sweat.</text></row>
  </table>

  <table id="sewer-features">
    <row><name>A water clock</name><text>Its float shows the level in the tunnels, and a gong sounds at 8.</text></row>
    <row><name>A hanging weight</name><text>A ton of lead is held by one pin. Pulling it deals 6d10 to whatever is below (basic Reflex {{dc + 2}}).</text></row>
    <row><name>A warm pipe</name><text>A turn spent huddled against it ends one character's fatigue.</text></row>
    <row><name>A speaking tube</name><text>It carries a voice to every other hall, as if from the middle of the floor.</text></row>
    <row><name>A scale model</name><text>It shows the drains in tin. A turn's study gives +2 to both checks the next time that the party presses on.</text></row>
    <row><name>A cleaning chute</name><text>Whoever dives in is delivered to the entrance in one turn, with 2d6 bruises and no roll.</text></row>
    <row><name>A gallery</name><text>It runs round the hall fifteen feet up. The ladder bears one person, and nothing heavier.</text></row>
    <row><name>A soap vat</name><text>Tipped over (Athletics {{dc}}), it makes half the floor too slick to run on.</text></row>
    <row><name>A diving bell</name><text>Two can carry it. It is a supply of air for one flood, and then its seams go.</text></row>
    <row><name>A rack of chalk</name><text>With the walls marked, everyone has +2 to retreat to this hall.</text></row>
    <row><name>A steam valve</name><text>Opened, it fills the hall with fog for three rounds.</text></row>
    <row><name>A whispering corner</name><text>Anything said here is heard in the builders' tongue, and the reply in the speaker's own.</text></row>
    <row><name>A shrine to plumbers</name><text>The first to leave a tool on it may reroll one save against the flood.</text></row>
    <row><name>A floor grating</name><text>It hinges down over a pit twenty feet deep. The catch is on the wall.</text></row>
    <row><name>A curtain of chains</name><text>It hangs across the middle. Crossing it quietly takes Acrobatics {{dc}}.</text></row>
    <row><name>A clean spring</name><text>The first drink heals each character 3d8, and tastes of pennies.</text></row>
    <row><name>A colony of bats</name><text>They pour out two turns before each flood. For that round, nobody can see or hear.</text></row>
    <row><name>A workmen's roster</name><text>Reading it aloud (Society {{dc}}) frees one crossed-off skill.</text></row>
    <row><name>A mirror on a pivot</name><text>It throws any light across the hall, and dazzles what it hits for a round.</text></row>
    <row><name>A dumb waiter</name><text>It goes up to a baker's cellar. It takes a note and a coin, and brings back a bun.</text></row>
    <row><name>A mangle</name><text>It is as tall as a door. Whatever is shoved in (Athletics {{dc + 2}}) takes 4d10 and is held for a round.</text></row>
    <row><name>A punt on a slipway</name><text>Launched at water 4 or more, it gives +2 to both checks for pressing on that turn, and is then lost.</text></row>
    <row><name>A bellows on a long hose</name><text>While a friend pumps here, one person in the tunnels has a supply of air.</text></row>
    <row><name>A cage of white mice</name><text>Let out, they run for the next hall. Following at once, at any water, is worth 1 progress.</text></row>
    <row><name>A plug on a chain</name><text>Pulling it (Athletics {{dc}}) opens a shaft five feet wide in the middle of the floor.</text></row>
    <row><name>A pay window</name><text>Give a name from the roster beside it, and a drawer slides out with {{2d6 + 10}} gp in back wages. A second try rings a bell, which brings the next encounter.</text></row>
    <row><name>A row of hammocks</name><text>Two turns in one count as a night's sleep for ending fatigue. The sleeper wakes speaking the builders' tongue for an hour.</text></row>
    <row><name>A travelling crane</name><text>One person at its crank can swing another anywhere in the hall, without a footfall.</text></row>
    <row><name>A fog bell</name><text>While a friend rings it, everyone has +2 to retreat here. Whatever lives in the hall hears it too.</text></row>
    <row><name>A tank of leeches</name><text>They draw out one point of drained, once each, and take 3d8 hit points as their fee.</text></row>
    <row><name>A periscope</name><text>It looks out of a tomb in the main square, and shows whoever is coming after the party.</text></row>
    <row><name>A stack of spare gratings</name><text>A turn's work builds a cage of them, which holds anything solid for three rounds.</text></row>
    <row><name>A lost property shelf</name><text>Leave something that will be missed, and take any ordinary tool in exchange.</text></row>
    <row><name>A sandglass as tall as a man</name><text>Turned over (Athletics {{dc}}), it stops everything made by the builders for one round. Then it cracks.</text></row>
  </table>

  <table id="sewer-finds">
    <row><name>a cork waistcoat</name><text>which gives +2 against the flood and −2 to Stealth.</text></row>
    <row><name>a jar of bottled breath</name><text>which is a supply of air for one flood.</text></row>
    <row><name>a drowned thief's picks</name><text>rolled in eelskin; they give +1 to Thievery.</text></row>
    <row><name>a brass canary</name><text>which sings just before the next slime falls: +4 to that save.</text></row>
    <row><name>a silver death mask</name><text>worth {{(d6 + 4) * 10}} gp, and very like one of the party.</text></row>
    <row><name>a pair of tarred waders</name><text>which give +4 to saves against eels.</text></row>
    <row><name>a snake-charmer's flute</name><text>which turns one encounter with snakes into none, and then splits.</text></row>
    <row><name>a flask of grave brandy</name><text>with {{plural words (d3 + 1) swallow}} left; each heals 2d8+5.</text></row>
    <row><name>a foreman's whistle</name><text>at which any shabti stands to attention for a round.</text></row>
    <row><name>a bag of funeral coins</name><text>worth {{(d6 + 6) * 10}} gp, each with a tooth mark.</text></row>
    <row><name>a ball of red twine</name><text>which makes one character's retreat a success, once.</text></row>
    <row><name>a lamp that burns under water</name><text>and gives +1 to Survival at level 7 or higher.</text></row>
    <row><name>a sack of rock salt</name><text>which deals 4d6 to a slime or a pudding, once.</text></row>
    <row><name>a glazier's hammer</name><text>which deals 1d6 extra to anything made of glass.</text></row>
    <row><name>a child's lead boat</name><text>which always drifts towards the nearest hall: +1 to Nature.</text></row>
    <row><name>a phrasebook on slate</name><text>good for simple talk with shabti, mostly about drains.</text></row>
    <row><name>a set of gold teeth</name><text>worth {{(d6 + 2) * 10}} gp, which chatter at water level 9.</text></row>
    <row><name>a priest's wax earplugs</name><text>which give one wearer +2 to saves against spectres.</text></row>
    <row><name>a stone ladle</name><text>long enough to fish something out of acid from ten feet away.</text></row>
    <row><name>a rival's last diary</name><text>whose final page is worth 1 progress.</text></row>
    <row><name>a jet mourning ring</name><text>worth {{(d6 + 5) * 10}} gp, or a favour from the family.</text></row>
    <row><name>a tin of pipe grease</name><text>which gives +4 to Escape, three times.</text></row>
    <row><name>a folding ladder of bone</name><text>twenty feet long, and a little ticklish.</text></row>
    <row><name>a sealed pot of honey</name><text>which ends the whole party's fatigue, once.</text></row>
    <row><name>a pair of stilts</name><text>on which the water counts as 2 lower for Acrobatics.</text></row>
    <row><name>a ferret in a tiny harness</name><text>which will carry a line through any pipe: +2 to Thievery, until the first snakes.</text></row>
    <row><name>an inspector's hat</name><text>to which the next spectres defer, and do no harm.</text></row>
    <row><name>a pig's bladder on a reed</name><text>which is a supply of air at water 10, once, if its owner lies still and does not retreat.</text></row>
    <row><name>a tin parasol</name><text>which takes the next slime in its owner's place.</text></row>
    <row><name>a bottle of eel oil</name><text>which lights a hall like noon, and gives its carrier −2 against eels.</text></row>
    <row><name>a pearl hearing trumpet</name><text>worth {{(d6 + 4) * 10}} gp, through which the drains can be heard gossiping.</text></row>
    <row><name>a plumb line that hangs crooked</name><text>towards the archive: +1 to Occultism.</text></row>
    <row><name>a pot of coffin pitch</name><text>which glues one thing to another in a round, twice.</text></row>
    <row><name>a widow's unposted letter</name><text>for which the man that it names would pay {{(d6 + 5) * 10}} gp.</text></row>
    <row><name>a clay hand</name><text>which holds on to whatever it is given until told “thank you”.</text></row>
    <row><name>a tuning fork</name><text>whose note makes anything of glass lose one action, once in each fight.</text></row>
    <row><name>a drum of dry socks</name><text>which give everyone +2 to the next save against exhaustion.</text></row>
    <row><name>a wax copy of a key</name><text>too soft to turn, but good enough to leave in the place of a real one.</text></row>
  </table>

  <!-- `text` follows the name, or "who". -->
  <table id="sewer-shabti">
    <row><name>Third Mop</name><text>apologises for the damp</text></row>
    <row><name>Little Ewer</name><text>follows visitors about, drying their footprints</text></row>
    <row><name>Answerer</name><text>says yes to everything first</text></row>
    <row><name>Spare</name><text>has waited an age to be needed</text></row>
    <row><name>Chip</name><text>hides its cracked side</text></row>
    <row><name>Nightshift</name><text>has never been told that it is morning</text></row>
    <row><name>Dutiful</name><text>wants everything in writing</text></row>
    <row><name>Left Hand</name><text>misses its twin</text></row>
    <row><name>Sump</name><text>collects buttons</text></row>
    <row><name>Barley</name><text>asks how the harvest went</text></row>
    <row><name>Forty-One</name><text>counts things under its breath</text></row>
    <row><name>Kiln-Late</name><text>is underbaked, and dreads water</text></row>
    <row><name>Hush</name><text>winces at loud voices</text></row>
    <row><name>Trowel</name><text>points out bad brickwork</text></row>
    <row><name>Old Glaze</name><text>takes everyone for apprentices</text></row>
    <row><name>Wick</name><text>cannot look away from a flame</text></row>
    <row><name>Borrowed</name><text>belongs to another tomb, and is homesick</text></row>
    <row><name>Sieve</name><text>forgets each sentence by the next</text></row>
    <row><name>Lid</name><text>sits on anything that it wants to keep</text></row>
    <row><name>Good Enough</name><text>is proud of its name</text></row>
  </table>

  <!-- Follows "It". Each gives a thief an opening. -->
  <table id="sewer-habits">
    <row><text>stops to polish off any smear or fingerprint</text></row>
    <row><text>turns to face the brightest light</text></row>
    <row><text>kneels for a minute whenever the tunnels drain</text></row>
    <row><text>counts its fingers, and starts again if interrupted</text></row>
    <row><text>hums back any note, and hears nothing meanwhile</text></row>
    <row><text>fogs over, and is half blind, at water level 7 and up</text></row>
    <row><text>returns every bow, deeply</text></row>
    <row><text>stoops to pick up litter</text></row>
    <row><text>stares at its own reflection in any puddle</text></row>
    <row><text>shields its face from anything thrown</text></row>
    <row><text>holds quite still while a moth is on it</text></row>
    <row><text>follows a rolling coin until it stops</text></row>
    <row><text>has a crack across its left eye, and misses that side</text></row>
    <row><text>salutes the roof on every hour</text></row>
    <row><text>straightens anything left crooked</text></row>
    <row><text>has a goldfish in its chest, and stops to watch it feed</text></row>
    <row><text>covers its ears at the sound of breaking glass</text></row>
    <row><text>opens the pane to check the key if anyone says that it is gone</text></row>
    <row><text>warms its hands at any fire</text></row>
    <row><text>rings so loudly when it moves that it hears nothing else</text></row>
  </table>

  <!-- Follows "It". -->
  <table id="sewer-puddings">
    <row><text>goes for whoever wears the most metal</text></row>
    <row><text>hunts by footfall, and loses anyone who stands still</text></row>
    <row><text>shrinks from soap and clean water</text></row>
    <row><text>climbs to the ceiling when disturbed, and drops</text></row>
    <row><text>still walks the golem's old patrol</text></row>
    <row><text>sleeps for a turn after eating a shield's worth of iron</text></row>
    <row><text>sways, entranced, to any low note</text></row>
    <row><text>will not cross a line of salt</text></row>
    <row><text>crawls towards the warmest thing in the hall</text></row>
    <row><text>pours itself into any empty jar or chest</text></row>
    <row><text>holds the key out as bait</text></row>
    <row><text>wears the golem's head, and turns it to look at people</text></row>
    <row><text>flattens in fright for a round when the tunnels drain</text></row>
    <row><text>oozes round to block the way out before it strikes</text></row>
    <row><text>stiffens in the cold, to half its speed</text></row>
    <row><text>chases anything that rolls</text></row>
    <row><text>copies the shape of the last person to speak</text></row>
    <row><text>stops to finish each thing that it is thrown</text></row>
    <row><text>recoils from bright light for a round</text></row>
    <row><text>gets drunk on a pint of wine, and lashes at random</text></row>
  </table>

  <!-- Follows "The key". -->
  <table id="sewer-keys">
    <row><text>is basalt, and sweats when the water is at 8 or more.</text></row>
    <row><text>is pumice. It floats, and gives its bearer +1 against the flood.</text></row>
    <row><text>is alabaster, and glows like a night light.</text></row>
    <row><text>is granite, and as heavy as a full pack: −1 to its bearer's Athletics.</text></row>
    <row><text>is flint, and strikes sparks from its bearer's buckles.</text></row>
    <row><text>is lodestone, and clangs against any armour: −2 to its bearer's Stealth.</text></row>
    <row><text>is soapstone, and slips away on any critical failure in the tunnels, to wash up in hall 1 after the next flood.</text></row>
    <row><text>is jade, and worth 150 gp to someone who does not need it.</text></row>
    <row><text>is chalk. At water 5 and up it must be held overhead, for −2 to its bearer's checks. If it gets wet, it is too soft to use until dried for a turn by a fire.</text></row>
    <row><text>is slate, with a list of borrowers scratched on it.</text></row>
    <row><text>is marble, and as warm as a hand.</text></row>
    <row><text>is obsidian, and cuts its way out of any cloth or leather in six turns, to wash up in hall 1 after the next flood.</text></row>
    <row><text>is sandstone, and leaves a thin trail: its bearer has +2 to retreat.</text></row>
    <row><text>is a single fossil, which flexes in water.</text></row>
    <row><text>is quartz, with a straw-thin hole to a bubble of the builders' air: a supply for one flood.</text></row>
    <row><text>is jet, and makes its bearer weep without sorrow.</text></row>
    <row><text>is porphyry, and hums near either of the others.</text></row>
    <row><text>is serpentine, and water snakes will not bite its bearer.</text></row>
    <row><text>is limestone, and has grown a small stalactite.</text></row>
    <row><text>is agate, with an eye in the bow that is sometimes shut.</text></row>
  </table>

  <!-- Follows "hears them" and "wights are". -->
  <table id="sewer-moans">
    <row><text>calling a register</text></row>
    <row><text>singing a lullaby in rounds</text></row>
    <row><text>asking for the time</text></row>
    <row><text>trying every key but the right one</text></row>
    <row><text>rehearsing a coronation</text></row>
    <row><text>arguing over who is next</text></row>
    <row><text>promising that they are better now</text></row>
    <row><text>counting down from a very large number</text></row>
    <row><text>begging for a light</text></row>
    <row><text>imitating the party's voices</text></row>
    <row><text>scratching out a letter of complaint</text></row>
    <row><text>laying a table</text></row>
    <row><text>drilling with spears</text></row>
    <row><text>saying grace</text></row>
    <row><text>calling a dog</text></row>
    <row><text>dancing, slowly, in armour</text></row>
    <row><text>reading out their own epitaphs</text></row>
    <row><text>hushing each other</text></row>
    <row><text>sharpening something</text></row>
    <row><text>taking turns at the keyhole</text></row>
  </table>
</tables>
