<?xml version="1.0" encoding="UTF-8"?>
<!-- Additions to the game: where the party is, why, and what it learns. -->
<tables>
  <table id="sewer-cities">
    <row><name>Ossuar</name><detail>where the dead have the houses and the living camp in the squares</detail></row>
    <row><name>Vael Morrow</name><detail>whose every street is named after a funeral</detail></row>
    <row><name>Old Ketterin</name><detail>where the tombs have chimneys, and some of them smoke</detail></row>
    <row><name>Hushmere</name><detail>where it is an offence to speak above a murmur</detail></row>
    <row><name>Saint Orrow</name><detail>whose bells are rung with the clappers wrapped in wool</detail></row>
    <row><name>Ninevault</name><detail>built nine times, each on the roofs of the last</detail></row>
    <row><name>Carrow Deep</name><detail>where rent is still collected from the dead</detail></row>
    <row><name>Ull</name><detail>whose builders left one night with the tables laid</detail></row>
    <row><name>Pallmark</name><detail>where the only shops sell wreaths and locks</detail></row>
    <row><name>Low Sepulchre</name><detail>which sinks by a doorstep every ten years</detail></row>
    <row><name>Ashkelune</name><detail>where the statues are buried and the dead stand on plinths</detail></row>
    <row><name>Tarn Ebbing</name><detail>whose fountains have run for an age with nobody to drink</detail></row>
    <row><name>Mourne</name><detail>where the mourners have been hired in perpetuity</detail></row>
    <row><name>Quietus</name><detail>whose gates open only inwards</detail></row>
    <row><name>Yarrowgrave</name><detail>where bees have filled the royal tombs with honey</detail></row>
    <row><name>Sarn Dolour</name><detail>whose avenues are paved with headstones, face down</detail></row>
    <row><name>Ember Lying</name><detail>where one lamp is kept lit for every king</detail></row>
    <row><name>Withering</name><detail>whose last census counted four million, none alive</detail></row>
    <row><name>Cold Harbour</name><detail>where the dead are laid in boats, far from any sea</detail></row>
    <row><name>Isk</name><detail>where each tomb has a letterbox, and the post still goes</detail></row>
  </table>

  <table id="sewer-errands">
    <row><patron>A duchess in exile</patron><want>the true list of kings</want><fee>{{(d4 + 3) * 100}} gp and a barony, when she has one</fee></row>
    <row><patron>The Gravediggers' Guild</patron><want>the deed to the burial ground</want><fee>{{(d4 + 2) * 100}} gp and a free funeral each</fee></row>
    <row><patron>A physician with a cough</patron><want>the cure for the grey sweat</want><fee>{{(d4 + 4) * 100}} gp and her house, if it comes too late</fee></row>
    <row><patron>A boy king's nurse</patron><want>the record of his birth</want><fee>{{(d4 + 2) * 100}} gp in christening spoons</fee></row>
    <row><patron>A bankrupt admiral</patron><want>the chart of the sunken strait</want><fee>{{(d4 + 2) * 100}} gp and a tenth of the salvage</fee></row>
    <row><patron>A talking raven</patron><want>the wording of its curse</want><fee>{{(d4 + 3) * 100}} gp in other people's rings</fee></row>
    <row><patron>The city's last magistrate</patron><want>the pardon that was never sent</want><fee>{{(d4 + 2) * 100}} gp and one acquittal in advance</fee></row>
    <row><patron>A heretic abbess</patron><want>the first draft of the creed</want><fee>{{(d4 + 3) * 100}} gp in altar plate</fee></row>
    <row><patron>A dwarven bank</patron><want>the ledger of the crown's debts</want><fee>{{(d4 + 5) * 100}} gp, less charges</fee></row>
    <row><patron>An ambassador</patron><want>the lost half of a peace treaty</want><fee>{{(d4 + 3) * 100}} gp and safe conduct anywhere</fee></row>
    <row><patron>A widow of nine husbands</patron><want>her contract with the first</want><fee>{{(d4 + 4) * 100}} gp and their wardrobes</fee></row>
    <row><patron>A bell-founder</patron><want>the recipe for silent bronze</want><fee>{{(d4 + 2) * 100}} gp and the first casting</fee></row>
    <row><patron>The river's priest</patron><want>the river's real name</want><fee>{{(d4 + 2) * 100}} gp and free passage for life</fee></row>
    <row><patron>A retired assassin</patron><want>the order that she was given</want><fee>{{(d4 + 3) * 100}} gp and the names of her pupils</fee></row>
    <row><patron>A dying astronomer</patron><want>the date of the next black sun</want><fee>{{(d4 + 2) * 100}} gp and his tower</fee></row>
    <row><patron>The ghost of a clerk</patron><want>the page that he misfiled</want><fee>{{(d4 + 3) * 100}} gp from under his floor</fee></row>
    <row><patron>A besieged town</patron><want>the plan of its own secret tunnel</want><fee>{{(d4 + 2) * 100}} gp and a statue each</fee></row>
    <row><patron>A dragon's solicitor</patron><want>the inventory of a stolen hoard</want><fee>{{(d4 + 5) * 100}} gp and his client's indifference</fee></row>
    <row><patron>An opera house</patron><want>the last act of a banned tragedy</want><fee>{{(d4 + 2) * 100}} gp and a box for ever</fee></row>
    <row><patron>A pair of rival twins</patron><want>the midwife's note of who came first</want><fee>{{(d4 + 3) * 100}} gp, half from each</fee></row>
  </table>

  <table id="sewer-delays">
    <row><text>A rival crew is two nights behind, with better maps.</text></row>
    <row><text>Masons are coming to wall up the stair in three days.</text></row>
    <row><text>The fee drops by a quarter for each night that passes.</text></row>
    <row><text>The permit to dig runs out at dawn, and the next costs 100 gp a day.</text></row>
    <row><text>The rains are due in two nights, and then the halls will flood too.</text></row>
    <row><text>A state funeral will close the city for a month, starting in three days.</text></row>
    <row><text>The watchman at the stair takes 50 gp a night to have seen nothing.</text></row>
    <row><text>The patron's enemies arrest one friend of the party each morning.</text></row>
    <row><text>The only ship of the season sails in two days.</text></row>
    <row><text>An army is three days off, and means to camp here.</text></row>
    <row><text>The guide waiting at the stair will go home after one night, with the mules.</text></row>
    <row><text>Each night, more of the city's dead learn that there are visitors.</text></row>
    <row><text>The court that needs it sits in two days, and will not sit again.</text></row>
    <row><text>A forger is at work on a copy, and needs only three nights.</text></row>
    <row><text>The stair is crumbling, and loses a flight every night.</text></row>
    <row><text>Whoever sleeps down here dreams of the builders, and wakes without one memory.</text></row>
    <row><text>The patron is being poisoned, and has about three days.</text></row>
    <row><text>A priest has sworn to pour lamp oil down the drains on the second night.</text></row>
    <row><text>The story is out: each dawn brings a dozen more treasure hunters.</text></row>
    <row><text>The party's horses are pledged against a debt that falls due in two days.</text></row>
  </table>

  <!-- Follows "Inside,". -->
  <table id="sewer-archives">
    <row><text>a clerk of wax wants a signature in blood for each loan.</text></row>
    <row><text>everything has been copied onto the skin of one sleeping man.</text></row>
    <row><text>the shelves hold next year's records too.</text></row>
    <row><text>a fresh apple core lies on the reading desk.</text></row>
    <row><text>each of the party has a file, and one is stamped *closed*.</text></row>
    <row><text>the prize is chained to a lectern that screams.</text></row>
    <row><text>the patron's name is in the book of banned readers.</text></row>
    <row><text>there are two copies, and they differ by one word.</text></row>
    <row><text>the last archivist is still alive, and asks who won.</text></row>
    <row><text>a notice says that opening the gate lets the next flood in.</text></row>
    <row><text>nothing may leave unless a true secret is shelved in its place.</text></row>
    <row><text>the silverfish have eaten so much that they can talk.</text></row>
    <row><text>the ink fades an hour after it meets daylight.</text></row>
    <row><text>a lift rises to the cellar of the patron's worst enemy.</text></row>
    <row><text>the prize proves the opposite of what the patron hopes.</text></row>
    <row><text>a loan slip shows that the patron has had it out before.</text></row>
    <row><text>the builders have left a date for their return. It is soon.</text></row>
    <row><text>the prize turns out to be a slab that takes two to carry.</text></row>
    <row><text>a plan shows a fourth Keeper, and marks it *roaming*.</text></row>
    <row><text>a bell rings once, and far overhead every tomb door opens.</text></row>
  </table>
</tables>
