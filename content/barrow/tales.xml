<?xml version="1.0" encoding="UTF-8"?>
<!-- Who lies in the barrow. A tale has three rows in `grave-gifts` and six in `evidence`, which
     name it by its id. Clues 1, 3 and 6 must prove the truth by themselves. Players read
     `epithet`, `told`, `trouble`, and the rumours `doubt` and `lie`. Its cover is art/covers/ID.svg. -->
<tables>
  <table id="tales">
    <row>
      <id>quern</id><badge>wheatsheaf</badge>
      <cast>{{let dead = pick Hethra / Ordwen / Maerith}}{{let wronged = pick Linnet / Tib / Sidony}}</cast>
      <epithet>{{pick the Bread Queen / the Miller Queen / the Queen of Loaves}}</epithet>
      <beyond>warm bread, and a stone grinding</beyond>
      <told>In the seven wet years Queen {{dead}} fed the whole valley from one hand-mill, which ground meal out of nothing. She turned it herself, night after night, and died of giving. Every loaf baked here is still marked with her thumb.</told>
      <trouble>Bread no longer fills anyone, and the young are waking with grey hair.</trouble>
      <truth>The mill makes its meal from the years of whoever turns it, and {{dead}} never touched the handle. Her maid {{wronged}} ground until she died of old age at twenty. Forty more servants followed, and for the last two years there was no famine: the queen was selling the flour.</truth>
      <gist>the mill grinds up years of life. Her maid {{wronged}} turned it, and died old at twenty.</gist>
      <tomb>Flour lies ankle-deep and unmarked. On the bier sits a plump, smooth woman in a crown of plaited straw, with a stone mill in her lap. Her hands are perfect.</tomb>
      <manner>She is a gracious hostess. She asks who is hungry, then whether the youngest would mind giving the handle a turn.</manner>
      <attack>rolling pin</attack>
      <rest>name {{wronged}} as the one who fed the valley, and put the queen’s own hand to the mill</rest>
      <ending>She turns it once, looks surprised at the weight, and runs out between the stones as a peck of coarse grey meal.</ending>
      <prize>the Hunger Quern</prize>
      <use>An hour’s grinding feeds a hundred people for a day and ages the grinder by a month.</use>
      <doom>Everyone under twenty wakes aged sixty, and the granaries are full to the rafters.</doom>
      <doubt>Not one carving of the queen shows her touching that mill.</doubt>
      <lie>Eat whatever the queen offers you and you will never go hungry again.</lie>
    </row>
    <row>
      <id>ford</id><badge>heron</badge>
      <cast>{{let dead = pick Cadoc / Berrec / Aldhun}}{{let wronged = pick Wystan / Col / Eddic}}</cast>
      <epithet>{{pick the Ford-Keeper / the Unwounded Man / the Hero of the Ford}}</epithet>
      <beyond>river water under the door</beyond>
      <told>{{dead}} held the ford alone against three hundred, from dawn until the harvest was safe behind walls. He came home without a scratch and ruled for fifty years. Boys here still swear by his helmet.</told>
      <trouble>Each night more people sleepwalk to the ford and stand in it until dawn. Two have drowned.</trouble>
      <truth>{{dead}} spent the battle under an upturned boat. His groom {{wronged}} put on the helmet, held the ford, and was still breathing at dusk. {{dead}} held him under the water, took the helmet back and walked home to the cheering.</truth>
      <gist>he hid. His groom {{wronged}} held the ford in his helmet, and he drowned him for it.</gist>
      <tomb>An inch of river water slides across the floor from nowhere to nowhere. A tall man stands on the bier with his back to you, in a battered helmet too small for him.</tomb>
      <manner>He tells the battle at length and asks whether they believe it. He always keeps something between himself and a drawn blade.</manner>
      <attack>sword</attack>
      <rest>say that {{wronged}} held the ford, and stand unarmed through one round of his rage</rest>
      <ending>He lifts off the helmet, sets it down, and crawls under the bier. Only wet bones are there.</ending>
      <prize>the Ford Helm</prize>
      <use>Its wearer cannot be moved, passed or slain while standing in a gap, but takes all the wounds on leaving it.</use>
      <doom>The whole village walks into the ford on a night of flood, and holds it.</doom>
      <doubt>They had to grease his head to get that helmet on for the funeral.</doubt>
      <lie>The old hero honours courage. Draw steel and he will greet you as kin.</lie>
    </row>
    <row>
      <id>bell</id><badge>bell</badge>
      <cast>{{let dead = pick Osmer / Tathan / Gildric}}{{let wronged = pick Avice / Merrin / Joss}}</cast>
      <epithet>{{pick the Plague Saint / the Spotless Abbot / the Bell-Ringer}}</epithet>
      <beyond>a bell, nearly ringing</beyond>
      <told>When the spotted fever came, Abbot {{dead}} walked the parish bounds ringing a handbell, and by morning every sickbed was empty. Nobody here has died of fever since. Pilgrims used to come on their knees.</told>
      <trouble>A bell rings underground at dusk, and whoever hears it first comes out in spots.</trouble>
      <truth>The bell cures nothing: it only moves a sickness on. {{dead}} rang the fever over the hill into Nether Ash, where six hundred died. One child, {{wronged}}, walked here to beg him to stop. He had the child shut in the barrow, and had Nether Ash taken off the maps.</truth>
      <gist>he rang the fever into the next village, Nether Ash, and walled up {{wronged}}, who came to plead.</gist>
      <tomb>Hundreds of crutches hang from the roof, swaying. A spotless old man kneels on the bier, holding the tongue of a handbell still between finger and thumb.</tomb>
      <manner>He is gentle, and offers to cure any ill at once. He needs only the name of a place they do not care about.</manner>
      <attack>crozier</attack>
      <rest>name {{wronged}} and Nether Ash, and ring the bell once with its mouth towards him</rest>
      <ending>Six hundred fevers come home. He burns from within like a paper lantern, giving thanks.</ending>
      <prize>the Passing Bell</prize>
      <use>It moves a disease or poison from all who hear it to as many people in a place that the ringer names.</use>
      <doom>He walks the bounds the other way, and every fever that he ever sent off comes back.</doom>
      <doubt>There are hearthstones under the turf beyond the hill, whole streets of them.</doubt>
      <lie>The saint’s bell cures anything, and asks nothing for it.</lie>
    </row>
    <row>
      <id>hive</id><badge>bee</badge>
      <cast>{{let dead = pick Issel / Brenna / Thessaly}}{{let wronged = pick Oda / Wenna / Ilse}}</cast>
      <epithet>{{pick the Honey Sibyl / the Bee-Wife / the Amber Prophetess}}</epithet>
      <beyond>a deep hum, and honey</beyond>
      <told>The bees told {{dead}} everything that was to come, and she was never once wrong. Kings waited in the rain for a word from her. She named the day of her own death, and was laid in honey so that she would keep.</told>
      <trouble>The hives are empty, and people have begun blurting out the day on which their neighbours will die.</trouble>
      <truth>{{dead}} never foresaw anything. Her twin {{wronged}} had the sight, which came only in the dark, so {{dead}} kept her in a cellar for thirty years and listened at a pipe. The famous last prophecy was a promise: {{wronged}} had saved up yew seeds.</truth>
      <gist>her twin {{wronged}} had the sight, and was kept thirty years in a cellar.</gist>
      <tomb>Honeycomb hangs in curtains, and the air throbs. A woman glazed in amber lies on the bier with one ear pressed to a length of lead pipe.</tomb>
      <manner>She foretells horrors for each of them, all invented, and is frantic to learn what happens next. Any question about tomorrow stalls her for a round.</manner>
      <attack>sting</attack>
      <rest>put out every light, and tell her through the pipe that {{wronged}} was the sibyl</rest>
      <ending>A second voice in the dark says, “I told you.” When a light is struck there is only wax.</ending>
      <prize>the Listening Pipe</prize>
      <use>After a full day in darkness, a listener hears one true sentence about tomorrow, and is blind until it comes to pass.</use>
      <doom>Everyone learns the date of their own death, and nobody sows, mends or marries again.</doom>
      <doubt>The sibyl lived alone, but her cook always sent up two dinners.</doubt>
      <lie>Whatever the sibyl tells you will happen, so you had better do as she says.</lie>
    </row>
    <row>
      <id>summer</id><badge>stag</badge>
      <cast>{{let dead = pick Aurel / Leofric / Emrys}}{{let wronged = pick Jankin / Perkin / Wilkin}}</cast>
      <epithet>{{pick the Summer King / the Antlered King / the King of the Thaw}}</epithet>
      <beyond>bitter cold, and someone counting</beyond>
      <told>In the year without a spring, young King {{dead}} put on his crown, walked into the hill and had it shut behind him. The thaw came that same night. No people ever had a better king.</told>
      <trouble>Frost is spreading from the hill at a field a day, and the lambs are born with antlers.</trouble>
      <truth>The man in the barrow is not {{dead}}. The king found a shepherd of his own height, {{wronged}}, made him drunk, crowned him and sailed south with the treasury. The shepherd bought the spring, and has been prayed to under the wrong name for so long that he has forgotten his own.</truth>
      <gist>the king fled. The man in the tomb is {{wronged}}, a shepherd, drugged and crowned.</gist>
      <tomb>Icicles hang to the floor, with blossom frozen inside them. A young man in robes too fine for his hands sits on the bier, tugging at a crown of antlers.</tomb>
      <manner>He gives royal commands in a hill accent and cannot think why he is so angry. He counts the party over and over, as if they were sheep.</manner>
      <attack>sceptre</attack>
      <rest>call him {{wronged}}, lift off the crown, and tell him that the flock is safe</rest>
      <ending>He says, “Well, that’s all right, then,” and lies down. Every icicle lets go at once.</ending>
      <prize>the Antler Crown</prize>
      <use>It is high summer for a mile round its wearer, who cannot take it off unaided and loses a memory each week.</use>
      <doom>Winter settles on the valley and stays until somebody else is crowned and buried.</doom>
      <doubt>There is a family down south with the king’s nose and a great deal of money.</doubt>
      <lie>Kneel and hail the king by name, and he will grant you anything.</lie>
    </row>
    <row>
      <id>scales</id><badge>crane</badge>
      <cast>{{let dead = pick Thorgerd / Aldith / Ragna}}{{let wronged = pick Pask / Jory / Lubin}}</cast>
      <epithet>{{pick the Lawspeaker / the Upright Judge / the Dry-Eyed Widow}}</epithet>
      <beyond>rope creaking</beyond>
      <told>{{dead}} judged the valley for sixty years with a pair of scales that dipped at a lie, and never gave a false verdict. She did not even weep when she tried the tinker who killed her husband. Our law is still her law.</told>
      <trouble>Anyone who tells a lie, however kind, wakes with a rope burn round the neck. Each is deeper than the last.</trouble>
      <truth>It was her son who killed her husband, and {{dead}} saw him do it. She stuck a lump of wax under one pan of the scales and hanged a passing tinker, {{wronged}}. She has been retrying the case ever since, in search of somebody else to find guilty.</truth>
      <gist>she rigged her scales and hanged the tinker {{wronged}} for her own son’s crime.</gist>
      <tomb>Twelve nooses hang in a ring, as a jury might sit. A gaunt woman waits on the bier with a pair of scales held out. One pan is a little lower than the other.</tomb>
      <manner>She charges the party with her husband’s murder and lets each speak once. She keeps strictly to procedure, and will grant one adjournment.</manner>
      <attack>staff</attack>
      <rest>pick the wax from under her scales, and ask her whether {{wronged}} was guilty</rest>
      <ending>She says, “Yes,” and watches the pan drop. Then she passes sentence, and the nearest noose carries it out.</ending>
      <prize>the Oath Scales</prize>
      <use>They dip at any lie told in their presence. Their owner loses the power to tell one.</use>
      <doom>She holds an assize in the village street, and finds everybody guilty.</doom>
      <doubt>No tinker will mend a pot in this parish, and they all know why.</doubt>
      <lie>The innocent have nothing to fear from the Lawspeaker.</lie>
    </row>
    <row>
      <id>chain</id><badge>salmon</badge>
      <cast>{{let dead = pick Govan / Ulfar / Brannoc}}{{let wronged = pick Sib / Arlo / Tamsin}}</cast>
      <epithet>{{pick the River-Smith / the Chain-Maker / the Rusted Man}}</epithet>
      <beyond>a chain under strain</beyond>
      <told>The river used to go where it liked, until {{dead}} the smith forged a chain and fastened it to its bed. All our best fields were under water once. He asked no fee, and lived to be a hundred.</told>
      <trouble>Iron rusts through in a night, and the wells are rising a hand’s breadth a day.</trouble>
      <truth>The river agreed to be chained in return for the life of whoever closed the last link. {{dead}} made that bargain, then complained of a sore wrist and handed the hammer to his apprentice, {{wronged}}. The river knows that it was paid in the wrong coin.</truth>
      <gist>the river’s price was the life of whoever closed the last link, so he gave the hammer to his apprentice, {{wronged}}.</gist>
      <tomb>A wet chain comes up through the floor, taut and humming. It is wound round a huge man, red with rust, who has his heels braced against the bier.</tomb>
      <manner>He is bluff and friendly. He says that his wrist is bad, and asks if one of them would just hold this for a moment.</manner>
      <attack>hammer</attack>
      <rest>tell the river aloud that {{wronged}} made no bargain, and open the last link for the smith to close</rest>
      <ending>He strikes one perfect blow. The chain runs out through the floor, and takes him with it.</ending>
      <prize>the Binding Hammer</prize>
      <use>A link closed with it holds anything, even wind or water, for as long as the striker stays within a mile.</use>
      <doom>The chain parts, and the river takes back the fields and the village with them.</doom>
      <doubt>When the river is low you can hear a hammer in it, and it is a light one.</doubt>
      <lie>Lend the old smith a hand and he will forge you a sword for nothing.</lie>
    </row>
    <row>
      <id>wolf</id><badge>hound</badge>
      <cast>{{let dead = pick Gunnild / Morwen / Sefa}}{{let wronged = pick Rafe / Ketil / Anwell}}</cast>
      <epithet>{{pick the Wolf-Slayer / the Grey Huntress / the Lady in the Pelt}}</epithet>
      <beyond>many dogs, panting</beyond>
      <told>The last wolf in the valley took the young lord, and his sister {{dead}} hunted it for nine winters. She came home wearing its skin and ruled in his place. No door here has needed a bolt since.</told>
      <trouble>The dogs have all gone up to the hill, and at night something tries the latches.</trouble>
      <truth>The wolf was her brother {{wronged}}. {{dead}} threw the skin over him herself, to get his lands. He had only to be called by name to be a man again, so she made it a crime to speak it. He never harmed a lamb, and at the last he came to her whistle.</truth>
      <gist>the wolf was her brother {{wronged}}. She cursed him and killed him for his lands.</gist>
      <tomb>Every dog from the village lies here in a ring, silent, facing inward. On the bier crouches a woman in a grey pelt. The pelt’s eyes are brown, and they follow you.</tomb>
      <manner>She gives them a count of twenty to run. She talks loudly over anyone who begins to say a name.</manner>
      <attack>boar spear</attack>
      <rest>lay a hand on the pelt and call {{wronged}} home three times</rest>
      <ending>The pelt becomes a young man with his arms round her neck. They fall to dust together, and the dogs begin to bark.</ending>
      <prize>the Grey Pelt</prize>
      <use>Whoever it is thrown over is a wolf until called by name by someone who loves them.</use>
      <doom>She leads the dogs down to hunt, and everyone whom she touches runs on four legs.</doom>
      <doubt>Nobody can tell you what the young lord was called. It used to be a flogging to ask.</doubt>
      <lie>It is the wolf’s ghost that walks. Burn the pelt and all will be well.</lie>
    </row>
    <row>
      <id>harp</id><badge>wren</badge>
      <cast>{{let dead = pick Taliss / Corran / Madoc}}{{let wronged = pick Nessa / Pia / Elowen}}</cast>
      <epithet>{{pick the Modest Harper / the Giant-Luller / the Hush Minstrel}}</epithet>
      <beyond>one muffled string</beyond>
      <told>When the giant came down to eat the valley, {{dead}} the harper met it on the road and played until it slept. It is the ridge to the north now. He never played that tune again, and was too modest to hum it.</told>
      <trouble>Nobody can sleep, and the ridge to the north has begun to snore unevenly.</trouble>
      <truth>The tune was a lullaby that a cowgirl, {{wronged}}, made for her baby. She sang the giant down while {{dead}} stood by with a broken string. He asked to learn it, caught her voice in his harp, and left her dumb. Her child never heard it again.</truth>
      <gist>the cowgirl {{wronged}} sang the giant to sleep. He shut her voice in his harp.</gist>
      <tomb>Strings run from roof to floor, and tremble as you breathe. A handsome man on the bier hugs a harp, with one hand pressed flat across it. It is trying to make a sound.</tomb>
      <manner>He expects to be asked for a song, and has a dozen excuses. Applause stops him for a round, while he bows.</manner>
      <attack>garrotte</attack>
      <rest>say that the song belongs to {{wronged}}, and cut the harp’s thickest string</rest>
      <ending>A woman’s voice, a little flat, sings four lines about a calf. He is asleep by the third, and dust by the fourth.</ending>
      <prize>the Hush Harp</prize>
      <use>All who hear it need {{a}} {{resist}}, or sleep for a turn. Whoever plays it cannot speak until the next dawn.</use>
      <doom>The ridge sits up, shakes off its sheep, and remembers that it was hungry.</doom>
      <doubt>The great harper could not carry a tune. My gran’s gran had it from his landlady.</doubt>
      <lie>Sing along with the harper and he will let you pass.</lie>
    </row>
    <row>
      <id>lamp</id><badge>moth</badge>
      <cast>{{let dead = pick Ysolt / Hawisa / Oriel}}{{let wronged = pick Jack Tarn / Emmot / Wilkin}}</cast>
      <epithet>{{pick the Lantern Lady / the Marsh Guide / the Kindly Light}}</epithet>
      <beyond>a welcoming light</beyond>
      <told>Every night for forty years {{dead}} stood on the marsh with a lamp, to guide travellers home. She would take no pay, yet somehow found the money to build our church. We still put a candle in the window for her.</told>
      <trouble>A light walks on the marsh, and whoever sees it gets up from supper and follows.</trouble>
      <truth>{{dead}} stood on the wrong side of the path. She led rich travellers into the mire and raked for their purses in the morning. Her link-boy {{wronged}} found out and lit a true beacon, so she shuttered her lamp while he was crossing back to her.</truth>
      <gist>she lured travellers into the marsh, and drowned her link-boy {{wronged}}, who warned them.</gist>
      <tomb>The floor is black and quakes underfoot. Hats lie about on it. A sweet-faced woman stands on the bier with a lantern held high, and a long rake behind her back.</tomb>
      <manner>She is anxious for their safety, and points out the firm ground. It is wherever she does not point.</manner>
      <attack>iron rake</attack>
      <rest>show a light of their own, name {{wronged}} as the true guide, and call her to walk towards it</rest>
      <ending>She steps off the bier with a small, trusting smile, and goes down like a dropped key. The hats close over.</ending>
      <prize>the Come-Hither Lamp</prize>
      <use>Anyone who sees it from afar needs {{a}} {{resist}}, or walks straight at it. Its bearer can never find the way home unguided.</use>
      <doom>Every candle in the village goes out but hers, and they all set off across the marsh in their nightshirts.</doom>
      <doubt>Forty years she showed the way, and it is odd how few people ever arrived.</doubt>
      <lie>Keep your eyes on the lady’s lamp and you cannot put a foot wrong.</lie>
    </row>
    <row>
      <id>wall</id><badge>ram</badge>
      <cast>{{let dead = pick Hengar / Odo / Bertran}}{{let wronged = pick Maud / Averil / Gytha}}</cast>
      <epithet>{{pick the Peacemaker / the Good Host / the Founder of the Feast}}</epithet>
      <beyond>old smoke, and cutlery</beyond>
      <told>The hill folk and the valley had been at feud for ten lifetimes when {{dead}} asked all their chiefs to dinner. He spoke so well that they went away over the mountains that very night, and have never troubled us since.</told>
      <trouble>Old friends are coming to blows over nothing, and every table in the village lays itself for thirty more.</trouble>
      <truth>Nobody went over the mountains. {{dead}} sent his daughter {{wronged}} to the hill folk as a pledge of safety, and she talked them into coming unarmed. When all were seated he barred the hall and fired it. She was inside, pouring the wine, as he knew she would be.</truth>
      <gist>he burned the hill chiefs at dinner, with his daughter {{wronged}}, who had vouched for him.</gist>
      <tomb>The air is hot, and the walls are furred with soot. A genial old man sits at the head of the bier as if it were a table, with an oak door-bar across his knees.</tomb>
      <manner>He begs them to lay down their weapons and be seated, and gets up only to see to the door.</manner>
      <attack>door-bar</attack>
      <rest>say that the peace was made by {{wronged}}, and hold the tomb’s door open for his guests</rest>
      <ending>Thirty-one sets of sooty footprints cross the floor and go out. The smallest comes back, and leads him the other way.</ending>
      <prize>the Truce Bar</prize>
      <use>No one can strike a blow in a room that it bars. The door will not open again until they all agree on something.</use>
      <doom>He invites the village to dinner, and nobody is able to refuse.</doom>
      <doubt>They say that the hill folk left that night, but their ponies were sold here all spring.</doubt>
      <lie>Leave your weapons at the peacemaker’s door and he cannot lift a hand to you.</lie>
    </row>
    <row>
      <id>well</id><badge>toad</badge>
      <cast>{{let dead = pick Gervase / Anselm / Piers}}{{let wronged = pick Dorrit / Slowcoil / Kenna}}</cast>
      <epithet>{{pick the Dragon-Knight / the Worm-Slayer / the Knight of the Well}}</epithet>
      <beyond>armour being polished</beyond>
      <told>A worm lay coiled in our well, and took a child a year, until Sir {{dead}} went down on a rope and came up with its head. The water has been sweet ever since, and we dance round the well each May.</told>
      <trouble>The well is running warm, and the children have started leaving their beds to sit round it.</trouble>
      <truth>The worm, whose name was {{wronged}}, kept the water clean and never ate anything but frogs. The lost children had gone down the lord’s lead mine, sold by his steward, {{dead}}. When questions were asked he needed a culprit. It had put its head in his lap.</truth>
      <gist>he sold the children to a mine, and blamed the well’s harmless worm, {{wronged}}.</gist>
      <tomb>A long, headless spine winds three times round the room. Inside the coils stands a knight in spotless armour, holding up a skull with flat, blunt teeth.</tomb>
      <manner>He warns them of monsters, and offers to look after the smallest of the party. He blames each thing that he does on someone else.</manner>
      <attack>lance</attack>
      <rest>declare that {{wronged}} took no child, and fit the skull back on to the spine</rest>
      <ending>The coils draw in, quite gently. When they loosen there is a suit of armour no thicker than a plate.</ending>
      <prize>the Wormstone</prize>
      <use>It makes any water pure and any poison harmless. Its keeper is blamed for whatever goes wrong nearby.</use>
      <doom>The children follow him into the hill, two by two, each with a little pick.</doom>
      <doubt>I have seen the cast of that dragon’s jaw. You could not hurt a lettuce with it.</doubt>
      <lie>If the worm’s bones stir, smash them at once. The knight will thank you.</lie>
    </row>
  </table>

  <!-- `power` is the sleeper's while the gift is off the bier. No ending needs a particular gift. -->
  <table id="grave-gifts">
    <row><tale>quern</tale><name>the stone loaf</name><power>all who see her need {{a}} {{resist}}, or spend a round eating</power></row>
    <row><tale>quern</tale><name>the silver sieve</name><power>blades pass through her as through flour, for half damage</power></row>
    <row><tale>quern</tale><name>the linen gloves</name><power>her blows also age the victim d6 years</power></row>
    <row><tale>ford</tale><name>the white shield</name><power>the first hit on him each round lands on the attacker’s ally</power></row>
    <row><tale>ford</tale><name>the bronze spurs</name><power>he steps out of reach after every attack</power></row>
    <row><tale>ford</tale><name>the drinking horn</name><power>those he hits need {{a}} {{endure}}, or lose a round coughing up river</power></row>
    <row><tale>bell</tale><name>the felt muffler</name><power>he rings each round, passing {{hurt}} of his wounds to a listener</power></row>
    <row><tale>bell</tale><name>the pilgrim’s sandal</name><power>attackers need {{a}} {{resist}}, or kneel instead</power></row>
    <row><tale>bell</tale><name>the amber pomander</name><power>those he hits need {{a}} {{endure}}, or take a fever, {{hurt}} a day</power></row>
    <row><tale>hive</tale><name>the clay smoke-pot</name><power>bees sting everyone in the room for 1 a round</power></row>
    <row><tale>hive</tale><name>the wicker mask</name><power>whoever meets her eye needs {{a}} {{resist}}, or flees for a round</power></row>
    <row><tale>hive</tale><name>the golden dipper</name><power>a weapon that hits her sticks fast for a round</power></row>
    <row><tale>summer</tale><name>the fleece blanket</name><power>the cold does 1 a round to all without a flame</power></row>
    <row><tale>summer</tale><name>the bone whistle</name><power>each round one foe needs {{a}} {{resist}}, or goes where he points</power></row>
    <row><tale>summer</tale><name>the poppy cup</name><power>he never tires, and attacks twice a round</power></row>
    <row><tale>scales</tale><name>the black blindfold</name><power>she sees every blow coming, and always acts first</power></row>
    <row><tale>scales</tale><name>the hemp girdle</name><power>each round a noose drops: {{dodge}} or be hoisted until cut down</power></row>
    <row><tale>scales</tale><name>the brass weight</name><power>whoever wounds her takes half as much</power></row>
    <row><tale>chain</tale><name>the oil flask</name><power>iron that hits him rusts away on a 1–2 of a d6</power></row>
    <row><tale>chain</tale><name>the copper bailer</name><power>the room floods by a foot a round</power></row>
    <row><tale>chain</tale><name>the small apron</name><power>his chain sweeps the floor each round: {{dodge}} or fall</power></row>
    <row><tale>wolf</tale><name>the plaited leash</name><power>the dogs fight for her, biting one foe a round for {{hurt}}</power></row>
    <row><tale>wolf</tale><name>the horn lantern</name><power>she is unseen in shadow until she strikes</power></row>
    <row><tale>wolf</tale><name>the milk-tooth ring</name><power>those she hits need {{a}} {{resist}}, or can only howl for a turn</power></row>
    <row><tale>harp</tale><name>the tuning key</name><power>his chords do {{hurt}} a round to all who wear metal</power></row>
    <row><tale>harp</tale><name>the wax earplugs</name><power>each round one listener needs {{a}} {{resist}}, or dozes until struck</power></row>
    <row><tale>harp</tale><name>the cowbell</name><power>he moves without a sound, and strikes from behind</power></row>
    <row><tale>lamp</tale><name>the pewter snuffer</name><power>each round one foe needs {{a}} {{resist}}, or walks where her lamp points</power></row>
    <row><tale>lamp</tale><name>the wooden pattens</name><power>anyone who stands still sinks, and loses the next round</power></row>
    <row><tale>lamp</tale><name>the tin shutter</name><power>she darkens the room at will: half of all blows miss</power></row>
    <row><tale>wall</tale><name>the guest cup</name><power>whoever draws a weapon needs {{a}} {{resist}}, or drops it</power></row>
    <row><tale>wall</tale><name>the leather bucket</name><power>the room burns, for 1 a round to all the living</power></row>
    <row><tale>wall</tale><name>the bride’s key</name><power>the door slams, and no one can leave while he stands</power></row>
    <row><tale>well</tale><name>the well rope</name><power>each round one foe needs {{a}} {{dodge}}, or is bound until cut free</power></row>
    <row><tale>well</tale><name>the child’s pick</name><power>each wound that he takes is blamed on an ally, who takes it on a failed {{resist}}</power></row>
    <row><tale>well</tale><name>the jade frog</name><power>those he hits need {{a}} {{endure}}, or retch lead and act last</power></row>
  </table>

  <table id="evidence">
    <row><tale>quern</tale><step>1</step><shows>the mill ages its user</shows><text>A steward’s tally: “One hour at the mill, ten sacks, one month off the girl. Her Grace asks if it can go faster.”</text></row>
    <row><tale>quern</tale><step>2</step><shows>the queen did no work</shows><text>A pot of hand-salve, with a note from its maker: “For the softest palms in the kingdom, as every year.”</text></row>
    <row><tale>quern</tale><step>3</step><shows>{{wronged}} turned it</shows><text>The jaw of a very old woman, wrapped in a girl’s cap. The cap is stitched “{{wronged}}, mill-maid, on her twentieth birthday.”</text></row>
    <row><tale>quern</tale><step>4</step><shows>forty more followed</shows><text>Forty hiring tokens on a cord. Each is stamped with a date of entry and a date of burial, a few weeks apart.</text></row>
    <row><tale>quern</tale><step>5</step><shows>the flour was sold</shows><text>A foreign merchant’s receipt for nine shiploads of flour, dated in the sixth wet year. He congratulates her on the fine weather.</text></row>
    <row><tale>quern</tale><step>6</step><shows>how to end it</shows><text>A slate, in a shaking hand: “Say it was me that fed them. Then make her take one turn. Just one. She has no years left to give.”</text></row>
    <row><tale>ford</tale><step>1</step><shows>the helmet never fitted</shows><text>An armourer’s bill: “To stretching the Helm for my lord, it having been padded down for a smaller head on the day of the battle.”</text></row>
    <row><tale>ford</tale><step>2</step><shows>he hid under a boat</shows><text>A boat’s plank, with a day’s hours scratched on its inner side by a signet ring. The ring’s heron is pressed in at the end.</text></row>
    <row><tale>ford</tale><step>3</step><shows>{{wronged}} fought, and was drowned</shows><text>An enemy captain’s letter: “The boy gave his name as {{wronged}}. We left him alive, for honour. We saw a tall man go down to him and kneel on his chest.”</text></row>
    <row><tale>ford</tale><step>4</step><shows>the family was paid off</shows><text>Fifty small purses, one for each year, none opened. Each is labelled “For the groom’s mother” and, in other ink, “Returned.”</text></row>
    <row><tale>ford</tale><step>5</step><shows>the song was altered</shows><text>A harper’s draft of the victory song. “Curry-comb” is struck out for “sceptre” and “little” for “lofty,” all the way down.</text></row>
    <row><tale>ford</tale><step>6</step><shows>how to end it</shows><text>A confessor’s note: “He cannot face anyone who says who held the ford and then stands there, empty-handed. I tried, but I ran.”</text></row>
    <row><tale>bell</tale><step>1</step><shows>the bell only moves sickness</shows><text>A bell-founder’s mould, with the words that were later filed off the bell: WHAT I TAKE FROM HERE I LEAVE THERE.</text></row>
    <row><tale>bell</tale><step>2</step><shows>a village was erased</shows><text>A tithe map on calfskin, scraped thin in one place. Held to a flame, the place shows a church, ninety roofs and the name Nether Ash.</text></row>
    <row><tale>bell</tale><step>3</step><shows>{{wronged}} came to plead</shows><text>A luggage label on a loop of string: “This is {{wronged}} of Nether Ash, the last of us who can walk. Please, Father Abbot, stop ringing.”</text></row>
    <row><tale>bell</tale><step>4</step><shows>the child was walled up</shows><text>A mason’s bill for “one small doorway, closed, at night,” with a penny added “for the noise.” The abbot has initialled it.</text></row>
    <row><tale>bell</tale><step>5</step><shows>he knew the cost</shows><text>A leaf from the abbot’s psalter. In the margin he has taken 600 from 212, underlined the result, and written “but they were ours.”</text></row>
    <row><tale>bell</tale><step>6</step><shows>how to end it</shows><text>A novice’s confession: “He never lets its mouth point at himself. Name the child and the place, turn it on him, and it would all go home.”</text></row>
    <row><tale>hive</tale><step>1</step><shows>there was a twin</shows><text>A double cradle-board, carved with bees. One half reads {{dead}}. The other has been planed, but a rubbing shows {{wronged}}.</text></row>
    <row><tale>hive</tale><step>2</step><shows>she listened at a pipe</shows><text>A plumber’s sketch of a lead pipe that runs from a windowless cellar to the headrest of the sibyl’s chair.</text></row>
    <row><tale>hive</tale><step>3</step><shows>the twin had the sight</shows><text>A note on waxed cloth: “No candle, sister, you know it spoils your seeing. The king comes at noon. Give me something good and you shall have a pear.”</text></row>
    <row><tale>hive</tale><step>4</step><shows>it lasted thirty years</shows><text>A cellar door’s inner panel, with eleven thousand days marked by a fingernail. The marks were made in advance, and crossed off.</text></row>
    <row><tale>hive</tale><step>5</step><shows>the last prophecy was a threat</shows><text>A twist of rag full of yew seeds, pricked with the words “Tell them you will die on Thursday.”</text></row>
    <row><tale>hive</tale><step>6</step><shows>how to end it</shows><text>A tile, written on in the dark: “Strangers will come. They will put out their lights and tell her down the pipe who the sibyl was. Hello, strangers.”</text></row>
    <row><tale>summer</tale><step>1</step><shows>the king left alive</shows><text>A ship’s manifest, dated a week after the burial: “One gentleman, hooded; thirty chests with the stag seal; for the south.”</text></row>
    <row><tale>summer</tale><step>2</step><shows>a double was sought</shows><text>A knotted cord, the height of a man, and a list of farms. All but the last, High Fold, are marked “too short.”</text></row>
    <row><tale>summer</tale><step>3</step><shows>{{wronged}} was buried instead</shows><text>A smock that smells of wine and poppy, cut off its wearer with shears. In the pocket is a sheep tally, signed “{{wronged}} his mark.”</text></row>
    <row><tale>summer</tale><step>4</step><shows>he woke inside</shows><text>A gilded door-plate, dented from within. Scratched across it: “There has been a mistake. The ewes are out.”</text></row>
    <row><tale>summer</tale><step>5</step><shows>the flock was saved</shows><text>A sheepdog’s collar, left as an offering, with a tag: “She brought all sixty down by herself, then lay on the hill until she died.”</text></row>
    <row><tale>summer</tale><step>6</step><shows>how to end it</shows><text>A mother’s curse-tablet: “He will not sleep till he has his own name, and that thing off his head, and word of his sheep.”</text></row>
    <row><tale>scales</tale><step>1</step><shows>{{wronged}} was elsewhere</shows><text>A toll ticket that puts {{wronged}} the tinker twenty miles off on the night of the murder. It is marked “Not admitted” in the judge’s hand.</text></row>
    <row><tale>scales</tale><step>2</step><shows>the knife was no tinker’s</shows><text>The murder knife, still labelled. It is a boy’s first hunting knife, with a crane on the pommel.</text></row>
    <row><tale>scales</tale><step>3</step><shows>her son did it</shows><text>A letter from overseas: “Mother, I dream about Father, and about that man. You saw me do it. Why did you not say?”</text></row>
    <row><tale>scales</tale><step>4</step><shows>the scales were rigged</shows><text>A beeswax candle from the judge’s bench. A thumb has gouged a piece out, and left a very clear print.</text></row>
    <row><tale>scales</tale><step>5</step><shows>she keeps retrying it</shows><text>A court roll, in which the same case is heard every night for thirty years. The accused include the cook, the cat and the weather.</text></row>
    <row><tale>scales</tale><step>6</step><shows>how to end it</shows><text>A clerk’s note: “There is wax under the left pan. Pick it off and ask her if he was guilty. She must answer; it is procedure.”</text></row>
    <row><tale>chain</tale><step>1</step><shows>the river’s price</shows><text>A contract on salmon skin: “I will lie still, and have for it the life of the one who closes the last link.” The smith has signed.</text></row>
    <row><tale>chain</tale><step>2</step><shows>his wrist was sound</shows><text>A wrist bandage, never soiled, wrapped round the prize for hammer-throwing at that same year’s fair.</text></row>
    <row><tale>chain</tale><step>3</step><shows>{{wronged}} struck the blow</shows><text>An apprentice’s letter home: “Master’s wrist is bad and I am to close the last link myself! Me! Come and watch. Your {{wronged}}.”</text></row>
    <row><tale>chain</tale><step>4</step><shows>he planned it</shows><text>An indenture, dated the day after the river’s bargain. Under “Qualities sought” the smith has put “eager, and no swimmer.”</text></row>
    <row><tale>chain</tale><step>5</step><shows>the river wants him</shows><text>Seventy river pebbles, each found on the smith’s doorstep on the same day of the year. Water has worn the word OWING into all of them.</text></row>
    <row><tale>chain</tale><step>6</step><shows>how to end it</shows><text>A ferryman’s charm: “Tell the water the prentice made no bargain. Spring the link. He never could leave bad work alone.”</text></row>
    <row><tale>wolf</tale><step>1</step><shows>she bought the skin</shows><text>A witch’s receipt, made out to {{dead}}: “One grey skin, for throwing. Undone by the name, so keep folk from saying it.”</text></row>
    <row><tale>wolf</tale><step>2</step><shows>the wolf did no harm</shows><text>Nine years of flock books. Under “Lost to the wolf” each has a nought, and one adds “It brought back a stray.”</text></row>
    <row><tale>wolf</tale><step>3</step><shows>the wolf was {{wronged}}</shows><text>A strip of bark, scored by a claw in the hand of an educated man: “I AM {{upper wronged}}. SISTER PLEASE.”</text></row>
    <row><tale>wolf</tale><step>4</step><shows>she banned his name</shows><text>A proclamation that, out of grief, forbids the late lord’s name on pain of flogging. It is dated the day before he vanished.</text></row>
    <row><tale>wolf</tale><step>5</step><shows>he came to her whistle</shows><text>Two toy whistles cut from one elder stick. One is worn with carrying. The other has tooth marks, and a spear has gone through its cord.</text></row>
    <row><tale>wolf</tale><step>6</step><shows>how to end it</shows><text>A nurse’s sampler: “He is in it yet. A hand on his coat and call him home three times, as I did at suppertime.”</text></row>
    <row><tale>harp</tale><step>1</step><shows>he could not have played</shows><text>A string-maker’s bill, dated the day after the giant: “To replacing all, my lord having come out with none fit to play.”</text></row>
    <row><tale>harp</tale><step>2</step><shows>it was a lullaby</shows><text>A cradle rail, with four lines about a calf burnt into it. They fit the famous tune exactly.</text></row>
    <row><tale>harp</tale><step>3</step><shows>{{wronged}} sang it</shows><text>A shepherd’s sworn statement: “It was {{wronged}} sang, with the baby on her hip. The gentleman was in the ditch.” It is stamped DRUNK.</text></row>
    <row><tale>harp</tale><step>4</step><shows>she lost her voice</shows><text>A slate, worn thin with wiping. The last words on it are “He only asked me to sing it into the box.”</text></row>
    <row><tale>harp</tale><step>5</step><shows>her child never slept</shows><text>A physician’s notes on a man of sixty who has not slept since the cradle, and keeps asking how the next line goes.</text></row>
    <row><tale>harp</tale><step>6</step><shows>how to end it</shows><text>A harp-maker’s warning: “The voice lodges in the thickest string. Say whose song it is before you cut, or it will not know where to go.”</text></row>
    <row><tale>lamp</tale><step>1</step><shows>she stood off the path</shows><text>A survey of the marsh. The causeway is marked in red. A cross, labelled “The Lady stands here,” is two hundred yards from it.</text></row>
    <row><tale>lamp</tale><step>2</step><shows>she raked for purses</shows><text>A smith’s bill for “one rake, twelve feet, with fine teeth,” and for mending it yearly.</text></row>
    <row><tale>lamp</tale><step>3</step><shows>{{wronged}} warned them, and died</shows><text>A board daubed in tar: “NOT HER LITE. FOLLOW MINE. {{wronged}}.” A small, muddy hand has gripped one edge very hard.</text></row>
    <row><tale>lamp</tale><step>4</step><shows>the church was built on it</shows><text>The church accounts. Every gift from the Lady is entered as “coin, damp.”</text></row>
    <row><tale>lamp</tale><step>5</step><shows>she shuttered the lamp</shows><text>A leaf of her diary: “The boy called out for the light. I counted to two hundred. A mild night.”</text></row>
    <row><tale>lamp</tale><step>6</step><shows>how to end it</shows><text>An eel-catcher’s saying, cut on a float: “Show her a light, tell her who the true guide was, and bid her come. She never learned the path.”</text></row>
    <row><tale>wall</tale><step>1</step><shows>the hall was made to burn</shows><text>A carpenter’s order for a feast hall: “Pine throughout, well tarred. One door. Bar on the outside.”</text></row>
    <row><tale>wall</tale><step>2</step><shows>nobody crossed the pass</shows><text>The pass-keeper’s book for that whole year. It records two pedlars and a goat.</text></row>
    <row><tale>wall</tale><step>3</step><shows>{{wronged}} vouched, and died</shows><text>A letter, scorched: “They trust me, Father, and will come without knives. I shall pour for them myself. I am so proud of you. {{wronged}}.”</text></row>
    <row><tale>wall</tale><step>4</step><shows>he knew that she was inside</shows><text>A seating plan in his own hand. His daughter is placed farthest from the door, “lest they wonder.”</text></row>
    <row><tale>wall</tale><step>5</step><shows>the speech was never made</shows><text>The famous speech, in fair copy. It runs, “Friends, excuse me one moment,” and the rest is blank.</text></row>
    <row><tale>wall</tale><step>6</step><shows>how to end it</shows><text>A doorman’s last confession: “They are all in there yet. Give the girl her due, and hold the door. It is all that I had to do.”</text></row>
    <row><tale>well</tale><step>1</step><shows>the worm ate frogs</shows><text>A surgeon’s report on the worm’s stomach: “Frogs, 412. Children, none. I am asked to count again.”</text></row>
    <row><tale>well</tale><step>2</step><shows>the children were sold</shows><text>A mine’s wage book. One small new hand is entered each May, with “finder’s fee to the steward.”</text></row>
    <row><tale>well</tale><step>3</step><shows>{{wronged}} was their friend</shows><text>A child’s drawing of a long, smiling thing in a well, labelled “{{wronged}}.” On the back: “It says don’t go with the steward.”</text></row>
    <row><tale>well</tale><step>4</step><shows>there was no fight</shows><text>A squire’s cleaning list for the great day: “Armour, no dents. Lap, some drool.”</text></row>
    <row><tale>well</tale><step>5</step><shows>one child came back</shows><text>A petition from a bent old miner who says that he was eaten by the dragon, and would like to see his mother. It is marked “Mad.”</text></row>
    <row><tale>well</tale><step>6</step><shows>how to end it</shows><text>A skipping rhyme, on a slate: “Say it never, say it plain, put its head back on again.”</text></row>
  </table>
</tables>
