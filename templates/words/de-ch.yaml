# Swiss German, where it differs from de.yaml. The translations are model-written.
“{words}”: «{words}»
‘{words}’: ‹{words}›
"{feet} ft": "{feet} Fuss"
landing|role: Treppenfuss
rough|shape: unregelmässig
Close: Schliessen
A dungeon plan of 1 room, on squares of {feet} ft, with north at the top: Ein Verliesplan mit einem Raum, auf Feldern von {feet} Fuss, Norden ist oben
A dungeon plan of {count} rooms, on squares of {feet} ft, with north at the top: Ein Verliesplan mit {count} Räumen, auf Feldern von {feet} Fuss, Norden ist oben
road|road: Strasse
road|kind: Strasse
