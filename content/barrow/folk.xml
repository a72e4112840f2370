<?xml version="1.0" encoding="UTF-8"?>
<!-- The village. Players read the villages, hills, idle talk, and a patron's name and text. A neighbour who
     speaks of room `far` has an `echo`, which is printed in that room. The `blameless` are never suspects. -->
<tables>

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
  <table id="patrons">
    <row><name>Reeve Alison Thatch</name><text>has sold the parish bull to raise the fee, and wants that understood</text><catch>She has been selling the stones of the forecourt for gateposts, and fears an audit more than the dead.</catch></row>
    <row><name>Parson Ebb</name><text>has tried prayer, and is now trying money</text><catch>He knows that the legend is false, and will pay double to have the proof burned.</catch></row>
    <row><name>Goodwife Marrable</name><text>keeps the inn, and has not had a paying guest since it began</text><catch>Her son is with the {{side_a: folk}}, and she will forgive the bill of anyone who sends him home.</catch></row>
    <row><name>Squire Dallow</name><text>owns the hill, and speaks of it as of a dog that has never bitten anyone before</text><catch>He has sold the digging rights to both factions, and has no money left for the fee.</catch></row>
    <row><name>Granny Oake</name><text>is a hundred and two, and pays out of a stocking</text><catch>She is the last of the kin of {{wronged}}, and adds her cottage if the truth is told at the market cross.</catch></row>
    <row><name>Hugh the Sexton</name><text>holds that the dead should stay where they are put</text><catch>He has been hearing {{dead}} in his sleep, and repeats whatever the party tells him.</catch></row>
    <row><name>Alderman Pell</name><text>has a fair to open in a week and the bunting already bought</text><catch>He has promised {{prize}} to a showman, and has six men waiting to take it from the party.</catch></row>
    <row><name>Midwife Sorrel</name><text>has three births due, and wants this over first</text><catch>The fee is all that she has. If it is refused, the village never charges the party for anything again.</catch></row>
    <row><name>Miller Gault</name><text>has flour in his eyebrows and a low opinion of adventurers</text><catch>His millstone is a slab from the barrow, and he fears that he began it all.</catch></row>
    <row><name>Lady Ormery</name><text>is descended from {{dead}}, and would like that to go on being an asset</text><catch>She sends her footman after the party, to pocket any clue that they leave behind.</catch></row>
    <row><name>Bailiff Crouch</name><text>cannot collect rent from people who expect to be dead by quarter day</text><catch>He means to tax whatever comes out of the hill at one part in three.</catch></row>
    <row><name>Doctor Lisle</name><text>has bled everyone twice, and admits that it is not helping</text><catch>She wants the sleeper’s skull for her cabinet, and will pay half as much again for it.</catch></row>
    <row><name>Tom Yarrow</name><blameless>yes</blameless><text>is twelve, and has taken a collection</text><catch>The grown-ups meant the money for carts to flee in, and do not know that it is gone.</catch></row>
    <row><name>Prioress Hild</name><text>has a relic of {{dead}}, which has started to twitch</text><catch>The relic is a pig’s knuckle. She has no idea why it moves, and is terrified.</catch></row>
    <row><name>Drover Mace</name><text>has four hundred cattle that will not pass the hill</text><catch>They are not his cattle, and their owner is two days behind him.</catch></row>
    <row><name>Captain Orrin</name><text>commands the militia, both of whom have resigned</text><catch>He went in himself last week, ran at the first noise, and has told nobody where his trousers are.</catch></row>
    <row><name>Clerk Amabel</name><text>keeps the parish records, and dislikes a gap</text><catch>She has guessed half of the truth, and pays {{petty}} for each clue brought to her.</catch></row>
    <row><name>Brewer Stott</name><text>puts the face of {{dead}} on every barrel</text><catch>The coins are brass, gilded. He makes it good if anyone bites one in public.</catch></row>
    <row><name>Pedlar Quarles</name><text>only came for one night, and finds that every road leads back</text><catch>He has sold a map of the barrow to each faction. Both are of his aunt’s house.</catch></row>
    <row><name>Shepherd Anstey</name><text>has grazed the hill for fifty years, and feels let down</text><catch>He has heard the name {{wronged}} through the turf, and tells only those who are kind to his dog.</catch></row>
  </table>
  <table id="neighbours">
    <row><name>Wat the carter</name><text>has not slept indoors since it began, and lives in his cart with the horse harnessed</text><favour>bring him proof that the hill has a bottom</favour><help>he waits at any way in, day or night, and hauls loot or wounded</help></row>
    <row><name>Dame Hollin</name><text>keeps bees, and has told them everything</text><favour>fetch a pinch of dust from the tomb door</favour><help>three pots of honey, each of which heals {{hurt}}</help></row>
    <row><name>Little Ibb</name><blameless>yes</blameless><text>is eight, and has been further in than anyone knows</text><favour>find the wooden horse that she dropped in room {{far}}</favour><echo>**A wooden horse** lies on its side. It is Little Ibb’s, and one leg has been chewed since.</echo><help>she draws where the first level’s secret doors are, in jam</help></row>
    <row><name>Smith Garrow</name><text>finds his nails bent towards the hill each morning</text><favour>bring him any iron from the barrow, to test</favour><help>a crowbar that forces a lock in one turn, and then snaps</help></row>
    <row><name>Old Pardoe</name><text>has dug his own grave to be ahead of the rush, and eats lunch in it</text><favour>ask one of the dead what it is like</favour><help>his spade, which does {{harm}} to the dead</help></row>
    <row><name>Goose Meg</name><text>says that her geese will not face the hill, and walks them home backwards</text><favour>carry the gander in and out again, to cure his nerves</favour><help>the loan of the gander, who makes surprise impossible</help></row>
    <row><name>Master Primer</name><text>teaches the legend to infants, and has begun to stammer over it</text><favour>copy out any one clue for him</favour><help>he reads any old script, and vouches for the party afterwards</help></row>
    <row><name>Widow Frayne</name><text>sold the {{side_b: folk}} a rope, on credit</text><favour>get her the four pence, or the rope</favour><help>100 ft of the same line, which has never been known to fray</help></row>
    <row><name>Ned Furze</name><text>shouted a dare into the barrow, and it has kept his voice</text><favour>go to room {{far}} and apologise for him</favour><echo>**Ned Furze’s voice** goes round the ceiling, saying “Come on, then.” It flies home if anyone apologises.</echo><help>he comes along with the lantern, and never runs</help></row>
    <row><name>Bett the dyer</name><text>has had every vat turn the colour of clay</text><favour>bring her a jar of water from inside the hill</favour><help>a paint that glows for a week, enough for twenty marks</help></row>
    <row><name>Constable Roake</name><text>has a warrant for {{dead}}, and no wish to serve it</text><favour>serve it, and bring back some kind of mark</favour><help>two mail shirts from the parish chest</help></row>
    <row><name>Blind Osk</name><blameless>yes</blameless><text>tunes fiddles, and hears the hill humming a quarter-tone flat</text><favour>strike his fork in the deepest room that the party dares</favour><help>the fork, which buzzes within 10 ft of a secret door</help></row>
    <row><name>Cicely Loam</name><text>ploughs up the same skull every morning</text><favour>put it back somewhere that it will stay</favour><help>the skull chatters a warning of the first trap that it is carried near</help></row>
    <row><name>Barty Oven</name><text>bakes for both factions, and leaves it at the door by night</text><favour>collect what either side owes him</favour><help>a tray of loaves, which gets its bearer into any camp unsearched</help></row>
    <row><name>Sister Clare</name><text>came to count the parish graves, and gets a different total daily</text><favour>count the burials in any three rooms</favour><help>a blessing, good for one failed save each</help></row>
    <row><name>Giles the thatcher</name><text>has seen from a roof that the hill is breathing</text><favour>hold a feather in the deepest doorway, and tell him that it is not</favour><help>a 20 ft ladder that folds in three</help></row>
    <row><name>Mother Gall</name><text>brews cures that are worse than most complaints</text><favour>bring her anything that grows in the dark</favour><help>two doses that end any poison or fever, and a turn of being sick</help></row>
    <row><name>Simon Dole</name><text>is to be married on Saturday, and keeps mentioning it</text><favour>find him a ring; he does not ask whose</favour><help>his four large brothers, for one day’s digging or one fight</help></row>
    <row><name>Sal Ferrety</name><text>catches rats, and has seen them all leave the hill in a column</text><favour>learn what they were running from</favour><help>a ferret that will carry a string through any gap</help></row>
    <row><name>Gaffer Thule</name><text>claims to have built the barrow, which would make him six hundred</text><favour>see whether he left his coat in there</favour><help>the truthful answer to one question about any room, somehow</help></row>
  </table>
  <table id="idle-talk">
    <row>Nothing down there can touch you if your coat is on inside out.</row>
    <row>There is a solid gold plough under the hill, and two gold oxen to pull it.</row>
    <row>Whistle as you go. The dead cannot abide it, and keep away.</row>
    <row>All the water in the barrow is holy, and good for the eyes.</row>
    <row>Always turn left. The builders put every trap on the right.</row>
    <row>The tomb is empty. My uncle sold the body to a surgeon years ago.</row>
    <row>An hour in the hill is a year outside, so settle your bill first.</row>
    <row>The locks are all for show. One good kick will do it.</row>
    <row>A tunnel runs from the tomb to the inn cellar. That is where the beer goes.</row>
    <row>It is only smugglers, with a sheet and a lantern.</row>
    <row>Carry an onion. Whatever is down there goes for the onion first.</row>
    <row>The dead cannot count past three, so go in fours.</row>
    <row>Anything with {{a}} {{emblem}} on it is safe to touch.</row>
    <row>The gold turns to leaves in daylight, so bring it out at night.</row>
    <row>Never give your right name down there. Give the parson’s.</row>
    <row>There is a second village under the hill, just like ours, and they think we are the ghosts.</row>
  </table>
</tables>
