<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="schema/template.rng"?>
<!-- One sheet folded in three: a cover, and the full form on the other five panels. -->
<template form="full" paper="97x210mm">
  <margins top="10mm" bottom="10mm" inner="8mm" outer="8mm"/>
  <type size="9.5pt" floor="8pt"/>
  <columns count="1" gap="1.4"/>
  <front title="cover" depth="2"/>
  <pages fold="trifold" limit="6" fill="yes" numbers="no"/>
  <images width="1" height="0.45"/>
</template>
