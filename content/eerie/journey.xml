<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: the way in, the way about and the way home. -->
<tables>
  <table id="eerie-errands">
    <row>
      <text>The miller’s baby was swapped for a turnip. The family has grown fond of the turnip, but would like both.</text>
      <prize>the miller’s baby, who has been made a colonel</prize>
    </row>
    <row>
      <text>The village’s only Wednesday has been stolen, and with it the market.</text>
      <prize>Wednesday, folded small in a hatbox</prize>
    </row>
    <row>
      <text>A piper was hired for one dance, forty years ago. His wife has kept his dinner warm.</text>
      <prize>the piper, who thinks that he is on the second verse</prize>
    </row>
    <row>
      <text>The duke’s reflection has run off. Without it he cannot be shaved or crowned.</text>
      <prize>the duke’s reflection, in a basin, and much happier</prize>
    </row>
    <row>
      <text>The church bell was taken for being too loud. The dead no longer know when to lie down.</text>
      <prize>the church bell, stuffed with wool</prize>
    </row>
    <row>
      <text>A midwife was fetched by night to a grand confinement. Three mortal mothers are nearly due.</text>
      <prize>the midwife, with eleven more to deliver</prize>
    </row>
    <row>
      <text>Spring is six weeks late. A shepherd saw her being helped into a coach.</text>
      <prize>Spring, at cards, and losing badly</prize>
    </row>
    <row>
      <text>A knight lent his courage to a stranger, and the tournament is on Saturday.</text>
      <prize>the knight’s courage, a small brown bird</prize>
    </row>
    <row>
      <text>The river has been lured out of its bed, leaving the barges on the mud.</text>
      <prize>the river, wound on a bobbin</prize>
    </row>
    <row>
      <text>An old woman’s death was stolen from her doorstep. She is very tired, and has savings.</text>
      <prize>the old woman’s death, in a parrot cage</prize>
    </row>
    <row>
      <text>The bride said “I”, and something snatched the other word. Nobody may leave the church.</text>
      <prize>the word “do”, in a snuffbox</prize>
    </row>
    <row>
      <text>Every cow in the parish gives ink. A note demands that somebody come and complain.</text>
      <prize>the parish’s milk, as one enormous cheese</prize>
    </row>
    <row>
      <text>The boundary stone has been carried off, and two baronies are running together like paint.</text>
      <prize>the boundary stone, in use as a footstool</prize>
    </row>
    <row>
      <text>A child drew a door on the nursery wall, and her governess went through to shut it.</text>
      <prize>the governess, who has everyone sitting up straight</prize>
    </row>
    <row>
      <text>The hangman’s luck has been taken. His last four customers are walking about, and suing.</text>
      <prize>the hangman’s luck, a bald white mouse</prize>
    </row>
    <row>
      <text>The queen’s sleep was won from her at dice. She has begun to pass laws at night.</text>
      <prize>the queen’s sleep, purring on a cushion</prize>
    </row>
    <row>
      <text>A poet sold his last line for a drink. The poem is a curse, and hangs unfinished over the town.</text>
      <prize>the last line, embroidered on a sash</prize>
    </row>
    <row>
      <text>The smith’s fire walked out, and no other will light in the valley.</text>
      <prize>the smith’s fire, dressed as a page</prize>
    </row>
    <row>
      <text>The party’s own names have gone from the parish book, and their mothers are being polite to them.</text>
      <prize>the page of names, made into a paper hat</prize>
    </row>
    <row>
      <text>Seven brothers were turned to swans, and six were turned back. The family has the wrong swan.</text>
      <prize>the seventh brother, who would rather stay a swan</prize>
    </row>
  </table>

  <table id="eerie-gates">
    <row><text>a ring of toadstools behind the tannery</text><like>a ring of anything that grows</like></row>
    <row><text>the gap between two yews that were planted as one</text><like>a gap between twins</like></row>
    <row><text>a cupboard under the stairs of a house with no upstairs</text><like>a cupboard</like></row>
    <row><text>the dry arch of a bridge, walked under backwards</text><like>an arch with no water under it</like></row>
    <row><text>a stile that stands in the middle of a field</text><like>a thing to climb over for no reason</like></row>
    <row><text>the back of a waterfall, on washing day</text><like>a curtain of falling water</like></row>
    <row><text>a badger’s sett with a brass knocker</text><like>a burrow with a door</like></row>
    <row><text>the thirteenth step of a twelve-step cellar</text><like>the foot of a cellar stair</like></row>
    <row><text>a hollow oak, in which someone has hung a coat</text><like>a hollow tree</like></row>
    <row><text>a sheepfold where the snow never lies</text><like>a roofless pen</like></row>
    <row><text>the cold oven of a burnt bakery</text><like>a dead hearth</like></row>
    <row><text>a lych-gate on a road with no church</text><like>a gate with a roof</like></row>
    <row><text>the wake of a white sow, through standing barley</text><like>a track through tall stalks</like></row>
    <row><text>a rowing boat, chained to a hilltop</text><like>a boat far from water</like></row>
    <row><text>the painted door in a travelling play</text><like>a door that is only a picture</like></row>
    <row><text>a holed stone, just too small to crawl through</text><like>a hole in a stone</like></row>
    <row><text>the place where three parishes’ fog meets</text><like>a meeting of three ways</like></row>
    <row><text>a sea cave, at a tide that is not in the tables</text><like>a wet cave mouth</like></row>
    <row><text>the middle of a maze that was mown last year</text><like>the heart of a maze</like></row>
    <row><text>two sheets on a line, in a garden that nobody owns</text><like>a gap between hanging cloths</like></row>
  </table>

  <table id="eerie-doors">
    <row><text>Unbuttons from the top</text></row>
    <row><text>A mouth, saying “Aah”</text></row>
    <row><text>Drawn in chalk as you watch</text></row>
    <row><text>Knee-high, with a stern knocker</text></row>
    <row><text>A page, turning</text></row>
    <row><text>Ivy parts like combed hair</text></row>
    <row><text>Your own front door</text></row>
    <row><text>Ants carry off a doorway’s worth</text></row>
    <row><text>An eyelid; duck the lashes</text></row>
    <row><text>A slice lifts out, like pie</text></row>
    <row><text>Melts, smelling of honey</text></row>
    <row><text>Two stone hands unclasp</text></row>
    <row><text>Green baize, still swinging</text></row>
    <row><text>A long drawer slides out</text></row>
    <row><text>A shadow, now with hinges</text></row>
    <row><text>Rolls up like a blind</text></row>
    <row><text>A clock case; mind the weight</text></row>
    <row><text>Ribs, which open on a breath</text></row>
    <row><text>An oven door, cold</text></row>
    <row><text>Frost spreads, then shatters</text></row>
    <row><text>Moths, all leaving at once</text></row>
    <row><text>A wardrobe, from the inside</text></row>
    <row><text>A seam rips, stitch by stitch</text></row>
    <row><text>A bow window, bowing</text></row>
    <row><text>A cat flap, for a large cat</text></row>
    <row><text>Bricks shuffle like cards</text></row>
    <row><text>A beard, parted in the middle</text></row>
    <row><text>Peels off like a plaster</text></row>
    <row><text>Two snails draw a curtain</text></row>
    <row><text>A picture of a door, then a door</text></row>
    <row><text>Pops out like a cork</text></row>
    <row><text>A drawbridge, one plank wide</text></row>
    <row><text>Unknits from the bottom</text></row>
    <row><text>A fan folds itself away</text></row>
    <row><text>Opens like a pea pod</text></row>
    <row><text>A hymn board slides aside</text></row>
    <row><text>A keyhole grows to fit</text></row>
    <row><text>Mice wheel it off on rails</text></row>
    <row><text>A stable door, top half only</text></row>
    <row><text>Burns away like paper</text></row>
    <row><text>A sleeve, held out for you</text></row>
    <row><text>Cracks like a boiled egg</text></row>
    <row><text>A tent flap, in solid stone</text></row>
    <row><text>Blushes, and gives way</text></row>
    <row><text>A gate of crossed spoons</text></row>
    <row><text>The mortar is liquorice</text></row>
    <row><text>A cuckoo’s hatch, on the hour</text></row>
    <row><text>Lifts like a hen off an egg</text></row>
  </table>

  <table id="eerie-shifts">
    <row><text>Someone sneezes, and everyone blinks.</text></row>
    <row><text>The view is wheeled off by men in aprons.</text></row>
    <row><text>A flock of starlings passes, and takes the scenery with it.</text></row>
    <row><text>The path is rolled up behind you by a beetle.</text></row>
    <row><text>You stoop to tie a lace, and stand up elsewhere.</text></row>
    <row><text>The colours run, and dry as something else.</text></row>
    <row><text>Your footprints overtake you, and you follow.</text></row>
    <row><text>A voice calls “All change!”</text></row>
    <row><text>The distance turns out to be a curtain.</text></row>
    <row><text>It snows for one breath, and thaws.</text></row>
    <row><text>You pass the same milestone three times, and it gives up.</text></row>
    <row><text>The ground is shaken out like a tablecloth.</text></row>
    <row><text>You all wake, though nobody had lain down.</text></row>
    <row><text>Your lamp gutters, and recovers in another place.</text></row>
    <row><text>A huge thumb turns the page.</text></row>
    <row><text>You were looking at a reflection, and a fish has broken it.</text></row>
    <row><text>Everything nearby tiptoes away.</text></row>
    <row><text>You push through some coats.</text></row>
    <row><text>The horizon comes in like a tide, and goes out again.</text></row>
    <row><text>A child’s voice says, “No, pretend they were here.”</text></row>
    <row><text>Left and right change places, with an apology.</text></row>
    <row><text>A smell of toast leads you round one corner too many.</text></row>
    <row><text>What you took for the sky takes off.</text></row>
    <row><text>Someone finishes a story, and you are where it ended.</text></row>
    <row><text>A maid comes by and takes the dust sheets off a different place.</text></row>
    <row><text>Someone turns the world over to do the other side.</text></row>
    <row><text>The signposts huddle, and break with a clap.</text></row>
    <row><text>You hiccup, all together, and land a little way off.</text></row>
    <row><text>A bill is presented for the scenery, and it is repossessed.</text></row>
    <row><text>A sheep walks past, unravelling the view on a thorn.</text></row>
    <row><text>The echo of your last word comes from a smaller room.</text></row>
    <row><text>It gets dark from the left, and light from below.</text></row>
    <row><text>You step aside for a hearse, and there is no stepping back.</text></row>
    <row><text>An enormous eye looks in, and the box is shaken.</text></row>
    <row><text>The path sees someone that it knows, and goes off with them.</text></row>
    <row><text>You count heads, and when you look up it has all been cleared.</text></row>
    <row><text>A dandelion clock is blown, and the place goes with it.</text></row>
    <row><text>The music stops, and every tree and stone sits somewhere else.</text></row>
    <row><text>A drip lands on the view, and it spreads.</text></row>
    <row><text>You hold a gate for an old woman, and she takes it with her.</text></row>
    <row><text>Your map folds itself along a new crease, and so does the ground.</text></row>
    <row><text>A goose runs through with the corner of the landscape in its beak.</text></row>
    <row><text>You take one more stair than there is.</text></row>
    <row><text>The place yawns, and you are on the inside.</text></row>
    <row><text>Someone rubs out the distance with a piece of bread.</text></row>
    <row><text>A bell rings, and the walls go in for their tea.</text></row>
    <row><text>Your shadows turn left, and you had better keep up.</text></row>
    <row><text>A card comes round: the part of Here will be played by There.</text></row>
  </table>

  <table id="eerie-tolls">
    <row><text>your shadow</text></row>
    <row><text>the memory of your mother’s face</text></row>
    <row><text>your place in one friend’s heart</text></row>
    <row><text>the ability to whistle</text></row>
    <row><text>your birthday</text></row>
    <row><text>the taste of salt</text></row>
    <row><text>your reflection’s obedience</text></row>
    <row><text>the last hour of your life</text></row>
    <row><text>your middle name, and all who knew it</text></row>
    <row><text>every dream from now on</text></row>
    <row><text>the trust of dogs</text></row>
    <row><text>your left hand’s loyalty</text></row>
    <row><text>the colour blue</text></row>
    <row><text>the power to say no to a child</text></row>
    <row><text>your footprints</text></row>
    <row><text>your tears</text></row>
    <row><text>the first thing that greets you at home</text></row>
    <row><text>your sense of being expected</text></row>
    <row><text>the right to sleep twice in one bed</text></row>
    <row><text>your best story, which now happened to someone else</text></row>
  </table>

  <table id="eerie-homecomings">
    <row><unit>minute</unit><text>The grass that you trod on is still getting up.</text></row>
    <row><unit>minute</unit><text>Your dog has not finished barking.</text></row>
    <row><unit>minute</unit><text>The friend who saw you off asks what you forgot.</text></row>
    <row><unit>minute</unit><text>The pipe that you put down is still alight.</text></row>
    <row><unit>minute</unit><text>The same cloud is over the same barn.</text></row>
    <row><unit>minute</unit><text>A neighbour is finishing the same sentence.</text></row>
    <row><unit>minute</unit><text>Your tea is just right.</text></row>
    <row><unit>minute</unit><text>The egg that you left boiling is done.</text></row>
    <row><unit>minute</unit><text>The church clock is making up its mind to strike.</text></row>
    <row><unit>minute</unit><text>A snail has crossed half of the step.</text></row>
    <row><unit>minute</unit><text>Someone shouts after you that you dropped a glove.</text></row>
    <row><unit>minute</unit><text>The cat has only just taken your chair.</text></row>
    <row><unit>hour</unit><text>Your supper is in the dog.</text></row>
    <row><unit>hour</unit><text>Someone has moved your horses into the shade, and wants paying.</text></row>
    <row><unit>hour</unit><text>The tide has turned, with your boots in it.</text></row>
    <row><unit>hour</unit><text>A search party is still arguing about lanterns.</text></row>
    <row><unit>hour</unit><text>The dough has climbed out of the bowl.</text></row>
    <row><unit>hour</unit><text>Your room has been let, but the sheets are not yet changed.</text></row>
    <row><unit>hour</unit><text>The tale of your going has reached the next village, with a dragon in it.</text></row>
    <row><unit>hour</unit><text>It has rained on your washing, and dried again.</text></row>
    <row><unit>hour</unit><text>A boy who was told to wait for you is asleep.</text></row>
    <row><unit>hour</unit><text>You have missed a wedding, but not the fight.</text></row>
    <row><unit>day</unit><text>They are dragging the millpond for you.</text></row>
    <row><unit>day</unit><text>The milk is on the step, in a row.</text></row>
    <row><unit>day</unit><text>Your landlord is wearing your other coat.</text></row>
    <row><unit>day</unit><text>A ballad about you is on sale, and you die in it.</text></row>
    <row><unit>day</unit><text>Your horses have gone home and told their side.</text></row>
    <row><unit>day</unit><text>The wake is over, and the bill is yours.</text></row>
    <row><unit>day</unit><text>A rival has claimed to have rescued you.</text></row>
    <row><unit>day</unit><text>The hens have started laying in your bed.</text></row>
    <row><unit>week</unit><text>Your sweetheart is bearing up suspiciously well.</text></row>
    <row><unit>week</unit><text>There are nettles through your cart wheels.</text></row>
    <row><unit>week</unit><text>Someone has been tried for your murder, and is awaiting the rope.</text></row>
    <row><unit>week</unit><text>Your friends have drawn lots for your boots.</text></row>
    <row><unit>week</unit><text>Your letters have been opened and answered.</text></row>
    <row><unit>month</unit><text>The season is wrong, and so are your clothes.</text></row>
    <row><unit>month</unit><text>There is a wren nesting in your saddle.</text></row>
    <row><unit>month</unit><text>Your name is on a bench.</text></row>
    <row><unit>month</unit><text>Your heirs have got as far as the lawsuit.</text></row>
    <row><unit>year</unit><text>A child that you do not know has your nose.</text></row>
    <row><unit>year</unit><text>The coins have a new face on them, and it is the stable boy’s.</text></row>
    <row><unit>year</unit><text>Your dog, very grey, is still at the spot.</text></row>
    <row><unit>century</unit><text>The village is named after you, wrongly.</text></row>
    <row><unit>century</unit><text>A guide is showing people where you vanished.</text></row>
    <row><unit>century</unit><text>Nobody believes in fairies, or in your kingdom.</text></row>
    <row><unit>minute</unit><text>The gate that you left swinging clicks shut.</text></row>
    <row><unit>minute</unit><text>The sneeze that you went in with arrives.</text></row>
    <row><unit>minute</unit><text>Your creditor has only just reached the corner.</text></row>
    <row><unit>minute</unit><text>The toast that was drunk to your memory is still going down.</text></row>
    <row><unit>minute</unit><text>A child who was counting to a thousand has found you.</text></row>
    <row><unit>minute</unit><text>The ink on your will is not yet dry.</text></row>
    <row><unit>hour</unit><text>The cows have milked themselves, and are short with you.</text></row>
    <row><unit>hour</unit><text>Your mule has eaten the rope, and the note that you left.</text></row>
    <row><unit>hour</unit><text>A stall has been set up, selling views of the spot.</text></row>
    <row><unit>hour</unit><text>The candle in your window is a puddle.</text></row>
    <row><unit>hour</unit><text>You have been fined for leaving a cart there.</text></row>
    <row><unit>hour</unit><text>Somebody has finished your game of draughts, and lost.</text></row>
  </table>
</tables>
