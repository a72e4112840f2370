<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="schema/template.rng"?>
<!-- One sheet to run a game from: the short form, fitted to a single page. -->
<template form="short" paper="a4">
  <margins top="11mm" bottom="14.5mm" inner="12.5mm" outer="12.5mm"/>
  <type size="10pt" floor="8.5pt"/>
  <columns count="2" gap="1.6"/>
  <front title="banner"/>
  <pages limit="1" fill="yes"/>
  <images width="1" height="0.35"/>
</template>
