<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: armours in the post's form, their prices and their sellers. -->
<tables>
  <table id="armour-suits">
    <row>
      <name>Hive Hauberk</name>
      <motif>art/suit-bees.svg</motif>
      <look>Nine thousand bees, holding hands.</look>
      <don>stand in clover for an hour</don>
      <doff>light a pipe</doff>
      <effect>Armour 1. Whoever hits you in melee takes d4. Smoke sends it to sleep, and you with it.</effect>
      <secret>In May it swarms, with the wearer inside.</secret>
    </row>
    <row>
      <name>Spoon Brigandine</name>
      <motif>art/suit-spoons.svg</motif>
      <look>No two from the same hotel.</look>
      <don>one action, and a clatter</don>
      <doff>be searched</doff>
      <effect>Armour 2. Hang it over any dish, and it blackens at poison. You cannot pass a waiter without a WIL save.</effect>
      <secret>One spoon is royal, and is being traced.</secret>
    </row>
    <row>
      <name>Coat of Apologies</name>
      <motif>art/suit-letters.svg</motif>
      <look>Quilted from letters that were never sent.</look>
      <don>admit a fault</don>
      <doff>be forgiven</doff>
      <effect>Armour 1. The first attack on you in each fight is Impaired, but so is your own first attack.</effect>
      <secret>One letter is addressed to the wearer.</secret>
    </row>
    <row>
      <name>Oyster Jack</name>
      <motif>art/suit-oysters.svg</motif>
      <look>Alive, and best in cold months.</look>
      <don>lie under one tide</don>
      <doff>lemon juice</doff>
      <effect>Armour 3, but it clamps shut at any loud noise, and you lose your next action.</effect>
      <secret>It is making a pearl of one of the wearer's ribs.</secret>
    </row>
    <row>
      <name>Vigil Plate</name>
      <motif>art/suit-candles.svg</motif>
      <look>Forty church candles and their drippings.</look>
      <don>be dripped on all night</don>
      <doff>a warm bath</doff>
      <effect>Armour 2 while lit, and you cannot hide. Critical Damage blows it out in place of felling you, once a day.</effect>
      <secret>It is somebody's vigil. If it stays dark for a day, they die.</secret>
    </row>
    <row>
      <name>Turnkey’s Shirt</name>
      <motif>art/suit-keys.svg</motif>
      <look>Mail, with a key for every link.</look>
      <don>turn round three times</don>
      <doff>find the right one: d6 hours</doff>
      <effect>Armour 2. It opens any lock on a 1 in 6. Prisoners can hear you a street away, and they all shout.</effect>
      <secret>The gaol that it came from has been unlocked ever since.</secret>
    </row>
    <row>
      <name>Alarum Harness</name>
      <motif>art/suit-bells.svg</motif>
      <look>Guaranteed against burglars.</look>
      <don>d6 actions, at arm's length</don>
      <doff>in perfect silence</doff>
      <effect>Armour 1. You cannot be surprised, and nor can anyone else within a hundred feet.</effect>
      <secret>One bell rings only for lies, and it is nearest the heart.</secret>
    </row>
    <row>
      <name>Moth Mantle</name>
      <motif>art/suit-moths.svg</motif>
      <look>What was left when they finished the coat.</look>
      <don>hold a lamp in your teeth</don>
      <doff>show it a brighter lamp</doff>
      <effect>Armour 2 in the dark, and you fall as gently as ash. It eats one cloth item a day.</effect>
      <secret>At full moon it tries to go there.</secret>
    </row>
    <row>
      <name>Dentist’s Doublet</name>
      <motif>art/suit-teeth.svg</motif>
      <look>Every one a molar, and most of them given freely.</look>
      <don>bite down</don>
      <doff>string and a door</doff>
      <effect>Armour 2. On a damage roll of 1 it bites the weapon and keeps it. Sweets cause you d4 damage.</effect>
      <secret>The wisdom teeth come through in a month, with advice.</secret>
    </row>
    <row>
      <name>Witness Vest</name>
      <motif>art/suit-eyes.svg</motif>
      <look>Glass eyes, from the estates of the observant.</look>
      <don>outstare it</don>
      <doff>chop an onion</doff>
      <effect>Armour 1. You see all round you, and cannot shut those eyes. A full night's sleep needs a blanket over it.</effect>
      <secret>It can be called to give evidence.</secret>
    </row>
    <row>
      <name>Borrowed Time</name>
      <motif>art/suit-watches.svg</motif>
      <look>Sixty pocket watches, all slow.</look>
      <don>wind for ten minutes</don>
      <doff>let it run down</doff>
      <effect>No Armour, but all damage reaches you one hour late. It all comes at once.</effect>
      <secret>The last owner's final hour is still in it.</secret>
    </row>
    <row>
      <name>Snail Lamellar</name>
      <motif>art/suit-snails.svg</motif>
      <look>It will be with you shortly.</look>
      <don>lie in a lettuce bed overnight</don>
      <doff>salt</doff>
      <effect>Armour 3. You always act last, and can walk up walls at a yard a minute.</effect>
      <secret>It leaves a trail, and a very large thrush has found it.</secret>
    </row>
    <row>
      <name>Mourning Ivy</name>
      <motif>art/suit-ivy.svg</motif>
      <look>A cutting from a good family vault.</look>
      <don>stand still for three days</don>
      <doff>shears, and a hard heart</doff>
      <effect>Armour 1, or 3 if you have not moved this round or last. Sleep on soil, and you must be dug up.</effect>
      <secret>The family counts the wearer as a monument, and visits.</secret>
    </row>
    <row>
      <name>Sharper’s Waistcoat</name>
      <motif>art/suit-cards.svg</motif>
      <look>Fifty-two plates, five of them aces.</look>
      <don>cut and deal</don>
      <doff>lose it at cards</doff>
      <effect>When hit, call odd or even and roll a die. If right, you have Armour 3. If wrong, the attack is Enhanced.</effect>
      <secret>The knaves slip out at night and run up debts.</secret>
    </row>
    <row>
      <name>Herring Scale</name>
      <motif>art/suit-fish.svg</motif>
      <look>The whole shoal, still in formation.</look>
      <don>wade in up to the neck</don>
      <doff>mention sharks</doff>
      <effect>Armour 1. Ranged attacks pass through as it parts, and are Impaired. Wet it daily. Cats follow you.</effect>
      <secret>It migrates in the autumn.</secret>
    </row>
    <row>
      <name>Dowager’s Service</name>
      <motif>art/suit-cups.svg</motif>
      <look>Bone china for twelve, wired at the handles.</look>
      <don>d4 actions, little finger out</don>
      <doff>wash and dry each piece</doff>
      <effect>It stops one attack outright for each cup, and has six left. While any remain, you cannot be rude.</effect>
      <secret>The bone was the dowager, and she is counting.</secret>
    </row>
    <row>
      <name>Cellar Fleece</name>
      <motif>art/suit-fungus.svg</motif>
      <look>Grown to measure, in the dark.</look>
      <don>a damp fortnight</don>
      <doff>a hot, dry day</doff>
      <effect>Armour 1. Eat some to take a short rest without water. A hit of 6 or more bursts it: all nearby sneeze for a round.</effect>
      <secret>Everyone who has worn it shares one dream, and is waiting there.</secret>
    </row>
    <row>
      <name>Farrier’s Luck</name>
      <motif>art/suit-horseshoes.svg</motif>
      <look>Thirty horseshoes, points up.</look>
      <don>be nailed in</don>
      <doff>ask a blacksmith</doff>
      <effect>Armour 2, and you sink. Reroll one failed save a day. If you are ever upside down, the luck runs out for good.</effect>
      <secret>The horses want them back.</secret>
    </row>
    <row>
      <name>Umbrella Cuirass</name>
      <motif>art/suit-umbrellas.svg</motif>
      <look>Unclaimed, from the railway.</look>
      <don>one action, out of doors</don>
      <doff>leave it on a train</doff>
      <effect>Armour 1, or 3 against anything from above. In a high wind, make a STR save or travel.</effect>
      <secret>It rains on whoever stands next to the wearer.</secret>
    </row>
    <row>
      <name>Thundercoat</name>
      <motif>art/suit-clouds.svg</motif>
      <look>A small storm, taken in at the waist.</look>
      <don>climb a steeple</don>
      <doff>count between flash and bang</doff>
      <effect>Armour 1. Metal weapons that hit you shock their holders for d6. Your powder and bread are always wet.</effect>
      <secret>It is young, and its mother is looking for it.</secret>
    </row>
  </table>
  <table id="armour-costs">
    <row><text>teach my parrot to grieve</text></row>
    <row><text>lose to my father at draughts, convincingly</text></row>
    <row><text>your middle name, and all rights in it</text></row>
    <row><text>attend my trial, dressed as my wife</text></row>
    <row><text>return this library book, which bites</text></row>
    <row><text>a jar of air from a room where a king is sulking</text></row>
    <row><text>sit for a portrait that you may never see</text></row>
    <row><text>tell my twin that I have died, and note the reaction</text></row>
    <row><text>three sneezes, on demand, at any future date</text></row>
    <row><text>walk my wardrobe twice round the park</text></row>
    <row><text>find out what the lodger is</text></row>
    <row><text>get my ladder back from the bishop</text></row>
    <row><text>be godparent to whatever hatches</text></row>
    <row><text>every left sock that you will ever own</text></row>
    <row><text>have the tide put back by ten minutes</text></row>
    <row><text>insult the Guild of Hatters in a way that they have not heard</text></row>
    <row><text>carry this brick to the sea and let it go</text></row>
    <row><text>a good review, carved in stone</text></row>
    <row><text>take my place in a duel on Thursday</text></row>
    <row><text>persuade the well to give back my voice's low notes</text></row>
    <row><text>your seat in any lifeboat</text></row>
    <row><text>bury this trombone where it cannot get out</text></row>
    <row><text>eat my mother's dinner and ask for more</text></row>
    <row><text>learn who keeps winding up my late husband</text></row>
  </table>
  <table id="armour-sellers">
    <row><name>Mrs Gusset</name><manner>measures customers by hugging them</manner></row>
    <row><name>Old Pauldron</name><manner>has been stuck in the display model since boyhood</manner></row>
    <row><name>the Misses Rivet</name><manner>finish each other’s sentences, wrongly</manner></row>
    <row><name>Doctor Lamella</name><manner>tests each garment with a pistol, without warning</manner></row>
    <row><name>Mr Tuck</name><manner>speaks through a mouthful of pins, and sometimes swallows</manner></row>
    <row><name>Captain Vambrace</name><manner>has a wound for every item, and shows it</manner></row>
    <row><name>Widow Buckram</name><manner>calls every customer by her dead husband’s name</manner></row>
    <row><name>Little Sabaton</name><manner>is nine, and has bought out her parents</manner></row>
    <row><name>Brother Gambeson</name><manner>has vowed never to say anything good of the stock</manner></row>
    <row><name>Madame Tasset</name><manner>will only do business back to back</manner></row>
    <row><name>Sergeant Darn</name><manner>salutes the armour and ignores the wearer</manner></row>
    <row><name>Auntie Greave</name><manner>weeps at each sale, and asks for letters</manner></row>
    <row><name>Mr Placket</name><manner>is plainly three days dead, but keeps good hours</manner></row>
    <row><name>Professor Welt</name><manner>takes notes on how long each buyer lasts</manner></row>
    <row><name>Nan Bodkin</name><manner>knits throughout, from a thread that leads under the floor</manner></row>
    <row><name>the Honourable Gorget</name><manner>pretends to be another customer</manner></row>
    <row><name>Mother Selvedge</name><manner>smells a coin and tells you where it has been</manner></row>
    <row><name>Young Aglet</name><manner>is minding the shop for someone who left in the spring</manner></row>
    <row><name>Signor Cuisse</name><manner>sings the prices, and expects the reply in tune</manner></row>
    <row><name>Miss Eyelet</name><manner>whispers, so that the stock will not hear it is for sale</manner></row>
  </table>
</tables>
