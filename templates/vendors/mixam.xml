<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="../schema/vendor.rng"?>
<vendor name="Mixam" checked="2026-12">
  <source url="https://mixam.com/support/bleed">Bleed and safe area.</source>
  <source url="https://mixam.ca/support/pagecount">Page multiples.</source>
  <source url="https://mixam.com/support/filesetup">At second hand: binding margin, colour, least pages.</source>
  <notice>These are the rules of Mixam's US site; the UK site asks for 3 mm of bleed.</notice>

  <page bleed="0.125in" bleed-at-binding="yes" safe="0.25in"/>
  <trim size="digest"/>
  <trim size="a5"/>
  <trim size="6x9"/>
  <trim size="letter"/>
  <trim size="a4"/>
  <gutter margin="0.5in"/>

  <!-- The spine's width is shown in the cart. Some papers need 48 pages to be perfect bound. -->
  <binding name="perfect" least="32" multiple="4"/>
  <binding name="saddle" least="4" multiple="4"/>
  <stock name="white" inks="black"/>
  <stock name="colour" inks="cmyk"/>

  <!-- Mixam states none of the figures below but the cover's safe area: they are Rollpress's own. -->
  <print ink-limit="240" min-tint="5" min-line="0.25pt" min-ppi="300"/>
  <cover inks="cmyk" safe="0.25in" spine-text-from="80" spine-clear="0.0625in"/>
  <barcode width="2in" height="1.2in"/>
</vendor>
