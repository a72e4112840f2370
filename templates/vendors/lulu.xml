<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/vendor.rng"?>
<vendor name="Lulu" checked="2026-12">
  <source url="https://help.lulu.com/en/support/solutions/articles/64000255519">Bleed, fonts, transparency.</source>
  <source url="https://help.lulu.com/en/support/solutions/articles/64000255583">Safe area.</source>
  <source url="https://help.lulu.com/en/support/solutions/articles/64000255590">Colour, images.</source>
  <source url="https://assets.lulu.com/media/guides/en/lulu-book-creation-guide.pdf">At second hand: gutters, spine, ink, tints.</source>
  <source url="https://assets.lulu.com/media/specs/lulu-print-api-spec-sheet.xlsx">At second hand: page counts.</source>
  <source url="http://www.lulu.com/help/space_for_isbn">The barcode, as of 2008.</source>

  <page bleed="0.125in" bleed-at-binding="yes" safe="0.5in"/>
  <trim size="digest"/>
  <trim size="a5"/>
  <trim size="6x9"/>
  <trim size="letter"/>
  <trim size="a4"/>
  <!-- The guide gives 0.625 in from 61 to 150 pages; 0.7 in also meets the help page. -->
  <gutter up-to="60" margin="0.5in"/>
  <gutter up-to="150" margin="0.7in"/>
  <gutter up-to="400" margin="1in"/>
  <gutter up-to="600" margin="1.125in"/>
  <gutter margin="1.25in"/>

  <binding name="perfect" least="32" most="800" multiple="4"/>
  <binding name="saddle" least="4" most="48" multiple="4"/>
  <stock name="white" inks="black" pages-per-inch="444" extra="0.06in"/>
  <stock name="cream" inks="black" pages-per-inch="444" extra="0.06in"/>
  <stock name="colour" inks="rgb" pages-per-inch="444" extra="0.06in"/>
  <stock name="magazine" inks="rgb" pages-per-inch="460" extra="0.06in"/>

  <!-- Lulu states no thinnest line: 0.25 pt is Rollpress's own floor. -->
  <print ink-limit="270" min-tint="21" min-line="0.25pt" min-ppi="300"/>
  <cover inks="rgb" safe="0.5in" spine-text-from="81" spine-clear="0.125in"/>
  <barcode width="3.625in" height="1.25in"/>
</vendor>
