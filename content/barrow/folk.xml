<?xml version="1.0" encoding="UTF-8"?>
<!-- The living: factions, their outposts, strays, and the village. A faction's `folk` is plural
     and takes "the". Players read `rumour`, and the villages, hills, robbers and patrons. -->
<tables>
  <table id="factions">
    <row>
      <name>The Tallow Company</name><folk>chandlers</folk><chief>{{pick Mother Wick / Dame Snuffet}}</chief>
      <who>Candle-makers who render the ancient dead. A corpse candle shows what its owner last saw, and collectors pay well.</who>
      <aim>to boil {{dead}} down for candles</aim>
      <leader>is scalded pink, calls everyone “my duck” and guesses their weight aloud</leader>
      <price>a pound of fat from any monster here</price>
      <armour>leather</armour><attack>d6 ladle</attack><trick>Throws hot wax: save or be blind for a round.</trick>
      <base>A copper bubbles over the fire. Bedrolls lie under racks of grey candles, each with a name on a ticket.</base>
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
      <armour>chain</armour><attack>d6 heirloom</attack><trick>Never helps anyone higher in the succession.</trick>
      <base>A family tree covers one wall, much corrected. Camp beds stand round a fire in strict order of rank.</base>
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
      <armour>leather</armour><attack>d8 pick</attack><trick>One in each group has a powder pot: 2d6 to all within 10 ft, save for half.</trick>
      <base>Pit props brace the roof. Blankets are folded square, and the kegs are stacked as far from the fire as the room allows.</base>
      <boon>will open any one wall or lock with powder, at an hour’s notice</boon>
      <feud>mine the room where the party last rested: 2d6, save for half</feud>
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
      <armour>none</armour><attack>d6 flail</attack><trick>Cannot be surprised. A lullaby forces a save against sleep.</trick>
      <base>A fire is kept painfully bright. The bedding is strewn with holly, and a gong hangs where anyone can kick it.</base>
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
      <armour>none</armour><attack>d6 crowbar</attack><trick>Throws a weighted net: save or be caught, and labelled.</trick>
      <base>String divides the floor into squares. Cots and straw-filled crates surround a fire on which a teapot stands.</base>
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
      <armour>leather</armour><attack>d4 besom</attack><trick>Ties bootlaces unseen: save or fall on first moving.</trick>
      <base>Tiny beds, made of coffin lids, stand round a tidy fire. Brooms hang in order of size. There is a mat to wipe your feet on.</base>
      <boon>show the party one secret door on each level, and mend their clothes overnight</boon>
      <feud>move the party’s chalk marks, and steal one boot from every sleeper</feud>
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
      <armour>leather</armour><attack>d6 flat-iron</attack><trick>Keens: all who hear save or act last.</trick>
      <base>Black washing dries by the fire. A man’s best suit is laid out on each bedroll, brushed and ready.</base>
      <boon>dress wounds for d6 a day, and know what everyone buried here died of</boon>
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
      <armour>chain</armour><attack>d6 tipstaff</attack><trick>On a hit, may seize a carried item instead of wounding.</trick>
      <base>A rope marks out where to queue. Behind it are a fire, a row of cots, and a heap of goods under red seals.</base>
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
      <armour>none</armour><attack>d6 stage sword, sharpened</attack><trick>Dies movingly at the first wound, then gets up behind you.</trick>
      <base>A painted sky hangs behind the fire. People have been sleeping in the costume hampers, and a tin sheet stands ready for thunder.</base>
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
      <armour>leather</armour><attack>d6 eel spear</attack><trick>Strikes from 10 ft, and never flees from a camp.</trick>
      <base>Half a boat serves as a dresser. Reed mats ring a peat fire, and children’s heights are already marked on the wall.</base>
      <boon>share food and beds, and send a child who can get through any grate</boon>
      <feud>set eel traps in the dark passages: save or be held for a turn</feud>
      <move>Forty more arrive, with infants and geese, and the village takes up pitchforks.</move>
      <victory>They have a home. The corpse is left on the village green, awake.</victory>
      <rumour>There is peat smoke coming out of the rabbit holes, and a smell of fried eel.</rumour>
    </row>
  </table>

  <!-- `gang` holds the camp, `foes` are the other faction, and `far` is a room on the level. -->
  <table id="outposts">
    <row><name>The Toll Post</name><look>A pole rests across two barrels. Behind it are a fire, some bedding and a board of charges.</look><text>**Odo Crake** takes {{tier * 5}} gp a head, and chalks a pass on the payer’s back. The {{gang}} honour it everywhere; the {{foes}} take it for a uniform. Odo keeps half, and dreads an audit.</text></row>
    <row><name>The Sickroom</name><look>People lie groaning round a low fire. Someone is tearing a shroud into bandages.</look><text>All but **Bettany Orr** are at half their hit points, after meddling in room {{far}}. She explains exactly what happened there to anyone who helps. Healing them earns a hearing from their chief.</text></row>
    <row><name>The Mutineers</name><look>Packs stand strapped and ready by the bedrolls. The talk round the fire stops as you come in.</look><text>**Garrod Pike** has talked the rest into deserting. For an escort to daylight he will draw this level, without its secrets, and teach the password of the {{gang}}: “{{emblem}} and ashes.”</text></row>
    <row><name>The Prisoner’s Camp</name><look>A card game is going on by the fire. One of the players is tied up, and winning.</look><text>The captive is one of the {{foes}}. **Maud Tansy** is meant to be questioning him, but owes him {{d6 * 20}} gp and would welcome an escape. His own side pays as much again to have him back.</text></row>
    <row><name>The Barricade</name><look>Coffin lids and bedding are piled into a breastwork. The fire behind it throws large, nervous shadows.</look><text>**Wat Culver** expects the {{foes}} at any moment, and throws things before asking names. Defenders count as armoured in plate. They have eaten nothing for two days, and would give up the post for a ham.</text></row>
    <row><name>The Cookhouse</name><look>A pot hangs over the fire, and it smells wonderful. Bowls wait at the foot of each bedroll.</look><text>**Big Jennet** feeds all comers and allows no fighting within reach of her spoon. A bowl heals d4, once a day. She is out of salt, and gives a week’s gossip for a pinch. Do not ask what the meat is.</text></row>
    <row><name>The Wake</name><look>A body lies by the fire with coins on its eyes. The others sit on their blankets, passing a bottle.</look><text>**Emmet Thrale** blames the {{foes}}, and will attack their camp on this level in six turns. The dead man has no wound, and {{a}} {{emblem}} printed on his tongue: this was the work of {{dead}}. Proving it stops the raid.</text></row>
    <row><name>The Listening Post</name><look>The fire is screened with blankets. Everyone is in stockinged feet, and one holds a cup to the wall.</look><text>**Sabra Noakes** logs every sound on the level, and can say where the party has been. For an hour’s silence she warns them of the next wandering encounter. Her log shows one more set of footsteps in the party than it has members.</text></row>
    <row><name>The Quartermaster’s Store</name><look>Sacks and bedrolls are stacked round a small, economical fire. Everything has a number on it.</look><text>**Piers Dunnock** sells oil, rope and food at three times the usual price, and buys finds at half their worth. He supplies the {{foes}} as well, on the quiet, and will do a great deal to keep that quiet.</text></row>
    <row><name>The Lost Patrol</name><look>A fire of snapped spear shafts is nearly out. Those round it are roped together, even in their blankets.</look><text>**Hawise Bream** thinks that they have been here for one night. It has been three weeks, and their chief has written them off. Led back to any other camp of the {{gang}}, they vouch for the party ever after.</text></row>
    <row><name>The Tryst</name><look>The fire has been let burn low. One bedroll is stuffed with straw to look slept in.</look><text>**Robin Ashby** slips off every night to meet one of the {{foes}} in room {{far}}; the rest pretend not to know. The pair could bring both chiefs to a parley, if someone else would take the blame for the idea.</text></row>
    <row><name>The Dig</name><look>Spoil is heaped between the bedrolls. By the firelight, people are hacking at a wall in shifts.</look><text>**Nan Ferrier** paid {{robber}} for a map that shows a treasury behind this wall. There is nothing there. The noise calls for a wandering check every turn. She would trade the lot of her tools for a better idea.</text></row>
    <row><name>The Dreamers</name><look>Sleepers lie round the fire like spokes, all muttering the same words. One sentry is awake, and weeping.</look><text>They are speaking for {{dead}}, who hears whatever is said here and may answer. **Colm Harrow** has not dared to wake them. Cold water does it; so does the name {{wronged}}, at which they all scream.</text></row>
    <row><name>The Election</name><look>Two people stand on boxes on either side of a fire. The rest sit on their bedding, evenly divided.</look><text>Their captain has been eaten, and the vote is tied. **Idony Marsh** is for a truce with the {{foes}}, **Black Simkin** for burning them out. Strangers may vote. The winner owes the party one favour, and the loser follows them with a knife.</text></row>
    <row><name>The Changeling’s Camp</name><look>Everyone is sitting well apart, with their backs to the walls and the fire between them.</look><text>There is one more of them than there are bedrolls, and nobody can say who. It is **Tam Lovell**, who died here long ago and only wants company. He casts no shadow. Asked kindly, he leaves, and shows the way to a secret door.</text></row>
    <row><name>The Forge</name><look>Bellows have been rigged to the campfire. Grave goods go into a pot at one side, and ingots cool among the blankets.</look><text>**Ursula Brand** mends any weapon or armour for a day’s food. For {{tier * 50}} gp she casts a copy of a grave-gift, good enough to fool a chief but not {{dead}}. The fumes have turned her teeth green.</text></row>
  </table>

  <!-- One to a level. Each also knows where one of the level's keys is. -->
  <table id="strays">
    <row><name>Pim</name><text>a goose-girl of eleven, is looking for her goose and is afraid of nothing. She will not leave without it. It is in room {{far}}, unharmed and furious.</text></row>
    <row><name>Brother Aldous</name><text>the exorcist whom the village hired first, is hiding under his cloak. He has two flasks of holy water (d8 to the dead), and will swap them for a story in which he was brave.</text></row>
    <row><name>Sir Hamon</name><text>a knight errant, has rusted solid in mid-stride and lives on drips. A flask of oil frees him. He fights one battle for the party (3 HD, 12 hp, armour as plate, d8 sword), then seizes up again.</text></row>
    <row><name>Mab Tolliver</name><text>a pedlar, has set out her tray as if this were market day. She sells chalk, candles and pies at honest prices. She died in the last century and would be mortified to hear it.</text></row>
    <row><name>Dickon</name><text>who held the lantern for {{robber}}, has lived on moss since he was told to wait here. He saw the sleeper’s eyes open as the third gift was lifted. He would like his sixpence.</text></row>
    <row><name>The Mole-Catcher</name><text>who has no other name, followed a mole down here and has not given up. He can tell by stamping whether a room has a secret door, and charges one drink a room.</text></row>
    <row><name>Lettice Gray</name><text>the miller’s wife, is sleepwalking towards the tomb in her nightgown. Nothing here harms her, or anyone holding her hand, until she wakes. The miller offers 100 gp.</text></row>
    <row><name>Corvin</name><text>a raven, says that he was a burglar until he tried on a ring. He scouts one room ahead for anything shiny, and exaggerates numbers by half.</text></row>
    <row><name>Ensign Parr</name><text>the last of a party much like this one, is writing letters to their families. She joins for a full share (1 HD, 5 hp, armour as chain, d6 sword), and flatly refuses to enter room {{far}}.</text></row>
    <row><name>Old Gurney</name><text>the ghost of a mason, is going round with a list of small defects. He cannot rest until someone signs for the work. Whoever does is the barrow’s owner in law, and feels it whenever a door here is forced.</text></row>
    <row><name>Ysanne</name><text>a ballad-maker, has forty verses and no ending. She trails after the party, humming at bad moments, and pays 20 gp for each clue read out to her. What she sings, the valley will believe.</text></row>
    <row><name>Noll</name><text>a thin man with two hats, spies for the {{gang}} and the {{foes}} alike and has lost track. For 10 gp he carries any tale to either camp, where it is believed.</text></row>
  </table>

  <table id="villages">
    <row>Cold Harbury</row><row>Thrupp</row><row>Nettlecombe</row><row>Long Marl</row><row>Saxby Wend</row>
    <row>Mickle Dunning</row><row>Yarnfold</row><row>Crowmarsh</row><row>Stoke Ember</row><row>Withy Cross</row>
    <row>Great Ousel</row><row>Fallowby</row><row>Hensall Green</row><row>Tadlow</row><row>Bishop’s Rushey</row>
    <row>Underley</row><row>Sallow End</row><row>Pennard</row><row>Kettlesing</row><row>Dimmock</row>
  </table>
  <table id="hills">
    <row>Gallows Knap</row><row>Old Sow Hill</row><row>Thorn Law</row><row>Whistle Down</row><row>Nine Ewes Hill</row>
    <row>Bald Tor</row><row>Cuckoo Pen</row><row>Hagtop</row><row>Mutton Low</row><row>Windle Ridge</row>
  </table>
  <table id="robbers">
    <row>Jack Sprat Harker</row><row>Nimble Kate</row><row>Silas Thrupenny</row><row>Moll Ferret</row><row>Long Ned Sawle</row>
    <row>Dorcas Pry</row><row>Lucky Fitch</row><row>Tabitha Crow</row><row>Gentleman Lorne</row><row>Wren Latchett</row>
  </table>
  <table id="patrons">
    <row><name>Reeve Alison Thatch</name><text>has sold the parish bull to raise the fee, and wants that understood</text><catch>She lent {{robber}} the crowbar, for a third share.</catch></row>
    <row><name>Parson Ebb</name><text>has tried prayer, and is now trying money</text><catch>He knows that the legend is false, and will pay double to have the proof burned.</catch></row>
    <row><name>Goodwife Marrable</name><text>keeps the inn, and has not had a paying guest since it began</text><catch>She is the mother of {{robber}}, and cares only to have the body home.</catch></row>
    <row><name>Squire Dallow</name><text>owns the hill, and speaks of it as of a dog that has never bitten anyone before</text><catch>He has sold the digging rights to both factions, and has no money left for the fee.</catch></row>
    <row><name>Granny Oake</name><text>is a hundred and two, and pays out of a stocking</text><catch>She is the last of the kin of {{wronged}}, and adds her cottage if the truth is told at the market cross.</catch></row>
    <row><name>Hugh the Sexton</name><text>holds that the dead should stay where they are put</text><catch>He has been hearing {{dead}} in his sleep, and repeats whatever the party tells him.</catch></row>
    <row><name>Alderman Pell</name><text>has a fair to open in a week and the bunting already bought</text><catch>He hired {{robber}} to fetch {{prize}}, and has six men waiting to take it from the party.</catch></row>
    <row><name>Midwife Sorrel</name><text>has three births due, and wants this over first</text><catch>The fee is all that she has. If it is refused, the village never charges the party for anything again.</catch></row>
    <row><name>Miller Gault</name><text>has flour in his eyebrows and a low opinion of adventurers</text><catch>His millstone is a slab from the barrow, and he fears that he began it all.</catch></row>
    <row><name>Lady Ormery</name><text>is descended from {{dead}}, and would like that to go on being an asset</text><catch>She sends her footman after the party, to pocket any clue that they leave behind.</catch></row>
    <row><name>Bailiff Crouch</name><text>cannot collect rent from people who expect to be dead by quarter day</text><catch>He means to tax whatever comes out of the hill at one part in three.</catch></row>
    <row><name>Doctor Lisle</name><text>has bled everyone twice, and admits that it is not helping</text><catch>She wants the sleeper’s skull for her cabinet, and will pay half as much again for it.</catch></row>
    <row><name>Tom Yarrow</name><text>is twelve, and has taken a collection</text><catch>The grown-ups meant the money for carts to flee in, and do not know that it is gone.</catch></row>
    <row><name>Prioress Hild</name><text>has a relic of {{dead}}, which has started to twitch</text><catch>The relic is a pig’s knuckle. She has no idea why it moves, and is terrified.</catch></row>
    <row><name>Drover Mace</name><text>has four hundred cattle that will not pass the hill</text><catch>On the fifth night he loses patience, and starts to dig with thirty men.</catch></row>
    <row><name>Captain Orrin</name><text>commands the militia, both of whom have resigned</text><catch>He went in with {{robber}}, ran at the first noise, and shut the door behind him.</catch></row>
    <row><name>Clerk Amabel</name><text>keeps the parish records, and dislikes a gap</text><catch>She has guessed half of the truth, and pays 20 gp for each clue brought to her.</catch></row>
    <row><name>Brewer Stott</name><text>puts the face of {{dead}} on every barrel</text><catch>The coins are brass, gilded. He makes it good if anyone bites one in public.</catch></row>
    <row><name>Pedlar Quarles</name><text>only came for one night, and finds that every road leads back</text><catch>He sold {{robber}} the map, and has since sold copies to both factions.</catch></row>
    <row><name>Shepherd Anstey</name><text>has grazed the hill for fifty years, and feels let down</text><catch>He has heard the name {{wronged}} through the turf, and tells only those who are kind to his dog.</catch></row>
  </table>
  <table id="neighbours">
    <row><name>Wat the carter</name><text>has not slept indoors since it began, and lives in his cart with the horse harnessed</text><favour>bring him proof that the hill has a bottom</favour><help>he waits at any way in, day or night, and hauls loot or wounded</help></row>
    <row><name>Dame Hollin</name><text>keeps bees, and has told them everything</text><favour>fetch a pinch of dust from the tomb door</favour><help>three pots of honey, each of which heals d4</help></row>
    <row><name>Little Ibb</name><text>is eight, and has been further in than anyone knows</text><favour>find the wooden horse that she dropped in room {{guest_rooms at 1}}</favour><help>she draws where the first level’s secret doors are, in jam</help></row>
    <row><name>Smith Garrow</name><text>finds his nails bent towards the hill each morning</text><favour>bring him any iron from the barrow, to test</favour><help>a crowbar that forces a lock in one turn, and then snaps</help></row>
    <row><name>Old Pardoe</name><text>has dug his own grave to be ahead of the rush, and eats lunch in it</text><favour>ask one of the dead what it is like</favour><help>his spade, which does d8 to the dead</help></row>
    <row><name>Goose Meg</name><text>says that her geese will not face the hill, and walks them home backwards</text><favour>carry the gander in and out again, to cure his nerves</favour><help>the loan of the gander, who makes surprise impossible</help></row>
    <row><name>Master Quill</name><text>teaches the legend to infants, and has begun to stammer over it</text><favour>copy out any one clue for him</favour><help>he reads any old script, and vouches for the party afterwards</help></row>
    <row><name>Widow Frayne</name><text>sold {{robber}} the rope, on credit</text><favour>get her the four pence, or the rope</favour><help>100 ft of the same line, which has never been known to fray</help></row>
    <row><name>Ned Furze</name><text>shouted a dare into the barrow, and it has kept his voice</text><favour>go to room {{guest_rooms at 1}} and apologise for him</favour><help>he comes along with the lantern, and never runs</help></row>
    <row><name>Annis the dyer</name><text>has had every vat turn the colour of clay</text><favour>bring her a jar of water from inside the hill</favour><help>a paint that glows for a week, enough for twenty marks</help></row>
    <row><name>Constable Roake</name><text>has a warrant for {{dead}}, and no wish to serve it</text><favour>serve it, and bring back some kind of mark</favour><help>two mail shirts from the parish chest</help></row>
    <row><name>Blind Osk</name><text>tunes fiddles, and hears the hill humming a quarter-tone flat</text><favour>strike his fork in the deepest room that the party dares</favour><help>the fork, which buzzes within 10 ft of a secret door</help></row>
    <row><name>Cicely Loam</name><text>ploughs up the same skull every morning</text><favour>put it back somewhere that it will stay</favour><help>the skull chatters a warning of the first trap that it is carried near</help></row>
    <row><name>Barty Oven</name><text>bakes for both factions, and leaves it at the door by night</text><favour>collect what either side owes him</favour><help>a tray of loaves, which gets its bearer into any camp unsearched</help></row>
    <row><name>Sister Wren</name><text>came to count the parish graves, and gets a different total daily</text><favour>count the burials in any three rooms</favour><help>a blessing, good for one failed save each</help></row>
    <row><name>Giles the thatcher</name><text>saw {{robber}} go in, from a roof, and said nothing</text><favour>find the body, and tell him that it was quick</favour><help>a 20 ft ladder that folds in three</help></row>
    <row><name>Mother Gall</name><text>brews cures that are worse than most complaints</text><favour>bring her anything that grows in the dark</favour><help>two doses that end any poison or fever, and a turn of being sick</help></row>
    <row><name>Simon Dole</name><text>is to be married on the eighth day, and keeps mentioning it</text><favour>find him a ring; he does not ask whose</favour><help>his four large brothers, for one day’s digging or one fight</help></row>
    <row><name>Sal Ferrety</name><text>catches rats, and has seen them all leave the hill in a column</text><favour>learn what they were running from</favour><help>a ferret that will carry a string through any gap</help></row>
    <row><name>Gaffer Thule</name><text>claims to have built the barrow, which would make him six hundred</text><favour>see whether he left his coat in there</favour><help>the truthful answer to one question about any room, somehow</help></row>
  </table>
  <table id="idle-talk">
    <row>Nothing down there can touch you if your coat is on inside out.</row>
    <row>There is a solid gold plough under the hill, and two gold oxen to pull it.</row>
    <row>Whistle as you go. The dead cannot abide it, and keep away.</row>
    <row>All the water in the barrow is holy, and good for the eyes.</row>
    <row>Always turn left. The builders put every trap on the right.</row>
    <row>{{robber}} got clean away, and is keeping a tavern on the coast.</row>
    <row>An hour in the hill is a year outside, so settle your bill first.</row>
    <row>The locks are all for show. One good kick will do it.</row>
    <row>A tunnel runs from the tomb to the inn cellar. That is where the beer goes.</row>
    <row>It is only smugglers, with a sheet and a lantern.</row>
  </table>
</tables>
