<?xml version="1.0" encoding="UTF-8"?>
<!-- An addition: one landmark for each card, to suit the terrain of its rank. -->
<tables>
  <table id="delve-landmarks" die="cards">
    <row on="AS"><text>A mown path winds through the white grass, and ends at a scythe.</text></row>
    <row on="AH"><text>The white plumes all lean towards whoever spoke last.</text></row>
    <row on="AC"><text>A scarecrow stands over the tall grass, dressed for caving.</text></row>
    <row on="AD"><text>Something has flattened a perfect circle in the grass, and laid an egg.</text></row>
    <row on="KS"><text>Each of the thousand holes sounds its own note in the draught.</text></row>
    <row on="KH"><text>One hole among hundreds has been fitted with a cork.</text></row>
    <row on="KC"><text>A rope goes down one hole and comes up, taut, from another.</text></row>
    <row on="KD"><text>The holes open and close a little, all together.</text></row>
    <row on="QS"><text>A bed of whole uprooted trees fills a clawed-out chamber.</text></row>
    <row on="QH"><text>One shed bristle, as stout as a pike, bars a kinked tunnel.</text></row>
    <row on="QC"><text>Five dead ends have been dug side by side, in a temper.</text></row>
    <row on="QD"><text>A claw is stuck in the tunnel wall, with steps cut in it.</text></row>
    <row on="JS"><text>A hut hangs under one black spur, like a wasps' nest.</text></row>
    <row on="JH"><text>The stone trunks ring when trodden, each a tone lower.</text></row>
    <row on="JC"><text>A waterfall winds round a spur, clinging all the way down.</text></row>
    <row on="JD"><text>One spur over the gulf is still warm, and an inch longer by morning.</text></row>
    <row on="TS"><text>A stone-panelled gallery shows the party arriving, from behind.</text></row>
    <row on="TH"><text>A petrified door stands ajar, with a petrified wedge.</text></row>
    <row on="TC"><text>The panels show a feast; the guests have been planed off.</text></row>
    <row on="TD"><text>A paved stair has banisters at three heights, none of them yours.</text></row>
    <row on="9S"><text>A bell has been hung from the spine, high between the ribs.</text></row>
    <row on="9H"><text>Pews of knuckle bones face a heart-shaped hollow.</text></row>
    <row on="9C"><text>A harpoon the size of a mast is lodged between two ribs.</text></row>
    <row on="9D"><text>Inside the great ribs lies a smaller skeleton, merely a whale's.</text></row>
    <row on="8S"><text>A darn ten feet across closes something into the cloth wall.</text></row>
    <row on="8H"><text>One loose thread leads onwards. Pulling it narrows the way back.</text></row>
    <row on="8C"><text>The woven wall has a pocket, buttoned, as big as a door.</text></row>
    <row on="8D"><text>A pattern in the cloth repeats the party's route so far.</text></row>
    <row on="7S"><text>A leathery valve lets travellers through in one direction only.</text></row>
    <row on="7H"><text>A swollen node of the dry vessel is packed with amber beads.</text></row>
    <row on="7C"><text>Spilt water makes the crusted walls flush and twitch.</text></row>
    <row on="7D"><text>A white cell as big as a cart lies shrivelled round a suit of armour.</text></row>
    <row on="6S"><text>One cliff of horn has been neatly trimmed, and the paring is a bridge.</text></row>
    <row on="6H"><text>A plait as thick as a tower hangs down the canyon wall.</text></row>
    <row on="6C"><text>Growth rings in the horn record a famine, and then a feast.</text></row>
    <row on="6D"><text>A stripe of red lacquer runs along the cliff, far overhead.</text></row>
    <row on="5S"><text>A line of stitches, each a yard long, closes one valley.</text></row>
    <row on="5H"><text>A brand is burnt across three ridges, too large to read from here.</text></row>
    <row on="5C"><text>The creased valley floor has been oiled, and recently.</text></row>
    <row on="5D"><text>A brass eyelet in the hide makes a well twenty feet wide.</text></row>
    <row on="4S"><text>One paper cell is capped, and a miner's shape shows through it.</text></row>
    <row on="4H"><text>Chewed coins and statues glitter in the grey pulp.</text></row>
    <row on="4C"><text>The newest cells are wet, and shaped like the rooms of a house.</text></row>
    <row on="4D"><text>A pulp wall is so thin that a lamp shows the drop behind it.</text></row>
    <row on="3S"><text>Every shell coils to the left but one, which is much larger.</text></row>
    <row on="3H"><text>A coracle is moored in the milk, inside a pearly whorl.</text></row>
    <row on="3C"><text>Deep in one shell you can hear a market, not the sea.</text></row>
    <row on="3D"><text>A pearl as tall as a door rocks in the mouth of a flooded coil.</text></row>
    <row on="2S"><text>A flock of tin sheep has snagged in the wire and rusted.</text></row>
    <row on="2H"><text>Sparks crawl through the wire curls ahead of every step.</text></row>
    <row on="2C"><text>Someone has knitted the wire into half of an enormous sock.</text></row>
    <row on="2D"><text>A lodestone has combed the metal fleece into a whirlpool.</text></row>
  </table>
</tables>
