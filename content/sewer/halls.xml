<?xml version="1.0" encoding="UTF-8"?>
<!-- The five halls. `text` is for the full form and `brief` for the handout; `tag` is the label by which
     the others cite its number, so they read well in any order. -->
<tables>
  <table id="sewer-entrance">
    <row>
      <name>The Entrance Hall</name>
      <label>Entrance</label>
      <tag>entrance</tag>
      <motif>art/shabti.svg</motif>
      <picture>A clay servant</picture>
      <shape>{{let vault = draw sewer-vaults}}{{vault: shape}}</shape>
      <look>{{vault: text}}</look>
      <sight>A clay servant, waist-high and glazed blue, looks up from its sweeping.</sight>
      <text>{{let servant = draw sewer-shabti}}This is **{{servant: name}}**, a shabti, who {{servant: text}}. It speaks only the builders' tongue: DC {{dc}} Society or {{lore}}, or a turn of mime. It knows that the tunnels flood every hundred minutes, that the halls stay dry, and that three Keepers hold the keys. It has not heard from the third in years. Whatever is lost in the drains washes up on its steps after the next flood.</text>
      <brief>{{servant: name}}, a shabti (clay servant), {{servant: text}}. It can explain the floods and the three keys, but only in the old tongue (Society {{dc}}).</brief>
      <stats>&gt; [!stat]&#10;&gt; **Shabti** · AC 18, saves +8, hoe +10 (1d8+4). It flees if hurt. 30&amp;nbsp;HP:&amp;nbsp;{{blank 5}}</stats>
      <quirk/>
      <feature_name>{{let feature = draw sewer-features}}{{feature: name}}</feature_name>
      <feature_use>{{feature: text}}</feature_use>
      <find_name>{{let find = draw sewer-finds}}{{find: name}}</find_name>
      <find_use>{{find: text}}</find_use>
    </row>
  </table>

  <table id="sewer-halls" die="d4">
    <row on="1">
      <name>Hall of the First Keeper</name>
      <label>First Keeper</label>
      <tag>first</tag>
      <motif>art/golem.svg</motif>
      <picture>A glass giant with a key in its hip</picture>
      <shape>{{let vault = draw sewer-vaults}}{{vault: shape}}</shape>
      <look>{{vault: text}}</look>
      <sight>Your light bends, and the bend is a giant made of glass. A stone key shows through its hip.</sight>
      <text>{{let habit = draw sewer-habits}}The **glass golem** keeps its key behind a hinged pane. It attacks anyone that it catches within ten feet, but never leaves the hall. It {{habit}}. Stealing the key takes Stealth and then Thievery, each at DC {{dc + 4}}, or {{dc}} for a thief who makes use of that habit.</text>
      <brief>A glass golem has a **key** behind a pane in its hip, and attacks within ten feet. It {{habit}}. Theft: Stealth, then Thievery, {{dc + 4}} ({{dc}} using that habit).</brief>
      <stats>&gt; [!stat]&#10;&gt; **Glass golem** · AC 25, saves +15, Perception +16, blades +19 (2d8+9). Blunt weapons deal 5 extra. 130&amp;nbsp;HP:&amp;nbsp;{{blank 5}}</stats>
      <quirk>{{draw sewer-keys}}</quirk>
      <feature_name>{{let feature = draw sewer-features}}{{feature: name}}</feature_name>
      <feature_use>{{feature: text}}</feature_use>
      <find_name>{{let find = draw sewer-finds}}{{find: name}}</find_name>
      <find_use>{{find: text}}</find_use>
    </row>
    <row on="2">
      <name>Hall of the Second Keeper</name>
      <label>Second Keeper</label>
      <tag>second</tag>
      <motif>art/attended.svg</motif>
      <picture>A glass giant between two clay servants</picture>
      <shape>{{let vault = draw sewer-vaults}}{{vault: shape}}</shape>
      <look>{{vault: text}}</look>
      <sight>A glass giant stands on a pedestal, with a stone key inside its hip. Two small clay servants are bowing to it.</sight>
      <text>{{let habit = draw sewer-habits}}{{let elder = draw sewer-shabti}}{{let junior = draw sewer-shabti}}This **glass golem** attacks anyone caught on its pedestal. It {{habit}}. To steal the key, roll Stealth and then Thievery at DC {{dc + 4}} ({{dc}} with the help of that habit).&#10;&#10;Two shabti watch the steps, and shout if they see a thief. **{{elder: name}}** {{elder: text}}; **{{junior: name}}** {{junior: text}}. They love the golem and care nothing for its key. The pudding in hall {{see pudding}} ate its iron brother, and they fear that it will come here next. **Once the pudding is dead, they look the other way.** While it lives, they offer that bargain in mime.</text>
      <brief>A glass golem on a pedestal has a **key** in its hip. It {{habit}}. Theft: Stealth, then Thievery, {{dc + 4}} ({{dc}} using that habit). The shabti {{elder: name}} and {{junior: name}} shout at any thief, unless the pudding in hall {{see pudding}} is dead; they will offer that bargain.</brief>
      <stats>&gt; [!stat]&#10;&gt; **Glass golem** · AC 25, saves +15, Perception +16, blades +19 (2d8+9). Blunt weapons deal 5 extra. 130&amp;nbsp;HP:&amp;nbsp;{{blank 5}}&#10;&gt;&#10;&gt; **Two shabti** · AC 18, saves +8, hoe +10 (1d8+4). 30&amp;nbsp;HP&amp;nbsp;each:&amp;nbsp;{{blank 4}},&amp;nbsp;{{blank 4}}</stats>
      <quirk>{{draw sewer-keys}}</quirk>
      <feature_name>{{let feature = draw sewer-features}}{{feature: name}}</feature_name>
      <feature_use>{{feature: text}}</feature_use>
      <find_name>{{let find = draw sewer-finds}}{{find: name}}</find_name>
      <find_use>{{find: text}}</find_use>
    </row>
    <row on="3">
      <name>Hall of the Third Keeper</name>
      <label>Third Keeper</label>
      <tag>pudding</tag>
      <motif>art/pudding.svg</motif>
      <picture>A black ooze with a key stuck in it</picture>
      <shape>{{let vault = draw sewer-vaults}}{{vault: shape}}</shape>
      <look>{{vault: text}}</look>
      <sight>Two huge iron feet stand by themselves, pitted like cheese. Beyond them a stone key pokes out of something black.</sight>
      <text>{{let way = sewer-puddings}}The **black pudding** has dissolved the iron golem, and the key is stuck half inside it. It {{way}}. Snatching the key takes DC {{dc + 4}} Athletics, and earns a lash whether it works or not. News of its death wins over the shabti in hall {{see second}}.&#10;&#10;**This fight can kill the whole party.** Show what the acid did to the iron, and leave a way out.</text>
      <brief>The black pudding that ate the iron golem has the **key** stuck in it (Athletics {{dc + 4}}, and take a lash). It {{way}}. *It can kill them all: leave a way out.*</brief>
      <stats>&gt; [!stat]&#10;&gt; **Black pudding** · AC 13, saves +10, speed 15 feet, lash +17 (2d6+8 acid, and grabbed: Escape DC 25). Edges and points only split it into two, which share its hit points. It spoils metal and wood, but not stone. 150&amp;nbsp;HP:&amp;nbsp;{{blank 5}}</stats>
      <quirk>{{draw sewer-keys}}</quirk>
      <feature_name>{{let feature = draw sewer-features}}{{feature: name}}</feature_name>
      <feature_use>{{feature: text}}</feature_use>
      <find_name>{{let find = draw sewer-finds}}{{find: name}}</find_name>
      <find_use>{{find: text}}</find_use>
    </row>
    <row on="4">
      <name>Hall of the Archive Gate</name>
      <label>Archive Gate</label>
      <tag>gate</tag>
      <motif>art/gate.svg</motif>
      <picture>A round door with three keyholes</picture>
      <shape>{{let vault = draw sewer-vaults}}{{vault: shape}}</shape>
      <look>{{vault: text}}</look>
      <sight>A round door fills one wall, with three keyholes in it. Beside it a stair winds up into the dark, and something is moaning at the top.</sight>
      <text>{{let wights = 17 + d5}}{{let moan = sewer-moans}}No force or spell moves the gate. It opens on [the archive](#inside-the-archive) when **all three keys are turned at once**.&#10;&#10;The stair ends at a locked door (Thievery DC {{dc}}). Behind it are **{{words wights}} wights** and nothing worth having. Anyone who listens hears them {{moan}}. If let out, they follow the party until the next flood takes them.</text>
      <brief>Only **all three keys**, turned at once, open the archive. The catch: {{archive}} Up a stair, behind a locked door, {{words wights}} wights are {{moan}}.</brief>
      <stats>&gt; [!stat]&#10;&gt; **Wight** · AC 19, saves +9, claw +11 (1d8+4, and Fortitude DC 18 or drained 1). Two fit abreast on the stair. 45&amp;nbsp;HP&amp;nbsp;each:&amp;nbsp;{{blank 4}},&amp;nbsp;{{blank 4}}&#10;&gt;&#10;&gt; Slain {{boxes wights}}</stats>
      <quirk/>
      <feature_name>{{let feature = draw sewer-features}}{{feature: name}}</feature_name>
      <feature_use>{{feature: text}}</feature_use>
      <find_name>{{let find = draw sewer-finds}}{{find: name}}</find_name>
      <find_use>{{find: text}}</find_use>
    </row>
  </table>
</tables>
