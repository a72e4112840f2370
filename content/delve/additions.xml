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
</tables>
