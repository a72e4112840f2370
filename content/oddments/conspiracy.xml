<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: the post reports one game, and gives no tables. -->
<tables>
  <table id="conspiracy-names">
    <row><text>Dolores Pike</text></row>
    <row><text>Walt Okafor</text></row>
    <row><text>Junie Marsh</text></row>
    <row><text>Ray Castellano</text></row>
    <row><text>Hattie Voss</text></row>
    <row><text>“Deacon” Lyle</text></row>
    <row><text>Marguerite Oh</text></row>
    <row><text>Sal Brandywine</text></row>
    <row><text>Ida Kowalczyk</text></row>
    <row><text>Otis Fenn</text></row>
    <row><text>Connie Achebe</text></row>
    <row><text>“Slim” Navarro</text></row>
    <row><text>Bea Lindqvist</text></row>
    <row><text>Gus Tanaka</text></row>
    <row><text>Lorna Quill</text></row>
    <row><text>Emmett Roake</text></row>
    <row><text>Pearl Dufresne</text></row>
    <row><text>Moe Abernathy</text></row>
    <row><text>Vi Szabo</text></row>
    <row><text>Clem Whitlock</text></row>
  </table>
  <table id="conspiracy-trades">
    <row><name>night pharmacist</name><knack>poisons, and who buys them</knack><kit>a ring of cabinet keys</kit><belief>the water has been changed</belief></row>
    <row><name>tow-truck driver</name><knack>back roads and brute force</knack><kit>a winch and chain</kit><belief>some wrecks arrive with no driver</belief></row>
    <row><name>wedding photographer</name><knack>faces, and being ignored</knack><kit>a flash gun</kit><belief>one guest is at every wedding</belief></row>
    <row><name>piano tuner</name><knack>small sounds through walls</knack><kit>a roll of steel wire</kit><belief>the town hums a quarter-tone flat</belief></row>
    <row><name>dog catcher</name><knack>tracks, bites and bluffing</knack><kit>a pole with a noose</kit><belief>the strays are running from something</belief></row>
    <row>
      <name>switchboard operator</name>
      <knack>voices and other people's business</knack>
      <kit>a lineman's handset</kit>
      <belief>one number rings under the sea</belief>
    </row>
    <row><name>gravedigger</name><knack>soil, and what a body should weigh</knack><kit>a sharp spade</kit><belief>the coffins are getting lighter</belief></row>
    <row><name>radio repairer</name><knack>wires and stray signals</knack><kit>a home-made direction finder</kit><belief>the static is counting down</belief></row>
    <row><name>school cook</name><knack>knives, children and gossip</knack><kit>a stockpot of lye</kit><belief>there are more pupils than names</belief></row>
    <row><name>meter reader</name><knack>cellars, and getting let in</knack><kit>a uniform and a torch</kit><belief>the empty houses use the most power</belief></row>
    <row><name>failed priest</name><knack>Latin and confessions</knack><kit>a key to every church</kit><belief>something else has been answering</belief></row>
    <row><name>obituary writer</name><knack>archives and widows</knack><kit>a press card</kit><belief>the same man has died four times</belief></row>
    <row><name>bait-shop owner</name><knack>tides, boats and larvae</knack><kit>a skiff with an outboard</kit><belief>the fish know</belief></row>
    <row><name>insurance assessor</name><knack>fires and liars</knack><kit>a book of blank cheques</kit><belief>the accidents are on a rota</belief></row>
    <row><name>motel cleaner</name><knack>stains and forgotten luggage</knack><kit>a pass key</kit><belief>nobody has ever left room nine</belief></row>
    <row><name>retired boxer</name><knack>taking a beating</knack><kit>a roll of quarters</kit><belief>the last opponent had no pulse</belief></row>
    <row>
      <name>dental nurse</name>
      <knack>records, and keeping people still</knack>
      <kit>a bottle of ether</kit>
      <belief>people's teeth do not match their files</belief>
    </row>
    <row><name>crop-duster pilot</name><knack>chemicals, and the view from above</knack><kit>a patched biplane</kit><belief>the fields spell something</belief></row>
    <row><name>laundry driver</name><knack>back doors and blood</knack><kit>a van that nobody notices</kit><belief>the mayor's shirts have six sleeves</belief></row>
    <row>
      <name>carnival fortune-teller</name>
      <knack>reading strangers</knack>
      <kit>a pearl-handled pistol</kit>
      <belief>everyone's lifeline ends in the same week</belief>
    </row>
  </table>
  <table id="conspiracy-finds">
    <row><name>a drowned stag</name><text>It lay on the water tower's roof, and its antlers are threaded like screws.</text></row>
    <row><name>a church ham</name><text>Under the glaze it has a working wristwatch, grown in among the veins.</text></row>
    <row><name>a road-killed coyote</name><text>It has no organs, only a paper model of each, neatly labelled.</text></row>
    <row><name>a catfish</name><text>Its belly holds a dry, warm light bulb that is still lit.</text></row>
    <row><name>a prize pumpkin</name><text>It has a spine, and an appendix scar.</text></row>
    <row><name>a shop mannequin</name><text>It has begun to grow real toenails, and one is ingrown.</text></row>
    <row><name>a dead racehorse</name><text>Its heart is a honeycomb, and each cell holds a milk tooth.</text></row>
    <row><name>a block of harbour ice</name><text>Frozen inside is tomorrow's newspaper, chewed to pulp at the deaths column.</text></row>
    <row><name>a stray cat</name><text>It walked in, sat down and split along the back. The skin is still purring.</text></row>
    <row><name>a motel mattress</name><text>It is stuffed with one unbroken human hair, and it has a temperature.</text></row>
    <row><name>a barn owl</name><text>Its pellets contain tiny, perfect copies of the town's front-door keys.</text></row>
    <row><name>a bowling ball</name><text>It cracked in the cold. There is a yolk.</text></row>
    <row><name>a side of beef</name><text>The marbling is a street map of the town, with one street too many.</text></row>
    <row><name>a scarecrow</name><text>It has fresh fillings in its teeth and a healed collarbone.</text></row>
    <row><name>a lobster</name><text>Its shell bears the tattoo of a sailor who is alive and drinking downtown.</text></row>
    <row><name>a child's snowman</name><text>It is July. The thing is made of eggs.</text></row>
    <row><name>a telephone</name><text>The cord is gut, and the earpiece flinches.</text></row>
    <row><name>a dead ewe</name><text>Its bones have turned to window glass, and something small has been living in the skull.</text></row>
    <row><name>a wedding cake</name><text>Cut open, it has tunnels, galleries and a royal chamber.</text></row>
    <row><name>a diver's boot</name><text>The foot in it is alive, and taps along to the radio.</text></row>
  </table>
  <table id="conspiracy-scenes">
    <row>
      <name>the barber's</name>
      <smell>bay rum and ammonia</smell>
      <sight>The hair on the floor is crawling towards the drain.</sight>
      <tool>a strop and razors</tool>
    </row>
    <row><name>the bakery</name><smell>yeast and bad meat</smell><sight>The dough has risen to the ceiling, and has ribs.</sight><tool>a long oven paddle</tool></row>
    <row><name>the pet shop</name><smell>wet straw</smell><sight>Every cage is open, and every animal has stayed in.</sight><tool>a sack of quicklime</tool></row>
    <row>
      <name>the bridal shop</name>
      <smell>mothballs and syrup</smell>
      <sight>The gowns hang from the rafters, each with something curled inside.</sight>
      <tool>dressmaking shears</tool>
    </row>
    <row>
      <name>the bowling alley</name>
      <smell>wax and vinegar</smell>
      <sight>The ball return keeps delivering shoes, with socks in.</sight>
      <tool>a rack of pins</tool>
    </row>
    <row>
      <name>the pawnshop</name>
      <smell>brass polish</smell>
      <sight>One shelf holds forty sets of dentures, all pledged this week.</sight>
      <tool>a cavalry sabre</tool>
    </row>
    <row><name>the cinema</name><smell>burnt sugar</smell><sight>The seats are taken by empty skins, facing the screen.</sight><tool>a reel of nitrate film</tool></row>
    <row><name>the dry cleaner's</name><smell>solvent</smell><sight>Faces go round on the rail, pressed and ticketed.</sight><tool>a steam hose</tool></row>
    <row>
      <name>the candy store</name>
      <smell>aniseed and rot</smell>
      <sight>All the jars have been licked clean from the inside.</sight>
      <tool>a pan of boiling toffee</tool>
    </row>
    <row><name>the optician's</name><smell>hot dust</smell><sight>The spectacles on order have eight lenses each.</sight><tool>a blinding lamp</tool></row>
    <row><name>the shoe repairer's</name><smell>glue</smell><sight>The ceiling is covered in footprints.</sight><tool>an awl and hammer</tool></row>
    <row>
      <name>the fish market</name>
      <smell>low tide and lavender</smell>
      <sight>The ice is packed round a row of grey, twitching bundles.</sight>
      <tool>a gaff</tool>
    </row>
    <row><name>the travel agency</name><smell>damp paper</smell><sight>Two hundred tickets are made out, all inbound.</sight><tool>a heavy globe</tool></row>
    <row><name>the dance school</name><smell>rosin and musk</smell><sight>The steps painted on the floor are for six feet.</sight><tool>a mirror on wheels</tool></row>
    <row>
      <name>the hardware store</name>
      <smell>turpentine</smell>
      <sight>Every can of insect spray has been punctured and buried in sand.</sight>
      <tool>an axe, price tag on</tool>
    </row>
    <row>
      <name>the portrait studio</name>
      <smell>fixer</smell>
      <sight>In each family group, one person is blurred at the jaw.</sight>
      <tool>a tray of flash powder</tool>
    </row>
    <row><name>the ice-cream parlour</name><smell>sour milk</smell><sight>The freezers have been turned up to blood heat.</sight><tool>a soda cylinder</tool></row>
    <row>
      <name>the watchmaker's</name>
      <smell>machine oil</smell>
      <sight>The clocks have all stopped, yet the ticking goes on in the walls.</sight>
      <tool>an iron pendulum</tool>
    </row>
    <row><name>the tobacconist's</name><smell>cedar and earth</smell><sight>Each cigar has a head at one end, and it turns.</sight><tool>a gas lighter</tool></row>
    <row><name>the savings bank</name><smell>wet cardboard</smell><sight>The vault has been papered into hexagons.</sight><tool>a guard's revolver</tool></row>
  </table>
  <table id="conspiracy-horrors">
    <row>
      <name>wasp</name>
      <tell>a very tight belt, and a taste for jam</tell>
      <reveal>The waist parts to a thread, and the lower half swings forward.</reveal>
      <attack>stings, and leaves something behind</attack>
      <bane>smoke, which makes them drowsy and truthful</bane>
    </row>
    <row>
      <name>moth</name>
      <tell>dust on every handshake</tell>
      <reveal>The overcoat opens. It was never a coat, and it has eyes on it.</reveal>
      <attack>smothers with a soft, choking powder</attack>
      <bane>a naked flame, which they must walk into</bane>
    </row>
    <row>
      <name>cicada</name>
      <tell>a seventeen-year gap in the life story</tell>
      <reveal>The back splits, and a wet, pale copy climbs out.</reveal>
      <attack>screams until ears bleed</attack>
      <bane>cold, which sends them to dig and sleep</bane>
    </row>
    <row>
      <name>mantis</name>
      <tell>hands always folded, as in church</tell>
      <reveal>The head turns right round, and the forearms unfold twice.</reveal>
      <attack>seizes, and starts with the face</attack>
      <bane>stillness: they cannot see what does not move</bane>
    </row>
    <row>
      <name>earwig</name>
      <tell>standing too close, and whispering</tell>
      <reveal>The legs cross, harden and close like tongs.</reveal>
      <attack>pours its young into an ear</attack>
      <bane>daylight, from which they dive into any crack</bane>
    </row>
    <row>
      <name>ant</name>
      <tell>saying “we”, and walking in file</tell>
      <reveal>The face comes apart into thousands, and they all look up.</reveal>
      <attack>carries people off bodily</attack>
      <bane>vinegar, which wipes out their trails and their orders</bane>
    </row>
    <row>
      <name>flea</name>
      <tell>a twitch in the knees, and a fondness for dogs</tell>
      <reveal>The body turns sideways, and is four inches wide.</reveal>
      <attack>leaps a street, and drinks</attack>
      <bane>soapy water, in which they sink</bane>
    </row>
    <row>
      <name>termite</name>
      <tell>sawdust on the lips</tell>
      <reveal>The skin flakes off like veneer. It is all galleries inside.</reveal>
      <attack>eats the floor from under people</attack>
      <bane>dry air, which cracks them in minutes</bane>
    </row>
    <row>
      <name>firefly</name>
      <tell>a glow behind the teeth</tell>
      <reveal>The belly lights, and shows who was eaten last.</reveal>
      <attack>flashes, and people walk towards it</attack>
      <bane>a torch blinked in threes, which they must answer</bane>
    </row>
    <row>
      <name>dragonfly</name>
      <tell>huge dark glasses, never removed</tell>
      <reveal>The lower jaw shoots out a yard, on a hinge.</reveal>
      <attack>snatches from above</attack>
      <bane>nets, wires and washing lines</bane>
    </row>
    <row>
      <name>locust</name>
      <tell>finishing everyone's leftovers</tell>
      <reveal>The skin flushes yellow, and the ribs begin to saw.</reveal>
      <attack>strips off clothes, hair and then the rest</attack>
      <bane>solitude: one alone turns meek and green</bane>
    </row>
    <row>
      <name>burying beetle</name>
      <tell>attending every funeral</tell>
      <reveal>The black suit lifts in two hard halves.</reveal>
      <attack>digs, and drags the living under</attack>
      <bane>fresh carrion, which they cannot leave unburied</bane>
    </row>
    <row>
      <name>blowfly</name>
      <tell>rubbing the hands, and spitting on food</tell>
      <reveal>The eyes swell until they meet on top.</reveal>
      <attack>vomits something that softens bone</attack>
      <bane>window glass, which they cannot understand</bane>
    </row>
    <row>
      <name>silverfish</name>
      <tell>a grey sheen, and no fixed signature</tell>
      <reveal>The clothes drop, and something tapered pours out of the collar.</reveal>
      <attack>eats names out of papers and memories</attack>
      <bane>cedar wood, which burns them</bane>
    </row>
    <row>
      <name>caddis fly</name>
      <tell>wearing dead people's jewellery, all at once</tell>
      <reveal>The body proves to be glued together from oddments. The owner looks out.</reveal>
      <attack>cements people into its casing</attack>
      <bane>dirty water: a cup of motor oil will do</bane>
    </row>
    <row>
      <name>cockroach</name>
      <tell>having survived a famous disaster</tell>
      <reveal>The head falls off, and the conversation continues.</reveal>
      <attack>bears people down by sheer numbers</attack>
      <bane>borax, from any laundry</bane>
    </row>
    <row>
      <name>antlion</name>
      <tell>always walking backwards out of rooms</tell>
      <reveal>The floor slopes to a funnel, with the smile at the bottom.</reveal>
      <attack>pulls the footing away</attack>
      <bane>wet ground, where their pits will not hold</bane>
    </row>
    <row>
      <name>aphid</name>
      <tell>sweet sweat, and many identical daughters</tell>
      <reveal>The mouth opens, and a smaller one steps out, already pregnant.</reveal>
      <attack>taps a vein, painlessly</attack>
      <bane>red with black spots, which terrifies them</bane>
    </row>
    <row>
      <name>silkworm</name>
      <tell>a thread always hanging from the lip</tell>
      <reveal>The neck lengthens in rings, and starts to weave.</reveal>
      <attack>wraps people to the wall</attack>
      <bane>steam, which unravels them</bane>
    </row>
    <row>
      <name>bedbug</name>
      <tell>knowing how everyone sleeps</tell>
      <reveal>The body flattens, slides under the door and fills again.</reveal>
      <attack>numbs, feeds and tucks its victim in</attack>
      <bane>heat: a hot iron or a laundry dryer</bane>
    </row>
  </table>
  <table id="conspiracy-kin">
    <row><text>mother</text></row>
    <row><text>father</text></row>
    <row><text>big sister</text></row>
    <row><text>kid brother</text></row>
    <row><text>grandmother</text></row>
    <row><text>favourite uncle</text></row>
    <row><text>twin</text></row>
    <row><text>grown daughter</text></row>
    <row><text>godfather</text></row>
    <row><text>aunt</text></row>
  </table>
  <table id="conspiracy-ties">
    <row><text>was dying six years ago, and has not been since</text><keepsake>a hospital bracelet, cut off</keepsake></row>
    <row><text>traded a stranger's child to keep the family's own</text><keepsake>two birth certificates with one date</keepsake></row>
    <row><text>has loved one of them for twenty years, knowing</text><keepsake>a strip of photo-booth pictures</keepsake></row>
    <row><text>owes them for the house, the car and the school fees</text><keepsake>a bank book with no withdrawals</keepsake></row>
    <row><text>believes that the family will be spared, and has it in writing</text><keepsake>a contract on chewed paper</keepsake></row>
    <row><text>hit one with the car, nursed it, and got fond</text><keepsake>a dented fender, hidden in the loft</keepsake></row>
    <row><text>hears a dead spouse's voice in their humming</text><keepsake>a shelf of dated tape reels</keepsake></row>
    <row><text>has been poisoning them slowly, and needs one more month</text><keepsake>a diary of doses</keepsake></row>
    <row><text>found the first egg as a child, and kept it warm</text><keepsake>a shoebox lined with flannel</keepsake></row>
    <row><text>thinks they run the town better than people did</text><keepsake>a scrapbook of falling crime figures</keepsake></row>
    <row><text>was promised wings</text><keepsake>a coat with two slits, neatly hemmed</keepsake></row>
    <row><text>killed someone, and they ate the evidence</text><keepsake>a stranger's hat</keepsake></row>
    <row><text>is the only one who can talk them out of worse</text><keepsake>a list of names, most crossed out and marked “saved”</keepsake></row>
    <row><text>was lonely, and they came every Sunday</text><keepsake>a guest book</keepsake></row>
    <row><text>took over the duty from a parent, and must pass it on</text><keepsake>a new robe, in the investigator's size</keepsake></row>
    <row><text>is wearing out, and has been shown the replacement</text><keepsake>a tailor's measurements, inside and out</keepsake></row>
    <row><text>sold them the land, and read the deed too late</text><keepsake>a survey map, worn through at the folds</keepsake></row>
    <row><text>was hatched, not born, and only lately found out</text><keepsake>a baby album that starts at age thirty</keepsake></row>
    <row><text>thinks that it is all a government programme, and is proud to serve</text><keepsake>a medal made of wax</keepsake></row>
    <row><text>gives them one night a week so that they leave the family alone</text><keepsake>a calendar with every Friday blacked out</keepsake></row>
  </table>
  <table id="conspiracy-plots">
    <row><lair>the cannery</lair><text>ship their eggs inland, labelled as peas</text><when>the Friday freight leaves</when></row>
    <row><lair>the drive-in</lair><text>show a film that teaches the body to pupate</text><when>the free midnight show starts</when></row>
    <row><lair>the waterworks</lair><text>sweeten the mains until everyone is fit to eat</text><when>the new pump is switched on</when></row>
    <row><lair>the radio mast</lair><text>call the rest of their kind in from the sea</text><when>the late show signs off</when></row>
    <row><lair>the maternity home</lair><text>swap a whole year's babies</text><when>the inspector goes on vacation</when></row>
    <row><lair>the grain elevator</lair><text>wake a queen as tall as the building</text><when>the harvest comes in</when></row>
    <row><lair>the courthouse basement</lair><text>be declared the town's legal residents, and evict the others</text><when>the judge signs</when></row>
    <row><lair>the old ferry</lair><text>carry the swarm to the capital</text><when>the fog lifts</when></row>
    <row><lair>the high-school gym</lair><text>replace the whole faculty, and then set the exams</text><when>the big game goes to half-time</when></row>
    <row><lair>the lighthouse</lair><text>draw a liner on to the rocks, for the skins</text><when>the moon is dark</when></row>
    <row><lair>the sugar refinery</lair><text>candy the town council and keep them for winter</text><when>the civic banquet is served</when></row>
    <row><lair>the sanatorium</lair><text>hatch from every patient at once</text><when>visiting hour comes round</when></row>
    <row><lair>the roller rink</lair><text>dance the directions to the next town</text><when>the marathon ends</when></row>
    <row><lair>the fallout shelter</lair><text>get the whole town underground and shut the door</text><when>the siren is tested</when></row>
    <row><lair>the paper mill</lair><text>roof the valley over, in one night</text><when>the wind drops</when></row>
    <row><lair>the revival tent</lair><text>hold a mass baptism in royal jelly</text><when>the preacher arrives</when></row>
    <row><lair>the salt mine</lair><text>dig away the last pillar under Main Street</text><when>the parade passes over</when></row>
    <row><lair>the telephone exchange</lair><text>lay in every ear in the county</text><when>the phones all ring at noon</when></row>
    <row><lair>the fairground</lair><text>moult together, and leave the old skins to take the blame</text><when>the fireworks go up</when></row>
    <row><lair>the governor's lodge</lair><text>fit a new occupant into the governor</text><when>the fishing weekend opens</when></row>
  </table>
  <table id="conspiracy-cells">
    <row><text>a cold store, hung on hooks by their belts</text></row>
    <row><text>a drained swimming pool, taped to deckchairs</text></row>
    <row><text>a moving furniture van, rolled in carpets</text></row>
    <row><text>a boathouse, with the tide coming in</text></row>
    <row><text>a school cellar, tied to very small desks</text></row>
    <row><text>a funeral home, in the display models</text></row>
    <row><text>a greenhouse, planted to the waist</text></row>
    <row><text>a signal box, cuffed to the levers</text></row>
    <row><text>a car wash, belted into a stranger's sedan</text></row>
    <row><text>a bell tower, a few minutes before the hour</text></row>
    <row><text>a dentist's office, one in each chair</text></row>
    <row><text>a half-built motel, papered to the wall</text></row>
    <row><text>a chicken shed, under the heat lamps</text></row>
    <row><text>a railroad car full of mulberry leaves</text></row>
    <row><text>a church kitchen, basted</text></row>
    <row><text>a scrapyard, in the next car but one for the crusher</text></row>
    <row><text>a fur vault, zipped into garment bags</text></row>
    <row><text>a ghost train, wired in among the dummies</text></row>
    <row><text>a dry cistern, with their shoes neatly beside them</text></row>
    <row><text>their own childhood Sunday school, in the costume cupboard</text></row>
  </table>
</tables>
