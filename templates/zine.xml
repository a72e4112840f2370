<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="schema/template.rng"?>
<!-- A booklet to fold and staple: the full form, starting under its title. -->
<template form="full" paper="a5">
  <margins top="13mm" bottom="17mm" inner="14mm" outer="13mm" mirror="yes"/>
  <type size="10pt" floor="8.5pt"/>
  <columns count="auto" gap="1.6"/>
  <front title="block" depth="2"/>
  <pages numbers="yes" chapters="run-on"/>
  <images width="1" height="0.6"/>
</template>
