<?xml version="1.0" encoding="UTF-8"?>
<!-- What is wrong. Each has a site of its own, in hex {{heart}}, and adds `mark1` to `mark3` to the sites
     in hexes {{m1}} to {{m3}}. `tell` is added to the seat of the {{culprit}}, and `hidden` comes before the site’s `look`.
     Players read `book`, `told` and `job`, which give directions ({{way1}}, {{wayh}}) and no hex. -->
<table id="trouble-rows">
  <row>
    <id>church</id>
    <book>{{pick The Church That Left {{village}} / No Church at {{village}} / The Long Wedding of {{village}} / A Steeple Chase in {{march}}}}</book>
    <told>On Saturday the church of {{village}} stood up, in the middle of a wedding, and walked off on its buttresses. Forty people are inside. They have the cake, and it will last ten days.</told>
    <job>Catch the church, and bring it home with the congregation. It was last seen {{way1}}.</job>
    <truth>The church was begun in hex {{heart}}, and a dog was buried under the first stone to guard it. Then the parish carted the stones to {{village}}, and left the dog. The wedding hymn had a line about faithful servants. The church has gone to look for him, and cannot remember where. It walks by night, leaving a plain trail, and kneels by day at a place that seems familiar.</truth>
    <gist>The church is seeking the dog buried under its first footing. It walks by night, leaving a trail. Bring it the bones.</gist>
    <title>The First Footing</title>
    <symbol>ruin</symbol>
    <look>Nettles grow in the shape of a cross, forty paces long. One **cornerstone** is left. Something under it is **whining**.</look>
    <one>**Cornerstone.** Two hours’ digging finds a dog’s bones and the founder’s purse ({{handsome}}). The dog {{brute}} was told to stay, and fights anyone who moves him without saying “Good boy, that’ll do.”</one>
    <two>**Whining.** Once he is released he trots after his bones, and the church comes to his bark from two hexes off.</two>
    <hint>nettles in the shape of a cross</hint>
    <brief>A dog’s ghost {{brute}} guards his bones and {{handsome}}, until told “That’ll do.”</brief>
    <mark1>**The church** kneels here on days 1–3. Its door is shut tight, but the tower can be climbed ({{dodge}} or {{harm}}). The best man says that it keeps whistling, through the organ.</mark1>
    <mark2>**The church** kneels here on days 4–6, scratching at the ground. It has dropped a gargoyle, who says that they are looking for someone called Pincher, to tell him “Good boy, that’ll do.”</mark2>
    <mark3>**The church** kneels here on days 7–9. The bride has read the whole parish chest, and shouts down that it was first begun {{wayh}}.</mark3>
    <brief1>church here, days 1–3; it whistles</brief1>
    <brief2>church here, days 4–6; wants to tell Pincher “That’ll do”</brief2>
    <brief3>church here, days 7–9; the bride knows where it was begun</brief3>
    <early>The village’s dead, missing their church, get up and sit on the wall. They point the way that it has gone.</early>
    <late>The cake is finished early. The bell tolls all night, and can be followed from anywhere.</late>
    <doom>The church finds its footing, and sits down for good with the door underneath.</doom>
    <win>The church follows the bones home, and turns round three times before it settles. The couple name their first child after the party.</win>
    <other>If it is led to its old footing instead, it opens its door there, content. The village has a long walk on Sundays, and pays half.</other>
    <picture>art/church.svg</picture>
    <alt>A small church, striding along on its buttresses</alt>
  </row>
  <row>
    <id>bounds</id>
    <book>{{pick The Bounds of {{village}} / What Is Left of {{village}} / The Shrinking of {{march}} / Willow Wands for {{village}}}}</book>
    <told>Nobody has beaten the bounds of {{village}} for seven years, and the parish has begun to shrink. The far pasture went at Easter. The street is four houses shorter, and the people in them have not been seen.</told>
    <job>Take the willow wands, and beat the three bound-stones. One is {{way1}}; one is {{way2}}; one is {{way3}}.</job>
    <truth>There are four stones. The fourth, in hex {{heart}}, was left off the round on purpose, to put a pauper family outside the parish in a hard winter. They died of it. A boundary with a gap in it draws up like a purse. Each of the three stones, once beaten, tells a little of the fourth.</truth>
    <gist>There is a fourth stone, dropped from the round to shut out paupers. All four must be beaten.</gist>
    <title>Outside</title>
    <symbol>ruin</symbol>
    <look>A roofless **hovel** stands in a patch of snow. Ten paces beyond it is a **stone**, lying on its face. Four small houses are stacked behind, like plates.</look>
    <one>**Hovel.** The five Pardews {{weakling}} are at home, frozen. They have the lost houses, and the people, who are cold but alive. They fight anyone who beats the stone without first asking them in.</one>
    <two>**Stone.** Set up beyond the hovel and beaten, it closes the round. The Pardews’ seven years of poor relief ({{handsome}}) appear on it; they have no use for it now.</two>
    <hint>one patch of snow</hint>
    <brief>Five frozen paupers {{weakling}} hold the lost houses. Ask them in, and beat the stone.</brief>
    <mark1>**A bound-stone** stands here, and dodges. It must be held by two and beaten by a third. Then it says: “There were four of us.”</mark1>
    <mark2>**A bound-stone** stands here. It wants someone bumped on it, head down ({{hurt}}), so that they will remember. They remember a door being shut on a family called Pardew.</mark2>
    <mark3>**A bound-stone** lies here, in use as a doorstep by a badger {{fighter}}. Beaten, it says that its brother is {{wayh}}.</mark3>
    <brief1>a stone that dodges; says there were four</brief1>
    <brief2>a stone to be bumped on ({{hurt}}); recalls the Pardews</brief2>
    <brief3>a stone under a badger {{fighter}}; places the fourth</brief3>
    <early>The pond and the pound are gone. It is forty paces from one end of the village to the other.</early>
    <late>Only the inn and the green are left. Everyone is very polite.</late>
    <doom>The parish closes to a point, with a small click. The roads now meet at a thistle.</doom>
    <win>The parish lets out its breath, and is a field bigger than before. The party is given the field.</win>
    <other>If the fourth stone is beaten where it lies, the shrinking stops, but nothing comes back, and it snows every year on that day.</other>
    <picture>art/bound-stone.svg</picture>
    <alt>A boundary stone, flinching from willow wands</alt>
  </row>
  <row>
    <id>corpse</id>
    <book>{{pick The Corpse Road from {{village}} / Carrying Mrs Tansy / Six Handles for {{village}} / A Dead Weight in {{march}}}}</book>
    <told>Old Mrs Tansy of {{village}} is dead, and will not stop talking about it. She must lie with her own people, and go by the corpse road. Until she does, nobody else in the parish can die, and two of them badly need to.</told>
    <job>Carry the coffin to her family’s ground, {{wayh}}. Rest it on three stones, in order: {{way1}}; {{way2}}; {{way3}}.</job>
    <truth>She sold her soul three times, to three buyers, and each was told to collect at a different coffin stone. She means the bearers to deal with them. The corpse road is any way that takes in the stones. With the coffin, every hex off the road takes an hour more. If it touches bare earth it must go back to the last stone. She gives directions, and personal remarks.</truth>
    <gist>She sold her soul to three buyers, who wait at the stones. The coffin adds an hour to each hex off the road.</gist>
    <title>The Tansy Ground</title>
    <symbol>graves</symbol>
    <look>Eleven **graves** lie inside a wall, and a twelfth is open. A **man** in an old wedding coat is sitting on its edge.</look>
    <one>**Man.** He is Mr Tansy, thirty years dead, to whom she gave her soul before she sold it. So all three sales are void, if he will say so. He wants to hear her apologise, and she would rather be damned.</one>
    <two>**Graves.** Any buyer who was put off arrives at dusk. Once she is under, they have no claim. The price of her soul, three times over, is in the coffin lining ({{handsome}}).</two>
    <hint>a walled plot, and a spade</hint>
    <brief>Her dead husband has first claim on her soul, if she apologises. Coffin lining: {{handsome}}.</brief>
    <mark1>**The first coffin stone** is here. A devil {{fighter}} waits with a receipt. He is new, and can be put off with any talk of procedure.</mark1>
    <mark2>**The second coffin stone** is here. A fairy lady {{fighter}} waits with a birdcage. She would take anything else that sings and is ninety years old.</mark2>
    <mark3>**The third coffin stone** is here. An attorney waits, alive, with four bailiffs {{weakling}}. He bought it as an investment, and will sell for {{handsome}}, or fight the other buyers.</mark3>
    <brief1>first stone; a devil {{fighter}}, easily confused</brief1>
    <brief2>second stone; a fairy {{fighter}}, open to swaps</brief2>
    <brief3>third stone; an attorney and four bailiffs {{weakling}}</brief3>
    <early>Nothing in the parish can die, including dinner. The village is living on bread.</early>
    <late>The thatcher falls off the church, and has to be kept in two rooms.</late>
    <doom>Death strikes the parish off his round. Everyone goes on getting older.</doom>
    <win>She is quiet, in the middle of a word. In the village two people sigh and go, and there is chicken for supper.</win>
    <other>If a buyer gets her, the parish can die again, but the fee is withheld. The buyer is back within a month, begging them to take her.</other>
    <picture>art/coffin.svg</picture>
    <alt>A coffin on a stone, with a hand pointing the way</alt>
  </row>
  <row>
    <id>sleep</id>
    <book>{{pick Who Stole the Sleep of {{village}}? / {{village}} Lies Awake / The Small Hours of {{march}} / Not a Wink in {{village}}}}</book>
    <told>The sleep of {{village}} was kept in a bolster in the church, and shaken out every evening. Four nights ago it was stolen. Nobody has closed an eye since, and they have begun to be frank with each other.</told>
    <job>Find the thief, and bring back the bolster. Three people were out that night, and have run off: one {{way1}}; one {{way2}}; one {{way3}}.</job>
    <truth>The {{culprit}} took it, because a tired village will sign anything. They could not stay awake near it, and have dumped it in hex {{heart}}, in a hollow that nobody finds without a guide. Each of three witnesses knows one thing. The party gets no rest in the village either.</truth>
    <gist>The {{culprit}} took it, and hid it where only they or all three witnesses can lead.</gist>
    <title>The Drowsy Hollow</title>
    <symbol>mark</symbol>
    <look>Birds lie snoring on the ground, in a ring a bowshot wide. In the middle is a striped **bolster**. A large **shape** is curled round it.</look>
    <hidden>Found only with a guide from the {{culprit}}, or with all three witnesses.</hidden>
    <one>**Bolster.** Each round within the ring needs {{a}} {{endure}}, or sleep. Pain, wet feet or a guilty conscience is proof against it.</one>
    <two>**Shape.** It is the whole village’s nightmare {{brute}}, four nights undreamt and with something of everyone’s in it. It follows the bolster. The thieves dropped their pay ({{handsome}}).</two>
    <hint>a yawn, from nowhere</hint>
    <brief>Hidden. A nightmare {{brute}} hugs the bolster; {{endure}} or sleep, unless in pain.</brief>
    <mark1>**A poacher** is hiding here, and talks if promised a pardon. He was robbing the {{clear1}} all that night, and not one of them went out.</mark1>
    <mark2>**A courting couple** are hiding here, and talk if someone will square her father. They saw the {{clear2}} arrive to steal it, find it gone, and swear.</mark2>
    <mark3>**A sleepwalker** is going round and round here, with a feather on her lip. If not woken, she mutters that the thieves all smelt of cloves, which they chewed to stay awake.</mark3>
    <brief1>a poacher clears the {{clear1}}</brief1>
    <brief2>lovers clear the {{clear2}}</brief2>
    <brief3>a sleepwalker says the thieves chew cloves</brief3>
    <tell>**Cloves.** Everyone here is chewing them, and yawning. They stole the bolster, and if it is proved they lead the way to hex {{heart}}.</tell>
    <early>The village starts dreaming while awake. There is a staircase on the green, and everyone is late for an examination.</early>
    <late>The village accuses the {{clear1}}, and sets out with pitchforks.</late>
    <doom>The village signs itself over to the {{culprit}}, for one night’s rest.</doom>
    <win>Everyone drops where they stand, for three days. The party must milk the cows.</win>
    <other>If the bolster is split, each piece puts one room to sleep, once. There are twelve, and the village never has more than a doze again.</other>
    <picture>art/bolster.svg</picture>
    <alt>A striped bolster, with birds asleep round it</alt>
  </row>
  <row>
    <id>giant</id>
    <book>{{pick A Bed for the Giant of {{march}} / Where Shall She Lie? / The Yawn over {{village}} / The Next Hill in {{march}}}}</book>
    <told>Every hill here was a giant once. The last one still up is Long Meg, and she has started to yawn. When she lies down it will be for ten thousand years, and she has her eye on {{village}}, which looks soft.</told>
    <job>Find her another bed, and talk her into it. She is standing {{wayh}}, and can be seen from anywhere.</job>
    <truth>She will consider three other places, and each has someone in it. She will not lie down until she is told honestly that all three have been slept in, and then takes the party’s choice. She covers the whole hex. What she really minds is being the last, with nobody to say goodnight.</truth>
    <gist>She will take any of three other hexes, once the party has slept in them all, and crushes all that is in it.</gist>
    <title>Long Meg’s Feet</title>
    <symbol>stones</symbol>
    <look>Two **boots** stand here, each as big as a barn. The rest is in the clouds. A **bootlace** hangs within reach.</look>
    <one>**Bootlace.** It is an hour’s climb to her ear, with {{a}} {{dodge}} or {{harm}} at the belt. She names three beds that might do: hexes {{m1}}, {{m2}} and {{m3}}. Each must be slept in for a night, and reported on.</one>
    <two>**Boots.** Her fleas {{fighter}} live in the turn-ups, three of them, among things that she has trodden on ({{handsome}}). Rid of them, she could stay up two days longer.</two>
    <hint>a pair of legs, going up</hint>
    <brief>Climb to her ear ({{dodge}} or {{harm}}) to hear her three beds. Fleas {{fighter}} guard {{handsome}}.</brief>
    <mark1>**A bed for Meg.** It is the right length, but there is a lump: a buried bell, a day’s digging. All that lives here would have to be moved, and does not want to be.</mark1>
    <mark2>**A bed for Meg.** It is dry and quiet. The {{culprit}} have hidden their winter stores here, and will be the party’s enemies for life.</mark2>
    <mark3>**A bed for Meg.** It is next to a hillock that was her sweetheart, and she blushes to mention it. But she would lie across a spring, and the village well would fail.</mark3>
    <brief1>a bed, if a buried bell is dug out</brief1>
    <brief2>a bed, over the stores of the {{culprit}}</brief2>
    <brief3>a bed by her sweetheart; the well would fail</brief3>
    <early>She takes off her hat, and puts it down. Getting round it adds an hour to entering or leaving the village.</early>
    <late>She kneels. Crockery breaks in every hex, and the village is in shadow all day.</late>
    <doom>She lies down on the village. It is a fine hill, with a weathercock sticking out.</doom>
    <win>The chosen hex is now hills, and warm. If anyone said goodnight, she murmurs one true answer each year, on that date.</win>
    <other>She could be kept up for another century by a really good reason, such as a baby giant, or wanting to know how a story ends.</other>
    <picture>art/boots.svg</picture>
    <alt>Two laced boots, going up into cloud</alt>
  </row>
  <row>
    <id>hunt</id>
    <book>{{pick The Meet at {{village}} / {{village}} Goes to Ground / A Fine Scent in {{march}} / The Hunt Requests the Pleasure}}</book>
    <told>A card has been nailed to every door in {{village}}. The Wild Hunt will meet on the green in ten days, at midnight, and thanks the village for providing the sport. The last place to get such cards is now a pond.</told>
    <job>Find some way to stand them off. Three people have been hunted and lived: one {{way1}}; one {{way2}}; one {{way3}}.</job>
    <truth>The Hunt is bound by its own rules, and each survivor has one defence. On the night it comes in three waves: six hounds {{weakling}}, three whips {{fighter}}, and the Master {{brute}}. Each defence that is brought home turns back one wave; the rest must be fought. Its kennels are in hex {{heart}}, where the fixture could be changed.</truth>
    <gist>It comes as six hounds {{weakling}}, three whips {{fighter}} and the Master {{brute}}. Each survivor’s gift stops one wave.</gist>
    <title>The Kennels</title>
    <symbol>lair</symbol>
    <look>Iron **railings** enclose a yard of white hounds with red ears, asleep in mid-air. In the tack room a **book** lies open.</look>
    <one>**Book.** It lists the meets. Any inhabited place may be written over the village’s name, in the writer’s blood, and will be hunted instead. The stirrup cups are worth {{handsome}}.</one>
    <two>**Railings.** Six hounds {{weakling}} wake at any smell of fear or sausage. The kennelman was quarry once, and looks the other way for news of his wife.</two>
    <hint>baying, from above the ground</hint>
    <brief>Six hounds {{weakling}} guard {{handsome}} and the fixture book, where another place may be written in.</brief>
    <mark1>**A survivor** lives here in a barrel, and has not washed since. Her coat would put any hounds off a whole village. She will swap it only for a hot bath, with a guard.</mark1>
    <mark2>**A survivor** lives here, up a pole. He stole a horn that sounds “Going Home”, which the whips must obey. He gives it to whoever can get him down without touching the ground.</mark2>
    <mark3>**A survivor** lives here, and is a fox from the waist down. She knows the Master’s name, Cecil, which unseats him. Her price is six hens, live.</mark3>
    <brief1>a coat that stops the hounds, for a bath</brief1>
    <brief2>a horn that stops the whips, for a rescue</brief2>
    <brief3>the Master’s name, for six hens</brief3>
    <early>Earth-stoppers come by night, and brick up every cellar in the village.</early>
    <late>The villagers begin to grow red hair on their ears, and to look at hens.</late>
    <doom>The Hunt meets, at midnight. Whoever it is not kept from is run until dawn.</doom>
    <win>The Master touches his cap. The village is entered as a blank covert, and each of the party is sent a puppy to walk.</win>
    <other>If the fixture was changed, that hex is a pond by morning, and everyone knows whose writing it was.</other>
    <picture>art/hound.svg</picture>
    <alt>A white hound, running in mid-air with a card</alt>
  </row>
  <row>
    <id>names</id>
    <book>{{pick The Starlings Have {{village}} / What-d’ye-Call-It in {{march}} / A Murmur over {{village}} / The Roll-Call of {{village}}}}</book>
    <told>At the harvest supper the roll of {{village}} was called out of doors, and the starlings got it. They flew off with every name. People wear labels now, but the labels do not feel like anything, and the dogs will not come.</told>
    <job>Find the roost, and get the names back. Flocks gather at dusk in three places: {{way1}}; {{way2}}; {{way3}}.</job>
    <truth>The roost is in hex {{heart}}. It cannot be seen by day, and is found only by those who have come to look in that very hex. When a flock is seen to fly, rule its line on the players’ map, through the roost and on to the edge. Two lines that cross will fix it, and so will the hurt bird in hex {{m3}}. The birds are putting the names together into one person, who is nearly finished.</truth>
    <gist>The birds are building a person. Rule each flock’s line right across the players’ map: they meet at the roost.</gist>
    <title>The Roost</title>
    <symbol>tree</symbol>
    <look>At dusk, ten thousand starlings pour into a dead **elder**, and come out as a **figure** twelve feet high. It has everybody’s walk.</look>
    <hidden>Found only by those who wait here at dusk on purpose.</hidden>
    <one>**Figure** {{brute}}. It answers to every name in the village, and loves all their children. It would give them up for one name of its own that someone really used, and will miss.</one>
    <two>**Elder.** Smoke or a hawk scatters the birds, and the names can be netted; d6 people get the wrong one. Bright things ({{handsome}}) fill the trunk.</two>
    <hint>a stink of birds</hint>
    <brief>Only at dusk. A starling giant {{brute}} trades all the names for one of yours. Hoard: {{handsome}}.</brief>
    <mark1>**Starlings** gather here at dusk, calling the village’s children in. Then they fly {{bearing1}}. Any name that is spoken aloud goes with them.</mark1>
    <mark2>**Starlings** gather here at dusk, quarrelling in the voices of the parish council. Then they fly {{bearing2}}. A bird-catcher is selling the names, in pies.</mark2>
    <mark3>**Starlings** gather here at dusk, and fly {{bearing3}}. One is left with a broken wing. It has the name of {{patron}}, and if nursed it points to the roost like a needle.</mark3>
    <brief1>at dusk a flock flies {{bearing1}}</brief1>
    <brief2>at dusk a flock flies {{bearing2}}</brief2>
    <brief3>at dusk a flock flies {{bearing3}}; a hurt bird points the way</brief3>
    <early>The names wear off the gravestones, and then the labels.</early>
    <late>People stop knowing whose children are whose, and share them out by size.</late>
    <doom>The figure walks into the village and is, in law, everyone. The people roost in the hedges.</doom>
    <win>The names come down like rain. Everybody says everybody else’s, all night.</win>
    <other>If one of the party paid, they must be called something new. A tall friend writes to them every winter, and signs with the old name.</other>
    <picture>art/starlings.svg</picture>
    <alt>A tall figure made of starlings</alt>
  </row>
  <row>
    <id>double</id>
    <book>{{pick The Other {{village}} / {{village}} v. {{village}} / One {{village}} Too Many / A True Copy of {{village}}}}</book>
    <told>There is another {{village}}. It was noticed in the spring, and has the same street, the same inn and the same people, a little better dressed. The county will not pay for two. A judge comes in ten days, to strike one off.</told>
    <job>Prove that this is the real one. The other lies {{wayh}}. There is said to be evidence {{way1}}; {{way2}}; and {{way3}}.</job>
    <truth>This one is the copy. A map-maker put it in to catch out his rivals, sixty years ago, and so many travellers asked for it that it came. The judge goes by the three exhibits, and whichever side shows two of them, in a state that suits it, wins. The other village has hired a party too, who set out on day 4, and take one exhibit every second day, in order.</truth>
    <gist>This one is the copy, a map-maker’s trick. Two of three exhibits win the case; rivals take them on days 4, 6 and 8.</gist>
    <title>The Other Village</title>
    <symbol>village</symbol>
    <look>It is {{village}}, with the **paint** fresher. Everyone that you know is here, and does not know you. Four **strangers** outside the inn look rather familiar.</look>
    <one>**Paint.** The churchyard here goes back six hundred years. These people are just as frightened, and offer {{handsome}} to change sides. Each has what their double most wanted, and is no happier.</one>
    <two>**Strangers** {{fighter}}. They are what the party would be with a steady upbringing. They fetch the exhibits from hex {{m1}} on day 4, hex {{m2}} on day 6 and hex {{m3}} on day 8.</two>
    <hint>a church tower that you know</hint>
    <brief>The real village. It offers {{handsome}} to change sides, and has hired four rivals {{fighter}}.</brief>
    <mark1>**A milestone** lies here in the nettles, and points to the other village. It weighs as much as two people, and could be recut in a day. The rivals take it on day 4.</mark1>
    <mark2>**The map-maker** lives here, aged ninety, and is proud of having made the village up. He would lie for it, if he were once asked to visit. The rivals fetch him on day 6.</mark2>
    <mark3>**A tax roll** is here, lining a bee-skep ({{hurt}} in stings). It shows that the other village owes six centuries of arrears, and might prefer not to exist. The rivals take it on day 8.</mark3>
    <brief1>a milestone, which could be recut</brief1>
    <brief2>the map-maker, who would lie if invited home</brief2>
    <brief3>a tax roll that ruins the other side</brief3>
    <early>The backs of the village’s houses turn out never to have been finished.</early>
    <late>A faint grid appears on the fields, and the village’s name, in italics, across the green.</late>
    <doom>The judge sits. Without two exhibits, the village is rubbed out, leaving a roughness.</doom>
    <win>The village is real by order of the court, and feels it in its knees. The other one is rubbed out, unless somebody speaks up.</win>
    <other>The judge would gladly allow both, if one took the name of Little. Neither will hear of it, and each has its price.</other>
    <picture>art/signpost.svg</picture>
    <alt>Two villages, just alike, and a signpost to both</alt>
  </row>
</table>
