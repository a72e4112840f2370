<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: the post gives none of these. -->
<tables>
  <table id="pier-hooks">
    <row><text>The Harbour Board will pay {{d4+1}} guilders for the pier's true length. Its last three surveyors sent back only their hats.</text></row>
    <row><text>A bride walked out along it on her wedding morning. The guests are still seated, and the caterer offers {{d4+1}} guilders for a yes or a no.</text></row>
    <row><text>A postcard has come from the far end, in the handwriting of one of the party. It says only: “Come quickly, and bring pennies.”</text></row>
    <row><text>The town's insurers refuse to cover a structure with one end. They offer {{d4+1}} guilders for proof of another.</text></row>
    <row><text>Every dog in town sits at the turnstile, facing out. The owners have raised {{d4+1}} guilders to learn what they are waiting for.</text></row>
    <row><text>A bailiff holds a writ against “the occupier, far end”. Serve it, and the party's own debts will be mislaid.</text></row>
    <row><text>The old lamplighter died without saying who lights the farther lamps. They are still being lit, and the council wants to stop paying for the gas.</text></row>
    <row><text>A dying alderman wants his ashes tipped off the very end. He is not dead yet, and insists on coming.</text></row>
    <row><text>Last night the train came back with a child's birthday party aboard, forty years late. One seat was empty, and the mother is still alive.</text></row>
    <row><text>A rival resort claims to have the same pier, from the other side. There is a wager of {{d4+1}} guilders on who walks out of whose fog.</text></row>
    <row><text>The party's landlord fled down it with the only key to their rooms, and everything that they own is inside.</text></row>
    <row><text>Dance music drifts in at low tide. A publisher will give {{d4+1}} guilders for the last eight bars, which the wind always takes.</text></row>
    <row><text>The pier is a yard longer each morning, at the landward end. It will reach the orphanage by midsummer.</text></row>
    <row><text>A lighthouse keeper swears that something out there is answering his lamp, and that its spelling is improving.</text></row>
    <row><text>A condemned forger has been promised a pardon if he reaches the end. The court needs witnesses, at a guilder each.</text></row>
    <row><text>The fog has started coming ashore by night and trying door handles. The mayor wants a word with whoever is in charge of it.</text></row>
    <row><text>A ship has docked with pier planks through her bow, from a collision nine hundred miles out. Her captain means to sue.</text></row>
    <row><text>The telescope on the promenade shows the party themselves, far out and much older, beckoning.</text></row>
    <row><text>A professor left with a ball of string, one end tied to the turnstile. After six years it has been tugged three times.</text></row>
    <row><text>The town clock's missing hour was last seen boarding the pier train. Until it is fetched back, nobody gets lunch.</text></row>
    <row><text>A child has come off the pier with a stick of rock that has one traveller's name through it, and tomorrow's date.</text></row>
    <row><text>The gasworks has found a pipe that runs out along the pier. Someone at the other end has begun sending gas back.</text></row>
    <row><text>The town band marched down it in June, playing. Their wives offer {{d4+1}} guilders for the instruments, which were hired.</text></row>
    <row><text>A magistrate has ruled that the far end is abroad. A debtor will pay {{d4+1}} guilders to be escorted there before quarter day.</text></row>
    <row><text>Every crab landed this week has held a piece of the party's own cutlery.</text></row>
    <row><text>The toll keeper's books show one more person coming off than ever went on. She wants to know who, and keeps counting the party.</text></row>
    <row><text>A widow's husband went for a stroll thirty years ago. She does not want him back, but he has the only copy of the recipe.</text></row>
    <row><text>The railway company is closing the line, and the law requires someone to put up a notice at both ends. It pays {{d4+1}} guilders.</text></row>
    <row><text>A fortune teller on the front has lost her trade to a rival “further out”. She wants to know what the other woman charges.</text></row>
    <row><text>The sea has started going round the pier instead of under it. The fishermen would like somebody to apologise.</text></row>
  </table>

  <table id="pier-crab-habits">
    <row>
      <text>wears a doll's bonnet and gives the orders.</text>
      <hoard>a pair of silver grape scissors</hoard>
    </row>
    <row>
      <text>drags a razor strop, and stops to use it.</text>
      <hoard>a barber's whole roll of razors</hoard>
    </row>
    <row>
      <text>has a fish knife, and is ashamed of it.</text>
      <hoard>a canteen of cutlery with a ducal crest</hoard>
    </row>
    <row>
      <text>taps out a challenge on the rail first.</text>
      <hoard>a duelling dagger, still in its glove</hoard>
    </row>
    <row><text>carries a white flag, tied to a cleaver.</text><hoard>a surgeon's bone saw</hoard></row>
    <row><text>goes straight for bootlaces and belts.</text><hoard>forty odd buckles</hoard></row>
    <row>
      <text>has a price painted on its shell: fourpence.</text>
      <hoard>a fishmonger's thumb ring, with thumb</hoard>
    </row>
    <row><text>saws at the plank that you stand on.</text><hoard>a carpenter's best chisel</hoard></row>
    <row>
      <text>is very old, and fights with a bayonet.</text>
      <hoard>a medal from a war not yet declared</hoard>
    </row>
    <row><text>holds its knife by the wrong end.</text><hoard>a jewelled letter opener</hoard></row>
    <row><text>has a lit candle stuck to its back.</text><hoard>a pair of brass wick trimmers</hoard></row>
    <row><text>plays dead until it is stepped over.</text><hoard>a stage dagger with a sliding blade</hoard></row>
    <row><text>has been boiled, and bears a grudge.</text><hoard>a cook's set of skewers</hoard></row>
    <row>
      <text>sidles up to the smallest person's pocket.</text>
      <hoard>a purse of {{3d6}} shillings, neatly slit</hoard>
    </row>
    <row><text>blows bubbles that pop as rude words.</text><hoard>a schoolmaster's pen nibs</hoard></row>
    <row><text>wears a teacup as a helmet.</text><hoard>the sugar tongs that match it</hoard></row>
    <row><text>throws its knife, then asks for it back.</text><hoard>a circus poster full of slits</hoard></row>
    <row><text>is tattooed with a map of the town.</text><hoard>a burglar's glass cutter</hoard></row>
    <row><text>keeps time for the fight on a tin.</text><hoard>a tin opener of advanced design</hoard></row>
    <row><text>has a hatpin, and fences beautifully.</text><hoard>a hatpin set with a black pearl</hoard></row>
    <row><text>wears a sheriff's star, and wants your weapons handed in.</text><hoard>a receipt book, and a confiscated sabre</hoard></row>
    <row><text>has a corkscrew, and goes for the flasks.</text><hoard>a bottle of port, still sweet</hoard></row>
    <row><text>is a lobster, hoping that nobody will notice.</text><hoard>a false shell with straps</hoard></row>
    <row><text>cuts a notch in its shell for each miss.</text><hoard>a tailor's shears</hoard></row>
    <row><text>lives in a teapot, and has to be poured out.</text><hoard>a butter knife worn thin as a leaf</hoard></row>
    <row><text>holds a smaller crab hostage.</text><hoard>a ransom note cut from deckchair canvas</hoard></row>
    <row><text>stops to shave whoever falls.</text><hoard>a badger brush and a silver mug</hoard></row>
    <row><text>has a hook through its lip, and forty feet of line.</text><hoard>a gutting knife, marked with an angler's name</hoard></row>
    <row><text>offers you the choice of two knives, handles first.</text><hoard>a case for duelling knives, lined with kelp</hoard></row>
    <row><text>is soft from moulting, and hides behind the rest of its shell.</text><hoard>a cuirass for a doll</hoard></row>
  </table>

  <table id="pier-gaps">
    <row>
      <text>The lamps carry on too, standing on air.</text>
      <twist>The lamps bear weight, but go out when they do.</twist>
    </row>
    <row>
      <text>A deckchair hangs in the middle, occupied by a hat.</text>
      <twist>Whoever takes the hat must take the seat, until someone else does.</twist>
    </row>
    <row>
      <text>The missing planks still creak when the wind drops.</text>
      <twist>They bear anyone who has both eyes shut.</twist>
    </row>
    <row>
      <text>A sign says WET PAINT, and the left rail is.</text>
      <twist>The paint is tomorrow's, and will not wash off until then.</twist>
    </row>
    <row>
      <text>Gulls line both rails, shoulder to shoulder.</text>
      <twist>They shuffle aside for food, and peck fingers otherwise.</twist>
    </row>
    <row>
      <text>The cut ends are fresh, and the saw lies here.</text>
      <twist>Someone under the far side is still sawing.</twist>
    </row>
    <row>
      <text>Washing has been pegged along the right rail.</text>
      <twist>It includes the shirt that one of the party has on.</twist>
    </row>
    <row>
      <text>The sea below is flat, and reflects a whole pier.</text>
      <twist>Things dropped in land on the reflected deck, and stay there.</twist>
    </row>
    <row>
      <text>A toll box on the near side asks for a tooth.</text>
      <twist>Paid, it slides out a plank a hand wide.</twist>
    </row>
    <row>
      <text>A tightrope walker's pole lies across the rails.</text>
      <twist>Her slippers stand on the far side, side by side.</twist>
    </row>
    <row>
      <text>The rails are warm, and have a slow pulse.</text>
      <twist>They flinch from cold hands, and sag if stroked.</twist>
    </row>
    <row>
      <text>A row of wet footprints crosses the empty air.</text>
      <twist>They bear weight, but dry up one by one from this side.</twist>
    </row>
    <row>
      <text>Weed hangs from the rails in plaited ropes.</text>
      <twist>The plaits end in ribbons, and something below is tugging one.</twist>
    </row>
    <row>
      <text>A workman's brazier glows on the far side.</text>
      <twist>His chit says that the section is away being cleaned.</twist>
    </row>
    <row>
      <text>The shadow of the deck still lies on the water.</text>
      <twist>The shadows of the party cross on it, and wait impatiently.</twist>
    </row>
    <row>
      <text>Padlocks crowd the rails, each with two initials.</text>
      <twist>One pair belongs to a traveller and someone they have not met yet.</twist>
    </row>
    <row>
      <text>A pram is parked at the brink, brake off.</text>
      <twist>It holds thirty feet of good rope, tucked in with a blanket.</twist>
    </row>
    <row>
      <text>The rails cross over each other halfway.</text>
      <twist>Whoever does not change rails there arrives left-handed.</twist>
    </row>
    <row>
      <text>A bell buoy tolls directly underneath.</text>
      <twist>It tolls once for each person who is going to get across.</twist>
    </row>
    <row>
      <text>The gap has bite marks.</text>
      <twist>The teeth were a yard apart, and one is still stuck in a girder.</twist>
    </row>
  </table>

  <table id="pier-anglers">
    <row>
      <name>Mrs Tollow</name>
      <bait>her wedding ring</bait>
      <wish>wants news of the town, but only bad news</wish>
    </row>
    <row><name>Old Nance</name><bait>a teaspoon filed sharp</bait><wish>wants her knife back from the crabs</wish></row>
    <row><name>Miss Prewitt</name><bait>pages of her diary</bait><wish>wants a frank opinion of her verse</wish></row>
    <row><name>Widow Garle</name><bait>her husband's dentures</bait><wish>wants to hear that he was no good</wish></row>
    <row><name>Dame Orrery</name><bait>a tiny bottle of gin</bait><wish>wants a drink that is not salt</wish></row>
    <row>
      <name>Mother Skeat</name>
      <bait>smaller crabs</bait>
      <wish>wants someone to hold the line for ten minutes</wish>
    </row>
    <row><name>Nurse Hallam</name><bait>a used scalpel</bait><wish>wants to lance something</wish></row>
    <row><name>Mrs Quince</name><bait>a lock of her own hair</bait><wish>wants her parting put straight</wish></row>
    <row><name>Captain Ede</name><bait>her medals</bait><wish>wants to be saluted properly</wish></row>
    <row><name>Miss Lovibond</name><bait>unposted love letters</bait><wish>wants one of her letters delivered</wish></row>
    <row><name>Granny Pask</name><bait>a boiled sweet</bait><wish>wants to be told the date, gently</wish></row>
    <row><name>Sister Amity</name><bait>a saint's finger</bait><wish>wants to hear a really good sin</wish></row>
    <row><name>Mrs Dunnock</name><bait>a bare hook and threats</bait><wish>wants an argument, and to win it</wish></row>
    <row><name>Judge Marrable</name><bait>a summons</bait><wish>wants a crab brought before her alive</wish></row>
    <row><name>Big Hettie</name><bait>a whole ham</bait><wish>wants to arm-wrestle</wish></row>
    <row><name>Madame Zell</name><bait>a glass eye</bait><wish>wants the view behind her described</wish></row>
    <row><name>Mrs Ferrier</name><bait>her door key</bait><wish>wants to know if she left the stove lit</wish></row>
    <row><name>Doctor Ansty</name><bait>a magnet</bait><wish>wants a pulse to take</wish></row>
    <row><name>Little Maud</name><bait>a toy sword</bait><wish>wants a story with a drowning in it</wish></row>
    <row><name>Lady Crewe</name><bait>the family silver</bait><wish>wants to be recognised</wish></row>
  </table>

  <table id="pier-flosses">
    <row><text>is grey, and tastes of your latest regret</text></row>
    <row><text>is spun from fog; the eater sees 100 feet for an hour</text></row>
    <row><text>restores d6 hp, but the eater can only whisper until dusk</text></row>
    <row><text>makes the eater light enough to be carried in one hand, for a minute</text></row>
    <row><text>tastes of the eater's next meal, or of nothing if there will be none</text></row>
    <row><text>sets like rope when wetted; a stick gives ten feet</text></row>
    <row><text>is blue, and crabs will drop a knife to get at it</text></row>
    <row><text>hums the tune that was playing when the eater was born</text></row>
    <row><text>makes the eater's hair stand up when the train is near</text></row>
    <row><text>is mostly cobweb, and the spider comes free</text></row>
    <row><text>stops the eater's neck from turning for an hour</text></row>
    <row><text>sweetens one flask of brine, if stirred in</text></row>
    <row><text>glows in the stomach, as bright as a candle</text></row>
    <row><text>makes the eater forget the last name that they read</text></row>
    <row><text>is warm, and purrs until it is eaten</text></row>
    <row><text>keeps whatever is wrapped in it perfectly dry</text></row>
    <row><text>gives the eater the voice of the previous customer</text></row>
    <row><text>grows back overnight if one wisp is left on the stick</text></row>
    <row><text>makes the eater homesick for a place that they name at random</text></row>
    <row><text>leaves a fortune on the stick, always “Not yet”</text></row>
  </table>

  <table id="pier-doors">
    <row>
      <text>Someone has left the milk out.</text>
      <inside>a warm kitchen, with a place laid for each of you</inside>
    </row>
    <row>
      <text>A brass plate says MANAGER.</text>
      <inside>an office where a wet coat is doing the accounts</inside>
    </row>
    <row>
      <text>Light shows under it, and feet pass.</text>
      <inside>a ballroom, tilted, slowly filling with sea</inside>
    </row>
    <row>
      <text>It has a cat flap, swinging.</text>
      <inside>a cupboard of {{d6+1}} dry lifebelts and one furious cat</inside>
    </row>
    <row>
      <text>A wreath hangs on the knocker.</text>
      <inside>a wake for whoever opened it, with good sandwiches</inside>
    </row>
    <row>
      <text>It is chalked with children's heights.</text>
      <inside>a nursery whose last mark is eleven feet up</inside>
    </row>
    <row>
      <text>The key is in the lock, on this side.</text>
      <inside>a cell; the prisoner asks you to shut it again</inside>
    </row>
    <row>
      <text>It bears one traveller's old house number.</text>
      <inside>their childhood bedroom, let to a lodger</inside>
    </row>
    <row>
      <text>A sign says BACK IN 5 MINUTES.</text>
      <inside>a shop that sells only what the party has lost</inside>
    </row>
    <row>
      <text>Steam curls from the keyhole.</text>
      <inside>a bath house with fresh water, good for one short rest</inside>
    </row>
    <row><text>It is barnacled up to the handle.</text><inside>the sea bed, held back like a jelly</inside></row>
    <row>
      <text>Someone is knocking from the far side.</text>
      <inside>a view of the party's own backs</inside>
    </row>
    <row>
      <text>A star is painted on it.</text>
      <inside>a dressing room with a costume that fits each of you</inside>
    </row>
    <row>
      <text>Letters bulge from its slot.</text>
      <inside>a hall heaped with final demands, addressed to the sea</inside>
    </row>
    <row>
      <text>It is marked LADIES, crossed out.</text>
      <inside>a signal box with one lever, which stops the train</inside>
    </row>
    <row>
      <text>A boot scraper floats beside it.</text>
      <inside>a ploughed field at noon, a mile from any coast</inside>
    </row>
    <row>
      <text>It has been kicked in and mended often.</text>
      <inside>a stair going down, dry, well below the waves</inside>
    </row>
    <row>
      <text>A tray of eaten breakfast sits outside.</text>
      <inside>a hotel room; the sleeper is dreaming the fog</inside>
    </row>
    <row>
      <text>Its paint is blistered by heat.</text>
      <inside>a boiler room where two stokers shovel mist</inside>
    </row>
    <row>
      <text>It is ajar, on the chain.</text>
      <inside>an eye, which fills the frame and means no harm</inside>
    </row>
  </table>

  <table id="pier-passengers">
    <row><who>a bride in a wet veil</who><words>I shan't be needing the return.</words></row>
    <row><who>a boy in a diving helmet</who><words>Mother says I'm to share.</words></row>
    <row><who>a bishop with a bucket and spade</who><words>It is more blessed, and so on.</words></row>
    <row><who>a man made up as a clown from the nose down</who><words>You never saw me.</words></row>
    <row><who>a nanny with an empty pram</who><words>He's under five, so we've one over.</words></row>
    <row><who>a soldier with sand pouring from his cuffs</who><words>Is it over? Did we win?</words></row>
    <row><who>an unaccompanied ventriloquist's doll</who><words>He got off. I didn't.</words></row>
    <row><who>an old woman knitting a net</who><words>You'll catch your death. Here.</words></row>
    <row><who>a ticket inspector in handcuffs</who><words>Evidence. Take it, quick.</words></row>
    <row><who>a seal in a good overcoat</who><words>One does what one can.</words></row>
    <row><who>a girl holding a goldfish in her cupped hands</who><words>It's in my teeth. Pull.</words></row>
    <row><who>a very sunburnt undertaker</who><words>Lovely, further on.</words></row>
    <row><who>a twin sitting beside a mirror</who><words>We only needed the one.</words></row>
    <row><who>a brass bandsman with weed in his tuba</who><words>We're on at three. Which year is it?</words></row>
    <row><who>a sleeper whose arm moves by itself</who><words>Mm. Five more minutes.</words></row>
    <row><who>a lady in a bathing machine</who><words>Avert your eyes and take it.</words></row>
    <row><who>a surveyor with a worn-out wheel</who><words>I make it all of them. All the miles.</words></row>
    <row><who>someone wearing one traveller's face</who><words>You gave me this. Now we're square.</words></row>
    <row><who>a cook nursing a bandaged lobster</who><words>Don't let them see you pity it.</words></row>
    <row><who>a child's drawing of a man</who><words>Hello I am going to the seaside.</words></row>
  </table>

  <table id="pier-names">
    <row><name>Ada Quill</name><look>a schoolmistress, dripping ink</look><weapon>halberd</weapon></row>
    <row><name>Josiah Crake</name><look>a farmer in his burial suit</look><weapon>boarding pike</weapon></row>
    <row><name>Little Wen</name><look>seven feet tall</look><weapon>war flail</weapon></row>
    <row><name>Dr Marl</name><look>still wearing his stethoscope</look><weapon>clubbed musket</weapon></row>
    <row><name>Hob Sedley</name><look>trousers rolled for paddling</look><weapon>poleaxe</weapon></row>
    <row><name>Tabitha Roe</name><look>a rosette pinned to her shawl</look><weapon>cavalry lance</weapon></row>
    <row><name>Enoch Pell</name><look>eating a ghostly whelk</look><weapon>maul</weapon></row>
    <row><name>Mercy Dunn</name><look>apologising throughout</look><weapon>claymore</weapon></row>
    <row><name>Col Varley</name><look>a knotted handkerchief on his head</look><weapon>whaling lance</weapon></row>
    <row><name>Ivy Stroud</name><look>towing a kite</look><weapon>partisan</weapon></row>
    <row><name>Parson Leake</name><look>hunting for his place in a book</look><weapon>boar spear</weapon></row>
    <row><name>Nan Tuckett</name><look>smelling of vinegar</look><weapon>glaive</weapon></row>
    <row><name>Silas Orme</name><look>his hat full of eels</look><weapon>harpoon</weapon></row>
    <row><name>Bess Harrow</name><look>sunburnt on one side</look><weapon>sword and dagger</weapon></row>
    <row><name>Jem Fallow</name><look>a boy in a man's boots</look><weapon>musket and bayonet</weapon></row>
    <row><name>Una Birtle</name><look>holding a melting ice</look><weapon>pair of cutlasses</weapon></row>
    <row><name>Gideon Spry</name><look>walking backwards</look><weapon>headsman's axe</weapon></row>
    <row><name>Polly Marsh</name><look>singing half a round</look><weapon>spontoon</weapon></row>
    <row><name>Abel Thorne</name><look>singing a hymn in bubbles</look><weapon>morning star</weapon></row>
    <row><name>Kit Lorimer</name><look>wearing a donkey's straw hat</look><weapon>regimental colour</weapon></row>
    <row><name>Edda Voss</name><look>a stick of rock through her bun</look><weapon>two-handed sabre</weapon></row>
    <row><name>Tom Ansell</name><look>asking the way to the station</look><weapon>boarding axe</weapon></row>
    <row><name>Ruth Gedge</name><look>carrying her shoes</look><weapon>rammer from a cannon</weapon></row>
    <row><name>Old Mabb</name><look>mostly beard</look><weapon>pike twelve feet long</weapon></row>
    <row><name>Major Tibbs</name><look>buried to the neck in sand, and walking</look><weapon>sabre and pistol butt</weapon></row>
    <row><name>Winnie Larch</name><look>a wet dog under one arm</look><weapon>halberd</weapon></row>
    <row><name>Osric Penn</name><look>in a striped bathing suit and spurs</look><weapon>tilting lance</weapon></row>
    <row><name>Mrs Cobbold</name><look>counting children who are not there</look><weapon>boarding pike</weapon></row>
    <row><name>Lemuel Dace</name><look>a gull standing on his head</look><weapon>harpoon</weapon></row>
    <row><name>Fanny Orchard</name><look>her face still in a painted board</look><weapon>poleaxe</weapon></row>
    <row><name>The Other Mr Finch</name><look>tired of explaining</look><weapon>clubbed blunderbuss</weapon></row>
    <row><name>Hester Vane</name><look>holding everyone's coats</look><weapon>glaive</weapon></row>
    <row><name>Barnaby Sloe</name><look>seasick</look><weapon>claymore</weapon></row>
    <row><name>Dot Pargeter</name><look>wearing a prize sash, back to front</look><weapon>war flail</weapon></row>
    <row><name>Cornet Ashby</name><look>on half a horse</look><weapon>cavalry lance</weapon></row>
    <row><name>Zillah Crouch</name><look>finishing a postcard</look><weapon>boar spear</weapon></row>
    <row><name>Noah Tench</name><look>asking who moved his towel</look><weapon>maul</weapon></row>
    <row><name>Baby Garland</name><look>ninety years old</look><weapon>partisan</weapon></row>
    <row><name>Ezra Mudge</name><look>tangled in a deckchair</look><weapon>musket and bayonet</weapon></row>
    <row><name>Lettice Hoy</name><look>reading her own plank, and correcting it</look><weapon>headsman's axe</weapon></row>
  </table>

  <table id="pier-oddities">
    <row><name>a brass snail</name><text>It points at the nearest liar, given ten minutes.</text></row>
    <row>
      <name>a stick of rock</name>
      <text>The word running through it is the name of whoever is following you.</text>
    </row>
    <row><name>a bottled low tide</name><text>Uncorked, it lowers any water by ten feet for a minute.</text></row>
    <row><name>a folding deckchair</name><text>Whoever sits in it cannot be moved, or get up unaided.</text></row>
    <row>
      <name>a seaside postcard</name>
      <text>Write on it and drop it in water; it reaches anyone by morning.</text>
    </row>
    <row><name>a gull's shadow</name><text>It steals one small thing a day from wherever you point.</text></row>
    <row>
      <name>a conch with a cough</name>
      <text>It repeats the last thing said in any room where it is left.</text>
    </row>
    <row><name>a tin spade</name><text>It digs through stone as if it were sand, until the next high tide.</text></row>
    <row>
      <name>a penny with two tails</name>
      <text>Spent, it returns at midnight with the contents of the till's top drawer.</text>
    </row>
    <row><name>a jar of fog</name><text>Opened, it fills a room. It comes back when whistled for.</text></row>
    <row>
      <name>a striped windbreak</name>
      <text>Nothing thrown or fired can pass it. It takes a minute to put up.</text>
    </row>
    <row><name>a glass float</name><text>Anything tied to it weighs nothing in water, and double out of it.</text></row>
    <row>
      <name>a puppet crocodile</name>
      <text>It bites for d6 and swallows any one sausage-sized object for later.</text>
    </row>
    <row>
      <name>a drowned watch</name>
      <text>While you hold your breath, it and everything else runs at half speed.</text>
    </row>
    <row><name>a paper windmill</name><text>It spins towards the nearest way out.</text></row>
    <row>
      <name>a mermaid's purse</name>
      <text>Coins left in it overnight hatch into twice as many small sharks.</text>
    </row>
    <row>
      <name>a bathing cap</name>
      <text>Its wearer is taken for a harmless holidaymaker until they draw blood.</text>
    </row>
    <row>
      <name>a coin telescope's lens</name>
      <text>For a penny, it shows any place that you have slept in, for one minute.</text>
    </row>
    <row>
      <name>a barnacle</name>
      <text>Pressed between two things, it joins them until asked politely to stop.</text>
    </row>
    <row>
      <name>a damp concertina</name>
      <text>Played, it makes any floor pitch like a deck: DEX save or fall.</text>
    </row>
    <row><name>a tin bucket</name><text>Packed with sand and turned out, it makes a real turret, ten feet high, until it rains.</text></row>
    <row><name>a pair of water wings</name><text>The wearer floats on mud, grain or a crowd, and cannot dive.</text></row>
    <row><name>a shrimping net</name><text>Swept through a room, it catches the last lie told there, wriggling.</text></row>
    <row><name>a hotel towel</name><text>Whatever seat, bed or throne it is laid on is yours until noon.</text></row>
    <row><name>a sailor's glass eye</name><text>Dropped in a drink, it sees what the drinker sees for a day.</text></row>
    <row><name>a dried starfish</name><text>It grows back one lost finger, hand or key, and then wants it returned in a year.</text></row>
    <row><name>a donkey's bell</name><text>Whoever hears it ring must walk a hundred yards, turn round and come back.</text></row>
    <row><name>a strip of bladderwrack</name><text>Each of its six blisters holds one breath, and a stranger's last word.</text></row>
    <row><name>a bathing hut's key</name><text>It opens any door on to the same damp hut. Things left there stay.</text></row>
    <row><name>a ship in a bottle</name><text>Its crew will mend any small thing that is pushed through the neck, for rum.</text></row>
    <row><name>a twist of salt</name><text>Thrown over your shoulder, it blinds whoever is behind you, however far.</text></row>
    <row><name>a limpet hat</name><text>While you stand still, nothing can knock you down or lift you up.</text></row>
    <row><name>a tide mark</name><text>It peels off like tape. No liquid will rise past where it is stuck.</text></row>
    <row><name>a gull's egg, ticking</name><text>Broken, it screams until everyone in earshot has dropped their food.</text></row>
    <row><name>a wet matchbox</name><text>Its five matches burn only under water, for an hour each.</text></row>
    <row><name>a cork with a face</name><text>It bobs towards whoever most wants you drowned.</text></row>
  </table>

  <table id="pier-sights">
    <row><text>a bench, still warm, with a plaque to one of the party.</text></row>
    <row><text>a lifebelt on a hook, its rope taut and leading straight up.</text></row>
    <row><text>a milestone that says 0.</text></row>
    <row><text>wet footprints that begin in the middle of the deck.</text></row>
    <row><text>a shuttered whelk stall. Something inside is counting.</text></row>
    <row><text>a donkey, saddled, walking steadily out to sea.</text></row>
    <row><text>a painted board with holes for faces. Both are in use.</text></row>
    <row><text>applause from below, brief and polite.</text></row>
    <row><text>a lamp with a live herring turning in the flame.</text></row>
    <row><text>a heap of spectacles, all facing the same way.</text></row>
    <row><text>a weighing machine that announces how much you have lost.</text></row>
    <row><text>a flagpole flying a pair of trousers at half mast.</text></row>
    <row><text>fifty feet of carpet, with a stair rod.</text></row>
    <row><text>a speaking tube. It is breathing.</text></row>
    <row><text>a tree, grown up through the boards, hung with bathing suits.</text></row>
    <row><text>a ship's figurehead, waiting with a suitcase.</text></row>
    <row><text>a timetable on which every time is “presently”.</text></row>
    <row><text>snow, on one plank only.</text></row>
    <row><text>a sandcastle with a light in its top window.</text></row>
    <row><text>a notice: PATRONS ARE REMINDED.</text></row>
    <row><text>a pillar box, with a hand holding the flap open from inside.</text></row>
    <row><text>a bandstand for one. The chair is turning its own pages.</text></row>
    <row><text>a row of boots, in order of size, the last as big as a boat.</text></row>
    <row><text>a fire bucket full of warm, dry feathers.</text></row>
    <row><text>a shelter whose four seats all face the shore. It is very clean.</text></row>
    <row><text>an anchor, hooked over the rail from above.</text></row>
    <row><text>a puppet booth, where the hangman is waiting for someone.</text></row>
    <row><text>a gull walking out to sea, with its wings folded behind its back.</text></row>
    <row><text>a plank of new wood, with a pencilled note: “Reserved”.</text></row>
    <row><text>a tide table, with a correction in red for this afternoon.</text></row>
    <row><text>a drinking fountain that sips.</text></row>
    <row><text>a penny-farthing, chained to the fog.</text></row>
    <row><text>a level crossing, with no road. The gates close for something.</text></row>
    <row><text>a diver's air hose, coming up out of the sea and going into a teapot.</text></row>
    <row><text>a chalked hopscotch that goes up to four thousand.</text></row>
    <row><text>a glass case of knots, one of which is slowly undoing.</text></row>
    <row><text>a lost children's hut, with a tall grey man waiting in it.</text></row>
    <row><text>a painter's cradle, and a rail painted up to this very spot.</text></row>
    <row><text>a dropped ice, not yet landed.</text></row>
    <row><text>a row of fishing rods, all pointing inwards through a knothole.</text></row>
    <row><text>a mangle, with the corner of a wave caught in it.</text></row>
    <row><text>a bell marked RING FOR ATTENTION. Everything goes quiet if you do.</text></row>
    <row><text>a deckchair attendant's satchel, with barnacles on the inside.</text></row>
    <row><text>a stretch where the planks are doors, with their numbers still on.</text></row>
    <row><text>a photographer's cloth and tripod. A damp print shows one of you missing.</text></row>
    <row><text>a smell of toast, exactly one yard wide.</text></row>
    <row><text>a tin of paint, labelled FOG, SECOND COAT.</text></row>
    <row><text>a turnstile standing by itself. Its counter goes down as you pass.</text></row>
  </table>

  <table id="pier-walkers">
    <row><name>Bram Oakes</name><trade>a sacked lifeguard</trade><kit>boathook, thirty feet of line</kit></row>
    <row><name>Miss Tully</name><trade>a governess</trade><kit>fowling piece, hand mirror</kit></row>
    <row><name>Sid Farthing</name><trade>a knife grinder</trade><kit>long cleaver, six penknives</kit></row>
    <row><name>Olive Rusk</name><trade>a channel swimmer</trade><kit>oar, tub of goose fat</kit></row>
    <row><name>Canon Blyth</name><trade>on holiday</trade><kit>iron crozier, oilskin Bible case</kit></row>
    <row><name>Peg Marlin</name><trade>a net mender</trade><kit>gaff, a net that holds one crab</kit></row>
    <row><name>Mr Ives</name><trade>a piano tuner</trade><kit>piano leg, a coil of wire</kit></row>
    <row><name>Dulcie Webb</name><trade>a magician's assistant</trade><kit>stage saw, blindfold</kit></row>
    <row><name>Private Noakes</name><trade>absent without leave</trade><kit>musket, somebody else's medals</kit></row>
    <row><name>Mrs Arkle</name><trade>a landlady</trade><kit>coal shovel, forty keys</kit></row>
    <row><name>Tam Lugg</name><trade>a donkey boy</trade><kit>fence post, a pair of blinkers</kit></row>
    <row><name>Professor Oake</name><trade>a puppeteer</trade><kit>large slapstick, a voice that he can throw</kit></row>
    <row><name>Nell Dory</name><trade>an oyster girl</trade><kit>eel spear, three oyster knives</kit></row>
    <row><name>Hugo Platt</name><trade>a failed balloonist</trade><kit>grapnel, a silk bag as big as a room</kit></row>
    <row><name>Sergeant Wick</name><trade>retired</trade><kit>halberd, a whistle that gulls obey</kit></row>
    <row><name>Iris Mole</name><trade>a proofreader</trade><kit>paper guillotine's blade, pot of whiting</kit></row>
    <row><name>Jonah Sprat</name><trade>twice shipwrecked</trade><kit>harpoon, cork belt</kit></row>
    <row><name>Madame Rose</name><trade>a contortionist</trade><kit>Indian clubs, a very small suitcase</kit></row>
    <row><name>Alf Denny</name><trade>a sandwich man</trade><kit>signpost, two boards that would float</kit></row>
    <row><name>Dr Soames</name><trade>a dentist</trade><kit>the big drill, a mirror on a stick</kit></row>
  </table>

  <table id="pier-jackpots">
    <row><text>a glass eye that is still looking for its owner</text></row>
    <row><text>the deeds to the first ten feet of the pier</text></row>
    <row><text>a tin medal inscribed I WENT ALL THE WAY</text></row>
    <row><text>a live mouse in a tiny attendant's cap</text></row>
    <row><text>a key labelled “Door, the”</text></row>
    <row><text>a milk tooth from each member of the party</text></row>
    <row><text>a gold sovereign, soldered to the ledge</text></row>
    <row><text>a photograph of the party smashing the machine</text></row>
    <row><text>a spare bolt, without which the pier starts to hum</text></row>
    <row><text>a return ticket, dated the day that its finder dies</text></row>
    <row><text>a sugar mouse with a real tail</text></row>
    <row><text>a note: “Gone to find the other end”</text></row>
    <row><text>a wedding ring that fits nobody's finger but a crab's</text></row>
    <row><text>a coin bearing the mystic's head, much younger</text></row>
    <row><text>a rolled-up yard of horizon</text></row>
    <row><text>a lead soldier who has plainly deserted</text></row>
    <row><text>an IOU from the sea</text></row>
    <row><text>a pearl with a pip in it</text></row>
    <row><text>the machine's own small, guilty heart</text></row>
    <row><text>a token good for one more go, at anything</text></row>
  </table>

  <table id="pier-mystics">
    <row><name>Madame Perpetua</name><manner>is halfway through a pickled egg</manner></row>
    <row><name>Mother Anyhow</name><manner>answers each question just before it is asked</manner></row>
    <row><name>the Great Doreen</name><manner>has her feet in a bowl of mustard</manner></row>
    <row><name>Sibyl Stubbs</name><manner>is nine years old and very tired</manner></row>
    <row><name>Madame Brume</name><manner>leaks fog when she laughs</manner></row>
    <row><name>Aunt Certainty</name><manner>knits the party's words into a scarf</manner></row>
    <row><name>the Widow Meridian</name><manner>faces away and uses a shaving mirror</manner></row>
    <row><name>Signora Fathom</name><manner>speaks from inside a diving suit</manner></row>
    <row><name>Miss Evermore</name><manner>has a cold, and resents not foreseeing it</manner></row>
    <row><name>Old Mother Tuesday</name><manner>keeps a goldfish in her crystal ball</manner></row>
    <row><name>Princess Halcyon</name><manner>has left her crown in a glass of water</manner></row>
    <row><name>the Oracle Maureen</name><manner>is doing a jigsaw of this moment</manner></row>
    <row><name>Dame Verity</name><manner>crosses her fingers throughout</manner></row>
    <row><name>Madame Ultima</name><manner>is packing to leave, and always has been</manner></row>
    <row><name>Sister Ebb</name><manner>shrinks and swells with the tide</manner></row>
    <row><name>the Amazing Mrs Platt</name><manner>reads palms by licking them</manner></row>
    <row><name>Nana Lodestar</name><manner>draws every compass needle to her nose</manner></row>
    <row><name>Madame Encore</name><manner>says everything a second time, more sadly</manner></row>
    <row><name>the Countess Nadir</name><manner>sits a foot below the floor</manner></row>
    <row><name>Queenie Fate</name><manner>asks everyone to wipe their feet</manner></row>
  </table>
</tables>
