<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flotilla">
    <comment>@NAME@ match</comment>
    <comment xml:lang="es">partida de @NAME@</comment>
    <comment xml:lang="fr">partie de @NAME@</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.flotilla"/>
  </mime-type>
</mime-info>
