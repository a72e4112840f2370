<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "fungus". See ../stock/scene.md for the fields. -->
<table id="fungus-rooms">
  <row>
    <name>The Fairy Ring</name>
    <look>Red **toadstools** grow in a ring. Inside it a grey-bearded **man** in a boy’s jacket is dancing, on the uppers of his shoes.</look>
    <one>**Toadstools.** Whoever steps in with both feet dances too, and a round inside is an hour outside. Anything thrown in keeps wonderfully.</one>
    <two>**Man.** He went in for one tune. Someone with a foot outside can haul him out. He then eats everything, and teaches a step that crosses any floor without touching it, once a day.</two>
    <three/>
    <hint>a tiny, tireless fiddle</hint>
    <brief>A round in the ring is an hour. Keep one foot out; rescue the dancer.</brief>
    <spot>Inside a worn-out shoe</spot>
  </row>
  <row>
    <name>The Ink Caps</name>
    <look>Tall, shaggy **mushrooms** are dripping black onto a slab. The drips have formed neat lines of **handwriting**.</look>
    <one>**Handwriting.** The mushrooms grow on a buried clerk, and are taking minutes. All that was said here this month is down, including where the {{gang}} keep their purse. So is whatever the party is saying.</one>
    <two>**Mushrooms.** A picked one goes on for a day, and can be left in a camp on a sheet of paper.</two>
    <hint>a smell of new ink</hint>
    <brief>Ink caps write down all that is said. A picked one spies for a day.</brief>
    <spot>Under the inky slab</spot>
  </row>
  <row>
    <name>The Wood Ears</name>
    <look>Brown **fungi** shaped like ears cover the walls, and turn to follow you. One **patch** has been stuffed with wool.</look>
    <one>**Fungi.** They have heard nothing new for years. Told a true secret, they blush, and let one be picked. Worn, it hears through a stone wall. Told a dull one, they shed spores: {{endure}} or be deaf for an hour.</one>
    <two>**Patch.** It repeats every secret in room {{far}}, if unstopped. The wool falls out at a laugh.</two>
    <hint>a hush, as of attention</hint>
    <brief>Trade a true secret for an ear that hears through walls. Room {{far}} overhears.</brief>
    <spot>Inside the biggest ear</spot>
    <echo>**A fungus like a pair of lips** grows on the wall. Stroked, it whispers every secret that has been told in room {{here}}.</echo>
  </row>
  <row>
    <name>The Beefsteak Grove</name>
    <look>Slabs of red **fungus** grow from the walls, marbled like beef. A **carving knife** is stuck in one, and the cut has been bandaged.</look>
    <one>**Fungus.** A slice is a day’s food, and delicious. For a day afterwards the eater feels whatever is done to the rest.</one>
    <two>**Carving knife.** The {{foes}} have all been eating here, which is why they bandage it. A good kick doubles up every one of them for a round, wherever they are.</two>
    <hint>frying, somehow</hint>
    <brief>Eaters feel what is done to the fungus. The {{foes}} have all eaten it.</brief>
    <spot>Under the carving knife</spot>
  </row>
  <row>
    <name>The Stinkhorn Court</name>
    <look>A **stinkhorn** as tall as a man rises among lesser fungi, in a robe of flies. Leathery **eggs** lie round its foot.</look>
    <one>**Stinkhorn.** Coming within 10 ft needs {{a}} {{endure}}, or a lost meal. It smells so dead that the dead think it a great lord, and bow.</one>
    <two>**Eggs.** There are three. Warmed in an armpit, one shoots up to full size in a minute, and will lift a portcullis, clear a camp or keep a skeleton bowing.</two>
    <hint>a stench, and flies</hint>
    <brief>Three eggs grow into stinkhorns that lift anything, rout the living and awe the dead.</brief>
    <spot>Beneath the smallest egg</spot>
  </row>
  <row>
    <name>Dead Man’s Fingers</name>
    <look>Black **fungi** like fingers poke up all over the floor. Several are beckoning. A **bare strip** runs between them, one boot wide.</look>
    <one>**Fungi.** They belong to a deaf steward, buried below, who is asking in signs for someone to scratch his back. Digging a hole and doing so earns a pointed finger wherever this level has a secret door.</one>
    <two>**Bare strip.** Whoever steps off it is held by the laces until they apologise with their hands.</two>
    <hint>fingers snapping</hint>
    <brief>Fungus fingers sign for a back-scratch. Oblige, and fingers sprout at secret doors.</brief>
    <spot>Between two black fingers</spot>
  </row>
  <row>
    <name>The Dry Rot</name>
    <look>Rust-red **fungus** lies over everything like pancakes. Axe **heads**, spear heads and bucket hoops lie about, with no handles.</look>
    <one>**Fungus.** It eats dry wood in a turn: hafts, bows, torches, shields. Anything wooden that is carried through unwetted breaks when it is next needed.</one>
    <two>**Heads.** Among them is a lidded tin. A scoop of the fungus keeps in it, and will go through one wooden door without a sound.</two>
    <hint>a creak, and brick-red dust</hint>
    <brief>Wet your wooden gear or lose it. A tinful silently eats one door.</brief>
    <spot>Among the axe heads</spot>
  </row>
  <row>
    <name>The Parasol Ladies</name>
    <look>Tall, frilled **mushrooms** stand about in groups, tilting their caps together. One small brown **toadstool** stands alone by the wall.</look>
    <one>**Mushrooms.** They grew from ladies-in-waiting, and remark on the visitors’ clothes. Whoever answers back gets a faceful of spores: {{endure}} or sneeze for a turn.</one>
    <two>**Toadstool.** Nobody has ever asked it to dance. Taken once round the cave, it gives up its cap, which lets one person float down any drop.</two>
    <hint>silk rustling, and titters</hint>
    <brief>Snobbish mushrooms spore whoever answers back. Dance with the wallflower for a parachute.</brief>
    <spot>Behind the small toadstool</spot>
  </row>
  <row>
    <name>The Mushroom Farm</name>
    <look>White **mushrooms** grow in six long beds. At the end of each bed is a **head**, alive and wearing a label.</look>
    <one>**Head.** These are debtors from {{village}}, working it off as compost. They are warm, fed through the roots, and divided about being rescued. Digging one out takes a turn.</one>
    <two>**Mushrooms.** Each tastes of its bed’s trade, and lends it for an hour: locksmith, midwife, poacher, lawyer, smith or liar. Picking hurts them.</two>
    <hint>dung, and contented humming</hint>
    <brief>Mushrooms grown on living debtors lend their trades for an hour. Picking hurts.</brief>
    <spot>Behind the lawyer’s head</spot>
  </row>
  <row>
    <name>The Velvet Stair</name>
    <look>Bracket **fungi** climb the wall in a spiral, to a **ledge** 30 ft up. Some are white underneath and some yellow. A skeleton lies below.</look>
    <one>**Fungi.** The white ones bear any weight. The yellow ones fold, for a fall of {{harm}}. From above they look alike, so someone on the floor must call the steps.</one>
    <two>**Ledge.** A dry crawl leads from it to room {{far}}.</two>
    <hint>soft thumps, like dropped pillows</hint>
    <brief>White brackets hold, yellow drop you ({{harm}}). At the top, a crawl to room {{far}}.</brief>
    <spot>On the lowest bracket</spot>
    <echo>**A hole near the roof**, fringed with fungus, is a crawl to a ledge 30 ft up in room {{here}}.</echo>
  </row>
  <row>
    <name>The Spore Print</name>
    <look>One vast **mushroom** roofs the cave, sifting brown dust. On the floor are the clean **outlines** of people who lay down here.</look>
    <one>**Mushroom.** Whoever lies under it for a turn leaves a print, which then gets up. It is flat and brown, passes for them in poor light, and walks where it is pointed until something hits it.</one>
    <two>**Outlines.** A second print from the same person takes something with it: their voice, until it is caught.</two>
    <hint>a soft, steady sifting</hint>
    <brief>Lie here a turn for a walking decoy. A second one steals your voice.</brief>
    <spot>Under the oldest print</spot>
  </row>
  <row>
    <name>The Yeast</name>
    <look>A pale, bubbling **fungus** has climbed out of a **crock** and filled half the cave. It swells a little as you breathe on it.</look>
    <one>**Fungus.** It is the royal baker’s leaven, unfed for centuries. Given a ration it doubles, and pins everyone here for {{hurt}} a round until salted or punched down by two people together.</one>
    <two>**Crock.** A pinch can be carried in it. Fed, that fills a passage in a minute. Torched, it is bread.</two>
    <hint>warm bread and beer</hint>
    <brief>Fed, it doubles and crushes ({{hurt}}). A pinch will block a passage with bread.</brief>
    <spot>In the baker’s crock</spot>
  </row>
</table>
