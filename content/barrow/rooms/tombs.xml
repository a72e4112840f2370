<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "tombs". See ../stock/scene.md for the fields. -->
<table id="tombs-rooms">
  <row>
    <name>The Light Sleepers</name>
    <look>Stone **coffins** lie here, each with a small bell on a wire. **One bell** is trembling.</look>
    <one>**Coffins.** The wires run to the fingers of the dead, in case of mistakes. A shout sets them all ringing, and calls for a wandering check.</one>
    <two>**One bell** belongs to a steward, quite dead, who wants to know what the noise is. Given a full report, he describes the tomb, the sleeper’s temper, and what {{prize}} does.</two>
    <hint>one small bell, trembling</hint>
    <brief>A dead steward rings for news. In return he describes the tomb and {{prize}}.</brief>
    <spot>Tied to the bell wire</spot>
  </row>
  <row>
    <name>The Lodging House</name>
    <look>The lids are off the **coffins**, and there is straw in them. A **slate** gives prices by the night.</look>
    <one>**Slate.** The {{gang}} ran this as an inn until the owners came back. The last line reads “Sharing, half price.”</one>
    <two>**Coffins.** A night in one heals double. At some point the sleeper is joined by a skeleton {{weakling}}, which is cold and takes the blanket but does no harm unless screamed at.</two>
    <hint>straw and old socks</hint>
    <brief>Sleep in a coffin to heal double. Its skeleton joins you, harmless unless screamed at.</brief>
    <spot>In the straw</spot>
  </row>
  <row>
    <name>The Seven Physicians</name>
    <look>The **coffins** are carved with **doctors**. Each clutches a stone medicine bag and points accusingly at the next.</look>
    <one>**Doctors.** They attended {{dead}} at the last, and were buried for it. Knock, and one gives an opinion through the lid. The first is for leeches and the second for amputation.</one>
    <two>**If a third is asked,** that opinion is always right, and names the cure for any poison, curse or disease.</two>
    <hint>muffled disagreement</hint>
    <brief>Buried doctors advise through their lids. The third opinion is always right.</brief>
    <spot>In a stone medicine bag</spot>
  </row>
  <row>
    <name>The Nested Coffin</name>
    <look>Among plain coffins lies one of **gilded wood**, with **DO NOT** in large letters on the lid.</look>
    <one>**DO NOT.** Inside is another, marked PLEASE, and inside that a third, marked VERY WELL. The third holds a spring-loaded scythe blade, for whoever leans over it: {{dodge}} or take {{harm}}.</one>
    <two>**Gilded wood.** The gilding would scrape off for {{petty}}.</two>
    <hint>a spring, creaking</hint>
    <brief>Three nested coffins: DO NOT, PLEASE, VERY WELL. The last holds a blade, {{harm}}.</brief>
    <spot>Under the outer lid</spot>
  </row>
  <row>
    <name>The Quarrel</name>
    <look>**Two coffins** have been dragged as far apart as they will go. **Grooves** in the floor show that it has happened often.</look>
    <one>**Two coffins.** A husband and wife lie in them, not speaking. Each asks the party to take a message to the other. Three messages, tactfully improved, reconcile them, and they give up their rings ({{handsome}} the pair).</one>
    <two>**Grooves.** An accurate message sends both coffins charging along these, for {{harm}} to the messenger.</two>
    <hint>a pointed silence</hint>
    <brief>A dead couple send insults by the party. Tact earns {{handsome}}; accuracy, {{harm}}.</brief>
    <spot>Under the wife’s coffin</spot>
  </row>
  <row>
    <name>The Boat Burials</name>
    <look>The **coffins** are shaped like boats, and all point the same way. They creak as if at anchor. **One boat** is empty, and wet.</look>
    <one>**One boat** carries a person or 200 lb. Whoever lies in it and shuts the lid feels a swell, and climbs out a minute later in room {{far}}, soaked and alone. The boat returns by itself in a turn.</one>
    <two>**Coffins.** The rest are taken, and their passengers ask if this is the other side.</two>
    <echo>**A mooring post** stands in a salt puddle. The boat-coffin from room {{here}} lands here, and waits a turn for anyone going back.</echo>
    <hint>tar, and creaking timber</hint>
    <brief>An empty boat-coffin carries one person at a time to room {{far}}.</brief>
    <spot>In the empty boat’s bilge</spot>
  </row>
  <row>
    <name>The Reserved Places</name>
    <look>The **coffins** here are new, clean and open. Each has a **name card**, with a date.</look>
    <one>**Coffins.** They are for living people in {{village}}, who will die in this order over the coming month unless the barrow is quieted. The first is very short.</one>
    <two>**Name card.** Swapping cards works. Destroying one makes another appear, with the name of whoever did it.</two>
    <hint>a smell of new pine</hint>
    <brief>Empty coffins bear villagers’ names and dates this month. Swapping the cards works.</brief>
    <spot>Under the earliest card</spot>
  </row>
  <row>
    <name>The Nurses’ Vault</name>
    <look>The **coffins** are set on rockers, and are all rocking. Someone is **humming**. In an empty one, a blanket turns itself down.</look>
    <one>**Coffins.** The nurses of {{dead}} think that it is long past bedtime. Anyone who stays a turn needs {{a}} {{resist}} or is tucked in, asleep, for an hour.</one>
    <two>**Humming.** They break off to answer a polite child. They remember {{wronged}} kindly, and will say that something was done which should not have been.</two>
    <hint>a lullaby, hummed</hint>
    <brief>Dead nurses put lingerers to bed for an hour. They remember {{wronged}} kindly.</brief>
    <spot>Tucked under a blanket</spot>
  </row>
  <row>
    <name>The Leaking Lord</name>
    <look>**Black syrup** oozes from one of the coffins, and has crept across much of the floor. Stuck in it are a sandal, a glove and a **rat**.</look>
    <one>**Black syrup.** It is embalming resin, and holds a boot like glue: {{dodge}} or lose a round, or the boot. It burns fiercely, for {{harm}} to all in the room. Three flasks can be filled.</one>
    <two>**Rat.** It is alive, and as well preserved as it will ever be.</two>
    <hint>a reek of pitch</hint>
    <brief>Resin on the floor grips boots, and burns for {{harm}} to all.</brief>
    <spot>Stuck in the syrup</spot>
  </row>
  <row>
    <name>The Chained Box</name>
    <look>The coffins have been broken open, but for **one box**. That has **nine chains** on it, and asks if anybody is there.</look>
    <one>**One box** claims to hold a princess, then a saint, then a dog. It is the court liar, and nothing that it says is true, which makes it a perfect guide. It answers five questions before it notices.</one>
    <two>**Nine chains.** They take a turn to file through. Inside is only dust.</two>
    <hint>“Is anybody there?”</hint>
    <brief>The chained coffin holds the court liar. It answers five questions, all falsely.</brief>
    <spot>Threaded on the ninth chain</spot>
  </row>
  <row>
    <name>The Tasters’ Row</name>
    <look>Small, cheap **coffins** lie close together. Each **lid** is carved with a different dish: eels, mushrooms, a pie.</look>
    <one>**Coffins.** These were the food-tasters, and the carvings show what did it.</one>
    <two>**Lid.** Anything edible that is left on one is gone in a moment, and a hollow voice gives its verdict: wholesome, poisoned, or what the potion does. A drop is enough. After three tastings they are full until tomorrow.</two>
    <hint>lips, smacking</hint>
    <brief>Dead tasters name any food, poison or potion left on a lid, three times daily.</brief>
    <spot>Under the carved pie</spot>
  </row>
  <row>
    <name>The Effigies</name>
    <look>A **stone knight** lies on each coffin, feet on a stone dog. **One dog** is missing, and heavy paw prints lead away.</look>
    <one>**One dog** is in room {{far}}. It follows anyone who throws its bone, weighs as much as a man, and sets off every trap by going first.</one>
    <two>**Stone knight.** Its master sits up each hour and whistles for it, which calls for a wandering check. His feet are cold. For its return he lends his shield, which stops one blow outright.</two>
    <echo>**A stone dog** from room {{here}} is chewing a shinbone. It follows whoever throws this, and springs every trap by going first.</echo>
    <hint>a stony whistle</hint>
    <brief>A knight’s stone dog is loose in room {{far}}. It springs traps by going first.</brief>
    <spot>Under the knight’s bare feet</spot>
  </row>
  <row>
    <name>The Turning Grave</name>
    <look>An iron **axle** comes out of one coffin and goes into the wall. On the lid lies a **book of etiquette**, much thumbed.</look>
    <one>**Book of etiquette.** The dowager inside wrote it. She turns in her grave at any breach, and spins at a really bad one. The same offence never works twice.</one>
    <two>**Axle.** The masons geared her to a hoist in room {{far}}. Each outrage here lowers its cage for one round; three together burn out her bearings, and leave it down.</two>
    <echo>**A cage** holding {{petty}} and a good helmet hangs high in a shaft. It comes down while the dowager in room {{here}} is spinning.</echo>
    <hint>a fitful whirring</hint>
    <brief>Bad manners spin the dowager, and her axle lowers a cage in room {{far}}.</brief>
    <spot>Under the etiquette book</spot>
  </row>
  <row>
    <name>The Understudy</name>
    <look>On the grandest of the coffins a crowned **corpse** rears up. “Who dares,” it cries, “disturb the, the.” A **make-up box** slides off its knees.</look>
    <one>**Corpse.** This actor {{weakling}} was buried as a decoy for {{dead}}, and has never had an audience. It studied the original closely. If it is prompted and applauded, it lets the party rehearse the tomb, and plays the sleeper’s manner and powers exactly.</one>
    <two>**Make-up box.** There is enough to make one living person pass for dead.</two>
    <hint>someone running through lines</hint>
    <brief>A decoy sleeper {{weakling}}. Applaud, and it lets you rehearse the tomb, powers and all.</brief>
    <spot>In the make-up box</spot>
  </row>
  <row>
    <name>The Lost Funeral</name>
    <look>Four **undertakers** in rotted gloves shuffle among the tombs with an empty **coffin**, reading the names. One asks if you are the deceased.</look>
    <one>**Coffin.** They carry anyone who lies in it wherever the mourners direct. Everything on this level, living or dead, stands aside for a funeral, as long as the passenger keeps still and somebody weeps.</one>
    <two>**Undertakers** {{weakling}}. They mean to finish the job. After the fifth room they produce a screwdriver.</two>
    <hint>slow steps, then “Sorry”</hint>
    <brief>Everything gives way to these four {{weakling}} and their passenger. After five rooms, they bury.</brief>
    <spot>On the coffin’s lid</spot>
  </row>
  <row>
    <name>The Grave Gun</name>
    <look>A brass **blunderbuss** in a widow’s veil stands on a swivel among the coffins. It turns to cover you. A **spade** lies shot to pieces.</look>
    <one>**Blunderbuss.** It was left to keep off body-snatchers, and has three shots: {{dodge}} or take {{harm}}. It lowers its muzzle for anyone in black or carrying flowers. Offered condolences, it lets itself be carried.</one>
    <two>**Spade.** The gun fires at anyone who holds a tool for digging or prying, even a friend. It is unsure about spoons.</two>
    <hint>an oiled swivel, turning</hint>
    <brief>It shoots anyone with digging tools ({{harm}}, three shots). Offer condolences to carry it off.</brief>
    <spot>Under the widow’s veil</spot>
  </row>
  <row>
    <name>The Order of Precedence</name>
    <look>Great stone **coffins** stand at all angles, chipped at the corners, one on top of a smaller. A flattened **lantern** lies between two. Your flame streams sideways.</look>
    <one>**Coffins.** These cousins each claim the best place, and fight for it whenever it is dark. Anyone here without a light takes {{harm}} a round.</one>
    <two>**If they are ranked,** with reasons, they stop for good. The winner’s ring ({{petty}}) is the fee.</two>
    <three>**Lantern.** The draught puts out an unshielded flame on 1–2 of a d6 each round.</three>
    <hint>a sharp, snuffing draught</hint>
    <brief>In darkness the coffins brawl, {{harm}} a round. A draught snuffs flames on 1–2.</brief>
    <spot>Under the smallest coffin</spot>
  </row>
  <row>
    <name>The Foreigner</name>
    <look>One **coffin** is of a strange red wood, and has a slot in the lid. A **boot scraper** stands beside it. “Please,” says a voice. “You have travelled?”</look>
    <one>**Coffin.** An envoy died on a visit, and cannot sleep without a pinch of home. He tastes any mud that is posted in, and names everywhere that the boot has been this month, room by room.</one>
    <two>**Boot scraper.** Whoever has come farthest has one grain of his country under a nail. He says, “Oh,” and is never heard again, so ask first.</two>
    <hint>a homesick, foreign song</hint>
    <brief>He tastes mud and tells where any boot has been. The farthest traveller’s ends him.</brief>
    <spot>Under the boot scraper</spot>
  </row>
  <row>
    <name>The Showroom</name>
    <look>Three splendid **coffins** stand on show, with price tags. A waxy **salesman** glides up and says that you look just the size.</look>
    <one>**Coffins.** Each is {{petty}}. The Mariner floats and steers. The Anchorite cannot be opened from outside by any force. The Optimist has a spade, a bell and a week’s biscuits. Each needs two to carry it.</one>
    <two>**Salesman** {{fighter}}. He urges a lie-down in the display model, which has no handle inside. He is paid by the occupant.</two>
    <hint>polish, and a discreet cough</hint>
    <brief>Coffins, {{petty}} each: one floats, one is impregnable, one has provisions. Refuse the free trial.</brief>
    <spot>In the display model</spot>
  </row>
  <row>
    <name>The Sleeping Beauty</name>
    <look>Among stone coffins is one of **glass**. A **young woman** lies in it with her eyes tight shut. The corner of a book sticks out from her pillow.</look>
    <one>**Young woman.** She was buried to be woken by a prince, woke by herself, and prefers this. She punches kissers for {{hurt}}. For something new to read she repeats all that both factions have said in front of her.</one>
    <two>**Glass.** Nobody inside ages or hungers. She will sublet for a night to keep someone from dying, if they do not lose her place.</two>
    <hint>a page turning, hastily</hint>
    <brief>She is shamming. For a new book she tells both factions’ plans; kissers take {{hurt}}.</brief>
    <spot>Under her pillow</spot>
  </row>
</table>
