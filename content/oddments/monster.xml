<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: the Locksmith's house, and monsters made by the three steps (fact, rule, harm). -->
<tables>
  <table id="monster-seeds">
    <row>
      <name>the Treader</name>
      <fact>Old stone stairs are worn hollow in the middle.</fact>
      <rule>It is the missing stone, and can go wherever enough feet have gone before.</rule>
      <harm>Its touch wears a person down: fingerprints first, then the face.</harm>
      <lair>a pilgrims' stair, polished like soap</lair>
      <bane>It cannot cross fresh snow, wet cement or a new carpet.</bane>
    </row>
    <row>
      <name>the Thirteenth Guest</name>
      <fact>Many hotels have no thirteenth floor.</fact>
      <rule>It lives in whatever has been left out of a count, and steps from any skipped number.</rule>
      <harm>People lose things from the middle of a series: a rib, a Wednesday, a second child.</harm>
      <lair>a corridor that the lift passes with a bump</lair>
      <bane>Count the company aloud, and include it. Now it has to queue like anyone else.</bane>
    </row>
    <row>
      <name>the Left Hand</name>
      <fact>Single gloves are left on railings for their owners.</fact>
      <rule>It wears them, and can reach out of any glove whose fellow is lost.</rule>
      <harm>It takes one of every pair: an eye, a kidney, a twin.</harm>
      <lair>a lost property office where everything waves</lair>
      <bane>Reunite a pair while it is wearing one, and that hand is caught.</bane>
    </row>
    <row>
      <name>the Understudy</name>
      <fact>Theatres leave one lamp burning on the empty stage.</fact>
      <rule>It rehearses by any light left on for nobody, and it is learning a particular person.</rule>
      <harm>It says its victim's words just before they do, until they stop bothering.</harm>
      <lair>a prompt box lined with other people's diaries</lair>
      <bane>It cannot improvise. Do something wholly out of character, and it freezes.</bane>
    </row>
    <row>
      <name>the Tenant</name>
      <fact>A demolished house leaves its wallpaper on the wall next door.</fact>
      <rule>It still lives in those rooms, and walks on any floor that used to be there.</rule>
      <harm>Whoever it embraces can stand only on vanished floors, and falls through the rest.</harm>
      <lair>a third-floor parlour, in the air above a car park</lair>
      <bane>Rebuild any part of the room. One shelf will pin it.</bane>
    </row>
    <row>
      <name>the Hourwife</name>
      <fact>When the clocks go back, one hour happens twice.</fact>
      <rule>She saves up the spare hours, and can spend one to do anything over again.</rule>
      <harm>Her victims have each wound twice, an hour apart.</harm>
      <lair>a bedroom where it has been half past one since 1916</lair>
      <bane>She cannot enter a room where two clocks disagree.</bane>
    </row>
    <row>
      <name>the Surveyor</name>
      <fact>Map makers invent streets, to catch anyone who copies them.</fact>
      <rule>It owns those streets, and any real door can be made to open on one.</rule>
      <harm>It corrects people to match their papers, misspellings and all.</harm>
      <lair>a neat cul-de-sac that is only on page 41</lair>
      <bane>It must obey any printed map, including one that you have just printed.</bane>
    </row>
    <row>
      <name>the Runner-Up</name>
      <fact>Some gravestones are cut in advance, with the last date blank.</fact>
      <rule>It sleeps in the waiting graves, and may borrow anything from their owners.</rule>
      <harm>It borrows warmth, then pulse, and always brings back a little less.</harm>
      <lair>a double plot with a dent on the empty side</lair>
      <bane>Chalk today's date on its stone, and it must lie still until rain.</bane>
    </row>
    <row>
      <name>the Operator</name>
      <fact>Many buttons at road crossings are connected to nothing.</fact>
      <rule>Those buttons are connected to it. Every press is a request, and it keeps accounts.</rule>
      <harm>It makes people wait: first the legs, then the breath.</harm>
      <lair>a traffic island with no way on or off</lair>
      <bane>It has no hold on anyone who has never once asked it for anything, such as a baby.</bane>
    </row>
    <row>
      <name>the Dowager</name>
      <fact>Some households cover their mirrors after a death.</fact>
      <rule>She travels behind covered glass, and is solid wherever she cannot be reflected.</rule>
      <harm>She drapes people. Under the sheet there is only furniture.</harm>
      <lair>a shut-up villa with far too many armchairs</lair>
      <bane>Uncover two mirrors face to face, and she is drawn out thin between them.</bane>
    </row>
    <row>
      <name>the Cobbler's Child</name>
      <fact>Builders used to hide a worn shoe in the chimney.</fact>
      <rule>It has grown to fit the shoe, and can walk wherever the first owner walked.</rule>
      <harm>Its victims shrink to fit their oldest clothes, bones last.</harm>
      <lair>a flue full of very small footprints</lair>
      <bane>Mend the shoe. It cannot bear anything that does not let in water.</bane>
    </row>
    <row>
      <name>the Verger</name>
      <fact>Drowned villages reappear when reservoirs run low.</fact>
      <rule>It keeps the old parish, and can rise from any tap that the reservoir feeds.</rule>
      <harm>Whoever has drunk the water is a parishioner, and slowly fills to the old waterline.</harm>
      <lair>a belfry with pike in the rafters</lair>
      <bane>It must stop and bare its head for the whole length of a hymn.</bane>
    </row>
    <row>
      <name>the Addressee</name>
      <fact>Post offices keep a room for letters that cannot be delivered.</fact>
      <rule>It answers to every wrong name, and arrives wherever it is written to.</rule>
      <harm>Its victims become undeliverable. Friends, taxis and ambulances cannot find them.</harm>
      <lair>a sorting office papered with its own birthday cards</lair>
      <bane>Write “not known here” across it in ink, and it goes back to the last sender.</bane>
    </row>
    <row>
      <name>the Shortcut</name>
      <fact>Walkers wear their own paths across the corners of lawns.</fact>
      <rule>It is wherever a corner has been cut, and always arrives first.</rule>
      <harm>It takes the long way out of a body. The gut goes first.</harm>
      <lair>a maze with a hole straight through every hedge</lair>
      <bane>It cannot follow anyone who keeps to the path and obeys all the signs.</bane>
    </row>
    <row>
      <name>the Bee Widow</name>
      <fact>Beekeepers tell their hives when someone has died.</fact>
      <rule>She has learned that it works the other way: whatever she tells the bees comes true by dusk.</rule>
      <harm>The one she names grows cold, is wept over, and finds their room let.</harm>
      <lair>an orchard of hives tied with black ribbon</lair>
      <bane>Get to the hives first and contradict her, politely.</bane>
    </row>
    <row>
      <name>the Signwriter</name>
      <fact>Painted advertisements outlast the shops by a century.</fact>
      <rule>It still trades from those shops, and can step out of any fading brand name.</rule>
      <harm>Customers fade from the sunny side inward, and older faces show through.</harm>
      <lair>a gable end with a bell that rings as you pass</lair>
      <bane>A coat of fresh paint holds it until the paint is dry.</bane>
    </row>
    <row>
      <name>the Sweetheart</name>
      <fact>Couples lock padlocks to bridges and throw away the keys.</fact>
      <rule>It has swallowed every key, and knows at once when one of the promises is broken.</rule>
      <harm>It joins the parted couple at the nearest bone.</harm>
      <lair>a rusty drift beneath the middle arch</lair>
      <bane>It must give back a key to two people who ask together, and it comes apart a little.</bane>
    </row>
    <row>
      <name>the Namesake</name>
      <fact>Some families gave a dead infant's name to the next baby.</fact>
      <rule>It had the name first, and can take anything that is labelled with it.</rule>
      <harm>It takes the post, then the wages, then the place in bed.</harm>
      <lair>a nursery full of a grown person's belongings</lair>
      <bane>Christen it something else. It needs two godparents, who are then responsible.</bane>
    </row>
    <row>
      <name>the Commuter</name>
      <fact>Some trains run once a week, empty, so that a line stays legally open.</fact>
      <rule>It is the passenger, and can be anywhere that is kept going only for form's sake.</rule>
      <harm>Its victims carry on working, eating and smiling with nobody aboard.</harm>
      <lair>a swept platform, miles from any road</lair>
      <bane>Ask to see its ticket. It must get off at the next stop.</bane>
    </row>
    <row>
      <name>the Ringer</name>
      <fact>A tree will slowly swallow a railing or a bicycle.</fact>
      <rule>It moves only as fast as wood grows, but anything that leans on it is kept.</rule>
      <harm>Bark closes over whatever part is resting, so its victims dare not sit or sleep.</harm>
      <lair>a copse with buttons in it</lair>
      <bane>It is helpless from the first frost until the buds break, and can be fooled with ice.</bane>
    </row>
  </table>
  <table id="monster-guises">
    <row><text>a tall nurse, seen through frosted glass</text></row>
    <row><text>a heap of wet coats that has stood up</text></row>
    <row><text>a child's drawing of a policeman</text></row>
    <row><text>a dear old man with too many knuckles</text></row>
    <row><text>a bride made of dust and hairpins</text></row>
    <row><text>a dog walking carefully on its hind legs</text></row>
    <row><text>someone you were at school with, no older</text></row>
    <row><text>a tailor's dummy that sweats</text></row>
    <row><text>a heron in a dead man's suit</text></row>
    <row><text>a smiling woman who is the same from behind</text></row>
    <row><text>a diver's suit with moths inside the glass</text></row>
    <row><text>two thin people sharing one overcoat and one voice</text></row>
    <row><text>a photograph of a man, life size and as flat</text></row>
    <row><text>a stooped waiter whose feet do not quite land</text></row>
    <row><text>a choirboy with a beard of cobweb</text></row>
    <row><text>a stain that has learned to wear a hat</text></row>
    <row><text>a nun with a wasps' nest under the veil</text></row>
    <row><text>a large, clean baby in a business suit</text></row>
    <row><text>a scarecrow stuffed with receipts</text></row>
    <row><text>your own back view, walking ahead</text></row>
  </table>
  <table id="monster-houses">
    <row><name>a bankrupt hotel</name><call>A bailiff went in on Monday to list the furniture.</call></row>
    <row><name>a rectory</name><call>The new curate went in to air the beds.</call></row>
    <row><name>a private asylum</name><call>A student went in to photograph the ceilings.</call></row>
    <row><name>a dead miser's town house</name><call>His niece went in to look for the will.</call></row>
    <row><name>a quarantine station</name><call>A surveyor went in to price the demolition.</call></row>
    <row><name>a shut-down school</name><call>The caretaker went back for his radio.</call></row>
    <row><name>a pawnbroker's warehouse</name><call>A burglar went in, and her mother has come to you.</call></row>
    <row><name>a séance parlour</name><call>A reporter went in to spend the night for a bet.</call></row>
    <row><name>a disused embassy</name><call>A clerk went in to take down the flag.</call></row>
    <row><name>a seamen's hostel</name><call>A stowaway went in to get out of the rain.</call></row>
    <row><name>a bomb-damaged bank</name><call>An auditor went in with the only list of the boxes.</call></row>
    <row><name>a convent</name><call>The last novice went back to feed the cat.</call></row>
    <row><name>an undertaker's premises</name><call>An apprentice went in for the good trestles.</call></row>
    <row><name>a lock-keeper's house</name><call>A bargeman went in to complain.</call></row>
    <row><name>a spa with a failed spring</name><call>A chemist went in to test the water.</call></row>
    <row><name>a film star's villa</name><call>A devoted admirer went in through the coal hole.</call></row>
    <row><name>a lying-in hospital</name><call>A midwife went in, saying she had been sent for.</call></row>
    <row><name>a masonic lodge</name><call>A piano tuner went in, by appointment.</call></row>
    <row><name>a toy factory</name><call>A union steward went in to read the clock cards.</call></row>
    <row><name>a judge's retreat</name><call>A man he once sentenced went in to forgive him.</call></row>
  </table>
  <table id="monster-rooms">
    <row><name>Scullery</name><text>Every jar has been soldered shut, and a mallet lies in the sink.</text></row>
    <row><name>Nursery</name><text>The dolls have had their eyes and mouths puttied smooth.</text></row>
    <row><name>Library</name><text>The pages are glued. A bronze bust would make a fair club.</text></row>
    <row><name>Aviary</name><text>Six finches, in perfect health, with no openings at all.</text></row>
    <row><name>Bathroom</name><text>The taps are plugged with wax. A razor lies on the soap.</text></row>
    <row><name>Dining room</name><text>Laid for twelve, with tins, and no opener.</text></row>
    <row><name>Linen room</name><text>Each pillowcase is sewn shut, and one is breathing.</text></row>
    <row><name>Office</name><text>A diary ends: “Felt better than in years. Have locked myself in to be safe.”</text></row>
    <row><name>Workshop</name><text>A crowbar, a box of wedges and a door taken off its hinges.</text></row>
    <row><name>Music room</name><text>The flutes have healed over.</text></row>
    <row><name>Gun room</name><text>A shotgun, fired twice. The pellets lie in a neat, damp heap.</text></row>
    <row><name>Sickroom</name><text>A chart shows a dying man getting well, and then stops.</text></row>
    <row><name>Chapel</name><text>The saints' wounds have all been filled and sanded.</text></row>
    <row><name>Cloakroom</name><text>The buttonholes have closed on every coat.</text></row>
    <row><name>Boiler room</name><text>A can of paraffin, and a scorch mark in the shape of a smooth man.</text></row>
    <row><name>Gallery</name><text>Each portrait has been given more mouths.</text></row>
    <row><name>Pantry</name><text>A mouse runs in circles. It is sleek, plump and faceless.</text></row>
    <row><name>Box room</name><text>Nine locked trunks. Their lids count as thresholds.</text></row>
    <row><name>Conservatory</name><text>No bud has opened here for years. They are as big as fists.</text></row>
    <row><name>Billiard room</name><text>The pockets have grown over. The balls would do well in a sock.</text></row>
  </table>
  <table id="monster-seals">
    <row><name>Bricked up</name><text>noisy to break</text><motif>art/door-bricked.svg</motif></row>
    <row><name>Boarded</name><text>the nails shriek</text><motif>art/door-boarded.svg</motif></row>
    <row><name>Chained</name><text>padlocked on this side</text><motif>art/door-chained.svg</motif></row>
    <row><name>Papered over</name><text>found by knocking</text><motif>art/door-papered.svg</motif></row>
    <row><name>Bolted</name><text>seven stiff bolts</text><motif>art/door-bolted.svg</motif></row>
    <row><name>Sprung</name><text>shuts itself unless wedged</text><motif>art/door-sprung.svg</motif></row>
    <row><name>Ajar</name><text>open already</text><motif>art/door-ajar.svg</motif></row>
  </table>
  <table id="monster-orifices">
    <row><text>eyes</text></row>
    <row><text>ears</text></row>
    <row><text>nose</text></row>
    <row><text>mouth</text></row>
  </table>
</tables>
