<?xml version="1.0" encoding="UTF-8"?>
<!-- The post’s four card tables. A check reads `target`, which is set for each level. -->
<tables>
  <table id="delve-place" die="cards">
    <row on="A">
      <name>{{pick a temple to a god who must not be woken / a shrine where pilgrims came to be forgotten / a convent that prayed downwards}}</name>
      <trace>kneeling-hollows worn in the floor</trace>
    </row>
    <row on="K">
      <name>{{pick a fortress with its walls facing down / a barracks for a war kept secret / an arsenal of siege drills}}</name>
      <trace>arrow slits in the floor</trace>
    </row>
    <row on="Q">
      <name>{{pick a farm for luminous mushrooms / a hatchery for blind carp / an orchard of grafted salt}}</name>
      <trace>numbered troughs</trace>
    </row>
    <row on="J">
      <name>{{pick a spa for those who could not bear daylight / a pleasure garden of carved trees / a retreat where kings came to sleep}}</name>
      <trace>a rack of stone slippers</trace>
    </row>
    <row on="10">
      <name>{{pick a bank vault for a dead currency / a treasury of confiscated crowns / a store for the last seeds of everything}}</name>
      <trace>a door with nine keyholes</trace>
    </row>
    <row on="9">
      <name>{{pick a college of echo-readers / an observatory aimed at the core / a library of rock samples}}</name>
      <trace>a slate of unfinished sums</trace>
    </row>
    <row on="8">
      <name>{{pick a crater left by a duel of wizards / a maze of saps and counter-saps / the hole where a siege ended}}</name>
      <trace>shields fused into the walls</trace>
    </row>
    <row on="7">
      <name>{{pick the tomb of a queen and all her tutors / an ossuary sorted by height / a grave dug for a giant who got better}}</name>
      <trace>a row of empty niches</trace>
    </row>
    <row on="6">
      <name>{{pick a smugglers’ road under the mountains / a toll tunnel between two enemies / a drovers’ short cut}}</name>
      <trace>a milestone with both towns chiselled off</trace>
    </row>
    <row on="5">
      <name>{{pick the den of a bear as big as a barn / a roost of flightless bats / a wyrm’s moulting place}}</name>
      <trace>a wall rubbed smooth by a flank</trace>
    </row>
    <row on="4">
      <name>{{pick the parlour of a thinking mould / the home of a sphinx in retirement / the counting house of a spider}}</name>
      <trace>a visitors’ book</trace>
    </row>
    <row on="3">
      <name>{{pick a bubble in an old lava flow / the bed of a vanished river / a hollow where a salt dome melted}}</name>
      <trace>a tide line far overhead</trace>
    </row>
    <row on="2" combine="2"/>
  </table>

  <table id="delve-abandoned" die="cards">
    <row on="A">
      <name>{{pick the only bridge fell and no food came / the lamp oil stopped arriving / a toll war closed the road}}</name>
      <trace>a heap of boiled boots</trace>
    </row>
    <row on="K">
      <name>{{pick everyone walked out one morning / those inside simply lost interest / its keepers left for a wedding and stayed}}</name>
      <trace>a meal laid and never eaten</trace>
    </row>
    <row on="Q">
      <name>{{pick a new cellar broke into something’s ceiling / they sank one shaft too many / a well began to be dug from the other end}}</name>
      <trace>a shaft capped in haste</trace>
    </row>
    <row on="J">
      <name>{{pick damp spoiled all that it was kept for / one crack made it useless / its secret was printed in an almanac}}</name>
      <trace>a notice of closure</trace>
    </row>
    <row on="10">
      <name>{{pick its work was finished / it did just what it was for / the last name on its list was ticked}}</name>
      <trace>a neatly swept floor</trace>
    </row>
    <row on="9">
      <name>{{pick something clever moved in and raised the rent / a voice from below took charge / pale envoys came up with a deed to it}}</name>
      <trace>orders scratched in a strange hand</trace>
    </row>
    <row on="8">
      <name>{{pick a better one opened down the valley / a drier site was found next door / fashion moved to a deeper hole}}</name>
      <trace>a signpost to somewhere else</trace>
    </row>
    <row on="7">
      <name>{{pick a cough went round / a fever turned skin to chalk / a sleeping sickness took all but one}}</name>
      <trace>doors daubed with crosses</trace>
    </row>
    <row on="6">
      <name>{{pick the roots came in / the water rose an inch a year / crystal grew over the doors}}</name>
      <trace>props and patches on every wall</trace>
    </row>
    <row on="5">
      <name>{{pick someone worked out what held the roof up / the walls proved to be slowly poisonous / they noticed that it was breathing}}</name>
      <trace>a warning in six languages</trace>
    </row>
    <row on="4">
      <name>{{pick a lamp was dropped in the wrong room / a feud ended with both sides inside / the main stair fell at the busiest hour}}</name>
      <trace>a long smear of soot</trace>
    </row>
    <row on="3">
      <name>{{pick the rats won / beetles ate everything softer than tin / the moths came in their millions}}</name>
      <trace>drifts of sprung traps</trace>
    </row>
    <row on="2" combine="2"/>
  </table>

  <table id="delve-sections" die="cards">
    <row on="A">
      <name>Pallid pampas</name>
      <tag>Pampas</tag>
      <look>{{pick White grass stands as high as your head from wall to wall, and has to be shouldered aside. / A prairie that never saw the sun fills the cavern. The stems are as pale as leeks, and close over your heads.}}</look>
      <check>STR {{target}} to run here; the rest act last.</check>
      <gist>Head-high white grass.</gist>
      <hint>{{pick White fluff drifts up it / A dry rustling comes up it / It makes everyone sneeze}}</hint>
      <texture>art/pampas.svg</texture>
    </row>
    <row on="K">
      <name>Clustered sinkholes</name>
      <tag>Sinkholes</tag>
      <look>{{pick Holes of every size riddle floor, wall and roof. A few go right through to the level below; many are lived in. / The rock is more hole than stone, from pinpricks to pits. Some drop to the next level, and from some comes breathing.}}</look>
      <gist>Holes in every surface.</gist>
      <hint>{{pick It hoots like a row of bottles / Its walls are pitted like a sponge / A dropped stone lands in several places}}</hint>
      <texture>art/sinkholes.svg</texture>
    </row>
    <row on="Q">
      <name>Giant badger sett</name>
      <tag>Sett</tag>
      <look>{{pick Claws as long as oars dug these runs, which kink without warning and often just stop. / The tunnel is round, rank and scored by enormous claws. It turns sharply, doubles back, and ends as if the digger lost interest.}}</look>
      <gist>Crooked, claw-dug runs.</gist>
      <hint>{{pick It stinks of musk / Five deep grooves run down it / A black and white hair lies in it, two yards long}}</hint>
      <texture>art/sett.svg</texture>
    </row>
    <row on="J">
      <name>Dolerite spurs</name>
      <tag>Spurs</tag>
      <look>{{pick Great black trunks of cooled lava cross an open gulf. They are smooth, but give a fair grip. / There is no floor, only smooth black columns leaning every way through the dark, like a dropped bundle of sticks.}}</look>
      <check>DEX {{target}} to cross unroped, or fall for 2d6.</check>
      <gist>Stone trunks across a gulf.</gist>
      <hint>{{pick A shout takes a long time to come back / It smells of a cold forge / Black six-sided chips litter it}}</hint>
      <texture>art/dolerite.svg</texture>
    </row>
    <row on="10">
      <name>Fossilwood halls</name>
      <tag>Fossilwood</tag>
      <look>{{pick Somebody built this. Paved corridors are panelled in timber long since turned to stone, and carved with things that you cannot place. / Flagstones run between walls of wainscot, with every knot turned to agate. The carvings seem to be instructions.}}</look>
      <gist>Corridors of petrified panelling.</gist>
      <hint>{{pick It has a stone skirting board / It smells faintly of polish / A splinter in it is made of agate}}</hint>
      <texture>art/fossilwood.svg</texture>
    </row>
    <row on="9">
      <name>Skeletal cathedral</name>
      <tag>Bones</tag>
      <look>{{pick The ribs of a vast dead beast hold up the earth. Where a bone has snapped, its dry marrow-way is a tunnel. / You walk down the inside of something that died before the hills. Its ribs meet overhead, and the broken ones are hollow enough to enter.}}</look>
      <gist>A vault of giant ribs.</gist>
      <hint>{{pick It is gritty with bone meal / It echoes like a church / A knuckle as big as a stool blocks half of it}}</hint>
      <texture>art/ribs.svg</texture>
    </row>
    <row on="8">
      <name>Deepweave</name>
      <tag>Deepweave</tag>
      <look>{{pick The walls are close-woven cloth of no known thread. Cut it, and there is more cloth behind, for yards. / Floor, wall and roof are one fine fabric, without a seam. A knife goes in to the hilt, and finds only more.}}</look>
      <gist>Walls of endless cloth.</gist>
      <hint>{{pick It swallows every sound / Grey lint has gathered at its lip / Its edge is hemmed}}</hint>
      <texture>art/weave.svg</texture>
    </row>
    <row on="7">
      <name>Dried lymph</name>
      <tag>Lymph</tag>
      <look>{{pick These were once vessels in something alive. Crusted and empty, they swell into rooms and pinch into crawls. / The passage balloons and narrows for no reason. A brown varnish flakes from it, left by whatever once flowed here.}}</look>
      <gist>Dead veins that swell and pinch.</gist>
      <hint>{{pick It is lined with yellow crust / It narrows and widens like a sausage / It smells of old bandages}}</hint>
      <texture>art/lymph.svg</texture>
    </row>
    <row on="6">
      <name>Keratin canyon</name>
      <tag>Keratin</tag>
      <look>{{pick Cliffs of horn and matted hair rise sheer on both sides, grained like a fingernail. / The gorge is walled with nail, ridged and yellow, and hairs like cables sprout from the cracks.}}</look>
      <check>INT {{target}} finds a weak point: cut past the threat.</check>
      <gist>Cliffs of nail and hair.</gist>
      <hint>{{pick It smells of singed hair / Scurf blows up it in flakes like plates / Its sides are ridged like a hoof}}</hint>
      <texture>art/keratin.svg</texture>
    </row>
    <row on="5">
      <name>Leather folds</name>
      <tag>Leather</tag>
      <look>{{pick From afar these valleys are the creases in an old boot. Close to, nobody can say what they are made of. / Deep wrinkles branch away on every side, brown and grained. The slopes are neither rock nor skin, and give a little.}}</look>
      <gist>Valleys like cracked hide.</gist>
      <hint>{{pick It creaks / It smells of saddles / Its floor is supple, and slightly warm}}</hint>
      <texture>art/leather.svg</texture>
    </row>
    <row on="4">
      <name>Stonepulp comb</name>
      <tag>Comb</tag>
      <look>{{pick Rock has been chewed to paste and spat into crooked cells, as wasps do with wood. / Grey, papery chambers are stuck together anyhow, and every wall shows the marks of jaws.}}</look>
      <gist>Cells of chewed rock.</gist>
      <hint>{{pick Its rim has been nibbled / Grey paper flaps in it / It is spattered with spat stone}}</hint>
      <texture>art/honeycomb.svg</texture>
    </row>
    <row on="3">
      <name>Drowned spirals</name>
      <tag>Spirals</tag>
      <look>{{pick Huge shells open out of one another in every direction, and something like thin milk lies in the low ones. / Each chamber curls into a smaller one, or out into another shell altogether. Cloudy white fluid stands in the dips.}}</look>
      <check>One chamber in three is flooded: swim, in the dark.</check>
      <gist>Linked shells and milky pools.</gist>
      <hint>{{pick You can hear the sea in it / It smells of sour milk / It is slick with mother-of-pearl}}</hint>
      <texture>art/spirals.svg</texture>
    </row>
    <row on="2">
      <name>Alloywool</name>
      <tag>Alloywool</tag>
      <look>{{pick Loose curls of wire cover everything. They sink underfoot like a mattress, and cannot be pulled apart. / Everything wears a fleece of twisted metal. Each step sinks to the knee, and no blade will part it.}}</look>
      <check>CON {{target}} or be fatigued: −2 to all scores until sleep.</check>
      <gist>Springy, matted wire.</gist>
      <hint>{{pick Your hair lifts towards it / The air from it tastes of pennies / A curl of wire springs out of it}}</hint>
      <texture>art/alloywool.svg</texture>
    </row>
  </table>

  <table id="delve-motives" die="cards">
    <row on="A">
      <name>This is the only way you know to find friends.</name>
      <question>When did that dawn on you?</question>
      <lure>a lonely guide who asks to come along</lure>
    </row>
    <row on="K">
      <name>Down here, your fury is useful.</name>
      <question>What keeps it in check at home?</question>
      <lure>a smug idol that begs to be smashed</lure>
    </row>
    <row on="Q">
      <name>This search has already cost you one of your family.</name>
      <question>Why must there not be a second?</question>
      <lure>their relative’s pack, neatly buckled</lure>
    </row>
    <row on="J">
      <name>Nobody else may reach Rico before you.</name>
      <question>What are you bringing her?</question>
      <lure>a rival’s camp, the ashes still warm</lure>
      <rico>yes</rico>
    </row>
    <row on="10">
      <name>You are after a substance found nowhere else.</name>
      <question>What will you make of it?</question>
      <lure>a thumb-thick vein of it, leading down</lure>
    </row>
    <row on="9">
      <name>You have a theory, and they laughed.</name>
      <question>Which proof do you still lack?</question>
      <lure>half of the proof, snapped off</lure>
    </row>
    <row on="8">
      <name>No one is mightier or more deserving than you.</name>
      <question>Who might be, all the same?</question>
      <lure>a weight that someone else has lifted</lure>
    </row>
    <row on="7">
      <name>You have not long to live.</name>
      <question>What will you leave behind?</question>
      <lure>a tomb, vacant, in their size</lure>
    </row>
    <row on="6">
      <name>You came for the wonders under the world.</name>
      <question>Which one can you not die without seeing?</question>
      <lure>a sketch of that wonder, with an arrow</lure>
    </row>
    <row on="5">
      <name>Somebody duped you into coming.</name>
      <question>How will you settle the score?</question>
      <lure>a receipt for their delivery</lure>
    </row>
    <row on="4">
      <name>You mean to be the hero that everyone has heard of.</name>
      <question>Who doubted you, and about what?</question>
      <lure>a stranger trapped and calling for help</lure>
    </row>
    <row on="3">
      <name>Rico’s discoveries are a fraud, and you will show it.</name>
      <question>Why can you not leave it alone?</question>
      <lure>one of Rico’s marvels, plainly real</lure>
      <rico>yes</rico>
    </row>
    <row on="2">
      <name>You and Rico are to be married.</name>
      <question>Where did you ask her?</question>
      <lure>Rico’s ring, hung on a piton</lure>
      <rico>yes</rico>
    </row>
  </table>

  <!-- One or two passages lead down to each level. `beside` keeps a fork from offering a terrain twice. -->
  <table id="delve-levels" die="d2">
    <row on="1"><ways>One passage leads{{let tier = level}}{{let beside = nothing}}{{let sections = cycle 1 Delve Caverns}}</ways></row>
    <row on="2">
      <ways>
        {{let tier = level}}
        {{let beside = nothing}}
        {{let sections = cycle 1 Delve Caverns}}
        {{let beside = sections at 1: terrains}}
        {{let sections = sections with (cycle 1 Delve Caverns)}}
        Two passages lead
      </ways>
    </row>
  </table>

  <!-- All that is rolled for one section. The figure reads `name`, `card`, `texture` and `mixed`. -->
  <table id="delve-caverns">
    <row>
      <name>
        {{repeat until not (beside has (terrain: tag))}}
        {{let drawn = cycle card}}
        {{let terrain = Delve Sections at drawn}}
        {{end}}
        {{let landmark = Delve Landmarks at drawn}}
        {{let terrains = nothing with (terrain: tag)}}
        {{let mixed = nothing}}
        {{if level >= 4 and d3 is 1}}
        {{let extra = cycle card}}
        {{let blend = Delve Sections at extra}}
        {{if extra: rank is not drawn: rank and not (beside has (blend: tag))}}
        {{let mixed = mixed with blend}}
        {{let terrains = terrains with (blend: tag)}}
        {{end}}
        {{end}}
        {{if drawn: suit is spades}}
        {{let threat = cycle Delve Fauna}}
        {{else if drawn: suit is hearts}}
        {{let threat = cycle Delve Poisons}}
        {{else if drawn: suit is clubs}}
        {{let threat = cycle Delve Obstructions}}
        {{else}}
        {{let threat = cycle Delve Hunters}}
        {{end}}
        {{terrain: tag}}{{each mixed as other}} and {{lower other: tag}}{{end}}
      </name>
      <card>{{drawn: key}}</card>
      <texture>{{terrain: texture}}</texture>
    </row>
  </table>
</tables>
