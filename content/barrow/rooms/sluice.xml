<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "sluice". See ../stock/scene.md for the fields. -->
<table id="sluice-rooms">
  <row>
    <name>The Lock-Keeper</name>
    <look>A **sluice** holds back a wall of black water; here it is knee-deep. A **ghost** in a jersey sits on the beam, beside a geranium.</look>
    <one>**Ghost.** He opens it only for vessels, but the rules do not say what a vessel is. Anything with a name, a captain and a flag will do. He logs it, and reads out who else has passed this week.</one>
    <two>**Sluice.** Forced, it lets go all at once: {{endure}} or take {{harm}}.</two>
    <three/>
    <hint>a kettle, and dripping gates</hint>
    <brief>Pose as a vessel and the keeper shares his log. Forcing it does {{harm}}.</brief>
    <spot>Under the geranium</spot>
  </row>
  <row>
    <name>The Finger in the Dyke</name>
    <look>A small **skeleton** stands waist-deep in water, with one finger in a hole in a **sluice**. It asks whether the men are coming.</look>
    <one>**Skeleton.** He was told that they would be ten minutes. Relieved by a cork, a peg or another finger, he gives up the finger, which stops any leak or wound that it is put in.</one>
    <two>**Sluice.** Left unplugged for a round, it bursts for {{harm}} to all, and the water stands chest-deep.</two>
    <hint>a small, tired “Help”</hint>
    <brief>Plug the hole and relieve him; his finger stops any leak. Unplugged: {{harm}}.</brief>
    <spot>In the skeleton’s free hand</spot>
  </row>
  <row>
    <name>Us and Them</name>
    <look>The water is chest-deep. A **sluice** has a great iron **wheel**, with an arrow each way, marked US and THEM.</look>
    <one>**Wheel.** A turn’s work towards THEM drains this room, and floods room {{far}} to the chest, driving out whatever lives there. It can be wound back.</one>
    <two>**Sluice.** Draining shows a floor of stranded blind fish, which beg in tiny voices. They last for three turns, and lead whoever restores them to a purse ({{petty}}).</two>
    <hint>a wheel ticking, and gurgles</hint>
    <brief>The wheel sends this water to room {{far}}, stranding fish that beg for it back.</brief>
    <spot>Wired to the wheel</spot>
    <echo>**A wide drain** is marked THEM. The wheel in room {{here}} floods this room from it, chest-deep, in a turn.</echo>
  </row>
  <row>
    <name>The Strainer</name>
    <look>Thigh-deep water pours through a **sluice** with a silver **comb** across it. Grey, filmy things are caught in the teeth, flapping.</look>
    <one>**Comb.** It strains the valley’s bad dreams out of the drinking water, and is nearly blocked. Clearing it by hand needs {{a}} {{resist}}, or a sleepless night. One dream can be bottled, and routs a whole camp that drinks it.</one>
    <two>**Sluice.** Taking the comb ({{petty}}) sends the lot to {{village}}.</two>
    <hint>water hissing through bars</hint>
    <brief>A silver comb strains out nightmares. Bottle one; steal the comb and {{village}} suffers.</brief>
    <spot>Caught in the comb</spot>
  </row>
  <row>
    <name>The Five Hats</name>
    <look>Five **hats** float in a row on chest-deep water, against a shut **sluice**. One by one, they raise themselves to you.</look>
    <one>**Hats.** Their owners are long dissolved, and are now the water. They hold up swimmers, pass things across, and tell anyone who puts an ear under what has waded here lately.</one>
    <two>**Sluice.** Opening it drains the room, and bares {{petty}} in their purses. It also sends five people to the sea. Two would like to go.</two>
    <hint>felt, wet and mouldering</hint>
    <brief>The water is five dissolved people, and helpful. Draining them bares {{petty}}.</brief>
    <spot>Under the smallest hat</spot>
  </row>
  <row>
    <name>The Beaver’s Opinion</name>
    <look>A fine bronze **sluice** stands open and useless in waist-deep water. Just behind it is a **dam** of coffin lids, and on that a white beaver.</look>
    <one>**Dam.** The beaver {{fighter}} cannot bear the sound of running water, and wants anything wooden that the party has. For a spear shaft it will gnaw through one door.</one>
    <two>**Sluice.** Working it makes a trickle. So does pouring from a flask, anywhere on the level: the beaver arrives in a turn, and walls the place up.</two>
    <hint>gnawing, and a slap</hint>
    <brief>A beaver gnaws doors for wood, and walls up any place where water is poured.</brief>
    <spot>Woven into the dam</spot>
  </row>
  <row>
    <name>The Drowning Cell</name>
    <look>The water is knee-deep. A **sluice** has three **levers**, and a line of scratches runs round the walls just under the roof.</look>
    <one>**Levers.** The polished one bars the exits and opens the sluice, filling the room in five rounds. The bent one doubles the speed. The rusty one undoes it all, and needs two people.</one>
    <two>**Sluice.** When full, the room floats a swimmer up to a niche in the roof, with air, and {{petty}}.</two>
    <hint>a ratchet, and rising water</hint>
    <brief>Polished lever floods the room, bent hastens it, rusty drains it. Roof niche: {{petty}}.</brief>
    <spot>Behind the rusty lever</spot>
  </row>
  <row>
    <name>The Tide Table</name>
    <look>Salt water stands waist-deep before a **sluice**. A tin **moon** hangs from a rail in the roof, and the water is heaped up under it.</look>
    <one>**Moon.** The heap follows it. Slid to one end, it leaves the other dry. Unhooked and carried, it draws any water into a hump a yard high, ale and soup included.</one>
    <two>**Sluice.** It keeps out the sea, which is forty miles off. Opened, it lets in a wave ({{harm}}) and a lobster.</two>
    <hint>surf, and one gull</hint>
    <brief>Water heaps up under a portable tin moon. The sluice admits the sea ({{harm}}).</brief>
    <spot>Under the tin moon</spot>
  </row>
  <row>
    <name>The Salmon Ladder</name>
    <look>Water pours from a **sluice** down five steps into a waist-deep flood. An old, scarred **salmon** leaps, misses the last step, and swims round again.</look>
    <one>**Salmon.** It knows everything except how to get up there. Easing the sluice lets it by, and it calls back the answer to one question. Eaten, it gives three answers, and the eater must go upstream each autumn. Being lifted insults it.</one>
    <two>**Sluice.** Opened too far, it sweeps everyone off their feet for {{hurt}}.</two>
    <hint>leaping, and wet applause</hint>
    <brief>Ease the sluice: the wise salmon answers one question. Eaten, it answers three.</brief>
    <spot>On the top step</spot>
  </row>
  <row>
    <name>The Drowned Mill</name>
    <look>A **sluice** drives a pair of **millstones**, set flat at the level of the waist-deep water. Everything afloat is drifting towards them.</look>
    <one>**Millstones.** Waders need {{a}} {{endure}}, or are drawn in for {{harm}}. They grind anything to flour: iron, bones, a cursed ring. Bread made from it passes on one quality of the thing for an hour.</one>
    <two>**Sluice.** It can be reached along the wall, and shut.</two>
    <hint>millstones, grinding nothing</hint>
    <brief>The current feeds millstones ({{harm}}). Bread from anything ground here lends its quality.</brief>
    <spot>In the meal spout</spot>
  </row>
  <row>
    <name>The Counterweight</name>
    <look>A **sluice** spills into knee-deep water, just missing a huge **bucket** on a chain. The chain goes up through the roof.</look>
    <one>**Sluice.** Its spout can be swung over the bucket, which fills, sinks and hauls up a slab in room {{far}}.</one>
    <two>**Bucket.** It leaks, and the slab comes down again after two turns, without warning. A shirt stuffed in the hole doubles that. So does someone heavy, sitting in it.</two>
    <hint>chains, and a steady pouring</hint>
    <brief>Fill the leaky bucket to raise a slab in room {{far}} for two turns.</brief>
    <spot>In the great bucket</spot>
    <echo>**A slab on a chain** covers a closet holding {{petty}}. It is up only while the bucket in room {{here}} is full.</echo>
  </row>
  <row>
    <name>The Undine’s Notice</name>
    <look>A **woman** made of water stands knee-deep in more of it, holding a **sluice** shut with her back. She has her hat on.</look>
    <one>**Woman.** She gave notice two hundred years ago, and cannot go until someone accepts it and writes her a character. For a glowing one she does a last job: she goes under any door, and draws the bolt.</one>
    <two>**Sluice.** Unless it is wedged first, her going floods the room chest-deep, for {{hurt}}.</two>
    <hint>dripping, and a foot tapping</hint>
    <brief>Write the water-maid a reference; she unbolts one door. Wedge the sluice first.</brief>
    <spot>Under her hat</spot>
  </row>
</table>
