<?xml version="1.0" encoding="UTF-8"?>
<!-- What each terrain is called, its peculiar law, its food and its encounters; and the weather. -->
<tables>
  <table id="area-names">
    <row><ground>fields</ground><text>Long Furlongs</text></row>
    <row><ground>fields</ground><text>the Hundred Acres</text></row>
    <row><ground>fields</ground><text>Starveacre</text></row>
    <row><ground>fields</ground><text>Barley Lands</text></row>
    <row><ground>fields</ground><text>Parson’s Glebe</text></row>
    <row><ground>fields</ground><text>the Stitches</text></row>
    <row><ground>meadow</ground><text>the Lammas Lands</text></row>
    <row><ground>meadow</ground><text>Sweet Leys</text></row>
    <row><ground>meadow</ground><text>the Long Ham</text></row>
    <row><ground>meadow</ground><text>Cuckoo Ings</text></row>
    <row><ground>meadow</ground><text>Maiden Leaze</text></row>
    <row><ground>meadow</ground><text>the Dole Meads</text></row>
    <row><ground>heath</ground><text>Hangman’s Waste</text></row>
    <row><ground>heath</ground><text>the Scald</text></row>
    <row><ground>heath</ground><text>Beggar’s Common</text></row>
    <row><ground>heath</ground><text>Thirsty Heath</text></row>
    <row><ground>heath</ground><text>the Brecks</text></row>
    <row><ground>heath</ground><text>No Man’s Furze</text></row>
    <row><ground>wood</ground><text>Hagg Wood</text></row>
    <row><ground>wood</ground><text>the Frith</text></row>
    <row><ground>wood</ground><text>Owlet Holt</text></row>
    <row><ground>wood</ground><text>Wychen Shaw</text></row>
    <row><ground>wood</ground><text>Old Lob’s Hanger</text></row>
    <row><ground>wood</ground><text>the King’s Spinney</text></row>
    <row><ground>hills</ground><text>the Seven Sleepers</text></row>
    <row><ground>hills</ground><text>Windle Downs</text></row>
    <row><ground>hills</ground><text>the Hog’s Backs</text></row>
    <row><ground>hills</ground><text>Cold Shoulder</text></row>
    <row><ground>hills</ground><text>the Wethers</text></row>
    <row><ground>hills</ground><text>Long Barrow Edge</text></row>
    <row><ground>mountains</ground><text>the Grey Mares</text></row>
    <row><ground>mountains</ground><text>Old Man’s Teeth</text></row>
    <row><ground>mountains</ground><text>the Scaurs</text></row>
    <row><ground>mountains</ground><text>Great Cold Fell</text></row>
    <row><ground>mountains</ground><text>the Stacks</text></row>
    <row><ground>mountains</ground><text>Raven Pikes</text></row>
    <row><ground>marsh</ground><text>Sallow Fen</text></row>
    <row><ground>marsh</ground><text>the Sops</text></row>
    <row><ground>marsh</ground><text>Dead Man’s Wash</text></row>
    <row><ground>marsh</ground><text>Quaking Moss</text></row>
    <row><ground>marsh</ground><text>the Slakes</text></row>
    <row><ground>marsh</ground><text>Tiddy’s Level</text></row>
    <row><ground>lake</ground><text>Cold Mere</text></row>
    <row><ground>lake</ground><text>Bell Water</text></row>
    <row><ground>lake</ground><text>the Looking Glass</text></row>
    <row><ground>lake</ground><text>Hob’s Broad</text></row>
    <row><ground>lake</ground><text>Dozmere</text></row>
    <row><ground>lake</ground><text>Sorrow Tarn</text></row>
  </table>
  <table id="area-laws">
    <row><ground>fields</ground><text>Every gate must be shut. One left open is found across the path ahead, locked.</text></row>
    <row><ground>fields</ground><text>Whoever takes from the crop must leave a button, or the scarecrows pass the word.</text></row>
    <row><ground>fields</ground><text>The furrows all lead to the village. Nobody is lost here, even on purpose.</text></row>
    <row><ground>meadow</ground><text>Nobody may be pursued here between noon and one. Even beasts keep to it.</text></row>
    <row><ground>meadow</ground><text>The dew holds footprints until dusk, with the walker’s mood.</text></row>
    <row><ground>meadow</ground><text>Whatever is put down in the grass takes an hour to find.</text></row>
    <row><ground>heath</ground><text>Any fire spreads on 1–2 of a d6. The furze is hoping for it.</text></row>
    <row><ground>heath</ground><text>Everything looks a mile nearer than it is. Add an hour to the first hex each day.</text></row>
    <row><ground>heath</ground><text>It belongs to no parish, so no oath or warrant holds here.</text></row>
    <row><ground>wood</ground><text>The paths are taken in at night. Nobody can leave a hex between dusk and dawn.</text></row>
    <row><ground>wood</ground><text>It dislikes counting. Any party that numbers itself finds one over.</text></row>
    <row><ground>wood</ground><text>Dead wood may be taken. Whoever cuts green is tripped once in every fight here.</text></row>
    <row><ground>hills</ground><text>The hills shift a little in their sleep. A camp wakes in the next hex on 1 in 6.</text></row>
    <row><ground>hills</ground><text>A shout carries three hexes, and arrives with a comment.</text></row>
    <row><ground>hills</ground><text>Every sheep here is counted nightly. So are visitors, and a shortfall is made up from them.</text></row>
    <row><ground>mountains</ground><text>The tops must not be named aloud. Whoever does so brings down fog for the day.</text></row>
    <row><ground>mountains</ground><text>It is always a month later up here. A night without fire does {{hurt}}.</text></row>
    <row><ground>mountains</ground><text>Whatever is dropped rolls to the lowest neighbouring hex, and waits.</text></row>
    <row><ground>marsh</ground><text>It takes one boot from every party. Throw it one, and it is satisfied.</text></row>
    <row><ground>marsh</ground><text>Iron rusts overnight here, unless it is slept with.</text></row>
    <row><ground>marsh</ground><text>The water must be wished good evening. Otherwise it rises a foot round the camp.</text></row>
    <row><ground>lake</ground><text>It gives back the drowned on the ninth day, in good health but different.</text></row>
    <row><ground>lake</ground><text>Nobody may whistle on it. A squall answers, and oversets boats on 1–3 of a d6.</text></row>
    <row><ground>lake</ground><text>It reflects yesterday. Look in to see who was on the shore.</text></row>
  </table>
  <table id="forage">
    <row><ground>fields</ground><text>turnips, with the owner’s compliments shouted from afar</text></row>
    <row><ground>fields</ground><text>a hare, already jugged, in a gleaner’s basket</text></row>
    <row><ground>fields</ground><text>eggs, laid in a boot</text></row>
    <row><ground>meadow</ground><text>mushrooms, in a ring that closes up again</text></row>
    <row><ground>meadow</ground><text>sorrel, and milk from an obliging cow</text></row>
    <row><ground>meadow</ground><text>pignuts, and a pig who wants half</text></row>
    <row><ground>heath</ground><text>bilberries, which dye the tongue for a week</text></row>
    <row><ground>heath</ground><text>a rabbit, in somebody else’s snare</text></row>
    <row><ground>heath</ground><text>heather honey, and {{hurt}} in stings</text></row>
    <row><ground>wood</ground><text>cobnuts, each with a squirrel’s mark on it</text></row>
    <row><ground>wood</ground><text>a beefsteak fungus, which bleeds and is quite good</text></row>
    <row><ground>wood</ground><text>a pigeon, dropped by a hawk who waits for thanks</text></row>
    <row><ground>hills</ground><text>wild thyme and a fallen ewe</text></row>
    <row><ground>hills</ground><text>wheatears, trapped under a turf</text></row>
    <row><ground>hills</ground><text>a shepherd’s dinner, left out for the fairies</text></row>
    <row><ground>mountains</ground><text>cloudberries, nine of them</text></row>
    <row><ground>mountains</ground><text>a ptarmigan, which thinks that it is still white</text></row>
    <row><ground>mountains</ground><text>a climber’s sandwiches, frozen since spring</text></row>
    <row><ground>marsh</ground><text>eels, which come out to see what you are doing</text></row>
    <row><ground>marsh</ground><text>duck eggs, on a nest that is floating away</text></row>
    <row><ground>marsh</ground><text>samphire, and a cockle with a pearl like a grain of grit</text></row>
    <row><ground>lake</ground><text>perch, who bite on anything red</text></row>
    <row><ground>lake</ground><text>crayfish, holding on to a good knife</text></row>
    <row><ground>lake</ground><text>a trout with a ring in it, and a note asking for the ring back</text></row>
  </table>
  <table id="meeting-rows">
    <row><ground>fields</ground><text>A farmer sowing salt, to spite his heir</text></row>
    <row><ground>fields</ground><text>A runaway plough, with the team trotting behind</text></row>
    <row><ground>fields</ground><text>Reapers, who bind up any stranger in a sheaf until paid</text></row>
    <row><ground>fields</ground><text>A tithe-man counting the party, and eyeing the tenth leg</text></row>
    <row><ground>fields</ground><text>A whirlwind the size of a child, carrying off one shirt</text></row>
    <row><ground>fields</ground><text>Two mastiffs {{weakling}}, loose, with their kennel in tow</text></row>
    <row><ground>fields</ground><text>A girl walking backwards, sowing hemp to see her husband</text></row>
    <row><ground>fields</ground><text>A straw bear {{fighter}}, whose wearer went home hours ago</text></row>
    <row><ground>meadow</ground><text>A milkmaid, carrying a full pail very fast from something</text></row>
    <row><ground>meadow</ground><text>A bull {{brute}}, who only wants the gate opened</text></row>
    <row><ground>meadow</ground><text>A recruiting sergeant with one recruit, tied on</text></row>
    <row><ground>meadow</ground><text>Haymakers racing a single cloud, and short of hands</text></row>
    <row><ground>meadow</ground><text>A swarm of bees that settles on the tallest, and stays</text></row>
    <row><ground>meadow</ground><text>A horse-coper, painting a horse</text></row>
    <row><ground>meadow</ground><text>Three ganders {{weakling}}, holding the only stile</text></row>
    <row><ground>meadow</ground><text>A man with a net, after a butterfly that is his soul</text></row>
    <row><ground>heath</ground><text>Three footpads {{weakling}}, on their first day</text></row>
    <row><ground>heath</ground><text>A heath fire, moving at a walk, against the wind</text></row>
    <row><ground>heath</ground><text>A reddleman, red all over, who has been taken for the Devil again</text></row>
    <row><ground>heath</ground><text>An adder, in the boot that someone is about to put on</text></row>
    <row><ground>heath</ground><text>A coach with drawn blinds, asking the way to last Tuesday</text></row>
    <row><ground>heath</ground><text>Wild ponies, who surround the party and search it</text></row>
    <row><ground>heath</ground><text>A preacher rehearsing, who needs a sinner for ten minutes</text></row>
    <row><ground>heath</ground><text>A gibbet cage {{fighter}}, walking, and looking for a tenant</text></row>
    <row><ground>wood</ground><text>A wild boar {{fighter}}, with a spear in it that it would like out</text></row>
    <row><ground>wood</ground><text>A verderer, measuring dogs and anything like a dog</text></row>
    <row><ground>wood</ground><text>A child in red, with an axe, who needs no help</text></row>
    <row><ground>wood</ground><text>A tree coming down: {{dodge}} or {{harm}}. Nobody is cutting it</text></row>
    <row><ground>wood</ground><text>Outlaws {{weakling}}, four, who rob the poor as being more numerous</text></row>
    <row><ground>wood</ground><text>A white hart in a collar, which leads to the nearest site</text></row>
    <row><ground>wood</ground><text>A woodwose {{brute}}, shyly holding a stolen comb</text></row>
    <row><ground>wood</ground><text>An old woman under a load of sticks that weighs as much as a house</text></row>
    <row><ground>hills</ground><text>A sheepdog, who pens the party and waits to be told</text></row>
    <row><ground>hills</ground><text>A rolling millstone: {{dodge}} or {{harm}}. A man runs after it</text></row>
    <row><ground>hills</ground><text>A string of packhorses with no driver, keeping good time</text></row>
    <row><ground>hills</ground><text>A ram {{fighter}} with gilded horns, who takes on all comers</text></row>
    <row><ground>hills</ground><text>A dowser, whose rod has taken a liking to someone’s flask</text></row>
    <row><ground>hills</ground><text>An antiquary, digging up a grave that is not yet old</text></row>
    <row><ground>hills</ground><text>A funeral, resting, that has mislaid the coffin on a slope</text></row>
    <row><ground>hills</ground><text>Two wreckers {{weakling}} with a lantern, a long way from the sea</text></row>
    <row><ground>mountains</ground><text>A rockfall ({{dodge}} or {{harm}}), then a small voice: “Sorry”</text></row>
    <row><ground>mountains</ground><text>A grey man {{brute}}, who keeps one step behind, and is only lonely</text></row>
    <row><ground>mountains</ground><text>A painter, who wants the party to stand nearer the edge</text></row>
    <row><ground>mountains</ground><text>An eagle {{fighter}}, sizing up the smallest</text></row>
    <row><ground>mountains</ground><text>Mist, with a door in it, ajar</text></row>
    <row><ground>mountains</ground><text>A pedlar of flat things, for the view</text></row>
    <row><ground>mountains</ground><text>A hermit coming down, who has got the answer and forgotten the question</text></row>
    <row><ground>mountains</ground><text>Three wildcats {{weakling}}, in a sack that someone has dropped and run from</text></row>
    <row><ground>marsh</ground><text>Midges, in the shape of the last person that they ate</text></row>
    <row><ground>marsh</ground><text>A punt gunner, lying flat, and aiming this way</text></row>
    <row><ground>marsh</ground><text>A cow, bogged to the neck, and an owner with a rope and a bad back</text></row>
    <row><ground>marsh</ground><text>A leech {{fighter}} as long as a bolster, who was a doctor’s and misses it</text></row>
    <row><ground>marsh</ground><text>An exciseman, sinking, who asks what is in those packs</text></row>
    <row><ground>marsh</ground><text>A bride in a flat boat, poling hard away from the bells</text></row>
    <row><ground>marsh</ground><text>Three drowned men {{weakling}}, who want to know who won</text></row>
    <row><ground>marsh</ground><text>A tuft of firm ground, which is following the party hopefully</text></row>
    <row><ground>lake</ground><text>A squall: {{dodge}}, or overboard with one thing lost</text></row>
    <row><ground>lake</ground><text>A boat with a laid table and nobody in it</text></row>
    <row><ground>lake</ground><text>A swan {{fighter}}, who can break a man’s arm and has a list</text></row>
    <row><ground>lake</ground><text>A swimmer, greased, who asks if this is the sea</text></row>
    <row><ground>lake</ground><text>A net, being hauled in from below</text></row>
    <row><ground>lake</ground><text>An otter, selling the party its own bait</text></row>
    <row><ground>lake</ground><text>A long ripple {{brute}}, that wants only to be believed in</text></row>
    <row><ground>lake</ground><text>A floating hen-coop, with a hen in command</text></row>
  </table>
  <table id="quarrels">
    <row>over a borrowed wheelbarrow, and has cost two lives</row>
    <row>that the two chiefs were once engaged, and one still has the spoons</row>
    <row>over a deserter, whom each side thinks that the other is hiding</row>
    <row>that they both booked the inn for the same night, and neither will give way</row>
    <row>over a song, which has a verse about their chief</row>
    <row>that each has a spy in the other’s camp, and it is the same man</row>
    <row>over a dog, who visits both and is fed twice</row>
    <row>that they paid good money for a treasure map of their own camp</row>
    <row>over who should step aside on a narrow path, where two of them still are</row>
    <row>that they lost a tug of war, and have found out about the horse</row>
  </table>
  <table id="skies">
    <row><name>Fair</name><effect></effect><text>Larks, and a smell of hay</text></row>
    <row><name>Fair</name><effect></effect><text>So clear that you can see last week’s weather going away</text></row>
    <row><name>Fair</name><effect></effect><text>One cloud, which keeps pace with the party</text></row>
    <row><name>Fair</name><effect></effect><text>Sun, with a fox’s wedding going on somewhere</text></row>
    <row><name>Fair</name><effect></effect><text>Thistledown, all going to the same place</text></row>
    <row><name>Still</name><effect></effect><text>Smoke goes straight up, and stays there</text></row>
    <row><name>Grey</name><effect></effect><text>A sky like a dishcloth</text></row>
    <row><name>Grey</name><effect></effect><text>Rooks flying low, and not saying why</text></row>
    <row><name>Drizzle</name><effect></effect><text>It gets into the cheese</text></row>
    <row><name>Showers</name><effect></effect><text>Each is the size of one field</text></row>
    <row><name>Frost</name><effect></effect><text>Every footprint of the night is on show</text></row>
    <row><name>Rain</name><effect>slow</effect><text>Stair rods, and a few small frogs</text></row>
    <row><name>Rain</name><effect>slow</effect><text>Warm, and faintly beery</text></row>
    <row><name>Gale</name><effect>slow</effect><text>Somebody’s washing goes over, with somebody in it</text></row>
    <row><name>Hail</name><effect>slow</effect><text>Each stone has a seed in the middle</text></row>
    <row><name>Thunder</name><effect>slow</effect><text>It sounds like furniture, and is followed by a muffled oath</text></row>
    <row><name>Fog</name><effect>blind</effect><text>It keeps the shape of whoever last walked through</text></row>
    <row><name>Fog</name><effect>blind</effect><text>Thick enough to lean a stick on</text></row>
    <row><name>Mist</name><effect>blind</effect><text>Knee-deep, with things brushing past in it</text></row>
    <row><name>Murk</name><effect>blind</effect><text>The sun comes up, looks, and goes back</text></row>
  </table>
</tables>
