<?xml version="1.0" encoding="UTF-8"?>
<!-- Factions, each with its seat (a site's fields) and its rank and file (a creature's). `step1` befalls
     hex {{post}} on its route, `step2` the site in hex {{mark}}, and `step3` the village. Each is printed both in
     the clock and in that hex. Players read only `rumour`. -->
<table id="faction-rows">
  <row>
    <style>The Commissioners of Enclosure</style>
    <folk>commissioners</folk>
    <chief>{{pick Sir Giles Quickset / Dame Honor Stint}}</chief>
    <who>Surveyors with an Act. Whatever they measure becomes theirs, and stays where it is put.</who>
    <aim>to hedge the whole country into squares</aim>
    <leader>paces out every room on entering, and has never been seen to walk a curve</leader>
    <job>carry one end of the chain round a lair</job>
    <stop>Their brass chain is the only lawful one. Take out a link, and every survey is void.</stop>
    <name>chainman</name>
    <many>chainmen</many>
    <band>4</band>
    <might>1</might>
    <armour>leather</armour>
    <attack>ranging pole</attack>
    <pace>steady</pace>
    <nerve>steady</nerve>
    <trick>Two with a chain can fix a person to the spot: {{dodge}}.</trick>
    <title>The Square Acre</title>
    <symbol>camp</symbol>
    <look>White **tents** stand in a perfect square of new hedge. Even the **pond** has corners.</look>
    <one>**Tents.** The great map is in the largest. Whatever is inked on it is so by morning, within one hex of here. The brass chain sleeps in the chief’s bed.</one>
    <two>**Pond.** The fines ({{handsome}}) are sunk in it, guarded by a square pike.</two>
    <hint>a hedge with sharp corners</hint>
    <roam>measuring a cow, which has gone rigid</roam>
    <step1>A quickset hedge goes up across the hex. Crossing takes an hour more.</step1>
    <step2>It is fenced and numbered. Entry costs {{petty}}, and whoever lives here has notice to quit.</step2>
    <step3>The green is hedged into forty squares, with a family stuck in each.</step3>
    <gist>Own whatever they measure. Void if their chain loses a link.</gist>
    <short1>hedge {{post}}: add an hour</short1>
    <short2>charge {{petty}} to enter {{mark}}</short2>
    <short3>enclose the green</short3>
    <rumour>Some gentlemen measured my brother’s field, and now he can’t get into it.</rumour>
  </row>
  <row>
    <style>The Perpetual Morris</style>
    <folk>dancers</folk>
    <chief>{{pick Squire Hobb / Old Mother Bessy}}</chief>
    <who>A morris side that believes its dancing brings the sun up. It has not dared to test this.</who>
    <aim>to press enough people into the dance to work shifts</aim>
    <leader>gives all orders in time to the tune, and has not sat down for twelve years</leader>
    <job>bring back a deserter, who is asleep in a ditch</job>
    <stop>Keep them all still through one dawn. They will be very quiet afterwards.</stop>
    <name>dancer</name>
    <many>dancers</many>
    <band>6</band>
    <might>1</might>
    <armour>none</armour>
    <attack>stick</attack>
    <pace>fast</pace>
    <nerve>bold</nerve>
    <trick>Whoever is belled needs {{a}} {{resist}}, or joins in for an hour.</trick>
    <title>The Trodden Ring</title>
    <symbol>stones</symbol>
    <look>Six grey-faced **dancers** go round in a trench that they have worn chest-deep. A **hobby horse** watches from the edge.</look>
    <one>**Dancers.** They eat and sleep in the figures. Visitors are offered ale, and measured for bells.</one>
    <two>**Hobby horse.** There is nobody in it. It began all this, and keeps the collection ({{handsome}}) in its jaws.</two>
    <hint>small bells, and no laughter</hint>
    <roam>dancing in single file, with a sack and a spare hat</roam>
    <step1>They dance here every dusk, and take one traveller from each party.</step1>
    <step2>Everyone here is belled and dancing, and can talk only in gasps.</step2>
    <step3>Half the village is taken for the night shift. Nothing is sold after noon.</step3>
    <gist>Press-gang dancers to make the sun rise. Stop if held still through one dawn.</gist>
    <short1>seize one traveller in {{post}}</short1>
    <short2>set all in {{mark}} dancing</short2>
    <short3>take half the village</short3>
    <rumour>If you hear little bells, get off the road and keep your feet still.</rumour>
    <picture>art/hobby-horse.svg</picture>
    <alt>A hobby horse with nobody in it</alt>
  </row>
  <row>
    <style>The Adventurers for Draining</style>
    <folk>drainers</folk>
    <chief>{{pick Mynheer Sluys / Widow Culvert}}</chief>
    <who>Engineers who are paid by the dry acre. Their pump draws the wet out of anything.</who>
    <aim>to dry the country, and sell the water back</aim>
    <leader>has cracked lips, rustles, and regards tears as a failure of planning</leader>
    <job>find out where all the water is getting back in</job>
    <stop>The pump is primed with one cup from the chief’s home. Spill it, or make the chief cry.</stop>
    <name>dyker</name>
    <many>dykers</many>
    <band>4</band>
    <might>1</might>
    <armour>leather</armour>
    <attack>spade</attack>
    <pace>steady</pace>
    <nerve>steady</nerve>
    <trick>One has a hose that sucks: {{endure}} or faint from thirst.</trick>
    <title>The Great Engine</title>
    <symbol>mill</symbol>
    <look>A black **pump** nods over cracked ground. Behind it stand hundreds of **barrels**, labelled: Brook, Dew, Gravy.</look>
    <one>**Pump.** Anyone who stays an hour takes {{hurt}} from thirst. Put into reverse, it floods the hex.</one>
    <two>**Barrels.** One has a mermaid in it, folded. The shareholders’ money ({{handsome}}) is in the one marked Drizzle.</two>
    <hint>a slow, sucking thud</hint>
    <roam>laying pipe, and wringing out the moss</roam>
    <step1>Every spring and puddle is dry. Nothing can be foraged here.</step1>
    <step2>All that was wet here is in barrels, and whoever lives here is too hoarse to talk until given a drink.</step2>
    <step3>The well is dry. Water costs as much as ale, and the ale is a powder.</step3>
    <gist>Pump the wet out of everything. Fail if their chief weeps.</gist>
    <short1>dry out {{post}}: no forage</short1>
    <short2>leave all in {{mark}} too dry to talk</short2>
    <short3>empty the well</short3>
    <rumour>They’re draining the land for our own good, and it won’t cost us a penny.</rumour>
    <picture>rollpress:content/barrow/art/features/sluice.svg</picture>
    <alt>A sluice gate</alt>
  </row>
  <row>
    <style>The Resurrection Club</style>
    <folk>diggers</folk>
    <chief>{{pick Doctor Burkitt / Matron Hare}}</chief>
    <who>Body-snatchers who found that the dead, once up, will work for nothing.</who>
    <aim>to put every labourer out of a job</aim>
    <leader>shakes hands for slightly too long, feeling the joints</leader>
    <job>fetch a particularly good blacksmith from a distant churchyard</job>
    <stop>The dead do not know that they could ask for wages. Somebody might tell them.</stop>
    <name>dead hand</name>
    <many>dead hands</many>
    <band>4</band>
    <might>1</might>
    <armour>none</armour>
    <attack>hoe</attack>
    <pace>slow</pace>
    <nerve>fearless</nerve>
    <trick>Each obeys anyone who sounds like a foreman.</trick>
    <title>The Night Farm</title>
    <symbol>farm</symbol>
    <look>A very well-kept **farm**, with no smoke and no privy. The **labourers** have their jaws tied up.</look>
    <one>**Farm.** Visitors dine well, and are asked to sign something about afterwards, for {{petty}} down. The profits ({{handsome}}) are in a child’s coffin.</one>
    <two>**Labourers.** Some are the grandparents of people in {{village}}, and would like to be remembered to them.</two>
    <hint>hoeing, all night long</hint>
    <roam>carrying a long parcel, which is helping</roam>
    <step1>The wayside graves are opened. The dead mend the path, and report all who use it.</step1>
    <step2>Whoever worked here has been turned off, and a corpse does the job, badly.</step2>
    <step3>The churchyard is emptied. The living have no work, and leave at a family a day.</step3>
    <gist>Hire out the dead, who would strike if told of wages.</gist>
    <short1>post dead spies in {{post}}</short1>
    <short2>put corpses to work in {{mark}}</short2>
    <short3>empty the churchyard</short3>
    <rumour>I saw my gran last week, hoeing turnips. We buried her at Christmas.</rumour>
    <picture>rollpress:content/barrow/art/beasts/fetch.svg</picture>
    <alt>A dead labourer, waving</alt>
  </row>
  <row>
    <style>The Sober Brethren</style>
    <folk>brethren</folk>
    <chief>{{pick Elder Flee-Folly / Sister Be-Thankful}}</chief>
    <who>A sect that disbelieves things, all together, until they stop.</who>
    <aim>to leave nothing in the country that needs explaining</aim>
    <leader>is kind, tired and grey, and has already disposed of two uncles</leader>
    <job>draw up a list of everything odd that the party has met</job>
    <stop>Their chief floats an inch above the ground, and wears long skirts. None of them knows.</stop>
    <name>doubter</name>
    <many>doubters</many>
    <band>5</band>
    <might>1</might>
    <armour>none</armour>
    <attack>hymn book</attack>
    <pace>steady</pace>
    <nerve>bold</nerve>
    <trick>Three together cancel a spell or a marvel for a turn.</trick>
    <title>The Plain Meeting</title>
    <symbol>temple</symbol>
    <look>A **shed** with no ornament, in a field with no features. People in grey sit facing a **unicorn**, which is getting faint.</look>
    <one>**Shed.** No magic works within it, and curses lapse while one is inside. Confiscated charms ({{handsome}}) fill the coal hole.</one>
    <two>**Unicorn.** It has two days left. It would recover if one person said loudly that they could see it.</two>
    <hint>a patch where the colours are less</hint>
    <roam>standing round a toadstool ring, shaking their heads</roam>
    <step1>The hex is explained. Nothing is met here any more, and nobody can remember it.</step1>
    <step2>Whatever was marvellous here stops, until someone spends a night believing in it.</step2>
    <step3>They start on the village, beginning with its name. Letters no longer arrive.</step3>
    <gist>Disbelieve marvels away. Would scatter if shown that their chief floats.</gist>
    <short1>empty {{post}}: nothing is met</short1>
    <short2>stop the marvel in {{mark}}</short2>
    <short3>doubt the village</short3>
    <rumour>Those grey people looked at our ghost for an afternoon, and now it’s a damp patch.</rumour>
  </row>
  <row>
    <style>The Gentlemen</style>
    <folk>owlers</folk>
    <chief>{{pick Parson Brandy / Black Susan}}</chief>
    <who>Smugglers who run untaxed moonlight, fine Tuesdays and other goods from under the hill.</who>
    <aim>to make the village their warehouse</aim>
    <leader>speaks only to people who are facing the wall</leader>
    <job>take a keg to the village without opening it, whatever it says</job>
    <stop>They have never paid their suppliers, who would like to know where they are. Leave a note in any toadstool ring.</stop>
    <name>owler</name>
    <many>owlers</many>
    <band>4</band>
    <might>1</might>
    <armour>leather</armour>
    <attack>cudgel</attack>
    <pace>fast</pace>
    <nerve>steady</nerve>
    <trick>Each can throw a flask of night: pitch dark for 20 ft, for a turn.</trick>
    <title>The Owl and Keg</title>
    <symbol>inn</symbol>
    <look>It is **night** in this one hollow, with stars. **Ponies** with muffled feet stand outside a shuttered inn.</look>
    <one>**Night.** A cask of it has leaked. Inside, they sell an extra hour, a week of good luck or someone else’s dream, at {{petty}} each.</one>
    <two>**Ponies.** One carries the takings ({{handsome}}), and knows the way to {{village}} by itself. Half will be leaves by morning.</two>
    <hint>owls, at noon, with accents</hint>
    <roam>leading ponies, and telling everyone to watch the wall</roam>
    <step1>They post a lookout. Anyone who has seen their faces is put in a keg here for a day.</step1>
    <step2>They store their goods here. It is always midnight, and whoever lives here has been paid to know nothing.</step2>
    <step3>Every cellar is full of night, and it is seeping up. The sun does not rise on the village.</step3>
    <gist>Smuggle night and luck. Owe the fairies, who only need the address.</gist>
    <short1>hold all who enter {{post}} for a day</short1>
    <short2>bring endless night to {{mark}}</short2>
    <short3>benight the village</short3>
    <rumour>Leave your stable unlocked, and you’ll find a keg of something in the morning.</rumour>
    <picture>rollpress:content/barrow/art/beasts/gallows-owl.svg</picture>
    <alt>An owl with a man’s face</alt>
  </row>
  <row>
    <style>The Army of the Late King</style>
    <folk>pikemen</folk>
    <chief>{{pick Colonel Lacklustre / Captain-General Prue}}</chief>
    <who>What is left of the losing side, still retreating in good order after ninety years. They recruit as they go.</who>
    <aim>to find a good place for a last stand</aim>
    <leader>walks backwards, so as to face the enemy, and is steered by a drummer</leader>
    <job>scout for the enemy, and not come back without some</job>
    <stop>They would surrender to anyone of rank who asked properly. Nobody has ever caught up.</stop>
    <name>pikeman</name>
    <many>pikemen</many>
    <band>5</band>
    <might>1</might>
    <armour>chain</armour>
    <attack>pike</attack>
    <pace>slow</pace>
    <nerve>bold</nerve>
    <trick>Each strikes first against anyone who advances.</trick>
    <title>The Rearguard</title>
    <symbol>camp</symbol>
    <look>Patched **tents** stand behind a ditch, with all the wagons pointing away. The **colours** are mostly darn.</look>
    <one>**Tents.** Every ale mug has a shilling at the bottom, and whoever drinks has enlisted. Ninety years’ pay ({{handsome}}) is in the drum.</one>
    <two>**Colours.** Nobody who can see them can be made afraid. The whole army follows whoever carries them, from habit.</two>
    <hint>a drum, beating the retreat</hint>
    <roam>marching backwards, and burning a very small bridge</roam>
    <step1>They dig a trench across the hex, and ask for a password that only they know.</step1>
    <step2>They requisition the place and everything in it, leaving a receipt.</step2>
    <step3>They choose the village for the last stand, and pull down six houses to clear the view.</step3>
    <gist>Have retreated for ninety years. Would surrender to anyone of rank.</gist>
    <short1>bar {{post}} with a trench</short1>
    <short2>requisition all in {{mark}}</short2>
    <short3>fortify the village</short3>
    <rumour>There’s an army coming, and to judge by the footprints it’s going away.</rumour>
    <picture>rollpress:content/barrow/art/features/camp.svg</picture>
    <alt>A tent and a camp fire</alt>
  </row>
  <row>
    <style>The Ladies’ Benevolent Committee</style>
    <folk>ladies</folk>
    <chief>{{pick Lady Almoner / Miss Amory}}</chief>
    <who>A coven that has found charity more effective than cursing. Whoever takes their soup is grateful, and can never stop.</who>
    <aim>to have everyone in the country obliged to them</aim>
    <leader>remembers your name, your mother’s trouble and what she gave you for it</leader>
    <job>deliver six baskets, and see that they are eaten</job>
    <stop>Do their chief a kindness that she cannot refuse or repay, and every obligation passes to you.</stop>
    <name>visitor</name>
    <many>visitors</many>
    <band>3</band>
    <might>2</might>
    <armour>none</armour>
    <attack>hatpin</attack>
    <pace>steady</pace>
    <nerve>bold</nerve>
    <trick>Each gives a small present: {{resist}}, or do her one favour.</trick>
    <title>The Soup Kitchen</title>
    <symbol>farm</symbol>
    <look>A striped **marquee**, and a queue of people tugging their forelocks bald. The **cauldron** has a frill round it.</look>
    <one>**Cauldron.** The soup heals {{harm}}, and the eater cannot afterwards say no to a lady. It is the same soup that their grandmothers began.</one>
    <two>**Marquee.** The Deserving are knitted into one long scarf, a row each; unpick a row to free one. The fund ({{handsome}}) is in the tea urn.</two>
    <hint>a smell of good, thick soup</hint>
    <roam>bearing down with a basket, having heard that someone is poorly</roam>
    <step1>They set up a free tea stall. All who are met in this hex have had some.</step1>
    <step2>Whoever lives here has been helped, and tells the ladies everything.</step2>
    <step3>They give the village a pump. It now does as it is told.</step3>
    <gist>Witches whose charity enslaves. Undone by a kindness that they cannot repay.</gist>
    <short1>hand out their tea in {{post}}</short1>
    <short2>make spies of all in {{mark}}</short2>
    <short3>own the village</short3>
    <rumour>Those ladies will give you a hot dinner and ask nothing at all.</rumour>
  </row>
  <row>
    <style>The Rook Parliament</style>
    <folk>rooks</folk>
    <chief>{{pick Mr Speaker / Alderman Corbie}}</chief>
    <who>Rooks who go about in threes, inside stolen overcoats. They have been buying land.</who>
    <aim>to get the vote, and then the corn</aim>
    <leader>is the top third of a tall gentleman, and looks at you with one eye at a time</leader>
    <job>witness a deed, since the law wants someone with thumbs</job>
    <stop>Their money is all stolen rings and thimbles. One owner, recognising one in public, would void the lot.</stop>
    <name>overcoat</name>
    <many>overcoats</many>
    <band>3</band>
    <might>2</might>
    <armour>leather</armour>
    <attack>three beaks</attack>
    <pace>steady</pace>
    <nerve>timid</nerve>
    <trick>When beaten, each bursts into three rooks and leaves the coat.</trick>
    <title>Elm Court</title>
    <symbol>tree</symbol>
    <look>A **front door**, with a brass plate, is fixed to a clump of elms. Tall **gentlemen** stand about in the branches.</look>
    <one>**Gentlemen.** They offer sherry and a worm. Each day they try one of their number in a ring on the grass, and kill him; today’s would like an advocate.</one>
    <two>**Front door.** The deeds and treasury ({{handsome}}) are eighty feet above it, on twigs that bear a child’s weight.</two>
    <hint>cawing, and cries of “Order!”</hint>
    <roam>walking with difficulty, and raising a hat from inside</roam>
    <step1>They buy the hex, and charge one shiny thing a head to cross it.</step1>
    <step2>They buy the freehold, and whoever lives here must pay rent in eyes or barley.</step2>
    <step3>They outvote the village. Scarecrows, slings and pies are forbidden, and the seed corn is shared out.</step3>
    <gist>Rooks in overcoats, buying land with stolen rings. One recognised ring ruins them.</gist>
    <short1>take a shiny toll in {{post}}</short1>
    <short2>buy {{mark}}, and want rent</short2>
    <short3>outvote the village</short3>
    <rumour>The new landlord’s a very tall, dark gentleman, and his middle coughed.</rumour>
    <picture>art/overcoat.svg</picture>
    <alt>Three rooks in an overcoat</alt>
  </row>
  <row>
    <style>The Remainder of the Fair</style>
    <folk>showmen</folk>
    <chief>{{pick Madame Zenobia / Professor Tuppence}}</chief>
    <who>A travelling show whose exhibits have all died or married. It is restocking.</who>
    <aim>to put the whole country in jars, and tour it</aim>
    <leader>introduces everybody who comes in, at length, with their measurements</leader>
    <job>bring in any lair’s tenant alive</job>
    <stop>The chief is the last of the old exhibits, and has a price on the bill. Anyone may pay it, and own the show.</stop>
    <name>barker</name>
    <many>barkers</many>
    <band>4</band>
    <might>1</might>
    <armour>leather</armour>
    <attack>mallet</attack>
    <pace>steady</pace>
    <nerve>timid</nerve>
    <trick>One has a net: {{dodge}}, or be a foot high until let out.</trick>
    <title>The Winter Quarters</title>
    <symbol>camp</symbol>
    <look>Painted **wagons** promise a mermaid, a giant and a two-headed calf. A shelf of **jars** is tapping.</look>
    <one>**Jars.** They hold a hamlet, a thunderstorm and a tax inspector, all shrunk. Each comes back to size when opened, wherever that is.</one>
    <two>**Wagons.** They are empty, but for the gate money ({{handsome}}). Any unusual character is offered a contract, and then a drink.</two>
    <hint>a steam organ, missing a note</hint>
    <roam>pasting up a bill with one of the party on it</roam>
    <step1>They dig pit traps here: {{dodge}}, or {{hurt}} and a night in a jar.</step1>
    <step2>The best thing here is taken away in a jar, to their seat. A ticket is left.</step2>
    <step3>They bottle the inn, with everyone who is in it.</step3>
    <gist>Shrink wonders into jars. Their chief is an exhibit, and can be bought.</gist>
    <short1>dig pit traps ({{hurt}}) in {{post}}</short1>
    <short2>take the best of {{mark}} in a jar</short2>
    <short3>bottle the inn</short3>
    <rumour>The fair’s come, but they aren’t showing anything. They’re just looking.</rumour>
  </row>
  <row>
    <style>The Bell-Founders</style>
    <folk>founders</folk>
    <chief>{{pick Master Tenor / Great Joan}}</chief>
    <who>Deaf craftsmen casting a bell big enough to wake God. They are short of metal.</who>
    <aim>to melt down everything that rings</aim>
    <leader>bites your buckle while you talk, and names its price</leader>
    <job>bring in a hundredweight of anything, and no questions</job>
    <stop>The mould must stay dry until the pour. One bucket would do it, from a safe distance.</stop>
    <name>founder</name>
    <many>founders</many>
    <band>4</band>
    <might>1</might>
    <armour>leather</armour>
    <attack>sledge</attack>
    <pace>slow</pace>
    <nerve>bold</nerve>
    <trick>One strikes a handbell: all in metal armour lose their next action.</trick>
    <title>The Bell Pit</title>
    <symbol>mine</symbol>
    <look>A clay **mould** as tall as a church stands in a pit. Beside it is a **heap** of kettles, ploughshares and wedding rings.</look>
    <one>**Mould.** A whisper inside it is heard all over the region. They believe that a good bell needs a person in the melt, and have been very nice to an orphan.</one>
    <two>**Heap.** An hour’s sorting finds {{handsome}}, or any tool. Moving one thing brings down the rest, which they feel through their feet.</two>
    <hint>a red glow, and a hum in the teeth</hint>
    <roam>tapping things with a small hammer, and taking those that answer</roam>
    <step1>They set up a scale here, and take one metal thing from each who passes.</step1>
    <step2>Every nail, hinge and blade is taken, and whatever they held together is in pieces.</step2>
    <step3>They strip the village and pour. The first stroke leaves everyone deaf for a week.</step3>
    <gist>Seize all metal for one vast bell. A bucket of water would wreck the mould.</gist>
    <short1>take a toll of metal in {{post}}</short1>
    <short2>strip {{mark}} of metal</short2>
    <short3>strip the village</short3>
    <rumour>Somebody’s had the shoes off my horse, and I was on it.</rumour>
  </row>
  <row>
    <style>The Old Tenants</style>
    <folk>old tenants</folk>
    <chief>{{pick Grandmother Chert / He-Who-Had-It-First}}</chief>
    <who>Small, mossy, courteous people who lent the country out four thousand years ago. The lease is up.</who>
    <aim>to have it back as they left it, with the trees</aim>
    <leader>carries the lease, which is an antler, and points to the relevant notch</leader>
    <job>serve notice on the other two factions</job>
    <stop>The rent was one white cow a year. They would renew for a single cow and a real apology.</stop>
    <name>bowman</name>
    <many>bowmen</many>
    <band>4</band>
    <might>1</might>
    <armour>none</armour>
    <attack>elf-shot</attack>
    <pace>fast</pace>
    <nerve>steady</nerve>
    <trick>The arrow leaves no mark, and lames for a day. They will not touch iron.</trick>
    <title>The Landlord’s Door</title>
    <symbol>barrow</symbol>
    <look>A green **mound** has been propped open on red pillars. Small people are carrying out **furniture**, and looking at the view with dismay.</look>
    <one>**Mound.** An hour inside is a day outside. They are good hosts, and do not think to mention it.</one>
    <two>**Furniture.** It includes the deposit ({{handsome}}, in gold collars), which they are keeping, in view of the state of the place.</two>
    <hint>a hill with its lid up</hint>
    <roam>pulling up a fence, and listing the damage on a bone</roam>
    <step1>The wildwood is put back. The hex takes three hours to cross, road or no road.</step1>
    <step2>Whatever was built or brought here is stacked tidily at the edge of the hex.</step2>
    <step3>Oaks come up through the village floors, and there is an aurochs in the church.</step3>
    <gist>Want the land back, as forest. Would renew for a white cow and an apology.</gist>
    <short1>grow wildwood in {{post}}: 3 hours</short1>
    <short2>dismantle all in {{mark}}</short2>
    <short3>afforest the village</short3>
    <rumour>A little man came and looked at my kitchen, and said it used to be a nice swamp.</rumour>
  </row>
</table>
