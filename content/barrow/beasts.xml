<?xml version="1.0" encoding="UTF-8"?>
<!-- `might` (1 to 5) and `band` are for the first level. `seen` is read aloud after any room's look,
     and `lair` is the referee's bullet. `hint` is noticed from next door, and `spoor` is found there.
     `roam` follows the name, whatever the number. Players read `rumour`. -->
<tables>
  <table id="beasts">
    <row>
      <name>shroud moth</name>
      <many>shroud moths</many>
      <band>{{d3 + 2}}</band>
      <might>1</might>
      <armour>none</armour>
      <attack>rasp</attack>
      <pace>flying</pace>
      <nerve>timid</nerve>
      <trick>Smothers the brightest light first.</trick>
      <seen>Grey **washing** hangs flat against the walls, with no line to hold it.</seen>
      <lair>**Washing.** It is moths, each as wide as a shirt. They stir when a flame comes within 10 ft, and will settle on any wool that is thrown to them.</lair>
      <hint>a dry, papery flutter</hint>
      <spoor>grey wing-dust, and a sock eaten to the heel</spoor>
      <roam>flying in the shape of the last coat that they ate</roam>
      <rumour>Take a spare lantern, and do not wear your good wool.</rumour>
      <picture>shroud-moth.svg</picture>
      <alt>A grey moth with a shroud for wings</alt>
    </row>
    <row>
      <name>church grim</name>
      <many>church grims</many>
      <band>1</band>
      <might>3</might>
      <armour>leather</armour>
      <attack>bite</attack>
      <pace>fast</pace>
      <nerve>fearless</nerve>
      <trick>Attacks only those who carry grave goods.</trick>
      <seen>A **black dog** as big as a calf lifts its head and looks at your pockets.</seen>
      <lair>**Black dog.** It was buried alive to guard the place, and sniffs every pack for grave goods. It has never once been told that it is good.</lair>
      <hint>a long, doggy sigh</hint>
      <spoor>black hairs, and paw prints as wide as saucers</spoor>
      <roam>padding behind the party, sniffing each pack in turn</roam>
      <rumour>The black dog lets you in. It is coming out with full pockets that it minds.</rumour>
      <picture>church-grim.svg</picture>
      <alt>A great black dog</alt>
    </row>
    <row>
      <name>peat man</name>
      <many>peat men</many>
      <band>{{d2 + 1}}</band>
      <might>2</might>
      <armour>leather</armour>
      <attack>cord</attack>
      <pace>slow</pace>
      <nerve>fearless</nerve>
      <trick>Blunt weapons do 1. Smoulders for hours if lit.</trick>
      <seen>Old brown **saddles** lie folded by the wall, each tied with a cord.</seen>
      <lair>**Saddles.** They are men, strangled for the foundations and pressed flat. Each tries to put the cord round his neck on someone else. Cut the cord and he lies down.</lair>
      <hint>a reek of bog</hint>
      <spoor>a flat brown smear that goes under a door</spoor>
      <roam>sliding under a door, one limb at a time</roam>
      <rumour>The ones they strangled for the foundations are still about, flat as kippers.</rumour>
      <picture>peat-man.svg</picture>
      <alt>A flat brown man with a cord round his neck</alt>
    </row>
    <row>
      <name>coin beetle</name>
      <many>coin beetles</many>
      <band>{{d3 + 3}}</band>
      <might>1</might>
      <armour>chain</armour>
      <attack>nip</attack>
      <pace>steady</pace>
      <nerve>timid</nerve>
      <trick>On a hit, eats a tenth of the victim’s coin.</trick>
      <seen>Gold **dishes** lie about, bottom up, for anyone to take.</seen>
      <lair>**Dishes.** They are beetles, which wait to be packed beside a purse. They follow a rolled coin anywhere. The wing cases of the whole band would fetch {{petty}}.</lair>
      <hint>a munching and a clinking</hint>
      <spoor>a penny with a neat bite out of it</spoor>
      <roam>rolling a ball of small change uphill</roam>
      <rumour>My cousin brought a gold plate out of there, and it ate his savings.</rumour>
      <picture>coin-beetle.svg</picture>
      <alt>A beetle like a gold dish</alt>
    </row>
    <row>
      <name>hired mourner</name>
      <many>hired mourners</many>
      <band>{{d3 + 1}}</band>
      <might>1</might>
      <armour>none</armour>
      <attack>nails</attack>
      <pace>slow</pace>
      <nerve>steady</nerve>
      <trick>Its wail calls for a wandering check.</trick>
      <seen>Veiled **women** stand sobbing in a row, each with one palm held out.</seen>
      <lair>**Women.** They are long dead, and still at work because nobody paid them off after the funeral. They fly at anyone who looks cheerful. A coin each dismisses them.</lair>
      <hint>sobbing, in shifts</hint>
      <spoor>a black-edged handkerchief, wringing wet</spoor>
      <roam>in slow procession, looking for a funeral to join</roam>
      <rumour>If you meet ladies in veils, look sad and have some pennies ready.</rumour>
      <picture>hired-mourner.svg</picture>
      <alt>A veiled mourner with a handkerchief</alt>
    </row>
    <row>
      <name>barrow badger</name>
      <many>barrow badgers</many>
      <band>1</band>
      <might>3</might>
      <armour>chain</armour>
      <attack>jaws</attack>
      <pace>steady</pace>
      <nerve>bold</nerve>
      <trick>Never lets go: its bite hits again each round.</trick>
      <seen>A **badger** as big as a pony sleeps on heaped shrouds, with gold glinting at her waist.</seen>
      <lair>**Badger.** The old sow has a torc stuck round her middle ({{handsome}}). It hurts, and she bites whoever tugs. Grease would do it, and she would remember who got it off.</lair>
      <hint>wheezy, pinched snoring</hint>
      <spoor>a dropped shroud, full of striped bristles</spoor>
      <roam>dragging fresh bedding backwards, and filling the passage</roam>
      <rumour>There is a badger in that hill that wears jewellery.</rumour>
      <picture>barrow-badger.svg</picture>
      <alt>A huge badger with a torc round her middle</alt>
    </row>
    <row>
      <name>corpse light</name>
      <many>corpse lights</many>
      <band>{{d3 + 1}}</band>
      <might>1</might>
      <armour>plate</armour>
      <attack>cold</attack>
      <pace>flying</pace>
      <nerve>steady</nerve>
      <trick>Can be trapped in any jar, and lights it for a month.</trick>
      <seen>Blue **flames** hover at the height of carried candles, with nobody carrying them.</seen>
      <lair>**Flames.** They want to see a death. They gather round whoever has the fewest hit points, and wait, and follow. They attack if that person is healed.</lair>
      <hint>a cold blue flicker</hint>
      <spoor>a line of frost along the wall, candle-high</spoor>
      <roam>bobbing ahead like a friend’s lantern, towards the nearest lair</roam>
      <rumour>Count your lanterns often, and do not follow the extra one.</rumour>
      <picture>corpse-light.svg</picture>
      <alt>A blue flame with a face</alt>
    </row>
    <row>
      <name>housecarl</name>
      <many>housecarls</many>
      <band>2</band>
      <might>2</might>
      <armour>chain</armour>
      <attack>axe</attack>
      <pace>steady</pace>
      <nerve>fearless</nerve>
      <trick>Must accept a challenge to single combat.</trick>
      <seen>Two **skeletons** in green mail cross their axes and ask whose people you are.</seen>
      <lair>**Skeletons.** They are on guard, and “{{dead}}” is the right answer. At “{{wronged}}” they lower their heads in shame and do nothing for a turn. Any other name is a challenge.</lair>
      <hint>mail clinking, heels stamping</hint>
      <spoor>a sentry’s beat, worn into the floor</spoor>
      <roam>changing a guard that has no one left to relieve it</roam>
      <rumour>The old guards still ask whose side you are on. Say the name on the tomb.</rumour>
      <picture>housecarl.svg</picture>
      <alt>A skeleton in mail with an axe</alt>
    </row>
    <row>
      <name>grave worm</name>
      <many>grave worms</many>
      <band>1</band>
      <might>4</might>
      <armour>none</armour>
      <attack>gulp</attack>
      <pace>slow</pace>
      <nerve>steady</nerve>
      <trick>Blind. A cutting hit of 6 or more splits it in two.</trick>
      <seen>A wet, ribbed **bolster** runs along the foot of the wall, all the way round.</seen>
      <lair>**Bolster.** It is one worm. It strikes at footsteps, or at a thrown boot, and speaks odd words in the voices of those that it has eaten.</lair>
      <hint>odd words in different voices</hint>
      <spoor>a worm cast as tall as a milk churn</spoor>
      <roam>crossing the way ahead, which takes a full turn</roam>
      <rumour>Tread softly. The worms down there have had a long time to grow.</rumour>
      <picture>grave-worm.svg</picture>
      <alt>A great ribbed worm</alt>
    </row>
    <row>
      <name>tooth-taker</name>
      <many>tooth-takers</many>
      <band>{{d3 + 2}}</band>
      <might>1</might>
      <armour>leather</armour>
      <attack>pliers</attack>
      <pace>fast</pace>
      <nerve>timid</nerve>
      <trick>On its best damage, takes a tooth and leaves a penny.</trick>
      <seen>Cat-sized **creatures** with children’s hands are building a little cathedral out of molars.</seen>
      <lair>**Creatures.** They are short of a spire, and stare at the mouth of whoever speaks. They will trade news of this level for a tooth of a kind that they lack.</lair>
      <hint>tiny hammers, and bickering</hint>
      <spoor>a rejected tooth, with a builder’s mark on it</spoor>
      <roam>carrying a tusk between them and arguing about the corners</roam>
      <rumour>If you must sleep in there, tie your jaw shut.</rumour>
      <picture>tooth-taker.svg</picture>
      <alt>A small creature with pliers and a tooth</alt>
    </row>
    <row>
      <name>clay servant</name>
      <many>clay servants</many>
      <band>{{d2 + 1}}</band>
      <might>2</might>
      <armour>chain</armour>
      <attack>fists</attack>
      <pace>slow</pace>
      <nerve>fearless</nerve>
      <trick>A skin of water softens its armour to none.</trick>
      <seen>Life-sized clay **servants** come forward, smiling, with a basin and a great deal of bandage.</seen>
      <lair>**Servants.** They try to wash, oil and wrap any visitor for burial, and use force only on those who wriggle. Lying still takes a turn and heals {{hurt}}.</lair>
      <hint>warm oil and crockery footsteps</hint>
      <spoor>a folded towel with a clay thumbprint</spoor>
      <roam>bringing a tray of dust to someone important</roam>
      <rumour>The pottery people mean no harm, so long as you play dead.</rumour>
      <picture>clay-servant.svg</picture>
      <alt>A smiling clay servant</alt>
    </row>
    <row>
      <name>night mare</name>
      <many>night mares</many>
      <band>1</band>
      <might>4</might>
      <armour>leather</armour>
      <attack>hooves</attack>
      <pace>fast</pace>
      <nerve>steady</nerve>
      <trick>Whoever it hits gains nothing from the next sleep.</trick>
      <seen>A plumed **horse** stands in funeral harness. You can see in through its eyeholes.</seen>
      <lair>**Horse.** It is a hide with no horse in it. It shies at light, and tramples whoever lies down. Offered an apple, it carries one rider through one wall.</lair>
      <hint>a hollow whinny</hint>
      <spoor>hoofprints that go straight into the wall</spoor>
      <roam>heard galloping for a full minute before it arrives</roam>
      <rumour>They buried the horse as well. You can hear it if you lie on the turf.</rumour>
      <picture>night-mare.svg</picture>
      <alt>An empty horse hide in funeral harness</alt>
    </row>
    <row>
      <name>adder wreath</name>
      <many>adder wreaths</many>
      <band>{{d2 + 1}}</band>
      <might>1</might>
      <armour>leather</armour>
      <attack>bite</attack>
      <pace>steady</pace>
      <nerve>steady</nerve>
      <trick>Bitten: {{endure}} or be too sick to run for an hour.</trick>
      <seen>Funeral **wreaths** lean on the walls, surprisingly fresh and patterned with zigzags.</seen>
      <lair>**Wreaths.** They are knots of adders, torpid until a warm body has been here for five minutes. Then they want to be inside its clothes. A hot stone suits them just as well.</lair>
      <hint>a slow hiss, like rain</hint>
      <spoor>a shed skin in a perfect ring</spoor>
      <roam>bowling along like hoops, tails in mouths</roam>
      <rumour>Leave the wreaths alone. Nobody has laid one for centuries.</rumour>
      <picture>adder-wreath.svg</picture>
      <alt>A wreath of adders</alt>
    </row>
    <row>
      <name>sin-eater</name>
      <many>sin-eaters</many>
      <band>1</band>
      <might>4</might>
      <armour>none</armour>
      <attack>embrace</attack>
      <pace>slow</pace>
      <nerve>bold</nerve>
      <trick>Knows the worst deed of anyone it touches, and announces it.</trick>
      <seen>A vast, sad **man** sits with a wooden bowl, and asks what you have done.</seen>
      <lair>**Man.** He ate the sins at the great funeral, and cannot die of them. He may not tell what they were, but nods at a right guess. He attacks those who claim to have none.</lair>
      <hint>a spoon scraping a bowl</hint>
      <spoor>crumbs and salt, and both doorposts rubbed shiny</spoor>
      <roam>squeezing along sideways and asking if anyone has anything to confess</roam>
      <rumour>The man who ate the sins at that funeral was thin when he went in.</rumour>
      <picture>sin-eater.svg</picture>
      <alt>A vast, sad man with a bowl</alt>
    </row>
    <row>
      <name>flint knocker</name>
      <many>flint knockers</many>
      <band>{{d3 + 1}}</band>
      <might>1</might>
      <armour>plate</armour>
      <attack>shard</attack>
      <pace>slow</pace>
      <nerve>bold</nerve>
      <trick>Iron that hits it throws sparks, lighting any oil.</trick>
      <seen>Knobbly **stones** as big as lambs are tapping to each other. They pause for your reply.</seen>
      <lair>**Stones.** They repeat any rhythm, adding a beat; tap it out on the table. Keep up for three rounds and they are friends. Ignore them and they are not.</lair>
      <hint>tapping, and an answer</hint>
      <spoor>fresh flint chips, and a smell of sparks</spoor>
      <roam>knocking inside the wall, then dropping out of it</roam>
      <rumour>If the walls knock, it is only manners to knock back.</rumour>
      <picture>flint-knocker.svg</picture>
      <alt>A knobbly flint with fists</alt>
    </row>
    <row>
      <name>hair-thing</name>
      <many>hair-things</many>
      <band>1</band>
      <might>3</might>
      <armour>none</armour>
      <attack>strangle</attack>
      <pace>slow</pace>
      <nerve>steady</nerve>
      <trick>Attacks three foes at once. Takes double from fire.</trick>
      <seen>A red-grey drift of **hair** fills one side of the place, with combs stuck in it.</seen>
      <lair>**Hair.** It has gone on growing from all the dead, and meets here. It plaits passers-by into itself, but lies quiet for as long as someone brushes it.</lair>
      <hint>stale pomade</hint>
      <spoor>one red hair, forty feet long</spoor>
      <roam>flowing along the roof and letting down a plait</roam>
      <rumour>Hair keeps growing in the grave. Carry a comb, or else shears.</rumour>
      <picture>hair-thing.svg</picture>
      <alt>A drift of hair with combs in it</alt>
    </row>
    <row>
      <name>pale toad</name>
      <many>pale toads</many>
      <band>2</band>
      <might>2</might>
      <armour>leather</armour>
      <attack>tongue</attack>
      <pace>slow</pace>
      <nerve>steady</nerve>
      <trick>Snatches a held item from 15 ft and swallows it.</trick>
      <seen>Two white **toads** squat like armchairs. A trowel and a lamp show through their skin.</seen>
      <lair>**Toads.** They were sealed in as tadpoles, and swallow whatever is waved about, in case it is a fly. Tickled, each brings up a tool or a weapon.</lair>
      <hint>a gulp, then a clank</hint>
      <spoor>a sticky scabbard with nothing in it</spoor>
      <roam>wedged in a doorway, one of them glowing with a swallowed lamp</roam>
      <rumour>Tie your sword to your wrist. There are toads.</rumour>
      <picture>pale-toad.svg</picture>
      <alt>A pale toad with things showing inside it</alt>
    </row>
    <row>
      <name>fetch</name>
      <many>fetches</many>
      <band>1</band>
      <might>3</might>
      <armour>leather</armour>
      <attack>copied weapon</attack>
      <pace>steady</pace>
      <nerve>bold</nerve>
      <trick>Its original takes half of the damage done to it.</trick>
      <seen>**One of you** is here already, sitting down, and three days dead by the look of it.</seen>
      <lair>**One of you.** It copies whoever came in first, and wants to change places and go home. It cannot cross a line of salt or answer to a nickname.</lair>
      <hint>a cough that you know</hint>
      <spoor>your own bootprints, where you have not yet been</spoor>
      <roam>at the back of the party, where it has been for some time</roam>
      <rumour>If you meet yourself in there, do not stop to talk.</rumour>
      <picture>fetch.svg</picture>
      <alt>A dead double, waving</alt>
    </row>
    <row>
      <name>urn crab</name>
      <many>urn crabs</many>
      <band>{{d3 + 1}}</band>
      <might>1</might>
      <armour>plate</armour>
      <attack>claw</attack>
      <pace>steady</pace>
      <nerve>timid</nerve>
      <trick>A blunt hit breaks its shell, and it runs for a helmet.</trick>
      <seen>Small burial **pots** stand in a row, in exact order of size.</seen>
      <lair>**Pots.** The crabs inside are waiting for something larger to move into, and will take it off a head if need be. One helmet or bucket would satisfy the whole queue.</lair>
      <hint>pottery shuffling along</hint>
      <spoor>a dribble of ashes between two rows of scratches</spoor>
      <roam>clinking along in single file, trailing somebody’s ashes</roam>
      <rumour>The pots walk about. I was sober.</rumour>
      <picture>urn-crab.svg</picture>
      <alt>A crab living in a burial urn</alt>
    </row>
    <row>
      <name>gallows owl</name>
      <many>gallows owls</many>
      <band>2</band>
      <might>2</might>
      <armour>leather</armour>
      <attack>talons</attack>
      <pace>flying</pace>
      <nerve>steady</nerve>
      <trick>Silent: surprises on 1–4 of a d6.</trick>
      <seen>Two **owls** with the faces of old men look down from above. “Who?” says one.</seen>
      <lair>**Owls.** They were hangmen, and need only a name. They hunt whoever is mentioned next, anywhere in the barrow, and come back with the buckles to ask again.</lair>
      <hint>someone asking “Who?”</hint>
      <spoor>an owl pellet with a buckle in it</spoor>
      <roam>gliding low, calling the name of a villager</roam>
      <rumour>When the owls ask who, hold your tongue.</rumour>
      <picture>gallows-owl.svg</picture>
      <alt>An owl with an old man’s face</alt>
    </row>
    <row>
      <name>lead weeper</name>
      <many>lead weepers</many>
      <band>1</band>
      <might>3</might>
      <armour>plate</armour>
      <attack>topple</attack>
      <pace>slow</pace>
      <nerve>fearless</nerve>
      <trick>Moves only while nobody is speaking.</trick>
      <seen>A lead **angel** stands with its face in its hands, a long way from any plinth.</seen>
      <lair>**Angel.** It wants a grave to lie on, and makes one by falling on people. It is a step nearer after each pause in the players’ talk. A corpse would content it.</lair>
      <hint>a scrape, whenever you hush</hint>
      <spoor>an angel-shaped dent in the floor</spoor>
      <roam>standing where there was nothing a moment ago</roam>
      <rumour>Keep talking, down there. It does not matter what about.</rumour>
      <picture>lead-weeper.svg</picture>
      <alt>A lead angel with its face in its hands</alt>
    </row>
    <row>
      <name>rat deacon</name>
      <many>rat deacons</many>
      <band>{{d3 + 3}}</band>
      <might>1</might>
      <armour>none</armour>
      <attack>bite</attack>
      <pace>fast</pace>
      <nerve>timid</nerve>
      <trick>All flee if their candle is put out.</trick>
      <seen>**Rats** as big as terriers stand on their hind legs, chanting round a candle end.</seen>
      <lair>**Rats.** They ate a prayer book, and now hold services. They take a collection. Those who give food are blessed; those who laugh are heretics.</lair>
      <hint>squeaky chanting</hint>
      <spoor>a page of psalms, nibbled round the capitals</spoor>
      <roam>bearing a dead mouse on a bier, and expecting hats off</roam>
      <rumour>The rats in that hill have got religion.</rumour>
      <picture>rat-deacon.svg</picture>
      <alt>A rat in a mitre, with a candle</alt>
    </row>
    <row>
      <name>damp</name>
      <many>damps</many>
      <band>1</band>
      <might>3</might>
      <armour>none</armour>
      <attack>choke</attack>
      <pace>slow</pace>
      <nerve>fearless</nerve>
      <trick>Weapons do 1; a flapped cloak does {{harm}}.</trick>
      <seen>Your flames shrink and turn blue. A low **haze** is drifting over to meet you.</seen>
      <lair>**Haze.** It is bad air, and knows that it is there. It climbs whoever stands still, and would love to be carried outside in a bottle, or a chest.</lair>
      <hint>stale air, and a headache</hint>
      <spoor>a tidemark of dead spiders, knee-high</spoor>
      <roam>rolling along the floor behind a wave of fleeing spiders</roam>
      <rumour>When your candle burns blue, take off your cloak and flap it.</rumour>
      <picture>damp.svg</picture>
      <alt>A low cloud of bad air with eyes</alt>
    </row>
    <row>
      <name>bone boar</name>
      <many>bone boars</many>
      <band>1</band>
      <might>3</might>
      <armour>chain</armour>
      <attack>tusks</attack>
      <pace>fast</pace>
      <nerve>fearless</nerve>
      <trick>Fights on for one round after it is destroyed.</trick>
      <seen>The skeleton of a **boar** is rooting about, with a withered apple in its jaws.</seen>
      <lair>**Boar.** The centrepiece of the funeral feast has pulled itself together. It charges anyone who smells of pork or draws a knife. Take the apple and it falls apart.</lair>
      <hint>sage, onion and snorting</hint>
      <spoor>trotter marks, and a sprig of ancient parsley</spoor>
      <roam>clattering at full tilt, with a carving fork in its back</roam>
      <rumour>Do not take bacon into the barrow. Something there feels strongly.</rumour>
      <picture>bone-boar.svg</picture>
      <alt>A boar’s skeleton with an apple in its jaws</alt>
    </row>
    <row>
      <name>puffball child</name>
      <many>puffball children</many>
      <band>{{d3 + 2}}</band>
      <might>1</might>
      <armour>none</armour>
      <attack>hug</attack>
      <pace>slow</pace>
      <nerve>bold</nerve>
      <trick>Bursts when slain: {{endure}} or cough for a round.</trick>
      <seen>Round, white, faceless **children** break off a ring game and hold up their arms.</seen>
      <lair>**Children.** They are puffballs. They want to be picked up and taken somewhere with more corpses, and cling if refused. Whoever obliges sprouts mushrooms, which are edible.</lair>
      <hint>a skipping song without words</hint>
      <spoor>tiny round footprints, each growing mould</spoor>
      <roam>toddling hand in hand after the warmest person</roam>
      <rumour>Those are not children, and you are not to hit them either.</rumour>
      <picture>puffball-child.svg</picture>
      <alt>A round, white, faceless child</alt>
    </row>
    <row>
      <name>chalk horse foal</name>
      <many>chalk horse foals</many>
      <band>2</band>
      <might>2</might>
      <armour>chain</armour>
      <attack>kick</attack>
      <pace>fast</pace>
      <nerve>timid</nerve>
      <trick>Lives flat on the walls. A wet rag does {{harm}}.</trick>
      <seen>Two long white **foals** are drawn on the wall in chalk. One lifts its head.</seen>
      <lair>**Foals.** They graze along the walls, and kick out at anyone within 5 ft. They have eaten every chalk mark in reach. Draw them a gate and they go through it for good.</lair>
      <hint>chalk squeaking at a canter</hint>
      <spoor>a chalk arrow, grazed down to the point</spoor>
      <roam>cantering along the wall, rubbing out the party’s marks</roam>
      <rumour>Chalk arrows are no use in there. Something grazes on them.</rumour>
      <picture>chalk-horse-foal.svg</picture>
      <alt>A long white chalk foal</alt>
    </row>
    <row>
      <name>glove swarm</name>
      <many>glove swarms</many>
      <band>2</band>
      <might>2</might>
      <armour>none</armour>
      <attack>pinching</attack>
      <pace>fast</pace>
      <nerve>steady</nerve>
      <trick>On a hit, undoes a buckle: armour is a step worse until refastened.</trick>
      <seen>Black **gloves** lie in two heaps. Here and there a finger drums.</seen>
      <lair>**Gloves.** The mourners threw them into the grave, as was the custom. They strip visitors of anything bright, as unsuitable, but cannot refuse a handshake.</lair>
      <hint>soft, muffled applause</hint>
      <spoor>a bright button, unpicked and stamped on</spoor>
      <roam>scuttling on their fingertips with somebody’s belt</roam>
      <rumour>Offer your hand to whatever offers you one.</rumour>
      <picture>glove-swarm.svg</picture>
      <alt>A swarm of black gloves</alt>
    </row>
    <row>
      <name>winter sleeper</name>
      <many>winter sleepers</many>
      <band>1</band>
      <might>5</might>
      <armour>leather</armour>
      <attack>paw</attack>
      <pace>slow</pace>
      <nerve>bold</nerve>
      <trick>Acts only every other round until it is wounded.</trick>
      <seen>A mossy **boulder** lies against the wall. It swells, very slowly, and sinks again.</seen>
      <lair>**Boulder.** It is a bear, who came in before the barrow was closed. Each loud noise wakes it on 1–2 of a d6, starving. It asks whether it is spring yet, and goes back to sleep if told no.</lair>
      <hint>one snore a minute</hint>
      <spoor>moss rubbed off on the wall, shoulder-high</spoor>
      <roam>walking in its sleep, following a smell of honey</roam>
      <rumour>If anything asks you whether it is spring, say no.</rumour>
      <picture>winter-sleeper.svg</picture>
      <alt>A sleeping bear with moss on it</alt>
    </row>
    <row>
      <name>name leech</name>
      <many>name leeches</many>
      <band>{{d3 + 1}}</band>
      <might>1</might>
      <armour>leather</armour>
      <attack>suck</attack>
      <pace>slow</pace>
      <nerve>steady</nerve>
      <trick>On a hit, takes the victim’s name until it is slain.</trick>
      <seen>Black **streaks** as long as an arm lie across an inscription, covering all the names.</seen>
      <lair>**Streaks.** They are leeches, and drop on anyone who is called by name. Salt shifts them. Each squeaks its last meal when trodden on. One says “{{wronged}}.”</lair>
      <hint>a sucking, then a surname</hint>
      <spoor>an epitaph sucked smooth after “Here lies”</spoor>
      <roam>looping along, muttering other people’s names</roam>
      <rumour>Write your name on your arm before you go in.</rumour>
      <picture>name-leech.svg</picture>
      <alt>A black leech full of letters</alt>
    </row>
    <row>
      <name>pall spider</name>
      <many>pall spiders</many>
      <band>1</band>
      <might>3</might>
      <armour>leather</armour>
      <attack>bite</attack>
      <pace>fast</pace>
      <nerve>steady</nerve>
      <trick>Bitten: {{endure}} or lie as if dead for a turn.</trick>
      <seen>Black **velvet** drapes the roof, beautifully woven, with a tasselled cord hanging down.</seen>
      <lair>**Velvet.** The spider behind it wraps whoever pulls the cord. She is vain, and spares anyone who praises the work in detail. A whole pall sells for {{handsome}}.</lair>
      <hint>a loom clacking overhead</hint>
      <spoor>an offcut of black velvet, slightly sticky</spoor>
      <roam>measuring the tallest of the party from above, with a thread</roam>
      <rumour>Admire the curtains, loudly, and do not pull the cord.</rumour>
      <picture>pall-spider.svg</picture>
      <alt>A spider weaving black velvet</alt>
    </row>
    <row>
      <name>ash wife</name>
      <many>ash wives</many>
      <band>{{d2 + 1}}</band>
      <might>2</might>
      <armour>none</armour>
      <attack>embers</attack>
      <pace>steady</pace>
      <nerve>steady</nerve>
      <trick>Re-forms in a turn unless wetted or swept up.</trick>
      <seen>Grey **women** crouch in a ring, holding out their hands to a fire that is not there.</seen>
      <lair>**Women.** They are ash, and only want to get warm. They crowd round any torch and burn it out in a minute. Build them a real fire and they tell who has passed this week.</lair>
      <hint>cold soot and chattering teeth</hint>
      <spoor>a torch burnt to the butt, with grey fingermarks</spoor>
      <roam>blowing along the floor, then standing up</roam>
      <rumour>The burnt ones only want to get warm. Take them some kindling.</rumour>
      <picture>ash-wife.svg</picture>
      <alt>A crouching woman made of ash</alt>
    </row>
    <row>
      <name>hollow bridegroom</name>
      <many>hollow bridegrooms</many>
      <band>1</band>
      <might>4</might>
      <armour>chain</armour>
      <attack>cold hand</attack>
      <pace>steady</pace>
      <nerve>bold</nerve>
      <trick>Cannot harm anyone who wears a ring.</trick>
      <seen>A handsome **gentleman** in rotted finery bows to you, keeping his back to the wall.</seen>
      <lair>**Gentleman.** He has no back, and is hollow as a trough. He proposes to each visitor in turn. He takes refusal badly, but respects a long engagement.</lair>
      <hint>someone rehearsing a proposal</hint>
      <spoor>dead violets, with the petals pulled off</spoor>
      <roam>rehearsing a speech, with a bunch of dead violets</roam>
      <rumour>Wear a ring in the barrow, even if it is only off a curtain.</rumour>
      <picture>hollow-bridegroom.svg</picture>
      <alt>A handsome bridegroom with no back</alt>
    </row>
  </table>

  <!-- Signs of the sleeper, and of the factions, for the wandering tables: ten words at most. -->
  <table id="omens">
    <row>A voice asks, “What do they say of me?”</row>
    <row>A frost {{emblem}} marks every blade for a turn.</row>
    <row>The shade of {{wronged}} points towards the nearest clue.</row>
    <row>The hill turns over. Every open door slams.</row>
    <row>An unseen funeral passes. Stand aside, or take {{hurt}}.</row>
    <row>A cold hand goes through one purse, counting.</row>
    <row>Someone says, in the sleeper’s voice, “Not my fault.”</row>
    <row>All writing reads “{{wronged}}” for a turn.</row>
    <row>A long breath is drawn. Unshielded lights go out.</row>
    <row>Every shadow kneels, facing the tomb.</row>
    <row>Earth patters on each head, a spadeful at a time.</row>
    <row>All rations now taste of funeral cake.</row>
    <row>Pennies appear on the eyes of whoever next blinks.</row>
    <row>Whoever last said “{{dead}}” is mute for a turn.</row>
  </table>
  <table id="errands">
    <row>dragging a wounded friend, and glad of help</row>
    <row>laying a tripwire, and annoyed to be seen</row>
    <row>lost, down to one candle, and too proud to ask</row>
    <row>seeking someone else to carry their flag of truce</row>
    <row>running from something, which arrives in three rounds</row>
    <row>sharing out loot behind their chief’s back</row>
    <row>badly disguised as the other side</row>
    <row>hunting a deserter who resembles one of the party</row>
    <row>painting their claim on every door</row>
    <row>getting a stolen door round a corner</row>
    <row>sent to fetch the party to dinner, willing or not</row>
    <row>burying a friend in somebody else’s niche</row>
    <row>following the party’s tracks, in the wrong direction</row>
    <row>drunk on grave-wine, and telling their chief’s plans</row>
  </table>
</tables>
