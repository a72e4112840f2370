<?xml version="1.0" encoding="UTF-8"?>
<!-- An addition: a place for each card, to suit the terrain of its rank. `text` is what is seen first. -->
<tables>
  <table id="delve-landmarks" die="cards">
    <row on="AS">
      <name>The Mowing</name>
      <text>A mown path winds through the white grass, and ends at a scythe.</text>
      <thing>The **scythe** cuts ten yards a swing, and the grass screams: save or drop it.</thing>
      <local>**Old Swathe**, a mower with no hands left, wants the last acre cut. It takes an hour, and he gives you the scythe (d10).</local>
    </row>
    <row on="AH">
      <name>The Audience</name>
      <text>The white plumes all lean towards whoever spoke last.</text>
      <thing>A cut **plume** bends towards any speech within 100 feet, through stone, for a day.</thing>
      <local>**Dame Orrel**, an orator, has held the grass spellbound for years. She wants to be heckled. Whoever does it well gets her lozenges: six doses of a voice that must be heard out.</local>
    </row>
    <row on="AC">
      <name>The Scarecrow’s Acre</name>
      <text>A scarecrow stands over the tall grass, dressed for caving.</text>
      <thing>Its **rope and helmet** are sound. Take them and white crows come, and steal one shiny thing each.</thing>
      <local>**The scarecrow** is a caver called Pim, who kept still too long. He wants someone to take his place for an hour, to stretch, and knows how to beat the threat.</local>
    </row>
    <row on="AD">
      <name>The Nest</name>
      <text>Something has flattened a perfect circle in the grass, and laid an egg.</text>
      <thing>The **egg** is barrel-sized and hot. It dries clothes, cooks meals, and hatches in d6 days.</thing>
      <local>**A hob** sits on it for a penny a week, and has not been paid. For 30 coins of arrears he looks away; for 60 he carries it.</local>
    </row>
    <row on="KS">
      <name>The Organ Floor</name>
      <text>Each of the thousand holes sounds its own note in the draught.</text>
      <thing>Stop three **holes** to make a chord. A sweet one lifts you 30 feet on the draught; a sour one deafens for an hour.</thing>
      <local>**Brother Flue** wants one hymn played through, which needs everyone’s hands and feet. It puts every beast in earshot to sleep for a turn.</local>
    </row>
    <row on="KH">
      <name>The Bunghole</name>
      <text>One hole among hundreds has been fitted with a cork.</text>
      <thing>Draw the **cork** and brandy spouts, a gallon a round. It burns like oil. STR 13 gets the cork back in.</thing>
      <local>**An exciseman** has traced the smell from the surface, and wants a signed confession. Whoever gives one gets his keys, which fit any cask or cell.</local>
    </row>
    <row on="KC">
      <name>The Long Pull</name>
      <text>A rope goes down one hole and comes up, taut, from another.</text>
      <thing>Haul on the **rope** and something hauls on your belt from behind. Cut it, and everyone’s belt parts.</thing>
      <local>**The Tuck twins** are at opposite ends, each sure that the other is stuck. Talk one into letting go, and both haul you up any one shaft.</local>
    </row>
    <row on="KD">
      <name>The Pores</name>
      <text>The holes open and close a little, all together.</text>
      <thing>A **hole** swallows what is put in, and coughs it up, cleaned, from another. Arms come back hairless.</thing>
      <local>**A laundress**, Mab Suds, has lost a bishop’s shirt down one. Fetch it (DEX 12, or be squeezed for d6) and she boils the poison out of anything.</local>
    </row>
    <row on="QS">
      <name>The Bedchamber</name>
      <text>A bed of whole uprooted trees fills a clawed-out chamber.</text>
      <thing>One **apple tree** in the bedding still fruits: d6 meals. Climbing it tips the heap: save or take d8.</thing>
      <local>**A flea** as big as a dog has been left behind, and wants a warm host. For 1 hp of blood a day it jumps ropes across gaps.</local>
    </row>
    <row on="QH">
      <name>The Bristle Gate</name>
      <text>One shed bristle, as stout as a pike, bars a kinked tunnel.</text>
      <thing>The **bristle** pulls free as a pike (d8). It reeks of badger: small beasts flee it, and big ones come.</thing>
      <local>**Hask the brushmaker** wants it carried to the next passage unbent, round eleven corners. He pays 80 coins, less ten for each corner that anyone swears at.</local>
    </row>
    <row on="QC">
      <name>The Five Tempers</name>
      <text>Five dead ends have been dug side by side, in a temper.</text>
      <thing>Behind the fifth **dead end**, something ticks. An hour’s digging frees a clock worth 200 coins, which strikes at the worst times.</thing>
      <local>**A badger cub**, cart-sized, has not slept for the ticking. Silence it, and she digs one tunnel anywhere you point.</local>
    </row>
    <row on="QD">
      <name>The Claw Stair</name>
      <text>A claw is stuck in the tunnel wall, with steps cut in it.</text>
      <thing>The **steps** climb to a larder of d6 smoked worms, a meal each. The claw tips under two people: 2d6.</thing>
      <local>**Widow Brock** lodges at the top, and wants her rent taken to the landlord, whom she has never dared to meet. It is 40 coins. She asks for no receipt.</local>
    </row>
    <row on="JS">
      <name>The Hanging Hut</name>
      <text>A hut hangs under one black spur, like a wasps’ nest.</text>
      <thing>Its **winch** lowers a basket 200 feet. The brake is a wooden spoon, and holds one person.</thing>
      <local>**Anchoress Ull** has vowed never to touch the ground, and has dropped her spectacles. Bring them up and she lends you her bat, which scouts one section.</local>
    </row>
    <row on="JH">
      <name>The Descending Scale</name>
      <text>The stone trunks ring when trodden, each a tone lower.</text>
      <thing>The lowest **trunk** is below hearing. Stamp on it, and all glass within 100 feet shatters, yours too.</thing>
      <local>**A tuner**, Mr Ferrule, wants to be lowered to chip a flat spur. Hold his rope for a turn (STR 12) and he gives you a note that opens one lock.</local>
    </row>
    <row on="JC">
      <name>The Clinging Fall</name>
      <text>A waterfall winds round a spur, clinging all the way down.</text>
      <thing>The **water** sticks to stone. Wet boots walk up walls for a turn, and dry without warning.</thing>
      <local>**A salmon** in a pilgrim’s badge has been climbing for nine years. Carry her up one spur and she answers one question about any river.</local>
    </row>
    <row on="JD">
      <name>The Growing Tip</name>
      <text>One spur over the gulf is still warm, and an inch longer by morning.</text>
      <thing>The **tip** is soft as toffee. Anything pressed in leaves a perfect mould; bare hands take d4.</thing>
      <local>**Gaffer Slag** has been steering it towards his sweetheart’s ledge since he was twenty. It will miss by a yard. Bridge that, and you have his fireproof mittens.</local>
    </row>
    <row on="TS">
      <name>The Gallery of Backs</name>
      <text>A stone-panelled gallery shows the party arriving, from behind.</text>
      <thing>The last **panel** shows who is behind the party now. Prised off, it keeps doing so, and weighs as much as a child.</thing>
      <local>**The carver** is a stone woodworm, an hour behind with its work. It wants everyone to hold still for a turn, and then tells who passed before you.</local>
    </row>
    <row on="TH">
      <name>The Door Ajar</name>
      <text>A petrified door stands ajar, with a petrified wedge.</text>
      <thing>Kick out the **wedge** and the door slams for good, on d6 of somebody’s fingers. The wedge holds any door against any force.</thing>
      <local>**A footman**, stone to the neck, wants to announce somebody. Give him a grand title, and every local below has heard of you by it.</local>
    </row>
    <row on="TC">
      <name>The Planed Feast</name>
      <text>The panels show a feast; the guests have been planed off.</text>
      <thing>The **shavings** on the floor have faces. Fit one back and that guest passes you a dish: a real meal, very cold.</thing>
      <local>**The host**, the only figure left, wants to know which guest poisoned him. Any name will do, if argued well. He pays with his ring, worth 150 coins.</local>
    </row>
    <row on="TD">
      <name>The Three Banisters</name>
      <text>A paved stair has banisters at three heights, none of them yours.</text>
      <thing>Hold the **low rail** and you are knee-high; the **high rail**, twelve feet tall. Either lasts a turn. The middle one bites: d4.</thing>
      <local>**A polisher** with three arms has run out of wax. For a candle she tells you how to beat the threat; for three she comes too.</local>
    </row>
    <row on="9S">
      <name>The Belfry</name>
      <text>A bell has been hung from the spine, high between the ribs.</text>
      <thing>Ring the **bell** and the ribs draw one breath. Every flame goes out, and all bad air clears for an hour.</thing>
      <local>**Sexton Marl** has lost the clapper, and has been using his head. Give him anything iron and he gives you his helmet, which no blow can ring.</local>
    </row>
    <row on="9H">
      <name>The Vacant Heart</name>
      <text>Pews of knuckle bones face a heart-shaped hollow.</text>
      <thing>Lie in the **hollow** and the pews throb with your pulse. Heal 2d6, and every creature here knows where you are.</thing>
      <local>**Eleven blind mice** in surplices want a sermon on the beast’s return. Give them hope, and they gnaw through any one rope or strap on command.</local>
    </row>
    <row on="9C">
      <name>The Harpoon</name>
      <text>A harpoon the size of a mast is lodged between two ribs.</text>
      <thing>Its **line** runs up through the roof. Three tugs, and it is reeled in with whoever holds on, to a beach far from home.</thing>
      <local>**Mate Jory** came down the line to claim the kill, and wants two witnesses to sign. Each gets a sixty-fourth share: a lump of ambergris worth 90 coins.</local>
    </row>
    <row on="9D">
      <name>The Last Meal</name>
      <text>Inside the great ribs lies a smaller skeleton, merely a whale’s.</text>
      <thing>Inside the whale is a **boat**, and in that a locked sea chest: 120 coins, and a shrimp that eats anything smaller than itself.</thing>
      <local>**A prophet** sits in the boat, refusing to go where he was sent. Deliver his warning to anybody at all, and he foretells one save: it succeeds.</local>
    </row>
    <row on="8S">
      <name>The Darn</name>
      <text>A darn ten feet across closes something into the cloth wall.</text>
      <thing>Unpick the **darn** and out slide a tailor’s dummy, 60 coins and a moth as big as a door, which eats one cloak.</thing>
      <local>**Nan Bodkin** sewed it, and wants a yard of any colour but grey. She will darn a wound in return: heal d8, with a pattern.</local>
    </row>
    <row on="8H">
      <name>The Loose End</name>
      <text>One loose thread leads onwards. Pulling it narrows the way back.</text>
      <thing>Each turn’s pulling wins 100 feet of unbreakable **thread**. The third closes the way back.</thing>
      <local>**A knot** in the wall can talk, and wants to be undone. It takes INT 12 or an hour. Freed, it ties itself wherever it is told, once.</local>
    </row>
    <row on="8C">
      <name>The Pocket</name>
      <text>The woven wall has a pocket, buttoned, as big as a door.</text>
      <thing>Inside are a **handkerchief** like a sail and a boiled sweet like a millstone. After a turn, a hand comes feeling for them: 2d6.</thing>
      <local>**Lint**, a grey person who has gathered in the corner, wants to be taken out. He weighs nothing, and muffles whoever carries him.</local>
    </row>
    <row on="8D">
      <name>The Sampler</name>
      <text>A pattern in the cloth repeats the party’s route so far.</text>
      <thing>**Stitch** the route onward, and the next passage is as you sewed it. Unpick any, and that stretch of the way back is gone.</thing>
      <local>**An apprentice** behind the wall has run out of red, which she needs for what happens next. Give her 3 hp of blood and she shows you the threat, in wool.</local>
    </row>
    <row on="7S">
      <name>The Valve</name>
      <text>A leathery valve lets travellers through in one direction only.</text>
      <thing>Its **flaps** open to a push from this side and a tickle from the other. A spear props them for a turn, then snaps.</thing>
      <local>**Nine pedlars** came through and have been selling each other the same hat. Show them out, and it is yours: its wearer always knows a fair price.</local>
    </row>
    <row on="7H">
      <name>The Node</name>
      <text>A swollen node of the dry vessel is packed with amber beads.</text>
      <thing>Each of d6 loose **beads** holds an old disease, and is worth 30 coins. Broken, it infects; swallowed whole, it cures.</thing>
      <local>**Doctor Quill** is cataloguing them by catching them, and wants his symptoms taken down. Stay a turn (save or sneeze all day) and he labels your beads.</local>
    </row>
    <row on="7C">
      <name>The Quick</name>
      <text>Spilt water makes the crusted walls flush and twitch.</text>
      <thing>A whole **waterskin** wakes the vessel. One pulse carries everybody to the far end, past the threat, for d6 each.</thing>
      <local>**A leech**, dry as a bootlace, whispers for a drop. Revived, it rides behind an ear and sucks out the next poison.</local>
    </row>
    <row on="7D">
      <name>The White Cell</name>
      <text>A white cell as big as a cart lies shrivelled round a suit of armour.</text>
      <thing>The **armour** is good plate, and takes an hour to cut out. Sweat revives the cell: save or be engulfed, for d6 a round.</thing>
      <local>**Sir Odo** is still inside, and wants it understood that he is winning. Agree, and he lends his sword. Rescue him, and he sulks but follows.</local>
    </row>
    <row on="6S">
      <name>The Paring</name>
      <text>One cliff of horn has been neatly trimmed, and the paring is a bridge.</text>
      <thing>The **bridge** bears two. Under three it curls up and flings them across, for d6 each.</thing>
      <local>**A manicurist** with a two-man saw has lost her second man. An hour on the other handle earns a horn shield, light as a hat.</local>
    </row>
    <row on="6H">
      <name>The Plait</name>
      <text>A plait as thick as a tower hangs down the canyon wall.</text>
      <thing>A **ribbon** sixty feet up is silk, and worth 200 coins. Untie it, and the canyon fills with hair: an hour to wade out.</thing>
      <local>**A prince** has been climbing for six years, and wants to be told honestly whether to go on. Either way he leaves you his grapnel and a ring.</local>
    </row>
    <row on="6C">
      <name>The Lean Years</name>
      <text>Growth rings in the horn record a famine, and then a feast.</text>
      <thing>Chew a chip from the **fat ring** and need no food for three days. The **thin ring** looks alike from below, and costs three meals.</thing>
      <local>**A tax assessor** is reading the rings for arrears, and wants to know whom to bill. Name anyone, and that person is ruined within the year.</local>
    </row>
    <row on="6D">
      <name>The Red Stripe</name>
      <text>A stripe of red lacquer runs along the cliff, far overhead.</text>
      <thing>The **lacquer** is still wet, forty feet up. A coat of it makes cloth as hard as chain, and fixes it in that pose.</thing>
      <local>**A gang of painters** is stranded in a cradle, with the rope fouled. Free it (DEX 12, or fall for 2d6) and they swing you to the far end.</local>
    </row>
    <row on="5S">
      <name>The Seam</name>
      <text>A line of stitches, each a yard long, closes one valley.</text>
      <thing>Cut a **stitch** and the valley gapes on yellow stuffing, good for beds and tinder. Cut three and it bursts: save or be buried.</thing>
      <local>**A cobbler**, Awl Peg, wants to know what the whole thing is before she dies. Bring a good guess, and she soles your boots so that they make no sound.</local>
    </row>
    <row on="5H">
      <name>The Brand</name>
      <text>A brand is burnt across three ridges, too large to read from here.</text>
      <thing>Walk all three **ridges** (an hour) to read the mark. Whoever then draws it on a beast owns that beast.</thing>
      <local>**A drover** has been counting this one animal since boyhood, and wants to be relieved. Take his tally stick, and you must stay a night; he leaves 70 coins.</local>
    </row>
    <row on="5C">
      <name>The Oiled Valley</name>
      <text>The creased valley floor has been oiled, and recently.</text>
      <thing>Sit on a shield and the **slope** takes you a mile in a minute: save or take d6 at the end. Scrapings fill d4 lamps.</thing>
      <local>**Dubbin**, a slug with a rag, wants no footprints on his work. Cross without leaving any, and he greases you through one gap, however tight.</local>
    </row>
    <row on="5D">
      <name>The Eyelet</name>
      <text>A brass eyelet in the hide makes a well twenty feet wide.</text>
      <thing>A **lace** as thick as an oak runs down it, and is an easy climb. Every hour it is pulled tight: 3d6 to anyone in the hole.</thing>
      <local>**A brass-thief** has sawn nearly through the rim, and wants help to lift a piece. Half is worth 150 coins, and takes two to carry.</local>
    </row>
    <row on="4S">
      <name>The Capped Cell</name>
      <text>One paper cell is capped, and a miner’s shape shows through it.</text>
      <thing>Break the **cap** and out comes royal jelly, d4 doses. Each heals d8, and adds a pair of very small wings.</thing>
      <local>**Dunstan**, the miner, is half-way to being something else, and wants a week more in peace. Patch his cell and he tells where he left his pick and 90 coins.</local>
    </row>
    <row on="4H">
      <name>The Mint</name>
      <text>Chewed coins and statues glitter in the grey pulp.</text>
      <thing>A turn’s picking yields d6 × 10 **coins**. On a 6 the wall comes too, for 2d6.</thing>
      <local>**A marble head**, chewed out of an emperor, wants its nose back. It is in the roof, twenty feet up. Made whole, it gives orders that doors obey.</local>
    </row>
    <row on="4C">
      <name>The Show Home</name>
      <text>The newest cells are wet, and shaped like the rooms of a house.</text>
      <thing>The **furniture** is wet pulp. Squeeze it to any shape, and in an hour it is stone. So is anyone who sat down.</thing>
      <local>**A wasp** in an apron has built it from hearsay, and wants to be told what a bedroom is for. Guests who stay the night are not disturbed by anything.</local>
    </row>
    <row on="4D">
      <name>The Paper Wall</name>
      <text>A pulp wall is so thin that a lamp shows the drop behind it.</text>
      <thing>The **wall** tears at a touch, on a 30-foot fall (3d6). Peeled with care, a sheet of it bears one person gently down.</thing>
      <local>**A shadow** on the far side has no one casting it, and wants a lamp left burning. For that it mimes the threat, and how to beat it.</local>
    </row>
    <row on="3S">
      <name>The Contrary Shell</name>
      <text>Every shell coils to the left but one, which is much larger.</text>
      <thing>Walk to its **middle** and you come out left-handed, with your writing reversed. Foes are −1 to hit you for a day.</thing>
      <local>**The snail** that made it has never found a mate that coils its way. Bring it a mirror, and it ferries you through every flooded chamber.</local>
    </row>
    <row on="3H">
      <name>The Mooring</name>
      <text>A coracle is moored in the milk, inside a pearly whorl.</text>
      <thing>The **coracle** takes three, and always turns towards the deepest water. The milk dissolves paddles in an hour, but not bone.</thing>
      <local>**Ferryman Curd** has gone soft from the wet, and wants to be wrung out (STR 11). What comes out of him mends one broken limb.</local>
    </row>
    <row on="3C">
      <name>The Listening Whorl</name>
      <text>Deep in one shell you can hear a market, not the sea.</text>
      <thing>Shout an order down the **coil** and drop in coins. Any common goods float up in a turn, at triple price and damp.</thing>
      <local>**A boy** fell in at the market end, while sent for onions. He wants to go home, but not without the onions. His mother will pay 100 coins.</local>
    </row>
    <row on="3D">
      <name>The Pearl Door</name>
      <text>A pearl as tall as a door rocks in the mouth of a flooded coil.</text>
      <thing>The **pearl** is worth 2,000 coins and weighs a ton. Roll it aside and the coil drains over you: save or lose what you hold.</thing>
      <local>**Someone inside it** was the grit, and knocks. Cracking it frees Goodwife Tansy, who is irritating, tireless and yours for life.</local>
    </row>
    <row on="2S">
      <name>The Tin Flock</name>
      <text>A flock of tin sheep has snagged in the wire and rusted.</text>
      <thing>Oil a **sheep** and it follows you, carrying one pack and bleating like a gate. Each needs a flask.</thing>
      <local>**A clockwork collie** has one turn of its spring left, and wants the flock penned. Help, and it herds any one creature wherever you whistle.</local>
    </row>
    <row on="2H">
      <name>The Crackling</name>
      <text>Sparks crawl through the wire curls ahead of every step.</text>
      <thing>Shuffle for a turn and your next touch is a **spark** of 2d6. In metal armour, you take it yourself.</thing>
      <local>**Aunt Amber**, whose hair fills the passage, has not dared to touch anyone for years. Shake her hand (d6) and she gives you lightning in a jar: 3d6, once.</local>
    </row>
    <row on="2C">
      <name>The Sock</name>
      <text>Someone has knitted the wire into half of an enormous sock.</text>
      <thing>The **needles** are two steel lances (d8). Draw one and the knitting runs: save or be tangled for a turn.</thing>
      <local>**Purl**, a very small knitter, cannot turn the heel, and the giant calls for it on Friday. Show her how (INT 11) and she knits a mail shirt overnight.</local>
    </row>
    <row on="2D">
      <name>The Whirl</name>
      <text>A lodestone has combed the metal fleece into a whirlpool.</text>
      <thing>The **lodestone** drags in anyone in iron: STR 13, or stick fast. Wrapped in a blanket it can be carried, and disarms at 10 feet.</thing>
      <local>**Three knights** are stuck to it back to back, and each wants to be freed first. The first is grateful, and the other two demand a duel.</local>
    </row>
  </table>
</tables>
