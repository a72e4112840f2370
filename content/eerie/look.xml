<?xml version="1.0" encoding="UTF-8"?>
<!-- A fairy tale read by night: the gothic's book face, under swash headings in midnight blue. -->
<theme extends="gothic" typefaces="Alegreya, Alegreya Sans and Berkshire Swash (SIL Open Font License 1.1)" bullet="✦">
  <font role="display" regular="rollpress:fonts/BerkshireSwash-Regular.ttf" capitals="no"/>
  <colours ink="black" accent="#22307a" rule="#22307a" tint="#eceffa"/>

  <style name="body" leading="1.24" marker="accent"/>
  <style name="title" size="3.7" leading="1.08"/>
  <style name="subtitle" colour="accent"/>
  <style name="h2" size="1.45" line="#b58a1e"/>
  <style name="h3" colour="accent" marker="accent"/>
  <style name="table-head" frame="band" fill="accent" colour="white"/>
  <style name="callout-title" size="1.1"/>
  <style name="note" frame="rounded" fill="#fdf6e0" line="#b58a1e"/>
  <style name="stat" frame="rounded" line="#b9c1e6" padding="0.75" strong="accent"/>

  <!-- The game has no chapters, so this stands only on a mini-zine's front panel and over a book's contents. -->
  <ornament place="chapter" file="art/hill.svg" height="5.5"/>
  <ornament place="title" file="art/procession.svg" height="6"/>
</theme>
