plural rule: french
“{words}”: "«\_{words}\_»"
‘{words}’: ‹{words}›
and: "&"
seed {seed}: "{seed}!"
by {author}: od {author}
"{rank} of {suit}": "{suit} {rank}"
"{feet} ft": "{feet}′"
entrance|role: "*wejście*"
Tip|callout: Rada
By {author}: Od {author}
"Licence: {licence}": "{licence}"
north|direction: północ
Referee’s edition: MG
