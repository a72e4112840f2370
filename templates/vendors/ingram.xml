<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/vendor.rng"?>
<vendor name="IngramSpark" checked="2026-12">
  <source url="https://www.ingramspark.com/blog/file-requirements-for-print-books">Safe area, fonts, the blank last page.</source>
  <source url="https://help.ingramspark.com/hc/en-us/articles/5338619119245">Colour and ink.</source>
  <source url="https://help.lightningsource.com/hc/en-us/articles/360021475971">Page multiples.</source>
  <source url="https://help.lightningsource.com/hc/en-us/articles/5294124541453">The barcode.</source>
  <source url="https://www.ingramspark.com/hubfs/downloads/file-creation-guide.pdf">At second hand: bleed, page counts, spine text, images.</source>
  <notice>IngramSpark may refuse books made by automated means, or one text in several sizes.</notice>

  <page bleed="0.125in" safe="0.5in" blank-last="yes" small-up-to="6.14x9.21in"/>
  <trim size="digest"/>
  <trim size="a5"/>
  <trim size="6x9"/>
  <trim size="letter"/>
  <trim size="a4"/>

  <!-- The spine's width comes only from the vendor's template generator. -->
  <binding name="perfect" least="18" most="1200" multiple="4" small-multiple="6"/>
  <stock name="white" inks="black"/>
  <stock name="cream" inks="black" most="1050"/>
  <stock name="colour" inks="cmyk"/>

  <!-- It states no thinnest line or palest tint: these floors are Rollpress's own. -->
  <print ink-limit="240" min-tint="5" min-line="0.25pt" min-ppi="300"/>
  <pdfx condition="CGATS TR 001" info="SWOP, coated paper"/>
  <cover inks="cmyk" safe="0.25in" spine-text-from="48" spine-clear="0.0625in"/>
  <barcode width="1.75in" height="1in" white="yes"/>
</vendor>
