<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "pillars". See ../stock/scene.md for the fields. -->
<table id="pillars-rooms">
  <row>
    <name>The Bearers</name>
    <look>The pillars are carved as **mourners**, bent under the roof. One has straightened up, and there is a **crack** above it.</look>
    <one>**Mourners.** The rest are tired too. They ask, in a grinding whisper, for someone to take the weight for a minute. Anyone strong who does is told what lies beyond each exit.</one>
    <two>**Crack.** If all are persuaded to rest at once, the roof drops for {{harm}}.</two>
    <hint>a grinding whisper</hint>
    <brief>Take the weight a minute, and the stone mourners say what is next door.</brief>
    <spot>Under the upright mourner’s foot</spot>
  </row>
  <row>
    <name>The Tuned Hall</name>
    <look>The **pillars** are of different thicknesses, and one is cracked. Each has a **bright patch** at the height of a hand.</look>
    <one>**Bright patch.** A slap here sounds a note.</one>
    <two>**Pillars.** Played from thickest to thinnest they make a lullaby, and everything in the neighbouring rooms needs {{a}} {{resist}} or sleeps for a turn.</two>
    <three>**If they are played the other way,** they are a summons: roll on the wandering table.</three>
    <hint>one long, low note</hint>
    <brief>Slapped thick to thin, they lull the next rooms asleep; thin to thick, they summon.</brief>
    <spot>Inside the cracked pillar</spot>
  </row>
  <row>
    <name>The Forest of Rags</name>
    <look>**Rags** are tied round every **pillar**, so thickly that they look like shaggy trees. A red one sneezes.</look>
    <one>**Rags.** Each holds an ailment that a pilgrim left behind. Tying one on leaves a disease here, or heals {{hurt}}, once for each person.</one>
    <two>**If one is untied,** or brushed against in a fight, that means {{a}} {{endure}} or somebody else’s toothache, gout or warts.</two>
    <hint>a smell of liniment</hint>
    <brief>Tie on a rag to heal {{hurt}}. Untie one and catch a pilgrim’s gout.</brief>
    <spot>Knotted into a red rag</spot>
  </row>
  <row>
    <name>The Extra Pillar</name>
    <look>Plain **pillars** stand about the floor, with one shadow too many. A **smear of blood** hangs in mid-air, at the height of a nose.</look>
    <one>**Smear of blood.** It is on an invisible pillar. Anyone who runs across the room without knowing takes {{hurt}}, pursuers included.</one>
    <two>**If it is chipped,** the chips stay invisible. An hour with a chisel yields d6 excellent sling stones, which must never be put down.</two>
    <hint>a moth bumping on something</hint>
    <brief>One more pillar, invisible, stands in the middle: {{hurt}} to anyone running.</brief>
    <spot>Stuck up in mid-air</spot>
  </row>
  <row>
    <name>The Annals</name>
    <look>**Writing** winds round each pillar from floor to roof, broken by small **chiselled hollows**. A path is worn in a ring about every one.</look>
    <one>**Writing.** It tells the life of {{dead}}, glowingly. Reading it takes three turns, and {{a}} {{endure}} or the reader can only turn left for a fourth.</one>
    <two>**Chiselled hollows.** One name has been cut out wherever it came. The mason missed it once, behind a cobweb at the very top: {{wronged}}.</two>
    <hint>feet plodding in a ring</hint>
    <brief>They tell the legend. One name is cut out, but survives at the top: {{wronged}}.</brief>
    <spot>In a chiselled hollow</spot>
  </row>
  <row>
    <name>The Salt Props</name>
    <look>The **pillars** are rock salt, and something has licked them as thin as wrists in the middle. Cloudy **lumps** lie about.</look>
    <one>**Pillars.** Any missed blow in here snaps one. When the third goes the roof sags, and a round later it falls for {{harm}} to all beneath. The room then takes a turn to crawl through.</one>
    <two>**Lumps.** There are six. One, thrown, does {{hurt}} to the dead.</two>
    <hint>salt on the lips</hint>
    <brief>Each missed blow snaps a pillar; at the third the roof falls for {{harm}}.</brief>
    <spot>In a cloudy lump</spot>
  </row>
  <row>
    <name>The Hostage Posts</name>
    <look>Iron collars hang from staples on the pillars. **One collar** is open, and sways towards you. **Advice** is scratched on the floor.</look>
    <one>**One collar** snaps at any neck within 5 ft: {{dodge}} or be held. It lets go only when given another neck, and is not clever; a bottle will do.</one>
    <two>**Advice.** The {{gang}} lost a day here, and it is all wrong: “Try butter.” “Sing to it.” “NOT butter.”</two>
    <hint>a chain sliding</hint>
    <brief>The open collar snaps at necks. It lets go for another; a bottle’s will do.</brief>
    <spot>Behind a collar’s staple</spot>
  </row>
  <row>
    <name>The Hide-and-Seek Room</name>
    <look>**Something small** ducks behind a pillar as you enter, and drops its **cap**. There is a giggle.</look>
    <one>**Something small.** The ghost of a page wants to be found, and is always behind a different pillar. Surrounding one, or counting to twenty with eyes shut, catches him.</one>
    <two>**If he is caught,** he goes ahead for three rooms, and shouts “Warmer!” near secret doors.</two>
    <hint>a giggle</hint>
    <brief>Count to twenty to catch the ghost page. He shouts “Warmer!” near secret doors.</brief>
    <spot>In the page’s cap</spot>
  </row>
  <row>
    <name>The Shield Hall</name>
    <look>Painted **shields** hang on the **pillars**, above some chalk marks. They turn slowly, to keep facing your weapons.</look>
    <one>**Shields.** They fly to block any weapon that is drawn here, so that all attacks miss on 1–3 of a d6. One that is taken away is an ordinary shield, and rather sulky.</one>
    <two>**Pillars.** Both factions use the room for parleys, and chalk their appointments here. The next is in d6 hours.</two>
    <hint>leather straps creaking</hint>
    <brief>Flying shields block half of all attacks. The factions parley here.</brief>
    <spot>Strapped behind a shield</spot>
  </row>
  <row>
    <name>The Wax Columns</name>
    <look>The pillars are **candles**, as thick as oaks. One has burned down a foot, and **fallen stones** lie in its run of wax.</look>
    <one>**Candles.** Each wick can be reached by climbing. While one burns, the dead on this level stand still and face it.</one>
    <two>**Fallen stones.** A candle burns for a turn, and then the roof that it held comes down, for {{harm}} to anyone within 5 ft.</two>
    <hint>a smell of beeswax</hint>
    <brief>Lighting one stills the level’s dead for a turn, then drops the roof for {{harm}}.</brief>
    <spot>In the run of wax</spot>
  </row>
  <row>
    <name>Upside-Down Colonnade</name>
    <look>The **pillars** have their capitals on the floor. A **puddle** lies quietly on the ceiling.</look>
    <one>**Pillars.** Whoever walks all the way round one falls upward for {{hurt}}, and stays that way until they go round it in the other direction. It lasts through other rooms, which is handy for pits and very bad out of doors.</one>
    <two>**Puddle.** Bottled, it pulls upward as hard as it should weigh.</two>
    <hint>dripping, upward</hint>
    <brief>Walk round a pillar and fall upward ({{hurt}}) until you walk back round it.</brief>
    <spot>In the puddle overhead</spot>
  </row>
  <row>
    <name>The Measuring Posts</name>
    <look>The pillars have **notches** at many heights, with a name by each. Some cuts are fresh. One pillar has a **coin slot**.</look>
    <one>**Notches.** The fresh cuts bear the party’s names, and are exact. Under each is a price for a coffin: {{petty}}.</one>
    <two>**Coin slot.** Paying buys a real one, which turns up in room {{far}}. Once its owner has lain in it, the next blow that would kill them splinters the coffin in their stead. One each.</two>
    <echo>**Two trestles** stand in fresh shavings, under a ticket: “Orders from room {{here}}.” Coffins paid for there appear here.</echo>
    <hint>fresh sawdust</hint>
    <brief>Pay {{petty}}, lie in your coffin in room {{far}}, and cheat one killing blow.</brief>
    <spot>In the coin slot</spot>
  </row>
  <row>
    <name>The Rival Hermits</name>
    <look>Two of the pillars stop short of the roof. **Hermits** crouch on them, pointedly not looking at each other. Their **baskets** hang down on strings.</look>
    <one>**Hermits.** Cuthman and Eudo have each sworn to be the last to accept a comfort. It has been thirty years. Each quietly offers a blessing (one reroll) for getting the other to take one.</one>
    <two>**Baskets.** Either would fall for hot toast, or a cushion called a penance. If both are tempted at once they come down together, weeping, and bless everyone.</two>
    <hint>two hymns, competing</hint>
    <brief>Each hermit gives a reroll for tempting the other into a comfort. Toast works.</brief>
    <spot>In a hermit’s basket</spot>
  </row>
  <row>
    <name>The Deep Shadows</name>
    <look>The pillars throw very black **shadows**. As your light moves, a pebble drops into one. A **lantern stand** lies on its side.</look>
    <one>**Shadows.** Each is a trench 10 ft deep ({{hurt}}), and swings as the light does. Whatever is inside stays there, shut in and unharmed, until a shadow falls on that place again.</one>
    <two>**Lantern stand.** Set on its marks and lit, it reopens the trench that holds one of the {{gang}}, who has been shouting since Tuesday.</two>
    <hint>a muffled voice, below</hint>
    <brief>Shadows are 10 ft trenches, moving with the light. One holds one of the {{gang}}.</brief>
    <spot>Under the lantern stand</spot>
  </row>
  <row>
    <name>The Four Legs</name>
    <look>Four of the **pillars** are grey and wrinkled, and have toenails. One is held just off the floor, with a **nail** in it.</look>
    <one>**Pillars.** An elephant walked in the funeral, and was built in. It stamps on anyone who prods it: {{dodge}} or take {{harm}}. Its trunk, which has grown, comes out in room {{far}}.</one>
    <two>**Nail.** Drawing it takes a soft voice and a hard pull. The trunk will then lift, fetch or throttle whatever the puller points at.</two>
    <echo>**A grey trunk** hangs from the roof, and picks pockets for food. It obeys whoever has drawn the nail in room {{here}}.</echo>
    <hint>a vast stomach rumbling</hint>
    <brief>Draw the nail gently (or {{harm}}), and the elephant’s trunk serves you in room {{far}}.</brief>
    <spot>Under the lifted foot</spot>
  </row>
  <row>
    <name>The Screw Vault</name>
    <look>The pillars are threaded like screws, and geared to a **capstan**. High overhead, the roof is set with **silver stars**. A very flat hat lies here.</look>
    <one>**Capstan.** A turn’s work brings the roof within reach. The pawl is missing, as anyone who looks can see. Unless the bars are held or wedged, the roof runs on down in three rounds, for {{harm}}, and then winds back up.</one>
    <two>**Silver stars.** They are worth {{handsome}}, and take two people a turn to pick.</two>
    <hint>a smell of axle grease</hint>
    <brief>Wind down the roof for its stars ({{handsome}}). Unwedged, it keeps coming: {{harm}}.</brief>
    <spot>Behind the lowest star</spot>
  </row>
  <row>
    <name>The Nailed Footprints</name>
    <look>Clay **footprints**, cut out whole, are nailed all over the pillars. One is twitching. A **hammer** lies by two long nails.</look>
    <one>**Hammer.** Nail up a fresh print, and its maker’s foot is fixed to the ground, wherever they are, until the nail is drawn or the boot comes off. The party has been leaving very clear prints.</one>
    <two>**Footprints.** The twitching one holds a pilgrim in room {{far}}, who is barefoot. Freed, she comes to thank them, and knows where everything on this level walks.</two>
    <echo>**A dead pilgrim** walks round and round her own left foot, asking if it is much farther. Her footprint is nailed up in room {{here}}.</echo>
    <hint>one foot, stamping</hint>
    <brief>Nailing up a footprint fixes its maker’s foot. One holds a pilgrim in room {{far}}.</brief>
    <spot>Under the hammer</spot>
  </row>
  <row>
    <name>The Last Inch</name>
    <look>Among whole pillars is one that dripstone has not finished. Its **halves** end in two faces, an **inch** apart, above a little basin.</look>
    <one>**Halves.** They have been growing towards each other since before the hill had a name, and have a century to go. They ask, shyly, whether it looks any less.</one>
    <two>**Inch.** Bridged with wax, mortar or a ring, it lets them kiss. Two cave pearls drop. However far apart these are carried, each rolls towards the other.</two>
    <hint>one drip, then a sigh</hint>
    <brief>Bridge the gap, and the halves kiss. Two pearls drop; each rolls towards the other.</brief>
    <spot>In the little basin</spot>
  </row>
  <row>
    <name>The Scratching Posts</name>
    <look>Every pillar is scored with **claw marks**, in sets, one above another. A drift of **moulted fur** lies round the tallest.</look>
    <one>**Claw marks.** The level’s beasts settle their rank here, by reach. The top set is 9 ft up. If the party cuts a higher one, beasts that smell them slink off on 1–3 of a d6. On a 6, one has come to try the champion.</one>
    <two>**Moulted fur.** The claim counts only if the claimant rubs on the pillar afterwards.</two>
    <hint>a rank smell of cat</hint>
    <brief>Cut the highest marks: on a d6, wandering beasts flee (1–3) or challenge you (6).</brief>
    <spot>In the drift of fur</spot>
  </row>
  <row>
    <name>The Maypole</name>
    <look>Five garlanded **skeletons** stand round a pillar, each holding a ribbon, each with one foot raised. A **sixth ribbon** hangs free.</look>
    <one>**Skeletons.** They cannot start without a sixth. They call the figure, once: “Over, under, under, over, back.” Ask the player to repeat it after other talk.</one>
    <two>**Sixth ribbon.** A dancer who has it wrong is plaited to the pillar for {{harm}}. One who has it right keeps the ribbon: 30 ft long, it winds itself round anything at the word “May.”</two>
    <hint>bells on bony ankles</hint>
    <brief>Remember their five-step figure, and win a self-tying ribbon. A wrong step does {{harm}}.</brief>
    <spot>Under the dancers’ garlands</spot>
  </row>
</table>
