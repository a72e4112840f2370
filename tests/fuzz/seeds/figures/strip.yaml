kind: strip
space: 300
stops: [Ford, {motif: a.svg, count: 5, place: around}, {motif: tall.svg, place: instead}]
span: a.svg
sky: [flat.svg]
backdrop: a.svg
deck: 20
fog: yes
blank: 1
