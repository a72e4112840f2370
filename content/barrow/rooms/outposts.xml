<?xml version="1.0" encoding="UTF-8"?>
<!-- A faction’s lesser camp. Four of the `gang` hold it; any faction may, so a named member has no pronoun. -->
<table id="outposts">
  <row>
    <name>The Toll Post</name>
    <look>A **pole** rests across two barrels. Behind it four {{gang}} sit at a fire, under a **board of charges**.</look>
    <one>**Pole.** Crake takes {{petty}} for the party, and chalks a pass on each back. The {{gang}} honour it everywhere; the {{foes}} take it for a uniform.</one>
    <two>**Board of charges.** The prices have been doubled in a different hand. Crake keeps the difference, and dreads an audit.</two>
    <three/>
    <hint>coins being counted twice</hint>
    <brief>{{cap petty}} buys a chalked pass, which the {{foes}} take for a uniform.</brief>
    <spot>In the left-hand barrel</spot>
  </row>
  <row>
    <name>The Sickroom</name>
    <look>Three {{gang}} lie groaning by a fire, covered in small round **bruises**. A fourth is tearing a shroud into **bandages**.</look>
    <one>**Bruises.** The three are at half their hit points, after pulling a tassel in room {{far}}. They warn anyone who is kind.</one>
    <two>**Bandages.** Orr, the nurse, has never done this before. Healing the patients earns a hearing from their chief.</two>
    <hint>groans and hot vinegar</hint>
    <brief>Three are half dead. Heal them for a hearing from their chief.</brief>
    <spot>Under the bandages</spot>
    <echo>**A gold tassel** hangs from the roof. Pulled, it lets down a ton of marbles ({{hurt}}), as the patients in room {{here}} discovered.</echo>
  </row>
  <row>
    <name>The Mutineers</name>
    <look>Four {{gang}} stop talking as you come in. Their **packs** stand strapped and ready, and a **paper** is pushed hastily towards the fire.</look>
    <one>**Packs.** Pike has talked the rest into deserting. For an escort to daylight they draw this level, without its secrets, and teach the password: “{{emblem}} and ashes.”</one>
    <two>**Paper.** All four have signed it, in a circle. Their chief would pay {{petty}} to see it.</two>
    <hint>whispering, and buckles</hint>
    <brief>Deserters trade a map and the password for an escort to daylight.</brief>
    <spot>In the fattest pack</spot>
  </row>
  <row>
    <name>The Prisoner’s Camp</name>
    <look>Four {{gang}} are playing **cards** by the fire with a **prisoner**, who is tied up, and winning.</look>
    <one>**Prisoner.** This is one of the {{foes}}, who will pay {{petty}} for a rescue. The prisoner refuses to leave during a run of luck.</one>
    <two>**Cards.** Tansy is meant to be asking questions, but owes a year’s pay and would welcome an escape.</two>
    <hint>cards slapped down, and groans</hint>
    <brief>Their prisoner is winning at cards. They want an escape; the prisoner does not.</brief>
    <spot>Under the winnings</spot>
  </row>
  <row>
    <name>The Barricade</name>
    <look>Coffin lids are piled into a **breastwork**. Four thin {{gang}} peer over it, and one is holding up a **brick**.</look>
    <one>**Brick.** Culver expects the {{foes}} at any moment, and throws it ({{hurt}}) before asking names. They have only the one, and ask for it back.</one>
    <two>**Breastwork.** Half of all blows hit the lids. The defenders have not eaten for two days, and would give up the post for a ham.</two>
    <hint>a quavering “Who goes there?”</hint>
    <brief>Starving sentries throw their one brick ({{hurt}}). They would surrender for a ham.</brief>
    <spot>Between two coffin lids</spot>
  </row>
  <row>
    <name>The Cookhouse</name>
    <look>A **pot** hangs over the fire. Three {{gang}} wait with bowls, while a fourth lays down the law with a **spoon**.</look>
    <one>**Pot.** A bowl heals {{hurt}}, once a day. Do not ask what the meat is.</one>
    <two>**Spoon.** Dumpling feeds all comers, and allows no fighting within reach of it. The cook is out of salt, and gives a week’s gossip for a pinch.</two>
    <hint>a wonderful stew</hint>
    <brief>No fighting near the cook. Stew heals {{hurt}}; salt buys gossip.</brief>
    <spot>In the empty salt box</spot>
  </row>
  <row>
    <name>The Wake</name>
    <look>A **body** lies by the fire with coins on its eyes. Four {{gang}} pass a **bottle**, and sharpen things.</look>
    <one>**Bottle.** Thrale blames the {{foes}}. When it is empty, in six turns, the four attack their camp on this level.</one>
    <two>**Body.** It has no wound, and {{a}} {{emblem}} printed on its tongue. This was the work of {{dead}}, and showing them stops the raid.</two>
    <hint>a slow song, and corks</hint>
    <brief>They will raid the {{foes}}, unless shown the sleeper’s mark on the corpse’s tongue.</brief>
    <spot>Under the body’s head</spot>
  </row>
  <row>
    <name>The Listening Post</name>
    <look>The fire is screened with blankets. Four {{gang}} sit in their stockings, one with a **cup** to the wall and one writing a **log**.</look>
    <one>**Cup.** Noakes hears every sound on the level. For a turn’s perfect silence, the party is told what it will next meet wandering, and when.</one>
    <two>**Log.** It shows everywhere that the party has been, and one more set of footsteps than it has members.</two>
    <hint>someone hissing “Shh!”</hint>
    <brief>Keep silent for a turn, and learn the next wandering encounter.</brief>
    <spot>Shut in the log</spot>
  </row>
  <row>
    <name>The Numbered Store</name>
    <look>Four {{gang}} are counting **sacks** round a small, economical fire. Everything has a **number** on it, including them.</look>
    <one>**Sacks.** Dunnock sells oil, rope and food at three times the usual price, and buys finds at half their worth.</one>
    <two>**Number.** Sacks 20 to 31 are missing. Dunnock supplies the {{foes}} on the quiet, and will do a great deal to keep it quiet.</two>
    <hint>a voice reading out numbers</hint>
    <brief>Gear at triple price. The storekeeper secretly supplies the {{foes}}, and fears exposure.</brief>
    <spot>In sack nineteen</spot>
  </row>
  <row>
    <name>The Lost Patrol</name>
    <look>Four ragged {{gang}} sit **roped together**, even in their blankets. They are feeding the last of a **map** to the fire.</look>
    <one>**Roped together.** Bream thinks that they have been here for one night. It has been three weeks, and their chief has shared out their things. Led to any other camp of theirs, they vouch for the party ever after.</one>
    <two>**Map.** It is of a different barrow.</two>
    <hint>a roll call of four</hint>
    <brief>Lost for three weeks. Lead them home and they vouch for you.</brief>
    <spot>Knotted into the rope</spot>
  </row>
  <row>
    <name>The Tryst</name>
    <look>Four {{gang}} sit round a low fire. One, very well **washed**, is stuffing a **bedroll** with straw while the others study the roof.</look>
    <one>**Washed.** Ashby slips off every night to meet one of the {{foes}} in room {{far}}.</one>
    <two>**Bedroll.** It fools nobody, but the chief inspects tonight. The lovers could bring both sides to a parley, if someone else would take the blame for the idea.</two>
    <hint>lavender water, freely used</hint>
    <brief>Ashby loves one of the {{foes}}. The pair could arrange a parley.</brief>
    <spot>Inside the straw dummy</spot>
    <echo>**A loose stone** hides two cups and love letters to Ashby, in room {{here}}. One of the {{foes}} comes each midnight, unarmed.</echo>
  </row>
  <row>
    <name>The Dig</name>
    <look>Spoil is heaped between the bedrolls. Four {{gang}} are hacking at a **wall** by firelight, and consulting a **chart**.</look>
    <one>**Wall.** There is nothing behind it. The noise calls for a wandering check every turn. Ferrier would trade all their tools for a better idea.</one>
    <two>**Chart.** They have it upside down. The right way up, it marks a flagstone in room {{far}}.</two>
    <hint>picks, and a work song</hint>
    <brief>Noisy diggers hold their chart upside down. It really marks room {{far}}.</brief>
    <spot>In the spoil heap</spot>
    <echo>**One flagstone** rings hollow. Under it are {{petty}} and a silver trowel, which the diggers in room {{here}} have a chart to.</echo>
  </row>
  <row>
    <name>The Dreamers</name>
    <look>Three {{gang}} lie **asleep** round the fire like spokes, muttering the same words. A fourth stands **sentry**, weeping.</look>
    <one>**Asleep.** They speak for {{dead}}, who hears whatever is said here and may answer. Cold water wakes them; so does the name {{wronged}}, at which they all scream.</one>
    <two>**Sentry.** Harrow has been offered terrible things to lie down too, and is close to it.</two>
    <hint>three voices muttering as one</hint>
    <brief>{{dead}} hears and speaks through the three. Cold water wakes them.</brief>
    <spot>Under the middle pillow</spot>
  </row>
  <row>
    <name>The Election</name>
    <look>Two {{gang}} stand on **boxes**, on either side of a fire. Two more sit below, evenly divided, with a **hat** between them.</look>
    <one>**Boxes.** Their captain has been eaten. Marsh is for a truce with the {{foes}}, and Simkin for burning them out.</one>
    <two>**Hat.** The vote has been tied nine times, and strangers may take part. The winner owes the party one favour; the loser follows them with a knife.</two>
    <hint>speeches, and thin applause</hint>
    <brief>Break their tied vote: the winner owes a favour, the loser stalks you.</brief>
    <spot>In the voting hat</spot>
  </row>
  <row>
    <name>One Too Many</name>
    <look>Four {{gang}} sit well apart, with their backs to the walls. At least, there are four **bedrolls**. You count five **faces**.</look>
    <one>**Faces.** All five remember each other perfectly. The extra one is Lovell, who died here long ago and only wants company. Lovell casts no shadow.</one>
    <two>**Bedrolls.** They mean to draw lots, and stab the loser. Asked kindly, Lovell leaves instead, and shows the party a secret door.</two>
    <hint>counting, then counting again</hint>
    <brief>The fifth is a lonely, shadowless ghost. Asked kindly, it shows a secret door.</brief>
    <spot>Under the fourth bedroll</spot>
  </row>
  <row>
    <name>The Forge</name>
    <look>Four {{gang}} with green teeth work **bellows** at the campfire. Grave goods go into a **crucible**, and ingots cool among the blankets.</look>
    <one>**Bellows.** Brand mends any weapon or armour for a day’s food, and copies any key or small object for {{petty}}. A copied key works once.</one>
    <two>**Crucible.** Next in the queue is a bronze infant, which has begun to hold on to the edge.</two>
    <hint>bellows and hot metal</hint>
    <brief>They mend gear for food, and cast one-use copies of keys for {{petty}}.</brief>
    <spot>Among the cooling ingots</spot>
  </row>
  <row>
    <name>Washing Day</name>
    <look>Four {{gang}} huddle by the fire in nothing but **blankets**. All their clothes and gear hang on a **line**, nearer to you than to them.</look>
    <one>**Line.** It holds four complete disguises, damp. The weapons are being used as props.</one>
    <two>**Blankets.** They have no armour, and need one hand for decency. Pegler agrees to anything while the party stands there, and keeps to it only if they turn their backs to let everyone dress.</two>
    <hint>wet wool and soap</hint>
    <brief>Their clothes and arms are on the line. Take disguises, or earn their thanks.</brief>
    <spot>Among the pegs</spot>
  </row>
  <row>
    <name>The Court Martial</name>
    <look>Three {{gang}} sit behind a plank by the fire. A fourth stands **accused**, beside a **cheese rind** with a label on it.</look>
    <one>**Accused.** Mudge is to be put out in the dark for eating the rations, and begs for an advocate. Acquitted, Mudge joins the party.</one>
    <two>**Cheese rind.** The bite in it has a gap on the left. So has the smile of the presiding judge.</two>
    <hint>a mallet, and “Order!”</hint>
    <brief>Mudge is on trial for a cheese. The bite matches the judge.</brief>
    <spot>Under the chief exhibit</spot>
  </row>
  <row>
    <name>The Quarantine</name>
    <look>Four {{gang}} with purple **spots** sit round a fire behind a yellow rope. A **dish** of vinegar stands on your side.</look>
    <one>**Spots.** They are blackberry juice. Sallis thought of it, and nobody has given them an order for a fortnight. Threatened with a cure, they tell anything.</one>
    <two>**Dish.** Their friends leave food and all the latest orders beside it daily, and never come near enough to see who collects them.</two>
    <hint>a handbell, rung warningly</hint>
    <brief>Their plague is blackberry juice. Threaten to tell, and read their chief’s orders.</brief>
    <spot>In the vinegar dish</spot>
  </row>
  <row>
    <name>The Fattened Guest</name>
    <look>Four {{gang}} are pressing pudding on a fat, happy **tinker** in a garland. Behind the fire, a **trolley** is being oiled.</look>
    <one>**Tinker.** He has never met such kind people, and will not hear a word against them.</one>
    <two>**Trolley.** Gosse has worked out that {{dead}} would settle for one life, and they wheel him to the tomb in six turns. All four have grown fond of him, and long to be proved wrong.</two>
    <hint>spoons, and “Just one more”</hint>
    <brief>They are fattening a tinker to sacrifice, and long to be talked out of it.</brief>
    <spot>Under the cushions</spot>
  </row>
  <row>
    <name>The Rehearsed Ambush</name>
    <look>Four {{gang}} leap out at four straw **dummies**, then go back to the fire and argue. A **net** hangs overhead.</look>
    <one>**Dummies.** They are dressed as the party, from a poor description. Fitch does not see the likeness, and asks the visitors to stand in, for {{petty}}.</one>
    <two>**Net.** It works on the third try: {{dodge}} or be caught. Each rehearsal gives one of them a chance to notice.</two>
    <hint>a weary “No, again”</hint>
    <brief>They rehearse ambushing the party, fail to recognise it, and hire it as stand-ins.</brief>
    <spot>Under the sandbag</spot>
  </row>
  <row>
    <name>The Paper Garrison</name>
    <look>Twenty **figures** sit round a fire, but only four of the {{gang}} turn to look. One hurries to a row of **strings**.</look>
    <one>**Figures.** Sixteen are skeletons in hats. Quarles draws rations for them all, and the {{foes}} dare not attack so many.</one>
    <two>**Strings.** They make the garrison nod and stand up. Lately some have been doing it without the strings, and one has asked about its pay.</two>
    <hint>one voice doing several</hint>
    <brief>Sixteen of twenty are puppet skeletons, for drawing rations. The {{foes}} would love to know.</brief>
    <spot>In the pay box</spot>
  </row>
  <row>
    <name>The Countermine</name>
    <look>Four {{gang}} sit round a screened fire, watching a **saucer** of water tremble. Behind them is a fresh **tunnel**, and a sack of pepper.</look>
    <one>**Saucer.** The {{foes}} are digging towards them, and break through in three turns. Garland means to blow the pepper down the hole, and wants to borrow some lungs.</one>
    <two>**Tunnel.** Their own has missed, and comes out behind the wall of room {{far}}. One kick would open it.</two>
    <hint>digging, and “Sh! Listen!”</hint>
    <brief>The {{foes}} are tunnelling in. The counter-tunnel missed, and reaches room {{far}}.</brief>
    <spot>Under the saucer</spot>
    <echo>**One wall** bulges, and sneezes now and then. A kick opens a crawl to the camp in room {{here}}.</echo>
  </row>
  <row>
    <name>The Surprise Party</name>
    <look>The fire is covered. Four {{gang}} jump up from behind their bedding with a **cake**, shout “Surprise!” and then look **aghast**.</look>
    <one>**Aghast.** They were expecting their chief, who comes in three turns, alone and in a sentimental mood. They beg the party to hide and join in. Nobody can be refused a favour at such a time.</one>
    <two>**Cake.** Three of them made it. The fourth, Sweeting, iced it, is next in command, and is not having any.</two>
    <hint>giggling, quickly hushed</hint>
    <brief>Join the chief’s surprise party, and ask a favour. The icing is poisoned.</brief>
    <spot>Under the cake</spot>
  </row>
  <row>
    <name>The Last Candle</name>
    <look>The fire is dead. Four {{gang}} crouch on their bedding round one inch of **candle**. A **ring** of chalk surrounds them.</look>
    <one>**Candle.** It has a turn left. They offer their boots, their secrets and their service for a light, and try to take one if refused.</one>
    <two>**Ring.** Outside it the floor is thick with the prints of bare feet, all facing in. There are more each time the flame gutters.</two>
    <hint>a squabble in the dark</hint>
    <brief>Their last candle is going, and something waits. They give anything for a light.</brief>
    <spot>Under the candlestick</spot>
  </row>
  <row>
    <name>The Ransom Note</name>
    <look>Four {{gang}} are struggling over a **letter** by the fire. An **old man** in the best bedroll is complaining about the soup.</look>
    <one>**Old man.** They kidnapped Gaffer Tuckett from {{village}}, whose family have sent a note of thanks. He played in here as a boy, and remembers one secret door.</one>
    <two>**Letter.** It is the fifth, and now offers {{petty}} to anyone who will take him away. He has to be carried.</two>
    <hint>someone spelling out “severed”</hint>
    <brief>They will pay to lose their hostage, who grumbles but knows one secret door.</brief>
    <spot>Among the spoiled drafts</spot>
  </row>
  <row>
    <name>The Hen</name>
    <look>Four {{gang}} stand round their fire, watching a **hen** walk over a **chalk circle** of words and barley.</look>
    <one>**Hen.** She has been in command since the captain died, and they have had no losses. Whatever she pecks, they do.</one>
    <two>**Chalk circle.** It offers ATTACK, FEED THEM, RUN and OBEY THEM; roll a d4 for the visitors. Nobody has thought of forbidding strangers to drop crumbs.</two>
    <hint>a hen, announcing something</hint>
    <brief>A hen decides, d4: attack, feed, run, obey. Crumbs sway her.</brief>
    <spot>Under the hen</spot>
  </row>
  <row>
    <name>The Still</name>
    <look>Four {{gang}} lie smiling round a **still** made of funeral trumpets. It drips into a **skull**, much too near the fire.</look>
    <one>**Skull.** A nip of what they make from wreaths ends any fear, and needs {{a}} {{endure}} to stay upright. A flask costs a coin, and burns like oil.</one>
    <two>**Still.** It knocks louder every round that they are kept talking. On the tenth it bursts for {{harm}} to all, unless someone lifts it off.</two>
    <hint>a smell that peels paint</hint>
    <brief>Drunk distillers. Their still bursts in ten rounds ({{harm}}) unless lifted off the fire.</brief>
    <spot>In the mash tub</spot>
  </row>
  <row>
    <name>The Surrender</name>
    <look>Four {{gang}} stand by their fire with their hands up, under a **white flag**. They have already packed, and have a **list**.</look>
    <one>**White flag.** They have been trying to be captured for days, and the {{foes}} will not have them. They follow the party everywhere, and do not fight.</one>
    <two>**List.** It gives a prisoner’s rights: two meals a day, a blanket, and protection. Fed, they answer one question a meal. Starved, they escape and complain.</two>
    <hint>a cheer, at your footsteps</hint>
    <brief>They surrender, tag along and demand meals. Each meal buys one answer.</brief>
    <spot>Wrapped in the white flag</spot>
  </row>
  <row>
    <name>The Short Straw</name>
    <look>Four {{gang}} sit at their fire, passing round a fistful of **straws**. A rope runs from their stake into a low **hole**.</look>
    <one>**Hole.** It is a crawl to room {{far}}. Three comrades have gone in, and each time the rope came back neatly untied.</one>
    <two>**Straws.** They offer {{petty}} to anyone who will go instead and report. The three simply went home; the crawl is quite safe.</two>
    <hint>four people being very polite</hint>
    <brief>They pay {{petty}} to have a crawl to room {{far}} explored. It is safe.</brief>
    <spot>Under the heap of rope</spot>
    <echo>**A low hole** is a safe crawl to the camp in room {{here}}. Chalked beside it: “Gone home. Do not tell the others.”</echo>
  </row>
  <row>
    <name>The Frontier</name>
    <look>A **string** runs across the floor and through the middle of a campfire. Four {{gang}} sit on one side, glaring at an empty **stool**.</look>
    <one>**String.** By treaty the far half belongs to the {{foes}}, whose sentry has gone to dinner. The four will not cross it for anything, even to pursue a thief.</one>
    <two>**Stool.** Their kettle has rolled under it. They have been without tea since yesterday, and would be deeply obliged to a neutral power.</two>
    <hint>a mallet driving pegs</hint>
    <brief>They will not cross the treaty string, even in pursuit. Fetch their kettle back.</brief>
    <spot>Under a boundary peg</spot>
  </row>
  <row>
    <name>The Portrait</name>
    <look>Three {{gang}} pose by the fire with their feet on a stuffed **monster**. A fourth is at an **easel**.</look>
    <one>**Monster.** It is two rugs and a rake. They have reported this level cleared, and their chief is coming to see, unescorted, in six turns.</one>
    <two>**Easel.** Limner paints only what is there, and has put in a tall figure behind the three. It is nearer in each sketch. They pay {{petty}} for a real carcass.</two>
    <hint>turpentine, and “Hold still”</hint>
    <brief>They faked a kill, and need a real carcass before their chief arrives.</brief>
    <spot>In the paintbox</spot>
  </row>
</table>
