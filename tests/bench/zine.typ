// The zine template and the gothic theme, as nearly as Typst's own rules give them.
#set document(title: "Sample")
#set page(paper: "a5", numbering: "1",
  margin: (top: 13mm, bottom: 17mm, inside: 14mm, outside: 13mm))
#set text(font: "Alegreya", size: 10pt, lang: "en", hyphenate: true,
  top-edge: 0.8em, bottom-edge: -0.2em)
#set par(justify: true, leading: 0.27em, spacing: 0.77em)
#show heading: set text(font: "Grenze Gotisch", size: 16pt)
#show heading: set block(above: 13pt, below: 5pt)
#set table(stroke: none, inset: (x: 4pt, y: 2.5pt),
  fill: (_, y) => if y > 0 and calc.even(y) { luma(237) })
#show table: set text(font: "Alegreya Sans", size: 9.3pt)
#show table: set par(justify: false, leading: 0.17em)
#show table.cell.where(y: 0): set text(weight: "bold")
