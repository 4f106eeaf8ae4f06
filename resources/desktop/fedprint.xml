<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-fedprint-study">
    <comment>Fedprint study</comment>
    <comment xml:lang="de">Fedprint-Studie</comment>
    <comment xml:lang="fr">Étude Fedprint</comment>
    <sub-class-of type="application/json"/>
    <icon name="fedprint"/>
    <glob pattern="*.fedprint"/>
  </mime-type>
</mime-info>
