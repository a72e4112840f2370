<?xml version="1.0" encoding="UTF-8"?>
<!-- `folk` is plural and takes "the". A chief has no pronoun. Players read `rumour`. -->
<table id="factions">
  <row>
    <name>The Tallow Company</name><folk>chandlers</folk><chief>{{pick Mother Wick / Dame Snuffet}}</chief>
    <who>Candle-makers who render the ancient dead. A corpse candle shows what its owner last saw, and collectors pay well.</who>
    <aim>to boil {{dead}} down for candles</aim>
    <leader>is scalded pink, calls everyone “my duck” and guesses their weight aloud</leader>
    <price>a pound of fat from any monster here</price>
    <armour>leather</armour><attack>ladle</attack><pace>steady</pace><nerve>steady</nerve>
    <trick>Throws hot wax: {{dodge}} or be blind for a round.</trick>
    <look>Five pink **chandlers** stir a bubbling **copper**. Bedrolls lie under racks of grey **candles**, each with a name on a ticket.</look>
    <detail>**Candles.** Each shows the last minute of whoever is on its ticket.</detail>
    <purse>in the copper, under the tallow</purse><hint>hot fat</hint><spoor>spots of tallow</spoor>
    <picture>tallow.svg</picture><alt>A chandler with a ladle</alt>
    <boon>give each of the party a corpse candle, which shows the last minute of whoever died in the room where it is lit</boon>
    <feud>grease the stairs and doorsills, and follow at a distance with a handcart</feud>
    <move>They start rendering the village churchyard, for practice.</move>
    <victory>Candles that show the old crime go on sale in the city, and sightseers ruin the valley.</victory>
    <rumour>Some people bought every wick in the shop and went up the hill with a cauldron.</rumour>
  </row>
  <row>
    <name>The Rightful Heirs</name><folk>heirs</folk><chief>{{pick Cousin Aubrey / Great-Aunt Philippa}}</chief>
    <who>Threadbare gentry who all claim descent from {{dead}}. They have numbered themselves in order of succession, and watch each other’s cups.</who>
    <aim>to be named in a will by {{dead}}</aim>
    <leader>is first in line, eats only boiled eggs and sleeps sitting against a wall</leader>
    <price>an oath to hush up whatever shames the family</price>
    <armour>chain</armour><attack>heirloom</attack><pace>steady</pace><nerve>timid</nerve>
    <trick>Never helps anyone higher in the succession.</trick>
    <look>Five **gentlefolk** with one chin sit in order of rank. A **family tree** covers one wall, much corrected.</look>
    <detail>**Family tree.** Anyone who chalks in a plausible grandmother is a cousin, and may not be searched.</detail>
    <purse>sewn into five coats</purse><hint>polite coughing</hint><spoor>moulted ermine</spoor>
    <picture>heirs.svg</picture><alt>An heir in threadbare finery</alt>
    <boon>adopt the party as distant cousins, and send the two lowest in line along to go first through doors</boon>
    <feud>put a price on the party, payable when they come into their money</feud>
    <move>They serve the village with a demand for six centuries of rent.</move>
    <victory>They inherit the valley, and the trouble with it, and go to law with each other for a generation.</victory>
    <rumour>A coachload of gentry went up there, all with the same chin, none of them speaking.</rumour>
  </row>
  <row>
    <name>The Ninth Sappers</name><folk>sappers</folk><chief>{{pick Sergeant Mattock / Corporal Dray}}</chief>
    <who>Army miners who tunnelled away from a siege and came up here. They have not been paid for two years and mean to be.</who>
    <aim>to blast the tomb open and sell {{prize}}</aim>
    <leader>is deaf from blasting, shouts even secrets and knows every soldier’s birthday</leader>
    <price>a signed pardon, or a good forgery of one</price>
    <armour>leather</armour><attack>pick</attack><pace>steady</pace><nerve>bold</nerve>
    <trick>One has a powder pot: {{harm}} to all within 10 ft, {{dodge}} for half.</trick>
    <look>Five grimy **soldiers** are folding blankets square. **Kegs** are stacked as far from the fire as the room allows.</look>
    <detail>**Kegs.** Three are powder: {{harm}} to everyone in the room. The one marked POWDER is beer.</detail>
    <purse>in the drum</purse><hint>sulphur, and shouted numbers</hint><spoor>boot prints, in step</spoor>
    <picture>sappers.svg</picture><alt>A sapper with a powder pot</alt>
    <boon>will open any one wall or lock with powder, at an hour’s notice</boon>
    <feud>mine the room where the party last rested: {{harm}}, {{dodge}} for half</feud>
    <move>A trial blast brings down the way in that the party last used.</move>
    <victory>The hill falls in. A general buys what they dug out, and it is used in the spring campaign.</victory>
    <rumour>Somebody under that hill sounds a bugle at six every morning.</rumour>
  </row>
  <row>
    <name>The Wakeful</name><folk>vigil-keepers</folk><chief>{{pick Elder Matins / Sister Prickett}}</chief>
    <who>Pilgrims who have sworn not to sleep until {{dead}} rises to rule again. They wear thistles in their collars, and have begun to see things.</who>
    <aim>to carry {{dead}} out in triumph</aim>
    <leader>has been awake for a month, and answers questions a little before they are asked</leader>
    <price>one whole night’s watch kept beside them, awake</price>
    <armour>none</armour><attack>flail</attack><pace>steady</pace><nerve>fearless</nerve>
    <trick>Cannot be surprised. A lullaby forces {{a}} {{resist}} against sleep.</trick>
    <look>Five red-eyed **pilgrims** pace round a painfully bright fire. The bedding is strewn with holly, and a **gong** hangs at kicking height.</look>
    <detail>**Gong.** If it is muffled for a turn, all but the chief drop where they stand, and sleep for a day.</detail>
    <purse>in the only pillow</purse><hint>a gong, and hoarse hymns</hint><spoor>thistledown</spoor>
    <picture>wakeful.svg</picture><alt>A pilgrim with thistles in the collar</alt>
    <boon>stand watch over the party anywhere in the barrow, so that no rest is ever disturbed</boon>
    <feud>follow with gongs, so that nobody can rest in the barrow at all</feud>
    <move>They ring the village bell all night, and win a dozen converts.</move>
    <victory>They bear the corpse from town to town, and the trouble goes wherever it does.</victory>
    <rumour>Those pilgrims took rooms for a week and never creased a sheet.</rumour>
  </row>
  <row>
    <name>The Society of Antiquaries</name><folk>antiquaries</folk><chief>{{pick Doctor Fenn / Professor Quill}}</chief>
    <who>Scholars with crowbars, who label everything and believe that nothing is dangerous once it has been dated.</who>
    <aim>to ship {{dead}} to a museum</aim>
    <leader>has staked a career on the legend as it is told, and licks things to tell their age</leader>
    <price>three finds from these rooms, with a note of where each lay</price>
    <armour>none</armour><attack>crowbar</attack><pace>steady</pace><nerve>timid</nerve>
    <trick>Throws a weighted net: {{dodge}} or be caught, and labelled.</trick>
    <look>String divides the floor into squares, in which five **scholars** kneel with spoons. Straw-filled **crates** surround a teapot.</look>
    <detail>**Crates.** One is addressed to the capital and has air holes. It has not been filled yet.</detail>
    <purse>in a jar labelled “Soil”</purse><hint>tea, and small brushes</hint><spoor>numbered pegs</spoor>
    <picture>antiquaries.svg</picture><alt>An antiquary with a lens</alt>
    <boon>name any object or inscription correctly, and pay full price for finds</boon>
    <feud>swap the labels, and leave convincing notes that call deadly rooms safe</feud>
    <move>They crate up the village’s standing stone, its font and its oldest resident.</move>
    <victory>The exhibit opens in the capital, and the trouble starts there within the week.</victory>
    <rumour>There are learned folk up there who will pay for any broken pot.</rumour>
  </row>
  <row>
    <name>The Under-Parish</name><folk>hobs</folk><chief>{{pick Beadle Crumb / Goody Thimble}}</chief>
    <who>Knee-high, whiskered people who have dusted the barrow since it was shut, for a dish of cream a year. The village stopped paying.</who>
    <aim>to seal every door for good, whoever is inside</aim>
    <leader>wears a tea-strainer as a helmet and has the arrears worked out to the spoonful</leader>
    <price>a gallon of cream and an apology from the village</price>
    <armour>leather</armour><attack>besom</attack><pace>fast</pace><nerve>steady</nerve>
    <trick>Ties bootlaces unseen: {{dodge}} or fall on first moving.</trick>
    <look>Five whiskered, knee-high **people** sit on beds made of coffin lids. Brooms hang in order of size. There is a **mat**.</look>
    <detail>**Mat.** Those who wipe their feet are guests. Those who do not are dirt.</detail>
    <purse>in the cream jug</purse><hint>beeswax, and tutting</hint><spoor>a swept strip of floor</spoor>
    <picture>under-parish.svg</picture><alt>A hob with a besom</alt>
    <boon>show the party one secret door on each level, and mend their clothes overnight</boon>
    <feud>move the party’s chalk marks, and steal one boot from all who sleep</feud>
    <move>They brick up a doorway behind the party, very neatly, in one turn.</move>
    <victory>The hill has no doors. The trouble goes on, and nobody can get in to end it.</victory>
    <rumour>My gran left cream on the hill every midsummer. Nobody has bothered since.</rumour>
  </row>
  <row>
    <name>The Widows’ Club</name><folk>widows</folk><chief>{{pick Mistress Yew / Old Nan Sallow}}</chief>
    <who>Women from three parishes who have heard that the dead can be woken, and have some questions for their husbands.</who>
    <aim>to make {{dead}} fetch their husbands back</aim>
    <leader>has buried four husbands, and wants only the second, who hid the money</leader>
    <price>word from any dead person, faithfully carried</price>
    <armour>leather</armour><attack>flat-iron</attack><pace>steady</pace><nerve>bold</nerve>
    <trick>Keens: all who hear need {{a}} {{resist}}, or act last.</trick>
    <look>Five **women** in black are ironing by the fire. A man’s best **suit** is laid out on each bedroll, brushed and ready.</look>
    <detail>**Suits.** Any man who puts one on is called by its owner’s name, fed, and blamed.</detail>
    <purse>in a funeral urn</purse><hint>starch, and low laughter</hint><spoor>black-headed pins</spoor>
    <picture>widows.svg</picture><alt>A widow with a flat-iron</alt>
    <boon>dress wounds for {{hurt}} a day, and know what everyone buried here died of</boon>
    <feud>lay the party out in effigy, so that each heals at half the usual rate</feud>
    <move>The first husband comes home to the village. He is the wrong one, and not fresh.</move>
    <victory>Every grave in three parishes opens, and none of the dead will go back.</victory>
    <rumour>The burial club drew out all its money and spent it on rope and lanterns.</rumour>
  </row>
  <row>
    <name>The Crown Assessors</name><folk>bailiffs</folk><chief>{{pick Assessor Groat / Comptroller Vane}}</chief>
    <who>Tax officers. The dead pay nothing, but anyone who is up and about owes hearth tax, back to the day of the funeral.</who>
    <aim>to seize {{prize}} for back taxes</aim>
    <leader>has a streaming cold, is entirely fearless and gives a receipt for everything</leader>
    <price>a fifth of all the party’s treasure, honestly declared</price>
    <armour>chain</armour><attack>tipstaff</attack><pace>steady</pace><nerve>bold</nerve>
    <trick>On a hit, may seize a carried item instead of wounding.</trick>
    <look>A rope marks out where to queue. Behind it five **officials** are putting red seals on a **heap of goods**.</look>
    <detail>**Goods.** Any common tool is here. It can be claimed by describing it, and paying the storage.</detail>
    <purse>in a chained box</purse><hint>sealing wax, and sneezing</hint><spoor>drops of red wax</spoor>
    <picture>assessors.svg</picture><alt>An assessor with a writ</alt>
    <boon>issue a warrant, which the dead obey once each, out of habit</boon>
    <feud>impound the party’s mounts, rooms and credit in the village</feud>
    <move>They post a guard at each way in, who takes a fifth of whatever leaves.</move>
    <victory>The Crown finds a use for what it has seized, and orders every other barrow opened.</victory>
    <rumour>The tax men went into the hill with a writ. It is the first time I have pitied a corpse.</rumour>
  </row>
  <row>
    <name>Lord Motley’s Players</name><folk>mummers</folk><chief>{{pick Signor Pomp / Madam Tirade}}</chief>
    <who>Actors who came to rehearse the legend where it lies. Their masks no longer come off, and they are forgetting which lines are theirs.</who>
    <aim>to stage the legend with {{dead}} in the lead</aim>
    <leader>speaks in verse when frightened, and is now rhyming all the time</leader>
    <price>a better last act than the one they have</price>
    <armour>none</armour><attack>stage sword</attack><pace>steady</pace><nerve>timid</nerve>
    <trick>Dies movingly at the first wound, then gets up behind you.</trick>
    <look>Five masked **actors** hold their poses before a painted sky. A **tin sheet** hangs over the costume hampers.</look>
    <detail>**Tin sheet.** Shaken, it makes real thunder, and every mummer must drop everything to cry “Hark!”</detail>
    <purse>among the stage money</purse><hint>someone declaiming</hint><spoor>spangles</spoor>
    <picture>players.svg</picture><alt>A mummer in a mask</alt>
    <boon>lend disguises, and will stage one diversion anywhere, with thunder</boon>
    <feud>go about dressed as the party, insulting people</feud>
    <move>They carry off six villagers to be the crowd.</move>
    <victory>The play tours. At each performance someone from the audience suffers the old crime in earnest.</victory>
    <rumour>The players never came back for their wagon, and I can still hear clapping at night.</rumour>
  </row>
  <row>
    <name>The Drowned-Out</name><folk>fenlanders</folk><chief>{{pick Gaffer Sedge / Annis Eelpot}}</chief>
    <who>Families whose village went under the sea. Every parish has moved them on, and this is the first dry place that nobody living owns.</who>
    <aim>to throw {{dead}} out and move in</aim>
    <leader>carries the key of a house that is under nine feet of water, and accepts no charity</leader>
    <price>a promise of land, from someone with the right to make it</price>
    <armour>leather</armour><attack>eel spear</attack><pace>steady</pace><nerve>bold</nerve>
    <trick>Strikes from 10 ft, and never flees from a camp.</trick>
    <look>Five lean **fen folk** mend nets by a peat fire. Half a boat serves as a dresser, and children’s **heights** are marked on the wall.</look>
    <detail>**Heights.** There are seven sets of marks, and six children. They would all like to know about the seventh.</detail>
    <purse>in an eel trap</purse><hint>peat smoke and fried eel</hint><spoor>bits of reed</spoor>
    <picture>drowned-out.svg</picture><alt>A fenlander with an eel spear</alt>
    <boon>share food and beds, and send a child who can get through any grate</boon>
    <feud>set eel traps in the dark passages: {{dodge}} or be held for a turn</feud>
    <move>Forty more arrive, with infants and geese, and the village takes up pitchforks.</move>
    <victory>They have a home. The corpse is left on the village green, awake.</victory>
    <rumour>There is peat smoke coming out of the rabbit holes, and a smell of fried eel.</rumour>
  </row>
</table>
