<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "tombs". See ../stock.md for the fields. -->
<table id="tombs-rooms">
  <row>
    <name>The Light Sleepers</name>
    <look>Stone coffins lie here, each with a small bell on a wire. One bell is trembling.</look>
    <text>The wires run to the fingers of the dead, in case of mistakes. The trembling one belongs to a steward, quite dead, who wants to know what the noise is. Told of the robbery, he describes all three grave-gifts and what each was for.</text>
    <brief>A dead steward rings his coffin bell. He knows what each grave-gift does.</brief>
    <spot>Under the steward’s pillow</spot>
  </row>
  <row>
    <name>The Lodging House</name>
    <look>The lids are off the coffins, and there is straw in them. A slate gives prices by the night.</look>
    <text>The {{gang}} ran this as an inn until the owners came back. A night in a coffin heals double. At some point the sleeper is joined by a skeleton, which is cold and takes the blanket but does no harm unless screamed at.</text>
    <brief>Sleep in a coffin to heal double. Its skeleton gets in too, harmless unless screamed at.</brief>
    <spot>In the straw</spot>
  </row>
  <row>
    <name>The Seven Physicians</name>
    <look>Each coffin is carved with a doctor, pointing accusingly at the next.</look>
    <text>They attended the last illness of {{dead}}, and were buried for it. Knock, and one gives an opinion through the lid. Any two disagree, but the third opinion is always right, and names the cure for any poison, curse or disease.</text>
    <brief>Buried doctors advise through their lids. The third opinion is always right.</brief>
    <spot>In a stone medicine bag</spot>
  </row>
  <row>
    <name>The Nested Coffin</name>
    <look>Among plain coffins lies one of gilded wood, with DO NOT in large letters on the lid.</look>
    <text>Inside is another, marked PLEASE, and inside that a third, marked VERY WELL. The third holds a spring-loaded scythe blade: {{harm}} to whoever leans over it, save for none. The gilding would scrape off for {{tier * 20}} gp.</text>
    <brief>Three nested coffins: DO NOT, PLEASE, VERY WELL. The last holds a blade, {{harm}}.</brief>
    <spot>Under the scythe’s spring</spot>
  </row>
  <row>
    <name>The Quarrel</name>
    <look>Two of the coffins have been dragged as far apart as they will go. Grooves show that it has happened often.</look>
    <text>A husband and wife lie in them, not speaking. Each asks the party to take a message to the other. Three messages, tactfully improved, reconcile them, and they give up their rings ({{tier * 30}} gp the pair). An accurate one sends both coffins charging across the floor for {{harm}}.</text>
    <brief>A dead couple send insults by the party. Tact earns {{tier * 30}} gp; accuracy, {{harm}}.</brief>
    <spot>In the wife’s coffin</spot>
  </row>
  <row>
    <name>The Boat Burials</name>
    <look>The coffins are shaped like boats, and all point the same way. They creak as if at anchor.</look>
    <text>One is empty. Whoever lies in it and shuts the lid feels a swell, and climbs out a minute later in room {{far}}, soaked and alone. The boat returns by itself in a turn. It carries one person or 200 lb.</text>
    <brief>An empty boat-coffin carries one person at a time to room {{far}}.</brief>
    <spot>In the bilge of the empty boat</spot>
  </row>
  <row>
    <name>The Reserved Places</name>
    <look>The coffins are new, clean and open. Each has a name card.</look>
    <text>The names are those of living people in {{village}}, with dates in the coming week. They are in the order in which the trouble will kill them. Swapping cards works. Destroying one makes another appear, with the name of whoever did it.</text>
    <brief>Empty coffins bear villagers’ names and dates this week. Swapping the cards works.</brief>
    <spot>Under the earliest card</spot>
  </row>
  <row>
    <name>The Nurses’ Vault</name>
    <look>The coffins are set on rockers, and are all rocking. Someone is humming.</look>
    <text>The nurses of {{dead}} think that it is long past bedtime. Anyone who stays a turn must save or be tucked into a coffin, asleep, for an hour. They remember {{wronged}} kindly, and will say that something was done which should not have been.</text>
    <brief>Dead nurses put lingerers to bed for an hour. They remember {{wronged}} kindly.</brief>
    <spot>Tucked under a blanket</spot>
  </row>
  <row>
    <name>The Leaking Lord</name>
    <look>Black syrup oozes from one of the coffins, and has crept across much of the floor.</look>
    <text>It is embalming resin, and holds a boot like glue: save or lose a round, or the boot. It burns fiercely, for {{harm}} to all in the room. Three flasks can be filled. Stuck in it are a sandal, a rat and a glove of the {{foes}}.</text>
    <brief>Resin on the floor grips boots, and burns for {{harm}} to all.</brief>
    <spot>Stuck fast in the resin</spot>
  </row>
  <row>
    <name>The Chained Box</name>
    <look>Every coffin but one has been broken open. That one has nine chains on it, and asks if anybody is there.</look>
    <text>It claims to be a princess, then a saint, then a dog. It is the court liar, and nothing that it says is true, which makes it a perfect guide. It answers five questions before it notices. Freed, it is only dust.</text>
    <brief>A chained coffin holds the court liar. It answers five questions, all falsely.</brief>
    <spot>Threaded on the ninth chain</spot>
  </row>
  <row>
    <name>The Tasters’ Row</name>
    <look>Small, cheap coffins lie close together. Each lid is carved with a different dish.</look>
    <text>These were the food-tasters. Anything edible that is left on a lid is gone in a moment, and a hollow voice gives its verdict: wholesome, poisoned, or what the potion does. After three tastings they are full until tomorrow.</text>
    <brief>Dead tasters name any food, poison or potion left on a lid, three times a day.</brief>
    <spot>Under the carved pie</spot>
  </row>
  <row>
    <name>The Effigies</name>
    <look>A stone knight lies on each coffin, feet on a stone dog. One of the dogs is missing.</look>
    <text>It is under a coffin, chewing a shinbone. It follows anyone who throws the bone, weighs as much as a man, and sets off every trap by going first. Its knight sits up after an hour and starts whistling for it, which calls for a wandering check.</text>
    <brief>A loose stone dog follows whoever throws its bone, and springs traps by going first.</brief>
    <spot>Where the dog has buried it</spot>
  </row>
</table>
