<?xml version="1.0" encoding="UTF-8"?>
<!-- Rooms that the map draws with the feature "pit". See ../stock.md for the fields. -->
<table id="pit-rooms">
  <row>
    <name>The Offering Pit</name>
    <look>A pit opens in the floor. Its lip is worn smooth, and a warm draught comes up.</look>
    <text>Whatever is thrown in is weighed. A thing that the giver will really miss earns one reroll, to be used in the barrow. Rubbish is thrown back, hard, for d6. It is 30 ft deep ({{harm}}), and quite empty at the bottom.</text>
    <brief>Throw in something you will miss, for a reroll. Rubbish comes back for d6.</brief>
    <spot>On a spike, just under the lip</spot>
  </row>
  <row>
    <name>The Painted Pit</name>
    <look>A black pit gapes in the floor. A plank lies ready beside it.</look>
    <text>This pit is paint. The real one is under the plain floor next to it, covered with canvas, just where a careful person would walk round: save or fall 20 ft for {{harm}}. Footprints go straight across the painted one.</text>
    <brief>The pit is paint. The floor beside it is canvas: {{harm}}.</brief>
    <spot>At the bottom of the real pit</spot>
  </row>
  <row>
    <name>The Oubliette</name>
    <look>A pit has a rusty grating over part of it. You have a feeling that you came in here for something.</look>
    <text>Whoever is in the pit is forgotten by everyone outside it until they climb out. It is 15 ft deep. There is a woman down there who says that she is the party’s oldest friend, and fell in a minute ago. She knows a good deal about them.</text>
    <brief>Anyone in the pit is forgotten. A woman in it says that she came with you.</brief>
    <spot>In the woman’s pack</spot>
  </row>
  <row>
    <name>The Bottomless Pit</name>
    <look>Every so often something falls past, down the middle of a pit, from a hole in the roof. It seems to be the same thing each time.</look>
    <text>The bottom joins the top. A skeleton in armour has been falling for centuries, and goes by once a minute, at a speed that does {{harm}} to a reaching arm. A net or a stout cloak, well braced, catches it, with a gold belt worth {{tier * 40}} gp.</text>
    <brief>A skeleton falls past each minute, with a {{tier * 40}} gp belt. Grabbing costs {{harm}}.</brief>
    <spot>In the falling skeleton’s fist</spot>
  </row>
  <row>
    <name>The Bear Pit</name>
    <look>Benches are cut round a sandy pit. Ghostly voices are laying odds.</look>
    <text>The dead want a show. Any two who go down and fight to first blood are showered with {{tier * 20}} gp in old coin. A faked bout works if the players describe it well. If it is dull, the crowd throws stones, for d6 each.</text>
    <brief>Ghosts pay {{tier * 20}} gp for a good bout in the pit, and stone a dull one.</brief>
    <spot>Buried in the sand</spot>
  </row>
  <row>
    <name>The Fleece Pit</name>
    <look>The pit is filled almost to the brim with something soft and white. It looks very comfortable.</look>
    <text>It is mould, 20 ft deep. Anyone who steps on it sinks without a sound, and chokes for d6 a round until roped out. It shrinks from salt or vinegar, and burns off in a flash that does {{harm}} to all within 10 ft. A handful stops any bleeding.</text>
    <brief>White mould swallows a walker (d6 a round). A handful stops bleeding.</brief>
    <spot>At the bottom, under the mould</spot>
  </row>
  <row>
    <name>The Toll Bridge</name>
    <look>A plank crosses a pit, although there is plenty of room to walk round. A small sign says TOLL.</look>
    <text>A very old troll (4 HD, 16 hp, armour as leather, d8) lives underneath, and has had no custom for years. Going round hurts his feelings. Anyone who crosses and pays a penny has a friend, who will come once when called, anywhere on this level.</text>
    <brief>Cross the needless plank and pay a penny: an old troll (16 hp, d8) owes you one fight.</brief>
    <spot>In the toll box</spot>
  </row>
  <row>
    <name>The Whispering Hole</name>
    <look>A narrow pit is ringed with kneelers. Reeds grow from its sides, and rustle.</look>
    <text>The court came here to whisper what it dared not say. The reeds have it all by heart. A pipe that is cut from one plays “Ask about {{wronged}}, ask about {{wronged}},” and makes {{dead}} attack the piper and nobody else.</text>
    <brief>A pipe cut from these reeds sings of {{wronged}}, and draws all the sleeper’s attacks.</brief>
    <spot>Among the reeds</spot>
  </row>
  <row>
    <name>The Plague Pit</name>
    <look>Shrouded bodies are stacked in a pit, nearly to the top. Rings glint on a few of the hands.</look>
    <text>There is {{tier * 30}} gp in rings. Whoever climbs in is gently held, and asked for news of families dead for centuries. Kind lies get them let go, with the rings. Struggling means {{harm}} and a save against fever.</text>
    <brief>{{tier * 30}} gp in rings. The dead hold you for news of home; struggling costs {{harm}}.</brief>
    <spot>In the topmost shroud</spot>
  </row>
  <row>
    <name>The Spike Garden</name>
    <look>Bronze spikes fill the bottom of a pit. A small old man is down among them with a rag, polishing.</look>
    <text>He is the ghost of the trap-keeper, and nobody has fallen in for ages. He is too proud to ask. If someone lowers themselves in and screams convincingly, he is so pleased that he explains the danger in room {{far}}. A real fall does {{harm}}.</text>
    <brief>Pretend to fall on the ghost’s spikes, and he explains room {{far}}. Really: {{harm}}.</brief>
    <spot>Hung on a spike</spot>
  </row>
  <row>
    <name>The Creeping Pit</name>
    <look>There is a pit in the floor, with a long scrape behind it. It is a little nearer than it was.</look>
    <text>It moves 5 ft a round towards the heaviest person, and is 10 ft deep (d6). It cannot cross a threshold unless invited. Fed something bulky, it becomes tame, and follows its feeder for a day, anywhere on this level.</text>
    <brief>The pit creeps after the heaviest person (d6). Fed, it follows like a dog.</brief>
    <spot>Sliding about at the bottom</spot>
  </row>
  <row>
    <name>The Mist Cauldron</name>
    <look>White mist fills a pit, and slops over the edge. Shapes form in it and fall apart.</look>
    <text>It shows the face of anyone dead who is named, and they can nod or shake their head, three times in all. {{robber}} appears, which settles that. {{wronged}} appears, and weeps. For {{dead}} it shows only the tomb. The pit is 20 ft deep ({{harm}}).</text>
    <brief>Name the dead and their face forms in the mist, to nod or shake three times.</brief>
    <spot>On a ledge under the mist</spot>
  </row>
</table>
