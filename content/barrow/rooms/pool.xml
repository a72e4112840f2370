<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "pool". See ../stock/scene.md for the fields. -->
<table id="pool-rooms">
  <row>
    <name>The Late Reflection</name>
    <look>The **pool** is perfectly still. It shows this room, but you have not come in yet. A long **pole** lies on the edge.</look>
    <one>**Pool.** The water is a day behind. A day from now it will show the party to whoever is looking.</one>
    <two>**Pole.** Stirring sunwise winds it further back. A turn’s work shows all who have passed this month, what they carried, and which way they went. An hour’s shows the funeral, and nobody crying.</two>
    <hint>light wavering on stone</hint>
    <brief>The water shows yesterday. Stir it to see who has passed, and which way.</brief>
    <spot>Under the stirring pole</spot>
  </row>
  <row>
    <name>The Washing Place</name>
    <look>White **shirts** trail in a pool, and one of them looks familiar. Wet **handprints** are appearing on the edge.</look>
    <one>**Handprints.** An unseen washerwoman does the shirts of those about to die. She trades one for help with the wringing, or for any other person’s shirt.</one>
    <two>**Shirts.** One belongs to a member of the party, who is hit by every attack in their next fight unless they get it back.</two>
    <hint>wet cloth being slapped</hint>
    <brief>A ghost washes your shirt. Reclaim it, or every blow hits in your next fight.</brief>
    <spot>Under the washing</spot>
  </row>
  <row>
    <name>The Sword Pool</name>
    <look>Dozens of **blades** lie in a **clear pool**, edges upward, every one bent double.</look>
    <one>**Blades.** They were killed so that the dead could use them. A good weapon that is bent and thrown in leaves its ghost in the owner’s hand: weightless, useless against the living, and doing double damage to the dead.</one>
    <two>**Clear pool.** It is knee-deep. Wading costs {{hurt}} a round.</two>
    <hint>a smell of wet rust</hint>
    <brief>Bend a weapon and throw it in: its ghost harms only the dead, doubly.</brief>
    <spot>Among the blades</spot>
  </row>
  <row>
    <name>The Petrifying Basin</name>
    <look>Water trickles into a **pool**. Round it lie a stone hat, a stone loaf of bread and a very good **stone cat**.</look>
    <one>**Pool.** Whatever soaks for a turn is stone for a day; after a day’s soaking, for good. A dipped hand is as good as a mace, and a dipped cloak makes a shelter or a small bridge.</one>
    <two>**Stone cat.** It was in for less than a day, and is due back in d6 turns, furious.</two>
    <hint>a gritty trickle</hint>
    <brief>What soaks for a turn is stone for a day. Dipped fists make maces.</brief>
    <spot>Under the stone hat</spot>
  </row>
  <row>
    <name>The Old Pike</name>
    <look>**Something long** turns over in the pool, by an empty feeding dish. **Gold** glints along its jaw.</look>
    <one>**Something long.** The pike {{brute}} was put in as a fingerling, and has not been able to turn round comfortably for years. It attacks anything in the water.</one>
    <two>**Gold.** A dozen hooks are in its lip, worth {{handsome}}. It lies still to have them drawn, if it is fed first.</two>
    <hint>one heavy splash</hint>
    <brief>The pike {{brute}} has gold hooks ({{handsome}}) in its lip. Fed, it allows their drawing.</brief>
    <spot>Under the feeding dish</spot>
  </row>
  <row>
    <name>The Tear Cistern</name>
    <look>The **pool** is ringed with tiny glass bottles, and **one bottle** is kept apart. The air tastes of salt.</look>
    <one>**Pool.** Every tear shed for {{dead}} was collected here, and most were paid for. A drink brings an hour of weeping, during which the dead treat the drinker as a mourner and will not strike first.</one>
    <two>**One bottle** is labelled “For {{wronged}}. Real.” It holds a single drop.</two>
    <hint>somebody sniffing</hint>
    <brief>Drink and weep for an hour; the dead will not strike a mourner first.</brief>
    <spot>Behind the bottle kept apart</spot>
  </row>
  <row>
    <name>The Black Ice</name>
    <look>The pool is black **ice**, though the room is not cold. A **face** looks up from under it, with its mouth open.</look>
    <one>**Face.** It is a scout of the {{foes}}, alive and very slow. Breaking the ice takes a turn, and frees the scout in mid-scream, thinking that it is last week.</one>
    <two>**Ice.** It is stopped time. A chip of it keeps a dying person from getting worse for an hour.</two>
    <hint>one thin, endless note</hint>
    <brief>A scout of the {{foes}} lies in stopped time. Chips delay death an hour.</brief>
    <spot>Frozen in the ice</spot>
  </row>
  <row>
    <name>The Lily Pond</name>
    <look>White **lilies** cover a pool, and give a little light. Each **bud** is the size and shape of a fist.</look>
    <one>**Lilies.** They are hands. They pass anything laid on them gently across. Whoever picks one is pulled under, for {{harm}} a round until they make {{a}} {{dodge}}.</one>
    <two>**Bud.** Once picked, it glows like a candle for a week, and holds whatever it is given.</two>
    <hint>a sweet, white glimmer</hint>
    <brief>Hand-shaped lilies drown a picker for {{harm}}. A picked one glows for a week.</brief>
    <spot>Held in a closed bud</spot>
  </row>
  <row>
    <name>The Sump</name>
    <look>Scummy **water** turns slowly round a **chain** that goes down into the middle of the pool.</look>
    <one>**Chain.** It lifts a plug, if two people heave. The pool empties with a howl into room {{far}}, flooding it knee-deep for a day and driving out whatever lives there.</one>
    <two>**Water.** Anyone who is in it at the time needs {{a}} {{dodge}} or goes too, for {{harm}}.</two>
    <echo>**A slimy spout**, as wide as a barrel, drips above a tidemark. Pulling the plug in room {{here}} floods this room knee-deep for a day.</echo>
    <hint>a slow gurgle</hint>
    <brief>Heave the chain to drain the pool into room {{far}}, driving out its occupants.</brief>
    <spot>Hooked on the chain</spot>
  </row>
  <row>
    <name>The Bath of State</name>
    <look>Steps lead into a **steaming pool**. A **towel** has been laid out, and has rotted where it lay. Beside it is a hamper marked WASH.</look>
    <one>**Steaming pool.** The water is hot and does nothing but good. A turn’s soak heals {{hurt}}, once a day.</one>
    <two>**Towel.** Unseen attendants offer it. They also take away any clothes and armour left on the side, and return them clean, mended and folded to room {{far}}.</two>
    <echo>**A warm airing rack** holds a stranger’s hose. Clothes and armour left by the bath in room {{here}} appear on it, mended.</echo>
    <hint>steam and lavender</hint>
    <brief>A soak heals {{hurt}}. Clothes left on the side turn up, laundered, in room {{far}}.</brief>
    <spot>Rolled in the towel</spot>
  </row>
  <row>
    <name>The Quicksilver Sea</name>
    <look>A pool of **liquid metal** shines like a mirror. **Model ships** sail about on it with no wind. The air tastes of coins.</look>
    <one>**Liquid metal.** Nothing sinks, and anyone who makes {{a}} {{dodge}} can walk on it. Each turn in the room needs {{a}} {{endure}}, or the hands tremble for a day.</one>
    <two>**Model ships.** They fire real, tiny arrows at boarders, for 1 damage a round. The flagship is silver, and worth {{handsome}}.</two>
    <hint>tiny trumpets</hint>
    <brief>Model ships defend a silver flagship ({{handsome}}). The fumes bring a day’s shakes.</brief>
    <spot>In the nearest ship</spot>
  </row>
  <row>
    <name>The Wishing Water</name>
    <look>**Coins** carpet a shallow pool. A murmur comes off it, like a crowd a long way away. One **bent farthing** is louder than the rest.</look>
    <one>**Coins.** Each person can gather {{petty}}. Whoever takes any also takes on a pilgrim’s wish, and pines for it until the money is spent: a son, rain, a neighbour’s cow to die.</one>
    <two>**Bent farthing.** It wishes that somebody would speak up for {{wronged}}.</two>
    <hint>a far-off crowd, murmuring</hint>
    <brief>Each can gather {{petty}}, and pines for the pilgrims’ wishes until it is spent.</brief>
    <spot>Under the coins</spot>
  </row>
  <row>
    <name>The Angler</name>
    <look>A hot **sausage** lies on the floor. A thin **line** runs from it, over the edge of a pool and straight down.</look>
    <one>**Sausage.** There is a hook in it. Whoever picks it up needs {{a}} {{dodge}} or is reeled under for {{hurt}}, measured, and thrown back. Only the party’s tallest is a keeper: {{hurt}} a round until the line is cut.</one>
    <two>**Line.** The thing below tries a new bait each turn: a purse, a key, a rag baby. It can be played into wasting them.</two>
    <hint>a smell of hot sausage</hint>
    <brief>Something below fishes for people ({{hurt}}). It throws back all but the tallest.</brief>
    <spot>Under the sausage</spot>
  </row>
  <row>
    <name>The Held Breath</name>
    <look>A **boy** sits on the bottom of a pool with his cheeks puffed out. He raises his eyebrows at you. His **clothes** have rotted on the edge.</look>
    <one>**Boy.** He is going for the record, and will not come up until his sister, who is counting in room {{far}}, calls time.</one>
    <two>**If he is brought her count,** he bursts up, crows, and is gone. He leaves the breath behind, as a tough little bubble. Whoever swallows it needs no other for a day.</two>
    <echo>**A girl’s voice** is counting: “Nineteen billion and six.” She is timing her brother in room {{here}}, and longs to be told she may stop.</echo>
    <hint>a bubble, now and then</hint>
    <brief>Bring his count from room {{far}}. He leaves a bubble: a day without breathing.</brief>
    <spot>Under the boy’s clothes</spot>
  </row>
  <row>
    <name>The Caught Moon</name>
    <look>The full **moon** floats in a pool, under a solid roof. Two wooden **rakes** lie on the edge.</look>
    <one>**Moon.** It is the reflection from the pond at {{village}}, missing for years. It can be lifted out, cold and floppy, and lights 60 ft for as long as it is kept wet. Moths follow it, and every dog or wolf must sit and howl. The village would give {{petty}}.</one>
    <two>**Rakes.** It takes both. Hands only break it up.</two>
    <hint>cold white light</hint>
    <brief>Two rakes lift out the moon. Kept wet, it lights 60 ft; dogs must howl.</brief>
    <spot>Under the rakes</spot>
  </row>
  <row>
    <name>The Ducking Stool</name>
    <look>A **chair** hangs over a pool from a long beam. A **clerk**, green with weed, sits by it with two stacks of certificates.</look>
    <one>**Chair.** The sitter is ducked for {{hurt}}. Those in metal or with full pockets sink. The rest float.</one>
    <two>**Clerk.** Sinkers are certified innocent, and can hand in the paper to be let off one thing, by anyone. Floaters are certified witches. They can sour milk, sicken one creature for a day with a look, and never again be served in {{village}}.</two>
    <hint>a wet beam creaking</hint>
    <brief>Ducking costs {{hurt}}. Sinkers get one pardon; floaters, one evil eye and a bad name.</brief>
    <spot>Strapped under the chair</spot>
  </row>
  <row>
    <name>The Hot Wash</name>
    <look>A **pool** simmers. On a line above it hang a mail shirt fit for a mouse, a **ladder** a foot long and some **tiny boots**.</look>
    <one>**Pool.** Whatever is dipped shrinks to a twelfth of its size until it dries, in about an hour. People are scalded for {{hurt}}. Things come back all at once, wherever they are: in a pocket, a keyhole or a stomach.</one>
    <two>**Ladder.** The steam keeps it damp.</two>
    <three>**Tiny boots.** Their owner, of the {{gang}}, went down a mousehole fifty minutes ago.</three>
    <hint>a smell of boiled wool</hint>
    <brief>Anything dipped shrinks to a twelfth until dry, in an hour. People take {{hurt}}.</brief>
    <spot>In the tiny boots</spot>
  </row>
  <row>
    <name>The Water Clock</name>
    <look>A pierced bronze **bowl** is slowly sinking in a pool. A **skeleton** watches it, with a beater raised beside a gong.</look>
    <one>**Bowl.** It sinks once a turn, and the gong is repeated in room {{far}}. Everything on the level keeps its hours by it. Plugged, it stops all wandering checks for six turns; then three come at once.</one>
    <two>**Skeleton.** He empties the bowl and strikes. He has never had a minute off, and looks away for anyone who offers one.</two>
    <echo>**A small gong** sounds by itself each turn, in time with room {{here}}. Striking it out of time brings a wandering creature, yawning.</echo>
    <hint>a gong, every ten minutes</hint>
    <brief>Plug the bowl: no wandering checks for six turns, then three at once.</brief>
    <spot>Under the gong</spot>
  </row>
  <row>
    <name>The Better Self</name>
    <look>Your **reflections** in this pool are a little taller than you, and have kept up their practice. One holds out a **hand** over the rim.</look>
    <one>**Hand.** Whoever takes it changes places for an hour. The player plays the reflection, which may reroll any die once, and is nice about it.</one>
    <two>**Reflections.** When time is up it asks the others, frankly, which they would sooner keep. It goes back only if each names a fault in the original that they would miss.</two>
    <hint>a confident, pleasant laugh</hint>
    <brief>Swap with a luckier, better you. It leaves only if your friends miss your faults.</brief>
    <spot>Under the pool’s rim</spot>
  </row>
  <row>
    <name>The Stepping Stones</name>
    <look>Seven round, pink **stones** lead across a pool to a **lamp** on a post. The nearest has ears.</look>
    <one>**Stones.** They are the heads of monks, doing a penance. They bear anyone who goes barefoot and says “Pardon me” to each. They duck under boots, and the penitential eels do {{hurt}}.</one>
    <two>**Lamp.** They may leave when it burns out, and someone keeps filling it. It is the seventh monk, who likes it here. He gives {{petty}} for silence.</two>
    <hint>a bubbling chant</hint>
    <brief>The stones are monks’ heads. Cross barefoot, begging pardon, or meet the eels ({{hurt}}).</brief>
    <spot>Under the nearest stone’s chin</spot>
  </row>
</table>
