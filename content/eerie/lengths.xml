<?xml version="1.0" encoding="UTF-8"?>
<!-- Setbacks on the way home, at character levels 1, 3, 5 … 13. Half of all parties meet no more than `usual`, and
     nine in ten no more than `long`. A test holds these to a simulation of the printed rules. -->
<tables>
  <table id="eerie-lengths">
    <row><bottom>1</bottom><wisdom>4</wisdom><text>{{let usual = 11, 10, 8, 7, 6, 5, 4}}{{let long = 13, 12, 11, 10, 8, 7, 6}}</text></row>
    <row><bottom>1</bottom><wisdom>7</wisdom><text>{{let usual = 10, 8, 7, 6, 4, 3, 3}}{{let long = 11, 10, 9, 8, 7, 6, 5}}</text></row>
    <row><bottom>1</bottom><wisdom>10</wisdom><text>{{let usual = 8, 7, 5, 4, 3, 2, 2}}{{let long = 10, 9, 8, 7, 6, 4, 3}}</text></row>
    <row><bottom>1</bottom><wisdom>13</wisdom><text>{{let usual = 7, 6, 4, 3, 2, 1, 1}}{{let long = 8, 7, 6, 5, 4, 3, 2}}</text></row>
    <row><bottom>1</bottom><wisdom>16</wisdom><text>{{let usual = 6, 4, 3, 2, 1, 1, 0}}{{let long = 7, 6, 5, 4, 3, 2, 1}}</text></row>
    <row><bottom>2</bottom><wisdom>4</wisdom><text>{{let usual = 11, 10, 9, 8, 7, 6, 6}}{{let long = 13, 12, 11, 10, 9, 8, 7}}</text></row>
    <row><bottom>2</bottom><wisdom>7</wisdom><text>{{let usual = 10, 9, 7, 6, 5, 5, 4}}{{let long = 11, 10, 9, 8, 7, 6, 6}}</text></row>
    <row><bottom>2</bottom><wisdom>10</wisdom><text>{{let usual = 8, 7, 6, 5, 4, 3, 3}}{{let long = 10, 9, 8, 7, 6, 5, 4}}</text></row>
    <row><bottom>2</bottom><wisdom>13</wisdom><text>{{let usual = 7, 6, 5, 4, 3, 2, 2}}{{let long = 8, 7, 6, 5, 4, 4, 3}}</text></row>
    <row><bottom>2</bottom><wisdom>16</wisdom><text>{{let usual = 6, 5, 3, 2, 2, 1, 1}}{{let long = 7, 6, 5, 4, 3, 3, 2}}</text></row>
    <row><bottom>3</bottom><wisdom>4</wisdom><text>{{let usual = 12, 10, 9, 8, 7, 7, 6}}{{let long = 13, 12, 11, 10, 9, 8, 8}}</text></row>
    <row><bottom>3</bottom><wisdom>7</wisdom><text>{{let usual = 10, 9, 8, 7, 6, 5, 5}}{{let long = 11, 10, 9, 8, 8, 7, 6}}</text></row>
    <row><bottom>3</bottom><wisdom>10</wisdom><text>{{let usual = 9, 7, 6, 5, 4, 4, 3}}{{let long = 10, 9, 8, 7, 6, 5, 5}}</text></row>
    <row><bottom>3</bottom><wisdom>13</wisdom><text>{{let usual = 7, 6, 5, 4, 3, 3, 2}}{{let long = 9, 7, 6, 5, 5, 4, 3}}</text></row>
    <row><bottom>3</bottom><wisdom>16</wisdom><text>{{let usual = 6, 5, 4, 3, 2, 1, 1}}{{let long = 7, 6, 5, 4, 4, 3, 2}}</text></row>
    <row><bottom>4</bottom><wisdom>4</wisdom><text>{{let usual = 12, 11, 9, 8, 8, 7, 7}}{{let long = 13, 12, 11, 10, 9, 9, 8}}</text></row>
    <row><bottom>4</bottom><wisdom>7</wisdom><text>{{let usual = 10, 9, 8, 7, 6, 6, 5}}{{let long = 12, 10, 9, 8, 8, 7, 6}}</text></row>
    <row><bottom>4</bottom><wisdom>10</wisdom><text>{{let usual = 9, 8, 6, 5, 5, 4, 4}}{{let long = 10, 9, 8, 7, 6, 6, 5}}</text></row>
    <row><bottom>4</bottom><wisdom>13</wisdom><text>{{let usual = 7, 6, 5, 4, 3, 3, 3}}{{let long = 9, 8, 6, 6, 5, 4, 3}}</text></row>
    <row><bottom>4</bottom><wisdom>16</wisdom><text>{{let usual = 6, 5, 4, 3, 2, 2, 1}}{{let long = 7, 6, 5, 4, 4, 3, 2}}</text></row>
    <row><bottom>5</bottom><wisdom>4</wisdom><text>{{let usual = 12, 11, 10, 9, 8, 8, 7}}{{let long = 13, 12, 11, 10, 10, 9, 8}}</text></row>
    <row><bottom>5</bottom><wisdom>7</wisdom><text>{{let usual = 10, 9, 8, 7, 6, 6, 6}}{{let long = 12, 11, 10, 9, 8, 7, 6}}</text></row>
    <row><bottom>5</bottom><wisdom>10</wisdom><text>{{let usual = 9, 8, 7, 6, 5, 5, 4}}{{let long = 10, 9, 8, 7, 7, 6, 5}}</text></row>
    <row><bottom>5</bottom><wisdom>13</wisdom><text>{{let usual = 7, 6, 5, 4, 3, 3, 3}}{{let long = 9, 8, 7, 6, 5, 4, 3}}</text></row>
    <row><bottom>5</bottom><wisdom>16</wisdom><text>{{let usual = 6, 5, 4, 3, 2, 2, 2}}{{let long = 8, 6, 5, 5, 4, 3, 2}}</text></row>
    <row><bottom>6</bottom><wisdom>4</wisdom><text>{{let usual = 12, 11, 10, 9, 8, 8, 8}}{{let long = 13, 12, 11, 10, 10, 9, 8}}</text></row>
    <row><bottom>6</bottom><wisdom>7</wisdom><text>{{let usual = 10, 9, 8, 7, 6, 6, 6}}{{let long = 12, 11, 10, 9, 8, 7, 6}}</text></row>
    <row><bottom>6</bottom><wisdom>10</wisdom><text>{{let usual = 9, 8, 7, 6, 5, 5, 5}}{{let long = 10, 9, 8, 7, 7, 6, 5}}</text></row>
    <row><bottom>6</bottom><wisdom>13</wisdom><text>{{let usual = 7, 6, 5, 4, 3, 3, 3}}{{let long = 9, 8, 7, 6, 5, 4, 3}}</text></row>
    <row><bottom>6</bottom><wisdom>16</wisdom><text>{{let usual = 6, 5, 4, 3, 2, 2, 2}}{{let long = 8, 7, 6, 5, 4, 3, 2}}</text></row>
    <row><bottom>7</bottom><wisdom>4</wisdom><text>{{let usual = 12, 11, 10, 9, 8, 8, 8}}{{let long = 14, 12, 11, 11, 10, 9, 8}}</text></row>
    <row><bottom>7</bottom><wisdom>7</wisdom><text>{{let usual = 10, 9, 8, 7, 6, 6, 6}}{{let long = 12, 11, 10, 9, 8, 7, 6}}</text></row>
    <row><bottom>7</bottom><wisdom>10</wisdom><text>{{let usual = 9, 8, 7, 6, 5, 5, 5}}{{let long = 11, 9, 8, 8, 7, 6, 5}}</text></row>
    <row><bottom>7</bottom><wisdom>13</wisdom><text>{{let usual = 7, 6, 5, 4, 4, 3, 3}}{{let long = 9, 8, 7, 6, 5, 4, 3}}</text></row>
    <row><bottom>7</bottom><wisdom>16</wisdom><text>{{let usual = 6, 5, 4, 3, 2, 2, 2}}{{let long = 8, 7, 6, 5, 4, 3, 2}}</text></row>
    <row><bottom>8</bottom><wisdom>4</wisdom><text>{{let usual = 12, 11, 10, 9, 8, 8, 8}}{{let long = 14, 13, 12, 11, 10, 9, 8}}</text></row>
    <row><bottom>8</bottom><wisdom>7</wisdom><text>{{let usual = 10, 9, 8, 7, 7, 6, 6}}{{let long = 12, 11, 10, 9, 8, 7, 6}}</text></row>
    <row><bottom>8</bottom><wisdom>10</wisdom><text>{{let usual = 9, 8, 7, 6, 5, 5, 5}}{{let long = 11, 10, 9, 8, 7, 6, 5}}</text></row>
    <row><bottom>8</bottom><wisdom>13</wisdom><text>{{let usual = 7, 6, 5, 4, 4, 3, 3}}{{let long = 9, 8, 7, 6, 5, 4, 3}}</text></row>
    <row><bottom>8</bottom><wisdom>16</wisdom><text>{{let usual = 6, 5, 4, 3, 2, 2, 2}}{{let long = 8, 7, 6, 5, 4, 3, 2}}</text></row>
  </table>
</tables>
