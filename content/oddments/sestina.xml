<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: end-words, each with its senses and a first line that ends on it, and prompts. -->
<tables>
  <table id="sestina-words">
    <row><name>grave</name><senses>a tomb; solemn; to carve</senses><line>The grass will not lie down on Martha's grave</line></row>
    <row><name>wake</name><senses>a vigil; a ship's track; to rouse</senses><line>We set out thirteen glasses for the wake</line></row>
    <row><name>still</name><senses>unmoving; even now; to hush</senses><line>They stopped the clocks, but one is ticking still</line></row>
    <row><name>toll</name><senses>a bell's stroke; a fee; the count of dead</senses><line>The ferryman declined to take my toll</line></row>
    <row><name>veil</name><senses>a bride's; a widow's; to hide</senses><line>I never saw my wife without her veil</line></row>
    <row><name>light</name><senses>a flame; not heavy; to alight</senses><line>Four bearers said the coffin felt too light</line></row>
    <row><name>bound</name><senses>tied; heading for; a leap</senses><line>The book was warm, and curiously bound</line></row>
    <row><name>rest</name><senses>sleep; the others; a silence in music</senses><line>We found her hand. The marsh has kept the rest</line></row>
    <row><name>vault</name><senses>a crypt; the sky; to leap</senses><line>There is a bolt inside the family vault</line></row>
    <row><name>leaves</name><senses>foliage; pages; departs</senses><line>Each dawn my bed is full of churchyard leaves</line></row>
    <row><name>ring</name><senses>a wedding band; a circle; to sound</senses><line>The pike we cut in Lent had on your ring</line></row>
    <row><name>will</name><senses>a testament; resolve; shall</senses><line>My uncle rose to contradict his will</line></row>
    <row><name>well</name><senses>a shaft; healthy; to brim</senses><line>The children have been talking to the well</line></row>
    <row><name>glass</name><senses>a mirror; a drink; a pane</senses><line>Somebody else has breathed upon the glass</line></row>
    <row><name>lock</name><senses>a fastening; a curl; a canal gate</senses><line>All night I heard it learning at the lock</line></row>
    <row><name>pale</name><senses>bloodless; a stake; to fade</senses><line>The portrait blooms, and I am growing pale</line></row>
    <row><name>shade</name><senses>a ghost; a hue; shelter</senses><line>They felled the yew, but could not shift its shade</line></row>
    <row><name>host</name><senses>an innkeeper; a horde; the wafer</senses><line>Nine days a guest, I have not met my host</line></row>
    <row><name>keep</name><senses>a tower; to hold; not to rot</senses><line>In such a frost, the doctor said, she'll keep</line></row>
    <row><name>lie</name><senses>a falsehood; to recline; to be buried</senses><line>The stone says I am here. It is a lie</line></row>
    <row><name>mark</name><senses>a stain; to heed; a victim</senses><line>I scrub the stair, and morning finds the mark</line></row>
    <row><name>train</name><senses>a gown's; a railway's; to school</senses><line>Wet weed was clinging to the bridal train</line></row>
    <row><name>sound</name><senses>a noise; a strait; sane; to plumb</senses><line>The hounds came home, and never made a sound</line></row>
    <row><name>fast</name><senses>quick; fixed; to starve</senses><line>The thing we keep upstairs has broken fast</line></row>
    <row><name>fall</name><senses>a drop; autumn; ruin</senses><line>Each night at ten I hear my sister fall</line></row>
    <row><name>cast</name><senses>thrown; a mould; a squint</senses><line>The death mask smiled a little in the cast</line></row>
    <row><name>bear</name><senses>to carry; to endure; to give birth</senses><line>The orchard where we hid him starts to bear</line></row>
    <row><name>close</name><senses>near; stifling; to shut</senses><line>I have one eye that I can never close</line></row>
    <row><name>left</name><senses>departed; remaining; the sinister side</senses><line>Of seven brothers, I alone am left</line></row>
    <row><name>spell</name><senses>a charm; a while; to name letters</senses><line>The beetles in the wall have learned to spell</line></row>
    <row><name>draught</name><senses>a chill; a potion; a ship's depth</senses><line>We bricked the nursery up, yet feel a draught</line></row>
    <row><name>hide</name><senses>to conceal; a skin; a watcher's hut</senses><line>I counted ten. She had gone off to hide</line></row>
    <row><name>saw</name><senses>beheld; a blade; a saying</senses><line>The surgeon will not tell us what he saw</line></row>
    <row><name>mine</name><senses>my own; a pit; to dig</senses><line>The face they dragged the millpond for was mine</line></row>
    <row><name>chest</name><senses>a coffer; the breast</senses><line>There's something turning over in the chest</line></row>
    <row><name>kind</name><senses>gentle; a species; one's kin</senses><line>The night nurse has no pulse, but she is kind</line></row>
  </table>
  <table id="sestina-speakers">
    <row><text>a governess who has not been paid since the funeral</text></row>
    <row><text>a sexton with one grave too many</text></row>
    <row><text>the second wife, who wears the first one's size</text></row>
    <row><text>a doctor who signed the certificate too soon</text></row>
    <row><text>a lighthouse keeper's only visitor</text></row>
    <row><text>the twin who lived</text></row>
    <row><text>a photographer of the dead</text></row>
    <row><text>a wet nurse hired for a child she has never seen</text></row>
    <row><text>an heir who has come home a year early</text></row>
    <row><text>a nun walled up by her own request</text></row>
    <row><text>the coachman, who was told not to look round</text></row>
    <row><text>a mesmerist who cannot wake the subject</text></row>
    <row><text>a seamstress sewing a shroud to her own measure</text></row>
    <row><text>the last guest at a shut hotel</text></row>
    <row><text>a bell-ringer who has gone deaf to all but one voice</text></row>
    <row><text>a judge on the night before he retires</text></row>
    <row><text>a sleepwalker with muddy feet</text></row>
    <row><text>the house itself</text></row>
    <row><text>a false medium who has just had an answer</text></row>
    <row><text>a sailor who was buried at sea</text></row>
  </table>
  <table id="sestina-hearers">
    <row><text>a child who ought to be asleep</text></row>
    <row><text>the priest, through a locked door</text></row>
    <row><text>a buyer who has come to view the house</text></row>
    <row><text>the coroner</text></row>
    <row><text>a portrait with its face to the wall</text></row>
    <row><text>whoever finds this bottle</text></row>
    <row><text>a dog that will not come any nearer</text></row>
    <row><text>the next one to hold the post</text></row>
    <row><text>a bridegroom, on the eve</text></row>
    <row><text>the thing at the foot of the bed</text></row>
    <row><text>a fellow passenger in a stopped train</text></row>
    <row><text>the hangman, who is running late</text></row>
    <row><text>a rival, now past caring</text></row>
    <row><text>a mother who does not know them</text></row>
    <row><text>the sea</text></row>
    <row><text>a burglar, who would like to go now</text></row>
    <row><text>a pupil taking dictation</text></row>
    <row><text>the person they used to be</text></row>
    <row><text>a guest who has drunk the wine already</text></row>
    <row><text>the one who is digging</text></row>
  </table>
  <table id="sestina-signs">
    <row><text>a smell of oranges</text></row>
    <row><text>wet footprints going upstairs</text></row>
    <row><text>a bird in the chimney</text></row>
    <row><text>one warm chair</text></row>
    <row><text>hair in the candle wax</text></row>
    <row><text>a child's tooth in the bread</text></row>
    <row><text>frost on the inside of a locket</text></row>
    <row><text>a bell with its clapper tied</text></row>
    <row><text>salt along the sill</text></row>
    <row><text>a letter in tomorrow's ink</text></row>
    <row><text>flies in January</text></row>
    <row><text>a cradle full of keys</text></row>
    <row><text>a glove that keeps its shape</text></row>
    <row><text>soil between the sheets</text></row>
    <row><text>a piano with one key down</text></row>
    <row><text>milk turning pink</text></row>
    <row><text>a horse that kneels</text></row>
    <row><text>scratches under the wallpaper</text></row>
    <row><text>an extra place at table</text></row>
    <row><text>a lamp moving under the ice</text></row>
    <row><text>a wreath delivered early</text></row>
    <row><text>the tide not coming back</text></row>
    <row><text>a name unpicked from linen</text></row>
    <row><text>moths round an unlit wick</text></row>
  </table>
  <table id="sestina-turns">
    <row><text>Say where you are, and what is wrong with it.</text></row>
    <row><text>Go back to how it began.</text></row>
    <row><text>Let someone else speak.</text></row>
    <row><text>Tell the lie that you have lived by.</text></row>
    <row><text>Take it back.</text></row>
    <row><text>Say what must happen tonight.</text></row>
  </table>
</tables>
