<?xml version="1.0" encoding="UTF-8"?>
<!-- The six stops and the rumours. `text` is printed in both forms; `more` in the full one, as
     is `encore` for a stop that comes again; `brief` in the short one. -->
<tables>
  <table id="pier-encounters" die="d6" repeats="next-unmet">
    <row on="1" repeat="yes">
      <name>{{let n = d8}}{{let gang = cycle Pier Crab Habits}}{{cap plural words n crab}}</name>
      <text>{{agree n It hauls itself / They haul themselves}} over the edge, {{agree n knife / knives}} out, and {{agree n sidles / sidle}} round to cut off the shore. {{agree n It / One}} {{gang}}</text>
      <more>Anything small and sharp buys off one crab. Wedged under the boards is a hoard of {{2d6}} penknives and {{gang: hoard}}.</more>
      <encore>{{agree n A straggler comes / More come}} up between the planks, on the shoreward side. {{agree n It / One}} {{gang}} This hoard holds {{gang: hoard}}.</encore>
      <motif>art/crab.svg</motif>
      <count>{{n}}</count>
      <place>around</place>
    </row>
    <row on="2">
      <name>{{let gap = Pier Gaps}}The gap</name>
      <text>Twenty feet of deck and track are not there. Both handrails carry on across. {{gap}}</text>
      <brief>Hurried or laden: DEX save or fall in.</brief>
      <more>{{gap: twist}} Going slowly along a handrail is safe for anyone with both hands free. Burdened or hurried, it takes a DEX save not to fall in. The train crosses somehow, but never while it is watched.</more>
      <motif>art/gap.svg</motif>
      <place>instead</place>
    </row>
    <row on="3">
      <name>{{let angler = Pier Anglers}}{{let floss = Pier Flosses}}Two at the rail</name>
      <text>{{angler: name}} fishes for crabs with {{angler: bait}}. Her {{pick sister / aunt / landlady / old rival / widowed twin}} sells candy-floss at a penny a stick. The floss {{floss}}.</text>
      <more>Neither woman fights, and neither has looked at the shore in years. {{angler: name}} {{angler: wish}}; whoever obliges her learns which truths hold on this visit.</more>
      <motif>art/women.svg</motif>
    </row>
    <row on="4">
      <name>{{let door = Pier Doors}}A door over the water</name>
      <text>Stout wood, hung on nothing, fifty feet out where the fog begins. {{door}} Behind it is {{door: inside}}.</text>
      <brief>A DEX save ropes the handle.</brief>
      <more>The sill is level with the deck, and nothing is locked. A thrown line catches the handle on a DEX save. The door shuts a minute after it is let go, and anyone still inside washes ashore as if they had fallen in.</more>
      <motif>art/door.svg</motif>
    </row>
    <row on="5">
      <name>{{let rider = Pier Passengers}}A ticket from the train</name>
      <text>As the train trundles by, {{rider: who}} holds out a stub: “{{rider: words}}” While dry, it cancels one truth of the holder's choice.</text>
      <more>Hand over the ticket, and have the holder write a truth on it when they choose. It covers the whole party. Spray does it no harm; a fall, a spilt flask or a bleeding hand does.</more>
      <motif>art/train.svg</motif>
    </row>
    <row on="6">
      <name>{{let folk = draw 5 Pier Names}}Names underfoot</name>
      <text>Every plank is carved with a name. Each one read out calls its owner from the fog to attack. The second to come stays fifty feet off, and reads another each round.</text>
      <more>Say only that there are names; give the first two when someone asks what they say. Striking down the reader stops the roll-call. Whoever dies here is on a plank by the next visit.</more>
      <motif>art/names.svg</motif>
    </row>
  </table>

  <table id="pier-truths" title="Truths">
    <row>
      <name>Look back, and you are ashore</name>
      <text>Whoever turns to face the land, even in a fight, is standing at the toll booth, at once and alone. A mirror is safe, and so is walking backwards.</text>
    </row>
    <row>
      <name>Flasks turn to brine: no short rests</name>
      <text>All the water that the party carries goes salt, so nobody can rest to regain hp.</text>
    </row>
    <row>
      <name>Nobody can catch the train</name>
      <text>However fast they run, it stays a little ahead. When this fails, anyone can hop aboard.</text>
    </row>
    <row>
      <name>The train stops short of the end</name>
      <text>It sets riders down just where they got on. When this fails, it carries them past the next stop, which counts as met.</text>
    </row>
    <row>
      <name>The third rail is alive</name>
      <text>It peels up from the sleepers when touched, or when the party lingers ten minutes in one place, and herds them towards the edge.</text>
    </row>
  </table>

  <!-- From the simulated fights: by the number of crabs, the rounds that end nine in ten, and the chances in a hundred that one
       of four new characters falls, and that all do. -->
  <table id="pier-crab-odds" die="d8">
    <row on="1"><rounds>2</rounds><one>6</one><all>0</all></row>
    <row on="2"><rounds>3</rounds><one>22</one><all>0</all></row>
    <row on="3"><rounds>4</rounds><one>39</one><all>4</all></row>
    <row on="4"><rounds>5</rounds><one>54</one><all>21</all></row>
    <row on="5"><rounds>4</rounds><one>64</one><all>44</all></row>
    <row on="6"><rounds>3</rounds><one>67</one><all>50</all></row>
    <row on="7"><rounds>3</rounds><one>68</one><all>54</all></row>
    <row on="8"><rounds>2</rounds><one>69</one><all>55</all></row>
  </table>

  <table id="pier-warnings">
    <row><text>Whatever calls your name out there, keep your face to the sea.</text><who>a bait seller</who></row>
    <row><text>Nine miles I walked. One glance for home, and I was leaning on the turnstile.</text><who>a retired postman</who></row>
    <row><text>If your hat blows off behind you, buy another hat.</text><who>the milliner</who></row>
    <row><text>We sew blinkers for them that go. One peep at the town and it has you back.</text><who>a saddler</who></row>
    <row><text>Wave goodbye before you set out. Turn to do it after, and you never left.</text><who>the toll keeper</who></row>
    <row><text>Quickest way off that pier? Look over your shoulder.</text><who>a truant</who></row>
    <row><text>My sister only turned to see if I was following. She was home before me.</text><who>a cockle girl</who></row>
    <row><text>A stiff neck is worth two good legs out there. I sell draughts that give you one.</text><who>the chemist</who></row>
    <row><text>They pop up by my booth all day, still looking over one shoulder.</text><who>a shoeblack</who></row>
    <row><text>I went to paint the town from the sea. Never got as far as the first stroke.</text><who>a watercolourist</who></row>
    <row><text>Put the one who hears noises at the front, and tell him it's only you.</text><who>a drill sergeant</who></row>
    <row><text>No owl has ever got past the second lamp.</text><who>a bird stuffer</who></row>
  </table>

  <!-- One row for each of the other four truths. -->
  <table id="pier-rumours">
    <row>
      <truth>2</truth>
      <text>{{pick Drink your fill ashore. Out there a stoppered flask turns to sea. / I took tea in a bottle, and poured out brine and a shrimp. / There is no sitting down for a swig. It all comes out salt.}}</text>
      <who>{{pick the pump attendant / a temperance lecturer / a cracked old sailor}}</who>
    </row>
    <row>
      <truth>3</truth>
      <text>{{pick It goes at a stroll, that train, and I never gained an inch on it. / We put a greyhound after the train. He is still very upset. / Save your breath. The last carriage is always just out of reach.}}</text>
      <who>{{pick a champion runner / a bookmaker / a late commuter}}</who>
    </row>
    <row>
      <truth>4</truth>
      <text>{{pick Rode it three days, and got off beside my own dropped glove. / The board says All Stations. It says nothing about the end. / Thirty years I took that train, and never once saw buffers.}}</text>
      <who>{{pick a railway pensioner / a woman with a trunk / the lost property clerk}}</who>
    </row>
    <row>
      <truth>5</truth>
      <text>{{pick My uncle stepped on the middle rail. It picked him up and threw him. / Two rails are for the train. The other one is for you. / Count the rails. If you make it two, look above you.}}</text>
      <who>{{pick the deckchair boy / a one-armed platelayer / a scrap dealer}}</who>
    </row>
  </table>
</tables>
