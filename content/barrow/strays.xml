<?xml version="1.0" encoding="UTF-8"?>
<!-- `seen` is read aloud after the room's look. `text` and `brief` follow the name and a comma.
     A stray is free to walk; a captive is behind a locked door. -->
<tables>
  <table id="strays">
    <row>
      <name>Pim</name>
      <seen>A small **girl** with a hazel switch asks whether you have seen a goose.</seen>
      <text>a goose-girl of eleven, is afraid of nothing, and will not leave without Duchess, who is in room {{far}}. Once they are together she sets the goose on anything that the party points at.</text>
      <brief>a fearless goose-girl, will not leave without her goose (room {{far}}).</brief>
      <hint>a child calling “Duchess!”</hint>
      <echo>**A goose** hisses from a high ledge, unharmed and furious. She is Duchess, and comes down only for Pim, in room {{here}}.</echo>
      <picture>pim.svg</picture>
      <alt>A small girl with a stick</alt>
    </row>
    <row>
      <name>Brother Aldous</name>
      <seen>A brown **cloak** lies heaped by the wall, trembling, with sandals sticking out.</seen>
      <text>the exorcist whom the village hired first, has been hiding since Tuesday. He has two flasks of holy water ({{harm}} to the dead), and will swap them for a story in which he was brave.</text>
      <brief>a hiding exorcist, swaps holy water for tales of his courage.</brief>
      <hint>whispered, gabbled prayers</hint>
      <picture>brother-aldous.svg</picture>
      <alt>A monk peering from under his cloak</alt>
    </row>
    <row>
      <name>Sir Hamon</name>
      <seen>A rusty **knight** stands on one leg, in mid-stride. His eyes follow you.</seen>
      <text>a knight errant {{brute}}, has rusted solid and lives on drips. A flask of oil frees him. He fights one battle for the party, then seizes up again in whatever pose it ended.</text>
      <brief>a rusted knight {{brute}}, fights one battle for each flask of oil.</brief>
      <hint>a tinny “Hello?”</hint>
      <picture>sir-hamon.svg</picture>
      <alt>A knight rusted in mid-stride</alt>
    </row>
    <row>
      <name>Mab Tolliver</name>
      <seen>A stout **pedlar** has set out her tray, as if this were market day.</seen>
      <text>a pedlar, sells chalk, candles and pies at honest prices. She died in the last century and would be mortified to hear it. The coins fall through her hand, and it is manners not to notice.</text>
      <brief>a pedlar, sells chalk, candles and pies. Never mention her death.</brief>
      <hint>a cry of “Hot pies!”</hint>
      <picture>mab-tolliver.svg</picture>
      <alt>A pedlar with her tray</alt>
    </row>
    <row>
      <name>Dickon</name>
      <seen>A ragged **boy** holds up a lantern that went out long ago.</seen>
      <text>a link-boy, has lived on moss since a gentleman told him to wait here. He now sees in the dark, and has watched everything that passes. He works for whoever pays the sixpence that he is owed.</text>
      <brief>a link-boy, sees in the dark. Pay the sixpence he is owed.</brief>
      <hint>someone counting, in the millions</hint>
      <picture>dickon.svg</picture>
      <alt>A ragged boy holding up a lantern</alt>
    </row>
    <row>
      <name>The Mole-Catcher</name>
      <seen>A **man** in moleskins has his ear to the wall, and holds up a finger for quiet.</seen>
      <text>who has no other name, followed a mole down here and has not given up. He can tell by stamping whether a room has a secret door, and charges one drink a room.</text>
      <brief>for one drink a room, finds secret doors by stamping.</brief>
      <hint>stamping, then a listening silence</hint>
      <picture>mole-catcher.svg</picture>
      <alt>A man in moleskins with a spade</alt>
    </row>
    <row>
      <name>Lettice Gray</name>
      <seen>A **woman** in a nightgown walks slowly past with her eyes shut.</seen>
      <text>the miller’s wife, is sleepwalking towards the tomb. Nothing here harms her, or anyone holding her hand, until a shout or a splash wakes her. The miller offers {{handsome}} for her return.</text>
      <brief>sleepwalking tombward, protects whoever holds her hand, until she wakes.</brief>
      <hint>bare feet, and gentle snoring</hint>
      <picture>lettice-gray.svg</picture>
      <alt>A sleepwalker in a nightgown</alt>
    </row>
    <row>
      <name>Corvin</name>
      <seen>A **raven** with a ring on its leg looks you over, and prices your boots aloud.</seen>
      <text>a raven, says that he was a burglar until he tried on a ring. He scouts one room ahead in return for anything shiny, and exaggerates numbers by half. He does not want the ring off.</text>
      <brief>a raven, scouts ahead for trinkets, and exaggerates numbers by half.</brief>
      <hint>hoarse, fluent swearing</hint>
      <picture>corvin.svg</picture>
      <alt>A raven with a ring on its leg</alt>
    </row>
    <row>
      <name>Ensign Parr</name>
      <seen>A young **soldier** is writing letters on her shield. Five packs lie beside her.</seen>
      <text>the last of a party much like this one, is writing to their families. She joins for a full share {{fighter}}, but flatly refuses to enter room {{far}} until someone brings out the others’ swords.</text>
      <brief>a survivor {{fighter}}, joins for a share, but shuns room {{far}}.</brief>
      <hint>a pen scratching, and sniffs</hint>
      <echo>**Five swords** lie in a star, each by a pair of empty boots. Ensign Parr, now in room {{here}}, had only turned round to sneeze.</echo>
      <picture>ensign-parr.svg</picture>
      <alt>A young soldier writing a letter</alt>
    </row>
    <row>
      <name>Old Gurney</name>
      <seen>A transparent **workman** runs his thumb down the wall, and sucks his teeth.</seen>
      <text>the ghost of a mason, is going round with a list of small defects. He cannot rest until someone signs for the work. Whoever does is the barrow’s owner in law, and feels it whenever a door here is forced.</text>
      <brief>a mason’s ghost, wants a signature. The signer feels doors forced.</brief>
      <hint>tapping, and tutting</hint>
      <picture>old-gurney.svg</picture>
      <alt>A ghostly mason with a list</alt>
    </row>
    <row>
      <name>Ysanne</name>
      <seen>A **woman** with a fiddle and inky lips asks what rhymes with “sarcophagus.”</seen>
      <text>a ballad-maker, has forty verses and no ending. She trails after the party, humming at bad moments, and pays {{petty}} for each clue read out to her. What she sings, the valley will believe.</text>
      <brief>a ballad-maker, tags along humming, and pays {{petty}} for each clue.</brief>
      <hint>one verse, over and over</hint>
      <picture>ysanne.svg</picture>
      <alt>A ballad-maker with a fiddle</alt>
    </row>
    <row>
      <name>Noll</name>
      <seen>A thin **man** with two hats looks at you, and hastily puts on the other one.</seen>
      <text>a spy, works for the {{gang}} and the {{foes}} alike, and has lost track. For {{petty}} he carries any tale to either camp, where it is believed. He also reports the party to both.</text>
      <brief>a double spy, plants any tale in either camp for {{petty}}.</brief>
      <hint>one man giving two passwords</hint>
      <picture>noll.svg</picture>
      <alt>A thin man with two hats</alt>
    </row>
  </table>
  <table id="captives">
    <row>
      <name>Jabez Hasp</name>
      <seen>A bearded **man** in an apron looks past you at the door. “Good, isn’t it?” he says.</seen>
      <text>a locksmith, fitted this lock from the wrong side, and has lived on his own tallow. He opens one other lock for his rescuers, in a round, if they swear never to tell the guild.</text>
      <brief>a locked-in locksmith, opens one lock if nobody tells his guild.</brief>
      <hint>a file, and modest cursing</hint>
    </row>
    <row>
      <name>Buttercup</name>
      <seen>A brown **cow** stands here, chewing. She is a good deal wider than the door.</seen>
      <text>a cow, was shut in as a calf and has grazed on wreaths. Her milk heals {{hurt}}, once a day each. Getting her out takes three turns and much grease. In {{village}} she is worth {{handsome}}.</text>
      <brief>a cow wider than the door, gives milk that heals {{hurt}}.</brief>
      <hint>a cowbell, and chewing</hint>
    </row>
    <row>
      <name>Tace Wimble</name>
      <seen>An **old woman** in a child’s pinafore jumps out and asks whether she has won.</seen>
      <text>who hid here during a game seventy years ago, has lived on woodlice and determination. Told that she won, she shows the party how to hide so that one wandering encounter a day walks past.</text>
      <brief>seventy years hidden, teaches hiding if told that she won.</brief>
      <hint>someone calling “Cold! Colder!”</hint>
    </row>
    <row>
      <name>The Foreman</name>
      <seen>A **skeleton** in a good hat stands up, and asks whether the judge is back.</seen>
      <text>the last of a jury locked in until it cleared {{dead}}, held out; the other eleven are dust. Shown one clue, he cries “Guilty!” and follows, to repeat it in the tomb, where the sleeper loses a round.</text>
      <brief>a dead juror, stuns {{dead}} for a round if shown a clue.</brief>
      <hint>a show of hands</hint>
    </row>
    <row>
      <name>Captain Orrery</name>
      <seen>An **officer** sits at chess with a turnip, which is wearing a cap.</seen>
      <text>of the {{gang}}, was locked in by a deputy and has eaten all the turnips but the Major. Brought home, the Captain takes over any lesser camp of that faction, on the Major’s advice. Whoever holds the turnip can give it.</text>
      <brief>deposed by the {{gang}}, can retake a camp. Obeys a turnip.</brief>
      <hint>two voices, one throat</hint>
    </row>
    <row>
      <name>Wednesday</name>
      <seen>A patch of **daylight** is pacing up and down, with a little rain in it.</seen>
      <text>a fine spring day, was shut in by mistake during the funeral, and the valley has been one short since. It follows the party for six turns, lighting everything and dismaying the dead, and then finds the way out.</text>
      <brief>a shut-in spring day, follows for six turns, dismaying the dead.</brief>
      <hint>birdsong and wet grass</hint>
    </row>
    <row>
      <name>Goodman Sprott</name>
      <seen>A plump **man** in a nightcap begs you to shut the door again.</seen>
      <text>who locked himself in to escape his creditors, is fed through a crack by his mother. He pays {{petty}} to be locked up again. Otherwise he comes along, and every second wanderer turns out to be owed money.</text>
      <brief>a debtor, pays {{petty}} to be locked in again.</brief>
      <hint>a knock, then “No, don’t!”</hint>
    </row>
    <row>
      <name>The Hiccups</name>
      <seen>A small, damp **imp** sits in a chalk ring, jerking every few seconds.</seen>
      <text>cast out of {{dead}} by a bishop, have had nobody since. Let out of the ring, they lodge in their rescuer until given a better name to go to. Their host cannot sneak, chant or finish a threat.</text>
      <brief>an imp, lodge in their rescuer until sent to someone else.</brief>
      <hint>a hiccup, every ten seconds</hint>
    </row>
    <row>
      <name>Anstice Roe</name>
      <seen>A **woman** cropped to the scalp is spinning, beside a great coil of fair rope.</seen>
      <text>whose suitor went to fetch a priest, lives on what mice bring. She has spun nine years of hair into 100 ft of rope that nothing can cut, and gives it for his address. He keeps the inn.</text>
      <brief>jilted, trades uncuttable hair rope for her suitor’s whereabouts (the inn).</brief>
      <hint>a spinning wheel</hint>
    </row>
    <row>
      <name>The Gaoler</name>
      <seen>A stout **man** is trying keys from an enormous ring, and has got to the ninth thousand.</seen>
      <text>whose prisoner asked him to step in and look at a damp patch, has lived on the bread and water ever since. His ring opens any lock on 1 of a d6, a turn for each try. He arrests people when nervous.</text>
      <brief>lends keys that open any lock on 1 of a d6.</brief>
      <hint>keys, tried one by one</hint>
    </row>
    <row>
      <name>Pilgrim Odd</name>
      <seen>A shaven **pilgrim** sits cross-legged, a foot above the floor.</seen>
      <text>walled up as a penance, has fasted until he weighs nothing. He can be towed on a string, and sent up to ledges or across pits with a rope. He begs for food, and one mouthful brings him down for good.</text>
      <brief>weightless from fasting, can be towed anywhere. Never feed him.</brief>
      <hint>a bowl pushed under, hopefully</hint>
    </row>
    <row>
      <name>Nipper</name>
      <seen>A wiry **terrier** drops a thighbone at your feet, and wags.</seen>
      <text>a terrier, went down a rabbit hole last spring and has eaten most of a duke. He follows whoever opened the door. Skeletons dread him: each round he makes off with a leg from one, and has to be called back.</text>
      <brief>a terrier, follows you, and steals one skeleton’s leg each round.</brief>
      <hint>scratching, low on the door</hint>
    </row>
  </table>
</tables>
