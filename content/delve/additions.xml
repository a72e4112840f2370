<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: passages, finds, and the trail of the explorer Rico. -->
<tables>
  <table id="delve-passages">
    <row><text>a chimney hung with somebody's knotted sheets</text></row>
    <row><text>a stair cut for longer legs</text></row>
    <row><text>a dry waterfall, polished like a slide</text></row>
    <row><text>a crack that breathes out warm air</text></row>
    <row><text>a well with rungs on alternate sides</text></row>
    <row><text>a ramp of packed snail shells</text></row>
    <row><text>a trapdoor, bolted from above</text></row>
    <row><text>a crawl behind a toppled statue</text></row>
    <row><text>a hollow root, wide enough for shoulders</text></row>
    <row><text>a chain that goes down through a neat round hole</text></row>
    <row><text>a scree slope that never quite settles</text></row>
    <row><text>a corkscrew bored by something in a hurry</text></row>
    <row><text>a fissure bridged with old shields</text></row>
    <row><text>a culvert ankle-deep in cold ink</text></row>
    <row><text>a shaft with a counterweighted basket</text></row>
    <row><text>a gullet of wet clay that closes slowly behind</text></row>
    <row><text>a ladder of antlers lashed with hair</text></row>
    <row><text>a gallery so low that it must be rolled down</text></row>
    <row><text>a sinkhole with a doormat</text></row>
    <row><text>a geode, split just wide enough</text></row>
  </table>

  <table id="delve-finds">
    <row><text>a lamp that burns water, with a blue and chilly flame</text></row>
    <row><text>{{2d6*10}} square coins, warm on one side</text></row>
    <row><text>fifty feet of rope that unties itself when whistled to</text></row>
    <row><text>a compass whose needle points to the nearest open sky</text></row>
    <row><text>a cheese, older than any kingdom and still good for {{d4+2}} meals</text></row>
    <row><text>a piton that can be driven into air, once</text></row>
    <row><text>a fossil key, worth {{d6*50}} coins to a scholar or a heretic</text></row>
    <row><text>a canary in a cage, made of brass and perfectly reliable</text></row>
    <row><text>a flask of daylight, good for one minute</text></row>
    <row><text>boots that leave their prints a minute before you step</text></row>
    <row><text>an uncut opal worth {{d6*100}} coins, in which something turns over</text></row>
    <row><text>a stick of chalk whose marks can be felt from a mile away</text></row>
    <row><text>a helmet with a bite out of it, and a map scratched inside</text></row>
    <row><text>{{words d4+1}} mushrooms, each as good as a night's sleep</text></row>
    <row><text>a tuning fork that sounds near hollow walls</text></row>
    <row><text>a jar of glow-worms trained to spell DANGER</text></row>
    <row><text>a silver trowel worth {{d6*20}} coins, from the laying of the world's first stone</text></row>
    <row><text>a folding ladder that is one rung longer each time</text></row>
    <row><text>an echo in a box, which says “This way!”</text></row>
    <row><text>a blanket that makes a sleeper look like a rock</text></row>
  </table>

  <table id="delve-notes">
    <row><text>Going well. Have named a chasm after Mother.</text></row>
    <row><text>The porters have gone home. I did not hire that many.</text></row>
    <row><text>Do not trust my last note.</text></row>
    <row><text>It is all one animal. No, it is several.</text></row>
    <row><text>Ate the blue one. Will report.</text></row>
    <row><text>Heard picks below me, digging up.</text></row>
    <row><text>My watch runs backwards here, so I am making excellent time.</text></row>
    <row><text>If you are who I think you are, go home. I am not cross.</text></row>
    <row><text>Found my own camp, a week older than I left it.</text></row>
    <row><text>They were right to leave. They were wrong about why.</text></row>
    <row><text>Out of ink. Do not ask what this is.</text></row>
    <row><text>There is weather down here.</text></row>
    <row><text>Met someone charming. No face to speak of.</text></row>
    <row><text>The way back is shorter than the way down. That worries me.</text></row>
    <row><text>Have stopped needing the lamp.</text></row>
    <row><text>Whoever keeps tidying my rope: thank you.</text></row>
    <row><text>Saw stars through a crack in the floor.</text></row>
    <row><text>Left the good biscuits under the flat stone. Sorry, ate them.</text></row>
    <row><text>Everything I published was true by accident.</text></row>
    <row><text>One more level, and then I really will turn round.</text></row>
  </table>

  <!-- `more` is printed only in the full form. -->
  <table id="delve-fates">
    <row>
      <text>She is alive, and running an inn for things that have never seen a bed.</text>
      <more>She will come home once somebody else takes over the lease.</more>
    </row>
    <row>
      <text>She is stone from the waist down, and still taking notes.</text>
      <more>It creeps up an inch a day. Sunlight would cure it, and she weighs half a ton.</more>
    </row>
    <row>
      <text>There are two of her, and each begs you to leave the other.</text>
      <more>One wrote the notes and one made the discoveries. Neither casts the right shadow.</more>
    </row>
    <row>
      <text>The locals have made her their god, and will not let her resign.</text>
      <more>Gods are eaten at the new year, which is in three days. A substitute would do.</more>
    </row>
    <row>
      <text>Only her boots are here, pointing down, with a note: “Quicker without.”</text>
      <more>Whoever puts them on walks towards her in their sleep.</more>
    </row>
    <row>
      <text>She is asleep in a bead of amber as big as a cart.</text>
      <more>A day's gentle heat frees her. It also frees what she was running from, a yard behind.</more>
    </row>
    <row>
      <text>She has been here for sixty years, and is delighted to have visitors.</text>
      <more>Each hour of talk at her fire is a month on the surface. She mentions this late.</more>
    </row>
    <row>
      <text>She is holding the roof up, and has been since her last letter.</text>
      <more>It needs ten feet of stout prop, or a volunteer. She can spare a hand to write.</more>
    </row>
    <row>
      <text>She is on trial for trespass before a bench of blind judges.</text>
      <more>The party may speak for her, but must first prove that there is such a place as outside.</more>
    </row>
    <row>
      <text>She is dead, and her pack mule has been writing the notes.</text>
      <more>It has kept up her work out of loyalty, and would like its name on the book.</more>
    </row>
    <row>
      <text>She is hiding from the party, badly, behind a rock.</text>
      <more>She owes 900 coins up there, and offers a true map of the next level to be reported dead.</more>
    </row>
    <row>
      <text>She has shrunk to four inches, and is mapping a boot.</text>
      <more>It is the air. Everyone who sleeps here loses a foot, until they next see the sky.</more>
    </row>
    <row>
      <text>She lives inside a vast snail, which is heading down.</text>
      <more>It is dry and well lit in there. She will not get off before its next stop, in a week.</more>
    </row>
    <row>
      <text>She has traded her memory for a guide, and takes you for natives.</text>
      <more>The guide has it in a jar, and would swap it for a better one.</more>
    </row>
    <row>
      <text>She is fishing through a hole in the floor, and something has bitten.</text>
      <more>She has played it for nineteen days. With three more on the line, it comes up.</more>
    </row>
    <row>
      <text>Her voice is here, in good spirits. The rest of her went on.</text>
      <more>It travels in any empty bottle, and warns of each threat one round too late.</more>
    </row>
    <row>
      <text>She is bricking up the way down, and asks you to pass the trowel.</text>
      <more>She will not say why. When the last brick is in, someone knocks politely.</more>
    </row>
    <row>
      <text>She is painted on the wall, among beasts ten thousand years old.</text>
      <more>She moves when the lamp does. Whoever paints a door can go in after her.</more>
    </row>
    <row>
      <text>She has hatched something, and cannot leave until it is weaned.</text>
      <more>It is as big as a pony, eats iron, and will follow her all the way home.</more>
    </row>
    <row>
      <text>She is climbing up towards you, and says that she started from the surface.</text>
      <more>Her town has the same name as the party's, and she has come to rescue them.</more>
    </row>
  </table>
</tables>
