<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "boat". See ../stock/scene.md for the fields. -->
<table id="boat-rooms">
  <row>
    <name>The Ship of the Dead</name>
    <look>A gilded **boat** floats in waist-deep water. Six **skeletons** sit at the oars, and the one in the stern asks whether you are {{dead}}.</look>
    <one>**Skeletons.** They have been waiting to cast off since the funeral. Anyone who says yes is piped aboard, and obeyed, as far as water goes. The six {{weakling}} mutiny if that person is ever humble.</one>
    <two>**Boat.** It is bound for the next world. Ordering “Home” or “Onward” takes all aboard there, with one round to jump.</two>
    <three/>
    <hint>a bosun’s whistle</hint>
    <brief>Claim to be {{dead}} and command six skeleton rowers. Never order “Onward.”</brief>
    <spot>Under the steering oar</spot>
  </row>
  <row>
    <name>The Bailer</name>
    <look>A **boat** lies low in chest-deep water. A **ghost** is bailing it with a tin that has no bottom.</look>
    <one>**Ghost.** He may rest when it is dry. Lent any sound vessel, he is done in a turn, and leaves the boat to the lender.</one>
    <two>**Boat.** It carries four. It takes in a bucketful for each lie that is told aboard, and sinks at the third. He was a horse dealer, and talks to himself.</two>
    <hint>scoop, splash, scoop, splash</hint>
    <brief>Lend the ghost a real bucket. His boat sinks at the third lie told aboard.</brief>
    <spot>In the bailing tin</spot>
  </row>
  <row>
    <name>The Bottled Ship</name>
    <look>A glass **bottle** as long as a cart floats in knee-deep water. Inside is a fully rigged **boat**, with a crew of mice waving.</look>
    <one>**Boat.** The mice were sailors, and offended a witch. They have been becalmed for years, and signal for someone to draw the cork and blow.</one>
    <two>**Bottle.** Freed, they follow wherever there is an inch of water, and will carry a line, or fire one broadside ({{hurt}}). Breaking the glass restores ship and crew to full size: {{harm}} to all here.</two>
    <hint>tiny, far-off sea shanties</hint>
    <brief>Uncork the mouse sailors for a tiny navy. Smashing the bottle makes them full-sized.</brief>
    <spot>Behind the cork</spot>
  </row>
  <row>
    <name>The Upturned Hull</name>
    <look>A **boat** floats upside down in chest-deep water. It has four **legs**, and is edging towards the wall.</look>
    <one>**Legs.** Two of the {{foes}} are underneath, spying, and believe that they cannot be seen. They answer a knock with “Nobody here.” Left alone, they discuss their chief’s plans at length, booming.</one>
    <two>**Boat.** It holds air for an hour, stops arrows, and can be walked along the bottom of any water.</two>
    <hint>muffled knocking, and a cough</hint>
    <brief>Two of the {{foes}} hide under it, audibly discussing their chief’s plans.</brief>
    <spot>Under the thwart</spot>
  </row>
  <row>
    <name>The Chain Ferry</name>
    <look>A flat **boat** is threaded on a **chain**, across waist-deep water. Fins circle it. A board gives fares for the Quick and the Dead.</look>
    <one>**Boat.** The living pay {{petty}} for the party, and the dead go free. It judges by whether they lie still with their eyes shut. A giggle stops it halfway and tips it.</one>
    <two>**Chain.** The fins are fixed to it, and are tin. Wading is perfectly safe.</two>
    <hint>a chain clanking through water</hint>
    <brief>The dead ride free, so lie still. The circling fins are tin.</brief>
    <spot>In the fare box</spot>
  </row>
  <row>
    <name>The Lady in the Barge</name>
    <look>A black **boat** drifts on thigh-deep water. A **lady** lies in it among lilies, with a letter on her breast. She opens one eye.</look>
    <one>**Lady.** She died of love, and meant to float past his window. She has been going round this room for three centuries. She would like to be told that he was sorry, with details.</one>
    <two>**Boat.** Convinced, she gets out and leaves it. Whoever lies in it looks so affecting that nothing attacks them.</two>
    <hint>wet lilies, and a sniff</hint>
    <brief>Tell the dead lady he was sorry. Nothing attacks whoever lies in her boat.</brief>
    <spot>Under her pillow</spot>
  </row>
  <row>
    <name>The Press Gang</name>
    <look>A **boat** is moored in waist-deep water, with a lantern and three full **tankards** on its thwart. Wet **sailors** with weed in their pigtails wave you over.</look>
    <one>**Tankards.** Each has a shilling at the bottom. Whoever drinks has enlisted, and can hold their breath for a turn, but is called for in a year and a day.</one>
    <two>**Sailors.** The three {{fighter}} are drowned, and one short of a crew. They take any substitute who can be got to drink.</two>
    <hint>a shilling spun on wood</hint>
    <brief>Drink and enlist with the drowned: long breath now, collected in a year.</brief>
    <spot>In the third tankard</spot>
  </row>
  <row>
    <name>The Ark</name>
    <look>A fat little **boat** with a roof sits in knee-deep water. An **old woman** leans out, tries the depth with a stick, and looks pleased.</look>
    <one>**Old woman.** She has been expecting the Flood for fifty years, and has two of everything that lives down here. She knows the habits of every beast on the level, and tells them to anyone who admits that it is rising.</one>
    <two>**Boat.** The animals are small, cross and loosely penned. Rocking it means two wandering checks.</two>
    <hint>grunting, in pairs</hint>
    <brief>Agree that the Flood is coming, and she describes every beast on the level.</brief>
    <spot>In the boat’s gutter</spot>
  </row>
  <row>
    <name>The Waterline</name>
    <look>A **boat** floats 8 ft above the knee-deep water, rocking gently. Its mooring **rope** hangs down. A tidemark runs round the walls at that height.</look>
    <one>**Boat.** It floats on the ghost of an old flood. It can be towed anywhere on this level, and carries three over pits and heads.</one>
    <two>**Rope.** Whoever climbs aboard believes in that water too. Falling out means swimming in it, or drowning for {{hurt}} a round until pulled down by the feet.</two>
    <hint>water lapping, oddly high up</hint>
    <brief>It floats on a ghost flood, 8 ft up, anywhere on this level.</brief>
    <spot>In the boat’s locker</spot>
  </row>
  <row>
    <name>The Figurehead</name>
    <look>A wrecked **boat** lies in waist-deep water. Its **figurehead**, a large wooden woman, is keeping her chin just above the surface.</look>
    <one>**Figurehead.** She is terrified of water, and always was. Sawn off and carried somewhere dry, she serves as a battering ram, gladly, and opens one locked door head first.</one>
    <two>**Boat.** She is all that holds it together. It springs apart at the last stroke: {{dodge}} or take {{hurt}}. She forgets to mention this.</two>
    <hint>a contralto, giving orders</hint>
    <brief>Saw off the water-shy figurehead ({{hurt}}); she will batter down one locked door.</brief>
    <spot>In her wooden hair</spot>
  </row>
  <row>
    <name>The Smugglers’ Punt</name>
    <look>A **boat** loaded with kegs lies in waist-deep water. A greased **rope** leads from its bow into an arch a foot high.</look>
    <one>**Rope.** It hauls the boat to room {{far}}, if it rides low enough. That takes three people lying flat, or two and the kegs.</one>
    <two>**Boat.** Five kegs hold brandy, and one a preserved exciseman. Anyone who lightens the load on the way is jammed against the roof until they let some water in.</two>
    <hint>tar, brandy and slapping water</hint>
    <brief>Loaded low, the punt can be hauled under an arch to room {{far}}.</brief>
    <spot>In the exciseman’s keg</spot>
    <echo>**A greased rope** comes out of a low, wet arch. It hauls a punt to and from room {{here}}, with passengers lying flat.</echo>
  </row>
  <row>
    <name>The Regatta</name>
    <look>Two round **boats** lie side by side in thigh-deep water. A **skeleton** in a striped cap sits in one, and points to the other.</look>
    <one>**Skeleton.** It has never lost. The race is once round the room, and the rower needs {{a}} {{endure}} twice running. Losers are ducked for {{hurt}}. The prize, a cup worth {{petty}}, is in room {{far}}.</one>
    <two>**Boats.** The skeleton’s is towed by an otter, which would change sides for a fish.</two>
    <hint>a starting bell, and jeers</hint>
    <brief>Race a skeleton, whose otter can be bribed. The cup is in room {{far}}.</brief>
    <spot>Under the striped cap</spot>
    <echo>**A silver cup** ({{petty}}) is fixed to a shelf. It comes away only for the winner of the race in room {{here}}.</echo>
  </row>
</table>
