<?xml version="1.0" encoding="UTF-8"?>
<!-- The bundled book with narrower margins, so that the maps are larger. -->
<template extends="book">
  <margins top="18mm" bottom="17mm" inner="16mm" outer="13.5mm" mirror="yes"/>
  <columns gap="1.5"/>
</template>
