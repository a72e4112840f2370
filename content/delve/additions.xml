<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions: passages, detours, finds, and the trail of the explorer Rico. -->
<tables>
  <table id="delve-passages">
    <row><text>a chimney hung with somebody’s knotted sheets</text></row>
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
    <row><text>a flue lined with old visiting cards</text></row>
    <row><text>a mine cart on rails that go over the edge</text></row>
    <row><text>a stack of stone bunks, forty high</text></row>
    <row><text>a drain with a tide mark of candle wax</text></row>
    <row><text>a stair whose every tread is a gravestone, face down</text></row>
    <row><text>a pole, worn bright, through a hole in a carpet</text></row>
    <row><text>a tunnel propped with oars</text></row>
    <row><text>a heap of spectacles, sloping into the dark</text></row>
    <row><text>a stalactite with a spiral groove</text></row>
    <row><text>a cleft that has been stitched shut, and unpicked</text></row>
    <row><text>a bell rope, with the bell at the bottom</text></row>
    <row><text>a chute that smells of turnips</text></row>
    <row><text>a row of iron spoons driven into a cliff</text></row>
    <row><text>a frozen spout, with steps melted by a bare foot</text></row>
    <row><text>a lift for one, worked by a treadle</text></row>
    <row><text>a burrow wallpapered for the first ten yards</text></row>
    <row><text>a ship’s mast, standing in a pit</text></row>
    <row><text>a slot behind a sign that says NOT THIS ONE</text></row>
    <row><text>a ramp of bat droppings, with a handrail</text></row>
    <row><text>a fossil throat, with the teeth for rungs</text></row>
  </table>

  <!-- A way past a section’s threat, at a price. -->
  <table id="delve-detours">
    <row><text>A ledge one boot wide skirts it. Packs must be left or dragged: each spills on a 1 in 6.</text></row>
    <row><text>A crawl full of sleeping bats takes an hour. Any light wakes them, and they put it out and take d4 hats.</text></row>
    <row><text>A flooded pipe comes out beyond it. It takes one long breath, and soaks all food and paper.</text></row>
    <row><text>A blind clerk’s turnstile admits to a private tunnel, at 10 coins a leg.</text></row>
    <row><text>A chimney goes up and over. It needs fifty feet of rope, which cannot be got back.</text></row>
    <row><text>A side gallery is quite safe and six hours long. Everyone eats a meal and burns a lamp dry.</text></row>
    <row><text>A slot behind a slab is too tight for armour. Whatever is left behind is gone in an hour.</text></row>
    <row><text>A bridge of dried fungus bears d6 crossings. Roll in secret; the next one falls for 2d6.</text></row>
    <row><text>A shrine has a back door, which opens for whoever leaves their best weapon on the altar.</text></row>
    <row><text>A warm mud slide goes under it. All arrive blind for a turn, and smelling of eggs for a day.</text></row>
    <row><text>An old hoist swings across. Someone must stay to work it, and then come the straight way alone.</text></row>
    <row><text>A tunnel of nettles, white and six feet high, costs d4 hp, or d8 to anyone in a hurry.</text></row>
    <row><text>A bucket chain still runs overhead. Save to jump off in time, or go round again for an hour.</text></row>
    <row><text>A hermit’s back passage is open to those who hear his poem. It lasts three hours, and fatigues.</text></row>
    <row><text>A crack opens and shuts like a gill. Each traveller saves, or it keeps a boot.</text></row>
    <row><text>A lode of soft coal can be dug through in two hours. Any flame there does 2d6 to all.</text></row>
    <row><text>A gallery of sleeping pit ponies is safe on tiptoe. Woken, they follow, and expect feeding.</text></row>
    <row><text>A stream runs beneath, under a foot of headroom. The cold does d4, and no lamp stays lit.</text></row>
    <row><text>A stair has a gate, with a slot for teeth. It takes one from each traveller.</text></row>
    <row><text>A row of stepping pillars sinks as it is used. The last to cross needs DEX 13, or falls for 2d6.</text></row>
    <row><text>A dead delver’s pitons lead over the roof. One in the middle is loose: the heaviest saves or falls for 2d6.</text></row>
    <row><text>An ants’ highway has a lane for freight. Travellers go labelled, and one pack goes to the wrong address.</text></row>
    <row><text>A whispering crawl repeats each traveller’s last lie to the one behind. It is otherwise safe.</text></row>
    <row><text>A sand trap drains to the far side. It takes a turn under the sand: CON 11, or d6 and fatigue.</text></row>
    <row><text>A curtain of glow-worm lines can be pushed through. All shine for a day, and cannot hide.</text></row>
    <row><text>A smugglers’ door opens to a knock. They want a sealed, ticking keg carried down one level.</text></row>
    <row><text>A rubbish chute goes round. Each rider takes d4, and lands holding someone else’s dinner.</text></row>
    <row><text>A loop of tunnel is safe, but runs through last week. Wounds healed since then open again.</text></row>
    <row><text>A spider lets down a line, for one secret from each passenger. She sells them on the next level.</text></row>
    <row><text>A sluice can be opened to float a raft past. It also floods the way back, for a day.</text></row>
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
    <row><text>{{words d4+1}} mushrooms, each as good as a night’s sleep</text></row>
    <row><text>a tuning fork that sounds near hollow walls</text></row>
    <row><text>a jar of glow-worms trained to spell DANGER</text></row>
    <row><text>a silver trowel worth {{d6*20}} coins, from the laying of the world’s first stone</text></row>
    <row><text>a folding ladder that is one rung longer each time</text></row>
    <row><text>an echo in a box, which says “This way!”</text></row>
    <row><text>a blanket that makes a sleeper look like a rock</text></row>
    <row><text>a plumb line that hangs towards the nearest gold</text></row>
    <row><text>a tin of {{words d4+2}} matches that strike under water</text></row>
    <row><text>a stone loaf with a real file baked in it</text></row>
    <row><text>a pair of knee pads that let you crawl at a run</text></row>
    <row><text>a bat in a muff, which screams a round before any roof falls</text></row>
    <row><text>a jet chessman worth {{d6*30}} coins, which castles with its owner once</text></row>
    <row><text>a bottle of surface rain, labelled and worth {{d4*50}} coins to any local</text></row>
    <row><text>a shovel that digs twice as fast while insulted</text></row>
    <row><text>a candle that burns upwards, and is longer each night</text></row>
    <row><text>an ear trumpet that hears what was said here yesterday</text></row>
    <row><text>a child’s drawing of the next section, correct in each detail</text></row>
    <row><text>a bag of {{words d4+2}} pebbles that roll back the way you came</text></row>
    <row><text>a false beard of living lichen, which filters any air</text></row>
    <row><text>a miner’s pay packet of {{3d6*5}} coins, with his address</text></row>
    <row><text>a doorknob that makes a cupboard in any rock</text></row>
    <row><text>a pot of glue that holds only while someone watches it</text></row>
    <row><text>a gold tooth as big as a loaf, worth {{d4*100}} coins and aching</text></row>
    <row><text>a hammock that needs tying at only one end</text></row>
    <row><text>a whistle that brings all the loose gravel to heel</text></row>
    <row><text>a deed to everything below this point, witnessed by a mole</text></row>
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
    <row><text>Have been given a medal by something. It will not come off.</text></row>
    <row><text>The echo has started correcting my grammar.</text></row>
    <row><text>Lost the mule. Found a better one. Same mule?</text></row>
    <row><text>Third day of being followed. We share the cooking now.</text></row>
    <row><text>Please disregard the skeleton. It is a spare.</text></row>
    <row><text>Dropped a stone on Monday. It has just gone past me.</text></row>
    <row><text>Compass has asked to be let out.</text></row>
    <row><text>Sold my ladder. It seemed a good price at the time.</text></row>
    <row><text>If you meet a man called Gerald, I never promised.</text></row>
    <row><text>Boiled an egg here in four seconds. Do not sit down.</text></row>
    <row><text>They have maps of us, and ours are the blank part.</text></row>
    <row><text>Tell the Society that I was right about the hinges.</text></row>
    <row><text>I have counted my toes twice, with interesting results.</text></row>
    <row><text>Somebody has been marking these notes out of ten.</text></row>
    <row><text>Wet socks. Otherwise the greatest day in the history of science.</text></row>
    <row><text>Was sung to all night. Left a tip.</text></row>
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
      <more>A day’s gentle heat frees her. It also frees what she was running from, a yard behind.</more>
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
      <more>She has played it for nineteen days. With three more on the line it comes up: another angler, furious, who was fishing upwards.</more>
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
      <more>Her town has the same name as the party’s, and she has come to rescue them.</more>
    </row>
  </table>
</tables>
