<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="schema/template.rng"?>
<!-- A bound book: title page, credits, contents, running heads and page references. -->
<template form="full" paper="6x9">
  <margins top="21mm" bottom="21mm" inner="19mm" outer="15.5mm" mirror="yes"/>
  <type size="10.5pt" floor="8.5pt"/>
  <columns count="auto" gap="1.8"/>
  <front title="page" credits="yes" contents="yes" depth="2"/>
  <pages numbers="yes" heads="yes" references="yes" chapters="new-page"/>
  <images width="1" height="0.7"/>
</template>
