<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "pool". See ../stock.md for the fields. -->
<table id="pool-rooms">
  <row>
    <name>The Late Reflection</name>
    <look>The pool is perfectly still. It shows this room, but you have not come in yet.</look>
    <text>The water is a day behind. Stirring it sunwise winds it further back: an hour’s work shows {{robber}} running through with a sack, and which way. A day from now it will show the party to whoever is looking.</text>
    <brief>The water shows yesterday. Stir it to see {{robber}} run through, and which way.</brief>
    <spot>On the bottom, but not in the reflection</spot>
  </row>
  <row>
    <name>The Washing Place</name>
    <look>Long white cloths trail in a pool. Wet handprints are drying on the edge.</look>
    <text>An unseen washerwoman does the shirts of those about to die. One belongs to a member of the party, who is hit by every attack in their next fight unless they get it back. She trades it for help with the wringing, or for any other person’s shirt.</text>
    <brief>A ghost washes a party member’s shirt. Get it back, or every blow hits in the next fight.</brief>
    <spot>At the bottom of the wash</spot>
  </row>
  <row>
    <name>The Sword Pool</name>
    <look>Dozens of blades lie in clear water, every one bent double.</look>
    <text>They were killed so that the dead could use them. A good weapon that is bent and thrown in leaves its ghost in the owner’s hand: weightless, useless against the living, and doing double damage to the dead. Wading costs d4 a round.</text>
    <brief>Bend a weapon and throw it in: its ghost does double to the dead, nothing to the living.</brief>
    <spot>Among the blades</spot>
  </row>
  <row>
    <name>The Petrifying Basin</name>
    <look>Water trickles into a pool. Round it lie a stone hat, a stone loaf of bread and a very good stone cat.</look>
    <text>Whatever soaks for a turn is stone for a day; after a day, for good. A dipped hand makes a d8 club, and a dipped cloak a shelter or a small bridge. The cat has been in for less than a day.</text>
    <brief>What soaks for a turn is stone for a day. A dipped fist does d8.</brief>
    <spot>Under the stone hat</spot>
  </row>
  <row>
    <name>The Old Pike</name>
    <look>Something long turns over in the pool. Gold glints along its jaw.</look>
    <text>The pike (3 HD, 12 hp, armour as leather, d8 bite) was put in as a fingerling and has a dozen gold hooks in its lip, worth {{tier * 40}} gp. It attacks anything in the water, but lies still to have them drawn if it is fed first.</text>
    <brief>A pike (12 hp, d8) has {{tier * 40}} gp of gold hooks in its lip. Fed, it lets you draw them.</brief>
    <spot>In the pike’s hollow</spot>
  </row>
  <row>
    <name>The Tear Cistern</name>
    <look>The pool is ringed with tiny glass bottles. The air tastes of salt.</look>
    <text>Every tear shed for {{dead}} was collected here, and most were paid for. A drink brings an hour of weeping, during which the dead treat the drinker as a mourner and will not strike first. One bottle, kept apart, is labelled “For {{wronged}}. Real.”</text>
    <brief>Drink and weep for an hour; the dead will not strike a mourner first.</brief>
    <spot>Behind the bottle kept apart</spot>
  </row>
  <row>
    <name>The Black Ice</name>
    <look>The pool is frozen, though the room is not cold. A face looks up from under the ice.</look>
    <text>It is a scout of the {{foes}}, alive and very slow. The ice is stopped time. Breaking it takes a turn, and frees her in mid-scream; she thinks that it is last week. A chip of it keeps a dying person from getting worse for an hour.</text>
    <brief>A scout of the {{foes}} is frozen in stopped time. Chips of it stay death an hour.</brief>
    <spot>Frozen in beside her</spot>
  </row>
  <row>
    <name>The Lily Pond</name>
    <look>White lilies cover a pool, and give a little light. Each bud is the size and shape of a fist.</look>
    <text>They are hands. They pass anything laid on them gently across, and pull under anyone who picks one, for {{harm}} a round until a save is made. A picked lily glows like a candle for a week, and holds whatever it is given.</text>
    <brief>Hand-shaped lilies drown a picker for {{harm}}. A picked one glows for a week.</brief>
    <spot>Held in a closed bud</spot>
  </row>
  <row>
    <name>The Sump</name>
    <look>Scummy water turns slowly round a chain that goes down into the middle.</look>
    <text>The chain lifts a plug, if two people heave. The pool empties with a howl into room {{far}}, flooding it knee-deep for a day and driving out whatever lives there. Anyone in the water saves or goes with it, for {{harm}}.</text>
    <brief>Heave the chain to drain the pool into room {{far}}, driving out its occupants.</brief>
    <spot>In the sludge round the plug</spot>
  </row>
  <row>
    <name>The Bath of State</name>
    <look>Steps lead into steaming water. A towel has been laid out, and has rotted where it lay.</look>
    <text>The water is hot and does nothing but good: a turn’s soak heals d6, once a day. Unseen attendants take away any clothes and armour left on the side, and return them clean, mended and folded to room {{far}}.</text>
    <brief>A hot soak heals d6. Clothes left on the side turn up, laundered, in room {{far}}.</brief>
    <spot>Rolled in the towel</spot>
  </row>
  <row>
    <name>The Quicksilver Sea</name>
    <look>A pool of liquid metal shines like a mirror. Model ships sail about on it with no wind.</look>
    <text>Nothing sinks, and it can be walked on by anyone who saves. Each turn in the room calls for a save against a day of trembling hands. The ships fire real, tiny arrows at boarders (1 damage a round). The flagship is silver, and worth {{tier * 50}} gp.</text>
    <brief>Model ships defend a silver flagship ({{tier * 50}} gp). The fumes bring a day’s shakes.</brief>
    <spot>In the flagship’s hold</spot>
  </row>
  <row>
    <name>The Wishing Water</name>
    <look>Coins carpet a shallow pool. A murmur comes off it, like a crowd a long way away.</look>
    <text>There is {{tier * 25}} gp in small change. Whoever takes any also takes on a pilgrim’s wish, and pines for it until the coin is spent: a son, rain, a neighbour’s cow to die. One bent farthing wishes that somebody would speak up for {{wronged}}.</text>
    <brief>{{tier * 25}} gp in coins. Takers pine for the pilgrims’ wishes until it is spent.</brief>
    <spot>Under the coins</spot>
  </row>
</table>
