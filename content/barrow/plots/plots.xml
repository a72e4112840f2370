<?xml version="1.0" encoding="UTF-8"?>
<tables>
  <!-- `alone` plots need no village, and so suit a barrow that is one site of a larger module. -->
  <table id="plots">
    <row><name>theft</name><alone>yes</alone></row>
    <row><name>bearers</name><alone>no</alone></row>
    <row><name>shut-in</name><alone>no</alone></row>
    <row><name>race</name><alone>yes</alone></row>
    <row><name>inquest</name><alone>no</alone></row>
  </table>

  <table id="robbers">
    <row>Jack Sprat Harker</row><row>Nimble Kate</row><row>Silas Thrupenny</row><row>Moll Ferret</row><row>Long Ned Sawle</row>
    <row>Dorcas Pry</row><row>Lucky Fitch</row><row>Tabitha Crow</row><row>Gentleman Lorne</row><row>Wren Latchett</row>
  </table>
  <!-- What became of the robber, who has no pronoun. -->
  <table id="fates">
    <row><spoor>prints of one shoe and one bare foot</spoor><seen>A **corpse** in one shoe is curled in the corner.</seen><text>is a month dead. Chalked on the floor: “It keeps asking what people say. Do not tell it the story. Tell it about {{wronged}}.”</text><brief>lies dead in one shoe</brief></row>
    <row><spoor>a dribble of dried peas</spoor><seen>Someone very **thin** is counting peas into two heaps.</seen><text>is alive, on nine peas a day, and believes that it is still the first night. Will go anywhere with the party except towards the tomb.</text><brief>is alive, on a diet of peas</brief></row>
    <row><spoor>a strand of red wool</spoor><seen>A **corpse** sits against the wall, wearing the collar of a red jersey.</seen><text>unravelled the rest to find the way back. The other end has been untied, and retied in a bow to the corpse’s own ankle.</text><brief>lies dead at the end of the wool</brief></row>
    <row><spoor>chalk arrows, each one smaller</spoor><seen>A **voice** like a gnat’s is shouting from a heap of clothes.</seen><text>has shrunk a little each day since the theft, and is now four inches tall. Can pick any lock from inside, and grows again once the gifts are back.</text><brief>is alive, and four inches tall</brief></row>
    <row><spoor>muddy prints, walking backwards</spoor><seen>A **corpse** stands with its back in the corner, watching the door.</seen><text>did not dare to blink, and the eyes still follow anything that moves. Carried along, the head turns to face whatever is creeping up.</text><brief>stands dead, still watching the door</brief></row>
    <row><spoor>pennies, dropped one by one</spoor><seen>A **ghost** is going through the pockets of its own body.</seen><text>died owing elevenpence at the inn, and cannot get past it. Hands over the gift, and says where the tomb’s key is, for a promise to settle the bill.</text><brief>is a ghost, and wants a bar bill paid</brief></row>
    <row><spoor>flakes of wet chalk</spoor><seen>A chalk **statue** crouches here, with a real hat on.</seen><text>has been turning to chalk from the feet up, and only one hand is left. It writes short answers on the floor with its own fingertip, and is good for twenty words.</text><brief>is chalk but for one hand, which writes</brief></row>
    <row><spoor>boot prints, with a child’s beside them</spoor><seen>A **corpse** lies tucked up under its coat, with its hair combed.</seen><text>was led here by the shade of {{wronged}}, who meant it kindly and had forgotten about eating. A note says, “Not so bad. Have company. Ask who really did it.”</text><brief>lies dead, neatly tucked in</brief></row>
  </table>

  <!-- Whom the bearers carry. Players read `name` and `who`. -->
  <table id="taken">
    <row><name>Dilly Marsh</name><who>the smith’s daughter, aged nine</who><manner>thinks that it is a game, and waves</manner></row>
    <row><name>Jonas Reed</name><who>a bridegroom, still in his buttonhole</who><manner>is not sure that he wants to be rescued before Saturday</manner></row>
    <row><name>Granfer Tuck</name><who>the oldest man in the parish</who><manner>has never been carried anywhere, and is enjoying it</manner></row>
    <row><name>Nan Pettifer</name><who>the only one who can work the mill sluice</who><manner>shouts instructions for it to anyone that she passes</manner></row>
    <row><name>Curate Bellamy</name><who>who answered the door</who><manner>keeps apologising to the bearers for his weight</manner></row>
    <row><name>Robin Lacey</name><who>a ploughboy, fast asleep</who><manner>must on no account be woken on the litter, or so he mutters</manner></row>
    <row><name>Mercy Vetch</name><who>a dairymaid, who bit one of them</who><manner>has worked one hand free, and drops a hairpin at every halt</manner></row>
    <row><name>Sukey Dunn</name><who>who is eight months gone with child</who><manner>is perfectly calm, and has started timing something</manner></row>
  </table>
  <table id="funeral-rites">
    <row><takes>the shadow</takes><seen>a lit lamp with a pair of shears</seen><spoil>light the room from every side</spoil></row>
    <row><takes>the voice</takes><seen>an empty birdcage with its door open</seen><spoil>put something noisy in the cage</spoil></row>
    <row><takes>the name</takes><seen>a slate with a wet sponge</seen><spoil>fill the slate with other names</spoil></row>
    <row><takes>all warmth</takes><seen>a cold warming pan</seen><spoil>keep a fire going under the trestles</spoil></row>
    <row><takes>the way home</takes><seen>a boot-jack and a row of old shoes</seen><spoil>walk off in the shoes</spoil></row>
    <row><takes>the face</takes><seen>a basin of wet plaster</seen><spoil>leave another face in the plaster</spoil></row>
    <row><takes>all appetite</takes><seen>a plate with salt and a crust on it</seen><spoil>eat the crust, and lay a good dinner</spoil></row>
    <row><takes>every birthday</takes><seen>a rack of unlit tapers and a snuffer</seen><spoil>light them all, and sing</spoil></row>
    <row><takes>all weight</takes><seen>a steelyard with a feather in its pan</seen><spoil>rig the steelyard</spoil></row>
    <row><takes>the power to say no</takes><seen>a stool with a bridle on it</seen><spoil>sit on the stool and refuse to move</spoil></row>
  </table>

  <!-- Those who carried the loaf in other years. -->
  <table id="former-guests">
    <row><text>Last year’s tinker. He has scratched, “It stops at shut doors. It knocks first. Do not say come in.”</text></row>
    <row><text>Two pilgrims, back to back. Their psalter has a plan of this level in the margin, right but for the secret doors.</text></row>
    <row><text>A juggler, with three flasks of lamp oil that she never dropped.</text></row>
    <row><text>A pedlar, with forty candles. He had nothing to light them with.</text></row>
    <row><text>A soldier, who had got as far as sharpening a thigh bone. It is as good as a spear, and was not his own.</text></row>
    <row><text>A tax collector. His last entry reads, “The watch at the stone are not wicked, only sure. Give them a reason to doubt.”</text></row>
    <row><text>Someone with the same nose as {{patron: name}}, and a locket to prove it. Shown at the millstone, it counts as a clue.</text></row>
    <row><text>A miner, who dug eleven feet in the wrong direction. Her pick is sound, and halves any digging.</text></row>
  </table>

  <!-- `text` follows the name, in the tomb. `seen` and `found` are in the room that has the tool. -->
  <table id="tomb-alarms">
    <row><name>the singing floor</name><text>is laid on reeds, and sounds a chord at each step.</text><tool>a bag of felt slippers</tool><seen>A bag of grey **slippers** hangs on a peg.</seen><found>**Slippers.** Six pairs, in felt, labelled “Cleaners.” They make no sound on anything.</found></row>
    <row><name>the bronze cockerel</name><text>crows if any light falls on it.</text><tool>a little leather hood</tool><seen>A little leather **hood** sits on a stand.</seen><found>**Hood.** It has a slit for a comb, and is stitched “Before lighting lamps.” It can be thrown like a quoit.</found></row>
    <row><name>the balanced bier</name><text>tips a shelf of plates if its load changes.</text><tool>a lead dummy</tool><seen>A lump of **lead** has been cast in an odd shape.</seen><found>**Lead.** It has the outline and exact weight of {{prize}}, and is stamped “For when out being polished.”</found></row>
    <row><name>the stone baby</name><text>lies in a niche, and screams when it sees a stranger.</text><tool>a marble teat</tool><seen>A marble **teat** stands in a saucer.</seen><found>**Teat.** It is worn with sucking. Anyone who tries it is unable to cry out for an hour.</found></row>
    <row><name>the hair curtain</name><text>hangs inside the door, and is still growing from the sleeper’s head.</text><tool>a bone comb</tool><seen>A bone **comb** as long as a rake leans on the wall.</seen><found>**Comb.** It parts any hair or web without the owner’s feeling it, and the parting stays for a turn.</found></row>
    <row><name>the nose</name><text>is carved over the bier, and sneezes at the smell of the living.</text><tool>a pot of grave-salve</tool><seen>A black **pot** is sealed with wax.</seen><found>**Pot.** Enough salve for four. It smells exactly like having been dead for years, and lasts a week.</found></row>
    <row><name>the echo</name><text>is kept in the vault, and repeats every breath louder.</text><tool>a jar of hush</tool><seen>A stoppered **jar** is packed in fleece.</seen><found>**Jar.** It was filled on a night of snow. Opened, it lets out one minute of perfect silence.</found></row>
    <row><name>the lapdog</name><text>is mummified, but yaps.</text><tool>a six-hundred-year-old biscuit</tool><seen>A gilt **dish** holds one biscuit.</seen><found>**Dish.** It is engraved “Precious.” The biscuit is as hard as flint, and takes a dog ten minutes.</found></row>
  </table>

  <!-- Players read `name` and `who`. -->
  <table id="scholars">
    <row><name>Doctor Amory</name><who>who was writing the county history</who><death>brained with volume two</death></row>
    <row><name>Miss Tench</name><who>a collector of epitaphs</who><death>stabbed with her own brass-rubbing crayon, sharpened</death></row>
    <row><name>Canon Plumtree</name><who>sent to approve a saint’s day</who><death>strangled with his bookmark</death></row>
    <row><name>Elias Wort</name><who>a ballad-monger in want of a last verse</who><death>choked with the first eleven</death></row>
    <row><name>Surveyor Hask</name><who>who could not make the hill add up</who><death>struck with a plumb bob</death></row>
    <row><name>Dame Orla Finch</name><who>a herald tracing a pedigree</who><death>run through with a pair of compasses</death></row>
  </table>
  <table id="scapegoats">
    <row><name>Daft Wilf</name><why>who was found wearing the hat</why></row>
    <row><name>Pedlar Joan</name><why>who is not from here</why></row>
    <row><name>Kit Sparrow</name><why>who carried the scholar’s bags, and was owed for it</why></row>
    <row><name>Mother Hemlock</name><why>who said that no good would come of it</why></row>
    <row><name>Abel Stroud</name><why>who confesses to everything</why></row>
    <row><name>the schoolmistress</name><why>who is the only other person able to read</why></row>
  </table>
  <!-- `tell` and `otherwise` follow a suspect's name, and must not both be true of anyone. -->
  <table id="habits">
    <row><tell>is left-handed</tell><otherwise>is right-handed</otherwise><evidence>A word is struck out in a second ink, smeared by a left hand.</evidence></row>
    <row><tell>chews cloves</tell><otherwise>cannot abide spice</otherwise><evidence>Someone has spat out four chewed cloves.</evidence></row>
    <row><tell>uses a stick</tell><otherwise>strides</otherwise><evidence>Beside one set of prints runs a row of small round holes.</evidence></row>
    <row><tell>takes snuff</tell><otherwise>smokes a pipe</otherwise><evidence>There is brown powder here, and the mark of a sneeze.</evidence></row>
    <row><tell>keeps a white cat</tell><otherwise>keeps a black dog</otherwise><evidence>A torn scrap of cuff is covered in fine white hairs.</evidence></row>
    <row><tell>lacks a front tooth</tell><otherwise>has fine teeth</otherwise><evidence>A dropped piece of cheese shows a bite with a gap in it.</evidence></row>
    <row><tell>knots string idly</tell><otherwise>whittles idly</otherwise><evidence>A bit of string has been tied in thirty tiny knots.</evidence></row>
    <row><tell>wears spectacles</tell><otherwise>has sharp eyes</otherwise><evidence>A sliver of thick lens lies here. The scholar wore none.</evidence></row>
    <row><tell>wears hobnails</tell><otherwise>wears soft shoes</otherwise><evidence>The scholar’s dropped glove has been stamped with hobnails.</evidence></row>
  </table>
</tables>
