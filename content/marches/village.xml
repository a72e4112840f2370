<?xml version="1.0" encoding="UTF-8"?>
<!-- The village. A person's `echo` is printed in the hex to which the `errand` leads. A tie is told from
     both sides: `mine` by {{x}}, and `theirs` by {{y}}. Players read names, trades, `manner`, `sells` and customs' `look`. -->
<tables>
  <table id="people">
    <row>
      <name>Hester Pook</name>
      <trade>smith</trade>
      <manner>shoes anything that is brought in, and has done a duck</manner>
      <sells>mends arms overnight</sells>
      <errand>wants her anvil back. It walked off after a hard week</errand>
      <echo>An **anvil** stands here in the shade, ticking as it cools. It follows anyone who promises it Sundays.</echo>
      <reward>a horseshoe that always comes back</reward>
    </row>
    <row>
      <name>Obadiah Crake</name>
      <trade>sexton</trade>
      <manner>digs graves on speculation, and looks people up and down</manner>
      <sells>lends spades, and knows who is buried where</sells>
      <errand>wants a runaway brought back to the churchyard</errand>
      <echo>A **skeleton** in a nightcap sits here, admiring the view. It will go back for a plot on the south side.</echo>
      <reward>a key that opens any coffin</reward>
    </row>
    <row>
      <name>Dorcas Wimbush</name>
      <trade>baker</trade>
      <manner>is floury to the elbow, and slaps everything twice</manner>
      <sells>sells a week’s bread that keeps</sells>
      <errand>wants some of her old leaven, which she threw out</errand>
      <echo>A mound of **dough** as big as a haycock is creeping about here. It is affectionate, and smothers for {{hurt}}.</echo>
      <reward>a loaf that grows back overnight</reward>
    </row>
    <row>
      <name>Lemuel Sprake</name>
      <trade>carrier</trade>
      <manner>talks to people through his horse</manner>
      <sells>takes loads along any road for a coin a hex</sells>
      <errand>wants a parcel that he dropped eleven years ago</errand>
      <echo>A **parcel** lies here, addressed to the finder. It holds exactly what they needed yesterday.</echo>
      <reward>free carriage for life</reward>
    </row>
    <row>
      <name>Tamsin Orle</name>
      <trade>midwife</trade>
      <manner>can tell how anyone was born, and does</manner>
      <sells>heals {{hurt}} a night</sells>
      <errand>wants her fee from a confinement to which she was taken blindfold</errand>
      <echo>A **door** a foot high is set in a bank here. The father pays in dead leaves, which are gold by the village.</echo>
      <reward>an ointment that shows the invisible, once</reward>
    </row>
    <row>
      <name>Parson Mould</name>
      <trade>parson</trade>
      <manner>has lost his faith, and put up a card about it</manner>
      <sells>blesses water, which works anyway</sells>
      <errand>wants his faith, which he last had on a walk</errand>
      <echo>A small, warm **light** is caught in a bramble here. Whoever carries it is certain of everything.</echo>
      <reward>the loan of the church silver, for monsters</reward>
    </row>
    <row>
      <name>Nan Gudgeon</name>
      <trade>alewife</trade>
      <manner>waters the beer in front of you, so that there is no deceit</manner>
      <sells>has beds, and a rumour with each pot</sells>
      <errand>wants her husband told that he can come home now</errand>
      <echo>A **man** is living under a tarpaulin here. He went out for yeast in the spring, and dares not return without it.</echo>
      <reward>free beds</reward>
    </row>
    <row>
      <name>Ezra Tull</name>
      <trade>constable</trade>
      <manner>arrests himself when drunk, and is a difficult prisoner</manner>
      <sells>lends handcuffs and a rattle</sells>
      <errand>wants a warrant served on a tree</errand>
      <echo>An **elm** here has dropped boughs on three people, on purpose. It comes quietly if properly cautioned.</echo>
      <reward>a blank warrant</reward>
    </row>
    <row>
      <name>Philippa Straw</name>
      <trade>schoolmistress</trade>
      <manner>corrects the grammar of last words</manner>
      <sells>reads any script, and marks it</sells>
      <errand>wants a truant fetched, who has been gone thirty years</errand>
      <echo>A bearded **man** is fishing here, with a satchel. He has still not done the sum.</echo>
      <reward>a cane that makes anything sit still for a round</reward>
    </row>
    <row>
      <name>Silas Mudge</name>
      <trade>rat-catcher</trade>
      <manner>has something moving in every pocket</manner>
      <sells>hires out a ferret that fetches keys</sells>
      <errand>wants a treaty carried to the rats in exile</errand>
      <echo>Four hundred **rats** keep court here in a dead cow. They will sign, if they get the mill on Mondays.</echo>
      <reward>a pipe that small vermin follow</reward>
    </row>
    <row>
      <name>Keren Happuch</name>
      <trade>dyer</trade>
      <manner>is blue to the shoulder, and leaves marks on those she likes</manner>
      <sells>sells cloaks the colour of any one terrain</sells>
      <errand>wants a jar of a colour that she saw once</errand>
      <echo>A **puddle** here is a colour with no name. It keeps only in the dark, and whoever looks long needs {{a}} {{resist}} or weeps.</echo>
      <reward>a scarf that nobody can look away from</reward>
    </row>
    <row>
      <name>Barnaby Fitch</name>
      <trade>miller</trade>
      <manner>keeps his thumb in a sling, to show that it is off the scales</manner>
      <sells>sells meal, sacks and rope</sells>
      <errand>wants his brother’s opinion of the will</errand>
      <echo>A **millstone** lies here on a grave. The brother answers through the hole, and his opinion is unchanged.</echo>
      <reward>a sack that holds twice what it should</reward>
    </row>
    <row>
      <name>Widow Arkle</name>
      <trade>wise woman</trade>
      <manner>is usually wrong, in a way that turns out useful</manner>
      <sells>sells charms: each rerolls one save, for {{petty}}</sells>
      <errand>wants fern seed, gathered at midnight on a pewter plate</errand>
      <echo>The **ferns** here seed at midnight. Something unseen {{fighter}} jogs the gatherer’s elbow.</echo>
      <reward>a pinch that makes one person invisible for a turn</reward>
    </row>
    <row>
      <name>Jethro Yelland</name>
      <trade>thatcher</trade>
      <manner>has not come down since Whitsun, and is passed things</manner>
      <sells>sees who comes and goes, and tells</sells>
      <errand>wants his ladder, which was borrowed</errand>
      <echo>A **ladder** stands upright here, leaning on nothing. The borrower’s boots are at the bottom.</echo>
      <reward>the ladder, afterwards</reward>
    </row>
    <row>
      <name>Mercy Dabb</name>
      <trade>laundress</trade>
      <manner>knows everybody’s secrets from their sheets</manner>
      <sells>gets out any stain or scent</sells>
      <errand>wants a shirt that blew away with someone’s luck in it</errand>
      <echo>A **shirt** is going about here by itself, finding coins. It runs from soap.</echo>
      <reward>a handkerchief that stops any bleeding</reward>
    </row>
    <row>
      <name>Gideon Lumb</name>
      <trade>bone-setter</trade>
      <manner>greets people by putting something back in</manner>
      <sells>cures lameness and stiffness, loudly</sells>
      <errand>wants the other half of a very large thigh bone</errand>
      <echo>A **bone** as long as a punt is in use here as a footbridge. A dog of matching size buried it.</echo>
      <reward>a knuckle that aches an hour before danger</reward>
    </row>
    <row>
      <name>Avis Thrale</name>
      <trade>bee-wife</trade>
      <manner>hums, and is always slightly sticky</manner>
      <sells>sells wax, honey and earplugs</sells>
      <errand>wants a swarm that left after a quarrel</errand>
      <echo>A **swarm** hangs here in the shape of a woman with her arms folded. It wants an apology, and a south wall.</echo>
      <reward>a candle that burns for a week</reward>
    </row>
    <row>
      <name>Noah Pinnock</name>
      <trade>carpenter</trade>
      <manner>is building something large behind his house, and will not discuss it</manner>
      <sells>makes a raft, cart or coffin in a day</sells>
      <errand>wants two of an animal that he is short of</errand>
      <echo>Two **creatures** like damp hassocks live here, the last of their kind. They cannot stand each other.</echo>
      <reward>a boat that folds into a pack</reward>
    </row>
    <row>
      <name>Lavender Skeat</name>
      <trade>shopkeeper</trade>
      <manner>has everything, but must be asked for it by the wrong name</manner>
      <sells>sells all common gear</sells>
      <errand>wants a debt collected from a scarecrow</errand>
      <echo>A **scarecrow** here has a new hat, boots and watch, all on credit. It can pay only in crows.</echo>
      <reward>anything in the shop, once</reward>
    </row>
    <row>
      <name>Humphrey Dole</name>
      <trade>overseer of the poor</trade>
      <manner>is the only pauper, and is strict with himself</manner>
      <sells>knows every right of way and old law</sells>
      <errand>wants proof that he was born in the parish</errand>
      <echo>A **gooseberry bush** grows here, with a shawl still under it. The shawl has a duke’s crest.</echo>
      <reward>a pass that any constable must honour</reward>
    </row>
    <row>
      <name>Judith Garle</name>
      <trade>butcher</trade>
      <manner>apologises to each joint by name</manner>
      <sells>sells bacon, and buys monsters by the pound</sells>
      <errand>wants a pig brought back, or at least told that she is sorry</errand>
      <echo>A **pig** lives here in a house of sticks. It has been expecting someone, and has a pot boiling under the chimney.</echo>
      <reward>a knife that finds the joint: one sure wound</reward>
    </row>
    <row>
      <name>Caleb Winch</name>
      <trade>clock-mender</trade>
      <manner>runs ten minutes fast, and answers accordingly</manner>
      <sells>picks and mends locks</sells>
      <errand>wants an hour that the church clock lost</errand>
      <echo>It is always **ten past three** under one bush here. The hour can be scooped into a hat.</echo>
      <reward>a watch that can be stopped for one round</reward>
    </row>
    <row>
      <name>Susannah Blight</name>
      <trade>fiddler</trade>
      <manner>knows one tune, which is different every time</manner>
      <sells>guides to any hex within two, for drink</sells>
      <errand>wants the end of a tune that she heard underground</errand>
      <echo>**Music** comes up through a rabbit hole here. Listening to the end takes a minute, and a whole day passes.</echo>
      <reward>a whistle that makes one creature dance for a round</reward>
    </row>
    <row>
      <name>Ambrose Quill</name>
      <trade>retired pirate</trade>
      <manner>lives as far from the sea as he can, and checks</manner>
      <sells>has a crossbow, a glass and no scruples</sells>
      <errand>wants to know if the sea is any nearer</errand>
      <echo>A **rock pool** has appeared here, with a crab and a tide. It moves a yard towards the village every day.</echo>
      <reward>a map of somewhere else, with a cross on it</reward>
    </row>
  </table>
  <table id="ties">
    <row>
      <mine>owes {{y}} the price of a cow, and crosses the street about it</mine>
      <theirs>is owed the price of a cow by {{x}}, and enjoys it too much to collect</theirs>
    </row>
    <row>
      <mine>is half-kin to {{y}}, and got the clock</mine>
      <theirs>is half-kin to {{x}}, and got only the key of the clock</theirs>
    </row>
    <row>
      <mine>has not spoken to {{y}} since the business of the marrow</mine>
      <theirs>did poison the marrow of {{x}}, and would do it again</theirs>
    </row>
    <row>
      <mine>leaves an egg on the step of {{y}} every morning, for love</mine>
      <theirs>finds an egg on the step daily, and takes it for a threat from {{x}}</theirs>
    </row>
    <row>
      <mine>pulled {{y}} out of the pond, and brings it up</mine>
      <theirs>was pulled out of the pond by {{x}}, and had been quite happy there</theirs>
    </row>
    <row>
      <mine>shares a chimney with {{y}}, and hears everything</mine>
      <theirs>shares a chimney with {{x}}, and makes things up to say into it</theirs>
    </row>
    <row>
      <mine>was swapped in the cradle with {{y}}, and wants to swap back</mine>
      <theirs>was swapped in the cradle with {{x}}, and has done well out of it</theirs>
    </row>
    <row>
      <mine>pays {{y}} a coin a week to keep quiet</mine>
      <theirs>gets a coin a week from {{x}}, and has no idea why</theirs>
    </row>
    <row>
      <mine>has bought the burial plot next to that of {{y}}</mine>
      <theirs>is trying to sell a burial plot, to get away from {{x}}</theirs>
    </row>
    <row>
      <mine>was left at the altar by {{y}}, and kept the cake</mine>
      <theirs>left {{x}} at the altar, and comes round for a slice each year</theirs>
    </row>
    <row>
      <mine>owns the front half of a horse with {{y}}, and buys the hay</mine>
      <theirs>owns the back half of a horse with {{x}}, and sells the manure</theirs>
    </row>
    <row>
      <mine>writes unsigned letters about {{y}}</mine>
      <theirs>knows that {{x}} writes the unsigned letters, and corrects the spelling</theirs>
    </row>
    <row>
      <mine>is cousin to {{y}}, and next in line for the bed</mine>
      <theirs>is cousin to {{x}}, and means to outlive that claim on the bed</theirs>
    </row>
    <row>
      <mine>did a month in the stocks for something that {{y}} did</mine>
      <theirs>let {{x}} go to the stocks, and threw a turnip so as not to stand out</theirs>
    </row>
    <row>
      <mine>has been losing at draughts to {{y}} on purpose for years</mine>
      <theirs>believes that {{x}} is simple, and has made a will out of pity</theirs>
    </row>
    <row>
      <mine>has borrowed the ladder, pan and good chair of {{y}}</mine>
      <theirs>goes to visit the good chair at the house of {{x}}</theirs>
    </row>
    <row>
      <mine>saw {{y}} turn into a hare, and is waiting to be told</mine>
      <theirs>is sometimes a hare, and thinks that {{x}} did not notice</theirs>
    </row>
    <row>
      <mine>moves the fence of {{y}} an inch each night</mine>
      <theirs>moves the fence back two inches each dawn, and pities {{x}}</theirs>
    </row>
    <row>
      <mine>sold {{y}} a wart, for a penny</mine>
      <theirs>bought a wart from {{x}}, and the luck came with it</theirs>
    </row>
    <row>
      <mine>is godparent to the goat of {{y}}, and takes it seriously</mine>
      <theirs>asked {{x}} to stand godparent to a goat, as a joke, and cannot now eat it</theirs>
    </row>
    <row>
      <mine>dreams every night of being scolded by {{y}}</mine>
      <theirs>is worn out by having to appear in the dreams of {{x}}</theirs>
    </row>
    <row>
      <mine>buried something with {{y}}, and wants to dig it up</mine>
      <theirs>buried something with {{x}}, and has already dug it up</theirs>
    </row>
    <row>
      <mine>is married to {{y}}, though they live apart and few remember</mine>
      <theirs>is married to {{x}}, and has been meaning to mention it to the parson</theirs>
    </row>
    <row>
      <mine>taught {{y}} to swim, from a book</mine>
      <theirs>nearly drowned through the teaching of {{x}}, and has kept the book</theirs>
    </row>
  </table>
  <table id="customs">
    <row>
      <title>{{village}}</title>
      <symbol>village</symbol>
      <hint>chimney smoke</hint>
      <look>One street of thatch, round a green with a **pump**. Every house has a second, very small **front door**.</look>
      <one>**Small doors.** Nobody knows who they are for, but it is thought rude to block them. Anything left by one overnight is mended or eaten.</one>
    </row>
    <row>
      <title>{{village}}</title>
      <symbol>village</symbol>
      <hint>chimney smoke</hint>
      <look>Tarred cottages stand round a **pond**. There is a **chair** on every roof.</look>
      <one>**Chairs.** The dead are put up there for a week, to get used to it. They see a long way, and answer one question each.</one>
    </row>
    <row>
      <title>{{village}}</title>
      <symbol>village</symbol>
      <hint>chimney smoke</hint>
      <look>A crooked street runs down to a **market cross**. Everyone is wearing one **odd shoe**.</look>
      <one>**Odd shoes.** Each has swapped with a neighbour, so that nobody can leave without a word. Guests who swap are treated as kin, and limp.</one>
    </row>
    <row>
      <title>{{village}}</title>
      <symbol>village</symbol>
      <hint>chimney smoke</hint>
      <look>Stone houses huddle round a **lock-up**. The **stocks** have cushions.</look>
      <one>**Stocks.** Punishment may be taken in advance. An hour in them buys one small crime, and several people have a murder saved up.</one>
    </row>
    <row>
      <title>{{village}}</title>
      <symbol>village</symbol>
      <hint>chimney smoke</hint>
      <look>Whitewashed cottages face a **green**. In the middle is a **table**, laid for one.</look>
      <one>**Table.** It is for the Stranger, who will one day save the village. Whoever sits is fed handsomely, and then expected to.</one>
    </row>
    <row>
      <title>{{village}}</title>
      <symbol>village</symbol>
      <hint>chimney smoke</hint>
      <look>A ring of farms with their backs to the weather. A **rope** runs from door to door, with **bells** on it.</look>
      <one>**Rope.** One tug fetches a neighbour, two a midwife, and three the whole village with flails. There is a fine for four, since nobody knows what comes.</one>
    </row>
    <row>
      <title>{{village}}</title>
      <symbol>village</symbol>
      <hint>chimney smoke</hint>
      <look>Brick cottages stand along a **ditch**, each with its own bridge. All the **clocks** are different.</look>
      <one>**Clocks.** Each house keeps the time at which it was happiest. A shop that is shut may be open from next door.</one>
    </row>
    <row>
      <title>{{village}}</title>
      <symbol>village</symbol>
      <hint>chimney smoke</hint>
      <look>A steep street of slate, with a **well** at the top. A **goose** in a collar is inspecting the doorsteps.</look>
      <one>**Goose.** She holds the manor, by a slip in a will. Strangers must be presented, and whoever she bites pays double for everything.</one>
    </row>
  </table>
  <table id="doorsteps">
    <row>
      <title>{{hill}}</title>
      <symbol>barrow</symbol>
      <look>A long green **mound**, with a doorway of three stones. The **sheep** have grazed up to a line all round it, and no further.</look>
      <one>**Mound.** The door is open, and breathes in at dusk and out at dawn. Whoever is within 10 ft at dusk needs {{a}} {{dodge}}, or is drawn down the steps.</one>
      <two>**Sheep.** One is inside the line, and has been for years. It does not eat, and knows the way to the first room.</two>
      <hint>a long mound, too smooth</hint>
      <brief>The door inhales at dusk ({{dodge}}, or be drawn in).</brief>
      <rumour>{{hill}} has been breathing again.</rumour>
      <truth>True</truth>
    </row>
    <row>
      <title>{{hill}}</title>
      <symbol>barrow</symbol>
      <look>A round **barrow** with a thorn on top. Rows of **boots** stand outside the door, in pairs, some very old.</look>
      <one>**Boots.** It is manners to take them off. Those who do are not heard by the dead until they speak. There is {{petty}} in the toe of one.</one>
      <two>**Barrow.** The thorn drops a leaf for each person who goes in, and puts one out for each who returns. It is nearly bare.</two>
      <hint>a thorn on a round hump</hint>
      <brief>The barefoot are not heard by its dead.</brief>
      <rumour>Take your boots off at {{hill}}, and they won’t know you’re there.</rumour>
      <truth>True, until you speak</truth>
    </row>
    <row>
      <title>{{hill}}</title>
      <symbol>barrow</symbol>
      <look>A **mound** has been cut open like a pie. A **booth** beside it has a sign: SEE THE TOMB, ONE PENNY.</look>
      <one>**Booth.** The girl in it sells candles and a guidebook, which is invented. She has sold ninety tickets, and has had to refund none.</one>
      <two>**Mound.** She buys anything that is brought out, at half its worth, and will send word to the next of kin for a coin.</two>
      <hint>a flag on a green mound</hint>
      <brief>A girl sells tickets, and buys finds at half price.</brief>
      <rumour>{{hill}} is quite safe now. They do tours.</rumour>
      <truth>False</truth>
    </row>
    <row>
      <title>{{hill}}</title>
      <symbol>barrow</symbol>
      <look>A **hill** with a stone door. Hundreds of **molehills** spell out something on its side, in letters ten feet high.</look>
      <one>**Molehills.** From the next hex they read “GO AWAY”, and from the top, “HELP”. They are changed nightly, and will answer a short question.</one>
      <two>**Hill.** The door needs three to shift, and shuts itself after an hour unless wedged with iron.</two>
      <hint>molehills, spelling GO AWAY</hint>
      <brief>Its door shuts in an hour, unless wedged with iron.</brief>
      <rumour>There’s someone under {{hill}} who can spell.</rumour>
      <truth>True</truth>
    </row>
    <row>
      <title>{{hill}}</title>
      <symbol>barrow</symbol>
      <look>A bare **mound**, steaming slightly. **Cats** from miles around are lying on it.</look>
      <one>**Mound.** It is as warm as a loaf, and a good camp in any weather. Sleepers dream of one room inside, truly, and of someone standing in it.</one>
      <two>**Cats.** They all get off a minute before anything comes out of the door.</two>
      <hint>a mound where no frost lies</hint>
      <brief>Cats bask on it, and leave just before anything comes out.</brief>
      <rumour>There’s a dragon under {{hill}}. That’s why it’s warm.</rumour>
      <truth>False</truth>
    </row>
    <row>
      <title>{{hill}}</title>
      <symbol>barrow</symbol>
      <look>A **barrow** bound round with a ship’s **chain**, which has been added to with rope, harness and knitting.</look>
      <one>**Chain.** Each generation ties on a little more. There is a gap that a thin person could use, and it has been made from inside.</one>
      <two>**Barrow.** Whoever goes in must undo a knot, and every knot undone is felt by the oldest person in {{village}}, who will ask about it.</two>
      <hint>a hill tied up like a parcel</hint>
      <brief>It is chained shut, with a gap made from inside.</brief>
      <rumour>Nothing can get out of {{hill}}. My gran did some of the knots.</rumour>
      <truth>False</truth>
    </row>
  </table>
  <table id="village-names">
    <row>Much Tarrying</row>
    <row>Long Sallow</row>
    <row>Upper Mardle</row>
    <row>Cold Ember</row>
    <row>Nether Wending</row>
    <row>Great Orle</row>
    <row>Tolpenny</row>
    <row>Marl St Osyth</row>
    <row>Hob’s Ferring</row>
    <row>Yeld</row>
    <row>Pudding Tye</row>
    <row>Sheepwash</row>
    <row>Inkberry</row>
    <row>Little Harm</row>
    <row>Quarley</row>
    <row>Ousel Green</row>
    <row>Dunnage</row>
    <row>Stoke Pardon</row>
    <row>Wether Cote</row>
    <row>Mumby Parva</row>
    <row>Gammon’s End</row>
    <row>Saxling</row>
    <row>Crake Hatch</row>
    <row>Fenny Drayle</row>
    <row>Owlpen Cross</row>
    <row>Thrale</row>
    <row>Kettle Magna</row>
    <row>Bramble Soke</row>
    <row>Ashen</row>
    <row>Teasel Bottom</row>
  </table>
  <table id="inn-names">
    <row>the Quiet Woman</row>
    <row>the Case Is Altered</row>
    <row>the Three Legs</row>
    <row>the Goat and Candle</row>
    <row>the Second Best</row>
    <row>the Ram’s Apology</row>
    <row>the Hat in Hand</row>
    <row>the Slow Hare</row>
    <row>the Bishop’s Thumb</row>
    <row>the Last but One</row>
  </table>
  <table id="march-names">
    <row>the Sallow Marches</row>
    <row>the Hob Marches</row>
    <row>the Crooked Hundred</row>
    <row>the Ember Marches</row>
    <row>the Debatable Acres</row>
    <row>the Thorn Marches</row>
    <row>the Soke of Owls</row>
    <row>the Lammas Marches</row>
    <row>the Nether Hundred</row>
    <row>the Rook Marches</row>
    <row>the Liberty of Withy</row>
    <row>the Tallow Marches</row>
  </table>
  <table id="hill-names">
    <row>Gib Low</row>
    <row>Hurdle Howe</row>
    <row>Maiden Tump</row>
    <row>Adder Knap</row>
    <row>Cold Pudding Hill</row>
    <row>Grim’s Pillow</row>
    <row>Hob Hurst</row>
    <row>Nanny Howe</row>
    <row>Three Farthing Hill</row>
    <row>Old Wife’s Lap</row>
  </table>
  <table id="river-names">
    <row>Wend</row>
    <row>Sallow</row>
    <row>Dunnock</row>
    <row>Lidden</row>
    <row>Yarrow</row>
    <row>Mumble</row>
    <row>Idle</row>
    <row>Slake</row>
    <row>Ember</row>
    <row>Tittle</row>
    <row>Ousel</row>
    <row>Wandle</row>
  </table>
</tables>
