Contents: Übersicht
