<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: a concrete threat for each suit. Every stat line is our own. -->
<tables>
  <table id="delve-fauna">
    <row>
      <name>Lantern heron</name>
      <text>It stands still with its bill alight, and spears whatever comes to look.</text>
      <hd>3</hd>
      <armour>no armour</armour>
      <attack>bill d8</attack>
      <sign>A steady light, ten feet up.</sign>
      <out>It ignores anyone who carries no metal.</out>
    </row>
    <row>
      <name>Tallow hog</name>
      <text>It charges any flame, to eat the candle.</text>
      <hd>3</hd>
      <armour>armour as leather</armour>
      <attack>tusks d8</attack>
      <sign>Greasy tracks and chewed wicks.</sign>
      <out>It follows a thrown candle anywhere.</out>
    </row>
    <row>
      <name>Knuckle crab</name>
      <text>It lives in a giant’s hand bones, and wants a bigger skull.</text>
      <hd>2</hd>
      <armour>armour as plate</armour>
      <attack>pinch d6</attack>
      <sign>Fingers drumming on stone.</sign>
      <out>It will trade its old home for a helmet.</out>
    </row>
    <row>
      <name>Roof eel</name>
      <text>It drops a loop round the last in line and hauls.</text>
      <hd>2</hd>
      <armour>no armour</armour>
      <attack>choke d6</attack>
      <sign>One boot, dangling.</sign>
      <out>Salt makes it let go.</out>
    </row>
    <row>
      <name>Pale toll-ape</name>
      <text>It holds the only dry path, and takes one thing from each passer.</text>
      <hd>4</hd>
      <armour>armour as leather</armour>
      <attack>fists d10</attack>
      <sign>A tidy heap of hats and spoons.</sign>
      <out>It cannot count past three.</out>
    </row>
    <row>
      <name>Moth swarm</name>
      <text>It smothers lamps, then eats clothes with the wearer inside.</text>
      <hd>2</hd>
      <armour>no armour</armour>
      <attack>nibbling d4 to all</attack>
      <sign>Grey dust, and a naked skeleton.</sign>
      <out>It leaves at once for any brighter light.</out>
    </row>
    <row>
      <name>Gravel hen</name>
      <text>She has mistaken someone’s pack for her stolen egg.</text>
      <hd>3</hd>
      <armour>armour as chain</armour>
      <attack>kick d8</attack>
      <sign>A nest of warm boulders.</sign>
      <out>Any round stone, warmed, will calm her.</out>
    </row>
    <row>
      <name>Blind bellower</name>
      <text>It sees by roaring, and tramples whatever echoes softly.</text>
      <hd>5</hd>
      <armour>armour as leather</armour>
      <attack>trample d12</attack>
      <sign>Dust jumps, once a minute.</sign>
      <out>Behind a shield, you sound like rock.</out>
    </row>
    <row>
      <name>Mimic newt</name>
      <text>It cries for help in the voice of its last meal.</text>
      <hd>2</hd>
      <armour>no armour</armour>
      <attack>bite d8</attack>
      <sign>The same six words, over and over.</sign>
      <out>It flees from its own words said back.</out>
    </row>
    <row>
      <name>Glass centipede</name>
      <text>It is invisible but for its dinner.</text>
      <hd>3</hd>
      <armour>armour as chain</armour>
      <attack>venom d8</attack>
      <sign>A dead rat, gliding along the wall.</sign>
      <out>Flour or soot shows it, and shames it.</out>
    </row>
    <row>
      <name>Mole knight</name>
      <text>He challenges the largest, and fights to first blood.</text>
      <hd>3</hd>
      <armour>armour as plate</armour>
      <attack>spade d8</attack>
      <sign>A pennant stuck in a spoil heap.</sign>
      <out>Beaten fairly, he digs one tunnel on request.</out>
    </row>
    <row>
      <name>Leech mat</name>
      <text>It lies across the way, posing as moss.</text>
      <hd>2</hd>
      <armour>no armour</armour>
      <attack>drain d6 a round</attack>
      <sign>Soft ground with a pulse.</sign>
      <out>A pint of blood, poured, draws it aside.</out>
    </row>
    <row>
      <name>Pick beetle</name>
      <text>It mines iron, and armour is very pure ore.</text>
      <hd>3</hd>
      <armour>armour as plate</armour>
      <attack>horn d8</attack>
      <sign>Ticking, and square holes.</sign>
      <out>It prefers a dropped weapon to a held one.</out>
    </row>
    <row>
      <name>Weeping bear</name>
      <text>Hairless and frozen, it hugs anything warm.</text>
      <hd>5</hd>
      <armour>no armour</armour>
      <attack>hug d10</attack>
      <sign>Sobbing, and frost on the walls.</sign>
      <out>It sleeps if given a fire or a blanket.</out>
    </row>
    <row>
      <name>Net-wife</name>
      <text>This stooping, long-armed fisher casts for people from a ledge.</text>
      <hd>3</hd>
      <armour>armour as leather</armour>
      <attack>gaff d6 and net</attack>
      <sign>Floats and weights, hung to dry.</sign>
      <out>She throws back anyone who claims to be a child.</out>
    </row>
    <row>
      <name>Drip mantis</name>
      <text>It hangs among the stalactites, and strikes at nodding heads.</text>
      <hd>3</hd>
      <armour>armour as chain</armour>
      <attack>blades 2d4</attack>
      <sign>One spike that does not drip.</sign>
      <out>It cannot see anything that crawls.</out>
    </row>
    <row>
      <name>Bladder toad</name>
      <text>It swells to plug the passage, then starts swallowing.</text>
      <hd>4</hd>
      <armour>no armour</armour>
      <attack>gulp d8</attack>
      <sign>A draught that suddenly stops.</sign>
      <out>Tickled, it deflates for a minute.</out>
    </row>
    <row>
      <name>Cinder weasel</name>
      <text>It runs up sleeves, and is red hot.</text>
      <hd>1</hd>
      <armour>armour as chain</armour>
      <attack>burn d6</attack>
      <sign>Tiny scorched footprints.</sign>
      <out>It will not touch wet cloth.</out>
    </row>
    <row>
      <name>Chalk ram</name>
      <text>It butts climbers off ledges, to lick the salt from them.</text>
      <hd>3</hd>
      <armour>armour as leather</armour>
      <attack>butt d8</attack>
      <sign>Hoofprints up a sheer wall.</sign>
      <out>A sweaty shirt, thrown down, will do instead.</out>
    </row>
    <row>
      <name>Spore shepherd</name>
      <text>This walking fungus drives off anyone who might tread on its lambs.</text>
      <hd>4</hd>
      <armour>armour as leather</armour>
      <attack>crook d8</attack>
      <sign>Puffballs wearing little bells.</sign>
      <out>It lets the barefoot pass.</out>
    </row>
  </table>

  <table id="delve-poisons">
    <row>
      <name>Sweet damp</name>
      <text>Gas that smells of pears lies waist deep. Save each turn or lie down to sleep in it.</text>
      <sign>Flames burn green when lowered.</sign>
      <out>Carry the short and the tired.</out>
    </row>
    <row>
      <name>Needle frost</name>
      <text>Glass hairs coat everything. Bare skin takes d4 a touch; a fall, 2d6.</text>
      <sign>The walls glitter and look furry.</sign>
      <out>A loud note shatters ten feet of it.</out>
    </row>
    <row>
      <name>Quicksilver rain</name>
      <text>It falls in a fine mist. Save each turn or shake too much to aim for a day.</text>
      <sign>Bright beads in every hollow.</sign>
      <out>A shield overhead keeps it off.</out>
    </row>
    <row>
      <name>Rust breath</name>
      <text>A warm wind eats iron: one item from each traveller, each turn.</text>
      <sign>Sword-shaped stains on the floor.</sign>
      <out>Grease protects whatever it covers.</out>
    </row>
    <row>
      <name>Lime fog</name>
      <text>It burns wet flesh: d6 a turn to open eyes and mouths.</text>
      <sign>White statues of bats.</sign>
      <out>Go blindfold, and breathe through cloth.</out>
    </row>
    <row>
      <name>Laughing mould</name>
      <text>Trodden, it puffs. Save or laugh helplessly, and loudly, for a turn.</text>
      <sign>Skeletons holding their sides.</sign>
      <out>It will not puff while wet.</out>
    </row>
    <row>
      <name>Firedamp</name>
      <text>Any naked flame sets it off: 3d6 to all, save for half.</text>
      <sign>Lamps grow tall blue caps.</sign>
      <out>Cross in the dark, or light it from afar.</out>
    </row>
    <row>
      <name>Sleeping salt</name>
      <text>It draws water through the skin. Drink double each turn or take d6.</text>
      <sign>Mummified frogs, mid-hop.</sign>
      <out>Oiled skin loses nothing.</out>
    </row>
    <row>
      <name>Violet glow</name>
      <text>The ore is warm and lovely. Each turn near it costs 1 CON for a week.</text>
      <sign>Hair on the floor, in tufts.</sign>
      <out>Lead, gold or a yard of water blocks it.</out>
    </row>
    <row>
      <name>Razor flakes</name>
      <text>The roof sheds blades at any noise above a whisper: d8, save for none.</text>
      <sign>A floor of upright slivers.</sign>
      <out>One shout from cover clears it for a turn.</out>
    </row>
    <row>
      <name>Forgetting spring</name>
      <text>Its spray takes the last hour from anyone who fails a save.</text>
      <sign>The same arrow, chalked forty times.</sign>
      <out>The spray stops for one minute in ten.</out>
    </row>
    <row>
      <name>Vitriol dew</name>
      <text>It eats through soles in one turn, and feet at d6 a turn after.</text>
      <sign>A trail of hobnails.</sign>
      <out>Chalk dust, scattered ahead, kills it.</out>
    </row>
    <row>
      <name>Stone pollen</name>
      <text>Save each turn or a joint stiffens. Three failures make a statue.</text>
      <sign>Statues, all sneezing.</sign>
      <out>Vinegar loosens one joint.</out>
    </row>
    <row>
      <name>Thin air</name>
      <text>Each round of effort calls for a save against fainting.</text>
      <sign>Flames shrink to beads.</sign>
      <out>Good air is trapped in pockets in the roof.</out>
    </row>
    <row>
      <name>Scalding breath</name>
      <text>Vents blow steam every few minutes: 2d6, save for half.</text>
      <sign>Clean, cooked lichen.</sign>
      <out>A gurgle gives a count of five.</out>
    </row>
    <row>
      <name>Black honey</name>
      <text>It drips on packs and spoils d4 rations. A taste does 2d6.</text>
      <sign>Dead ants, in a neat line.</sign>
      <out>It runs away from heat.</out>
    </row>
    <row>
      <name>Itching ash</name>
      <text>It gets under armour. Strip and wash, or get no rest tonight.</text>
      <sign>Abandoned mail, inside out.</sign>
      <out>A slow walk raises none.</out>
    </row>
    <row>
      <name>Miser’s vapour</name>
      <text>Save or refuse to let go of anything for an hour, ladders included.</text>
      <sign>A corpse gripping a rope a foot off the floor.</sign>
      <out>Giving a gift clears the head.</out>
    </row>
    <row>
      <name>Grave cold</name>
      <text>Metal freezes to skin: d4 to pull free, and d4 a turn in armour.</text>
      <sign>Breath falls tinkling.</sign>
      <out>Wrap all metal, or drag it behind.</out>
    </row>
    <row>
      <name>Echo sickness</name>
      <text>A hum too low to hear. Save each turn or bleed from the ears for d4.</text>
      <sign>Puddles stand in rings.</sign>
      <out>Humming along cancels it.</out>
    </row>
  </table>

  <table id="delve-obstructions">
    <row>
      <name>Fresh fall</name>
      <text>Rubble fills the way for {{d4+1}}0 feet. Digging clears ten feet an hour, noisily.</text>
      <sign>Dust still hanging.</sign>
      <out>A draught marks a crawl along the top.</out>
    </row>
    <row>
      <name>The long dull</name>
      <text>The section runs on for {{d4+1}} days’ march. Count food and oil.</text>
      <sign>Tally marks, getting wilder.</sign>
      <out>An old ore cart would do it in hours.</out>
    </row>
    <row>
      <name>Letterbox</name>
      <text>The only gap is nine inches high. Armour and packs must come off.</text>
      <sign>A stack of breastplates.</sign>
      <out>An hour with a chisel wins three more inches.</out>
    </row>
    <row>
      <name>Chasm</name>
      <text>It is {{d4+3}}0 feet across, and dropped stones make no sound.</text>
      <sign>A cold updraught.</sign>
      <out>A chain hangs from the far side, just in reach of a hook.</out>
    </row>
    <row>
      <name>Sump</name>
      <text>The way dives under water for {{d3+1}} minutes’ swim.</text>
      <sign>A guide line, cut.</sign>
      <out>There is an air bell halfway, on the left.</out>
    </row>
    <row>
      <name>Rocking stone</name>
      <text>A house-sized boulder shuts the way whenever weight comes on the near side.</text>
      <sign>A groan at each step.</sign>
      <out>Three people’s weight on the far ledge holds it open.</out>
    </row>
    <row>
      <name>Glass slope</name>
      <text>A polished ramp climbs {{d4+4}}0 feet. Spikes crack it.</text>
      <sign>Long fingernail scratches.</sign>
      <out>Bare, sticky feet will grip.</out>
    </row>
    <row>
      <name>Root cage</name>
      <text>Roots as hard as iron bar the way, and regrow in a minute.</text>
      <sign>An axe, grown in.</sign>
      <out>They shrink from salt.</out>
    </row>
    <row>
      <name>Gale</name>
      <text>A wind through the narrows puts out lights and throws the unroped back for d6.</text>
      <sign>A howl, and scoured walls.</sign>
      <out>It turns about on the hour.</out>
    </row>
    <row>
      <name>False floor</name>
      <text>A crust over a {{d3+1}}0-foot drop bears one unladen person at a time.</text>
      <sign>Footsteps sound like a drum.</sign>
      <out>It is thick along the right wall.</out>
    </row>
    <row>
      <name>Mud throat</name>
      <text>Chest-deep clay takes an hour to cross, and one item from everyone.</text>
      <sign>A hat, lying on the surface.</sign>
      <out>Lying flat on a cloak, you can be towed.</out>
    </row>
    <row>
      <name>Sealed wall</name>
      <text>Someone bricked this up from the other side. Breaking through takes {{d4+1}} hours.</text>
      <sign>Mortar squeezed out towards you.</sign>
      <out>One brick is a door handle.</out>
    </row>
    <row>
      <name>Sleeper</name>
      <text>A harmless grub exactly fills the tunnel, and will for {{d4+1}} days.</text>
      <sign>A soft, warm dead end.</sign>
      <out>It inches towards the smell of fruit.</out>
    </row>
    <row>
      <name>Maze of twins</name>
      <text>Every fork looks alike. Each hour brings a 2-in-6 chance of getting through.</text>
      <sign>Your own footprints, ahead.</sign>
      <out>The true way always slopes up a little.</out>
    </row>
    <row>
      <name>Cataract</name>
      <text>The way is down a waterfall of {{d4+4}}0 feet. Save or lose your grip and your light.</text>
      <sign>Thunder, and wet air.</sign>
      <out>It can be dammed for ten minutes.</out>
    </row>
    <row>
      <name>Crystal thicket</name>
      <text>Spars cross the way like pikes. Each one broken brings down d6 of roof.</text>
      <sign>Rainbows on the walls.</sign>
      <out>A child, or a contortionist, can take a rope through.</out>
    </row>
    <row>
      <name>Tilted mile</name>
      <text>The whole place lies on its side, and must be climbed: {{d3+1}} hours.</text>
      <sign>Stalactites pointing sideways.</sign>
      <out>Old pitons start twenty feet up.</out>
    </row>
    <row>
      <name>Tide of gravel</name>
      <text>A river of stones flows across the way, and grinds waders for 2d6.</text>
      <sign>A noise like endless applause.</sign>
      <out>Big slabs ride by every few minutes.</out>
    </row>
    <row>
      <name>Ice plug</name>
      <text>Clear ice blocks {{d3+1}}0 feet of tunnel. Someone is in it, pointing back.</text>
      <sign>Meltwater underfoot.</sign>
      <out>A flask of oil melts ten feet.</out>
    </row>
    <row>
      <name>Broken stair</name>
      <text>A spiral stair round a pit lacks {{d3+1}}0 feet of its steps.</text>
      <sign>Steps lying at the bottom.</sign>
      <out>The missing steps have left their sockets.</out>
    </row>
  </table>

  <table id="delve-hunters">
    <row>
      <name>The Bailiff</name>
      <text>He has followed from the surface with a writ, and seizes one item at each rest.</text>
      <hd>4</hd>
      <armour>armour as chain</armour>
      <attack>staff d8</attack>
      <sign>A polite cough, far behind.</sign>
      <out>He must honour any receipt.</out>
    </row>
    <row>
      <name>Wick hound</name>
      <text>It tracks lamp smoke, and attacks when a light is being changed.</text>
      <hd>3</hd>
      <armour>armour as leather</armour>
      <attack>bite d8</attack>
      <sign>Sniffing, just past the light.</sign>
      <out>An hour in the dark loses it.</out>
    </row>
    <row>
      <name>The Spare</name>
      <text>It joins the end of the line, and tries to replace whoever is last.</text>
      <hd>3</hd>
      <armour>no armour</armour>
      <attack>strangle d6</attack>
      <sign>One too many at each head count.</sign>
      <out>It cannot answer to a name.</out>
    </row>
    <row>
      <name>Rival delver</name>
      <text>Isolde Crake lets the party spring the traps, then cuts their ropes.</text>
      <hd>3</hd>
      <armour>armour as leather</armour>
      <attack>crossbow d8</attack>
      <sign>Pipe smoke.</sign>
      <out>She would settle for half, and top billing.</out>
    </row>
    <row>
      <name>Patient worm</name>
      <text>It follows footfalls through the rock, and rises under sleepers.</text>
      <hd>5</hd>
      <armour>armour as chain</armour>
      <attack>maw d12</attack>
      <sign>Water trembles in cups.</sign>
      <out>Walking out of step confuses it.</out>
    </row>
    <row>
      <name>The Collector</name>
      <text>It lacks just one specimen, and has the jar ready.</text>
      <hd>4</hd>
      <armour>armour as leather</armour>
      <attack>pin d8</attack>
      <sign>A label, with one traveller’s height.</sign>
      <out>It will take a good likeness instead.</out>
    </row>
    <row>
      <name>Echo cat</name>
      <text>It moves only while someone speaks, ten feet a word.</text>
      <hd>3</hd>
      <armour>no armour</armour>
      <attack>claws 2d4</attack>
      <sign>Echoes come back purring.</sign>
      <out>Ten minutes of silence bores it.</out>
    </row>
    <row>
      <name>Lost rescuer</name>
      <text>Long dead, he drags people “to safety” up a shaft that is not there.</text>
      <hd>4</hd>
      <armour>armour as chain</armour>
      <attack>grip d6</attack>
      <sign>A whistle, in threes.</sign>
      <out>He rests once someone thanks him.</out>
    </row>
    <row>
      <name>Thread spider</name>
      <text>It has tied a line to each traveller, and reels in any who stray.</text>
      <hd>3</hd>
      <armour>armour as leather</armour>
      <attack>fangs d8</attack>
      <sign>A slight tug at the belt.</sign>
      <out>Tie the lines to something else.</out>
    </row>
    <row>
      <name>The Cartographer</name>
      <text>It kills to keep its map correct, and the party is not on it.</text>
      <hd>4</hd>
      <armour>no armour</armour>
      <attack>dividers d8</attack>
      <sign>Fresh survey pegs.</sign>
      <out>Ask to be drawn in.</out>
    </row>
    <row>
      <name>Marrow owl</name>
      <text>It glides behind in silence, and takes the most wounded.</text>
      <hd>3</hd>
      <armour>no armour</armour>
      <attack>talons d10</attack>
      <sign>A pellet with a buckle in it.</sign>
      <out>It will not strike at a face, even a painted one.</out>
    </row>
    <row>
      <name>Young hunter</name>
      <text>A deep-dweller must bring home a surface head to come of age.</text>
      <hd>2</hd>
      <armour>armour as leather</armour>
      <attack>javelin d6</attack>
      <sign>Badly hidden snares.</sign>
      <out>A convincing skull and a good story would do.</out>
    </row>
    <row>
      <name>Slow avalanche</name>
      <text>A heap of stones rolls after the party at a walk, and never rests.</text>
      <hd>6</hd>
      <armour>armour as plate</armour>
      <attack>crush d12</attack>
      <sign>Clicking, whenever they stop.</sign>
      <out>It wants back the pebble in someone’s boot.</out>
    </row>
    <row>
      <name>Salt widow</name>
      <text>She follows tears and sweat, and drinks sleepers dry.</text>
      <hd>4</hd>
      <armour>no armour</armour>
      <attack>kiss d8</attack>
      <sign>White footprints round the camp.</sign>
      <out>She cannot cross fresh water.</out>
    </row>
    <row>
      <name>Brass ferret</name>
      <text>A dead king’s machine, it retrieves anything taken from below.</text>
      <hd>2</hd>
      <armour>armour as plate</armour>
      <attack>bite d6</attack>
      <sign>A key winding itself.</sign>
      <out>Its key can be pulled out.</out>
    </row>
    <row>
      <name>The Understudy</name>
      <text>It learns one voice a night, and calls people away by name.</text>
      <hd>3</hd>
      <armour>no armour</armour>
      <attack>claws d8</attack>
      <sign>Someone rehearsing, badly.</sign>
      <out>It cannot resist applause, and bows.</out>
    </row>
    <row>
      <name>Shadow pike</name>
      <text>It swims in shadows, and bites whoever stands in one.</text>
      <hd>4</hd>
      <armour>no armour</armour>
      <attack>bite d10</attack>
      <sign>A fin, crossing the wall.</sign>
      <out>Two lamps leave it no depth.</out>
    </row>
    <row>
      <name>Tithe ant</name>
      <text>A pony-sized scout marks the party; a column follows in {{d4+2}} hours.</text>
      <hd>2</hd>
      <armour>armour as chain</armour>
      <attack>jaws d6</attack>
      <sign>A sharp smell of lemons.</sign>
      <out>Wash off the mark, or move it.</out>
    </row>
    <row>
      <name>Old Hunger</name>
      <text>A starved bear walks upright in a delver’s coat, and waits to be invited to eat.</text>
      <hd>5</hd>
      <armour>armour as leather</armour>
      <attack>maul d10</attack>
      <sign>A tall figure, waving.</sign>
      <out>Fed three times, it becomes a guard.</out>
    </row>
    <row>
      <name>The Drip</name>
      <text>A living puddle runs along the roof, and drops into open mouths.</text>
      <hd>2</hd>
      <armour>no armour</armour>
      <attack>drown d6 a round</attack>
      <sign>The same drip, in every room.</sign>
      <out>A sponge or a bottle holds it.</out>
    </row>
  </table>
</tables>
