<theme>
<page on="left opener" background="#eee" border="double"/>
<page on="right title" background="a.svg" border="a.svg" margin="0.1 0.05 0 0.2"/>
<heads left="title" right="entries" tabs="yes"/>
<ornament place="rule" file="a.svg" height="2"/>
</theme>
+++
<template extends="book" paper="a6" form="short">
<margins top="9mm" bottom="0.5in" inner="1cm" outer="20pt" mirror="yes"/>
<type size="9pt" floor="8pt"/>
<columns count="2" gap="1"/>
<front title="banner" credits="no" contents="yes" depth="2"/>
<pages limit="4" fill="yes" numbers="yes" heads="yes" references="no" chapters="right-page"/>
<images width="0.5" height="0.5"/>
</template>
