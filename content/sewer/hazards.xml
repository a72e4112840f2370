<?xml version="1.0" encoding="UTF-8"?>
<!-- The game's five hazards. Where they happen and how they look are additions. -->
<tables>
  <table id="sewer-hazards" die="d6">
    <row on="1">
      <name>Exhaustion</name>
      <text>{{cycle sewer-weariness}}</text>
      <save>Will or Fortitude 25</save>
      <brief_save>Will or Fort 25</brief_save>
      <harm>fatigued **0/1/2**</harm>
      <brief_harm>fatigued 0 / 1 / 2</brief_harm>
    </row>
    <row on="2">
      <name>Snakes</name>
      <text>{{cycle sewer-snakes}}</text>
      <save>Reflex 24</save>
      <brief_save>Reflex 24</brief_save>
      <harm>{{let hurt = 4d8 + 18}}**{{hurt / 2}} / {{hurt}} / {{hurt * 2}}** damage</harm>
      <brief_harm>{{hurt / 2}} / {{hurt}} / {{hurt * 2}}</brief_harm>
    </row>
    <row on="3">
      <name>Spectres</name>
      <text>{{cycle sewer-spectres}}</text>
      <save>Will&amp;nbsp;27,&amp;nbsp;drained&amp;nbsp;**0/1/2**</save>
      <brief_save>Will 27</brief_save>
      <harm>{{let hurt = 2d8 + 9}}**{{hurt / 2}} / {{hurt}} / {{hurt * 2}}** damage</harm>
      <brief_harm>{{hurt / 2}} / {{hurt}} / {{hurt * 2}}, drained 0 / 1 / 2</brief_harm>
    </row>
    <row on="4">
      <name>Eel</name>
      <text>{{cycle sewer-eels}}</text>
      <save>Fortitude 24</save>
      <brief_save>Fortitude 24</brief_save>
      <harm>{{let hurt = 6d6}}**{{hurt / 2}} / {{hurt}} / {{hurt * 2}}** electric</harm>
      <brief_harm>{{hurt / 2}} / {{hurt}} / {{hurt * 2}}</brief_harm>
    </row>
    <row on="5-6">
      <name>Green slime</name>
      <text>{{cycle sewer-slimes}}</text>
      <save>{{let seat = d(party)}}Reflex 28, seat {{seat}}</save>
      <brief_save>Reflex 28</brief_save>
      <harm>{{let hurt = 4d10 + 8}}**{{hurt / 2}} / {{hurt}} / {{hurt * 2}}** acid</harm>
      <brief_harm>{{hurt / 2}} / {{hurt}} / {{hurt * 2}}, seat {{seat}}</brief_harm>
    </row>
  </table>

  <table id="sewer-weariness">
    <row><text>You pass your own chalk mark for the third time.</text></row>
    <row><text>The mud takes each boot, and has to be asked for it back.</text></row>
    <row><text>The current turns against you, whichever way you face.</text></row>
    <row><text>Meltwater joins the stream, and your legs stop reporting.</text></row>
    <row><text>The air is so stale that the lamp burns blue.</text></row>
    <row><text>A drip keeps time just off the beat of your heart.</text></row>
    <row><text>The roof drops, and you go a quarter of a mile bent double.</text></row>
    <row><text>Daylight ahead turns out to be fungus.</text></row>
    <row><text>Every pack has soaked up twice its weight.</text></row>
    <row><text>A gate must be held up by all while each crawls under.</text></row>
    <row><text>The echo returns your complaints, slightly improved.</text></row>
    <row><text>Gnats rise in a cloud, and go with you.</text></row>
    <row><text>The smell of baking comes down a pipe, from very far away.</text></row>
    <row><text>Two hundred rungs lead up to a lid that will not lift.</text></row>
    <row><text>The floor is all marbles, lost down drains over an age.</text></row>
    <row><text>A warm, sweet gas makes lying down seem sensible.</text></row>
    <row><text>You dig through a plug of grey fat, and find another.</text></row>
    <row><text>Leeches have been at work inside your boots for an hour.</text></row>
    <row><text>The tunnel narrows until you must breathe out to move.</text></row>
    <row><text>Every wall is carved with sleepers, and they look so comfortable.</text></row>
    <row><text>The only dry ledge is on the other side. Then on this side.</text></row>
    <row><text>A barge blocks the way, and must be bailed before it will shift.</text></row>
    <row><text>Someone's bootlace is caught in a grating, under the water.</text></row>
    <row><text>The walls are hot here, and the water is like soup.</text></row>
    <row><text>A wheel turns the floor backwards nearly as fast as you walk.</text></row>
    <row><text>A bell is tolled overhead for a very popular man.</text></row>
    <row><text>The way on is behind nine hundred stacked urns.</text></row>
    <row><text>Wet wool from the fullers' drain winds round every leg.</text></row>
    <row><text>You must tread water while a long procession of rats goes by.</text></row>
    <row><text>The steps were cut for someone with a five-foot stride.</text></row>
  </table>

  <table id="sewer-snakes">
    <row><text>A coil of old rope comes undone in all directions.</text></row>
    <row><text>The ripples are travelling upstream.</text></row>
    <row><text>A pipe coughs, and then empties itself over you.</text></row>
    <row><text>A floating coffin bumps the wall, and its lid slides off.</text></row>
    <row><text>The handrail is warm, and then it is not a handrail.</text></row>
    <row><text>What crunches underfoot is eggs.</text></row>
    <row><text>A drowned man's coat swims towards you, sleeves first.</text></row>
    <row><text>The mortar slides out from between the bricks.</text></row>
    <row><text>Shed skins hang like washing. The owners are below.</text></row>
    <row><text>A mat of weed opens a hundred small white mouths.</text></row>
    <row><text>Rats run past you, and over you, without stopping.</text></row>
    <row><text>A carved gorgon has far more hair than the sculptor gave her.</text></row>
    <row><text>Your lamp is the first warm thing here in years.</text></row>
    <row><text>A ball as big as a barrel rolls by, and bursts.</text></row>
    <row><text>Someone's pack is heavier than it was, and moving.</text></row>
    <row><text>The writing on the wall rearranges itself, and drops off.</text></row>
    <row><text>An urn bobs up, labelled in six languages, and uncorks.</text></row>
    <row><text>A leak hisses. So do all the other leaks.</text></row>
    <row><text>The roots overhead let go of the roof.</text></row>
    <row><text>A dead crocodile is breathing, in several places.</text></row>
    <row><text>An organ's pipes have been dumped here, and each has a tenant.</text></row>
    <row><text>A wig floats by, parting itself.</text></row>
    <row><text>The rungs of the ladder are not all the same temperature.</text></row>
    <row><text>A doctor's brass sign has fewer serpents than a moment ago.</text></row>
    <row><text>Someone has dropped a basket here. And a flute. And a shoe.</text></row>
    <row><text>The rope that you tied off has been joined by others.</text></row>
    <row><text>A heron stands very still on a pipe, looking terrified.</text></row>
    <row><text>The black tiles in the floor all slide one place to the left.</text></row>
    <row><text>A sack marked DO NOT DROWN has come untied.</text></row>
    <row><text>You pull out a rag that is plugging a hole.</text></row>
  </table>

  <table id="sewer-spectres">
    <row><text>Grey hands feel their way out of every drain.</text></row>
    <row><text>A funeral wades by, and tries to put you in the coffin.</text></row>
    <row><text>A work gang seeps from the wall, a few men short.</text></row>
    <row><text>Your reflections stay behind, and others take their place.</text></row>
    <row><text>A pipe whispers your name, and then the date.</text></row>
    <row><text>Washerwomen rise, and start wringing out your shadows.</text></row>
    <row><text>Children's faces bulge from the taps like drops.</text></row>
    <row><text>A bride drips from a spout and asks which of you it was.</text></row>
    <row><text>The last party to come this way is still running.</text></row>
    <row><text>Mist pours from an outlet and puts on a crown.</text></row>
    <row><text>Someone counts your heads from behind, and gets too many.</text></row>
    <row><text>The drowned queue along the ceiling, where the air was.</text></row>
    <row><text>A toll-keeper unfolds from a pipe and takes it in years.</text></row>
    <row><text>Everything ever wept upstairs arrives at once.</text></row>
    <row><text>An inspector of drains drips through the roof, and condemns you.</text></row>
    <row><text>Wet footprints overtake you, stop, and turn round.</text></row>
    <row><text>A choir leaks from a cracked main, one voice at a time.</text></row>
    <row><text>A fisherman sits in the wall. His line ends in your chest.</text></row>
    <row><text>Plague doctors ooze from a vent, and agree that it is hopeless.</text></row>
    <row><text>Someone you buried looks out of a pipe, and moves up to make room.</text></row>
    <row><text>A nurse wades up with four wet shrouds, and checks the sizes.</text></row>
    <row><text>A ferryman with no boat insists that you all get in.</text></row>
    <row><text>A jury files out of an overflow, already agreed.</text></row>
    <row><text>The bubbles rising round you each hold a last word.</text></row>
    <row><text>A lamplighter walks under the water, putting out your warmth.</text></row>
    <row><text>A grey family asks you to get out of its parlour.</text></row>
    <row><text>A barber leans from a spout, and lathers you with frost.</text></row>
    <row><text>Hired mourners pour from a vent, and start on you early.</text></row>
    <row><text>A tailor's cold tape goes round your neck, and is read out.</text></row>
    <row><text>Diners sit along the ledge, and pass your breath down the table.</text></row>
  </table>

  <table id="sewer-eels">
    <row><text>Your hair lifts, and every buckle starts to sing.</text></row>
    <row><text>Dead fish drift past, neatly cooked.</text></row>
    <row><text>The step that you are standing on swims off.</text></row>
    <row><text>A blue glow comes round the bend, under the water.</text></row>
    <row><text>A fallen pillar opens one eye.</text></row>
    <row><text>Sparks crawl along a chain that dips into the stream.</text></row>
    <row><text>Something long brushes every ankle in turn.</text></row>
    <row><text>A skeleton in the shallows sits up and twitches.</text></row>
    <row><text>The air smells of thunderstorms, a long way from the sky.</text></row>
    <row><text>A copper grating has something fat and furious stuck in it.</text></row>
    <row><text>It wears a jewelled collar, and expects to be fed.</text></row>
    <row><text>Two of them are courting, and you are in between.</text></row>
    <row><text>Every rivet in the wall grows a tiny flame.</text></row>
    <row><text>The water fizzes like cider, and your teeth taste of tin.</text></row>
    <row><text>Every blade in the party swings round to point at one pool.</text></row>
    <row><text>A mosaic of a sea serpent has one coil too many.</text></row>
    <row><text>Frogs line the ledge, keeping their feet well out of the water.</text></row>
    <row><text>A dead lamp on the wall flickers, and then blazes.</text></row>
    <row><text>It is asleep in a treadmill, until someone leans on the wheel.</text></row>
    <row><text>A baited hook hangs here, on a line of copper wire.</text></row>
    <row><text>A ring of rats lies round the pool, with their whiskers curled.</text></row>
    <row><text>The bell wire along the wall rings every bell in the street above.</text></row>
    <row><text>A drowned knight's armour stands up, lit from inside.</text></row>
    <row><text>A sign shows a hand, some water and a smaller, blacker hand.</text></row>
    <row><text>Your compass spins until the needle comes off.</text></row>
    <row><text>A jar as tall as a door has cracked, and its label says LAMP.</text></row>
    <row><text>It has swallowed a lantern, and you can watch it coming.</text></row>
    <row><text>The silver on a floating coffin turns black as you look.</text></row>
    <row><text>An old angler's rod is here, fused to the rail.</text></row>
    <row><text>Its young nibble your fingers, and tingle. Then mother comes.</text></row>
  </table>

  <table id="sewer-slimes">
    <row><text>One patch of the roof is beautifully clean, and the next is not.</text></row>
    <row><text>A stalactite stretches.</text></row>
    <row><text>A gargoyle's nose has been running for centuries.</text></row>
    <row><text>The moss overhead leans towards your breath.</text></row>
    <row><text>A helmet lies here, with a neat hole in the crown.</text></row>
    <row><text>A painted tree is in fresh leaf.</text></row>
    <row><text>A hanging lamp brims with something that is not oil.</text></row>
    <row><text>An arrow on the wall points up. Someone looks.</text></row>
    <row><text>A bubble swells from a crack, as big as a head.</text></row>
    <row><text>The pull-chain brings down more than water.</text></row>
    <row><text>Half a rat is stuck to the ceiling.</text></row>
    <row><text>An emerald gleams in the keystone, and then sags.</text></row>
    <row><text>The last flood left a tide mark, and it is peeling.</text></row>
    <row><text>A curtain of weed has no weed in it.</text></row>
    <row><text>A sneeze shakes the whole vault loose.</text></row>
    <row><text>The drips here hiss as they land.</text></row>
    <row><text>A carved saint is weeping green.</text></row>
    <row><text>A banner still hangs here, oddly thick.</text></row>
    <row><text>A bucket is balanced on a beam, as it was left an age ago.</text></row>
    <row><text>The verdigris on a bronze hatch lets go.</text></row>
    <row><text>A tomb overhead has sprung a leak.</text></row>
    <row><text>Your torch warms the roof just enough.</text></row>
    <row><text>An umbrella stands open on the ledge, eaten down to the ribs.</text></row>
    <row><text>Every rat here runs along the left wall. You are on the right.</text></row>
    <row><text>A chandelier has been stored here, and has put on weight.</text></row>
    <row><text>Someone has chalked DON'T LOOK, and then a smear.</text></row>
    <row><text>A bat lets go of the roof, and the roof comes with it.</text></row>
    <row><text>The lettering over an arch is running.</text></row>
    <row><text>A ham hangs from a hook, far too green.</text></row>
    <row><text>A swallow's nest overhead is breathing in and out.</text></row>
    <row><text>The ladder's top rung comes away like toffee.</text></row>
    <row><text>A pipe has been bandaged, and the bandage is soaked through.</text></row>
    <row><text>There is a ring of clean bones here, all looking up.</text></row>
    <row><text>A stone lion's tongue gets longer.</text></row>
    <row><text>A wreath caught in the grating has come back to life.</text></row>
    <row><text>Your shout comes back muffled, from straight above.</text></row>
    <row><text>A painted sky has one cloud of the wrong colour.</text></row>
    <row><text>A row of pickle jars stands on a beam. One has no jar.</text></row>
    <row><text>The echo of the drips is one drip short.</text></row>
    <row><text>A cobweb sags under something that is not dew.</text></row>
    <row><text>A speaking tube clears its throat.</text></row>
    <row><text>The shadow of the arch arrives a little after the light.</text></row>
  </table>

  <table id="sewer-places">
    <row><text>at a meeting of five pipes</text></row>
    <row><text>under a street grating</text></row>
    <row><text>on a drowned staircase</text></row>
    <row><text>beside a jammed waterwheel</text></row>
    <row><text>in a culvert lined with headstones</text></row>
    <row><text>below the embalmers' outfall</text></row>
    <row><text>at a weir of wedged coffins</text></row>
    <row><text>in a tunnel shaped like an egg</text></row>
    <row><text>on a towpath for very small horses</text></row>
    <row><text>under a well, far from its bucket</text></row>
    <row><text>among the piles of a sunken bridge</text></row>
    <row><text>in a settling tank</text></row>
    <row><text>beside a stranded funeral barge</text></row>
    <row><text>at a bend scoured smooth as a plate</text></row>
    <row><text>in a siphon, between two plunges</text></row>
    <row><text>below the palace kitchens</text></row>
    <row><text>at a screen clogged with wreaths</text></row>
    <row><text>in a passage tiled with teeth</text></row>
    <row><text>on an aqueduct over another drain</text></row>
    <row><text>by a shrine to the patron of rats</text></row>
    <row><text>in a thicket of yew roots</text></row>
    <row><text>at a door painted on the wall</text></row>
    <row><text>under a dripping crypt</text></row>
    <row><text>beside a whirlpool</text></row>
    <row><text>in a gallery of numbered valves</text></row>
    <row><text>where the dyers' drain runs purple</text></row>
    <row><text>on a bank of candle wax</text></row>
    <row><text>at the foot of a ladder with no top</text></row>
    <row><text>in a street that was built over</text></row>
    <row><text>beside a milestone marked zero</text></row>
    <row><text>at a ford of stepping skulls</text></row>
    <row><text>where two tunnels miss by a yard</text></row>
    <row><text>in the ribs of something that got stuck</text></row>
    <row><text>under a fallen temple bell</text></row>
    <row><text>at a workmen's bench, with lunch laid</text></row>
    <row><text>in a spiral that only goes down</text></row>
    <row><text>by a heap of wishing coins</text></row>
    <row><text>behind a waterfall of ash</text></row>
    <row><text>at a lock with both gates gone</text></row>
    <row><text>in a pipe patched with shields</text></row>
    <row><text>at a turnstile for the dead</text></row>
    <row><text>under the mint, where the mud glitters</text></row>
    <row><text>in a culvert papered with old wills</text></row>
    <row><text>beside a ferry chained to a drowned mule</text></row>
    <row><text>on a weir of church pews</text></row>
    <row><text>below a prison's one small drain</text></row>
    <row><text>at a grating bent outwards</text></row>
    <row><text>in a tunnel dug from both ends, badly</text></row>
    <row><text>by a statue of the engineer, up to his chin</text></row>
    <row><text>among the stilts of an eel-catcher's hut</text></row>
    <row><text>on a beach of false teeth</text></row>
    <row><text>where the tanners' drain meets the perfumers'</text></row>
    <row><text>in a chimney that has fallen on its side</text></row>
    <row><text>at a signpost with all its arms sawn off</text></row>
    <row><text>under a fountain, among its works</text></row>
    <row><text>beside a royal hearse, on its roof</text></row>
    <row><text>in a reef of oysters grown on urns</text></row>
    <row><text>on a plank bridge made of doors</text></row>
    <row><text>by a sluice wedged open with a throne</text></row>
    <row><text>under a hatch that someone is sweeping</text></row>
    <row><text>in a nest of lost umbrellas</text></row>
    <row><text>at a row of boots, bricked into the floor</text></row>
    <row><text>below the school for mourners</text></row>
    <row><text>in a lime kiln, half under water</text></row>
    <row><text>at a net strung with warning bells</text></row>
    <row><text>on the roof of a sunken chapel</text></row>
    <row><text>by a tap that runs with sand</text></row>
    <row><text>in a bend where all the corks end up</text></row>
    <row><text>at a wall scratched with flood counts</text></row>
    <row><text>under an orchard, pelted with windfalls</text></row>
  </table>
</tables>
