<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions, verse and all. A boat's two lines and a peril's two make one stanza, so all of them rhyme with
     “tide”, and no peril ends on a word that a boat ends on. -->
<tables>
  <table id="ballad-riddles">
    <row>
      <name>a bell</name>
      <verse>I have a lip but never kiss,\
        A tongue but never dine;\
        They hang me high and beat me, and\
        I call them in at nine.</verse>
      <hint>It goes to church more often than I do.</hint>
      <use>Rung under water, it stuns</use>
    </row>
    <row>
      <name>a candle</name>
      <verse>I'm tallest on the day I'm born,\
        I weep but feel no pain;\
        A breath will put an end to me,\
        A spark wakes me again.</verse>
      <hint>I take one to bed with me.</hint>
      <use>Floated astern, it lures</use>
    </row>
    <row>
      <name>a mirror</name>
      <verse>I never spoke a word, and yet\
        I've never told a lie;\
        Lift up your right, I'll lift my left,\
        And look you in the eye.</verse>
      <hint>There's an ugly drunk in mine.</hint>
      <use>Held over the side, it shames</use>
    </row>
    <row>
      <name>salt</name>
      <verse>The water is my mother, but\
        I vanish at her touch;\
        You'll miss me if I'm not at meals,\
        And curse me if too much.</verse>
      <hint>Pass it, would you?</hint>
      <use>Thrown by the fistful, it scalds</use>
    </row>
    <row>
      <name>a key</name>
      <verse>I've teeth, and never had a meal,\
        One leg, and cannot stand;\
        I do one turn, and stouter things\
        Give way on either hand.</verse>
      <hint>My wife has changed mine.</hint>
      <use>Turned in the air, it locks the jaws of</use>
    </row>
    <row>
      <name>an onion</name>
      <verse>I wear a dozen coats at once\
        And not a button, I;\
        And they that take a knife to me\
        Are first of all to cry.</verse>
      <hint>Goes well with cheese.</hint>
      <use>Cut and flung, it blinds</use>
    </row>
    <row>
      <name>an egg</name>
      <verse>A cask without a hoop or bung,\
        With gold and white inside;\
        And if the lodger's let alone\
        He'll break the whole house wide.</verse>
      <hint>I like mine with soldiers.</hint>
      <use>Offered gently, it makes a broody fool of</use>
    </row>
    <row>
      <name>a needle</name>
      <verse>I have one eye, and in that eye\
        I carry all my tail;\
        I leave a little at each step\
        Across the coat or sail.</verse>
      <hint>Try the haystack.</hint>
      <use>Stuck in its shadow, it pins</use>
    </row>
    <row>
      <name>a drum</name>
      <verse>I died, and then I found my voice;\
        I'm empty, and I'm loud;\
        The more you lay the stick on me\
        The more I draw a crowd.</verse>
      <hint>Like my head of a morning.</hint>
      <use>Beaten slowly, it lulls</use>
    </row>
    <row>
      <name>a boot</name>
      <verse>I've tongue and eyes, and go all day,\
        But never on my own;\
        At night I gape beside the bed\
        For want of flesh and bone.</verse>
      <hint>I had two when I came in.</hint>
      <use>Thrown with feeling, it deeply offends</use>
    </row>
    <row>
      <name>a comb</name>
      <verse>I walk a wood without a leaf\
        And part it as I go;\
        I've forty teeth, and never bite,\
        Though children tell you so.</verse>
      <hint>No use to a bald man.</hint>
      <use>Drawn through the waves, it smooths and slows</use>
    </row>
    <row>
      <name>a cork</name>
      <verse>I'm only ever in the way,\
        I've lived my life in necks;\
        But drown me, and I'll rise again\
        Above a hundred wrecks.</verse>
      <hint>I've drawn a few tonight.</hint>
      <use>Pushed in the right hole, it bloats</use>
    </row>
    <row>
      <name>a kettle</name>
      <verse>I sit upon the fire all day,\
        And no one seems to care;\
        And when I'm in the greatest pain\
        I sing a merry air.</verse>
      <hint>Put it on, there's a love.</hint>
      <use>Brought to the whistle, it calls off</use>
    </row>
    <row>
      <name>a broom</name>
      <verse>I stand in corners, beard to ground,\
        As thin as any rake;\
        I dance with maids, and gather more\
        With every step I take.</verse>
      <hint>The landlady sees me out with one.</hint>
      <use>Shaken from the bow, it shoos</use>
    </row>
    <row>
      <name>a coin</name>
      <verse>I have a head, I have a tail,\
        And nothing in between;\
        I've been in every beggar's hand,\
        And yet I am the queen.</verse>
      <hint>Lend me one and I'll tell you.</hint>
      <use>Tossed in as fare, it briefly hires</use>
    </row>
    <row>
      <name>a ladder</name>
      <verse>I've two long legs and twenty ribs,\
        And lean on all my friends;\
        I've raised up many in the world,\
        Who tread me for their ends.</verse>
      <hint>Bad luck to go under.</hint>
      <use>Wedged upright, it gags</use>
    </row>
    <row>
      <name>a pillow</name>
      <verse>I've feathers, and I never fly,\
        A case, but not in law;\
        I get a head at night, and lose\
        It when the rooks first caw.</verse>
      <hint>I wish I had one now.</hint>
      <use>Burst on the wind, it tickles</use>
    </row>
    <row>
      <name>a net</name>
      <verse>I'm mostly made of what's not there,\
        And tied up all about;\
        I go to drink the ocean dry,\
        And all of it runs out.</verse>
      <hint>Ask any herring.</hint>
      <use>Cast by two singers, it tangles</use>
    </row>
    <row>
      <name>soap</name>
      <verse>The more I work, the less I am;\
        I'm hard to keep in hand;\
        I go in with the dirtiest,\
        And they come out quite grand.</verse>
      <hint>Never touch it, myself.</hint>
      <use>Rubbed on the hull, it baffles the grip of</use>
    </row>
    <row>
      <name>a clock</name>
      <verse>I've hands, and never lift a thing,\
        A face, and never frown;\
        I strike, and no one strikes me back;\
        I run till I run down.</verse>
      <hint>The landlord keeps looking at it.</hint>
      <use>Set to bedtime, it fools</use>
    </row>
  </table>
  <table id="ballad-drunks">
    <row><name>Old Mother Firkin</name><manner>is arguing with her own hat</manner></row>
    <row><name>Jory Twice</name><manner>says the end of everything again, everything again</manner></row>
    <row><name>the Late Mr Cobb</name><manner>was declared drowned, and drinks on the insurance</manner></row>
    <row><name>Parson Lees</name><manner>blesses each mug and then confiscates it</manner></row>
    <row><name>Wet Meg</name><manner>has been dripping for eleven years</manner></row>
    <row><name>Admiral Nobody</name><manner>wears medals cut from cheese rind</manner></row>
    <row><name>Tolly Underfoot</name><manner>conducts all business from beneath the table</manner></row>
    <row><name>Blind Perry</name><manner>keeps complimenting your shoes, accurately</manner></row>
    <row><name>Nan Scrumpy</name><manner>has a live wasp that she takes everywhere</manner></row>
    <row><name>Long Silas</name><manner>ducks for beams that are not there</manner></row>
    <row><name>Dame Hiccup</name><manner>was a famous soprano until one particular night</manner></row>
    <row><name>Barnaby Dregs</name><manner>finishes strangers' drinks to save them from it</manner></row>
    <row><name>the Widow Tun</name><manner>lays a place for each of her drowned crew</manner></row>
    <row><name>Little Noggin</name><manner>is seven feet tall and weeps at jigs</manner></row>
    <row><name>Doctor Pomace</name><manner>takes your pulse and drinks to it</manner></row>
    <row><name>Half-Pint Hal</name><manner>will sit only on the side away from the sea</manner></row>
    <row><name>Sukey Bung</name><manner>has corks in both ears, against the singing</manner></row>
    <row><name>Cousin Ullage</name><manner>claims to be related to each of you</manner></row>
    <row><name>Gaffer Crabapple</name><manner>sways in time with a tide forty miles off</manner></row>
    <row><name>Bosun Merry</name><manner>has not smiled since the day of the wreck</manner></row>
  </table>
  <table id="ballad-shores">
    <row><name>the Orchard Under the Hill</name><prize>the apple that cider was first made from</prize><way>keep the smell of blossom on your left</way></row>
    <row><name>Saint Orrin's Stair</name><prize>a choir that has held one note for a century, and needs relieving</prize><way>steer for the star that is flat</way></row>
    <row><name>the Isle of Lost Verses</name><prize>the ending of every song that you half remember</prize><way>sail until the tune comes back to you</way></row>
    <row><name>the Drowned Assize</name><prize>a pardon, signed, with the name left blank</prize><way>follow the floating wigs</way></row>
    <row><name>Fiddlers' Quarry</name><prize>the seam where tunes are dug</prize><way>go wherever the strings hum loudest</way></row>
    <row><name>the Widows' Light</name><prize>the lamp that brings one sailor home</prize><way>row with your backs to the moon</way></row>
    <row><name>Old Nick's Larder</name><prize>the harvest that failed last year, all of it</prize><way>follow the fattest gulls</way></row>
    <row><name>the Tin Cathedral</name><prize>an organ that plays the weather</prize><way>head into the thunder on the off-beat</way></row>
    <row><name>Candlewick Deep</name><prize>ninety miners, still on shift</prize><way>go down the path of the setting sun</way></row>
    <row><name>the Sleeping Fleet</name><prize>the wages of a whole navy</prize><way>sail towards the snoring</way></row>
    <row><name>Echo's Farm</name><prize>the last words of anyone you like</prize><way>shout, and go where it does not come back</way></row>
    <row><name>the Glass Shoals</name><prize>a bottle with a real ship in it, and the crew</prize><way>follow the corks</way></row>
    <row><name>the King's Other Island</name><prize>the heir, who was put by for emergencies</prize><way>take the second horizon on the right</way></row>
    <row><name>Harrow Skerry</name><prize>a harp strung with a murdered girl's hair, ready to testify</prize><way>follow the one black swan</way></row>
    <row><name>the Winter Fair</name><prize>the summer that was pawned there</prize><way>go against the geese</way></row>
    <row>
      <name>Mother Carey's Mill</name>
      <prize>the quern that salts the sea, and the word that stops it</prize>
      <way>taste the water, and go where it is worse</way>
    </row>
    <row><name>the Last Inn</name><prize>the slate on which all debts are chalked</prize><way>set out at closing time and hold straight on</way></row>
    <row><name>Gallows Eyot</name><prize>a hanged piper who knows the way out of Hell</prize><way>let a rope trail, and go where it points</way></row>
    <row><name>the Weavers' Undercliff</name><prize>a sail that remembers every wind</prize><way>pull in the red thread as you go</way></row>
    <row><name>the Bishop's Lobster Pot</name><prize>a whole parish, caught and kept fresh</prize><way>listen for evensong at low water</way></row>
  </table>
  <table id="ballad-boats">
    <row>
      <name>Second Opinion</name>
      <skipper>Captain Ames, who was a surgeon</skipper>
      <fare>a look at everyone's tongue</fare>
      <verse>*Second Opinion* was her name;\
        She coughed out on the tide.</verse>
    </row>
    <row>
      <name>Patient Grizel</name>
      <skipper>Dob Hardy, who apologises to waves</skipper>
      <fare>a turn at the pump</fare>
      <verse>We pumped the *Patient Grizel* out\
        And patched her on the side.</verse>
    </row>
    <row>
      <name>Bridget's Grudge</name>
      <skipper>Bridget, who will not say against whom</skipper>
      <fare>no questions</fare>
      <verse>We joined the *Bridget's Grudge* at dawn\
        With Bridget for our guide.</verse>
    </row>
    <row>
      <name>Unsinkable III</name>
      <skipper>Commodore Fitch, an optimist</skipper>
      <fare>a signed waiver</fare>
      <verse>They called her the *Unsinkable*,\
        The third, they said with pride.</verse>
    </row>
    <row>
      <name>Turnip</name>
      <skipper>Farmer Yeo, who ploughs straight</skipper>
      <fare>help with the sheep</fare>
      <verse>The *Turnip* was a farmer's boat,\
        And ten feet long and wide.</verse>
    </row>
    <row>
      <name>Merry Widow</name>
      <skipper>Mrs Lace, in her fifth black veil</skipper>
      <fare>a proposal, for her collection</fare>
      <verse>The *Merry Widow* left the quay\
        As blushing as a bride.</verse>
    </row>
    <row>
      <name>Small Mercy</name>
      <skipper>Sister Joan, who steers by prayer</skipper>
      <fare>a hymn at every bell</fare>
      <verse>We knelt aboard the *Mercy*, and\
        We let the Lord provide.</verse>
    </row>
    <row>
      <name>Honest Herring</name>
      <skipper>Sly Peter, who has a false bottom</skipper>
      <fare>carrying one parcel each</fare>
      <verse>The *Honest Herring* sailed by night\
        With nothing much to hide.</verse>
    </row>
    <row>
      <name>Finders Keepers</name>
      <skipper>a man who is not the owner</skipper>
      <fare>leaving at once</fare>
      <verse>We took the *Finders Keepers* out\
        Before she was untied.</verse>
    </row>
    <row>
      <name>Dancing Bear</name>
      <skipper>Olga, and the bear</skipper>
      <fare>a jig on demand</fare>
      <verse>The *Dancing Bear* stood up and reeled\
        With all her clumsy stride.</verse>
    </row>
    <row>
      <name>Aunt Agatha</name>
      <skipper>her nephew, who is afraid of her</skipper>
      <fare>clean boots</fare>
      <verse>*Aunt Agatha* put out to sea,\
        Upright and dignified.</verse>
    </row>
    <row>
      <name>Last Orders</name>
      <skipper>Landlord Tapp, in half of his old pub</skipper>
      <fare>standing a round</fare>
      <verse>We drank aboard *Last Orders* till\
        We felt the cellar slide.</verse>
    </row>
    <row>
      <name>Kittiwake</name>
      <skipper>Wren, who is twelve and never wrong</skipper>
      <fare>being called sir</fare>
      <verse>The *Kittiwake* was light and quick,\
        And oh, to feel her glide.</verse>
    </row>
    <row>
      <name>Plain Dealing</name>
      <skipper>Quaker Ruth, who reads out the odds</skipper>
      <fare>one true confession each</fare>
      <verse>*Plain Dealing* was the vessel's name,\
        And naught was falsified.</verse>
    </row>
    <row>
      <name>Coffin Nail</name>
      <skipper>Mr Sallow, the undertaker</skipper>
      <fare>your measurements</fare>
      <verse>The *Coffin Nail* was lined with silk\
        And gave a quiet ride.</verse>
    </row>
    <row>
      <name>Two Brothers</name>
      <skipper>two brothers, who are not speaking</skipper>
      <fare>carrying messages</fare>
      <verse>The *Brothers* had a helm apiece,\
        And neither would decide.</verse>
    </row>
    <row>
      <name>Prize Marrow</name>
      <skipper>Alderman Gourd, who grew her</skipper>
      <fare>sincere admiration</fare>
      <verse>We hollowed out the *Marrow*, and\
        We sat on her astride.</verse>
    </row>
    <row>
      <name>Good Intent</name>
      <skipper>Captain Morrow, who means to mend her</skipper>
      <fare>a bucket each</fare>
      <verse>The *Good Intent* had half a mast,\
        And that one misapplied.</verse>
    </row>
    <row>
      <name>Salt Cellar</name>
      <skipper>Cook Annis, whose captain is “resting”</skipper>
      <fare>peeling</fare>
      <verse>The *Cellar* smelt from stem to stern\
        Of something being fried.</verse>
    </row>
    <row>
      <name>Encore</name>
      <skipper>Signora Bel, on her ninth farewell voyage</skipper>
      <fare>applause</fare>
      <verse>The *Encore* left the harbour twice,\
        And would not be denied.</verse>
    </row>
  </table>
  <table id="ballad-perils">
    <row>
      <name>A dead calm</name>
      <text>The wind has stopped to listen, and will not blow until it hears something new.</text>
      <way>make up a tune, or row</way>
      <verse>And then the wind lay down to hear,\
        And every ripple died.</verse>
    </row>
    <row>
      <name>Mermaids</name>
      <text>They sing flat, know it, and drown critics.</text>
      <way>teach them, or lie well</way>
      <verse>The mermaids asked us how they sang,\
        And, God forgive, we lied.</verse>
    </row>
    <row>
      <name>The customs cutter</name>
      <text>Its officers drowned years ago, and charge duty on breath.</text>
      <way>forge a receipt, or hold it in</way>
      <verse>Then dead men hailed us for the toll,\
        And none of us replied.</verse>
    </row>
    <row>
      <name>A fog with voices</name>
      <text>Each of you is called from the rail by someone you let down.</text>
      <way>drown it out, or answer honestly</way>
      <verse>And then the fog knew all our names,\
        And took them up and cried.</verse>
    </row>
    <row>
      <name>A hole in the sea</name>
      <text>It is a mile round, with a street at the bottom.</text>
      <way>skirt the rim, or time the swirl</way>
      <verse>And then we came upon a place\
        Where all the sea had dried.</verse>
    </row>
    <row>
      <name>A stowaway</name>
      <text>The Moon's daughter is in the apple barrel, and the tide is coming after her.</text>
      <way>talk her home, or outrun it</way>
      <verse>And then we broached the apple cask\
        And found her, silver-eyed.</verse>
    </row>
    <row>
      <name>Your own wreck</name>
      <text>It drifts by, a day older, with one of you waving.</text>
      <way>spot what sank it, and mend that</way>
      <verse>And then we met our own poor boat,\
        Keel uppermost, and sighed.</verse>
    </row>
    <row>
      <name>A rain of herring</name>
      <text>They are coming aboard faster than you can eat them.</text>
      <way>bail, or call the gulls</way>
      <verse>Then herring fell from out the sky,\
        And fell, and multiplied.</verse>
    </row>
    <row>
      <name>A whale in love</name>
      <text>He has fallen for the boat, and wishes to take her home.</text>
      <way>let him down gently</way>
      <verse>And then a whale made eyes at her,\
        And would not be defied.</verse>
    </row>
    <row>
      <name>The press gang</name>
      <text>A warship has lost its band, and means to have you.</text>
      <way>play very badly, or hide</way>
      <verse>And then the Navy wanted tunes;\
        We left them horrified.</verse>
    </row>
    <row>
      <name>Ice with a door</name>
      <text>A berg bars the channel. Its porter wants to see an invitation.</text>
      <way>bluff, or climb</way>
      <verse>And then an iceberg barred the way,\
        With someone home inside.</verse>
    </row>
    <row>
      <name>The mutiny</name>
      <text>The rats have elected a captain, and she has some good ideas.</text>
      <way>debate her, or pipe them off</way>
      <verse>And then the rats took up the helm\
        And proved well qualified.</verse>
    </row>
    <row>
      <name>A wedding</name>
      <text>Two storms are marrying, and you have sailed into the aisle.</text>
      <way>play for the dance, or reef hard</way>
      <verse>And then two tempests came to wed,\
        And we saw them collide.</verse>
    </row>
    <row>
      <name>The false light</name>
      <text>Wreckers have built an entire false harbour, with a false pub.</text>
      <way>notice in time, or claw off</way>
      <verse>And then a harbour, made of paint,\
        The lookout gladly spied.</verse>
    </row>
    <row>
      <name>Shipworm</name>
      <text>They eat in time to music, and someone keeps humming.</text>
      <way>play a slow air, or caulk</way>
      <verse>And then the worm got in the planks,\
        And feasted, bleary-eyed.</verse>
    </row>
    <row>
      <name>The ferryman</name>
      <text>Death's own boat is aground, and he asks for a tow.</text>
      <way>haul him off, and refuse the tip</way>
      <verse>And then we towed old Death himself,\
        Who thanked us, mortified.</verse>
    </row>
    <row>
      <name>A floating court</name>
      <text>Seals try you for the skin on your drum.</text>
      <way>plead, or give it a funeral</way>
      <verse>And then the seals sat down in wigs,\
        And all of us were tried.</verse>
    </row>
    <row>
      <name>The weed</name>
      <text>It grows a fathom for every word that is spoken.</text>
      <way>cut free in dumb show</way>
      <verse>And then the weed had wrapped us round,\
        And no oar could be plied.</verse>
    </row>
    <row>
      <name>The edge of the chart</name>
      <text>Beyond here the sea has not been drawn, and is blank paper.</text>
      <way>draw it, or describe it well</way>
      <verse>And then the chart ran out of sea,\
        And more must be supplied.</verse>
    </row>
    <row>
      <name>A sea of glass</name>
      <text>The waves set hard, with the boat on top of one.</text>
      <way>find the note that breaks it</way>
      <verse>And then the waves all turned to glass,\
        And stood there, petrified.</verse>
    </row>
  </table>
  <table id="ballad-beasts">
    <row>
      <name>Old Nine-Arms</name>
      <attack>plucks away one plank at a time</attack>
      <want>someone to play the other half of a duet</want>
      <verse>Four arms came up to take the mast,\
        And four to take the crew,\
        And one held up a fiddle bow\
        And asked us what we knew.</verse>
    </row>
    <row>
      <name>the Parish Eel</name>
      <attack>ties the boat in a knot</attack>
      <want>the church bell cut out of its throat</want>
      <verse>It had a steeple in its throat,\
        A churchyard in its crop,\
        And when it rang for evensong\
        We thought it would not stop.</verse>
    </row>
    <row>
      <name>Grandmother Crab</name>
      <attack>snips the rigging, then the oars</attack>
      <want>a larger shell: a wreck would do</want>
      <verse>We dropped our anchor on an isle,\
        And lit a fire for tea;\
        The isle put up two stalks, and looked,\
        And walked into the sea.</verse>
    </row>
    <row>
      <name>the Lantern Wife</name>
      <attack>shows each sailor the window of home</attack>
      <want>her light trimmed, for it hurts</want>
      <verse>I saw my mother's window shine\
        Ten fathom down, or more;\
        And all around it stood the teeth,\
        As wide as any door.</verse>
    </row>
    <row>
      <name>the Choir</name>
      <attack>sings the nails out of the hull</attack>
      <want>a conductor, to bring it to the end</want>
      <verse>It had a hundred drowned men's heads\
        Upon a single spine,\
        And ninety-nine sang bass, my boys,\
        And one of them was mine.</verse>
    </row>
    <row>
      <name>the King of Herring</name>
      <attack>batters the keel with a million subjects</attack>
      <want>an apology for every breakfast</want>
      <verse>He wore a trawler for a crown,\
        A mile of net for train,\
        And read the names of all his dead,\
        And then began again.</verse>
    </row>
    <row>
      <name>the Bride of Soundings</name>
      <attack>drags the boat down by its anchor</attack>
      <want>to be told that he is not coming</want>
      <verse>Her veil was half a league of sting,\
        Her heart a pale blue flame;\
        She lifted every sailor's chin\
        And asked him for his name.</verse>
    </row>
    <row>
      <name>the Great Flat</name>
      <attack>rises beneath, and strands the boat</attack>
      <want>to be turned over, just once</want>
      <verse>The sea went shallow, brown and smooth,\
        With spots of orange dye;\
        And then, a furlong off to port,\
        The seabed winked an eye.</verse>
    </row>
    <row>
      <name>the Collector</name>
      <attack>lowers a great bottle over the mast</attack>
      <want>a rarer ship than this one</want>
      <verse>It keeps its ships in bottles, boys,\
        All labelled, on a shelf;\
        I know, for I have seen the gap\
        It's saving for myself.</verse>
    </row>
    <row>
      <name>the Calf</name>
      <attack>butts the hull, looking for milk</attack>
      <want>leading back to its mother</want>
      <verse>It was not more than one day old,\
        And longer than the pier;\
        And far below we heard its dam,\
        And she was drawing near.</verse>
    </row>
    <row>
      <name>the Oyster Royal</name>
      <attack>shuts on the stern, and coats it</attack>
      <want>its grit taken out, and the grit is a hermit</want>
      <verse>The sky grew ribbed, the sky grew grey,\
        The sky began to close;\
        And they that sleep there turn to pearl,\
        Beginning at the toes.</verse>
    </row>
    <row>
      <name>the Undertow</name>
      <attack>pulls by the shadow, not the body</attack>
      <want>a shadow of its own to keep</want>
      <verse>It has no head, it has no hide,\
        It has no bone to break;\
        It's only all the sea there is,\
        And one desire: to take.</verse>
    </row>
    <row>
      <name>the Admiral</name>
      <attack>fires the guns of the wrecks it wears</attack>
      <want>to hear that the war is over</want>
      <verse>A hermit in a man-of-war\
        Came scuttling through the foam,\
        With forty guns, and all the flags,\
        And no idea of home.</verse>
    </row>
    <row>
      <name>the Sow of the Sound</name>
      <attack>roots the boat over like a turnip</attack>
      <want>her back scratched with the anchor</want>
      <verse>She farrows in the winter gales,\
        And every pig's a squall;\
        She's had the harbour, had the fleet,\
        And now she wants the wall.</verse>
    </row>
    <row>
      <name>the Long Drink</name>
      <attack>swallows the sea from under the keel</attack>
      <want>a toast that it has never heard</want>
      <verse>It drank the bay, it drank the bar,\
        It drank the evening tide,\
        And there we sat upon the mud\
        And watched it open wide.</verse>
    </row>
    <row>
      <name>the Knitter</name>
      <attack>unravels sail, rope and jersey</attack>
      <want>help with a dropped stitch, a century back</want>
      <verse>It knits the waves, two plain, two purl,\
        With masts it's plucked for pins;\
        And where your jersey has a thread\
        Is just where it begins.</verse>
    </row>
    <row>
      <name>the Moon's Dog</name>
      <attack>fetches the boat, and shakes it</attack>
      <want>something thrown a very long way</want>
      <verse>It runs up every beach on earth,\
        And twice a day runs back;\
        It took us gently in its mouth,\
        And then we heard the crack.</verse>
    </row>
    <row>
      <name>the Many-Happy-Returns</name>
      <attack>grows two heads for each one hurt</attack>
      <want>every head wished good night by name</want>
      <verse>We cut one off, and there were two;\
        We cut, and there were four;\
        The cook, who had a head for sums,\
        Began to swim for shore.</verse>
    </row>
    <row>
      <name>the Sleeper</name>
      <attack>rolls over, and makes a whirlpool</attack>
      <want>the lullaby that the last crew broke off</want>
      <verse>It's slept since first the sea was wet,\
        And dreams of ships and men;\
        So softly row, for if it wakes\
        We'll not be dreamt again.</verse>
    </row>
    <row>
      <name>the Tragedian</name>
      <attack>rams on cue, and waits for applause</attack>
      <want>a proper death scene, and an audience</want>
      <verse>It rose, it blew, it rolled its eye,\
        It stove us at the prow;\
        And as we sank, the whale came back\
        And seemed to take a bow.</verse>
    </row>
  </table>
  <table id="ballad-refrains">
    <row><text>So haul, my dears, and hold the note,\
        There's more below than keeps afloat.</text></row>
    <row><text>Then fill the jug and pass it round,\
        For none sing sweeter than the drowned.</text></row>
    <row><text>Sing high, sing dry, sing while you may,\
        The bottom's but a plank away.</text></row>
    <row><text>So rosin up, and bail, and bail,\
        For someone has to tell the tale.</text></row>
    <row><text>Oh, the apple's sweet and the sea is not,\
        And a tune is all the oar we've got.</text></row>
    <row><text>So stamp the deck, but not too hard,\
        The cellar door is never barred.</text></row>
    <row><text>With a heave and a ho and a how-d'ye-do,\
        If it swallows me, it shall swallow you.</text></row>
    <row><text>Then leave a light and leave the latch,\
        We may come home as someone's catch.</text></row>
    <row><text>Way-hey, the water's wide and black,\
        And no one's paid the passage back.</text></row>
    <row><text>So tune her up and let her go,\
        It's one above and ten below.</text></row>
    <row><text>And the gulls cry turn, and the bell cries stay,\
        And the fool of a fiddle cries anchors aweigh.</text></row>
    <row><text>Drink down, drink down, the night is thin,\
        The sea is out and wanting in.</text></row>
    <row><text>Then here's to the keel and here's to the crew,\
        And here's to the thing that is listening too.</text></row>
    <row><text>Row soft, row slow, row all in time,\
        We'll not be drowned while we can rhyme.</text></row>
    <row><text>Oh, tell my love which way I went,\
        But not the man who calls for rent.</text></row>
    <row><text>So ring the pot and rap the pan,\
        We'll end as wet as we began.</text></row>
    <row><text>And it's fathom one and fathom five,\
        And who'll sing bass if we survive?</text></row>
    <row><text>Then blow, you wind, and creak, you mast,\
        This verse, or the next one, is the last.</text></row>
    <row><text>Sing rope and tar and candle end,\
        The sea has never lost a friend.</text></row>
    <row><text>So mind the step and mind the swell,\
        And if we sink, we'll sink it well.</text></row>
  </table>
  <table id="ballad-instruments">
    <row><name>Fiddle</name><gift>sets anything with legs dancing</gift></row>
    <row><name>Squeezebox</name><gift>holds one good gust of wind</gift></row>
    <row><name>Tin whistle</name><gift>calls every bird in earshot</gift></row>
    <row><name>Drum</name><gift>keeps all hands pulling as one</gift></row>
    <row><name>Cello</name><gift>floats, and seats two</gift></row>
    <row><name>Hurdy-gurdy</name><gift>goes on playing after you leave</gift></row>
    <row><name>Bagpipes</name><gift>can be heard by the dead, who object</gift></row>
    <row><name>Harp</name><gift>hums when someone lies</gift></row>
    <row><name>Spoons</name><gift>make any meal go round</gift></row>
    <row><name>Banjo</name><gift>makes it impossible to despair</gift></row>
    <row><name>Mouth organ</name><gift>makes the hearer homesick</gift></row>
    <row><name>Trombone</name><gift>reaches things on high shelves</gift></row>
    <row><name>Triangle</name><gift>brings one moment of total silence</gift></row>
    <row><name>Lute</name><gift>makes one hearer feel admired</gift></row>
    <row><name>Handbell</name><gift>sobers a drunk for a sentence</gift></row>
    <row><name>Serpent</name><gift>is taken for kin by sea creatures</gift></row>
    <row><name>Musical saw</name><gift>is also a saw</gift></row>
    <row><name>Tambourine</name><gift>draws every eye to you</gift></row>
    <row><name>Ocarina</name><gift>can be played under water</gift></row>
    <row><name>Hunting horn</name><gift>parts fog for a hundred yards</gift></row>
  </table>
</tables>
